//! One session in a list: what it is, whether it replays, and what can be done with it.

use std::sync::Arc;

use counteroffer_agents::script::without_script;
use counteroffer_analysis::secrets::{Unrevealed, unrevealed};
use counteroffer_analysis::tables::Table;
use counteroffer_engine::Seat;
use counteroffer_engine::with_game;
use counteroffer_log::Occupant;
use counteroffer_study::design::{ExitReason, Paid};
use counteroffer_study::participation::Mode;
use counteroffer_study::{Origin, Session};
use leptos::prelude::*;

use crate::links::{Route, Source};
use crate::persona::{Partner, Persona};
use crate::platform::{clock, files};
use crate::play::link_of;
use crate::saving::{self, archive};
use crate::widgets::{Button, DownloadButton};
use crate::wording::{self, game_name};

/// At most this many faults are listed for one session.
const FAULTS_SHOWN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Json,
    GamesCsv,
    ActionsCsv,
}

impl Format {
    /// JSON is the only whole copy of a session, so nothing is ever left out of it.
    pub fn download(self, sessions: &[Session], write_csv: fn(Table, &[Session]) -> Vec<u8>) {
        let (name, table) = match self {
            Self::Json => return saving::download_sessions(sessions),
            Self::GamesCsv => ("games", Table::Games),
            Self::ActionsCsv => ("actions", Table::Actions),
        };
        files::download(&format!("{}-{name}.csv", saving::stem_of(sessions)), "text/csv", &write_csv(table, sessions));
    }
}

#[component]
pub fn SessionRow(
    source: Source,
    /// The session is missing if even its header cannot be read.
    session: Option<Arc<Session>>,
    #[prop(optional)] damage: Vec<String>,
    #[prop(optional)] file: Option<String>,
    #[prop(optional)] on_delete: Option<Callback<()>>,
) -> impl IntoView {
    let device_id = match &source {
        Source::Device(id) => Some(id.clone()),
        Source::File(_) => None,
    };
    let is_damaged = !damage.is_empty();
    let altered = session
        .iter()
        .flat_map(|session| session.verify())
        .map(|fault| t!("does-not-replay", cause = fault.to_string()));
    let faults = Vec::from_iter(damage.into_iter().chain(altered).take(FAULTS_SHOWN));
    let title = session.as_deref().map_or_else(|| t!("unreadable-session"), title);
    let details = session
        .iter()
        .flat_map(|session| details(session))
        .chain(file)
        .chain(faults.is_empty().then(|| t!("verified")));
    let details = Vec::from_iter(details).join(" \u{b7} ");

    let has_secrets = |session: &Session| (0..session.games.len()).any(|place| unrevealed(session, place).is_some());
    let secrets_note = (device_id.is_some() && session.as_deref().is_some_and(has_secrets))
        .then(|| view! { <p class="soft">{t!("downloads-and-secrets")}</p> });

    let can_continue = faults.is_empty() && session.as_deref().is_some_and(has_more_to_play);
    let resume = match device_id.clone() {
        Some(id) if can_continue => {
            Some(view! { <a class="button" href=Route::Continue(id).href()>{t!("continue")}</a> })
        }
        _ => None,
    };
    let raw = match device_id.clone() {
        Some(id) if is_damaged => {
            let download = move || files::download_json(&format!("counteroffer-{id}-raw"), &archive::raw(&id));
            Some(view! { <Button on_press=download>{t!("download-raw")}</Button> })
        }
        _ => None,
    };
    let readable =
        session.filter(|session| !session.games.is_empty() || session.header.study.is_some()).map(|listed| {
            let replay = (!listed.games.is_empty())
                .then(|| view! { <a class="button" href=Route::Replay(source).href()>{t!("replay")}</a> });
            let download = Callback::new(move |format: Format| {
                // The storage is read afresh, since another tab may have played on.
                let current = device_id.as_deref().and_then(archive::load_any).and_then(|stored| stored.session);
                let write_csv = if device_id.is_some() { Table::without_secrets } else { Table::of_sessions };
                format.download(std::slice::from_ref(current.as_ref().unwrap_or(&listed)), write_csv);
            });
            view! { {replay}<Downloads all=false download /> }
        });

    view! {
        <li>
            <div>
                <h3>{title}</h3>
                <p class="soft">{details}</p>
                {secrets_note}
                {faults.into_iter().map(|fault| view! { <p class="cause">{fault}</p> }).collect_view()}
            </div>
            <div class="buttons">
                {resume}{readable}{raw}
                {on_delete.map(|on_press| view! { <Button class="quiet danger" on_press>{t!("delete")}</Button> })}
            </div>
        </li>
    }
}

