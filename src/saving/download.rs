//! Sessions as a file to download.

use counteroffer_study::Session;

use crate::platform::files::download_json;

/// The name, without its extension, of a file that holds these sessions.
pub fn stem_of(sessions: &[Session]) -> String {
    match sessions {
        [session] => format!("counteroffer-{}", session.header.id),
        _ => "counteroffer-sessions".into(),
    }
}

/// One session is an object, and several are a list.
pub fn download_sessions(sessions: &[Session]) {
    let json = match sessions {
        [session] => serde_json::to_string(session),
        _ => serde_json::to_string(sessions),
    };
    download_json(&stem_of(sessions), &json.expect("a session is plain data"));
}
