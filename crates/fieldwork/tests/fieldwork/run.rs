//! A participant's way through a study.

use counteroffer_driver::{Series, Timing};
use counteroffer_engine::hidden_goals::{Action, HiddenGoals};
use counteroffer_engine::{Seat, Seed};
use counteroffer_fieldwork::{Counter, Effect, LinkChoices, Screen, StepPlan, StudyRun};
use counteroffer_log::{AnyRecord, Recorded, Timestamp};
use counteroffer_study::design::{ExitReason, Study};
use counteroffer_study::participation::{Draft, EventKind, Method, Mode};
use counteroffer_study::{Header, Origin, Participation};
use serde_json::{Value, json};

pub const CONSENT: usize = 0;
pub const GAMES: usize = 1;
pub const CHECK: usize = 2;
pub const DEBRIEF: usize = 3;

pub fn at(seconds: u64) -> Timestamp {
    Timestamp::from_unix_millis(1_000 * seconds)
}

pub fn study(changes: Value) -> Study {
    let quiz = json!({ "id": "sum", "text": "1 + 1?", "options": ["2", "3"], "answer": "2" });
    let mut source = json!({
        "format": "counteroffer-study", "version": 1, "name": "small", "title": "Small",
        "conditions": [{ "name": "a" }, { "name": "b" }, { "name": "c" }],
        "sinks": [{ "type": "datapipe", "experiment": "abc" }],
        "steps": [
            { "id": "consent", "type": "consent", "text": "Agree?" },
            {
                "id": "main", "type": "games", "game": "hidden-goals", "setup": { "agents": ["tom0"], "count": 2 },
                "questions": [{ "id": "trust", "type": "likert", "text": "Trust?" }],
            },
            { "id": "check", "type": "check", "questions": [quiz] },
            { "id": "debrief", "type": "debrief", "text": "It could lie." },
            { "id": "finish", "type": "finish", "text": "Thanks." },
        ],
    });
    source.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    counteroffer_fieldwork::from_source(source).unwrap()
}

pub fn begin_with(study: Study, mode: Mode, choices: LinkChoices) -> StudyRun {
    let participation = Participation { window: Some([800, 600]), ..Participation::new(&study, mode, at(0)) };
    StudyRun::begin(study, Header::new("id".into(), at(0), Origin::Study, Seed(1)), participation, choices)
}

pub fn begin(changes: Value) -> StudyRun {
    begin_with(study(changes), Mode::Live, LinkChoices::default())
}

pub fn reloaded(run: &StudyRun) -> StudyRun {
    let study = Study::from_source(run.participation().design.clone()).unwrap();
    StudyRun::resume(study, run.session().clone(), run.uploads().latest().cloned(), LinkChoices::default(), at(60))
        .unwrap()
}

/// The step's first game, before and after the participant walks away from it.
pub fn first_game(run: &StudyRun) -> [AnyRecord; 2] {
    let plan = StepPlan::at(&run.step().unwrap()).unwrap().unwrap().series(Seed(1), GAMES);
    let mut series = Series::<HiddenGoals>::new(plan, Timing::Real);
    let driver = series.deal_next_game().unwrap();
    let unfinished = driver.record().clone();
    driver.act(Seat::FIRST, Action::Withdraw).unwrap();
    [unfinished, driver.record().clone()].map(HiddenGoals::erase)
}

fn after_one_game() -> StudyRun {
    after_one_game_of(json!({}))
}

pub fn after_one_game_of(changes: Value) -> StudyRun {
    let mut run = begin(changes);
    run.advance(CONSENT, at(1));
    let [_, finished] = first_game(&run);
    run.record_game(GAMES, 0, finished, at(2));
    run.take_effects();
    run
}

pub fn answer(run: &mut StudyRun, question: &str, value: Value) {
    run.draft(question.into(), Draft { value, millis: 5 });
}

