//! `counteroffer study`

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use clap::value_parser;
use counteroffer_engine::Seed;
use counteroffer_fieldwork::power::{self, Goal, MEDIUM_EFFECT, Sample};
use counteroffer_fieldwork::{MessageTable, TEMPLATES};
use counteroffer_study::code::ResultCode;
use counteroffer_study::delivery::{self, Carrier};
use counteroffer_study::design::{self, Sink, Study};
use counteroffer_study::{Session, address, pack, questionnaire, text};
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde_json::json;

use crate::output::{self, PendingFile};
use crate::site::SiteFiles;
use crate::terminal::warning;
use crate::{count, files, now, random_id};

/// This is DataPipe's own limit.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(clap::Subcommand)]
pub enum Command {
    /// List a study's mistakes and risks, play each arm once, and estimate its length
    Check {
        study: PathBuf,
        /// Also send a file, marked as a test, to DataPipe or your own address
        #[arg(long)]
        send_test: bool,
    },
    /// Print the study's link, and one for each condition
    Link {
        study: PathBuf,
        /// Where Counteroffer is hosted
        #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8080/")]
        site: String,
        /// The study's file lies beside the site, under the same name
        #[arg(long, conflicts_with = "packed")]
        file: bool,
        /// The site was made by `study pack`
        #[arg(long)]
        packed: bool,
    },
    /// Write sessions of simulated participants, who take the conditions in turn
    Simulate {
        study: PathBuf,
        #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=100_000))]
        participants: u32,
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        #[arg(long, value_name = "S", default_value = "0")]
        seed: Seed,
    },
    /// Freeze the site and the study together: a ZIP for any static host, and a JATOS archive if JATOS is a sink
    Pack {
        study: PathBuf,
        /// The built site, such as counteroffer-site.zip unzipped [default: dist/ if that is the site, or else the built-in one]
        #[arg(long, value_name = "DIR")]
        site: Option<PathBuf>,
        /// A folder for both archives, or one file that ends in .zip or .jzip
        #[arg(long, value_name = "PATH", default_value = ".")]
        out: PathBuf,
    },
    /// Print the sample that an effect needs
    Power {
        study: PathBuf,
        /// The difference that you want to find, in standard deviations. Cohen calls 0.5 medium
        #[arg(long, value_name = "D", allow_negative_numbers = true)]
        effect: f64,
        /// The chance of finding it
        #[arg(long, value_name = "P", default_value_t = Goal::usual(0.0).power)]
        power: f64,
        /// The level of the two-sided test
        #[arg(long, value_name = "A", default_value_t = Goal::usual(0.0).alpha)]
        alpha: f64,
        #[arg(long)]
        json: bool,
    },
    /// Print a template
    Template {
        #[arg(help = TEMPLATES.map(|(name, _)| name).join(", "))]
        name: String,
    },
    /// Print a matrix question with the items of a table, which has the columns text, id, reverse and scale
    Questionnaire {
        table: PathBuf,
        /// The id of the question, and the name of its scale
        #[arg(long, value_name = "NAME", default_value = "items")]
        id: String,
    },
    /// Print the messages that a study uses as a CSV table, to correct or translate
    Messages {
        study: PathBuf,
        /// Read this table instead, and print the study with its words
        #[arg(long, value_name = "TABLE")]
        load: Option<PathBuf>,
    },
    /// Print the result code of each finished session of a lesson
    Codes {
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
    },
    /// Print the JSON Schema of a study file
    Schema,
}

pub fn run(command: &Command, out: &mut impl Write) -> Result<()> {
    match command {
        Command::Check { study, send_test } => check(&load(study)?, *send_test, out),
        Command::Link { study: path, site, file, packed } => {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            ensure!(
                !file || delivery::is_file_name(&name),
                "a file beside the site needs a name of letters, digits, - and _ that ends in .json"
            );
            link(
                &load(path)?,
                site,
                if *file {
                    Carrier::File(&name)
                } else if *packed {
                    Carrier::Site
                } else {
                    Carrier::Fragment
                },
                out,
            )
        }
        Command::Simulate { study, participants, out: folder, seed } => {
            simulate(&load(study)?, *participants, folder, *seed, out)
        }
        Command::Pack { study, site, out: path } => pack(study, site.as_deref(), path, out),
        Command::Codes { paths } => files::sessions(paths).try_for_each(|(path, session)| {
            let result = session.and_then(|session| ResultCode::of(&session)).map_err(Error::msg);
            Ok(writeln!(out, "{}", result.with_context(|| path.display().to_string())?)?)
        }),
        &Command::Power { ref study, effect, power, alpha, json } => {
            print_power(&load(study)?, Goal { effect, power, alpha }, json, out)
        }
        Command::Questionnaire { table, id } => print_questionnaire(table, id, out),
        Command::Messages { study, load: table } => messages(load(study)?, table.as_deref(), out),
        Command::Template { name } => {
            let names = TEMPLATES.map(|(name, _)| name).join(", ");
            let (_, text) = TEMPLATES
                .into_iter()
                .find(|(known, _)| known == name)
                .with_context(|| format!("there is no template \"{name}\"; choose from {names}"))?;
            Ok(write!(out, "{text}")?)
        }
        Command::Schema => Ok(writeln!(out, "{:#}", design::schema())?),
    }
}

