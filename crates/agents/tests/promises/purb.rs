use counteroffer_agents::promises::personality::Level::{High, Low, Medium};
use counteroffer_agents::promises::purb::{Appraiser, PurbNumbers, Regard, parcel};
use counteroffer_engine::promises::Deal;
use counteroffer_engine::promises::FixedBoard::{Asymmetric, CoDependent};

use super::*;

fn regard(reliability: f64, promises: u32) -> Regard {
    Regard { helpfulness: 0.5, reliability, offers: 0, promises }
}

/// The worked examples have only the first two terms of the utility.
fn scores_alone() -> PurbNumbers {
    PurbNumbers { partner_conduct: 0.0, own_conduct: 0.0, ..PurbNumbers::default() }
}

/// The best utility, and the offers that reach it.
fn best_offers(appraiser: &Appraiser) -> (f64, Vec<Deal>) {
    let candidates = appraiser.candidates();
    let best = appraiser.best(&candidates);
    (best, candidates.into_iter().filter(|&(_, utility)| utility == best).map(|(deal, _)| deal).collect())
}

#[test]
fn example_2_on_the_co_dependent_board() {
    let (view, numbers) = (Table::new("purb", scenario(CoDependent, A)).view(), scores_alone());
    let appraiser = Appraiser::new(&view, regard(1.0, 0), regard(1.0, 0), &numbers);
    let (best, offers) = best_offers(&appraiser);
    assert_eq!((best, offers.len()), (255.0, 8));
    assert!(offers.iter().all(|deal| deal.give.covers(chips("BBB")) && deal.get.covers(chips("GGG"))));
    assert_near(appraiser.utility(chips("BBBR"), chips("GGG")), 252.5);
    assert_near(appraiser.utility(chips("BBB"), chips("GG")), 222.5);
    assert_near(
        Appraiser::new(&view, regard(1.0, 0), regard(0.5, 1), &numbers).utility(chips("BBB"), chips("GGG")),
        171.0,
    );

    let answer = |give, get| Table::new("purb", scenario(CoDependent, B)).answer_to(B, give, get);
    assert_eq!(answer("GGG", "BBBR"), Action::Accept { to: B, offer: 1 });
    assert_eq!(answer("GG", "BBB"), Action::Reject { to: B, offer: 1 });
    assert_eq!(answer("GGGG", "BBBP"), Action::Reject { to: B, offer: 1 }, "it has no P");
}

#[test]
fn example_3_on_the_asymmetric_board() {
    let (view, numbers) = (Table::new("purb", scenario(Asymmetric, A)).view(), scores_alone());
    let (best, offers) = best_offers(&Appraiser::new(&view, regard(1.0, 0), regard(1.0, 0), &numbers));
    assert_eq!((best, offers.len()), (272.5, 15));
    assert!(offers.iter().all(|deal| deal.give == chips("BBB") && deal.get.total() == 4));
    let sent =
        [1.0, 0.5, 0.2].map(|r| parcel(&view, offers[0], regard(r, 1), &numbers, &mut Seed(0).rng(Stream::WarmUp)));
    assert_eq!(sent, [chips("BBB"), chips("BB"), Chips::NONE]);
}

#[test]
fn the_other_rows_of_the_sending_table() {
    let view = Table::new("purb", scenario(CoDependent, A)).view();
    let sent = |give: &str, get: &str, partner: Regard, seed: u64| {
        let deal = Deal { partner: B, give: chips(give), get: chips(get) };
        parcel(&view, deal, partner, &PurbNumbers::default(), &mut Seed(seed).rng(Stream::WarmUp))
    };
    assert_eq!(sent("BBB", "GGG", regard(0.5, 1), 0), chips("BBB"));
    assert_eq!(sent("BBY", "GGG", regard(0.5, 1), 0), chips("BY"), "two thirds, less a chip that the partner needs");
    assert_eq!(sent("BBY", "GGG", regard(0.5, 2), 0), chips("BBY"));
    assert_eq!(sent("B", "G", regard(0.5, 1), 0), chips("B"));
    let gambles = Vec::from_iter((0..200).map(|seed| sent("BBBY", "GGG", regard(0.0, 1), seed)));
    assert!(gambles.iter().all(|&sent| sent == chips("BY") || sent.is_empty()));
    assert!((80..120).contains(&gambles.iter().filter(|sent| sent.is_empty()).count()));
}

