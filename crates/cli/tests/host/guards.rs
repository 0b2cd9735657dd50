//! How a host starts, and what it refuses. Each refusal must leave a game next to it undisturbed.

use counteroffer_host::client::{Client, Player, socket_address};
use counteroffer_messages::organizer::Command;
use counteroffer_messages::player::{Ask, Join, PresenceState, Request};
use counteroffer_messages::{FromHost, Goodbye, RoomCode, ToHost};
use futures::SinkExt;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::people::{Person, accept, offer};
use crate::process::{Host, PROGRAM, car, study};

async fn goodbye_of(client: &mut Client<Value>) -> Goodbye {
    loop {
        if let (FromHost::Goodbye(goodbye), _) = client.receive().await.unwrap() {
            return goodbye;
        }
    }
}

#[test]
fn it_starts_with_no_settings_and_stores_no_key() {
    let mut host = Host::start(&[]);
    assert!(host.printed[0].contains("http://127.0.0.1:") && host.printed.iter().any(|line| line.contains('█')));
    assert!(host.data().join("counteroffer.sqlite").is_file() && !host.has_on_disk(&host.key));
    assert!(host.request("GET", "", &[], "").1.contains("<meta name=\"counteroffer-host\">"));
    let code = RoomCode::short(5).to_string();
    assert_eq!(
        host.request("GET", &format!("{}?id=7", code.to_lowercase()), &[], ""),
        (303, format!("./?id=7#/join/{code}"))
    );
    assert_eq!(host.request("GET", "..%2Fcounteroffer-data%2Fcounteroffer.sqlite", &[], "").0, 404);

    let second = std::process::Command::new(PROGRAM)
        .args(["host", "--port", "0"])
        .current_dir(host.folder.path())
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&second.stderr).contains("another host is using"));
    let mut forgetting = std::process::Command::new(PROGRAM);
    forgetting.args(["host", "--port", "0", "--forget-keys"]).env("COUNTEROFFER_KEY", &host.key);
    let refusal = forgetting.current_dir(host.folder.path()).output().unwrap().stderr;
    assert!(String::from_utf8_lossy(&refusal).contains("--forget-keys does nothing"));
    host.restart(&[]);
    assert_eq!(host.as_organizer("GET", "rooms", "").0, 200);
    host.restart(&["--forget-keys"]);
    assert_eq!(host.as_organizer("GET", "rooms", "").0, 401);
}

#[tokio::test]
async fn wrong_tokens_and_keys_and_bad_messages_are_refused_and_disturb_nobody() {
    let host = Host::start(&[]);
    let [room, other_room] = [0, 1].map(|_| host.open(&study(json!([car(json!({}))]))));
    let [mut first, mut second] = Person::pair(&host, &room, ["a", "b"]).await;
    assert!(!host.has_on_disk(&first.token));
    let resume = |room: &str, token: &str| ToHost::Resume { room: room.into(), token: token.into() };
    let bad = |cause: &str| Goodbye::BadMessage(cause.into());
    for (message, expected) in [
        (resume(&room, &"0".repeat(32)), Goodbye::WrongToken),
        (resume(&other_room, &first.token), Goodbye::WrongToken),
        (resume(&RoomCode::short(1).to_string(), &first.token), Goodbye::NoSuchRoom),
        (ToHost::Join(Join { token: "short".into(), ..Player::newcomer(&room, Some("c")) }), Goodbye::WrongToken),
        (ToHost::Organize { room: room.clone(), key: first.token.clone() }, Goodbye::WrongKey),
        (ToHost::Connect { name: "mine".into(), key: String::new() }, Goodbye::WrongKey),
        (ToHost::Command(Command::Close(true)), bad("this connection takes no such message now")),
    ] {
        assert_eq!(goodbye_of(&mut Client::connect(&host.address, &message).await.unwrap()).await, expected);
    }

    let pause = ToHost::Command(Command::Pause { group: None, is_paused: true }).to_json();
    let texts = [
        (pause, "this connection takes no such message now"),
        ("{\"ask\":".into(), "EOF while parsing"),
        (format!("{{\"ask\":{{\"request\":{{\"act\":{{\"action\":{}", "[".repeat(10_000)), "recursion limit exceeded"),
        ("x".repeat(70_000), "it is longer than the limit of 64 KiB"),
    ];
    for (number, (text, cause)) in texts.into_iter().enumerate() {
        let mut person = Person::join(&host, &other_room, &format!("bad{number}")).await;
        person.client.send_text(text).await.unwrap();
        let goodbye = person.turned_away().await;
        assert!(matches!(&goodbye, Goodbye::BadMessage(words) if words.contains(cause)), "{goodbye:?}");
    }
    let mut flood = Person::join(&host, &other_room, "flood").await;
    for number in 1..1_000 {
        drop(flood.client.send(&ToHost::Ask(Ask { number, screen: String::new(), request: Request::Hint })).await);
    }
    assert_eq!(flood.turned_away().await, Goodbye::TooFast);

    assert!(second.try_to(offer(10)).await.is_err(), "it is not their turn");
    assert!(first.try_to(Request::Say("x".repeat(501))).await.is_err());
    first.ask(offer(10)).await;
    second.ask(accept(1)).await;
    first.over().await;
    assert!(first.heard.iter().all(|text| !text.contains("offline")));
}

