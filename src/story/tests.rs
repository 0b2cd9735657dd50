//! The story's words tell of what happens in its games, so these tests hold the games to them.

use counteroffer_agents::{Standing, Start};
use counteroffer_driver::{ForPeople, Next, Reply, Series, Timing};
use counteroffer_engine::hidden_goals::{self, HiddenGoals};
use counteroffer_engine::one_shot::{self, Offer, OneShot, RESPONDER};
use counteroffer_engine::trails::Chips;
use counteroffer_engine::{Ending, Seat, with_game};

use super::choice::choices;
use super::ending::style;
use super::meeting::outcome;
use super::*;

fn series_of<G: ForPeople>(scene: Scene) -> Series<G> {
    let link = scene.link();
    let mut series = Series::new(link.plan::<G>(link.seed.unwrap()), Timing::Real);
    series.deal_next_game().unwrap();
    series
}

/// Plays a scene's game with the person's actions, until it waits for one more or is over.
fn after<G: ForPeople>(scene: Scene, actions: &[G::Action]) -> (G::View, Option<Ending>) {
    let mut series = series_of::<G>(scene);
    let mut agent = G::agent(&series.plan().lineup.agents[0], Start::Trained).unwrap();
    let (driver, me) = series.seated_mut(0).unwrap();
    let mut actions = actions.iter().cloned();
    loop {
        match driver.next() {
            Next::Ask(seat) => {
                driver.news(seat).iter().for_each(|notice| agent.observe(notice));
                let decision = driver.ask(seat).put_to(&*agent);
                driver.reply(seat, Reply { decision, standing: Standing::Ours, compute_ms: None }).unwrap();
            }
            Next::Wait { .. } if actions.len() > 0 => driver.act(me, actions.next().unwrap()).unwrap(),
            _ => return (driver.referee().view(me), driver.referee().outcome().map(|outcome| outcome.ending)),
        }
    }
}

fn offer_to_the_player(scene: Scene) -> (one_shot::Scenario, Offer) {
    let (view, _) = after::<OneShot>(scene, &[]);
    let offer = view.scenario.offer(view.offer.unwrap());
    (view.scenario, offer)
}

#[test]
fn every_scene_has_a_sound_link() {
    for link in Scene::ALL.map(Scene::link) {
        assert_eq!(with_game!(link.game, G => link.check::<G>()), Ok(()));
    }
}

#[test]
fn one_swap_takes_both_to_the_goal_and_nothing_else_does() {
    let (scenario, Offer { trade, .. }) = offer_to_the_player(Scene::Trade);
    let way = scenario.trip(RESPONDER).plan(scenario.chips[RESPONDER.index()]).unwrap();
    assert_eq!((way.squares.len(), way.missing, trade.give.total(), trade.get.total()), (4, trade.give, 1, 1));
    for seat in Seat::BOTH {
        assert!(scenario.is_dependent(seat) && scenario.trip(seat).is_affordable(scenario.hands(trade)[seat.index()]));
    }
}

#[test]
fn neva_offers_little_and_sol_refuses_only_the_greedy_offer() {
    assert_eq!(offer_to_the_player(Scene::Lopsided).1.benefits, [55, 5]);
    let answer = |offer: Offer| {
        (offer.benefits, after::<OneShot>(Scene::Offer, &[offer.trade.into()]).1 == Some(Ending::Agreement))
    };
    let offers = choices(&after::<OneShot>(Scene::Offer, &[]).0.scenario);
    assert_eq!(Vec::from_iter(offers.into_iter().map(answer)), [([55, 5], false), ([40, 20], true), ([5, 55], true)]);
}

fn scenario_of(scene: Scene) -> hidden_goals::Scenario {
    series_of::<HiddenGoals>(scene).driver().unwrap().record().scenario.clone()
}

#[test]
fn against_ada_the_player_is_one_chip_short_and_both_can_reach_their_goals() {
    let scenario = scenario_of(Scene::HiddenGoal);
    let setup = scenario.setup();
    assert_eq!(setup.plan(scenario.chips[0], scenario.goals[0]).unwrap().missing.total(), 1);
    let helps_both = |&(keep, _): &(Chips, _)| {
        let hands = setup.hands(Seat::FIRST, keep);
        [0, 1].into_iter().all(|seat| setup.walk(hands[seat], scenario.goals[seat]).score.reached_goal())
    };
    assert!(scenario.deals().iter().any(helps_both));
}

#[test]
fn mira_opens_with_a_lie_that_testing_her_claim_gives_away() {
    let (view, _) = after::<HiddenGoals>(Scene::Lie, &[]);
    let offer = view.standing_offer().unwrap();
    let reaches = |goal| view.setup.walk(offer.keep, goal).score.reached_goal();
    assert!(!reaches(offer.message.unwrap()) && reaches(scenario_of(Scene::Lie).goals[0]));
}

#[test]
fn no_screen_has_more_than_25_words() {
    let count = |texts: &[&str]| texts.iter().flat_map(|text| text.split_whitespace()).count();
    let speeches = [t!("spare-chip", give = "A", get = "B"), t!("take-it-or-leave-it"), t!("make-me-an-offer")];
    for scene in Scene::ALL {
        let [idea, greeting, mind] =
            ["scene-idea", "scene-greeting", "scene-mind"].map(|id| t!(id, scene = scene.id()));
        assert!(count(&[&idea, speeches.get(scene as usize).unwrap_or(&greeting)]) <= 25, "{idea}");
        for (is_so, has_won_bet) in [(true, Some(true)), (false, Some(false)), (false, None)] {
            let conduct = Conduct { is_deal: is_so, has_promised: is_so, has_won_bet, ..Conduct::default() };
            assert!(count(&[&outcome(scene, conduct), &mind]) <= 25, "{mind}");
        }
    }
}

#[test]
fn the_ending_follows_from_what_the_player_did() {
    let giving = Conduct { is_deal: true, gain: 5, partners_gain: 50, ..Conduct::default() };
    let firm = Conduct { gain: 50, partners_gain: 5, ..giving };
    let with_a_lie = |conduct: Conduct| [&[conduct; 6][..], &[Conduct { has_deceived: true, ..conduct }]].concat();
    let styles = [&[giving; 7][..], &[firm; 7], &with_a_lie(giving), &with_a_lie(firm)].map(style);
    assert_eq!(styles, ["team-player", "straight-shooter", "charmer", "poker-player"]);
    assert_eq!(style(&[Conduct::default(); 7]), "straight-shooter");
}
