//! The path finder: the best path for any chips toward any goal, with its score explained.

use counteroffer_engine::hidden_goals::{GOALS, START};
use counteroffer_engine::trails::{Chips, Plan, Square, Walk};
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

use super::state::ScreenState;
use crate::games::chip_source::{ChipSource, ChipSourcePicker, WalkerChoice};
use crate::persona::Partner;
use crate::widgets::{BoardView, ChipRow, Flag, Side, Trail};
use crate::wording::{self, illustrated};

#[component]
pub fn PathFinder(state: ScreenState) -> impl IntoView {
    let chips = Memo::new(move |_| {
        let walker = state.walker.get();
        match (state.source.get(), state.their_offer.get()) {
            (ChipSource::TheirOffer, Some(offer)) => state.share(walker, offer.by, offer.keep),
            (ChipSource::Draft, _) => state.share(walker, state.seat, state.draft.get()),
            (ChipSource::Any, _) => state.any_chips.get(),
            _ => state.starting_chips(walker),
        }
    });
    let walk = Memo::new(move |_| state.setup.with_value(|setup| setup.walk(chips.get(), state.target())));
    // The way to the goal that lacks the fewest chips, when the walk stops short.
    let plan = Memo::new(move |_| {
        let plan = state.setup.with_value(|setup| setup.plan(chips.get(), state.target()));
        plan.filter(|plan| plan.missing != Chips::NONE)
    });

    let trails = Signal::derive(move || {
        let planned = plan.get().map(|plan| Trail { squares: plan.squares, class: "planned" });
        planned.into_iter().chain([Trail { squares: walk.get().squares, class: state.walker.get().class() }]).collect()
    });
    let flags = Signal::derive(move || {
        let flag = |square: Option<Square>, label, class| square.map(|square| Flag { square, label, class });
        let claim = state.their_claim.get();
        let target = state.target();
        let is_named = if state.walker.get() == Side::You { target == state.goal } else { Some(target) == claim };
        let flags = [
            flag(Some(state.goal), t!("flag-your-goal"), "you"),
            flag(claim, t!("flag-they-say", name = state.name()), "them claimed"),
            flag(state.message.get(), t!("flag-you-say"), "you claimed"),
            flag((!is_named).then_some(target), t!("flag-what-if"), "supposed"),
        ];
        flags.into_iter().flatten().collect()
    });
    let on_pick = Callback::new(move |square| {
        if state.is_picking_message.get_untracked() {
            state.message.set(Some(square));
            state.is_picking_message.set(false);
        } else {
            state.aim(square);
        }
    });

    let card = NodeRef::<html::Section>::new();
    Effect::new(move || {
        if state.is_picking_message.get()
            && let Some(Ok(Some(square))) = card.get().map(|card| card.query_selector("button.square"))
        {
            let _ = square.unchecked_into::<HtmlElement>().focus();
        }
    });
    let cancel_picking = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            state.is_picking_message.set(false);
        }
    };

    let is_on = state.allowed.path_finder;
    view! {
        <section class="card finder" aria-label=t!("path-finder") node_ref=card on:keydown=cancel_picking>
            {is_on.then(|| controls(state))}
            <BoardView
                board=state.setup.with_value(|setup| setup.board.clone())
                start=START
                ringed=&GOALS
                flags
                trails=if is_on { trails } else { Signal::stored(Vec::new()) }
                on_pick
                picking=state.is_picking_message
            />
            {is_on.then_some(move || score_table(state, &walk.get(), plan.get()))}
        </section>
    }
}

fn controls(state: ScreenState) -> impl IntoView {
    let is_available =
        Callback::new(move |source| source != ChipSource::TheirOffer || state.their_offer.get().is_some());
    view! {
        <div class="card-head">
            <h2>{t!("path-finder")}</h2>
            <WalkerChoice partner=state.name() chosen=state.walker />
            <GoalList
                attr:data-control="target"
                name=t!("target")
                chosen=Signal::derive(move || Some(state.target()))
                on_choose=Callback::new(move |target: Option<Square>| state.aim(target.unwrap_or(state.goal)))
                label=|square| t!("toward", square = square.to_string())
            />
        </div>
        <ChipSourcePicker
            partner=state.name()
            sources=&[ChipSource::NoDeal, ChipSource::TheirOffer, ChipSource::Draft, ChipSource::Any]
            chosen=state.source
            any_chips=state.any_chips
            is_available
        />
    }
}

/// `plan` is the way to the goal, if the walk stops short of it.
fn score_table(state: ScreenState, walk: &Walk, plan: Option<Plan>) -> AnyView {
    let target = state.target();
    let score = walk.score;
    let no_deal = state.setup.with_value(|setup| setup.score(state.starting_chips(state.walker.get()), target));
    let goal_line = match &plan {
        Some(plan) => {
            let chips = view! { <ChipRow chips=plan.missing /> };
            illustrated("goal-missing", vec![("square", target.to_string().into_any()), ("chips", chips.into_any())])
        }
        None if score.reached_goal() => t!("goal-reached", square = target.to_string()).into_any(),
        None => t!("goal-not-worth-it", square = target.to_string()).into_any(),
    };
    let total = match state.walker.get() {
        Side::You if target == state.goal => t!("total-you"),
        Side::You => t!("total-you-if", square = target.to_string()),
        Side::Them => {
            let kind = state.partner.with_value(Partner::kind);
            t!("total-them-if", name = state.name(), kind = kind, square = target.to_string())
        }
    };
    let gain = score.total() - no_deal;
    let change = (state.source.get() != ChipSource::NoDeal).then(|| {
        view! { <span class="change" class:up={gain > 0} class:down={gain < 0}>{wording::change(gain)}</span>" " }
    });
    let planned = plan.map(|plan| format!(". {}", t!("planned-path", squares = Trail::spoken(&plan.squares))));
    view! {
        <table class="working">
            <caption class="unseen">{t!("best-path", squares = Trail::spoken(&walk.squares))}{planned}</caption>
            <tbody>
                <tr><th scope="row">{t!("steps-nearer", count = score.steps_nearer)}</th><td>{score.for_steps}</td></tr>
                <tr><th scope="row">{goal_line}</th><td>{score.for_goal}</td></tr>
                <tr><th scope="row">{t!("chips-left", count = score.chips_left)}</th><td>{score.for_chips}</td></tr>
            </tbody>
            <tfoot><tr><th scope="row">{total}</th><td>{change}{score.total()}</td></tr></tfoot>
        </table>
    }
    .into_any()
}

/// A list of the twelve goals.
#[component]
pub fn GoalList(
    name: String,
    chosen: Signal<Option<Square>>,
    on_choose: Callback<Option<Square>>,
    label: impl Fn(Square) -> String + 'static,
    /// The label of a first entry that stands for no goal.
    #[prop(optional)]
    none: Option<String>,
    #[prop(optional)] node_ref: NodeRef<html::Select>,
) -> impl IntoView {
    let mut goals = GOALS;
    goals.sort_by_key(|goal| (goal.column, goal.row));
    let entries = none.map(|label| (None, label)).into_iter().chain(goals.map(|goal| (Some(goal), label(goal))));
    let option = move |(goal, label): (Option<Square>, String)| {
        let value = goal.map(|goal| goal.to_string()).unwrap_or_default();
        view! { <option value=value prop:selected=move || chosen.get() == goal>{label}</option> }
    };
    let choose = move |event| {
        let value = event_target_value(&event);
        on_choose.run(GOALS.into_iter().find(|goal| goal.to_string() == value));
    };
    view! { <select aria-label=name node_ref=node_ref on:change=choose>{entries.map(option).collect_view()}</select> }
}
