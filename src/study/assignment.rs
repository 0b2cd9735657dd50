//! Which arm a participant gets. It is drawn once, after consent.

use counteroffer_engine::Stream;
use counteroffer_study::design::{Assignment, Sink};
use counteroffer_study::participation::{Assigned, Method, Mode};
use rand::RngExt;
use serde_json::Value;

use super::run::Run;
use crate::platform::jatos::Jatos;
use crate::platform::{network, within};
use leptos::prelude::*;

const COUNTER_PATIENCE_MS: u32 = 15_000;

pub async fn assign(run: Run) {
    let Some((false, is_live)) = run.read(|own| (own.assignment.is_some(), own.mode == Mode::Live)) else { return };
    let (arms, by, sinks) = run.design(|design| (design.arms(), design.assignment, design.sinks.clone()));
    let settle = |place: usize, method: Method| {
        run.update(|own| {
            own.assignment = Some(Assigned { arm: arms[place].name.clone(), method }).filter(|_| own.ending.is_none())
        });
    };
    if let Some(place) = run.start.with_value(|start| arms.iter().position(|arm| Some(&arm.name) == start.arm.as_ref()))
    {
        return settle(place, Method::Link);
    }
    let drawn =
        run.header.with_value(|header| header.seed.rng(Stream::Assignment).random_range(0..arms.len() as u32) as usize);
    if by == Assignment::Random || !is_live || arms.len() == 1 {
        return settle(drawn, Method::Random);
    }
    // Saved before a counter is asked, so that a reload meanwhile does not ask again.
    settle(drawn, Method::Fallback);
    let counted = match by {
        Assignment::Datapipe => datapipe_count(&sinks).await.map(|count| (count, Method::Datapipe)),
        Assignment::Jatos => within(COUNTER_PATIENCE_MS, async { Jatos::loaded().await?.count().await })
            .await
            .flatten()
            .map(|count| (count, Method::Jatos)),
        Assignment::Link | Assignment::Random => None,
    };
    if let Some((count, method)) = counted {
        settle((count % arms.len() as u64) as usize, method);
    }
}

/// Every call advances the counter, so a failed one is not repeated.
async fn datapipe_count(sinks: &[Sink]) -> Option<u64> {
    let call =
        sinks.iter().find_map(|sink| if let Sink::Datapipe(pipe) = sink { Some(pipe.counter()) } else { None })?;
    let (_, body) = network::post(&call, COUNTER_PATIENCE_MS).await.filter(|&(status, _)| status == 200)?;
    serde_json::from_str::<Value>(&body).ok()?["condition"].as_u64()
}
