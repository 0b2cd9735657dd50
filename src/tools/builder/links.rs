//! Previews, and the links to give out.

use counteroffer_study::address;
use counteroffer_study::delivery::{self, Carrier};
use counteroffer_study::design::Study;
use leptos::prelude::*;

use crate::platform::history;
use crate::widgets::{Choice, CopyField, Select};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Hosting {
    Link,
    File,
    Packed,
}

#[component]
pub fn Preview(study: Signal<Study>) -> impl IntoView {
    let arm = RwSignal::new(String::new());
    let step = RwSignal::new(String::new());
    let arms = Memo::new(move |_| study.with(|study| study.design.arms()));
    let chosen = Memo::new(move |_| {
        arms.with(|arms| arms.iter().find(|known| known.name == arm.get()).unwrap_or(&arms[0]).clone())
    });
    let steps = Memo::new(move |_| {
        let mut ids: Vec<String> = Vec::new();
        for scheduled in study.read().design.schedule(&chosen.get()) {
            if !ids.contains(&scheduled.step.id) {
                ids.push(scheduled.step.id.clone());
            }
        }
        ids
    });
    let arm_name = Signal::derive(move || chosen.get().name);
    let first_step =
        Signal::derive(move || steps.with(|ids| ids.iter().find(|id| **id == step.get()).unwrap_or(&ids[0]).clone()));
    let href = move |mode: &'static str| {
        let packed = study.with(Study::packed);
        format!("#/study/{packed}?preview={mode}&condition={}&step={}", arm_name.get(), first_step.get())
    };
    let option = |name: String| (name.clone(), name);
    let arm_options = Signal::derive(move || Vec::from_iter(arms.get().into_iter().map(|known| option(known.name))));
    let step_options = Signal::derive(move || Vec::from_iter(steps.get().into_iter().map(option)));
    view! {
        <h3>"Preview"</h3>
        <div class="form">
            <label class="field" class:unseen=move || chosen.with(|arm| arm.name.is_empty())>
                "Condition"
                <Select options=arm_options chosen=arm_name on_choose=move |name: String| arm.set(name) />
            </label>
            <label class="field">
                "From step"
                <Select options=step_options chosen=first_step on_choose=move |id: String| step.set(id) />
            </label>
        </div>
        <div class="buttons">
            <a class="button" target="_blank" href=move || href("1")>"Open the preview"</a>
            <a class="button quiet" target="_blank" href=move || href("send")>"Preview, and send its data"</a>
        </div>
        <p class="soft">"A preview uses no counter, and its session is marked."</p>
    }
}

/// A class takes only the result codes that come from its own link, so a lesson has no link before it has a class.
#[component]
pub fn Links(study: Signal<Study>) -> impl IntoView {
    let is_lesson = Memo::new(move |_| study.with(|study| study.design.is_lesson()));
    let for_a_lesson = || {
        view! {
            <p class="soft">
                "Each class has a link of its own, and takes only the result codes that come from it. Start a class \
                 to get the link for your students."
            </p>
        }
    };
    let needs_host = Memo::new(move |_| study.with(|study| study.design.needs_host()));
    let links = move || match (needs_host.get(), is_lesson.get()) {
        (true, _) => view! {
            <p class="soft">
                "This study seats other participants or connected agents, so it needs a host, whose room gives the \
                 link. In a preview and a simulation, agents stand in for them."
            </p>
        }
        .into_any(),
        (false, true) => for_a_lesson().into_any(),
        (false, false) => view! { <RecruitingLinks study /> }.into_any(),
    };
    view! { <h3>"Links"</h3>{links} }
}

#[component]
fn RecruitingLinks(study: Signal<Study>) -> impl IntoView {
    let hosting = RwSignal::new(Hosting::Link);
    let site = RwSignal::new(history::site());
    let options = [(Hosting::Link, "In the link"), (Hosting::File, "In a file"), (Hosting::Packed, "Packed site")]
        .map(|(hosting, label)| (hosting, label.to_owned()));
    let links = move || {
        study.with(|study| {
            let file = format!("{}.json", study.design.name);
            let (carrier, hint) = match hosting.get() {
                Hosting::Link => {
                    (Carrier::Fragment, "The link holds the whole study, so any edit makes a new link.".into())
                }
                Hosting::File => (
                    Carrier::File(&file),
                    format!("Download the study file, and put it beside the site’s index.html as {file}."),
                ),
                Hosting::Packed => {
                    (Carrier::Site, "Unzip the packed site on any static host, and give its address above.".into())
                }
            };
            let field = |label: String, arm: Option<&str>| {
                view! {
                    <CopyField label text=delivery::link(study, site.get().trim(), carrier, arm) />
                }
            };
            let arms = study.design.arms();
            let choosable_arms = if arms.len() > 1 { &arms[..] } else { &[] };
            let arm_links = choosable_arms.iter().map(|arm| field(format!("Only {}", arm.name), Some(&arm.name)));
            let is_local = address::is_private(site.get().trim());
            view! {
                <p class="soft">{hint}</p>
                {is_local.then(|| view! {
                    <p class="notice">
                        "Participants elsewhere cannot reach this address. Host the site under https, and give its \
                         address above."
                    </p>
                })}
                {field("The study’s link".into(), None)}
                {arm_links.collect_view()}
            }
        })
    };
    view! {
        <Choice name="Where the study travels".to_owned() options=options.into() chosen=hosting />
        <label class="field">"The site’s address"<input type="text" bind:value=site /></label>
        {links}
    }
}
