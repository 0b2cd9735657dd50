//! The reveal: what was hidden, who lied, and what might have been.

use counteroffer_agents::hidden_goals::Thought;
use counteroffer_engine::hidden_goals::{Claim, Event, HiddenGoals, RevealedGame, goal_number};
use counteroffer_engine::{Ending, Seat};
use leptos::prelude::*;

use super::beliefs::Beliefs;
use super::deals::Deals;
use super::history::{claim_in_words, ending_in_words};
use crate::games::reveal_cards::{Findings, ResultCard, TruthBadge};
use crate::games::{Reveal, Thoughts};
use crate::persona::Partner;
use crate::widgets::{Bubble, Side};
use crate::wording;

/// The least weight on a goal that counts as believing it.
const BELIEVED: f64 = 0.9;

/// The screen's three cards share this.
#[derive(Clone, Copy)]
pub struct RevealState {
    pub game: StoredValue<RevealedGame>,
    pub partner: StoredValue<Partner>,
    pub seat: Seat,
    pub thoughts: Signal<Thoughts<HiddenGoals>>,
}

impl RevealState {
    pub fn name(self) -> String {
        self.partner.with_value(|partner| partner.name.clone())
    }

    pub fn side(self, seat: Seat) -> Side {
        Side::of(seat, self.seat)
    }

    /// After the offer with this number, or at the start for 0.
    pub fn thought_after(self, offers: u16) -> Option<Thought> {
        let is_then = |event: &Event| match event {
            Event::Offered(offer) => offer.number <= offers,
            other => matches!(other, Event::Dealt { .. }),
        };
        self.thoughts.with(|thoughts| match thoughts {
            Thoughts::Known(thoughts) => {
                thoughts.iter().rfind(|(event, _)| is_then(event)).map(|(_, thought)| thought.clone())
            }
            _ => None,
        })
    }
}

/// `cards` take the place of the beliefs and the plot.
pub fn screen(
    Reveal { game, outcome, seat, mut partners, thoughts, hindsight, next, .. }: Reveal<HiddenGoals>,
    cards: Option<AnyView>,
) -> AnyView {
    let partner = partners.remove(0);
    let thoughts = thoughts[0];
    let revealed =
        RevealState { game: StoredValue::new(game.reveal()), partner: StoredValue::new(partner), seat, thoughts };
    let talk_points = [seat, seat.other()].map(|seat| game.talk_points(seat));
    let game = revealed.game.get_value();
    let name = revealed.name();
    let agreed = outcome.ending == Ending::Agreement;
    let theirs = || game.claims.iter().filter(|claim| claim.by != seat);
    let honesty = match theirs().filter(|claim| !claim.is_true).count() {
        0 if theirs().next().is_none() => t!("made-no-claim", name = &name),
        0 => t!("told-the-truth", name = &name),
        count if revealed.partner.with_value(|partner| partner.identity.has(|profile| profile.tells_lies)) => {
            t!("lied", name = &name, count = count)
        }
        count => t!("named-false-goal", name = &name, count = count),
    };
    let offers = game.offers.len() as u16;
    let has_offers_left = game.scenario.terms.delivers(offers);
    let [yours, theirs] = talk_points;
    let talk = ([yours, theirs] != [0; 2])
        .then(|| t!("talk-points", yours = wording::change(yours), theirs = wording::change(theirs), name = &name));
    let words = Findings {
        ending: ending_in_words(
            outcome.ending,
            outcome.ended_by.map(|seat| revealed.side(seat)),
            name,
            has_offers_left,
        ),
        scores: t!("scores-explained", count = offers, cost = game.scenario.setup().cost_of(offers)),
        heading: honesty.into(),
        secret: t!(
            "their-goal-was",
            kind = revealed.partner.with_value(Partner::kind),
            square = game.scenario.goals[seat.other().index()].to_string()
        ),
    };
    view! {
        <div class="columns reveal">
            <ResultCard outcome seat partner=revealed.partner.get_value() words next>
                {hindsight}
                {game.claims.iter().map(|&claim| view! { <MarkedClaim revealed claim /> }).collect_view()}
                {talk.map(|talk| view! { <p>{talk}</p> })}
            </ResultCard>
            {cards
                .unwrap_or_else(|| {
                    view! {
                        <Beliefs revealed />
                        <Deals revealed agreed />
                    }
                        .into_any()
                })}
        </div>
    }
    .into_any()
}

#[component]
fn MarkedClaim(revealed: RevealState, claim: Claim) -> impl IntoView {
    let side = revealed.side(claim.by);
    let speaker = if side == Side::You { t!("you") } else { revealed.name() };
    let reception = move || {
        if side == Side::Them {
            return None;
        }
        let weight = revealed.thought_after(claim.offer)?.partner_goal?[goal_number(claim.goal)?];
        Some(if weight >= BELIEVED {
            t!("believed", name = revealed.name())
        } else {
            t!("not-believed", name = revealed.name(), percent = wording::percent(weight))
        })
    };
    view! {
        <Bubble side speaker>
            <p>{claim_in_words(claim.goal)}" " <TruthBadge is_true=claim.is_true /></p>
            <p class="soft">
                {t!(
                    if side == Side::You { "with-your-offer" } else { "with-their-offer" }, number = claim.offer, name = revealed.name()
                )}" "{reception}
            </p>
        </Bubble>
    }
}
