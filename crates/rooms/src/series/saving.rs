//! Stores a series' records, each action apart, and reads them back.

use counteroffer_agents::Playable;
use counteroffer_driver::{Driver, ForPeople};
use counteroffer_engine::Millis;
use counteroffer_log::{AnyRecord, Record, read};
use serde_json::Value;

use super::HostedSeries;
use crate::Write;
use crate::entries::{Entries, Key};

/// A running clock is saved this often, so a crash gives a game no more time than this.
const CLOCK_SAVED_EVERY_MS: Millis = 5_000;

/// How much of the latest game is stored.
pub(super) struct Saved {
    actions: usize,
    clock: Millis,
    is_over: bool,
    /// Something besides its actions, its clock and its outcome has changed.
    pub is_stale: bool,
}

impl Saved {
    pub fn nothing() -> Self {
        Self { actions: 0, clock: 0, is_over: false, is_stale: true }
    }

    pub fn of<G: Playable>(driver: Option<&Driver<G>>) -> Self {
        driver.map_or_else(Self::nothing, |driver| Self {
            actions: driver.record().actions.len(),
            clock: driver.now(),
            is_over: driver.is_over(),
            is_stale: false,
        })
    }
}

fn without_actions<G: ForPeople>(group: u32, record: &Record<G>) -> Write {
    Write::put(Key::Game(group, record.number), &Record { actions: Vec::new(), ..record.clone() })
}

pub(super) fn records<G: ForPeople>(group: u32, entries: &Entries) -> Result<Vec<AnyRecord>, String> {
    let whole = |(game, mut record): (u32, Value)| {
        let key = Key::Game(group, game);
        let actions: Vec<Value> = entries.list(|place| Key::Action(group, game, place))?;
        let clock = record["clock"].as_u64().max(actions.last().and_then(|entry| entry["at"].as_u64()));
        let fields = record.as_object_mut().ok_or_else(|| format!("{key}: must be an object"))?;
        fields.extend([("clock".into(), clock.into()), ("actions".into(), actions.into())]);
        read::record_of::<G>(&record).map_err(|fault| format!("{key}: {fault}"))
    };
    (0..).zip(entries.list(|game| Key::Game(group, game as u32))?).map(whole).collect()
}

impl<G: ForPeople> HostedSeries<G> {
    pub(super) fn save(&mut self) {
        let Some(driver) = self.series.driver() else { return };
        let (record, saved) = (driver.record(), &mut self.saved);
        for (place, entry) in record.actions.iter().enumerate().skip(saved.actions) {
            self.writes.push(Write::put(Key::Action(self.group, record.number, place), entry));
            (saved.actions, saved.clock) = (place + 1, entry.at);
        }
        let has_run = driver.referee().deadline().is_some() && record.clock > saved.clock + CLOCK_SAVED_EVERY_MS;
        if saved.is_stale || has_run || saved.is_over != driver.is_over() {
            self.writes.push(without_actions(self.group, record));
            *saved = Saved::of(Some(driver));
        }
    }

    pub(super) fn save_all_records(&mut self) {
        self.writes.extend(self.series.earlier().iter().map(|record| without_actions(self.group, record)));
        self.saved.is_stale = true;
    }
}
