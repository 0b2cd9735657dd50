//! Mutated samples go through each reader, and on through whatever uses its result.
//!
//! For a long run: `FUZZ_CASES=10000 cargo test -p counteroffer-analysis --test fuzz`.

mod cases;
mod findings;
mod limits;
mod message_tables;
mod mutator;

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use counteroffer_analysis::comparison::Comparison;
use counteroffer_analysis::export::{self, Form};
use counteroffer_analysis::{Dataset, Flag, Merger, Options, ReplayedSession, input, measures};
use counteroffer_classroom::{ClassLink, ClassResults, Debrief, LESSONS, Reference};
use counteroffer_engine::multi_issue::{Analysis, MultiIssue, payoff_table};
use counteroffer_engine::{GameKind, Rng, Seed};
use counteroffer_fieldwork::TEMPLATES;
use counteroffer_log::Timestamp;
use counteroffer_study::code::{self, ResultCode};
use counteroffer_study::design::{Problem, Study};
use counteroffer_study::markdown::{self, Node, Tag};
use counteroffer_study::{Session, address, pack, packed, read};
use mutator::{pick, refused, run};
use rand::RngExt;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

const SESSION: &str = include_str!("../../../../tests/fixtures/session-v1.json");
const STUDY_SESSION: &str = include_str!("../../../../tests/fixtures/study-session-v1.json");
const CONTRACT_SESSION: &str = include_str!("../../../../tests/fixtures/session-contract-v1.json");
const FACTORS_SESSION: &str = include_str!("../../../../tests/fixtures/study-factors-session-v1.json");
const HOSTED_SESSION: &str = include_str!("../../../../tests/fixtures/study-hosted-session-v1.json");
const NOTES_SESSION: &str = include_str!("../../../../tests/fixtures/session-notes-v1.json");
const STUDY_FIXTURES: [&str; 3] = [
    include_str!("../../../../tests/fixtures/study-v1.json"),
    include_str!("../../../../tests/fixtures/study-factors-v1.json"),
    include_str!("../../../../tests/fixtures/study-hosted-v1.json"),
];
const TABLES: [&str; 6] = [
    include_str!("../../../engine/data/camping.csv"),
    include_str!("../../../engine/data/estate.csv"),
    include_str!("../../../engine/data/iago.csv"),
    include_str!("../../../engine/data/job-offer.csv"),
    include_str!("../../../engine/data/league.csv"),
    "1,2,3 8,1,0 4,0,2\n4,1,1 1,3,3 0,9,1\n",
];

/// One for each game.
static CLASSES: LazyLock<Vec<Study>> = LazyLock::new(|| {
    Vec::from_iter(LESSONS.iter().map(|lesson| ClassLink::of(lesson.source(), "a", 1).study().unwrap()))
});

/// Those of lessons, the fixtures, and each game of the fixtures on its own.
static SESSIONS: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let fixtures = [SESSION, STUDY_SESSION, CONTRACT_SESSION, FACTORS_SESSION, HOSTED_SESSION, NOTES_SESSION]
        .map(|text| text.parse::<Value>().unwrap());
    let mut all = Vec::from_iter(CLASSES.iter().map(|study| json!(participant(study, 0))).chain(fixtures.clone()));
    for game in fixtures.iter().flat_map(|session| session["games"].as_array().unwrap()) {
        all.push(fixtures[0].clone());
        all.last_mut().unwrap()["games"] = json!([game]);
    }
    all
});

/// The examples, the fixtures, and each lesson with a fixed scenario.
static STUDIES: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let files = TEMPLATES.iter().map(|(_, text)| *text).chain(STUDY_FIXTURES).map(|text| text.parse().unwrap());
    let fixed = CLASSES.iter().map(|study| {
        let (mut source, session) = (study.source.clone(), json!(participant(study, 0)));
        let step = source["steps"].as_array_mut().unwrap().iter_mut().find(|step| step["type"] == "games").unwrap();
        step["setup"].as_object_mut().unwrap().shift_remove("settings");
        step["setup"]["scenarios"] = json!([session["games"].as_array().unwrap().last().unwrap()["scenario"]]);
        source
    });
    files.chain(LESSONS.iter().map(|lesson| lesson.source())).chain(fixed).collect()
});

fn participant(study: &Study, number: u32) -> Session {
    counteroffer_fieldwork::simulate(study, Seed(1), number, Timestamp::default()).unwrap()
}

fn analyze(session: Session, reruns: bool) -> Dataset {
    let mut merger = Merger::default();
    merger.add("a.json", Arc::new(session));
    let all_replayed = merger.into_sessions().into_iter().map(|merged| Arc::new(ReplayedSession::of(merged, reruns)));
    let switches = Flag::ALL.map(|(flag, ..)| (flag, false)).into();
    let set = Dataset::new(all_replayed.collect(), Options { switches, ..Options::default() });
    let comparisons = Vec::from_iter(measures::available(&set).iter().map(|measure| Comparison::of(&set, measure)));
    for (name, bytes) in export::files(&set, &[], &comparisons, Form::Exact) {
        let is_even = || csv::Reader::from_reader(&bytes[..]).records().all(|row| row.is_ok());
        assert!(!name.ends_with(".csv") || is_even(), "{name}");
    }
    set
}

