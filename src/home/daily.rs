//! Today's deal, with the week so far and the line to paste.

use std::collections::BTreeSet;

use counteroffer_driver::daily;
use counteroffer_engine::talk::Mood;
use gloo_timers::callback::Interval;
use leptos::prelude::*;

use crate::links::Route;
use crate::persona::Persona;
use crate::platform::{clock, history};
use crate::result::{Stars, daily_line};
use crate::saving::archive;
use crate::saving::results::{self, GameResult};
use crate::widgets::{Button, Face, Frame, Share};

/// A page that stays open looks this often whether midnight has passed.
const DATE_READ_EVERY_MS: u32 = 5_000;

pub fn page() -> AnyView {
    view! {
        <Frame class="page narrow" title=t!("todays-deal")>
            {card(results::load_all().0, true)}
            <p class="soft">{t!("daily-rules")}</p>
        </Frame>
    }
    .into_any()
}

/// On its own page the card also shows the line to paste.
pub fn card(stored: Vec<GameResult>, is_own_page: bool) -> AnyView {
    let read_date = || daily::number(clock::local_day());
    let date = RwSignal::new(read_date());
    StoredValue::new_local(Interval::new(DATE_READ_EVERY_MS, move || _ = date.try_set(read_date())));
    let today = Memo::new(move |_| date.get());
    view! { <section class="card daily" aria-label=t!("todays-deal")>{move || contents(&stored, today.get(), is_own_page)}</section> }.into_any()
}

/// The day's finished game, or else one that has been begun and can be continued.
fn entry_of(stored: &[GameResult], day: u32) -> Option<GameResult> {
    let is_usable = |result: &GameResult| result.end.is_some() || archive::has(&result.session);
    stored.iter().rfind(|result| result.day == Some(day) && is_usable(result)).cloned()
}

fn open(day: u32) {
    // Another tab may have begun the game since this page was drawn.
    match entry_of(&results::load_all().0, day) {
        Some(result) => history::go(&Route::Continue(result.session)),
        None => super::begin(daily::link(day), GameResult { day: Some(day), ..GameResult::default() }),
    }
}

fn contents(stored: &[GameResult], today: u32, is_own_page: bool) -> AnyView {
    let played = BTreeSet::from_iter(results::counted_among(stored).iter().filter_map(|result| result.day));
    let persona = Persona::of(&daily::link(today).agents[0].id);
    let day = |weekday: u32| {
        let number = (today + weekday).checked_sub(daily::weekday(today));
        let is_played = number.is_some_and(|number| played.contains(&number));
        view! {
            <li class:played=is_played aria-current=(number == Some(today)).then_some("date")>
                <span aria-hidden="true">{t!("weekday-letter", day = weekday)}</span>
                <span class="unseen">{t!("weekday", day = weekday)}{is_played.then(|| t!("day-played"))}</span>
            </li>
        }
    };
    let entry = entry_of(stored, today);
    let line = entry.as_ref().and_then(daily_line);
    let action = match (&entry, line.clone()) {
        (_, Some(text)) => view! { <Share label=t!("copy-your-line") copied=t!("copied-to-paste") text /> }.into_any(),
        (Some(_), None) => view! { <Button on_press=move || open(today)>{t!("go-on-with-todays")}</Button> }.into_any(),
        (None, None) => view! { <Button on_press=move || open(today)>{t!("play-todays")}</Button> }.into_any(),
    };
    let about = t!(if line.is_some() { "daily-done" } else { "daily-pitch" });
    let stars = entry.as_ref().and_then(GameResult::stars).map(|count| view! { <Stars count /> });
    let session = entry.map(|result| result.session).filter(|session| archive::has(session));
    let more = line.filter(|_| is_own_page).map(|line| {
        let again = session.map(|id| view! { <a href=Route::Continue(id).href()>{t!("see-todays-result")}</a> });
        view! { <p class="line">{line}</p>{again} }
    });
    view! {
        <h2>{t!("daily-number", number = today)}</h2>
        <div class="partner">
            <Face mood=Mood::Happy persona />
            <div><h3>{t!("daily-against", name = persona.name())}" "{stars}</h3><p>{about}</p></div>
        </div>
        <ol class="week" aria-label=t!("this-week")>{Vec::from_iter((0..7).map(day))}</ol>
        <div class="buttons"><p>{t!("streak", count = daily::streak(&played, today))}</p>{action}</div>
        {more}
    }
    .into_any()
}
