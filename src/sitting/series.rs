//! A session in play: its games so far, the game on the table, and what its agent has been told.
//! It knows nothing of the browser, so it is tested natively.

use counteroffer_agents::{Dealt, Playable};
use counteroffer_engine::{Notice, Seat};
use counteroffer_study::{Header, Logged, Occupant, Record, Recorded, Session, SessionFault, Timestamp};
use counteroffer_worker::{Briefing, Prompt, Request};

use crate::link::PlayLink;
use crate::persona::Persona;

const PERSON: u8 = 0;
const AGENT: u8 = 1;

pub struct Series<G: Playable> {
    pub header: Header,
    pub link: PlayLink,
    pub earlier: Vec<Record<G>>,
    /// `None` until the first deal.
    pub game: Option<Logged<G>>,
    /// All that the agent was told in the earlier games.
    earlier_notices: Vec<Notice<G::Event>>,
}

impl<G: Playable + Recorded> Series<G> {
    /// Replays a session, which may have no games yet. The error says why it cannot go on.
    pub fn open(session: Session, link: PlayLink) -> Result<Self, String> {
        let mut series =
            Self { header: session.header, link, earlier: Vec::new(), game: None, earlier_notices: Vec::new() };
        for (place, record) in session.games.iter().enumerate() {
            let record = G::recover(record).filter(|record| seats_of(record).is_some());
            let record =
                record.ok_or_else(|| format!("games[{place}] is not {} between a person and an agent", G::ID))?;
            series.lay(Logged::open(record.clone()).map_err(|fault| SessionFault { game: place, fault }.to_string())?);
        }
        Ok(series)
    }

    fn lay(&mut self, game: Logged<G>) {
        if let Some(previous) = self.game.replace(game) {
            if let Some((_, agent)) = seats_of(previous.record()) {
                self.earlier_notices.extend_from_slice(previous.referee().notices(agent));
            }
            self.earlier.push(previous.into_record());
        }
    }

    fn next_number(&self) -> u32 {
        (self.earlier.len() + usize::from(self.game.is_some())) as u32
    }

    pub fn has_more_games(&self) -> bool {
        self.link.length().is_none_or(|games| self.next_number() < games)
    }

    pub fn deal_request(&self) -> Request<G> {
        let number = self.next_number();
        Request::Deal { settings: self.link.dealing(number), seed: self.header.seed, game: self.link.board + number }
    }

    pub fn begin_game(&mut self, dealt: Dealt<G::Scenario>, now: Timestamp) -> Result<(), String> {
        let number = self.next_number();
        let opponent = self.link.opponent(self.header.seed);
        let face = if self.link.is_mystery_in(number) { Persona::MYSTERY } else { Persona::of(&opponent.id) };
        let agent = Occupant { player: AGENT, agent: Some(opponent.to_string()), name: Some(face.name()) };
        let mut seats = vec![agent];
        seats.insert(self.link.seat_in(number).index(), Occupant { player: PERSON, agent: None, name: None });
        let record = Record {
            of: self.link.length(),
            started: Some(now),
            screened: dealt.screened,
            ..Record::new(number, dealt.scenario, seats)
        };
        self.lay(Logged::open(record).map_err(|fault| fault.to_string())?);
        Ok(())
    }

    /// The game on the table, with the person's seat and the agent's.
    pub fn table(&self) -> Option<(&Logged<G>, Seat, Seat)> {
        let game = self.game.as_ref()?;
        seats_of(game.record()).map(|(person, agent)| (game, person, agent))
    }

    /// How many notices the agent's seat has had in the whole session.
    pub fn notice_count(&self) -> usize {
        self.earlier_notices.len() + self.table().map_or(0, |(game, _, agent)| game.referee().notices(agent).len())
    }

    /// For an agent that has had the first `told` notices.
    pub fn briefing(&self, told: usize) -> Result<Briefing<G>, String> {
        let (game, _, seat) = self.table().ok_or("no game has been dealt")?;
        let agent = game.record().seats[seat.index()].agent.as_deref().unwrap_or_default().parse()?;
        let notices = self.earlier_notices.iter().chain(game.referee().notices(seat)).skip(told).cloned().collect();
        Ok(Briefing { player: AGENT, agent, told, notices })
    }

    pub fn decide_request(&self, told: usize) -> Result<Request<G>, String> {
        let (game, _, seat) = self.table().ok_or("no game has been dealt")?;
        let prompt = Prompt {
            now: game.record().clock,
            view: game.referee().view(seat),
            seed: self.header.seed,
            game: game.record().number,
            seat,
            moves: game.referee().moves(),
        };
        Ok(Request::Decide { briefing: self.briefing(told)?, prompt })
    }

    pub fn records(&self) -> impl Iterator<Item = &Record<G>> {
        self.earlier.iter().chain(self.game.as_ref().map(Logged::record))
    }

    pub fn session(&self) -> Session {
        Session { header: self.header.clone(), games: self.records().cloned().map(G::erase).collect() }
    }
}

/// The person's seat and the agent's, if the game has one of each.
fn seats_of<G: Playable>(record: &Record<G>) -> Option<(Seat, Seat)> {
    let person = record.person()?;
    record.seats.get(person.other().index())?.agent.as_ref().map(|_| (person, person.other()))
}

#[cfg(test)]
mod tests {
    use counteroffer_agents::Dealer;
    use counteroffer_engine::hidden_goals::{Action, HiddenGoals};
    use counteroffer_engine::{News, Seed};
    use counteroffer_study::{Entry, Origin};

    use super::*;

    fn two_games() -> Series<HiddenGoals> {
        let link = PlayLink::parse("hidden-goals", "agent=tom0&seed=1&seat=alternate&games=2").unwrap();
        let header = Header::new("id".into(), Timestamp::default(), Origin::FreePlay, Seed(1));
        let mut series = Series::open(Session { header, games: Vec::new() }, link).unwrap();
        while series.has_more_games() {
            let Request::Deal { settings, seed, game } = series.deal_request() else { panic!() };
            let dealt = Dealer::<HiddenGoals>::new(&settings).unwrap().deal(seed, game).unwrap();
            series.begin_game(dealt, Timestamp::default()).unwrap();
            let withdrawal = Entry { at: 5, seat: Seat::FIRST, action: Action::Withdraw, compute_ms: None };
            series.game.as_mut().unwrap().submit(withdrawal).unwrap();
        }
        series
    }

    #[test]
    fn the_agent_hears_of_every_game_from_whichever_seat_it_had() {
        let seats = two_games().briefing(0).unwrap().notices.into_iter().filter_map(|notice| match notice.news {
            News::Seated { seat, seating } => Some((seat, seating.players, seating.game)),
            News::Event(_) => None,
        });
        assert_eq!(Vec::from_iter(seats), [(Seat::SECOND, vec![0, 1], 0), (Seat::FIRST, vec![1, 0], 1)]);
    }

    #[test]
    fn a_reopened_series_briefs_its_agent_as_before() {
        let series = two_games();
        let reopened = Series::<HiddenGoals>::open(series.session(), series.link.clone()).unwrap();
        assert_eq!(reopened.briefing(2).unwrap().notices, series.briefing(0).unwrap().notices[2..]);
        assert_eq!(reopened.session(), series.session());
    }
}
