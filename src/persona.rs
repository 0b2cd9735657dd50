//! The name and face that an agent wears.

use counteroffer_agents::Playable;
use counteroffer_engine::{GameKind, Seat, with_game};
use counteroffer_log::Occupant;

const SHORT: &str = "M-17-6C-15-24 15-24 17-6C8-14-8-14-17-6Z";
const SWEPT: &str = "M-18 2C-23-25 23-25 18 2C16-6 11-10 6-13C-1-7-12-9-18 2Z";
const PARTED: &str = "M-18-1C-20-24 20-24 18-1C14-8 5-9 0-14C-5-9-14-8-18-1Z";
const JAGGED: &str = "M-17-5C-19-23 19-23 17-5L8-12L0-8L-8-12Z";
const FRINGE: &str = "M-18-3C-18-24 18-24 18-3L15-10H-15Z";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Persona {
    /// The agent's id, which also begins the ids of its messages in the catalogue.
    pub id: &'static str,
    /// Of its face, in degrees.
    pub hue: u16,
    /// An SVG path on a face of radius 18 around the origin.
    pub hair: &'static str,
}

impl Persona {
    pub const MYSTERY: Self = Self { id: "mystery", hue: 220, hair: "M-21-9H21V-12H13L10-21H-10L-13-12H-21Z" };

    /// A second person at the same device.
    pub const PERSON: Self = Self { id: "person", hue: 30, hair: PARTED };

    pub const ALL: [Self; 44] = [
        Self { id: "tom2-lying", hue: 288, hair: SWEPT },
        Self { id: "tom2-honest", hue: 160, hair: SHORT },
        Self {
            id: "tom1-misleading",
            hue: 18,
            hair: "M-16-8L-15-20L-8-16L-4-22L1-17L8-22L10-15L16-17L16-8C8-13-8-13-16-8Z",
        },
        Self { id: "tom1-honest", hue: 200, hair: PARTED },
        Self { id: "tom0", hue: 95, hair: "M-3-16C-8-22 0-24 1-19C5-24 10-19 3-16Z" },
        Self { id: "skeptic", hue: 55, hair: FRINGE },
        Self { id: "suspect", hue: 345, hair: PARTED },
        Self { id: "erratic", hue: 140, hair: JAGGED },
        Self { id: "diplomat", hue: 205, hair: SWEPT },
        Self { id: "draft", hue: 8, hair: "M-18 4C-24-25 24-25 18 4L15-9H3L0-13L-3-9H-15Z" },
        Self { id: "builder", hue: 130, hair: "M-20-8C-16-26 16-26 20-8Z" },
        Self {
            id: "competitor",
            hue: 355,
            hair: "M-17-6C-17-16-9-21 4-21C12-21 19-22 21-19C19-15 17-12 17-6C10-13-9-14-17-6Z",
        },
        Self { id: "bluffer", hue: 310, hair: JAGGED },
        Self {
            id: "favor-trader",
            hue: 70,
            hair: "M-17-5A6 6 0 0 1-12-15A7 7 0 0 1 0-19A7 7 0 0 1 12-15A6 6 0 0 1 17-5C9-13-9-13-17-5Z",
        },
        Self { id: "social", hue: 35, hair: PARTED },
        Self { id: "nash-equilibrium", hue: 215, hair: FRINGE },
        Self { id: "nash-bargaining", hue: 120, hair: SWEPT },
        Self { id: "rational", hue: 260, hair: SHORT },
        Self { id: "purb", hue: 25, hair: SHORT },
        Self { id: "multi-personality", hue: 275, hair: SWEPT },
        Self { id: "adaptive", hue: 170, hair: FRINGE },
        Self { id: "personality-hh", hue: 150, hair: PARTED },
        Self { id: "personality-hm", hue: 85, hair: SHORT },
        Self { id: "personality-mh", hue: 190, hair: SWEPT },
        Self { id: "personality-mm", hue: 45, hair: JAGGED },
        Self { id: "personality-lh", hue: 230, hair: FRINGE },
        Self { id: "personality-lm", hue: 325, hair: PARTED },
        Self { id: "personality-ll", hue: 0, hair: JAGGED },
        Self::MYSTERY,
        Self { id: "peer-a", hue: 10, hair: SHORT },
        Self { id: "peer-b", hue: 83, hair: SWEPT },
        Self { id: "peer-c", hue: 156, hair: PARTED },
        Self { id: "peer-d", hue: 229, hair: JAGGED },
        Self { id: "peer-e", hue: 302, hair: FRINGE },
        Self { id: "peer-f", hue: 15, hair: SHORT },
        Self { id: "peer-g", hue: 88, hair: SWEPT },
        Self { id: "peer-h", hue: 161, hair: PARTED },
        Self { id: "peer-i", hue: 234, hair: JAGGED },
        Self { id: "peer-j", hue: 307, hair: FRINGE },
        Self { id: "tom2-silent", hue: 250, hair: FRINGE },
        Self {
            id: "tom1-silent",
            hue: 335,
            hair: "M-16-8C-13-18-6-18-4-18C-7-24 7-24 4-18C6-18 13-18 16-8C8-14-8-14-16-8Z",
        },
        Self { id: "tom0-silent", hue: 180, hair: "M-16-9C-11-22 11-22 16-9H22V-7H-16Z" },
        Self { id: "random", hue: 40, hair: "M-9-15L-14-22L-5-18L0-23L4-18L13-22L9-15C3-17-3-17-9-15Z" },
        Self::PERSON,
    ];

