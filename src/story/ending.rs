//! The ending: how the player negotiates, drawn from what they did.

use counteroffer_engine::talk::Mood;
use leptos::prelude::*;

use super::meeting::outcome;
use super::{Scene, Story, framed};
use crate::links::Route;
use crate::persona::Persona;
use crate::platform::history;
use crate::saving::story::{Conduct, Progress};
use crate::widgets::{Button, Face, Share};

/// Names a style by two questions: did the player ever deceive, and did they stand up for their own share?
pub(super) fn style(done: &[Conduct]) -> &'static str {
    let of = |scene: Scene| done.get(scene as usize).copied().unwrap_or_default();
    let bargains = [Scene::Lopsided, Scene::Offer, Scene::HiddenGoal, Scene::Lie, Scene::Pie].map(of);
    let concessions = bargains.iter().filter(|it| it.is_deal && it.partners_gain > it.gain).count();
    let is_firm = 2 * concessions < bargains.len();
    match (done.iter().any(|conduct| conduct.has_deceived), is_firm) {
        (false, false) => "team-player",
        (false, true) => "straight-shooter",
        (true, false) => "charmer",
        (true, true) => "poker-player",
    }
}

pub(super) fn screen(story: Story, done: &[Conduct]) -> AnyView {
    let finding = |(scene, &conduct): (Scene, &Conduct)| {
        let persona = Persona::of(&scene.link().agents[0].id);
        let lie = (conduct.has_deceived && scene != Scene::Promise)
            .then(|| format!(" {}", t!("you-lied-to", name = persona.name())));
        let words = match scene {
            Scene::HiddenGoal if !conduct.is_deal => t!("no-deal-with", name = persona.name()),
            Scene::HiddenGoal => {
                t!("gains-against", yours = conduct.gain, theirs = conduct.partners_gain, name = persona.name())
            }
            _ => outcome(scene, conduct),
        };
        view! { <li class="partner"><Face mood=Mood::Happy persona /><p>{words}{lie}</p></li> }
    };
    let style = style(done);
    let text = format!("{} {}", t!("story-line", style = style), history::address(&Route::Story));
    let content = view! {
        <h2>{t!("your-style", style = style)}</h2>
        <p class="pitch">{t!("your-style-words", style = style)}</p>
        <ul class="card what-you-did" aria-label=t!("what-you-did")>{Vec::from_iter(Scene::ALL.into_iter().zip(done).skip(1).map(finding))}</ul>
        <div class="buttons">
            <a class="button primary" href=Route::Daily.href()>{t!("todays-deal")}</a>
            <Share label=t!("copy-your-line") copied=t!("copied-to-paste") text />
            <Button class="quiet" on_press=move || story.set(Progress::default())>{t!("start-again")}</Button>
        </div>
    };
    framed(None, ().into_any(), content.into_any())
}
