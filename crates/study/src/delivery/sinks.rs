//! What is posted to a sink, and what its reply means.

use serde_json::{Value, json};

use crate::design::{Datapipe, Sink};

/// A POST of JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Posting {
    pub address: String,
    pub body: String,
}

/// Why a sink does not have a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Undelivered {
    /// The fault may pass, so the file is worth sending again.
    #[error("{0}")]
    Passing(String),
    /// The researcher must mend it.
    #[error("{0}")]
    SetUp(String),
}

impl Datapipe {
    fn call(&self, path: &str, body: &Value) -> Posting {
        Posting { address: format!("{}/api/{path}/", self.address.trim_end_matches('/')), body: body.to_string() }
    }

    pub fn counter(&self) -> Posting {
        self.call("condition", &json!({ "experimentID": self.experiment.trim() }))
    }
}

impl Sink {
    /// `None` for a sink that is not reached by a POST.
    pub fn posting(&self, name: &str, session: &str) -> Option<Posting> {
        match self {
            Self::Datapipe(pipe) => {
                Some(pipe.call(
                    "data",
                    &json!({ "experimentID": pipe.experiment.trim(), "filename": name, "data": session }),
                ))
            }
            Self::Post(post) => Some(Posting { address: post.address.clone(), body: session.into() }),
            _ => None,
        }
    }

    /// Whether its reply to a [`Sink::posting`] means that it has the file.
    pub fn judge(&self, status: u16, body: &str) -> Result<(), Undelivered> {
        let reply = serde_json::from_str::<Value>(body).ok().filter(Value::is_object);
        let passing = |cause: &str| Err(Undelivered::Passing(format!("status {status}{cause}")));
        match (self, status, reply.as_ref().and_then(|reply| reply["error"].as_str())) {
            (Self::Datapipe(_), ..) if reply.is_none() => passing(", with a reply that is not DataPipe's"),
            (Self::Datapipe(_), 201 | 202, None) => Ok(()),
            (Self::Datapipe(_), 400, Some(code)) => match code.trim_start_matches("OSF_") {
                // Only this session makes this name, and always with the same bytes.
                "FILE_EXISTS" => Ok(()),
                // With "Psych-DS metadata" on, DataPipe cannot describe a session, but keeps the file.
                "METADATA_ERROR" => Ok(()),
                "UPLOAD_ERROR" => passing(&format!(", {code}")),
                _ => Err(Undelivered::SetUp(code.into())),
            },
            (Self::Post(_), 200..=299, _) if body.trim_start().starts_with('<') => {
                passing(", with a web page for a reply")
            }
            (Self::Post(_), 200..=202 | 204, None) => Ok(()),
            (Self::Post(_), 400..=499, _) if ![408, 429].contains(&status) => {
                Err(Undelivered::SetUp(format!("status {status}")))
            }
            (.., code) => passing(&code.map(|code| format!(", {code}")).unwrap_or_default()),
        }
    }
}
