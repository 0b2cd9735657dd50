//! One person's connection to a room: what the host has told them, and what it has yet to acknowledge.

use counteroffer_messages::player::{
    Ask, Join, Refused, Request, RoomKind, SeatView, Status, TypedLine, Update, Welcome,
};
use counteroffer_messages::screen::Screen;
use counteroffer_messages::{RoomCode, ToHost};
use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::GameLoader;
use crate::platform::clock::GameClock;
use crate::platform::host::{Connection, Socket};
use crate::platform::{self, history, storage};

/// How often countdowns are drawn.
const TICK_MS: u32 = 200;
/// This many requests wait for a lost connection. It is well below what a host takes at once.
const MOST_PENDING: usize = 80;

/// Once its page is gone, every method does nothing.
#[derive(Clone, Copy)]
pub struct LiveRoom {
    pub told: Told,
    pub socket: Socket,
    pub games: GameLoader,
}

#[derive(Clone, Copy)]
pub struct Told {
    pub code: StoredValue<RoomCode>,
    /// The next connection opens with this, until the host has welcomed it.
    pub join: StoredValue<Join>,
    pub welcome: RwSignal<Option<Welcome>>,
    pub screen: RwSignal<Option<Screen>>,
    /// The view comes with the id of its screen.
    pub view: RwSignal<Option<(String, SeatView)>>,
    pub lines: RwSignal<Vec<TypedLine>>,
    /// A line that is being typed outlasts the screen, which the partner's move may change.
    pub typed: RwSignal<String>,
    pub status: RwSignal<Status>,
    /// The person has closed the organizer's message with this number.
    pub closed_announcement: RwSignal<Option<u32>>,
    /// This is why the latest of this page's requests was refused, if it was.
    pub refused: RwSignal<Option<Refused>>,
    pub host_time: RwSignal<u64>,
    /// It runs on from the host's time in its latest update.
    host_clock: StoredValue<GameClock>,
    pending: StoredValue<Vec<Ask>>,
    screens_seen: StoredValue<u32>,
}

fn token_key(code: &RoomCode) -> String {
    format!("counteroffer:room:{code}")
}

impl LiveRoom {
    /// A tab remembers its own token, and the browser that of its latest tab.
    pub fn join(code: RoomCode, join: Join, games: GameLoader) -> Self {
        let token = history::remembered_session().unwrap_or_else(|| platform::random_id() + &platform::random_id());
        history::remember_here(Some(&token));
        let told = Told {
            join: StoredValue::new(Join {
                room: code.to_string(),
                token,
                earlier_token: storage::get(&token_key(&code)),
                ..join
            }),
            code: StoredValue::new(code),
            welcome: RwSignal::new(None),
            screen: RwSignal::new(None),
            view: RwSignal::new(None),
            lines: RwSignal::new(Vec::new()),
            typed: RwSignal::new(String::new()),
            status: RwSignal::new(Status::default()),
            closed_announcement: RwSignal::new(None),
            refused: RwSignal::new(None),
            host_time: RwSignal::new(0),
            host_clock: StoredValue::new(GameClock::stopped_at(0)),
            pending: StoredValue::new(Vec::new()),
            screens_seen: StoredValue::new(0),
        };
        let first = move || {
            let join = told.join.try_get_value()?;
            let is_welcome = told.welcome.with_untracked(Option::is_some);
            Some(if is_welcome { ToHost::Resume { room: join.room, token: join.token } } else { ToHost::Join(join) })
        };
        let socket = Socket::open(first, move |socket, update, is_first| told.take(socket, update, is_first));
        // The interval is dropped with the page, which stops it.
        StoredValue::new_local(Interval::new(TICK_MS, move || told.host_time.set(told.host_clock.get_value().now())));
        Self { told, socket, games }
    }

    pub fn kind(self) -> RoomKind {
        self.told.welcome.with_untracked(|welcome| welcome.as_ref().map_or(RoomKind::Study, |welcome| welcome.kind))
    }

