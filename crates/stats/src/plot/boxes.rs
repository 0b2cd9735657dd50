//! Samples side by side: each as a box, its points, and its mean with an interval.

use std::fmt;

use super::scale::{range, ticks};
use super::{COLOR, Escaped, open};

const HEIGHT: f64 = 300.0;
const LANE: f64 = 190.0;
/// The margins are at the left, the top and the bottom.
const MARGINS: [f64; 3] = [56.0, 30.0, 30.0];
/// By Tukey's rule, a whisker ends at the last value within this many box heights.
const WHISKER: f64 = 1.5;
/// The multiples of this number spread evenly, so the points need no chance.
const GOLDEN_RATIO: f64 = 0.618_034;

pub struct BoxPlot {
    pub description: String,
    pub axis: String,
    pub samples: Vec<Sample>,
}

pub struct Sample {
    pub label: String,
    pub values: Vec<f64>,
    pub quartiles: [f64; 3],
    pub mean: f64,
    pub interval: Option<[f64; 2]>,
}

/// The plot's look is in its attributes, so that a download of it stands alone.
impl fmt::Display for BoxPlot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [left, top, bottom] = MARGINS;
        let lanes = self.samples.len().max(1) as f64;
        let lane = LANE.max(2.0 * LANE / lanes);
        let width = left + lane * lanes;
        let all = self.samples.iter().flat_map(|sample| sample.values.iter().chain(sample.interval.iter().flatten()));
        let ticks = ticks(if self.samples.is_empty() { [0.0, 1.0] } else { range(all.copied()) });
        let y = |value: f64| {
            top + (HEIGHT - top - bottom) * (ticks[ticks.len() - 1] - value) / (ticks[ticks.len() - 1] - ticks[0])
        };

        open(f, width, HEIGHT, &self.description)?;
        f.write_str(r#"<g font-family="sans-serif" font-size="13" fill="currentColor">"#)?;
        write!(f, r#"<text x="4" y="14">{}</text>"#, Escaped(&self.axis))?;
        for &tick in &ticks {
            write!(f, r#"<path d="M{left} {:.1}H{width}" stroke="currentColor" opacity=".15"/>"#, y(tick))?;
            write!(f, r#"<text x="{}" y="{:.1}" text-anchor="end">{tick}</text>"#, left - 6.0, y(tick) + 4.0)?;
        }
        for (place, Sample { label, values, quartiles, mean, interval }) in self.samples.iter().enumerate() {
            let x = left + lane * (place as f64 + 0.5);
            let reach = WHISKER * (quartiles[2] - quartiles[0]);
            let within =
                values.iter().copied().filter(|value| (quartiles[0] - reach..=quartiles[2] + reach).contains(value));
            let [low, high] = range(within.chain(*quartiles)).map(y);
            let [first, median, third] = quartiles.map(y);
            let edge = x - 40.0;
            write!(
                f,
                r#"<path d="M{edge} {first:.1}h80V{third:.1}h-80zM{edge} {median:.1}h80M{x} {first:.1}V{low:.1}M{x} {third:.1}V{high:.1}" fill="{COLOR}" fill-opacity=".12" stroke="{COLOR}" stroke-width="1.5"/>"#
            )?;
            write!(f, r#"<g fill="{COLOR}" fill-opacity=".5">"#)?;
            for (number, &value) in values.iter().enumerate() {
                let shift = 60.0 * ((0.5 + number as f64 * GOLDEN_RATIO).fract() - 0.5);
                write!(f, r#"<circle cx="{:.1}" cy="{:.1}" r="2.5"/>"#, x + shift, y(value))?;
            }
            let beside = x + 56.0;
            let [from, to] = interval.unwrap_or([*mean; 2]).map(y);
            write!(f, r#"</g><path d="M{beside} {from:.1}V{to:.1}" stroke="currentColor" stroke-width="2"/>"#)?;
            write!(f, r#"<path d="M{beside} {:.1}l5 5-5 5-5-5z"/>"#, y(*mean) - 5.0)?;
            write!(f, r#"<text x="{x}" y="{}" text-anchor="middle">{}</text>"#, HEIGHT - 8.0, Escaped(label))?;
        }
        f.write_str("</g></svg>")
    }
}