fn load(path: &Path) -> Result<Study> {
    let text = text::read(path).with_context(|| path.display().to_string())?;
    counteroffer_fieldwork::read(&text).map_err(|problems| {
        let lines: String = problems.iter().map(|problem| format!("\n  {problem}")).collect();
        anyhow!("{} has {}:{lines}", path.display(), count(problems.len(), "mistake"))
    })
}

fn check(study: &Study, send_test: bool, out: &mut impl Write) -> Result<()> {
    let design = &study.design;
    let arms = study.design.arms().len();
    (0..arms as u32)
        .into_par_iter()
        .try_for_each(|number| counteroffer_fieldwork::simulate(study, Seed(0), number, now()).map(drop))
        .map_err(Error::msg)?;
    let size = format!("{}, {}", count(design.steps.len(), "step"), count(design.conditions.len(), "condition"));
    writeln!(
        out,
        "{} can run: {size}, about {}. Its hash is {}.",
        design.name,
        count(counteroffer_fieldwork::minutes(design) as usize, "minute"),
        study.hash
    )?;
    if let Ok([first, ..]) = power::samples(design, Goal::usual(MEDIUM_EFFECT)).as_deref() {
        writeln!(
            out,
            "For 80% power at an effect of {MEDIUM_EFFECT}, which `study power` can change:\n  {}",
            first.words()
        )?;
    }
    counteroffer_fieldwork::advice(study).iter().try_for_each(|advice| writeln!(out, "  advice: {advice}"))?;
    if send_test { send_test_file(study, out) } else { Ok(()) }
}

fn print_power(study: &Study, goal: Goal, is_json: bool, out: &mut impl Write) -> Result<()> {
    let samples = power::samples(&study.design, goal).map_err(Error::msg)?;
    let Goal { effect, power, alpha } = goal;
    if is_json {
        let row = |sample: &Sample| {
            let Sample { comparison, unit, per_group, groups } = sample;
            json!({ "comparison": comparison, "unit": unit, "per_group": per_group, "groups": groups, "total": sample.total() })
        };
        let report = json!({
            "effect": effect, "power": power, "alpha": alpha, "per_group": samples[0].per_group, "total": samples[0].total(),
            "comparisons": Vec::from_iter(samples.iter().map(row)),
        });
        return Ok(writeln!(out, "{report}")?);
    }
    writeln!(out, "To find an effect of {effect} with a power of {power}, in a two-sided test at {alpha}:")?;
    samples.iter().try_for_each(|sample| writeln!(out, "  {}", sample.words()))?;
    Ok(writeln!(out, "These count the people who are analyzed, so recruit more for dropouts and exclusions.")?)
}

fn print_questionnaire(path: &Path, id: &str, out: &mut impl Write) -> Result<()> {
    let read = || questionnaire::read(&text::read(path)?, id).map_err(Error::msg);
    let reading = read().with_context(|| path.display().to_string())?;
    reading.notes.iter().for_each(|note| warning!("{note}"));
    let text = "How far do you agree?";
    Ok(writeln!(out, "{:#}", json!({ "id": id, "type": "matrix", "text": text, "scale": id, "items": reading.items }))?)
}

fn messages(study: Study, table: Option<&Path>, out: &mut impl Write) -> Result<()> {
    let catalogue = MessageTable::starts_from(&study.design).map(|language| language.source()).unwrap_or_default();
    let messages = MessageTable::new(&study.design, &catalogue);
    let Some(path) = table else { return Ok(write!(out, "{}", messages.to_csv())?) };
    let read = || messages.load(&text::read_bytes(path)?, study.source.clone()).map_err(Error::msg);
    let loaded = read().with_context(|| path.display().to_string())?;
    loaded.notes.iter().for_each(|note| warning!("{note}"));
    if let Err(problems) = counteroffer_fieldwork::from_source(loaded.source.clone()) {
        bail!("with the words of {}, {}", path.display(), problems[0]);
    }
    Ok(writeln!(out, "{:#}", loaded.source)?)
}

