use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::common::{column, dataset, exported, flags, people, person, pilot, session};
use counteroffer_analysis::comparison::Comparison;
use counteroffer_analysis::export::{self, Form};
use counteroffer_analysis::{Dataset, Flag, Merger, Options, ReplayedSession, measures};
use counteroffer_engine::Seed;
use counteroffer_fieldwork::TEMPLATES;
use counteroffer_log::Timestamp;
use serde_json::{Value, json};

#[test]
fn copies_merge_to_the_furthest_in_any_order_and_a_conflict_is_flagged() {
    let mut whole = people(1, &["a"], false).remove(0);
    whole["study"]["part"] = json!(2);
    let (mut early, mut forged) = (whole.clone(), whole.clone());
    (early["study"]["part"], early["study"]["ending"], early["games"]) = (json!(1), json!(null), json!([]));
    for files in [[&early, &whole, &whole], [&whole, &whole, &early]] {
        let set = dataset(&files.map(Value::clone), Options::default());
        assert_eq!((flags(&set), set.members[0].case.merged.files.len()), (vec![String::new()], 3));
    }
    forged["study"]["answers"][0]["value"] = json!(-1);
    assert_eq!(flags(&dataset(&[whole, forged], Options::default())), ["altered"]);
}

#[test]
fn switches_exclude_and_are_recorded_but_cost_nobody_a_bonus() {
    let mut files = people(4, &["a"], false);
    files[..3].iter_mut().for_each(|file| file["study"]["steps"][1]["started"] = json!("1970-01-01T00:05:00.000Z"));
    files[1]["study"]["answers"][0]["correct"] = json!(false);
    files[2]["study"]["events"] =
        json!([{ "at": "1970-01-01T00:00:00.000Z", "visit": 0, "type": "hidden", "millis": 61_000 }]);
    let mut options = Options { least_seconds: Some(200.0), most_hidden_seconds: Some(60.0), ..Options::default() };
    let set = dataset(&files, options.clone());
    assert_eq!(flags(&set), ["", "failed-attention", "long-hidden", "too-fast"]);
    assert_eq!(set.analyzed().count(), 2);

    options.switches.insert(Flag::FailedAttention, true);
    let export = exported(&dataset(&files, options), Form::Exact);
    assert_eq!(column(&export["sessions.csv"], "excluded"), ["FALSE", "TRUE", "TRUE", "TRUE"]);
    let record: Value = serde_json::from_slice(&export["export.json"]).unwrap();
    assert!(record["exclusions"]["flags"].as_array().unwrap().contains(&json!("failed-attention")));
    assert_eq!(record["exclusions"]["least_seconds"], 200.0);
    let owed = |(number, file): (usize, &Value)| {
        format!("person-{number},{:.2}\n", file["games"][0]["outcome"]["scores"][0].as_f64().unwrap() / 100.0)
    };
    assert_eq!(str::from_utf8(&export["bonuses.csv"]).unwrap(), files.iter().enumerate().map(owed).collect::<String>());
}

#[test]
fn nobody_is_paid_by_a_rule_or_an_id_of_their_own_making() {
    let mut files = people(4, &["a"], false);
    files[0]["study"]["design"]["bonus"]["per_point"] = json!(9);
    files[1]["study"]["participant"] = json!("x,100\ny");
    files[3]["study"]["participant"] = json!("PERSON-2");
    let set = dataset(&files, Options::default());
    assert_eq!(flags(&set), ["other-version", "", "", "repeated-id"]);
    assert!(export::bonus_warning(&set).unwrap().contains("cannot hold: x,100\\ny ("));
    let list = export::bonuses(&set).unwrap();
    assert!(list.starts_with("person-2,") && list.lines().count() == 1, "{list}");
}

#[test]
fn games_and_steps_must_be_those_of_the_study() {
    let mut files = people(5, &["a", "b"], false);
    (files[0]["games"], files[0]["study"]["steps"][1]["first_game"]) =
        (json!([files[0]["games"][0], files[0]["games"][0]]), json!(2));
    (files[1]["games"], files[1]["study"]["steps"][1]["first_game"]) = (json!([]), json!(0));
    files[2]["study"]["assignment"]["arm"] = json!("b");
    files[3]["study"]["steps"][0]["type"] = json!("practice");
    assert_eq!(flags(&dataset(&files, Options::default())), ["altered", "altered", "altered", "altered", ""]);
}

