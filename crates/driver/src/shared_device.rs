//! Whose screen it is, when the people of a series take turns at one device.

use counteroffer_agents::Playable;
use counteroffer_log::Recorded;

use crate::Series;

/// With one person, the device is always theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SharedDevice {
    people: u8,
    viewer: u8,
    is_passing: bool,
}

impl SharedDevice {
    pub fn new(people: u8) -> Self {
        Self { people, viewer: 0, is_passing: people > 1 }
    }

    pub fn is_shared(self) -> bool {
        self.people > 1
    }

    /// The player whom the screen is for.
    pub fn viewer(self) -> u8 {
        self.viewer
    }

    /// The player who gets the device when the viewer hands it on.
    pub fn next_person(self) -> u8 {
        (self.viewer + 1) % self.people.max(1)
    }

    /// The device is on its way to the viewer, so the screen must show nothing of the game.
    pub fn is_passing(self) -> bool {
        self.is_passing
    }

    /// Hides the game until `player` says that they have the device.
    pub fn pass_to(&mut self, player: u8) {
        self.viewer = player;
        self.is_passing = self.is_shared();
    }

    pub fn arrive(&mut self) {
        self.is_passing = false;
    }

    /// Passes the device on, once the game waits for another person and not for the viewer.
    pub fn follow_turn<G: Playable + Recorded>(&mut self, series: &Series<G>) {
        let is_awaited = |player: &u8| {
            series.seated(*player).is_some_and(|(driver, seat)| driver.referee().awaited().contains(seat))
        };
        let mut from_viewer = (0..self.people).map(|step| (self.viewer + step) % self.people);
        if let Some(awaited) = from_viewer.find(is_awaited)
            && awaited != self.viewer
        {
            self.pass_to(awaited);
        }
    }
}
