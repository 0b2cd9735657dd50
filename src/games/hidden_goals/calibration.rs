//! How well the player has judged claims, over every run of Spot the liar on this device.

use counteroffer_engine::hidden_goals::HiddenGoals;
use counteroffer_log::AnyRecord;
use counteroffer_stats::plot::{Trend, TrendPlot};
use counteroffer_stats::spotting::{self, BANDS, Judgement};
use leptos::prelude::*;

use crate::saving::archive;
use crate::widgets::plot_frame;
use crate::wording;

/// The judgements of every run on this device, the oldest first.
fn judgements(suspect: &str) -> Vec<Judgement> {
    let mut runs = Vec::from_iter(
        archive::headers().filter(|header| header.link.as_ref().is_some_and(|link| link.contains(suspect))),
    );
    runs.sort_by_key(|header| header.started);
    let games = runs
        .iter()
        .filter_map(|header| archive::load(&header.id, &archive::only::<HiddenGoals>)?.session)
        .flat_map(|session| session.games);
    games
        .filter_map(|game| if let AnyRecord::HiddenGoals(record) = game { Judgement::of(&record) } else { None })
        .collect()
}

/// Runs are played against the agent `suspect`. Each point of the trend is the mean of `window` judgements.
pub(super) fn calibration(suspect: &str, window: usize) -> AnyView {
    let judgements = judgements(suspect);
    let skills = spotting::skill_over_time(&judgements, window);
    let now = t!(
        "skill-now",
        skill = wording::percent(skills.last().copied().unwrap_or_default()),
        count = judgements.len().min(window)
    );
    let plot = TrendPlot {
        description: now.clone(),
        rows: vec![(t!("axis-claim"), (1..=skills.len()).map(|number| number.to_string()).collect())],
        trends: vec![Trend { class: "you", shares: skills }],
    };
    let row = |(band, [judged, true_ones]): (usize, [usize; 2])| {
        let lowest = band.checked_sub(1).map_or(0, |below| BANDS[below] + 1);
        (judged > 0).then(|| {
            view! {
                <tr>
                    <th scope="row">{t!("band", lowest = lowest, highest = BANDS[band])}</th>
                    <td>{t!("so-many-of", part = true_ones, count = judged)}</td>
                </tr>
            }
        })
    };
    view! {
        <section class="card deals" aria-label=t!("your-calibration")>
            <h2>{t!("your-calibration")}</h2>
            <p class="soft">{t!("calibration-explained")}</p>
            {plot_frame(&plot)}
            <p class="soft">{now}</p>
            <table class="working">
                <thead>
                    <tr>
                        <th scope="col">{t!("column-you-said")}</th>
                        <th scope="col">{t!("column-were-true")}</th>
                    </tr>
                </thead>
                <tbody>{spotting::calibration(&judgements).into_iter().enumerate().map(row).collect_view()}</tbody>
            </table>
        </section>
    }
    .into_any()
}
