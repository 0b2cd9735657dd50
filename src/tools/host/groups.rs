//! The monitor's table of groups and of those who wait. Those that need the organizer come first.

use counteroffer_engine::Ending;
use counteroffer_messages::organizer::{Command, GroupRow, GroupState, MemberState, Monitor, SeatRow};
use leptos::prelude::*;

use super::monitor::DialogParts;
use super::state::{RoomDialog, RoomState, name_of};
use crate::links::Route;
use crate::widgets::Button;
use crate::wording::clock_time;

/// A group in which nobody has moved for this long may need help.
const QUIET_S: u64 = 180;
/// The table shows this many groups, which is more than a class has.
const MOST_ROWS: usize = 300;

/// The rows of the table are in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Need {
    /// This player is offline.
    Offline(u8),
    Quiet,
    Paused,
    Playing,
    Finished,
}

fn offline_seat(group: &GroupRow) -> Option<(&SeatRow, u64)> {
    group.seats.iter().filter_map(|seat| Some((seat, seat.offline_s?))).max_by_key(|&(_, seconds)| seconds)
}

fn need(group: &GroupRow) -> Need {
    match (offline_seat(group), group.state) {
        (Some((seat, _)), _) => Need::Offline(seat.player),
        (_, GroupState::Playing { quiet_s: QUIET_S.. }) => Need::Quiet,
        (_, GroupState::Paused) => Need::Paused,
        (_, GroupState::Playing { .. } | GroupState::BetweenGames) => Need::Playing,
        (_, GroupState::Finished(_) | GroupState::Dropped) => Need::Finished,
    }
}

fn seat_name(monitor: &Monitor, seat: &SeatRow) -> String {
    match (seat.member, &seat.agent) {
        (Some(member), None) => name_of(monitor, member),
        (Some(member), Some(_)) => format!("Agent, for {}", name_of(monitor, member)),
        (None, agent) => format!("Agent {}", agent.as_deref().unwrap_or_default()),
    }
}

/// Gives a group's state in words, with its CSS class.
fn state_of(monitor: &Monitor, group: &GroupRow) -> (String, &'static str) {
    if let Some((seat, seconds)) = offline_seat(group) {
        return (format!("{} away, {}", seat_name(monitor, seat), clock_time(seconds)), "away");
    }
    let [game, games] = group.game;
    let (words, class) = match group.state {
        GroupState::Finished(Ending::Agreement) => return ("Deal".into(), "deal"),
        GroupState::Finished(_) => return ("No deal".into(), ""),
        GroupState::Dropped => return ("Not finished".into(), ""),
        _ if monitor.controls.is_paused => ("Paused".into(), ""),
        GroupState::Paused => ("Paused".into(), "quiet"),
        GroupState::Playing { quiet_s: seconds @ QUIET_S.. } => {
            (format!("No move for {} minutes", seconds / 60), "quiet")
        }
        GroupState::Playing { .. } => ("Bargaining".into(), ""),
        GroupState::BetweenGames => ("Between games".into(), ""),
    };
    (if games > 1 { format!("{words}, game {game} of {games}") } else { words }, class)
}

fn find(monitor: &Monitor, number: u32) -> Option<&GroupRow> {
    monitor.groups.binary_search_by_key(&number, |group| group.number).ok().map(|place| &monitor.groups[place])
}

pub fn replay_link(state: RoomState, group: u32) -> String {
    Route::GroupReplay(state.code.get_value(), group).href()
}

pub fn card(state: RoomState) -> AnyView {
    let order = state.watch(|monitor| {
        let mut order = Vec::from_iter(monitor.groups.iter().map(|group| (need(group), group.number)));
        order
            .sort_by_key(|&(need, number)| (if let Need::Offline(_) = need { Need::Offline(0) } else { need }, number));
        order.truncate(MOST_ROWS);
        order
    });
    // Every group's roles head the columns if they are the same, and otherwise the seats do.
    let roles = state.watch(|monitor| {
        let role = |place: usize| {
            let mut roles = monitor.groups.iter().filter_map(|group| Some(&group.seats.get(place)?.role));
            let first = roles.next()?;
            Some(if roles.all(|role| role == first) { first.clone() } else { format!("Seat {}", place + 1) })
        };
        Vec::from_iter((0..).map_while(role))
    });
    let has_none = Memo::new(move |_| order.with(Vec::is_empty));
    let is_cut = state.watch(|monitor| monitor.groups.len() > MOST_ROWS);
    view! {
        <section class="card groups" aria-label="Groups">
            <div class="card-head">
                <h2>"Groups"</h2>
                {state.opens("pill", "People", RoomDialog::People)}
                {state.opens("pill", "Roster", RoomDialog::Roster)}
            </div>
            {waiting(state)}
            <p class="soft" hidden=move || !has_none.get()>"A group appears here when its game begins. Those that need you come first."</p>
            <div class="rows" tabindex="0" role="group" aria-label="Each group’s state" hidden=has_none>
                <table>
                    <thead>
                        <tr>
                            {move || Vec::from_iter(roles.get().into_iter().map(|role| view! { <th scope="col">{role}</th> }))}
                            <th scope="col">"Offers"</th>
                            <th scope="col">"State"</th>
                            <th scope="col"><span class="unseen">"What to do"</span></th>
                        </tr>
                    </thead>
                    <tbody>
                        <For each=move || order.get() key=|&row| row children=move |(need, number)| row(state, number, need, roles) />
                    </tbody>
                </table>
                {move || is_cut.get().then(|| view! { <p class="soft">{format!("These are the first {MOST_ROWS}. The download has them all.")}</p> })}
            </div>
        </section>
    }
    .into_any()
}

