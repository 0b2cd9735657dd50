//! Row 10: a host that is killed, or whose disk is full.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use counteroffer_engine::{GameKind, Rng};
use counteroffer_log::{PauseCause, with_record};
use counteroffer_messages::player::{Clock, Request};
use futures::future::join_all;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use crate::people::{PACE, PATIENCE, Person, offer};
use crate::process::{Host, car, study};

/// Plays through lost connections until it is told to stop, and gives the actions that were acknowledged.
async fn play(
    mut person: Person,
    address: String,
    must_stop: Arc<AtomicBool>,
    acknowledged: Arc<AtomicUsize>,
) -> Vec<Value> {
    let (mut taken, mut sent) = (Vec::new(), None);
    while sent.is_some() || !must_stop.load(Ordering::Relaxed) {
        let step = async {
            if sent.is_none()
                && let Some(request) = person.next_request()
            {
                sleep(PACE).await;
                sent = Some((person.status.taken + 1, request.clone()));
                person.send(request).await?;
            }
            timeout(Duration::from_millis(200), person.receive()).await.map_or(Ok(()), |result| result.map(drop))
        };
        if step.await.is_err() {
            while person.resume(&address).await.is_err() {
                sleep(PACE).await;
            }
        }
        assert_eq!(person.goodbye, None);
        if let Some((number, Request::Act { action, .. })) = sent.take_if(|_| person.pending.is_none())
            && person.refusal_of(number).is_none()
        {
            taken.push(action);
            acknowledged.fetch_add(1, Ordering::Relaxed);
        }
    }
    taken
}

/// `KILLS=100` makes this the long run.
#[tokio::test(flavor = "multi_thread")]
async fn no_acknowledged_action_is_lost_or_doubled_when_the_host_is_killed_under_load() {
    let kills: u64 = std::env::var("KILLS").map_or(5, |count| count.parse().unwrap());
    let mut host = Host::start(&[]);
    let (must_stop, acknowledged) = (Arc::new(AtomicBool::new(false)), Arc::new(AtomicUsize::new(0)));
    let mut rooms = Vec::new();
    for game in GameKind::ALL {
        let agents =
            if game == GameKind::Promises { json!(["remote", "peer-a", "adaptive"]) } else { json!(["remote"]) };
        let setup = json!({ "agents": agents, "count": 200, "seat": "alternate", "delay_ms": 0, "reveal": false });
        let steps =
            (0..4).map(|step| json!({ "id": format!("games-{step}"), "type": "games", "game": game, "setup": setup }));
        let room = host.open(&study(steps.collect()));
        let mut players = Vec::new();
        for number in 0..8 {
            let person = Person::join(&host, &room, &format!("p{number}")).await;
            players.push(tokio::spawn(play(person, host.address.clone(), must_stop.clone(), acknowledged.clone())));
        }
        rooms.push((room, players));
    }

    let mut rng = Rng::seed_from_u64(kills);
    for _ in 0..kills {
        // Each kill comes while people are playing, and not only while they reconnect.
        let enough = acknowledged.load(Ordering::Relaxed) + 20;
        let under_load = async {
            while acknowledged.load(Ordering::Relaxed) < enough {
                sleep(PACE).await;
            }
        };
        timeout(PATIENCE, under_load).await.expect("play goes on after a restart");
        sleep(Duration::from_micros(rng.random_range(0..400_000))).await;
        host.restart(&[]);
    }
    must_stop.store(true, Ordering::Relaxed);
    let mut all = Vec::new();
    for (room, players) in rooms {
        all.push((room, timeout(PATIENCE, join_all(players)).await.unwrap()));
    }

    host.restart(&[]);
    for (room, players) in all {
        let sessions = host.sessions(&room);
        assert_eq!(sessions.len(), players.len());
        for (session, taken) in sessions.iter().zip(players) {
            let logged = session.games.iter().flat_map(|game| {
                with_record!(game, record => {
                    Vec::from_iter(record.actions.iter().filter(|it| Some(it.seat) == record.person()).map(|it| json!(it.action)))
                })
            });
            assert_eq!(Vec::from_iter(logged), taken.unwrap());
        }
    }
    println!("{} actions were acknowledged through {kills} kills", acknowledged.load(Ordering::Relaxed));
}

#[tokio::test]
async fn a_clock_stands_still_while_the_host_is_down() {
    let mut host = Host::start(&[]);
    let mut step = car(json!({}));
    step["setup"]["settings"]["seconds"] = 300.into();
    let room = host.open(&study(json!([step])));
    let [mut first, _] = Person::pair(&host, &room, ["a", "b"]).await;
    first.ask(offer(10)).await;
    let last_move = with_record!(&host.sessions(&room)[0].games[0], record => record.actions[0].at);
    host.kill();
    sleep(Duration::from_millis(1_500)).await;
    host.restart(&[]);

    first.status.clock = None;
    first.resume(&host.address).await.unwrap();
    first.until("the clock", |it| it.status.clock.is_some()).await;
    assert!(matches!(first.status.clock, Some(Clock::Standing(time)) if time >= last_move));
    let (clock, pauses) =
        with_record!(&host.sessions(&room)[0].games[0], record => (record.clock, record.pauses.clone()));
    assert!(
        pauses.iter().any(|pause| pause.cause == PauseCause::Host && pause.millis >= 1_500 && pause.at <= clock),
        "{pauses:?}"
    );
    assert!(clock < last_move + 1_500, "the downtime has counted as game time");
}

#[tokio::test]
async fn with_a_full_disk_nothing_is_acknowledged_and_all_are_told() {
    let mut host = Host::start(&["--most-disk-mb", "1"]);
    let mut old = study(json!([car(json!({}))]));
    for page in 0..10 {
        let text = "x".repeat(20_000);
        old["steps"]
            .as_array_mut()
            .unwrap()
            .insert(0, json!({ "id": format!("page-{page}"), "type": "instructions", "text": text }));
    }
    let old = Vec::from_iter((0..4).map(|_| host.open(&old)));
    let room = host.open(&study(json!([car(json!({}))])));
    let [mut first, mut second] = Person::pair(&host, &room, ["a", "b"]).await;
    let [mut third, mut fourth] = Person::pair(&host, &room, ["c", "d"]).await;

    let mut lines = 0;
    loop {
        assert!(lines < 200, "the disk did not fill");
        first.send(Request::Say("🙂".repeat(500))).await.unwrap();
        let typing = first.until("an answer", |it| it.pending.is_none() || it.cannot_save);
        second.stay_while(third.stay_while(fourth.stay_while(async { tokio::join!(typing, sleep(PACE)) }))).await;
        if first.cannot_save {
            break;
        }
        lines += 1;
    }
    for person in [&mut second, &mut third, &mut fourth] {
        person.until("the warning", |it| it.cannot_save).await;
    }
    third.send(offer(10)).await.unwrap();
    assert!(timeout(Duration::from_millis(1_500), third.receive()).await.is_err() && third.pending.is_some());
    assert_eq!(host.try_to_invite("contract", "agent=remote").0, 507);

    assert_eq!(host.as_organizer("DELETE", &format!("rooms/{}", old[0]), "").0, 204);
    first.until("the acknowledgement", |it| it.pending.is_none()).await;
    third.until("the acknowledgement", |it| it.pending.is_none()).await;
    fourth.until("the all-clear", |it| !it.cannot_save).await;
    host.restart(&[]);
    let sessions = host.sessions(&room);
    assert_eq!(sessions[0].games[0].hosted().unwrap().lines.len(), lines + 1);
    assert_eq!(with_record!(&sessions[2].games[0], record => record.actions.len()), 1);
}
