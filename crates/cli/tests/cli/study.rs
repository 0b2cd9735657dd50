use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::thread;

use serde_json::{Value, json};

use crate::test_folder::TestFolder;

fn folder_with(key: &str, value: Value) -> TestFolder {
    let dir = TestFolder::new();
    let mut study: Value = serde_json::from_str(&dir.run("study template task-or-table").1).unwrap();
    study[key] = value;
    dir.write("study.json", study.to_string());
    dir
}

#[test]
fn a_study_is_checked_linked_and_simulated() {
    let dir = folder_with("recruitment", json!({ "source": "prolific" }));
    dir.expect("study check study.json", 0, "task-or-table can run: 9 steps, 3 conditions");
    let (_, links) = dir.run("study link study.json --site https://example.org/");
    assert_eq!(links.lines().filter(|link| link.contains("/?PROLIFIC_PID={{%PROLIFIC_PID%}}&")).count(), 4);
    assert!(links.contains("&condition=2#/study/"));
    dir.expect("study link study.json", 0, "warning: participants elsewhere cannot reach");
    dir.expect("study simulate study.json --participants 5 --out simulated", 0, "5 simulated sessions");
    assert_eq!(fs::read_dir(dir.0.path().join("simulated")).unwrap().count(), 5);
    dir.expect("verify simulated", 0, "");
    folder_with("sink", json!([])).expect("study link study.json", 1, "has 1 mistake:\n  there is no field \"sink\"");
}

#[test]
fn a_lessons_link_comes_with_a_warning_that_no_class_takes_its_codes() {
    let dir = TestFolder::new();
    let games = json!({ "id": "main", "type": "games", "game": "one-shot", "setup": { "agents": ["rational"] } });
    let lesson = json!({
        "format": "counteroffer-study", "version": 1, "name": "lesson", "title": "A lesson",
        "steps": [games, { "id": "finish", "type": "finish", "text": "Thanks." }], "sinks": [{ "type": "code" }],
    });
    dir.write("study.json", lesson.to_string());
    dir.expect("study link study.json --site https://example.org/", 0, "warning: this is a lesson");
}

#[test]
fn a_marked_test_file_goes_to_the_sink() {
    for (status, exit, words) in [(201, 0, "has task-or-table_"), (404, 1, "did not take the test file: status 404")] {
        let sink = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}/", sink.local_addr().unwrap());
        let received = thread::spawn(move || {
            let mut stream = BufReader::new(sink.accept().unwrap().0);
            let head = Vec::from_iter((&mut stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty()));
            let length =
                head.iter().find_map(|line| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok());
            let body: Value = serde_json::from_reader((&mut stream).take(length.unwrap())).unwrap();
            write!(stream.get_mut(), "HTTP/1.1 {status} X\r\ncontent-length: 0\r\n\r\n").unwrap();
            body
        });
        let dir = folder_with("sinks", json!([{ "type": "post", "address": address }]));
        dir.expect("study check study.json --send-test", exit, words);
        assert_eq!(received.join().unwrap()["study"]["mode"], "test");
    }
}

#[test]
fn pack_freezes_the_site_with_the_study() {
    let dir = folder_with("name", json!("pilot"));
    dir.expect("study pack study.json --site .", 1, "there is no built site");
    dir.write(
        "index.html",
        r#"<meta content="script-src 'self' 'sha256-a' 'sha256-b'"><title>x</title><link href="./app.wasm">"#,
    );
    dir.expect("study pack study.json --site .", 1, "lacks app.wasm");
    dir.write("app.wasm", "");
    dir.expect("study pack study.json --site . --out pilot.jzip", 1, "JATOS is not among the study's sinks");
    dir.expect("study pack study.json --site . --out plain", 0, "wrote no JATOS archive");
    assert_eq!(fs::read_dir(dir.0.path().join("plain")).unwrap().count(), 1);
    dir.write("study.json", dir.read("study.json").replace(r#""type":"download""#, r#""type":"jatos""#));
    dir.expect("study pack study.json --site . --out packed", 0, "pilot.jzip");

    let open = |name| zip::ZipArchive::new(File::open(dir.0.path().join("packed").join(name)).unwrap()).unwrap();
    let (mut site, mut jatos) = (open("pilot.zip"), open("pilot.jzip"));
    let study: Value = serde_json::from_reader(site.by_name("study.json").unwrap()).unwrap();
    assert_eq!((site.len(), &study["name"]), (3, &json!("pilot")));
    let description: Value = serde_json::from_reader(jatos.by_name("pilot.jas").unwrap()).unwrap();
    let page = jatos.by_name(&format!("{}/index.html", description["data"]["dirName"].as_str().unwrap())).unwrap();
    let page = std::io::read_to_string(page).unwrap();
    assert!(page.contains(r#"<script src="jatos.js">"#) && page.contains("script-src 'self' 'unsafe-inline'\">"));
}

#[test]
fn pack_takes_along_the_pictures_beside_the_study() {
    let dir = folder_with("pictures", json!([{ "name": "map", "source": "map.png" }]));
    dir.write("index.html", "<title>x</title>");
    dir.expect("study pack study.json --site . --out site.zip", 1, "the picture map.png is neither");
    dir.write("map.png", "a picture");
    dir.expect("study pack study.json --site . --out site.zip", 0, "site.zip");
    let mut site = zip::ZipArchive::new(File::open(dir.0.path().join("site.zip")).unwrap()).unwrap();
    assert_eq!(std::io::read_to_string(site.by_name("map.png").unwrap()).unwrap(), "a picture");
}

#[test]
fn power_gives_the_sample_for_an_effect() {
    let dir = TestFolder::new();
    dir.write("lying.json", dir.run("study template lying").1);
    dir.expect("study power lying.json --effect 0.5", 0, "64 a group, 128 in all");
    dir.expect("study power lying.json --effect 0.5 --json", 0, "\"per_group\":64,\"total\":128");
    dir.expect("study check lying.json", 0, "64 a group");
    let (status, printed) = dir.run("study power lying.json --effect -1");
    assert!(status != 0 && printed.contains("the effect must be from 0.01 to 5"), "{printed}");
}

#[test]
fn a_table_of_items_becomes_a_matrix() {
    let dir = TestFolder::new();
    dir.write("items.csv", "Text;Reverse\r\nIt lies.;yes\r\n");
    let matrix: serde_json::Value = dir.run("study questionnaire items.csv --id trust").1.parse().unwrap();
    assert_eq!(matrix["items"], serde_json::json!([{ "id": "trust-1", "text": "It lies.", "reverse": true }]));
}