#[test]
fn session_files() {
    let check = |text: &str, rng: &mut Rng| {
        let follow = |session: Session| {
            assert_eq!(read::each_session(&json!(session).to_string()), [Ok(session.clone())]);
            let is_sound = session.verify().is_empty();
            let _ = ResultCode::of(&session).map(|result| assert_eq!(code::find(&result.to_string()), [Ok(result)]));
            let set = analyze(session, rng.random_ratio(1, 8));
            assert!(is_sound || set.members.iter().all(|flagged| flagged.flags.contains(&Flag::Altered)));
            true
        };
        let sessions = input::chunks("a.json", text.as_bytes(), true).into_iter().flat_map(|chunk| chunk.sessions());
        let taken = sessions.filter_map(|read| read.map_err(|reject| refused(reject.cause)).ok());
        taken.map(follow).count() > 0
    };
    run(1, |rng| mutator::json_text(&SESSIONS, rng), check);
}

#[test]
fn damaged_archives_and_packed_logs() {
    let original = read::each_session(SESSION).remove(0).unwrap();
    let log = format!("id,log\n1,counteroffer-log:{}\n", packed::pack(SESSION));
    let files = [pack::archive(vec![("a.json".into(), SESSION.into())]), log.into()];
    let check = |hex: &str, _: &mut Rng| {
        let chunks = input::chunks("a", &data_encoding::HEXLOWER.decode(hex.as_bytes()).unwrap(), true);
        let found = Vec::from_iter(chunks.iter().flat_map(|chunk| chunk.sessions()));
        assert!(!found.is_empty() && found.iter().flatten().all(|session| *session == original));
        // A checksum refuses nearly all, so it is enough that the file was opened.
        found.into_iter().all(|read| read.is_ok() || read.is_err_and(|reject| reject.cause != input::NO_SESSION))
    };
    run(2, |rng| data_encoding::HEXLOWER.encode(&mutator::bytes(pick(&files, rng).clone(), rng)), check);
}

fn follow_study(read: Result<Study, Vec<Problem>>, rng: &mut Rng) -> bool {
    let study = match read {
        Ok(study) => study,
        Err(problems) => return problems.iter().map(refused).reduce(|a, b| a || b).expect("a problem"),
    };
    assert_eq!(Study::unpack(&study.packed()).map(|again| again.design), Ok(study.design.clone()));
    assert!(study.design.arms().iter().all(|arm| !study.design.schedule(arm).is_empty()));
    assert!(counteroffer_fieldwork::advice(&study).iter().all(|advice| !advice.to_string().is_empty()));
    if counteroffer_fieldwork::minutes(&study.design) < 60 && rng.random_ratio(1, 4) {
        match counteroffer_fieldwork::simulate(&study, Seed(1), rng.random_range(0..4), Timestamp::default()) {
            Ok(session) => assert_eq!(analyze(session, false).members[0].fault, None),
            Err(fault) => drop(refused(fault)),
        }
    }
    true
}

#[test]
fn study_files() {
    run(2, |rng| mutator::json_text(&STUDIES, rng), |text, rng| follow_study(counteroffer_fieldwork::read(text), rng));
}

fn sometimes_damaged(link: String, rng: &mut Rng) -> String {
    if rng.random_ratio(1, 5) { mutator::text(&link, rng) } else { link }
}

#[test]
fn study_links() {
    let make = |rng: &mut Rng| sometimes_damaged(packed::pack(&mutator::json_text(&STUDIES, rng)), rng);
    run(1, make, |link, rng| follow_study(counteroffer_fieldwork::unpack(link), rng));
}

#[test]
fn class_links() {
    let make = |rng: &mut Rng| {
        let mut source = mutator::json(&pick(&CLASSES, rng).source, &STUDIES, rng);
        if Study::from_source(source.clone()).is_ok() {
            return sometimes_damaged(ClassLink::of(source, "a", 1).query(), rng);
        }
        if rng.random() {
            source = mutator::json(&json!({ "steps": { "1": { "setup": { "count": 2 } } } }), &STUDIES, rng);
        }
        sometimes_damaged(
            format!("class={}-a&changes={}", pick(LESSONS, rng).id, packed::pack(&source.to_string())),
            rng,
        )
    };
    let check = |query: &str, rng: &mut Rng| {
        ClassLink::parse(query).map_or_else(refused, |link| {
            assert_eq!(ClassLink::parse(&link.query()).as_ref(), Ok(&link));
            follow_study(link.study(), rng)
        })
    };
    run(1, make, check);
}