pub fn completed(changes: Value) -> StudyRun {
    let mut run = after_one_game_of(changes);
    run.advance(GAMES, at(3));
    answer(&mut run, "sum", json!("2"));
    run.submit(CHECK, at(4));
    run.advance(DEBRIEF, at(5));
    run
}

/// Has every sink take the file that is on its way to it.
pub fn deliver(run: &mut StudyRun) {
    for effect in run.take_effects() {
        if let Effect::Send(attempt) = effect {
            run.report_upload(&attempt, Ok(()));
        }
    }
}

fn sends(run: &mut StudyRun) -> usize {
    run.take_effects().iter().filter(|effect| matches!(effect, Effect::Send(_))).count()
}

#[test]
fn a_participant_goes_from_consent_to_the_end() {
    let mut run = after_one_game();
    assert!(run.has_questions_after(0));
    answer(&mut run, "trust", json!(4));
    run.submit_after(0, at(3));
    run.submit_after(0, at(3));
    assert!(!run.has_questions_after(0));
    assert!(run.has_games_ahead());
    run.advance(GAMES, at(4));
    assert!(!run.has_games_ahead());
    answer(&mut run, "sum", json!("2"));
    run.submit(CHECK, at(5));
    run.advance(DEBRIEF, at(6));

    assert_eq!(run.screen(), Screen::Ended(ExitReason::Complete));
    let answers = run.participation().answers.iter().map(|answer| (answer.question.as_str(), answer.game));
    assert_eq!(Vec::from_iter(answers), [("trust", Some(0)), ("sum", None)]);
    assert_eq!(Vec::from_iter(run.participation().steps.iter().map(|step| step.first_game)), [0, 0, 1, 1, 1]);
    assert!(run.debriefs_owed().is_empty());
    assert!(run.last_screen(false, false).leaves && !run.last_screen(true, false).leaves);
}

#[test]
fn nothing_is_assigned_or_sent_without_consent() {
    let mut run = begin(json!({}));
    assert_eq!((run.screen(), run.take_effects()), (Screen::Step(CONSENT), vec![Effect::SaveHeader]));
    run.decline(CONSENT, at(1));
    run.advance(CONSENT, at(1));
    assert_eq!((run.screen(), run.take_effects()), (Screen::Ended(ExitReason::NoConsent), vec![Effect::SaveHeader]));
    assert_eq!(run.participation().assignment, None);
    assert!(!run.last_screen(false, false).needs_file);
}

#[test]
fn a_second_press_skips_no_step() {
    let mut run = begin(json!({}));
    run.advance(CONSENT, at(1));
    run.advance(CONSENT, at(1));
    run.decline(CONSENT, at(1));
    assert_eq!(run.screen(), Screen::Step(GAMES));
}

#[test]
fn a_counter_is_asked_once_and_its_failure_or_a_reload_leaves_the_drawn_arm() {
    let mut run = begin(json!({ "assignment": "datapipe" }));
    run.take_effects();
    run.advance(CONSENT, at(1));
    let [Effect::SaveHeader, Effect::AskCounter(counter @ Counter::Datapipe(_))] = &run.take_effects()[..] else {
        panic!()
    };
    assert_eq!(run.screen(), Screen::Assigning);
    let drawn = run.participation().assignment.clone().unwrap();
    assert_eq!(drawn.method, Method::Fallback);

    let mut again = reloaded(&run);
    assert!(!again.take_effects().iter().any(|effect| matches!(effect, Effect::AskCounter(_))));
    let mut failed = run.clone();
    failed.counted(counter, None, at(2));
    for other in [again, failed] {
        assert_eq!((other.screen(), other.participation().assignment.as_ref()), (Screen::Step(GAMES), Some(&drawn)));
    }

    run.counted(counter, Some(5), at(2));
    let assigned = run.participation().assignment.clone().unwrap();
    assert_eq!((assigned.arm.as_str(), assigned.method), ("c", Method::Datapipe));
}

