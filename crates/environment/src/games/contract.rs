//! Contract in numbers. A seat may say one thing before each of its moves.

use counteroffer_engine::contract::{Action, Contract, Package, Question, Sheet, SheetIssue, Statement, View};
use counteroffer_engine::{Game, Millis, Points, Seat};

use super::offers::{Draft, Offers};
use crate::features::share;
use crate::{Encoding, Features, Learnable};

const MOVES: [&str; 2] = ["accept", "withdraw"];

#[derive(Clone, Copy)]
enum Talk {
    Ask(Question),
    Tell(Statement),
    /// The learner names its true best value of this issue.
    TellBest(u8),
}

pub struct Numbers {
    /// Each comes with the number of issues that a game must have for it.
    talk: Vec<(Talk, usize)>,
    offers: Offers,
    /// A package has this many places for each issue: one for each option, or one for each end of a number.
    width: usize,
}

impl Learnable for Contract {
    type Encoding = Numbers;
}

fn value_counts(view: &View) -> impl ExactSizeIterator<Item = usize> {
    view.sheet.issues.iter().map(|issue| issue.values.count().into())
}

impl Numbers {
    /// Adds a weight to an option's place. A number's weight is shared between its two ends.
    fn mark(&self, sheet: &Sheet, issue: usize, value: u16, weight: f32, field: &mut [f32]) {
        let places = &mut field[issue * self.width..];
        match sheet.issues[issue].values.scale() {
            None => places[usize::from(value)] += weight,
            Some(scale) => {
                places[0] += weight * share(scale.steps() - value, scale.steps());
                places[1] += weight * share(value, scale.steps());
            }
        }
    }

    fn mark_all(&self, sheet: &Sheet, values: &[u16], weight: f32, field: &mut [f32]) {
        values.iter().enumerate().for_each(|(issue, &value)| self.mark(sheet, issue, value, weight, field));
    }
}

impl Encoding<Contract> for Numbers {
    type Draft = Draft;

    fn fitting(views: &[View]) -> Self {
        let offers = Offers::fitting(views.iter().map(|view| value_counts(view).collect()));
        let mut talk = vec![(Talk::Ask(Question::MostImportant), 0), (Talk::Ask(Question::LeastImportant), 0)];
        for issue in 0..offers.issues() as u8 {
            let [most, least] =
                [Statement::MostImportant { issue }, Statement::LeastImportant { issue }].map(Talk::Tell);
            let about_it = [Talk::Ask(Question::BestValue { issue }), most, least, Talk::TellBest(issue)];
            talk.extend(about_it.map(|talk| (talk, usize::from(issue) + 1)));
        }
        let width = views.iter().flat_map(|view| &view.sheet.issues).map(|issue| issue.points.len()).max().unwrap_or(0);
        Self { talk, offers, width }
    }

    fn fits(&self, view: &View) -> bool {
        self.offers.fits(value_counts(view)) && view.sheet.issues.iter().all(|issue| issue.points.len() <= self.width)
    }

    fn choice_names(&self) -> Vec<String> {
        let name = |&(talk, issues): &(Talk, usize)| match talk {
            Talk::Ask(Question::MostImportant) => "ask most important".into(),
            Talk::Ask(Question::LeastImportant) => "ask least important".into(),
            Talk::Ask(_) => format!("ask best value of {}", issues - 1),
            Talk::Tell(Statement::MostImportant { issue }) => format!("tell most important {issue}"),
            Talk::Tell(_) => format!("tell least important {}", issues - 1),
            Talk::TellBest(issue) => format!("tell best value of {issue}"),
        };
        let offers = self.offers.names("offer", "for the next issue offer value");
        MOVES.map(String::from).into_iter().chain(self.talk.iter().map(name)).chain(offers).collect()
    }

    fn allow(&self, view: &View, draft: &Draft, mask: &mut [bool]) {
        let issues = &view.sheet.issues;
        let (moves, rest) = mask.split_at_mut(MOVES.len());
        let (talk, offers) = rest.split_at_mut(self.talk.len());
        if view.may_offer() {
            self.offers.allow(draft, &|issue| issues.get(issue).map_or(1, |it| it.values.count().into()), offers);
        }
        if draft.next_issue == 0 {
            moves.copy_from_slice(&[view.acceptable().is_some(), true]);
            let own = || view.actions().filter(|&(by, _)| by == view.sheet.seat).map(|(_, action)| action);
            let has_talked = own().next_back().is_some_and(Contract::is_aside);
            for (allowed, &(_, needed)) in talk.iter_mut().zip(&self.talk) {
                *allowed = !has_talked && needed <= issues.len();
            }
        }
    }

