//! Tells a student at the start of anything that would keep their result from counting, and names their class.

use counteroffer_classroom::is_misnamed;
use counteroffer_study::design::{Design, Source, Study};
use counteroffer_study::{Header, Participation};
use leptos::prelude::*;

use crate::links::Route;
use crate::platform::history;
use crate::widgets::{Button, Problem};

/// What the person at this page has answered so far.
#[derive(Clone, Copy, Default)]
pub struct Joining {
    /// A name that a teacher made up may look like a mistyped one, so the student can insist on it.
    insists_on_name: RwSignal<bool>,
    /// This is the id of the earlier session that they have said is theirs.
    own_session: RwSignal<String>,
}

impl Joining {
    /// Makes the current view draw again at each answer.
    pub fn track(self) {
        self.insists_on_name.track();
        self.own_session.track();
    }

    /// Gives the screen that must come before the session opens, if there is one. `earlier` is the session that
    /// would go on, and `nickname` is what was typed.
    pub fn question(
        self,
        study: &Study,
        earlier: Option<&Header>,
        nickname: RwSignal<Option<String>>,
    ) -> Option<AnyView> {
        let Some(earlier) = earlier else {
            let must_ask = !self.insists_on_name.get_untracked() && is_misnamed(study);
            return must_ask.then(|| self.misnamed(&study.design.name));
        };
        // A recruiter's id is one person's, but anyone may think of the same nickname.
        let is_known = study.design.recruitment.source != Source::Nickname
            || history::remembered_session().as_ref() == Some(&earlier.id)
            || self.own_session.get_untracked() == earlier.id;
        let name = earlier.study.as_ref()?.participant.as_ref()?;
        (!is_known).then(|| self.is_this_you(name, earlier.id.clone(), nickname))
    }

    fn misnamed(self, name: &str) -> AnyView {
        view! {
            <Problem title=t!("misnamed-class-title") explanation=t!("misnamed-class", name = name)>
                <a class="button primary" href=Route::Teach.href()>{t!("type-the-name-again")}</a>
                <Button class="quiet" on_press=move || self.insists_on_name.set(true)>{t!("join-anyway")}</Button>
            </Problem>
        }
        .into_any()
    }

    fn is_this_you(self, name: &str, session: String, nickname: RwSignal<Option<String>>) -> AnyView {
        view! {
            <Problem title=t!("is-this-you-title") explanation=t!("is-this-you", name = name)>
                <Button on_press=move || self.own_session.set(session.clone())>{t!("this-is-me")}</Button>
                <Button on_press=move || nickname.set(None)>{t!("this-is-not-me")}</Button>
            </Problem>
        }
        .into_any()
    }
}

fn note(words: Option<String>) -> AnyView {
    words.map(|words| view! { <p>{words}</p> }).into_any()
}

pub fn class_note(design: &Design) -> AnyView {
    note(design.is_lesson().then(|| t!("joining-class", class = &design.name)))
}

pub fn whose_result(design: &Design, participation: &Participation) -> AnyView {
    note(Some(match &participation.participant {
        Some(name) => t!("result-of-student", name = name, class = &design.name),
        None => t!("result-in-class", class = &design.name),
    }))
}
