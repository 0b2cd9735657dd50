//! After a scene's game: what happened, and the opponent's own account of its mind.

use counteroffer_engine::talk::Mood;
use leptos::prelude::*;

use super::{Scene, Story, framed, speaking};
use crate::platform::history;
use crate::play::FinishedGame;
use crate::result::{bet_screen, deal_animation};
use crate::saving::results::BetResult;
use crate::saving::story::Conduct;
use crate::widgets::Button;
use crate::wording::change;

/// `conduct` is filled in for `go_on`, which leaves the scene.
pub(super) fn screens(
    story: Story,
    scene: Scene,
    game: FinishedGame,
    conduct: StoredValue<Conduct>,
    go_on: Callback<()>,
) -> AnyView {
    let bet = Memo::new(move |_| story.0.read().as_ref().ok().and_then(|progress| progress.bet));
    let (is_at_reveal, is_fresh) = (RwSignal::new(false), StoredValue::new(bet.get_untracked().is_none()));
    let has_bet = scene == Scene::Lie && game.bet.as_ref().is_some_and(|bet| bet.was_lied_to.is_some());
    let screen = move || {
        let (bet, shows_reveal) = (bet.get(), is_at_reveal.get());
        let FinishedGame { is_deal, gain, partners_gain, joint_percent, has_promised, has_deceived, .. } = game;
        let has_won_bet = if let Some(BetResult::Made { is_right, .. }) = bet { Some(is_right) } else { None };
        conduct.set_value(Conduct {
            is_deal,
            gain,
            partners_gain,
            joint_percent,
            has_promised,
            has_deceived,
            has_won_bet,
        });
        untrack(|| {
            let deal_animation = std::mem::take(&mut *is_fresh.write_value()).then(|| deal_animation(&game));
            if has_bet && bet.is_none() {
                let settle = move |bet| story.change(scene, |progress| _ = progress.bet.get_or_insert(bet));
                return bet_screen(&game, scene.title(), Callback::new(settle), deal_animation);
            }
            if shows_reveal {
                history::close_on_back(move || is_at_reveal.set(false));
                return game.live.reveal(().into_any());
            }
            let (name, mood) = (game.partners[0].name.clone(), if is_deal { Mood::Happy } else { Mood::Neutral });
            let gains = t!("both-gains", yours = change(gain), theirs = change(partners_gain), name = &name);
            let content = view! {
                <h2>{outcome(scene, conduct.get_value())}</h2>
                {(!scene.is_a_choice() && is_deal).then(|| view! { <p class="soft">{gains}</p> })}
                {game.live.secret()}
                {speaking(scene, mood.into(), t!("scene-mind", scene = scene.id()).into_any())}
                <div class="buttons">
                    <Button class="primary" on_press=go_on>{t!("next-scene")}</Button>
                    <Button on_press=move || is_at_reveal.set(true)>{t!("see-their-thoughts", name = name)}</Button>
                </div>
                {deal_animation}
            };
            framed(Some(scene), game.live.banner(), content.into_any())
        })
    };
    screen.into_any()
}

/// Says in a few words what came of a scene.
pub(super) fn outcome(scene: Scene, conduct: Conduct) -> String {
    let id = match (scene, conduct.is_deal) {
        (Scene::Trade, true) => "outcome-traded",
        (Scene::Trade, false) => "outcome-not-traded",
        (Scene::Lopsided, true) => "outcome-took-little",
        (Scene::Lopsided, false) => "outcome-punished",
        (Scene::Offer, true) => "outcome-offer-taken",
        (Scene::Offer, false) => "outcome-offer-refused",
        (Scene::HiddenGoal, _) => "outcome-hidden-goal",
        (Scene::Lie, _) => match conduct.has_won_bet {
            Some(true) => "outcome-lie-caught",
            Some(false) => "outcome-lie-believed",
            None => "outcome-lie",
        },
        (Scene::Promise, _) if conduct.has_deceived => "outcome-promise-broken",
        (Scene::Promise, _) if conduct.has_promised => "outcome-promise-kept",
        (Scene::Promise, _) => "outcome-no-promise",
        (Scene::Pie, true) => "outcome-pie",
        (Scene::Pie, false) => "outcome-no-pie",
    };
    t!(id, yours = conduct.gain, theirs = conduct.partners_gain, percent = conduct.joint_percent.unwrap_or(0))
}
