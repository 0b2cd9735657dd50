//! The log of the belief's likelihood, worked roughly for all samples side by side.
//!
//! It decides a Metropolis step only where its error cannot matter, so the samples are those of the exact formula.

use counteroffer_engine::multi_issue::{MAX_ISSUES, Preference};

use super::belief::SAMPLES;
use super::columns::{BySample, Columns};

/// The errors of two likelihoods' rough logs and a draw's add up to less than a third of this.
pub const MARGIN: f32 = 1e-3;

pub struct RoughLikelihood<'a> {
    pub units: &'a [u8],
    pub statements: &'a [Preference],
    /// This is the log of the statements' likelihood, by the number of them that are false.
    pub explained: Vec<f32>,
    /// For each issue, this is what the log would gain if the issue were all that the partner valued.
    pub greed: [f32; MAX_ISSUES],
}

impl RoughLikelihood<'_> {
    #[inline(always)]
    pub fn logs(&self, columns: &Columns) -> BySample<f32> {
        let mut sums = [0.0; SAMPLES];
        let mut logs = [0.0; SAMPLES];
        for ((values, &units), greed) in columns.0.iter().zip(self.units).zip(self.greed) {
            for sample in 0..SAMPLES {
                let whole = f32::from(units) * values[sample];
                sums[sample] += whole;
                logs[sample] += greed * whole;
            }
        }
        let mut slips = [0; SAMPLES];
        for statement in self.statements {
            slips.iter_mut().zip(&columns.falsehoods(statement)).for_each(|(slips, is_false)| *slips += is_false);
        }
        logs.iter_mut().zip(&sums).for_each(|(log, &sum)| *log /= if sum > 1.0 { sum } else { 1.0 });
        logs.iter_mut().zip(&slips).for_each(|(log, &slips)| *log += self.explained[slips as usize]);
        logs
    }
}

/// Returns the log of a draw within 0.0002. For 0 it is -88, which is below the log of any ratio of likelihoods.
#[inline(always)]
pub fn rough_log(draw: f64) -> f32 {
    let bits = (draw as f32).to_bits();
    let exponent = (bits >> 23) as i32 - 127;
    let fraction = f32::from_bits(bits & 0x7F_FFFF | 1_f32.to_bits());
    // The log of the fraction is twice the inverse hyperbolic tangent of this, which is at most a third.
    let z = (fraction - 1.0) / (fraction + 1.0);
    exponent as f32 * std::f32::consts::LN_2 + z * (2.0 + z * z * (2.0 / 3.0 + z * z * 0.4))
}
