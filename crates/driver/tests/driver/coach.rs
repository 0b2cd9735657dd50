use counteroffer_agents::{AgentSpec, Dealer, Lineup, Playable, Start};
use counteroffer_driver::Allowed;
use counteroffer_driver::coach::{hindsight, hint};
use counteroffer_driver::{Driver, Match, Plan, Timing, play};
use counteroffer_engine::contract::Contract;
use counteroffer_engine::hidden_goals::{self, HiddenGoals};
use counteroffer_engine::multi_issue::MultiIssue;
use counteroffer_engine::one_shot::OneShot;
use counteroffer_engine::promises::Promises;
use counteroffer_engine::{Seat, Seed, Stream};
use counteroffer_log::{Entry, Logged, Occupant, Record};
use counteroffer_stats::spotting::{self, Judgement};

const ENGLISH: &str = include_str!("../../../../wording/en/hints.ftl");

fn dealt<G: Playable>(opponents: &[&str], settings: &[(&str, &str)], seed: Seed) -> Logged<G> {
    let agents = Vec::from_iter(opponents.iter().map(|id| AgentSpec::plain(id)));
    let settings = Vec::from_iter(settings.iter().map(|&(key, value)| (key.into(), value.into())));
    let scenario = Dealer::<G>::new(&settings, &Lineup { agents, people: 1 }).unwrap().deal(seed, 0).unwrap().scenario;
    let seats = Occupant::around_person(opponents.iter().map(|id| id.to_string()), Seat::FIRST);
    Logged::open(Record::new(0, scenario, seats)).unwrap()
}

/// The random agent plays the person. Returns how many hints there were, and how many games had a costly move.
fn coach_a_blunderer<G: Playable>(opponents: &[&str], settings: &[(&str, &str)]) -> (u32, u32) {
    let (mut hints, mut regrets) = (0, 0);
    for seed in (0..6).map(Seed) {
        let mut game = dealt::<G>(opponents, settings, seed);
        let build = |id: &&str| G::agent(&AgentSpec::plain(id), Start::Trained).unwrap();
        let mut agents = Vec::from_iter(["random"].iter().chain(opponents).map(build));
        play(&mut game, &mut Vec::from_iter(agents.iter_mut().map(|agent| &mut **agent as _)), seed, None).unwrap();
        let record = game.into_record();
        for (place, entry) in record.actions.iter().enumerate().take(30) {
            let mut referee = record.replay_to(place).unwrap();
            let (view, rng) = (referee.view(Seat::FIRST), seed.rng(Stream::Assignment));
            if let Some(advice) = hint::<G>(referee.notices(Seat::FIRST), &view, referee.now(), &rng, Allowed::ALL) {
                assert_eq!(
                    referee.submit(referee.now(), Seat::FIRST, &advice.action),
                    Ok(()),
                    "{advice:?} before {entry:?}"
                );
                assert!(ENGLISH.contains(&format!("\n{} =", advice.reason.id.replace("why-", "hint-"))), "{advice:?}");
                hints += 1;
            }
        }
        if let Some(regret) = hindsight(std::slice::from_ref(&record), seed, Allowed::ALL, &|| 0.0).unwrap() {
            let made = &record.actions[regret.place];
            assert!(regret.cost > 0 && made.seat == Seat::FIRST && made.action != regret.better);
            regrets += 1;
        }
    }
    (hints, regrets)
}

#[test]
fn every_hint_is_legal_and_has_words_and_a_blunder_is_found() {
    let call_outs = [("boards", "both-gain"), ("call-out-reward", "50")];
    for (hints, regrets) in [
        coach_a_blunderer::<HiddenGoals>(&["tom2-lying"], &call_outs),
        coach_a_blunderer::<OneShot>(&["rational"], &[]),
        coach_a_blunderer::<Promises>(&["purb"], &[]),
        coach_a_blunderer::<Promises>(&["personality-hh", "adaptive", "peer-j"], &[]),
        coach_a_blunderer::<MultiIssue>(&["builder"], &[("seconds", "90")]),
        coach_a_blunderer::<MultiIssue>(&["draft"], &[("seconds", "90")]),
        coach_a_blunderer::<Contract>(&["linear"], &[("case", "random"), ("rounds", "5")]),
    ] {
        assert!(hints >= 6 && regrets >= 1, "{hints} hints and {regrets} regrets");
    }
}

