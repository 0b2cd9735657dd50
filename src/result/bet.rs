//! The bet, and the word on how it went.

use counteroffer_engine::talk::Mood;
use leptos::prelude::*;

use super::Finished;
use crate::cast;
use crate::play::FinishedGame;
use crate::saving::results::{self, BetResult};
use crate::widgets::{Button, Face, FaceStyle, Frame};

/// The result counts the right ones among so many of the latest bets.
const RECENT_BETS: usize = 10;

pub fn bet_screen(
    game: &FinishedGame,
    title: String,
    on_settle: Callback<BetResult>,
    deal_animation: Option<AnyView>,
) -> AnyView {
    let Some(bet) = game.bet.clone() else { return ().into_any() };
    let settle = move |outcome: BetResult| move || on_settle.run(outcome);
    let is_on_a_lie = bet.was_lied_to.is_some();
    let answer = |(words, is_right): (String, bool)| {
        view! { <Button on_press=settle(BetResult::Made { is_right, is_on_a_lie })>{words}</Button> }
    };
    let answers = Vec::from_iter(bet.answers.into_iter().map(answer));
    let persona = game.partners[0].face;
    // A study keeps its own faces.
    let face = match use_context::<FaceStyle>().filter(|_| persona.picture().is_none()) {
        Some(_) => cast::portrait(persona, Mood::Neutral.into()),
        None => view! { <Face mood=Mood::Neutral persona /> }.into_any(),
    };
    let (banner, is_deal) = (game.live.banner(), game.is_deal);
    view! {
        <Frame class="page" title banner>
            <section class="card bet" aria-label=t!("your-bet")>
                {face}
                <p class="soft">{t!(if is_deal { "bet-after-a-deal" } else { "bet-after-no-deal" })}</p>
                <h2>{bet.question}</h2>
                <div class="buttons">{answers}</div>
                <Button class="quiet skip-bet" on_press=settle(BetResult::Skipped)>{t!("skip-the-bet")}</Button>
            </section>
            {deal_animation}
        </Frame>
    }
    .into_any()
}

/// A bet that was skipped gives nothing away, so the reveal still has its surprise.
pub(super) fn verdict(finished: Finished) -> Option<AnyView> {
    let BetResult::Made { is_right, .. } = finished.result.with_untracked(|result| result.bet)? else { return None };
    let truth = finished.game.read_value().bet.as_ref()?.truth.clone();
    let made = results::counted().into_iter().rev().filter_map(|result| match result.bet? {
        BetResult::Made { is_right, .. } => Some(is_right),
        BetResult::Skipped => None,
    });
    let recent = Vec::from_iter(made.take(RECENT_BETS));
    let right = recent.iter().filter(|&&is_right| is_right).count();
    let record = (recent.len() > 1).then(|| t!("recent-bets", right = right, count = recent.len()));
    let words = view! {
        <p class="bet-verdict" class:right=is_right>
            <strong>{t!(if is_right { "bet-won" } else { "bet-lost" })}</strong>" "{truth}" "<span class="soft">{record}</span>
        </p>
    };
    Some(words.into_any())
}
