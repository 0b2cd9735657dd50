//! The parts of the reveal that every game has: the scores, the partner's honesty, and the plot.

use counteroffer_engine::talk::Mood;
use counteroffer_engine::{Ending, Outcome, Seat};
use counteroffer_stats::plot::{DealPlot, Mark};
use leptos::prelude::*;

use crate::persona::Partner;
use crate::widgets::{Bubble, Face, Figure, Side, plot_frame};
use crate::wording::Notation;

/// These are the texts of a reveal's first card, each of one line.
pub struct Findings {
    pub ending: String,
    pub scores: String,
    /// About the partner, with `secret` beneath it.
    pub heading: Signal<String>,
    pub secret: String,
}

/// Shows one seat's score, with its difference from no deal.
pub fn score(outcome: &Outcome, of: Seat, me: Seat, label: String) -> AnyView {
    score_in(Notation::default(), outcome, of, me, label)
}

fn score_in(notation: Notation, outcome: &Outcome, of: Seat, me: Seat, label: String) -> AnyView {
    view! {
        <Figure
            label
            points=Some(outcome.scores[of.index()])
            against=outcome.no_deal[of.index()]
            class=Side::of(of, me).class()
            notation
        />
    }
    .into_any()
}

/// The children are the details, such as the claims that were made.
#[component]
pub fn ResultCard(
    outcome: Outcome,
    seat: Seat,
    partner: Partner,
    words: Findings,
    next: AnyView,
    /// Names the children for screen readers.
    #[prop(default = t!("claims"))]
    details: String,
    #[prop(optional)] notation: Notation,
    children: Children,
) -> impl IntoView {
    let (is_masked, face, Partner { name, identity, .. }) = (partner.is_masked(), partner.unmasked(), partner);
    let figures =
        [(seat, t!("you")), (seat.other(), name)].map(|(of, label)| score_in(notation, &outcome, of, seat, label));
    let mood = if outcome.ending == Ending::Agreement { identity.first_mood() } else { Mood::Neutral };
    view! {
        <section class="card verdict" aria-label=t!("result")>
            <h2>{words.ending}</h2>
            <div class="figures">{figures}</div>
            <p class="soft">{words.scores}</p>
            <div class="partner">
                <Face mood persona=face />
                <div>
                    <h3>{words.heading}</h3>
                    <p>{words.secret}</p>
                </div>
            </div>
            <p class="soft">
                {is_masked.then(|| view! { <strong>{t!("mystery-was", name = identity.name())}" "</strong> })}
                {t!("about-agent", about = identity.revealed_words("about"), term = identity.revealed_words("term"))}
            </p>
            <div class="history" role="group" aria-label=details tabindex="0">
                {children()}
            </div>
        </section>
        <section class="card next" aria-label=t!("what-next")>
            {next}
        </section>
    }
}

#[component]
pub fn TruthBadge(is_true: bool) -> impl IntoView {
    view! {
        <span class="badge" class:false-claim=!is_true>
            {if is_true { t!("claim-true") } else { t!("claim-false") }}
        </span>
    }
}

/// Something that one of two players stated about themselves.
pub struct Claim {
    pub by: Seat,
    pub words: AnyView,
    pub is_true: bool,
}

/// Says whether the partner lied.
pub fn honesty(claims: &[Claim], partner: &Partner) -> String {
    let theirs = || claims.iter().filter(|claim| claim.by == partner.seat);
    match theirs().filter(|claim| !claim.is_true).count() {
        0 if theirs().next().is_none() => t!("stated-nothing", name = &partner.name, kind = partner.kind()),
        0 => t!("told-the-truth", name = &partner.name),
        count => t!("lied", name = &partner.name, count = count),
    }
}

/// The false ones come first.
pub fn claim_bubbles(claims: Vec<Claim>, partner: &Partner) -> Vec<AnyView> {
    let bubble = |Claim { by, words, is_true }| {
        let (side, speaker) = Side::of(by, partner.seat.other()).voiced(partner.name.clone());
        view! {
            <Bubble side speaker=speaker.clone()>
                <p class="soft" aria-hidden="true">{speaker}</p>
                <p>{words}" "<TruthBadge is_true /></p>
            </Bubble>
        }
        .into_any()
    };
    let (true_ones, false_ones): (Vec<_>, Vec<_>) = claims.into_iter().partition(|claim| claim.is_true);
    false_ones.into_iter().chain(true_ones).map(bubble).collect()
}

/// Gives the plot its words. The children go below it.
#[component]
pub fn DealsCard(
    plot: DealPlot,
    /// The count of all possible deals.
    count: u64,
    partner: String,
    children: Children,
) -> impl IntoView {
    let described = |mark: &Mark| {
        t!("mark-described", label = &mark.label, yours = mark.at[0], theirs = mark.at[1], name = &partner)
    };
    let sentences =
        [t!("plot-described", count = count.to_string())].into_iter().chain(plot.marks.iter().map(described));
    let description = Vec::from_iter(sentences).join(" ");
    let plot = DealPlot { description, axis_titles: [t!("axis-you"), t!("axis-them", name = &partner)], ..plot };
    view! {
        <section class="card deals" aria-label=t!("every-deal")>
            <h2>{t!("every-deal")}</h2>
            {plot_frame(&plot)}
            <p class="soft">{t!("frontier-explained")}</p>
            {children()}
        </section>
    }
}
