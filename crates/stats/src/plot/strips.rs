//! The values of a few groups along one axis: a dot for each, or bars where dots would not fit.

use std::collections::BTreeMap;
use std::fmt;

use super::scale::ticks;
use super::{open, text};

const WIDTH: f64 = 840.0;
const HEIGHT: f64 = 330.0;
/// These are the edges of the area with the strips.
const LEFT: f64 = 40.0;
const RIGHT: f64 = WIDTH - 40.0;
const TOP: f64 = 26.0;
const BOTTOM: f64 = HEIGHT - 26.0;
/// The values are gathered in columns of about this width, which holds a count of three digits.
const COLUMN: f64 = 24.0;
const LINE_HEIGHT: f64 = 22.0;

pub struct StripPlot<'a> {
    /// A screen reader says this in place of the picture.
    pub description: String,
    /// A value outside the range is drawn at its end.
    pub range: [f64; 2],
    pub tick_label: &'a dyn Fn(f64) -> String,
    /// The band is shaded, with words above its two ends. No column lies across an end.
    pub band: Option<[(f64, String); 2]>,
    pub strips: Vec<Strip>,
}

pub struct Strip {
    pub label: String,
    /// This is the CSS class of its dots and bars.
    pub class: &'static str,
    pub values: Vec<f64>,
    /// A line marks this value in this strip alone, with these words.
    pub mark: Option<(f64, String)>,
}

impl StripPlot<'_> {
    fn x(&self, value: f64) -> f64 {
        let [low, high] = self.range;
        LEFT + (RIGHT - LEFT) * if high > low { ((value - low) / (high - low)).clamp(0.0, 1.0) } else { 0.5 }
    }

    /// Gives the middle of each column that has values, and how many it has.
    fn columns(&self, strip: &Strip) -> Vec<(f64, usize)> {
        let [start, end] = self.band.as_ref().map_or([LEFT, RIGHT], |ends| ends.each_ref().map(|end| self.x(end.0)));
        let inside = ((end - start) / COLUMN).floor();
        let width = if inside >= 1.0 { (end - start) / inside } else { COLUMN };
        let mut counts: BTreeMap<i32, usize> = BTreeMap::new();
        for x in strip.values.iter().map(|&value| self.x(value)) {
            let column = ((x - start) / width).floor();
            *counts.entry(if x <= end { column.min((inside - 1.0).max(0.0)) } else { column } as i32).or_default() += 1;
        }
        counts.into_iter().map(|(column, count)| (start + (f64::from(column) + 0.5) * width, count)).collect()
    }
}

/// Words beside a line stand on the side that has more room.
fn beside(f: &mut fmt::Formatter<'_>, class: &str, (x, y): (f64, f64), words: &str) -> fmt::Result {
    if x > WIDTH / 2.0 {
        text(f, class, "end", (x - 6.0, y), words)
    } else {
        text(f, class, "start", (x + 6.0, y), words)
    }
}

impl fmt::Display for StripPlot<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        open(f, WIDTH, HEIGHT, &self.description)?;
        if let Some([(low, low_words), (high, high_words)]) = &self.band {
            let (left, width) = (self.x(*low), self.x(*high) - self.x(*low));
            write!(f, r#"<rect class="band" x="{left:.1}" y="{TOP}" width="{width:.1}" height="{}"/>"#, BOTTOM - TOP)?;
            // The words point away from each other, as far as the edges allow.
            let middle = (left + width / 2.0).clamp(WIDTH * 0.3, WIDTH * 0.7);
            text(f, "words", "end", (left.max(WIDTH * 0.28).min(middle - 8.0), TOP - 8.0), low_words)?;
            text(f, "words", "start", ((left + width).min(WIDTH * 0.72).max(middle + 8.0), TOP - 8.0), high_words)?;
        }
        for tick in ticks(self.range).into_iter().filter(|tick| (self.range[0]..=self.range[1]).contains(tick)) {
            write!(f, r#"<path class="baseline" d="M{:.1} {BOTTOM}v6"/>"#, self.x(tick))?;
            text(f, "words", "middle", (self.x(tick), HEIGHT - 3.0), &(self.tick_label)(tick))?;
        }
        let columns = Vec::from_iter(self.strips.iter().map(|strip| self.columns(strip)));
        let tallest = columns.iter().flatten().map(|&(_, count)| count).max().unwrap_or(1) as f64;
        let height = (BOTTOM - TOP) / self.strips.len().max(1) as f64;
        let room = height - LINE_HEIGHT - 6.0;
        let dot = (room / tallest).min(COLUMN - 2.0);
        for (place, (strip, columns)) in self.strips.iter().zip(columns).enumerate() {
            let (class, top) = (strip.class, TOP + height * place as f64);
            let base = top + height;
            write!(f, r#"<path class="baseline" d="M{LEFT} {base:.1}H{RIGHT}"/>"#)?;
            let is_marked_on_left = strip.mark.as_ref().is_some_and(|(value, _)| self.x(*value) < WIDTH / 2.0);
            let (anchor, x) = if is_marked_on_left { ("end", WIDTH) } else { ("start", 0.0) };
            text(f, &format!("name {class}"), anchor, (x, top + LINE_HEIGHT - 2.0), &strip.label)?;
            for (x, count) in columns {
                if dot >= COLUMN / 2.0 {
                    for y in (0..count).map(|level| base - 1.0 - dot * (level as f64 + 0.5)) {
                        write!(
                            f,
                            r#"<circle class="crowd {class}" cx="{x:.1}" cy="{y:.1}" r="{:.1}"/>"#,
                            dot / 2.0 - 0.5
                        )?;
                    }
                } else {
                    let bar = ((room - LINE_HEIGHT * 0.7) * count as f64 / tallest).max(2.0);
                    let (left, y, width) = (x - COLUMN / 2.0 + 2.0, base - bar, COLUMN - 4.0);
                    write!(
                        f,
                        r#"<rect class="crowd {class}" x="{left:.1}" y="{y:.1}" width="{width}" height="{bar:.1}"/>"#
                    )?;
                    text(f, "count", "middle", (x, y - 3.0), &count.to_string())?;
                }
            }
            if let Some((value, words)) = &strip.mark {
                write!(f, r#"<path class="truth" d="M{:.1} {:.1}V{base:.1}"/>"#, self.x(*value), top + 5.0)?;
                beside(f, "words", (self.x(*value), top + LINE_HEIGHT - 2.0), words)?;
            }
        }
        f.write_str("</svg>")
    }
}
