use std::fs;

use counteroffer_engine::contract::Scenario;
use counteroffer_study::domains::{self, NamedFile};
use counteroffer_study::pack;
use counteroffer_study::scenario_file::read_cases;

fn example(folder: &str) -> Vec<NamedFile> {
    let entries = fs::read_dir(format!("{}/../../examples/domains/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let file = |entry: fs::DirEntry| NamedFile {
        name: format!("{folder}/{}", entry.file_name().to_string_lossy()),
        bytes: fs::read(entry.path()).unwrap(),
    };
    entries.flatten().map(file).collect()
}

/// An example in which one file has a text replaced.
fn edited(path: &str, from: &str, to: &str) -> Vec<NamedFile> {
    let mut files = example(path.split_once('/').unwrap().0);
    let file = files.iter_mut().find(|file| file.name == path).unwrap();
    let text = String::from_utf8(file.bytes.clone()).unwrap();
    assert!(text.contains(from), "{from}");
    file.bytes = text.replace(from, to).into();
    files
}

fn zipped(files: Vec<NamedFile>) -> NamedFile {
    NamedFile {
        name: "all.zip".into(),
        bytes: pack::archive(files.into_iter().map(|file| (file.name, file.bytes)).collect()),
    }
}

fn points(scenario: &Scenario) -> Vec<[Vec<i32>; 2]> {
    scenario.issues.iter().map(|issue| issue.points.clone()).collect()
}

#[test]
fn genius_points_are_shares_of_the_weights_and_of_the_largest_evaluation() {
    let reading = domains::read(example("flat-share")).unwrap();
    let flat = &reading.scenarios[0];
    assert_eq!((flat.title.as_str(), flat.roles[0].name.as_str(), flat.decimals), ("flat-share", "ana", 4));
    let room = [vec![750_000, 150_000], vec![200_000, 400_000]];
    assert_eq!(points(flat), [room, [vec![62_500, 125_000, 250_000], vec![600_000, 360_000, 120_000]]]);
    assert_eq!(flat.no_deal(), [300_000, 250_000]);
    assert_eq!(reading.notes, ["flat-share/ana.xml: the discount factor of 0.9 is ignored"]);
}

#[test]
fn geniusweb_points_are_weighted_utilities_with_the_reservation_bid_for_no_deal() {
    let mut files = example("catering");
    let catering = domains::read(files.clone()).unwrap().scenarios.remove(0);
    assert_eq!(points(&catering), [[[250_000, 50_000], [0, 600_000]], [[750_000, 0], [80_000, 400_000]]]);
    assert_eq!((catering.no_deal(), catering.outcome_count()), ([0, 240_000], 10.0));
    files.retain(|file| !file.name.ends_with("domain.json"));
    assert_eq!(domains::read(files).unwrap().scenarios, [catering]);
}

#[test]
fn a_zip_gives_a_scenario_for_each_folder() {
    let mut files = [example("flat-share"), example("catering")].concat();
    let loose = read_cases(files.clone()).unwrap().scenarios;
    files.push(NamedFile { name: "__MACOSX/catering/._host.json".into(), bytes: vec![0, 5, 0xFF] });
    files.push(NamedFile { name: "catering/specials.json".into(), bytes: b"{}".into() });
    let reading = read_cases(vec![zipped(files)]).unwrap();
    assert_eq!((reading.scenarios.len(), reading.scenarios), (2, loose));
    assert_eq!(reading.notes[0], "catering/specials.json is set aside: it is neither a domain nor a profile");
}

#[test]
fn a_wrong_domain_is_refused_with_its_place_and_cause() {
    let ben = |from, to: &str| edited("flat-share/ben.xml", from, to);
    let host = |from, to: &str| edited("catering/host.json", from, to);
    let without =
        |name: &str| Vec::from_iter(example("flat-share").into_iter().filter(|file| !file.name.contains(name)));
    let entity = "<!DOCTYPE a [<!ENTITY e SYSTEM \"ana.xml\">]><utility_space>";
    let large = NamedFile { name: "a.xml".into(), bytes: vec![b' '; (8 << 20) + 1] };
    for (files, fault) in [
        (ben("<utility_space>", entity), "ben.xml: line 1: a <!DOCTYPE> can define entities"),
        (ben("Large", "&e;"), "ben.xml: line 4: it is not valid XML"),
        (ben("</objective>", ""), "it is not valid XML"),
        (ben("</utility_space>", ""), "it ends before its elements are closed"),
        (ben("<reservation", &"<a>".repeat(100_000)), "nested past the limit of 32 levels"),
        (ben("<reservation", &"<a/>".repeat(100_000)), "past the limit of 100000 elements"),
        (ben("<reservation", "<ufun/><reservation"), "ben.xml: line 15: <ufun> makes this a non-linear utility space"),
        (ben("evaluation=\"5\"", "evaluation=\"x\""), "ben.xml: line 8: the evaluation of <item> must be a number"),
        (ben("Weekly", "Daily"), "ben.xml: line 7: \"Cleaning\" lacks the domain's option \"Weekly\""),
        (ben("<weight index=\"2\"", "<weight index=\"3\""), "line 7: \"Cleaning\" has no <weight> with the index 2"),
        (
            edited("flat-share/domain.xml", "discrete", "real"),
            "domain.xml: line 4: \"Room\" is an issue of the type real",
        ),
        (without("ben"), "flat-share: a domain needs two profiles, and this has 1"),
        (without("domain"), "flat-share: the domain's file, with <negotiation_template>, is missing"),
        (without("n.xml"), "flat-share/ana.xml: is one file of a domain"),
        (host("LinearAdditive", "SumOfGroups"), "host.json: is a SumOfGroupsUtilitySpace, which is non-linear"),
        (host("\"Menu\": 0.6", "\"Menu\": null"), "host.json: issueWeights.Menu must be a number"),
        (host("\"Waiters\": 4", "\"Waiters\": 9"), "host.json: reservationBid: Waiters has no value 9"),
        (host("\"lowValue\": 2", "\"lowValue\": 3"), "issueUtilities.Waiters: lowValue and highValue do not span"),
        (vec![zipped(vec![large])], "all.zip: a.xml: is past the limit of 8 MiB"),
        (vec![zipped(vec![zipped(example("catering"))])], "is a ZIP within a ZIP"),
        (vec![zipped(Vec::new())], "all.zip: there is no GeniusWeb or GENIUS domain here"),
    ] {
        let found = read_cases(files).unwrap_err();
        assert!(found.contains(fault), "{found}");
    }
}
