//! Asks a service how many participants have come before this one.

use counteroffer_fieldwork::Counter;
use counteroffer_study::delivery::Posting;
use serde_json::Value;

use crate::platform::jatos::Jatos;
use crate::platform::{back_off, network, within};

const TIMEOUT_MS: u32 = 15_000;
const RETRY_MS: u32 = 2_000;

/// `None` if the service does not answer as it should.
pub async fn ask(counter: &Counter) -> Option<u64> {
    let count = async {
        match counter {
            Counter::Datapipe(call) => ask_datapipe(call).await,
            Counter::Jatos => Jatos::loaded().await?.count().await,
            Counter::Host => None,
        }
    };
    within(TIMEOUT_MS, count).await?
}

/// A question that was turned away has not advanced the count, so it alone may be repeated.
async fn ask_datapipe(call: &Posting) -> Option<u64> {
    loop {
        match network::post(call, TIMEOUT_MS).await? {
            (200, body) => return serde_json::from_str::<Value>(&body).ok()?["condition"].as_u64(),
            (network::TOO_MANY_REQUESTS, _) => back_off(RETRY_MS).await,
            _ => return None,
        }
    }
}
