//! A page that is still open, or an older `counteroffer connect`, must be understood by every later host.

use counteroffer_messages::organizer::Monitor;
use counteroffer_messages::player::Update;
use counteroffer_messages::program::ToProgram;
use counteroffer_messages::{FromHost, ToHost};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

#[test]
fn a_host_reads_every_message_of_version_1_whole() {
    for line in include_str!("../../../tests/fixtures/messages-to-host-v1.jsonl").lines() {
        assert_eq!(ToHost::read(line).unwrap().to_json().parse::<Value>().unwrap(), line.parse::<Value>().unwrap());
    }
}

fn assert_written_alike<T: Serialize + DeserializeOwned>(lines: &str) {
    for line in lines.lines() {
        let message: FromHost<T> = serde_json::from_str(line).unwrap();
        assert_eq!(serde_json::to_value(message).unwrap(), line.parse::<Value>().unwrap());
    }
}

#[test]
fn programs_players_and_organizers_are_written_to_as_in_version_1() {
    assert_written_alike::<ToProgram>(include_str!("../../../tests/fixtures/messages-to-program-v1.jsonl"));
    assert_written_alike::<Update>(include_str!("../../../tests/fixtures/messages-to-player-v1.jsonl"));
    assert_written_alike::<Monitor>(include_str!("../../../tests/fixtures/messages-to-organizer-v1.jsonl"));
}
