use counteroffer_agents::one_shot::{FitNumbers, Model};
use counteroffer_driver::{Match, Plan};
use counteroffer_engine::Seed;
use counteroffer_engine::one_shot::{Action, OneShot};
use counteroffer_lab::responders::{Answers, Report, read_model};
use counteroffer_log::{Record, Recorded, Timestamp};
use counteroffer_study::{Header, Origin, Session};

fn play(agents: [&str; 2], games: u32) -> Vec<Record<OneShot>> {
    let plan = Plan {
        agents: agents.map(|agent| agent.parse().unwrap()).into(),
        seed: Seed(0),
        warm_up: None,
        settings: Vec::new(),
    };
    let mut series = Match::<OneShot>::new(&plan, || ()).unwrap();
    (0..games).map(|_| series.next_game(None).unwrap().into_record()).collect()
}

#[test]
fn example_6_the_proposers_against_the_published_mixture() {
    for (proposer, score, accepted, silent) in [
        ("social", 86.6, 57.0, 0.0),
        ("nash-equilibrium:guard=true", 79.1, 82.0, 35.0),
        ("nash-bargaining", 77.7, 90.0, 50.0),
    ] {
        let games = play([proposer, "social:type=each-game"], 6_000);
        let count =
            |action: Action| games.iter().filter(|game| game.actions.last().unwrap().action == action).count() as f64;
        let mean = games.iter().map(|game| f64::from(game.outcome.as_ref().unwrap().scores[0])).sum::<f64>() / 6_000.0;
        let found =
            [mean, 100.0 * count(Action::Accept) / (6_000.0 - count(Action::Withdraw)), count(Action::Withdraw) / 60.0];
        assert!(
            found.iter().zip([score, accepted, silent]).all(|(found, expected)| (found - expected).abs() < 3.0),
            "{proposer}: {found:?}"
        );
    }
}

/// A person stands in the responder's seat.
fn session(id: &str, origin: Origin, mut games: Vec<Record<OneShot>>) -> Session {
    games.iter_mut().for_each(|game| game.seats[1].agent = None);
    Session {
        header: Header::new(id.into(), Timestamp::default(), origin, Seed(0)),
        games: games.into_iter().map(OneShot::erase).collect(),
    }
}

#[test]
fn each_answer_counts_once_and_only_if_its_game_replays() {
    let mut games = play(["random", "social"], 30);
    let mut answers = Answers::default();
    for count in [10, 30, 20] {
        answers.add(&session("copies", Origin::FreePlay, games[..count].into()));
    }
    answers.add(&session("lesson", Origin::Tutorial, games.clone()));
    games[0].outcome.as_mut().unwrap().scores[1] += 1;
    answers.add(&session("edited", Origin::FreePlay, games[..5].into()));
    assert_eq!((answers.of_people().len(), answers.of_agents().len(), answers.altered()), (34, 0, 1));

    let report = |count: usize| Report::of(&answers.of_people()[..count], false, 2, &FitNumbers::default(), Seed(0));
    assert_eq!((report(9), report(34).unwrap().answers_wanted()), (None, Some(500)));
    assert_eq!(read_model(&serde_json::to_string(&report(34)).unwrap()), Ok(report(34).unwrap().model));
}

#[test]
fn a_model_file_of_version_1_opens_and_a_bad_one_says_why() {
    let file = include_str!("../../../../tests/fixtures/model-v1.json");
    assert_eq!(read_model(file).unwrap().types.len(), 2);
    let types = serde_json::to_string(&Model::m1().types).unwrap();
    for (text, cause) in [
        (file.replace("counteroffer-model", "counteroffer-session"), "is not a Counteroffer model"),
        (file.replace("\"version\": 1", "\"version\": 2"), "has format version 2"),
        (file.replace("\"weights\": [", "\"weights\": [1,"), "types[0].weights: invalid length 5"),
        (file.replace("\"weights\": [", "\"weights\": [\"a\","), "types[0].weights[0]: invalid type: string"),
        (
            format!(r#"{{"format": "counteroffer-model", "version": 1, "scale": 0, "types": {types}}}"#),
            "scale must be from",
        ),
        (file.repeat(2), "holds 2 values"),
    ] {
        let fault = read_model(&text).unwrap_err().to_string();
        assert!(fault.starts_with(cause), "{fault}");
    }
}
