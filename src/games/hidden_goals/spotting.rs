//! Spot the liar: a judgement before the reveal, and then the tells and the player's calibration.

use counteroffer_driver::PlayLink;
use counteroffer_engine::hidden_goals::{Claim, GOALS, HiddenGoals, Inconsistency, Offer, RevealedGame, START};
use counteroffer_engine::{GameKind, Seat};
use counteroffer_log::SeatChoice;
use counteroffer_stats::spotting::{Judgement, QUESTION};
use leptos::prelude::*;

use super::calibration::calibration;
use super::history::offer_in_words;
use super::reveal;
use crate::games::Reveal;
use crate::widgets::{BoardView, Button, Flag, Hand, Trail, focus_if_lost};

/// The agent that a run is played against.
const SUSPECT: &str = "suspect";
const GAMES: u32 = 8;
/// Each side has up to three offers.
const OFFER_LIMIT: &str = "7";

/// Within this context each judgement is reported, as right or wrong.
#[derive(Clone, Copy)]
pub struct OnJudged(pub Callback<bool>);

pub fn link() -> PlayLink {
    let link = PlayLink::against(GameKind::HiddenGoals, SUSPECT).with("offer-limit", OFFER_LIMIT);
    PlayLink { seat: SeatChoice::Fixed(Seat::SECOND), games: Some(GAMES), ..link }
}

fn claimed(claim: Claim, name: &str) -> Flag {
    Flag { square: claim.goal, label: t!("flag-they-said", name = name), class: "them claimed" }
}

pub fn before_reveal(reveal: Reveal<HiddenGoals>) -> AnyView {
    if !reveal.is_free_play || !reveal.partners[0].identity.has(|profile| profile.starts_spot_the_liar) {
        return reveal::screen(reveal, None);
    }
    let game = reveal.game.reveal();
    let name = reveal.partners[0].name.clone();
    let claim = game.claims.iter().copied().find(|claim| claim.by != reveal.seat);
    let (Some(claim), Some(answer)) = (claim, reveal.answer) else { return reveal::screen(reveal, None) };

    let given = reveal.answers.get(QUESTION).and_then(|percent| percent.parse::<u8>().ok());
    let percent = RwSignal::new(given.unwrap_or(50));
    let is_done = RwSignal::new(given.is_some());
    let earlier = Vec::from_iter(reveal.earlier.iter().filter_map(Judgement::of));
    let held = StoredValue::new_local(Some(reveal));
    let on_judged = use_context::<OnJudged>();
    let finish = move || {
        let judgement = Judgement { percent: percent.get_untracked(), was_true: claim.is_true };
        on_judged.inspect(|OnJudged(report)| report.run(judgement.is_right()));
        answer.run((QUESTION.into(), percent.get_untracked().to_string()));
        is_done.set(true);
        focus_if_lost("main");
    };
    let screen = move || {
        let is_done = is_done.get();
        let setup = game.scenario.setup();
        untrack(|| match is_done {
            true => {
                let run = [&earlier[..], &[Judgement { percent: percent.get(), was_true: claim.is_true }]].concat();
                let cards =
                    (tells(&game, claim, &name, percent.get()), calibration(SUSPECT, GAMES as usize)).into_any();
                let reveal = held.try_update_value(Option::take).flatten();
                // Points do not count here, so the coach has no word on them.
                let reveal = reveal.map(|reveal| Reveal { hindsight: ().into_any(), ..reveal });
                (verdict(&run, &name), reveal.map(|reveal| reveal::screen(reveal, Some(cards)))).into_any()
            }
            false => view! {
                <section class="card judging" aria-label=t!("your-judgement")>
                    <BoardView
                        board=setup.board.clone()
                        start=START
                        ringed=&GOALS
                        flags=vec![claimed(claim, &name)]
                        trails=Vec::new()
                    />
                    <div>
                        <h2>{t!("judge-claim", name = &name, square = claim.goal.to_string())}</h2>
                        <p>{t!("their-chips-were", name = &name)}" "<Hand chips=setup.chips[claim.by.index()] /></p>
                        {game.heard_offers(claim.by)
                            .map(|offer| view! { <div class="bubble them">{offer_in_words(&setup, &offer)}</div> })
                            .collect_view()}
                        <label>
                            <strong>{move || t!("how-sure", percent = percent.get())}</strong>
                            <input
                                type="range"
                                min="0"
                                max="100"
                                step="10"
                                value="50"
                                on:input=move |event| percent.set(event_target_value(&event).parse().unwrap_or(50))
                            />
                            <span class="ends soft" aria-hidden="true">
                                <span>{t!("surely-false")}</span>
                                <span>{t!("surely-true")}</span>
                            </span>
                        </label>
                        <Button class="primary" on_press=finish>
                            {t!("show-me")}
                        </Button>
                    </div>
                </section>
            }
            .into_any(),
        })
    };
    screen.into_any()
}

/// Says how the latest judgement of a run went, and how many have been right.
fn verdict(run: &[Judgement], name: &str) -> Option<AnyView> {
    let latest = run.last()?;
    let id = match latest.is_right() {
        true => "judged-right",
        false if latest.percent == 50 => "judged-neither",
        false => "judged-wrong",
    };
    let truth = t!(if latest.was_true { "claim-was-true" } else { "claim-was-false" }, name = name);
    let tally = t!("so-many-right", right = run.iter().filter(|it| it.is_right()).count(), count = run.len());
    let is_over = run.len() >= GAMES as usize;
    let banner = view! {
        <div class="banner judged" class:last=is_over role="status">
            <p><strong>{t!(id)}</strong>" "{truth}</p>
            <strong>{if is_over { t!("spotting-over", tally = tally) } else { tally }}</strong>
        </div>
    };
    Some(banner.into_any())
}

fn tells(game: &RevealedGame, claim: Claim, name: &str, percent: u8) -> AnyView {
    let setup = game.scenario.setup();
    let goal = game.scenario.goals[claim.by.index()];
    let offers = Vec::from_iter(game.heard_offers(claim.by));
    let finding = |offer: &Offer| {
        let id = match game.inconsistency(offer, claim.goal) {
            Some(_) if claim.is_true => "tell-false-alarm",
            Some(Inconsistency::NoGain) => "tell-no-gain",
            Some(Inconsistency::FallsShort) => "tell-falls-short",
            Some(Inconsistency::NeedlessChip) => "tell-needless-chip",
            None => "tell-none",
        };
        view! {
            <div class="bubble them">
                {offer_in_words(&setup, offer)}
                <p class="soft">{t!(id, name = name, square = claim.goal.to_string())}</p>
            </div>
        }
    };
    let truth = Flag { square: goal, label: t!("flag-their-goal", name = name), class: "them" };
    let flags = Vec::from_iter([truth].into_iter().chain((!claim.is_true).then(|| claimed(claim, name))));
    let trails = Vec::from_iter(
        offers.first().map(|offer| Trail { squares: setup.walk(offer.keep, goal).squares, class: "them" }),
    );
    view! {
        <section class="card beliefs" aria-label=t!("the-tells")>
            <h2>{t!("you-judged", percent = percent)}</h2>
            <BoardView board=setup.board.clone() start=START ringed=&GOALS flags trails />
            <div class="history tells" role="group" aria-label=t!("their-offers", name = name) tabindex="0">
                {offers.iter().map(finding).collect_view()}
            </div>
        </section>
    }
    .into_any()
}