fn send_test_file(study: &Study, out: &mut impl Write) -> Result<()> {
    let session = Session::test_file(study, random_id()?, now());
    let name = session.file_name();
    let body = serde_json::to_string(&session)?;
    let postings =
        Vec::from_iter(study.design.sinks.iter().filter_map(|sink| Some((sink, sink.posting(&name, &body)?))));
    ensure!(
        !postings.is_empty(),
        "only DataPipe and a POST can be tested from here. For JATOS or Qualtrics, open the study there with preview=send in its link"
    );
    let attempt = |sink: &Sink, posting: &delivery::Posting| -> Result<()> {
        let settings =
            ureq::Agent::config_builder().timeout_global(Some(PATIENCE)).http_status_as_error(false).max_redirects(0);
        let settings = if address::is_loopback(&posting.address) { settings.proxy(None) } else { settings };
        let mut reply =
            settings.build().new_agent().post(&posting.address).content_type("application/json").send(&posting.body)?;
        Ok(sink.judge(reply.status().as_u16(), &reply.body_mut().read_to_string()?)?)
    };
    let mut failures = 0;
    for (sink, posting) in postings {
        let host = sink.host("").unwrap_or_default();
        let result = attempt(sink, &posting);
        failures += usize::from(result.is_err());
        writeln!(
            out,
            "{host} {}",
            result.map_or_else(|fault| format!("did not take the test file: {fault}"), |()| format!("has {name}"))
        )?;
    }
    ensure!(failures == 0, "{} did not take the test file", count(failures, "sink"));
    Ok(())
}

fn link(study: &Study, site: &str, carrier: Carrier, out: &mut impl Write) -> Result<()> {
    ensure!(
        site.starts_with("http") && !site.contains(['?', '#', ' ']),
        "--site must be a whole address, with no ? or # in it"
    );
    if address::is_private(site) {
        warning!("participants elsewhere cannot reach {site}; give your host's https address with --site");
    }
    warn_of_a_lesson(study);
    writeln!(out, "{}", delivery::link(study, site, carrier, None))?;
    let arms = study.design.arms();
    if arms.len() > 1 {
        for arm in &arms {
            writeln!(out, "{}\t{}", arm.name, delivery::link(study, site, carrier, Some(&arm.name)))?;
        }
    }
    Ok(())
}

fn warn_of_a_lesson(study: &Study) {
    if study.design.is_lesson() {
        warning!(
            "this is a lesson, and a class takes only the result codes that come from its own link. For that link, \
             open the study in the builder and press \"Start a class with it\""
        );
    }
}

fn simulate(study: &Study, participants: u32, folder: &Path, seed: Seed, out: &mut impl Write) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let progress = ProgressBar::new(participants.into());
    (0..participants).into_par_iter().try_for_each(|number| {
        let session = counteroffer_fieldwork::simulate(study, seed, number, now()).map_err(Error::msg)?;
        progress.inc(1);
        PendingFile::beside(&folder.join(session.file_name()))?.save_json(|file| serde_json::to_writer(file, &session))
    })?;
    progress.finish_and_clear();
    Ok(writeln!(out, "{} in {}", count(participants as usize, "simulated session"), folder.display())?)
}

fn pack(study_file: &Path, site: Option<&Path>, path: &Path, out: &mut impl Write) -> Result<()> {
    let study = &load(study_file)?;
    let site = SiteFiles::choose(site);
    let Some(page) = site.read(pack::PAGE).ok().and_then(|bytes| String::from_utf8(bytes).ok()) else {
        bail!(
            "there is no built site in {site}. Unzip counteroffer-site.zip, and name its folder with --site. \
             `cargo xtask site` makes that file, and a copy on GitHub Pages has it beside index.html. \
             Or pack in the builder of any hosted copy, which needs no download"
        );
    };
    let read = |name: String| {
        site.read(&name).with_context(|| format!("the site in {site} lacks {name}")).map(|bytes| (name, bytes))
    };
    let mut files: pack::Files = pack::needed_by(&page).into_iter().map(read).collect::<Result<_>>()?;
    for name in pack::pictures_beside(study, &page) {
        let bytes = fs::read(study_file.with_file_name(&name)).or_else(|_| site.read(&name));
        let bytes =
            bytes.with_context(|| format!("the picture {name} is neither beside the study's file nor in the site"))?;
        files.push((name, bytes));
    }
    let ending =
        path.extension().map(|ending| ending.to_ascii_lowercase()).filter(|ending| ending == "zip" || ending == "jzip");
    warn_of_a_lesson(study);
    if ending.is_none() {
        fs::create_dir_all(path).with_context(|| format!("cannot make {}", path.display()))?;
    }
    for (kind, pack) in [("zip", pack::site as fn(&Study, &str, pack::Files) -> Vec<u8>), ("jzip", pack::jatos)] {
        let target = match &ending {
            None => path.join(format!("{}.{kind}", study.design.name)),
            Some(ending) if ending == kind => path.into(),
            Some(_) => continue,
        };
        if let ("jzip", Err(cause)) = (kind, pack::check_for_jatos(study)) {
            ensure!(ending.is_none(), "{cause}; add {{\"type\": \"jatos\"}} to its sinks");
            writeln!(out, "wrote no JATOS archive: {cause}")?;
            continue;
        }
        output::check_replaceable(&target, None)?;
        PendingFile::beside(&target)?.save(|file| Ok(file.write_all(&pack(study, &page, files.clone()))?))?;
        writeln!(out, "wrote {}", target.display())?;
    }
    Ok(())
}
