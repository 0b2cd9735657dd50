//! The experiment that the person has chosen or written.

use counteroffer_lab::experiments::{Design, Experiment, PRESETS};
use counteroffer_study::read;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::saving::{Kept, LabStore};

const FIRST_PRESET: &str = "brok-2";
const FILE_KEY: &str = "file";
const SCENARIOS_KEY: &str = "scenarios";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExperimentFile {
    pub text: String,
    /// This is the text as it was chosen or opened.
    original: String,
}

impl ExperimentFile {
    fn new(text: String) -> Self {
        Self { original: text.clone(), text }
    }

    /// Says whether it is this file, but for the number of repetitions.
    fn is_like(&self, other: &str) -> bool {
        let resized =
            Design::read(other).ok().and_then(|other| Design::file_with_repetitions(&self.text, other.repetitions));
        resized.as_ref().unwrap_or(&self.text) == other
    }

    pub fn is_edited(&self) -> bool {
        !self.is_like(&self.original)
    }

    pub fn preset(&self) -> Option<&'static str> {
        let (name, _) = PRESETS.iter().find(|(_, file)| *file == self.original)?;
        (!self.is_edited()).then_some(name)
    }
}

/// A file of scenarios, which take the place of the experiment's own.
#[derive(Clone, Serialize, Deserialize)]
pub struct Scenarios {
    pub name: String,
    pub text: String,
    /// These tell of what was set aside when it was read.
    pub notes: Vec<String>,
}

pub fn preset(name: &str) -> String {
    PRESETS.iter().find(|(known, _)| *known == name).map(|&(_, file)| file.into()).unwrap_or_default()
}

/// Every change is saved at once.
#[derive(Clone, Copy)]
pub struct Choices {
    pub file: RwSignal<ExperimentFile>,
    pub scenarios: RwSignal<Option<Scenarios>>,
    store: LabStore,
}

impl Choices {
    pub fn new(store: LabStore) -> Self {
        Self { file: RwSignal::new(ExperimentFile::new(preset(FIRST_PRESET))), scenarios: RwSignal::new(None), store }
    }

    pub async fn restore(self) {
        if let Some(file) = self.store.load(Kept::Choices, FILE_KEY).await {
            self.file.set(file);
            self.scenarios.set(self.store.load(Kept::Choices, SCENARIOS_KEY).await);
        }
    }

    pub fn take(self, text: String) {
        self.file.set(ExperimentFile::new(text));
        self.scenarios.set(None);
        self.store.save_alone(Kept::Choices, FILE_KEY, self.file.get_untracked());
    }

    pub fn edit(self, text: String) {
        self.file.update(|file| file.text = text);
        self.store.save(Kept::Choices, FILE_KEY, self.file.get_untracked());
    }

    /// The number is kept in the file alone, so that the two cannot disagree.
    pub fn set_repetitions(self, repetitions: u32) {
        if let Some(text) = self.file.with_untracked(|file| Design::file_with_repetitions(&file.text, repetitions)) {
            self.edit(text);
        }
    }

    pub fn use_scenarios(self, scenarios: Scenarios) {
        self.store.save(Kept::Choices, FILE_KEY, self.file.get_untracked());
        self.store.save(Kept::Choices, SCENARIOS_KEY, &scenarios);
        self.scenarios.set(Some(scenarios));
    }

    pub fn design(self) -> Result<Design, String> {
        self.file.with(|file| Design::read(&file.text)).map_err(|cause| format!("The file: {cause}"))
    }

    pub fn experiment(self) -> Result<Experiment, String> {
        let mut design = self.design()?;
        if let Some(Scenarios { text, .. }) = self.scenarios.get() {
            design.scenarios =
                read::scenario_values(design.game()?, &text).map_err(|fault| format!("The scenarios: {fault}"))?;
        }
        let experiment = Experiment::new(design).map_err(|cause| format!("The experiment cannot run: {cause}"))?;
        if !experiment.commands().is_empty() {
            return Err("It seats outside programs (exec:), which only the command line can start.".into());
        }
        Ok(experiment)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_preset_with_other_repetitions_is_still_that_preset_and_any_other_change_is_an_edit() {
        let mut file = ExperimentFile::new(preset("brok-3"));
        file.text = Design::file_with_repetitions(&file.text, 4).unwrap();
        assert_eq!((file.preset(), file.is_edited()), (Some("brok-3"), false));
        for text in [file.text.replace("\"title\": \"", "\"title\": \"My "), "{ half typed".into()] {
            file.text = text;
            assert_eq!((file.preset(), file.is_edited()), (None, true));
        }
    }
}
