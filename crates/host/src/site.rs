//! Serves the static site, with a mark in its page that says that a host is here.

use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::Arc;

use axum::extract::{Path, RawQuery, State};
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use counteroffer_messages::{PAGE_MARKER, RoomCode};
use counteroffer_study::delivery::is_neighbor;
use counteroffer_study::pack::PAGE;

use crate::Shared;

const NO_SITE: &str = "This host has no site built in. Start it with --site and the folder of the site.";

pub enum Site {
    Folder(PathBuf),
    /// Each file has its name and its bytes.
    BuiltIn(&'static [(&'static str, &'static [u8])]),
}

impl Site {
    async fn read(&self, name: &str) -> Option<Cow<'static, [u8]>> {
        match self {
            Self::Folder(folder) if is_neighbor(name) => tokio::fs::read(folder.join(name)).await.ok().map(Cow::from),
            Self::Folder(_) => None,
            Self::BuiltIn(files) => files.iter().find(|(own, _)| *own == name).map(|&(_, bytes)| bytes.into()),
        }
    }

    pub async fn has_page(&self) -> bool {
        self.read(PAGE).await.is_some()
    }
}

pub(crate) async fn page(State(shared): State<Arc<Shared>>) -> Response {
    let Some(page) = shared.site.read(PAGE).await else {
        return (StatusCode::SERVICE_UNAVAILABLE, NO_SITE).into_response();
    };
    let page = String::from_utf8_lossy(&page).replacen("<title>", &format!("<meta name=\"{PAGE_MARKER}\"><title>"), 1);
    ([(header::CACHE_CONTROL, "no-cache")], Html(page)).into_response()
}

/// A room's code in place of a file's name leads into that room.
pub(crate) async fn file(
    State(shared): State<Arc<Shared>>,
    Path(name): Path<String>,
    RawQuery(query): RawQuery,
) -> Response {
    if name == PAGE {
        return page(State(shared)).await;
    }
    match (shared.site.read(&name).await, name.parse::<RoomCode>()) {
        (Some(bytes), _) => {
            // The names of the program's files hold a hash of their contents.
            let caching = if name.ends_with(".bin") { "max-age=31536000, immutable" } else { "no-cache" };
            let kind = mime_guess::from_path(&name).first_or_octet_stream();
            ([(header::CONTENT_TYPE, kind.as_ref()), (header::CACHE_CONTROL, caching)], bytes).into_response()
        }
        (None, Ok(code)) => {
            let query = query.map(|query| format!("?{query}")).unwrap_or_default();
            Redirect::to(&format!("./{query}#/join/{code}")).into_response()
        }
        // Somebody has mistyped a code, which the page lets them mend.
        (None, Err(_)) if !name.contains('.') => Redirect::to("./#/join").into_response(),
        (None, Err(_)) => (StatusCode::NOT_FOUND, "There is no such file.").into_response(),
    }
}
