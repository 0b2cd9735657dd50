//! What goes back to the recruiter: the return address, and the summary for a survey.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Map, Value, json};

use crate::design::{Design, ExitReason, PLACEHOLDERS, Source};
use crate::formats::{address, packed};
use crate::session::Session;
use crate::session::participation::Participation;
use crate::session::read::PACKED_LOG;

/// Qualtrics has cut longer values short.
pub const SURVEY_BYTES: usize = 15_000;
/// The limit on a summary in a return address, before it is percent-encoded.
const ADDRESS_BYTES: usize = 2_000;
const PROLIFIC_RETURN: &str = "https://app.prolific.com/submissions/complete?cc={code}";

impl Design {
    /// The return address of an ending, with its placeholders.
    fn exit(&self, exit_reason: ExitReason) -> Option<String> {
        let exit = self.endings.of(exit_reason);
        let prolific =
            (self.recruitment.source == Source::Prolific && exit.code.is_some()).then(|| PROLIFIC_RETURN.into());
        // SONA gives researchers its address with this in place of the code.
        exit.address.clone().or(prolific).map(|address| address.replace("survey_code=XXXX", "survey_code={id}"))
    }

    /// Every host that is sent answers or scores. `site` is the one that serves the study.
    pub fn receiving_hosts(&self, site: &str) -> Vec<String> {
        let carries_data =
            |address: &&String| PLACEHOLDERS[3..].iter().any(|placeholder| address.contains(placeholder));
        let returns = self
            .endings
            .all()
            .into_iter()
            .filter_map(|(_, exit)| address::host(exit.address.as_ref().filter(carries_data)?));
        let mut hosts = Vec::from_iter(self.sinks.iter().filter_map(|sink| sink.host(site)).chain(returns));
        hosts.sort();
        hosts.dedup();
        hosts
    }
}

impl Session {
    /// Each name is used once, because DataPipe never overwrites.
    pub fn file_name(&self) -> String {
        match &self.header.study {
            Some(study) => format!("{}_{}_{}.json", study.name, self.header.id, study.part),
            None => format!("counteroffer-{}.json", self.header.id),
        }
    }

    /// JSON of at most `most_bytes`. The answers are left out if they do not fit.
    fn summary(&self, design: &Design, study: &Participation, most_bytes: usize) -> Value {
        let mut summary = json!({
            "session": self.header.id,
            "study": study.name,
            "mode": study.mode,
            "participant": study.participant,
            "condition": study.assignment.as_ref().map(|assigned| &assigned.arm),
            "ending": study.ending,
            "points": self.points(design.bonus.of),
            "bonus": self.bonus(design),
        });
        let mut answers = Map::new();
        for answer in &study.answers {
            let step = study.steps.iter().find(|visit| visit.number == answer.visit).map_or("", |visit| &visit.step);
            let given = answers.entry(format!("{step}.{}", answer.question)).or_insert_with(|| json!([]));
            given.as_array_mut().into_iter().for_each(|given| given.push(answer.value.clone()));
        }
        summary["answers"] = answers.into();
        if summary.to_string().len() > most_bytes {
            summary["answers"] = Value::Null;
        }
        summary
    }

    /// The message for the survey that frames the study, in under [`SURVEY_BYTES`]. `log` is null if it does not fit.
    pub fn survey_message(&self, design: &Design) -> Option<Value> {
        let summary = self.summary(design, self.header.study.as_ref()?, SURVEY_BYTES / 4);
        let log = format!("{PACKED_LOG}{}", packed::pack(&serde_json::to_string(self).ok()?));
        let mut message =
            json!({ "type": "counteroffer.data", "file": self.file_name(), "summary": summary, "log": log });
        if message.to_string().len() >= SURVEY_BYTES {
            message["log"] = Value::Null;
        }
        Some(message)
    }

    /// Where to send the person now that the study has ended.
    pub fn return_address(&self, design: &Design) -> Option<String> {
        let study = self.header.study.as_ref()?;
        let exit_reason = study.ending?;
        let values = [
            study.participant.clone().unwrap_or_default(),
            design.endings.of(exit_reason).code.clone().unwrap_or_default(),
            self.header.id.clone(),
            study.assignment.as_ref().map(|assigned| assigned.arm.clone()).unwrap_or_default(),
            self.points(design.bonus.of).to_string(),
            self.bonus(design).unwrap_or_default(),
            self.summary(design, study, ADDRESS_BYTES).to_string(),
        ];
        let fill = |address: String, (placeholder, value): (&str, String)| {
            address.replace(placeholder, &utf8_percent_encode(&value, NON_ALPHANUMERIC).to_string())
        };
        Some(PLACEHOLDERS.into_iter().zip(values).fold(design.exit(exit_reason)?, fill))
    }
}
