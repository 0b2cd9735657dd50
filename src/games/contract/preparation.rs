//! The optional form in which a player sets a target and a limit, and guesses what matters most to the other side.

use std::collections::BTreeMap;

use counteroffer_engine::contract::Sheet;
use counteroffer_engine::contract::preparation::{self, LIMIT, TARGET, THEIR_TOP_ISSUE};
use counteroffer_engine::{Points, Seat};
use leptos::prelude::*;

use super::number_field::{NumberField, Quantity, Typed};
use super::state::ScreenState;
use super::{translation, words};
use crate::persona::{Partner, Persona};
use crate::widgets::{Button, Dialog, Select, focus_soon};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preparation {
    pub target: Option<Points>,
    pub limit: Option<Points>,
    pub their_top_issue: Option<usize>,
}

/// Two people share one record, so the keys of the one in the second seat are set apart.
fn key(question: &str, seat: Seat, partner: &Partner) -> String {
    let is_second_person = seat == Seat::SECOND && partner.identity == Persona::PERSON;
    preparation::key(question, is_second_person)
}

impl Preparation {
    pub fn read(answers: &BTreeMap<String, String>, sheet: &Sheet, partner: &Partner) -> Self {
        let number = |question| answers.get(&key(question, sheet.seat, partner))?.parse::<i32>().ok();
        let place = number(THEIR_TOP_ISSUE).and_then(|place| usize::try_from(place).ok());
        Self {
            target: number(TARGET),
            limit: number(LIMIT),
            their_top_issue: place.filter(|&place| place < sheet.issues.len()),
        }
    }

    fn answers(self, seat: Seat, partner: &Partner) -> Vec<(String, String)> {
        let place = self.their_top_issue.map(|place| place as i32);
        let given = [(TARGET, self.target), (LIMIT, self.limit), (THEIR_TOP_ISSUE, place)].into_iter();
        given.filter_map(|(question, number)| Some((key(question, seat, partner), number?.to_string()))).collect()
    }
}

/// Writes a score as the price that gives it where a price is all there is, and otherwise in points.
pub fn result_in_words(sheet: &Sheet, points: Points) -> String {
    let issue = &sheet.issues[0];
    match (0..issue.values.count()).find(|&value| sheet.is_price_only() && issue.worth(value) == points) {
        Some(value) => translation::label(&issue.values, value),
        None => t!("so-many-points", points = words::notation(sheet).variable(points)),
    }
}

/// Invites the player to prepare until their first offer, and then shows what they wrote.
#[component]
pub fn PreparationNotes(state: ScreenState) -> impl IntoView {
    let open = RwSignal::new(false);
    let may_prepare = Memo::new(move |_| {
        state.answer.is_some() && state.own_offer.get().is_none() && state.preparation.get() == Preparation::default()
    });
    let invitation = move || {
        view! {
            <div class="invitation">
                <p>{t!("prepare-invitation")}</p>
                <Button class="pill" on_press=move || open.set(true)>{t!("prepare")}</Button>
            </div>
        }
    };
    let notes = move || {
        let (Preparation { target, limit, their_top_issue }, sheet) =
            (state.preparation.get(), state.sheet.read_value());
        let notes = [
            target.map(|points| t!("your-target-is", value = result_in_words(&sheet, points))),
            limit.map(|points| t!("your-limit-is", value = result_in_words(&sheet, points))),
            their_top_issue.map(|place| t!("your-guess-is", issue = &sheet.issues[place].name)),
        ];
        let notes = Vec::from_iter(notes.into_iter().flatten().map(|note| view! { <li>{note}</li> }));
        (!notes.is_empty()).then(|| view! { <ul class="notes" aria-label=t!("your-preparation")>{notes}</ul> })
    };
    view! {
        {move || may_prepare.get().then(invitation)}
        {notes}
        <Dialog title=t!("your-preparation") open><Form state open /></Dialog>
    }
}

#[component]
fn Form(state: ScreenState, open: RwSignal<bool>) -> impl IntoView {
    let sheet = state.sheet.get_value();
    let [target, limit] = [(); 2].map(|()| RwSignal::new(Typed::Blank));
    let guess = RwSignal::new(String::new());
    let field = |label: String, value: RwSignal<Typed>| {
        let (quantity, on_type) = (Quantity::of_a_result(&sheet), Callback::new(move |typed| value.set(typed)));
        view! { <label>{label.clone()}<NumberField name=label.clone() quantity value on_type /></label> }
    };
    let issues = sheet.issues.iter().enumerate().map(|(place, issue)| (place.to_string(), issue.name.clone()));
    let options = Vec::from_iter([(String::new(), t!("prepare-no-guess"))].into_iter().chain(issues));
    let guess_field = (sheet.issues.len() > 1).then(|| {
        view! {
            <label>
                {t!("prepare-guess", name = state.name())}
                <Select options chosen=guess on_choose=move |place: String| guess.set(place) />
            </label>
        }
    });
    let filled = Memo::new(move |_| {
        let sheet = state.sheet.read_value();
        let points = |number: i32| if sheet.is_price_only() { sheet.issues[0].worth(number as u16) } else { number };
        let typed = [target.get(), limit.get()];
        let [target, limit] = typed.map(|typed| typed.number().map(points));
        let preparation = Preparation { target, limit, their_top_issue: guess.get().parse().ok() };
        (!typed.contains(&Typed::Wrong) && preparation != Preparation::default()).then_some(preparation)
    });
    let save = move || {
        let (Some(preparation), Some(answer)) = (filled.get_untracked(), state.answer) else { return };
        preparation.answers(state.me, &state.partner.get_value()).into_iter().for_each(|pair| answer.run(pair));
        state.preparation.set(preparation);
        open.set(false);
        focus_soon(".read-brief".into());
    };
    let [least, most, no_deal] =
        [sheet.minimum(), sheet.maximum(), sheet.no_deal].map(|each| words::points(&sheet, each));
    let guidance = match sheet.is_price_only() {
        true => t!("prepare-in-prices"),
        false => t!("prepare-in-points", least = least, most = most, points = no_deal),
    };
    view! {
        <div class="stacked-fields">
            <p class="soft">{guidance}" "{t!("prepare-is-private", name = state.name())}</p>
            {field(t!("prepare-target"), target)}
            {field(t!("prepare-limit"), limit)}
            {guess_field}
        </div>
        <div class="buttons">
            <Button on_press=move || open.set(false)>{t!("back-to-game")}</Button>
            <Button class="primary" enabled=Signal::derive(move || filled.get().is_some()) on_press=save>
                {t!("save-preparation")}
            </Button>
        </div>
    }
}
