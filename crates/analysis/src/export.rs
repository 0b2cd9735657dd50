//! The files that a researcher takes away.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Write};

use counteroffer_stats::statistics::Test;
use counteroffer_study::pack::Files;
use serde_json::{Map, Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::comparison::{Comparison, Group};
use crate::factorial::NamedEffect;
use crate::family::Corrected;
use crate::input::UnreadableInput;
use crate::payments::Payments;
use crate::relation::Relation;
use crate::scales::Reliability;
use crate::tables::{self, Heading, Table};
pub use crate::withdrawals::to_delete;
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

/// One file of an export. A long table is worked out while it is written, so that it is never whole in memory.
pub struct ExportFile<'a> {
    /// The path within the export, with `/` between its parts.
    pub path: String,
    source: Source<'a>,
}

enum Source<'a> {
    Bytes(Vec<u8>),
    Table { table: Table, set: &'a Dataset, for_spreadsheets: bool },
}

impl ExportFile<'_> {
    fn of_bytes(path: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), source: Source::Bytes(bytes.into()) }
    }

    pub fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        match &self.source {
            Source::Bytes(bytes) => out.write_all(bytes),
            Source::Table { table, set, for_spreadsheets } => table.contents(set).write_csv(*for_spreadsheets, out),
        }
    }
}

/// Lists the files of an export. The last is the [`RECORD`].
pub fn contents<'a>(
    set: &'a Dataset,
    rejects: &[UnreadableInput],
    comparisons: &[Comparison],
    form: Form,
) -> Vec<ExportFile<'a>> {
    let mut files = tables_and_codebook(set, form);
    if !set.options.pseudonyms {
        let payments = Payments::of(set, rejects);
        files.extend(payments.list().map(|list| ExportFile::of_bytes("bonuses.csv", list)));
        files.extend(payments.unpaid_csv().map(|csv| ExportFile::of_bytes("unpaid.csv", csv)));
        let list: String = to_delete(set, rejects).into_iter().map(|file| format!("{file}\n")).collect();
        if !list.is_empty() {
            files.push(ExportFile::of_bytes("to-delete.txt", list));
        }
    }
    let plot_names = plot_names(comparisons);
    let plots: BTreeMap<&String, &Comparison> = plot_names.iter().zip(comparisons).collect();
    for (name, comparison) in plots {
        files.push(ExportFile::of_bytes(name, comparison.svg()));
        files.extend(comparison.interaction_svg().map(|svg| ExportFile::of_bytes(interaction_plot_name(name), svg)));
        let relations = comparison.relations.iter().enumerate();
        files.extend(relations.map(|(place, one)| ExportFile::of_bytes(relation_plot_name(name, place), one.svg())));
    }

    let mut record = record(set, rejects);
    record["comparisons"] = comparisons.iter().zip(&plot_names).map(|(one, plot)| compared(one, plot)).collect();
    let corrected = |Corrected { effect, measure, p, holm }| json!({ "measure": measure, "effect": effect, "p": p, "p_holm": holm });
    record["holm"] = Corrected::all(comparisons).into_iter().map(corrected).collect();
    let scale = |Reliability { scale, items, people, alpha }| json!({ "name": scale, "items": items, "n": people, "alpha": alpha });
    record["scales"] = Reliability::all(set).into_iter().map(scale).collect();
    record["form"] = form.id().into();
    record["files"] = files.iter().map(|file| file.path.as_str()).chain([RECORD]).collect();
    files.push(ExportFile::of_bytes(RECORD, format!("{record:#}\n")));
    files
}

/// Gives the [`contents`] whole, in memory.
pub fn files(set: &Dataset, rejects: &[UnreadableInput], comparisons: &[Comparison], form: Form) -> Files {
    let written = |file: ExportFile| {
        let mut bytes = Vec::new();
        file.write_to(&mut bytes).expect("writing to memory cannot fail");
        (file.path, bytes)
    };
    contents(set, rejects, comparisons, form).into_iter().map(written).collect()
}

pub fn zip(files: &[ExportFile]) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        archive.start_file(file.path.as_str(), SimpleFileOptions::default())?;
        file.write_to(&mut archive)?;
    }
    Ok(archive.finish()?.into_inner())
}

