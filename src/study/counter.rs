//! Asks a service how many participants have come before this one.

use counteroffer_fieldwork::Counter;
use serde_json::Value;

use crate::platform::jatos::Jatos;
use crate::platform::{network, within};

const TIMEOUT_MS: u32 = 15_000;

/// `None` if the service does not answer as it should.
pub async fn ask(counter: &Counter) -> Option<u64> {
    match counter {
        Counter::Datapipe(call) => {
            let (_, body) = network::post(call, TIMEOUT_MS).await.filter(|&(status, _)| status == 200)?;
            serde_json::from_str::<Value>(&body).ok()?["condition"].as_u64()
        }
        Counter::Jatos => within(TIMEOUT_MS, async { Jatos::loaded().await?.count().await }).await?,
    }
}
