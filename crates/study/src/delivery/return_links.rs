//! What goes back to the recruiter: the return address, and the summary that it may carry.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Map, Value, json};

use crate::design::{Design, ExitReason, PLACEHOLDERS, Sink, Source};
use crate::formats::address;
use crate::session::Session;
use crate::session::participation::Participation;

/// The limit on a summary in a return address, before it is percent-encoded.
const ADDRESS_BYTES: usize = 2_000;
const PROLIFIC_RETURN: &str = "https://app.prolific.com/submissions/complete?cc={code}";

impl Design {
    /// Lists all that a return address may hold: ours, and then the link's further parameters.
    pub(crate) fn placeholders(&self) -> Vec<String> {
        let further = self.recruitment.further_parameters.iter().map(|name| format!("{{{name}}}"));
        PLACEHOLDERS.into_iter().map(String::from).chain(further).collect()
    }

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
        // The other endings come before consent, so their addresses carry no data.
        let returns = [
            ExitReason::Complete,
            ExitReason::FailedCheck,
            ExitReason::Withdrawn,
            ExitReason::ScreenedOut,
            ExitReason::NoPartner,
            ExitReason::Absent,
        ]
        .into_iter()
        .filter_map(|reason| address::host(self.endings.of(reason).address.as_ref().filter(carries_data)?));
        let mut hosts = Vec::from_iter(self.sinks.iter().filter_map(|sink| sink.host(site)).chain(returns));
        hosts.sort();
        hosts.dedup();
        hosts
    }

    /// The researcher's names for the places to which a sink passes the data on.
    pub fn storage_places(&self) -> Vec<&str> {
        let mut places = Vec::new();
        for sink in &self.sinks {
            if let Sink::Datapipe(pipe) = sink {
                places.extend(pipe.kept_in.as_deref());
            }
        }
        places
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
    pub(super) fn summary(&self, design: &Design, study: &Participation, most_bytes: usize) -> Value {
        let mut summary = json!({
            "session": self.header.id,
            "study": study.name,
            "mode": study.mode,
            "participant": study.participant,
            "condition": study.assignment.as_ref().map(|assigned| &assigned.arm),
            "ending": study.ending,
            "points": self.paid_points(&design.bonus).to_json(),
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

    /// Where to send the person now that the study has ended. Without consent the address holds only the code and what
    /// came in the link, which the recruiter needs to take them back.
    pub fn return_address(&self, design: &Design) -> Option<String> {
        let study = self.header.study.as_ref()?;
        let exit_reason = study.ending?;
        let with_consent = |value: String| if study.has_consented() { value } else { String::new() };
        let values = [
            study.participant.clone().unwrap_or_default(),
            design.endings.of(exit_reason).code.clone().unwrap_or_default(),
            with_consent(self.header.id.clone()),
            with_consent(study.assignment.as_ref().map(|assigned| assigned.arm.clone()).unwrap_or_default()),
            with_consent(self.paid_points(&design.bonus).to_json().to_string()),
            with_consent(self.bonus(design).unwrap_or_default()),
            with_consent(self.summary(design, study, ADDRESS_BYTES).to_string()),
        ];
        let further = design.recruitment.further_parameters.iter();
        let further = further.map(|name| study.parameters.get(name).cloned().unwrap_or_default());
        let fill = |address: String, (placeholder, value): (String, String)| {
            address.replace(&placeholder, &utf8_percent_encode(&value, NON_ALPHANUMERIC).to_string())
        };
        Some(
            design
                .placeholders()
                .into_iter()
                .zip(values.into_iter().chain(further))
                .fold(design.exit(exit_reason)?, fill),
        )
    }
}
