//! The task: the board, and the paper's decision aid, which ranks either player's paths for any chips.

use std::time::Duration;

use counteroffer_engine::Seat;
use counteroffer_engine::one_shot::{PROPOSER, Presentation, Trade};
use counteroffer_engine::trails::{Plan, Square};
use leptos::prelude::*;

use super::state::ScreenState;
use crate::games::chip_source::{ChipSource, ChipSourcePicker, WalkerChoice};
use crate::persona::Partner;
use crate::widgets::{BoardView, ChipRow, Flag, Pieces, Side, Token, Trail};
use crate::wording;

const PATHS_LISTED: usize = 10;

/// `squares` are by seat.
pub fn tokens(squares: [Square; 2], me: Seat, partner: &Partner) -> Vec<Token> {
    let token = |seat: Seat, name, face| Token { square: squares[seat.index()], name, face, is_frozen: false };
    vec![token(me, t!("you"), None), token(partner.seat, partner.name.clone(), Some(partner.face))]
}

/// What is left of the path finder in a study that switches it off.
#[component]
pub fn BoardOnly(state: ScreenState) -> impl IntoView {
    let scenario = state.scenario.get_value();
    let tokens = state.partner.with_value(|partner| tokens(scenario.starts, state.me, partner));
    view! {
        <section class="card finder" aria-label=t!("path-finder")>
            <BoardView board=scenario.board flags=Flag::goal(scenario.goal) trails=Vec::new()>
                <Pieces tokens />
            </BoardView>
        </section>
    }
}

#[component]
pub fn PathFinder(state: ScreenState) -> impl IntoView {
    let scenario = state.scenario.get_value();
    let chips = Memo::new(move |_| match state.source.get() {
        ChipSource::NoDeal => state.hand(state.walker.get(), Trade::NONE),
        ChipSource::Any => state.any_chips.get(),
        ChipSource::Draft | ChipSource::TheirOffer => state.hand(state.walker.get(), state.trade.get()),
    });
    let walker = move || state.seat_of(state.walker.get());
    let plans = Memo::new(move |_| {
        state.scenario.with_value(|scenario| scenario.trip(walker()).ranked_plans(chips.get(), u16::MAX, PATHS_LISTED))
    });
    let chosen = RwSignal::new(0);
    let listed = RwSignal::new(plans.get_untracked());
    Effect::new(move || {
        plans.track();
        chosen.set(0);
        // The list has hundreds of chips to draw, so a moved chip is painted first.
        let list = move || {
            if let Some(plans) = plans.try_get_untracked().filter(|plans| *plans != *listed.read_untracked()) {
                listed.set(plans);
            }
        };
        request_animation_frame(move || set_timeout(list, Duration::ZERO));
    });
    let trails = Signal::derive(move || {
        let squares = plans.with(|plans| plans.get(chosen.get()).map(|plan| plan.squares.clone())).unwrap_or_default();
        state
            .scenario
            .with_value(|scenario| Trail::planned(&scenario.board, squares, chips.get(), state.walker.get().class()))
            .into()
    });

    let row = move |(place, Plan { squares, missing, .. }): (usize, Plan)| {
        let needs = state.scenario.with_value(|scenario| scenario.board.fare(&squares));
        view! {
            <li>
                <label>
                    <input
                        type="radio"
                        name="path"
                        data-control=format!("path-{}", place + 1)
                        prop:checked=move || chosen.get() == place
                        on:change=move |_| chosen.set(place)
                    />
                    <span>{t!("path-steps", count = squares.len() - 1)}</span>
                    <span>
                        <span class="unseen">{t!("column-needs")}</span>
                        <ChipRow chips=needs />
                    </span>
                    <span class:paid=missing.is_empty()>
                        <span class="unseen">{t!("column-lacks")}" "</span>
                        <ChipRow chips=missing />
                    </span>
                    <span class="unseen">
                        {t!(
                            "path-described", squares = Vec::from_iter(squares.iter().map(Square::to_string)).join(", ")
                        )}
                    </span>
                </label>
            </li>
        }
    };
    let whose = move |mine: &str, theirs: &str| {
        t!(if state.walker.get() == Side::You { mine } else { theirs }, name = state.name())
    };
    let score = (state.presentation == Presentation::Payoffs).then(|| {
        let points =
            move || wording::points(state.scenario.with_value(|scenario| scenario.worth(walker(), chips.get())));
        view! {
            <table class="working">
                <tfoot>
                    <tr>
                        <th scope="row">{move || whose("best-score-you", "best-score-them")}</th>
                        <td>{points}</td>
                    </tr>
                </tfoot>
            </table>
        }
    });
    let sources: &[ChipSource] = if state.me == PROPOSER {
        &[ChipSource::NoDeal, ChipSource::Draft, ChipSource::Any]
    } else {
        &[ChipSource::NoDeal, ChipSource::TheirOffer, ChipSource::Any]
    };
    let is_available =
        Callback::new(move |source| source != ChipSource::TheirOffer || state.trade.get() != Trade::NONE);
    let tokens = state.partner.with_value(|partner| tokens(scenario.starts, state.me, partner));

    view! {
        <section class="card finder" aria-label=t!("path-finder")>
            <div class="card-head">
                <h2>{t!("path-finder")}</h2>
                <WalkerChoice partner=state.name() chosen=state.walker />
            </div>
            <ChipSourcePicker partner=state.name() sources chosen=state.source any_chips=state.any_chips is_available />
            <BoardView board=scenario.board flags=Flag::goal(scenario.goal) trails>
                <Pieces tokens />
            </BoardView>
            {score}
        </section>
        <section class="card paths" aria-label=t!("paths")>
            <h2>{move || whose("paths-of-you", "paths-of-them")}</h2>
            <div class="path-head soft" aria-hidden="true">
                <span />
                <span>{t!("column-needs")}</span>
                <span>{t!("column-lacks")}</span>
            </div>
            <ol>{move || listed.get().into_iter().enumerate().map(row).collect_view()}</ol>
        </section>
    }
}
