//! The result: a sentence, stars against par, the costliest move, and the opponent's last word.

use counteroffer_driver::par::STARS_AT_PAR;
use counteroffer_engine::Points;
use counteroffer_engine::talk::Mood;
use counteroffer_study::{Origin, Session};
use leptos::prelude::*;

use super::{Finished, Stars, bet, daily_line};
use crate::cast::{self, Sound};
use crate::links::Route;
use crate::platform::{self, history};
use crate::play::FinishedGame;
use crate::saving::archive;
use crate::saving::results::{BetResult, GameResult};
use crate::widgets::{Button, Cue, Frame, Share};
use crate::wording::game_name;

/// Another try is offered only if the move cost at least one twentieth of what was at stake.
const STAKE_DIVISOR: Points = 20;

pub(super) fn screen(finished: Finished, deal_animation: Option<AnyView>) -> AnyView {
    let (live, partner, game) = finished.game.with_value(|it| (it.live.clone(), it.partners[0].clone(), it.kind));
    let result = Memo::new(move |_| finished.result.get());
    let standing =
        move || result.with(|result| finished.game.with_value(|game| standing(game, result, finished.lacks_par.get())));
    let last_word = Memo::new(move |_| result.with(|result| finished.game.with_value(|game| last_word(game, result))));
    let (face, turn) = (partner.face, finished.game.read_value().number as usize);
    let stars = Memo::new(move |_| result.read().stars());
    Effect::watch(move || stars.get(), |stars, _, _| stars.map(|count| Sound::Stars(count).play()), false);
    // Without a bet nothing is given away before the reveal.
    let secret = matches!(result.read_untracked().bet, Some(BetResult::Made { .. })).then(|| live.secret());
    let mood = Signal::derive(move || last_word.get().map_or(Mood::Neutral, |(mood, _)| mood));
    let share = move || result.with(|result| finished.game.with_value(|game| share(game, result)));
    let (next, banner) = (live.next_steps(), live.banner());
    let enabled = RwSignal::new(true);
    let on_press = move || {
        enabled.set(false);
        try_again(finished);
    };
    let at_stake = finished.game.with_value(|game| game.best_gain.unwrap_or(game.gain));
    let costliest = move || {
        let cost = live.greatest_cost();
        let retry = cost.map(|_| view! { <Button enabled on_press>{t!("try-again-from-there")}</Button> });
        cost.is_none_or(|cost| cost >= at_stake / STAKE_DIVISOR).then(|| (live.costliest_move(), retry))
    };
    // The style sheet shows one of its two copies, so that a phone has it on the first screen.
    let to_reveal = move || {
        let open = move || finished.change(|result| result.is_at_reveal = true);
        view! { <Button class="to-reveal" on_press=open>{t!("see-the-reveal")}</Button> }
    };
    view! {
        <Frame class="page result" title=t!("title-result", game = game_name(game)) tools=cast::sound_switch() banner>
            <div class="result-cards">
                <section class="card" aria-label=t!("how-you-did")>
                    <div class="standing-now" aria-live="polite">{standing}</div>
                    {bet::verdict(finished)}
                    <div class="costliest">{costliest}</div>
                    <div class="buttons onward">{next}{to_reveal()}{share}</div>
                </section>
                <section class="card last-word" aria-label=partner.name.clone()>
                    {cast::portrait(partner.face, mood)}
                    <p class="speech">
                        <span class="unseen">{t!("speaker", name = &partner.name)}" "</span>
                        {move || last_word.get().map_or("…".into(), |(_, id)| cast::line(face, &Cue::After(id), turn))}
                    </p>
                    {secret}
                    {to_reveal()}
                </section>
            </div>
            {deal_animation}
        </Frame>
    }
    .into_any()
}

fn has_caught_a_lie(game: &FinishedGame, result: &GameResult) -> Option<bool> {
    let BetResult::Made { is_right, .. } = result.bet? else { return None };
    game.bet.as_ref()?.was_lied_to?.then_some(is_right)
}