#[test]
fn payoff_tables() {
    let make = |rng: &mut Rng| {
        let sample = pick(&TABLES, rng).replace(',', pick::<&str>(&[",", ",", ";", "\t"], rng));
        mutator::text(&sample, rng)
    };
    let check = |text: &str, _: &mut Rng| {
        payoff_table::read(text).map_or_else(refused, |scenarios| {
            assert_eq!(payoff_table::read(&payoff_table::write(&scenarios)).as_ref(), Ok(&scenarios));
            for scenario in &scenarios {
                counteroffer_log::read::check_scenario::<MultiIssue>(scenario).unwrap();
                let analysis = Analysis::of(scenario);
                let joint = |[first, second]: [i32; 2]| first + second;
                assert_eq!(analysis.frontier().map(joint).max(), Some(joint(analysis.most_joint(None).payoffs)));
                assert!(analysis.nash().is_none_or(|deal| analysis.frontier().any(|best| best == deal.payoffs)));
            }
            true
        })
    };
    run(10, make, check);
}

/// Edits the bytes of a code, and then gives them the right length and checksum.
fn forged(result: &ResultCode, edit: impl FnOnce(Vec<u8>) -> Vec<u8>) -> String {
    let symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ".into();
    let base32 = data_encoding::Specification { symbols, ..Default::default() }.encoding().unwrap();
    let bytes = base32.decode(&result.to_string().replace('-', "").as_bytes()[3..]).unwrap();
    let mut bytes = edit(bytes[1..bytes.len() - 4].into());
    bytes.insert(0, bytes.len() as u8 + 5);
    bytes.extend(&Sha256::digest(&bytes)[..4]);
    format!("CO1-{}", base32.encode(&bytes))
}

#[test]
fn result_codes() {
    let classes = Vec::from_iter(CLASSES.iter().map(|study| {
        (
            study,
            Reference::of(study).unwrap(),
            [0, 1].map(|number| ResultCode::of(&participant(study, number)).unwrap()),
        )
    }));
    let make = |rng: &mut Rng| {
        let [first, second] = &pick(&classes, rng).2;
        match rng.random_ratio(1, 4) {
            true => mutator::text(&format!("Kim: {first}\n> {second}"), rng),
            false => [first, second].map(|result| forged(result, |bytes| mutator::bytes(bytes, rng))).join("\n"),
        }
    };
    let check = |text: &str, _: &mut Rng| {
        let (found, mut admitted) = (ClassResults::find(text), 0);
        for result in found.iter().flatten() {
            assert_eq!(code::find(&result.to_string()), [Ok(result.clone())]);
        }
        let distinct = BTreeSet::from_iter(found.iter().flatten().map(ToString::to_string)).len();
        let damaged = found.iter().filter(|item| item.is_err()).count();
        for (study, reference, _) in &classes {
            let mut collected = ClassResults::default();
            let report = collected.take(found.clone(), study, reference);
            assert_eq!(report.new.len() + report.repeats + report.rejected, distinct + damaged);
            assert_eq!(serde_json::from_value::<ClassResults>(json!(collected)).unwrap(), collected);
            assert!(collected.slips.iter().all(|result| collected.to_csv(study).contains(&result.to_string())));
            let debrief = Debrief::new(study, &collected.slips, reference.clone());
            let on_boards: usize = debrief.by_scenario().iter().map(|board| board.results.len()).sum();
            assert_eq!((debrief.leaderboard().len(), on_boards), (collected.slips.len(), debrief.games().count()));
            assert!(debrief.deceit().noticers <= debrief.deceit().victims);
            let figures = [debrief.mean_gain(), debrief.deal_rate(), debrief.pareto_rate()].into_iter().flatten();
            let agents = debrief.agents().into_iter().map(|(_, gain)| gain);
            assert!(figures.chain(agents).chain(debrief.contrast().1.concat()).all(f64::is_finite));
            // The cases of Contract are our own, so nobody has published figures for them.
            let has_figures = debrief.game() != GameKind::Contract;
            assert!(collected.slips.is_empty() || debrief.published_figures().0.is_empty() != has_figures);
            admitted += collected.slips.len();
        }
        admitted > 0
    };
    run(5, make, check);
}

/// It checks every link on the way.
fn depth(nodes: &[Node]) -> usize {
    let of_node = |node: &Node| match node {
        Node::Text(_) => 0,
        Node::Element(tag, inside) => {
            assert!(!matches!(tag, Tag::Link(target) if address::origin(target).is_err()));
            1 + depth(inside)
        }
    };
    nodes.iter().map(of_node).max().unwrap_or(0)
}

#[test]
fn markdown_texts() {
    let samples = [
        "# A *b* ##\n\n> - **c** _d_\n>   1. `é` ***f***\n\ng\n===\n\n---\n10) h  \n\ti\\\n\\* &amp;",
        "[a *b*](https://a.org/(c) \"d\") ![é](e) <https://a.org> [f](javascript:g)\n- h\n\n  + __i__\n* ``j`k``",
        LESSONS[0].section("Timing"),
    ];
    let make = |rng: &mut Rng| (0..4).fold(pick(&samples, rng).to_string(), |text, _| mutator::text(&text, rng));
    let check = |text: &str, _: &mut Rng| {
        let nodes = markdown::parse(text);
        // Twelve levels of up to three elements each, in a paragraph, around a link or code.
        assert!(depth(&nodes) <= 38);
        assert_eq!(nodes.is_empty(), text.trim().is_empty());
        !nodes.is_empty()
    };
    run(10, make, check);
}
