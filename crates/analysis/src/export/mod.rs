//! The files that a researcher takes away.

mod record;
mod released;

use std::collections::BTreeMap;
use std::io::{self, Cursor, Write};

use counteroffer_study::pack::Files;
use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use self::record::{compared, record};
pub use self::released::*;
use crate::Dataset;
use crate::comparison::Comparison;
use crate::holm::Corrected;
use crate::input::UnreadableInput;
use crate::payments::Payments;
use crate::scales::Reliability;
use crate::tables::{self, Heading, Table};
pub use crate::withdrawals::to_delete;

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
