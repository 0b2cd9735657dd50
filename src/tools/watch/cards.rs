//! The cards that show one step of a watched game.

use counteroffer_engine::{Ending, Seat};
use counteroffer_log::{ActionFacts, Entry};
use counteroffer_stats::plot::{DealPlot, Mark};
use leptos::html;
use leptos::prelude::*;

use super::minds::mind;
use crate::games::reveal_cards::TruthBadge;
use crate::games::watch::{Moment, Watchable, tint};
use crate::widgets::plot_frame;

/// Plots the result, the latest offers and no deal, for the two seats that talked last.
fn plot<G: Watchable>(moment: &Moment<G>) -> Option<AnyView> {
    let facts = Vec::from_iter(
        moment.moves().map(|entry| (entry.seat, G::facts(moment.scenario(), entry.seat, &entry.action))),
    );
    let seats = facts
        .iter()
        .rev()
        .find_map(|&(by, ref facts)| facts.to.map(|to| [by.min(to), by.max(to)]))
        .unwrap_or(Seat::BOTH);
    let offer = |(by, facts): &(Seat, ActionFacts)| {
        facts.values.map(|[own, other]| (*by, if *by == seats[0] { [own, other] } else { [other, own] }))
    };
    let offers = Vec::from_iter(facts.iter().filter_map(offer));
    let no_deal = &moment.trace.record.outcome.as_ref()?.no_deal;
    let agreed = moment.outcome.as_ref().filter(|outcome| outcome.ending == Ending::Agreement);
    let result = agreed.map(|outcome| seats.map(|seat| no_deal[seat.index()] + outcome.gains[seat.index()]));
    let latest = |seat: Seat| {
        let &(_, at) = offers.iter().rfind(|&&(by, _)| by == seat).filter(|&&(_, at)| Some(at) != result)?;
        Some(Mark { at, class: tint(seat), label: t!("their-offer", name = moment.name(seat)) })
    };
    let marks = [
        result.map(|at| Mark { at, class: "result", label: t!("result") }),
        latest(seats[0]),
        latest(seats[1]),
        Some(Mark { at: seats.map(|seat| no_deal[seat.index()]), class: "no-deal", label: t!("no-deal") }),
    ];
    let marks = Vec::from_iter(marks.into_iter().flatten());
    let [across, up] = seats.map(|seat| format!("{}'s points", moment.name(seat)));
    let notation = moment.notation();
    let spoken = String::from_iter(marks.iter().map(|mark| {
        let [across, up] = mark.at.map(|points| notation.points(points));
        format!(" {}: {across} and {up}.", mark.label)
    }));
    let plot = DealPlot {
        description: format!("Every deal, by {across} and {up}.{spoken}"),
        axis_titles: [across, up],
        path: offers.iter().map(|&(_, at)| at).collect(),
        marks,
        decimals: notation.decimals(),
        ..G::deal_space(moment.scenario(), seats)?.into()
    };
    Some(plot_frame(&plot))
}

pub fn cards<G: Watchable>(moment: &Moment<G>) -> AnyView {
    view! {
        <div class="theater" class:crowded={moment.players.len() > 2}>
            <section class="card scene" aria-label="The table">{G::scene(moment)}</section>
            <section class="card frontier" aria-label=t!("every-deal")>
                <h2>{t!("every-deal")}</h2>
                {plot(moment)}
            </section>
            {transcript(moment)}
            <div class="minds">{Seat::all(moment.players.len()).map(|seat| mind(moment, seat)).collect_view()}</div>
        </div>
    }
    .into_any()
}

fn transcript<G: Watchable>(moment: &Moment<G>) -> AnyView {
    let line = |Entry { seat, action, .. }: &Entry<G::Action>| {
        let claim =
            G::facts(moment.scenario(), *seat, action).claim.map(|(_, is_true)| view! { " "<TruthBadge is_true /> });
        view! {
            <li class=tint(*seat)>
                <strong>{moment.name(*seat)}</strong>
                <span>{moment.words(*seat, action)}{claim}</span>
            </li>
        }
    };
    let ending = moment.outcome.as_ref().map(|outcome| match outcome.ending {
        Ending::Agreement => t!("ended-agreement"),
        _ => t!("ended-limit"),
    });
    let hint = (moment.shown.is_empty() && ending.is_none()).then_some("Press Play, or step through the moves.");
    let log = NodeRef::<html::Section>::new();
    log.on_load(|log| request_animation_frame(move || log.set_scroll_top(log.scroll_height())));
    view! {
        <section class="card transcript" aria-label="Moves so far" tabindex="0" node_ref=log>
            <ol>{moment.moves().map(line).collect_view()}</ol>
            <p class="soft">{ending}{hint}</p>
        </section>
    }
    .into_any()
}
