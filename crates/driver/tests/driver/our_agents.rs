//! How the agents behave that no paper has. Their scores are in `docs/our-agents.md`.

use counteroffer_agents::{AgentSpec, Playable, Start};
use counteroffer_driver::{Match, Plan};
use counteroffer_engine::hidden_goals::{Action, HiddenGoals};
use counteroffer_engine::multi_issue::{self, MultiIssue, Preference, Relation, Remark};
use counteroffer_engine::promises::{self, Form, Promises};
use counteroffer_engine::{Ending, Referee, Seat, Seating, Seed};
use counteroffer_log::Record;

fn series<G: Playable>(agents: &[&str], settings: &[(&str, &str)]) -> Match<G> {
    let agents = agents.iter().map(|id| id.parse::<AgentSpec>().unwrap()).collect();
    let settings = settings.iter().map(|&(key, value)| (key.into(), value.into())).collect();
    Match::new(&Plan { agents, seed: Seed(5), warm_up: None, settings }, || ()).unwrap()
}

fn games<G: Playable>(series: &mut Match<G>, count: u32) -> Vec<Record<G>> {
    (0..count).map(|_| series.next_game(None).unwrap().into_record()).collect()
}

fn moves<G: Playable>(records: &[Record<G>]) -> impl Iterator<Item = (&Record<G>, &G::Action)> {
    records.iter().flat_map(|record| {
        record.actions.iter().filter(|entry| entry.seat == Seat::FIRST).map(move |entry| (record, &entry.action))
    })
}

#[test]
fn the_skeptic_learns_whom_to_trust_with_or_without_being_told_the_goals() {
    for is_told in ["true", "false"] {
        let trust = |partner| {
            let mut series = series::<HiddenGoals>(&["skeptic", partner], &[("goals-afterwards", is_told)]);
            games(&mut series, 150);
            series.agent(Seat::FIRST).explain().unwrap().trust.unwrap()
        };
        let [honest, liar] = ["tom2-honest", "tom1-misleading"].map(trust);
        assert!(honest > liar + if is_told == "true" { 0.4 } else { 0.05 }, "{honest} and {liar}");
    }
}

#[test]
fn the_skeptic_rules_no_goal_out_never_lies_and_does_not_peek() {
    let [mut told, mut untold] = ["true", "false"].map(|is_told| {
        series::<HiddenGoals>(&["skeptic", "erratic"], &[("goals-afterwards", is_told), ("boards", "both-gain")])
    });
    let belief = |series: &mut Match<HiddenGoals>| {
        (games(series, 1), series.agent(Seat::FIRST).explain().unwrap().partner_goal.unwrap())
    };
    assert_eq!(belief(&mut told).1, belief(&mut untold).1);
    for _ in 0..40 {
        let (records, goals) = belief(&mut told);
        assert!(goals.iter().all(|&chance| chance > 0.0) && (goals.iter().sum::<f64>() - 1.0).abs() < 1e-9);
        let is_a_lie = |(record, action): (&Record<HiddenGoals>, &Action)| matches!(action, Action::Offer { message: Some(goal), .. } if *goal != record.scenario.goals[0]);
        assert!(!moves(&records).any(is_a_lie));
    }
}

#[test]
fn the_skeptic_minds_the_rule_options_and_the_published_agents_do_not() {
    let options = [("message-cost", "1000"), ("call-out-reward", "50"), ("call-out-penalty", "50")];
    let count = |agent, partner, settings: &[_]| {
        let records = games(&mut series::<HiddenGoals>(&[agent, partner], settings), 80);
        let claims =
            moves(&records).filter(|(_, action)| matches!(action, Action::Offer { message: Some(_), .. })).count();
        (claims, moves(&records).filter(|(_, action)| **action == Action::CallOut).count())
    };
    let (free, costly) = (count("skeptic", "tom1-misleading", &[]), count("skeptic", "tom1-misleading", &options));
    assert!(free.0 > 0 && free.1 == 0 && costly.0 == 0 && costly.1 > 0, "{free:?} {costly:?}");
    assert_eq!(count("tom2-lying", "tom1-misleading", &options), count("tom2-lying", "tom1-misleading", &[]));
}

#[test]
fn the_adaptive_agent_begins_with_the_combined_table_and_leaves_it() {
    use counteroffer_agents::promises::personality::{Matching, PersonalityRule};
    let table = ["adaptive", "personality-hh", "personality-lm", "peer-j"];
    let mut series = series::<Promises>(&table, &[("form", Form::Group.id())]);
    let mut departures = 0;
    for _ in 0..10 {
        games(&mut series, 1);
        let opinions = series.agent(Seat::FIRST).explain().unwrap();
        let printed = |read_as| PersonalityRule::Varying(Matching::Combined).toward(read_as);
        departures += opinions.iter().filter(|opinion| opinion.read_as.map(printed) != opinion.shown).count();
    }
    assert!(departures > 0);

    let first_game =
        |agent| games(&mut self::series::<Promises>(&[agent, table[1], table[2], table[3]], &[]), 1).remove(0).actions;
    assert_eq!(
        first_game("adaptive:loyalty=100:caution=1000:good-name=0:sure-of=0:most-for-one=0"),
        first_game("multi-personality")
    );
}

