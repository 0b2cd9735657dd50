//! Learns the partner's ranking of three to five issues, by drafts and then questions.
//!
//! As in the paper, A to E are the issues in the order of the first draft's picks: the partner
//! takes A, C and E, and the agent B and D. That orders all but B.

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
    /// B goes just above the first of `known` that it beats. It is being compared with the one at `place`.
    Questions {
        known: Vec<usize>,
        b: usize,
        place: usize,
    },
}

impl Elicitation {
    pub fn new(situation: &Situation) -> Self {
        Self::First { claimed: situation.nothing(), picks: Vec::new() }
    }

    pub fn hear(&mut self, action: &Action, situation: &Situation, agenda: &mut Agenda) -> Progress {
        match (&*self, action) {
            (Self::Questions { .. }, _) => self.hear_answer(action, agenda),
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
                    [a, b] => self.ask(vec![a, last], b, 1, agenda),
                    [a, b, c] => self.ask(vec![a, c, last], b, 1, agenda),
                    _ => {
                        let first = [picks[0], picks[1], picks[2], picks[3], last];
                        let claimed = brief.with_whole(&situation.nothing(), first[0], *me);
                        agenda.say(Remark::DraftAgain);
                        agenda.offer(claimed.clone());
                        *self = Self::Second { claimed, first, opening: None };
                        Progress::Waiting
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
                        let known = vec![*a, *c, pick, other_of_d_and_e];
                        let b = *b;
                        self.ask(known, b, 2, agenda)
                    }
                }
            }
            Self::Questions { .. } => Progress::Waiting,
        }
    }

    fn ask(&mut self, known: Vec<usize>, b: usize, place: usize, agenda: &mut Agenda) -> Progress {
        agenda.push(question(b, known[place]));
        *self = Self::Questions { known, b, place };
        Progress::Waiting
    }

    fn hear_answer(&mut self, action: &Action, agenda: &mut Agenda) -> Progress {
        let Self::Questions { mut known, b, place } = self.clone() else { return Progress::Waiting };
        let b_wins = match action {
            Action::Tell(statement) => b_wins(statement, b, known[place]),
            Action::Mood { .. } | Action::Preparing | Action::Accept { .. } | Action::Reject { .. } => {
                return Progress::Waiting;
            }
            _ => None,
        };
        match b_wins {
            None => Progress::Deviation(question(b, known[place])),
            Some(false) if place + 1 < known.len() => self.ask(known, b, place + 1, agenda),
            Some(b_wins) => {
                known.insert(place + usize::from(!b_wins), b);
                Progress::Ranked(known)
            }
        }
    }
}

fn question(b: usize, other: usize) -> Action {
    Action::Ask(Preference::new(Relation::More, &[b, other]))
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
