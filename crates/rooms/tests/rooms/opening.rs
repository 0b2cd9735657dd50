//! The studies that a host refuses to open.

use counteroffer_messages::RoomCode;
use counteroffer_rooms::{Room, Source};
use serde_json::json;

use crate::owner::{at, study};

#[test]
fn a_study_with_a_feature_of_free_play_is_refused_by_the_place_of_its_switch() {
    for key in ["drawn_faces", "voices", "bet", "stars"] {
        let refusal = |is_on: bool| {
            let source = Source::Study(study("hidden-goals", json!({ "agents": ["tom0"], key: is_on })));
            Room::open(RoomCode::short(1), &source, [0; 32], at(0)).err()
        };
        assert_eq!(refusal(true), Some(format!("steps[0].{key}: a study on a host cannot have this; turn it off")));
        assert_eq!(refusal(false), None);
    }
}
