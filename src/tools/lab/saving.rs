//! Keeps the Lab's choices and runs across a reload.

use counteroffer_log::Format;
use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::platform::database::Database;

const FORMAT: Format = Format { name: "counteroffer-lab", upgrades: &[] };

/// Each has a database of its own, so that the runs can be replaced as a whole.
#[derive(Clone, Copy)]
pub enum Kept {
    Choices,
    Runs,
}

#[derive(Clone, Copy)]
pub struct LabStore {
    databases: StoredValue<[Option<Database>; 2], LocalStorage>,
    /// Something could not be stored, so the browser asks before the tab is left.
    pub has_failed: RwSignal<bool>,
}

#[derive(serde::Deserialize)]
struct Entry<T> {
    value: T,
}

impl LabStore {
    pub fn new() -> Self {
        let has_failed = RwSignal::new(false);
        window_event_listener(leptos::ev::beforeunload, move |event| {
            if has_failed.get_untracked() {
                event.prevent_default();
            }
        });
        Self { databases: StoredValue::new_local([None, None]), has_failed }
    }

    pub async fn open(self) {
        let choices = Database::open("counteroffer:lab-choices").await;
        let runs = Database::open("counteroffer:lab-runs").await;
        self.databases.set_value([choices, runs]);
    }

    fn database(self, kept: Kept) -> Option<Database> {
        self.databases.with_value(|databases| databases[kept as usize].clone())
    }

    pub async fn load<T: DeserializeOwned>(self, kept: Kept, key: &str) -> Option<T> {
        let stored = serde_json::from_str(&self.database(kept)?.read(key).await?).ok()?;
        FORMAT.read::<Entry<T>>(stored).ok().map(|entry| entry.value)
    }

    pub fn save(self, kept: Kept, key: &str, value: impl Serialize) {
        self.write(kept, key, value, false);
    }

    /// Deletes all else of its kind.
    pub fn save_alone(self, kept: Kept, key: &str, value: impl Serialize) {
        self.write(kept, key, value, true);
    }

    fn write(self, kept: Kept, key: &str, value: impl Serialize, replaces_all: bool) {
        let Some(database) = self.database(kept) else { return self.has_failed.set(true) };
        let entry = json!({ "format": FORMAT.name, "version": FORMAT.version(), "value": value });
        let stored = database.write(key, &entry.to_string(), replaces_all);
        leptos::task::spawn_local(async move {
            if !stored.await {
                self.has_failed.set(true);
            }
        });
    }
}