fn tables_and_codebook(set: &Dataset, form: Form) -> Vec<ExportFile<'_>> {
    let name = set.name();
    let for_spreadsheets = form == Form::Spreadsheet;
    let mut files = Vec::new();
    let mut variables = BTreeMap::new();
    let mut codebook = tables::codebook();
    for table in Table::all_of(set) {
        let contents = table.contents(set);
        let headings = contents.headings.clone();
        let path = match form {
            Form::PsychDs => format!("data/study-{}_table-{}_data.csv", name.replace('-', ""), table.name()),
            _ => format!("{}.csv", table.name()),
        };
        if table == Table::Participants {
            let own = headings.iter().filter(|heading| !tables::is_in_codebook(&heading.name));
            codebook += &tables::section("Participants in this study", own.cloned());
            // Its headings depend on its rows, so those have been worked out already.
            files.push(ExportFile::of_bytes(path, contents.into_csv(for_spreadsheets)));
        } else {
            files.push(ExportFile { path, source: Source::Table { table, set, for_spreadsheets } });
        }
        variables.extend(headings.into_iter().map(|heading| (heading.name.clone(), heading)));
    }
    files.push(ExportFile::of_bytes("codebook.md", codebook));
    if form == Form::PsychDs {
        files.push(ExportFile::of_bytes("dataset_description.json", format!("{:#}\n", description(name, variables))));
    }
    files
}

/// Names each comparison's plot. A measure whose name would be that of another gets a number. Windows and macOS take
/// names that differ only in letter case for one.
fn plot_names(comparisons: &[Comparison]) -> Vec<String> {
    let mut measures_by_name: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    let mut names = Vec::new();
    for comparison in comparisons {
        let name = comparison.file_name();
        let measure = comparison.measure.name.as_str();
        let sharing = measures_by_name.entry(name.to_lowercase()).or_default();
        if !sharing.contains(&measure) {
            sharing.push(measure);
        }
        names.push(match sharing.iter().take_while(|&&other| other != measure).count() {
            0 => name,
            earlier => name.replace(".svg", &format!("-{}.svg", earlier + 1)),
        });
    }
    names
}

pub fn interaction_plot_name(plot: &str) -> String {
    plot.replace(".svg", "-interaction.svg")
}

fn relation_plot_name(plot: &str, place: usize) -> String {
    plot.replace(".svg", &format!("-against-{}.svg", place + 1))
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

fn compared(
    Comparison { measure, groups, is_paired, counts_groups, test, factorial, relations }: &Comparison,
    plot: &str,
) -> Value {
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
    let relation = |(place, Relation { against, points, line, .. }): (usize, &Relation)| {
        let (slope, interval) = line.and_then(|line| line.test.difference).unzip();
        json!({
            "measure": against.name, "n": points.len(), "intercept": line.map(|line| line.intercept), "slope": slope,
            "interval": interval, "p": line.map(|line| line.test.p), "r_squared": line.map(|line| line.test.effect.1),
            "plot": relation_plot_name(plot, place),
        })
    };
    let against = Vec::from_iter(relations.iter().enumerate().map(relation));
    let effect = |NamedEffect { name, effect }: &NamedEffect| {
        json!({
            "effect": name, "f": effect.f, "df": effect.freedom, "p": effect.p,
            "partial_eta_squared": effect.partial_eta_squared,
        })
    };
    let effects = Vec::from_iter(factorial.iter().flat_map(|factorial| &factorial.effects).map(effect));
    json!({
        "measure": measure.name, "paired": is_paired, "groups": groups, "test": test, "plot": plot, "against": against,
        "effects": effects, "unit": if *counts_groups { "group" } else { "participant" },
    })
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
        "not_checked": set.not_checked(),
        "arms": Vec::from_iter(set.tallies().into_iter().map(arm)),
        "unreadable": Vec::from_iter(set.still_unread(rejects).into_iter().map(reject)),
    })
}

/// Writes Prolific's `id,amount` lines, if anybody is owed.
pub fn bonuses(set: &Dataset) -> Option<String> {
    Payments::of(set, &[]).list()
}

/// Gives [`Payments::warnings`] as one text, if there are any.
pub fn bonus_warning(set: &Dataset) -> Option<String> {
    Some(Payments::of(set, &[]).warnings().join("\n")).filter(|warning| !warning.is_empty())
}
