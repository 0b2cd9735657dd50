//! The files that a match reads and writes.

use std::path::Path;

use anyhow::{Context, Error, Result};
use counteroffer_agents::one_shot::Model;
use counteroffer_agents::script::{self, ScriptTable};
use counteroffer_agents::{AgentSpec, Dealer, Playable};
use counteroffer_engine::multi_issue::payoff_table;
use counteroffer_engine::{GameKind, Seed};
use counteroffer_lab::responders;
use counteroffer_log::{AnyRecord, Recorded};
use counteroffer_study::{Header, Origin, SESSION_FORMAT, Session, read, text};

use crate::output::{self, Label, PendingFile};
use crate::{now, random_id, scenario_files};

/// Reads a file of scenarios, and applies the settings to them. The warnings say what was set aside in it.
pub fn scenarios<G: Playable + Recorded>(
    path: &Path,
    settings: &[(String, String)],
) -> Result<(Vec<G::Scenario>, Vec<String>)> {
    let file = scenario_files::open(G::ID.parse().map_err(Error::msg)?, path)?;
    let mut scenarios = read::scenarios::<G>(&file.text).with_context(|| path.display().to_string())?;
    for scenario in &mut scenarios {
        Dealer::<G>::amend(scenario, settings).context("settings")?;
    }
    Ok((scenarios, file.notes.iter().map(|note| format!("{}: {note}", path.display())).collect()))
}

/// Gives a warning for each payoff table among the settings that may not mean what it is taken to.
pub fn doubts(game: GameKind, settings: &[(String, String)]) -> Vec<String> {
    let tables = settings.iter().filter(|(key, _)| key == "table" && game == GameKind::MultiIssue);
    tables.filter_map(|(_, table)| Some(format!("table: {}", payoff_table::doubt_about_setting(table)?))).collect()
}

/// Writes into an agent's parameters what is in the files that they name, so that the log needs no other file.
pub fn with_files_read(spec: AgentSpec) -> Result<AgentSpec> {
    with_script_read(with_model_read(spec)?)
}

/// Reads the model of `social:model=FILE`.
fn with_model_read(mut spec: AgentSpec) -> Result<AgentSpec> {
    if let Some(path) = Model::file_named_by(&spec) {
        let place = || format!("agent social: model is m1, m2 or a file from `fit`, and the file {path}");
        let model = responders::read_model(&text::read(Path::new(path)).with_context(place)?).with_context(place)?;
        model.install(&mut spec);
    }
    Ok(spec)
}

/// Reads the table of `scripted:script=FILE`.
fn with_script_read(mut spec: AgentSpec) -> Result<AgentSpec> {
    if let Some(place) = spec.parameters.iter().position(|(key, _)| spec.id == script::ID && key == "script") {
        let (_, path) = spec.parameters.remove(place);
        let place = || format!("agent scripted: the script {path}");
        let table = ScriptTable::read(&text::read(Path::new(&path)).with_context(place)?);
        table.map_err(Error::msg).with_context(place)?.script.install(&mut spec).with_context(place)?;
    }
    Ok(spec)
}

pub fn session(seed: Seed, games: Vec<AnyRecord>) -> Result<Session> {
    Ok(Session { header: Header::new(random_id()?, now(), Origin::Match, seed), games })
}

/// A session file that is yet to be written. It never replaces a session that people played.
pub struct SessionFile<'a>(PendingFile<'a>);

impl<'a> SessionFile<'a> {
    pub fn at(path: &'a Path) -> Result<Self> {
        let label = Label { format: SESSION_FORMAT.name.into(), origin: Some(Origin::Match) };
        output::check_replaceable(path, Some(label))?;
        Ok(Self(PendingFile::beside(path)?))
    }

    pub fn save(self, session: &Session) -> Result<()> {
        self.0.save_json(|file| serde_json::to_writer(file, session))
    }
}
