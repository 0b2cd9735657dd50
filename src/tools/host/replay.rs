//! One group's games, with what its people typed, as the organizer replays them.

use std::sync::Arc;

use counteroffer_log::with_record;
use counteroffer_study::Session;
use leptos::prelude::*;

use crate::links::Route;
use crate::platform::host;
use crate::tools::data::replay_page;
use crate::tools::host_requests;
use crate::widgets::{Problem, loading};

pub fn page(code: String, group: u32) -> AnyView {
    if !host::is_here() {
        return super::needs_host();
    }
    let (loaded, back) = (RwSignal::new(None), Route::Monitor(code.clone()).href());
    leptos::task::spawn_local(async move {
        let sessions = host_requests::sessions(&code, Some(group)).await.map_err(|refusal| refusal.cause);
        let games = sessions.and_then(|all| {
            games_of(all, &format!("{code}-{}", group + 1)).ok_or("This group has no game to show.".into())
        });
        loaded.try_set(Some(games.map(Arc::new)));
    });
    let screen = move || match loaded.get() {
        None => loading(),
        Some(Ok(session)) => untrack(|| replay_page(session, false)),
        Some(Err(explanation)) => {
            let back = back.clone();
            view! { <Problem title=t!("no-replay-title") explanation><a class="button primary" href=back>"Back to the room"</a></Problem> }.into_any()
        }
    };
    screen.into_any()
}

/// Takes the fullest copy of a group's games, and names its people. The organizer may see an unfinished one.
fn games_of(mut sessions: Vec<Session>, group: &str) -> Option<Session> {
    sessions
        .iter_mut()
        .for_each(|session| session.games.retain(|game| game.hosted().is_some_and(|it| it.group == group)));
    let name = |session: &Session| {
        let game = session.games.first()?;
        Some((game.seats()[game.person()?.index()].player, session.header.study.as_ref()?.participant.clone()?))
    };
    let names = Vec::from_iter(sessions.iter().filter_map(name));
    let progress = |session: &Session| (session.games.len(), session.finished_games());
    let mut fullest = sessions.into_iter().filter(|session| !session.games.is_empty()).max_by_key(progress)?;
    for game in &mut fullest.games {
        for occupant in with_record!(game, record => &mut record.seats).iter_mut().filter(|it| it.agent.is_none()) {
            occupant.name = names.iter().find(|(player, _)| *player == occupant.player).map(|(_, name)| name.clone());
        }
    }
    fullest.header.study = None;
    Some(fullest)
}
