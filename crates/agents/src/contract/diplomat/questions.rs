//! Picks the question whose answer would tell the most.

use counteroffer_engine::contract::Question;

use super::belief::Belief;
use super::guess::Guess;
use crate::contract::situation::Situation;

/// A question is not worth the partner's patience if two samples disagree on its answer less often than this.
const WORTH_ASKING: f64 = 0.25;

/// Of the questions that are not `closed`, it is the one on which the samples disagree most, and on which most hangs.
pub(super) fn best_question(belief: &Belief, situation: &Situation, closed: &[Question]) -> Option<Question> {
    let (sheet, range) = (situation.sheet(), situation.range);
    let issues = sheet.issues.len();
    let weights = &belief.mean.0;
    let mut questions = Vec::new();
    // A single issue has nothing to trade. Of two issues, the least important is known once the most important is.
    if issues > 1 {
        questions.push((Question::MostImportant, 3.0 / issues as f64));
        let at_stake =
            |issue: usize| 0.5 * (weights[issue].weight + f64::from(sheet.issues[issue].importance()) / range);
        questions.extend((0..issues).map(|issue| (Question::BestValue { issue: issue as u8 }, at_stake(issue))));
    }
    if issues > 2 {
        questions.push((Question::LeastImportant, 1.0 / issues as f64));
    }
    let open = questions.into_iter().filter(|(question, _)| !closed.contains(question));
    let doubted = open.map(|(question, at_stake)| (question, at_stake, disagreement(belief, question)));
    let worth_asking = doubted.filter(|&(_, _, doubt)| doubt >= WORTH_ASKING);
    worth_asking.max_by(|a, b| (a.1 * a.2).total_cmp(&(b.1 * b.2))).map(|(question, ..)| question)
}

/// Returns the chance that two samples give different answers.
fn disagreement(belief: &Belief, question: Question) -> f64 {
    let answer = |guess: &Guess| match question {
        Question::LeastImportant => guess.least_and_most()[0],
        Question::MostImportant => guess.least_and_most()[1],
        Question::BestValue { issue } => guess.0[usize::from(issue)].best_value().into(),
        Question::Limit => 0,
    };
    let answers = Vec::from_iter(belief.samples().map(answer));
    let differing = answers.iter().map(|one| answers.iter().filter(|&other| other != one).count());
    differing.sum::<usize>() as f64 / (answers.len() * answers.len()) as f64
}
