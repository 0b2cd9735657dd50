//! A game that a host runs, on the same screens as one that the page runs.

use std::marker::PhantomData;

use counteroffer_driver::PlayLink;
use counteroffer_engine::Seed;
use counteroffer_log::{Record, json::typed};
use counteroffer_messages::player::{Request, RoomKind};
use counteroffer_messages::screen::{GameResult, Review, Seated};
use counteroffer_study::design::StepType;
use counteroffer_study::participation::EventKind;
use counteroffer_study::{Header, Origin, Session};
use futures::FutureExt;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use serde_json::{Value, json};

use super::screens::OnScreen;
use super::{banners, chat};
use crate::games::{GameInPlay, Reveal, Screens, Thoughts};
use crate::links::Route;
use crate::persona::{Partner, Persona, person_name};
use crate::platform::{clock, history, within};
use crate::play::{drafts, game_page, regret_card};
use crate::saving::{self, archive};
use crate::study::{cards, finder_control};
use crate::widgets::{Button, Frame};
use crate::wording::{Notation, game_name};

const HINT_TIMEOUT_MS: u32 = 10_000;
const HINT_LOOKED_FOR_EVERY_MS: u32 = 50;

/// What shows one game in a room. A screen is `None` if the host has sent what this build cannot read.
pub trait AnyRoomGame: Send + Sync {
    fn playing(&self, on: OnScreen, game: &Seated, earlier: &Value) -> Option<AnyView>;
    fn over(&self, on: OnScreen, game: &Seated, result: &GameResult) -> Option<AnyView>;
}

pub struct RoomGame<G>(PhantomData<G>);

impl<G> Default for RoomGame<G> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

fn partners(on: OnScreen, game: &Seated) -> Vec<Partner> {
    let mut partners = Partner::around(&game.seats, game.seat, &|player| game.mystery_players.contains(&player));
    for friend in partners.iter_mut().filter(|it| on.room.kind() == RoomKind::Friends && it.identity == Persona::REMOTE)
    {
        friend.name = person_name(friend.player);
    }
    partners
}

fn title(game: &Seated) -> String {
    match (game.step_type, game.count) {
        (Some(step_type), count) => cards::game_title(step_type, game.number, count.unwrap_or(1)),
        (None, Some(count)) => {
            t!("title-game-of", game = game_name(game.kind), number = game.number + 1, count = count)
        }
        (None, None) => t!("title-game", game = game_name(game.kind), number = game.number + 1),
    }
}

fn banner(on: OnScreen, partners: &[Partner]) -> AnyView {
    (banners::of_room(on.room), chat::strip(on, partners)).into_any()
}

fn answering(on: OnScreen) -> Option<Callback<(String, String)>> {
    Some(Callback::new(move |(question, answer)| _ = on.ask(Request::Answer { question, answer })))
}

/// Asks the host's coach, and gives its advice as JSON.
async fn hint(on: OnScreen) -> Option<Value> {
    let number = on.ask(Request::Hint)?;
    let advice = async {
        loop {
            TimeoutFuture::new(HINT_LOOKED_FOR_EVERY_MS).await;
            let latest = on.room.told.status.try_with_untracked(|status| status.hint.clone())?;
            if let Some((_, advice)) = latest.filter(|&(request, _)| request >= number) {
                return Some(advice);
            }
        }
    };
    within(HINT_TIMEOUT_MS, advice).await?
}

/// The button that goes on after a game, and what it waits for once it is pressed.
fn next_steps(on: OnScreen, game: &Seated, has_more_games: bool) -> AnyView {
    let is_among_friends = on.room.kind() == RoomKind::Friends;
    if is_among_friends && !has_more_games {
        let query = on.room.told.welcome.get_untracked().and_then(|welcome| welcome.query).unwrap_or_default();
        let again = PlayLink::parse(game.kind.id(), &query).map_or(Route::Home, |link| Route::Play(link.afresh()));
        return view! { <Button class="primary" on_press=move || history::go(&again)>{t!("play-again")}</Button> }
            .into_any();
    }
    let is_ready = Memo::new(move |_| on.room.told.status.with(|status| status.is_ready));
    view! {
        <p class="standing" role="status">{move || is_ready.get().then(|| t!("waiting-for-the-others"))}</p>
        <Button class="primary" enabled=Signal::derive(move || !is_ready.get()) on_press=on.sends(Request::Continue)>
            {if is_among_friends { t!("rematch") } else { t!("continue") }}
        </Button>
    }
    .into_any()
}

/// Friends keep their games on their own devices too, as they do in free play.
fn keep_on_device(on: OnScreen, game: &Seated, games: Vec<counteroffer_log::AnyRecord>) -> Session {
    let code = on.room.told.code.read_value().to_string().replace('-', "").to_ascii_lowercase();
    let id = format!("{code}{}", game.seats[game.seat.index()].player);
    let header = archive::header(&id).unwrap_or_else(|| Header::new(id, clock::now(), Origin::FreePlay, Seed(0)));
    archive::save_header(&header);
    games.iter().enumerate().for_each(|(place, record)| archive::save_game(&header.id, place, record));
    Session { header, games }
}