    /// An agent that the gallery lacks looks like a stranger.
    pub fn of(agent: &str) -> Self {
        let id = agent.split(':').next().unwrap_or_default();
        Self::ALL.into_iter().find(|persona| persona.id == id).unwrap_or(Self::MYSTERY)
    }

    /// Those that can play a game, in the gallery's order.
    pub fn playing(game: GameKind) -> impl Iterator<Item = Self> {
        let agents = with_game!(game, G => G::AGENTS);
        Self::ALL.into_iter().filter(move |persona| {
            [Self::MYSTERY, Self::PERSON].contains(persona) || agents.iter().any(|profile| profile.id == persona.id)
        })
    }

    /// The reveal calls its false claims lies.
    pub fn tells_lies(self) -> bool {
        ["tom2-lying", "suspect", "erratic"].contains(&self.id)
    }

    pub fn name(self) -> String {
        self.words("name")
    }

    /// `part` is `name`, `trait` (a few words), `about` (a sentence) or `term` (the papers').
    pub fn words(self, part: &str) -> String {
        t!(&format!("{}-{part}", self.id))
    }
}

/// Another player at the table, as the person met it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Partner {
    pub seat: Seat,
    pub player: u8,
    pub name: String,
    pub face: Persona,
    /// Who it really is. It differs from `face` for a mystery, and is only for the reveal.
    pub identity: Persona,
}

impl Partner {
    /// All but the seat `me`, in order of player. Those that would look alike get a number and a
    /// hue of their own.
    pub fn around(seats: &[Occupant], me: Seat, is_mystery: impl Fn(u8) -> bool) -> Vec<Self> {
        let partner = |(seat, occupant): (Seat, &Occupant)| {
            let identity = occupant.agent.as_deref().map_or(Persona::PERSON, Persona::of);
            let face = if is_mystery(occupant.player) {
                Persona::MYSTERY
            } else {
                occupant.face.as_deref().map_or(identity, Persona::of)
            };
            Self { seat, player: occupant.player, name: face.name(), face, identity }
        };
        let mut partners =
            Vec::from_iter(Seat::all(seats.len()).zip(seats).filter(|&(seat, _)| seat != me).map(partner));
        partners.sort_by_key(|partner| partner.player);
        let faces = Vec::from_iter(partners.iter().map(|partner| partner.face));
        for (place, partner) in partners.iter_mut().enumerate() {
            let alike = |faces: &[Persona]| faces.iter().filter(|&&face| face == partner.face).count() as u16;
            let (before, in_all) = (alike(&faces[..place]), alike(&faces));
            if in_all > 1 {
                partner.name = t!("numbered", name = &partner.name, number = before + 1);
                partner.face.hue = (partner.face.hue + 120 * before) % 360;
            }
            if let Some(name) = &seats[partner.seat.index()].name {
                partner.name.clone_from(name);
            }
        }
        partners
    }

    /// For one that has no thoughts to show.
    pub fn why_no_thoughts(&self) -> String {
        t!(if self.identity == Persona::PERSON { "thoughts-of-a-person" } else { "thoughts-none" }, name = &self.name)
    }

    pub fn is_masked(&self) -> bool {
        self.face.id == Persona::MYSTERY.id && self.identity != Persona::MYSTERY
    }

    /// The face for the reveal.
    pub fn unmasked(&self) -> Persona {
        if self.is_masked() { self.identity } else { self.face }
    }
}
