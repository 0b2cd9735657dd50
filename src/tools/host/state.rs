//! What the cards of one room's monitor share.

use std::sync::Arc;

use counteroffer_classroom::Roster;
use counteroffer_messages::ToHost;
use counteroffer_messages::organizer::{Command, Monitor};
use counteroffer_messages::player::RoomKind;
use counteroffer_study::design::Study;
use leptos::prelude::*;

use crate::platform::host::{Connection, Socket};
use crate::widgets::Button;

#[derive(Clone, Copy)]
pub struct RoomState {
    pub code: StoredValue<String>,
    pub study: StoredValue<Arc<Study>>,
    pub monitor: Signal<Monitor>,
    pub socket: Socket,
    /// Other devices reach the site here.
    pub site: StoredValue<String>,
    pub fault: RwSignal<Option<String>>,
    /// The dialog that is open, if one is.
    pub dialog: RwSignal<Option<RoomDialog>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RoomDialog {
    /// A message to one group, or to everyone.
    Message(Option<u32>),
    Group(u32),
    Member(u32),
    People,
    Roster,
    Scores,
    Settings,
    /// The words say what the command will do, and the label is its button's.
    Confirm {
        words: String,
        label: &'static str,
        command: Command,
    },
}

impl RoomState {
    pub fn is_class(self) -> bool {
        self.monitor.with_untracked(|monitor| monitor.kind == RoomKind::Class)
    }

    pub fn is_live(self) -> Signal<bool> {
        Signal::derive(move || self.socket.connection.get() == Connection::Live)
    }

    pub fn send(self, command: Command) {
        self.socket.send(&ToHost::Command(command));
    }

    /// Follows one thing of the monitor, so that what shows it is drawn again only when it changes.
    pub fn watch<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Monitor) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.monitor.with(&read))
    }

    /// A button that sends a command, and closes any dialog.
    pub fn button(self, class: &'static str, label: &'static str, command: Command) -> AnyView {
        let press = move || {
            self.send(command.clone());
            self.dialog.set(None);
        };
        view! { <Button class enabled=self.is_live() on_press=press>{label}</Button> }.into_any()
    }

    pub fn opens(self, class: &'static str, label: &'static str, dialog: RoomDialog) -> AnyView {
        view! { <Button class on_press=move || self.dialog.set(Some(dialog.clone()))>{label}</Button> }.into_any()
    }

    /// A button that asks before it sends a command that cannot be taken back.
    pub fn asks(self, class: &'static str, label: &'static str, words: String, command: Command) -> AnyView {
        self.opens(class, label, RoomDialog::Confirm { words, label, command })
    }
}

pub fn name_of(monitor: &Monitor, member: u32) -> String {
    monitor.members.get(member as usize).map(|member| member.name.clone()).unwrap_or_default()
}

/// Names those on the roster who have not joined.
pub fn missing(monitor: &Monitor) -> Vec<String> {
    Roster::of_lines(&monitor.controls.roster).missing(monitor.members.iter().map(|member| member.name.as_str()))
}
