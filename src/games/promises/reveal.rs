//! The reveal: who everyone was, all the hands, and each broken promise.

use counteroffer_engine::Seat;
use counteroffer_engine::promises::{Promises, Receipt};
use counteroffer_engine::talk::Mood;
use leptos::prelude::*;

use super::board::tokens;
use super::estimates::Estimates;
use super::guess;
use super::ledger::PledgeLine;
use crate::games::Reveal;
use crate::games::reveal_cards::score;
use crate::persona::Partner;
use crate::widgets::{BoardView, Face, Flag, Hand, Pieces};

pub fn screen(
    Reveal { game, outcome, seat: me, partners, thoughts, answers, hindsight, next, .. }: Reveal<Promises>,
) -> AnyView {
    let mut names = vec![t!("you"); partners.len() + 1];
    partners.iter().for_each(|partner| names[partner.seat.index()].clone_from(&partner.name));
    let seats = Vec::from_iter([me].into_iter().chain(partners.iter().map(|partner| partner.seat)));

    let setup = game.scenario().setup();
    let piece = game.pieces()[me.index()];
    let headline = t!("steps-short", count = piece.square.distance(setup.goal));
    let figures = seats.iter().map(|&seat| score(&outcome, seat, me, names[seat.index()].clone())).collect_view();
    let own = game.own_scores()[me.index()];
    let from_others = (!setup.terms.social_weight.is_off())
        .then(|| t!("from-others", own = own, others = outcome.scores[me.index()] - own));
    let identities =
        partners.iter().map(|partner| identity(partner, answers.get(&guess::question(partner)))).collect_view();

    let hand = |&seat: &Seat| {
        let dealt = game.scenario().chips[seat.index()];
        let left = game.hands()[seat.index()];
        view! {
            <tr>
                <th scope="row">{names[seat.index()].clone()}</th>
                <td>
                    <Hand chips=dealt />
                </td>
                <td>
                    <Hand chips=left />
                </td>
            </tr>
        }
    };
    let hands = seats.iter().map(hand).collect_view();
    let tokens = tokens(&setup, game.pieces(), me, &partners);

    let promises = Vec::from_iter(game.receipts().into_iter().filter(|(_, receipt)| receipt.mine.is_kept().is_some()));
    let breach = |&(by, receipt): &(Seat, Receipt)| {
        (receipt.mine.is_kept() == Some(false)).then(|| {
            let to = if receipt.partner == me {
                t!("round-to-you", round = receipt.round)
            } else {
                t!("round-to", round = receipt.round, name = &names[receipt.partner.index()])
            };
            view! {
                <li>
                    <span class="soft">{to}</span>
                    <PledgeLine name=names[by.index()].clone() pledge=receipt.mine />
                </li>
            }
        })
    };
    let broken = Vec::from_iter(promises.iter().filter_map(breach));
    let tally = t!("broken-count", broken = broken.len(), count = promises.len());

    view! {
        <div class="columns reveal aftermath">
            <section class="card verdict" aria-label=t!("result")>
                <h2>{headline}</h2>
                <div class="figures" class:many={seats.len() > 2}>
                    {figures}
                </div>
                <p class="soft">{t!("against-going-alone")}" "{from_others}</p>
                <div class="history" role="group" aria-label=t!("who-they-were") tabindex="0">
                    {identities}
                    {hindsight}
                </div>
            </section>
            <section class="card next" aria-label=t!("what-next")>
                {next}
            </section>
            <section class="card beliefs" aria-label=t!("all-hands")>
                <h2>{t!("all-hands")}</h2>
                <BoardView flags=Flag::goal(setup.goal) board=setup.board trails=Vec::new()>
                    <Pieces tokens />
                </BoardView>
                <table class="working hands">
                    <thead>
                        <tr>
                            <th scope="col">{t!("column-player")}</th>
                            <th scope="col">{t!("column-dealt")}</th>
                            <th scope="col">{t!("column-left")}</th>
                        </tr>
                    </thead>
                    <tbody>{hands}</tbody>
                </table>
            </section>
            <section class="card deals" aria-label=t!("trust")>
                <Estimates partners thoughts me />
                <h2>{tally}</h2>
                <ul class="history slips" aria-label=t!("broken-promises") tabindex="0">
                    {broken}
                </ul>
            </section>
        </div>
    }
    .into_any()
}

fn identity(partner: &Partner, guess: Option<&String>) -> AnyView {
    let persona = partner.identity;
    let guessed = guess::types().into_iter().find(|(id, _)| Some(*id) == guess.map(String::as_str));
    let verdict = guessed.map(|(id, words)| match id == guess::type_of(persona) {
        true => view! {
            <p>
                <span class="badge">{t!("guessed-right")}</span>
            </p>
        }
        .into_any(),
        false => view! { <p class="soft">{t!("guessed-wrong", guess = words)}</p> }.into_any(),
    });
    let name = if partner.is_masked() {
        t!("stranger-was", stranger = &partner.name, name = persona.name())
    } else {
        partner.name.clone()
    };
    view! {
        <div class="partner">
            <Face mood=Mood::Happy persona=partner.unmasked() />
            <div>
                <h3>{t!("name-and-trait", name = name, character = persona.revealed_words("trait"))}</h3>
                <p class="soft">{t!("about-agent", about = persona.revealed_words("about"), term = persona.revealed_words("term"))}</p>
                {verdict}
            </div>
        </div>
    }
    .into_any()
}
