//! Experiments' files, and the statistics of their reports.

use counteroffer_agents::Playable;
use counteroffer_engine::with_game;
use counteroffer_lab::experiments::{
    COLUMNS, DERIVED_FACTORS, Design, Experiment, FACTORS, FURTHER_COLUMNS, MEASURES, PRESETS, Report, Results,
    published_table,
};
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
        // A published figure needs enough runs for its group to occur, and without one a single game will do.
        let has_figures = file.contains("\"published\"");
        source["repetitions"] = match source["game"].as_str() {
            _ if !has_figures || source["grid"]["talman-scenario"].is_array() => 1,
            Some("promises") => 24,
            _ => 12,
        }
        .into();
        if !has_figures {
            source["games"] = 1.into();
        }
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
        (json!({ "settings": { "wit": 1 } }), "settings.wit: it is no setting of hidden-goals"),
        (json!({ "shuffle_seats": "twice" }), "shuffle_seats: must be true, false or \"once\""),
        (json!({ "population": 1 }), "population: it must be from 2 to 200, not 1"),
        (
            json!({ "compare": [{ "measure": "gain", "only": { "conduct": ["cooperative"] } }] }),
            "known only at the end",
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
        .chain(DERIVED_FACTORS)
        .chain(COLUMNS.iter().chain(FURTHER_COLUMNS).map(|column| column.name))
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
    assert!(Vec::from_iter(&rows[0]).ends_with(&["kept", "brier", "traits_right", "forfeit", "forfeit_reason"]));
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

fn promises(changes: Value) -> (Results, Vec<csv::StringRecord>) {
    let table = ["multi-personality", "personality-ll", "personality-hh", "peer-j"];
    let mut file = json!({ "game": "promises", "agents": [], "pairings": [table], "games": 3, "repetitions": 8 });
    file.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    play(&experiment(file).unwrap())
}

fn numbers(rows: &[csv::StringRecord], name: &str, is_wanted: impl Fn(&str) -> bool) -> Vec<f64> {
    let cells = column(rows, name).into_iter().zip(column(rows, "agent"));
    cells.filter(|(_, agent)| is_wanted(agent)).map(|(cell, _)| cell.parse().unwrap()).collect()
}

#[test]
fn seats_that_are_drawn_once_stay_through_a_series() {
    let (_, rows) = promises(json!({ "shuffle_seats": "once" }));
    let players = column(&rows, "player");
    assert!(players.chunks(12).all(|series| series[..8] == series[4..]));
    assert!(players.chunks(12).any(|series| series != &players[..12]));
}

#[test]
fn a_setting_may_be_a_parameter_of_the_agents_and_may_replace_an_axis_of_the_grid() {
    let rows = |changes: Value| promises(changes).1;
    let own = ["multi-personality:matching=repeated", "personality-ll", "personality-hh", "peer-j"];
    let [given, spelled_out, usual] =
        [json!({ "settings": { "matching": "repeated" } }), json!({ "pairings": [own] }), json!({})].map(rows);
    assert_eq!(column(&given, "score"), column(&spelled_out, "score"));
    assert_ne!(column(&given, "score"), column(&usual, "score"));

    let mut design = experiment(json!({ "grid": { "learning-rate": [0.1, 0.5] } })).unwrap().design().clone();
    design.set("Learning_Rate", "0.3");
    assert_eq!(Experiment::new(design).unwrap().cells(), 4);
}

#[test]
fn conduct_is_judged_from_the_logs_and_a_row_counts_for_each_partner() {
    let compare = json!([
        { "measure": "score", "by": ["conduct"] },
        { "measure": "score", "by": ["partner"], "only": { "player": [0] } },
    ]);
    let table = ["personality-hh", "personality-hh:memory=series", "personality-hh:accuses=false", "personality-ll"];
    let (results, rows) = promises(json!({ "pairings": [table], "compare": compare }));
    let is_cooperative = |agent: &str| {
        let sum = |name| numbers(&rows, name, |own| own == agent).into_iter().sum::<f64>();
        sum("gave") / sum("exchanges") > 0.5 && sum("kept") / sum("promises") > 0.8
    };
    let mean = |scores: Vec<f64>| scores.iter().sum::<f64>() / scores.len() as f64;
    let findings = results.findings();
    assert_eq!(findings[0].groups.len(), 2);
    for group in &findings[0].groups {
        let scores = numbers(&rows, "score", |agent| is_cooperative(agent) == (group.label == "cooperative"));
        assert!((group.summary.mean - mean(scores)).abs() < 1e-9, "{}", group.label);
    }
    let own = mean(numbers(&rows, "score", |agent| agent == table[0]));
    assert_eq!(findings[1].groups.iter().filter(|group| (group.summary.mean - own).abs() < 1e-9).count(), 3);
}

#[test]
fn a_type_is_marked_trait_by_trait() {
    let measures =
        ["traits-right", "traits-wrong", "traits-unknown", "read-round"].map(|name| json!({ "measure": name }));
    let marks = |partner: &str, conditions: &str| {
        let settings = json!({ "conditions": conditions });
        let changes =
            json!({ "pairings": [["personality-lh", partner]], "settings": settings, "games": 1, "compare": measures });
        let (_, rows) = promises(changes);
        ["traits_right", "traits_wrong", "traits_unknown"]
            .map(|name| numbers(&rows, name, |agent| agent == "personality-lh"))
    };
    assert_eq!(marks("personality-mm", "independent"), [[0.0; 8], [0.0; 8], [1.0; 8]], "its default guess is MM");
    assert_eq!(marks("personality-ll", "helpable")[0], [1.0; 8]);
}

#[test]
fn a_population_meets_at_random_and_can_be_grouped_by_type_and_by_parameter() {
    let everyone = ["tom0:learning-rate=0.2", "tom0:learning-rate=0.8", "tom1-honest:learning-rate=0.2"];
    let (results, rows) = play(
        &experiment(json!({
            "pools": { "all": everyone }, "pairings": [["all", "all"]], "population": 3, "warm_up": 5, "games": 40,
            "repetitions": 1,
            "compare": [{ "measure": "gain", "by": ["id"] }, { "measure": "gain", "by": ["parameter-learning-rate"] }],
        }))
        .unwrap(),
    );
    assert_eq!(std::collections::BTreeSet::from_iter(column(&rows, "agent").chunks(2)).len(), 6);
    let labels = results.findings().into_iter().flat_map(|finding| finding.groups).map(|group| group.label);
    assert_eq!(Vec::from_iter(labels), ["tom1-honest", "tom0", "learning-rate 0.2", "learning-rate 0.8"]);
}

#[test]
fn points_on_another_scale_are_shown_as_an_order_or_between_anchors() {
    let published = json!({ "personality-ll": 50, "personality-hh": 250, "peer-j": 100 });
    let mut comparison =
        json!({ "title": "Score", "measure": "score", "by": ["agent"], "published": published, "other_scale": true });
    let (results, _) = promises(json!({ "compare": [comparison] }));
    assert!(!Report::of(&results).page().contains("250.0"));
    assert!(published_table(&[results]).iter().any(|line| line.starts_with("| Score: peer-j | no. 2 | no. ")));

    comparison["anchors"] = json!(["personality-ll", "personality-hh"]);
    let table = published_table(&[promises(json!({ "compare": [comparison] })).0]).join("\n");
    assert!(
        table.contains("personality-hh (scaled) | 100.0 | 100.0 |") && table.contains("peer-j (scaled) | 25.0 |"),
        "{table}"
    );
}

#[test]
fn a_report_names_its_unit_if_players_see_points_with_decimals() {
    let size = |decimals: u8| {
        let scenario = json!({
            "roles": [{ "name": "Buyer", "no_deal": 0 }, { "name": "Seller", "no_deal": 0 }],
            "issues": [{ "name": "Tyres", "values": { "options": ["Yes", "No"] }, "points": [[400, 100], [150, 300]] }],
            "rounds": 10, "decimals": decimals
        });
        let changes = json!({ "game": "contract", "agents": ["linear"], "repetitions": 1, "scenarios": [scenario] });
        Report::of(&play(&experiment(changes).unwrap()).0).size()
    };
    assert!(size(4).ends_with("1 point on a player's screen is 10,000."));
    assert!(size(0).ends_with("Warm-up games: 0."));
}
