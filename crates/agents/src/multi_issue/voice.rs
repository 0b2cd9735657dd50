//! The one way of talking: answers, reactions and lines, in a tone and with a degree of openness.

use counteroffer_engine::Points;
use counteroffer_engine::multi_issue::{Action, Favor, Preference, Remark};
use counteroffer_engine::talk::Mood;

use super::agenda::Agenda;

pub(super) fn true_answer(question: &Preference, values: &[u16]) -> Preference {
    let true_one = question.answers(values.len()).into_iter().find(|answer| answer.holds(values));
    true_one.expect("some answer to every question is true")
}

/// What an agent would have its partner believe.
pub(super) struct Claims {
    /// The values are `None` while the agent will not say.
    pub values: Option<Vec<u16>>,
    pub batna: Points,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Voice {
    pub is_nasty: bool,
    /// A guarded agent tells a thing only in exchange for a thing told.
    pub is_guarded: bool,
    told: Vec<Action>,
    heard: usize,
    mood: Option<Mood>,
}

impl Voice {
    pub fn new(is_nasty: bool, is_guarded: bool) -> Self {
        Self { is_nasty, is_guarded, ..Self::default() }
    }

    pub fn greet(&mut self, agenda: &mut Agenda) {
        *self = Self::new(self.is_nasty, self.is_guarded);
        agenda.say(if self.is_nasty { Remark::CurtHello } else { Remark::Hello });
    }

    pub fn introduce_counter(&self, agenda: &mut Agenda) {
        agenda.say(if self.is_nasty { Remark::CurtTryThis } else { Remark::TryThis });
    }

    /// Only a change of mood shows, so that two agents do not smile at each other for ever.
    pub fn feel(&mut self, mood: Mood, agenda: &mut Agenda) {
        let mood = if self.is_nasty && mood == Mood::Sad { Mood::Angry } else { mood };
        if self.mood.replace(mood) != Some(mood) {
            agenda.show(mood);
        }
    }

    /// Says a thing once in a game.
    pub fn volunteer(&mut self, statement: Action, agenda: &mut Agenda) {
        if !self.told.contains(&statement) {
            self.told.push(statement.clone());
            agenda.push(statement);
        }
    }

    fn answer(&mut self, statement: Option<Action>, agenda: &mut Agenda) {
        match statement
            .filter(|statement| !self.is_guarded || self.heard > self.told.len() || self.told.contains(statement))
        {
            Some(statement) => {
                self.volunteer(statement.clone(), agenda);
                agenda.push(statement);
            }
            None => agenda.say(Remark::YouFirst),
        }
    }

    pub fn respond(&mut self, action: &Action, claims: &Claims, agenda: &mut Agenda) {
        let own_view =
            |topic: &Preference| claims.values.as_ref().map(|values| Action::Tell(true_answer(topic, values)));
        let batna = Action::TellBatna { points: claims.batna.unsigned_abs() };
        match action {
            Action::Ask(question) => self.answer(own_view(question), agenda),
            Action::AskBatna => self.answer(Some(batna), agenda),
            Action::Tell(statement) => {
                self.heard += 1;
                if !self.is_guarded
                    && let Some(view) = own_view(statement)
                {
                    self.volunteer(view, agenda);
                }
            }
            Action::TellBatna { .. } => {
                self.heard += 1;
                self.feel(Mood::Surprised, agenda);
            }
            Action::Favor { favor: Favor::Ask } => agenda.favor(Favor::Refuse),
            _ => reaction(action).into_iter().for_each(|mood| self.feel(mood, agenda)),
        }
    }
}

fn reaction(action: &Action) -> Option<Mood> {
    match action {
        Action::Mood { mood: Mood::Happy }
        | Action::Remark { remark: Remark::BothWin | Remark::Thanks }
        | Action::Favor { favor: Favor::Grant | Favor::Return } => Some(Mood::Happy),
        Action::Mood { mood: Mood::Sad | Mood::Angry }
        | Action::Remark { remark: Remark::Unfair | Remark::DemandOffer | Remark::PoliteThreat | Remark::CurtThreat } => {
            Some(Mood::Sad)
        }
        Action::Mood { mood: Mood::Surprised } => Some(Mood::Neutral),
        Action::Remark { remark: Remark::HurryUp } => Some(Mood::Surprised),
        _ => None,
    }
}
