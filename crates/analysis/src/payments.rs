//! Who is paid a bonus. Everybody who finished a study with a bonus is either on the list, or named with the reason.

use std::collections::{BTreeMap, BTreeSet};

use counteroffer_study::design::{ExitReason, Study};
use counteroffer_study::participation::Mode;
use counteroffer_study::{Money, text};

use crate::input::UnreadableInput;
use crate::replayed::name_of;
use crate::summary_only::Summary;
use crate::versions::can_be_one_study;
use crate::{Dataset, Flag, FlaggedSession, ReplayedSession};

/// A warning names this many for each reason, and `unpaid.csv` has them all.
const MOST_NAMED: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finisher {
    pub participant: Option<String>,
    pub session: String,
    /// The hash of their version of the study. It is empty where only a summary is left.
    pub version: String,
    /// What their own version's rule gives, where that is known.
    pub amount: Option<Money>,
}

/// Why somebody who finished is not on the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Withdrawn,
    NoLog,
    ChangedStudy,
    OtherStudy,
    Altered,
    AgentDiffers,
    NoId,
    PaidOnce,
    OddId,
    NothingEarned,
    /// A study travels in its link, so a participant could make a version of their own with a higher rate.
    HigherRule,
}

impl Reason {
    pub fn words(self) -> &'static str {
        match self {
            Self::Withdrawn => "they withdrew in another session",
            Self::NoLog => "their survey row has no log, so the amount that they were shown cannot be checked",
            Self::ChangedStudy => "the study in their session does not match its hash",
            Self::OtherStudy => "they took another study (choose it for its own list)",
            Self::Altered => "their session is altered",
            Self::AgentDiffers => "an agent or a deal differs when it is run again",
            Self::NoId => "they have no id",
            Self::PaidOnce => "their id has another finished session, and is paid once",
            Self::OddId => "their id has a character that the list cannot hold",
            Self::NothingEarned => "their version's rule gives them nothing",
            Self::HigherRule => "their version pays more than the chosen one (if it is yours, choose it)",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Payments {
    /// Each has an id and an amount. They are in the order in which they began.
    pub paid: Vec<Finisher>,
    pub unpaid: Vec<(Finisher, Reason)>,
    chosen_version: Option<String>,
    /// Some input cannot be read at all, and may be of somebody who finished.
    has_unreadable: bool,
}

impl Payments {
    /// What the analysis excludes makes no difference.
    pub fn of(set: &Dataset, rejects: &[UnreadableInput]) -> Self {
        let mut payments =
            Self { chosen_version: set.study.as_ref().map(|study| study.hash.clone()), ..Self::default() };
        let mut seen_ids = BTreeSet::new();
        for flagged in &set.members {
            let Some(finisher) = Finisher::of(set, &flagged.case) else { continue };
            match reason_to_leave_off(set, flagged, &finisher, &mut seen_ids) {
                Some(reason) => payments.unpaid.push((finisher, reason)),
                None => payments.paid.push(finisher),
            }
        }
        let withdrawn = set.withdrawn.iter().filter_map(|replayed| Finisher::of(set, replayed));
        payments.unpaid.extend(withdrawn.map(|finisher| (Finisher { amount: None, ..finisher }, Reason::Withdrawn)));
        for reject in set.still_unread(rejects) {
            match Summary::of(reject) {
                Some(summary) => payments.add_unchecked(summary, &seen_ids),
                None => payments.has_unreadable |= set.study.as_ref().is_some_and(has_bonus),
            }
        }
        payments
    }

    fn add_unchecked(&mut self, summary: Summary, seen_ids: &BTreeSet<String>) {
        let Summary { session, mode, participant, ending, bonus, .. } = summary;
        let is_named = self.unpaid.iter().any(|(finisher, _)| finisher.session == session);
        let is_preview = matches!(mode, Some(Mode::Preview | Mode::Test));
        let Some(bonus) = bonus.filter(|_| ending == Some(ExitReason::Complete) && !is_preview && !is_named) else {
            return;
        };
        let is_repeated = participant.as_ref().is_some_and(|id| seen_ids.contains(&id.to_lowercase()));
        let finisher =
            Finisher { participant, session, version: String::new(), amount: bonus.parse().ok().map(Money::of) };
        self.unpaid.push((finisher, if is_repeated { Reason::PaidOnce } else { Reason::NoLog }));
    }

    /// Writes Prolific's `id,amount` lines, if anybody is owed.
    pub fn list(&self) -> Option<String> {
        let line = |finisher: &Finisher| Some(format!("{},{}\n", finisher.participant.as_ref()?, finisher.amount?));
        Some(self.paid.iter().filter_map(line).collect::<String>()).filter(|list| !list.is_empty())
    }

    /// Writes a table of those who are left off, if there are any. No table holds the id of somebody who withdrew.
    pub fn unpaid_csv(&self) -> Option<Vec<u8>> {
        let row = |(finisher, reason): &(Finisher, Reason)| {
            let participant = finisher.participant.clone().filter(|_| *reason != Reason::Withdrawn).unwrap_or_default();
            let amount = finisher.amount.map(|amount| amount.to_string()).unwrap_or_default();
            [participant, finisher.session.clone(), finisher.version.clone(), amount, reason.words().into()]
        };
        let headings = ["participant", "session", "study_hash", "bonus", "reason"].map(String::from);
        let mut writer = csv::Writer::from_writer(Vec::new());
        for cells in [headings].into_iter().chain(self.unpaid.iter().map(row)) {
            writer.write_record(cells.map(text::inert)).expect("writing to memory cannot fail");
        }
        writer.into_inner().ok().filter(|_| !self.unpaid.is_empty())
    }

    /// Says in sentences what to check before paying.
    pub fn warnings(&self) -> Vec<String> {
        let mut by_reason: BTreeMap<Reason, Vec<String>> = BTreeMap::new();
        for (finisher, reason) in &self.unpaid {
            by_reason.entry(*reason).or_default().push(finisher.name_and_amount());
        }
        let mut by_version: BTreeMap<&str, Vec<String>> = BTreeMap::new();
        for finisher in self.paid.iter().filter(|finisher| Some(&finisher.version) != self.chosen_version.as_ref()) {
            by_version.entry(&finisher.version).or_default().push(finisher.name_and_amount());
        }

        let mut warnings = Vec::new();
        for (reason, names) in by_reason {
            let rest = if names.len() > MOST_NAMED { " The export's unpaid.csv names them all." } else { "" };
            warnings.push(format!("Left off the bonus list, because {}: {}.{rest}", reason.words(), some_of(&names)));
        }
        for (hash, names) in by_version {
            let names = some_of(&names);
            warnings
                .push(format!("On the bonus list by the rule of version {hash}, so check that it is yours: {names}."));
        }
        if self.has_unreadable {
            warnings.push("Whoever is only in what could not be read is not on the bonus list.".into());
        }
        warnings
    }
}

impl Finisher {
    /// There is none unless the session was finished for pay, under a bonus of its own or of the chosen version.
    fn of(set: &Dataset, replayed: &ReplayedSession) -> Option<Self> {
        let own = replayed.study().filter(|own| own.ending.is_some_and(ExitReason::is_paid))?;
        let has_live_sessions = set.versions.iter().any(|version| version.live_sessions > 0);
        let is_for_pay = own.mode == Mode::Live || (own.mode == Mode::Simulated && !has_live_sessions);
        let was_promised =
            ["per_point", "per_minute_waited"].iter().any(|key| own.design["bonus"][key].as_f64() > Some(0.0));
        let others_are_paid = set.study.as_ref().is_some_and(|study| study.design.name == own.name && has_bonus(study));
        (is_for_pay && (was_promised || others_are_paid)).then(|| Self {
            participant: own.participant.clone(),
            session: replayed.id().into(),
            version: own.hash.clone(),
            amount: set.bonus(replayed),
        })
    }

    fn name_and_amount(&self) -> String {
        let name = name_of(self.participant.as_deref(), &self.session);
        self.amount.map_or_else(|| name.clone(), |amount| format!("{name} ({amount})"))
    }
}

fn has_bonus(study: &Study) -> bool {
    study.design.bonus.owed(0, 0).is_some()
}

/// `seen_ids` holds, in small letters, the ids that have had a sound session. Only the first of those counts.
fn reason_to_leave_off(
    set: &Dataset,
    flagged: &FlaggedSession,
    finisher: &Finisher,
    seen_ids: &mut BTreeSet<String>,
) -> Option<Reason> {
    let Some(own) = set.version_of(&flagged.case) else { return Some(Reason::ChangedStudy) };
    let Some(chosen) = set.study.as_ref().filter(|chosen| can_be_one_study(chosen, own)) else {
        return Some(Reason::OtherStudy);
    };
    if flagged.flags.contains(&Flag::Altered) {
        return Some(Reason::Altered);
    }
    if flagged.flags.contains(&Flag::AgentDiffers) {
        return Some(Reason::AgentDiffers);
    }
    let Some(id) = &finisher.participant else { return Some(Reason::NoId) };
    if !seen_ids.insert(id.to_lowercase()) {
        Some(Reason::PaidOnce)
    } else if !is_plain(id) {
        Some(Reason::OddId)
    } else if finisher.amount.is_none_or(|amount| amount == Money::ZERO) {
        Some(Reason::NothingEarned)
    } else if finisher.amount > flagged.case.bonus_under(chosen) {
        Some(Reason::HigherRule)
    } else {
        None
    }
}

/// An id comes from a link, and could otherwise add a line or a formula.
fn is_plain(id: &str) -> bool {
    id.starts_with(|first: char| first.is_ascii_alphanumeric())
        && id.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_.@".contains(letter))
}

fn some_of(names: &[String]) -> String {
    match names.split_at_checked(MOST_NAMED) {
        Some((first, rest)) if !rest.is_empty() => format!("{} and {} more", first.join(", "), rest.len()),
        _ => names.join(", "),
    }
}
