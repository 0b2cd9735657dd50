//! The monitor's first card: how people join, how many have, and what the organizer does to the whole room.

use counteroffer_classroom::{ClassLink, Lesson};
use counteroffer_messages::organizer::{Command, GroupState, MemberState, Monitor};
use counteroffer_study::address;
use counteroffer_study::delivery::{self, Carrier};
use leptos::prelude::*;

use super::results::Results;
use super::state::{RoomDialog, RoomState, missing};
use crate::links::Route;
use crate::tools::new_class::start_class;
use crate::tools::teach::slides::Slide;
use crate::widgets::{Button, CopyField, Qr};
use crate::wording::{illustrated, translated};

/// The card names this many of those who are missing.
const MOST_NAMED: usize = 6;

pub fn only_this_computer() -> impl IntoView {
    view! {
        <p class="notice">
            "Only this computer can reach the host. To let phones in, start it again with "
            <code class="flag-of-command">"--bind 0.0.0.0"</code>"."
        </p>
    }
}

fn link(state: RoomState) -> String {
    format!("{}#{}", state.site.get_value(), Route::Join(state.code.get_value()))
}

/// The address as people would type it.
fn short_site(state: RoomState) -> String {
    state.site.read_value().trim_start_matches("http://").trim_start_matches("https://").trim_end_matches('/').into()
}

/// The lesson that a class was made from.
pub fn lesson(state: RoomState) -> Option<&'static Lesson> {
    Lesson::called(state.study.read_value().design.name.split('-').next()?).ok()
}

/// Counts those who are online or have finished, and those who are expected or have joined.
fn here(monitor: &Monitor) -> [usize; 2] {
    let is_here = |member: &&counteroffer_messages::organizer::MemberRow| match member.state {
        MemberState::Ended(_) => true,
        MemberState::Removed { .. } => false,
        _ => member.offline_s.is_none(),
    };
    [monitor.members.iter().filter(is_here).count(), monitor.members.len() + missing(monitor).len()]
}

fn done(monitor: &Monitor) -> [usize; 2] {
    let groups = || monitor.groups.iter().filter(|group| group.state != GroupState::Dropped);
    [groups().filter(|group| matches!(group.state, GroupState::Finished(_))).count(), groups().count()]
}

pub fn card(state: RoomState, results: Results) -> AnyView {
    let tile = |counts: Memo<[usize; 2]>, word: &'static str| {
        view! { <p><strong>{move || counts.get()[0]}</strong>" "{move || format!("of {} {word}", counts.get()[1])}</p> }
    };
    let absent = state.watch(missing);
    let absent = move || {
        let names = Some(absent.get()).filter(|names| !names.is_empty())?;
        let more = Some(names.len().saturating_sub(MOST_NAMED))
            .filter(|&more| more > 0)
            .map(|more| format!(" and {more} more"));
        Some(view! { <p class="soft missing">"Missing: "{names[..names.len().min(MOST_NAMED)].join(", ")}{more}</p> })
    };
    let is_paused = state.watch(|monitor| monitor.controls.is_paused);
    let pause = move || state.send(Command::Pause { group: None, is_paused: !is_paused.get_untracked() });
    let way_in = if state.is_class() { by_code(state) } else { by_link(state) };
    view! {
        <section class="card join" aria-label="Join">
            {way_in}
            {address::is_loopback(&state.site.read_value()).then(only_this_computer)}
            <div class="counts">{tile(state.watch(here), "here")}{tile(state.watch(done), "groups done")}</div>
            {absent}
            <div class="room-buttons">
                <Button enabled=state.is_live() on_press=pause>{move || if is_paused.get() { "Resume all" } else { "Pause all" }}</Button>
                {state.button("", "+2 minutes", Command::MoreTime { group: None, seconds: 120 })}
                {state.opens("", "Message all", RoomDialog::Message(None))}
                {state.opens("", "Settings", RoomDialog::Settings)}
                {state.is_class().then(|| view! { <Button class="primary" on_press=move || results.present()>"Show the slides"</Button> })}
            </div>
        </section>
    }
    .into_any()
}

fn by_code(state: RoomState) -> AnyView {
    view! {
        <h2>"Join at "<strong translate="no">{short_site(state)}</strong></h2>
        <p class="code" translate="no">{state.code.get_value()}</p>
        <a href=link(state) target="_blank"><Qr text=link(state) label="The room’s link".into() /></a>
    }
    .into_any()
}

fn by_link(state: RoomState) -> AnyView {
    let (study, code, site) = (state.study.get_value(), state.code.get_value(), state.site.get_value());
    let field = |label: String, arm: Option<&str>| view! { <CopyField label text=delivery::link(&study, &site, Carrier::Room(&code), arm) /> };
    let arms = Some(study.design.arms()).filter(|arms| arms.len() > 1);
    let by_arm =
        arms.map(|arms| Vec::from_iter(arms.iter().map(|arm| field(format!("Only {}", arm.name), Some(&arm.name)))));
    view! {
        <h2>"Room "<strong translate="no">{code.clone()}</strong></h2>
        {field("The study’s link".into(), None)}
        {by_arm.map(|fields| view! { <details><summary>"A link for each condition"</summary>{fields}</details> })}
    }
    .into_any()
}

/// The first slide of a class, which shows no names and no results.
pub fn slide(state: RoomState) -> Slide {
    Slide::new(state.monitor.with_untracked(|monitor| translated(&monitor.title)), move || {
        let site = view! { <strong>{short_site(state)}</strong> }.into_any();
        let code = view! { <strong class="class-name">{state.code.get_value()}</strong> }.into_any();
        let here = state.watch(here);
        view! {
            <div class="halves">
                <Qr text=link(state) label=t!("link-of-room") />
                <div class="points">
                    <p class="big">{t!("scan-to-play")}</p>
                    <p>{illustrated("or-go-and-join", vec![("site", site), ("code", code)])}</p>
                    <p>{move || t!("so-many-here", count = here.get()[0])}</p>
                </div>
            </div>
        }
        .into_any()
    })
}

/// Leads to the way of teaching that needs no host.
pub fn fallback(state: RoomState) -> Option<AnyView> {
    let study = Some(state.study.get_value()).filter(|_| state.is_class())?;
    let tag = study.design.name.split_once('-').map(|(_, tag)| tag);
    let same_class = tag.map(|tag| ClassLink::of(study.source.clone(), tag, 0));
    let same_class =
        same_class.filter(|link| !study.design.needs_host() && link.study().is_ok_and(|own| own.hash == study.hash));
    let button = match (same_class, lesson(state)) {
        (Some(link), _) => {
            view! { <a class="button" href=Route::Class(link).href()>"Collect result codes"</a> }.into_any()
        }
        (None, Some(lesson)) => {
            view! { <Button on_press=move || start_class(lesson.newest(None))>"Collect result codes"</Button> }
                .into_any()
        }
        (None, None) => return None,
    };
    let words = "If the network fails, students can play the agents with no host, and hand in a result code.";
    Some(view! { <p class="soft">{words}</p><div class="buttons">{button}</div> }.into_any())
}
