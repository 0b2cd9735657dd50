use counteroffer_study::design::{Bonus, Paid};

fn rule(per_point: f64) -> Bonus {
    Bonus {
        per_minute_waited: 0.0,
        per_point,
        of: Paid::Score,
        one_game: false,
        least: 0.0,
        most: None,
        currency: "£".into(),
    }
}

fn paid(bonus: &Bonus, points: i64) -> String {
    bonus.amount(points).unwrap()
}

#[test]
fn a_half_goes_up() {
    for (per_point, points, amount) in [
        (0.001, 215, "0.22"),
        (0.001, 205, "0.21"),
        (0.001, 204, "0.20"),
        (0.005, 25, "0.13"),
        (1.005, 1, "1.01"),
        (0.000_000_000_05, 100_000_000, "0.01"),
        (0.004_999_999_999_999, 1, "0.00"),
        (1_000_000.0, 2_000_000, "2000000000000.00"),
        (0.01, -40, "0.00"),
    ] {
        assert_eq!(paid(&rule(per_point), points), amount, "{points} at {per_point}");
    }
}

#[test]
fn every_rate_of_four_decimals_pays_what_whole_numbers_give() {
    for ten_thousandths in 1..300 {
        let bonus = rule(format!("0.{ten_thousandths:04}").parse().unwrap());
        for points in 0..300 {
            let hundredths = (ten_thousandths * points + 50) / 100;
            assert_eq!(paid(&bonus, points), format!("{}.{:02}", hundredths / 100, hundredths % 100));
        }
    }
}

#[test]
fn the_limits_are_rounded_in_the_same_way() {
    let bonus = Bonus { least: 0.145, most: Some(1.005), ..rule(0.01) };
    assert_eq!([-5, 50, i64::MAX].map(|points| paid(&bonus, points)), ["0.15", "0.50", "1.01"]);
    assert_eq!(Bonus { per_point: 0.0, ..bonus }.earned_by(50), None);
}

#[test]
fn waiting_is_paid_on_top_of_a_bonus_that_has_reached_its_limit() {
    let owed = |per_point, per_minute_waited| {
        let bonus = Bonus { per_minute_waited, most: Some(1.0), ..rule(per_point) };
        bonus.owed(500, 90_000).map(|money| money.to_string())
    };
    assert_eq!(owed(0.01, 0.15).as_deref(), Some("1.23"));
    assert_eq!(owed(0.0, 0.15).as_deref(), Some("0.23"));
    assert_eq!(owed(0.0, 0.0), None);
}