#[tokio::test]
async fn only_the_organizer_and_only_this_site_reach_the_rooms() {
    let host = Host::start(&[]);
    let source = study(json!([car(json!({}))]));
    let (room, friends) = (host.open(&source), host.invite("contract", "agent=remote"));
    for (method, path) in [
        ("GET", "rooms".into()),
        ("POST", "rooms".into()),
        ("DELETE", format!("rooms/{room}")),
        ("GET", format!("rooms/{room}/sessions")),
        ("GET", format!("rooms/{room}/study")),
    ] {
        let body = if method == "POST" { source.to_string() } else { String::new() };
        assert_eq!(host.request(method, &format!("api/{path}"), &[("Authorization", "Bearer no")], &body).0, 401);
    }
    assert_eq!(host.as_organizer("GET", &format!("rooms/{friends}/sessions"), "").0, 404);

    let elsewhere = "http://elsewhere.example";
    assert_eq!(host.request("POST", "api/invitations", &[("Origin", elsewhere)], "{}").0, 403);
    let mut request = socket_address(&host.address).unwrap().into_client_request().unwrap();
    request.headers_mut().insert("Origin", elsewhere.parse().unwrap());
    assert!(
        matches!(tokio_tungstenite::connect_async(request).await, Err(Error::Http(reply)) if reply.status() == 403)
    );

    let mut broken = source.clone();
    broken["steps"][0]["setup"]["remote"]["stand_in"] = "nobody".into();
    let (status, text) = host.as_organizer("POST", "rooms", &broken.to_string());
    assert!(status == 400 && text.contains("stand_in") && text.contains("no agent \"nobody\""), "{text}");

    let mut person = Person::join(&host, &room, "id-to-forget").await;
    assert_eq!(host.as_organizer("DELETE", &format!("rooms/{room}"), "").0, 204);
    assert_eq!(person.turned_away().await, Goodbye::NoSuchRoom);
    assert!(!host.has_on_disk("id-to-forget"));
}

#[tokio::test]
async fn rooms_and_connections_have_limits() {
    let host = Host::start(&["--most-connections", "2", "--most-rooms", "1"]);
    let room = host.open(&study(json!([car(json!({}))])));
    assert_eq!(
        host.as_organizer("POST", "rooms", &study(json!([])).to_string()),
        (507, "the host has its limit of 1 rooms".into())
    );
    let [mut first, _second] = Person::pair(&host, &room, ["a", "b"]).await;
    assert_eq!(Person::join(&host, &room, "c").await.goodbye, Some(Goodbye::Busy));
    first.ask(offer(10)).await;
}

#[tokio::test]
async fn row_11_a_client_that_reads_nothing_delays_nobody_and_is_let_go() {
    let host = Host::start(&[]);
    let room = host.open(&study(json!([car(json!({}))])));
    let (mut silent, _) = tokio_tungstenite::connect_async(socket_address(&host.address).unwrap()).await.unwrap();
    silent.send(Message::text(ToHost::Join(Player::newcomer(&room, Some("silent"))).to_json())).await.unwrap();
    let mut partner = Person::join(&host, &room, "partner").await;
    partner.playing().await;

    // Each line has the latest hundred sent to the silent one, which is far more than its socket holds.
    let fill_its_socket = async {
        for _ in 0..150 {
            tokio::join!(partner.ask(Request::Say("🙂".repeat(500))), tokio::time::sleep(crate::people::PACE));
        }
        partner.until("its absence", |it| it.status.partners[0].state == PresenceState::Offline).await;
    };
    let other_group = async {
        let [mut first, mut second] = Person::pair(&host, &room, ["a", "b"]).await;
        tokio::join!(first.play_to_the_end(), second.play_to_the_end());
    };
    tokio::join!(fill_its_socket, other_group);
}
