//! The limits of a scenario.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Issue, Scale, Scenario, Values};
use crate::{Points, Seat};

pub const MAX_ISSUES: usize = 12;
pub const OPTIONS: RangeInclusive<usize> = 2..=100;
pub const MAX_STEPS: i64 = 10_000;
/// No score is further from 0, so that the sum of two seats' gains fits in [`Points`].
pub const MAX_POINTS: Points = 500_000_000;
pub const MAX_DECIMALS: u8 = counteroffer_table::payoffs::cases::MOST_DECIMALS;
/// The lengths of texts are in characters. This one is for a title, a role, an issue and an option.
pub const MAX_NAME: usize = 100;
pub const MAX_UNIT: usize = 20;
pub const MAX_BRIEF: usize = 5_000;
pub(super) const ROUNDS: RangeInclusive<u16> = 1..=10_000;
pub(super) const SECONDS: RangeInclusive<u32> = 0..=7_200;
/// JavaScript and R hold every whole number up to this exactly.
const MAX_NUMBER: i64 = 999_999_999_999_999;

/// What is wrong with a scenario, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadCase {
    /// This is the place of the issue at fault, from 0, if one is.
    pub issue: Option<usize>,
    pub cause: String,
}

impl fmt::Display for BadCase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.issue {
            Some(place) => write!(f, "issue {}: {}", place + 1, self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for BadCase {}

impl Scenario {
    pub fn check(&self) -> Result<(), BadCase> {
        self.check_all_but_issues().map_err(|cause| BadCase { issue: None, cause })?;
        let mut furthest = [0_i64; 2];
        for (place, issue) in self.issues.iter().enumerate() {
            let fault = |cause| BadCase { issue: Some(place), cause };
            check_issue(issue).map_err(fault)?;
            if self.issues[..place].iter().any(|earlier| earlier.name.to_lowercase() == issue.name.to_lowercase()) {
                return Err(fault(format!("an earlier issue is also named \"{}\"", issue.name)));
            }
            for (seat, furthest) in Seat::BOTH.into_iter().zip(&mut furthest) {
                let [least, most] = issue.extremes(seat).map(|points| i64::from(points).abs());
                *furthest += least.max(most);
                if *furthest > MAX_POINTS.into() {
                    return Err(fault(self.too_many_points("the points", seat)));
                }
            }
        }
        Ok(())
    }

    fn check_all_but_issues(&self) -> Result<(), String> {
        within("the number of issues", self.issues.len(), 1..=MAX_ISSUES)?;
        within("decimals", self.decimals.into(), 0..=MAX_DECIMALS.into())?;
        within("rounds", self.rounds.into(), (*ROUNDS.start()).into()..=(*ROUNDS.end()).into())?;
        within("seconds", self.seconds as usize, 0..=*SECONDS.end() as usize)?;
        within("opener", self.opener.index(), 0..=1)?;
        check_line("the case's id", self.case.as_deref().unwrap_or_default(), MAX_NAME)?;
        check_line("the title", &self.title, MAX_NAME)?;
        for (seat, role) in Seat::BOTH.into_iter().zip(&self.roles) {
            check_name("a role's name", &role.name)?;
            if role.brief.chars().count() > MAX_BRIEF {
                return Err(format!("the brief of {} has more than {MAX_BRIEF} characters", role.name));
            }
            if !(-MAX_POINTS..=MAX_POINTS).contains(&role.no_deal) {
                return Err(self.too_many_points("the points for no deal", seat));
            }
        }
        if self.roles[0].name == self.roles[1].name {
            return Err(format!("both roles are named \"{}\"", self.roles[0].name));
        }
        Ok(())
    }

    fn too_many_points(&self, which: &str, seat: Seat) -> String {
        let most = MAX_POINTS / 10_i32.pow(self.decimals.into());
        let role = &self.roles[seat.index()].name;
        format!("{which} of {role} could add up to more than {most} either side of 0; use smaller numbers")
    }
}

fn check_issue(issue: &Issue) -> Result<(), String> {
    check_name("an issue's name", &issue.name)?;
    let name = &issue.name;
    let listed = match &issue.values {
        Values::Options(options) => {
            if !OPTIONS.contains(&options.len()) {
                let (least, most) = OPTIONS.into_inner();
                return Err(format!("\"{name}\" must have from {least} to {most} options, not {}", options.len()));
            }
            for (place, option) in options.iter().enumerate() {
                check_name("an option's name", option)?;
                if options[..place].contains(option) {
                    return Err(format!("\"{name}\" has the option \"{option}\" twice"));
                }
            }
            options.len()
        }
        Values::Number(scale) => {
            check_scale(scale).map_err(|cause| format!("in \"{name}\", {cause}"))?;
            2
        }
    };
    if issue.points.iter().any(|points| points.len() != listed) {
        return Err(format!("\"{name}\" needs {listed} points for each role: one for each option, or for each end"));
    }
    Ok(())
}

fn check_scale(&Scale { first, last, step, decimals, ref unit }: &Scale) -> Result<(), String> {
    check_line("the unit", unit, MAX_UNIT)?;
    within("decimals", decimals.into(), 0..=MAX_DECIMALS.into())?;
    if [first, last, step].iter().any(|number| !(-MAX_NUMBER..=MAX_NUMBER).contains(number)) {
        Err("a number has more than 15 digits".into())
    } else if first >= last {
        Err("the first value must be less than the last".into())
    } else if step <= 0 {
        Err("the step must be more than 0".into())
    } else if (last - first) % step != 0 {
        Err("whole steps from the first value do not land on the last".into())
    } else if (last - first) / step > MAX_STEPS {
        Err(format!("there are {} steps, and the limit is {MAX_STEPS}; use a larger step", (last - first) / step))
    } else {
        Ok(())
    }
}

fn check_name(what: &str, name: &str) -> Result<(), String> {
    if name.trim().is_empty() { Err(format!("{what} is empty")) } else { check_line(what, name, MAX_NAME) }
}

fn check_line(what: &str, text: &str, longest: usize) -> Result<(), String> {
    if text.chars().count() > longest {
        Err(format!("{what} has more than {longest} characters"))
    } else if text.contains(char::is_control) {
        Err(format!("{what} has a line break or another control character in it"))
    } else {
        Ok(())
    }
}

fn within(what: &str, number: usize, range: RangeInclusive<usize>) -> Result<(), String> {
    if range.contains(&number) {
        return Ok(());
    }
    Err(format!("{what} must be from {} to {}, not {number}", range.start(), range.end()))
}
