//! The parts of the reveal that every game has: the scores, the partner's honesty, and the plot.

use counteroffer_engine::talk::Mood;
use counteroffer_engine::{Ending, Outcome, Seat};
use counteroffer_stats::plot::{DealPlot, Mark};
use leptos::prelude::*;

use crate::notation::Notation;
use crate::persona::Partner;
use crate::widgets::{Face, Figure, Side};

/// One line each.
pub struct Findings {
    pub ending: String,
    pub scores: String,
    /// About the partner, with `secret` beneath it.
    pub heading: Signal<String>,
    pub secret: String,
}

/// One seat's, against no deal.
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
    let mood = if outcome.ending == Ending::Agreement { Mood::Happy } else { Mood::Neutral };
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
                {t!("about-agent", about = identity.words("about"), term = identity.words("term"))}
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
            // The plot escapes all the text that it is given.
            <div class="plot-frame" inner_html=plot.to_string() />
            <p class="soft">{t!("frontier-explained")}</p>
            {children()}
        </section>
    }
}
