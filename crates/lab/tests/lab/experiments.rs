//! Experiments' files, and the statistics of their reports.

use counteroffer_agents::Playable;
use counteroffer_engine::with_game;
use counteroffer_lab::experiments::{COLUMNS, Design, Experiment, FACTORS, MEASURES, PRESETS, Report, Results};
use serde_json::{Value, json};

fn experiment(changes: Value) -> Result<Experiment, String> {
    let mut file = json!({
        "format": "counteroffer-experiment", "version": 1, "title": "Test", "game": "hidden-goals",
        "agents": ["tom0", "tom1-misleading"], "repetitions": 40
    });
    file.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    Experiment::new(Design::read(&file.to_string())?)
}

fn play(experiment: &Experiment) -> (Results, Vec<csv::StringRecord>) {
    let run = |run| with_game!(experiment.game(), G => experiment.play::<G>(run, &G::agent)).unwrap();
    let (lines, mut results) = (String::from_iter((0..experiment.runs()).map(run)), Results::new(experiment.clone()));
    results.add(&lines).unwrap();
    let file = experiment.header() + &lines;
    (results, csv::ReaderBuilder::new().has_headers(false).from_reader(file.as_bytes()).records().flatten().collect())
}

fn column<'a>(rows: &'a [csv::StringRecord], name: &str) -> Vec<&'a str> {
    let place = rows[0].iter().position(|heading| heading == name).unwrap();
    rows[1..].iter().map(|row| &row[place]).collect()
}

#[test]
fn every_preset_runs_and_each_published_figure_has_its_group() {
    let check = |name: &str, file: &str| {
        let mut source: Value = serde_json::from_str(file).unwrap();
        if source["needs_scenarios"].is_string() {
            return;
        }
        source["repetitions"] = if source["game"] == "hidden-goals" { 12 } else { 4 }.into();
        source["warm_up"].take();
        let published =
            source["compare"].as_array().unwrap().iter().filter_map(|comparison| comparison["published"].as_object());
        let published: usize = published.map(|figures| figures.len()).sum();
        let (results, _) = play(&Experiment::new(Design::read(&source.to_string()).unwrap()).unwrap());
        let findings = results.findings();
        assert_eq!(
            findings.iter().flat_map(|finding| &finding.groups).filter(|group| group.published.is_some()).count(),
            published,
            "{name}"
        );
    };
    // This is the slowest native test, so it uses every core.
    std::thread::scope(|scope| {
        for (name, file) in PRESETS {
            scope.spawn(move || check(name, file));
        }
    });
}

#[test]
fn a_rate_is_a_sum_over_a_sum_and_a_game_counts_once() {
    let compare = json!([{ "measure": "message-rate", "only": { "agent": ["tom0"] } }, { "measure": "deal" }, { "measure": "gain", "by": ["agent"] }]);
    let (results, rows) = play(&experiment(json!({ "games": 3, "compare": compare })).unwrap());
    let sum = |name: &str, agent: &str| -> f64 {
        let own = column(&rows, name).into_iter().zip(column(&rows, "agent")).filter(|(_, own)| own.starts_with(agent));
        own.map(|(cell, _)| cell.parse::<f64>().unwrap()).sum()
    };
    let summaries = Vec::from_iter(results.findings().iter().map(|finding| finding.groups[0].summary));
    let expected = [
        (100.0 * sum("messages", "tom0") / sum("offers", "tom0"), 160),
        (100.0 * sum("deal", "") / 960.0, 160),
        (sum("gain", "tom0") / 480.0, 160),
    ];
    for (summary, (mean, count)) in summaries.iter().zip(expected) {
        assert!((summary.mean - mean).abs() < 1e-9 && summary.count == count, "{summary:?} is not {mean} of {count}");
    }
}

#[test]
fn paired_cells_share_their_scenarios_and_get_paired_tests() {
    let no_deals = |paired: bool| {
        let (results, rows) = play(&experiment(json!({ "paired": paired, "settings": { "offer-cost": 0 } })).unwrap());
        let number = |cell: &str| cell.parse::<i32>().unwrap();
        let no_deals = Vec::from_iter(
            column(&rows, "score")
                .into_iter()
                .zip(column(&rows, "gain"))
                .map(|(score, gain)| number(score) - number(gain)),
        );
        let is_shared =
            no_deals.chunks(8).all(|repetition| repetition.chunks(2).all(|seats| seats == &repetition[..2]));
        (is_shared, results.findings()[0].pairs[0].1.name)
    };
    assert_eq!([no_deals(true), no_deals(false)], [(true, "Paired t test"), (false, "Welch's t test")]);
}

