//! Shares from 0 to 1, step by step, with rows of words beneath.

use std::fmt;

use super::{open, polyline, text, width_in_letters};

const WIDTH: f64 = 400.0;
/// The rows' titles have this much room at least, and more if they are long.
const LEAST_LEFT: f64 = 76.0;
const LETTER_WIDTH: f64 = 7.0;
const RIGHT: f64 = WIDTH - 16.0;
const TOP: f64 = 14.0;
const BOTTOM: f64 = 200.0;
const ROW_HEIGHT: f64 = 24.0;
/// A word of two letters needs this much room.
const WORD_WIDTH: f64 = 24.0;

#[derive(Clone, Debug, Default)]
pub struct TrendPlot {
    /// A screen reader says this in place of the picture.
    pub description: String,
    pub trends: Vec<Trend>,
    /// A row has a title, and a word for each step. The first row names the steps, and is thinned if they crowd.
    /// In the others a word is written only where it changes.
    pub rows: Vec<(String, Vec<String>)>,
}

#[derive(Clone, Debug)]
pub struct Trend {
    pub class: &'static str,
    pub shares: Vec<f64>,
}

impl fmt::Display for TrendPlot {
    fn fmt(&self, svg: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steps = self.trends.iter().map(|trend| trend.shares.len()).max().unwrap_or(0);
        let letters = self.rows.iter().map(|(title, _)| width_in_letters(title)).max().unwrap_or(0);
        let left = (12.0 + LETTER_WIDTH * letters as f64).clamp(LEAST_LEFT, WIDTH / 2.0);
        let pitch = (RIGHT - left) / steps.max(1) as f64;
        let x = |step: usize| left + pitch * (step as f64 + 0.5);
        let y = |share: f64| BOTTOM - share * (BOTTOM - TOP);

        open(svg, WIDTH, BOTTOM + ROW_HEIGHT * self.rows.len() as f64 + 8.0, &self.description)?;
        for percent in [0, 25, 50, 75, 100] {
            let y = y(f64::from(percent) / 100.0);
            write!(svg, r#"<path class="grid" d="M{left} {y:.1}H{RIGHT}"/>"#)?;
            text(svg, "axis", "end", (left - 8.0, y + 4.0), &format!("{percent}%"))?;
        }
        for Trend { class, shares } in &self.trends {
            let points = || shares.iter().enumerate().map(|(step, &share)| (x(step), y(share)));
            polyline(svg, &format!("trend {class}"), points())?;
            points()
                .try_for_each(|(x, y)| write!(svg, r#"<circle class="{class}" cx="{x:.1}" cy="{y:.1}" r="3.5"/>"#))?;
        }
        for (row, (title, words)) in (1..).zip(&self.rows) {
            let y = BOTTOM + ROW_HEIGHT * f64::from(row);
            text(svg, "axis", "end", (left - 8.0, y), title)?;
            let mut written: Option<(usize, &String)> = None;
            for (step, word) in words.iter().enumerate() {
                if written.is_none_or(|(at, last)| last != word && x(step) - x(at) >= WORD_WIDTH) {
                    text(svg, if row == 1 { "axis" } else { "label result" }, "middle", (x(step), y), word)?;
                    written = Some((step, word));
                } else if row > 1 && pitch >= WORD_WIDTH {
                    text(svg, "axis", "middle", (x(step), y), "\u{b7}")?;
                }
            }
        }
        svg.write_str("</svg>")
    }
}