#[component]
pub fn Downloads(all: bool, download: Callback<Format>) -> impl IntoView {
    let formats = [
        (Format::Json, t!("format-json")),
        (Format::GamesCsv, t!("format-games")),
        (Format::ActionsCsv, t!("format-actions")),
    ];
    formats.map(|(format, label)| {
        let name = t!(if all { "download-all-as" } else { "download-as" }, format = &label);
        view! { <DownloadButton label name on_press=move || download.run(format) /> }
    })
}

/// Agents go by the names that the person saw, so a mystery stays one.
fn title(session: &Session) -> String {
    if let Some(study) = &session.header.study {
        return t!(
            "session-of-study",
            name = &study.name,
            participant = study.participant.as_ref().unwrap_or(&session.header.id)
        );
    }
    let Some(first) = session.games.first() else { return t!("empty-session") };
    let (seats, stranger) = (first.seats(), wording::as_logged(|| Persona::MYSTERY.name()));
    let is_stranger = |seat: &Occupant| seat.name.as_ref().is_some_and(|name| name.starts_with(&stranger));
    let players =
        Partner::around(seats, Seat(u8::MAX), &|player| seats.iter().any(|it| it.player == player && is_stranger(it)));
    let name_of = |seat: &Occupant| match seat.name {
        Some(_) => players.iter().find(|it| it.player == seat.player).map(|it| it.name.clone()),
        None => seat.agent.as_deref().map(without_script).map(Into::into),
    };
    let game = game_name(first.kind());
    let names = wording::list(seats.iter().filter_map(name_of));
    match session.header.origin {
        Origin::FreePlay | Origin::Study => t!("session-against", game = game, names = names),
        Origin::Story => t!("session-in-story", game = game, names = names),
        Origin::Retry => t!("session-retry", game = game, names = names),
        Origin::Tutorial => t!("title-tutorial", game = game),
        Origin::Match => t!("session-among", game = game, names = names),
    }
}

fn details(session: &Session) -> Vec<String> {
    let has_points = session.counted_games().any(|(_, game)| game.outcome().is_some() && game.person().is_some());
    let points = has_points.then(|| session.points_in(Paid::Score, |place| session.games[place].outcome().cloned()));
    let details = [
        Some(clock::local_time(session.header.started, &wording::page_language().tag)),
        Some(t!("length", count = session.games.len())),
        session.header.study.as_ref().and_then(|study| match (study.mode, study.ending) {
            (Mode::Simulated, _) => Some(t!("simulated")),
            (Mode::Preview | Mode::Test, _) => Some(t!("preview")),
            (Mode::Live, ending) => (ending == Some(ExitReason::Withdrawn)).then(|| t!("withdrawn-mark")),
        }),
        session.is_unfinished().then(|| t!("one-unfinished")),
        points.map(|points| t!("points-in-all", points = points.to_f64())),
    ];
    details.into_iter().flatten().collect()
}

fn has_more_to_play(session: &Session) -> bool {
    let last_game = session.games.len().saturating_sub(1);
    link_of(&session.header).is_some_and(|link| {
        let length = with_game!(link.game, G => link.plan::<G>(session.header.seed).games);
        length.is_none_or(|games| session.finished_games() < games as usize)
            || unrevealed(session, last_game) == Some(Unrevealed::Unanswered)
    })
}
