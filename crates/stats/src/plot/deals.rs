//! Every possible deal, by what it is worth to each side.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use counteroffer_engine::Points;
use counteroffer_engine::pareto::Payoffs;
use counteroffer_log::DealSpace;

use super::bubbles::{self, Bubble, Crowd, Point};
use super::{Escaped, open_as, polyline, text, width_in_letters};

const WIDTH: f64 = 400.0;
const HEIGHT: f64 = 420.0;
const AREA: Rect = Rect { left: 48.0, top: 30.0, right: WIDTH - 14.0, bottom: HEIGHT - 46.0 };
/// A letter of a label is this wide, in the plot's units.
const LETTER_WIDTH: f64 = 7.4;
const LINE_HEIGHT: f64 = 16.0;
/// At most this many points of the frontier are drawn.
const MOST_CORNERS: usize = 300;
const MARK_RADIUS: f64 = 7.0;
const LINK_RADIUS: f64 = 7.0;
/// Bubbles stay clear of the axes' words and numbers.
const BUBBLE_CORNERS: [Point; 2] = [(AREA.left - 9.0, AREA.top - 12.0), (WIDTH, AREA.bottom + 9.0)];

/// Draws every possible deal as a dot, with the Pareto frontier and some deals picked out.
/// Payoffs are `[across, up]`.
#[derive(Clone, Debug, Default)]
pub struct DealPlot {
    /// A screen reader says this in place of the picture.
    pub description: String,
    pub axis_titles: [String; 2],
    /// The axes show this many of the points' last digits after the point.
    pub decimals: u8,
    pub deals: Vec<Payoffs>,
    /// A chance runs from 0 to 1. A deal that has one is drawn larger and darker the higher it is.
    pub chances: BTreeMap<Payoffs, f64>,
    /// The points are in order along the line.
    pub frontier: Vec<Payoffs>,
    /// A line joins the offers in the order in which they were made.
    pub path: Vec<Payoffs>,
    /// The most important marks come first. They get the best places for their labels, and lie on top.
    pub marks: Vec<Mark>,
    /// This counts the people of each group, by its CSS class, who ended on each deal.
    pub crowds: BTreeMap<Payoffs, BTreeMap<&'static str, u32>>,
    /// Each of these is a point of its own that leads somewhere. Its label is said by a screen reader.
    pub links: Vec<(Mark, String)>,
}

impl From<DealSpace> for DealPlot {
    fn from(DealSpace { deals, frontier, .. }: DealSpace) -> Self {
        Self { deals, frontier, ..Self::default() }
    }
}

#[derive(Clone, Debug)]
pub struct Mark {
    pub at: Payoffs,
    pub class: &'static str,
    pub label: String,
}

#[derive(Clone, Copy, Debug)]
struct Rect {
    left: f64,
    top: f64,
    right: f64,
    bottom: f64,
}

impl Rect {
    fn around((x, y): (f64, f64), half_width: f64, half_height: f64) -> Self {
        Self { left: x - half_width, top: y - half_height, right: x + half_width, bottom: y + half_height }
    }

    fn overlaps(self, other: Self) -> bool {
        self.left < other.right && other.left < self.right && self.top < other.bottom && other.top < self.bottom
    }
}

/// An axis runs from a round `low` to a little past the highest value, with ticks in round steps.
#[derive(Clone, Copy)]
struct Axis {
    low: Points,
    high: Points,
    step: Points,
}

impl Axis {
    const MAX_STEPS: Points = 5;

    fn covering(values: impl Iterator<Item = Points>) -> Self {
        let (least, most) = values.fold((0, 1), |(least, most), value| (value.min(least), value.max(most)));
        let round_steps = (0..8).flat_map(|power| [2, 4, 5, 10].map(|halves| halves * Points::pow(10, power) / 2));
        let mut long_enough = round_steps.filter(|step| (most - least + step - 1) / step <= Self::MAX_STEPS);
        let step = long_enough.next().unwrap_or(most - least);
        Self { low: least.div_euclid(step) * step, high: most + (most - least) / 20, step }
    }

    fn fraction(self, value: Points) -> f64 {
        f64::from(value - self.low) / f64::from(self.high - self.low)
    }

    fn ticks(self) -> impl Iterator<Item = Points> {
        (self.low..=self.high).step_by(self.step as usize)
    }
}

