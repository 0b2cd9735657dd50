//! A study's texts and wording, as one participant reads them.

use std::collections::BTreeMap;

use counteroffer_study::design::{Arm, ExitReason, ScheduledStep, Step, StepType, text_values};
use counteroffer_study::markdown::{self, Node};

use super::{Screen, StudyRun};

impl StudyRun {
    /// Parses the text of the step at this place in the schedule. Values are put in afterwards, so they stay text.
    pub fn text_of(&self, number: usize) -> Vec<Node> {
        let text = self.schedule().get(number).and_then(|scheduled| scheduled.step.kind.text());
        self.parsed(number, text.unwrap_or_default())
    }

    /// Parses the debriefs that are owed. A withdrawal erases the games and the condition, and the values that follow from them.
    pub fn owed_texts(&self) -> Vec<Vec<Node>> {
        let schedule = self.schedule();
        let parsed = |step: &Step| {
            let number = schedule.iter().position(|scheduled| scheduled.step.id == step.id);
            self.parsed(number.unwrap_or(usize::MAX), step.kind.text().unwrap_or_default())
        };
        self.debrief_steps_owed().into_iter().map(parsed).collect()
    }

    fn parsed(&self, number: usize, text: &str) -> Vec<Node> {
        let mut nodes = markdown::parse_for(self.design(), self.page_as_read(text));
        self.fill_all(number, &mut nodes);
        nodes
    }

    fn fill_all(&self, number: usize, nodes: &mut [Node]) {
        for node in nodes {
            match node {
                Node::Text(text) => *text = self.filled(number, text),
                Node::Element(_, children) => self.fill_all(number, children),
            }
        }
    }

    pub(super) fn filled(&self, number: usize, text: &str) -> String {
        match self.design().rich_text {
            true => text_values::fill(text, &mut |name| Some(self.value(number, name).unwrap_or("…".into()))),
            false => text.into(),
        }
    }

    fn value(&self, number: usize, name: &str) -> Option<String> {
        let (session, bonus) = (&self.session, &self.design().bonus);
        let participation = self.participation();
        // The logged outcomes serve here, because a replay would bring every game's rules into the download.
        let outcome_of = |place: usize| session.games[place].outcome().cloned();
        self.value_by_condition(number, name).or_else(|| {
            Some(match name {
                "id" => participation.participant.clone()?,
                _ if !text_values::NAMES.contains(&name) => participation.parameters.get(name)?.clone(),
                _ if participation.ending == Some(ExitReason::Withdrawn) => return None,
                "points" => self.number_as_read(session.points_in(bonus.of, outcome_of).to_json().to_string()),
                "last-points" => self.number_as_read(session.points_of_last_game(bonus.of)?.to_json().to_string()),
                "bonus" => {
                    let owed = bonus.owed(session.paid_points_in(bonus, &outcome_of), session.waited_ms())?;
                    self.money_as_read(owed)
                }
                "paid-game" => (session.paid_game(bonus)? + 1).to_string(),
                _ => return None,
            })
        })
    }

    /// Someone without an arm still gets a value that is the same in all of them.
    fn value_by_condition(&self, number: usize, name: &str) -> Option<String> {
        let in_schedule = |schedule: &[ScheduledStep], number: usize| {
            let own = schedule.get(number)?.value(name).map(String::from);
            own.or_else(|| (name == "partner").then(|| text_values::partner(schedule, number))?)
        };
        let schedule = self.schedule();
        let value = in_schedule(&schedule, number)?;
        let agrees = |arm: &Arm| {
            let other = self.design().schedule(arm);
            let same_step = other.iter().position(|scheduled| scheduled.place == schedule[number].place);
            same_step.is_none_or(|number| in_schedule(&other, number).as_ref() == Some(&value))
        };
        (self.participation().assignment.is_some() || self.design().arms().iter().all(agrees)).then_some(value)
    }

    /// Gives the study's wording, under that of the condition in force.
    pub fn wording(&self) -> BTreeMap<String, String> {
        let mut wording = self.design().wording.clone();
        let latest = self.participation().steps.last().filter(|_| self.screen != Screen::Assigning);
        let condition = latest.and_then(|step| self.design().condition_called(step.condition.as_ref()?));
        wording.extend(condition.into_iter().flat_map(|condition| condition.wording.clone()));
        wording
    }

    /// Gives the text of the step at this place, after those that a Back button reaches from it.
    pub fn pages_up_to(&self, number: usize) -> Vec<Vec<Node>> {
        (self.first_page(number)..=number).map(|place| self.text_of(place)).collect()
    }

    /// Gives the instructions that a check at this place shows again.
    pub fn instructions_before(&self, number: usize) -> Vec<Vec<Node>> {
        let earlier = (0..number).zip(self.schedule());
        let instructions = earlier.filter(|(_, scheduled)| scheduled.step.kind.step_type() == StepType::Instructions);
        instructions.map(|(place, _)| self.text_of(place)).collect()
    }

    /// Gives the place of the earliest page that a Back button reaches from the step at this place.
    pub fn first_page(&self, number: usize) -> usize {
        let schedule = self.schedule();
        let pages = schedule.iter().take(number + 1).rev();
        let count = pages.take_while(|scheduled| scheduled.step.kind.step_type() == StepType::Instructions).count();
        if self.design().back_button { number - count.saturating_sub(1) } else { number }
    }
}
