//! The agent's beliefs on the board, move by move.

use counteroffer_agents::hidden_goals::Thought;
use counteroffer_agents::hidden_goals::tom::Prospect;
use counteroffer_engine::Seat;
use counteroffer_engine::hidden_goals::{GOALS, START};
use leptos::prelude::*;

use super::history::offer_in_words;
use super::reveal::RevealState;
use crate::games::Thoughts;
use crate::persona::Partner;
use crate::widgets::{BoardView, Choice, Flag, Side, Stepper, Trade, Trail};
use crate::wording;

#[component]
pub fn Beliefs(revealed: RevealState) -> impl IntoView {
    let game = revealed.game.get_value();
    let setup = StoredValue::new(game.scenario.setup());
    let me = revealed.seat;
    let them = revealed.seat.other();
    let step = RwSignal::new(game.offers.len());
    // Whose goal the numbers are about.
    let subject = RwSignal::new(Side::You);

    let thought = Memo::new(move |_| revealed.thought_after(step.get() as u16));
    let weights = Memo::new(move |_| {
        thought.get().and_then(
            |thought| if subject.get() == Side::You { thought.partner_goal } else { thought.own_goal_as_seen },
        )
    });
    let notes = Signal::derive(move || {
        GOALS
            .into_iter()
            .zip(weights.get().into_iter().flatten())
            .map(|(goal, weight)| (goal, wording::percent(weight), weight))
            .collect()
    });
    let offer =
        Memo::new(move |_| revealed.game.with_value(|game| Some(game.offers.get(step.get().checked_sub(1)?)?.0)));

    let goals = game.scenario.goals;
    let false_claim = game.claims.iter().rfind(|claim| claim.by == them && !claim.is_true);
    let flags = Vec::from_iter(
        [
            Flag { square: goals[me.index()], label: t!("flag-your-goal"), class: "you" },
            Flag { square: goals[them.index()], label: t!("flag-their-goal", name = revealed.name()), class: "them" },
        ]
        .into_iter()
        .chain(false_claim.map(|claim| Flag {
            square: claim.goal,
            label: t!("flag-they-said", name = revealed.name()),
            class: "false-claim claimed",
        })),
    );
    let trail = |seat: Seat, class| Trail {
        squares: setup.with_value(|setup| setup.walk(game.result.hands[seat.index()], goals[seat.index()]).squares),
        class,
    };
    let trails = vec![trail(them, "them beside"), trail(me, "you")];

    let heading = move || match (weights.get(), subject.get()) {
        (None, _) => t!("where-you-went"),
        (Some(_), Side::You) => t!("beliefs-about-you", name = revealed.name()),
        (Some(_), Side::Them) => t!("beliefs-about-them", name = revealed.name()),
    };
    let models_your_mind = Memo::new(move |_| thought.get().is_some_and(|thought| thought.own_goal_as_seen.is_some()));
    let subjects = move || vec![(Side::You, t!("subject-you")), (Side::Them, t!("subject-them"))];
    let caption = Signal::derive(move || match offer.get() {
        None => t!("before-offers"),
        Some(offer) if offer.by == me => t!("after-your-offer", number = offer.number),
        Some(offer) => t!("after-their-offer", number = offer.number, name = revealed.name()),
    });
    let remark = move || match (thought.get(), weights.get()) {
        (_, Some(weights)) if weights.iter().sum::<f64>() < 0.5 => {
            view! { <p class="soft">{t!("beliefs-empty")}</p> }.into_any()
        }
        (Some(Thought { trust: Some(trust), .. }), _) => {
            view! { <p class="soft">{t!("their-trust", name = revealed.name(), percent = wording::percent(trust))}</p> }
                .into_any()
        }
        (_, Some(_)) => ().into_any(),
        (Some(Thought { prospects, .. }), None) => view! { <Prospects revealed prospects /> }.into_any(),
        (None, _) => {
            let words = revealed.thoughts.with(|thoughts| match thoughts {
                Thoughts::Pending => t!("thoughts-pending", name = revealed.name()),
                Thoughts::Known(_) => revealed.partner.with_value(Partner::why_no_thoughts),
                Thoughts::Unavailable => t!("thoughts-unavailable"),
            });
            view! { <p class="soft">{words}</p> }.into_any()
        }
    };
    let move_in_words = move || match offer.get() {
        Some(offer) => view! {
            <div class=format!(
                "bubble {}",
                revealed.side(offer.by).class(),
            )>{setup.with_value(|setup| offer_in_words(setup, &offer))}</div>
        }
        .into_any(),
        None => view! { <p class="soft">{t!("step-hint", name = revealed.name())}</p> }.into_any(),
    };

    view! {
        <section class="card beliefs" aria-label=t!("beliefs")>
            <h2>{heading}</h2>
            {move || {
                models_your_mind
                    .get()
                    .then(|| view! { <Choice name=t!("subject") options=subjects() chosen=subject /> })
            }}
            <BoardView board=game.scenario.board.clone() start=START ringed=&GOALS flags trails notes />
            {(!game.offers.is_empty())
                .then(|| {
                    view! {
                        <Stepper name=t!("moves") step last=step.get_untracked() caption />
                        <div class="the-move">{move_in_words}</div>
                    }
                })}
            {remark}
        </section>
    }
}

/// This card is shown for an agent that has no beliefs about goals.
#[component]
fn Prospects(revealed: RevealState, prospects: Vec<Prospect>) -> impl IntoView {
    let (mine, pool) =
        revealed.game.with_value(|game| (game.no_deal.hands[revealed.seat.index()], game.scenario.setup().pool()));
    let row = |Prospect { keep, chance }| {
        view! {
            <tr>
                <th scope="row">
                    <Trade wording="trade-you" from=mine to=pool.without(keep) />
                </th>
                <td>{wording::percent(chance)}</td>
            </tr>
        }
    };
    view! {
        <table class="working">
            <caption class="soft">{t!("prospects", name = revealed.name())}</caption>
            <tbody>{prospects.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}
