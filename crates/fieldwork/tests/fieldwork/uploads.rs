//! The upload queue.

use counteroffer_fieldwork::{Attempt, Upload, UploadQueue};
use counteroffer_study::Session;
use counteroffer_study::delivery::Undelivered;
use counteroffer_study::design::{ExitReason, Sink};
use serde_json::{Value, json};

use crate::run::{begin, study};

/// The first takes checkpoints, the second only the last file, and the third is not sent anything.
fn sinks() -> Vec<Sink> {
    let post = |checkpoints| json!({ "type": "post", "address": "https://example.org/", "checkpoints": checkpoints });
    study(json!({ "sinks": [post(true), post(false), { "type": "download" }] })).design.sinks
}

fn session(part: u32, ending: Option<ExitReason>) -> Session {
    let mut session = begin(json!({})).into_session();
    let participation = session.header.study.as_mut().unwrap();
    participation.part = part;
    participation.ending = ending;
    session
}

fn sending() -> (UploadQueue, Attempt) {
    let mut queue = UploadQueue::new(sinks(), None);
    let [attempt] = queue.push(&session(1, None)).try_into().unwrap();
    (queue, attempt)
}

fn offline() -> Result<(), Undelivered> {
    Err(Undelivered::Passing("no answer".into()))
}

#[test]
fn a_checkpoint_goes_to_the_sinks_that_take_them_and_the_last_file_to_all() {
    let (mut queue, _) = sending();
    assert!(!queue.is_behind(&session(1, None)));
    let last = session(2, Some(ExitReason::Complete));
    assert!(queue.is_behind(&last));
    let attempts = queue.push(&last);
    assert_eq!(attempts.len(), 2);
    assert_eq!(queue.report(&attempts[1], Ok(())), None);
    assert_eq!(queue.owed(), [(sinks()[0].clone(), None)]);
    assert!(!queue.latest().unwrap().body.is_empty());
    queue.report(&attempts[0], Ok(()));
    assert!(queue.owed().is_empty() && queue.latest().unwrap().body.is_empty());
}

#[test]
fn retries_wait_longer_each_time_and_send_the_same_bytes() {
    let (mut queue, mut attempt) = sending();
    let first = queue.to_send(&attempt).unwrap().1.clone();
    let mut delays = Vec::new();
    for _ in 0..6 {
        attempt = queue.report(&attempt, offline()).unwrap();
        delays.push(attempt.delay_ms);
        assert_eq!(queue.to_send(&attempt).unwrap().1, &first);
    }
    assert_eq!(delays, [1_000, 2_000, 4_000, 8_000, 15_000, 15_000]);
}

#[test]
fn a_sink_that_is_set_up_wrongly_is_tried_again_only_on_request() {
    let (mut queue, attempt) = sending();
    let fault = Undelivered::SetUp("status 404".into());
    assert_eq!(queue.report(&attempt, Err(fault.clone())), None);
    assert_eq!(queue.owed()[0].1, Some(fault));
    assert_eq!(queue.try_now().len(), 1);
    assert_eq!(queue.owed()[0].1, None);
}

#[test]
fn trying_now_calls_off_the_waiting_retry_but_a_late_success_counts() {
    let (mut queue, attempt) = sending();
    let waiting = queue.report(&attempt, offline()).unwrap();
    queue.try_now();
    assert!(queue.to_send(&waiting).is_none());
    assert_eq!(queue.report(&attempt, offline()), None);
    queue.report(&attempt, Ok(()));
    assert!(queue.owed().is_empty());
}

#[test]
fn the_success_of_an_older_file_does_not_count_for_a_newer_one() {
    let (mut queue, older) = sending();
    queue.push(&session(2, Some(ExitReason::Withdrawn)));
    queue.report(&older, Ok(()));
    assert_eq!(queue.owed().len(), 2);
}

#[test]
fn jatos_is_told_once_even_across_a_reload() {
    let (mut queue, _) = sending();
    assert!(queue.claim_end_of_run());
    assert!(!UploadQueue::new(sinks(), queue.latest().cloned()).claim_end_of_run());
}

#[test]
fn a_file_that_version_1_left_unsent_is_sent_as_it_was_frozen() {
    let storage: Value =
        serde_json::from_str(include_str!("../../../../tests/fixtures/storage-whole-v1.json")).unwrap();
    let (_, saved) = storage.as_object().unwrap().iter().find(|(key, _)| key.contains(":outbox:")).unwrap();
    let saved = saved.as_str().unwrap();
    let upload: Upload = serde_json::from_str(saved).unwrap();
    assert_eq!(serde_json::to_string(&upload).unwrap(), saved);
    let mut queue = UploadQueue::new(sinks(), Some(upload.clone()));
    let attempts = queue.try_now();
    assert_eq!(queue.to_send(&attempts[0]).unwrap().1, &upload);
    assert!(!upload.body.is_empty());
}
