//! `counteroffer export`

use std::fs;
use std::io::Write;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use counteroffer_analysis::comparison::{Comparison, Group};
use counteroffer_analysis::export::{self, ExportFile, Form};
use counteroffer_analysis::factorial::NamedEffect;
use counteroffer_analysis::holm::Corrected;
use counteroffer_analysis::input::UnreadableInput;
use counteroffer_analysis::payments::Payments;
use counteroffer_analysis::scales::Reliability;
use counteroffer_analysis::{Dataset, Flag, measures, withdrawals, workbook};
use serde_json::Value;

use crate::output::{self, PendingFile};
use crate::terminal::warning;
use crate::{count, files};

#[derive(clap::Args)]
pub struct Options {
    /// Session files, ZIPs, exports of JATOS or Qualtrics, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// A folder for the tables, a file that ends in .zip, or an Excel workbook that ends in .xlsx
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    /// For R and pandas, for spreadsheets, or as a Psych-DS data set. Only a workbook keeps an id such as 00123 as text in Excel
    #[arg(long, default_value = "exact", value_parser = PossibleValuesParser::new(Form::ALL.map(Form::id)).try_map(form))]
    form: Form,
    /// Replace recruiters' ids, and leave out the files that need them
    #[arg(long)]
    pseudonyms: bool,
    /// Exclude sessions with these flags too, such as failed-attention
    #[arg(long, value_name = "FLAG", value_delimiter = ',')]
    exclude: Vec<Flag>,
    /// Do not exclude for these flags, such as incomplete or preview
    #[arg(long, value_name = "FLAG", value_delimiter = ',')]
    include: Vec<Flag>,
    /// Flag as too-fast whoever finished sooner
    #[arg(long, value_name = "S")]
    least_seconds: Option<u32>,
    /// Flag as long-hidden whoever hid the tab for longer
    #[arg(long, value_name = "S")]
    most_hidden_seconds: Option<u32>,
    /// The version of the study to analyze. The default is the one with the most live sessions
    #[arg(long, value_name = "HASH")]
    study: Option<String>,
    /// Run the agents again, and flag a session in which one moves otherwise
    #[arg(long)]
    rerun: bool,
    /// Test this measure across conditions, and plot it. The default is gain. Several get Holm's correction
    #[arg(long, value_name = "MEASURE")]
    compare: Vec<String>,
    /// Also fit a line to each compared measure against this one, and plot it
    #[arg(long, value_name = "MEASURE")]
    against: Vec<String>,
    /// Print export.json in place of the summary
    #[arg(long)]
    json: bool,
}

fn form(id: String) -> Result<Form, &'static str> {
    Form::ALL.into_iter().find(|form| form.id() == id).ok_or("there is no such form")
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<()> {
    let (set, rejects) = gather(options)?;
    for UnreadableInput { file, cause } in set.still_unread(&rejects) {
        warning!("left out {file}: {cause}");
    }
    files::check_not_empty(&set)?;

    for line in set.rerun_warning().into_iter().chain(Payments::of(&set, &rejects).warnings()) {
        warning!("{line}");
    }

    let available = measures::available(&set);
    let find = |name: &String| {
        available.iter().find(|measure| measure.name == *name).with_context(|| {
            let names = Vec::from_iter(available.iter().map(|measure| measure.name.as_str()));
            format!("nobody has the measure \"{name}\"; choose from {}", names.join(", "))
        })
    };
    let mut wanted: Vec<_> = options.compare.iter().map(find).collect::<Result<_>>()?;
    if wanted.is_empty() {
        wanted.extend(available.first());
    }
    let against: Vec<_> = options.against.iter().map(find).collect::<Result<_>>()?;
    let compare = |measure| Comparison::of(&set, measure).against(&set, against.iter().copied());
    let comparisons = Vec::from_iter(wanted.into_iter().map(compare));

    let files = export::contents(&set, &rejects, &comparisons, options.form);
    save(&set, &files, &options.out)?;
    if options.json {
        return Ok(files.last().context("the export has no record")?.write_to(out)?);
    }
    print(&set, &rejects, out)?;
    let scales = Reliability::all(&set);
    if !scales.is_empty() {
        writeln!(out)?;
        print_table(Reliability::HEADINGS, scales.iter().map(Reliability::cells), out)?;
    }
    for comparison in &comparisons {
        writeln!(out, "\n{} ({})", comparison.measure.name, comparison.measure.unit)?;
        print_table(Group::HEADINGS, comparison.groups.iter().map(Group::cells), out)?;
        writeln!(out, "{}", comparison.verdict())?;
        if let Some(factorial) = comparison.factorial.as_ref().filter(|it| !it.effects.is_empty()) {
            print_table(NamedEffect::HEADINGS, factorial.effects.iter().map(NamedEffect::cells), out)?;
        }
        comparison.relations.iter().try_for_each(|relation| writeln!(out, "{}", relation.verdict()))?;
    }
    if comparisons.len() > 1 {
        writeln!(out, "\nHolm's correction across the measures")?;
        print_table(Corrected::HEADINGS, Corrected::all(&comparisons).iter().map(Corrected::cells), out)?;
    }
    Ok(writeln!(out, "\nwrote {}", options.out.display())?)
}

