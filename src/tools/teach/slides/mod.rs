//! The slides of a debrief, in their order.

mod benchmarks;
mod deals;
mod deceit;
mod groups;
mod pieces;
mod scores;

use std::sync::Arc;

use counteroffer_classroom::{Debrief, Lesson, ScenarioResults};
use counteroffer_engine::GameKind;
use leptos::prelude::*;

use self::pieces::tiles;
use crate::widgets::Markdown;
use crate::wording::{decimal, percent};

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
        count if count == debrief.slips.len() => Some("A simulated class".into()),
        count => Some(format!("Simulated: {count} of these {} students", debrief.slips.len())),
    }
}

pub fn of(debrief: &Arc<Debrief>, lesson: &'static Lesson) -> Vec<Slide> {
    let slide = |title: &str, body: fn(&Debrief) -> AnyView| {
        let debrief = debrief.clone();
        Slide::new(title, move || body(&debrief))
    };
    let mut slides = vec![slide("How the class did", overview)];
    for (place, ScenarioResults { number, .. }) in debrief.by_scenario().into_iter().enumerate() {
        let debrief = debrief.clone();
        slides.push(Slide::new(format!("Game {number}: every deal"), move || deals::body(&debrief, place)));
    }
    slides.push(slide("The spread of scores", scores::spread));
    slides.extend((debrief.groups.len() > 1).then(|| slide("Group against group", groups::body)));
    // Nothing is hidden in One Shot, so nobody can deceive.
    if debrief.game() != GameKind::OneShot {
        slides.push(slide(deceit::title(debrief), deceit::body));
    }
    slides.extend((!debrief.agents().is_empty()).then(|| slide("The class beside the agents", benchmarks::agents)));
    if !debrief.published_figures().0.is_empty() {
        slides.push(slide("The class beside published figures", benchmarks::published));
    }
    slides.push(slide("Leaderboard", scores::leaderboard));
    // A study that was not made from this lesson is only linked by way of it.
    let is_its_game =
        lesson.source()["steps"].as_array().into_iter().flatten().any(|step| step["game"] == debrief.game().id());
    slides.extend(is_its_game.then(|| {
        Slide::new("To discuss", || {
            view! { <Markdown text=lesson.section("Questions to discuss").into() /> }.into_any()
        })
    }));
    slides
}

fn overview(debrief: &Debrief) -> AnyView {
    let figures = [
        Some((debrief.slips.len().to_string(), if debrief.slips.len() == 1 { "student" } else { "students" })),
        debrief.deal_rate().map(|rate| (percent(rate), "of games had a deal")),
        debrief.mean_gain().map(|gain| (decimal(gain), "points gained in a game, over no deal")),
        debrief.pareto_rate().map(|rate| (percent(rate), "of deals wasted nothing")),
    ];
    tiles(figures.into_iter().flatten().map(|(value, label)| (value, label.into())).collect())
}