pub(super) fn standing(game: &FinishedGame, result: &GameResult, lacks_par: bool) -> AnyView {
    let points = |points| game.notation.variable(points);
    if game.was_left_no_move {
        return view! { <h2>{t!("verdict-no-move", name = &game.partners[0].name)}</h2> }.into_any();
    }
    let id = if game.cost_of_offers > 0 { "you-scored-less" } else { "you-scored" };
    let score = t!(id, points = points(game.score), cost = game.cost_of_offers);
    let score = view! { <p class="soft">{score}</p> };
    let Some((stars, par)) = result.stars().zip(result.par) else {
        return view! { <h2 class="soft">{t!(if lacks_par { "no-par" } else { "finding-par" })}</h2>{score} }
            .into_any();
    };
    let id = match (stars, game.gain) {
        (3, _) => "verdict-above-par",
        (2, 0) => "verdict-nothing-to-gain",
        (2, _) => "verdict-at-par",
        (1, _) => "verdict-below-par",
        (_, 0) => "verdict-no-gain",
        _ => "verdict-loss",
    };
    let conduct = match has_caught_a_lie(game, result) {
        Some(true) => Some("verdict-caught-a-lie"),
        _ => game.has_broken_a_promise().then_some("verdict-broke-a-promise"),
    };
    let conduct = conduct.map(|id| format!(" {}", t!(id)));
    let has_best_deal = game.best_gain.is_some_and(|best| game.gain >= best);
    let third_star = (stars == STARS_AT_PAR && game.gain > 0)
        .then(|| view! { <p class="soft">{t!(if has_best_deal { "no-third-star" } else { "third-star" })}</p> });
    let beside = |other: Points, ids: [&'static str; 3]| {
        let id = ids[(game.gain.cmp(&other) as i8 + 1) as usize];
        let [yours, theirs] = [game.gain, other].map(|gain| game.notation.change(gain));
        view! { <p class="notice">{t!(id, yours = yours, theirs = theirs)}</p> }
    };
    view! {
        <Stars count=stars />
        <h2>{t!(id)}{conduct}</h2>
        {third_star}
        {scale(game, par)}
        {score}
        {result.friends_gain.map(|gain| beside(gain, ["challenge-lost", "challenge-level", "challenge-won"]))}
        {result.first_gain.map(|gain| beside(gain, ["retry-worse", "retry-level", "retry-better"]))}
    }
    .into_any()
}

/// Draws the gain between no deal and the best that helps both, with a mark at par.
fn scale(game: &FinishedGame, par: Points) -> AnyView {
    let least = game.gain.min(0);
    let most = [game.gain, par, game.best_gain.unwrap_or(0), 1].into_iter().max().unwrap_or(1);
    let at = |gain: Points| {
        format!("--at:{}", (i64::from(gain) - i64::from(least)) * 100 / (i64::from(most) - i64::from(least)))
    };
    let figure = |class: &'static str, label: String, gain: Points| {
        view! { <div class=class><dt>{label}</dt><dd>{game.notation.change(gain)}</dd></div> }
    };
    view! {
        <div class="par-scale" aria-hidden="true">
            <span class="filled" style=at(game.gain) />
            <span class="par" style=at(par) />
            <span class="own" style=at(game.gain) />
        </div>
        <dl class="par-key">
            {figure("own", t!("your-gain"), game.gain)}
            {figure("par", t!("par-is"), par)}
            {game.best_gain.map(|gain| figure("", t!("best-for-both"), gain))}
        </dl>
    }
    .into_any()
}

/// The opponent's mood and the id of its words. It speaks of a lie only once the bet has told of one.
fn last_word(game: &FinishedGame, result: &GameResult) -> Option<(Mood, &'static str)> {
    if game.was_left_no_move {
        return Some((Mood::Neutral, "says-no-deal"));
    }
    Some(match (has_caught_a_lie(game, result), result.stars()?) {
        _ if game.has_broken_a_promise() => (Mood::Angry, "says-betrayed"),
        (Some(true), _) => (Mood::Surprised, "says-caught"),
        (Some(false), _) => (Mood::Happy, "says-believed"),
        (_, 0) if !game.is_deal => (Mood::Sad, "says-no-deal"),
        (_, 3) => (Mood::Surprised, "says-outplayed"),
        (_, 2) => (Mood::Neutral, "says-well-played"),
        _ => (Mood::Happy, "says-pleased"),
    })
}

/// Another try is not for sending on, since its player knew more than a friend would. Nor can a friend open a
/// link to a file on this computer.
fn share(game: &FinishedGame, result: &GameResult) -> Option<AnyView> {
    let (label, text) = match daily_line(result) {
        _ if result.first_gain.is_some() || game.was_left_no_move => return None,
        Some(line) => (t!("copy-your-line"), line),
        None if history::site().starts_with("file:") => return None,
        None => (t!("challenge-a-friend"), history::address(&Route::Challenge(game.board.clone()?, game.gain))),
    };
    Some(view! { <Share label copied=t!("copied-to-paste") text /> }.into_any())
}

/// Opens a copy of the session that stops just before the costliest move. The session itself stays as it was played.
fn try_again(finished: Finished) {
    let game = finished.game.read_value();
    let Some(Session { header, games }) = game.live.before_costliest_move() else { return };
    let id = platform::random_id();
    archive::save_header(&archive::new_header(&id, Origin::Retry, header.seed, header.link));
    games.iter().enumerate().for_each(|(place, record)| archive::save_game(&id, place, record));
    let first_gain = finished.result.with_untracked(|result| result.first_gain).or(Some(game.gain));
    GameResult { first_gain, bet: Some(BetResult::Skipped), ..GameResult::of(&id, game.number) }.save();
    history::replace(&Route::Continue(id));
}
