//! `counteroffer connect`, with real Python programs.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use counteroffer_host::client::Player;
use counteroffer_log::with_record;
use counteroffer_messages::player::{PresenceState, Request};
use counteroffer_messages::screen::Page;
use counteroffer_study::design::ExitReason;
use serde_json::json;

use crate::people::{Organizer, Person, offer};
use crate::process::{Host, PROGRAM, Process, car, study};

const HAGGLER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/agents/haggler.py");
/// It answers each typed line with its own process id and the count of games that it has been told of.
const TALKER: &str = r#"
import json, os, sys
games, heard, told = 0, None, []
for line in sys.stdin:
    message = json.loads(line)
    games += message["type"] == "seated"
    heard = message["text"] if message["type"] == "text" else heard
    told += [message[key] for key in ["text_consent", "ending"] if key in message]
    if message["type"] == "decide":
        if heard == "die":
            sys.exit(3)
        answer = {"actions": [{"type": "accept", "offer": 99}] if heard == "cheat" else []}
        if heard == "hang":
            sys.stdin.read()
        if heard == "who":
            answer["text"] = f"{os.getpid()} {games}"
        if heard == "what":
            answer |= {"text": " ".join(told), "notes": ["they typed: what"]}
        heard = None
        print(json.dumps(answer), flush=True)
"#;

fn connect(host: &Host, name: &str, command: &[&str]) -> Process {
    let flags = ["connect", &host.address, "--key", &host.key, "--name", name, "--", "python3"];
    let mut child = Command::new(PROGRAM).args(flags).args(command).stdout(Stdio::piped()).spawn().unwrap();
    let first_line = BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    assert!(first_line.starts_with("Connected as remote:"), "{first_line}");
    Process(child)
}

async fn who(person: &mut Person) -> String {
    answer_to(person, "who").await
}

async fn answer_to(person: &mut Person, line: &str) -> String {
    let count = person.lines.len();
    person.ask(Request::Say(line.into())).await;
    person.until("its line", |it| it.lines.len() == count + 2).await;
    person.lines[count + 1].text.clone()
}

#[tokio::test]
async fn the_example_agent_plays_a_person_by_a_link_and_through_a_restart() {
    let mut host = Host::start(&[]);
    let _agent = connect(&host, "Haggler", &[HAGGLER]);
    let room = host.invite("hidden-goals", "agent=remote:haggler&seat=second&delay=0&seed=4");
    let mut person = Person::join(&host, &room, "person").await;
    person.playing().await;
    person.until("its offer", |it| it.view.as_ref().unwrap().view.to_string().contains("offered")).await;
    host.restart(&[]);
    person.resume(&host.address).await.unwrap();
    person.play_until(|it| matches!(it.page(), Some(Page::Over { game, .. }) if game.number == 1)).await;

    let Some(Page::Over { result, .. }) = person.page() else { unreachable!() };
    for record in &result.records {
        assert_eq!(record["seats"][0]["agent"], "remote:haggler");
        assert!(record["forfeit"].is_null() && record["actions"][0]["seat"] == 0);
    }
}

#[tokio::test]
async fn a_program_types_and_has_one_process_for_each_series() {
    let host = Host::start(&[]);
    let _agent = connect(&host, "talker", &["-c", TALKER]);
    let mut people = Vec::new();
    for _ in 0..2 {
        people.push(Person::join(&host, &host.invite("contract", "agent=remote:talker&delay=0&opener=0"), "").await);
    }
    let mut answers = Vec::new();
    for person in &mut people {
        person.playing().await;
        answers.push(who(person).await);
    }
    assert!(answers[0] != answers[1] && answers.iter().all(|answer| answer.ends_with(" 1")), "{answers:?}");
    people[0].ask(crate::people::act(json!({ "type": "withdraw" }))).await;
    people[0].ask(Request::Continue).await;
    people[0].playing().await;
    assert_eq!(who(&mut people[0]).await, answers[0].replace(" 1", " 2"));
    assert_eq!(answer_to(&mut people[0], "what").await, "not-asked withdrawal");
}

