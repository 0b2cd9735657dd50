//! One row for each student of a class on a host, with their score among those who had the same role.

use std::collections::BTreeMap;

use counteroffer_engine::{Ending, Seat};
use counteroffer_stats::statistics;
use counteroffer_study::code::ResultCode;
use counteroffer_study::design::Study;
use counteroffer_study::{Session, text};

use crate::cases::{CASE_HEADINGS, SeatedCase};
use crate::pairs::{results_so_far, roles_in};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct StudentRow {
    pub id: String,
    pub has_joined: bool,
    pub condition: String,
    pub role: String,
    /// These are ids, or "an agent".
    pub partners: Vec<String>,
    pub deals: usize,
    /// A student who has not finished all the games has none.
    pub standing: Option<RoleScore>,
    /// These are the first offer, the price and the preparation, if the student has finished exactly one game of Contract.
    pub case_cells: Vec<String>,
}

/// A total score, among the students with the same condition and role.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoleScore {
    pub score: i64,
    /// Students who tie share a rank.
    pub rank: usize,
    pub of: usize,
    /// This is in standard deviations from their mean. There is none if their scores do not vary.
    pub z: Option<f64>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gradebook(pub Vec<StudentRow>);

impl Gradebook {
    pub const HEADINGS: [&str; 10] =
        ["id", "condition", "role", "partners", "deals", "score", "rank_in_role", "in_role", "z_in_role", "state"];

    /// The rows are in the order of their ids. Whoever is `missing` from the roster gets an empty one.
    pub fn of(study: &Study, sessions: &[Session], missing: &[String]) -> Self {
        let id_of = |session: &Session| session.header.study.as_ref()?.participant.clone();
        let mut ids_by_seat = BTreeMap::new();
        for (session, game) in sessions.iter().flat_map(|session| session.games.iter().map(move |game| (session, game)))
        {
            let player = game.person().map(|seat| game.seats()[seat.index()].player);
            ids_by_seat
                .extend(game.hosted().zip(player).map(|(hosted, player)| ((&hosted.group, player), id_of(session))));
        }
        let task_of = |session: &Session| {
            let arm = session.header.study.as_ref().and_then(|own| Some(own.assignment.as_ref()?.arm.clone()));
            (arm.unwrap_or_default(), roles_in(session))
        };
        let mut scores: BTreeMap<_, BTreeMap<&str, i64>> = BTreeMap::new();
        let mut cases = BTreeMap::new();
        for (session, result) in results_so_far(study, sessions) {
            cases.extend(case_cells(session, &result).map(|cells| (&session.header.id, cells)));
            let score = result.games.iter().map(|game| i64::from(game.score)).sum();
            scores.entry(task_of(session)).or_default().insert(&session.header.id, score);
        }
        let row = |session: &Session| {
            let (mut partners, mut deals) = (Vec::new(), 0);
            for (_, game) in session.counted_games() {
                deals += usize::from(game.outcome().is_some_and(|outcome| outcome.ending == Ending::Agreement));
                for (seat, other) in
                    Seat::all(game.seats().len()).zip(game.seats()).filter(|&(it, _)| Some(it) != game.person())
                {
                    let id = game.hosted().and_then(|hosted| ids_by_seat.get(&(&hosted.group, other.player))?.clone());
                    let is_replaced = game.hosted().is_some_and(|hosted| hosted.takeover_of(seat).is_some());
                    partners.push(match (&other.agent, is_replaced) {
                        (Some(_), _) => "an agent".into(),
                        (None, true) => "a student, and then an agent".into(),
                        (None, false) => id.unwrap_or("a student".into()),
                    });
                }
            }
            partners.dedup();
            let task = task_of(session);
            let standing = scores.get(&task).and_then(|peers| standing(*peers.get(&*session.header.id)?, peers));
            let (condition, role) = task;
            let case_cells = cases.get(&session.header.id).cloned().unwrap_or_default();
            Some(StudentRow {
                id: id_of(session)?,
                has_joined: true,
                condition,
                role,
                partners,
                deals,
                standing,
                case_cells,
            })
        };
        let absent = missing.iter().map(|id| StudentRow { id: id.clone(), ..StudentRow::default() });
        let mut rows = Vec::from_iter(sessions.iter().filter_map(row).chain(absent));
        rows.sort_by_key(|row| row.id.to_lowercase());
        Self(rows)
    }

    /// Writes the table for a spreadsheet.
    pub fn to_csv(&self) -> String {
        const IN_MEMORY: &str = "rows of text, as long as the header, written to memory";
        let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
        let further = self.0.iter().map(|row| row.case_cells.len()).max().unwrap_or(0);
        writer.write_record(Self::HEADINGS.iter().chain(&CASE_HEADINGS[1..=further])).expect(IN_MEMORY);
        for row in &self.0 {
            let mut cells = row.cells();
            cells[..4].iter_mut().for_each(|words| *words = text::inert(std::mem::take(words)));
            let case_cells = row.case_cells.iter().cloned().chain(std::iter::repeat(String::new())).take(further);
            writer.write_record(cells.into_iter().chain(case_cells)).expect(IN_MEMORY);
        }
        String::from_utf8(writer.into_inner().expect(IN_MEMORY)).expect(IN_MEMORY)
    }
}

/// Leaves out the role, which every row has already.
fn case_cells(session: &Session, result: &ResultCode) -> Option<Vec<String>> {
    let [game] = &result.games[..] else { return None };
    Some(SeatedCase::of(session.counted_games().next()?.1)?.cells(game)?[1..].into())
}

fn standing(score: i64, peers: &BTreeMap<&str, i64>) -> Option<RoleScore> {
    let summary = statistics::summary(&Vec::from_iter(peers.values().map(|&score| score as f64)))?;
    let z = summary
        .deviation
        .filter(|&deviation| deviation > 0.0)
        .map(|deviation| (score as f64 - summary.mean) / deviation);
    Some(RoleScore { score, rank: 1 + peers.values().filter(|&&other| other > score).count(), of: peers.len(), z })
}

impl StudentRow {
    /// Gives the cells under [`Gradebook::HEADINGS`].
    pub fn cells(&self) -> [String; 10] {
        let of_standing = |cell: fn(RoleScore) -> Option<String>| self.standing.and_then(cell).unwrap_or_default();
        [
            self.id.clone(),
            self.condition.clone(),
            self.role.clone(),
            self.partners.join("; "),
            if self.role.is_empty() { String::new() } else { self.deals.to_string() },
            of_standing(|standing| Some(standing.score.to_string())),
            of_standing(|standing| Some(standing.rank.to_string())),
            of_standing(|standing| Some(standing.of.to_string())),
            of_standing(|standing| Some(format!("{:.2}", standing.z?))),
            match (self.has_joined, self.standing) {
                (false, _) => "missing",
                (true, None) => "not finished",
                (true, Some(_)) => "finished",
            }
            .into(),
        ]
    }
}
