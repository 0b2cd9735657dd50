//! The expected values are SciPy 1.17's, and the effect sizes are worked from them.

use counteroffer_stats::statistics::{
    Test, benjamini_hochberg, chi_square, friedman, kruskal_wallis, paired, summary, welch,
};

const A: &[f64] = &[12.0, 15.0, 15.0, 9.0, 22.0, 18.0, 15.0, 11.0];
const B: &[f64] = &[7.0, 15.0, 3.0, 9.0, 14.0, 30.0, 2.0, 5.0];
const C: &[f64] = &[20.0, 15.0, 26.0, 19.0, 31.0, 18.0, 24.0, 22.0];

#[track_caller]
fn assert_close(actual: &[f64], expected: &[f64]) {
    let is_close = actual.len() == expected.len() && actual.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-6);
    assert!(is_close, "{actual:?} is not {expected:?}");
}

fn figures(test: Option<Test>) -> Vec<f64> {
    let Test { statistic, freedom, p, effect, difference, .. } = test.unwrap();
    [statistic, freedom, p, effect.1]
        .into_iter()
        .chain(difference.into_iter().flat_map(|(_, interval)| interval))
        .collect()
}

#[test]
fn the_tests_of_experiments_agree_with_scipy() {
    // The counts of Brok's Figure 4.3, whose test the thesis gives as 3188.73.
    let messages = chi_square(&[[1329.0, 12993.0], [3641.0, 13275.0], [4066.0, 12013.0], [4786.0, 11800.0]]).unwrap();
    assert_eq!(format!("{:.2} with {}", messages.statistic, messages.freedom), "3188.73 with 3");
    assert_close(&benjamini_hochberg(&[0.04, 0.001, 0.03, 0.5]), &[0.0533333, 0.004, 0.0533333, 0.5]);
    let (p, interval) = welch(A, &B[..5]).unwrap().bonferroni(10);
    assert_close(&[p, interval.unwrap()[0], interval.unwrap()[1]], &[0.9855502, -5.4763728, 15.5263728]);
    let many = Vec::from_iter((0..400_000).map(|number| f64::from(number % 2)));
    assert_close(&summary(&many).unwrap().interval.unwrap(), &[0.4984505, 0.5015495]);
}

#[test]
fn the_tests_agree_with_scipy() {
    assert_close(&figures(welch(A, &B[..5])), &[1.8905263, 7.3581585, 0.0985550, 1.0522503, -1.1986586, 11.2486586]);
    assert_close(&figures(paired(A, B)), &[1.4048375, 7.0, 0.2028576, 0.4966850, -2.7328052, 10.7328052]);
    assert_close(&figures(kruskal_wallis(&[A, &B[..5], C])), &[12.1287080, 2.0, 0.0023243, 0.6064354]);
    assert_close(&figures(friedman(&[A, B, C])), &[7.9230769, 2.0, 0.0190338, 0.4951923]);
    assert_eq!(
        kruskal_wallis(&[A, &B[..5], C]).unwrap().to_string(),
        "Kruskal-Wallis test: H(2) = 12.13, p = .002, epsilon squared = 0.61."
    );
}

#[test]
fn a_summary_agrees_with_scipy() {
    let found = summary(B).unwrap();
    assert_close(&found.quartiles, &[4.5, 8.0, 14.25]);
    assert_close(&[found.deviation.unwrap()], &[9.1485752]);
    assert_close(&found.interval.unwrap(), &[2.9765997, 18.2734003]);
}

#[test]
fn too_few_or_unvarying_values_give_no_test() {
    let same: &[f64] = &[0.1; 3];
    let tests = [
        welch(&A[..1], B),
        welch(same, &[0.7; 3]),
        paired(&A[..1], &B[..1]),
        kruskal_wallis(&[same; 3]),
        friedman(&[same; 3]),
    ];
    assert_eq!(tests, [None; 5]);
    assert_eq!((summary(&[]), summary(&[4.0]).unwrap().interval), (None, None));
}

#[test]
fn a_regression_gives_the_worked_line() {
    let line =
        counteroffer_stats::statistics::regression(&[[1.0, 2.0], [2.0, 4.0], [3.0, 5.0], [4.0, 4.0], [5.0, 5.0]]);
    let line = line.unwrap();
    let found = [line.intercept, line.test.difference.unwrap().0, line.test.effect.1, line.test.statistic, line.test.p];
    for (found, expected) in found.into_iter().zip([2.2, 0.6, 0.6, 2.1213, 0.1240]) {
        assert!((found - expected).abs() < 1e-4, "{found} is not {expected}");
    }
    for points in [&[[1.0, 2.0], [2.0, 3.0]][..], &[[1.0, 2.0], [1.0, 3.0], [1.0, 5.0]], &[]] {
        assert_eq!(counteroffer_stats::statistics::regression(points), None);
    }
}
