//! Tests lessons, their classes and their debriefs.

mod cases;
mod debriefing;
mod joining;

use std::sync::LazyLock;

use counteroffer_classroom::{ClassLink, ClassResults, Debrief, LESSONS, Lesson, Reference};
use counteroffer_engine::Seed;
use counteroffer_log::{Candor, Timestamp};
use counteroffer_study::code::{self, GameResult, ResultCode};
use counteroffer_study::design::Study;
use serde_json::{Value, json};

struct Class {
    study: Study,
    reference: Reference,
    slips: Vec<ResultCode>,
}

fn study(query: &str) -> Study {
    ClassLink::parse(query).unwrap().study().unwrap()
}

fn student(study: &Study, number: u32) -> ResultCode {
    ResultCode::of(&counteroffer_fieldwork::simulate(study, Seed(1), number, Timestamp::default()).unwrap()).unwrap()
}

impl Class {
    fn of(query: &str, size: u32) -> Self {
        let study = study(query);
        let slips = (0..size).map(|number| student(&study, number)).collect();
        Self { reference: Reference::of(&study).unwrap(), slips, study }
    }

    fn collect(&self, text: &str) -> ClassResults {
        let mut collected = ClassResults::default();
        collected.take(ClassResults::find(text), &self.study, &self.reference);
        collected
    }

    fn debrief(&self, slips: &[ResultCode]) -> Debrief {
        Debrief::new(&self.study, slips, self.reference.clone())
    }
}

static LIAR: LazyLock<Class> = LazyLock::new(|| Class::of("class=liar-today", 31));

fn lines(slips: &[ResultCode]) -> String {
    slips.iter().map(|result| format!("{result}\n")).collect()
}

#[test]
fn every_lesson_can_be_finished_in_both_groups_and_debriefed() {
    for lesson in LESSONS {
        let class = Class::of(&format!("class={}-a", lesson.id), 4);
        let collected = class.collect(&lines(&class.slips));
        assert_eq!((&collected.slips, collected.rejects), (&class.slips, vec![]), "{}", lesson.id);
        assert!(class.slips.iter().all(|result| result.to_string().len() <= 130), "{}", lesson.id);

        let debrief = class.debrief(&collected.slips);
        let boards = debrief.by_scenario();
        let has_roles = !debrief.by_role().is_empty();
        let sizes = match has_roles {
            true => Vec::from_iter(debrief.cases().iter().map(|case| case.students.len())),
            false => boards.iter().map(|board| board.results.len()).collect(),
        };
        assert!(sizes.iter().all(|&size| size == 4), "{}: everyone has the same scenarios", lesson.id);
        assert!(boards.iter().all(|board| board.field.space.is_some()), "{}", lesson.id);
        assert_eq!(Vec::from_iter(debrief.contrast().1.iter().map(Vec::len)), [2, 2]);
        assert!(debrief.agents().len() >= 2, "{}", lesson.id);
        assert_eq!(debrief.published_figures().0.is_empty(), has_roles, "{}", lesson.id);
        for heading in ["Aim", "Timing", "Questions to discuss", "What the research found"] {
            assert!(!lesson.section(heading).is_empty(), "{}: {heading}", lesson.id);
        }
    }
}

#[test]
fn most_who_face_the_liar_hear_a_lie_and_nobody_else_does() {
    let heard = |arm| {
        let group = LIAR.slips.iter().filter(move |result| result.arm == arm);
        group.filter(|result| result.games.iter().any(|game| game.candor.was_lied_to)).count()
    };
    assert_eq!([heard(0), heard(1)], [16, 0]);
}

/// Row 12 of the field failures.
#[test]
fn a_class_of_any_size_takes_latecomers_and_flags_last_weeks_link() {
    let mut adapted = Lesson::called("liar").unwrap().source();
    adapted["steps"][1]["setup"]["count"] = json!(2);
    let strays = [study("class=liar-lastweek"), ClassLink::of(adapted, "today", 0).study().unwrap()]
        .map(|study| ResultCode { nickname: study.hash[..6].into(), ..student(&study, 0) });
    for size in [1, 24, 31] {
        let (punctual, late) = LIAR.slips[..size].split_at(size - 1);
        let mut collected = LIAR.collect(&(lines(punctual) + &lines(&strays)));
        let intake = collected.take(ClassResults::find(&lines(&LIAR.slips[..size])), &LIAR.study, &LIAR.reference);
        assert_eq!((intake.new, intake.repeats), (vec![late[0].nickname.clone()], size - 1));
        assert_eq!(
            Vec::from_iter(collected.rejects.iter().map(|reject| reject.cause.contains("another class"))),
            [true; 2]
        );
        let debrief = LIAR.debrief(&collected.slips);
        assert_eq!((debrief.leaderboard().len(), debrief.games().count()), (size, 3 * size));
        assert!(debrief.mean_gain().is_some() && !debrief.agents().is_empty());
    }
}

#[test]
fn codes_are_found_in_what_chats_and_spreadsheets_make_of_them() {
    let result = ResultCode { nickname: "Zoë, \"李\"".into(), ..LIAR.slips[0].clone() };
    let code = result.to_string();
    let (start, end) = code.split_at(23);
    for text in [
        format!("10:02:11 From Zoë to Everyone: here it is:{code}.thanks!"),
        code.to_lowercase(),
        format!("> {start}\r\n> {end}"),
        format!("\u{feff}Name;Code\r\nZoë;\"{code}\"\r\n;\r\n"),
        code.replace('-', "\u{2011}"),
        code.replace('-', " "),
        code.replace('0', "O").replace('1', "l"),
        format!("is the prefix CO1-? {code}{code}"),
    ] {
        let collected = LIAR.collect(&text);
        assert_eq!(collected.slips, std::slice::from_ref(&result), "{text}");
    }
    assert_eq!(code::find("Order no. CO1-7 of 2 coils, co1-"), []);
}

