//! Games with their minds laid open.

use counteroffer_agents::Playable;
use counteroffer_driver::trace::{TraceRequest, Tracer, find_lie};
use counteroffer_driver::{Match, Plan};
use counteroffer_engine::hidden_goals::{Action, HiddenGoals};
use counteroffer_engine::multi_issue::MultiIssue;
use counteroffer_engine::{GameKind, Seat, Seed, with_game};
use counteroffer_log::Candor;

fn plan(agents: &[&str]) -> Plan {
    Plan {
        agents: agents.iter().map(|id| id.parse().unwrap()).collect(),
        seed: Seed(3),
        warm_up: Some(0),
        settings: Vec::new(),
    }
}

#[test]
fn a_showing_is_the_match_s_game_whatever_was_shown_before() {
    let plan = plan(&["tom0", "tom1-misleading"]);
    let mut series = Match::<HiddenGoals>::new(&plan, || ()).unwrap();
    let games = Vec::from_iter((0..30).map(|_| series.next_game(None).unwrap().into_record()));
    let mut tracer = Tracer::<HiddenGoals>::default();
    for (game, is_edited) in [(0, false), (20, false), (21, true), (22, false), (5, false), (5, false), (29, false)] {
        let scenario = is_edited.then(|| games[0].scenario.clone());
        let record = tracer.show(TraceRequest { plan: plan.clone(), game, scenario }).unwrap().record;
        assert!(
            if is_edited { record.scenario == games[0].scenario } else { record == games[game as usize] },
            "game {game}"
        );
    }
}

#[test]
fn every_agent_says_why_it_moved_and_lists_its_choice() {
    for kind in GameKind::ALL {
        with_game!(kind, G => for profile in G::AGENTS.iter().filter(|profile| !profile.moves_at_random) {
            let (mut tracer, mut explained) = (Tracer::<G>::default(), 0);
            for game in 0..4 {
                let trace = tracer.show(TraceRequest { plan: plan(&[profile.id; 2]), game, scenario: None }).unwrap();
                for (entry, reasoning) in trace.record.actions.iter().zip(&trace.reasons) {
                    let options = reasoning.as_ref().map_or(&[][..], |reasoning| &reasoning.options);
                    assert!(options.is_empty() || options.iter().any(|(action, _)| *action == entry.action), "{}: {entry:?}", profile.id);
                    explained += usize::from(reasoning.is_some());
                }
            }
            assert!(explained >= 4, "{}", profile.id);
        });
    }
}

#[test]
fn a_theory_of_mind_agent_s_choice_heads_its_options() {
    let mut tracer = Tracer::<HiddenGoals>::default();
    for game in 0..25 {
        let trace =
            tracer.show(TraceRequest { plan: plan(&["tom2-lying", "tom1-misleading"]), game, scenario: None }).unwrap();
        for (entry, reasoning) in trace.record.actions.iter().zip(trace.reasons) {
            assert_eq!(reasoning.unwrap().options[0].0, entry.action);
        }
    }
}

#[test]
fn a_found_lie_is_told_and_beats_the_honest_twin() {
    let lying = plan(&["tom2-lying", "tom1-honest"]);
    let lie = find_lie::<HiddenGoals>(&lying).unwrap().unwrap();
    let [with, without] = [lying, plan(&["tom2-honest", "tom1-honest"])].map(|plan| {
        Match::<HiddenGoals>::new(&Plan { seed: lie.seed, ..plan }, || ())
            .unwrap()
            .next_game(None)
            .unwrap()
            .into_record()
    });
    let is_lie = |action| matches!(action, Action::Offer { message: Some(goal), .. } if goal != with.scenario.goals[0]);
    assert!(with.actions.iter().any(|entry| entry.seat == Seat::FIRST && is_lie(entry.action)));
    assert_eq!([&with, &without].map(|record| record.outcome.as_ref().unwrap().gains[0]), lie.gains);
    assert!(with.scenario == without.scenario && lie.gains[0] > lie.gains[1]);
    assert_eq!(find_lie::<HiddenGoals>(&plan(&["tom1-honest", "tom0-silent"])), Ok(None));
}

#[test]
fn a_lie_is_found_in_multi_issue_whether_or_not_it_pays() {
    for (agents, pays) in [(["bluffer", "builder"], false), (["bluffer", "diplomat"], true)] {
        let lying = Plan { settings: vec![("series".into(), "random".into())], ..plan(&agents) };
        let lie = find_lie::<MultiIssue>(&lying).unwrap().unwrap();
        let game = Match::<MultiIssue>::new(&Plan { seed: lie.seed, ..lying }, || ()).unwrap().next_game(None).unwrap();
        assert!(Candor::of(game.record(), game.referee().finished().unwrap(), lie.seat).lied, "{agents:?}");
        assert_eq!(lie.pays(), pays, "{agents:?}");
    }
}
