use counteroffer_agents::Playable;
use counteroffer_driver::{Match, Plan};
use counteroffer_engine::promises::{Form, Promises};
use counteroffer_engine::{Ending, Game, Seat, Seed};
use counteroffer_log::{Logged, Record};

fn start(agents: &[&str], settings: &[(&str, &str)]) -> Result<Match<Promises>, String> {
    let plan = Plan {
        agents: agents.iter().map(|agent| agent.parse().unwrap()).collect(),
        seed: Seed(1),
        warm_up: None,
        settings: settings.iter().map(|&(key, value)| (key.into(), value.into())).collect(),
    };
    Match::new(&plan, || ()).map_err(|fault| fault.to_string())
}

#[test]
fn every_group_agent_plays_legally_at_every_size_of_table() {
    let group_agents = Promises::AGENTS.iter().filter(|profile| profile.only_form != Some(Form::Duel));
    let ids = Vec::from_iter(group_agents.map(|profile| profile.id));
    for (first, seats) in (0..ids.len()).flat_map(|first| (2..=4).map(move |seats| (first, seats))) {
        let table = Vec::from_iter((0..seats).map(|seat| ids[(first + 5 * seat) % ids.len()]));
        let mut series = start(&table, &[]).unwrap();
        for _ in 0..4 {
            let record = series.next_game(None).unwrap().into_record();
            assert_eq!((record.scenario.terms.form, record.replay().unwrap().outcome()), (Form::Group, record.outcome));
        }
    }
}

#[test]
fn purb_plays_a_duel_and_two_of_them_reach_the_goal_together() {
    let record = start(&["purb", "purb"], &[]).unwrap().next_game(None).unwrap().into_record();
    assert_eq!((record.scenario.terms.form, record.outcome.unwrap().scores), (Form::Duel, vec![170, 170]));
    let mut series = start(&["random", "purb"], &[("boards", "generated"), ("nearer", "4")]).unwrap();
    assert!((0..5).all(|_| series.next_game(None).is_ok()));
}

#[test]
fn an_agent_is_refused_by_name_in_a_form_that_it_has_no_rules_for() {
    let fault = |agents: &[&str], settings: &[(&str, &str)]| start(agents, settings).err().unwrap();
    assert_eq!(fault(&["purb", "peer-a"], &[]), "peer-a has no rules for the duel form of promises");
    assert_eq!(fault(&["purb", "random"], &[("form", "group")]), "purb has no rules for the group form of promises");
    assert_eq!(fault(&["purb", "random", "random"], &[]), "a duel is for 2 players, not 3");
    assert_eq!(fault(&["random"; 5], &[]), "promises needs 2 to 4 agents, not 5");

    let duel = start(&["purb", "purb"], &[]).unwrap().dealer().deal(Seed(1), 0).unwrap();
    let refusal = start(&["random", "multi-personality"], &[]).unwrap().play(duel, None).unwrap_err();
    assert_eq!(refusal.to_string(), "multi-personality has no rules for the duel form of promises");
}

/// A game among agents, which the first seat forfeits after `share` of its actions.
fn forfeited(agents: &[&str], rules: u16, share: f64) -> Record<Promises> {
    let played = start(agents, &[]).unwrap().next_game(None).unwrap().into_record();
    let mut game = Logged::open(Record { rules, ..played.before_play() }).unwrap();
    let count = (share * played.actions.len() as f64) as usize;
    played.actions[..count].iter().for_each(|entry| game.submit(entry.clone()).unwrap());
    game.forfeit(Seat::FIRST, "it stalled".into());
    game.into_record()
}

#[test]
fn a_forfeit_is_no_deal_for_everyone() {
    for agents in [&["purb"; 2][..], &["personality-hh"; 2], &["personality-hh"; 4]] {
        for share in [0.0, 0.3, 0.9] {
            let outcome = forfeited(agents, Promises::RULES, share).replay().unwrap().outcome().unwrap();
            assert_eq!((outcome.ending, &outcome.scores), (Ending::Forfeit, &outcome.no_deal), "{agents:?} {share}");
        }
    }
}

#[test]
fn a_forfeit_that_was_logged_under_rules_1_replays_with_the_pieces_where_they_stood() {
    let record = forfeited(&["personality-hh"; 4], 1, 0.0);
    let referee = record.replay().unwrap();
    let squares = Vec::from_iter(referee.finished().unwrap().pieces().iter().map(|piece| piece.square));
    assert_eq!(squares, record.scenario.starts);
    assert!(referee.outcome().unwrap().gains.iter().any(|&gain| gain < 0));
}
