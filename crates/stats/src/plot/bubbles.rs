//! Lays out the bubbles that count people on a plot of deals, so that none hides another.

/// With more bubbles than this, the deals that lie close together share one.
pub const MOST_BUBBLES: usize = 30;
/// The smallest bubble holds one digit. All lengths are in the plot's units.
const LEAST_RADIUS: f64 = 7.5;
/// A bubble that held everyone would have this much more radius.
const ADDED_RADIUS: f64 = 24.0;
/// A smaller class is drawn on the scale of one of this size.
const LEAST_TOTAL: u32 = 100;
/// The places that are tried for a bubble are this far apart.
const STEP: f64 = 3.0;
const GAP: f64 = 1.0;

pub(super) type Point = (f64, f64);

/// The people of one group who ended on one deal.
#[derive(Clone, Copy)]
pub(super) struct Crowd {
    pub deal: Point,
    pub class: &'static str,
    pub count: u32,
}

pub(super) struct Bubble {
    pub crowd: Crowd,
    pub center: Point,
    pub radius: f64,
}

fn distance(a: Point, b: Point) -> f64 {
    ((a.0 - b.0) * (a.0 - b.0) + (a.1 - b.1) * (a.1 - b.1)).sqrt()
}

/// The largest crowd is placed first, and each gets the free place that is nearest to its deal, between the corners.
pub(super) fn lay_out(crowds: Vec<Crowd>, corners: [Point; 2]) -> Vec<Bubble> {
    let total = crowds.iter().map(|crowd| crowd.count).sum::<u32>().max(LEAST_TOTAL);
    let mut waiting = merged(crowds, distance(corners[0], corners[1]));
    let mut bubbles = Vec::new();
    while let Some(crowd) = take_largest(&mut waiting) {
        let room_for_digits = LEAST_RADIUS + 2.5 * f64::from(crowd.count.max(1).ilog10());
        let radius = room_for_digits + ADDED_RADIUS * (f64::from(crowd.count) / f64::from(total)).sqrt();
        bubbles.push(Bubble { crowd, center: nearest_free(crowd.deal, radius, &bubbles, corners), radius });
    }
    bubbles
}

/// Gives each point the free place that is nearest to it, so that every one can be pressed.
pub(super) fn spread(points: impl Iterator<Item = Point>, radius: f64, corners: [Point; 2]) -> Vec<Point> {
    let mut bubbles: Vec<Bubble> = Vec::new();
    for deal in points {
        let center = nearest_free(deal, radius, &bubbles, corners);
        bubbles.push(Bubble { crowd: Crowd { deal, class: "", count: 1 }, center, radius });
    }
    bubbles.iter().map(|bubble| bubble.center).collect()
}

fn take_largest(crowds: &mut Vec<Crowd>) -> Option<Crowd> {
    let largest = (0..crowds.len()).max_by_key(|&place| crowds[place].count)?;
    Some(crowds.swap_remove(largest))
}

/// Lets each crowd take in the smaller ones of its group, from ever further away, until few enough are left.
fn merged(mut crowds: Vec<Crowd>, longest_reach: f64) -> Vec<Crowd> {
    let mut reach = 0.0;
    while crowds.len() > MOST_BUBBLES && reach < longest_reach {
        reach += STEP;
        let mut kept: Vec<Crowd> = Vec::new();
        while let Some(crowd) = take_largest(&mut crowds) {
            match kept.iter_mut().find(|large| large.class == crowd.class && distance(large.deal, crowd.deal) < reach) {
                Some(large) => large.count += crowd.count,
                None => kept.push(crowd),
            }
        }
        crowds = kept;
    }
    crowds
}

fn nearest_free(deal: Point, radius: f64, taken: &[Bubble], [top_left, bottom_right]: [Point; 2]) -> Point {
    let is_free = |(x, y): Point| {
        (top_left.0 + radius..=bottom_right.0 - radius).contains(&x)
            && (top_left.1 + radius..=bottom_right.1 - radius).contains(&y)
            && taken.iter().all(|other| distance((x, y), other.center) >= radius + other.radius + GAP)
    };
    let steps = (distance(top_left, bottom_right) / STEP) as i32;
    let mut nearest = (f64::MAX, deal);
    for down in -steps..=steps {
        for right in -steps..=steps {
            let place = (deal.0 + STEP * f64::from(right), deal.1 + STEP * f64::from(down));
            let away = distance(place, deal);
            if away < nearest.0 && is_free(place) {
                nearest = (away, place);
            }
        }
    }
    nearest.1
}