#[tokio::test]
async fn consent_names_where_typed_text_goes_and_a_program_is_told_and_its_notes_are_kept() {
    let host = Host::start(&[]);
    let _agent = connect(&host, "talker", &["-c", TALKER]);
    for (services, consent) in [(vec![], "not-given"), (vec!["Acme's model"], "given")] {
        let mut step = car(services.first().map_or(json!({}), |service| json!({ "text_goes_to": service })));
        step["setup"]["agents"] = json!(["remote:talker"]);
        step["setup"]["reveal"] = json!(true);
        let room = host.open(&study(json!([{ "id": "consent", "type": "consent", "text": "Will you?" }, step])));
        let mut person = Person::join(&host, &room, "person").await;
        let names_them =
            |it: &Player| matches!(it.page(), Some(Page::Consent { text_goes_to, .. }) if *text_goes_to == services);
        person.until("the consent step", names_them).await;
        person.ask(Request::Continue).await;
        person.playing().await;
        assert_eq!(answer_to(&mut person, "what").await, consent);
        person.ask(crate::people::act(json!({ "type": "withdraw" }))).await;
        person.play_to_the_end().await;
        assert_eq!(host.sessions(&room)[0].games[0].notes()[0].text, "they typed: what");
        assert!(person.heard.iter().any(|message| message.contains(r#""records":[{"#)));
        assert!(!person.heard.concat().contains("they typed"));
    }
}

#[tokio::test]
async fn a_withdrawal_erases_a_programs_notes_since_they_may_quote_the_person() {
    let host = Host::start(&[]);
    let _agent = connect(&host, "talker", &["-c", TALKER]);
    let mut step = car(json!({}));
    step["setup"]["agents"] = json!(["remote:talker"]);
    let mut person = Person::join(&host, &host.open(&study(json!([step]))), "person").await;
    person.playing().await;
    answer_to(&mut person, "what").await;
    assert!(host.has_on_disk("they typed: what"));
    person.ask(Request::Withdraw).await;
    assert!(!host.has_on_disk("they typed: what"));
}

#[tokio::test]
async fn a_dead_slow_wrong_or_absent_program_is_handled_as_a_person_who_left() {
    let host = Host::start(&[]);
    let _agent = connect(&host, "talker", &["-c", TALKER]);
    let leaves = async |name: &str, line: &str, cause: &str| {
        let mut step = car(json!({ "longest_away_s": 1 }));
        step["setup"]["agents"] = json!([format!("remote:{name}")]);
        let room = host.open(&study(json!([step])));
        let mut person = Person::join(&host, &room, "person").await;
        person.playing().await;
        person.ask(Request::Say(line.into())).await;
        person.until("the stand-in", |it: &Player| it.status.partners[0].state == PresenceState::Replaced).await;
        let monitor = Organizer::of(&host, &room).await.until("the note", |it| !it.notes.is_empty()).await;
        assert!(monitor.notes[0].contains(cause), "{:?}", monitor.notes);
        person.ask(offer(40)).await;
        assert_eq!(person.play_to_the_end().await.reason, ExitReason::Complete);
        let game = &host.sessions(&room)[0].games[0];
        assert!(game.hosted().unwrap().takeovers.len() == 1 && with_record!(game, record => record.actions.len() > 1));
    };
    tokio::join!(
        leaves("talker", "die", "it ended without an answer"),
        leaves("talker", "hang", "it did not answer within 10 s"),
        leaves("talker", "cheat", "made a move that the rules refuse"),
        leaves("nobody", "hello", "it was not connected"),
    );
}

#[test]
fn it_says_why_the_host_is_lost_and_stops_when_another_takes_its_name() {
    let mut host = Host::start(&["--most-connections", "1"]);
    let _first = connect(&host, "first", &[HAGGLER]);
    let flags = ["connect", &host.address, "--key", &host.key, "--name", "second", "--", "python3", HAGGLER];
    let mut second =
        Process(Command::new(PROGRAM).args(flags).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
    let mut warnings = BufReader::new(second.0.stderr.take().unwrap()).lines().map(Result::unwrap);
    let warning = warnings.next().unwrap();
    assert!(warning.contains("the host is lost, because it is at one of its limits. Trying again"), "{warning}");

    host.restart(&[]);
    let mut printed = BufReader::new(second.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(printed.next().unwrap().starts_with("Connected as remote:second"));
    let _third = connect(&host, "second", &[HAGGLER]);
    assert!(warnings.last().unwrap().contains("another program has connected as second"));
    assert!(!second.0.wait().unwrap().success());
}

#[test]
fn a_wrong_key_or_command_is_an_error() {
    let host = Host::start(&[]);
    for (key, program, cause) in [
        ("wrong", "python3", "the host does not know this key"),
        (&*host.key, "no-such-program", "cannot start no-such-program"),
        (&*host.key, "false", "false ended as soon as it began (exit status: 1)"),
    ] {
        let output = Command::new(PROGRAM)
            .args(["connect", &host.address, "--key", key, "--name", "mine", "--", program])
            .output()
            .unwrap();
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause));
    }
}
