//! The checkbox, the table and the warnings that the cards of the analysis share.

use leptos::prelude::*;

pub fn checkbox(label: &'static str, is_on: Signal<bool>, on_change: impl Fn(bool) + 'static) -> AnyView {
    view! {
        <label class="field tick">
            {label}
            <input type="checkbox" prop:checked=is_on on:change=move |event| on_change(event_target_checked(&event)) />
        </label>
    }
    .into_any()
}

/// The first cell heads its row. The table scrolls sideways if it must.
pub fn table(caption: &'static str, headings: &[&'static str], rows: impl Iterator<Item = Vec<AnyView>>) -> AnyView {
    let row = |cells: Vec<AnyView>| {
        let mut cells = cells.into_iter();
        let head = cells.next();
        view! { <tr><th scope="row">{head}</th>{cells.map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr> }
    };
    view! {
        <div class="sideways" tabindex="0" role="group" aria-label=caption>
            <table class="working">
                <thead>
                    <tr>{headings.iter().map(|&heading| view! { <th scope="col">{heading}</th> }).collect_view()}</tr>
                </thead>
                <tbody>{rows.map(row).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}

pub fn cells(texts: impl IntoIterator<Item = String>) -> Vec<AnyView> {
    texts.into_iter().map(IntoAny::into_any).collect()
}

pub fn warnings(lines: impl IntoIterator<Item = String>) -> AnyView {
    lines.into_iter().map(|line| view! { <p class="cause">{line}</p> }).collect_view().into_any()
}
