//! Reads all that a seat's socket receives.

use std::collections::BTreeSet;

use counteroffer_driver::PlayLink;
use counteroffer_engine::{GameKind, Seed, with_game};
use counteroffer_messages::player::Request;
use counteroffer_messages::screen::Page;
use counteroffer_study::participation::Draft;
use serde_json::{Value, json};

use crate::people::{Person, act};
use crate::process::{Host, study};

/// Gives a scenario, and the same one with other secrets in the second seat. One Shot has none.
fn twins(game: GameKind) -> [Value; 2] {
    let query = if game == GameKind::Promises { "agent=random&form=group&first=0" } else { "agent=random" };
    let link = PlayLink::parse(game.id(), query).unwrap();
    let scenario = with_game!(game, G => json!(link.plan::<G>(Seed(3)).deal::<G>(0).unwrap().scenario));
    let mut twin = scenario.clone();
    let add = |value: &mut Value, more: i64| *value = (value.as_i64().unwrap() + more).into();
    match game {
        GameKind::HiddenGoals => {
            twin["goals"][1] = json!(if scenario["goals"][1] == json!([0, 0]) { [4, 4] } else { [0, 0] })
        }
        GameKind::Promises => add(&mut twin["chips"][1][0], 2),
        GameKind::MultiIssue => {
            add(&mut twin["batnas"][1], 1);
            add(&mut twin["issues"][0]["values"][1], 1);
        }
        GameKind::Contract => {
            add(&mut twin["roles"][1]["no_deal"], 100);
            twin["roles"][1]["brief"] = "Another brief.".into();
        }
        GameKind::OneShot => unreachable!(),
    }
    [scenario, twin]
}

/// Everything that the first seat is sent, from joining to the screen after a game without a reveal.
async fn all_heard(host: &Host, game: GameKind, scenario: Value, moves: &[(usize, Value)]) -> BTreeSet<String> {
    let setup = json!({ "agents": ["remote"], "scenarios": [scenario], "reveal": false });
    let room = host.open(&study(json!([{ "id": "game", "type": "games", "game": game, "setup": setup }])));
    let mut pair = Person::pair(host, &room, ["a", "b"]).await;
    for (step, (seat, action)) in moves.iter().enumerate() {
        pair[*seat].ask(act(action.clone())).await;
        // A line from the watched seat is acknowledged after the move has reached it, so no view is merged away.
        pair[0].ask(Request::Say(step.to_string())).await;
    }
    let mut heard = BTreeSet::new();
    for text in &pair[0].heard {
        let mut news = text.parse::<Value>().unwrap()["news"].take();
        // The wait before the game depends on who came first.
        let is_in_game = |screen: &Value| ["playing", "over"].iter().any(|page| !screen["page"][page].is_null());
        heard.extend(Some(news["screen"].take()).filter(is_in_game).map(|screen| screen.to_string()));
        heard.extend(
            [news["view"].take(), news["status"]["hint"].take(), news["status"]["review"].take()].map(without_times),
        );
        let known = ["welcome", "screen", "view", "lines", "status", "host_time"];
        assert!(news.as_object().unwrap().keys().all(|key| known.contains(&key.as_str())));
    }
    heard
}

fn without_times(mut value: Value) -> String {
    fn clear(value: &mut Value) {
        match value {
            Value::Object(fields) => fields.iter_mut().for_each(|(key, field)| match key.as_str() {
                "at" | "deadline" => *field = Value::Null,
                _ => clear(field),
            }),
            Value::Array(items) => items.iter_mut().for_each(clear),
            _ => {}
        }
    }
    clear(&mut value);
    value.to_string()
}

#[tokio::test]
async fn what_a_seat_is_sent_does_not_depend_on_the_other_seats_secrets() {
    let host = Host::start(&[]);
    let withdraw = || json!({ "type": "withdraw" });
    let done = || json!({ "type": "done" });
    let nothing = || json!({ "type": "send", "chips": [[0, 0, 0, 0, 0], [0, 0, 0, 0, 0]] });
    let tell = json!({ "type": "tell", "relation": "best", "issues": [0] });
    for (game, moves) in [
        (
            GameKind::HiddenGoals,
            vec![(0, json!({ "type": "offer", "keep": [0, 0, 0, 0, 0], "message": null })), (1, withdraw())],
        ),
        (GameKind::MultiIssue, vec![(1, tell), (0, withdraw())]),
        (GameKind::Contract, vec![(1, json!({ "type": "mood", "mood": "happy" })), (0, withdraw())]),
        (GameKind::Promises, vec![(0, done()), (1, done()), (1, nothing()), (0, nothing())]),
    ] {
        let [scenario, twin] = twins(game);
        let heard = all_heard(&host, game, scenario, &moves).await;
        assert!(heard.len() > 3, "{game}");
        assert_eq!(heard, all_heard(&host, game, twin, &moves).await, "{game}");
    }
}

#[tokio::test]
async fn a_studys_secrets_stay_on_the_host_until_they_are_due() {
    let host = Host::start(&[]);
    let quiz = json!([{ "id": "sky", "text": "The sky?", "options": ["Blue", "Green"], "answer": "Blue" }]);
    let setup = json!({ "seed": 987_654_321, "faces": ["tom0"], "names": ["Alex"], "reveal": false, "delay_ms": 0, "count": 2 });
    let mut source = study(json!([
        { "id": "check", "type": "check", "questions": quiz },
        { "id": "games", "type": "games", "game": "hidden-goals", "setup": setup },
    ]));
    let liar = json!([{ "setup": { "agents": ["tom2-lying:learning-rate=0.37"] } }]);
    source["conditions"] = json!([{ "name": "deceived", "changes": liar }]);
    source["endings"] = json!({ "complete": { "code": "CODE-COMPLETE" }, "failed_check": { "code": "CODE-FAILED" } });
    let room = host.open(&source);
    let _other = Person::join(&host, &room, "somebody-else").await;
    let mut person = Person::join(&host, &room, "watched").await;
    person.ask(Request::Draft { question: "sky".into(), draft: Draft { value: "Blue".into(), millis: 1 } }).await;
    person.ask(Request::Continue).await;
    person.play_until(|it| matches!(it.page(), Some(Page::Over { result, .. }) if !result.has_more_games)).await;

    let session = &host.sessions(&room)[1];
    let seed = session.header.seed.to_string();
    let never = [
        "tom2",
        "lying",
        "0.37",
        "deceived",
        "987654321",
        &seed,
        "somebody-else",
        &host.key,
        "CODE-FAILED",
        "\"answer\":\"Blue\"",
        "\"goals\"",
        "scenario",
    ];
    let until_the_end = ["CODE-COMPLETE", "What it was about"];
    let leaked = |person: &Person, secrets: &[&str]| {
        Vec::from_iter(secrets.iter().filter(|&it| person.heard.concat().contains(it)).map(|it| it.to_string()))
    };
    assert_eq!(leaked(&person, &until_the_end), [""; 0]);
    person.play_to_the_end().await;
    assert_eq!(leaked(&person, &never), [""; 0]);
    assert_eq!(leaked(&person, &until_the_end), until_the_end);
}
