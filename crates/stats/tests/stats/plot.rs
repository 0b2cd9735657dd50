use counteroffer_stats::plot::{DealPlot, Mark};

fn mark(at: [i32; 2], label: &str) -> Mark {
    Mark { at, class: "you", label: label.into() }
}

#[test]
fn a_strip_has_a_dot_for_each_of_a_few_values_and_counted_bars_for_many() {
    use counteroffer_stats::plot::{Strip, StripPlot};
    let drawn = |values: Vec<f64>| {
        let strips = vec![Strip { label: "<Buyer>".into(), class: "you", values, mark: None }];
        let band = Some([(20.0, "low".into()), (60.0, "high".into())]);
        StripPlot {
            description: String::new(),
            range: [0.0, 100.0],
            tick_label: &|tick| tick.to_string(),
            band,
            strips,
        }
        .to_string()
    };
    let few = drawn(vec![20.0, 20.0, 60.0, 61.0, 500.0]);
    assert_eq!((few.matches("<circle").count(), few.contains("<Buyer>")), (5, false));
    let many = drawn([[60.0; 150], [60.5; 150]].concat());
    assert_eq!((many.matches("<circle").count(), many.matches(">150</text>").count()), (0, 2));
}

#[test]
fn text_stays_text() {
    let hostile = "\"><script>alert(1)</script>";
    let plot = DealPlot {
        description: hostile.into(),
        axis_titles: [hostile.into(), hostile.into()],
        deals: vec![[0, 0], [10, 10]],
        marks: vec![mark([5, 5], hostile)],
        ..DealPlot::default()
    };
    let svg = plot.to_string();
    assert_eq!(svg.matches("&#60;script&#62;").count(), 4);
    assert!(!svg.contains("<script"));
}

#[test]
fn ticks_are_round_numbers_and_equal_deals_share_a_dot() {
    let svg = DealPlot { deals: vec![[1_050, -30], [1_050, -30], [0, 70]], ..DealPlot::default() }.to_string();
    assert!([">1000<", ">-40<", ">60<"].iter().all(|tick| svg.contains(tick)), "{svg}");
    assert_eq!(svg.matches("class=\"deal\"").count(), 2);
}

#[test]
fn a_plot_of_nothing_but_zeros_has_finite_coordinates() {
    let svg =
        DealPlot { deals: vec![[0, 0]], frontier: vec![[0, 0]], marks: vec![mark([0, 0], "a")], ..DealPlot::default() };
    assert!(!svg.to_string().contains("NaN"));
}

#[test]
fn labels_of_one_point_do_not_overlap() {
    let marks = vec![mark([5, 5], "first"), mark([5, 5], "other")];
    let svg = DealPlot { deals: vec![[10, 10]], marks, ..DealPlot::default() }.to_string();
    let place = |label: &str| svg.split(&format!(">{label}<")).next().unwrap().rsplit_once(" x=").unwrap().1.to_owned();
    assert_ne!(place("first"), place("other"));
}

#[test]
fn a_chinese_label_has_the_room_of_twice_as_many_letters() {
    let drawn = |label: &str| {
        let plot = DealPlot { deals: vec![[10, 10]], marks: vec![mark([5, 5], label)], ..DealPlot::default() };
        plot.to_string().replace(label, "LABEL")
    };
    assert_eq!(drawn("你的交易"), drawn("You deal"));
    assert_ne!(drawn("你的交易"), drawn("Deal"));
}

#[test]
fn no_bubble_hides_another_and_everyone_is_counted() {
    for (students, spread) in [(5, 2), (30, 4), (124, 9), (300, 60), (5_000, 60)] {
        let mut plot = DealPlot { deals: vec![[100, 100]], ..DealPlot::default() };
        for student in 0..students {
            let deal = [student * 7 % spread, student / 2 * 3 % (spread + 1)];
            *plot.crowds.entry(deal).or_default().entry(["you", "them"][student as usize % 2]).or_default() += 1;
        }
        let svg = plot.to_string();
        let read = |bubble: &str| {
            let after = |start: &str| bubble.split_once(start).unwrap().1;
            let number = |text: &str| text.split(['"', '<']).next().unwrap().parse::<f64>().unwrap();
            let count = number(after("<text").split_once('>').unwrap().1);
            [number(after(" cx=\"")), number(after(" cy=\"")), number(after(" r=\"")), count]
        };
        let bubbles = Vec::from_iter(svg.split("class=\"crowd ").skip(1).map(read));
        assert_eq!(bubbles.iter().map(|[.., count]| count).sum::<f64>(), f64::from(students));
        for (place, [x, y, radius, _]) in bubbles.iter().enumerate() {
            assert!(x - radius >= 0.0 && x + radius <= 400.1 && y - radius >= 0.0, "{students}: {x}, {y}");
            for [other_x, other_y, other_radius, _] in &bubbles[..place] {
                assert!((x - other_x).hypot(y - other_y) >= radius + other_radius, "{students}: {x}, {y}");
            }
        }
    }
}
