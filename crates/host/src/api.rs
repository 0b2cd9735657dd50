//! The requests that open, list, download and delete rooms. `counteroffer_messages::organizer` describes them.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequestParts, Path, Query, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{delete, get, post};
use axum::{Json, Router};
use counteroffer_engine::Seed;
use counteroffer_messages::organizer::{Opened, RoomSummary, Rooms};
use counteroffer_messages::player::{Invitation, RoomKind};
use counteroffer_messages::{Goodbye, MOST_MESSAGE_BYTES, RoomCode};
use counteroffer_rooms::{Room, Source};
use counteroffer_study::design::{self, MOST_BYTES};
use counteroffer_study::text::Decoded;
use serde::Deserialize;

use crate::clock::{self, RoomClock};
use crate::directory::{self, RoomHandle};
use crate::room_task::Input;
use crate::{Shared, locked, random};

const MOST_STUDY_BYTES: usize = counteroffer_study::design::INDENTATION_FACTOR * MOST_BYTES;

/// The text says why, in words that a page can show.
type Refusal = (StatusCode, String);
type Host = State<Arc<Shared>>;

pub fn router() -> Router<Arc<Shared>> {
    Router::new()
        .route("/invitations", post(invite).layer(DefaultBodyLimit::max(MOST_MESSAGE_BYTES)))
        .route("/rooms", get(list).post(open_study).layer(DefaultBodyLimit::max(MOST_STUDY_BYTES)))
        .route("/rooms/{code}", delete(delete_room))
        .route("/rooms/{code}/sessions", get(sessions))
        .route("/rooms/{code}/study", get(study))
}

/// A browser names the site whose page makes a request, and that must be this one. Other clients name none.
pub fn check_origin(headers: &HeaderMap) -> Result<(), Refusal> {
    let Some(origin) = headers.get(header::ORIGIN) else { return Ok(()) };
    let site = origin.to_str().ok().and_then(|origin| origin.split_once("://")).map(|(_, site)| site);
    let own = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    match site.zip(own) {
        Some((site, own)) if site.eq_ignore_ascii_case(own) => Ok(()),
        _ => Err((StatusCode::FORBIDDEN, "the page is from another site; a proxy must pass the Host header on".into())),
    }
}

/// A request that has one of the host's keys.
struct Organizer;

impl FromRequestParts<Arc<Shared>> for Organizer {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, shared: &Arc<Shared>) -> Result<Self, Refusal> {
        check_origin(&parts.headers)?;
        let key =
            parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.strip_prefix("Bearer "));
        let is_admitted = key.is_some_and(|key| shared.keys.admit(key));
        is_admitted.then_some(Self).ok_or((StatusCode::UNAUTHORIZED, "this is not the host's key".into()))
    }
}

fn failure(cause: impl ToString) -> Refusal {
    (StatusCode::INTERNAL_SERVER_ERROR, cause.to_string())
}

fn bad(cause: impl ToString) -> Refusal {
    (StatusCode::BAD_REQUEST, cause.to_string())
}

async fn invite(State(shared): Host, headers: HeaderMap, body: Bytes) -> Result<Json<Opened>, Refusal> {
    check_origin(&headers)?;
    if !shared.allows_friends {
        return Err((StatusCode::FORBIDDEN, "this host runs only classes and studies".into()));
    }
    if !locked(&shared.invitations).allows_one() {
        return Err((StatusCode::TOO_MANY_REQUESTS, "too many games have just been opened; try again soon".into()));
    }
    let invitation: Invitation = serde_json::from_slice(&body).map_err(bad)?;
    open(&shared, Source::Friends(invitation, Seed(u64::from_le_bytes(random())))).await
}

async fn open_study(_: Organizer, State(shared): Host, body: Bytes) -> Result<Json<Opened>, Refusal> {
    open(&shared, Source::Study(design::source_of(&Decoded::of(&body).text).map_err(bad)?)).await
}

