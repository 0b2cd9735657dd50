//! A session in play: its games so far, the game on the table, and what each player has been told.
//! It knows nothing of the browser, so it is tested natively.

use std::collections::BTreeMap;

use counteroffer_agents::{Dealt, Playable};
use counteroffer_engine::{Notice, Seat};
use counteroffer_fieldwork::StepPlan;
use counteroffer_log::{Logged, Occupant, Record, Timestamp};
use counteroffer_study::{Header, Session, SessionFault};
use counteroffer_worker::{Briefing, Prompt, Request};

use crate::games::Screens;
use crate::links::PlayLink;
use crate::persona::Partner;

/// The agents are the players from 1. Where two people share the device, player 1 is the other.
pub const PERSON: u8 = 0;

/// For a series that is one step of a study, whose page looks after the session's header and lock.
pub struct Part {
    /// The place of its first game in the session.
    pub first_game: usize,
    /// Game time stands still while the tab is hidden or closed.
    pub pauses: bool,
    /// `None` for a tutorial.
    pub step_plan: Option<StepPlan>,
}

pub struct Series<G: Playable> {
    pub header: Header,
    pub link: PlayLink,
    pub earlier: Vec<Record<G>>,
    /// `None` until the first deal.
    pub game: Option<Logged<G>>,
    pub part: Option<Part>,
    /// The player whom the screen is for.
    pub viewer: u8,
    /// All that each player was told in the earlier games.
    earlier_notices: BTreeMap<u8, Vec<Notice<G::Event>>>,
}

impl<G: Screens> Series<G> {
    /// Replays a session, which may have no games yet. The error says why it cannot go on.
    pub fn open(session: Session, link: PlayLink) -> Result<Self, String> {
        let mut series = Self {
            header: session.header,
            link,
            earlier: Vec::new(),
            game: None,
            part: None,
            viewer: PERSON,
            earlier_notices: BTreeMap::new(),
        };
        for (place, record) in session.games.iter().enumerate() {
            let record = G::recover(record).filter(|record| series.fits(record));
            let record = record
                .ok_or_else(|| format!("games[{place}] is not {} between a person and the link's agents", G::ID))?;
            series.lay(Logged::open(record.clone()).map_err(|fault| SessionFault { game: place, fault }.to_string())?);
        }
        Ok(series)
    }

    pub fn pauses(&self) -> bool {
        self.part.as_ref().is_none_or(|part| part.pauses)
    }

    fn step_plan(&self) -> Option<&StepPlan> {
        self.part.as_ref()?.step_plan.as_ref()
    }

    /// The next scenario, if a study fixes it.
    pub fn fixed_deal(&self) -> Option<Dealt<G::Scenario>> {
        Some(Dealt { scenario: self.step_plan()?.fixed_scenario::<G>(self.next_number())?.ok()?, screened: false })
    }

    fn fits(&self, record: &Record<G>) -> bool {
        let is_seated = |player: u8| {
            let is_person = player == PERSON || self.link.is_shared();
            seat_of(record, player).is_some_and(|seat| record.seats[seat.index()].agent.is_none() == is_person)
        };
        record.seats.len() == self.link.agents.len() + 1 && (0..record.seats.len() as u8).all(is_seated)
    }

    /// Their numbers as players.
    pub fn agents(&self) -> impl Iterator<Item = u8> + use<G> {
        1..=if self.link.is_shared() { 0 } else { self.link.agents.len() as u8 }
    }

    /// What each of two people is called.
    pub fn name_of(player: u8) -> String {
        t!("player-number", number = player + 1)
    }

    fn lay(&mut self, game: Logged<G>) {
        if let Some(previous) = self.game.replace(game) {
            for (seat, occupant) in (0..).map(Seat).zip(&previous.record().seats) {
                self.earlier_notices
                    .entry(occupant.player)
                    .or_default()
                    .extend_from_slice(previous.referee().notices(seat));
            }
            self.earlier.push(previous.into_record());
        }
    }

    fn next_number(&self) -> u32 {
        (self.earlier.len() + usize::from(self.game.is_some())) as u32
    }

    pub fn has_more_games(&self) -> bool {
        self.link.length::<G>().is_none_or(|games| self.next_number() < games)
    }

    pub fn deal_request(&self) -> Request<G> {
        let number = self.next_number();
        let seed = self.link.seed.unwrap_or(self.header.seed);
        Request::Deal {
            settings: self.link.dealing::<G>(number),
            company: self.link.company::<G>(seed),
            seed,
            game: self.link.board + number,
        }
    }

    pub fn begin_game(&mut self, dealt: Dealt<G::Scenario>, now: Timestamp) -> Result<(), String> {
        let number = self.next_number();
        let (agents, person) = (self.link.company::<G>(self.header.seed).agents, self.link.seat_in(number));
        let mut seats = if self.link.is_shared() {
            let player = |seat: Seat| u8::from(seat != person);
            Seat::BOTH
                .map(|seat| Occupant { name: Some(Self::name_of(player(seat))), ..Occupant::new(player(seat), None) })
                .into()
        } else {
            Occupant::around_person(agents.iter().map(ToString::to_string), person)
        };
        if let Some(StepPlan { setup, .. }) = self.step_plan() {
            for occupant in seats.iter_mut().filter(|occupant| occupant.player != PERSON) {
                let own = |given: &Option<Vec<String>>| given.as_ref()?.get(usize::from(occupant.player) - 1).cloned();
                (occupant.name, occupant.face) = (own(&setup.names), own(&setup.faces));
            }
        }
        for partner in Partner::around(&seats, person, |player| self.link.is_mystery(player, number)) {
            seats[partner.seat.index()].name = Some(partner.name);
        }
        let record = Record {
            of: self.link.length::<G>(),
            started: Some(now),
            screened: dealt.screened,
            ..Record::new(number, dealt.scenario, seats)
        };
        self.lay(Logged::open(record).map_err(|fault| fault.to_string())?);
        Ok(())
    }

