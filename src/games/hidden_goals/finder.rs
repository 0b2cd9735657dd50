//! The path finder: the best path for any chips toward any goal, with its score explained.

use counteroffer_engine::hidden_goals::{GOALS, START};
use counteroffer_engine::trails::{Chips, Square};
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

use super::desk::Desk;
use crate::games::lens::{Lens, LensPicker, WalkerChoice};
use crate::widgets::{BoardView, ChipRow, Flag, Side, Trail};
use crate::wording::{self, illustrated};

#[component]
pub fn PathFinder(desk: Desk) -> impl IntoView {
    let name = desk.name();
    let chips = Memo::new(move |_| {
        let walker = desk.walker.get();
        match (desk.lens.get(), desk.their_offer.get()) {
            (Lens::TheirOffer, Some(offer)) => desk.share(walker, offer.by, offer.keep),
            (Lens::Draft, _) => desk.share(walker, desk.seat, desk.draft.get()),
            (Lens::Any, _) => desk.any_chips.get(),
            _ => desk.starting_chips(walker),
        }
    });
    let walk = Memo::new(move |_| desk.setup.with_value(|setup| setup.walk(chips.get(), desk.target())));
    // The way to the goal that lacks the fewest chips, when the walk stops short.
    let plan = Memo::new(move |_| {
        let plan = desk.setup.with_value(|setup| setup.plan(chips.get(), desk.target()));
        plan.filter(|plan| plan.missing != Chips::NONE)
    });

    let trails = Signal::derive(move || {
        let planned = plan.get().map(|plan| Trail { squares: plan.squares, class: "planned" });
        planned.into_iter().chain([Trail { squares: walk.get().squares, class: desk.walker.get().class() }]).collect()
    });
    let flags = Signal::derive(move || {
        let flag = |square: Option<Square>, label, class| square.map(|square| Flag { square, label, class });
        let (claim, target) = (desk.their_claim.get(), desk.target());
        let is_named = if desk.walker.get() == Side::You { target == desk.goal } else { Some(target) == claim };
        let flags = [
            flag(Some(desk.goal), t!("flag-your-goal"), "you"),
            flag(claim, t!("flag-they-say", name = desk.name()), "them claimed"),
            flag(desk.message.get(), t!("flag-you-say"), "you claimed"),
            flag(Some(target).filter(|_| !is_named), t!("flag-what-if"), "supposed"),
        ];
        flags.into_iter().flatten().collect()
    });
    let on_pick = Callback::new(move |square| {
        if desk.is_picking_message.get_untracked() {
            desk.message.set(Some(square));
            desk.is_picking_message.set(false);
        } else {
            desk.aim(square);
        }
    });

    let card = NodeRef::<html::Section>::new();
    Effect::new(move || {
        if desk.is_picking_message.get()
            && let Some(Ok(Some(square))) = card.get().map(|card| card.query_selector("button.square"))
        {
            let _ = square.unchecked_into::<HtmlElement>().focus();
        }
    });
    let cancel_picking = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            desk.is_picking_message.set(false);
        }
    };

    let is_available = Callback::new(move |lens| lens != Lens::TheirOffer || desk.their_offer.get().is_some());

    view! {
        <section class="card finder" aria-label=t!("path-finder") node_ref=card on:keydown=cancel_picking>
            <div class="card-head">
                <h2>{t!("path-finder")}</h2>
                <WalkerChoice partner=name.clone() chosen=desk.walker />
                <GoalList name=t!("target") chosen=Signal::derive(move || Some(desk.target())) on_choose=Callback::new(move |target: Option<Square>| desk.aim(target.unwrap_or(desk.goal))) label=|square| t!("toward", square = square.to_string()) />
            </div>
            <LensPicker partner=name lenses=&[Lens::NoDeal, Lens::TheirOffer, Lens::Draft, Lens::Any] chosen=desk.lens any_chips=desk.any_chips is_available />
            <BoardView board=desk.setup.with_value(|setup| setup.board.clone()) start=START ringed=&GOALS flags trails on_pick picking=desk.is_picking_message />
            {move || {
                let (walk, target) = (walk.get(), desk.target());
                let score = walk.score;
                let no_deal = desk.setup.with_value(|setup| setup.score(desk.starting_chips(desk.walker.get()), target));
                let goal_line = match plan.get() {
                    Some(plan) => illustrated("goal-missing", vec![("square", target.to_string().into_any()), ("chips", view! { <ChipRow chips=plan.missing /> }.into_any())]),
                    None if score.reached_goal() => t!("goal-reached", square = target.to_string()).into_any(),
                    None => t!("goal-not-worth-it", square = target.to_string()).into_any(),
                };
                let total = match desk.walker.get() {
                    Side::You if target == desk.goal => t!("total-you"),
                    Side::You => t!("total-you-if", square = target.to_string()),
                    Side::Them => t!("total-them-if", name = desk.name(), square = target.to_string()),
                };
                let gain = score.total() - no_deal;
                let planned = plan.get().map(|plan| format!(". {}", t!("planned-path", squares = Trail::spoken(&plan.squares))));
                view! {
                    <table class="working">
                        <caption class="unseen">{t!("best-path", squares = Trail::spoken(&walk.squares))}{planned}</caption>
                        <tbody>
                            <tr><th scope="row">{t!("steps-nearer", count = score.steps_nearer)}</th><td>{score.for_steps}</td></tr>
                            <tr><th scope="row">{goal_line}</th><td>{score.for_goal}</td></tr>
                            <tr><th scope="row">{t!("chips-left", count = score.chips_left)}</th><td>{score.for_chips}</td></tr>
                        </tbody>
                        <tfoot>
                            <tr>
                                <th scope="row">{total}</th>
                                <td>
                                    {(desk.lens.get() != Lens::NoDeal).then(|| view! { <span class="change" class:up={gain > 0} class:down={gain < 0}>{wording::change(gain)}</span>" " })}
                                    {score.total()}
                                </td>
                            </tr>
                        </tfoot>
                    </table>
                }
            }}
        </section>
    }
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