    pub fn is_live(self) -> bool {
        self.socket.connection.get_untracked() == Connection::Live
    }

    /// Sends a request from the screen with this id, now or once the connection is mended. It gives the request's number.
    pub fn ask(self, screen: &str, request: Request) -> Option<u64> {
        let told = self.told;
        let taken = told.status.try_with_untracked(|status| status.taken)?;
        let ask = told.pending.try_update_value(|pending| {
            // A request that repeats the last unanswered one comes from a second press, and is dropped.
            let is_repeat = pending.last().is_some_and(|last| last.screen == screen && last.request == request);
            if is_repeat || pending.len() >= MOST_PENDING {
                return None;
            }
            let number = pending.last().map_or(taken, |last| last.number) + 1;
            pending.push(Ask { number, screen: screen.into(), request });
            pending.last().cloned()
        })??;
        told.refused.set(None);
        let number = ask.number;
        if self.is_live() {
            self.socket.send(&ToHost::Ask(as_first_sent(ask)));
        } else if self.socket.connection.get_untracked() == Connection::CannotSave {
            self.socket.send(&ToHost::Ask(ask));
        }
        Some(number)
    }

    /// Comes back after another tab or device has had the seat. What this one had not sent is out of date.
    pub fn take_back(self) {
        self.told.pending.set_value(Vec::new());
        self.socket.reopen();
    }

    /// Forgets this person, so that the next one at the same computer begins afresh.
    pub fn start_clean(self) {
        storage::remove(&[self.told.code.with_value(token_key)]);
        history::remember_here(None);
        drop(window().location().reload());
    }
}

/// Clears `heard` on a move that is sent at once. A later one keeps it, so that the host can refuse it if the game has moved on.
fn as_first_sent(mut ask: Ask) -> Ask {
    if let Request::Act { heard, .. } = &mut ask.request {
        *heard = None;
    }
    ask
}

impl Told {
    /// Says whether this page showed anything before the screen that it shows now.
    pub fn has_seen_other_screens(self) -> bool {
        self.screens_seen.get_value() > 1
    }

    fn take(self, socket: Socket, update: Update, is_first: bool) {
        let Update { welcome, screen, view, lines, status, host_time } = update;
        let clock = GameClock::running_from(host_time);
        self.host_clock.set_value(clock);
        self.host_time.set(host_time);
        if let Some(welcome) = welcome.filter(|_| self.welcome.with_untracked(Option::is_none)) {
            storage::set(&self.code.with_value(token_key), &self.join.read_value().token);
            self.welcome.set(Some(*welcome));
        }
        let shown = |told: Self| told.screen.with_untracked(|screen| screen.as_ref().map(|screen| screen.id.clone()));
        if let Some(screen) = screen.filter(|screen| shown(self).as_ref() != Some(&screen.id)) {
            self.refused.set(None);
            *self.screens_seen.write_value() += 1;
            self.screen.set(Some(*screen));
        }
        if let Some(view) = shown(self).zip(view) {
            self.view.set(Some(view));
        }
        if let Some(lines) = lines {
            self.lines.set(lines);
        }
        self.pending.update_value(|pending| {
            let is_own_move = |number| {
                let mut asks =
                    pending.iter().filter(|ask| ask.number == number && Some(&ask.screen) == shown(self).as_ref());
                asks.any(|ask| matches!(ask.request, Request::Act { by_shortcut: false, .. } | Request::Say(_)))
            };
            if let Some((_, refused)) = status.refused.clone().filter(|&(number, _)| is_own_move(number)) {
                self.refused.set(Some(refused));
            }
            pending.retain(|ask| ask.number > status.taken);
            pending.iter().filter(|_| is_first).for_each(|ask| socket.send(&ToHost::Ask(ask.clone())));
        });
        self.status.set(status);
    }
}
