//! Turns a pasted or opened payoff table into a game.

use counteroffer_driver::PlayLink;
use counteroffer_engine::GameKind;
use counteroffer_engine::multi_issue::{Scenario, payoff_table};
use leptos::prelude::*;
use web_sys::File;

use crate::home::GalleryChoices;
use crate::home::gallery::ClockChoice;
use crate::links::Route;
use crate::persona::Persona;
use crate::platform::{files, history};
use crate::widgets::{Button, FileButton, Frame};

const EXAMPLE: &str = "issue,units,your value,their value\nDesks,4,5,2\nLaptops,3,4,6\nPlants,6,1,3\nBATNA,,10,10\n";

#[component]
pub fn OwnTablePage() -> impl IntoView {
    let choices: GalleryChoices = expect_context();
    let text = RwSignal::new(Ok::<String, String>(EXAMPLE.into()));
    let opponent = RwSignal::new(PlayLink::play_now(GameKind::MultiIssue).agents.remove(0).id);
    let game = Memo::new(move |_| {
        let tables = payoff_table::read(&text.get()?).map_err(|fault| fault.to_string())?;
        let link =
            PlayLink::against(GameKind::MultiIssue, &opponent.get()).with("table", &payoff_table::write(&tables));
        let route = Route::parse(&Route::Play(choices.timed(link)).href()).map_err(|_| t!("own-table-too-long"))?;
        Ok::<_, String>((tables, route))
    });

    let open = move |mut chosen: Vec<File>| {
        let Some(file) = chosen.pop() else { return };
        leptos::task::spawn_local(async move {
            text.try_set(
                files::read_text(&file).await.map_err(|cause| t!("file-fault", file = file.name(), cause = cause)),
            );
        });
    };
    let option =
        |persona: Persona| view! { <option value=persona.id>{persona.name()}": "{persona.words("trait")}</option> };
    let play = move || {
        if let Ok((_, route)) = game.get_untracked() {
            history::go(&route);
        }
    };

    view! {
        <Frame class="page" title=t!("own-table-title")>
            <section class="card own-table" aria-label=t!("own-table-title")>
                <p>{t!("own-table-hint")}</p>
                <textarea
                    rows="9"
                    spellcheck="false"
                    aria-label=t!("own-table-text")
                    prop:value=move || text.get().unwrap_or_default()
                    on:input=move |event| text.set(Ok(event_target_value(&event)))
                />
                <div aria-live="polite">
                    {move || match game.get() {
                        Ok((tables, _)) => view! { <Preview count=tables.len() first=tables[0].clone() /> }.into_any(),
                        Err(fault) => view! { <p class="cause" role="alert">{fault}</p> }.into_any(),
                    }}
                </div>
                <div class="buttons">
                    <FileButton label=t!("open-file") accept=".csv,.tsv,.txt" on_open=Callback::new(open) />
                    <select aria-label=t!("opponent") on:change=move |event| opponent.set(event_target_value(&event))>
                        {Persona::playing(GameKind::MultiIssue).map(option).collect_view()}
                    </select>
                    <ClockChoice chosen=choices.has_clock />
                    <Button class="primary" enabled=Signal::derive(move || game.with(Result::is_ok)) on_press=play>
                        {t!("play-now")}
                    </Button>
                </div>
                <p class="soft">{t!("own-table-secret")}</p>
            </section>
        </Frame>
    }
}

#[component]
fn Preview(count: usize, first: Scenario) -> impl IntoView {
    let rows = first.issues.into_iter().map(|issue| {
        view! {
            <tr>
                <th scope="row">{issue.name}</th>
                <td>{issue.units}</td>
                <td>{issue.values[0]}</td>
                <td>{issue.values[1]}</td>
            </tr>
        }
    });
    view! {
        <table class="working">
            <caption class="soft">{t!("own-table-read", count = count)}</caption>
            <thead>
                <tr>
                    {[t!("column-good"), t!("column-units"), t!("you"), t!("them")].map(|heading| view! {
                        <th scope="col">{heading}</th>
                    })}
                </tr>
            </thead>
            <tbody>{rows.collect_view()}</tbody>
            <tfoot>
                <tr>
                    <th scope="row" colspan="2">{t!("no-deal")}</th>
                    <td>{first.batnas[0]}</td>
                    <td>{first.batnas[1]}</td>
                </tr>
            </tfoot>
        </table>
    }
}
