//! Compares the groups of a class.

use counteroffer_stats::statistics::{self, Test, mean};
use counteroffer_study::code::{GameResult, ResultCode};

use super::Debrief;

impl Debrief {
    /// Names what the groups are compared on, and gives each student's mean of it, by group.
    ///
    /// In a within-subject lesson, every group that has values has the same students in the same order.
    pub fn contrast(&self) -> (&'static str, Vec<Vec<f64>>) {
        let has_offers = self.games().any(|(.., game)| game.offered.is_some());
        let value =
            |game: &GameResult| if has_offers { game.offered.map(|[_, theirs]| theirs) } else { Some(game.gains[0]) };
        let mean_in = |result: &ResultCode, group: usize| {
            let games = self.reference.fields[usize::from(result.arm)].iter().zip(&result.games);
            let in_group = games.filter(|(benchmark, _)| self.group_of(result, benchmark) == Some(group));
            mean(&Vec::from_iter(in_group.filter_map(|(_, game)| value(game)).map(f64::from)))
        };
        let groups = 0..self.groups.len();
        let has_values = |group: &usize| self.slips.iter().any(|result| mean_in(result, *group).is_some());
        let compared = Vec::from_iter(groups.clone().filter(has_values));
        let is_complete = |result: &&ResultCode| {
            !self.is_within_subjects || compared.iter().all(|&group| mean_in(result, group).is_some())
        };
        let students = Vec::from_iter(self.slips.iter().filter(is_complete));
        let of_group = |group: usize| students.iter().filter_map(|result| mean_in(result, group)).collect();
        let title = if has_offers { "Gain offered to the responder" } else { "Gain in a game" };
        (title, groups.map(of_group).collect())
    }

    /// Tests whether the groups of [`Self::contrast`] differ. There is no test of too few results.
    pub fn contrast_test(&self) -> Option<Test> {
        let (_, by_group) = self.contrast();
        let samples = Vec::from_iter(by_group.iter().map(Vec::as_slice).filter(|values| !values.is_empty()));
        statistics::compare(&samples, self.is_within_subjects)
    }
}
