//! How participants are sent back, and paid.

use serde::{Deserialize, Serialize};

use super::shape::{Shape, record};
use super::sinks::ADDRESS;
use super::steps::LINE;

/// A return address may hold these, and each is replaced by its value.
pub const PLACEHOLDERS: [&str; 7] = ["{id}", "{code}", "{session}", "{condition}", "{points}", "{bonus}", "{summary}"];
const MONEY: Shape = Shape::Number(0.0..=1_000_000.0);

/// How a participant's time in the study ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ExitReason {
    Complete,
    NoConsent,
    FailedCheck,
    UnusableDevice,
    Withdrawn,
    ScreenedOut,
    /// On a host, no partner came within the longest wait.
    NoPartner,
    /// On a host, they kept their partners waiting for too long.
    Absent,
}

impl ExitReason {
    /// A bonus is owed to whoever has finished, or could not for want of a partner.
    pub fn is_paid(self) -> bool {
        matches!(self, Self::Complete | Self::NoPartner)
    }
}

const EXIT: Shape = Shape::Record(Exit::FIELDS);

record! {
    Endings {
        complete: Exit = {} => EXIT, "Complete", "";
        no_consent: Exit = {} => EXIT, "No consent", "";
        failed_check: Exit = {} => EXIT, "Failed the comprehension check", "";
        unusable_device: Exit = {} => EXIT, "Unusable device", "";
        withdrawn: Exit = {} => EXIT, "Withdrew", "";
        screened_out: Exit = {} => EXIT, "Screened out", "";
        no_partner: Exit = {} => EXIT, "Found no partner", "";
        absent: Exit = {} => EXIT, "Left their partners waiting", "";
    }
}

record! {
    Exit {
        code: Option<String> = null => LINE, "Completion code", "Or the whole address that Prolific gives for it.";
        address: Option<String> = null => ADDRESS,
            "Return address",
            "For Prolific it follows from the code. It may hold {id}, {code}, {session}, {condition}, {points}, \
             {bonus}, {summary} and the name of any further parameter of the link.";
    }
}

impl Endings {
    /// Lists the endings, each with its key.
    pub fn list(&self) -> Vec<(&'static str, &Exit)> {
        vec![
            ("complete", &self.complete),
            ("no_consent", &self.no_consent),
            ("failed_check", &self.failed_check),
            ("unusable_device", &self.unusable_device),
            ("withdrawn", &self.withdrawn),
            ("screened_out", &self.screened_out),
            ("no_partner", &self.no_partner),
            ("absent", &self.absent),
        ]
    }

    pub fn of(&self, exit_reason: ExitReason) -> &Exit {
        self.list()[exit_reason as usize].1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Paid {
    Score,
    Gain,
}

record! {
    Bonus {
        per_point: f64 = 0 => MONEY, "For each point", "In major units, such as 0.001. With 0 there is no bonus.";
        of: Paid = "score" => Shape::Word(&[("score", "The score"), ("gain", "The gain over no deal")]),
            "Points are", "Added over all games but tutorials and practice.";
        one_game: bool = false => Shape::Switch,
            "Pay one game, drawn at random", "The session's seed decides which, so a reload cannot draw again.";
        least: f64 = 0 => MONEY, "At least", "";
        most: Option<f64> = null => MONEY, "At most", "";
        per_minute_waited: f64 = 0 => MONEY, "For each minute of waiting for partners", "It is added after the limits.";
        currency: String = "£" => LINE, "Currency", "Shown before the amount at the finish.";
    }
}

impl Bonus {
    /// The amount has two decimals. `None` if there is no bonus.
    pub fn amount(&self, points: i64) -> Option<String> {
        self.earned_by(points).map(|money| money.to_string())
    }
}
