//! The other players of a game, as one person meets them.

use counteroffer_engine::Seat;
use counteroffer_log::Occupant;

use super::Persona;
use crate::wording;

/// What a person is called when they have no other name.
pub fn person_name(player: u8) -> String {
    t!("player-number", number = player + 1)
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
    /// Lists all but the seat `me`, in order of player. A name that we gave is shown in the reader's language, though
    /// the seat has it in English.
    pub fn around(seats: &[Occupant], me: Seat, is_mystery: &dyn Fn(u8) -> bool) -> Vec<Self> {
        let with_our_names = || {
            let partners = Self::by_their_faces(seats, me, is_mystery).into_iter();
            Vec::from_iter(partners.map(|partner| (person_name(partner.player), partner)))
        };
        let named = |((as_person, partner), logged): ((String, Self), (String, Self))| {
            let name = match &seats[partner.seat.index()].name {
                Some(name) if *name == logged.0 => as_person,
                Some(name) if *name != logged.1.name => wording::translated(name),
                _ => return partner,
            };
            Self { name, ..partner }
        };
        with_our_names().into_iter().zip(wording::as_logged(with_our_names)).map(named).collect()
    }

    /// Those that would look alike get a number and a hue of their own.
    fn by_their_faces(seats: &[Occupant], me: Seat, is_mystery: &dyn Fn(u8) -> bool) -> Vec<Self> {
        let partner = |(seat, occupant): (Seat, &Occupant)| {
            let identity = occupant.agent.as_deref().map_or(Persona::PERSON, Persona::of);
            let face = if is_mystery(occupant.player) {
                Persona::MYSTERY
            } else {
                occupant.face.as_deref().map_or(identity, |face| identity.wearing(face))
            };
            Self { seat, player: occupant.player, name: face.name(), face, identity }
        };
        let mut partners =
            Vec::from_iter(Seat::all(seats.len()).zip(seats).filter(|&(seat, _)| seat != me).map(partner));
        partners.sort_by_key(|partner| partner.player);
        let faces = Vec::from_iter(partners.iter().map(|partner| partner.face));
        for (place, partner) in partners.iter_mut().enumerate() {
            let alike = |faces: &[Persona]| faces.iter().filter(|&&face| face == partner.face).count() as u16;
            let before = alike(&faces[..place]);
            if alike(&faces) > 1 {
                partner.name = t!("numbered", name = &partner.name, number = before + 1);
                partner.face.hue = (partner.face.hue + 120 * before) % 360;
            }
        }
        partners
    }

    pub fn is_person(&self) -> bool {
        [Persona::PERSON, Persona::REMOTE].contains(&self.identity)
    }

    /// What a message chooses its pronouns by: an agent is "it", and a person is "they".
    pub fn kind(&self) -> &'static str {
        if self.is_person() { "person" } else { "agent" }
    }

    /// Explains why a partner has no thoughts to show.
    pub fn why_no_thoughts(&self) -> String {
        t!(if self.is_person() { "thoughts-of-a-person" } else { "thoughts-none" }, name = &self.name)
    }

    pub fn is_masked(&self) -> bool {
        self.face.id == Persona::MYSTERY.id && self.identity != Persona::MYSTERY
    }

    /// The face for the reveal.
    pub fn unmasked(&self) -> Persona {
        if self.is_masked() { self.identity } else { self.face }
    }
}
