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
    pub fn falsehoods(&self, statement: &Preference) -> BySample<u32> {
        let mut is_false = [0; SAMPLES];
        // The statement is false where one value is not above the other by the lead.
        let mut require = |one: &BySample<f32>, other: &BySample<f32>, lead: f32| {
            for sample in 0..SAMPLES {
                is_false[sample] |= u32::from(one[sample] < other[sample] + lead);
            }
        };
        let named = |place: usize| &self.0[usize::from(statement.issues[place])];
        match statement.relation {
            Relation::Best => self.0.iter().for_each(|other| require(named(0), other, 0.0)),
            Relation::Worst => self.0.iter().for_each(|other| require(other, named(0), 0.0)),
            Relation::More => require(named(0), named(1), 1.0),
            Relation::Less => require(named(1), named(0), 1.0),
            Relation::Equal => (0..2).for_each(|place| require(named(place), named(1 - place), 0.0)),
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
