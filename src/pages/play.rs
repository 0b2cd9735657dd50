//! The page on which a series is played.

use counteroffer_engine::{Seed, with_game};
use counteroffer_study::{Header, Origin, Session};
use leptos::ev;
use leptos::prelude::*;

use super::next_steps::NextSteps;
use super::warnings::{SaveStatus, Warnings};
use super::{game_name, no_such_session};
use crate::games::{Reveal, Screens, Table, Thoughts};
use crate::link::PlayLink;
use crate::platform::files::{self, Format};
use crate::platform::{self, archive, clock, history, listen, writer_lock};
use crate::route::Route;
use crate::sitting::{PERSON, Series, Sitting, Stage};
use crate::widgets::{Button, Dialog, Frame, Problem};

/// The link that began a session, if it can be played on.
pub fn link_of(header: &Header) -> Option<PlayLink> {
    match Route::parse(header.link.as_deref()?) {
        Ok(Route::Play(link)) => Some(link),
        _ => None,
    }
}

pub fn continue_session(id: &str) -> AnyView {
    let Some(link) = archive::load(id).and_then(|stored| link_of(&stored.session?.header)) else {
        return no_such_session();
    };
    history::remember(&Route::Play(link.clone()), id);
    view! { <PlayPage link /> }.into_any()
}

/// A reload returns to this tab's session. Otherwise a link returns to the session that it began, if
/// that is unfinished, and else begins a new session.
#[component]
pub fn PlayPage(mut link: PlayLink) -> impl IntoView {
    let seed = *link.seed.get_or_insert_with(|| Seed(platform::random() >> 32));
    let route = Route::Play(link.clone());
    let path = route.to_string();
    let id = history::remembered_session()
        .filter(|id| archive::has(id))
        .or_else(|| Some(archive::newest_if_unfinished(|header| header.link.as_ref() == Some(&path))?.header.id))
        .unwrap_or_else(platform::random_id);
    history::remember(&route, &id);

    // Set again to reopen the session; `true` takes it from another tab.
    let insists = RwSignal::new(false);
    listen(ev::pageshow, move |event| {
        if event.persisted() {
            insists.set(false);
        }
    });
    let take_over = Callback::new(move |()| insists.set(true));

    move || {
        if !insists.get() && writer_lock::is_held_elsewhere(&id) {
            return view! { <OpenElsewhere take_over /> }.into_any();
        }
        let session = match archive::load(&id) {
            Some(archive::Stored { session: Some(session), damage, .. }) if damage.is_empty() => session,
            Some(stored) => return damaged(stored.damage.join(" "), link.clone()),
            None => {
                let origin = if link.tutorial { Origin::Tutorial } else { Origin::FreePlay };
                let mut header = Header::new(id.clone(), clock::now(), origin, seed);
                header.link = Some(path.clone());
                Session { header, games: Vec::new() }
            }
        };
        with_game!(link.game, G => match Series::<G>::open(session, link.clone()) {
            Ok(series) => untrack(|| stages(Sitting::begin(series), link.clone(), take_over)),
            Err(cause) => damaged(cause, link.clone()),
        })
    }
}

fn stages<G: Screens>(sitting: Sitting<G>, link: PlayLink, take_over: Callback<()>) -> AnyView {
    let stage = move || {
        let stage = sitting.stage.get();
        untrack(|| match stage {
            Stage::Dealing => Some(dealing(sitting, &link)),
            Stage::Playing(number) => table(sitting, &link, number),
            Stage::Over(_) => reveal(sitting, &link),
            Stage::StoodDown if sitting.read(|series| archive::has(&series.header.id)) == Some(false) => {
                Some(no_such_session())
            }
            Stage::StoodDown => Some(view! { <OpenElsewhere take_over /> }.into_any()),
        })
    };
    stage.into_any()
}

fn dealing<G: Screens>(sitting: Sitting<G>, link: &PlayLink) -> AnyView {
    view! {
        <Frame class="game" title=game_name(link.game) banner=view! { <Warnings sitting /> }.into_any()>
            <p class="waiting" role="status">{move || sitting.fault.with(Option::is_none).then(|| t!("dealing"))}</p>
        </Frame>
    }
    .into_any()
}

