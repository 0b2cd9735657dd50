//! The Teach page, where a class begins, and each lesson's guide.

use counteroffer_classroom::{ClassLink, LESSONS, Lesson, SINGLE_FILE};
use counteroffer_messages::RoomCode;
use leptos::prelude::*;

use super::saved_class::SavedClass;
use crate::links::{Route, StudyLink};
use crate::platform::{history, host, storage};
use crate::tools::builder;
use crate::tools::new_class::{class_study, start_class};
use crate::tools::open_room::{OpenRoom, RoomChoice};
use crate::widgets::{Button, Dialog, Frame, Markdown, Select};

fn card(lesson: &'static Lesson) -> AnyView {
    let source = lesson.newest(None);
    let title = source["title"].as_str().unwrap_or_default().to_owned();
    let groups = Vec::from_iter(
        source["conditions"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|group| group["name"].as_str().map(String::from)),
    );
    let mut options = vec![(String::new(), format!("Split: {}", groups.join(" and ")))];
    options.extend(groups.into_iter().map(|name| (name.clone(), format!("Everyone: {name}"))));
    let only = RwSignal::new(String::new());
    let chosen = move || lesson.newest(Some(&only.get_untracked()));
    let choices = vec![
        RoomChoice::new("Students play each other", move || lesson.in_pairs(Some(&only.get_untracked()))),
        RoomChoice::new("Students play the agents", move || class_study(chosen())),
    ];
    view! {
        <li class="card">
            <h3>{title.clone()}</h3>
            <p>{lesson.section("Aim")}</p>
            <label class="field">
                "Groups"
                <Select options chosen=only on_choose=move |name: String| only.set(name) />
            </label>
            <div class="buttons">
                <Button class="primary" name=format!("Start a class: {title}") on_press=move || start_class(chosen())>
                    "Start a class"
                </Button>
                <OpenRoom label="Open a live room" name=format!("Open a live room: {title}") choices />
                <a class="button" href=Route::Guide(lesson).href() aria-label=format!("Guide: {title}")>"Guide"</a>
                <Button class="quiet" name=format!("Adapt: {title}") on_press=move || builder::begin(&chosen())>
                    "Adapt"
                </Button>
            </div>
        </li>
    }
    .into_any()
}

#[component]
pub fn TeachPage() -> impl IntoView {
    let offer = (!history::is_single_file()).then(|| {
        view! {
            <section class="card" aria-label="Without a network">
                <h2>"Without a network"</h2>
                <p>
                    "One file holds all of Counteroffer. Copy it to each computer, by a USB stick or a shared folder, \
                     and open it there. Students then join by the class’s name."
                </p>
                <div class="buttons">
                    <a class="button" href=SINGLE_FILE download>{format!("Download {SINGLE_FILE}")}</a>
                </div>
            </section>
        }
    });
    let rooms = host::is_here().then(|| view! { <a href=Route::Host(None).href()>"Rooms"</a> });
    view! {
        <Frame class="page teach" title="Teach".to_owned() tools=rooms.into_any()>
            <section class="gallery lessons" aria-label="Lessons">
                <h2>"Teach a class in one hour"</h2>
                <p class="soft">
                    "Students scan a code and play on their phones. They hand in a short result code, and you debrief \
                     with the class’s own results. There is no account and no server. With a host they can also \
                     play each other, in a live room."
                </p>
                <ul>{LESSONS.iter().map(card).collect_view()}</ul>
            </section>
            <Classes />
            <div class="pair"><JoinForm />{offer}</div>
        </Frame>
    }
}

#[component]
fn Classes() -> impl IntoView {
    let classes = RwSignal::new(SavedClass::all());
    let to_delete = RwSignal::new(String::new());
    let is_asking = RwSignal::new(false);
    let row = move |(key, class): (String, SavedClass)| {
        let link = ClassLink::parse(&class.query).ok()?;
        let ask = move || {
            to_delete.set(key.clone());
            is_asking.set(true);
        };
        let day = String::from_iter(class.started.to_string().chars().take(10));
        let name = link.name_to_join_by().unwrap_or_else(|| "Joined by its link".into());
        Some(view! {
            <li>
                <div>
                    <h3>{class.title}</h3>
                    <p class="soft">{format!("{name}, from {day}. Results: {}", class.results.slips.len())}</p>
                </div>
                <div class="buttons">
                    <a class="button" href=Route::Class(link).href()>"Open"</a>
                    <Button class="quiet danger" on_press=ask>"Delete"</Button>
                </div>
            </li>
        })
    };
    let delete = move || {
        storage::remove(&[to_delete.get_untracked()]);
        classes.set(SavedClass::all());
        is_asking.set(false);
    };
    view! {
        <section class="card" aria-label="Your classes" hidden=move || classes.with(Vec::is_empty)>
            <h2>"Your classes on this device"</h2>
            <ul class="sessions">{move || classes.get().into_iter().map(row).collect_view()}</ul>
        </section>
        <Dialog title="Delete this class?".to_owned() open=is_asking>
            <p>"Its results cannot be brought back, unless you have exported them or still have the codes."</p>
            <div class="buttons">
                <Button on_press=move || is_asking.set(false)>"Keep"</Button>
                <Button class="primary danger" on_press=delete>"Delete for good"</Button>
            </div>
        </Dialog>
    }
}

/// A student who cannot scan types the class's name here.
#[component]
fn JoinForm() -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let fault = RwSignal::new(None);
    let join = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        match ClassLink::typed(&typed.get_untracked()) {
            _ if host::is_here() && typed.get_untracked().parse::<RoomCode>().is_ok() => {
                history::go(&Route::Join(typed.get_untracked().replace(' ', "")));
            }
            Ok(link) => history::go(&Route::Study(StudyLink::to_class(&link))),
            Err(cause) => fault.set(Some(cause)),
        }
    };
    view! {
        <form class="card" aria-label=t!("join-a-class") on:submit=join>
            <h2>{t!("join-a-class")}</h2>
            <label class="field">
                {t!("class-name")}
                <input
                    type="text"
                    required
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    bind:value=typed
                />
            </label>
            {move || fault.get().map(|cause| view! { <p class="cause" role="alert">{cause}</p> })}
            <div class="buttons"><button class="button">{t!("join")}</button></div>
        </form>
    }
}

#[component]
pub fn GuidePage(lesson: &'static Lesson) -> impl IntoView {
    let tools = view! {
        <Button class="quiet" on_press=|| drop(window().print())>"Print"</Button>
        <a href=Route::Teach.href()>"Lessons"</a>
    };
    view! {
        <Frame class="page study guide" title="A lesson’s guide".to_owned() tools=tools.into_any()>
            <section class="card"><Markdown text=lesson.guide.into() /></section>
        </Frame>
    }
}
