//! The experiments that ship, which need no file.

macro_rules! presets {
    ($($name:literal),+ $(,)?) => {
        &[$(($name, include_str!(concat!("../../../../examples/experiments/", $name, ".json")))),+]
    };
}

/// Each preset's name comes with its file.
pub const PRESETS: &[(&str, &str)] = presets![
    "brok-1",
    "brok-1-messages",
    "brok-2",
    "brok-3",
    "brok-4",
    "brok-5",
    "talman-types",
    "talman-matching",
    "talman-single",
    "talman-series-3",
    "talman-series-6",
    "talman-single-no-peers",
    "talman-series-3-no-peers",
    "talman-series-6-no-peers",
    "gal-proposers",
    "gal-personalities",
    "multi-issue-tournament",
    "skeptic-beliefs",
    "skeptic-gain",
    "costly-talk",
    "when-lying-pays",
    "adaptive-series",
    "diplomat-openspiel",
];