#[test]
fn no_changed_or_missing_letter_passes() {
    let code = LIAR.slips[0].to_string();
    for (place, letter) in code.char_indices().skip("CO1-".len()).filter(|&(_, letter)| letter != '-') {
        let (before, after) = (&code[..place], &code[place + 1..]);
        for middle in [if letter == 'A' { "B" } else { "A" }, ""] {
            let collected = LIAR.collect(&format!("Kim: {before}{middle}{after}"));
            assert_eq!(collected.slips, []);
            assert!(collected.rejects[0].source.starts_with("Kim: ") && collected.rejects[0].cause.contains("damaged"));
        }
    }
}

#[test]
fn a_score_that_the_game_cannot_give_is_refused_even_with_a_right_checksum() {
    let mut result = LIAR.slips[0].clone();
    result.games[0].score += 1_000;
    assert!(LIAR.collect(&result.to_string()).rejects[0].cause.contains("cannot give"));
    result.games[0].gains[0] += 1_000;
    assert!(LIAR.collect(&result.to_string()).rejects[0].cause.contains("cannot give"));
    assert!(LIAR.collect(&" ".repeat(code::MOST_BYTES + 1)).rejects[0].cause.contains("limit of 4 MiB"));
}

#[test]
fn a_worked_debrief() {
    let game = |is_deal, gain, [lied, was_lied_to]: [bool; 2], believed| GameResult {
        score: gain,
        gains: [gain, 0],
        is_deal,
        candor: Candor { lied, was_told: true, was_lied_to },
        believed,
        offered: None,
        contract: None,
    };
    let result = |nickname: &str, arm, games: &[GameResult]| ResultCode {
        nickname: nickname.into(),
        arm,
        games: games.into(),
        ..LIAR.slips[0].clone()
    };
    let mut debrief = LIAR.debrief(&[]);
    debrief.slips = vec![
        result("Ann", 0, &[game(true, 100, [true, true], Some(true)), game(true, 50, [false, true], Some(false))]),
        result("Ben", 0, &[game(false, 0, [false, true], Some(true)), game(true, 150, [false, true], None)]),
        result("Cy", 1, &[game(true, 300, [false, false], Some(false)), game(false, 0, [false, false], Some(true))]),
    ];
    assert_eq!((debrief.deal_rate(), debrief.mean_gain()), (Some(4.0 / 6.0), Some(100.0)));
    assert_eq!(debrief.contrast().1, [vec![75.0, 75.0], vec![150.0]]);
    let deceit = debrief.deceit();
    assert_eq!([deceit.liars, deceit.victims, deceit.noticers], [1, 2, 1]);
    assert_eq!([deceit.lies, deceit.truths], [[3, 1], [2, 1]]);
    let ranks = Vec::from_iter(debrief.leaderboard().into_iter().map(|row| (row.rank, row.score)));
    assert_eq!(ranks, [(1, 300), (2, 150), (2, 150)]);
}

#[test]
fn an_export_keeps_nicknames_as_text_and_pastes_back() {
    let slips = [ResultCode { nickname: "=1+1".into(), ..LIAR.slips[0].clone() }, LIAR.slips[1].clone()];
    let table = LIAR.collect(&lines(&slips)).to_csv(&LIAR.study);
    assert!(table.lines().nth(1).unwrap().starts_with("'=1+1,liar,TRUE,1,"), "{table}");
    assert_eq!(LIAR.collect(&table).slips, slips);
}

#[test]
fn a_link_holds_only_what_the_teacher_changed() {
    let lesson = Lesson::called("pie").unwrap();
    assert_eq!(ClassLink::of(lesson.source(), "k3", 9).query(), "class=pie-k3");
    let mut source = lesson.source();
    source["steps"][1]["setup"].as_object_mut().unwrap().shift_remove("seed");
    source["steps"][2].as_object_mut().unwrap().shift_remove("questions");
    source["conditions"].as_array_mut().unwrap().pop();
    let query = ClassLink::of(source.clone(), "k3", 9).query();
    assert!(query.len() < 250, "{query}");
    (source["name"], source["steps"][1]["setup"]["seed"]) = (json!("pie-k3"), json!(9));
    assert_eq!(study(&query).source, source);

    assert!(ClassLink::parse("class=cake-k3").unwrap_err().contains("choose from liar, fairness, trust, pie"));
    assert!(ClassLink::parse("class=pie").unwrap_err().contains("like liar-k3f9"));
    assert!(ClassLink::parse("class=pie-k3&changes=AAAA").unwrap().study().is_err());
}

#[test]
fn the_first_versions_classes_and_codes_still_open() {
    let stored: Value = serde_json::from_str(include_str!("../../../../tests/fixtures/classes-v1.json")).unwrap();
    for (key, text) in stored.as_object().unwrap() {
        let class: Value = serde_json::from_str(text.as_str().unwrap()).unwrap();
        let study = study(class["query"].as_str().unwrap());
        assert_eq!(*key, format!("counteroffer:class:{}", study.hash));
        let mut collected = ClassResults::default();
        let intake =
            collected.take(ClassResults::find(&class["codes"].to_string()), &study, &Reference::of(&study).unwrap());
        assert_eq!((intake.new.len(), intake.rejected), (2, 0), "{key}");
    }
}