#[test]
fn cooperativeness_follows_the_table_and_a_boundary_goes_up() {
    let row = |reliability| {
        [0.0, 1.0 / 3.0, 2.0 / 3.0]
            .map(|helpfulness| Regard { helpfulness, reliability, offers: 0, promises: 1 }.cooperativeness())
    };
    assert_eq!([0.0, 1.0 / 3.0, 2.0 / 3.0].map(row), [[Low; 3], [Low, Medium, Medium], [Medium, High, High]]);
}

#[test]
fn it_asks_for_more_when_stronger_gives_more_when_weaker_and_is_silent_when_neither_needs_anything() {
    let opening = |a: &str, b: &str| {
        let mut scenario = scenario(CoDependent, A);
        scenario.chips = vec![scenario.chips[0] + chips(a), scenario.chips[1] + chips(b)];
        match Table::new("purb", scenario).wish()[0] {
            Action::Offer { give, get, .. } => Some(give.total().cmp(&get.total())),
            _ => None,
        }
    };
    use std::cmp::Ordering::{Equal, Greater, Less};
    assert_eq!(
        [opening("", ""), opening("GGG", ""), opening("", "BBB"), opening("GGG", "BBB")],
        [Some(Equal), Some(Less), Some(Greater), None]
    );
}

#[test]
fn it_rates_what_is_delivered_and_forgets_after_a_game_unless_told_not_to() {
    for (spec, remembered) in [("purb", 1.0), ("purb:memory=series", 0.5)] {
        let mut table = Table::new(spec, scenario(CoDependent, B));
        table.gift_round(B, "GG", "GYYY");
        assert_eq!((table.opinion(B).cooperation, table.opinion(B).reliability), (Some(1.0), 0.5));
        table.next_game(scenario(CoDependent, B), &[0, 1]);
        assert_eq!(table.opinion(B).reliability, remembered);
    }
}

#[test]
fn it_takes_a_poor_deal_that_lets_it_move_when_one_more_pass_would_end_the_game() {
    for (round, accepts) in [(1, false), (3, true)] {
        let mut scenario = scenario(CoDependent, B);
        scenario.starts[0].column = 2;
        let mut table = Table::new("purb", scenario);
        table.skip_until(|view| view.round == round);
        assert_eq!(matches!(table.answer_to(B, "G", "BBBYYY"), Action::Accept { .. }), accepts);
    }
}

#[test]
fn each_side_s_cooperativeness_is_a_term_of_its_own() {
    let view = Table::new("purb", scenario(CoDependent, A)).view();
    let added = |numbers: PurbNumbers, give: &str, get: &str| {
        let utility =
            |numbers| Appraiser::new(&view, regard(1.0, 0), regard(1.0, 0), &numbers).utility(chips(give), chips(get));
        utility(numbers) - utility(scores_alone())
    };
    let partners = PurbNumbers { partner_conduct: 10.0, ..scores_alone() };
    let own = PurbNumbers { own_conduct: 10.0, ..scores_alone() };
    assert_eq!([added(partners, "BBB", "GGGR"), added(partners, "BBBR", "GGG")], [10.0, 5.0]);
    assert_eq!([added(own, "BBB", "GGGR"), added(own, "BBBR", "GGG")], [5.0, 10.0]);
}

#[test]
fn it_updates_its_traits_only_when_a_deal_s_chips_are_sent() {
    let mut table = Table::new("purb", patient(scenario(CoDependent, B)));
    table.act(B, offer(A, "G", "BBB"));
    table.act(A, Action::Reject { to: B, offer: 1 });
    table.skip_until(|view| view.round == 2);
    assert_eq!(table.opinion(B).cooperation, Some(0.5));
    table.gift_round(B, "GG", "");
    assert_eq!((table.opinion(B).cooperation, table.opinion(B).reliability), (Some(0.5), 0.0));
    table.gift_round(B, "GG", "");
    assert_near(table.opinion(B).cooperation.unwrap(), 2.0 / 3.0);
}

#[test]
fn it_compares_an_offer_with_one_that_it_draws() {
    let accepted = |give: &str, get: &str| {
        let accepts = |&seed: &u64| {
            let mut table = Table::new("purb:own-conduct=0:epsilon=30", scenario(CoDependent, B));
            table.seed = seed;
            matches!(table.answer_to(B, give, get), Action::Accept { .. })
        };
        (0..60).filter(accepts).count()
    };
    assert_eq!(accepted("GGG", "BBB"), 60);
    assert!((1..60).contains(&accepted("GGG", "BBBR")));
}
