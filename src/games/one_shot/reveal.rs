//! The reveal: the pieces' walks, and the offer beside all others and the three agents' choices.

use counteroffer_agents::one_shot::{Model, Rule};
use counteroffer_engine::one_shot::{Menu, Offer, OneShot, PROPOSER, Presentation};
use counteroffer_engine::{Seat, pareto};
use counteroffer_stats::plot::{DealPlot, Mark};
use leptos::prelude::*;

use super::finder::tokens;
use super::history::ending_in_words;
use super::share::{Shares, offer_by_the_person};
use crate::games::reveal_cards::{DealsCard, Findings, ResultCard};
use crate::games::{Reveal, Thoughts};
use crate::persona::Partner;
use crate::widgets::{BoardView, Flag, Pieces, Side, Trade, Trail, steps_up_to};
use crate::wording;

/// Someone's offer or choice, with its label and the class of its mark.
type Pick = (String, &'static str, Option<Offer>);

pub fn screen(
    Reveal { game, outcome, seat: me, mut partners, thoughts, earlier, may_compare, hindsight, next, .. }: Reveal<
        OneShot,
    >,
) -> AnyView {
    let partner = partners.remove(0);
    let thoughts = thoughts[0];
    let scenario = game.scenario();
    let offer = game.offer().map(|trade| scenario.offer(trade));
    // The opponent's own model if it has one, which may have been fitted to a pilot's answers.
    let model = Memo::new(move |_| match thoughts.get() {
        Thoughts::Known(mut known) => known.pop().map_or_else(Model::m2, |(_, model)| model),
        _ => Model::m2(),
    });
    let own_offers =
        Vec::from_iter(earlier.iter().filter_map(offer_by_the_person).chain(if me == PROPOSER { offer } else { None }));
    let (likelihood, footnote) = match offer {
        Some(offer) => (
            Signal::derive(move || {
                t!("offer-was-likely", percent = wording::percent(model.get().chance((&offer).into())))
            }),
            t!("by-the-model"),
        ),
        None => (t!("there-was-no-offer").into(), t!("nothing-was-hidden")),
    };
    let words = Findings {
        ending: ending_in_words(outcome.ending, outcome.ended_by, me, partner.name.clone()),
        scores: t!("against-no-deal"),
        heading: likelihood,
        secret: footnote,
    };

    let menu = StoredValue::new(scenario.menu());
    let name = StoredValue::new(partner.name.clone());
    let picks = Memo::new(move |_| {
        let made = if me == PROPOSER { t!("your-offer") } else { t!("their-offer", name = name.get_value()) };
        let choice = |rule: Rule| menu.with_value(|menu| rule.choice(menu, &model.get()));
        vec![
            (made, "result", offer),
            (t!("social-offer"), "them", choice(Rule::Social)),
            (t!("equilibrium-offer"), "gold", choice(Rule::Equilibrium)),
            (t!("bargaining-offer"), "nash", choice(Rule::Bargaining)),
        ]
    });
    let walks = (scenario.terms.presentation != Presentation::Table).then(|| walks(&game, me, &partner));
    view! {
        <div class="columns reveal">
            <ResultCard outcome seat=me partner words next details=t!("your-share")>
                <Shares offers=own_offers may_compare />
                {hindsight}
            </ResultCard>
            <section class="card beliefs" aria-label=t!("the-offers")>
                <h2>{if walks.is_some() { t!("what-happened") } else { t!("the-offers") }}</h2>
                {walks}
                {move || comparison(picks.get(), &model.get(), me, name.get_value())}
                <p class="soft">{t!("chances-explained")}</p>
            </section>
            {move || menu.with_value(|menu| plot(menu, picks.get(), &model.get(), me, name.get_value()))}
        </div>
    }
    .into_any()
}

/// Both pieces take their best walks, a step at a time.
fn walks(game: &OneShot, me: Seat, partner: &Partner) -> AnyView {
    let scenario = game.scenario();
    let partner = partner.clone();
    let hands = scenario.hands(game.result());
    let walks = Seat::BOTH.map(|seat| scenario.walk(seat, hands[seat.index()]).squares);
    let trail = |seat: Seat| Trail {
        squares: walks[seat.index()].clone(),
        class: if seat == me { Side::You.class() } else { "them beside" },
    };
    let trails = vec![trail(me.other()), trail(me)];

    let step = steps_up_to(walks[0].len().max(walks[1].len()));
    let tokens =
        Signal::derive(move || tokens(walks.each_ref().map(|walk| walk[step.get().min(walk.len() - 1)]), me, &partner));
    view! {
        <BoardView board=scenario.board.clone() flags=Flag::goal(scenario.goal) trails>
            <Pieces tokens />
        </BoardView>
        <p>
            <Trade wording="you-gave-and-got" from=scenario.chips[me.index()] to=hands[me.index()] />
        </p>
    }
    .into_any()
}

fn comparison(picks: Vec<Pick>, model: &Model, me: Seat, name: String) -> AnyView {
    let row = |(label, class, offer): Pick| {
        let cells = match offer {
            Some(offer) => {
                let [yours, theirs] = me.mine_first(offer.payoffs).map(wording::points);
                view! {
                    <td>{yours}</td>
                    <td>{theirs}</td>
                    <td>{wording::percent(model.chance((&offer).into()))}</td>
                }
                .into_any()
            }
            None => view! {
                <td colspan="3" class="soft">
                    {t!("no-offer-made")}
                </td>
            }
            .into_any(),
        };
        view! {
            <tr>
                <th scope="row">
                    <span class=format!("swatch {class}") />
                    {label}
                </th>
                {cells}
            </tr>
        }
    };
    let headings = [t!("column-offer-by"), t!("you"), name, t!("column-chance")];
    view! {
        <table class="working picks">
            <thead>
                <tr>{headings.map(|heading| view! { <th scope="col">{heading}</th> })}</tr>
            </thead>
            <tbody>{picks.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

fn plot(menu: &Menu, picks: Vec<Pick>, model: &Model, me: Seat, name: String) -> AnyView {
    let at = |offer: &Offer| me.mine_first(offer.payoffs);
    let mut marks: Vec<Mark> = Vec::new();
    for (label, class, offer) in picks.into_iter().chain([(t!("no-deal"), "no-deal", Some(menu.no_deal))]) {
        // Choices that coincide share a mark. The table tells them apart.
        marks.extend(
            offer
                .map(|offer| Mark { at: at(&offer), class, label })
                .filter(|mark| marks.iter().all(|other| other.at != mark.at)),
        );
    }
    let deals = Vec::from_iter(menu.offers.iter().map(at));
    let plot = DealPlot {
        frontier: pareto::frontier(deals.iter().copied().chain([at(&menu.no_deal)])),
        chances: menu.offers.iter().map(|offer| (at(offer), model.chance(offer.into()))).collect(),
        deals,
        marks,
        ..DealPlot::default()
    };
    view! {
        <DealsCard plot count=menu.offers.len() as u64 partner=name>
            <p class="soft">{t!("dots-explained")}</p>
        </DealsCard>
    }
    .into_any()
}
