use counteroffer_agents::one_shot::{Answer, Features, FitNumbers, Model, Rule, fit};
use counteroffer_agents::{AgentSpec, Playable, Start};
use counteroffer_engine::one_shot::{Action, Offer, OneShot, Scenario, Settings, Terms, Trade, View};
use counteroffer_engine::trails::{Board, Chips, Square};
use counteroffer_engine::{Game, Seat, Seed, Stream};
use rand::RngExt;
use rand::seq::IndexedRandom;

const PALETTE: &str = "PCGY";

fn scenario(rows: &str, goal: [u8; 2], starts: [[u8; 2]; 2], hands: [&str; 2]) -> Scenario {
    let (board, chips) = (Board::spelled(rows, PALETTE), hands.map(|hand| Chips::spelled(hand, PALETTE)));
    Scenario {
        board,
        goal: goal.into(),
        starts: starts.map(Square::from),
        chips,
        shuffle: Seed(0),
        terms: Terms::default(),
    }
}

fn example_1() -> Scenario {
    scenario("YGPG CGYP YCCY CYCG", [1, 1], [[0, 3], [3, 1]], ["CGYY", "PPGY"])
}

fn example_2() -> Scenario {
    scenario("CYGC CGCP YYPC GCPY", [0, 2], [[2, 2], [1, 1]], ["PGYY", "PCCG"])
}

fn trade(give: &str, get: &str) -> Trade {
    Trade { give: Chips::spelled(give, PALETTE), get: Chips::spelled(get, PALETTE) }
}

fn decision(spec: &str, scenario: &Scenario, offer: Option<Trade>, seed: u64) -> Action {
    let seat = Seat(offer.is_some().into());
    let view = View { seat, scenario: scenario.clone(), offer, turn: Some(seat), deadline: None };
    let agent = OneShot::build(&OneShot::recipe(&spec.parse().unwrap()).unwrap(), Start::Trained);
    agent.decide(0, &view, &mut Seed(seed).rng(Stream::Assignment)).actions[0]
}

#[track_caller]
fn assert_rounds_to(found: impl IntoIterator<Item = f64>, expected: &str) {
    let like = |(found, expected): (f64, &str)| {
        format!("{found:.*}", expected.split_once('.').map_or(0, |(_, decimals)| decimals.len()))
    };
    assert_eq!(Vec::from_iter(found.into_iter().zip(expected.split(' ')).map(like)).join(" "), expected);
}

fn utilities(offer: &Offer) -> [f64; 2] {
    [0, 1].map(|kind| Model::m2().utility(&Model::m2().types[kind], offer.into()))
}

/// The chance of acceptance, and the proposer's expected score.
fn prospects(offer: &Offer) -> [f64; 2] {
    [Model::m2().chance(offer.into()), Model::m2().expected_score(offer)]
}

#[test]
fn example_1_the_stand_in_for_figure_1() {
    let scenario = example_1();
    assert_eq!(scenario.no_deal(), [40, 50]);
    for (give, get, payoffs, figures) in [
        ("C", "P", [105, 110], "60 125 5 -5 8.4200 7.9240 0.9997 104.98"),
        ("C", "PPY", [115, 100], "50 125 -15 -25 7.1060 6.8570 0.9990 114.93"),
        ("CY", "P", [100, 115], "65 125 15 5 9.0770 8.4575 0.9998 99.99"),
    ] {
        let offer = scenario.offer(trade(give, get));
        assert_eq!(offer.payoffs, payoffs);
        assert_rounds_to(
            Features::from(&offer).0.into_iter().chain(utilities(&offer)).chain(prospects(&offer)),
            figures,
        );
    }
    let choices = ["nash-equilibrium", "social", "nash-bargaining"].map(|id| decision(id, &scenario, None, 0));
    assert_eq!(choices, [trade("C", "PPY"), trade("C", "PPY"), trade("CY", "P")].map(Action::from));
}

