//! The names and faces under which the players of a series appear.

use counteroffer_driver::{PlayLink, SeriesPlan};
use counteroffer_engine::Seat;
use counteroffer_log::Occupant;
use counteroffer_study::design::Setup;

use crate::persona::{Partner, person_name};
use crate::wording;

/// The default shows every agent as itself.
#[derive(Clone, Debug, Default)]
pub struct Looks {
    /// The names and the faces that a study gives the agents, in order of player.
    names: Vec<String>,
    faces: Vec<String>,
    /// These players are hidden until the first reveal.
    mystery_players: Vec<u8>,
}

impl Looks {
    pub fn of_link(link: &PlayLink) -> Self {
        Self { mystery_players: link.mystery_players(), ..Self::default() }
    }

    pub fn of_setup(setup: &Setup) -> Self {
        let [names, faces] = [&setup.names, &setup.faces].map(|given| given.clone().unwrap_or_default());
        Self { names, faces, mystery_players: Vec::new() }
    }

    /// The seats of one game, with the names and faces that the log keeps.
    pub fn seats(&self, plan: &SeriesPlan, game: u32) -> Vec<Occupant> {
        wording::as_logged(|| self.named_seats(plan, game))
    }

    fn named_seats(&self, plan: &SeriesPlan, game: u32) -> Vec<Occupant> {
        let mut seats = plan.seats(game);
        for occupant in &mut seats {
            match occupant.player.checked_sub(plan.lineup.people) {
                Some(agent) => {
                    occupant.name = self.names.get(usize::from(agent)).cloned();
                    occupant.face = self.faces.get(usize::from(agent)).cloned();
                }
                None if plan.lineup.people > 1 => occupant.name = Some(person_name(occupant.player)),
                None => {}
            }
        }
        for partner in self.partners(&seats, plan.first_players_seat(game), game) {
            seats[partner.seat.index()].name = Some(partner.name);
        }
        seats
    }

    /// The others in one game, as the seat `me` meets them.
    pub fn partners(&self, seats: &[Occupant], me: Seat, game: u32) -> Vec<Partner> {
        Partner::around(seats, me, &|player| game == 0 && self.mystery_players.contains(&player))
    }
}
