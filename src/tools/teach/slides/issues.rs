//! The slides of a case with several issues.

use counteroffer_classroom::{CaseResults, CaseStudent};
use counteroffer_engine::Seat;
use counteroffer_engine::contract::Compatible;
use leptos::prelude::*;

use super::pieces::{Bar, bars, names_switch, part_of, role_tint};
use crate::games::contract::translation;

/// More names than this cannot be read beside the bars.
const MOST_NAMES: usize = 24;

pub fn compatible(case: &CaseResults) -> AnyView {
    let all = case.scenario.compatible_issues();
    let of_issue = |&Compatible { issue: place, best }: &Compatible| {
        let issue = &case.scenario.issues[place];
        let bar = |seat: Seat| {
            let deals = Vec::from_iter(case.in_seat(seat).filter(|student| student.game.is_deal));
            let found = deals.iter().filter(|student| student.details.has_found(place)).count();
            Bar {
                label: t!(
                    "compatible-for-role",
                    issue = &issue.name,
                    value = translation::label(&issue.values, best),
                    role = case.role(seat)
                ),
                value: found as f64 / deals.len().max(1) as f64,
                written: part_of(found, deals.len()),
                class: role_tint(seat),
            }
        };
        Vec::from_iter(case.seats().map(bar))
    };
    let has_found_all = |student: &&CaseStudent| all.iter().all(|each| student.details.has_found(each.issue));
    let names = Vec::from_iter(case.students.iter().filter(has_found_all).map(|student| student.name.clone()));
    let count = names.len();
    let shows_names = RwSignal::new(false);
    let listed = move || {
        let name = |name: &String| view! { <bdi>{name.clone()}</bdi> };
        let rest = (count > MOST_NAMES).then(|| t!("and-more", count = count - MOST_NAMES));
        shows_names
            .get()
            .then(|| view! { <p class="names">{names.iter().take(MOST_NAMES).map(name).collect_view()}{rest}</p> })
    };
    view! {
        <div class="counted">{bars(all.iter().flat_map(of_issue).collect())}</div>
        {listed}
        <div class="caption">
            <p>{t!("compatible-caption", part = count, count = case.students.len())}</p>
            {(count > 0).then(|| names_switch(shows_names))}
        </div>
    }
    .into_any()
}

pub fn guessed_issues(case: &CaseResults) -> AnyView {
    let of_role = |seat: Seat| {
        let guesses =
            Vec::from_iter(case.in_seat(seat).filter_map(|student| student.details.their_top_issue).map(usize::from));
        let among = |issues: &[usize]| guesses.iter().filter(|guess| issues.contains(guess)).count();
        let truth = case.scenario.top_issues(seat.other());
        let bar = |place: usize| {
            let (count, is_true) = (among(&[place]), truth.contains(&place));
            Bar {
                label: format!("{}{}", if is_true { "✓ " } else { "" }, case.scenario.issues[place].name),
                value: count as f64,
                written: count.to_string(),
                class: if is_true { "nash" } else { "plain" },
            }
        };
        view! {
            <section>
                <h3>{t!("role-guessed-right", role = case.role(seat), part = among(&truth), count = guesses.len())}</h3>
                {bars((0..case.scenario.issues.len()).map(bar).collect())}
            </section>
        }
    };
    view! {
        <div class="by-role" style=format!("--rows:{}", case.scenario.issues.len())>
            {case.seats().map(of_role).collect_view()}
        </div>
        <p class="caption">{t!("guessed-issues-caption")}</p>
    }
    .into_any()
}
