//! Learns the partner's ranking of three or more issues, by drafts and then questions.
//!
//! As in the paper, A to E are the issues in the order of the first draft's picks: the partner
//! takes A, C and E, and the agent B and D. That orders all but B. The paper stops at five issues. With more, one draft
//! orders the partner's picks, and questions place each of the agent's by halving.

use std::ops::RangeInclusive;

use counteroffer_engine::multi_issue::{Action, Division, Preference, Relation, Remark};

use crate::multi_issue::agenda::Agenda;
use crate::multi_issue::situation::Situation;

pub enum Progress {
    Waiting,
    /// The partner deviated, and this reply would put it right.
    Deviation(Action),
    /// The ranking is known, with the best issue first.
    Ranked(Vec<usize>),
}

#[derive(Clone, Debug)]
pub enum Elicitation {
    First {
        claimed: Division,
        picks: Vec<usize>,
    },
    /// A game of five issues has a second draft. `opening` is the partner's first pick in it, once that is made.
    Second {
        claimed: Division,
        first: [usize; 5],
        opening: Option<usize>,
    },
    Questions(Questions),
}

/// Places the agent's own picks in the partner's ranking, one at a time.
#[derive(Clone, Debug)]
pub struct Questions {
    known: Vec<usize>,
    /// This pick is being placed, and may still go at any of `places` in `known`.
    b: usize,
    places: RangeInclusive<usize>,
    /// Each further pick comes with an issue that the partner took while that pick was free.
    later: Vec<(usize, usize)>,
    /// The paper compares B with each issue in turn.
    halves: bool,
}

impl Questions {
    fn as_published(known: Vec<usize>, b: usize, place: usize) -> Self {
        Self { places: place..=known.len(), known, b, later: Vec::new(), halves: false }
    }

    /// `picks` alternate from the partner's first. `last` is the issue that nobody picked.
    fn by_halving(picks: &[usize], last: usize) -> Self {
        let known = Vec::from_iter(picks.iter().copied().step_by(2).chain([last]));
        let later = picks[2..].chunks_exact(2).rev().map(|pair| (pair[1], pair[0])).collect();
        Self { places: 1..=known.len(), known, b: picks[1], later, halves: true }
    }

    /// Returns the place of the issue with which B is being compared.
    fn compared(&self) -> usize {
        if self.halves { (self.places.start() + self.places.end()) / 2 } else { *self.places.start() }
    }

    fn question(&self) -> Action {
        Action::Ask(Preference::new(Relation::More, &[self.b, self.known[self.compared()]]))
    }

    fn hear(&mut self, action: &Action, agenda: &mut Agenda) -> Progress {
        let compared = self.compared();
        let b_wins = match action {
            Action::Tell(statement) => b_wins(statement, self.b, self.known[compared]),
            Action::Mood { .. }
            | Action::Preparing
            | Action::Say { .. }
            | Action::Accept { .. }
            | Action::Reject { .. } => return Progress::Waiting,
            _ => None,
        };
        self.places = match b_wins {
            None => return Progress::Deviation(self.question()),
            Some(true) => *self.places.start()..=compared,
            Some(false) => compared + 1..=*self.places.end(),
        };
        while self.places.start() == self.places.end() {
            self.known.insert(*self.places.start(), self.b);
            let Some((pick, better)) = self.later.pop() else { return Progress::Ranked(self.known.clone()) };
            self.b = pick;
            self.places = self.known.iter().take_while(|&&issue| issue != better).count() + 1..=self.known.len();
        }
        agenda.push(self.question());
        Progress::Waiting
    }
}

impl Elicitation {
    pub fn new(situation: &Situation) -> Self {
        Self::First { claimed: situation.nothing(), picks: Vec::new() }
    }

    pub fn hear(&mut self, action: &Action, situation: &Situation, agenda: &mut Agenda) -> Progress {
        match (&mut *self, action) {
            (Self::Questions(questions), _) => questions.hear(action, agenda),
            (Self::First { claimed, .. } | Self::Second { claimed, .. }, Action::Offer { shares }) => {
                match read_pick(claimed, shares, situation) {
                    Ok(pick) => self.take_pick(pick, situation, agenda),
                    Err(remark) => Progress::Deviation(Action::Remark { remark }),
                }
            }
            _ => Progress::Waiting,
        }
    }

