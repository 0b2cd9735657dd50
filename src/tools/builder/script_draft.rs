//! A script in a draft, as rows and columns. The draft may have any mistake in it.

use counteroffer_agents::script::{MOST_ROUNDS, ScriptPart, ScriptText, is_same_name};
use counteroffer_fieldwork::{ScriptCase, StepPlan, script_text};
use counteroffer_study::design::{FORMAT, Script, Study};
use serde_json::{Map, Value, json};

use super::fields::{shown, step_at};
use super::pointers;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    Issue(String),
    Mood,
    Line,
    Delay,
}

impl Column {
    pub fn part(&self) -> ScriptPart {
        match self {
            Self::Issue(_) => ScriptPart::Offers,
            Self::Mood => ScriptPart::Moods,
            Self::Line => ScriptPart::Lines,
            Self::Delay => ScriptPart::Delays,
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Issue(name) => name,
            Self::Mood => "Mood",
            Self::Line => "Line",
            Self::Delay => "Delay",
        }
    }
}

/// What a condition leaves out comes from its step.
pub fn read(draft: &Value, pointer: &str) -> ScriptText {
    let part = |part: ScriptPart| match draft.pointer(&format!("{pointer}/{}", part.key())) {
        Some(own) if !own.is_null() => Some(own),
        _ => step_at(draft, pointer)?["setup"]["script"].get(part.key()),
    };
    let rounds = |wanted| Some(part(wanted)?.as_array()?.iter().take(MOST_ROUNDS + 1));
    let cells = |wanted| Some(rounds(wanted)?.map(shown).collect());
    let offer = |offer: &Value| {
        Map::from_iter(offer.as_object().into_iter().flatten().map(|(issue, cell)| (issue.clone(), shown(cell).into())))
    };
    script_text(&Script {
        offers: rounds(ScriptPart::Offers).map(|offers| offers.map(offer).collect()),
        moods: cells(ScriptPart::Moods),
        lines: cells(ScriptPart::Lines),
        delays: cells(ScriptPart::Delays),
        accept: part(ScriptPart::Accept).map(shown),
    })
}

/// Gives one part as a study file has it. A column with nothing in it is left out. The issues are in small letters, as
/// all keys are once a file has been read, so that the draft has the hash of its file.
pub fn written(script: &ScriptText, part: ScriptPart) -> Value {
    let mut script = script.clone();
    script.drop_blank_ends();
    let is_used =
        |place: usize| script.offers.iter().any(|offer| offer.get(place).is_some_and(|cell| !cell.is_empty()));
    let offer = |cells: &Vec<String>| {
        let used = script.issues.iter().zip(cells).enumerate().filter(|&(place, _)| is_used(place));
        Value::from_iter(used.map(|(_, (issue, cell))| (issue.to_ascii_lowercase(), cell.clone())))
    };
    match part {
        ScriptPart::Offers => script.offers.iter().map(offer).collect(),
        ScriptPart::Moods => json!(script.moods),
        ScriptPart::Lines => json!(script.lines),
        ScriptPart::Delays => json!(script.delays),
        ScriptPart::Accept => json!(script.accept),
    }
}

pub fn rounds(script: &ScriptText) -> usize {
    script.offers.len().max(script.moods.len()).max(script.lines.len()).max(script.delays.len())
}

/// Gives a cell, and makes room for it if need be.
pub fn cell<'a>(script: &'a mut ScriptText, round: usize, column: &Column) -> &'a mut String {
    fn slot<T: Default>(list: &mut Vec<T>, place: usize) -> &mut T {
        list.resize_with(list.len().max(place + 1), T::default);
        &mut list[place]
    }
    match column {
        Column::Issue(name) => {
            let place = script.issues.iter().position(|issue| is_same_name(issue, name)).unwrap_or(script.issues.len());
            slot(&mut script.issues, place).clone_from(name);
            slot(slot(&mut script.offers, round), place)
        }
        Column::Mood => slot(&mut script.moods, round),
        Column::Line => slot(&mut script.lines, round),
        Column::Delay => slot(&mut script.delays, round),
    }
}

/// Gives a study of nothing but the step's first game, which can be read while the draft has mistakes elsewhere.
pub fn bare_study(draft: &Value, pointer: &str) -> Option<Value> {
    let step = step_at(draft, pointer)?;
    let own = pointers::get(draft, pointer.strip_suffix("/script")?);
    let given = |key: &str| own.get(key).or(step["setup"].get(key)).cloned();
    let settings = [&step["setup"], &own].into_iter().flat_map(|setup| setup["settings"].as_object()).flatten();
    let setup = json!({
        "agents": ["random"], "count": 1, "seat": given("seat"), "seed": given("seed"), "scenarios": given("scenarios"),
        "settings": Value::from_iter(settings.map(|(key, value)| (key.clone(), value.clone()))),
    });
    let steps = json!([
        { "id": "games", "type": "games", "game": step["game"], "setup": setup },
        { "id": "finish", "type": "finish", "text": "Finish" },
    ]);
    Some(json!({ "format": FORMAT, "version": 1, "name": "script", "title": "Script", "steps": steps }))
}

pub fn case_of(bare_study: Value) -> Option<ScriptCase> {
    let design = Study::from_source(bare_study).ok()?.design;
    ScriptCase::of(&StepPlan::at(design.schedule(&design.arms()[0]).first()?)?.ok()?)
}
