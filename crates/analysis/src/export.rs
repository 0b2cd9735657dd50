//! The files that a researcher takes away.

use std::collections::{BTreeMap, BTreeSet};

use counteroffer_stats::statistics::Test;
use counteroffer_study::pack::Files;
use serde_json::{Map, Value, json};

use crate::comparison::{Comparison, Group};
use crate::input::UnreadableInput;
use crate::tables::{self, Heading, Table};
use crate::{Dataset, Flag};

pub const RECORD: &str = "export.json";
pub const FORMAT: &str = "counteroffer-export";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Exact,
    /// A spreadsheet's CSV has a byte order mark, and text that cannot run as a formula.
    Spreadsheet,
    PsychDs,
}

impl Form {
    pub const ALL: [Self; 3] = [Self::Exact, Self::Spreadsheet, Self::PsychDs];

    pub fn id(self) -> &'static str {
        ["exact", "spreadsheet", "psych-ds"][self as usize]
    }
}

/// The last file is the [`RECORD`].
pub fn files(set: &Dataset, rejects: &[UnreadableInput], comparisons: &[Comparison], form: Form) -> Files {
    let name = set.name();
    let mut files = Files::new();
    let mut variables = BTreeMap::new();
    let mut codebook = tables::codebook();
    for table in Table::ALL {
        let (csv, headings) = table.write(set, form == Form::Spreadsheet);
        let path = match form {
            Form::PsychDs => format!("data/study-{}_table-{}_data.csv", name.replace('-', ""), table.name()),
            _ => format!("{}.csv", table.name()),
        };
        files.push((path, csv));
        if table == Table::Participants {
            let own = headings.iter().filter(|heading| !variables.contains_key(&heading.name));
            codebook += &tables::section("Participants in this study", own.cloned());
        }
        variables.extend(headings.into_iter().map(|heading| (heading.name.clone(), heading)));
    }
    files.push(("codebook.md".into(), codebook.into()));
    if form == Form::PsychDs {
        files.push(("dataset_description.json".into(), format!("{:#}\n", description(name, variables)).into()));
    }
    if !set.options.pseudonyms {
        files.extend(bonuses(set).map(|list| ("bonuses.csv".into(), list.into())));
        let list: String = to_delete(set, rejects).into_iter().map(|file| format!("{file}\n")).collect();
        if !list.is_empty() {
            files.push(("to-delete.txt".into(), list.into()));
        }
    }
    files.extend(BTreeMap::from_iter(
        comparisons.iter().map(|comparison| (comparison.file_name(), comparison.svg().into())),
    ));
    let mut record = record(set, rejects);
    record["comparisons"] = comparisons.iter().map(compared).collect();
    record["form"] = form.id().into();
    record["files"] = files.iter().map(|(path, _)| path.as_str()).chain([RECORD]).collect();
    files.push((RECORD.into(), format!("{record:#}\n").into()));
    files
}

fn description(name: &str, variables: BTreeMap<String, Heading>) -> Value {
    let variable = |Heading { name, unit, meaning }| {
        json!({
            "@type": "PropertyValue", "name": name, "description": meaning, "unitText": unit,
        })
    };
    json!({
        "@context": "https://schema.org/",
        "@type": "Dataset",
        "name": name,
        "description": "Negotiation games and answers, recorded with Counteroffer. export.json has the exclusions.",
        "variableMeasured": Vec::from_iter(variables.into_values().map(variable)),
    })
}

fn compared(Comparison { measure, groups, is_paired, test }: &Comparison) -> Value {
    let group = |Group { name, summary, .. }: &Group| {
        json!({
            "condition": name, "n": summary.count,
            "mean": summary.mean, "sd": summary.deviation, "interval": summary.interval,
        })
    };
    let test = test.map(|Test { name, statistic, freedom, p, effect, difference, .. }| {
        let (difference, interval) = difference.unzip();
        json!({
            "name": name, "statistic": statistic, "df": freedom, "p": p,
            "effect": effect.0, "effect_size": effect.1, "difference": difference, "interval": interval,
        })
    });
    let groups = Vec::from_iter(groups.iter().map(group));
    json!({ "measure": measure.name, "paired": is_paired, "groups": groups, "test": test })
}

