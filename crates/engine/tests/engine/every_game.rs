//! What must hold in every game. A game joins by implementing `Subject` and adding a line below.

use std::fmt::Write;
use std::ops::RangeInclusive;

use counteroffer_engine::contract::Contract;
use counteroffer_engine::hidden_goals::HiddenGoals;
use counteroffer_engine::multi_issue::MultiIssue;
use counteroffer_engine::one_shot::OneShot;
use counteroffer_engine::promises::Promises;
use counteroffer_engine::{Game, Referee, Rng, Seat, Seating, Seed, Stream};
use rand::RngExt;

pub trait Subject: Game {
    /// How many attempts the playthrough may have.
    const READABLE: RangeInclusive<usize> = 12..=usize::MAX;

    /// Often illegal.
    fn any_action(view: &Self::View, rng: &mut Rng) -> Self::Action;
    /// The same scenario with other secrets for this seat. `None` if the game has none.
    fn with_other_secrets(scenario: &Self::Scenario, seat: Seat) -> Option<Self::Scenario>;
    /// Settings under which the end of the game gives no secret away.
    fn discreet_settings() -> Self::Settings;
    fn assert_nothing_is_created_or_lost(view: &Self::View);
}

macro_rules! suite {
    ($name:ident, $game:ty) => {
        mod $name {
            #[test]
            fn random_play_ends_replays_and_keeps_its_secrets() {
                (0..300).for_each(super::check::<$game>);
            }

            #[test]
            fn playthrough() {
                insta::assert_snapshot!(super::playthrough::<$game>());
            }
        }
    };
}

suite!(hidden_goals, super::HiddenGoals);
suite!(one_shot, super::OneShot);
suite!(promises, super::Promises);
suite!(multi_issue, super::MultiIssue);
suite!(contract, super::Contract);

type Attempt<G> = (u64, Seat, <G as Game>::Action);

fn start<G: Game>(scenario: &G::Scenario) -> Referee<G> {
    Referee::start(scenario.clone(), &Seating::in_order(G::seat_count(scenario), 0)).unwrap()
}

fn random_game<G: Subject>(seed: u64) -> (G::Scenario, Vec<Attempt<G>>, Referee<G>) {
    let mut rng = Seed(seed).rng(Stream::Deal { game: 0 });
    let scenario = G::deal(&G::discreet_settings(), seed as u32, &mut rng).unwrap();
    let mut referee = start::<G>(&scenario);
    let mut attempts = Vec::new();
    while referee.outcome().is_none() {
        assert!(attempts.len() < 10_000, "seed {seed} does not end");
        let seat = Seat(rng.random_range(0..G::seat_count(&scenario) as u8));
        let (at, action) = (attempts.len() as u64 * 100, G::any_action(&referee.view(seat), &mut rng));
        referee.advance(at);
        let before = referee.clone();
        if referee.submit(at, seat, &action).is_err() {
            assert_eq!(referee, before, "a refusal changed the game");
        }
        G::assert_nothing_is_created_or_lost(&referee.view(seat));
        attempts.push((at, seat, action));
    }
    assert_eq!(referee.awaited().iter().count(), 0);
    (scenario, attempts, referee)
}

fn through_json<T: counteroffer_engine::Data>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

fn check<G: Subject>(seed: u64) {
    let (scenario, attempts, original) = random_game::<G>(seed);
    let mut replay = start::<G>(&through_json(&scenario));
    let changed = G::with_other_secrets(&scenario, Seat::SECOND);
    let mut other = start::<G>(changed.as_ref().unwrap_or(&scenario));
    for (at, seat, action) in &attempts {
        let answer = replay.submit(*at, *seat, &through_json(action));
        other.advance(*at);
        // What a seat cannot do with its own secrets, it might with others.
        if *seat != Seat::SECOND || answer.is_ok() {
            assert_eq!(other.submit(*at, *seat, action), answer, "a refusal gave a secret away");
        }
        assert_eq!(replay.view(Seat::FIRST), other.view(Seat::FIRST));
    }
    assert_eq!(replay, original);
    assert_eq!(replay.notices(Seat::FIRST), other.notices(Seat::FIRST));
    assert_eq!(replay.notices(Seat::SECOND) != other.notices(Seat::SECOND), changed.is_some());
}

/// A game with refusals in it, as each seat hears it, so that a change of rules shows as a diff.
fn playthrough<G: Subject>() -> String {
    let (scenario, attempts, _) =
        (0..).map(random_game::<G>).find(|(_, attempts, _)| G::READABLE.contains(&attempts.len())).unwrap();
    let mut referee = start::<G>(&scenario);
    let mut told = vec![0; G::seat_count(&scenario)];
    let mut text = String::new();
    let mut tell = |referee: &Referee<G>, text: &mut String| {
        for (seat, told) in Seat::all(told.len()).zip(&mut told) {
            for notice in &referee.notices(seat)[std::mem::replace(told, referee.notices(seat).len())..] {
                writeln!(text, "  to {seat}: {}", serde_json::to_string(&notice.news).unwrap()).unwrap();
            }
        }
    };
    tell(&referee, &mut text);
    for (at, seat, action) in attempts {
        writeln!(text, "{at} ms, seat {seat}: {}", serde_json::to_string(&action).unwrap()).unwrap();
        if let Err(refusal) = referee.submit(at, seat, &action) {
            writeln!(text, "  refused: {refusal}").unwrap();
        }
        tell(&referee, &mut text);
    }
    text + &serde_json::to_string(&referee.outcome()).unwrap()
}
