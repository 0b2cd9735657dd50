//! Runs that are kept while an experiment is changed.

use counteroffer_agents::Playable;
use counteroffer_engine::one_shot::OneShot;
use counteroffer_lab::experiments::{Design, Experiment, PRESETS, Progress, Report};

const FILE: &str = r#"{ "format": "counteroffer-experiment", "version": 1, "title": "\"repetitions\": 9,",
    "game": "one-shot", "agents": ["social"], "seed": 1, "repetitions" : 3 }"#;

fn experiment(file: &str, repetitions: u32) -> Experiment {
    Experiment::new(Design::read(&Design::file_with_repetitions(file, repetitions).unwrap()).unwrap()).unwrap()
}

/// Gives the number of runs that it had to play.
fn finish(progress: &mut Progress, experiment: Experiment) -> usize {
    progress.turn_to(experiment.clone()).unwrap();
    let missing = progress.results().runs()..experiment.runs();
    for run in missing.clone() {
        progress.add(experiment.play::<OneShot>(run, &OneShot::agent).unwrap()).unwrap();
    }
    missing.len()
}

#[test]
fn a_change_of_repetitions_plays_only_the_missing_runs_and_gives_the_same_files() {
    let files = |progress: &Progress| (progress.to_csv(), Report::of(progress.results()).page());
    let mut kept = Progress::new(experiment(FILE, 3));
    for (repetitions, missing) in [(3, 3), (5, 2), (2, 0), (6, 1)] {
        let mut fresh = Progress::new(experiment(FILE, repetitions));
        finish(&mut fresh, experiment(FILE, repetitions));
        assert_eq!(finish(&mut kept, experiment(FILE, repetitions)), missing);
        assert_eq!(files(&kept), files(&fresh));
    }
    let reseeded = experiment(&FILE.replace("\"seed\": 1", "\"seed\": 2"), 6);
    assert!(!kept.leads_to(&reseeded));
    assert_eq!(finish(&mut kept, reseeded), 6);
}

#[test]
fn repetitions_are_written_into_the_file_and_nothing_else_changes() {
    for (name, file) in PRESETS {
        let edited = Design::file_with_repetitions(file, 7).unwrap();
        assert_eq!(Design::read(&edited).unwrap().repetitions, 7, "{name}");
        let original = Design::read(file).unwrap().repetitions;
        assert_eq!(Design::file_with_repetitions(&edited, original).unwrap(), *file, "{name}");
    }
    assert_eq!(Design::file_with_repetitions("{", 7), None);
}
