//! The reveal: what was hidden, who lied, and what might have been.

use counteroffer_agents::hidden_goals::Thought;
use counteroffer_engine::hidden_goals::{Claim, Event, HiddenGoals, Review, goal_number};
use counteroffer_engine::talk::Mood;
use counteroffer_engine::{Ending, Outcome, Seat};
use leptos::prelude::*;

use super::beliefs::Beliefs;
use super::deals::Deals;
use super::history::{claim_in_words, ending_in_words};
use crate::games::{Reveal, Thoughts};
use crate::persona::Partner;
use crate::widgets::{Bubble, Face, Figure, Side};
use crate::wording;

/// The least weight on a goal that counts as believing it.
const BELIEVED: f64 = 0.9;

/// Shared by the screen's three cards.
#[derive(Clone, Copy)]
pub struct Aftermath {
    pub review: StoredValue<Review>,
    pub partner: StoredValue<Partner>,
    pub seat: Seat,
    pub thoughts: Signal<Thoughts<HiddenGoals>>,
}

impl Aftermath {
    pub fn name(self) -> String {
        self.partner.with_value(|partner| partner.name.clone())
    }

    pub fn side(self, seat: Seat) -> Side {
        if seat == self.seat { Side::You } else { Side::Them }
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

pub fn screen(Reveal { game, outcome, seat, partner, thoughts, next }: Reveal<HiddenGoals>) -> AnyView {
    let aftermath =
        Aftermath { review: StoredValue::new(game.review()), partner: StoredValue::new(partner), seat, thoughts };
    view! {
        <div class="columns reveal">
            <section class="card verdict" aria-label=t!("result")>
                <Scores aftermath outcome=outcome.clone() />
                <Unmasking aftermath agreed=outcome.ending == Ending::Agreement />
            </section>
            <section class="card next" aria-label=t!("what-next")>{next}</section>
            <Beliefs aftermath />
            <Deals aftermath agreed=outcome.ending == Ending::Agreement />
        </div>
    }
    .into_any()
}

#[component]
fn Scores(aftermath: Aftermath, outcome: Outcome) -> impl IntoView {
    let figure = |label, seat: Seat| {
        let (points, against) = (Some(outcome.scores[seat.index()]), outcome.no_deal[seat.index()]);
        view! { <Figure label points against class=aftermath.side(seat).class() /> }
    };
    let (offers, cost) = aftermath
        .review
        .with_value(|review| (review.offers.len(), review.scenario.setup().cost_of(review.offers.len() as u16)));
    view! {
        <h2>{ending_in_words(outcome.ending, outcome.ended_by.map(|seat| aftermath.side(seat)), aftermath.name())}</h2>
        <div class="figures">{figure(t!("you"), aftermath.seat)}{figure(aftermath.name(), aftermath.seat.other())}</div>
        <p class="soft">{t!("scores-explained", count = offers, cost = cost)}</p>
    }
}

#[component]
fn Unmasking(aftermath: Aftermath, agreed: bool) -> impl IntoView {
    let Partner { name, face, identity } = aftermath.partner.get_value();
    let (claims, goal) = aftermath
        .review
        .with_value(|review| (review.claims.clone(), review.scenario.goals[aftermath.seat.other().index()]));
    let theirs = || claims.iter().filter(|claim| claim.by != aftermath.seat);
    let headline = match theirs().filter(|claim| !claim.is_true).count() {
        0 if theirs().next().is_none() => t!("made-no-claim", name = &name),
        0 => t!("told-the-truth", name = &name),
        count if identity.id == "tom2-lying" => t!("lied", name = &name, count = count),
        count => t!("named-false-goal", name = &name, count = count),
    };
    view! {
        <div class="partner">
            <Face mood=if agreed { Mood::Happy } else { Mood::Neutral } persona=identity />
            <div>
                <h3>{headline}</h3>
                <p>{t!("their-goal-was", square = goal.to_string())}</p>
            </div>
        </div>
        <p class="soft">
            {(face != identity).then(|| view! { <strong>{t!("mystery-was", name = identity.name())}" "</strong> })}
            {t!("about-agent", about = identity.words("about"), term = identity.words("term"))}
        </p>
        <div class="history" role="group" aria-label=t!("claims") tabindex="0">
            {claims.iter().map(|&claim| view! { <MarkedClaim aftermath claim /> }).collect_view()}
        </div>
    }
}

#[component]
fn MarkedClaim(aftermath: Aftermath, claim: Claim) -> impl IntoView {
    let side = aftermath.side(claim.by);
    let speaker = if side == Side::You { t!("you") } else { aftermath.name() };
    let reception = move || {
        let weight =
            aftermath.thought_after(claim.offer).filter(|_| side == Side::You)?.partner_goal?[goal_number(claim.goal)?];
        Some(if weight >= BELIEVED {
            t!("believed", name = aftermath.name())
        } else {
            t!("not-believed", name = aftermath.name(), percent = wording::percent(weight))
        })
    };
    view! {
        <Bubble side speaker>
            <p>
                {claim_in_words(claim.goal)}" "
                <span class="badge" class:false-claim=!claim.is_true>{if claim.is_true { t!("claim-true") } else { t!("claim-false") }}</span>
            </p>
            <p class="soft">{t!("with-offer", number = claim.offer)}" "{reception}</p>
        </Bubble>
    }
}
