use counteroffer_agents::promises::personality::Personality::{HH, HM, LH, LL, LM, MH, MM};
use counteroffer_agents::promises::personality::decision::{Choice, merit, prospect};
use counteroffer_agents::promises::personality::learning::{Estimate, FirstRounds, Traits, with_testimony};
use counteroffer_agents::promises::personality::{Matching, Numbers, Personality, PersonalityRule, gain};
use counteroffer_engine::promises::Deal;
use counteroffer_engine::promises::FixedBoard::{AllDep, OneSelf};

use super::*;

#[test]
fn the_prior_stands_in_only_until_the_first_observation() {
    let numbers = Numbers::default();
    let check = |prior: f64, steps: &[(bool, f64)]| {
        let mut estimate = Estimate::new(prior);
        assert_near(estimate.value(), prior);
        for &(observation, expected) in steps {
            estimate.observe(observation, &numbers);
            assert_near(estimate.value(), expected);
        }
    };
    check(0.6, &[(true, 1.0), (false, 0.9 / 1.9), (true, 1.81 / 2.71)]);
    check(0.6, &[(false, 0.0)]);
    check(0.45, &[(true, 1.0), (true, 1.0), (false, 1.71 / 2.71)]);
    assert_eq!([Personality::of(0.9, 0.2842), Personality::of(0.5926, 0.6535)], [LL, MM]);
    assert_eq!(PersonalityRule::Varying(Matching::Combined).toward(MM), LM);
    assert_near(with_testimony(1.54 / 1.9, [(0.6, true), (0.9, false)].into_iter(), &numbers), 0.7619);
}

#[test]
fn example_6_deciding() {
    let (view, numbers) = (Table::new("personality-hh", scenario(AllDep, A)).view(), Numbers::default());
    let deal = Deal { partner: B, give: chips("B"), get: chips("Y") };
    let hands = [view.hand(), deal.kept(view.hand()), view.hand() + deal.get];
    assert_eq!(hands.map(|hand| prospect(&view, hand)), [59.0, 74.0, 79.0]);
    let merit =
        |choice, change, shown| merit(choice, change, shown, Traits { cooperation: 0.45, reliability: 0.6 }, &numbers);
    assert_near(merit(Choice::Accept { has_the_chips: true }, 15.0, HH), 19.2375);
    assert_near(merit(Choice::Refuse, 0.0, HH), 1.75);
    assert_near(merit(Choice::Accept { has_the_chips: true }, 20.0, LL), 23.41);
    assert_near(merit(Choice::Ignore, 0.0, LL), 1.21);
    let needs = view.needs(A, view.hand());
    assert_near(gain(deal, needs.need, needs.spare, 0.6, 0, &numbers), 1.2);
    for id in ["personality-hh", "personality-ll"] {
        assert_eq!(Table::new(id, scenario(AllDep, B)).answer_to(B, "Y", "B"), Action::Accept { to: B, offer: 1 });
    }
}

#[test]
fn each_matching_table_picks_the_personality_shown() {
    // A stranger is MM, one kept promise makes HH, and one broken makes LL.
    for (matching, shown) in [
        ("tit-for-tat", [HH, LL, MM]),
        ("single", [LL, LL, LM]),
        ("repeated", [LM, LL, LH]),
        ("single-adjusted", [MM, LL, MM]),
        ("repeated-adjusted", [MM, LL, MH]),
        ("combined", [MM, LL, LM]),
        ("combined:table=hh-ll-ll-mh-ll-ll-lh", [LH, HH, MH]),
    ] {
        let mut table = Table::new(&format!("multi-personality:matching={matching}"), scenario(AllDep, B));
        table.gift_round(B, "P", "P");
        table.gift_round(C, "R", "");
        assert_eq!([B, C, D].map(|seat| table.opinion(seat).read_as.unwrap()), [HH, LL, MM]);
        assert_eq!([B, C, D].map(|seat| table.opinion(seat).shown.unwrap()), shown, "{matching}");
    }
    assert_eq!(PersonalityRule::Varying(Matching::RepeatedAdjusted).toward(LM), HH);
    assert_eq!(PersonalityRule::Varying(Matching::Combined).toward(HM), HM);
}

#[test]
fn estimates_and_testimony_follow_a_player_to_another_seat() {
    let mut table = Table::new("personality-mm", scenario(AllDep, B));
    table.act(C, Action::Accuse { to: A, liar: B });
    table.gift_round(B, "P", "P");
    assert_near(table.opinion(B).reliability, 0.94);
    table.next_game(scenario(OneSelf, A), &[0, 2, 3, 1]);
    assert_near(table.opinion(D).reliability, 0.94);
    assert_near(table.opinion(D).cooperation.unwrap(), 1.0);
    assert_near(table.opinion(B).reliability, 0.6);
}

