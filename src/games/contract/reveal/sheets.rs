//! Both sides' points for every option, what the partner made of the player, and its brief.

use counteroffer_engine::contract::{Contract, Issue};
use counteroffer_engine::pareto::Payoffs;
use leptos::prelude::*;

use super::RevealState;
use crate::games::Thoughts;
use crate::games::contract::{ZonePicture, beliefs, translation, words};

impl RevealState<'_> {
    pub fn sheets(&self, thoughts: Signal<Thoughts<Contract>>) -> AnyView {
        let issues = self.scenario.issues.iter().enumerate().map(|(place, issue)| self.issue(place, issue));
        let theirs = &self.scenario.roles[self.me.other().index()];
        let brief = (!theirs.brief.trim().is_empty()).then(|| {
            view! {
                <h3>{t!("their-brief", name = &self.name, role = &theirs.name)}</h3>
                <div class="brief-text soft">{words::paragraphs(&theirs.brief).collect_view()}</div>
            }
        });
        let (scenario, names) = (self.scenario.clone(), self.by_seat(t!("you"), self.name.clone()));
        view! {
            <section class="card beliefs sheets" aria-label=t!("both-sheets") tabindex="0">
                <div class="card-head">
                    <h2>{t!("both-sheets")}</h2>
                    <span class="soft">{self.agreement.map(|_| t!("deal-is-outlined"))}</span>
                </div>
                <ZonePicture scenario deal=self.agreement seat=self.me names />
                <div>{issues.collect_view()}</div>
                {self.last_thought(thoughts)}
                {brief}
            </section>
        }
        .into_any()
    }

    /// It is empty unless the partner is an agent that estimates the player's points.
    fn last_thought(&self, thoughts: Signal<Thoughts<Contract>>) -> AnyView {
        let (scenario, name, seat) = (self.scenario.clone(), self.name.clone(), self.me.other());
        let thought = move || {
            let Thoughts::Known(thoughts) = thoughts.get() else { return None };
            let (_, thought) = thoughts.last().filter(|(_, thought)| thought.estimate.is_some())?;
            Some(
                view! { <h3>{t!("how-they-read-you", name = &name)}</h3>{beliefs::of_agent(thought, &scenario, seat)} },
            )
        };
        thought.into_any()
    }

    fn issue(&self, place: usize, issue: &Issue) -> AnyView {
        let agreed = self.agreement.map(|package| package[place]);
        let last = issue.values.count() - 1;
        // A number shows its ends, and what was agreed.
        let is_shown =
            |&value: &u16| issue.values.scale().is_none() || [0, last].contains(&value) || Some(value) == agreed;
        let cell =
            |value| self.cell(translation::label(&issue.values, value), issue.payoffs(value), Some(value) == agreed);
        view! {
            <div class="sheet-row" role="group" aria-label=issue.name.clone()>
                <h3>{issue.name.clone()}</h3>
                <p class="sides" aria-hidden="true">
                    <span class="you">{t!("you")}</span>
                    <span class="them">{self.name.clone()}</span>
                </p>
                <ul>{(0..=last).filter(is_shown).map(cell).collect_view()}</ul>
            </div>
        }
        .into_any()
    }

    fn cell(&self, label: String, payoffs: Payoffs, is_agreed: bool) -> AnyView {
        let [mine, theirs] = self.me.mine_first(payoffs).map(|points| words::points(self.sheet, points));
        view! {
            <li class:agreed=is_agreed>
                <span>{label}{is_agreed.then(|| view! { <span class="unseen">" "{t!("mark-deal")}</span> })}</span>
                <span class="you"><span class="unseen">{t!("speaker", name = t!("you"))}" "</span>{mine}</span>
                <span class="them"><span class="unseen">{t!("speaker", name = &self.name)}" "</span>{theirs}</span>
            </li>
        }
        .into_any()
    }
}
