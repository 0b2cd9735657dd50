//! The slides of a debrief, in their order.

mod benchmarks;
mod cases;
mod deals;
mod deceit;
mod groups;
mod issues;
mod pieces;
mod prices;
mod scores;

use std::sync::Arc;

use counteroffer_classroom::{CaseResults, Debrief, Lesson, ScenarioResults};
use counteroffer_engine::GameKind;
use leptos::prelude::*;

use self::pieces::tiles;
pub use self::pieces::{part_of, with_figure};
use crate::games::contract::translation;
use crate::widgets::Markdown;
use crate::wording::{decimal, percent, translated};

#[derive(Clone)]
pub struct Slide {
    pub title: String,
    pub body: Arc<dyn Fn() -> AnyView + Send + Sync>,
}

impl Slide {
    pub fn new(title: impl Into<String>, body: impl Fn() -> AnyView + Send + Sync + 'static) -> Self {
        Self { title: title.into(), body: Arc::new(body) }
    }
}

pub fn simulated_note(debrief: &Debrief) -> Option<String> {
    match debrief.slips.iter().filter(|result| result.is_simulated).count() {
        0 => None,
        count if count == debrief.slips.len() => Some(t!("simulated-class")),
        count => Some(t!("partly-simulated", part = count, count = debrief.slips.len())),
    }
}

/// A class in pairs brings its own `of_deals`, on which each deal is once and not once for each student.
pub fn of(debrief: &Arc<Debrief>, lesson: Option<&'static Lesson>, of_deals: Option<Vec<Slide>>) -> Vec<Slide> {
    let slide_of = |debrief: &Arc<Debrief>, title: String, body: fn(&Debrief) -> AnyView| {
        let debrief = debrief.clone();
        Slide::new(title, move || body(&debrief))
    };
    let slide = |title: String, body| slide_of(debrief, title, body);
    let roles = Vec::from_iter(debrief.by_role().into_iter().map(|(role, part)| (translated(&role), Arc::new(part))));
    let mut slides = vec![slide(t!("slide-overview"), overview)];
    let is_in_pairs = of_deals.is_some();
    slides.extend(of_deals.unwrap_or_default());
    for (place, ScenarioResults { number, field, .. }) in debrief.by_scenario().into_iter().enumerate() {
        let debrief = debrief.clone();
        let body = move || deals::body(&debrief, place);
        slides.extend(
            (field.case.is_none() && !is_in_pairs).then(|| Slide::new(t!("slide-every-deal", number = number), body)),
        );
    }
    slides.extend(of_cases(debrief, is_in_pairs));
    if roles.is_empty() {
        slides.push(slide(t!("slide-spread"), scores::spread));
        slides.extend((debrief.groups.len() > 1).then(|| slide(t!("slide-groups"), groups::body)));
    }
    for (role, part) in roles.iter().filter(|(_, part)| part.compares_groups()) {
        slides.push(slide_of(part, t!("slide-groups-of-role", role = role), groups::body));
    }
    // Nothing is hidden in One Shot, so nobody can deceive.
    if debrief.game() != GameKind::OneShot {
        slides.push(slide(deceit::title(debrief), deceit::body));
    }
    slides.extend((!debrief.agents().is_empty()).then(|| slide(t!("slide-agents"), benchmarks::agents)));
    if !debrief.published_figures().0.is_empty() {
        slides.push(slide(t!("slide-published"), benchmarks::published));
    }
    slides.extend(roles.is_empty().then(|| slide(t!("slide-leaderboard"), scores::leaderboard)));
    slides.extend(
        roles
            .iter()
            .map(|(role, part)| slide_of(part, t!("slide-leaderboard-of-role", role = role), scores::leaderboard)),
    );
    // A study that was not made from this lesson is only linked by way of it.
    let has_its_game = |lesson: &&Lesson| {
        lesson.source()["steps"].as_array().into_iter().flatten().any(|step| step["game"] == debrief.game().id())
    };
    slides.extend(lesson.filter(has_its_game).map(|lesson| {
        Slide::new(t!("slide-discussion"), || {
            view! { <Markdown text=translated(lesson.section("Questions to discuss")) /> }.into_any()
        })
    }));
    slides
}

fn of_cases(debrief: &Arc<Debrief>, is_in_pairs: bool) -> Vec<Slide> {
    let has_one_game = debrief.slips.iter().all(|result| result.games.len() == 1);
    let mut slides = Vec::new();
    for (place, case) in debrief.cases().iter().enumerate() {
        for (title, body) in cases::slides(case, is_in_pairs) {
            let title = if has_one_game { title } else { t!("slide-of-game", number = case.number, title = title) };
            let debrief = debrief.clone();
            slides.push(Slide::new(title, move || {
                let case = debrief.cases().swap_remove(place);
                body(&CaseResults { scenario: &translation::scenario(case.scenario), ..case })
            }));
        }
    }
    slides
}

fn overview(debrief: &Debrief) -> AnyView {
    // No price wastes anything, since one side gains just what the other loses.
    let is_price_only = matches!(&debrief.cases()[..], [case] if case.prices().is_some());
    let figures = [
        Some((debrief.slips.len().to_string(), t!("tile-students", count = debrief.slips.len()))),
        debrief.deal_rate().map(|rate| (percent(rate), t!("tile-deals"))),
        debrief.mean_gain().map(|gain| (decimal(gain), t!("tile-gain"))),
        debrief.pareto_rate().filter(|_| !is_price_only).map(|rate| (percent(rate), t!("tile-efficient"))),
    ];
    tiles(figures.into_iter().flatten().collect())
}