#[test]
fn a_pool_seats_no_agent_twice_and_shuffled_seats_vary() {
    let pools = json!({ "peers": ["peer-a", "peer-b", "peer-c", "peer-d"] });
    let changes = json!({ "game": "promises", "agents": [], "pools": pools, "pairings": [["personality-hh", "peers", "peers", "peers"]], "shuffle_seats": true, "repetitions": 20 });
    let (_, rows) = play(&experiment(changes).unwrap());
    let agents = column(&rows, "agent");
    assert!(agents.chunks(4).all(|table| std::collections::BTreeSet::from_iter(table).len() == 4));
    assert!((0..4).all(|seat| agents.chunks(4).any(|table| table[seat] == "personality-hh")));
}

#[test]
fn a_mistake_is_named_before_anything_runs() {
    for (changes, cause) in [
        (json!({ "repetitons": 3 }), "unknown field `repetitons`"),
        (json!({ "game": "chess" }), "game: there is no game \"chess\""),
        (json!({ "agents": [] }), "agents: it must list 1 to 200 items, not 0"),
        (json!({ "agents": ["tom9"] }), "no agent \"tom9\""),
        (json!({ "pools": { "all": ["tom0", "tom9"] } }), "no agent \"tom9\""),
        (json!({ "pairings": [["*", "*", "*"]] }), "pairing tom0 v tom0 v tom0: hidden-goals needs 2 agents, not 3"),
        (
            json!({ "grid": { "wit": [1] } }),
            "grid.wit: it is no setting of hidden-goals, and none of the agents takes it",
        ),
        (json!({ "grid": { "learning-rate": [0.5, 2] } }), "learning-rate must be a number from 0 to 1, not \"2\""),
        (json!({ "grid": { "goal-points": [[1]] } }), "grid.goal-points[0]: must be text, a number, true or false"),
        (
            json!({ "grid": { "goal-points": Vec::from_iter(0..200), "chip-points": Vec::from_iter(0..200) } }),
            "limit of 10000 cells",
        ),
        (json!({ "repetitions": 9_000_000 }), "it would score 36000000 games"),
        (json!({ "compare": [{ "measure": "fun" }] }), "compare[0].measure: there is no \"fun\""),
        (
            json!({ "compare": [{ "measure": "gain", "by": ["mood"] }] }),
            "compare[0]: rows cannot be grouped by \"mood\"",
        ),
        (json!({ "scenarios": [{ "board": 3 }] }), "scenarios[0]: board"),
    ] {
        let fault = experiment(changes).unwrap_err();
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn the_manual_names_every_column_measure_and_preset() {
    let manual = include_str!("../../../../docs/experiments.md").replace('_', "-");
    let names = FACTORS
        .iter()
        .copied()
        .chain(COLUMNS.iter().map(|column| column.name))
        .chain(MEASURES.iter().map(|measure| measure.name));
    let missing = Vec::from_iter(
        names.chain(PRESETS.iter().map(|preset| preset.0)).filter(|name| !manual.contains(&format!("`{name}`"))),
    );
    assert_eq!(missing, [""; 0]);
}

#[test]
fn the_first_version_of_the_file_still_runs() {
    let design = Design::read(include_str!("../../../../tests/fixtures/experiment-v1.json")).unwrap();
    let (results, rows) = play(&Experiment::new(design).unwrap());
    assert_eq!((results.runs(), rows.len()), (24, 1 + 24 * 2 * 2));
}

#[test]
fn a_comparison_that_matches_nothing_says_so() {
    let compare = json!([
        { "measure": "gain", "by": ["agent"], "published": { "tom0": 150 } },
        { "measure": "gain", "only": { "agent": ["tom9"] } },
        { "measure": "gain", "by": ["agent"], "published": { "tom7": 150 } },
    ]);
    let warnings = Report::of(&play(&experiment(json!({ "repetitions": 2, "compare": compare })).unwrap()).0).unmatched;
    assert!(warnings[0].starts_with("compare[1] has no data") && warnings[1].starts_with("compare[2].published"));
    assert_eq!(warnings.len(), 2);
}
