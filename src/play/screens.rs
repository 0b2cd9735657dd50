//! The screens of a game, as free play and a study both show them.

use counteroffer_engine::{Outcome, Seat};
use leptos::prelude::*;

use super::looks::person_name;
use super::warnings::Warnings;
use super::{LiveSession, Onward, Phase, coach};
use crate::games::{GameInPlay, Screens};
use crate::saving::SaveStatus;
use crate::widgets::{Button, Dialog, Frame, when_loaded};

/// A live session of any game.
pub trait AnyLiveSession: Send + Sync {
    fn phase(&self) -> RwSignal<Phase>;
    /// The outcome of the latest game, with the viewer's seat in it.
    fn outcome(&self) -> Option<(Outcome, Seat)>;
    /// Deals the next game, and says whether the series has one.
    fn next_game(&self) -> bool;

    fn dealing_screen(&self, title: String) -> AnyView;
    /// This screen shows nothing of the game.
    fn passing_screen(&self, title: String, player: u8) -> AnyView;
    /// `on_move` runs with each of the person's actions.
    fn game_screen(&self, title: String, on_move: Option<Callback<()>>) -> Option<AnyView>;
    fn reveal_screen(&self, onward: Onward) -> AnyView;
}

impl<G: Screens> AnyLiveSession for LiveSession<G> {
    fn phase(&self) -> RwSignal<Phase> {
        self.phase
    }

    fn outcome(&self) -> Option<(Outcome, Seat)> {
        self.read(|state| state.viewers_seat().and_then(|(driver, seat)| Some((driver.referee().outcome()?, seat))))?
    }

    fn next_game(&self) -> bool {
        let has_more = self.read(|state| state.series.has_more_games()) == Some(true);
        LiveSession::next_game(*self);
        has_more
    }

    fn dealing_screen(&self, title: String) -> AnyView {
        let live = *self;
        let words = move || live.fault.with(Option::is_none).then(|| t!("dealing"));
        view! {
            <Frame class="game" title banner=view! { <Warnings live /> }.into_any()>
                <p class="waiting" role="status">{words}</p>
            </Frame>
        }
        .into_any()
    }

    fn passing_screen(&self, title: String, player: u8) -> AnyView {
        let live = *self;
        let name = person_name(player);
        view! {
            <Frame class="page" title banner=view! { <Warnings live /> }.into_any()>
                <section class="card problem passing">
                    <h2>{t!("pass-to", name = &name)}</h2>
                    <p>{t!("look-away")}</p>
                    <div class="buttons">
                        <Button class="primary" on_press=move || live.take_the_device()>
                            {t!("i-am", name = name)}
                        </Button>
                    </div>
                </section>
            </Frame>
        }
        .into_any()
    }

    fn game_screen(&self, title: String, on_move: Option<Callback<()>>) -> Option<AnyView> {
        game_screen(*self, title, on_move)
    }

    fn reveal_screen(&self, onward: Onward) -> AnyView {
        let live = *self;
        when_loaded(live.reveal.get_value(), move |screen| screen(live, onward.clone()).into_any())
    }
}

/// Shows the warnings. On a shared device it also says whose screen this is, and offers the next person's where the
/// rules allow that.
pub(super) fn banner<G: Screens>(live: LiveSession<G>) -> AnyView {
    let sharing = live.read(|state| {
        if !state.device.is_shared() {
            return None;
        }
        let (driver, _) = state.viewers_seat()?;
        let (_, next_seat) = state.series.seated(state.device.next_person())?;
        let [own, next] = [state.device.viewer(), state.device.next_person()].map(person_name);
        let (words, label) = if driver.is_over() {
            (t!("shown-for", name = own), Some(t!("show-for", name = next)))
        } else {
            let may_hand_over = G::PACE.is_some() && driver.referee().awaited().contains(next_seat);
            (t!("you-are", name = own), may_hand_over.then(|| t!("hand-over")))
        };
        let button =
            label.map(|label| view! { <Button class="pill" on_press=move || live.hand_over()>{label}</Button> });
        Some(view! { <div class="banner sharing"><p>{words}</p>{button}</div> })
    });
    view! { <Warnings live />{sharing} }.into_any()
}

fn game_screen<G: Screens>(live: LiveSession<G>, title: String, on_move: Option<Callback<()>>) -> Option<AnyView> {
    let act = move |action| {
        // From the first move on, the rest of the game needs no network.
        live.reveal.try_with_value(|reveal| reveal.prefetch());
        if let Some(on_move) = on_move {
            on_move.try_run(());
        }
        live.act(action);
    };
    let first_view = live.view.get_untracked()?;
    let rules = G::rules(&first_view);
    let game = live.read(|state| {
        let viewer = state.device.viewer();
        Some(GameInPlay {
            view: Memo::new(move |_| live.view.get().unwrap_or_else(|| first_view.clone())).into(),
            now: live.now.into(),
            partners: state.partners()?,
            earlier: state.series.earlier_notices(viewer).to_vec(),
            act: Some(Callback::new(act)),
            allowed: state.series.plan().allowed,
            is_tutorial: state.is_tutorial,
            is_finishing: live.is_finishing.with_value(|people| people[usize::from(viewer)]),
        })
    })??;
    let shows_rules = RwSignal::new(false);
    let (hint_button, hint) = game.allowed.hints.then(|| coach::hint(live)).unzip();
    let tools = view! {
        <SaveStatus />
        {hint_button}
        <Button class="quiet" on_press=move || shows_rules.set(true)>{t!("rules")}</Button>
    };
    let page = view! {
        <Frame class="game" title tools=tools.into_any() banner=banner(live)>
            {G::game_screen(game)}
            {hint}
            <Dialog title=t!("rules") open=shows_rules>
                <ul>{rules.into_iter().map(|rule| view! { <li>{rule}</li> }).collect_view()}</ul>
                <div class="buttons">
                    <Button class="primary" on_press=move || shows_rules.set(false)>{t!("back-to-game")}</Button>
                </div>
            </Dialog>
        </Frame>
    };
    Some(page.into_any())
}
