//! The screens of a game, as free play and a study both show them.

use std::sync::Arc;

use counteroffer_engine::{Outcome, Seat};
use counteroffer_study::Session;
use leptos::prelude::*;

use super::reveal::Onward;
use super::warnings::Warnings;
use super::{LiveSession, PERSON, Part, Phase, Series, coach};
use crate::app::parts;
use crate::games::{Screens, Table};
use crate::links::PlayLink;
use crate::saving::SaveStatus;
use crate::widgets::{Button, Dialog, Frame};

/// A sitting of any game.
pub trait AnyLiveSession: Send + Sync {
    fn phase(&self) -> RwSignal<Phase>;
    /// How many games the series has.
    fn length(&self) -> Option<u32>;
    /// With the person's seat.
    fn outcome(&self) -> Option<(Outcome, Seat)>;
    /// Whether there was one.
    fn next_game(&self) -> bool;

    fn dealing(&self, title: String) -> AnyView;
    fn passing(&self, title: String, player: u8) -> AnyView;
    /// `on_move` runs with each of the person's actions.
    fn table(&self, title: String, on_move: Option<Callback<()>>) -> Option<AnyView>;
    fn reveal(&self, onward: Onward) -> AnyView;
}

pub fn open<G: Screens>(
    session: Session,
    link: PlayLink,
    part: Option<Part>,
) -> Result<Arc<dyn AnyLiveSession>, String> {
    let mut series = Series::<G>::open(session, link)?;
    series.part = part;
    Ok(Arc::new(LiveSession::begin(series)))
}

impl<G: Screens> AnyLiveSession for LiveSession<G> {
    fn phase(&self) -> RwSignal<Phase> {
        self.phase
    }

    fn length(&self) -> Option<u32> {
        self.read(|series| series.link.length::<G>())?
    }

    fn outcome(&self) -> Option<(Outcome, Seat)> {
        self.read(|series| series.table(PERSON).and_then(|(game, seat)| Some((game.referee().outcome()?, seat))))?
    }

    fn next_game(&self) -> bool {
        let has_more = self.read(Series::has_more_games) == Some(true);
        LiveSession::next_game(*self);
        has_more
    }

    fn dealing(&self, title: String) -> AnyView {
        dealing(*self, title)
    }

    fn passing(&self, title: String, player: u8) -> AnyView {
        passing(*self, title, player)
    }

    fn table(&self, title: String, on_move: Option<Callback<()>>) -> Option<AnyView> {
        table(*self, title, on_move)
    }

    fn reveal(&self, onward: Onward) -> AnyView {
        let live = *self;
        let Some(game) = live.read(|series| series.link.game) else { return ().into_any() };
        parts::once_loaded(move || parts::reveal(game), move |screen| screen(&live, onward).into_any())
    }
}

fn dealing<G: Screens>(live: LiveSession<G>, title: String) -> AnyView {
    view! {
        <Frame class="game" title banner=view! { <Warnings live /> }.into_any()>
            <p class="waiting" role="status">{move || live.fault.with(Option::is_none).then(|| t!("dealing"))}</p>
        </Frame>
    }
    .into_any()
}

/// It shows nothing of the game.
fn passing<G: Screens>(live: LiveSession<G>, title: String, player: u8) -> AnyView {
    let name = Series::<G>::name_of(player);
    view! {
        <Frame class="page" title banner=view! { <Warnings live /> }.into_any()>
            <section class="card problem passing">
                <h2>{t!("pass-to", name = &name)}</h2>
                <p>{t!("look-away")}</p>
                <div class="buttons"><Button class="primary" on_press=move || live.take_the_device()>{t!("i-am", name = name)}</Button></div>
            </section>
        </Frame>
    }
    .into_any()
}

/// Between two people: whose screen this is, and the way to the other's where the rules allow that.
pub(super) fn banner<G: Screens>(live: LiveSession<G>) -> AnyView {
    let sharing = live.read(|series| {
        let (game, seat) = series.table(series.viewer).filter(|_| series.link.is_shared())?;
        let [own, other] = [series.viewer, series.viewer ^ 1].map(Series::<G>::name_of);
        let (words, way) = match game.record().outcome {
            Some(_) => (t!("shown-for", name = own), Some(t!("show-for", name = other))),
            None => (
                t!("you-are", name = own),
                (G::PACE.is_some() && game.referee().awaited().contains(seat.other())).then(|| t!("hand-over")),
            ),
        };
        let way = way.map(|label| view! { <Button class="pill" on_press=move || live.hand_over()>{label}</Button> });
        Some(view! { <div class="banner sharing"><p>{words}</p>{way}</div> })
    });
    view! { <Warnings live />{sharing} }.into_any()
}

fn table<G: Screens>(live: LiveSession<G>, title: String, on_move: Option<Callback<()>>) -> Option<AnyView> {
    let game = live.read(|series| series.link.game)?;
    let act = move |action| {
        // From the first move on, the rest of the game needs no network.
        parts::prepare(parts::reveal(game));
        on_move.inspect(|on_move| _ = on_move.try_run(()));
        live.act(action);
    };
    let first_view = live.view.get_untracked()?;
    let rules = G::rules(&first_view);
    let table = Table {
        view: Memo::new(move |_| live.view.get().unwrap_or_else(|| first_view.clone())).into(),
        now: live.now.into(),
        partners: live.read(Series::partners)??,
        earlier: live.read(|series| series.earlier_notices(series.viewer).to_vec())?,
        act: Some(Callback::new(act)),
        coached: live.read(|series| series.link.tutorial)?,
        is_finishing: live.is_finishing[usize::from(live.read(|series| series.viewer)?)],
    };
    let shows_rules = RwSignal::new(false);
    let (hint_button, hint) = coach::hint(live).unzip();
    let tools = view! {
        <SaveStatus />
        {hint_button}
        <Button class="quiet" on_press=move || shows_rules.set(true)>{t!("rules")}</Button>
    };
    let page = view! {
        <Frame class="game" title tools=tools.into_any() banner=banner(live)>
            {G::table(table)}
            {hint}
            <Dialog title=t!("rules") open=shows_rules>
                <ul>{rules.into_iter().map(|rule| view! { <li>{rule}</li> }).collect_view()}</ul>
                <div class="buttons"><Button class="primary" on_press=move || shows_rules.set(false)>{t!("back-to-game")}</Button></div>
            </Dialog>
        </Frame>
    };
    Some(page.into_any())
}