#[test]
fn walking_away_from_a_good_trade_costs_what_the_trade_was_worth() {
    use counteroffer_engine::one_shot::Action;
    let mut game = dealt::<OneShot>(&["rational"], &[], Seed(66));
    let scenario = game.record().scenario.clone();
    game.submit(Entry { at: 0, seat: Seat::FIRST, action: Action::Withdraw, compute_ms: None }).unwrap();
    let regret = hindsight(&[game.into_record()], Seed(66), Allowed::ALL, &|| 0.0).unwrap().unwrap();
    let offer = scenario.menu().offers.into_iter().find(|offer| Action::from(offer.trade) == regret.better).unwrap();
    assert_eq!((regret.place, regret.cost), (0, offer.benefits[0]));
}

#[test]
fn a_move_that_a_shortcut_made_is_not_held_against_the_player() {
    let game = dealt::<OneShot>(&["rational"], &[], Seed(66));
    let mut driver = Driver::new(game, Seed(66), Timing::Real, Allowed::ALL);
    driver.act_by_shortcut(Seat::FIRST, counteroffer_engine::one_shot::Action::Withdraw).unwrap();
    let saved = serde_json::to_string(driver.record()).unwrap();
    let record: Record<OneShot> = serde_json::from_str(&saved).unwrap();
    assert_eq!(hindsight(&[record], Seed(66), Allowed::ALL, &|| 0.0).unwrap(), None);
}

#[test]
fn about_half_of_the_suspects_claims_are_false_and_tells_favor_those() {
    let settings = [("boards", "both-gain"), ("screened", "1"), ("screened-seat", "0")];
    let plan = Plan {
        agents: ["suspect", "tom1-honest"].map(AgentSpec::plain).into(),
        seed: Seed(3),
        warm_up: None,
        settings: settings.map(|(key, value)| (key.into(), value.into())).into(),
    };
    let (mut series, mut counts) = (Match::<HiddenGoals>::new(&plan, || ()).unwrap(), [[0; 2]; 2]);
    for _ in 0..60 {
        let game = series.next_game(None).unwrap().referee().finished().unwrap().reveal();
        let (claim, (offer, _)) = (game.claims[0], game.offers[0]);
        assert!(game.claims.iter().all(|other| other.by != claim.by || other.goal == claim.goal));
        counts[usize::from(claim.is_true)][usize::from(game.inconsistency(&offer, claim.goal).is_some())] += 1;
    }
    let [[quiet_lies, telling_lies], [_, false_alarms]] = counts;
    println!("{counts:?}");
    assert!((20..=40).contains(&(quiet_lies + telling_lies)) && telling_lies > false_alarms, "{counts:?}");
}

#[test]
fn a_worked_calibration() {
    let judged = [(100, true), (0, true), (50, false), (80, true), (70, false)];
    let judgements = judged.map(|(percent, was_true)| Judgement { percent, was_true });
    assert_eq!(spotting::calibration(&judgements), [[1, 1], [0, 0], [1, 0], [2, 1], [1, 1]]);
    assert_eq!(spotting::skill_over_time(&judgements[..3], 2), [1.0, 0.5, 0.375]);

    let mut game = dealt::<HiddenGoals>(&["suspect"], &[], Seed(1));
    let hidden_goals::Scenario { chips, goals, .. } = game.record().scenario;
    for (seat, message) in [(Seat::FIRST, None), (Seat::SECOND, Some(goals[1]))] {
        let action = hidden_goals::Action::Offer { keep: chips[seat.index()], message };
        game.submit(Entry { at: 0, seat, action, compute_ms: None }).unwrap();
    }
    game.answer(spotting::QUESTION.into(), "30".into());
    assert_eq!(Judgement::of(game.record()), Some(Judgement { percent: 30, was_true: true }));
}
