//! Plots as SVG text, the same in the page and on the command line.

mod boxes;
mod bubbles;
mod deals;
mod interaction;
mod intervals;
mod scale;
mod scatter;
mod strips;
mod trend;

pub use boxes::{BoxPlot, Sample};
pub use bubbles::MOST_BUBBLES;
pub use deals::{DealPlot, Mark};
pub use interaction::{InteractionPlot, Series};
pub use intervals::{Estimate, IntervalPlot};
pub use scatter::ScatterPlot;
pub use strips::{Strip, StripPlot};
pub use trend::{Trend, TrendPlot};

use std::fmt::{self, Write};

/// Plots that carry their own look use this color. It has contrast on white and on our dark ground.
const COLOR: &str = "#3b78d8";

fn open(svg: &mut impl Write, width: f64, height: f64, description: &str) -> fmt::Result {
    open_as("img", svg, width, height, description)
}

fn open_as(role: &str, svg: &mut impl Write, width: f64, height: f64, description: &str) -> fmt::Result {
    let description = Escaped(description);
    write!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" class="plot" viewBox="0 0 {width} {height}" role="{role}" aria-label="{description}">"#
    )
}

fn polyline(svg: &mut impl Write, class: &str, mut points: impl Iterator<Item = (f64, f64)>) -> fmt::Result {
    write!(svg, r#"<polyline class="{class}" points=""#)?;
    points.try_for_each(|(x, y)| write!(svg, "{x:.1},{y:.1} "))?;
    svg.write_str(r#""/>"#)
}

fn text(svg: &mut impl Write, class: &str, anchor: &str, (x, y): (f64, f64), words: &str) -> fmt::Result {
    write!(svg, r#"<text class="{class}" text-anchor="{anchor}" x="{x:.1}" y="{y:.1}">{}</text>"#, Escaped(words))
}

/// SVG text cannot be measured before it is drawn, so its width is counted in letters.
fn width_in_letters(words: &str) -> usize {
    // The scripts of East Asia begin at this code point, and their characters are twice as wide.
    words.chars().map(|letter| if letter < '\u{2e80}' { 1 } else { 2 }).sum()
}

/// Writes text so that it is safe in SVG and HTML.
pub struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|letter| match letter {
            '<' | '>' | '&' | '"' => write!(f, "&#{};", u32::from(letter)),
            _ => f.write_char(letter),
        })
    }
}
