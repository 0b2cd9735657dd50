//! The first three scenes, which are games of One Shot cut down to a few buttons.

use std::time::Duration;

use counteroffer_engine::one_shot::{Action, Offer, OneShot, PROPOSER, RESPONDER, Scenario, Trade};
use counteroffer_engine::talk::Mood;
use counteroffer_engine::trails::{Board, Square};
use leptos::prelude::*;

use super::{Scene, framed, speaking};
use crate::cast::Sound;
use crate::games::GameInPlay;
use crate::widgets::{BoardView, Button, ChipRow, Flag, Pieces, Token, Trail};
use crate::wording::{self, illustrated};

/// The piece has this long to walk to the goal before the game ends.
const WALK: Duration = Duration::from_millis(1_100);

pub fn page(game: GameInPlay<OneShot>, banner: AnyView) -> AnyView {
    let scene = expect_context::<Scene>();
    let (view, name) = (game.view, game.partners[0].name.clone());
    let scenario = StoredValue::new(view.get_untracked().scenario);
    let offer = Memo::new(move |_| view.read().offer);
    let chosen = RwSignal::new(None::<Action>);
    let enabled = Signal::derive(move || view.read().is_my_turn() && chosen.read().is_none());
    let button = move |class: &'static str, label: AnyView, action: Action| {
        let pause = if (scene, action) == (Scene::Trade, Action::Accept) { WALK } else { Duration::ZERO };
        let choose = move || {
            chosen.set(Some(action));
            Sound::Chip.play();
            set_timeout(move || _ = game.act.map(|act| act.try_run(action)), pause);
        };
        view! { <Button class enabled on_press=choose>{label}</Button> }
    };
    let buttons = match scene {
        Scene::Offer => {
            let label = |offer: &Offer| gains(offer.benefits, &name);
            Vec::from_iter(
                choices(&scenario.read_value()).iter().map(|offer| button("split", label(offer), offer.trade.into())),
            )
        }
        _ => vec![
            button("primary", t!("say-deal").into_any(), Action::Accept),
            button("", t!("no-thanks").into_any(), Action::Reject),
        ],
    };
    let words = move || match (scene, offer.get()) {
        (Scene::Offer, None) => t!("make-me-an-offer").into_any(),
        (Scene::Offer, Some(_)) | (_, None) => t!("let-me-think").into_any(),
        (Scene::Trade, Some(Trade { give, get })) => {
            let row = |chips| view! { <ChipRow chips /> }.into_any();
            illustrated("spare-chip", vec![("give", row(give)), ("get", row(get))])
        }
        (_, Some(_)) => t!("take-it-or-leave-it").into_any(),
    };
    let accepted = Memo::new(move |_| offer.get().filter(|_| chosen.get() == Some(Action::Accept)));
    let picture = match scene {
        Scene::Trade => path(scenario, accepted),
        Scene::Lopsided => {
            let shown = move || {
                let [theirs, yours] = offer.get().map(|trade| scenario.read_value().offer(trade).benefits)?;
                Some(gains([yours, theirs], &name))
            };
            view! { <div class="card split">{shown}</div> }.into_any()
        }
        _ => ().into_any(),
    };
    let mood = Signal::derive(move || if scene == Scene::Trade { Mood::Happy } else { Mood::Neutral });
    let content = view! {
        <h2>{t!("scene-idea", scene = scene.id())}</h2>
        {picture}
        {speaking(scene, mood, words.into_any())}
        <div class="buttons">{buttons}</div>
    };
    framed(Some(scene), banner, content.into_any())
}

/// Of the offers that help both and waste nothing, gives the proposer's best, the most even and the responder's best.
pub(super) fn choices(scenario: &Scenario) -> Vec<Offer> {
    let helpful =
        Vec::from_iter(scenario.menu().offers.into_iter().filter(|offer| offer.benefits.iter().all(|&gain| gain > 0)));
    let best = |merit: fn(&Offer) -> [i32; 2]| helpful.iter().copied().max_by_key(merit);
    let picks = [
        best(|offer| offer.benefits),
        best(|offer| [offer.benefits[0].min(offer.benefits[1]), offer.benefits[0] + offer.benefits[1]]),
        best(|offer| [offer.benefits[RESPONDER.index()], offer.benefits[PROPOSER.index()]]),
    ];
    picks.into_iter().flatten().collect()
}

/// Shows two gains as one bar, the player's first.
fn gains([yours, theirs]: [i32; 2], name: &str) -> AnyView {
    let side = |class: &'static str, name: String, gain: i32| {
        view! { <span class=class style=format!("flex-grow:{}", gain.max(1))>{name}" "<b>{wording::change(gain)}</b>" "</span> }
    };
    (side("you", t!("you"), yours), side("them", name.into(), theirs)).into_any()
}

/// Lays the player's way to the goal out in one row. With an accepted trade the piece walks it.
fn path(scenario: StoredValue<Scenario>, accepted: Memo<Option<Trade>>) -> AnyView {
    let chips =
        Memo::new(move |_| scenario.read_value().hands(accepted.get().unwrap_or(Trade::NONE))[RESPONDER.index()]);
    let scenario = scenario.get_value();
    let way = scenario.trip(RESPONDER).plan(chips.get_untracked()).map(|plan| plan.squares).unwrap_or_default();
    let Ok(board) = Board::try_from(vec![Vec::from_iter(way.iter().map(|&square| scenario.board.color(square)))])
    else {
        return ().into_any();
    };
    let (row, squares) = (board.clone(), Vec::from_iter(board.squares()));
    let goal = Square::new(0, board.columns() - 1);
    let trails = Signal::derive(move || Trail::planned(&row, squares.clone(), chips.get(), "you").into());
    let tokens = Signal::derive(move || {
        let square = if accepted.read().is_some() { goal } else { Square::new(0, 0) };
        vec![Token { square, name: t!("you"), face: None, is_frozen: false }]
    });
    view! {
        <div class="way">
            <p>{move || view! { <ChipRow chips=chips.get() /> }}<span class="soft">{t!("own-chips")}</span></p>
            <BoardView board flags=Flag::goal(goal) trails><Pieces tokens /></BoardView>
        </div>
    }
    .into_any()
}