impl fmt::Display for DealPlot {
    fn fmt(&self, svg: &mut fmt::Formatter<'_>) -> fmt::Result {
        let all = || {
            self.deals
                .iter()
                .chain(&self.frontier)
                .chain(self.marks.iter().map(|mark| &mark.at))
                .chain(self.crowds.keys())
                .chain(self.links.iter().map(|(mark, _)| &mark.at))
        };
        let [across, up] = [0, 1].map(|axis| Axis::covering(all().map(|deal| deal[axis])));
        let x = |value| AREA.left + across.fraction(value) * (AREA.right - AREA.left);
        let y = |value| AREA.bottom - up.fraction(value) * (AREA.bottom - AREA.top);
        let point = |deal: &Payoffs| (x(deal[0]), y(deal[1]));
        let unit: f64 = (0..self.decimals).map(|_| 10.0).product();
        let number = |tick: Points| (f64::from(tick) / unit).to_string();

        // A picture has no parts for a screen reader, which would hide the links.
        open_as(if self.links.is_empty() { "img" } else { "group" }, svg, WIDTH, HEIGHT, &self.description)?;
        for tick in up.ticks() {
            write!(svg, r#"<path class="grid" d="M{} {:.1}H{}"/>"#, AREA.left, y(tick), AREA.right)?;
            text(svg, "axis", "end", (AREA.left - 10.0, y(tick) + 4.0), &number(tick))?;
        }
        for tick in across.ticks() {
            text(svg, "axis", "middle", (x(tick), AREA.bottom + 20.0), &number(tick))?;
        }
        text(svg, "axis", "middle", ((AREA.left + AREA.right) / 2.0, HEIGHT - 6.0), &self.axis_titles[0])?;
        text(svg, "axis", "start", (4.0, 13.0), &self.axis_titles[1])?;

        for deal in BTreeSet::from_iter(&self.deals) {
            let (x, y) = point(deal);
            match self.chances.get(deal) {
                None => write!(svg, r#"<circle class="deal" cx="{x:.1}" cy="{y:.1}" r="3"/>"#)?,
                Some(chance) => write!(
                    svg,
                    r#"<circle class="deal rated" cx="{x:.1}" cy="{y:.1}" r="{:.1}" fill-opacity="{chance:.2}"><title>{:.0}%</title></circle>"#,
                    2.5 + 2.5 * chance,
                    100.0 * chance
                )?,
            }
        }
        let corners = self.frontier.iter().step_by(self.frontier.len().div_ceil(MOST_CORNERS).max(1));
        polyline(
            svg,
            "frontier",
            corners.chain(if self.frontier.len() > MOST_CORNERS { self.frontier.last() } else { None }).map(point),
        )?;
        polyline(svg, "path", self.path.iter().map(point))?;

        for mark in self.marks.iter().rev() {
            let (x, y) = point(&mark.at);
            write!(svg, r#"<circle class="mark {}" cx="{x:.1}" cy="{y:.1}" r="{MARK_RADIUS}"/>"#, mark.class)?;
        }
        let mut taken: Vec<Rect> =
            self.marks.iter().map(|mark| Rect::around(point(&mark.at), MARK_RADIUS, MARK_RADIUS)).collect();
        let mut crowds = Vec::new();
        for (deal, groups) in &self.crowds {
            crowds.extend(groups.iter().map(|(&class, &count)| Crowd { deal: point(deal), class, count }));
        }
        let bubbles = bubbles::lay_out(crowds, BUBBLE_CORNERS);
        for bubble in &bubbles {
            polyline(svg, &format!("pointer {}", bubble.crowd.class), [bubble.crowd.deal, bubble.center].into_iter())?;
        }
        for &Bubble { crowd: Crowd { class, count, .. }, center: (x, y), radius } in &bubbles {
            write!(svg, r#"<circle class="crowd {class}" cx="{x:.1}" cy="{y:.1}" r="{radius:.1}"/>"#)?;
            text(svg, "headcount", "middle", (x, y + 4.5), &count.to_string())?;
            taken.push(Rect::around((x, y), radius, radius));
        }
        let places = bubbles::spread(self.links.iter().map(|(mark, _)| point(&mark.at)), LINK_RADIUS, BUBBLE_CORNERS);
        for ((mark, address), (x, y)) in self.links.iter().zip(places) {
            polyline(svg, &format!("pointer {}", mark.class), [point(&mark.at), (x, y)].into_iter())?;
            write!(
                svg,
                r#"<a href="{}" target="_blank"><title>{}</title><circle class="crowd {}" cx="{x:.1}" cy="{y:.1}" r="{LINK_RADIUS}"/></a>"#,
                Escaped(address),
                Escaped(&mark.label),
                mark.class
            )?;
            taken.push(Rect::around((x, y), LINK_RADIUS, LINK_RADIUS));
        }
        for mark in &self.marks {
            if let Some(place) = free_place(point(&mark.at), &mark.label, &taken) {
                taken.push(place);
                let middle = ((place.left + place.right) / 2.0, place.bottom - 4.0);
                text(svg, &format!("label {}", mark.class), "middle", middle, &mark.label)?;
            }
        }
        svg.write_str("</svg>")
    }
}

/// Finds a place beside a mark where its label covers nothing. Without one the mark has no label.
fn free_place((x, y): (f64, f64), label: &str, taken: &[Rect]) -> Option<Rect> {
    let half_width = width_in_letters(label) as f64 * LETTER_WIDTH / 2.0;
    let aside = half_width + MARK_RADIUS + 3.0;
    let inside = |place: &Rect| {
        place.left >= AREA.left - MARK_RADIUS
            && place.right <= WIDTH
            && place.top >= 16.0
            && place.bottom <= AREA.bottom + 4.0
    };
    [(1.0, -0.6), (-1.0, 0.6), (1.0, 0.6), (-1.0, -0.6), (0.0, -1.1), (0.0, 1.1), (1.0, -1.6), (-1.0, 1.6)]
        .into_iter()
        .map(|(right, down)| Rect::around((x + right * aside, y + down * LINE_HEIGHT), half_width, LINE_HEIGHT / 2.0))
        .find(|place| inside(place) && !taken.iter().any(|other| place.overlaps(*other)))
}
