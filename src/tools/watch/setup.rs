//! The dialog that seats the agents, and sets their parameters and the rules.

use counteroffer_agents::{AgentSpec, Dealer};
use counteroffer_engine::setting::Setting;
use leptos::prelude::*;

use super::link::WatchLink;
use super::state::WatchState;
use crate::games::watch::Watchable;
use crate::persona::Persona;
use crate::widgets::{Button, Choice, Select};

type Pairs = Vec<(String, String)>;

/// A field that is left empty keeps its default.
fn fields(settings: Vec<&'static Setting>, given: Pairs, change: Callback<(&'static str, String)>) -> AnyView {
    let field = |&Setting { key, default, meaning }: &'static Setting| {
        let value = given.iter().rfind(|(known, _)| known == key).map(|(_, value)| value.clone()).unwrap_or_default();
        view! {
            <div class="field">
                <label>
                    {key}
                    <input
                        type="text"
                        value=value
                        placeholder=default
                        on:input=move |event| change.run((key, event_target_value(&event)))
                    />
                </label>
                <p class="soft">{meaning}</p>
            </div>
        }
    };
    view! { <div class="parameters">{settings.into_iter().map(field).collect_view()}</div> }.into_any()
}

fn put(pairs: &mut Pairs, key: &str, value: &str) {
    pairs.retain(|(known, _)| known != key);
    if !value.trim().is_empty() {
        pairs.push((key.into(), value.trim().into()));
    }
}

#[component]
pub fn SetupForm<G: Watchable>(watch: WatchState<G>, open: RwSignal<bool>) -> impl IntoView {
    let draft = RwSignal::new(watch.link.get_untracked());
    let ids = Memo::new(move |_| draft.with(|link| Vec::from_iter(link.agents.iter().map(|spec| spec.id.clone()))));
    let seats = RwSignal::new(draft.with_untracked(|link| link.agents.len()));
    let is_fresh = RwSignal::new(draft.with_untracked(|link| link.is_fresh));
    Effect::new(move || {
        let seats = seats.get();
        let is_fresh = is_fresh.get();
        draft.update(|link| {
            if seats != link.agents.len() {
                link.scenario = None;
            }
            link.agents.resize(seats, link.agents[link.agents.len() - 1].clone());
            link.is_fresh = is_fresh;
        });
    });
    let seat = move |seat: usize| {
        let id = Memo::new(move |_| ids.with(|ids| ids.get(seat).cloned().unwrap_or_default()));
        let label = |id: &str| format!("{}: {id}", Persona::of(id).name());
        let options = Vec::from_iter(G::AGENTS.iter().map(|profile| (profile.id.to_owned(), label(profile.id))));
        let parameters = move || {
            let profile = G::profile(&AgentSpec::plain(&id.get())).filter(|profile| !profile.parameters.is_empty())?;
            let given = draft.with_untracked(|link| link.agents[seat].parameters.clone());
            let change = Callback::new(move |(key, value): (&str, String)| {
                draft.update(|link| put(&mut link.agents[seat].parameters, key, &value))
            });
            Some(view! {
                <details>
                    <summary>{format!("Settings of seat {}", seat + 1)}</summary>
                    {fields(profile.parameters.iter().collect(), given, change)}
                </details>
            })
        };
        let on_choose = move |id: String| draft.update(|link| link.agents[seat] = AgentSpec::plain(&id));
        view! {
            <label class="field">
                {format!("Seat {}", seat + 1)}
                <Select options chosen=id on_choose />
            </label>
            {parameters}
        }
    };
    let rules = fields(
        Dealer::<G>::settings().collect(),
        draft.with_untracked(|link| link.settings.clone()),
        Callback::new(move |(key, value): (&str, String)| draft.update(|link| put(&mut link.settings, key, &value))),
    );
    let fault = Memo::new(move |_| draft.with(WatchLink::check).err());
    let apply = move || {
        watch.go(WatchLink { played: 0, ..draft.get_untracked() });
        open.set(false);
    };
    let sizes = Vec::from_iter(G::SEATS.map(|count| (count, t!("players", count = count))));
    view! {
        <div class="casting">
            {(sizes.len() > 1).then(|| view! { <Choice name=t!("table-size") options=sizes chosen=seats /> })}
            <For each=move || 0..ids.with(Vec::len) key=|&seat| seat children=seat />
            <Choice
                name="Minds".into()
                options=vec![(false, "Trained minds".into()), (true, "Fresh minds".into())]
                chosen=is_fresh
            />
            <details><summary>"Rules of the game"</summary>{rules}</details>
            <div role="alert">{move || fault.get().map(|cause| view! { <p class="cause">{cause}</p> })}</div>
        </div>
        <div class="buttons">
            <Button on_press=move || open.set(false)>"Cancel"</Button>
            <Button class="primary" enabled=Signal::derive(move || fault.with(Option::is_none)) on_press=apply>
                "Start again"
            </Button>
        </div>
    }
}
