//! One measure against another, with a fitted line.

use std::fmt;

use super::scale::{range, ticks};
use super::{COLOR, Escaped, open, text};

const WIDTH: f64 = 420.0;
const HEIGHT: f64 = 300.0;
/// These are the edges of the area with the points. They leave room for ticks of six digits in a wide font.
const LEFT: f64 = 78.0;
const RIGHT: f64 = WIDTH - 26.0;
const TOP: f64 = 12.0;
const BOTTOM: f64 = HEIGHT - 44.0;

/// Each pair has the horizontal axis first.
pub struct ScatterPlot {
    /// A screen reader says this in place of the plot.
    pub description: String,
    pub axes: [String; 2],
    pub points: Vec<[f64; 2]>,
    /// The line is given by its intercept and its slope.
    pub line: Option<(f64, f64)>,
}

/// The plot's look is in its attributes, so that it needs no style sheet.
impl fmt::Display for ScatterPlot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let span = |axis: usize, more: &[f64]| match self.points.is_empty() {
            true => [0.0, 1.0],
            false => range(self.points.iter().map(|point| point[axis]).chain(more.iter().copied())),
        };
        let ends = self.line.map(|(intercept, slope)| span(0, &[]).map(|x| [x, intercept + slope * x]));
        let heights = Vec::from_iter(ends.into_iter().flatten().map(|[_, y]| y));
        let [across, up] = [ticks(span(0, &[])), ticks(span(1, &heights))];
        let share = |value: f64, ticks: &[f64]| (value - ticks[0]) / (ticks[ticks.len() - 1] - ticks[0]);
        let x = |value: f64| LEFT + (RIGHT - LEFT) * share(value, &across);
        let y = |value: f64| BOTTOM - (BOTTOM - TOP) * share(value, &up);

        open(f, WIDTH, HEIGHT, &self.description)?;
        f.write_str(r#"<g font-family="sans-serif" font-size="13" fill="currentColor">"#)?;
        for &tick in &across {
            text(f, "", "middle", (x(tick), BOTTOM + 17.0), &tick.to_string())?;
        }
        for &tick in &up {
            write!(f, r#"<path d="M{LEFT} {:.1}H{RIGHT}" stroke="currentColor" opacity=".15"/>"#, y(tick))?;
            text(f, "", "end", (LEFT - 10.0, y(tick) + 4.0), &tick.to_string())?;
        }
        text(f, "", "middle", ((LEFT + RIGHT) / 2.0, HEIGHT - 6.0), &self.axes[0])?;
        let turned = format!(r#"transform="translate(14 {}) rotate(-90)""#, (TOP + BOTTOM) / 2.0);
        write!(f, r#"<text {turned} text-anchor="middle">{}</text>"#, Escaped(&self.axes[1]))?;
        for &[across, up] in &self.points {
            write!(f, r#"<circle cx="{:.1}" cy="{:.1}" r="4" fill="{COLOR}" opacity=".55"/>"#, x(across), y(up))?;
        }
        if let Some([from, to]) = ends {
            let path = format!("M{:.1} {:.1}L{:.1} {:.1}", x(from[0]), y(from[1]), x(to[0]), y(to[1]));
            write!(f, r#"<path d="{path}" stroke="currentColor" stroke-width="2"/>"#)?;
        }
        f.write_str("</g></svg>")
    }
}
