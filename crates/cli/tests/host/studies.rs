//! Waiting, leaving, counting, paying and withdrawing in a study.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use counteroffer_engine::Ending;
use counteroffer_host::client::Player;
use counteroffer_messages::Goodbye;
use counteroffer_messages::player::{Join, PresenceState, Request};
use counteroffer_messages::screen::{Company, Page};
use counteroffer_study::design::ExitReason;
use counteroffer_study::participation::Draft;
use futures::future::join_all;
use serde_json::{Value, json};

use crate::people::{Organizer, Person, accept, offer};
use crate::process::{Host, car, study};

fn draft(question: &str, value: Value) -> Request {
    Request::Draft { question: question.into(), draft: Draft { value, millis: 5 } }
}

fn rows(file: &Path) -> Vec<BTreeMap<String, String>> {
    csv::Reader::from_path(file).unwrap().deserialize().map(Result::unwrap).collect()
}

#[tokio::test]
async fn row_4_a_wait_ends_with_a_code_of_its_own_and_is_paid() {
    let host = Host::start(&[]);
    let mut study = study(json!([car(json!({ "longest_wait_s": 2, "after_wait": "end" }))]));
    study["endings"] = json!({ "complete": { "code": "DONE" }, "no_partner": { "code": "ALONE" } });
    study["bonus"] = json!({ "per_minute_waited": 6 });
    let room = host.open(&study);
    let mut alone = Person::join(&host, &room, "alone").await;
    assert!(alone.status.wait_ends.is_some());
    let ended = alone.ended().await;
    assert_eq!((ended.reason, ended.completion_code.as_deref()), (ExitReason::NoPartner, Some("ALONE")));

    // Six a minute is a cent for each tenth of a second.
    let waited_ms = host.sessions(&room)[0].waited_ms();
    let [_, amount] = ended.bonus.unwrap();
    assert!(
        waited_ms >= 2_000 && (amount.parse::<f64>().unwrap() - waited_ms as f64 / 10_000.0).abs() < 0.012,
        "{amount}"
    );
    assert_eq!(
        std::fs::read_to_string(host.export(&room, &[]).join("bonuses.csv")).unwrap(),
        format!("alone,{amount}\n")
    );
}

#[tokio::test]
async fn row_4_an_agent_takes_the_seat_of_a_partner_who_is_offline_or_idle() {
    let host = Host::start(&[]);
    let room = host.open(&study(json!([car(json!({ "longest_away_s": 1, "longest_idle_s": 3 }))])));
    let [mut stays, goes] = Person::pair(&host, &room, ["a", "b"]).await;
    let token = goes.token.clone();
    stays.ask(offer(10)).await;
    drop(goes);
    stays.until("the stand-in", |it| it.status.partners[0].state == PresenceState::Replaced).await;
    stays.play_until(|it| matches!(it.page(), Some(Page::Reading { .. }))).await;
    let replaced = [Company { replaced: 1, ..Company::default() }];
    assert!(matches!(stays.page(), Some(Page::Reading { company, .. }) if *company == replaced));
    let mut back = Person::arrive(&host.address, Join { token, ..Player::newcomer(&room, None) }).await;
    assert_eq!(back.ended().await.reason, ExitReason::Absent);

    let [mut idle, mut waits] = Person::pair(&host, &room, ["c", "d"]).await;
    assert!(idle.status.idle_ends.is_some() && waits.status.idle_ends.is_none());
    assert_eq!(waits.stay_while(idle.ended()).await.reason, ExitReason::Absent);
    assert_eq!(waits.play_to_the_end().await.reason, ExitReason::Complete);

    // The game that one left is in the tables once and whole, with the stand-in's moves marked.
    let export = host.export(&room, &[]);
    let games = rows(&export.join("games.csv"));
    assert_eq!(games.len(), 4);
    assert!(
        games.iter().all(|row| !row["ending"].is_empty() && row["stand_in"].is_empty() == (row["own_seat"] == "TRUE"))
    );
    let actions = rows(&export.join("actions.csv"));
    assert!(actions.iter().all(|row| row["by_stand_in"] != row["own_seat"]), "{actions:?}");
}

#[tokio::test]
async fn where_the_study_says_so_a_leaver_ends_the_game_and_the_partner_is_grouped_anew() {
    let host = Host::start(&[]);
    let mut step = car(json!({ "longest_away_s": 1, "after_leaving": "end" }));
    step["setup"]["count"] = 2.into();
    let room = host.open(&study(json!([step])));
    let [mut stays, goes] = Person::pair(&host, &room, ["a", "b"]).await;
    drop(goes);
    stays.over().await;
    assert!(matches!(stays.page(), Some(Page::Over { result, .. }) if result.ending == Ending::Forfeit));
    stays.ask(Request::Continue).await;
    assert!(stays.is_waiting());
}

