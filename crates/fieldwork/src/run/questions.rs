//! The questions of the step on screen, and what follows from their answers.

use counteroffer_engine::Stream;
use counteroffer_log::Timestamp;
use counteroffer_study::design::{ExitReason, Question, QuestionKind, StepKind};
use counteroffer_study::participation::CHECK_TRIES;

use super::{Screen, StudyRun};

impl StudyRun {
    /// Gives the questions as this participant gets them: shuffled, and with their values put in. `game` is the one of
    /// the step that they follow, from 0.
    pub fn questions(&self, game: Option<u32>) -> Vec<Question> {
        let (Screen::Step(number), Some(scheduled)) = (self.screen, self.step()) else { return Vec::new() };
        let mut questions = scheduled.step.kind.questions();
        for (place, question) in (0..).zip(&mut questions) {
            let stream = Stream::Order { visit: number as u32, game: game.map_or(0, |game| game + 1), question: place };
            question.shuffle(&mut self.session.header.seed.rng(stream));
            question.text = self.filled(number, &question.text);
            if let QuestionKind::Matrix(matrix) = &mut question.kind {
                matrix.items.iter_mut().for_each(|item| item.text = self.filled(number, &item.text));
            }
        }
        questions.retain(|question| game.is_none_or(|game| question.follows(game)));
        questions
    }

    /// Submits the drafts of the survey, the screener or the check with this number. After a wrong answer a check stays
    /// on screen, until its tries are used up.
    pub fn submit(&mut self, from: usize, now: Timestamp) {
        let Some(scheduled) = self.step().filter(|_| self.screen == Screen::Step(from)) else { return };
        let kind = scheduled.step.kind.clone();
        let is_qualified = self.is_qualified(&kind);
        let questions = self.questions(None);
        let is_right = self.change(now, |participation| participation.submit(&questions, None)) == Some(true);
        if !is_qualified {
            self.end(ExitReason::ScreenedOut, now);
        } else if is_right || !matches!(kind, StepKind::Check(_)) {
            self.advance(from, now);
        } else if self.participation().attempts(None) >= CHECK_TRIES {
            self.end(ExitReason::FailedCheck, now);
        }
    }

    fn is_qualified(&self, kind: &StepKind) -> bool {
        let StepKind::Screener(screener) = kind else { return true };
        screener.questions.iter().all(|requirement| {
            let draft = self.participation().drafts.get(&requirement.id);
            draft.is_some_and(|draft| requirement.qualifying.iter().any(|answer| draft.value == *answer))
        })
    }

    /// Whether the questions that follow a game of the step on screen have yet to be answered.
    pub fn has_questions_after(&self, game: u32) -> bool {
        self.unanswered_after(game).is_some()
    }

    fn unanswered_after(&self, game: u32) -> Option<Vec<Question>> {
        let participation = self.participation();
        let is_untried = participation.attempts(Some(self.first_game() + game as usize)) == 0;
        is_untried.then(|| self.questions(Some(game))).filter(|questions| !participation.asked_of(questions).is_empty())
    }

    /// Submits the drafts that follow a game of the step on screen.
    pub fn submit_after(&mut self, game: u32, now: Timestamp) {
        if let Some(questions) = self.unanswered_after(game) {
            let place = self.first_game() + game as usize;
            self.change(now, |participation| participation.submit(&questions, Some(place)));
            self.checkpoint(now);
        }
    }
}