    fn take_pick(&mut self, pick: usize, situation: &Situation, agenda: &mut Agenda) -> Progress {
        let Situation { brief, me, them, .. } = situation;
        match self {
            Self::First { claimed, picks } => {
                *claimed = brief.with_whole(claimed, pick, *them);
                picks.push(pick);
                let free = brief.untouched(claimed);
                if let Some(mine) = situation.ranking().into_iter().find(|issue| free.len() > 1 && free.contains(issue))
                {
                    if picks.len() == 1 {
                        agenda.say(Remark::MyPick);
                    }
                    *claimed = brief.with_whole(claimed, mine, *me);
                    picks.push(mine);
                    agenda.offer(claimed.clone());
                }
                // The last issue is assigned without asking.
                let [last] = brief.untouched(claimed)[..] else { return Progress::Waiting };
                match picks[..] {
                    [a, b] => self.ask(Questions::as_published(vec![a, last], b, 1), agenda),
                    [a, b, c] => self.ask(Questions::as_published(vec![a, c, last], b, 1), agenda),
                    [a, b, c, d] => {
                        let first = [a, b, c, d, last];
                        let claimed = brief.with_whole(&situation.nothing(), first[0], *me);
                        agenda.say(Remark::DraftAgain);
                        agenda.offer(claimed.clone());
                        *self = Self::Second { claimed, first, opening: None };
                        Progress::Waiting
                    }
                    _ => {
                        let questions = Questions::by_halving(picks, last);
                        self.ask(questions, agenda)
                    }
                }
            }
            Self::Second { claimed, first: [a, b, c, d, e], opening } => {
                let other_of_d_and_e = if pick == *d { *e } else { *d };
                match *opening {
                    None if pick == *b || pick == *c => {
                        let mine = if pick == *b { *c } else { *b };
                        *claimed = brief.with_whole(&brief.with_whole(claimed, pick, *them), mine, *me);
                        *opening = Some(pick);
                        agenda.offer(claimed.clone());
                        Progress::Waiting
                    }
                    // This contradicts the first draft.
                    None => Progress::Ranked(vec![*a, pick, *c, *b, other_of_d_and_e]),
                    Some(opening) if opening == *b => Progress::Ranked(vec![*a, *b, *c, pick, other_of_d_and_e]),
                    Some(_) => {
                        let questions = Questions::as_published(vec![*a, *c, pick, other_of_d_and_e], *b, 2);
                        self.ask(questions, agenda)
                    }
                }
            }
            Self::Questions(_) => Progress::Waiting,
        }
    }

    fn ask(&mut self, questions: Questions, agenda: &mut Agenda) -> Progress {
        agenda.push(questions.question());
        *self = Self::Questions(questions);
        Progress::Waiting
    }
}

/// Returns `None` if the statement is about something else. "Equal" counts as B not winning.
fn b_wins(statement: &Preference, b: usize, other: usize) -> Option<bool> {
    let issues = statement.issues();
    issues.iter().all(|&issue| issue == b || issue == other).then(|| match statement.relation {
        Relation::Best | Relation::More => issues[0] == b,
        Relation::Worst | Relation::Less => issues[0] != b,
        Relation::Equal => false,
    })
}

/// A pick grows the partner's share in exactly one issue, which is unclaimed, and takes all of it.
fn read_pick(claimed: &Division, offered: &Division, situation: &Situation) -> Result<usize, Remark> {
    let share = |division: &Division, issue| division.share(issue, situation.them);
    let grown = Vec::from_iter((0..situation.issues()).filter(|&issue| share(offered, issue) > share(claimed, issue)));
    match grown[..] {
        [_, _, ..] => Err(Remark::OneAtATime),
        [issue] if claimed.assigned(issue) > 0 => Err(Remark::AlreadyTaken),
        [issue] if share(offered, issue) == situation.units(issue) => Ok(issue),
        _ => Err(Remark::TakeItWhole),
    }
}
