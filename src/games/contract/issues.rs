//! One row for each issue, with the player's choice and the partner's last offer in their places.

use counteroffer_engine::contract::{Scale, SheetIssue};
use counteroffer_engine::talk::Mood;
use fluent_bundle::FluentValue;
use leptos::prelude::*;

use super::number_field::{NumberField, Quantity, Typed};
use super::state::ScreenState;
use super::translation;
use crate::widgets::{Face, Select};

/// More options than this go into a list that drops down.
const MOST_SIDE_BY_SIDE: u16 = 12;

#[derive(Clone, Copy)]
struct Row {
    state: ScreenState,
    place: usize,
    issue: StoredValue<SheetIssue>,
    own: Memo<Option<u16>>,
    theirs: Memo<Option<u16>>,
}

#[component]
pub fn Issues(state: ScreenState) -> impl IntoView {
    let row = |(place, issue): (usize, SheetIssue)| {
        let (name, values) = (issue.name.clone(), issue.values.clone());
        let row = Row {
            state,
            place,
            issue: StoredValue::new(issue),
            own: Memo::new(move |_| state.own_package().map(|package| package[place])),
            theirs: Memo::new(move |_| state.their_offer.get().map(|package| package[place])),
        };
        let control = match values.scale() {
            Some(scale) => row.slider(scale.clone()),
            None if values.count() > MOST_SIDE_BY_SIDE => row.list(),
            None => row.options(),
        };
        view! { <div class="issue" role="group" aria-label=name.clone()><h3>{name.clone()}</h3>{control}</div> }
    };
    // A replay has no control by which a keyboard could scroll the rows.
    let tabindex = state.act.is_none().then_some("0");
    view! {
        <div class="issues" role="group" aria-label=t!("issues") tabindex=tabindex>
            {state.sheet.get_value().issues.into_iter().enumerate().map(row).collect_view()}
        </div>
    }
}

impl Row {
    fn name(self) -> String {
        self.issue.read_value().name.clone()
    }

    fn label(self, value: u16) -> String {
        translation::label(&self.issue.read_value().values, value)
    }

    fn points(self, value: u16) -> String {
        self.state.notation.points(self.issue.read_value().worth(value))
    }

    fn points_for_message(self, value: u16) -> FluentValue<'static> {
        self.state.notation.variable(self.issue.read_value().worth(value))
    }

    fn described(self, value: u16) -> String {
        t!("value-with-points", value = self.label(value), points = self.points_for_message(value))
    }

    fn their_face(self) -> AnyView {
        view! { <Face mood=Mood::Neutral persona=self.state.partner.read_value().face /> }.into_any()
    }

    /// Names the partner's value where no option of its own can be marked.
    fn their_value(self, value: u16) -> AnyView {
        view! {
            {self.their_face()}
            <span class="unseen">{t!("their-offer", name = self.state.name())}" "</span>
            {format!("{} \u{b7} {}", self.label(value), self.points(value))}
        }
        .into_any()
    }

    fn options(self) -> AnyView {
        let option = move |value: u16| {
            let is_theirs = Memo::new(move |_| self.theirs.get() == Some(value));
            let name = move || match self.described(value) {
                option if is_theirs.get() => t!("option-offered", option = option, name = self.state.name()),
                option => option,
            };
            view! {
                <label class="option" class:offered=is_theirs>
                    <input
                        type="radio"
                        name=format!("issue-{}", self.place)
                        value=value
                        aria-label=name
                        disabled=self.state.act.is_none()
                        prop:checked=move || self.own.get() == Some(value)
                        on:change=move |_| self.state.choose(self.place, value)
                    />
                    <span>{self.label(value)}<small translate="no">{self.points(value)}</small></span>
                    {move || is_theirs.get().then(|| self.their_face())}
                </label>
            }
        };
        let values = 0..self.issue.read_value().values.count();
        view! { <div class="option-row">{values.map(option).collect_view()}</div> }.into_any()
    }

    fn list(self) -> AnyView {
        let values = 0..self.issue.read_value().values.count();
        let options = Vec::from_iter(values.map(|value| (value.to_string(), self.described(value))));
        let chosen = Signal::derive(move || self.own.get().map(|value| value.to_string()).unwrap_or_default());
        let on_choose = move |value: String| self.state.choose(self.place, value.parse().unwrap_or(0));
        view! {
            <fieldset class="long-list" disabled=self.state.act.is_none()>
                <Select name=self.name() options chosen on_choose />
                {move || self.theirs.get().map(|value| view! { <p class="their-value">{self.their_value(value)}</p> })}
            </fieldset>
        }
        .into_any()
    }

    fn slider(self, scale: Scale) -> AnyView {
        let Self { state, place, own, theirs, .. } = self;
        let steps = scale.steps();
        let share = move |value: u16| f64::from(value) / f64::from(steps);
        let worthwhile = move || {
            let (from, to) = state.sheet.read_value().acceptable(place, &state.own_package()?)?.into_inner();
            Some(view! { <span class="worthwhile" style=format!("--from:{};--to:{}", share(from), share(to)) /> })
        };
        let their_mark = move |value: u16| {
            let style = format!("--at:{}", share(value));
            view! {
                <p class="their-value" style=style.clone()>{self.their_value(value)}</p>
                <span class="their-mark" style=style />
            }
        };
        let slide = move |event| state.choose(place, event_target_value(&event).parse().unwrap_or(0).min(steps));
        let letters = [0, steps].map(|end| self.label(end).chars().count()).into_iter().max().unwrap_or(0);
        let field = match state.act {
            Some(_) => self.field(scale),
            None => view! { <strong>{move || own.get().map(|value| self.label(value))}</strong> }.into_any(),
        };
        view! {
            <div class="number" style=format!("--letters:{letters}")>
                <div class="scale-slider">
                    <span class="track">{worthwhile}</span>
                    {move || theirs.get().map(their_mark)}
                    <input
                        type="range"
                        min="0"
                        max=steps
                        aria-label=self.name()
                        aria-valuetext=move || own.get().map(|value| self.described(value))
                        disabled=state.act.is_none()
                        hidden=move || own.get().is_none()
                        prop:value=move || own.get().unwrap_or(0)
                        on:input=slide
                    />
                    <p class="slider-ends">
                        <span>{self.label(0)}</span>
                        <span class="key">{t!("shading-explained")}</span>
                        <span>{self.label(steps)}</span>
                    </p>
                </div>
                {field}
                <small>{move || own.get().map(|value| t!("so-many-points", points = self.points_for_message(value)))}</small>
            </div>
        }
        .into_any()
    }

    fn field(self, scale: Scale) -> AnyView {
        let Self { state, place, .. } = self;
        let value = Memo::new(move |_| match state.mistyped.read().contains(&place) {
            true => Typed::Wrong,
            false => Typed::Number(state.draft.get()[place].into()),
        });
        let on_type = Callback::new(move |typed: Typed| match typed.number() {
            Some(value) => state.choose(place, value as u16),
            None => _ = state.mistyped.write().insert(place),
        });
        view! { <NumberField name=self.name() quantity=Quantity::OnScale(scale) value on_type /> }.into_any()
    }
}