async fn open(shared: &Shared, source: Source) -> Result<Json<Opened>, Refusal> {
    let among_friends = matches!(source, Source::Friends(..));
    // The rooms that are running keep some of the disk to themselves, and strangers' games get less of it.
    let share_in_percent = if among_friends { 50 } else { 90 };
    if shared.database.bytes_in_use().await.map_err(failure)? > (shared.limits.disk_mb << 20) / 100 * share_in_percent {
        return Err((StatusCode::INSUFFICIENT_STORAGE, "the host's disk is nearly full".into()));
    }
    if shared.database.count_rooms(among_friends).await.map_err(failure)? >= shared.limits.rooms {
        return Err((
            StatusCode::INSUFFICIENT_STORAGE,
            format!("the host has its limit of {} rooms", shared.limits.rooms),
        ));
    }
    let code = loop {
        let code = if among_friends { RoomCode::long } else { RoomCode::short }(u64::from_le_bytes(random()));
        if shared.database.find_room(&code).await.map_err(failure)?.is_none() {
            break code;
        }
    };
    let room_code = code.to_string();
    let checking = tokio::task::spawn_blocking(move || Room::open(code, &source, random(), RoomClock::start().now()));
    let mut room = checking.await.map_err(failure)?.map_err(bad)?;
    let connected = shared.programs.names();
    if let Some(name) = room.programs().iter().find(|&name| among_friends && connected.iter().all(|it| it != name)) {
        return Err(bad(format!("no agent is connected to this host under the name {name}")));
    }
    let summary =
        RoomSummary { room: room_code.clone(), kind: room.kind(), title: room.title(), opened: clock::wall() };
    shared.database.add_room(summary, room.take_writes()).await.map_err(failure)?;
    Ok(Json(Opened { room: room_code }))
}

async fn list(_: Organizer, State(shared): Host) -> Result<Json<Rooms>, Refusal> {
    let rooms = shared.database.rooms(false).await.map_err(failure)?;
    Ok(Json(Rooms { rooms, programs: shared.programs.names(), address: shared.network_address.clone() }))
}

/// Games among friends are their players' own, so the organizer finds none.
async fn find(shared: &Arc<Shared>, code: &str) -> Result<RoomHandle, Refusal> {
    match directory::find(shared, code).await {
        Ok(room) if room.kind != RoomKind::Friends => Ok(room),
        Err(Goodbye::Damaged(cause)) => Err(failure(cause)),
        _ => Err((StatusCode::NOT_FOUND, "there is no room with this code".into())),
    }
}

async fn read(
    shared: &Arc<Shared>,
    code: &str,
    read: impl FnOnce(&Room) -> String + Send + 'static,
) -> Result<Response, Refusal> {
    let json = find(shared, code).await?.ask(|reply| Input::Read(Box::new(read), reply)).await.map_err(failure)?;
    Ok(([(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-store")], json).into_response())
}

#[derive(Deserialize)]
struct SessionsQuery {
    group: Option<u32>,
}

async fn sessions(
    _: Organizer,
    State(shared): Host,
    Path(code): Path<String>,
    Query(SessionsQuery { group }): Query<SessionsQuery>,
) -> Result<Response, Refusal> {
    read(&shared, &code, move |room| {
        let files =
            room.sessions(group).map(|session| serde_json::to_string(&session).expect("a session is plain data"));
        format!("[{}]", Vec::from_iter(files).join(",\n"))
    })
    .await
}

async fn study(_: Organizer, State(shared): Host, Path(code): Path<String>) -> Result<Response, Refusal> {
    read(&shared, &code, |room| room.study_file().map(ToString::to_string).unwrap_or_default()).await
}

async fn delete_room(_: Organizer, State(shared): Host, Path(code): Path<String>) -> Result<StatusCode, Refusal> {
    find(&shared, &code).await?.ask(Input::Delete).await.map(|()| StatusCode::NO_CONTENT).map_err(failure)
}
