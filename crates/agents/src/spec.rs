//! An agent's id with its parameters, as in `tom2-lying:learning-rate=0.3:recover=true`.

use std::fmt;
use std::str::FromStr;

use counteroffer_engine::setting;
use serde::{Deserialize, Serialize};

const EXEC: &str = "exec";
/// In place of an agent's id, this seats a person on another device. `remote:NAME` seats a connected program.
pub const REMOTE: &str = "remote";
const MOST_NAME_LETTERS: usize = 40;

/// Whoever takes a seat through a host.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Remote {
    Person,
    /// A program that is connected under this name.
    Program(String),
}

impl Remote {
    /// Checks the name of a connected program, and gives it in small letters.
    pub fn program_name(name: &str) -> Result<String, String> {
        let is_plain = name.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter));
        if is_plain && (1..=MOST_NAME_LETTERS).contains(&name.len()) {
            Ok(name.to_ascii_lowercase())
        } else {
            Err(format!("a connected agent's name has 1 to {MOST_NAME_LETTERS} letters, digits, - and _"))
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct AgentSpec {
    pub id: String,
    /// Each key appears once.
    pub parameters: Vec<(String, String)>,
}

impl AgentSpec {
    pub fn plain(id: &str) -> Self {
        Self { id: id.into(), parameters: Vec::new() }
    }

    /// Returns all that follows `exec:`, if this is an outside program.
    pub fn command(&self) -> Option<&str> {
        match self.parameters.first() {
            Some((_, command)) if self.id == EXEC => Some(command),
            _ => None,
        }
    }

    pub fn remote(&self) -> Option<Remote> {
        (self.id == REMOTE).then(|| self.value("name").map_or(Remote::Person, |name| Remote::Program(name.into())))
    }

    pub fn has(&self, key: &str) -> bool {
        self.value(key).is_some()
    }

    pub fn value(&self, key: &str) -> Option<&str> {
        self.parameters.iter().find(|(given, _)| given == key).map(|(_, value)| value.as_str())
    }

    /// Sets a parameter, unless it is set already.
    pub fn or(mut self, key: &str, value: &str) -> Self {
        if !self.has(key) {
            self.parameters.push((key.into(), value.into()));
        }
        self
    }
}

impl FromStr for AgentSpec {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut parts = text.split(':');
        let mut spec = Self::plain(&setting::plain_key(parts.next().unwrap_or_default()));
        if spec.id == EXEC {
            let command = text.split_once(':').map(|(_, command)| command.trim()).filter(|command| !command.is_empty());
            return Ok(spec.or("command", command.ok_or("exec needs a command, as in exec:./my-agent")?));
        }
        if spec.id == REMOTE
            && let Some((_, name)) = text.split_once(':')
        {
            return Ok(spec.or("name", &Remote::program_name(name.trim())?));
        }
        for part in parts {
            let (key, value) = setting::pair(part).map_err(|cause| format!("agent {}: {cause}", spec.id))?;
            if spec.has(&key) {
                return Err(format!("agent {}: {key} is given twice", spec.id));
            }
            spec.parameters.push((key, value));
        }
        Ok(spec)
    }
}

impl fmt::Display for AgentSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(command) = self.command() {
            return write!(f, "{EXEC}:{command}");
        }
        if let Some(Remote::Program(name)) = self.remote() {
            return write!(f, "{REMOTE}:{name}");
        }
        f.write_str(&self.id)?;
        self.parameters.iter().try_for_each(|(key, value)| write!(f, ":{key}={value}"))
    }
}

counteroffer_engine::as_text!(AgentSpec);

/// Gives the id in a spec as it is written, without its parameters.
pub fn id_of(spec: &str) -> &str {
    spec.split(':').next().unwrap_or_default()
}
