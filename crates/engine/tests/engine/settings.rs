use counteroffer_engine::{Game, GameKind, with_game};

#[test]
fn every_game_takes_the_defaults_that_it_lists() {
    for game in GameKind::ALL {
        with_game!(game, G => for setting in G::SETTINGS {
            let mut settings = <G as Game>::Settings::default();
            assert_eq!(<G as Game>::set(&mut settings, setting.key, setting.default), Ok(()), "{game}");
        });
    }
}
