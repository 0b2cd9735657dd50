use std::fs;

use serde_json::{Value, json};

use crate::test_folder::TestFolder;

impl TestFolder {
    fn summary(&self, options: &str) -> Value {
        let (_, printed) = self.run(&format!("match hidden-goals --json {options}"));
        serde_json::from_str(&printed).expect(&printed)
    }

    fn session(&self) -> Value {
        self.summary("--agents tom1-honest,tom0 --games 5 --out session.json");
        serde_json::from_slice(&fs::read(self.0.path().join("session.json")).unwrap()).unwrap()
    }
}

#[test]
fn agents_lists_ids_parameters_sources_and_settings() {
    let dir = TestFolder::new();
    for words in ["tom2-lying", "tom0-silent", "random", "learning-rate=0.5", "Brok (2023)", "offer-limit=100"] {
        dir.expect("agents hidden-goals", 0, words);
    }
    let each = counteroffer_engine::GameKind::ALL.map(|game| dir.run(&format!("agents {game}")).1);
    assert_eq!(dir.run("agents").1, each.join("\n"));
    for words in
        ["need-factor=2", "keep-for-cooperation=-0.25", "(the parameters of peer-a)", "A reconstruction of PURB"]
    {
        dir.expect("agents promises", 0, words);
    }
    dir.expect("agents chess", 1, "there is no game \"chess\"");
}

#[test]
fn match_prints_the_documented_object() {
    let summary = TestFolder::new().summary("--agents tom2-lying:learning-rate=0.3,tom0 --games 20 --seed 4");
    let keys = |value: &Value| Vec::from_iter(value.as_object().unwrap().keys().cloned());
    assert_eq!(keys(&summary), ["games", "agreement_rate", "pareto_rate", "seats"]);
    assert_eq!(keys(&summary["seats"][0]), ["agent", "mean_score", "mean_gain"]);
    assert_eq!(
        (&summary["games"], &summary["seats"][0]["agent"]),
        (&json!(20), &json!("tom2-lying:learning-rate=0.3"))
    );
}

#[test]
fn only_the_seed_the_agents_and_the_settings_change_a_result() {
    let dir = TestFolder::new();
    let base = dir.summary("--agents tom1-honest,tom0 --games 300 --seed 4");
    assert_eq!(base, dir.summary("--agent tom1-honest --agent tom0 --games 300 --seed 4 --threads 3"));
    for change in ["--seed 5", "--seed 4 --warm-up 0", "--seed 4 --set goal-points=100"] {
        assert_ne!(base, dir.summary(&format!("--agents tom1-honest,tom0 --games 300 {change}")), "{change}");
    }
}

#[test]
fn bad_input_gives_1_and_wrong_usage_2() {
    let dir = TestFolder::new();
    for (options, status, words) in [
        ("--agents tom0", 1, "needs 2 agents, not 1"),
        ("--agents tom0,tom9", 1, "no agent \"tom9\""),
        ("--agents tom0,tom0 --set colour=red", 1, "there is no \"colour\""),
        ("--agents tom0,tom0 --set offer-limit=0", 1, "offer-limit must be a whole number from 1 to 1000"),
        ("--agents tom0,tom0 --out nowhere/a.json", 1, "there is no folder nowhere"),
        ("--agents tom0,tom0 --scenarios none.json", 1, "none.json: cannot be read"),
        ("--agents tom0,tom0 --out games.csv", 1, "cannot be games.csv"),
        (
            "--agents tom0,tom0 --set offer-cost=-1",
            1,
            "error: offer-cost must be a whole number from 0 to 10000, not \"-1\"\n",
        ),
        ("--agents tom0,tom0 --games 0", 2, "--games"),
        ("--agents tom0,tom0 --agent tom0", 2, "cannot be used with"),
        ("--games 3", 2, "--agents"),
    ] {
        dir.expect(&format!("match hidden-goals {options}"), status, words);
    }
}

#[test]
fn scenarios_come_from_a_session_a_list_or_lines() {
    let dir = TestFolder::new();
    let session = dir.session();
    let scenarios: Vec<&Value> = session["games"].as_array().unwrap().iter().map(|game| &game["scenario"]).collect();
    dir.write("list.json", json!(scenarios).to_string());
    dir.write("lines.jsonl", scenarios.iter().map(|scenario| format!("{scenario}\r\n")).collect::<String>());
    let dealt = dir.summary("--agents tom1-honest,tom0 --games 5");
    for file in ["session.json", "list.json", "lines.jsonl"] {
        assert_eq!(dir.summary(&format!("--agents tom1-honest,tom0 --scenarios {file}")), dealt);
    }
    assert_ne!(dir.summary("--agents tom1-honest,tom0 --scenarios list.json --set chip-points=1"), dealt);
    dir.expect("match hidden-goals --agents tom0,tom0 --scenarios list.json --set boards=any", 1, "already dealt");
}

