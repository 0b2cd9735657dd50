//! What each action of a game meant, and each seat's totals.
//!
//! A session keeps only the totals. Its actions, described, would take three times the size of its file.

use counteroffer_engine::{Millis, Points, Seat};
use counteroffer_log::{ActionFacts, Record, Recorded};
use counteroffer_stats::statistics::mean;

#[derive(Debug)]
pub(crate) struct ReplayedAction {
    /// Its place in the game, from 0.
    pub place: usize,
    pub at: Millis,
    pub seat: Seat,
    pub compute_ms: Option<f64>,
    /// An aside has no response time.
    pub response_ms: Option<Millis>,
    /// The sender gives up this much against its own previous offer.
    pub concession: Option<Points>,
    pub facts: ActionFacts,
    pub hint: Option<Advice>,
    pub is_by_shortcut: bool,
}

/// The last hint that a seat had between its previous move and this one.
#[derive(Debug)]
pub(crate) struct Advice {
    /// The action as JSON, or `wait`. The rules have not checked it, so it is not described as a move is.
    pub advised: String,
    pub is_followed: bool,
}

/// Describes the first `count` actions, which the rules must have taken.
pub(crate) fn described<G: Recorded>(record: &Record<G>, count: usize) -> Vec<ReplayedAction> {
    let mut last_move = 0;
    let mut last_offers = vec![None; record.seats.len()];
    let mut hints = record.hints.iter().peekable();
    let mut open_hints = vec![None; record.seats.len()];
    let mut actions = Vec::with_capacity(count);
    for (place, entry) in record.actions[..count].iter().enumerate() {
        while let Some(hint) = hints.next_if(|hint| hint.after <= place) {
            if let Some(open) = open_hints.get_mut(hint.seat.index()) {
                *open = Some(hint);
            }
        }
        let is_move = !G::is_aside(&entry.action);
        let is_advised = |advised: &Option<G::Action>| advised.as_ref() == Some(&entry.action);
        let hint = open_hints[entry.seat.index()].take_if(|hint| is_move || is_advised(&hint.action));
        let facts = G::facts(&record.scenario, entry.seat, &entry.action);
        let since = is_move.then(|| std::mem::replace(&mut last_move, entry.at));
        let conceded = |[own, _]: [Points; 2]| Some(last_offers[entry.seat.index()].replace(own)? - own);
        actions.push(ReplayedAction {
            place,
            at: entry.at,
            seat: entry.seat,
            compute_ms: entry.compute_ms,
            response_ms: since.map(|since| entry.at.saturating_sub(since)),
            concession: facts.values.and_then(conceded),
            facts,
            hint: hint.map(|hint| Advice {
                advised: hint.action.as_ref().map_or("wait".into(), |action| serde_json::json!(action).to_string()),
                is_followed: is_advised(&hint.action),
            }),
            is_by_shortcut: record.shortcuts.contains(&place),
        });
    }
    actions
}

#[derive(Debug)]
pub(crate) struct SeatTotals {
    pub offers: u32,
    /// What the seat's first offer was worth to its receiver.
    pub first_offer_value: Option<Points>,
    pub concessions: u32,
    pub conceded: f64,
    pub mean_response_ms: Option<f64>,
    pub claims: u32,
    pub lies_told: u32,
    pub lies_heard: u32,
    pub hints: u32,
    pub hints_followed: u32,
}

impl SeatTotals {
    pub fn of<G: Recorded>(record: &Record<G>, actions: &[ReplayedAction], seat: Seat) -> Self {
        let own = || actions.iter().filter(|action| action.seat == seat);
        let count_own = |counts: fn(&ReplayedAction) -> bool| own().filter(|action| counts(action)).count() as u32;
        let given_up = || own().filter_map(|action| action.concession).filter(|&points| points > 0);
        let heard = actions.iter().take(G::heard_actions(record));
        Self {
            offers: count_own(|action| action.facts.is_offer()),
            first_offer_value: own().find_map(|action| action.facts.values).map(|[_, theirs]| theirs),
            concessions: given_up().count() as u32,
            conceded: given_up().fold(0.0, |sum, points| sum + f64::from(points)),
            mean_response_ms: mean(&Vec::from_iter(own().filter_map(|action| Some(action.response_ms? as f64)))),
            claims: count_own(|action| action.facts.claim.is_some()),
            lies_told: count_own(is_lie),
            lies_heard: heard.filter(|action| action.seat != seat && is_lie(action)).count() as u32,
            hints: record.hints.iter().filter(|hint| hint.seat == seat).count() as u32,
            hints_followed: count_own(|action| action.hint.as_ref().is_some_and(|hint| hint.is_followed)),
        }
    }
}

fn is_lie(action: &ReplayedAction) -> bool {
    matches!(action.facts.claim, Some((_, false)))
}
