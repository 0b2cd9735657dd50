//! Outside programs in a seat. They need `python3`.

use serde_json::Value;

use crate::test_folder::TestFolder;

const HAGGLER: &str = include_str!("../../../../examples/agents/haggler.py");

/// It notes all that it hears, and ends each game as soon as it can.
const QUITTER: &str = r#"
import json, sys
for line in sys.stdin:
    print(line, end="", file=open("heard.jsonl", "a"))
    message = json.loads(line)
    if message["type"] == "hello":
        game = message["game"]
    if message["type"] == "decide":
        view, aids = message["view"], message["aids"]
        if not message["awaited"]:
            actions = []
        elif game != "promises":
            actions = [{"type": "withdraw"}]
        elif view["pending"]:
            actions = [{"type": "reject", "to": view["pending"]["by"], "offer": view["pending"]["number"]}]
        elif view["phase"] == "transfer":
            actions = [{"type": "send", "chips": aids["promised"]}]
        else:
            actions = [aids["planned_move"] if view["phase"] == "move" else {"type": "done"}]
        print(json.dumps({"actions": actions}), flush=True)
"#;

/// The command's words are joined by tabs, since `run` splits its line at spaces.
fn folder_with(program: &str) -> (TestFolder, &'static str) {
    let dir = TestFolder::new();
    dir.write("agent.py", program);
    (dir, "exec:python3\tagent.py")
}

fn games(dir: &TestFolder) -> Vec<Value> {
    dir.expect("verify out.json", 0, "");
    serde_json::from_str::<Value>(&dir.read("out.json")).unwrap()["games"].as_array().unwrap().clone()
}

#[test]
fn the_example_agent_makes_deals_and_plays_the_same_each_time() {
    let (dir, agent) = folder_with(HAGGLER);
    let line = format!("match hidden-goals --agent {agent} --agent tom1-honest --games 60 --json --out out.json");
    let (status, printed) = dir.run(&line);
    let summary: Value = serde_json::from_str(&printed).unwrap();
    assert!(status == 0 && summary["seats"][0]["mean_gain"].as_f64().unwrap() > 50.0, "{printed}");
    assert!(games(&dir).iter().all(|game| game["forfeit"].is_null()));
    assert_eq!(dir.run(&line).1, printed);
}

#[test]
fn a_program_plays_every_game_and_hears_only_its_own_seat() {
    for (game, others, secret) in [
        ("hidden-goals --set goals-afterwards=false", "tom0", "\"goals\":[["),
        ("one-shot", "social", "weights"),
        ("promises", "peer-a,personality-hh,multi-personality", "\"seat\":1"),
        ("multi-issue", "builder", "\"values\""),
        ("contract", "random", "You are hiring"),
    ] {
        let (dir, agent) = folder_with(QUITTER);
        dir.expect(&format!("match {game} --agents {agent},{others} --games 2 --out out.json"), 0, "2 games");
        assert!(games(&dir).iter().all(|game| game["forfeit"].is_null()), "{game}");
        let heard = dir.read("heard.jsonl");
        assert!(heard.starts_with("{\"type\":\"hello\",\"protocol\":1,") && !heard.contains(secret), "{game}");
        assert_eq!(heard.matches("\"type\":\"seated\"").count(), 2, "{game}");
        let mut last: Value = serde_json::from_str(heard.lines().last().unwrap()).unwrap();
        assert_eq!(last.as_object_mut().unwrap().shift_remove("type").unwrap(), "result");
        assert_eq!(last, games(&dir)[1]["outcome"], "{game}");
    }
}

#[test]
fn a_program_that_goes_wrong_forfeits_with_a_cause_and_the_match_goes_on() {
    let answering = |answer: &str| {
        format!("import sys\nfor line in sys.stdin:\n    if '\"decide\"' in line: print('{answer}', flush=True)")
    };
    for (program, cause) in [
        ("raise SystemExit(3)".into(), "it ended without an answer (exit status: 3)"),
        (answering("hello"), "its answer `hello` cannot be read"),
        (answering(r#"{"actions": [{"type": "bribe"}]}"#), "unknown variant `bribe`"),
        (answering(r#"{"actions": [{"type": "accept", "offer": 7}]}"#), "because offer 7 is not on the table"),
        (answering(r#"{"actions": []}"#), "the game was waiting for it, and it made no move"),
        ("print('x' * 2_000_000)".into(), "longer than 1 MiB"),
    ] {
        let (dir, agent) = folder_with(&program);
        dir.expect(&format!("match hidden-goals --agents {agent},tom0 --games 3 --out out.json"), 0, cause);
        let is_forfeit = |game: &Value| game["outcome"]["ending"] == "forfeit" && game["forfeit"]["seat"] == 0;
        assert_eq!(games(&dir).iter().filter(|game| is_forfeit(game)).count(), 3, "{cause}");
    }
}

#[test]
fn a_program_that_stalls_forfeits_and_is_given_up_on() {
    let (dir, agent) = folder_with("import time\ntime.sleep(60)");
    let line = format!("match one-shot --agents {agent},rational --games 50 --exec-timeout 0.05 --out out.json");
    dir.expect(&line, 0, "game 1: exec:python3\tagent.py in seat 0 forfeits: it did not answer within 0.05 s");
    assert!(games(&dir)[49]["forfeit"]["reason"].as_str().unwrap().contains("stalled in 3 games in a row"));
    dir.expect("match one-shot --agents exec:./nowhere,rational", 1, "cannot start ./nowhere");
}

#[test]
fn an_experiment_starts_programs_only_when_allowed() {
    let (dir, _) = folder_with("open('started', 'w')");
    dir.write(
        "own.json",
        r#"{ "format": "counteroffer-experiment", "version": 1, "title": "Own", "game": "hidden-goals",
             "pools": { "mine": ["exec:python3 agent.py"] }, "pairings": [["mine", "tom0"]], "repetitions": 4 }"#,
    );
    dir.expect("lab run own.json --out results", 1, "would start these programs: [\"python3 agent.py\"]");
    assert!(!dir.0.path().join("started").exists());
    dir.expect("lab run own.json --out results --allow-exec", 0, "exec:python3 agent.py forfeited 4 games");
    assert!(dir.read("results/report.html").contains("it ended without an answer"));
}
