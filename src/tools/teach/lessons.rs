//! The Teach page, where a class begins, and each lesson's guide.

use counteroffer_classroom::{ClassLink, LESSONS, Lesson, SINGLE_FILE};
use counteroffer_messages::RoomCode;
use leptos::prelude::*;

use super::saved_class::SavedClass;
use crate::links::{Route, StudyLink};
use crate::platform::{history, host, packaging, storage};
use crate::tools::builder;
use crate::tools::new_class::{class_study, start_class};
use crate::tools::open_room::{OpenRoom, RoomChoice};
use crate::widgets::{Button, ConfirmDialog, Frame, Markdown, Select, manual_link, technical_cause};
use crate::wording::translated;

fn card(lesson: &'static Lesson) -> AnyView {
    let source = lesson.newest(None);
    let title = translated(source["title"].as_str().unwrap_or_default());
    let on_it = |action: String| t!("action-on-lesson", action = action, title = &title);
    let [start, open, guide, adapt] =
        [t!("start-a-class"), t!("open-a-live-room"), t!("guide"), t!("adapt")].map(on_it);
    let groups = Vec::from_iter(
        source["conditions"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|group| group["name"].as_str().map(String::from)),
    );
    let [first, second] = [0, 1].map(|place| groups.get(place).map(|name| translated(name)));
    let mut options = vec![(String::new(), t!("groups-split", first = first, second = second))];
    options.extend(groups.into_iter().map(|name| (name.clone(), t!("groups-everyone", group = translated(&name)))));
    let only = RwSignal::new(String::new());
    let chosen = move || lesson.newest(Some(&only.get_untracked()));
    let choices = vec![
        RoomChoice::new(t!("play-each-other"), move || lesson.in_pairs(Some(&only.get_untracked()))),
        RoomChoice::new(t!("play-the-agents"), move || class_study(chosen())),
    ];
    // A teacher who has started a host has come for a live room.
    let [start_class_look, open_room_look] = if host::is_here() { ["", "primary"] } else { ["primary", ""] };
    view! {
        <li class="card">
            <h3>{title.clone()}</h3>
            <p>{translated(lesson.section("Aim"))}</p>
            <label class="field">
                {t!("choose-groups")}
                <Select options chosen=only on_choose=move |name: String| only.set(name) />
            </label>
            <div class="buttons">
                <Button class=start_class_look name=start on_press=move || start_class(chosen())>
                    {t!("start-a-class")}
                </Button>
                <OpenRoom class=open_room_look label=t!("open-a-live-room") name=open choices />
                <a class="button" href=Route::Guide(lesson).href() aria-label=guide>{t!("guide")}</a>
                <Button class="quiet" name=adapt on_press=move || builder::begin(&chosen())>
                    {t!("adapt")}
                </Button>
            </div>
        </li>
    }
    .into_any()
}

#[component]
pub fn TeachPage() -> impl IntoView {
    let offer = (!packaging::is_single_file()).then(|| {
        view! {
            <section class="card" aria-label=t!("without-a-network")>
                <h2>{t!("without-a-network")}</h2>
                <p>
                    {t!("without-a-network-words")}
                </p>
                <div class="buttons">
                    <a class="button" href=SINGLE_FILE download>{t!("download-file", file = SINGLE_FILE)}</a>
                </div>
            </section>
        }
    });
    let rooms = host::is_here().then(|| view! { <a href=Route::Host(None).href()>{t!("rooms")}</a> });
    view! {
        <Frame class="page teach" title=t!("teach") tools=(rooms, manual_link("teach")).into_any()>
            <section class="gallery lessons" aria-label=t!("lessons")>
                <h2>{t!("teach-headline")}</h2>
                <p class="soft">
                    {t!("teach-pitch")}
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
        let name = link.name_to_join_by().unwrap_or_else(|| t!("joined-by-its-link"));
        Some(view! {
            <li>
                <div>
                    <h3>{translated(&class.title)}</h3>
                    <p class="soft">{t!("class-summary", name = name, day = day, count = class.results.slips.len())}</p>
                </div>
                <div class="buttons">
                    <a class="button" href=Route::Class(link).href()>{t!("open-class")}</a>
                    <Button class="quiet danger" on_press=ask>{t!("delete")}</Button>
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
        <section class="card" aria-label=t!("your-classes") hidden=move || classes.with(Vec::is_empty)>
            <h2>{t!("your-classes-title")}</h2>
            <ul class="sessions">{move || classes.get().into_iter().map(row).collect_view()}</ul>
        </section>
        <ConfirmDialog title=t!("delete-class-title") open=is_asking cancel=t!("keep") confirm=t!("delete-for-good") on_confirm=delete>
            <p>{t!("delete-class-words")}</p>
        </ConfirmDialog>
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
                    dir="ltr"
                    required
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    bind:value=typed
                />
            </label>
            {move || fault.get().map(|cause| view! {
                <div role="alert"><p class="cause">{t!("class-name-not-understood")}</p>{technical_cause(cause)}</div>
            })}
            <div class="buttons"><button class="button">{t!("join")}</button></div>
        </form>
    }
}

/// The catalogue has each heading of a guide, and the text under it.
fn guide_of(lesson: &Lesson) -> String {
    let section = |section: &str| {
        let (heading, text) = section.split_once('\n').unwrap_or((section, ""));
        format!("{}\n{}", translated(heading), translated(text))
    };
    format!(
        "# {}",
        Vec::from_iter(lesson.whole_guide().trim_start_matches("# ").split("\n## ").map(section)).join("\n## ")
    )
}

#[component]
pub fn GuidePage(lesson: &'static Lesson) -> impl IntoView {
    let tools = view! {
        <Button class="quiet" on_press=|| drop(window().print())>{t!("print")}</Button>
        <a href=Route::Teach.href()>{t!("lessons")}</a>
    };
    view! {
        <Frame class="page study guide" title=t!("guide-title") tools=tools.into_any()>
            <section class="card"><Markdown text=format!("{}\n\n{}", guide_of(lesson), t!("guide-in-pairs")) /></section>
        </Frame>
    }
}
