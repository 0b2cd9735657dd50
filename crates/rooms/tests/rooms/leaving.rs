//! Who loses a seat, and which seat they get afterwards.

use counteroffer_classroom::Lesson;
use counteroffer_messages::organizer::Command;
use counteroffer_messages::player::Request;
use counteroffer_messages::screen::Page;
use serde_json::json;

use crate::owner::{Owner, join_of, study};

fn seat_of(owner: &Owner, person: u64) -> Option<u8> {
    if let Page::Playing { game, .. } = owner.page(person)? { Some(game.seat.0) } else { None }
}

fn send(owner: &mut Owner, person: u64, request: Request) {
    let ask = owner.ask_of(person, request).unwrap();
    owner.room.ask(person, ask);
    owner.settle();
}

fn arrive(owner: &mut Owner, person: u64) {
    owner.room.join(person, &join_of(person));
    owner.settle();
    send(owner, person, Request::Continue);
}

#[test]
fn a_student_who_plays_a_dropped_game_again_keeps_their_role() {
    for (seed, newcomers) in (0..8).zip([0, 2].into_iter().cycle()) {
        let mut owner = Owner::open(Lesson::called("job").unwrap().in_pairs(None), 0, seed);
        (0..4).for_each(|person| arrive(&mut owner, person));
        let seats = |owner: &Owner| [0, 1, 2, 3].map(|person| seat_of(owner, person).unwrap());
        let before = seats(&owner);
        for round in 0..3 {
            // The first round swaps partners. After that only newcomers and agents are left to meet.
            let groups = owner.room.monitor().groups.len() as u32;
            (0..groups).for_each(|group| owner.room.command(Command::PairAgain { group }).unwrap());
            owner.settle();
            (0..newcomers).for_each(|place| arrive(&mut owner, 10 + 2 * round + place));
            (0..100).for_each(|_| owner.wait(1_000));
            assert_eq!(seats(&owner), before, "seed {seed}, round {round}");
        }
        owner.play_to_the_end();
        assert!(owner.sessions().iter().all(|session| session.finished_games() == 1));
    }
}

#[test]
fn people_who_get_a_stand_in_take_the_roles_in_turn() {
    let setup = json!({ "agents": ["remote"], "seat": "first", "remote": { "longest_wait_s": 5 } });
    let mut owner = Owner::open(study("hidden-goals", setup), 0, 1);
    let seats = [0, 1, 2, 3].map(|person| {
        owner.room.join(person, &join_of(person));
        (0..7).for_each(|_| owner.wait(1_000));
        let seat = seat_of(&owner, person).unwrap();
        owner.play_to_the_end();
        seat
    });
    assert_eq!(seats, [0, 1, 0, 1]);
}

#[test]
fn without_turns_the_one_who_waits_for_an_answer_keeps_their_seat_and_so_does_one_of_two_silent_people() {
    for speaker in [Some(0), Some(1), None] {
        let setup = json!({ "agents": ["remote"], "settings": { "seconds": 0 }, "remote": { "longest_idle_s": 10 } });
        let mut owner = Owner::open(study("multi-issue", setup), 2, 1);
        if let Some(speaker) = speaker {
            send(&mut owner, speaker, Request::Say("Your move.".into()));
        }
        (0..30).for_each(|_| owner.wait(1_000));
        let stayers = Vec::from_iter((0..2).filter(|&person| seat_of(&owner, person).is_some()));
        assert!(stayers.len() == 1 && speaker.is_none_or(|speaker| stayers == [speaker]), "{speaker:?}: {stayers:?}");
    }
}
