//! Estimates one above another, each with its interval and any published figure.

use std::fmt;

use super::scale::{range, ticks};
use super::{COLOR, Escaped, open, width_in_letters};

/// The plot is narrow, so that the labels can be read when a phone shrinks the whole.
const AREA_WIDTH: f64 = 290.0;
const ROW_HEIGHT: f64 = 26.0;
const TOP: f64 = 8.0;
/// This leaves room for the ticks and the axis's title.
const BOTTOM: f64 = 44.0;
const LETTER_WIDTH: f64 = 7.4;
const MOST_LETTERS: usize = 44;
const PUBLISHED_COLOR: &str = "#d9730d";

pub struct IntervalPlot {
    pub description: String,
    pub axis: String,
    pub estimates: Vec<Estimate>,
}

pub struct Estimate {
    pub label: String,
    pub value: f64,
    pub interval: Option<[f64; 2]>,
    pub published: Option<f64>,
}

/// The plot's look is in its attributes, so that it needs no style sheet.
impl fmt::Display for IntervalPlot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters =
            self.estimates.iter().map(|estimate| width_in_letters(shortened(&estimate.label))).max().unwrap_or(0);
        let left = 24.0 + LETTER_WIDTH * letters as f64;
        let bottom = TOP + ROW_HEIGHT * self.estimates.len() as f64;
        let all = self.estimates.iter().flat_map(|estimate| {
            estimate.interval.into_iter().flatten().chain(estimate.published).chain([estimate.value])
        });
        let ticks = ticks(if self.estimates.is_empty() { [0.0, 1.0] } else { range(all) });
        let x = |value: f64| left + AREA_WIDTH * (value - ticks[0]) / (ticks[ticks.len() - 1] - ticks[0]);

        open(f, left + AREA_WIDTH + 24.0, bottom + BOTTOM, &self.description)?;
        f.write_str(r#"<g font-family="sans-serif" font-size="13" fill="currentColor">"#)?;
        for &tick in &ticks {
            write!(f, r#"<path d="M{:.1} {TOP}V{bottom}" stroke="currentColor" opacity=".15"/>"#, x(tick))?;
            write!(f, r#"<text x="{:.1}" y="{}" text-anchor="middle">{tick}</text>"#, x(tick), bottom + 16.0)?;
        }
        let middle = left + AREA_WIDTH / 2.0;
        let axis = Escaped(&self.axis);
        write!(f, r#"<text x="{middle:.1}" y="{}" text-anchor="middle">{axis}</text>"#, bottom + 36.0)?;
        for (row, Estimate { label, value, interval, published }) in self.estimates.iter().enumerate() {
            let y = TOP + ROW_HEIGHT * (row as f64 + 0.5);
            let mut short = shortened(label).to_owned();
            short.extend((short.len() < label.len()).then_some('…'));
            write!(f, r#"<text x="{:.1}" y="{}" text-anchor="end">{}</text>"#, left - 12.0, y + 4.0, Escaped(&short))?;
            let [from, to] = interval.unwrap_or([*value; 2]).map(x);
            write!(f, r#"<path d="M{from:.1} {y}H{to:.1}" stroke="{COLOR}" stroke-width="3"/>"#)?;
            write!(f, r#"<circle cx="{:.1}" cy="{y}" r="5" fill="{COLOR}"/>"#, x(*value))?;
            if let Some(at) = published.map(x) {
                let look = format!(r#"fill="none" stroke="{PUBLISHED_COLOR}" stroke-width="2""#);
                write!(f, r#"<path d="M{at:.1} {}l7 7-7 7-7-7z" {look}/>"#, y - 7.0)?;
            }
        }
        f.write_str("</g></svg>")
    }
}

fn shortened(label: &str) -> &str {
    label.char_indices().nth(MOST_LETTERS).map_or(label, |(end, _)| &label[..end])
}
