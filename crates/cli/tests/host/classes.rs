//! Pairing a class, and what its teacher can do.

use std::collections::BTreeMap;

use counteroffer_engine::Seat;
use counteroffer_host::client::Player;
use counteroffer_log::{PauseCause, with_record};
use counteroffer_messages::Goodbye;
use counteroffer_messages::organizer::{Command, GroupState, MemberState};
use counteroffer_messages::player::{Clock, Join, PresenceState, Refused, Request};
use counteroffer_messages::screen::{Company, Page};
use counteroffer_study::design::ExitReason;
use futures::future::join_all;
use serde_json::json;

use crate::people::{Organizer, Person, accept, act, offer};
use crate::process::{Host, car, lesson, study};

#[tokio::test(flavor = "multi_thread")]
async fn rows_1_and_9_two_hundred_who_join_at_once_are_each_seated_once_and_all_finish() {
    let host = Host::start(&[]);
    let room = host.open(&lesson(json!([car(json!({}))])));
    let student = |number: usize| {
        let (address, room) = (host.address.clone(), room.clone());
        tokio::spawn(async move {
            let join = Player::newcomer(&room, Some(&format!("Student {number}")));
            Person::arrive(&address, join).await.play_to_the_end().await.reason
        })
    };
    let endings = join_all((0..200).map(student)).await;
    assert!(endings.into_iter().all(|ending| ending.unwrap() == ExitReason::Complete));

    let mut seats_by_group: BTreeMap<String, Vec<Seat>> = BTreeMap::new();
    for session in host.sessions(&room) {
        let [game] = &session.games[..] else { panic!("{} games", session.games.len()) };
        assert!(game.seats().iter().all(|seat| seat.agent.is_none()));
        seats_by_group.entry(game.hosted().unwrap().group.clone()).or_default().push(game.person().unwrap());
    }
    assert_eq!(seats_by_group.len(), 100);
    assert!(seats_by_group.values().all(|seats| seats.len() == 2 && seats[0] != seats[1]));
}

#[tokio::test]
async fn row_2_nobody_is_paired_with_someone_who_has_gone_or_timed_out() {
    let host = Host::start(&[]);
    let room = host.open(&study(json!([car(json!({ "longest_wait_s": 3, "after_wait": "end" }))])));
    let mut organizer = Organizer::of(&host, &room).await;
    drop(Person::join(&host, &room, "gone").await);
    organizer.until("a closed tab", |it| it.members.first().is_some_and(|it| it.offline_s.is_some())).await;
    let mut late = Person::join(&host, &room, "timed-out").await;
    assert_eq!(late.ended().await.reason, ExitReason::NoPartner);

    let _pair = Person::pair(&host, &room, ["a", "b"]).await;
    let monitor = organizer.until("a group", |it| !it.groups.is_empty()).await;
    let mut members = Vec::from_iter(monitor.groups.iter().flat_map(|group| &group.seats).map(|seat| seat.member));
    members.sort();
    assert_eq!(members, [Some(2), Some(3)]);
}

#[tokio::test]
async fn row_3_people_are_grouped_when_they_reach_the_game_or_when_the_teacher_says() {
    let host = Host::start(&[]);
    let room = host.open(&lesson(json!([{ "id": "rules", "type": "instructions", "text": "Read." }, car(json!({}))])));
    let mut teacher = Organizer::of(&host, &room).await;
    let mut class = Vec::new();
    for name in ["Slow", "Ana", "Bo", "Cy", "Di"] {
        class.push(Person::join(&host, &room, name).await);
    }
    class[1].ask(Request::Continue).await;
    class[2].ask(Request::Continue).await;
    let names = class[1].playing().await.seats.into_iter().filter_map(|seat| seat.name);
    assert_eq!(Vec::from_iter(names), ["Bo"]);

    teacher.command(Command::Hold(true)).await;
    teacher.until("the hold", |it| it.controls.is_holding).await;
    class[3].ask(Request::Continue).await;
    class[4].ask(Request::Continue).await;
    assert!(class[4].is_waiting() && class[4].status.wait_ends.is_none());
    teacher.command(Command::Hold(false)).await;
    class[4].playing().await;
    let monitor = teacher.until("two groups", |it| it.groups.len() == 2).await;
    assert_eq!(monitor.members[0].state, MemberState::AtStep("rules".into()));
}

