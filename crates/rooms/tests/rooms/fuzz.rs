//! Mutated messages are read, and given to a room in the middle of its games. `FUZZ_CASES` sets how many.

use counteroffer_engine::{GameKind, Rng};
use counteroffer_messages::ToHost;
use counteroffer_messages::organizer::Command;
use counteroffer_messages::player::Request;
use counteroffer_messages::screen::Page;
use counteroffer_study::participation::{Draft, EventKind};
use rand::RngExt;
use serde_json::{Value, json};

use crate::mutator::{self, pick, refused, run};
use crate::owner::{Owner, join_of, study};

const PEOPLE: u64 = 5;
const MESSAGES: usize = 12;

/// Sound messages of every kind that a room takes, as this person or the organizer would send them now.
fn samples(owner: &mut Owner, person: u64) -> Vec<Value> {
    let requests = [
        Request::Say("Hello".into()),
        Request::Answer { question: "guess".into(), answer: "yes".into() },
        Request::Hint,
        Request::Draft { question: "age".into(), draft: Draft { value: json!(3), millis: 5 } },
        Request::Continue,
        Request::Decline,
        Request::Withdraw,
        Request::Note(EventKind::Hidden { millis: 5 }),
        Request::Note(EventKind::Back { to: 0 }),
        Request::Resized([360, 640]),
        Request::SeatAgent { player: 1 },
    ];
    let requests = requests.into_iter().chain(std::iter::repeat_n(owner.next_request(person), 10).flatten());
    let commands = [
        Command::Pause { group: Some(0), is_paused: true },
        Command::MoreTime { group: None, seconds: 60 },
        Command::Announce { group: Some(1), text: "Hurry".into() },
        Command::Replace { group: 0, player: 1 },
        Command::StartWithAgents { member: 4 },
        Command::PairAgain { group: 1 },
        Command::Remove { member: 2, is_banned: false },
        Command::Hold(true),
        Command::Roster(vec!["p1".into()]),
    ];
    let entries =
        [ToHost::Join(join_of(person + 3)), ToHost::Resume { room: "A".into(), token: join_of(person).token }];
    let asks = requests.filter_map(|request| owner.ask_of(person, request)).map(ToHost::Ask);
    asks.chain(commands.map(ToHost::Command)).chain(entries).map(|message| json!(message)).collect()
}

/// Says whether the reader took the text.
fn give(owner: &mut Owner, person: u64, connection: u64, text: &str) -> bool {
    let message = match ToHost::read(text) {
        Ok(message) => message,
        Err(cause) => return refused(cause),
    };
    assert_eq!(ToHost::read(&message.to_json()).as_ref(), Ok(&message));
    match message {
        ToHost::Join(join) => owner.room.join(connection, &join),
        ToHost::Resume { token, .. } => owner.room.resume(connection, &token),
        ToHost::Ask(ask) => owner.room.ask(person, ask),
        ToHost::Command(command) => drop(owner.room.command(command).map_err(refused)),
        _ => {}
    }
    owner.settle();
    true
}

#[test]
fn no_message_harms_a_room_and_its_people_can_still_finish() {
    let make = |rng: &mut Rng| {
        let rules = json!({ "new_partners": rng.random::<bool>(), "after_leaving": pick(&["agent", "end"], rng), "stand_in": "random" });
        let setup = json!({ "agents": ["remote"], "count": 2, "reveal": false, "remote": rules });
        study(pick(&GameKind::ALL, rng), setup).to_string()
    };
    let check = |source: &str, rng: &mut Rng| {
        let (mut owner, mut taken) = (Owner::open(source.parse().unwrap(), PEOPLE, rng.random()), 0);
        for connection in (PEOPLE..).take(MESSAGES) {
            let person = *pick(&Vec::from_iter(owner.told.keys().copied().chain([0])), rng);
            let samples = samples(&mut owner, person);
            let is_sound = rng.random_ratio(1, 3);
            let text = if is_sound { pick(&samples, rng).to_string() } else { mutator::json_text(&samples, rng) };
            taken += usize::from(give(&mut owner, person, connection, &text) && !is_sound);
            match rng.random_range(0..8) {
                0 => owner.wait(rng.random_range(0..400_000)),
                1..4 => owner.play_a_round(),
                _ => {}
            }
        }
        owner.sessions();

        let monitor = owner.room.monitor();
        let resume = |group| Command::Pause { group, is_paused: false };
        for command in
            (0..=monitor.groups.len() as u32).map(Some).chain([None]).map(resume).chain([Command::Hold(false)])
        {
            owner.room.command(command).unwrap();
        }
        owner.settle();
        let removed = Vec::from_iter(
            owner.told.keys().copied().filter(|&it| matches!(owner.page(it), Some(Page::Removed { .. }))),
        );
        for person in removed {
            owner.room.disconnect(person);
            owner.told.remove(&person);
        }
        owner.play_to_the_end();
        owner.sessions();
        taken > 0
    };
    run(1, make, check);
}