    fn choose(&self, view: &View, draft: &mut Draft, choice: usize) -> Option<Action> {
        let Some(choice) = choice.checked_sub(MOVES.len()) else {
            return [Action::Accept { offer: view.offers_made() }, Action::Withdraw].into_iter().nth(choice);
        };
        let issues = view.sheet.issues.len();
        match self.talk.get(choice).map(|&(talk, _)| talk) {
            Some(Talk::Ask(question)) => Some(Action::Ask(question)),
            Some(Talk::Tell(statement)) => Some(Action::Tell(statement)),
            Some(Talk::TellBest(issue)) => Some(Action::Tell(Question::BestValue { issue }.true_answer(&view.sheet))),
            None => {
                let is_complete = self.offers.choose(draft, choice - self.talk.len(), issues);
                is_complete.then(|| Action::Offer { package: draft.values.into_iter().take(issues).collect() })
            }
        }
    }

    fn observe(&self, view: &View, now: Millis, draft: &Draft, out: &mut Features) {
        let (sheet, count) = (&view.sheet, self.offers.issues());
        let (me, partner, size) = (sheet.seat, sheet.seat.other(), count * self.width);
        let (least, range) = (sheet.minimum(), sheet.maximum() - sheet.minimum());
        let scaled = |points: Points| share(f64::from(points) - f64::from(least), range);
        let partners = || view.offers().filter(|&(by, _)| by == partner).map(|(_, package)| package);
        let (mine, theirs) = (view.last_offer_by(me), view.last_offer_by(partner));
        let above_worst = |issue: &SheetIssue| {
            let worst = issue.least();
            let points = Vec::from_iter(issue.points.iter().map(|points| share(points - worst, range)));
            points.into_iter().chain(std::iter::repeat(0.0)).take(self.width)
        };

        out.flags("seat", "The seat is the second", [me == Seat::SECOND]);
        let meaning = "For each issue, the points of each option or of a number's two ends, above its worst and over the range of scores";
        out.list("points", meaning, size, sheet.issues.iter().flat_map(above_worst));
        for (name, meaning, package) in [
            (
                "own_offer",
                "Its latest offer, as a 1 at each issue's option, or as the weights of a number's two ends",
                mine,
            ),
            ("partners_offer", "The partner's latest offer", theirs),
            ("partners_opening", "The partner's first offer", partners().next()),
        ] {
            self.mark_all(sheet, &package.unwrap_or_default(), 1.0, out.field(name, meaning, size));
        }
        let (mean, offers) = (out.field("partners_mean", "The mean of the partner's offers", size), partners().count());
        partners().for_each(|package| self.mark_all(sheet, &package, 1.0, mean));
        mean.iter_mut().for_each(|sum| *sum = share(*sum, offers as f64));
        let worth = |package: Option<Package>| package.map_or(0.0, |package| scaled(sheet.worth(&package)));
        let meaning = "What no deal and the two latest offers are worth, from 0 at its worst deal to 1 at its best";
        out.numbers("worths", meaning, [scaled(sheet.no_deal), worth(mine), worth(theirs)]);
        out.numbers("progress", "It runs from 0 in the first round to 1 in the last", [view.progress(now) as f32]);
        out.flags("is_final", "No further offer may be made", [view.offers_left() == 0]);

        let meaning =
            "The partner has said: this issue matters most; this one matters least; these are its best values";
        let (issues, best) = out.field("partners_claims", meaning, 2 * count + size).split_at_mut(2 * count);
        for (_, action) in view.actions().filter(|&(by, _)| by == partner) {
            match *action {
                Action::Tell(Statement::MostImportant { issue }) => issues[usize::from(issue)] = 1.0,
                Action::Tell(Statement::LeastImportant { issue }) => issues[count + usize::from(issue)] = 1.0,
                Action::Tell(Statement::BestValue { issue, value }) => {
                    best[usize::from(issue) * self.width..][..self.width].fill(0.0);
                    self.mark(sheet, issue.into(), value, 1.0, best);
                }
                _ => {}
            }
        }
        let drafted = out.field("draft", "The values that it has chosen for its next offer", size);
        self.mark_all(sheet, &draft.values[..draft.next_issue], 1.0, drafted);
        out.marks("next_issue", "The issue whose value it chooses next", count, [draft.next_issue]);
    }
}
