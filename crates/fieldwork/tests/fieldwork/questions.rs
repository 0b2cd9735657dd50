//! Which questions are asked, in what order, and what is logged.

use std::collections::BTreeSet;

use counteroffer_engine::Seed;
use counteroffer_fieldwork::{LinkChoices, QUESTIONNAIRES, Screen, StudyRun};
use counteroffer_study::design::{ExitReason, Question};
use counteroffer_study::participation::Mode;
use counteroffer_study::{Header, Origin, Participation};
use serde_json::{Value, json};

use crate::run::{GAMES, after_one_game_of, answer, at, begin, first_game, reloaded, study};

pub fn steps(middle: Value) -> Value {
    let mut steps = middle.as_array().unwrap().clone();
    steps.push(json!({ "id": "finish", "type": "finish", "text": "Thanks." }));
    json!({ "steps": steps, "conditions": [] })
}

fn survey(questions: Value) -> Value {
    steps(json!([{ "id": "ask", "type": "survey", "questions": questions }]))
}

pub fn faults(changes: Value) -> String {
    let mut source = study(json!({})).source;
    source.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    let problems = counteroffer_fieldwork::from_source(source).err().unwrap_or_default();
    Vec::from_iter(problems.iter().map(ToString::to_string)).join("\n")
}

fn asked(run: &StudyRun) -> Vec<String> {
    run.participation().asked_of(&run.questions(None)).into_iter().map(|part| part.id).collect()
}

fn logged(run: &StudyRun) -> Value {
    run.participation().answers.iter().map(|answer| (answer.question.clone(), answer.value.clone())).collect()
}

#[test]
fn a_question_shows_only_after_its_answer_and_a_hidden_one_is_not_logged() {
    let after = |id: &str, answer: &str| json!({ "question": id, "answers": [answer] });
    let mut run = begin(steps(json!([
        { "id": "first", "type": "survey", "questions": [
            { "id": "jobs", "type": "choices", "text": "Jobs?", "options": ["Sales", "Law"], "other": "Other" },
            { "id": "years", "type": "number", "text": "Years?", "whole": true, "show_if": after("jobs", "Law") },
            { "id": "why", "type": "line", "text": "Why?", "show_if": after("years", "0") },
        ] },
        { "id": "second", "type": "survey", "questions": [
            { "id": "court", "type": "line", "text": "Court?", "show_if": after("jobs", "Law") },
            { "id": "shop", "type": "line", "text": "Shop?", "show_if": after("jobs", "Sales") },
        ] },
    ])));
    assert_eq!(asked(&run), ["jobs"]);
    answer(&mut run, "jobs", json!(["Law"]));
    answer(&mut run, "years", json!(0));
    assert_eq!(asked(&run), ["jobs", "years", "why"]);
    answer(&mut run, "jobs", json!(["Sales", "Other"]));
    answer(&mut run, "jobs-other", json!("Chef"));
    run.submit(0, at(1));
    assert_eq!(logged(&run), json!({ "jobs": ["Sales", "Other"], "jobs-other": "Chef" }));
    assert_eq!(asked(&run), ["shop"]);
}

#[test]
fn each_kind_takes_only_its_own_answers() {
    let accepts = |kind: Value, value: Value| {
        let mut question = json!({ "id": "q", "text": "Q?", "options": ["a", "b"] });
        question.as_object_mut().unwrap().extend(kind.as_object().unwrap().clone());
        serde_json::from_value::<Question>(question).unwrap().accepts(&value)
    };
    let lists = [json!(["b", "a"]), json!(["a"]), json!([]), json!(["a", "a"]), json!(["a", "c"]), json!("a")];
    assert_eq!(
        lists.clone().map(|list| accepts(json!({ "type": "ranking" }), list)),
        [true, false, false, false, false, false]
    );
    assert_eq!(lists.map(|list| accepts(json!({ "type": "choices" }), list)), [true, true, false, false, false, false]);
    assert_eq!(
        [2.0, 2.5].map(|number| accepts(json!({ "type": "number", "whole": true }), json!(number))),
        [true, false]
    );
}

