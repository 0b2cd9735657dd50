//! Makes one attempt to get a file to a sink.

use counteroffer_fieldwork::Upload;
use counteroffer_study::delivery::Undelivered;
use counteroffer_study::design::Sink;

use crate::platform::jatos::Jatos;
use crate::platform::network;

pub async fn deliver(sink: &Sink, upload: &Upload) -> Result<(), Undelivered> {
    let has_it = match (sink, sink.posting(&upload.name, &upload.body)) {
        (_, Some(posting)) => match network::post(&posting, network::PATIENCE_MS).await {
            Some((status, body)) => return sink.judge(status, &body),
            None => false,
        },
        (Sink::Jatos {}, None) => {
            let jatos = Jatos::loaded().await.ok_or_else(|| Undelivered::SetUp(t!("not-in-jatos")))?;
            jatos.submit(&upload.body).await
        }
        (_, None) => true,
    };
    if has_it { Ok(()) } else { Err(Undelivered::Passing(t!("sink-silent"))) }
}
