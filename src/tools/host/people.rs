//! Everybody who has joined a room, and the roster of those who should.

use counteroffer_classroom::Roster;
use counteroffer_messages::organizer::{Command, MemberRow, MemberState};
use counteroffer_messages::{MOST_MESSAGE_BYTES, ToHost};
use counteroffer_study::design::ExitReason;
use leptos::prelude::*;

use super::monitor::DialogParts;
use super::state::{RoomDialog, RoomState, missing, name_of};
use crate::tools::data::widgets::table;
use crate::widgets::Button;

fn state_in_words(member: &MemberRow) -> String {
    let words = match &member.state {
        MemberState::Ended(reason) => {
            return match reason {
                ExitReason::Complete => "Finished",
                ExitReason::NoConsent => "Did not consent",
                ExitReason::FailedCheck => "Failed the check",
                ExitReason::UnusableDevice => "Had an unusable device",
                ExitReason::Withdrawn => "Withdrew",
                ExitReason::ScreenedOut => "Screened out",
                ExitReason::NoPartner => "Found no partner",
                ExitReason::Absent => "Left their game",
            }
            .into();
        }
        MemberState::AtStep(step) => format!("At the step {step}"),
        MemberState::Waiting { .. } => "Waiting".into(),
        MemberState::InGroup(_) => "In a game".into(),
        MemberState::Removed { is_banned: true } => "Banned".into(),
        MemberState::Removed { is_banned: false } => "Removed".into(),
    };
    match member.offline_s {
        Some(seconds @ 120..) => format!("{words}, offline for {} minutes", seconds / 60),
        Some(_) => format!("{words}, offline"),
        None => words,
    }
}

pub fn dialog(state: RoomState) -> DialogParts {
    let rows = state.watch(|monitor| {
        let row = |member: &MemberRow| {
            let is_over = matches!(member.state, MemberState::Ended(_));
            (member.number, member.name.clone(), member.arm.clone(), state_in_words(member), is_over)
        };
        Vec::from_iter(monitor.members.iter().map(row))
    });
    let list = move || {
        let row = |(member, name, arm, words, is_over): (u32, String, Option<String>, String, bool)| {
            let more = (!is_over).then(|| {
                let open = move || state.dialog.set(Some(RoomDialog::Member(member)));
                view! { <Button class="quiet" name=format!("More for {name}") on_press=open>"…"</Button> }
            });
            vec![view! { <bdi>{name}</bdi> }.into_any(), arm.into_any(), words.into_any(), more.into_any()]
        };
        match rows.get() {
            rows if rows.is_empty() => view! { <p>"Nobody has joined yet."</p> }.into_any(),
            rows => table("Everybody", &["Who", "Condition", "Where", "More"], rows.into_iter().map(row)),
        }
    };
    ("People".into(), list.into_any(), ().into_any())
}

pub fn member_dialog(state: RoomState, member: u32) -> DialogParts {
    let (name, is_banned) = state.monitor.with_untracked(|monitor| {
        let row = monitor.members.get(member as usize);
        (name_of(monitor, member), row.is_some_and(|row| row.state == MemberState::Removed { is_banned: true }))
    });
    let remove = |class, label, is_banned| state.button(class, label, Command::Remove { member, is_banned });
    if is_banned {
        return (
            name,
            view! { <p>"They are banned from this room."</p> }.into_any(),
            remove("primary", "Lift the ban", false),
        );
    }
    let words = match state.is_class() {
        true => {
            "Removing takes them out of their group, where an agent plays on. They can join again, unless you ban them."
        }
        false => {
            "Removing somebody who is in a game ends the study for them. Anybody else can join again, unless you ban them."
        }
    };
    (
        name,
        view! { <p>{words}</p> }.into_any(),
        (remove("danger", "Ban", true), remove("primary danger", "Remove", false)).into_any(),
    )
}

pub fn roster_dialog(state: RoomState) -> DialogParts {
    let text = RwSignal::new(state.monitor.with_untracked(|monitor| monitor.controls.roster.join("\n")));
    let lines = Memo::new(move |_| Roster::read(&text.get()).lines());
    let fits = Memo::new(move |_| ToHost::Command(Command::Roster(lines.get())).to_json().len() <= MOST_MESSAGE_BYTES);
    let verdict = move || match (fits.get(), &lines.get()[..]) {
        (false, _) => format!("That is more than {} KiB. Paste only the names or the ids.", MOST_MESSAGE_BYTES / 1024),
        (true, []) => "Paste one on each line, or a spreadsheet’s columns of names and ids.".into(),
        (true, [first, ..]) => {
            format!("That is {} people, beginning with {}.", lines.read().len(), first.replace('\t', " "))
        }
    };
    let absent = state.watch(missing);
    let save = move || {
        state.send(Command::Roster(lines.get_untracked()));
        state.dialog.set(None);
    };
    let body = view! {
        <label class="field">"Who should be here"<textarea rows="8" bind:value=text /></label>
        <p class="soft" role="status">{verdict}</p>
        {move || Some(absent.get()).filter(|names| !names.is_empty()).map(|names| view! { <p>"Missing: "{names.join(", ")}</p> })}
    };
    let enabled = Signal::derive(move || fits.get() && state.is_live().get());
    (
        "Roster".into(),
        body.into_any(),
        view! { <Button class="primary" enabled on_press=save>"Save the roster"</Button> }.into_any(),
    )
}