#[test]
fn a_shuffle_differs_by_participant_outlasts_a_reload_and_is_logged() {
    let options = ["a", "b", "c", "d"];
    let items = Vec::from_iter(options.map(|id| json!({ "id": id, "text": id })));
    let study = study(survey(json!([
        { "id": "grid", "type": "matrix", "text": "Rate", "items": items, "shuffle": true },
        { "id": "pick", "type": "choice", "text": "Pick", "options": options, "other": "Other", "shuffle": true },
    ])));
    let mut orders = BTreeSet::new();
    for seed in 0..10 {
        let header = Header::new("id".into(), at(0), Origin::Study, Seed(seed));
        let mut run = StudyRun::begin(
            study.clone(),
            header,
            Participation::new(&study, Mode::Live, at(0)),
            LinkChoices::default(),
        );
        assert_eq!(reloaded(&run).questions(None), run.questions(None));
        let (ids, shown) = (asked(&run), run.questions(None)[1].parts()[0].options().to_vec());
        run.submit(0, at(1));
        let answers = &run.participation().answers;
        assert!(answers[..4].iter().all(|answer| ids[answer.position.unwrap() as usize - 1] == answer.question));
        let as_logged = answers[4].order.iter().map(|&number| options[number as usize - 1]).chain(["Other"]);
        assert_eq!(Vec::from_iter(as_logged), shown);
        orders.insert(ids);
    }
    assert!(orders.len() > 5);
}

#[test]
fn a_screener_has_one_try_and_an_ending_of_its_own() {
    let adult = json!({ "id": "adult", "text": "18?", "options": ["Yes", "No"], "qualifying": ["Yes"] });
    let mut changes = steps(json!([{ "id": "screen", "type": "screener", "questions": [adult] }]));
    changes["endings"] = json!({ "screened_out": { "code": "OUT", "address": "https://example.org/?c={code}" } });
    let after = |given: &str| {
        let mut run = begin(changes.clone());
        answer(&mut run, "adult", json!(given));
        run.submit(0, at(1));
        answer(&mut run, "adult", json!("Yes"));
        run.submit(0, at(2));
        reloaded(&run)
    };
    assert_eq!(after("Yes").screen(), Screen::Ended(ExitReason::Complete));
    let run = after("No");
    assert_eq!((run.screen(), logged(&run)), (Screen::Ended(ExitReason::ScreenedOut), json!({ "adult": "No" })));
    assert_eq!(run.session().return_address(run.design()).unwrap(), "https://example.org/?c=OUT");
}

#[test]
fn a_question_follows_only_its_chosen_games() {
    let mut steps = study(json!({})).source["steps"].clone();
    steps[GAMES]["questions"][0]["after_games"] = json!([2]);
    let mut run = after_one_game_of(json!({ "steps": steps }));
    let [_, finished] = first_game(&run);
    run.record_game(GAMES, 1, finished, at(3));
    assert_eq!([0, 1].map(|game| run.has_questions_after(game)), [false, true]);
    steps[GAMES]["questions"][0]["after_games"] = json!([3]);
    assert_eq!(faults(json!({ "steps": steps })), "step 2, question 1, after_games: the step's last game is number 2");
}

#[test]
fn a_wrong_question_is_named_with_its_place() {
    let choice = json!({ "id": "pick", "type": "choice", "text": "Pick", "options": ["a", "b"] });
    let item = |id: &str| json!({ "id": id, "text": "It" });
    for (mut question, words) in [
        (json!({ "type": "likert", "labels": ["No", "Yes"] }), "question 2, labels: there are 2 labels for 7 points"),
        (json!({ "type": "likert", "reverse": true }), "reverse: only an item of a scale has a key"),
        (json!({ "type": "matrix", "items": [item("x"), item("pick")] }), "item 2, id: \"pick\" is used twice"),
        (json!({ "type": "line", "show_if": { "question": "q", "answers": ["a"] } }), "no earlier question has the id"),
        (json!({ "type": "line", "show_if": { "question": "pick", "answers": ["A"] } }), "answer 1: must be an option"),
        (json!({ "type": "line", "show_if": { "question": "pick" } }), "answers: needs at least 1"),
        (json!({ "type": "line", "after_games": [1] }), "this step has no games"),
        (json!({ "type": "choice", "options": ["a", "b"], "other": "b" }), "other: is among the options"),
    ] {
        (question["id"], question["text"]) = (json!("q"), json!("Q?"));
        let faults = faults(survey(json!([choice, question])));
        assert!(faults.contains(words), "{faults}");
    }
    let of_scale =
        |id: &str, points: u8| json!({ "id": id, "type": "likert", "text": "Q?", "scale": "s", "points": points });
    assert!(faults(survey(json!([of_scale("a", 5), of_scale("b", 7)]))).contains("has 5 points elsewhere"));
}

#[test]
fn our_questionnaires_and_a_saved_one_fit_into_a_study() {
    let saved: Value = include_str!("../../../../tests/fixtures/questionnaire-v1.json").parse().unwrap();
    let all = QUESTIONNAIRES.iter().map(|(_, json)| json.parse().unwrap()).chain([saved]).collect();
    assert_eq!(asked(&begin(survey(all))).len(), 10);
}
