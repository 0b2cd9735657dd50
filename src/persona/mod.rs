//! The name and face that an agent wears.

mod partner;

use std::cell::RefCell;

use counteroffer_agents::{Appearance, Profile, REMOTE, hair, script};
use counteroffer_driver::{MYSTERY, PERSON};
use counteroffer_engine::GameKind;
use counteroffer_engine::talk::Mood;
use counteroffer_study::design::Picture;

pub use self::partner::{Partner, person_name};

thread_local! {
    static PICTURES: RefCell<Vec<Picture>> = RefCell::default();
}

/// From now on an agent whose face is the name of one of these pictures wears it.
pub fn use_pictures(pictures: &[Picture]) {
    PICTURES.set(pictures.into());
}

#[derive(Clone, Copy, Debug)]
pub struct Persona {
    /// The agent's id, which also begins the ids of its messages in the catalogue.
    pub id: &'static str,
    /// The hue of its face, in degrees.
    pub hue: u16,
    /// An SVG path on a face of radius 18 around the origin.
    pub hair: &'static str,
    /// A person and a mystery have no profile.
    pub profile: Option<&'static Profile>,
    /// This is the place of the study's picture that it wears in place of a face.
    picture: Option<u8>,
}

impl PartialEq for Persona {
    fn eq(&self, other: &Self) -> bool {
        (self.id, self.hue, self.picture) == (other.id, other.hue, other.picture)
    }
}

impl Eq for Persona {}

impl Persona {
    pub const MYSTERY: Self =
        Self { id: MYSTERY, hue: 220, hair: "M-21-9H21V-12H13L10-21H-10L-13-12H-21Z", profile: None, picture: None };

    /// A second person at the same device.
    pub const PERSON: Self = Self { id: PERSON, hue: 30, hair: hair::PARTED, profile: None, picture: None };

    /// A person on another device.
    pub const REMOTE: Self = Self { id: REMOTE, hue: 150, hair: hair::FRINGE, profile: None, picture: None };

    fn of_profile(profile: &'static Profile) -> Self {
        Self {
            id: profile.id,
            hue: profile.appearance.hue,
            hair: profile.appearance.hair,
            profile: Some(profile),
            picture: None,
        }
    }

    /// An agent that we do not ship looks like a mystery.
    pub fn of(agent: &str) -> Self {
        match counteroffer_agents::id_of(agent) {
            PERSON => Self::PERSON,
            _ if agent == REMOTE => Self::REMOTE,
            id => Profile::find(id).map_or(Self::MYSTERY, Self::of_profile),
        }
    }

    /// The face is the name of a study's picture, or the id of another agent.
    fn wearing(self, face: &str) -> Self {
        match PICTURES.with_borrow(|pictures| pictures.iter().position(|picture| picture.name == face)) {
            Some(place) => Self { picture: Some(place as u8), ..self },
            None => Self::of(face),
        }
    }

    /// The source of the picture that it wears, if it wears one.
    pub fn picture(self) -> Option<String> {
        PICTURES.with_borrow(|pictures| Some(pictures.get(usize::from(self.picture?))?.source.clone()))
    }

    /// Every persona, in the gallery's order.
    pub fn all() -> Vec<Self> {
        let gallery = Profile::gallery();
        let mut all = Vec::from_iter(gallery.iter().copied().map(Self::of_profile));
        let before_mystery =
            gallery.partition_point(|profile| profile.appearance.gallery_place < Appearance::MYSTERY_PLACE);
        all.insert(before_mystery, Self::MYSTERY);
        all.extend([Self::PERSON, Self::REMOTE]);
        all
    }

    /// The opponents that a player is offered in a game, in the gallery's order.
    pub fn on_offer(game: GameKind) -> impl Iterator<Item = Self> {
        let has_a_card = |profile: &&Profile| profile.appearance.has_a_card;
        let plays =
            move |persona: &Self| Profile::of_game(game).iter().filter(has_a_card).any(|it| it.id == persona.id);
        Self::all().into_iter().filter(move |persona| persona.profile.is_none() || plays(persona))
    }

    /// Whether it is an agent of whose profile this fact holds.
    pub fn has(self, fact: fn(&Profile) -> bool) -> bool {
        self.profile.is_some_and(fact)
    }

    /// The mood of its face until it shows one. A scripted agent shows none that its script does not have.
    pub fn first_mood(self) -> Mood {
        if self.id == script::ID { Mood::Neutral } else { Mood::Happy }
    }

    pub fn name(self) -> String {
        t!(&format!("{}-name", self.id))
    }

    /// `part` is `trait` (a few words), `about` (a sentence) or `term` (the papers').
    pub fn words(self, part: &str) -> String {
        t!(&format!("{}-{part}", self.id))
    }

    /// Gives the words for a reveal. An agent that still looks like a mystery there is not ours, so it gets those of `outside`.
    pub fn revealed_words(self, part: &str) -> String {
        Self { id: if self == Self::MYSTERY { "outside" } else { self.id }, ..self }.words(part)
    }
}
