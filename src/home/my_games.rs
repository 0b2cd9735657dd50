//! A player's record on this device: their stars, each opponent, and their eye for a lie.

use std::collections::BTreeMap;

use counteroffer_driver::par::STARS_AT_PAR;
use counteroffer_engine::GameKind;
use counteroffer_engine::talk::Mood;
use leptos::prelude::*;

use super::{best_stars, story_link};
use crate::links::Route;
use crate::persona::Persona;
use crate::result::Stars;
use crate::saving::results::{self, BetResult, GameResult};
use crate::widgets::{Button, ConfirmDialog, Face, Frame};
use crate::wording::game_name;

/// The first so many bets on a lie are set beside the latest so many.
const BETS_COMPARED: usize = 10;

pub fn page() -> AnyView {
    let (stored, damaged) = results::load_all();
    let (all, is_asking) = (RwSignal::new(results::counted_among(&stored)), RwSignal::new(false));
    let forget = move || {
        results::delete_all();
        is_asking.set(false);
        all.set(Vec::new());
    };
    let record = move || {
        all.with(|all| match all.is_empty() {
            true => view! {
                <section class="card">
                    <p>{t!("no-games-yet")}</p>
                    <div class="buttons"><a class="button primary" href=Route::Daily.href()>{t!("todays-deal")}</a>{story_link()}</div>
                </section>
            }
            .into_any(),
            false => view! {
                {summary(all)}
                {GameKind::ALL.map(|game| opponents(all, game))}
                <div class="buttons"><Button class="quiet danger" on_press=move || is_asking.set(true)>{t!("forget-record")}</Button></div>
            }
            .into_any(),
        })
    };
    let damaged = Some(damaged).filter(|&count| count > 0);
    view! {
        <Frame class="page narrow" title=t!("my-games")>
            {damaged.map(|count| view! { <p class="notice">{t!("damaged-results", count = count)}</p> })}
            {record}
            <ConfirmDialog title=t!("forget-record") open=is_asking cancel=t!("keep-record") confirm=t!("forget-for-good") on_confirm=forget>
                <p>{t!("forget-record-words")}</p>
            </ConfirmDialog>
        </Frame>
    }
    .into_any()
}

fn summary(all: &[GameResult]) -> AnyView {
    let stars: usize = all.iter().filter_map(GameResult::stars).map(usize::from).sum();
    let bets = Vec::from_iter(all.iter().filter_map(|result| match result.bet? {
        BetResult::Made { is_right, is_on_a_lie: true } => Some(is_right),
        _ => None,
    }));
    view! {
        <section class="card" aria-label=t!("your-stars")>
            <h2>{t!("stars-in-games", stars = stars, count = all.len())}</h2>
            <p>{lie_spotting(&bets)}</p>
            <div class="buttons">{story_link()}</div>
        </section>
    }
    .into_any()
}

/// `bets` say whether each bet on a lie was right, the oldest first.
fn lie_spotting(bets: &[bool]) -> String {
    let right = |bets: &[bool]| bets.iter().filter(|&&is_right| is_right).count();
    match BETS_COMPARED.min(bets.len() / 2) {
        _ if bets.is_empty() => t!("lies-none"),
        0..3 => t!("lies-so-far", right = right(bets), count = bets.len()),
        count => t!(
            "lies-then-and-now",
            first = right(&bets[..count]),
            latest = right(&bets[bets.len() - count..]),
            count = count
        ),
    }
}

fn opponents(all: &[GameResult], game: GameKind) -> Option<AnyView> {
    // These count the games, the deals and the games at par or above.
    let mut tallies: BTreeMap<&str, [usize; 3]> = BTreeMap::new();
    for (result, end) in
        all.iter().filter_map(|result| Some((result, result.end.as_ref().filter(|end| end.game == game)?)))
    {
        let [games, deals, at_par] = tallies.entry(&end.opponent).or_default();
        *games += 1;
        *deals += usize::from(end.is_deal);
        *at_par += usize::from(result.stars() >= Some(STARS_AT_PAR));
    }
    let row = |(id, counts): (&str, [usize; 3])| {
        let (persona, count) = (Persona::of(id), best_stars(all, game, Some(id)));
        view! {
            <tr>
                <th scope="row"><span class="partner"><Face mood=Mood::Happy persona />{persona.name()}</span></th>
                {counts.map(|count| view! { <td>{count}</td> })}
                <td><Stars count /></td>
            </tr>
        }
    };
    let headings =
        [t!("record-opponent"), t!("record-games"), t!("record-deals"), t!("record-at-par"), t!("record-best")];
    (!tallies.is_empty()).then(|| {
        view! {
            <section class="card record" aria-label=game_name(game)>
                <h2>{game_name(game)}</h2>
                <table>
                    <thead><tr>{headings.map(|heading| view! { <th scope="col">{heading}</th> })}</tr></thead>
                    <tbody>{Vec::from_iter(tallies.into_iter().map(row))}</tbody>
                </table>
            </section>
        }
        .into_any()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_bets_on_a_lie_are_set_beside_the_latest_once_there_are_enough() {
        assert!(lie_spotting(&[true, false, true]).contains("2 of 3"));
        let words = lie_spotting(&[false, false, true, false, true, true, true]);
        assert!(words.contains("1 of your first 3") && words.contains("3 of your latest 3"), "{words}");
    }
}
