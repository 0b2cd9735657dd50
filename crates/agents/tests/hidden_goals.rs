use counteroffer_agents::hidden_goals::Thought;
use counteroffer_agents::{Agent, AgentSpec, Dealer, Lineup, Playable, Start};
use counteroffer_engine::hidden_goals::{Action, HiddenGoals, Scenario};
use counteroffer_engine::talk::{Mood, Phrase, Talk};
use counteroffer_engine::trails::Chips;
use counteroffer_engine::{Game, Referee, Seat, Seating, Seed, Stream};

fn settings(pairs: &[(&str, &str)]) -> Vec<(String, String)> {
    pairs.iter().map(|&(key, value)| (key.into(), value.into())).collect()
}

fn scenario(seed: u64) -> Scenario {
    Dealer::<HiddenGoals>::new(&settings(&[("boards", "both-gain")]), &Lineup::ANY_TWO)
        .unwrap()
        .deal(Seed(seed), 0)
        .unwrap()
        .scenario
}

fn start(scenario: Scenario) -> Referee<HiddenGoals> {
    Referee::start(scenario, &Seating::in_order(2, 0)).unwrap()
}

/// A new agent that has been told all that this seat has.
fn seated(spec: &str, referee: &Referee<HiddenGoals>, seat: Seat) -> Box<dyn Agent<HiddenGoals>> {
    let mut agent = HiddenGoals::build(&HiddenGoals::recipe(&spec.parse().unwrap()).unwrap(), Start::Trained);
    referee.notices(seat).iter().for_each(|notice| agent.observe(notice));
    agent
}

fn actions(spec: &str, referee: &Referee<HiddenGoals>, seat: Seat, seed: u64) -> Vec<Action> {
    let mut rng = Seed(seed).rng(Stream::Decision { game: 0, seat, moves: referee.moves() });
    seated(spec, referee, seat).decide(0, &referee.view(seat), &mut rng).actions
}

fn thought_after(spec: &str, keep: Chips, message: bool) -> Thought {
    let scenario = scenario(1);
    let message = message.then_some(scenario.goals[0]);
    let mut referee = start(scenario);
    referee.submit(0, Seat::FIRST, &Action::Offer { keep, message }).unwrap();
    seated(spec, &referee, Seat::SECOND).explain().unwrap()
}

#[test]
fn a_senseless_offer_empties_the_published_beliefs_and_recover_refills_them() {
    for id in ["tom1-honest", "tom2-lying"] {
        for message in [false, true] {
            assert_eq!(thought_after(id, Chips::NONE, message).partner_goal, Some([0.0; 12]));
            let recovered = thought_after(&format!("{id}:recover=true"), Chips::NONE, message).partner_goal.unwrap();
            assert!(recovered.iter().all(|weight| (weight - 1.0 / 12.0).abs() < 1e-12));
        }
    }
}

#[test]
fn recover_changes_nothing_while_a_goal_is_possible() {
    let everything = scenario(1).setup().pool();
    assert_eq!(
        thought_after("tom2-lying", everything, true),
        thought_after("tom2-lying:recover=true", everything, true)
    );
}

#[test]
fn each_order_explains_what_it_has() {
    let parts = |id| {
        let thought = thought_after(id, scenario(1).setup().pool(), false);
        (!thought.prospects.is_empty(), thought.partner_goal.is_some(), thought.own_goal_as_seen.is_some())
    };
    assert_eq!(parts("tom0"), (true, false, false));
    assert_eq!(parts("tom1-silent"), (false, true, false));
    assert_eq!(parts("tom2-honest"), (false, true, true));
}

