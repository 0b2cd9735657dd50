//! What each of the cast looks like. The paths are on a head of radius 18 around the origin.

use crate::persona::Persona;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// These two are CSS colors. Clothes have the persona's hue.
    pub skin: &'static str,
    pub hair: &'static str,
    pub haircut: &'static Haircut,
    pub extra: &'static Extra,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Haircut {
    /// This CSS class says whether it is hair or cloth.
    pub class: &'static str,
    pub back: &'static str,
    pub front: &'static str,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Extra {
    pub class: &'static str,
    pub path: &'static str,
}

const SKINS: [&str; 5] = ["#f8d9c0", "#efc39c", "#dba670", "#b87d4f", "#96613c"];

const BLACK: &str = "#2c2a35";
const BROWN: &str = "#65402a";
const BLOND: &str = "#dcae4a";
const RED: &str = "#bf4a2b";
const GRAY: &str = "#b9b8bd";
const PLUM: &str = "#57306f";

const BOB: &Haircut = &Haircut {
    class: "hair",
    back: "M-22 15V-3a22 22 0 0 1 44 0V15q-5 3-9 0H-13q-4 3-9 0Z",
    front: "M-18.5 1C-21-26 21-26 18.5 1C15-7 6-9 0-14C-6-9-15-7-18.5 1Z",
};
const LONG: &Haircut = &Haircut {
    class: "hair",
    back: "M-22 27V-3a22 22 0 0 1 44 0V27Z",
    front: "M-18.5 2C-22-26 22-26 18.5 2C17-6 12-10 8-14C0-9-13-10-18.5 2Z",
};
const BUN: &Haircut = &Haircut {
    class: "hair",
    back: "M-7-22a7 7 0 1 0 14 0a7 7 0 1 0-14 0",
    front: "M-18.3-2C-19-25 19-25 18.3-2C12-15-12-15-18.3-2Z",
};
const CURLS: &Haircut = &Haircut {
    class: "hair",
    back: "M-17 10a8 8 0 0 1-6-13a8 8 0 0 1 6-14a10 10 0 0 1 17-5a10 10 0 0 1 17 5a8 8 0 0 1 6 14a8 8 0 0 1-6 13Z",
    front: "M-18-5C-15-25 15-25 18-5q-5-1-7-6q-5 3-11-1q-6 4-11 1q-2 5-7 6Z",
};
const PIGTAILS: &Haircut = &Haircut {
    class: "hair",
    back: "M-28-5a6 8 0 1 0 12 0a6 8 0 1 0-12 0M16-5a6 8 0 1 0 12 0a6 8 0 1 0-12 0",
    front: "M-18.3-1C-19-25 19-25 18.3-1L14-10H-14Z",
};
const SHORT: &Haircut = &Haircut { class: "hair", back: "", front: "M-18.3-1C-21-26 21-26 18.3-1L15-10Q0-15-15-10Z" };
const SPIKES: &Haircut = &Haircut {
    class: "hair",
    back: "",
    front: "M-17.5-4L-18-20L-10-17L-7-26L0-19L7-26L10-17L18-20L17.5-4C10-15-10-15-17.5-4Z",
};
const QUIFF: &Haircut = &Haircut {
    class: "hair",
    back: "",
    front: "M-18.3-1C-22-18-12-23-4-22C8-29 23-19 18.3-1C16-7 14-10 12-13C4-10-6-11-13-13C-15-9-17-5-18.3-1Z",
};
const BALD: &Haircut =
    &Haircut { class: "hair", back: "", front: "M-18 1C-22-6-19-12-13-14L-15.5-1ZM18 1C22-6 19-12 13-14L15.5-1Z" };
const CAP: &Haircut = &Haircut { class: "cloth", back: "", front: "M-17-9C-16-27 16-27 17-11H24Q27-8 24-8H-17Z" };
const SCARF: &Haircut = &Haircut {
    class: "cloth",
    back: "M-22 0C-23-30 23-30 22 0C22 18 14 28 0 28S-22 18-22 0Z",
    front: "M-21 7C-24-28 24-28 21 7H17C20-18-20-18-17 7Z",
};
const HAT: &Haircut = &Haircut { class: "cloth", back: "", front: "M-25-8H25V-11H15L12-25Q0-22-12-25L-15-11H-25Z" };

const PLAIN: &Extra = &Extra { class: "line", path: "" };
const GLASSES: &Extra = &Extra {
    class: "line",
    path: "M-11.3.4a4.8 4.2 0 1 0 9.6 0a4.8 4.2 0 1 0-9.6 0M1.7.4a4.8 4.2 0 1 0 9.6 0a4.8 4.2 0 1 0-9.6 0M-1.7 0H1.7M-11.3 0L-17-1M11.3 0L17-1",
};
const SHADES: &Extra =
    &Extra { class: "dark", path: "M-16-3H16V-1.5H12Q12 5 6.5 5T1.3-1H-1.3Q-1 5-6.5 5T-12-1.5H-16Z" };
const BEARD: &Extra =
    &Extra { class: "hair", path: "M-18 1C-19 28 19 28 18 1Q15 10 9 10Q7 16 0 16T-9 10Q-15 10-18 1Z" };
const MUSTACHE: &Extra =
    &Extra { class: "hair", path: "M-8.5 8.5Q-5 3.5 0 6Q5 3.5 8.5 8.5Q4 8.5 0 7.5Q-4 8.5-8.5 8.5Z" };
