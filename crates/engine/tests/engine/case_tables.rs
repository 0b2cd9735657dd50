use counteroffer_engine::contract::case_table::{read, read_setting, write};
use counteroffer_engine::contract::{Analysis, Case, Scale, Scenario, Values};
use proptest::prelude::*;

use crate::contract_analysis::small_scenarios;

const CAR: &str = r#"issue,option,step,Buyer,Seller
Price,"$6,000",50,3800,-2200
Price,"$12,000",,-2200,3800
Winter tyres,Included,,400,-150
Winter tyres,Not included,,0,0
No deal,,,10,20"#;

fn scenario(text: &str) -> Scenario {
    read(text).unwrap_or_else(|fault| panic!("{fault}, in:\n{text}")).scenario
}

#[test]
fn the_manuals_table_has_242_outcomes_and_1850_joint_points() {
    let car = scenario(CAR);
    assert_eq!(read_setting(CAR).as_ref(), Ok(&car));
    assert_eq!((car.outcome_count(), car.no_deal()), (242.0, [10, 20]));
    assert_eq!(Analysis::of(&car).most_joint().payoffs.iter().sum::<i32>(), 1_850);
    assert_eq!([car.issues[0].values.label(1), car.roles[1].name.clone()], ["$6,050", "Seller"]);
}

#[test]
fn a_case_reads_the_same_however_it_was_saved() {
    for text in [
        format!("\u{FEFF}Week 3\r\n\r\n{}\r\n\r\nSource: our course", CAR.replace('\n', "\r\n")),
        CAR.replace("Price,\"$12", ",\"$12").replace("Winter tyres,Not", "WINTER TYRES,Not"),
        CAR.replace("No deal,,", ",BATNA,").replace("Winter tyres,Included", "Winter tyres,,,,\n,Included"),
        CAR.replace("No deal", "Total,,,2000,1450\nWalk away").replace("3800", "3800.0").replace(",50,", ",5E+01,"),
        CAR.replace("Seller\n", "Seller,Joint,Notes\r").replace('\n', ",1600,as last year\n"),
        "Term\tLevel\tStep size\tBuyer\tSeller\nPrice\t$12,000\t\t−2,200\t3,800\n\t$6,000\t$50\t3,800\t−2,200\n\
         Winter tyres\tIncluded\t\t400\t-150\n\tNot included\t\t0\t0\nBATNA\tAnother car\t\t10\t20"
            .into(),
        "Issue;Option;Step;Buyer;Seller\nPrice;6.000 $;50;3.800;-2.200\n;12.000 $;50;-2.200;3.800\n\
         Winter tyres;Included;;400;-150\n;Not included;;0;0\nNo deal;;;10;20"
            .into(),
    ] {
        assert_eq!(scenario(&text), scenario(CAR), "{text}");
    }
}

#[test]
fn whatever_is_set_aside_or_assumed_is_noted() {
    let notes = read(&CAR.replace("No deal", "Total")).unwrap().notes;
    assert_eq!(
        Vec::from_iter(notes.iter().map(ToString::to_string)),
        [
            "row 6 (\"Total\") is set aside: it is a total",
            "there is no row \"No deal\", so both roles get 0 without a deal"
        ]
    );
}

#[test]
fn fractions_set_the_decimals() {
    let rates = scenario("issue;option;step;A;B\nRate;1,5 %;0,25;0,125;2\n;3%;;1,250;-1");
    let scale = Scale { first: 150, last: 300, step: 25, decimals: 2, unit: "%".into() };
    assert_eq!((rates.decimals, &rates.issues[0].values), (3, &Values::Number(scale)));
    assert_eq!(rates.issues[0].points, [[125, 1_250], [2_000, -1_000]]);
}

