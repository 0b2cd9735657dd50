//! Every student is counted once, in the right group, and can be told from the others.

use counteroffer_classroom::{ClassLink, ClassResults, Lesson, distinct_names};
use counteroffer_study::code::ResultCode;
use serde_json::json;

use crate::{Class, LIAR, lines};

#[test]
fn a_within_subject_lesson_compares_its_conditions() {
    let mut source = Lesson::called("fairness").unwrap().newest(None);
    source["design"] = json!("within");
    source["steps"][1]["repeat"] = json!(true);
    source["steps"][1]["setup"]["count"] = json!(1);
    let class = Class::of(&ClassLink::start(source, 1).query(), 4);
    let mut debrief = class.debrief(&class.slips);
    for (student, result) in (0..).zip(&mut debrief.slips) {
        let mut offers = [100 * student + 10 + student % 2, 100 * student];
        offers.rotate_left(result.arm.into());
        result.games.iter_mut().zip(offers).for_each(|(game, offer)| game.offered = Some([0, offer]));
    }
    assert_eq!(debrief.groups, ["task", "table"]);
    assert_eq!(debrief.contrast().1, [[10.0, 111.0, 210.0, 311.0], [0.0, 100.0, 200.0, 300.0]]);
    assert!(debrief.contrast_test().is_some_and(|test| test.name == "Paired t test" && test.p < 0.001));
    let groups_in = |game: usize| Vec::from_iter(debrief.by_scenario()[game].results.iter().map(|&(group, _)| group));
    assert_eq!([groups_in(0), groups_in(1)], [[0, 1, 0, 1], [1, 0, 1, 0]]);

    let table = class.collect(&lines(&class.slips[..2])).to_csv(&class.study);
    let conditions = Vec::from_iter(table.lines().filter_map(|row| row.rsplit(',').next()));
    assert_eq!(conditions, ["condition", "task", "table", "table", "task"]);
}

#[test]
fn a_results_file_is_reported_by_its_students_and_not_its_rows() {
    let table = LIAR.collect(&lines(&LIAR.slips[..5])).to_csv(&LIAR.study);
    let mut collected = ClassResults::default();
    let mut paste = || {
        let report = collected.take(ClassResults::find(&table), &LIAR.study, &LIAR.reference);
        (report.new.len(), report.repeats)
    };
    assert_eq!([paste(), paste()], [(5, 0), (0, 5)]);
    let other_class = crate::study("class=liar-other");
    assert_eq!(ClassResults::default().take(ClassResults::find(&table), &other_class, &LIAR.reference).rejected, 5);
}

#[test]
fn each_damaged_code_on_one_line_is_counted() {
    let cut_short = LIAR.slips[..2].iter().map(|result| format!("{}, ", &result.to_string()[..30]));
    let found = ClassResults::find(&String::from_iter(cut_short));
    assert_eq!(ClassResults::default().take(found, &LIAR.study, &LIAR.reference).rejected, 2);
}

#[test]
fn students_of_one_nickname_are_told_apart_by_the_ends_of_their_codes() {
    let named = |(nickname, result): (&str, &ResultCode)| ResultCode { nickname: nickname.into(), ..result.clone() };
    let results = Vec::from_iter(["Ann", "Bo", "ann", "Ann"].into_iter().zip(&LIAR.slips).map(named));
    let names = distinct_names(&results);
    assert_eq!(names[1], "Bo");
    assert_ne!(names[0], names[3]);
    for place in [0, 2, 3] {
        let end = names[place].split_once(" (…").unwrap().1.trim_end_matches(')');
        assert!(end.len() >= 4 && results[place].to_string().ends_with(end), "{}", names[place]);
    }
    assert!(LIAR.debrief(&results).leaderboard().iter().all(|row| names.contains(&row.distinct_name)));
}

#[test]
fn the_leaders_include_everyone_who_ties_for_the_last_rank() {
    let mut debrief = LIAR.debrief(&LIAR.slips[..12]);
    for (result, score) in debrief.slips.iter_mut().zip([9, 8, 8, 7, 7, 7, 7, 6, 6, 6, 6, 5]) {
        result.games.iter_mut().for_each(|game| game.score = score);
    }
    let ranks = Vec::from_iter(debrief.leaders(8).iter().map(|tied| (tied[0].rank, tied.len())));
    assert_eq!(ranks, [(1, 1), (2, 2), (4, 4), (8, 4)]);
}
