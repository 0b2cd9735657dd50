use counteroffer_agents::hidden_goals::tom::{Kind, Shipped};
use counteroffer_driver::{Match, Plan, Tally};
use counteroffer_engine::hidden_goals::{Action, HiddenGoals};
use counteroffer_engine::{Ending, Seed};
use counteroffer_lab::counts;
use counteroffer_log::Record;

fn plan(agents: [&str; 2], seed: u64) -> Plan {
    Plan {
        agents: agents.map(|agent| agent.parse().unwrap()).into(),
        seed: Seed(seed),
        warm_up: None,
        settings: Vec::new(),
    }
}

fn records(plan: &Plan, games: usize) -> Vec<Record<HiddenGoals>> {
    let mut series = Match::<HiddenGoals>::new(plan, || ()).unwrap();
    (0..games).map(|_| series.next_game(None).unwrap().into_record()).collect()
}

#[test]
fn the_shipped_counts_are_current() {
    assert!(counts::warm_up().unwrap() == Shipped::all(), "run `cargo xtask counts`");
}

/// Shared links rely on these draws. If an upgrade of `rand` changes them, undo the upgrade.
#[test]
fn a_seed_always_deals_and_plays_the_same_games() {
    let mut plan = plan(["tom2-lying", "tom0"], 42);
    plan.settings =
        [("boards", "both-gain"), ("screened", "0.5")].map(|(key, value)| (key.into(), value.into())).into();
    let lines: Vec<_> = records(&plan, 4).iter().map(|record| serde_json::to_string(record).unwrap()).collect();
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn scenarios_do_not_depend_on_who_plays_or_on_the_warm_up() {
    let scenarios = |plan| Vec::from_iter(records(&plan, 5).into_iter().map(|record| record.scenario));
    assert_eq!(
        scenarios(plan(["tom0", "random"], 3)),
        scenarios(Plan { warm_up: Some(7), ..plan(["tom1-honest", "tom0"], 3) })
    );
}

#[test]
fn agents_keep_learning_through_a_match() {
    let plan = Plan { warm_up: Some(0), ..plan(["tom0-silent", "tom0-silent"], 5) };
    let games = records(&plan, 400);
    let grabs_everything = |record: &&Record<HiddenGoals>| matches!(record.actions[0].action, Action::Offer { keep, .. } if keep.total() == 8);
    let (early, late) =
        (games[..5].iter().filter(grabs_everything).count(), games[395..].iter().filter(grabs_everything).count());
    assert!(early > late, "{early} and {late}");
}

#[test]
fn the_summary_counts_costs_in_scores_and_not_in_gains() {
    let plan = plan(["tom1-honest", "random"], 9);
    let games = records(&plan, 50);
    let mut tally = Tally::new(&plan.agents);
    games.iter().for_each(|record| tally.add(&record.replay().unwrap()));
    let summary = tally.summary();

    let mean = |of: &dyn Fn(&Record<HiddenGoals>) -> i32| f64::from(games.iter().map(of).sum::<i32>()) / 50.0;
    let offers = mean(&|record| {
        record.actions.iter().filter(|entry| matches!(entry.action, Action::Offer { .. })).count() as i32
    });
    let no_deal = mean(&|record| record.outcome.as_ref().unwrap().no_deal[1]);
    assert!((summary.seats[1].mean_score - (no_deal + summary.seats[1].mean_gain - offers)).abs() < 1e-9);
    assert_eq!(
        summary.agreement_rate,
        mean(&|record| (record.outcome.as_ref().unwrap().ending == Ending::Agreement).into())
    );
}

/// Brok (2023), section 4.2 and figure 4.3, at a tenth of the size. The tolerances are about three
/// standard errors.
#[test]
fn deals_and_messages_come_at_the_published_rates() {
    #[derive(Clone, Copy, Default)]
    struct Speech {
        offers: f64,
        messages: f64,
        false_messages: f64,
    }
    let mut speech = [Speech::default(); 5];
    let mut deals = 0.0;
    for pairing in 0..25 {
        let kinds = [pairing / 5, pairing % 5];
        let plan = Plan { warm_up: Some(100), ..plan(kinds.map(|kind| Kind::SPEAKING[kind].id()), pairing as u64) };
        for record in records(&plan, 100) {
            deals += f64::from(record.outcome.unwrap().ending == Ending::Agreement);
            for entry in record.actions {
                if let Action::Offer { message, .. } = entry.action {
                    let speech = &mut speech[kinds[entry.seat.index()]];
                    speech.offers += 1.0;
                    speech.messages += f64::from(message.is_some());
                    speech.false_messages +=
                        f64::from(message.is_some_and(|goal| goal != record.scenario.goals[entry.seat.index()]));
                }
            }
        }
    }
    assert!((deals / 2_500.0 - 0.535).abs() < 0.03, "{deals}");
    for (speech, (message_rate, false_share)) in
        speech[1..].iter().zip([(0.102, 0.0), (0.274, 0.912), (0.338, 0.0), (0.406, 0.578)])
    {
        let measured = (speech.messages / speech.offers, speech.false_messages / speech.messages);
        assert!((measured.0 - message_rate).abs() < 0.045, "{measured:?}");
        assert!((measured.1 - false_share).abs() <= if false_share > 0.0 { 0.07 } else { 0.0 }, "{measured:?}");
    }
}