#[tokio::test]
async fn row_5_a_reload_or_a_second_device_restores_the_seat() {
    let host = Host::start(&[]);
    let room = host.open(&lesson(json!([car(json!({}))])));
    let [mut first, mut second] = Person::pair(&host, &room, ["Ana", "Bo"]).await;
    first.ask(offer(10)).await;
    let (token, view) = (first.token.clone(), first.view.clone());
    drop(first);
    second.until("the absence", |it| it.status.partners[0].state == PresenceState::Offline).await;

    let again = Join { token, ..Player::newcomer(&room, None) };
    let mut reloaded = Person::arrive(&host.address, again.clone()).await;
    assert_eq!(reloaded.view, view);
    second.until("the return", |it| it.status.partners[0].state == PresenceState::Here).await;
    let mut phone = Person::arrive(&host.address, again).await;
    assert_eq!(reloaded.turned_away().await, Goodbye::Elsewhere);
    second.ask(offer(20)).await;
    phone.ask(accept(2)).await;
    second.over().await;
}

#[tokio::test]
async fn a_nickname_alone_takes_nobodys_seat() {
    let host = Host::start(&[]);
    let room = host.open(&lesson(json!([car(json!({}))])));
    let mut teacher = Organizer::of(&host, &room).await;
    let ana = Person::join(&host, &room, "Ana").await;
    let returning = Join { is_returning: true, ..Player::newcomer(&room, Some(" ana")) };
    let goodbye = Person::arrive(&host.address, returning.clone()).await.goodbye.clone();
    assert_eq!(goodbye, Some(Goodbye::NicknameTaken { is_offline: false }));
    drop(ana);
    teacher.until("her absence", |it| it.members.first().is_some_and(|it| it.offline_s.is_some())).await;
    assert_eq!(Person::join(&host, &room, "ANA").await.goodbye, Some(Goodbye::NicknameTaken { is_offline: true }));
    assert!(Person::arrive(&host.address, returning).await.is_waiting());
    assert_eq!(host.sessions(&room).len(), 1);
}

#[tokio::test]
async fn row_6_a_move_on_a_stale_offer_is_refused_and_a_repeat_counts_once() {
    let host = Host::start(&[]);
    let setup = json!({ "agents": ["remote"], "settings": { "series": "camping", "seconds": 0 } });
    let room = host.open(&study(
        json!([car(json!({})), { "id": "goods", "type": "games", "game": "multi-issue", "setup": setup }]),
    ));
    let [mut first, mut second] = Person::pair(&host, &room, ["a", "b"]).await;
    first.ask(offer(10)).await;
    second.ask(offer(20)).await;
    first.ask(offer(12)).await;
    assert_eq!(second.try_to(accept(1)).await, Err(Refused::Stale));

    // The request is sent on one connection, and again on the next, since its acknowledgement was not read.
    second.send(offer(18)).await.unwrap();
    first.until("the offer", |it| it.view.as_ref().unwrap().view.to_string().contains("[18]")).await;
    second.resume(&host.address).await.unwrap();
    second.until("the acknowledgement", |it| it.pending.is_none()).await;
    first.ask(accept(4)).await;
    assert_eq!(with_record!(&host.sessions(&room)[0].games[0], record => record.actions.len()), 5);

    // Without turns any move is legal, so one that was held up must find the game as it left it.
    for person in [&mut first, &mut second] {
        person.over().await;
        person.ask(Request::Continue).await;
    }
    second.playing().await;
    let heard = Some(second.view.as_ref().unwrap().heard);
    let held_up = Request::Act { action: json!({ "type": "withdraw" }), by_shortcut: false, heard };
    first.playing().await;
    first.ask(act(json!({ "type": "tell", "relation": "best", "issues": [0] }))).await;
    assert_eq!(second.try_to(held_up).await, Err(Refused::Stale));
}

#[tokio::test]
async fn row_7_an_odd_student_gets_the_next_arrival_or_an_agent_and_is_told_which() {
    let host = Host::start(&[]);
    let room = host.open(&lesson(json!([car(json!({ "longest_wait_s": 2 }))])));
    let [mut early, mut late] = Person::pair(&host, &room, ["Early", "Late"]).await;
    let mut odd = Person::join(&host, &room, "Odd").await;
    let at_debrief = |it: &Player| matches!(it.page(), Some(Page::Reading { .. }));
    tokio::join!(early.play_until(at_debrief), late.play_until(at_debrief), odd.play_until(at_debrief));

    let company = |person: &Person| {
        if let Some(Page::Reading { company, .. }) = person.page() { company.clone() } else { vec![] }
    };
    assert_eq!(company(&early), [Company { people: 1, ..Company::default() }]);
    assert_eq!(company(&odd), [Company { agents: 1, ..Company::default() }]);
    let agents = Vec::from_iter(host.sessions(&room)[2].games[0].seats().iter().filter_map(|seat| seat.agent.clone()));
    assert!(matches!(&agents[..], [agent] if agent.starts_with("diplomat")), "{agents:?}");
}

