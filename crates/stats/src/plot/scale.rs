//! Axes for real numbers.

pub(super) fn range(values: impl Iterator<Item = f64>) -> [f64; 2] {
    values.fold([f64::MAX, f64::MIN], |[low, high], value| [low.min(value), high.max(value)])
}

/// Gives at least two round numbers that span the range.
pub(super) fn ticks([low, high]: [f64; 2]) -> Vec<f64> {
    let (low, high) = if high - low > 1e-6 && (high - low).is_finite() { (low, high) } else { (low - 1.0, low + 1.0) };
    let decades = std::iter::successors(Some(1e-7), |decade: &f64| Some(decade * 10.0));
    let mut steps = decades.flat_map(|decade| [decade, 2.0 * decade, 5.0 * decade]);
    let step = steps.find(|step| step * 6.0 >= high - low).unwrap_or(1.0);
    let first = (low / step).floor();
    let count = ((high / step).ceil() - (low / step).floor()).clamp(1.0, 8.0);
    (0..=count as u8).map(|tick| ((first + f64::from(tick)) * step * 1e7).round() / 1e7 + 0.0).collect()
}