const EARRINGS: &Extra = &Extra {
    class: "jewel",
    path: "M-20.5 9a2.3 2.3 0 1 0 4.6 0a2.3 2.3 0 1 0-4.6 0M15.9 9a2.3 2.3 0 1 0 4.6 0a2.3 2.3 0 1 0-4.6 0",
};
const FRECKLES: &Extra = &Extra { class: "freckles", path: "M-12 5h0M-9.5 6h0M-11.5 7.5h0M12 5h0M9.5 6h0M11.5 7.5h0" };

/// Each row has a persona's id, the place of its skin, its hair's color, its haircut and an extra.
const LOOKS: &[(&str, u8, &str, &Haircut, &Extra)] = &[
    ("tom2-lying", 1, PLUM, BOB, PLAIN),
    ("tom2-honest", 3, BLACK, SHORT, GLASSES),
    ("tom1-misleading", 0, RED, SPIKES, FRECKLES),
    ("tom1-honest", 3, BLACK, BUN, PLAIN),
    ("tom0", 1, BLOND, CAP, FRECKLES),
    ("skeptic", 2, GRAY, BALD, GLASSES),
    ("suspect", 1, BLACK, QUIFF, MUSTACHE),
    ("erratic", 0, BLOND, SPIKES, PLAIN),
    ("diplomat", 4, BLACK, CURLS, EARRINGS),
    ("adaptive", 2, PLUM, SHORT, EARRINGS),
    ("tom2-silent", 0, GRAY, BUN, GLASSES),
    ("tom1-silent", 0, BLOND, QUIFF, BEARD),
    ("tom0-silent", 2, BROWN, PIGTAILS, PLAIN),
    ("draft", 2, BLACK, LONG, GLASSES),
    ("builder", 1, BROWN, SHORT, BEARD),
    ("competitor", 0, BLACK, BOB, EARRINGS),
    ("bluffer", 2, BLOND, QUIFF, EARRINGS),
    ("favor-trader", 2, BLACK, SCARF, PLAIN),
    ("boulware", 0, GRAY, BALD, BEARD),
    ("linear", 1, BLACK, LONG, PLAIN),
    ("conceder", 0, RED, CURLS, FRECKLES),
    ("tit-for-tat", 1, BLACK, SPIKES, GLASSES),
    ("micro", 3, BLACK, CAP, PLAIN),
    ("social", 3, BROWN, CURLS, PLAIN),
    ("nash-equilibrium", 0, GRAY, BOB, GLASSES),
    ("nash-bargaining", 1, RED, BALD, MUSTACHE),
    ("rational", 4, BLACK, SHORT, PLAIN),
    ("purb", 2, BROWN, QUIFF, PLAIN),
    ("multi-personality", 4, GRAY, SHORT, GLASSES),
    ("personality-hh", 1, BLACK, BUN, EARRINGS),
    ("personality-hm", 0, RED, SHORT, BEARD),
    ("personality-mh", 3, BLACK, SCARF, GLASSES),
    ("personality-mm", 1, BROWN, CURLS, GLASSES),
    ("personality-lh", 0, BLOND, BUN, PLAIN),
    ("personality-lm", 1, RED, PIGTAILS, FRECKLES),
    ("personality-ll", 2, BLACK, SPIKES, BEARD),
    ("peer-a", 4, GRAY, BALD, BEARD),
    ("peer-b", 3, BLACK, PIGTAILS, PLAIN),
    ("peer-c", 0, BROWN, CAP, BEARD),
    ("peer-d", 1, GRAY, CURLS, GLASSES),
    ("peer-e", 2, BLACK, SHORT, MUSTACHE),
    ("peer-f", 0, BLOND, LONG, EARRINGS),
    ("peer-g", 3, BLACK, QUIFF, BEARD),
    ("peer-h", 1, GRAY, QUIFF, GLASSES),
    ("peer-i", 4, BLACK, LONG, EARRINGS),
    ("peer-j", 0, BROWN, BOB, FRECKLES),
    ("trickster", 3, PLUM, PIGTAILS, EARRINGS),
    ("scripted", 1, BROWN, SHORT, PLAIN),
    ("random", 4, RED, SPIKES, SHADES),
    ("person", 2, BROWN, BOB, PLAIN),
    ("remote", 3, BROWN, SHORT, FRECKLES),
    ("mystery", 2, BLACK, HAT, SHADES),
];

impl Look {
    /// An agent that has no row borrows the look of another, in clothes of its own.
    pub fn of(persona: Persona) -> Self {
        let own = LOOKS.iter().find(|(id, ..)| *id == persona.id);
        let borrowed = &LOOKS[usize::from(persona.hue) % (LOOKS.len() - 1)];
        let &(_, skin, hair, haircut, extra) = own.unwrap_or(borrowed);
        Self { skin: SKINS[usize::from(skin)], hair, haircut, extra }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_is_a_persona_and_no_two_look_alike() {
        let looks = Vec::from_iter(LOOKS.iter().map(|(id, ..)| Look::of(Persona::of(id))));
        for (place, (id, ..)) in LOOKS.iter().enumerate() {
            assert_eq!(Persona::of(id).id, *id);
            assert!(!looks[..place].contains(&looks[place]), "{id}");
        }
    }
}