#[tokio::test]
async fn a_study_has_new_partners_for_each_game_and_its_export_counts_each_game_once() {
    let host = Host::start(&[]);
    let mut step = car(json!({ "new_partners": true }));
    step["setup"]["count"] = 2.into();
    let mut study = study(json!([step]));
    study["bonus"] = json!({ "per_point": 0.001, "of": "gain", "least": 0.01 });
    let room = host.open(&study);
    let mut people = Vec::new();
    for id in ["a", "b", "c", "d"] {
        people.push(Person::join(&host, &room, id).await);
    }
    let endings = join_all(people.iter_mut().map(Person::play_to_the_end)).await;

    let export = host.export(&room, &["--compare", "joint_gain", "--compare", "gain", "--rerun"]);
    let games = rows(&export.join("games.csv"));
    let mut pairs: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    games.iter().for_each(|row| _ = pairs.entry(&row["group"]).or_default().insert(&row["participant"]));
    assert_eq!((games.len(), BTreeSet::from_iter(pairs.values()).len()), (8, 4), "{pairs:?}");
    assert!(rows(&export.join("sessions.csv")).iter().all(|row| row["flags"].is_empty()));

    let shown =
        ["a", "b", "c", "d"].iter().zip(endings).map(|(id, ended)| format!("{id},{}\n", ended.bonus.unwrap()[1]));
    assert_eq!(std::fs::read_to_string(export.join("bonuses.csv")).unwrap(), String::from_iter(shown));
    let record: Value = std::fs::read_to_string(export.join("export.json")).unwrap().parse().unwrap();
    assert_eq!([0, 1].map(|place| record["comparisons"][place]["unit"].clone()), ["group", "participant"]);
}

#[tokio::test]
async fn a_joint_measure_counts_a_pair_once() {
    let host = Host::start(&[]);
    let room = host.open(&study(json!([car(json!({}))])));
    for (ids, price) in [(["a", "b"], 20), (["c", "d"], 30), (["e", "f"], 40)] {
        let [mut first, mut second] = Person::pair(&host, &room, ids).await;
        first.ask(Request::Say("=1+1".into())).await;
        first.ask(offer(price)).await;
        second.ask(accept(1)).await;
        tokio::join!(first.play_to_the_end(), second.play_to_the_end());
    }
    let export = host.export(&room, &["--compare", "price", "--compare", "gain", "--form", "spreadsheet"]);
    let record: Value = std::fs::read_to_string(export.join("export.json")).unwrap().parse().unwrap();
    assert_eq!([0, 1].map(|place| record["comparisons"][place]["groups"][0]["n"].clone()), [3, 6]);
    assert_eq!(Vec::from_iter(rows(&export.join("typed.csv")).iter().map(|row| row["text"].clone())), ["'=1+1"; 3]);
}

#[tokio::test]
async fn the_counter_balances_on_those_who_finish_and_fills_a_group_first() {
    let host = Host::start(&[]);
    let quiz = json!([{ "id": "age", "text": "Adult?", "options": ["Yes", "No"], "qualifying": ["Yes"] }]);
    let mut study = study(json!([{ "id": "who", "type": "screener", "questions": quiz }, car(json!({}))]));
    let agent = json!([{ "setup": { "agents": ["boulware"] } }]);
    study["conditions"] = json!([{ "name": "people" }, { "name": "agent", "changes": agent }]);
    let room = host.open(&study);
    let mut organizer = Organizer::of(&host, &room).await;
    let (mut staying, mut arms) = (Vec::new(), Vec::new());
    for number in 0..15 {
        let mut person = Person::join(&host, &room, &format!("p{number}")).await;
        let arm = host.sessions(&room)[number].header.study.clone().unwrap().assignment.unwrap().arm;
        // The first three who get the agent drop out.
        let drops_out = arm == "agent" && number - staying.len() < 3;
        person.ask(draft("age", if drops_out { "No" } else { "Yes" }.into())).await;
        person.ask(Request::Continue).await;
        if !drops_out {
            staying.push(person);
            arms.push(arm);
        }
    }
    let people = Vec::from_iter((0..arms.len()).filter(|&place| arms[place] == "people"));
    assert!(people.chunks(2).all(|pair| pair[1] == pair[0] + 1), "{arms:?}");
    let monitor = organizer
        .until("everyone", |it| it.arms.iter().map(|arm| arm.under_way + arm.dropped_out).sum::<usize>() == 15)
        .await;
    assert_eq!(Vec::from_iter(monitor.arms.iter().map(|arm| (arm.under_way, arm.dropped_out))), [(6, 0), (6, 3)]);
}

