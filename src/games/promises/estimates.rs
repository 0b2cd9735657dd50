//! What an agent made of the player, round by round.

use counteroffer_agents::promises::Opinion;
use counteroffer_agents::promises::personality::Personality;
use counteroffer_engine::Seat;
use counteroffer_engine::promises::Promises;
use counteroffer_stats::plot::{Trend, TrendPlot};
use leptos::prelude::*;

use crate::games::Thoughts;
use crate::persona::Partner;
use crate::widgets::{Choice, plot_frame};
use crate::wording;

#[component]
pub fn Estimates(partners: Vec<Partner>, thoughts: Vec<Signal<Thoughts<Promises>>>, me: Seat) -> impl IntoView {
    let chosen = RwSignal::new(0);
    let names = Vec::from_iter(partners.iter().map(|partner| partner.name.clone()));
    let choice = (names.len() > 1).then(
        || view! { <Choice name=t!("whose-estimate") options=names.iter().cloned().enumerate().collect() chosen /> },
    );
    let name = Memo::new(move |_| names[chosen.get()].clone());
    let content = move || {
        let words = match thoughts[chosen.get()].get() {
            Thoughts::Known(thoughts) => {
                let of_me =
                    thoughts.into_iter().filter_map(|(_, all)| all.into_iter().find(|opinion| opinion.of == me));
                match Vec::from_iter(of_me).as_slice() {
                    [] => partners[chosen.get()].why_no_thoughts(),
                    opinions => {
                        let adapts = partners[chosen.get()].identity.has(|profile| profile.adapts);
                        return plot(opinions, &name.get(), adapts);
                    }
                }
            }
            Thoughts::Pending => t!("thoughts-pending", name = name.get()),
            Thoughts::Unavailable => t!("thoughts-unavailable"),
        };
        view! { <p class="soft">{words}</p> }.into_any()
    };
    view! { <h2>{move || t!("what-they-made-of-you", name = name.get())}</h2>{choice}{content} }
}

/// There is an opinion for the start of each round, and one for the end.
fn plot(opinions: &[Opinion], name: &str, is_adaptive: bool) -> AnyView {
    let last = opinions[opinions.len() - 1];
    let code = |kind: Personality| kind.id().to_uppercase();
    let in_words = |kind: Personality| t!(&format!("type-{}", kind.id()));
    let row = |title: String, kind: fn(&Opinion) -> Option<Personality>| {
        opinions.iter().map(|opinion| kind(opinion).map(code)).collect::<Option<_>>().map(|codes| (title, codes))
    };
    let rounds =
        (t!("axis-round"), (1..opinions.len()).map(|round| round.to_string()).chain([t!("axis-end")]).collect());
    let rows = [
        Some(rounds),
        row(t!("row-your-type"), |opinion| opinion.read_as),
        row(t!("row-it-played"), |opinion| opinion.shown),
    ];

    let reliability =
        Some(("them", t!("reliability"), Vec::from_iter(opinions.iter().map(|opinion| opinion.reliability))));
    let cooperation = opinions
        .iter()
        .map(|opinion| opinion.cooperation)
        .collect::<Option<_>>()
        .map(|shares| ("you", t!("cooperation"), shares));
    let lines = Vec::from_iter([cooperation, reliability].into_iter().flatten());
    let spoken = |(_, title, shares): &(&str, String, Vec<f64>)| {
        t!(
            "trend-described",
            title = title,
            shares = Vec::from_iter(shares.iter().copied().map(wording::percent)).join(", ")
        )
    };
    let legend = lines.iter().map(|(class, title, _)| view! { <li class=*class>{title.clone()}</li> }).collect_view();
    let plot = TrendPlot {
        description: Vec::from_iter(lines.iter().map(spoken)).join(" "),
        trends: lines.into_iter().map(|(class, _, shares)| Trend { class, shares }).collect(),
        rows: rows.into_iter().flatten().collect(),
    };
    let summary = match (last.read_as.zip(last.shown), last.cooperation) {
        (Some((read_as, shown)), _) => {
            t!("read-you-as", name = name, read = in_words(read_as), shown = in_words(shown))
        }
        (None, Some(_)) => t!("purb-measures", name = name),
        (None, None) => t!("peer-measures", name = name),
    };
    view! {
        <ul class="legend">{legend}</ul>
        {plot_frame(&plot)}
        <p class="soft">{summary}{is_adaptive.then(|| format!(" {}", t!("table-was-learned")))}</p>
    }
    .into_any()
}
