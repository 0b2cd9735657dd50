//! The referee with a toy game that has what Hidden Goals lacks: sealed moves and a deadline.

use counteroffer_engine::setting::{BadSetting, Setting};
use counteroffer_engine::{
    BadScenario, Ending, Game, Millis, News, Notice, Outbox, Outcome, Referee, Refusal, Rng, Seat, SeatSet, Seating,
};

const CLOSES: Millis = 1_000;

#[derive(Clone, Debug, PartialEq)]
struct SealedBids {
    bids: [Option<i32>; 3],
    ending: Option<Ending>,
}

impl SealedBids {
    fn open_bids(&mut self, ending: Ending, tell: &mut Outbox<Self>) {
        self.ending = Some(ending);
        Seat::all(3).for_each(|seat| tell.tell(seat, self.bids));
    }
}

impl Game for SealedBids {
    const ID: &'static str = "sealed-bids";
    const RULES: u16 = 1;
    const SETTINGS: &'static [Setting] = &[];
    type Settings = ();
    type Scenario = ();
    type Action = i32;
    type Event = [Option<i32>; 3];
    type View = Option<i32>;

    fn set((): &mut (), key: &str, _: &str) -> Result<(), BadSetting> {
        Err(BadSetting::unknown(key, Self::SETTINGS))
    }
    fn amend(scenario: &mut (), key: &str, value: &str) -> Result<(), BadSetting> {
        Self::set(scenario, key, value)
    }
    fn deal((): &(), _: u32, _: &mut Rng) -> Result<(), BadScenario> {
        Ok(())
    }
    fn seat_count((): &()) -> usize {
        3
    }
    fn start((): (), _: &mut Outbox<Self>) -> Result<Self, BadScenario> {
        Ok(Self { bids: [None; 3], ending: None })
    }
    fn act(&mut self, _: Millis, seat: Seat, bid: &i32, tell: &mut Outbox<Self>) -> Result<(), Refusal> {
        self.bids[seat.index()] = Some(*bid);
        if self.bids.iter().all(Option::is_some) {
            self.open_bids(Ending::Agreement, tell);
        }
        Ok(())
    }
    fn forfeit(&mut self, _: Seat, tell: &mut Outbox<Self>) {
        self.open_bids(Ending::Forfeit, tell);
    }
    fn deadline(&self) -> Option<Millis> {
        self.ending.is_none().then_some(CLOSES)
    }
    fn expire(&mut self, tell: &mut Outbox<Self>) {
        self.open_bids(Ending::Limit, tell);
    }
    fn awaited(&self) -> SeatSet {
        Seat::all(3).filter(|seat| self.ending.is_none() && self.bids[seat.index()].is_none()).collect()
    }
    fn view(&self, seat: Seat) -> Option<i32> {
        self.bids[seat.index()]
    }
    fn outcome(&self) -> Option<Outcome> {
        let scores = self.bids.map(Option::unwrap_or_default).to_vec();
        self.ending.map(|ending| Outcome { ending, ended_by: None, no_deal: vec![0; 3], gains: scores.clone(), scores })
    }
    fn is_pareto_optimal(&self) -> bool {
        true
    }
}

fn start() -> Referee<SealedBids> {
    Referee::start((), &Seating::in_order(3, 0)).unwrap()
}

#[test]
fn seats_move_in_any_order_and_hear_nothing_until_all_have() {
    let mut referee = start();
    referee.submit(10, Seat(2), &7).unwrap();
    referee.submit(20, Seat(0), &5).unwrap();
    assert_eq!(referee.awaited().iter().collect::<Vec<_>>(), [Seat(1)]);
    assert!(matches!(referee.notices(Seat(1)), [Notice { news: News::Seated { seat: Seat(1), .. }, .. }]));
    referee.submit(30, Seat(1), &6).unwrap();
    assert_eq!(referee.notices(Seat(0))[1], Notice { at: 30, news: News::Event([Some(5), Some(6), Some(7)]) });
}

#[test]
fn a_deadline_fires_once_at_its_own_time_and_before_a_late_action() {
    let mut referee = start();
    referee.advance(CLOSES - 1);
    assert_eq!(referee.outcome(), None);
    assert_eq!(referee.submit(5_000, Seat(0), &5), Err(Refusal::GameOver));
    referee.advance(9_000);
    assert_eq!(referee.notices(Seat(0))[1..], [Notice { at: CLOSES, news: News::Event([None; 3]) }]);
}

#[test]
fn time_never_runs_backwards() {
    let mut referee = start();
    referee.submit(10, Seat(0), &5).unwrap();
    assert_eq!(referee.submit(9, Seat(1), &5), Err(Refusal::InThePast { at: 9, now: 10 }));
}

#[test]
fn the_seating_must_fit_the_game() {
    let fault = Referee::<SealedBids>::start((), &Seating::in_order(2, 0)).unwrap_err();
    assert_eq!(fault.to_string(), "sealed-bids needs 3 players, not 2");
    assert_eq!(start().submit(0, Seat(3), &1), Err(Refusal::NoSuchSeat(Seat(3))));
}
