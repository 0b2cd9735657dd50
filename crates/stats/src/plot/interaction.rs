//! The means of a design with factors. One factor runs along the axis, and the others' levels each have a line.

use std::fmt;

use super::scale::{range, ticks};
use super::{COLOR, Escaped, open};
use crate::statistics::Summary;

const WIDTH: f64 = 420.0;
const LEFT: f64 = 64.0;
const TOP: f64 = 12.0;
const BOTTOM: f64 = 232.0;
const KEY_ROW: f64 = 20.0;
/// Lines differ in their dashes too, for those who cannot tell the colors apart.
const COLORS: [&str; 4] = [COLOR, "#d9730d", "#2a9461", "#b153c9"];
const DASHES: [&str; 3] = ["none", "7 4", "2 3"];

pub struct InteractionPlot {
    pub description: String,
    /// These are the titles of the factor's axis and of the measure's.
    pub axes: [String; 2],
    pub levels: Vec<String>,
    pub lines: Vec<Series>,
}

pub struct Series {
    pub label: String,
    /// There is one for each level of the axis.
    pub cells: Vec<Summary>,
}

/// The plot's look is in its attributes, so that it needs no style sheet.
impl fmt::Display for InteractionPlot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = self.lines.iter().flat_map(|line| &line.cells);
        let ticks = ticks(range(cells.flat_map(|cell| cell.interval.unwrap_or([cell.mean; 2]))));
        let y = |value: f64| BOTTOM - (BOTTOM - TOP) * (value - ticks[0]) / (ticks[ticks.len() - 1] - ticks[0]);
        let x = |level: usize| LEFT + (WIDTH - LEFT) * (level as f64 + 0.5) / self.levels.len() as f64;
        let key_top = BOTTOM + 58.0;

        open(f, WIDTH, key_top + KEY_ROW * self.lines.len() as f64, &self.description)?;
        f.write_str(r#"<g font-family="sans-serif" font-size="13" fill="currentColor" text-anchor="middle">"#)?;
        for &tick in &ticks {
            write!(f, r#"<path d="M{LEFT} {:.1}H{WIDTH}" stroke="currentColor" opacity=".15"/>"#, y(tick))?;
            write!(f, r#"<text x="{}" y="{:.1}" text-anchor="end">{tick}</text>"#, LEFT - 6.0, y(tick) + 4.0)?;
        }
        for (level, name) in self.levels.iter().enumerate() {
            write!(f, r#"<text x="{:.1}" y="{}">{}</text>"#, x(level), BOTTOM + 18.0, Escaped(name))?;
        }
        let [factor, measure] = self.axes.each_ref().map(|title| Escaped(title));
        write!(f, r#"<text x="{}" y="{}" font-weight="bold">{factor}</text>"#, LEFT.midpoint(WIDTH), BOTTOM + 38.0)?;
        write!(f, r#"<text transform="translate(13 {}) rotate(-90)">{measure}</text>"#, TOP.midpoint(BOTTOM))?;

        for (place, Series { label, cells }) in self.lines.iter().enumerate() {
            let (color, dashes) = (COLORS[place % COLORS.len()], DASHES[place % DASHES.len()]);
            let look = format!(r#"fill="none" stroke="{color}" stroke-width="2.5" stroke-dasharray="{dashes}""#);
            // The lines are set a little apart, so that their intervals do not hide each other.
            let x = |level| x(level) + 24.0 * ((place as f64 + 0.5) / self.lines.len() as f64 - 0.5);
            let points = cells.iter().enumerate().map(|(level, cell)| format!("{:.1},{:.1} ", x(level), y(cell.mean)));
            write!(f, r#"<polyline points="{}" {look}/>"#, String::from_iter(points))?;
            for (level, cell) in cells.iter().enumerate() {
                let [low, high] = cell.interval.unwrap_or([cell.mean; 2]).map(y);
                write!(f, r#"<path d="M{:.1} {low:.1}V{high:.1}" stroke="{color}" stroke-width="1.5"/>"#, x(level))?;
                write!(f, r#"<circle cx="{:.1}" cy="{:.1}" r="4.5" fill="{color}"/>"#, x(level), y(cell.mean))?;
            }
            let row = key_top + KEY_ROW * place as f64;
            write!(f, r#"<path d="M{LEFT} {row}h32" {look}/>"#)?;
            write!(f, r#"<text x="{}" y="{}" text-anchor="start">{}</text>"#, LEFT + 40.0, row + 4.0, Escaped(label))?;
        }
        f.write_str("</g></svg>")
    }
}
