//! What a play link seats and deals.

use std::collections::BTreeSet;

use counteroffer_agents::hidden_goals::tom::Kind;
use counteroffer_driver::{Deal, PlayLink, SeriesPlan};
use counteroffer_engine::Seed;
use counteroffer_engine::hidden_goals::{Boards, HiddenGoals};
use counteroffer_engine::promises::Promises;

fn link(query: &str) -> PlayLink {
    PlayLink::parse("hidden-goals", query).unwrap()
}

fn plan(query: &str, seed: u64) -> SeriesPlan {
    link(query).plan::<HiddenGoals>(Seed(seed))
}

#[test]
fn free_play_recovers_unless_the_link_says_not() {
    let opponent = |query| plan(query, 1).lineup.agents[0].to_string();
    assert_eq!(opponent("agent=tom1-honest"), "tom1-honest:recover=true:moods=true");
    assert_eq!(opponent("AGENT=Tom1_Honest%3Arecover%3Dfalse"), "tom1-honest:recover=false:moods=true");
    assert_eq!(opponent("agent=random"), "random:moods=true");
}

#[test]
fn a_mystery_is_any_of_the_five_speaking_types() {
    let drawn: BTreeSet<_> = (0..60).map(|seed| plan("agent=mystery", seed).lineup.agents.remove(0).id).collect();
    assert_eq!(drawn, Kind::SPEAKING.map(|kind| kind.id().to_owned()).into());
}

#[test]
fn mystery_opponents_in_one_game_are_all_different() {
    let link = PlayLink::parse("promises", "agent=mystery&agent=mystery&agent=mystery").unwrap();
    for seed in 0..60 {
        let ids = link.plan::<Promises>(Seed(seed)).lineup.agents.into_iter().map(|spec| spec.id);
        assert_eq!(BTreeSet::from_iter(ids).len(), 3);
    }
}

#[test]
fn free_play_deals_boards_where_both_can_gain() {
    let plan = plan("agent=tom0", 3);
    assert!((0..50).all(|game| Boards::BothGain.admits(&plan.deal::<HiddenGoals>(game).unwrap().scenario)));
}

#[test]
fn boards_are_screened_for_whichever_liar_the_link_may_seat() {
    let setting = |query: &str, game: u32, key: &str| {
        let Ok(Deal::Drawn(draw)) = plan(query, 1).deal_for::<HiddenGoals>(game) else { panic!() };
        draw.settings.into_iter().rfind(|(given, _)| given == key).unwrap().1
    };
    let shares = ["tom0", "tom2-lying", "mystery", "suspect", "suspect&screened=0.1"]
        .map(|agent| setting(&format!("agent={agent}"), 0, "screened"));
    assert_eq!(shares, ["0", "0.75", "0.75", "1", "0.1"]);
    assert_eq!([0, 1].map(|game| setting("seat=alternate", game, "screened-seat")), ["1", "0"]);
}

#[test]
fn a_link_to_a_board_deals_that_board() {
    let link = link("agent=tom2-lying&seed=3&seat=alternate&board=1");
    let series = link.plan::<HiddenGoals>(Seed(3));
    for game in 0..4 {
        let shared = plan(&link.to_board::<HiddenGoals>(game).query(), 3);
        assert_eq!(shared.deal::<HiddenGoals>(0), series.deal::<HiddenGoals>(game));
        assert_eq!(shared.first_players_seat(0), series.first_players_seat(game));
    }
}