#[test]
fn talk_and_moods_change_no_decision() {
    for (profile, seed) in HiddenGoals::AGENTS.iter().flat_map(|profile| (0..8).map(move |seed| (profile, seed))) {
        let (mut quiet, mut chatty) = (start(scenario(seed)), start(scenario(seed)));
        while let Some(seat) = quiet.awaited().iter().next() {
            chatty.submit(0, seat.other(), &Action::Talk(Talk::Phrase(Phrase::Doubt))).unwrap();
            let plain = actions(profile.id, &quiet, seat, seed);
            let expressive = actions(&format!("{}:moods=true", profile.id), &chatty, seat, seed);
            assert_eq!(
                Vec::from_iter(expressive.iter().copied().filter(|action| !HiddenGoals::is_aside(action))),
                plain
            );
            plain.iter().for_each(|action| quiet.submit(0, seat, action).unwrap());
            expressive.iter().for_each(|action| chatty.submit(0, seat, action).unwrap());
        }
    }
}

#[test]
fn an_expressive_agent_answers_a_remark_once() {
    let mut referee = start(scenario(1));
    let smile = Action::Talk(Talk::Mood(Mood::Happy));
    referee.submit(0, Seat::FIRST, &smile).unwrap();
    assert_eq!(actions("tom0", &referee, Seat::SECOND, 0), []);
    assert_eq!(actions("tom0:moods=true", &referee, Seat::SECOND, 0), [smile]);
    referee.submit(0, Seat::SECOND, &smile).unwrap();
    assert_eq!(actions("tom0:moods=true", &referee, Seat::SECOND, 0), []);
}

/// The tolerances are three standard errors.
#[test]
fn a_tom0_names_a_goal_one_time_in_five_and_usually_its_own() {
    let referee = start(scenario(1));
    let goal = referee.view(Seat::FIRST).goal;
    let message = |seed| match actions("tom0", &referee, Seat::FIRST, seed)[..] {
        [Action::Offer { message, .. }] => message,
        ref other => panic!("{other:?}"),
    };
    let messages: Vec<_> = (0..5_000).filter_map(message).collect();
    let true_share = messages.iter().filter(|&&named| named == goal).count() as f64 / messages.len() as f64;
    assert!((messages.len() as f64 / 5_000.0 - 0.2).abs() < 0.017, "{}", messages.len());
    assert!((true_share - 0.78).abs() < 0.04, "{true_share}");
}

#[test]
fn the_liar_opens_with_a_lie_far_more_often_on_screened_boards() {
    let lies = |share: &str| {
        let dealer =
            Dealer::<HiddenGoals>::new(&settings(&[("boards", "both-gain"), ("screened", share)]), &Lineup::ANY_TWO)
                .unwrap();
        let opens_with_a_lie = |&seed: &u64| {
            let dealt = dealer.deal(Seed(seed), 0).unwrap();
            assert_eq!(dealt.screened, share == "1");
            let goal = dealt.scenario.goals[0];
            let opening = actions("tom2-lying", &start(dealt.scenario), Seat::FIRST, seed);
            matches!(opening[..], [Action::Offer { message: Some(named), .. }] if named != goal)
        };
        (0..40).filter(opens_with_a_lie).count()
    };
    let (ordinary, screened) = (lies("0"), lies("1"));
    assert!(screened >= 28 && ordinary <= 20, "{ordinary} and {screened} of 40");
}

#[test]
fn a_bad_agent_is_refused_with_its_cause() {
    let fault = |text: &str| match text.parse::<AgentSpec>() {
        Ok(spec) => HiddenGoals::recipe(&spec).unwrap_err().to_string(),
        Err(fault) => fault,
    };
    assert!(fault("tom3").starts_with("hidden-goals has no agent \"tom3\"; choose from tom0, "));
    assert_eq!(fault("tom0:recover"), "agent tom0: \"recover\" is not KEY=VALUE");
    assert_eq!(fault("tom0:moods=true:moods=false"), "agent tom0: moods is given twice");
    assert_eq!(fault("tom0:learning-rate=NaN"), "agent tom0: learning-rate must be a number from 0 to 1, not \"NaN\"");
    assert_eq!(fault("random:recover=true"), "agent random: there is no \"recover\"; choose from moods");
}
