//! A message as JSON: `{"game", "request"}` or `{"game", "job"}` one way, and `{"Ok"}` or `{"Err"}` the other.
//!
//! All of it is read as files are, so that the page carries one reader for each type.

use counteroffer_engine::GameKind;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// What the page may ask.
pub trait Call: Serialize + DeserializeOwned {
    type Answer: DeserializeOwned;
    const GAME: &'static str;
    const KEY: &'static str;

    fn to_json(&self) -> String {
        let body = serde_json::to_string(self).expect("a question is plain data");
        format!(r#"{{"game":"{}","{}":{body}}}"#, Self::GAME, Self::KEY)
    }
}

/// A message whose game is known, and with that the type of the rest.
pub struct Envelope {
    pub game: GameKind,
    contents: Value,
}

impl Envelope {
    pub fn open(message: &str) -> Result<Self, String> {
        let contents: Value = serde_json::from_str(message).map_err(|fault| fault.to_string())?;
        Ok(Self { game: contents["game"].as_str().unwrap_or_default().parse()?, contents })
    }

    pub fn is_job(&self) -> bool {
        self.contents.get(crate::jobs::KEY).is_some()
    }

    pub(crate) fn read<Q: Call>(self) -> Result<Q, counteroffer_log::json::BadFile> {
        counteroffer_log::json::typed(&self.contents[Q::KEY])
    }
}

/// Wraps an answer's JSON, or a sentence that says why there is none.
pub fn write_reply(answer: Result<String, String>) -> String {
    answer.map_or_else(|cause| json!({ "Err": cause }).to_string(), |answer| format!(r#"{{"Ok":{answer}}}"#))
}

/// `None` if it is no reply to such a question.
pub fn read_reply<Q: Call>(reply: &str) -> Option<Result<Q::Answer, String>> {
    let reply: Value = serde_json::from_str(reply).ok()?;
    match reply["Err"].as_str() {
        Some(cause) => Some(Err(cause.into())),
        None => counteroffer_log::json::typed(reply.get("Ok")?).ok().map(Ok),
    }
}
