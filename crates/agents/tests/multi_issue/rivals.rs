use counteroffer_engine::multi_issue::{Action, Division, Favor, Preference, Relation, Remark};
use counteroffer_engine::talk::Mood;

use crate::{AGENT, PERSON, Table, scenario};

const RIVALS: [&str; 4] = ["builder", "competitor", "bluffer", "favor-trader"];

/// The person values the issues at 6, 4 and 2, and the agent at 1, 2 and 4.
fn first_game(spec: &str) -> Table {
    Table::new(spec, scenario("league", 0), 0)
}

fn tell(relation: Relation, issues: &[usize]) -> Action {
    Action::Tell(Preference::new(relation, issues))
}

fn ask_best() -> Action {
    Action::Ask(Preference::new(Relation::Best, &[]))
}

fn accept_to_the_end(table: &mut Table) -> Vec<i32> {
    while table.referee.view(PERSON).signable().is_none() {
        table.act(Action::Accept { offer: table.number() });
    }
    table.sign()
}

#[test]
fn each_opens_after_a_silence_and_follows_a_draft() {
    for id in RIVALS {
        let mut table = first_game(id);
        assert_eq!(table.wait(14), []);
        assert!(matches!(table.wait(1).last(), Some(Action::Offer { .. })), "{id}");

        let mut table = first_game(id);
        let pick = Action::Offer { shares: Division(vec![[0, 0], [0, 0], [0, 5]]) };
        assert_eq!(table.act(Action::Remark { remark: Remark::DraftInvitation }), [pick], "{id}");
        assert_eq!(table.act(Action::Ask(Preference::new(Relation::More, &[0, 1]))), [tell(Relation::More, &[1, 0])]);
    }
}

#[test]
fn in_the_endgame_each_takes_more_than_its_batna_and_never_less() {
    for id in RIVALS {
        let mut table = first_game(id);
        table.wait(400);
        assert!(!table.offer(&[5, 4, 3]).iter().any(|action| matches!(action, Action::Sign { .. })), "{id}");
        table.offer(&[5, 4, 2]);
        assert_eq!(table.sign(), [50, 14], "{id}");

        let mut hopeless = scenario("league", 0);
        hopeless.batnas[1] = 36;
        assert_eq!(Table::new(id, hopeless, 0).wait(15), [Action::Withdraw]);
    }
}

#[test]
fn the_builder_steps_from_what_was_agreed_by_what_it_was_told() {
    let mut table = first_game("builder");
    assert!(table.tell(Relation::Best, &[1]).contains(&tell(Relation::Best, &[2])));
    table.act(Action::Remark { remark: Remark::AskOffer });
    assert_eq!(table.on_table().0, [[0, 0], [1, 0], [0, 1]]);
    table.act(Action::Accept { offer: table.number() });
    assert_eq!(table.on_table().0, [[0, 0], [2, 0], [0, 2]]);
    assert_eq!(accept_to_the_end(&mut table), [38, 22]);
}

#[test]
fn the_builder_notices_a_contradiction_and_keeps_the_newer_word() {
    let mut table = first_game("builder");
    table.tell(Relation::More, &[0, 1]);
    table.tell(Relation::More, &[1, 2]);
    table.tell(Relation::More, &[1, 2]);
    assert!(!table.said(Remark::Contradiction));
    table.tell(Relation::More, &[2, 0]);
    assert!(table.said(Remark::Contradiction));
    assert_eq!(table.agent.explain().unwrap().ranking, [1, 2, 0]);
    table.tell(Relation::Equal, &[0, 2]);
    assert!(table.said(Remark::Contradiction));
}

#[test]
fn tone_and_disclosure_change_the_talk() {
    let greedy = [5, 5, 0];
    assert!(first_game("builder").offer(&[5, 2, 0]).iter().any(|action| matches!(action, Action::Sign { .. })));
    assert_eq!(first_game("builder").offer(&greedy)[0], Action::Mood { mood: Mood::Sad });
    assert_eq!(first_game("builder:tone=nasty").offer(&greedy)[0], Action::Mood { mood: Mood::Angry });

    assert_eq!(first_game("builder").act(ask_best()), [tell(Relation::Best, &[2])]);
    let mut guarded = first_game("builder:disclosure=guarded");
    assert_eq!(guarded.act(ask_best()), [Action::Remark { remark: Remark::YouFirst }]);
    assert_eq!(guarded.tell(Relation::Best, &[0]), []);
    assert_eq!(guarded.act(ask_best()), [tell(Relation::Best, &[2])]);
}

#[test]
fn the_competitor_concedes_a_unit_at_a_time_and_lies_about_its_batna() {
    let mut table = first_game("competitor");
    assert_eq!(table.act(Action::AskBatna), [Action::TellBatna { points: 21 }]);
    assert_eq!(first_game("competitor:lie=false").act(Action::AskBatna), [Action::TellBatna { points: 12 }]);
    table.wait(15);
    assert_eq!(table.on_table().0, [[0, 3], [0, 3], [0, 5]]);
    let demand = |_| {
        table.act(Action::Reject { offer: table.number() });
        table.referee.view(AGENT).brief.worth(&table.on_table())
    };
    assert_eq!(Vec::from_iter((0..14).map(demand)), [29, 28, 27, 26, 24, 22, 22, 22, 22, 20, 16, 12, 12, 12]);
}