#[test]
fn a_fresh_start_before_any_play_costs_nobody_their_place() {
    let mut files = people(2, &["a"], false);
    let own = &mut files[0]["study"];
    (own["participant"], own["ending"], own["answers"], own["steps"]) =
        (json!("person-1"), json!(null), json!([]), json!([]));
    files[0]["games"] = json!([]);
    assert_eq!(flags(&dataset(&files, Options::default())), ["incomplete repeated-id", ""]);
}

#[test]
fn pseudonyms_replace_anyones_id_in_any_letter_case() {
    let mut files = people(2, &["a"], false);
    files[0]["study"]["answers"][1]["value"] = json!("PERSON-0, with person-1.");
    let shared = exported(&dataset(&files, Options { pseudonyms: true, ..Options::default() }), Form::Exact);
    let aliases = column(&shared["sessions.csv"], "participant");
    assert_eq!(column(&shared["answers.csv"], "value")[1], format!("{}, with {}.", aliases[0], aliases[1]));
}

#[test]
fn a_withdrawal_takes_all_of_that_persons_sessions_out_of_every_table() {
    let mut files = people(3, &["a"], false);
    files[1]["study"]["participant"] = json!("person-0");
    let mut withdrawal = files[1].clone();
    (withdrawal["study"]["ending"], withdrawal["games"]) = (json!("withdrawn"), json!([]));
    files.push(withdrawal);
    let mut export = exported(&dataset(&files, Options::default()), Form::Exact);
    assert_eq!(export.remove("to-delete.txt").unwrap(), b"0.json\n1.json\n3.json\n");
    assert!(export.values().all(|bytes| !str::from_utf8(bytes).unwrap().contains("person-0")));
    assert_eq!(column(&export["participants.csv"], "participant"), ["person-2"]);
}

#[test]
fn each_form_keeps_its_promise_about_text() {
    const TRICKY: &str = "=1+1, ä 汉 🙂 \"person-0\"\nend";
    let mut files = people(1, &["a"], false);
    (files[0]["study"]["answers"][0]["value"], files[0]["study"]["answers"][1]["value"]) = (json!(-25), json!(TRICKY));
    files[0]["study"]["parameters"] = json!({ "SESSION_ID": "secret" });
    let set = dataset(&files, Options::default());
    let [exact, spreadsheet, psych_ds] = Form::ALL.map(|form| exported(&set, form));
    assert_eq!(column(&exact["answers.csv"], "value"), ["-25", TRICKY]);
    assert_eq!(column(&exact["participants.csv"], "answer.play.words.1"), [TRICKY]);
    assert_eq!(column(&spreadsheet["answers.csv"], "value"), ["-25".into(), format!("'{TRICKY}")]);
    assert!(
        spreadsheet["answers.csv"].starts_with("\u{FEFF}session,".as_bytes())
            && exact["answers.csv"].starts_with(b"session,")
    );

    let description: Value = serde_json::from_slice(&psych_ds["dataset_description.json"]).unwrap();
    let listed: BTreeSet<_> =
        description["variableMeasured"].as_array().unwrap().iter().map(|one| one["name"].as_str().unwrap()).collect();
    let mut used = BTreeSet::new();
    for table in ["sessions", "games", "actions", "answers", "participants"] {
        let csv = str::from_utf8(&psych_ds[&format!("data/study-mypilot_table-{table}_data.csv")]).unwrap();
        let headings = Vec::from_iter(csv.lines().next().unwrap().split(','));
        assert_eq!(headings.len(), BTreeSet::from_iter(&headings).len());
        used.extend(headings);
    }
    assert_eq!(listed, used);

    let shared = exported(&dataset(&files, Options { pseudonyms: true, ..Options::default() }), Form::Exact);
    assert_eq!(column(&shared["games.csv"], "participant"), ["p0001"; 2]);
    let all = String::from_utf8(shared.into_values().flatten().collect()).unwrap();
    assert!(!all.contains("person-0") && !all.contains("secret"));
}

#[test]
fn measures_whose_names_differ_only_in_signs_get_a_plot_each() {
    let mut study = pilot(&["a", "b"], false);
    let options = ["<30", ">30", "a<b", "A>B"];
    study["steps"][0]["questions"] = json!([{ "id": "age", "type": "choice", "text": "Age", "options": options }]);
    let set = dataset(&Vec::from_iter((0..4).map(|number| person(&study, number))), Options::default());
    let all = measures::available(&set);
    let compare = |option: &str| Comparison::of(&set, all.iter().find(|one| one.name.ends_with(option)).unwrap());
    let comparisons = ["=<30", "=>30", "=<30", "=a<b", "=A>B"].map(compare);
    let files = BTreeMap::from_iter(export::files(&set, &[], &comparisons, Form::Exact));
    assert_eq!(files.keys().filter(|name| name.ends_with(".svg")).count(), 4);
    for (name, place) in [("_30", 0), ("_30-2", 1), ("a_b", 3), ("A_B-2", 4)] {
        assert_eq!(files[&format!("plot-play_age_{name}.svg")], comparisons[place].svg().as_bytes());
    }
}

