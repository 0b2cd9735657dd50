//! What can be compared.

/// A measure is the sum of one column, over the number of rows that have it or over the sum of another.
#[derive(Debug)]
pub struct Measure {
    pub name: &'static str,
    pub title: &'static str,
    pub(super) sum_of: &'static str,
    pub(super) per: Option<&'static str>,
    /// A share is shown in percent.
    pub(super) is_share: bool,
    /// It counts single things, as a chi-square test needs.
    pub(super) is_count: bool,
    /// Every seat of a game has the same value, so a group counts it once.
    pub(super) is_of_game: bool,
}

const fn mean(name: &'static str, title: &'static str) -> Measure {
    Measure { name, title, sum_of: name, per: None, is_share: false, is_count: false, is_of_game: false }
}

const fn share(name: &'static str, title: &'static str) -> Measure {
    Measure { is_share: true, is_count: true, ..mean(name, title) }
}

const fn rate(name: &'static str, title: &'static str, sum_of: &'static str, per: &'static str) -> Measure {
    Measure { sum_of, per: Some(per), ..share(name, title) }
}

const fn not_a_count(measure: Measure) -> Measure {
    Measure { is_count: false, ..measure }
}

const fn of_game(measure: Measure) -> Measure {
    Measure { is_of_game: true, ..measure }
}

pub const MEASURES: &[Measure] = &[
    mean("score", "Mean score"),
    mean("gain", "Mean gain"),
    mean("offers", "Own offers in a game"),
    mean("brier", "Brier score"),
    of_game(mean("joint-gain", "Joint gain")),
    of_game(mean("game-offers", "Offers in a game")),
    of_game(share("deal", "Games with a deal")),
    of_game(share("pareto", "Deals that are Pareto-optimal")),
    of_game(share("no-offer", "Games given up before any offer")),
    of_game(share("accepted", "Games with a deal, of those with an offer")),
    not_a_count(share("traits-right", "Traits read rightly")),
    share("forfeit", "Games forfeited"),
    rate("message-rate", "Offers with a message", "messages", "offers"),
    rate("lie-rate", "Messages that are false", "lies", "messages"),
    rate("kept-rate", "Promises kept", "kept", "promises"),
    mean("lead", "Point lead"),
    of_game(mean("seconds", "Seconds of game time")),
    not_a_count(rate("gain-share", "Share of the joint gain", "gain", "joint-gain")),
    share("goal", "Games in which it reached the goal"),
    not_a_count(share("traits-wrong", "Traits never read rightly")),
    not_a_count(share("traits-unknown", "Traits with no data")),
    mean("read-round", "Round in which a trait was first read rightly"),
    rate("accept-rate", "Offers that it accepted", "offers-accepted", "offers-heard"),
    rate("helpful-rate", "Talks after which it sent chips", "gave", "talks"),
    rate("two-way-rate", "Talks with player 0 after which both sent chips", "first-two-way", "first-talks"),
    rate("idle-rate", "Talks with player 0 after which neither sent chips", "first-idle", "first-talks"),
    Measure { sum_of: "own-benefits", per: Some("offers"), ..mean("own-benefit", "An offer's benefit to itself") },
    Measure {
        sum_of: "other-benefits",
        per: Some("offers"),
        ..mean("other-benefit", "An offer's benefit to the other")
    },
    not_a_count(rate("score-reliability", "Promised score that it delivered", "score-delivered", "score-promised")),
    of_game(share("zone", "Games with a zone of agreement")),
    of_game(share("zone-deal", "Games with a deal, of those with a zone")),
    of_game(not_a_count(share("frontier-distance", "A deal's distance to the frontier"))),
];

impl Measure {
    pub(super) fn named(name: &str) -> Result<&'static Self, String> {
        MEASURES.iter().find(|measure| measure.name == name).ok_or_else(|| {
            let known = Vec::from_iter(MEASURES.iter().map(|measure| measure.name));
            format!("there is no \"{name}\"; choose from {}", known.join(", "))
        })
    }

    /// Writes a value as the report shows it.
    pub(super) fn shown(&self, value: f64) -> String {
        match value {
            _ if self.is_share => format!("{value:.1}%"),
            _ if self.name == "brier" => format!("{value:.3}"),
            _ if self.name.ends_with("offers") => format!("{value:.2}"),
            _ => format!("{value:.1}"),
        }
    }
}