#[test]
fn the_bluffer_claims_the_partners_favorite_and_gives_it_up() {
    let mut table = first_game("bluffer");
    assert_eq!(table.act(ask_best()), [Action::Remark { remark: Remark::YouFirst }]);
    assert_eq!(
        table.tell(Relation::Best, &[1])[..2],
        [tell(Relation::Best, &[1]), Action::Remark { remark: Remark::Sacrifice }]
    );
    assert_eq!(table.my_units(), [5, 5, 0]);

    let mut honest = first_game("bluffer");
    honest.tell(Relation::Best, &[2]);
    honest.wait(15);
    assert_eq!((honest.said(Remark::Sacrifice), honest.my_units()[2]), (false, 3));
}

#[test]
fn the_favor_trader_takes_a_favor_and_repays_as_it_is_told() {
    for (repay, repaid) in [("fair", Some(5)), ("stingy", Some(1)), ("none", None)] {
        let mut table = first_game(&format!("favor-trader:repay={repay}"));
        assert!(table.reply.contains(&Action::Favor { favor: Favor::Ask }));
        table.act(Action::Favor { favor: Favor::Grant });
        assert_eq!(table.on_table().0, [[0, 0], [0, 0], [0, 5]]);
        accept_to_the_end(&mut table);

        let mut table = Table::seat(table.agent, scenario("league", 1), 1);
        let returns = table.reply.contains(&Action::Favor { favor: Favor::Return });
        table.wait(15);
        assert_eq!(returns.then(|| table.on_table().0), repaid.map(|units| vec![[0, 0], [0, 0], [0, 0], [units, 0]]));
    }
}

#[test]
fn the_favor_trader_grants_a_favor_only_in_a_lesser_game_and_calls_it_in() {
    let ask = || Action::Favor { favor: Favor::Ask };
    assert_eq!(first_game("favor-trader").act(ask()), [Action::Favor { favor: Favor::Refuse }]);
    let mut table = Table::new("favor-trader", scenario("league", 1), 1);
    assert_eq!(table.act(ask())[0], Action::Favor { favor: Favor::Grant });
    accept_to_the_end(&mut table);
    assert!(Table::seat(table.agent, scenario("league", 2), 2).said(Remark::CallInFavor));
}

#[test]
fn an_offer_that_was_overtaken_before_it_was_made_does_not_count() {
    let overtaken = |spec, first: Vec<[u8; 2]>| {
        let mut table = Table::new(spec, scenario("league", 1), 1);
        table.referee.submit(0, PERSON, &Action::Offer { shares: Division(first) }).unwrap();
        table.offer(&[5; 4]);
        table.on_table().0
    };
    assert_eq!(overtaken("competitor", vec![[5, 0]; 4]), [[0, 5], [0, 3], [0, 3], [0, 3]]);
    assert_eq!(overtaken("draft", vec![[0, 0], [0, 0], [0, 0], [5, 0]]), [[0, 5], [0, 0], [0, 0], [5, 0]]);
}

#[test]
fn none_undoes_a_deal_that_it_has_signed() {
    for id in RIVALS {
        let mut table = first_game(id);
        table.offer(&[5, 0, 0]);
        table.tell(Relation::Best, &[0]);
        table.act(Action::Remark { remark: Remark::AskOffer });
        table.wait(400);
        assert_eq!(table.sign(), [30, 30], "{id}");
    }
}

#[test]
fn no_partial_offer_is_left_standing_in_the_endgame() {
    let mut table = first_game("builder");
    table.wait(389);
    table.referee.submit(table.now, PERSON, &Action::Accept { offer: table.number() }).unwrap();
    table.wait(2);
    assert!(table.said(Remark::TimeIsShort) && table.referee.view(PERSON).signable().is_some());
}

#[test]
fn a_rejected_step_is_not_simply_repeated() {
    let mut table = first_game("builder");
    table.wait(15);
    table.act(Action::Reject { offer: table.number() });
    assert_eq!((table.said(Remark::AskOffer), table.referee.view(PERSON).table), (true, None));
}

#[test]
fn the_competitor_completes_a_partial_offer_that_beats_its_own() {
    let mut table = first_game("competitor");
    table.act(Action::Offer { shares: Division(vec![[0, 0], [0, 5], [0, 5]]) });
    assert_eq!(table.sign(), [30, 30]);
}

#[test]
fn a_favor_buys_the_traders_best_issue_and_blocks_no_fair_deal() {
    let signs = |is_granted: bool, mine: &[u8]| {
        let mut table = first_game("favor-trader");
        table.act(Action::Favor { favor: if is_granted { Favor::Grant } else { Favor::Refuse } });
        table.offer(mine).iter().any(|action| matches!(action, Action::Sign { .. }))
    };
    assert_eq!([signs(true, &[5, 0, 0]), signs(true, &[4, 0, 1]), signs(false, &[4, 0, 1])], [true, false, true]);
}

#[test]
fn having_heard_nothing_it_hopes_that_the_partner_wants_the_opposite() {
    assert_eq!(first_game("builder").agent.explain().unwrap().ranking, [0, 1, 2]);
    assert_eq!(Table::new("builder", scenario("league", 2), 2).agent.explain().unwrap().ranking, [3, 0, 4, 2, 1]);
}
