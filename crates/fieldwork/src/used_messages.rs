//! Finds the messages that a study's participants can come to see.

use std::collections::BTreeSet;

use counteroffer_driver::{MYSTERY, PlayLink, SeriesPlan};
use counteroffer_engine::{GameKind, Seed, with_game};
use counteroffer_study::design::{Design, QuestionKind, ScheduledStep, Setup, USUAL_ENDS};
use counteroffer_wording::{ENGLISH_FILES, is_text_id, messages_in, text_id};
use serde_json::{Value, json};

use crate::StepPlan;

/// A step's goods and cases are found by dealing its games from this many seeds, since some are drawn at random.
const SEEDS_TRIED: u64 = 3;

#[derive(Default)]
struct Used {
    /// These are names of the catalogue's files.
    files: BTreeSet<String>,
    /// These are the ids of those who are met or worn as a face.
    players: BTreeSet<String>,
    /// These are the ids of the goods, the cases and the lessons' texts.
    texts: BTreeSet<String>,
    /// These are the files of the games that have a tutorial.
    tutorials: BTreeSet<String>,
}

/// Lists their ids with their English, file by file.
pub fn used_messages(design: &Design) -> Vec<(&'static str, String)> {
    let mut used = Used::default();
    used.add_files(&["page", "site", "study"], true);
    used.add_files(&["class"], design.is_lesson());
    used.add_files(&["room"], design.needs_host());
    design.distinct_steps().iter().for_each(|scheduled| used.add_step(scheduled, design.is_lesson()));
    used.texts.extend(design.is_lesson().then(|| text_id(&design.title)));

    let of_file =
        |&(file, source): &(&'static str, &'static str)| messages_in(source).into_iter().map(move |it| (file, it));
    let all = ENGLISH_FILES.iter().flat_map(of_file);
    all.filter(|(file, (id, _))| used.has(file, id)).map(|(_, message)| message).collect()
}

impl Used {
    fn add_files(&mut self, files: &[&str], is_used: bool) {
        self.files.extend(files.iter().filter(|_| is_used).map(|&file| file.into()));
    }

    fn add_step(&mut self, scheduled: &ScheduledStep, is_lesson: bool) {
        let step = &scheduled.step.kind;
        for part in step.question_parts() {
            if let QuestionKind::Likert(likert) = &part.kind {
                let ends =
                    [1, likert.points].map(|point| likert.label(point).filter(|label| USUAL_ENDS.contains(label)));
                self.texts.extend(ends.into_iter().flatten().map(text_id));
            }
            self.texts
                .extend(part.options().iter().chain([&part.text]).filter(|_| is_lesson).map(|text| text_id(text)));
        }
        self.texts.extend(step.text().filter(|_| is_lesson).map(text_id));

        let Some(game) = step.game() else { return };
        let is_bargaining = [GameKind::MultiIssue, GameKind::Contract].contains(&game);
        self.add_files(&["play", "names", game.id()], true);
        self.add_files(&["bargaining"], is_bargaining);
        match StepPlan::at(scheduled) {
            Some(Ok(plan)) => {
                self.add_features(game, &plan.setup, is_lesson);
                let seeds = 0..if is_bargaining { SEEDS_TRIED } else { 1 };
                seeds.for_each(|seed| self.add_series(game, &plan.series(Seed(seed), 0), is_bargaining));
                self.players.extend(
                    ["remote", "outside", MYSTERY].map(String::from).into_iter().filter(|_| !plan.remote.is_empty()),
                );
            }
            Some(Err(_)) => {}
            None => {
                self.add_files(&["reveal", "cards", &format!("{game}-reveal")], true);
                self.tutorials.extend(["play", game.id()].map(String::from));
                let link = PlayLink::tutorial(game);
                self.add_series(
                    game,
                    &with_game!(game, G => link.plan::<G>(link.seed.unwrap_or_default())),
                    is_bargaining,
                );
            }
        }
    }

    fn add_features(&mut self, game: GameKind, setup: &Setup, is_lesson: bool) {
        let has_result = [setup.bet, setup.stars].contains(&Some(true));
        self.add_files(&["reveal", "cards", &format!("{game}-reveal")], setup.reveal != Some(false) || has_result);
        self.add_files(&["hints"], setup.hints == Some(true) || has_result);
        self.add_files(&["result"], has_result);
        self.add_files(&["voices"], setup.voices == Some(true));
        self.players.extend(setup.faces.iter().flatten().cloned());
        self.texts.extend(setup.names.iter().flatten().filter(|_| is_lesson).map(|name| text_id(name)));
    }

    fn add_series(&mut self, game: GameKind, series: &SeriesPlan, has_texts: bool) {
        self.players.extend(series.lineup.agents.iter().map(|spec| spec.id.clone()));
        for number in (0..series.games.unwrap_or(1)).filter(|_| has_texts) {
            self.add_texts(&with_game!(game, G => json!(series.deal::<G>(number).ok().map(|dealt| dealt.scenario))));
        }
    }

    fn add_texts(&mut self, scenario: &Value) {
        match scenario {
            Value::String(text) => _ = self.texts.insert(text_id(text)),
            Value::Array(items) => items.iter().for_each(|item| self.add_texts(item)),
            Value::Object(fields) => fields.values().for_each(|field| self.add_texts(field)),
            _ => {}
        }
    }

    fn has(&self, file: &str, id: &str) -> bool {
        let (owner, part) = id.rsplit_once('-').unwrap_or_default();
        self.files.contains(file)
            && match file {
                _ if is_text_id(id) => self.texts.contains(id),
                _ if id.starts_with("lesson-") => self.tutorials.contains(file),
                "names" if part == "name" => self.players.contains(owner),
                "cards" => self.players.contains(owner),
                // These show before a study has been read, or only in the picker.
                "page" => id == "app-name" || id == "reload" || id.starts_with("crashed-"),
                "site" if owner.starts_with("needs") || id.starts_with("join") || id.contains("language") => false,
                "site" if id.starts_with("game-") => self.files.contains(&id["game-".len()..]),
                _ => true,
            }
    }
}
