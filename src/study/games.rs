//! A step of games: each game, its questions, and then its reveal or its bare score.

use std::sync::Arc;

use counteroffer_engine::GameKind;
use counteroffer_study::Session;
use counteroffer_study::design::{Question, Setup, StepKind};
use counteroffer_study::participation::EventKind;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::arrival::plan_at;
use super::questions::Questions;
use super::run::Run;
use super::steps::page;
use crate::app::parts::{self, Opener};
use crate::links::PlayLink;
use crate::platform::clock;
use crate::play::reveal::Onward;
use crate::play::screens::AnyLiveSession;
use crate::play::{Part, Phase};
use crate::widgets::{Button, Figure, Problem};

type LiveSession = StoredValue<Arc<dyn AnyLiveSession>>;

/// What the screens of one step share.
#[derive(Clone)]
struct Plan {
    run: Run,
    number: usize,
    /// The place in the session of the step's first game.
    first_game: usize,
    title: &'static str,
    count: u32,
    questions: Vec<Question>,
    shows_reveal: bool,
}

pub fn screen(run: Run, number: usize, game: GameKind) -> AnyView {
    parts::once_loaded(move || parts::play(game), move |part| series(run, number, part.open))
}

fn series(run: Run, number: usize, open: Opener) -> AnyView {
    let Session { mut header, games } = run.session();
    let (Some(first_game), Some((step, step_plan))) = (
        run.read(|own| own.steps.last().map(|visit| visit.first_game)).flatten(),
        run.with_schedule(|schedule| (schedule[number].step.clone(), plan_at(&schedule[number]).and_then(Result::ok))),
    ) else {
        return ().into_any();
    };
    let (link, seed, title) = match (&step.kind, &step_plan) {
        (StepKind::Tutorial(tutorial), _) => (
            PlayLink::tutorial(tutorial.game),
            PlayLink::tutorial(tutorial.game).seed.unwrap_or_default(),
            "step-tutorial",
        ),
        (kind, Some(step_plan)) => {
            let [own, dealing] = step_plan.seeds(header.seed, number);
            (
                PlayLink::for_bout(step_plan, dealing),
                own,
                if matches!(kind, StepKind::Practice(_)) { "step-practice" } else { "step-games" },
            )
        }
        _ => return ().into_any(),
    };
    let setup = step_plan.as_ref().map(|step_plan| &step_plan.setup);
    let is_off = |switch: fn(&Setup) -> Option<bool>| setup.and_then(switch) == Some(false);
    let (no_finder, no_claims, no_chat) =
        (is_off(|setup| setup.path_finder), is_off(|setup| setup.goal_messages), is_off(|setup| setup.chat));
    let plan = Plan {
        run,
        number,
        first_game,
        title,
        count: link.games.unwrap_or(1),
        questions: step.kind.questions(),
        shows_reveal: !is_off(|setup| setup.reveal),
    };

    header.seed = seed;
    let own_games = Session { header, games: games.get(first_game..).unwrap_or_default().into() };
    let part = Part { first_game, pauses: run.design(|design| design.pause_when_away), step_plan };
    let screens = match open(own_games, link, Some(part)) {
        Ok(live) => phases(StoredValue::new(live), plan),
        Err(cause) => view! { <Problem title=t!("damaged-title") explanation=t!("study-damaged") cause /> }.into_any(),
    };
    view! { <div class:no-finder=no_finder class:no-claims=no_claims class:no-chat=no_chat>{screens}</div> }.into_any()
}

fn phases(live: LiveSession, plan: Plan) -> AnyView {
    let Plan { run, first_game, .. } = plan;
    let phase = live.get_value().phase();
    let note_use = move |event: web_sys::Event| {
        if let (Phase::Playing(game, _), Some(control)) = (phase.get_untracked(), finder_control(&event)) {
            run.update(|own| {
                own.note(EventKind::PathFinder { game: first_game + game as usize, control }, clock::now())
            });
        }
    };
    // From the first move on, the rest of the study needs no network but for its sinks.
    let on_move = Callback::new(move |()| {
        parts::prepare(parts::study_ending());
        for game in run.design(|design| Vec::from_iter(design.games())) {
            parts::prepare(parts::reveal(game));
        }
    });
    let screen = move || {
        let title = |game: u32| t!(plan.title, number = game + 1, count = plan.count);
        let phase = phase.get();
        untrack(|| match phase {
            Phase::Dealing => Some(live.get_value().dealing(t!("one-moment"))),
            Phase::Playing(game, _) => live.get_value().table(title(game), Some(on_move)),
            Phase::Over(game, _) => Some(aftermath(live, plan.clone(), first_game + game as usize, title(game))),
            Phase::Passing(_) | Phase::StoodDown => None,
        })
    };
    view! { <div on:change=note_use on:click=move |event| note_use(event.into())>{screen}</div> }.into_any()
}

/// The name of the path finder's control that an event used: a click on a button, or a change of a choice.
fn finder_control(event: &web_sys::Event) -> Option<String> {
    let kinds = if event.type_() == "click" { "button" } else { "input, select" };
    let control = event.target()?.dyn_into::<Element>().ok()?.closest(kinds).ok()??;
    control.closest(".finder, .paths, .test-claim, .ask-for-need, .offer-their-need").ok()??;
    let label =
        control.get_attribute("aria-label").or_else(|| control.closest("label, button").ok()??.text_content())?;
    Some(label.chars().take(60).collect())
}

/// `game` is its place in the session.
fn aftermath(live: LiveSession, plan: Plan, game: usize, title: String) -> AnyView {
    let Plan { run, number, questions, shows_reveal, .. } = plan;
    run.checkpoint();
    let is_answered = RwSignal::new(questions.is_empty() || run.read(|own| own.attempts(Some(game)) > 0) == Some(true));
    let go_on = move || {
        if live.try_get_value().is_some_and(|live| !live.next_game()) {
            run.advance(number);
        }
    };
    let screen = move || {
        let (is_asking, questions, title) = (!is_answered.get(), questions.clone(), title.clone());
        untrack(|| {
            if is_asking {
                let asked = questions.clone();
                let on_submit = Callback::new(move |()| {
                    is_answered.set(run.update(|own| own.submit(&asked, Some(game))).is_some());
                    run.checkpoint();
                });
                Some(page(
                    run,
                    title,
                    view! { <Questions run questions on_submit><h2>{t!("about-that-game")}</h2></Questions> }
                        .into_any(),
                ))
            } else if shows_reveal {
                Some(live.get_value().reveal(Onward::Study(go_on.into())))
            } else {
                let (outcome, seat) = live.get_value().outcome()?;
                let heading = t!(&format!("ended-{}", outcome.ending.id()));
                let card = view! {
                    <section class="card" aria-label=t!("result")>
                        <h2>{heading}</h2>
                        <Figure label=t!("total-you") points=Some(outcome.scores[seat.index()]) class="you" />
                        <div class="buttons"><Button class="primary" on_press=go_on>{t!("continue")}</Button></div>
                    </section>
                };
                Some(page(run, title, card.into_any()))
            }
        })
    };
    screen.into_any()
}
