//! One agent's card: its beliefs, the options of its latest move, and why it chose as it did.

use counteroffer_engine::Seat;
use counteroffer_engine::talk::Mood;
use leptos::prelude::*;

use crate::games::watch::{Moment, Watchable, tint};
use crate::widgets::{Face, Figure};
use crate::wording;

pub fn mind<G: Watchable>(moment: &Moment<G>, seat: Seat) -> AnyView {
    let record = &moment.trace.record;
    let partner = moment.players[seat.index()].clone();
    let score = moment.outcome.as_ref().map(|outcome| {
        view! {
            <Figure
                label="Score".into()
                points=Some(outcome.scores[seat.index()])
                against=outcome.no_deal[seat.index()]
                notation=moment.notation()
            />
        }
    });
    let is_mover = moment.outcome.is_none() && moment.moves().next_back().is_some_and(|entry| entry.seat == seat);
    let own = || moment.shown.iter().rev().filter(|&&place| record.actions[place].seat == seat);
    let latest = own().find_map(|&place| Some((&record.actions[place].action, moment.trace.reasons[place].as_ref()?)));
    let moves_at_random = G::AGENTS.iter().any(|profile| profile.id == partner.identity.id && profile.moves_at_random);
    let reasoning = match latest {
        Some((chosen, reasoning)) => {
            let row = |(action, value): &(G::Action, f64)| {
                let is_chosen = action == chosen;
                let mark = is_chosen.then(|| view! { <span class="unseen">"Chosen: "</span> });
                view! {
                    <tr class:chosen=is_chosen>
                        <th scope="row">{mark}{moment.words(seat, action)}</th>
                        <td>{wording::decimal(*value)}</td>
                    </tr>
                }
            };
            let options = match &reasoning.options[..] {
                [] => view! { <p class="chosen">{moment.words(seat, chosen)}</p> }.into_any(),
                options => {
                    view! { <table class="working"><tbody>{options.iter().map(row).collect_view()}</tbody></table> }
                        .into_any()
                }
            };
            let heading =
                if reasoning.options.is_empty() { "Its latest move" } else { "Its best options, and their values" };
            view! { <h3>{heading}</h3>{options}<p class="why">{wording::reason(&reasoning.reason)}</p> }.into_any()
        }
        None if moves_at_random => view! { <p class="soft">"It moves at random."</p> }.into_any(),
        None => view! { <p class="soft">"It has yet to make a choice."</p> }.into_any(),
    };
    view! {
        <section
            class=format!("card mind {}", tint(seat))
            class:moving=is_mover
            aria-label=format!("{}'s mind", partner.name)
            tabindex="0"
        >
            <div class="partner">
                <Face mood=Mood::Neutral persona=partner.face />
                <div><h2>{partner.name.clone()}</h2><p class="soft">{partner.identity.words("term")}</p></div>
                {score}
            </div>
            <div class="mind-beliefs">{moment.thought(seat).map(|thought| G::beliefs(moment, seat, thought))}</div>
            <div class="mind-options">{reasoning}</div>
        </section>
    }
    .into_any()
}