#[test]
fn example_2_the_three_proposers_differ() {
    let scenario = example_2();
    assert_eq!((scenario.no_deal(), scenario.menu().offers.len()), ([50, 110], 80));
    for (id, give, payoffs, figures) in [
        ("nash-equilibrium", "YY", [105, 115], "0.8750 98.13"),
        ("rational", "YY", [105, 115], "0.8750 98.13"),
        ("nash-bargaining", "PYY", [100, 120], "0.9220 96.10"),
        ("social", "Y", [110, 110], "0.8068 98.41"),
    ] {
        let offer = scenario.offer(trade(give, "C"));
        assert_eq!((decision(id, &scenario, None, 0), offer.payoffs), (offer.trade.into(), payoffs), "{id}");
        assert_rounds_to(prospects(&offer), figures);
    }
}

fn favor() -> Offer {
    Offer::new(Trade::NONE, [70, 150], [45, 170])
}

#[test]
fn example_3_asking_a_favor() {
    let offer = favor();
    assert_rounds_to(
        Features::from(&offer).0.into_iter().chain(utilities(&offer)).chain(prospects(&offer)),
        "-20 5 80 -45 3.1375 -1.4875 0.4658 56.64",
    );
    assert_rounds_to([Model::m1().chance((&offer).into())], "0.0686");
}

#[test]
fn example_4_the_rows_of_table_5() {
    let mut menu = example_1().menu();
    menu.offers =
        [[170, 170], [180, 160], [150, 190]].map(|payoffs| Offer::new(Trade::NONE, payoffs, [75, 150])).into();
    for (offer, figures) in menu.offers.iter().zip([
        "20 115 0 -75 0.9859 168.66",
        "10 115 -20 -95 0.9599 175.78",
        "40 115 40 -35 0.9983 149.88",
    ]) {
        assert_rounds_to(Features::from(offer).0.into_iter().chain(prospects(offer)), figures);
    }
    let choices = [Rule::Equilibrium, Rule::Bargaining, Rule::Social]
        .map(|rule| rule.choice(&menu, &Model::m2()).unwrap().payoffs);
    assert_eq!(choices, [[180, 160], [150, 190], [180, 160]], "the paper's own SP chose (170, 170)");
}

#[test]
fn example_5_one_fitting_step() {
    let features = Features::from(&favor());
    assert_rounds_to(Model::m2().types.iter().map(|kind| Model::m2().chance_of(kind, features)), "0.9584 0.1843");
    let mut model = Model::m2();
    assert_rounds_to(model.learn(Answer { features, accepted: true }, 0.1), "0.7482 0.2518");
    assert_rounds_to(
        model.types.iter().flat_map(|kind| kind.weights),
        "2.9994 5.1302 4.6125 0.4586 3.1259 4.9510 0.4864 3.2908",
    );
    let mut model = Model::m2();
    assert_rounds_to(model.learn(Answer { features, accepted: false }, 0.1), "0.0283 0.9717");
    assert_rounds_to(model.types[1].weights, "3.1336 4.9491 0.4557 3.3081");
}

#[test]
fn responders_accept_by_their_rule() {
    let scenario = example_2();
    let rate = |spec: &str, give: &str| {
        (0..1_000).filter(|&seed| decision(spec, &scenario, Some(trade(give, "C")), seed) == Action::Accept).count()
    };
    for id in ["rational", "nash-equilibrium", "nash-bargaining"] {
        assert_eq!([rate(id, "YY"), rate(id, "Y")], [1_000, 0], "{id}");
    }
    // For this offer the types accept with 0.966 and 0.716.
    for (spec, expected) in [
        ("social:type=each-game", 807),
        ("social:type=1", 966),
        ("social:type=2", 716),
        ("social:weights=1_0_0_0_0", 500),
    ] {
        assert!(rate(spec, "Y").abs_diff(expected) < 40, "{spec}: {}", rate(spec, "Y"));
    }
}

