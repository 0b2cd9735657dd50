//! The story: six chapters that each add one idea. The player plays first, and meets the opponent's mind afterwards.

mod choice;
mod ending;
mod meeting;
mod scenes;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use counteroffer_engine::GameKind;
use counteroffer_engine::talk::Mood;
use leptos::prelude::*;

use self::scenes::{CHAPTERS, Scene};
use crate::cast;
use crate::links::Route;
use crate::persona::Persona;
use crate::platform::deferred::Deferred;
use crate::platform::{self, listen};
use crate::play::{AnyGame, OwnPage, PlayOptions, play_session};
use crate::saving::story::{Conduct, Progress};
use crate::widgets::{Button, Frame, Problem, when_loaded};

type GameLoader = fn(GameKind) -> Deferred<Arc<dyn AnyGame>>;

/// The stored progress, or why it cannot be read.
#[derive(Clone, Copy)]
struct Story(RwSignal<Result<Progress, String>>);

impl Story {
    fn set(self, progress: Progress) {
        progress.save();
        self.0.try_set(Ok(progress));
    }

    /// Changes nothing once the scene has been left, so that a second press cannot skip the next one.
    fn change(self, scene: Scene, change: impl FnOnce(&mut Progress)) {
        if let Some(Ok(mut progress)) = self.0.try_get_untracked()
            && progress.done.len() == scene as usize
        {
            change(&mut progress);
            self.set(progress);
        }
    }

    fn leave(self, scene: Scene, conduct: Conduct) {
        self.change(scene, |progress| {
            *progress = Progress { done: [&progress.done[..], &[conduct]].concat(), ..Progress::default() }
        });
    }
}

pub fn page(game: GameLoader) -> AnyView {
    let story = Story(RwSignal::new(Progress::load()));
    listen(leptos::ev::storage, move |_| story.0.set(Progress::load()));
    let place = Memo::new(move |_| story.0.get().map(|progress| (progress.done, progress.session)));
    let screen = move || {
        let place = place.get();
        untrack(|| match place {
            Ok((done, session)) => match (Scene::ALL.get(done.len()), session) {
                (None, _) => ending::screen(story, &done),
                (Some(&scene), Some(session)) => play(story, scene, session, game),
                (Some(&scene), None) => introduction(story, scene),
            },
            Err(cause) => view! {
                <Problem title=t!("the-story") explanation=t!("story-damaged") cause>
                    <Button class="primary" on_press=move || story.set(Progress::default())>{t!("start-again")}</Button>
                </Problem>
            }
            .into_any(),
        })
    };
    screen.into_any()
}

/// Frames one of the story's own screens. With no scene, it is the ending.
fn framed(scene: Option<Scene>, banner: AnyView, content: AnyView) -> AnyView {
    let chapter = scene.map_or(CHAPTERS, Scene::chapter);
    let dash = |number: u8| view! { <span class:reached={number <= chapter} /> };
    let tools = view! {
        <span class="chapters" role="img" aria-label=t!("chapter-of", number = chapter, count = CHAPTERS)>{Vec::from_iter((1..=CHAPTERS).map(dash))}</span>
        {cast::sound_switch()}
        <a href=Route::Home.href()>{t!("leave-the-story")}</a>
    };
    let title = scene.map_or_else(|| t!("the-story"), Scene::title);
    view! { <Frame class="page story-page" title tools=tools.into_any() banner>{content}</Frame> }.into_any()
}

/// Draws the scene's opponent with what it says.
fn speaking(scene: Scene, mood: Signal<Mood>, words: AnyView) -> AnyView {
    let persona = Persona::of(&scene.link().agents[0].id);
    view! {
        <div class="speaking">
            {cast::portrait(persona, mood)}
            <p class="speech" aria-live="polite"><span class="unseen">{t!("speaker", name = persona.name())}" "</span>{words}</p>
        </div>
    }
    .into_any()
}

fn introduction(story: Story, scene: Scene) -> AnyView {
    let begin = move || story.change(scene, |progress| progress.session = Some(platform::random_id()));
    if scene.is_a_choice() {
        Effect::new(begin);
        return ().into_any();
    }
    let content = view! {
        <h2>{t!("scene-idea", scene = scene.id())}</h2>
        {speaking(scene, Mood::Happy.into(), t!("scene-greeting", scene = scene.id()).into_any())}
        <div class="buttons"><Button class="primary" on_press=begin>{t!("begin-scene")}</Button></div>
    };
    framed(Some(scene), ().into_any(), content.into_any())
}

fn play(story: Story, scene: Scene, session: String, game: GameLoader) -> AnyView {
    provide_context(scene);
    provide_context(OwnPage(choice::page));
    let conduct = StoredValue::new(Conduct::default());
    let go_on =
        Callback::new(move |()| conduct.try_get_value().into_iter().for_each(|conduct| story.leave(scene, conduct)));
    let options = PlayOptions {
        result: Some(Callback::new(move |game| meeting::screens(story, scene, game, conduct, go_on))),
        is_first_game: matches!(scene, Scene::HiddenGoal | Scene::Promise),
        has_guide: matches!(scene, Scene::Promise | Scene::Pie),
        tip: (scene == Scene::Lie).then(|| t!("tip-on-a-claim")),
        in_story: Some((scene.title(), go_on)),
    };
    // The next chapter's game travels while this one is played.
    Scene::ALL.get(scene as usize + 1).inspect(|next| game(next.link().game).prefetch());
    when_loaded(game(scene.link().game), move |game| play_session(session.clone(), scene.link(), game, options.clone()))
}
