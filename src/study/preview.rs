//! One step as a participant would see it, for the builder. Nothing is saved or sent, and no button leads on.

use counteroffer_engine::Seed;
use counteroffer_fieldwork::{LinkChoices, StudyRun};
use counteroffer_study::design::{Arm, Study};
use counteroffer_study::participation::Mode;
use counteroffer_study::{Header, Origin, Participation};
use leptos::prelude::*;

use super::questions::{self, Answering};
use crate::platform::clock;
use crate::widgets::prose;

/// Shows the text and the questions of the step at this place in the study. There is nothing if it has neither.
pub fn preview(study: Study, arm: &Arm, place: usize) -> Option<AnyView> {
    let number = study.design.schedule(arm).iter().position(|scheduled| scheduled.place == place)?;
    let step = study.design.steps[place].clone();
    let participation = Participation::new(&study, Mode::Preview, clock::now());
    let header = Header::new(String::new(), clock::now(), Origin::Study, Seed(0));
    let choices = LinkChoices { arm: Some(arm.name.clone()), step: Some(step.id.clone()) };
    let run = StudyRun::begin(study, header, participation, choices);

    let text = step.kind.text().map(|_| prose(run.text_of(number)));
    if step.kind.questions().is_empty() {
        return text.map(|text| view! { <div class="card">{text}</div> }.into_any());
    }
    Some(questions::form(Answering::of(&run, None, Callback::new(drop)), Callback::new(|()| ()), text.into_any()))
}
