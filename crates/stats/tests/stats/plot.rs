use counteroffer_stats::plot::{DealPlot, Mark};

fn mark(at: [i32; 2], label: &str) -> Mark {
    Mark { at, class: "you", label: label.into() }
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
