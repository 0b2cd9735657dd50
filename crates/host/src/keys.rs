//! The organizer's keys. Only their hashes are stored, so each start makes a new one to print.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use counteroffer_rooms::hash_of;
use data_encoding::HEXLOWER;

use crate::database::Database;

const LEAST_KEY_LETTERS: usize = 20;

pub enum KeyChoice {
    /// A new key is made, and the earlier ones go on working.
    Add,
    /// A new key is made, and the earlier ones stop working.
    Replace,
    /// Only this key works, and nothing is printed or stored.
    Given(String),
}

pub(crate) struct Keys(BTreeSet<String>);

impl Keys {
    /// Gives the keys that work, and the new one if one was made.
    pub async fn load(database: &Database, choice: KeyChoice) -> Result<(Self, Option<String>)> {
        if let KeyChoice::Given(key) = choice {
            let is_plain = key.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter));
            ensure!(
                is_plain && key.len() >= LEAST_KEY_LETTERS,
                "the key must have at least {LEAST_KEY_LETTERS} letters, digits, - and _"
            );
            return Ok((Self([hash_of(&key)].into()), None));
        }
        let key = HEXLOWER.encode(&crate::random::<16>());
        let hash = hash_of(&key);
        // On a full disk the host must still start, so that its organizer can delete a room.
        if let Err(fault) = database.add_key(hash.clone(), matches!(choice, KeyChoice::Replace)).await {
            ensure!(matches!(choice, KeyChoice::Add), "cannot replace the keys: {fault}");
            eprintln!("warning: the new key works only until the host stops, because it cannot be stored: {fault}");
        }
        let stored = database.keys().await.context("cannot read the keys")?;
        Ok((Self(stored.into_iter().chain([hash]).collect()), Some(key)))
    }

    pub fn admit(&self, key: &str) -> bool {
        self.0.contains(&hash_of(key.trim()))
    }
}
