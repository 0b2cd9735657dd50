//! What simple tricks take from the agents, and where the guards against them are switched on.

use counteroffer_agents::Playable;
use counteroffer_driver::{ForPeople, Match, Plan, PlayLink};
use counteroffer_engine::multi_issue::MultiIssue;
use counteroffer_engine::one_shot::OneShot;
use counteroffer_engine::promises::Promises;
use counteroffer_engine::{Ending, GameKind, Outcome, Points, Seed};

const RIVALS: [&str; 5] = ["builder", "competitor", "bluffer", "favor-trader", "diplomat"];

fn outcomes<G: Playable>(agents: [&str; 2], setting: (&str, &str), games: u32) -> Vec<Outcome> {
    let agents = agents.map(|id| id.parse().unwrap()).into();
    let settings = vec![(setting.0.into(), setting.1.into())];
    let mut series = Match::<G>::new(&Plan { agents, seed: Seed(3), warm_up: None, settings }, || ()).unwrap();
    (0..games).map(|_| series.next_game(None).unwrap().into_record().outcome.unwrap()).collect()
}

/// Returns the trickster's gain and the joint gain.
fn gains(trick: &str, agent: &str) -> [Points; 2] {
    let outcomes = outcomes::<MultiIssue>([&format!("trickster:trick={trick}"), agent], ("series", "random"), 100);
    let joint = outcomes.iter().flat_map(|outcome| &outcome.gains).sum();
    [outcomes.iter().map(|outcome| outcome.gains[0]).sum(), joint]
}

#[test]
fn no_trick_takes_more_than_three_fifths_of_the_joint_gain_from_a_firm_agent() {
    for id in RIVALS {
        let [taken, joint] = gains("wait", id);
        assert!(3 * taken > 2 * joint, "the trick no longer works on a plain {id}: {taken} of {joint}");
        for trick in ["wait:share=0.7", "insist:share=0.7", "creep", "refuse", "lie"] {
            let [taken, joint] = gains(trick, &format!("{id}:firm=true"));
            assert!(5 * taken <= 3 * joint, "{trick} takes {taken} of {joint} from {id}");
        }
    }
}

#[test]
fn a_firm_agent_still_makes_deals_with_the_builder() {
    for id in RIVALS {
        let outcomes = outcomes::<MultiIssue>(["builder", &format!("{id}:firm=true")], ("series", "random"), 40);
        let deals = outcomes.iter().filter(|outcome| outcome.ending == Ending::Agreement).count();
        assert!(deals >= 34, "{id} made {deals} deals in 40 games");
    }
}

#[test]
fn never_paying_wins_once_against_a_purb_that_remembers() {
    let later_score = |purb: &str| {
        let outcomes = outcomes::<Promises>(["trickster:trick=never-pay", purb], ("boards", "co-dependent"), 6);
        assert!(outcomes[0].scores[0] >= 185);
        outcomes[1..].iter().map(|outcome| outcome.scores[0]).sum::<Points>() / 5
    };
    let [forgetting, remembering] = ["purb", "purb:memory=series"].map(later_score);
    assert!(forgetting >= 185 && remembering < 130, "{forgetting} and {remembering}");
}

#[test]
fn free_play_switches_the_guards_on_unless_the_link_says_otherwise_and_a_tutorial_does_not() {
    fn opponent<G: ForPeople>(link: PlayLink) -> String {
        link.plan::<G>(Seed(1)).lineup.agents[0].to_string()
    }
    let link = |game: &str, agent: &str| PlayLink::parse(game, &format!("agent={agent}")).unwrap();
    for id in RIVALS.into_iter().chain(["mystery"]) {
        assert!(opponent::<MultiIssue>(link("multi-issue", id)).contains(":firm=true:floor-seed="), "{id}");
    }
    assert_eq!(opponent::<MultiIssue>(link("multi-issue", "builder:firm=false")), "builder:firm=false");
    assert_eq!(opponent::<MultiIssue>(PlayLink::tutorial(GameKind::MultiIssue)), "builder:patience=7200");
    assert_eq!(opponent::<Promises>(link("promises", "purb")), "purb:memory=series");
    assert_eq!(opponent::<OneShot>(link("one-shot", "nash-equilibrium")), "nash-equilibrium:guard=true");
}
