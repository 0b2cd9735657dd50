//! Mutated play and watch links are read, and then dealt from. `FUZZ_CASES` sets how many.

#[path = "../../crates/analysis/tests/fuzz/mutator.rs"]
mod mutator;

use counteroffer_agents::{Dealer, Playable, Start};
use counteroffer_driver::PlayLink;
use counteroffer_driver::trace::{TraceRequest, Tracer};
use counteroffer_engine::setting::Setting;
use counteroffer_engine::{Game, GameKind, Rng, Seed, with_game};
use counteroffer_log::Recorded;
use counteroffer_study::packed;
use rand::RngExt;
use serde_json::{Value, json};

use self::mutator::{pick, refused, run};
use crate::games::Screens;
use crate::links::Route;
use crate::tools::watch::WatchLink;

/// Its default, a word from its description, or a number.
fn assignment(setting: &Setting, rng: &mut Rng) -> String {
    let words = Vec::from_iter(setting.meaning.split([' ', ',', ':', ';']));
    let values = [setting.default, *pick(&words, rng), mutator::number(rng), mutator::number(rng)];
    format!("{}={}", setting.key, pick(&values, rng))
}

fn query<G: Playable>(agents: usize, rng: &mut Rng) -> String {
    let mut parts = Vec::new();
    for _ in 0..agents {
        let profile = pick(G::AGENTS, rng);
        let is_tuned = !profile.parameters.is_empty() && rng.random_ratio(1, 3);
        let parameter = is_tuned.then(|| format!(":{}", assignment(pick(profile.parameters, rng), rng)));
        parts.push(format!("agent={}{}", profile.id, parameter.unwrap_or_default()));
    }
    let settings = Vec::from_iter(Dealer::<G>::settings());
    parts.extend((0..rng.random_range(0..3)).map(|_| assignment(pick::<&Setting>(&settings, rng), rng)));
    parts.join("&")
}

fn play<G: Screens>(link: &PlayLink) {
    let plan = link.plan::<G>(link.seed.unwrap_or(Seed(1)));
    assert!(plan.lineup.agents.iter().all(|spec| G::agent(spec, Start::Trained).is_ok()));
    plan.dealer::<G>().unwrap();
    match plan.deal::<G>(1) {
        Ok(dealt) => {
            counteroffer_log::read::check_scenario::<G>(&dealt.scenario).unwrap();
            assert_eq!(G::seat_count(&dealt.scenario), plan.lineup.seats());
        }
        Err(fault) => drop(refused(fault)),
    }
}

fn watch<G: Playable + Recorded>(link: &WatchLink) -> Option<Value> {
    let request = TraceRequest { game: link.played.min(1), ..link.request::<G>().unwrap() };
    let record = Tracer::default().show(request).map_err(refused).ok()?.record;
    assert!(record.replay().unwrap().outcome().is_some());
    Some(json!(record.scenario))
}

/// Reads a link as the page does, which leaves a watch link's query to the Watch page.
fn parse(link: &str) -> Result<Route, String> {
    match Route::parse(link)? {
        Route::Watch(Some((game, query))) => WatchLink::parse(game.id(), &query).map(|link| link.route()),
        route => Ok(route),
    }
}

#[test]
fn a_bad_watch_link_says_what_is_wrong() {
    for (link, cause) in [
        ("#/watch/hidden-goals?agent=exec:rm&agent=tom0", "plays only from the command line"),
        ("#/watch/hidden-goals?agent=tom0", "hidden-goals needs 2 agents, not 1"),
        ("#/watch/hidden-goals?game=5001", "game must be a whole number from 1 to 5000"),
        ("#/watch/one-shot?scenario=eNoA", "its scenario is cut short"),
    ] {
        let fault = parse(link).unwrap_err();
        assert!(fault.contains(cause), "{link}: {fault}");
    }
}

fn check(link: &str, _: &mut Rng) -> bool {
    parse(link).map_or_else(refused, |route| {
        assert_eq!(parse(&route.href()).as_ref(), Ok(&route));
        match route {
            Route::Play(link) => with_game!(link.game, G => play::<G>(&link)),
            Route::Watch(Some((game, query))) => {
                let link = WatchLink::parse(&game.to_string(), &query).unwrap();
                with_game!(game, G => watch::<G>(&link));
            }
            _ => {}
        }
        true
    })
}

fn sometimes_damaged(link: String, rng: &mut Rng) -> String {
    if rng.random_ratio(1, 3) { mutator::text(&link, rng) } else { link }
}

#[test]
fn play_links() {
    let make = |rng: &mut Rng| {
        let game = *pick(&GameKind::ALL, rng);
        let query = with_game!(game, G => query::<G>(rng.random_range(0..*G::SEATS.end()), rng));
        let own =
            ["seat=1&games=3&board=2&delay=0", "seed=7&seat=alternate", "agent=mystery", "agent=person", "seed=0"];
        sometimes_damaged(format!("#/play/{game}?{query}&{}", pick(&own, rng)), rng)
    };
    run(2, make, check);
}

#[test]
fn watch_links() {
    let scenarios = GameKind::ALL.map(|game| with_game!(game, G => watch::<G>(&WatchLink::usual(game))).unwrap());
    let make = |rng: &mut Rng| {
        let place = rng.random_range(0..scenarios.len());
        let game = GameKind::ALL[place];
        let sample = &scenarios[place..=place];
        let query = match rng.random() {
            true => format!("scenario={}", packed::pack(&mutator::json_text(sample, rng))),
            false => with_game!(game, G => query::<G>(rng.random_range(G::SEATS), rng)),
        };
        sometimes_damaged(format!("#/watch/{game}?{query}&{}", pick(&["seed=4", "game=2&minds=fresh"], rng)), rng)
    };
    run(1, make, check);
}

#[test]
fn a_link_past_a_limit_is_refused_by_name() {
    let scenario = |json: String| format!("#/watch/one-shot?scenario={}", packed::pack(&json));
    for (link, limit) in [
        (format!("#/play/one-shot?{}", "&".repeat(16_000)), "16000 characters"),
        (format!("#/watch/one-shot?{}", "&".repeat(1 << 20)), "16000 characters"),
        (scenario(" ".repeat((64 << 10) + 1)), "limit of 64 KiB"),
        (scenario("[".repeat(60_000)), "limit of 127 levels"),
    ] {
        let fault = parse(&link).unwrap_err();
        assert!(fault.contains(limit), "{fault}");
    }
}