    /// The game on the table, with a player's seat in it.
    pub fn table(&self, player: u8) -> Option<(&Logged<G>, Seat)> {
        let game = self.game.as_ref()?;
        Some((game, seat_of(game.record(), player)?))
    }

    pub fn partners(&self) -> Option<Vec<Partner>> {
        let (game, person) = self.table(self.viewer)?;
        Some(Partner::around(&game.record().seats, person, |player| self.link.is_mystery(player, game.record().number)))
    }

    pub fn earlier_notices(&self, player: u8) -> &[Notice<G::Event>] {
        self.earlier_notices.get(&player).map_or(&[], Vec::as_slice)
    }

    /// How many notices a player has had in the whole session.
    pub fn notice_count(&self, player: u8) -> usize {
        self.earlier_notices(player).len()
            + self.table(player).map_or(0, |(game, seat)| game.referee().notices(seat).len())
    }

    /// For an agent that has had the first `told` notices.
    pub fn briefing(&self, player: u8, told: usize) -> Result<Briefing<G>, String> {
        let (game, seat) = self.table(player).ok_or("no game has been dealt")?;
        let agent = game.record().seats[seat.index()].agent.as_deref().unwrap_or_default().parse()?;
        let notices =
            self.earlier_notices(player).iter().chain(game.referee().notices(seat)).skip(told).cloned().collect();
        Ok(Briefing { player, agent, told, notices })
    }

    /// The tutorial has a guide of its own.
    pub fn has_a_coach(&self) -> bool {
        self.step_plan().map_or(!self.link.tutorial, |step_plan| step_plan.setup.hints == Some(true))
    }

    pub fn hint_request(&self) -> Result<Request<G>, String> {
        let now = self.table(self.viewer).map_or(&[][..], |(game, seat)| game.referee().notices(seat));
        Ok(Request::Hint {
            notices: [self.earlier_notices(self.viewer), now].concat(),
            prompt: self.prompt(self.viewer)?,
        })
    }

    pub fn decide_request(&self, player: u8, told: usize) -> Result<Request<G>, String> {
        Ok(Request::Decide { briefing: self.briefing(player, told)?, prompt: self.prompt(player)? })
    }

    fn prompt(&self, player: u8) -> Result<Prompt<G>, String> {
        let (game, seat) = self.table(player).ok_or("no game has been dealt")?;
        Ok(Prompt {
            now: game.record().clock,
            view: game.referee().view(seat),
            seed: self.header.seed,
            game: game.record().number,
            seat,
            moves: game.referee().moves(),
        })
    }

    pub fn records(&self) -> impl Iterator<Item = &Record<G>> {
        self.earlier.iter().chain(self.game.as_ref().map(Logged::record))
    }

    pub fn session(&self) -> Session {
        Session { header: self.header.clone(), games: self.records().cloned().map(G::erase).collect() }
    }
}

fn seat_of<G: Playable>(record: &Record<G>, player: u8) -> Option<Seat> {
    Seat::all(record.seats.len()).find(|seat| record.seats[seat.index()].player == player)
}

#[cfg(test)]
mod tests {
    use counteroffer_agents::Dealer;
    use counteroffer_engine::hidden_goals::{Action, HiddenGoals};
    use counteroffer_engine::{News, Seed};
    use counteroffer_log::Entry;
    use counteroffer_study::Origin;

    use super::*;

    fn two_games() -> Series<HiddenGoals> {
        let link = PlayLink::parse("hidden-goals", "agent=tom0&seed=1&seat=alternate&games=2").unwrap();
        let header = Header::new("id".into(), Timestamp::default(), Origin::FreePlay, Seed(1));
        let mut series = Series::open(Session { header, games: Vec::new() }, link).unwrap();
        while series.has_more_games() {
            let Request::Deal { settings, company, seed, game } = series.deal_request() else { panic!() };
            let dealt = Dealer::<HiddenGoals>::new(&settings, &company).unwrap().deal(seed, game).unwrap();
            series.begin_game(dealt, Timestamp::default()).unwrap();
            let withdrawal = Entry { at: 5, seat: Seat::FIRST, action: Action::Withdraw, compute_ms: None };
            series.game.as_mut().unwrap().submit(withdrawal).unwrap();
        }
        series
    }

    #[test]
    fn the_agent_hears_of_every_game_from_whichever_seat_it_had() {
        let seats = two_games().briefing(1, 0).unwrap().notices.into_iter().filter_map(|notice| match notice.news {
            News::Seated { seat, seating } => Some((seat, seating.players, seating.game)),
            News::Event(_) => None,
        });
        assert_eq!(Vec::from_iter(seats), [(Seat::SECOND, vec![0, 1], 0), (Seat::FIRST, vec![1, 0], 1)]);
    }

    #[test]
    fn a_reopened_series_briefs_its_agent_as_before() {
        let series = two_games();
        let reopened = Series::<HiddenGoals>::open(series.session(), series.link.clone()).unwrap();
        assert_eq!(reopened.briefing(1, 2).unwrap().notices, series.briefing(1, 0).unwrap().notices[2..]);
        assert_eq!(reopened.session(), series.session());
    }
}