#[test]
fn a_wrong_case_is_refused_with_its_place_and_cause() {
    let thirteen = String::from_iter((1..=13).map(|number| format!("\nI{number},a,1,2\n,b,2,1")));
    for (text, fault) in [
        (CAR.replace("400", "lots"), "row 4, column 4 (Buyer): it must be a number, not \"lots\""),
        (CAR.replace("\"$6,000\"", "$6,000"), "row 2, column 1 (issue): the row has more cells than"),
        (CAR.replace(",50,", ",70,"), "row 2: in \"Price\", whole steps from the first value do not land on the last"),
        (CAR.replace(",50,", ",0.5,"), "row 2: in \"Price\", there are 12000 steps, and the limit is 10000"),
        (CAR.replace("$12,000", "€12,000"), "row 3, column 2 (option): the two ends have different units"),
        (CAR.replace("Winter tyres,Inc", ",Inc"), "row 2, column 3 (step): an issue with a step has two rows"),
        (CAR.replace("Not included", "Included"), "row 4: \"Winter tyres\" has the option \"Included\" twice"),
        (CAR.replace("Winter tyres,Not", "Tyres,Not"), "row 4: \"Winter tyres\" must have from 2 to 100 options"),
        (CAR.replace("No deal,,", ",Total,"), "row 6, column 2 (option): \"Total\" may be a total or an option"),
        (format!("{CAR}\nBATNA,,,1,2"), "row 7, column 1 (issue): there is already a row with the points for no deal"),
        (CAR.replace("No deal", "Brief,,,,\"Sell it\nNo deal"), "row 6, column 5 (Seller): the cell takes in the rows"),
        (CAR.replace("400", "4e9"), "row 4, column 4 (Buyer): the number has too many digits"),
        (CAR.replace("Seller", "Buyer"), "both roles are named \"Buyer\""),
        ("issue,option,A\nI,a,1".into(), "row 1, column 3 (A): the last two columns must hold the roles' points"),
        ("issue;option;A;B\nI;a;1,125;2\n;b;0;0".into(), "row 2, column 3 (A): \"1,125\" could be 1125 or 1.125"),
        (format!("issue,option,A,B{thirteen}"), "row 26, column 1 (issue): a case may have 12 issues"),
        (",".repeat((8 << 20) + 1), "a table may have 8 MiB"),
    ] {
        let found = read(&text).unwrap_err().to_string();
        assert!(found.starts_with(fault), "{found}");
    }
}

#[test]
fn the_written_cases_survive_a_link_and_a_spreadsheet() {
    for case in Case::ALL.iter().filter_map(|case| case.scenario()) {
        let own = Scenario { case: None, ..case };
        assert_eq!(read_setting(&write(&own)).as_ref(), Ok(&own));
        assert_eq!(read(&write(&own)).map(|reading| (reading.scenario, reading.notes)), Ok((own, Vec::new())));
    }
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn any_scenario_survives_the_setting(
        mut scenario in small_scenarios(),
        decimals in 0..=6_u8,
        factor in prop::sample::select(&[1, 10, 1_125][..]),
        name in prop::sample::select(&["Title", "Brief", "Decimals", "No deal", "Total", "Step", "a, \"b\"; c"][..]),
        unit in prop::sample::select(&["$", "€ a month", "$k", "%", "days", "m2", ""][..]),
    ) {
        scenario.decimals = decimals;
        scenario.title = name.into();
        scenario.issues[0].name = name.into();
        scenario.roles[1].name = name.into();
        scenario.roles[0].brief = "Pay $1,000, or\n\n\"less\".".into();
        for issue in &mut scenario.issues {
            issue.points.iter_mut().flatten().for_each(|points| *points *= factor);
            match &mut issue.values {
                Values::Options(options) => options[1] = name.into(),
                Values::Number(scale) => {
                    *scale = Scale { first: -1_001, last: scale.last - 1_001, step: 1, decimals, unit: unit.into() };
                }
            }
        }
        prop_assert_eq!(read_setting(&write(&scenario)), Ok(scenario));
    }
}
