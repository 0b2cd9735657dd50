//! The slides of the students' total scores.

use counteroffer_classroom::{Debrief, LeaderboardRow};
use counteroffer_engine::Points;
use counteroffer_stats::statistics;
use leptos::prelude::*;

use super::pieces::{Colors, names_switch};
use crate::wording::{decimal, points, translated};

/// The histogram of scores has about this many bins.
const BINS: Points = 10;
const LAST_RANK: usize = 8;
/// A row of the leaderboard holds about this many letters of names at full size.
const LETTERS_IN_A_ROW: usize = 30;

pub fn spread(debrief: &Debrief) -> AnyView {
    let rows = debrief.leaderboard();
    let (Some(best), Some(worst)) = (rows.first(), rows.last()) else { return ().into_any() };
    let steps =
        std::iter::successors(Some(1), |decade| Some(decade * 10)).flat_map(|decade| [decade, 2 * decade, 5 * decade]);
    let width = steps.into_iter().find(|width| width * BINS > best.score - worst.score).unwrap_or(1);
    let bin = |bin: Points| Vec::from_iter(rows.iter().filter(|row| row.score.div_euclid(width) == bin));
    let bins = worst.score.div_euclid(width)..=best.score.div_euclid(width);
    let tallest = bins.clone().map(|place| bin(place).len()).max().unwrap_or(1);
    let colors = Colors::of(debrief, !debrief.is_within_subjects);
    let column = |place: Points| {
        let count = |tint: &str| bin(place).iter().filter(|row| colors.tint(row.arm) == tint).count();
        let counts =
            Vec::from_iter(colors.tints().iter().map(|&tint| (tint, count(tint))).filter(|&(_, count)| count > 0));
        // The counts stand above the bar, since a short bar has no room for them.
        let block = |&(tint, count): &(&'static str, usize)| {
            view! { <span class=tint style=format!("--share:{:.4}", count as f64 / tallest as f64) /> }
        };
        let number = |&(tint, count): &(&'static str, usize)| view! { <b class=tint><i class="dot" />{count}</b> };
        view! {
            <li>
                <div>{counts.iter().map(block).collect_view()}{counts.iter().map(number).collect_view()}</div>
                {format!("{}+", place * width)}
            </li>
        }
    };
    let median = statistics::summary(&Vec::from_iter(rows.iter().map(|row| row.score.into())))
        .map(|summary| decimal(summary.quartiles[1]));
    view! {
        <ol class="histogram" style=format!("--groups:{}", colors.tints().len()) aria-label=t!("students-by-score")>
            {bins.map(column).collect_view()}
        </ol>
        <div class="caption">
            <p>{t!("scores-ran", worst = worst.score, best = best.score, median = median.unwrap_or_default())}</p>
            {colors.legend()}
        </div>
    }
    .into_any()
}

pub fn leaderboard(debrief: &Debrief) -> AnyView {
    let has_groups = debrief.compares_groups() && !debrief.is_within_subjects;
    let colors = Colors::of(debrief, has_groups);
    let ranks = debrief.leaders(LAST_RANK);
    let spare_rows = LAST_RANK - ranks.len();
    let students = ranks.iter().map(Vec::len).sum::<usize>();
    let shows_names = RwSignal::new(false);
    let row = |tied: Vec<LeaderboardRow>| {
        let names = Vec::from_iter(tied.iter().map(|row| row.distinct_name.clone()));
        let rows = 1.0 + (spare_rows * tied.len()) as f64 / students as f64;
        let style = format!("--scale:{:.2}", scale_to_fit(&names, rows));
        let name = |name: &String| view! { <bdi>{name.clone()}</bdi> };
        let hidden = if tied.len() > 1 {
            format!("• • • {}", t!("so-many-students", count = tied.len()))
        } else {
            "• • •".into()
        };
        let who = move || match shows_names.get() {
            true => view! { <div class="names" style=style.clone()>{names.iter().map(name).collect_view()}</div> }
                .into_any(),
            false => hidden.clone().into_any(),
        };
        let group = |(place, name): (usize, &String)| {
            let count = tied.iter().filter(|row| row.arm == place).count();
            let words = if tied.len() > 1 {
                t!("so-many-in-group", count = count, group = translated(name))
            } else {
                translated(name)
            };
            (has_groups && count > 0)
                .then(|| view! { <span class=colors.tint(place)><span class="dot" />{words}</span>" " })
        };
        view! {
            <tr>
                <td>{tied[0].rank}</td>
                <th scope="row">{who}</th>
                <td class="groups">{debrief.groups.iter().enumerate().map(group).collect_view()}</td>
                <td>{points(tied[0].score)}</td>
            </tr>
        }
    };
    view! {
        <div class="leaders-frame" role="group" aria-label=t!("best-scores") tabindex="0">
            <table class="leaders"><tbody>{ranks.into_iter().map(row).collect_view()}</tbody></table>
        </div>
        <div class="caption">
            <p>{has_groups.then(|| t!("compare-within-a-group"))}</p>
            {names_switch(shows_names)}
        </div>
    }
    .into_any()
}

/// Gives the size, as a share of the full one, at which names fill so many rows. Text shrinks both across and down.
fn scale_to_fit(names: &[String], rows: f64) -> f64 {
    let letters: usize = names.iter().map(|name| name.chars().count() + ", ".len()).sum();
    (rows * LETTERS_IN_A_ROW as f64 / letters as f64).sqrt().min(1.0)
}
