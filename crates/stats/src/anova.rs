//! Analysis of variance for crossed factors between subjects, within subjects, or both.
//!
//! The sums of squares are of type III, so every cell weighs the same however many people it has. A factor within
//! subjects gets the correction of Greenhouse and Geisser (1959), which changes nothing where it has two levels.

use statrs::distribution::{ContinuousCDF, FisherSnedecor};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Factor {
    pub levels: usize,
    pub is_within: bool,
}

/// A main effect or an interaction.
#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    /// These are the places of its factors.
    pub factors: Vec<usize>,
    pub f: f64,
    /// These are the degrees of freedom of the effect and of the error, after the correction.
    pub freedom: [f64; 2],
    pub p: f64,
    pub partial_eta_squared: f64,
}

/// `cells` has the people of each combination of the levels between subjects. A person has a value for each combination
/// of the levels within subjects. In both, the last factor changes fastest.
///
/// Main effects come first. There are none if a cell is empty, and an effect whose error is 0 is left out.
pub fn effects(factors: &[Factor], cells: &[Vec<Vec<f64>>]) -> Vec<Effect> {
    if cells.iter().any(Vec::is_empty) {
        return Vec::new();
    }
    let members = |set: usize| Vec::from_iter((0..factors.len()).filter(|place| set >> place & 1 == 1));
    let mut sets = Vec::from_iter((1..1 << factors.len()).map(members));
    sets.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
    sets.into_iter().filter_map(|members| effect(factors, members, cells)).collect()
}

fn effect(factors: &[Factor], members: Vec<usize>, cells: &[Vec<Vec<f64>>]) -> Option<Effect> {
    let within = orthonormal(contrasts(factors, &members, true));
    // Weighing each cell by its standard error turns the test of the contrasts into a projection.
    let roots = Vec::from_iter(cells.iter().map(|people| (people.len() as f64).sqrt()));
    let weighed = |row: Vec<f64>| row.iter().zip(&roots).map(|(weight, root)| weight / root).collect();
    let between = orthonormal(contrasts(factors, &members, false).into_iter().map(weighed).collect());

    let (mut explained, mut total) = (0.0, 0.0);
    let mut residuals = Vec::new();
    for contrast in &within {
        let (mut means, mut own) = (Vec::new(), Vec::new());
        for (people, root) in cells.iter().zip(&roots) {
            let scores = Vec::from_iter(people.iter().map(|person| dot(contrast, person)));
            let mean = scores.iter().sum::<f64>() / scores.len() as f64;
            means.push(mean * root);
            own.extend(scores.iter().map(|score| score - mean));
            total += people.iter().map(|person| dot(person, person)).sum::<f64>();
        }
        explained += between.iter().map(|row| square(dot(row, &means))).sum::<f64>();
        residuals.push(own);
    }
    let error: f64 = residuals.iter().map(|own| dot(own, own)).sum();
    // An error this small is the rounding of values that do not vary.
    if error <= 1e-20 * total {
        return None;
    }
    let products: f64 = residuals.iter().flat_map(|a| residuals.iter().map(move |b| square(dot(a, b)))).sum();
    let people: usize = cells.iter().map(Vec::len).sum();
    let [of_effect, of_error] = [between.len(), people - cells.len()].map(|count| count as f64);
    // This is the number of contrasts within subjects, times epsilon.
    let dimensions = error * error / products;
    let freedom = [of_effect * dimensions, of_error * dimensions];
    let f = (explained / of_effect) / (error / of_error);
    let p = FisherSnedecor::new(freedom[0], freedom[1]).ok()?.sf(f);
    Some(Effect { factors: members, f, freedom, p, partial_eta_squared: explained / (explained + error) })
}

/// Gives contrasts that span an effect, over the cells of one kind of factor. The other factors of that kind are summed.
fn contrasts(factors: &[Factor], members: &[usize], is_within: bool) -> Vec<Vec<f64>> {
    let mut rows = vec![vec![1.0]];
    for (place, &Factor { levels, .. }) in factors.iter().enumerate().filter(|(_, it)| it.is_within == is_within) {
        let against_first =
            |other| Vec::from_iter((0..levels).map(|level| f64::from(level == 0) - f64::from(level == other)));
        let own =
            if members.contains(&place) { (1..levels).map(against_first).collect() } else { vec![vec![1.0; levels]] };
        let product = |row: &[f64], own: &[f64]| row.iter().flat_map(|a| own.iter().map(move |b| a * b)).collect();
        rows = rows.iter().flat_map(|row| own.iter().map(|own| product(row, own))).collect();
    }
    rows
}

/// This is the process of Gram and Schmidt. The rows are independent.
fn orthonormal(rows: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    let mut basis: Vec<Vec<f64>> = Vec::new();
    for mut row in rows {
        for unit in &basis {
            let shared = dot(unit, &row);
            row.iter_mut().zip(unit).for_each(|(value, unit)| *value -= shared * unit);
        }
        let length = dot(&row, &row).sqrt();
        basis.push(row.iter().map(|value| value / length).collect());
    }
    basis
}

fn dot(first: &[f64], second: &[f64]) -> f64 {
    first.iter().zip(second).map(|(a, b)| a * b).sum()
}

fn square(value: f64) -> f64 {
    value * value
}