#[test]
fn verify_accepts_a_match_and_names_an_altered_score() {
    let dir = TestFolder::new();
    let mut session = dir.session();
    dir.expect("verify session.json", 0, "5 games\n1 session verified");
    session["games"][3]["outcome"]["scores"][1] = json!(9_999);
    dir.write("altered.json", session.to_string());
    dir.expect("verify altered.json", 1, "games[3].outcome.scores: the file has");
}

#[test]
fn verify_goes_through_a_folder_and_past_bad_files() {
    let dir = TestFolder::new();
    dir.expect("verify .", 1, "has no session file in it");
    dir.session();
    dir.write("broken.json", "{\"format\":");
    dir.write("notes.txt", "not a session");
    dir.expect("verify . missing.json", 1, "2 faults found; 1 session verified");
}

#[test]
fn a_failed_match_leaves_an_older_file_alone() {
    let dir = TestFolder::new();
    dir.write("old.json", "precious");
    dir.expect("match hidden-goals --agents tom0,tom9 --out old.json", 1, "tom9");
    dir.expect("match hidden-goals --agents tom0,tom0 --scenarios old.json --out ./old.json", 1, "would overwrite");
    assert_eq!(fs::read_to_string(dir.0.path().join("old.json")).unwrap(), "precious");
    assert_eq!(fs::read_dir(&dir.0).unwrap().count(), 1);
}

#[test]
fn multi_issue_plays_tables_and_instances_and_verifies() {
    let dir = TestFolder::new();
    dir.write("table.csv", "\u{FEFF}My table\r\nItem;Qty;You;Them\r\nTea;4;3;1\r\nRice;4;1;3\r\nBATNA;;2;2\r\n");
    dir.write("instances.txt", "1,2,3 8,1,0 4,0,2\n1,4,1 4,1,2 2,2,0\n");
    dir.write("wrong.csv", "issue,units,you,them\nTea,21,3,1\n");
    let options = "match multi-issue --agents builder,builder --scenarios";
    dir.expect(
        &format!("{options} table.csv --json"),
        0,
        r#""agreement_rate":1.0,"pareto_rate":1.0,"seats":[{"agent":"builder","mean_score":12.0"#,
    );
    dir.expect(&format!("{options} instances.txt --out session.json"), 0, "2 games");
    dir.expect("verify session.json", 0, "2 games");
    dir.expect(
        &format!("{options} wrong.csv"),
        1,
        "wrong.csv: row 2, column 2 (units): it must be a whole number from 1 to 20",
    );
}

#[test]
fn a_fit_makes_a_model_that_social_can_load() {
    let dir = TestFolder::new();
    dir.expect("match one-shot --agents random,social:model=m1 --games 120 --out pilot.json", 0, "120 games");
    dir.expect(
        "fit pilot.json --out model.json",
        1,
        "found 0 answers by people to One Shot offers, and a fit needs 10. Agents gave 120",
    );
    dir.expect("fit . --simulated --out pilot.json", 1, "pilot.json holds other work");
    dir.expect("fit . --types 5 --out model.json", 2, "--types");
    dir.expect("fit . --set speed=2 --out model.json", 1, "there is no \"speed\"; choose from scale, rate");
    for words in [
        "120 answers are too few to trust this fit; collect 250",
        "24 held-out answers",
        "no features",
        "published model",
    ] {
        dir.expect("fit . --simulated --types 1 --out model.json", 0, words);
    }

    dir.expect(
        "match one-shot --agents social:model=model.json,rational --out next.json",
        0,
        "social:model=model.json",
    );
    assert!(fs::read_to_string(dir.0.path().join("next.json")).unwrap().contains("\"social:weights=1_"));
    dir.expect(
        "match one-shot --agents social:model=pilot.json,rational",
        1,
        "the file pilot.json: is not a Counteroffer model",
    );
    dir.expect("match one-shot --agents social:model=lost.json,rational", 1, "the file lost.json: cannot be read");
}

#[test]
fn a_misspelled_term_in_a_scenario_is_named() {
    let dir = TestFolder::new();
    for (game, agents) in [("hidden-goals", "tom0,tom0"), ("one-shot", "social,social"), ("promises", "purb,purb")] {
        dir.expect(&format!("match {game} --agents {agents} --games 1 --out {game}.json"), 0, "");
        let session: Value =
            serde_json::from_slice(&fs::read(dir.0.path().join(format!("{game}.json"))).unwrap()).unwrap();
        let mut scenario = session["games"][0]["scenario"].clone();
        scenario["terms"]["goal-points"] = 500.into();
        dir.write("odd.json", scenario.to_string());
        dir.expect(&format!("match {game} --agents {agents} --scenarios odd.json"), 1, "unknown field `goal-points`");
    }
}