#[tokio::test]
async fn row_8_a_removed_student_comes_back_and_a_banned_one_does_not() {
    let host = Host::start(&[]);
    let room = host.open(&lesson(json!([car(json!({}))])));
    let mut teacher = Organizer::of(&host, &room).await;
    let (mut ana, mut bo) = (Person::join(&host, &room, "Ana").await, Person::join(&host, &room, "Bo").await);
    bo.playing().await;
    teacher.command(Command::Remove { member: 0, is_banned: false }).await;
    ana.until("the removal", |it| it.page() == Some(&Page::Removed { is_banned: false })).await;
    bo.until("the stand-in", |it| it.status.partners[0].state == PresenceState::Replaced).await;
    ana.ask(Request::Continue).await;
    assert!(ana.is_waiting());

    teacher.command(Command::Remove { member: 0, is_banned: true }).await;
    ana.until("the ban", |it| it.page() == Some(&Page::Removed { is_banned: true })).await;
    assert!(ana.try_to(Request::Continue).await.is_err());
    assert_eq!(Person::join(&host, &room, "Ana").await.goodbye, Some(Goodbye::Banned));
    let same_browser = Join { earlier_token: Some(ana.token.clone()), ..Player::newcomer(&room, Some("Not Ana")) };
    assert_eq!(Person::arrive(&host.address, same_browser).await.page(), Some(&Page::Removed { is_banned: true }));
    assert_eq!(bo.play_to_the_end().await.reason, ExitReason::Complete);
}

#[tokio::test]
async fn a_teacher_pauses_gives_time_sends_a_message_and_switches_typing_off() {
    let host = Host::start(&[]);
    let mut step = car(json!({}));
    step["setup"]["settings"]["seconds"] = 300.into();
    let room = host.open(&lesson(json!([step])));
    let mut teacher = Organizer::of(&host, &room).await;
    let [mut first, mut second] = Person::pair(&host, &room, ["Ana", "Bo"]).await;
    let Some(Clock::RunningFrom(start)) = first.status.clock else { panic!("{:?}", first.status) };
    teacher.command(Command::MoreTime { group: None, seconds: 120 }).await;
    first.until("more time", |it| it.status.clock == Some(Clock::RunningFrom(start + 120_000))).await;

    teacher.command(Command::Pause { group: Some(0), is_paused: true }).await;
    first.until("the pause", |it| it.status.is_paused && matches!(it.status.clock, Some(Clock::Standing(_)))).await;
    assert_eq!(first.try_to(offer(10)).await, Err(Refused::Paused));
    teacher.command(Command::Announce { group: Some(0), text: " Five minutes. ".into() }).await;
    teacher.command(Command::Pause { group: Some(0), is_paused: false }).await;
    first.until("play", |it| !it.status.is_paused).await;
    assert_eq!(first.status.announcement, Some((0, "Five minutes.".into())));

    first.ask(Request::Say("Hello <b>Bo</b>".into())).await;
    second.until("the line", |it| it.lines.first().is_some_and(|line| line.text == "Hello <b>Bo</b>")).await;
    teacher.command(Command::AllowTyping(false)).await;
    first.until("no typing", |it| !it.status.may_type).await;
    assert!(first.try_to(Request::Say("Psst".into())).await.is_err());
    assert!(first.try_to(act(json!({ "type": "say", "text": "Psst" }))).await.is_err());
    let game = &host.sessions(&room)[0].games[0];
    assert_eq!(game.hosted().unwrap().lines.len(), 1);
    assert!(with_record!(game, record => record.pauses.iter().all(|pause| pause.cause == PauseCause::Organizer)));
}

#[tokio::test]
async fn pairing_again_gives_other_partners() {
    let host = Host::start(&[]);
    let room = host.open(&lesson(json!([car(json!({}))])));
    let mut teacher = Organizer::of(&host, &room).await;
    let [mut first, _second] = Person::pair(&host, &room, ["Ana", "Bo"]).await;
    first.ask(offer(10)).await;
    teacher.command(Command::PairAgain { group: 0 }).await;
    first.until("the wait", |it| matches!(it.page(), Some(Page::Waiting { .. }))).await;
    let _cy = Person::join(&host, &room, "Cy").await;
    let monitor = teacher.until("a new group", |it| it.groups.len() == 2).await;
    assert_eq!(monitor.groups[0].state, GroupState::Dropped);
    assert!(monitor.groups[1].seats.iter().any(|seat| seat.member == Some(2)));
    let odd = monitor.members.iter().find(|it| matches!(it.state, MemberState::Waiting { .. })).unwrap();
    teacher.command(Command::StartWithAgents { member: odd.number }).await;
    teacher
        .until("an agent", |it| it.groups.get(2).is_some_and(|it| it.seats.iter().any(|seat| seat.agent.is_some())))
        .await;
}