#[test]
fn the_adaptive_agent_keeps_asking_after_a_promise_from_a_partner_who_never_pays() {
    let offers = |agent: &str| {
        let table = [agent, "personality-ll", "personality-lh", "peer-h"];
        // On the fixed boards the first seat seldom needs a chip.
        let records = games(&mut series::<Promises>(&table, &[("boards", "generated")]), 8);
        moves(&records).filter(|(_, action)| matches!(action, promises::Action::Offer { .. })).count()
    };
    let [doubting, trusting] = ["adaptive", "adaptive:sure-of=0"].map(offers);
    assert!(doubting > trusting, "{doubting} and {trusting}");
}

#[test]
fn the_adaptive_agent_offers_more_for_a_chip_that_is_refused_again_and_again() {
    let most_given = |agent: &str| {
        let table = [agent, "personality-ll", "personality-lh", "peer-h"];
        let records = games(&mut series::<Promises>(&table, &[("extra-chips", "4")]), 8);
        let given = |(_, action): (_, &promises::Action)| match action {
            promises::Action::Offer { give, .. } => Some(give.total()),
            _ => None,
        };
        moves(&records).filter_map(given).max()
    };
    assert_eq!(["adaptive:most-for-one=3", "adaptive:most-for-one=0"].map(most_given), [Some(3), Some(2)]);
}

#[test]
fn the_diplomat_is_truthful_and_courteous_and_never_goes_below_its_batna() {
    for (partner, issues) in
        [("random", "8"), ("bluffer", "4"), ("competitor:tone=nasty", "1"), ("draft", "5"), ("diplomat", "8")]
    {
        let settings = [("series", "random"), ("issues", issues), ("units", "20"), ("seconds", "120")];
        let records = games(&mut series::<MultiIssue>(&["diplomat", partner], &settings), 3);
        for (record, action) in moves(&records) {
            let brief = record.scenario.brief(Seat::FIRST);
            assert_ne!(action.is_true(&brief), Some(false));
            assert!(!matches!(
                action,
                multi_issue::Action::Remark { remark: Remark::CurtThreat | Remark::PoliteThreat | Remark::HurryUp }
            ));
            if let multi_issue::Action::Offer { shares } = action {
                assert!(!brief.is_full(shares) || brief.worth(shares) >= brief.batna);
            }
        }
        let outcomes = Vec::from_iter(records.iter().map(|record| record.outcome.clone().unwrap()));
        assert!(outcomes.iter().all(|outcome| outcome.gains[0] >= 0), "{partner}");
        assert!(outcomes.iter().any(|outcome| outcome.ending == Ending::Agreement), "{partner}");
    }
}

#[test]
fn the_diplomat_works_out_an_honest_partners_values_and_concedes_with_the_clock() {
    let mut honest = series::<MultiIssue>(&["diplomat", "builder"], &[("series", "random"), ("issues", "3")]);
    for _ in 0..5 {
        let record = games(&mut honest, 1).remove(0);
        let ranking = honest.agent(Seat::FIRST).explain().unwrap().ranking;
        assert!(
            ranking
                .iter()
                .map(|&issue| record.scenario.issues[usize::from(issue)].values[1])
                .is_sorted_by(|a, b| a > b)
        );
    }
    let records =
        games(&mut series::<MultiIssue>(&["diplomat", "diplomat"], &[("series", "random"), ("issues", "5")]), 1);
    let demand = |(record, action): (&Record<MultiIssue>, &_)| match action {
        multi_issue::Action::Offer { shares } => Some(record.scenario.payoffs(shares)[0]),
        _ => None,
    };
    let demands = Vec::from_iter(moves(&records).filter_map(demand));
    assert!(demands.first() > demands.last(), "{demands:?}");
}

#[test]
fn the_diplomat_carries_its_distrust_into_the_next_game() {
    let trust_in_the_second_game = |second_statement: [usize; 2]| {
        let mut diplomat = MultiIssue::agent(&AgentSpec::plain("diplomat"), Start::Trained).unwrap();
        let dealt = series::<MultiIssue>(&["diplomat", "builder"], &[]).dealer().deal(Seed(1), 0).unwrap();
        let start = |game| Referee::<MultiIssue>::start(dealt.scenario.clone(), &Seating::in_order(2, game)).unwrap();
        let mut first = start(0);
        let statements = [[0, 1], second_statement]
            .map(|issues| multi_issue::Action::Tell(Preference::new(Relation::More, &issues)));
        for action in statements.iter().chain([&multi_issue::Action::Withdraw]) {
            first.submit(0, Seat::SECOND, action).unwrap();
        }
        [first, start(1)].iter().flat_map(|game| game.notices(Seat::FIRST)).for_each(|notice| diplomat.observe(notice));
        diplomat.explain().unwrap().estimate.unwrap().trust
    };
    let [consistent, contradictory] = [[1, 2], [1, 0]].map(trust_in_the_second_game);
    assert!(consistent > 0.8 && contradictory < 0.5, "{consistent} and {contradictory}");
}
