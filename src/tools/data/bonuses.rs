//! The bonus list, and who is left off it.

use counteroffer_analysis::payments::Payments;
use leptos::prelude::*;

use super::OpenedFiles;
use super::choices::SharedDataset;
use super::widgets::warnings;
use crate::platform::files;
use crate::widgets::Button;

/// There is no card unless somebody has finished a study with a bonus.
pub fn card(set: SharedDataset) -> AnyView {
    let opened: OpenedFiles = expect_context();
    let card = move || {
        let payments = opened.rejects.with(|rejects| Payments::of(&set.get(), rejects));
        let (paid, unpaid) = (payments.paid.len(), payments.unpaid.len());
        let download_list = payments.list().map(|list| {
            let label = format!("Download {paid} {} for Prolific", if paid == 1 { "bonus" } else { "bonuses" });
            let download = move || files::download("bonuses.csv", "text/csv", list.as_bytes());
            view! { <Button on_press=download>{label}</Button> }
        });
        let download_unpaid = payments.unpaid_csv().map(|csv| {
            let download = move || files::download("unpaid.csv", "text/csv", &csv);
            view! { <Button on_press=download>"Download who is left off"</Button> }
        });
        (paid + unpaid > 0).then(|| {
            view! {
                <section class="card wide" aria-label="Bonuses">
                    <h3>"Bonuses"</h3>
                    <p>{format!("On the list: {paid}. Finished, but left off: {unpaid}.")}</p>
                    {warnings(payments.warnings())}
                    <div class="buttons">{download_list}{download_unpaid}</div>
                </section>
            }
        })
    };
    card.into_any()
}