fn row(state: RoomState, group: u32, need: Need, roles: Memo<Vec<String>>) -> AnyView {
    let cells = state.watch(move |monitor| {
        let row = find(monitor, group)?;
        Some((
            Vec::from_iter(row.seats.iter().map(|seat| seat_name(monitor, seat))),
            row.offers,
            state_of(monitor, row),
        ))
    });
    let cells = move || {
        let (mut names, offers, (words, class)) = cells.get()?;
        names.resize(roles.with(Vec::len), String::new());
        let names = Vec::from_iter(
            names.into_iter().map(|name| view! { <td title=name.clone()><bdi>{name.clone()}</bdi></td> }),
        );
        Some(view! { {names}<td>{offers}</td><td class=class>{words}</td> })
    };
    let first_aid = match need {
        Need::Offline(player) => Some(replace_button(state, group, player, "pill")),
        Need::Quiet => Some(state.opens("pill", "Message", RoomDialog::Message(Some(group)))),
        Need::Paused => Some(state.button("pill", "Resume", Command::Pause { group: Some(group), is_paused: false })),
        Need::Playing => None,
        Need::Finished => Some(view! { <a href=replay_link(state, group) target="_blank">"Replay"</a> }.into_any()),
    };
    let more = (need != Need::Finished).then(|| {
        let open = move || state.dialog.set(Some(RoomDialog::Group(group)));
        view! { <Button class="quiet" name=format!("More for group {}", group + 1) on_press=open>"…"</Button> }
    });
    view! { <tr>{cells}<td class="actions">{first_aid}{more}</td></tr> }.into_any()
}

fn replace_button(state: RoomState, group: u32, player: u8, class: &'static str) -> AnyView {
    let name = state.monitor.with_untracked(|monitor| {
        Some(seat_name(monitor, find(monitor, group)?.seats.iter().find(|seat| seat.player == player)?))
    });
    let then =
        if state.is_class() { "If they come back, they get a new partner." } else { "That ends the study for them." };
    let words = format!("An agent plays on for {}. {then}", name.unwrap_or_default());
    state.asks(class, "Seat an agent", words, Command::Replace { group, player })
}

/// Those who wait for a group, and whether they are paired as they arrive or all at once.
fn waiting(state: RoomState) -> AnyView {
    let waiting = state.watch(|monitor| {
        let members = monitor
            .members
            .iter()
            .filter(|it| matches!(it.state, MemberState::Waiting { .. }) && it.offline_s.is_none());
        Vec::from_iter(members.map(|member| (member.number, member.name.clone())))
    });
    let is_holding = state.watch(|monitor| monitor.controls.is_holding);
    let has_groups = state.monitor.with_untracked(|monitor| monitor.has_groups);
    let line = move || {
        let (waiting, is_holding) = (waiting.get(), is_holding.get());
        let words = match (&waiting[..], is_holding) {
            (_, true) => format!("{} ready, and waiting for you.", waiting.len()),
            ([], _) if has_groups => "People are paired as they arrive.".into(),
            ([], _) => "People begin as they arrive.".into(),
            ([(_, name)], _) => format!("{name} waits for a partner."),
            (several, _) => format!("{} wait for partners.", several.len()),
        };
        let start = waiting
            .first()
            .filter(|_| !is_holding)
            .map(|&(member, _)| state.button("pill", "Give them an agent", Command::StartWithAgents { member }));
        let switch = match (is_holding, has_groups) {
            (true, true) => state.button("primary", "Pair everyone now", Command::Hold(false)),
            (true, false) => state.button("primary", "Start everyone now", Command::Hold(false)),
            (false, _) => state.button("pill", "Wait for my signal", Command::Hold(true)),
        };
        view! { <p>{words}</p>{start}{switch} }
    };
    view! { <div class="waiting-line" role="group" aria-label="Pairing">{line}</div> }.into_any()
}

pub fn dialog(state: RoomState, group: u32) -> DialogParts {
    let monitor = state.monitor.get_untracked();
    let title = format!("Group {}", group + 1);
    let Some(row) = find(&monitor, group) else { return (title, ().into_any(), ().into_any()) };
    let seat = |seat: &SeatRow| {
        let is_person = seat.member.is_some() && seat.agent.is_none();
        let has_partner = row
            .seats
            .iter()
            .any(|other| other.player != seat.player && other.member.is_some() && other.agent.is_none());
        view! {
            <li>
                <p>{seat.role.clone()}": "<bdi>{seat_name(&monitor, seat)}</bdi></p>
                {(is_person && has_partner).then(|| replace_button(state, group, seat.player, "pill"))}
                {seat.member.filter(|_| is_person).map(|member| state.opens("pill", "Remove", RoomDialog::Member(member)))}
            </li>
        }
    };
    let is_paused = row.state == GroupState::Paused;
    let split =
        "Their unfinished game is dropped. They wait for other partners, and get an agent if none comes.".to_owned();
    let body = view! {
        <ul class="sessions">{Vec::from_iter(row.seats.iter().map(seat))}</ul>
        <div class="buttons">
            {state.button("", if is_paused { "Resume" } else { "Pause" }, Command::Pause { group: Some(group), is_paused: !is_paused })}
            {state.button("", "+2 minutes", Command::MoreTime { group: Some(group), seconds: 120 })}
            {state.opens("", "Message", RoomDialog::Message(Some(group)))}
            {state.asks("", "Pair again", split, Command::PairAgain { group })}
            <a class="button" href=replay_link(state, group) target="_blank">
                {format!("See the game so far, and its {} typed lines", row.lines)}
            </a>
        </div>
    };
    (title, body.into_any(), ().into_any())
}
