use std::collections::BTreeMap;
use std::sync::Arc;

use counteroffer_analysis::export::{self, Form};
use counteroffer_analysis::{Dataset, Merger, Options, ReplayedSession};
use counteroffer_engine::Seed;
use counteroffer_log::Timestamp;
use counteroffer_study::{Session, read};
use serde_json::{Value, json};

pub fn session(file: &Value) -> Session {
    read::each_session(&file.to_string()).remove(0).unwrap()
}

pub fn column(csv: &[u8], name: &str) -> Vec<String> {
    let mut reader = csv::Reader::from_reader(csv);
    let place = reader.headers().unwrap().iter().position(|heading| heading == name).expect(name);
    reader.records().map(|row| row.unwrap()[place].into()).collect()
}

/// A study of one game, and then the answers `fair` and `words`, for each condition.
pub fn pilot(conditions: &[&str], is_within: bool) -> Value {
    let questions =
        json!([{ "id": "fair", "type": "slider", "text": "Fair?" }, { "id": "words", "type": "text", "text": "Why?" }]);
    json!({
        "format": "counteroffer-study", "version": 1, "name": "my-pilot", "title": "A pilot",
        "design": if is_within { "within" } else { "between" },
        "steps": [
            { "id": "play", "type": "games", "game": "one-shot", "repeat": is_within, "setup": { "agents": ["social"] }, "questions": questions },
            { "id": "finish", "type": "finish", "text": "Thanks" },
        ],
        "conditions": Vec::from_iter(conditions.iter().map(|name| json!({ "name": name }))),
        "bonus": { "per_point": 0.01 },
    })
}

/// The [`pilot`] of one condition, with one value changed.
pub fn pilot_with(place: &str, value: Value) -> Value {
    let mut study = pilot(&["a"], false);
    *study.pointer_mut(place).unwrap() = value;
    study
}

/// The pilot's name on a study of another game.
pub fn namesake() -> Value {
    let steps = json!([
        { "id": "play", "type": "games", "game": "hidden-goals", "setup": { "agents": ["tom0"] } },
        { "id": "debrief", "type": "debrief", "text": "The agent may have lied." },
        { "id": "finish", "type": "finish", "text": "Thanks" },
    ]);
    pilot_with("/steps", steps)
}

/// A live, finished session with the id `person-NUMBER`. A lower number began earlier.
pub fn person(study: &Value, number: u32) -> Value {
    let study = counteroffer_fieldwork::from_source(study.clone()).unwrap();
    let began = Timestamp::from_unix_millis(number.into());
    let mut file = json!(counteroffer_fieldwork::simulate(&study, Seed(0), number, began).unwrap());
    (file["study"]["mode"], file["study"]["participant"]) = (json!("live"), json!(format!("person-{number}")));
    file
}

pub fn people(count: u32, conditions: &[&str], is_within: bool) -> Vec<Value> {
    (0..count).map(|number| person(&pilot(conditions, is_within), number)).collect()
}

/// The same session with another value in its `study`.
pub fn with(mut file: Value, field: &str, value: Value) -> Value {
    file["study"][field] = value;
    file
}

pub fn dataset(files: &[Value], options: Options) -> Dataset {
    Dataset::new(replayed(files, false), options)
}

/// The files are named `0.json` and on.
pub fn replayed(files: &[Value], reruns: bool) -> Vec<Arc<ReplayedSession>> {
    let mut merger = Merger::default();
    files.iter().enumerate().for_each(|(number, file)| merger.add(&format!("{number}.json"), Arc::new(session(file))));
    merger.into_sessions().into_iter().map(|merged| Arc::new(ReplayedSession::of(merged, reruns))).collect()
}

pub fn exported(set: &Dataset, form: Form) -> BTreeMap<String, Vec<u8>> {
    export::files(set, &[], &[], form).into_iter().collect()
}

pub fn flags(set: &Dataset) -> Vec<String> {
    set.members.iter().map(|flagged| flagged.flag_list()).collect()
}
