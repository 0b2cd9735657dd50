//! An agent's face, and its place in the gallery.

/// The haircuts that several agents share.
pub mod hair {
    pub const SHORT: &str = "M-17-6C-15-24 15-24 17-6C8-14-8-14-17-6Z";
    pub const SWEPT: &str = "M-18 2C-23-25 23-25 18 2C16-6 11-10 6-13C-1-7-12-9-18 2Z";
    pub const PARTED: &str = "M-18-1C-20-24 20-24 18-1C14-8 5-9 0-14C-5-9-14-8-18-1Z";
    pub const JAGGED: &str = "M-17-5C-19-23 19-23 17-5L8-12L0-8L-8-12Z";
    pub const FRINGE: &str = "M-18-3C-18-24 18-24 18-3L15-10H-15Z";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appearance {
    /// The hue of the face, in degrees.
    pub hue: u16,
    /// An SVG path on a face of radius 18 around the origin.
    pub hair: &'static str,
    /// The gallery lists lower numbers first. One order runs through all the games.
    pub gallery_place: u16,
    /// The gallery folds its card away, among the peer-designed agents.
    pub is_folded_away: bool,
    /// An agent without a card in the gallery is still seated by links, studies and Watch.
    pub has_a_card: bool,
}

impl Appearance {
    /// The gallery's card for a mystery opponent comes after the agents with a lower place than this.
    pub const MYSTERY_PLACE: u16 = 290;

    pub const fn new(hue: u16, hair: &'static str, gallery_place: u16) -> Self {
        Self { hue, hair, gallery_place, is_folded_away: false, has_a_card: true }
    }

    /// An agent that declares no appearance gets a hue from its id, and a card just before the mystery opponent's.
    pub(crate) const fn for_id(id: &str) -> Self {
        let mut hue = 0;
        let mut index = 0;
        while index < id.len() {
            hue = (hue * 31 + id.as_bytes()[index] as u16) % 360;
            index += 1;
        }
        Self::new(hue, hair::SHORT, Self::MYSTERY_PLACE - 1)
    }
}
