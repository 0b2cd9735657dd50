//! What a person is told above any screen: a lost connection, a pause, the organizer's message or a refused move.

use counteroffer_messages::player::{Refused, RoomKind};
use leptos::prelude::*;

use super::live::LiveRoom;
use crate::platform::host::Connection;
use crate::study::cards;
use crate::widgets::{Button, technical_cause};

/// A person who keeps their partners waiting is warned this long before they lose their seat.
const IDLE_WARNING_S: u64 = 60;

impl LiveRoom {
    /// The whole seconds until a time of the host's.
    pub fn seconds_until(self, time: u64) -> u64 {
        time.saturating_sub(self.told.host_time.get()).div_ceil(1_000)
    }

    pub fn contact(self) -> String {
        cards::contact(self.kind() == RoomKind::Class)
    }
}

pub fn of_room(room: LiveRoom) -> AnyView {
    let (status, closed) = (room.told.status, room.told.closed_announcement);
    let warning = Memo::new(move |_| {
        let idle = status.with(|status| status.idle_ends).map(|time| room.seconds_until(time));
        match (room.socket.connection.get(), room.told.refused.get()) {
            (Connection::Connecting, _) => Some(t!("reconnecting")),
            (Connection::CannotSave, _) => Some(t!("host-cannot-save")),
            _ if status.with(|status| status.is_paused) => Some(t!("paused-by", contact = room.contact())),
            (_, Some(Refused::Stale)) => Some(t!("move-was-stale")),
            (_, Some(Refused::TypingIsOff)) => Some(t!("typing-is-off")),
            (_, Some(Refused::TooManyLines(count))) => Some(t!("too-many-lines", count = count)),
            (_, Some(Refused::TooManyRemarks(count))) => Some(t!("too-many-remarks", count = count)),
            (_, Some(Refused::Forbidden(_))) => Some(t!("move-was-refused")),
            // It names no seconds, since a screen reader would say it again at each.
            _ => idle.filter(|&seconds| seconds <= IDLE_WARNING_S).map(|_| t!("others-are-waiting")),
        }
    });
    let announcement = Memo::new(move |_| {
        let is_open = |(number, text): &(u32, String)| !text.is_empty() && closed.get() != Some(*number);
        status.with(|status| status.announcement.clone()).filter(is_open)
    });
    let cause = move || match room.told.refused.get() {
        Some(Refused::Forbidden(cause)) => Some(technical_cause(cause)),
        _ => None,
    };
    view! {
        {move || warning.get().map(|words| view! { <div class="banner warning pinned" role="alert"><p>{words}</p>{cause}</div> })}
        {move || announcement.get().map(|(number, text)| view! {
            <div class="banner announcement" role="alert">
                <p><strong>{t!("message-from", contact = room.contact())}</strong>" "<bdi>{text}</bdi></p>
                <Button class="quiet" on_press=move || closed.set(Some(number))>{t!("close")}</Button>
            </div>
        })}
    }
    .into_any()
}