#[test]
fn within_subjects_the_test_is_paired_and_needs_every_condition() {
    let mut files = people(5, &["a", "b"], true);
    // People differ by far more than conditions do, so only a paired test can see it.
    for (number, file) in files.iter_mut().enumerate() {
        for (answer, visit) in [(0, 0), (2, 1)] {
            let lift = if file["study"]["steps"][visit]["condition"] == "a" { 4 + number % 2 * 2 } else { 0 };
            file["study"]["answers"][answer]["value"] = json!(20 * number + lift);
        }
    }
    files[4]["study"]["answers"][0]["value"] = json!(null);
    let compare = |set: &Dataset| {
        Comparison::of(set, measures::available(set).iter().find(|one| one.name == "play.fair").unwrap())
    };
    let set = dataset(&files, Options::default());
    let test = compare(&set).test.unwrap();
    assert_eq!((test.name, test.freedom, test.difference.unwrap().0, test.p < 0.01), ("Paired t test", 3.0, 5.0, true));
    assert_eq!(column(&exported(&set, Form::Exact)["participants.csv"], "answer.play.fair.a.1")[..2], ["4", "26"]);
    for (is_within, name) in [(true, "Friedman test"), (false, "Kruskal-Wallis test")] {
        assert_eq!(
            compare(&dataset(&people(6, &["a", "b", "c"], is_within), Options::default())).test.unwrap().name,
            name
        );
    }
}

#[test]
fn agents_that_are_run_again_make_their_own_moves_and_no_others() {
    let odd_move = |file: &Value| {
        let mut merger = Merger::default();
        merger.add("", Arc::new(session(file)));
        ReplayedSession::of(merger.into_sessions().remove(0), true).odd_move
    };
    for (name, text) in TEMPLATES {
        for number in 0..2 {
            let file = counteroffer_fieldwork::simulate(
                &counteroffer_fieldwork::read(text).unwrap(),
                Seed(0),
                number,
                Timestamp::default(),
            )
            .unwrap();
            assert_eq!(odd_move(&json!(file)), None, "{name}");
        }
    }
    let mut file = people(1, &["a"], false).remove(0);
    let answer = &mut file["games"][0]["actions"][1]["action"]["type"];
    *answer = json!(if *answer == "accept" { "reject" } else { "accept" });
    let mut forged = session(&file);
    let counteroffer_log::AnyRecord::OneShot(record) = &mut forged.games[0] else { panic!() };
    record.outcome = record.replay_to(2).unwrap().outcome();
    assert_eq!(odd_move(&json!(forged)).unwrap(), "games[0].actions[1]: the agent, run again, moves otherwise");
    let mut others = people(2, &["a"], false);
    others[0]["games"] = others[1]["games"].clone();
    assert_eq!(odd_move(&others[0]).unwrap(), "games[0].scenario: the study deals another");
}

#[test]
fn an_answer_is_set_against_points_with_one_dot_for_each_participant() {
    let set = dataset(&people(12, &["a", "b"], false), Options::default());
    let all = measures::available(&set);
    let named = |name: &str| all.iter().find(|measure| measure.name == name).unwrap();
    let comparison = Comparison::of(&set, named("play.fair")).against(&set, [named("score"), named("lead")]);
    let files = BTreeMap::from_iter(export::files(&set, &[], std::slice::from_ref(&comparison), Form::Exact));
    let scores = column(&files["games.csv"], "score").into_iter().map(|score| score.parse::<f64>().unwrap());
    let scores = Vec::from_iter(scores);
    let dots = |place: usize| Vec::from_iter(comparison.relations[place].points.iter().map(|point| point[0]));
    assert_eq!(dots(0), Vec::from_iter(scores.chunks(2).map(|seats| seats[0])));
    assert_eq!(dots(1), Vec::from_iter(scores.chunks(2).map(|seats| seats[0] - seats[1])));

    let record: Value = serde_json::from_slice(&files["export.json"]).unwrap();
    let against_lead = &record["comparisons"][0]["against"][1];
    assert_eq!(against_lead["slope"], comparison.relations[1].line.unwrap().test.difference.unwrap().0);
    let plot = String::from_utf8_lossy(&files[against_lead["plot"].as_str().unwrap()]);
    assert_eq!(plot.matches("<circle").count(), 12);
}