#[test]
fn a_preview_begins_at_its_step_in_its_arm_and_sends_nothing() {
    let choices = LinkChoices { arm: Some("b".into()), step: Some("debrief".into()) };
    let mut run = begin_with(study(json!({ "assignment": "datapipe" })), Mode::Preview, choices);
    assert_eq!(run.screen(), Screen::Step(DEBRIEF));
    assert_eq!(run.participation().assignment.as_ref().unwrap().arm, "b");
    run.advance(DEBRIEF, at(1));
    assert_eq!(run.take_effects(), [Effect::SaveHeader]);
    assert!(!run.last_screen(false, false).leaves);
}

#[test]
fn a_move_saves_only_its_game_and_a_finished_game_is_sent() {
    let mut run = begin(json!({}));
    run.advance(CONSENT, at(1));
    assert_eq!(sends(&mut run), 1);
    let [unfinished, finished] = first_game(&run);
    run.record_game(GAMES, 0, unfinished, at(2));
    assert_eq!(run.take_effects(), [Effect::SaveGame(0)]);
    run.record_game(GAMES, 0, finished.clone(), at(3));
    assert_eq!(sends(&mut run), 1);
    run.record_game(GAMES, 0, finished, at(4));
    assert_eq!(run.take_effects(), [Effect::SaveGame(0)]);
    assert_eq!((run.session().games.len(), run.participation().part), (1, 2));
}

#[test]
fn typing_asks_for_no_save_and_a_reload_keeps_the_step_and_the_drafts() {
    let mut run = after_one_game();
    answer(&mut run, "trust", json!(4));
    assert_eq!(run.take_effects(), []);
    let run = reloaded(&run);
    assert_eq!(run.screen(), Screen::Step(GAMES));
    assert_eq!(run.participation().drafts["trust"].value, 4);
    assert_eq!(run.participation().events[0].what, EventKind::Reload { millis: 58_000 });
}

#[test]
fn a_check_has_two_tries_even_across_a_reload_and_failing_it_owes_the_debrief() {
    let mut run = after_one_game();
    run.advance(GAMES, at(3));
    answer(&mut run, "sum", json!("3"));
    run.submit(CHECK, at(4));
    assert_eq!(run.screen(), Screen::Step(CHECK));
    let mut run = reloaded(&run);
    answer(&mut run, "sum", json!("3"));
    run.submit(CHECK, at(70));
    assert_eq!(run.screen(), Screen::Ended(ExitReason::FailedCheck));
    assert_eq!(run.debriefs_owed(), ["It could lie."]);
    assert!(!run.last_screen(false, false).leaves);
}

#[test]
fn a_withdrawal_erases_the_games_tells_the_sinks_and_cannot_be_undone_by_a_late_save() {
    let mut run = after_one_game();
    let game = run.session().games[0].clone();
    run.withdraw(at(3));
    let effects = run.take_effects();
    assert!(matches!(effects[..], [Effect::SaveHeader, Effect::DeleteGames, Effect::SaveUpload, Effect::Send(_)]));
    let sent: Value = serde_json::from_str(&run.uploads().latest().unwrap().body).unwrap();
    assert_eq!((&sent["games"], &sent["study"]["ending"]), (&json!([]), &json!("withdrawn")));
    assert_eq!(run.debriefs_owed(), ["It could lie."]);

    run.record_game(GAMES, 0, game, at(4));
    run.withdraw(at(4));
    assert_eq!((run.take_effects(), run.session().games.len()), (Vec::new(), 0));
}

#[test]
fn a_tab_that_was_taken_over_changes_and_sends_nothing() {
    let mut run = after_one_game();
    let before = run.session().clone();
    run.mark_taken_over();
    run.record_game(GAMES, 1, before.games[0].clone(), at(3));
    answer(&mut run, "trust", json!(4));
    run.submit_after(0, at(3));
    run.advance(GAMES, at(3));
    run.withdraw(at(3));
    run.save(at(3));
    run.retry_uploads();
    assert_eq!(run.claim_jatos_ending(&[]), None);
    assert_eq!((run.take_effects(), run.session()), (Vec::new(), &before));
}
