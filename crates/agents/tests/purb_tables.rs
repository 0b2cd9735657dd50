//! PURB rates all its offers from tables, and one offer by searching. The two must agree.

use counteroffer_agents::promises::purb::{Appraiser, PurbNumbers, Regard};
use counteroffer_engine::promises::{Promises, Settings};
use counteroffer_engine::{Game, Referee, Seat, Seating, Seed, Stream};

const OWN: Regard = Regard { helpfulness: 0.25, reliability: 0.9, offers: 4, promises: 2 };
const PARTNER: Regard = Regard { helpfulness: 0.5, reliability: 0.7, offers: 2, promises: 3 };

#[test]
fn every_candidate_has_the_utility_of_its_own_search() {
    let numbers = PurbNumbers::default();
    let mut compared = 0;
    for (size, extra_chips, conditions, chip_points) in [
        ("6", "0", "helpable", "5"),
        ("6", "2", "independent+helpable", "0"),
        ("7", "1", "mixed", "30"),
        ("8", "6", "helpable", "5"),
    ] {
        let mut settings = Settings::default();
        settings.seats = 2;
        let given = [("size", size), ("extra-chips", extra_chips), ("conditions", conditions)];
        for (key, value) in [("form", "duel"), ("chip-points", chip_points)].into_iter().chain(given) {
            Promises::set(&mut settings, key, value).unwrap();
        }
        for game in 0..2 {
            let scenario = Promises::deal(&settings, game, &mut Seed(1).rng(Stream::Deal { game })).unwrap();
            let referee = Referee::<Promises>::start(scenario, &Seating::in_order(2, game)).unwrap();
            let view = referee.view(Seat(game as u8));
            let appraiser = Appraiser::new(&view, OWN, PARTNER, &numbers);
            for (deal, utility) in appraiser.candidates() {
                assert_eq!(utility, appraiser.utility(deal.give, deal.get), "{deal:?} on {:?}", view.setup);
                compared += 1;
            }
        }
    }
    assert!(compared > 1_000, "only {compared} offers were compared");
}