fn gather(options: &Options) -> Result<(Dataset, Vec<UnreadableInput>)> {
    let switches =
        options.include.iter().map(|&flag| (flag, false)).chain(options.exclude.iter().map(|&flag| (flag, true)));
    let choices = counteroffer_analysis::Options {
        version: options.study.clone(),
        switches: switches.collect(),
        least_seconds: options.least_seconds.map(f64::from),
        most_hidden_seconds: options.most_hidden_seconds.map(f64::from),
        pseudonyms: options.pseudonyms,
    };
    files::dataset(&options.paths, choices, options.rerun)
}

fn save(set: &Dataset, files: &[ExportFile], out: &Path) -> Result<()> {
    let save_as_new_file = |bytes: Vec<u8>| {
        ensure!(!out.exists(), "{} exists already; choose another name", out.display());
        PendingFile::beside(out)?.save(|file| Ok(file.write_all(&bytes)?))
    };
    match out.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("zip") => save_as_new_file(export::zip(files)?),
        Some("xlsx") => save_as_new_file(workbook::of(set)?),
        _ => save_in_folder(files, out),
    }
}

/// An earlier export in the folder goes whole, so that no table with ids or withdrawn data stays behind.
fn save_in_folder(files: &[ExportFile], out: &Path) -> Result<()> {
    let record = fs::read(out.join(export::RECORD)).ok().and_then(|bytes| serde_json::from_slice::<Value>(&bytes).ok());
    let record = record.filter(|record| record["format"] == export::FORMAT);
    let listed = record.iter().flat_map(|record| record["files"].as_array()).flatten().filter_map(Value::as_str);
    let is_inside = |name: &&str| Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
    let earlier = Vec::from_iter(listed.filter(is_inside));
    for name in files.iter().map(|file| file.path.as_str()).filter(|name| !earlier.contains(name)) {
        ensure!(!out.join(name).exists(), "{} is not from an export; choose another folder", out.join(name).display());
    }
    output::replace_files(out, &earlier, files)
}

fn print(set: &Dataset, rejects: &[UnreadableInput], out: &mut impl Write) -> Result<()> {
    let sessions = set.members.len() + set.withdrawn.len();
    let analyzed = set.analyzed().count();
    let unread = set.still_unread(rejects).len();
    writeln!(out, "{}, {analyzed} analyzed; {unread} could not be read", count(sessions, "session"))?;
    for version in &set.versions {
        writeln!(out, "{}  {version}", if set.study.as_ref() == Some(&version.study) { "study" } else { "other" })?;
    }
    let flags = Flag::ALL.into_iter().filter(|&(flag, ..)| set.flagged(flag) > 0).map(|(flag, id, _)| {
        [id.into(), set.flagged(flag).to_string(), if set.exclusions.contains(&flag) { "yes" } else { "no" }.into()]
    });
    if flags.clone().next().is_some() {
        writeln!(out)?;
        print_table(["Flag", "Sessions", "Excluded"], flags, out)?;
    }
    writeln!(out)?;
    print_table(
        counteroffer_analysis::ArmCounts::HEADINGS,
        set.tallies().iter().map(|(arm, counts)| counts.cells(arm)),
        out,
    )?;
    for line in withdrawals::report(set, rejects) {
        writeln!(out, "{line}")?;
    }
    for file in export::to_delete(set, rejects) {
        writeln!(out, "withdrawn, so delete: {file}")?;
    }
    Ok(())
}

fn print_table<const N: usize>(
    headings: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
    out: &mut impl Write,
) -> Result<()> {
    let printable = |cells: [String; N]| cells.map(|cell| cell.replace(char::is_control, " "));
    let rows = Vec::from_iter([headings.map(String::from)].into_iter().chain(rows.map(printable)));
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].chars().count().min(60)).max().unwrap_or(0));
    for row in rows {
        let cells = Vec::from_iter(row.iter().zip(widths).map(|(cell, width)| format!("{cell:<width$}")));
        writeln!(out, "{}", cells.join("  ").trim_end())?;
    }
    Ok(())
}
