//! Each lesson in pairs, from joining to the teacher's table.

use std::collections::BTreeSet;

use counteroffer_classroom::{Debrief, Gradebook, LESSONS, PairDeals, StudentRow};
use counteroffer_messages::player::Join;
use counteroffer_study::design::Reader;
use serde_json::json;

use crate::owner::{Owner, join_of};

#[test]
fn every_lesson_is_played_in_pairs_by_an_odd_class_and_each_score_is_ranked_within_its_role() {
    for lesson in LESSONS {
        let study = counteroffer_fieldwork::from_source(lesson.in_pairs(None)).unwrap();
        let mut owner = Owner::open(lesson.in_pairs(None), 9, 1);
        owner.play_to_the_end();
        assert_eq!(owner.room.monitor().notes, [""; 0], "{}", lesson.id);
        let sessions = owner.sessions();
        assert_eq!(Debrief::of_pairs(&study, &sessions).slips.len(), 9, "{}", lesson.id);

        let gradebook = Gradebook::of(&study, &sessions, &["=late".into()]);
        let (table, has_case) = (gradebook.to_csv(), ["car", "job"].contains(&lesson.id));
        assert!(table.contains(&format!("\n'=late,,,,,,,,,missing{}\n", ",".repeat(if has_case { 8 } else { 0 }))));
        assert_eq!(table.contains("state,first_offer,first_price,price,"), has_case);
        for row in gradebook.0.iter().filter(|row| lesson.id == "car" && row.deals == 1) {
            let price: i64 = row.case_cells[2].parse().unwrap();
            assert_eq!(row.standing.unwrap().score, if row.role == "Buyer" { 10_400 - price } else { price - 8_300 });
        }
        let rows = &gradebook.0[1..];
        for (row, session) in rows.iter().zip(&sessions) {
            let score_in = |(_, game): (_, &counteroffer_log::AnyRecord)| {
                game.outcome().unwrap().scores[game.person().unwrap().index()]
            };
            let own = row.standing.unwrap();
            assert_eq!(own.score, session.counted_games().map(score_in).map(i64::from).sum::<i64>());
            let peers = || rows.iter().filter(|it| (&it.condition, &it.role) == (&row.condition, &row.role));
            let is_better = |peer: &&StudentRow| peer.standing.unwrap().score > own.score;
            assert_eq!((own.rank, own.of), (1 + peers().filter(is_better).count(), peers().count()));
            for partner in rows.iter().filter(|it| row.partners.contains(&it.id)) {
                assert!(partner.partners.contains(&row.id) && partner.condition == row.condition);
            }
        }
        assert!(rows.iter().any(|row| row.partners.iter().any(|partner| partner == "an agent")), "{}", lesson.id);

        let groups = BTreeSet::from_iter(sessions.iter().map(|it| &it.games[0].hosted().unwrap().group));
        let plotted: usize = PairDeals::of(&sessions).iter().filter(|it| it.number == 1).map(|it| it.deals.len()).sum();
        assert_eq!(plotted, if sessions[0].games[0].seats().len() == 2 { groups.len() } else { 0 }, "{}", lesson.id);
    }
}

#[test]
fn a_teacher_is_told_when_the_groups_are_dealt_different_games() {
    let mut lesson = LESSONS[0].in_pairs(None);
    let step = lesson["steps"].as_array_mut().unwrap().iter_mut().find(|step| step["type"] == "games").unwrap();
    step["setup"]["seed"] = json!(null);
    assert!(Owner::open(lesson, 0, 1).room.monitor().notes[0].contains("has no seed"));
}

#[test]
fn each_student_is_sent_the_lesson_in_their_own_language_and_may_change_it() {
    let mut owner = Owner::open(LESSONS[0].in_pairs(None), 0, 1);
    let mut join = |connection, person, picked: Option<&str>| {
        let reader = Reader { picked: picked.map(String::from), ..Reader::default() };
        owner.room.join(connection, &Join { reader, ..join_of(person) });
        owner.settle();
        let told = &owner.told[&connection];
        let page = serde_json::to_string(&told.screen).unwrap();
        let script = |letters: std::ops::RangeInclusive<char>| page.contains(|letter| letters.contains(&letter));
        (
            told.welcome.clone().unwrap().language.unwrap().catalogue,
            [script('א'..='ת'), page.contains("Get to your goal")],
        )
    };
    assert_eq!(join(0, 0, Some("he")), ("he".into(), [true, false]));
    assert_eq!(join(1, 1, None), ("en".into(), [false, true]));
    assert_eq!(join(2, 0, Some("en")), ("en".into(), [false, true]));
    assert_eq!(join(3, 1, Some("he")), ("he".into(), [true, false]));
    let logged = Vec::from_iter(owner.sessions().into_iter().map(|session| session.header.study.unwrap().language));
    assert_eq!(logged, [None, Some("he".into())]);
}
