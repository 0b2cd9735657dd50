//! A step of games: each game, its questions, and then its reveal or its bare score.

use std::sync::Arc;

use counteroffer_driver::PlayLink;
use counteroffer_engine::GameKind;
use counteroffer_log::AnyRecord;
use counteroffer_study::Session;
use counteroffer_study::design::{Setup, StepType};
use counteroffer_study::participation::EventKind;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::run::LiveStudy;
use super::steps::page;
use super::{cards, questions};
use crate::cast::Features;
use crate::play::{AnyGame, AnyLiveSession, AroundGame, Looks, Onward, Phase, SeriesSetup, SeriesStore};
use crate::result::InAStudy;
use crate::widgets::{Button, Problem, when_loaded};

/// What the screens of one step share.
#[derive(Clone, Copy)]
struct GamesStep {
    study: LiveStudy,
    /// The step's place in the participant's schedule.
    number: usize,
    step_type: StepType,
    count: u32,
    shows_reveal: bool,
    has_bet: bool,
    has_stars: bool,
}

impl GamesStep {
    fn has_result(self) -> bool {
        self.has_bet || self.has_stars
    }
}

/// Hands each game to the run, which saves and sends it.
struct RunStore {
    study: LiveStudy,
    step: usize,
    session_id: String,
}

impl SeriesStore for RunStore {
    fn session_id(&self) -> &str {
        &self.session_id
    }

    fn save(&self, latest: usize, record_at: &dyn Fn(usize) -> AnyRecord) {
        self.study.update(|run, now| run.record_game(self.step, latest as u32, record_at(latest), now));
    }

    fn session(&self, _: Vec<AnyRecord>) -> Option<Session> {
        self.study.read(|run| run.session().clone())
    }
}

pub fn screen(study: LiveStudy, number: usize, kind: GameKind) -> AnyView {
    when_loaded((study.code.game)(kind), move |game| {
        let setup = study.read(|run| Some(run.step()?.games()?.1)).flatten();
        let features =
            |setup: Setup| Features { faces: setup.drawn_faces == Some(true), voices: setup.voices == Some(true) };
        let cast = setup.map(features).unwrap_or_default();
        let open = move || match prepare(study, number, kind, &*game).map(|(setup, step)| (game.open(setup), step)) {
            Some((Ok(live), step)) => phases(StoredValue::new(live), step),
            Some((Err(fault), _)) => damaged(fault.to_string()),
            None => ().into_any(),
        };
        if cast == Features::default() {
            return open();
        }
        when_loaded((study.code.cast)(), move |provide| {
            provide(cast);
            open()
        })
    })
}

pub fn damaged(cause: String) -> AnyView {
    view! { <Problem title=t!("damaged-title") explanation=t!("study-damaged") cause /> }.into_any()
}

fn prepare(study: LiveStudy, number: usize, kind: GameKind, game: &dyn AnyGame) -> Option<(SeriesSetup, GamesStep)> {
    study.read(|run| {
        let scheduled = run.step()?;
        let session = run.session();
        let step_plan = (game.rules().plan_step)(&scheduled).transpose().ok()?;
        let (plan, looks) = match &step_plan {
            Some(step) => (game.plan_step(step, session.header.seed, number), Looks::of_setup(&step.setup)),
            None => {
                let tutorial = PlayLink::tutorial(kind);
                (game.plan_link(&tutorial, tutorial.seed.unwrap_or_default()), Looks::default())
            }
        };
        let is_on = |switch: fn(&Setup) -> Option<bool>| {
            step_plan.as_ref().is_some_and(|step| switch(&step.setup) == Some(true))
        };
        let step = GamesStep {
            has_bet: is_on(|setup| setup.bet),
            has_stars: is_on(|setup| setup.stars),
            study,
            number,
            step_type: scheduled.step.kind.step_type(),
            count: plan.games.unwrap_or(1),
            shows_reveal: step_plan.as_ref().is_none_or(|step| step.shows_reveal()),
        };
        let setup = SeriesSetup {
            plan,
            games: session.games.get(run.first_game()..).unwrap_or_default().into(),
            looks,
            is_tutorial: step.step_type == StepType::Tutorial,
            pauses_when_away: run.design().pause_when_away,
            store: Box::new(RunStore { study, step: number, session_id: session.header.id.clone() }),
        };
        Some((setup, step))
    })?
}