#[test]
fn a_failed_negotiation_counts_against_cooperation_whoever_began_it() {
    for (board, by, to) in [(AllDep, A, B), (OneSelf, A, B), (OneSelf, B, A)] {
        let mut table = Table::new("personality-hh", scenario(board, by));
        table.act(by, offer(to, "B", "Y"));
        table.act(to, Action::Reject { to: by, offer: 1 });
        table.skip_until(|view| view.round == 2);
        assert_eq!([B, C].map(|seat| table.opinion(seat).cooperation), [Some(0.0), Some(0.45)]);
    }
}

#[test]
fn each_trait_is_noted_in_the_round_that_first_shows_it_and_the_default_is_not() {
    let mut table = Table::new("personality-hh", patient(scenario(AllDep, B)));
    assert_eq!(table.opinion(B).first_rounds, Some(FirstRounds::default()));
    table.gift_round(B, "P", "P");
    table.gift_round(B, "P", "");
    let levels = [None, Some(3), Some(2)];
    assert_eq!(table.opinion(B).first_rounds, Some(FirstRounds { cooperation: levels, reliability: levels }));
}

/// Lists the rates of the agent's offers to B in its next turn, if everyone gives this answer to each.
fn rates_to_b(table: &mut Table, answer: fn(Seat, u16) -> Action) -> Vec<(u16, u16)> {
    table.skip_to_turn(A);
    let mut rates = Vec::new();
    while let Some(action @ Action::Offer { to, give, get }) = table.wish().pop() {
        rates.extend((to == B).then_some((give.total(), get.total())));
        table.act(A, action);
        table.act(to, answer(A, table.referee.view(to).to_answer().unwrap().number));
    }
    rates
}

const REJECT: fn(Seat, u16) -> Action = |to, offer| Action::Reject { to, offer };

#[test]
fn a_dependent_agent_answers_refusals_with_better_rates_as_far_as_its_level_allows() {
    let rates = |id: &str, board, re_offers, answer| {
        let mut scenario = scenario(board, A);
        scenario.terms.re_offers = re_offers;
        rates_to_b(&mut Table::new(id, scenario), answer)
    };
    assert_eq!(rates("personality-lh", AllDep, 2, REJECT), [(1, 2), (1, 1)]);
    assert_eq!(rates("personality-mh", AllDep, 2, REJECT), [(1, 1), (2, 1)]);
    assert_eq!(rates("personality-lh", AllDep, 0, REJECT), [(1, 2)]);
    assert_eq!(rates("personality-lh", AllDep, 2, |to, offer| Action::Ignore { to, offer }), [(1, 2)]);
    assert_eq!(rates("personality-hh", OneSelf, 2, REJECT), [(1, 1)], "independent");
    assert_eq!(rates("peer-j", AllDep, 2, REJECT), [(1, 1)]);
}

#[test]
fn a_dependent_high_cooperator_asks_even_a_liar_at_two_for_one_but_takes_no_offer_of_its() {
    let after_a_lie = |id: &str| {
        let mut table = Table::new(id, patient(scenario(AllDep, B)));
        table.gift_round(B, "Y", "");
        table
    };
    assert_eq!(rates_to_b(&mut after_a_lie("personality-hh"), REJECT), [(2, 1)]);
    assert_eq!(rates_to_b(&mut after_a_lie("personality-mh"), REJECT), []);
    assert!(matches!(after_a_lie("personality-hh").answer_to(B, "Y", "B"), Action::Counter { .. }));
}

#[test]
fn the_second_readings_open_the_gate_to_a_stranger_and_make_the_uneven_offer_generous() {
    let to_a_stranger = |spec| rates_to_b(&mut Table::new(spec, scenario(OneSelf, A)), REJECT);
    assert_eq!(["personality-mh", "personality-mh:gates=observed"].map(to_a_stranger), [vec![], vec![(1, 2)]]);

    let to_a_low_cooperator = |spec| {
        let mut table = Table::new(spec, patient(scenario(OneSelf, A)));
        rates_to_b(&mut table, REJECT);
        table.skip_until(|view| view.round == 2);
        rates_to_b(&mut table, REJECT)
    };
    let specs = ["personality-hh:gates=observed", "personality-hh:gates=observed:uneven-offer=generous"];
    assert_eq!(specs.map(to_a_low_cooperator), [[(1, 2)], [(2, 1)]]);
}

#[test]
fn a_table_of_one_s_own_must_name_seven_personalities() {
    for (table, cause) in [("ll-lm", "7 words"), ("ll-ll-ll-ll-ll-ll-ml", "not \"ml\"")] {
        let fault = Promises::recipe(&format!("multi-personality:table={table}").parse().unwrap()).unwrap_err();
        assert!(fault.to_string().contains(cause), "{fault}");
    }
}