/// Records what was found, and what was excluded by which rule.
fn record(set: &Dataset, rejects: &[UnreadableInput]) -> Value {
    let arm = |(arm, counts): (String, crate::ArmCounts)| {
        let mut dropouts: BTreeMap<String, usize> = BTreeMap::new();
        counts.dropouts.into_iter().for_each(|((_, step), count)| *dropouts.entry(step).or_default() += count);
        json!({
            "arm": arm, "started": counts.started, "completed": counts.completed, "excluded": counts.excluded,
            "dropouts": dropouts,
        })
    };
    // A file's name may hold an id.
    let reject = |UnreadableInput { file, cause }: &UnreadableInput| {
        if set.options.pseudonyms { json!({}) } else { json!({ "file": file, "cause": cause }) }
    };
    json!({
        "format": FORMAT,
        "version": 1,
        "software": env!("CARGO_PKG_VERSION"),
        "study": set.study.as_ref().map(|study| json!({ "name": study.design.name, "hash": study.hash })),
        "pseudonyms": set.options.pseudonyms,
        "exclusions": {
            "flags": Vec::from_iter(set.exclusions.iter().map(|flag| flag.id())),
            "least_seconds": set.options.least_seconds,
            "most_hidden_seconds": set.options.most_hidden_seconds,
        },
        "sessions": set.members.len() + set.withdrawn.len(),
        "analyzed": set.analyzed().count(),
        "flagged": Map::from_iter(Flag::ALL.map(|(flag, id, _)| (id.into(), set.flagged(flag).into()))),
        "arms": Vec::from_iter(set.tallies().into_iter().map(arm)),
        "unreadable": Vec::from_iter(rejects.iter().map(reject)),
    })
}

/// Lists the files that hold a withdrawn session. One that holds others too names the session to take out.
pub fn to_delete(set: &Dataset, rejects: &[UnreadableInput]) -> BTreeSet<String> {
    let shared: BTreeSet<&String> = set.members.iter().flat_map(|flagged| &flagged.case.merged.files).collect();
    let mut lines = BTreeSet::new();
    for replayed in &set.withdrawn {
        let line = |file: &String| {
            if shared.contains(file) { format!("{file} (only session {})", replayed.id()) } else { file.clone() }
        };
        lines.extend(replayed.merged.files.iter().map(line));
    }
    if !set.withdrawn.is_empty() {
        lines.extend(rejects.iter().map(|reject| format!("{} (unreadable, so check whose it is)", reject.file)));
    }
    lines
}

/// Each id that finished is paid once, whatever the analysis excludes.
fn owed(set: &Dataset) -> impl Iterator<Item = (&String, String)> {
    let mut unpaid = vec![Flag::Incomplete, Flag::Altered, Flag::AgentDiffers, Flag::Preview];
    if set.versions.iter().any(|version| version.live_sessions > 0) {
        unpaid.push(Flag::Simulated);
    }
    let mut paid = BTreeSet::new();
    let payable = set.members.iter().filter(move |flagged| !unpaid.iter().any(|flag| flagged.flags.contains(flag)));
    payable.filter_map(move |flagged| {
        let id = flagged.case.study()?.participant.as_ref()?;
        let amount = set.bonus(flagged)?;
        (paid.insert(id.to_lowercase()) && amount != "0.00").then_some((id, amount))
    })
}

/// An id comes from a link, and could otherwise add a line or a formula.
fn is_plain(id: &str) -> bool {
    id.starts_with(|first: char| first.is_ascii_alphanumeric())
        && id.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_.@".contains(letter))
}

/// Writes Prolific's `id,amount` lines, if anybody is owed.
pub fn bonuses(set: &Dataset) -> Option<String> {
    let lines = owed(set).filter(|(id, _)| is_plain(id)).map(|(id, amount)| format!("{id},{amount}\n"));
    Some(lines.collect::<String>()).filter(|list| !list.is_empty())
}

pub fn bonus_warning(set: &Dataset) -> Option<String> {
    let count = owed(set).filter(|(id, _)| !is_plain(id)).count();
    (count > 0)
        .then(|| format!("Bonuses left off the list for an odd id: {count}. The sessions table has their amounts."))
}
