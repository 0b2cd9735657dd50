//! A page that is still open, or an older `counteroffer connect`, must be understood by every later host.

use counteroffer_messages::program::ToProgram;
use counteroffer_messages::{FromHost, ToHost};
use serde_json::Value;

#[test]
fn a_host_reads_every_message_of_version_1_whole() {
    for line in include_str!("../../../tests/fixtures/messages-to-host-v1.jsonl").lines() {
        assert_eq!(ToHost::read(line).unwrap().to_json().parse::<Value>().unwrap(), line.parse::<Value>().unwrap());
    }
}

#[test]
fn a_connected_program_is_written_to_as_in_version_1() {
    for line in include_str!("../../../tests/fixtures/messages-to-program-v1.jsonl").lines() {
        let message: FromHost<ToProgram> = serde_json::from_str(line).unwrap();
        assert_eq!(serde_json::to_value(message).unwrap(), line.parse::<Value>().unwrap());
    }
}
