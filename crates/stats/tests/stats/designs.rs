//! The expected values are R's: `Anova` of the package car with type III sums of squares, `power.t.test` and `p.adjust`.

use counteroffer_stats::anova::{Factor, effects};
use counteroffer_stats::power::{Goal, people};
use counteroffer_stats::statistics::{cronbach_alpha, holm};

const fn between(levels: usize) -> Factor {
    Factor { levels, is_within: false }
}

const fn within(levels: usize) -> Factor {
    Factor { levels, is_within: true }
}

fn cells(sizes: &[u32], occasions: u32) -> Vec<Vec<Vec<f64>>> {
    let value = |cell: u32, person: u32, time: u32| {
        let scatter =
            (cell * 7 + person * person * 3 + time * time * 5 + person * time * 11 + cell * time * person) % 17;
        f64::from(scatter + cell) + f64::from(cell * time) / 2.0
    };
    let people = |(cell, &size)| {
        (0..size).map(|person| (0..occasions).map(|time| value(cell, person, time)).collect()).collect()
    };
    (0..).zip(sizes).map(people).collect()
}

/// Each row has F, its two degrees of freedom, p, and the sums of squares of the effect and of its error.
#[track_caller]
fn assert_effects(factors: &[Factor], cells: &[Vec<Vec<f64>>], expected: [[f64; 6]; 3]) {
    let found = effects(factors, cells);
    assert_eq!(Vec::from_iter(found.iter().map(|effect| &effect.factors[..])), [&[0][..], &[1], &[0, 1]]);
    for (effect, [f, of_effect, of_error, p, squares, error]) in found.iter().zip(expected) {
        let ours = [effect.f, effect.freedom[0], effect.freedom[1], effect.p, effect.partial_eta_squared];
        let theirs = [f, of_effect, of_error, p, squares / (squares + error)];
        assert!(ours.iter().zip(theirs).all(|(ours, theirs)| (ours - theirs).abs() < 1e-5), "{ours:?} and {theirs:?}");
    }
}

#[test]
fn between_subjects_with_cells_of_different_sizes() {
    let expected = [
        [6.36708, 1.0, 25.0, 0.018355, 184.3738, 723.9333],
        [0.75930, 2.0, 25.0, 0.478486, 43.9744, 723.9333],
        [0.12335, 2.0, 25.0, 0.884492, 7.1436, 723.9333],
    ];
    assert_effects(&[between(2), between(3)], &cells(&[4, 6, 5, 7, 4, 5], 1), expected);
}

#[test]
fn within_subjects_with_the_correction_for_sphericity() {
    let [main, both] = [0.762_009_708_6, 0.895_578_050_1];
    let expected = [
        [0.111_092_85, 1.0, 8.0, 0.747_470_89, 3.129_629_6, 225.370_37],
        [0.130_189_31, 2.0 * main, 16.0 * main, 0.824_728_69, 5.444_444_4, 334.555_56],
        [0.203_223_90, 2.0 * both, 16.0 * both, 0.795_229_07, 11.148_148, 438.851_85],
    ];
    assert_effects(&[within(2), within(3)], &cells(&[9], 6), expected);
}

#[test]
fn a_mixed_design_with_groups_of_different_sizes() {
    let epsilon = 0.950_097_159_3;
    let expected = [
        [0.051_527_04, 1.0, 11.0, 0.824_590_57, 1.356_410_3, 289.566_67],
        [0.877_007_80, 2.0 * epsilon, 22.0 * epsilon, 0.425_791_07, 31.85, 399.483_33],
        [0.670_844_07, 2.0 * epsilon, 22.0 * epsilon, 0.514_616_88, 24.362_821, 399.483_33],
    ];
    assert_effects(&[between(2), within(3)], &cells(&[5, 8], 3), expected);
}

#[test]
fn there_is_no_test_with_an_empty_cell_or_without_spread() {
    let factors = [between(2), between(2)];
    assert_eq!(effects(&factors, &cells(&[3, 3, 0, 3], 1)), []);
    assert_eq!(effects(&factors, &cells(&[1, 1, 1, 1], 1)), []);
    assert_eq!(effects(&factors, &vec![vec![vec![0.1]; 3]; 4]), []);
}

#[test]
fn samples_are_the_published_ones() {
    assert_eq!([0.2, 0.5, 0.8].map(|effect| people(Goal::usual(effect), 2.0, 2)), [394, 64, 26]);
    assert_eq!([0.2, 0.5, 0.8].map(|effect| people(Goal::usual(effect), 1.0, 1)), [199, 34, 15]);
    assert_eq!(people(Goal { effect: 0.5, power: 0.95, alpha: 0.01 }, 2.0, 2), 145);
}

#[test]
fn holms_correction_and_cronbachs_alpha() {
    let corrected = holm(&[0.01, 0.04, 0.03, 0.005, 0.6]);
    assert!(corrected.iter().zip([0.04, 0.09, 0.09, 0.025, 0.6]).all(|(ours, theirs)| (ours - theirs).abs() < 1e-12));
    let rows = [[1, 2, 2], [3, 3, 4], [4, 5, 3], [2, 2, 1], [5, 4, 5]].map(|row| Vec::from(row.map(f64::from)));
    assert!((cronbach_alpha(&rows).unwrap() - 0.898_203_592_8).abs() < 1e-9);
    assert_eq!(cronbach_alpha(&rows[..1]), None);
}
