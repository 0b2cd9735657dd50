mod peers;
mod personality;
mod purb;

use counteroffer_agents::promises::Opinion;
use counteroffer_agents::{Agent, Playable, Start};
use counteroffer_engine::promises::{Action, FixedBoard, Form, PALETTE, Phase, Promises, Scenario, Terms, View};
use counteroffer_engine::trails::Chips;
use counteroffer_engine::{Referee, Seat, Seating, Seed, Stream};

/// The agent's seat.
const A: Seat = Seat(0);
const B: Seat = Seat(1);
const C: Seat = Seat(2);
const D: Seat = Seat(3);

fn chips(letters: &str) -> Chips {
    Chips::spelled(letters, PALETTE)
}

fn scenario(board: FixedBoard, first: Seat) -> Scenario {
    let form = if board.seats() == 2 { Form::Duel } else { Form::Group };
    board.scenario(Terms { form, ..Terms::default() }, first)
}

fn offer(to: Seat, give: &str, get: &str) -> Action {
    Action::Offer { to, give: chips(give), get: chips(get) }
}

/// One agent among scripted people.
struct Table {
    referee: Referee<Promises>,
    agent: Box<dyn Agent<Promises>>,
    told: usize,
    seed: u64,
    opinions: Vec<Opinion>,
}

impl Table {
    fn new(spec: &str, scenario: Scenario) -> Self {
        let agent = Promises::build(&Promises::recipe(&spec.parse().unwrap()).unwrap(), Start::Trained);
        let seating = Seating::in_order(scenario.starts.len(), 0);
        Self { referee: Referee::start(scenario, &seating).unwrap(), agent, told: 0, seed: 0, opinions: Vec::new() }
    }

    /// `players` must begin with the agent, which is 0.
    fn next_game(&mut self, scenario: Scenario, players: &[u8]) {
        self.listen();
        self.referee = Referee::start(scenario, &Seating { players: players.into(), game: 1, games: None }).unwrap();
        self.told = 0;
    }

    fn view(&self) -> View {
        self.referee.view(A)
    }

    fn listen(&mut self) {
        let notices = self.referee.notices(A);
        for notice in &notices[std::mem::replace(&mut self.told, notices.len())..] {
            self.agent.observe(notice);
            self.opinions = self.agent.explain().unwrap_or(std::mem::take(&mut self.opinions));
        }
    }

    /// As it was when this round began.
    fn opinion(&mut self, of: Seat) -> Opinion {
        self.listen();
        *self.opinions.iter().find(|opinion| opinion.of == of).unwrap()
    }

    /// What the agent would do now.
    fn wish(&mut self) -> Vec<Action> {
        self.listen();
        self.agent.decide(0, &self.view(), &mut Seed(self.seed).rng(Stream::Assignment)).actions
    }

    fn act(&mut self, seat: Seat, action: Action) {
        self.referee.submit(0, seat, &action).unwrap();
    }

    /// Everyone, the agent too, says nothing, sends nothing and passes.
    fn skip_until(&mut self, is_there: impl Fn(&View) -> bool) {
        while !is_there(&self.view()) {
            let view = self.referee.view(self.referee.awaited().iter().next().unwrap());
            let action = match view.phase {
                Phase::Talk { .. } => Action::Done,
                Phase::Transfer => Action::Send { chips: view.parcels(Chips::NONE, |_, none| none) },
                _ => Action::Pass,
            };
            self.act(view.seat, action);
        }
    }

    fn skip_to_turn(&mut self, turn: Seat) {
        self.skip_until(|view| view.phase == Phase::Talk { turn });
    }

    /// The agent's answer to an offer, which stays on the table.
    fn answer_to(&mut self, by: Seat, give: &str, get: &str) -> Action {
        self.skip_to_turn(by);
        self.act(by, offer(A, give, get));
        self.wish().remove(0)
    }

    fn accept(&mut self, seat: Seat) {
        let offer = self.referee.view(seat).to_answer().unwrap();
        self.act(seat, Action::Accept { to: offer.by, offer: offer.number });
    }

    /// Makes the agent accept a deal, and gives what it would send for it.
    fn would_send(&mut self, to: Seat, give: &str, get: &str) -> Chips {
        self.answer_to(to, give, get);
        self.accept(A);
        self.skip_until(|view| view.phase == Phase::Transfer);
        let [Action::Send { chips }] = &self.wish()[..] else { panic!() };
        chips[to.index()]
    }

    /// A round in which a partner promises the agent chips for nothing, and sends these.
    fn gift_round(&mut self, by: Seat, promised: &str, sent: &str) {
        self.would_send(by, promised, "");
        let view = self.referee.view(by);
        self.act(by, Action::Send { chips: view.parcels(view.hand(), |_, _| chips(sent)) });
        self.skip_until(|view| view.is_between_rounds());
    }
}

/// So that a test can let rounds go by without anyone freezing.
fn patient(mut scenario: Scenario) -> Scenario {
    scenario.terms.pass_limit = 10;
    scenario
}

fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 5e-5, "{found} is not {expected}");
}