fn table<G: Screens>(sitting: Sitting<G>, link: &PlayLink, number: u32) -> Option<AnyView> {
    let first_view = sitting.view.get_untracked()?;
    let rules = G::rules(&first_view);
    let table = Table {
        view: Memo::new(move |_| sitting.view.get().unwrap_or_else(|| first_view.clone())).into(),
        now: sitting.now.into(),
        partners: sitting.read(Series::partners)??,
        earlier: sitting.read(|series| series.earlier_notices(PERSON).to_vec())?,
        act: Some(Callback::new(move |action| sitting.act(action))),
        coached: link.tutorial,
    };
    let game = game_name(link.game);
    let title = match link.length() {
        _ if link.tutorial => t!("title-tutorial", game = game),
        Some(games) => t!("title-game-of", game = game, number = number + 1, count = games),
        None => t!("title-game", game = game, number = number + 1),
    };
    let shows_rules = RwSignal::new(false);
    let tools = view! {
        <SaveStatus />
        <Button class="quiet" on_press=move || shows_rules.set(true)>{t!("rules")}</Button>
    };
    let page = view! {
        <Frame class="game" title tools=tools.into_any() banner=view! { <Warnings sitting /> }.into_any()>
            {G::table(table)}
            <Dialog title=t!("rules") open=shows_rules>
                <ul>{rules.into_iter().map(|rule| view! { <li>{rule}</li> }).collect_view()}</ul>
                <div class="buttons"><Button class="primary" on_press=move || shows_rules.set(false)>{t!("back-to-game")}</Button></div>
            </Dialog>
        </Frame>
    };
    Some(page.into_any())
}

fn reveal<G: Screens>(sitting: Sitting<G>, link: &PlayLink) -> Option<AnyView> {
    let next = view! { <NextSteps sitting link=link.clone() /> }.into_any();
    let thoughts_of = |player| {
        Memo::new(move |_| sitting.thoughts.with(|all| all.get(&player).cloned().unwrap_or(Thoughts::Pending))).into()
    };
    let reveal = sitting.read(|series| {
        let (game, seat) = series.table(PERSON)?;
        Some(Reveal {
            game: game.referee().finished()?.clone(),
            outcome: game.referee().outcome()?,
            seat,
            partners: series.partners()?,
            thoughts: series.agents().map(thoughts_of).collect(),
            earlier: series.earlier.clone(),
            answers: game.record().answers.clone(),
            answer: Some(Callback::new(move |(question, answer)| sitting.answer(question, answer))),
            next,
        })
    })??;
    let download = move || files::download_sessions(sitting.read(Series::session).as_slice(), Format::Json);
    let tools = view! { <Button class="quiet" on_press=download>{t!("download-game")}</Button> };
    let page = view! {
        <Frame class="game" title=t!("title-reveal") tools=tools.into_any() banner=view! { <Warnings sitting /> }.into_any()>
            {G::reveal(reveal)}
        </Frame>
    };
    Some(page.into_any())
}

#[component]
fn OpenElsewhere(take_over: Callback<()>) -> impl IntoView {
    view! {
        <Problem title=t!("elsewhere-title") explanation=t!("elsewhere")>
            <Button class="primary" on_press=take_over>{t!("continue-here")}</Button>
            <a class="button" href=Route::Home.href()>{t!("go-home")}</a>
        </Problem>
    }
}

/// The damaged entries stay as they are.
fn damaged(cause: String, link: PlayLink) -> AnyView {
    let afresh = link.afresh();
    view! {
        <Problem title=t!("damaged-title") explanation=t!("damaged") cause>
            <a class="button primary" href=Route::Play(afresh).href()>{t!("new-game")}</a>
            <a class="button" href=Route::Data.href()>{t!("go-to-data")}</a>
        </Problem>
    }
    .into_any()
}
