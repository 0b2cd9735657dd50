use std::path::Path;

use serde_json::{Value, json};

use crate::inspect::workbook;
use crate::test_folder::TestFolder;

const TABLE: &str = "issue,option,step,Buyer,Seller\nPrice,$600,5,380,-220\n,$1200,,-220,380\nNo deal,,,0,0";

/// These are each domain's outcomes, the points of its frontier, and its Nash point in tenths of a percent.
const GENIUS: [(&str, u64, u64, [f64; 2]); 9] = [
    ("Amsterdam", 3_024, 11, [830.0, 856.0]),
    ("Camera", 3_600, 16, [815.0, 881.0]),
    ("Energy", 390_625, 204, [625.0, 754.0]),
    ("EnglandZimbabwe", 576, 25, [911.0, 733.0]),
    ("Grocery", 1_600, 7, [840.0, 895.0]),
    ("IS_BT_Acquisition", 384, 17, [897.0, 940.0]),
    ("ItexvsCypress", 180, 18, [670.0, 721.0]),
    ("Laptop", 27, 4, [1_000.0, 815.0]),
    ("Travel", 188_160, 12, [882.0, 802.0]),
];

fn inspected(path: &Path) -> Vec<Value> {
    let output = TestFolder::new().command("inspect contract --json").arg(path).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)))
}

#[test]
fn the_competitions_domains_have_their_known_answers_where_they_are_present() {
    let Some(anac) = std::env::var_os("COUNTEROFFER_DATA").map(|data| Path::new(&data).join("anac")) else {
        // Written past the test harness, which would hide it.
        let words = b"skipped: COUNTEROFFER_DATA names no folder with the competition's domains\n";
        return std::io::Write::write_all(&mut std::io::stderr(), words).unwrap();
    };
    let nash = |report: &Value| [0, 1].map(|seat| report["nash"][seat].as_f64().unwrap());
    let genius = inspected(&anac.join("genius"));
    for (name, outcomes, frontier, known) in GENIUS {
        let report = genius.iter().find(|report| report["scenario"]["title"] == name).unwrap();
        assert_eq!((&report["outcomes"], &report["frontier"]), (&json!(outcomes), &json!(frontier)), "{name}");
        assert_eq!(nash(report).map(|points| (points / 1_000.0).round()), known, "{name}");
    }
    let web = inspected(&anac.join("geniusweb"));
    assert_eq!(web.len(), 20);
    for report in web {
        let folder = anac.join("geniusweb").join(report["scenario"]["title"].as_str().unwrap());
        let known: Value = std::fs::read_to_string(folder.join("specials.json")).unwrap().parse().unwrap();
        assert_eq!(report["outcomes"], known["size"]);
        assert_eq!(report["frontier"], known["pareto_front"].as_array().unwrap().len());
        // Each issue's points are rounded by at most a half.
        let rounding = report["scenario"]["issues"].as_array().unwrap().len() as f64 / 2.0;
        let gap = |seat: usize| (nash(&report)[seat] - 1e6 * known["nash"]["utility"][seat].as_f64().unwrap()).abs();
        assert!(gap(0).max(gap(1)) <= rounding, "{}", folder.display());
    }
}

#[test]
fn a_case_is_inspected_and_played_from_a_table_or_a_workbook() {
    let folder = TestFolder::new();
    folder.write("car.csv", TABLE);
    folder.write("car.xlsx", workbook(&[("About", "Week 3"), ("Car", TABLE)]));
    for file in ["car.csv", "car.xlsx"] {
        folder.expect(&format!("inspect contract {file}"), 0, "the zone of agreement is from $820 to $980");
        let report = inspected(&folder.0.path().join(file)).remove(0);
        assert_eq!(
            [&report["outcomes"], &report["frontier"], &report["nash"]],
            [&json!(121), &json!(121), &json!([80, 80])]
        );
        folder.expect(
            &format!("match contract --agents random,random --scenarios {file} --games 9 --out s.json"),
            0,
            "9 games",
        );
        folder.expect("verify s.json", 0, "1 session verified");
    }
    folder.write("two.xlsx", workbook(&[("A", TABLE), ("B", TABLE)]));
    folder.expect("inspect contract two.xlsx", 1, "has a case in each of the sheets \"A\" and \"B\"");
    folder.write("bad.csv", TABLE.replace(",5,", ",7,"));
    folder.expect("inspect contract bad.csv", 1, "bad.csv: row 2: in \"Price\", whole steps");
}

#[test]
fn a_match_plays_each_domain_in_a_folder() {
    let folder = TestFolder::new();
    let mut command = folder.command("match contract --agents random,random --set rounds=7 --out s.json --scenarios");
    let output = command.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/domains")).output().unwrap();
    let warnings = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && warnings.contains("discount factor of 0.9 is ignored"), "{warnings}");
    let session: Value = folder.read("s.json").parse().unwrap();
    let terms = |game: &Value| json!([game["scenario"]["title"], game["scenario"]["rounds"]]);
    let played = Value::from_iter(session["games"].as_array().unwrap().iter().map(terms));
    assert_eq!(played, json!([["catering", 7], ["flat-share", 7]]));
}

#[test]
fn the_lab_measures_zones_and_the_distance_to_the_frontier() {
    let folder = TestFolder::new();
    let compare =
        ["zone", "zone-deal", "frontier-distance"].map(|measure| json!({ "measure": measure, "by": ["case"] }));
    let experiment = json!({
        "format": "counteroffer-experiment", "version": 1, "title": "Zones", "game": "contract",
        "pairings": [["random", "random"]],
        "grid": { "case": ["used-car", "no-zone"] }, "games": 1, "repetitions": 1, "compare": compare,
    });
    folder.write("e.json", experiment.to_string());
    folder.expect("lab run e.json --out out", 0, "");
    let rows = folder.read("out/games.csv");
    let ends =
        Vec::from_iter(rows.lines().map(|row| row.rsplitn(5, ',').skip(1).take(3).collect::<Vec<_>>().join(" ")));
    // With one price, every deal is on the frontier.
    assert_eq!(ends, ["frontier_distance zone_deal zone", "0 1 1", "0 1 1", "  0", "  0"]);
}