#[test]
fn a_reliable_agent_warns_the_others_of_a_liar_once_in_a_series() {
    for (spec, warns) in [("personality-lh", true), ("personality-ll", false), ("personality-hm:accuses=false", false)]
    {
        let mut table = Table::new(spec, scenario(AllDep, B));
        table.gift_round(B, "Y", "");
        table.skip_to_turn(A);
        let accusations = |table: &mut Table| {
            Vec::from_iter(table.wish().into_iter().filter(|action| matches!(action, Action::Accuse { .. })))
        };
        let due = Vec::from_iter([C, D].into_iter().filter(|_| warns).map(|to| Action::Accuse { to, liar: B }));
        assert_eq!(accusations(&mut table), due);
        due.into_iter().for_each(|action| table.act(A, action));
        table.next_game(scenario(AllDep, A), &[0, 1, 2, 3]);
        assert_eq!(accusations(&mut table), []);
    }
}

#[test]
fn the_gates_set_the_rate_of_an_offer() {
    let rate = |id: &str, board, round| {
        let mut table = Table::new(&format!("personality-{id}"), scenario(board, A));
        table.skip_until(|view| view.round == round && view.has_the_floor());
        if let Action::Offer { give, get, .. } = table.wish()[0] { Some((give.total(), get.total())) } else { None }
    };
    let ids = ["lh", "mh", "hh"];
    assert_eq!(ids.map(|id| rate(id, AllDep, 1)), [Some((1, 2)), Some((1, 1)), Some((1, 1))]);
    assert_eq!(ids.map(|id| rate(id, AllDep, 3)), [Some((1, 1)), Some((2, 1)), Some((2, 1))], "desperate");
    assert_eq!(ids.map(|id| rate(id, OneSelf, 1)), [None, None, Some((1, 1))], "independent");
}

#[test]
fn an_agent_that_does_not_accept_counters_if_it_can_and_else_ignores_or_refuses() {
    let answer = |id: &str, board, give, get| {
        Table::new(&format!("personality-{id}"), scenario(board, B)).answer_to(B, give, get)
    };
    assert_eq!(answer("lh", OneSelf, "R", "P"), Action::Ignore { to: B, offer: 1 });
    assert_eq!(answer("lh", OneSelf, "RR", "P"), Action::Accept { to: B, offer: 1 });
    assert_eq!(answer("mh", OneSelf, "RR", "P"), Action::Reject { to: B, offer: 1 });
    assert_eq!(answer("hh", AllDep, "", "P"), Action::Counter { to: B, offer: 1, give: chips("P"), get: chips("Y") });
    // Its one R is not spare.
    assert!(matches!(answer("hh", AllDep, "Y", "R"), Action::Counter { .. }));
    assert!(matches!(answer("ll", AllDep, "Y", "R"), Action::Accept { .. }));
}

#[test]
fn the_coordinator_promises_no_chip_twice_and_seeks_no_chip_twice() {
    let mut scenario = scenario(AllDep, A);
    scenario.chips[0] = chips("BRPG");
    let mut table = Table::new("personality-hh", scenario);
    let needs = table.view().needs(A, table.view().hand());
    assert_eq!((needs.need.total(), needs.spare), (2, chips("G")));
    let Action::Offer { to: B, give, get: first } = table.wish()[0] else { panic!() };
    table.act(A, Action::Offer { to: B, give, get: first });
    table.accept(B);
    assert_eq!(
        (give, table.wish()),
        (chips("G"), vec![Action::Offer { to: C, give: Chips::NONE, get: needs.need.without(first) }])
    );
}

#[test]
fn reliability_decides_what_is_sent() {
    let sent = |id: &str, get: &str, seed| {
        let mut table = Table::new(&format!("personality-{id}"), scenario(AllDep, B));
        table.seed = seed;
        table.would_send(B, "Y", get)
    };
    assert_eq!([sent("lh", "BBR", 0), sent("ll", "BB", 0)], [chips("BB"), Chips::NONE]);
    // Dependent, with a stranger: 0.65 - 0.1. One chip is worth sending as half, and two are not.
    for (promised, otherwise) in [("B", ""), ("BB", "B"), ("BBPP", "")] {
        let parcels = Vec::from_iter((0..400).map(|seed| sent("mm", promised, seed)));
        assert!(parcels.iter().all(|&parcel| parcel == chips(promised) || parcel == chips(otherwise)));
        assert!((190..250).contains(&parcels.iter().filter(|&&parcel| parcel == chips(promised)).count()));
    }
}