#[test]
fn a_type_for_the_session_is_drawn_by_the_priors() {
    let drawn = |seed| {
        let mut spec: AgentSpec = "social".parse().unwrap();
        OneShot::settle(&mut spec, &mut Seed(seed).rng(Stream::Assignment));
        spec.to_string()
    };
    let counts = ["social:type=1", "social:type=2"].map(|spec| (0..1_000).filter(|&seed| drawn(seed) == spec).count());
    assert!(counts[0].abs_diff(364) < 45 && counts[0] + counts[1] == 1_000, "{counts:?}");
}

#[test]
fn the_default_parameters_give_the_published_model() {
    assert_eq!(OneShot::recipe(&"social".parse().unwrap()).unwrap().model, Model::m2());
}

#[test]
fn a_bad_model_is_named() {
    for (parameters, cause) in [
        ("model=m3", "model must be m1 or m2"),
        ("weights=1_2_3", "\"1_2_3\" is not a prior and four weights"),
        ("weights=1_2_3_4_NaN", "types[0] must have"),
        ("weights=0_1_1_1_1", "some type must have a prior above 0"),
        ("model=m1:weights=1_1_1_1_1", "give either this or model"),
        ("model=m1:type=2", "type must be each-game or session or 1,"),
    ] {
        let fault = OneShot::recipe(&format!("social:{parameters}").parse().unwrap()).unwrap_err().to_string();
        assert!(fault.contains(cause), "{fault}");
    }
}

fn simulated_answers(model: &Model, count: u32, seed: Seed) -> Vec<Answer> {
    let answer = |game| {
        let mut rng = seed.rng(Stream::Deal { game });
        let menu = OneShot::deal(&Settings::default(), game, &mut rng).unwrap().menu();
        let features = Features::from(menu.offers.choose(&mut rng).unwrap());
        Answer { features, accepted: rng.random_bool(model.chance(features)) }
    };
    (0..count).map(answer).collect()
}

#[test]
fn a_fit_to_5000_answers_predicts_within_two_hundredths_of_the_model_that_gave_them() {
    // An altruist, and a type that dislikes coming out ahead. The fit starts with all weights positive.
    let truth: Model = "0.7_-2_6_0.5_-1/0.3_9_-1_-4_2".parse().unwrap();
    let fresh = simulated_answers(&truth, 5_000, Seed(100));
    for seed in (0..3).map(Seed) {
        let fit =
            fit(&simulated_answers(&truth, 5_000, seed), 2, &FitNumbers::default(), &mut seed.rng(Stream::Assignment))
                .unwrap();
        assert_eq!(fit.held_out.len(), 1_000);
        assert!(
            (fit.loss - truth.log_loss(&fit.held_out)).abs() < 0.02,
            "{} against {}",
            fit.loss,
            truth.log_loss(&fit.held_out)
        );
        assert!(fit.model.log_loss(&fresh) - truth.log_loss(&fresh) < 0.02);
        assert!(fit.loss + 0.05 < fit.baseline_loss.min(fit.published_loss));
    }
}

#[test]
fn the_equilibrium_proposer_never_passes_and_only_a_guard_keeps_it_from_a_loss() {
    let mut losses = 0;
    for game in 0..100 {
        let scenario = OneShot::deal(&Settings::default(), game, &mut Seed(1).rng(Stream::Deal { game })).unwrap();
        let offered @ Action::Offer { give, get } = decision("nash-equilibrium", &scenario, None, 0) else { panic!() };
        let is_loss = scenario.offer(Trade { give, get }).benefits[0] < 0;
        losses += usize::from(is_loss);
        for guarded in ["rational", "nash-equilibrium:guard=true"] {
            assert_eq!(decision(guarded, &scenario, None, 0), if is_loss { Action::Withdraw } else { offered });
        }
    }
    assert!(losses > 10, "{losses}");
}
