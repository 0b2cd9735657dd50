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
    "brok-population",
    "talman-types",
    "talman-peer-types",
    "talman-fit-single",
    "talman-fit-repeated",
    "talman-fit-check",
    "talman-fitted",
    "talman-matching",
    "talman-single",
    "talman-series-3",
    "talman-series-6",
    "talman-single-no-peers",
    "talman-series-3-no-peers",
    "talman-series-6-no-peers",
    "talman-four-of-a-kind",
    "talman-three-against-one",
    "talman-social-weight",
    "talman-testimony",
    "gal-proposers",
    "gal-purb",
    "gal-personalities",
    "xu-point-lead",
    "xu-memory",
    "xu-many-issues",
    "multi-issue-tournament",
    "skeptic-beliefs",
    "skeptic-gain",
    "costly-talk",
    "caught-lying",
    "when-lying-pays",
    "adaptive-series",
    "diplomat-openspiel",
    "firm-deals",
    "contract-tournament",
    "contract-anac",
    "contract-self-play",
    "tricks-hidden-goals",
    "tricks-one-shot",
    "tricks-promises",
    "tricks-multi-issue",
    "tricks-contract",
];
