//! What a seed deals and plays is pinned in `tests/fixtures/seeds-*.json`. Shared links and participants' pay rely on
//! it. `tests/browser/seeds.spec.ts` holds WebAssembly to the same files.

use std::collections::BTreeMap;
use std::fs;

use data_encoding::HEXLOWER;
use serde::Deserialize;
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::test_folder::TestFolder;

#[derive(Deserialize)]
struct Pins {
    /// A digest covers only the members with these names, so it leaves out timings and later additions.
    members: Vec<String>,
    matches: Vec<PinnedMatch>,
    studies: Vec<PinnedStudy>,
    /// This gives the digests that take the place of an earlier file's, where an agent has been corrected since.
    #[serde(default)]
    corrected: BTreeMap<String, String>,
}

#[derive(Deserialize)]
struct PinnedMatch {
    game: String,
    agents: Vec<String>,
    seed: String,
    games: u32,
    warm_up: Option<u32>,
    settings: Vec<(String, String)>,
    /// These are the agents as the log names them, with the parameters that were drawn for them.
    logged: Vec<String>,
    dealt: String,
    played: String,
}

#[derive(Deserialize)]
struct PinnedStudy {
    study: Value,
    /// Each simulated participant has one digest.
    participants: Vec<String>,
}

impl Pins {
    fn read() -> [Self; 3] {
        let mut first: Self = serde_json::from_str(include_str!("../../../../tests/fixtures/seeds-v1.json")).unwrap();
        let second: Self = serde_json::from_str(include_str!("../../../../tests/fixtures/seeds-v2.json")).unwrap();
        // What a match deals is never corrected.
        let played = first.matches.iter_mut().map(|pinned| &mut pinned.played);
        for digest in played.chain(first.studies.iter_mut().flat_map(|study| &mut study.participants)) {
            if let Some(corrected) = second.corrected.get(digest) {
                digest.clone_from(corrected);
            }
        }
        let contract = include_str!("../../../../tests/fixtures/seeds-contract-v1.json");
        [first, second, serde_json::from_str(contract).unwrap()]
    }

    fn digest(&self, value: &Value) -> String {
        HEXLOWER.encode(&Sha256::digest(self.pinned_part(value).to_string())[..8])
    }

    fn pinned_part(&self, value: &Value) -> Value {
        match value {
            Value::Array(items) => items.iter().map(|item| self.pinned_part(item)).collect(),
            Value::Object(object) => {
                let members = self.members.iter().filter_map(|name| Some((name, object.get(name)?)));
                members.map(|(name, member)| (name.as_str(), self.pinned_part(member))).collect()
            }
            plain => plain.clone(),
        }
    }
}

impl PinnedMatch {
    fn command(&self) -> String {
        let mut line = format!("match {} --seed {} --games {} --out match.json", self.game, self.seed, self.games);
        line.extend(self.agents.iter().map(|agent| format!(" --agent {agent}")));
        line.extend(self.warm_up.map(|games| format!(" --warm-up {games}")));
        line.extend(self.settings.iter().map(|(key, value)| format!(" --set {key}={value}")));
        line
    }
}

#[test]
fn a_seed_deals_and_plays_the_same_match_in_every_game() {
    let files = Pins::read();
    let dir = TestFolder::new();
    for (pins, pinned) in files.iter().flat_map(|pins| pins.matches.iter().map(move |pinned| (pins, pinned))) {
        let command = pinned.command();
        dir.expect(&command, 0, "");
        let session: Value = serde_json::from_str(&dir.read("match.json")).unwrap();
        let games = &session["games"];
        let scenarios = games.as_array().unwrap().iter().map(|game| game["scenario"].clone()).collect();
        assert_eq!(pins.digest(&scenarios), pinned.dealt, "`{command}` deals other scenarios");
        assert_eq!(pins.digest(games), pinned.played, "`{command}` plays other games");
        for (seat, logged) in pinned.logged.iter().enumerate() {
            assert_eq!(&games[0]["seats"][seat]["agent"], logged, "`{command}` logs another agent");
        }
    }
}

#[test]
fn a_seed_simulates_the_same_games_and_answers_in_every_template() {
    let files = Pins::read();
    for (pins, pinned) in files.iter().flat_map(|pins| pins.studies.iter().map(move |pinned| (pins, pinned))) {
        let PinnedStudy { study, participants } = pinned;
        let dir = TestFolder::new();
        dir.write("study.json", study.to_string());
        dir.expect(&format!("study simulate study.json --participants {} --out all", participants.len()), 0, "");
        let files = fs::read_dir(dir.0.path().join("all")).unwrap();
        let mut sessions: Vec<Value> =
            files.map(|file| serde_json::from_slice(&fs::read(file.unwrap().path()).unwrap()).unwrap()).collect();
        sessions.sort_by_key(|session| session["study"]["participant"].to_string());

        let digest = |session: &Value| {
            let study = &session["study"];
            let parts = [&session["seed"], &study["assignment"], &study["steps"], &study["answers"], &session["games"]];
            pins.digest(&parts.into_iter().cloned().collect())
        };
        assert_eq!(&Vec::from_iter(sessions.iter().map(digest)), participants, "{}", study["name"]);
    }
}