fn phases(live: StoredValue<Arc<dyn AnyLiveSession>>, step: GamesStep) -> AnyView {
    let study = step.study;
    let phase = live.get_value().phase();
    let note_finder_use = move |event: web_sys::Event| {
        if let (Phase::Playing { game, .. }, Some(control)) = (phase.get_untracked(), finder_control(&event)) {
            study.update(|run, now| {
                run.note(EventKind::PathFinder { game: run.first_game() + game as usize, control }, now)
            });
        }
    };
    let on_move = Callback::new(move |()| {
        study.prefetch_the_rest();
        if step.has_result() {
            (study.code.result)().prefetch();
        }
    });
    let screen = move || {
        let title = |game: u32| cards::game_title(step.step_type, game, step.count);
        let phase = phase.get();
        untrack(|| match phase {
            Phase::Dealing => Some(live.get_value().dealing_screen(t!("one-moment"))),
            Phase::Playing { game, .. } => live.get_value().game_screen(AroundGame {
                title: title(game),
                on_move: Some(on_move),
                ..AroundGame::default()
            }),
            Phase::Over { game, .. } => Some(after_game(live, step, game, title(game))),
            Phase::Passing { .. } | Phase::TakenOver => None,
        })
    };
    view! { <div on:change=note_finder_use on:click=move |event| note_finder_use(event.into())>{screen}</div> }
        .into_any()
}

/// The id of the path finder's control that an event used: a click on a button, or a change of a choice.
pub fn finder_control(event: &web_sys::Event) -> Option<String> {
    let kinds = if event.type_() == "click" { "button" } else { "input, select" };
    let control = event.target()?.dyn_into::<Element>().ok()?.closest(kinds).ok()??;
    control.get_attribute("data-control")
}

fn after_game(live: StoredValue<Arc<dyn AnyLiveSession>>, step: GamesStep, game: u32, title: String) -> AnyView {
    let GamesStep { study, number, shows_reveal, has_bet, has_stars, .. } = step;
    let is_at_result = RwSignal::new(step.has_result());
    let on_done = Callback::new(move |()| is_at_result.set(false));
    let has_questions = move || study.read(|run| run.has_questions_after(game)) == Some(true);
    let is_asking = RwSignal::new(has_questions());
    let on_submit = Callback::new(move |()| {
        study.update(|run, now| run.submit_after(game, now));
        is_asking.set(has_questions());
    });
    let go_on = Callback::new(move |()| {
        if live.try_get_value().is_some_and(|live| !live.next_game()) {
            study.update(|run, now| run.advance(number, now));
        }
    });
    let screen = move || {
        let (is_asking, is_at_result) = (is_asking.get(), is_at_result.get());
        let title = title.clone();
        untrack(|| {
            if is_asking {
                Some(page(
                    study,
                    title,
                    questions::form(study.answering(Some(game)), on_submit, cards::heading_after_game()),
                ))
            } else if is_at_result {
                let options = InAStudy { title, has_bet, has_stars, on_done };
                Some(when_loaded((study.code.result)(), move |screens| {
                    live.get_value().reveal_screen(Onward::Continue(go_on), Some(screens(options.clone())))
                }))
            } else if shows_reveal {
                Some(live.get_value().reveal_screen(Onward::Continue(go_on), None))
            } else {
                let (outcome, seat) = live.get_value().outcome()?;
                let next = view! { <Button class="primary" on_press=go_on>{t!("continue")}</Button> }.into_any();
                let score = outcome.scores[seat.index()];
                Some(page(study, title, cards::own_score(outcome.ending, score, live.get_value().notation(), next)))
            }
        })
    };
    screen.into_any()
}