#[tokio::test]
async fn one_id_has_one_session_across_devices_with_its_drafts() {
    let host = Host::start(&[]);
    let questions =
        json!([{ "id": "mood", "type": "likert", "text": "Fine." }, { "id": "why", "type": "text", "text": "Why?" }]);
    let mut study = study(json!([{ "id": "ask", "type": "survey", "questions": questions }]));
    study["recruitment"]["source"] = "prolific".into();
    let room = host.open(&study);
    let by_link =
        |id: &str| Join { parameters: vec![("prolific_pid".into(), id.into())], ..Player::newcomer(&room, None) };
    let without = Person::arrive(&host.address, by_link("{{%PROLIFIC_PID%}}")).await;
    assert!(matches!(without.goodbye, Some(Goodbye::NeedsId { is_nickname: false, .. })));

    let mut laptop = Person::arrive(&host.address, by_link("5f3A")).await;
    laptop.ask(draft("why", "Because".into())).await;
    laptop.ask(draft("mood", 8.into())).await;
    assert!(laptop.try_to(Request::Continue).await.is_err());
    assert!(laptop.try_to(draft("other", 1.into())).await.is_err());
    let mut phone = Person::arrive(&host.address, by_link("5F3a")).await;
    assert_eq!(laptop.turned_away().await, Goodbye::Elsewhere);
    assert!(matches!(phone.page(), Some(Page::Questions(page)) if page.drafts["why"].value == "Because"));
    phone.ask(draft("mood", 7.into())).await;
    phone.ask(Request::Continue).await;
    let [session] = &host.sessions(&room)[..] else { panic!("one session") };
    assert_eq!(session.header.study.as_ref().unwrap().answers.len(), 2);
}

#[tokio::test]
async fn a_withdrawal_deletes_answers_text_and_id_from_the_disk_and_the_partner_keeps_their_pay() {
    let host = Host::start(&[]);
    let mut step = car(json!({}));
    step["questions"] = json!([{ "id": "why", "type": "text", "text": "Why?" }]);
    step["setup"]["count"] = 2.into();
    let mut study = study(json!([step]));
    study["bonus"] = json!({ "per_point": 0.001 });
    let room = host.open(&study);
    let (mut leaves, mut stays) =
        (Person::join(&host, &room, "id-to-forget").await, Person::join(&host, &room, "stays").await);
    let is_first = leaves.playing().await.seat.index() == 0;
    stays.playing().await;
    leaves.ask(Request::Say("line-to-forget".into())).await;
    leaves.ask(Request::Answer { question: "target".into(), answer: "plan-to-forget".into() }).await;
    stays.ask(Request::Say("line-to-keep".into())).await;
    let (first, second) = if is_first { (&mut leaves, &mut stays) } else { (&mut stays, &mut leaves) };
    first.ask(offer(40)).await;
    second.ask(accept(1)).await;
    for (person, answer) in [(&mut leaves, "answer-to-forget"), (&mut stays, "answer-to-keep")] {
        person.over().await;
        person.ask(draft("why", answer.into())).await;
        person.ask(Request::Continue).await;
        person.ask(Request::Continue).await;
    }
    leaves.playing().await;
    let secrets = ["id-to-forget", "line-to-forget", "plan-to-forget", "answer-to-forget"];
    assert_eq!(secrets.map(|text| host.has_on_disk(text)), [true; 4]);
    let earned = host.sessions(&room)[1].games[0].outcome().cloned();

    leaves.ask(Request::Withdraw).await;
    assert_eq!(secrets.map(|text| host.has_on_disk(text)), [false; 4]);
    assert_eq!(leaves.ended().await.company, [Company { people: 1, ..Company::default() }; 2]);
    stays.until("the erasure", |it| it.lines.len() == 1).await;
    let sessions = host.sessions(&room);
    let file = serde_json::to_string(&sessions).unwrap();
    assert!(!file.contains("to-forget") && file.contains("line-to-keep") && file.contains("answer-to-keep"));
    assert_eq!(sessions[1].games[0].outcome().cloned(), earned);
}

#[tokio::test]
async fn whoever_declines_leaves_no_id_and_no_session() {
    let host = Host::start(&[]);
    let room = host.open(&study(json!([{ "id": "consent", "type": "consent", "text": "Agree?" }, car(json!({}))])));
    let mut person = Person::join(&host, &room, "id-to-forget").await;
    person.ask(Request::Decline).await;
    assert_eq!(person.ended().await.reason, ExitReason::NoConsent);
    assert!(!host.has_on_disk("id-to-forget") && host.sessions(&room).is_empty());
}

#[tokio::test]
async fn the_template_plays_people_against_people_and_against_purb_on_the_same_screens() {
    let host = Host::start(&[]);
    let (_, text) =
        counteroffer_fieldwork::TEMPLATES.into_iter().find(|(name, _)| *name == "people-or-agents").unwrap();
    let mut study: Value = text.parse().unwrap();
    study["steps"]
        .as_array_mut()
        .unwrap()
        .retain(|step| ["duel", "debrief", "finish"].contains(&step["id"].as_str().unwrap()));
    study["conditions"][1]["changes"].as_array_mut().unwrap().truncate(1);
    let room = host.open(&study);
    let mut people = Vec::new();
    for _ in 0..4 {
        people.push(Person::arrive(&host.address, Player::newcomer(&room, None)).await);
    }
    let mut partners = BTreeSet::new();
    for person in &mut people {
        let game = person.playing().await;
        let partner = &game.seats[game.seat.other().index()];
        partners.insert(json!([partner.agent, partner.name, partner.face, person.status.partners]).to_string());
    }
    assert_eq!(partners.len(), 1, "{partners:?}");
    let has_agent =
        |session: &&counteroffer_study::Session| session.games[0].seats().iter().any(|seat| seat.agent.is_some());
    assert_eq!(host.sessions(&room).iter().filter(has_agent).count(), 2);
}
