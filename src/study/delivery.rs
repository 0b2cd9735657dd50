//! Makes one attempt to get a file to a sink.

use counteroffer_fieldwork::Upload;
use counteroffer_study::address;
use counteroffer_study::delivery::Undelivered;
use counteroffer_study::design::Sink;

use super::Ending;
use crate::platform::deferred::Deferred;
use crate::platform::jatos::Jatos;
use crate::platform::{embedding, network};

/// `ending` is loaded only for a survey that frames the study.
pub async fn deliver(sink: &Sink, upload: &Upload, ending: &Deferred<Ending>) -> Result<(), Undelivered> {
    let has_it = match (sink, sink.posting(&upload.name, &upload.body)) {
        (_, Some(posting)) => match network::post(&posting, network::PATIENCE_MS).await {
            Some((status, body)) => return sink.judge(status, &body),
            None => false,
        },
        (Sink::Jatos {}, None) => {
            let jatos = Jatos::loaded().await.ok_or_else(|| Undelivered::SetUp(t!("not-in-jatos")))?;
            jatos.submit(&upload.body).await
        }
        (Sink::Qualtrics(survey), None) => {
            let parent = embedding::parent().ok_or_else(|| Undelivered::SetUp(t!("not-in-survey")))?;
            let origin = address::origin(&survey.address).map_err(Undelivered::SetUp)?;
            match ending.load().await.and_then(|ending| (ending.survey_message)(&upload.body)) {
                Some(message) => embedding::hand_up(parent, origin, &message, upload.name.clone()).await,
                None => false,
            }
        }
        (_, None) => true,
    };
    if has_it { Ok(()) } else { Err(Undelivered::Passing(t!("sink-silent"))) }
}
