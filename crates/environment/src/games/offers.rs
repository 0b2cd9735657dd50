//! Numbers the offers that name one value for each issue.

use std::ops::Range;

use counteroffer_engine::contract::MAX_ISSUES;

/// With more offers than this, an offer takes one step for each issue.
const MOST_WHOLE_OFFERS: usize = 2_000;

/// An offer as far as it has been chosen.
#[derive(Default)]
pub struct Draft {
    pub(super) values: [u16; MAX_ISSUES],
    /// The issues before this one have their values.
    pub(super) next_issue: usize,
}

pub(super) struct Offers {
    /// No game has more values than these, by issue.
    counts: Vec<usize>,
    is_whole: bool,
}

impl Offers {
    /// Each game is given as the counts of its issues' values.
    pub fn fitting(games: impl Iterator<Item = Vec<usize>>) -> Self {
        let mut counts = Vec::new();
        for game in games {
            counts.resize(counts.len().max(game.len()), 0);
            counts.iter_mut().zip(game).for_each(|(most, count)| *most = count.max(*most));
        }
        let is_whole = counts.iter().fold(1, |all: usize, &count| all.saturating_mul(count)) <= MOST_WHOLE_OFFERS;
        Self { counts, is_whole }
    }

    pub fn issues(&self) -> usize {
        self.counts.len()
    }

    pub fn fits(&self, game: impl ExactSizeIterator<Item = usize>) -> bool {
        game.len() <= self.issues() && game.zip(&self.counts).all(|(count, &most)| count <= most)
    }

    /// The next step chooses the values of these issues.
    fn next_issues(&self, draft: &Draft) -> Range<usize> {
        if self.is_whole { 0..self.issues() } else { draft.next_issue..draft.next_issue + 1 }
    }

    /// The names are `whole` with a list of values, or `single` with one value.
    pub fn names(&self, whole: &str, single: &str) -> Vec<String> {
        let name = |number: usize| {
            let mut draft = Draft::default();
            self.choose(&mut draft, number, self.issues());
            format!("{whole} {:?}", &draft.values[..self.issues()])
        };
        if self.is_whole {
            (0..self.counts.iter().product()).map(name).collect()
        } else {
            (0..self.counts.iter().copied().max().unwrap_or(0)).map(|value| format!("{single} {value}")).collect()
        }
    }

    /// `count` gives the number of an issue's values in this game, which is 1 for an issue that it lacks.
    pub fn allow(&self, draft: &Draft, count: &impl Fn(usize) -> usize, mask: &mut [bool]) {
        self.allow_issues(self.next_issues(draft), count, mask);
    }

    fn allow_issues(&self, issues: Range<usize>, count: &impl Fn(usize) -> usize, mask: &mut [bool]) {
        let (issue, rest) = (issues.start, issues.start + 1..issues.end);
        if rest.is_empty() {
            return mask[..count(issue)].fill(true);
        }
        // Every value of this issue allows the same values of the rest.
        let block = mask.len() / self.counts[issue];
        self.allow_issues(rest, count, &mut mask[..block]);
        (1..count(issue)).for_each(|value| mask.copy_within(..block, value * block));
    }

    /// Returns whether the offer is complete, in a game with so many issues.
    pub fn choose(&self, draft: &mut Draft, mut number: usize, issues: usize) -> bool {
        let chosen = self.next_issues(draft);
        for issue in chosen.clone().rev() {
            draft.values[issue] = (number % self.counts[issue]) as u16;
            number /= self.counts[issue];
        }
        draft.next_issue = chosen.end;
        chosen.end >= issues
    }
}
