//! The belief's samples laid out issue by issue, so that a loop over them becomes vector code.

use counteroffer_engine::multi_issue::{Preference, Relation};

use super::belief::{SAMPLES, Values};

pub type BySample<T> = [T; SAMPLES];

/// Each issue has one column of values, which are whole numbers.
#[derive(Clone)]
pub struct Columns(pub Vec<BySample<f32>>);

impl Columns {
    pub fn of(samples: &[Values], issues: usize) -> Self {
        let mut columns = Self(vec![[0.0; SAMPLES]; issues]);
        samples.iter().enumerate().for_each(|(sample, values)| columns.set(sample, values));
        columns
    }

    pub fn get(&self, sample: usize) -> Values {
        std::array::from_fn(|issue| self.0.get(issue).map_or(0, |column| column[sample] as u16))
    }

    pub fn set(&mut self, sample: usize, values: &Values) {
        self.0.iter_mut().zip(values).for_each(|(column, &value)| column[sample] = value.into());
    }

    /// Returns 1 for each sample under which the statement is false, and 0 for the rest.
    #[inline(always)]
    pub fn falsehoods(&self, statement: &Preference) -> BySample<u32> {
        let named = |place: usize| usize::from(statement.issues[place]);
        let mut is_false = [0; SAMPLES];
        for other in 0..self.0.len() {
            // The statement is false where the higher issue's value is not above the lower's by the lead.
            let (higher, lower, lead) = match (statement.relation, other) {
                (Relation::Best, _) if other != named(0) => (named(0), other, 0.0),
                (Relation::Worst, _) if other != named(0) => (other, named(0), 0.0),
                (Relation::More, 0) => (named(0), named(1), 1.0),
                (Relation::Less, 0) => (named(1), named(0), 1.0),
                (Relation::Equal, 0 | 1) => (named(other), named(1 - other), 0.0),
                _ => continue,
            };
            for ((is_false, higher), lower) in is_false.iter_mut().zip(&self.0[higher]).zip(&self.0[lower]) {
                *is_false |= u32::from(*higher < lower + lead);
            }
        }
        is_false
    }
}

/// Returns the chance of each number of samples. The shares are added one by one, which rounds unlike a product.
pub fn chances() -> [f64; SAMPLES + 1] {
    let mut chances = [0.0; SAMPLES + 1];
    (0..SAMPLES).for_each(|count| chances[count + 1] = chances[count] + 1.0 / SAMPLES as f64);
    chances
}