impl<G: Screens> AnyRoomGame for RoomGame<G> {
    fn playing(&self, on: OnScreen, seated: &Seated, earlier: &Value) -> Option<AnyView> {
        let told = on.room.told;
        let read_view = move || {
            told.view.with(|view| {
                let (_, seat) =
                    view.as_ref().filter(|(screen, _)| Some(screen) == on.id.try_read_value().as_deref())?;
                Some((seat.heard, typed::<G::View>(&seat.view).ok()?))
            })
        };
        let first = read_view()?;
        // The screen keeps its last view while the next screen takes its place.
        let latest = Memo::new(move |last: Option<&(usize, G::View)>| {
            read_view().unwrap_or_else(|| last.unwrap_or(&first).clone())
        });
        let act = move |by_shortcut: bool| {
            Some(Callback::new(move |action: G::Action| {
                // A shortcut's moves are routine, and stay right however late they arrive.
                let heard = latest.try_with_untracked(|(heard, _)| *heard).filter(|_| !by_shortcut);
                on.ask(Request::Act { action: json!(action), by_shortcut, heard });
            }))
        };
        let clock =
            Memo::new(move |last: Option<&_>| told.status.with(|status| status.clock).or(last.copied().flatten()));
        let game = GameInPlay::<G> {
            view: Memo::new(move |_| latest.get().1).into(),
            now: Signal::derive(move || clock.get().map_or(0, |clock| clock.game_time(told.host_time.get()))),
            partners: partners(on, seated),
            earlier: typed(earlier).ok()?,
            act: act(false),
            act_by_shortcut: act(true),
            allowed: seated.allowed,
            is_tutorial: seated.step_type == Some(StepType::Tutorial),
            unsent: drafts::kept_in_tab(&format!("{}/{}", *told.code.read_value(), *on.id.read_value())),
            answers: seated.answers.clone(),
            answer: answering(on),
        };
        let coach = Box::new(move || hint(on).map(|advice| typed(&advice?).ok()).boxed_local());
        let banner = banner(on, &game.partners);
        let page = game_page(game, title(seated), coach, ().into_any(), banner);
        let note_finder_use = move |event: web_sys::Event| {
            if let Some(control) =
                finder_control(&event).filter(|_| on.room.kind() != RoomKind::Friends && on.room.is_live())
            {
                on.ask(Request::Note(EventKind::PathFinder { game: 0, control }));
            }
        };
        Some(
            view! { <div on:change=note_finder_use on:click=move |event| note_finder_use(event.into())>{page}</div> }
                .into_any(),
        )
    }

    fn over(&self, on: OnScreen, game: &Seated, result: &GameResult) -> Option<AnyView> {
        let (partners, next) = (partners(on, game), next_steps(on, game, result.has_more_games));
        let records: Vec<Record<G>> = result.records.iter().map(|record| typed(record).ok()).collect::<Option<_>>()?;
        let Some((record, earlier)) = records.split_last() else {
            let notation =
                if G::MAY_HAVE_DECIMALS { Notation::Grouped { decimals: result.decimals } } else { Notation::Plain };
            let card = cards::own_score(result.ending, result.score, notation, next);
            return Some(
                view! { <Frame class="page study" title=title(game) banner=banner(on, &partners)>{card}</Frame> }
                    .into_any(),
            );
        };
        let referee = record.replay().ok()?;
        let review =
            Memo::new(move |_| on.room.told.status.with(|status| typed::<Review>(status.review.as_ref()?).ok()));
        let thoughts_of = |partner: &Partner| {
            let (player, is_person) = (partner.player, partner.is_person());
            let known = move |review: Review| {
                let thoughts = review.thoughts.iter().find(|(own, _)| *own == player && !is_person);
                Thoughts::Known(thoughts.and_then(|(_, thoughts)| typed(thoughts).ok()).unwrap_or_default())
            };
            Memo::new(move |_| review.get().map_or(Thoughts::Pending, known)).into()
        };
        let hindsight = {
            let (record, seat, partners) = (record.clone(), game.seat, partners.clone());
            move || {
                regret_card(
                    &record,
                    seat,
                    &partners,
                    typed(&review.get().filter(|it| it.was_coach_asked)?.regret).ok()?,
                )
            }
        };
        let is_free_play = on.room.kind() == RoomKind::Friends;
        let tools = is_free_play.then(|| {
            let session = keep_on_device(on, game, records.iter().cloned().map(G::erase).collect());
            let download = move || saving::download_sessions(std::slice::from_ref(&session));
            view! { <Button class="quiet" on_press=download>{t!("download-game")}</Button> }
        });
        let banner = banner(on, &partners);
        let reveal = Reveal {
            game: referee.finished()?.clone(),
            outcome: referee.outcome()?,
            seat: game.seat,
            thoughts: partners.iter().map(thoughts_of).collect(),
            partners,
            earlier: earlier.to_vec(),
            may_compare: is_free_play,
            answers: game.answers.clone(),
            answer: answering(on),
            is_free_play,
            hindsight: hindsight.into_any(),
            next,
        };
        Some(view! { <Frame class="game" title=t!("title-reveal") tools=tools.into_any() banner>{G::reveal(reveal)}</Frame> }.into_any())
    }
}
