//! The player's role: its brief, and what they wrote down beforehand.

use leptos::prelude::*;

use super::offer_path::OfferPath;
use super::preparation::PreparationNotes;
use super::state::ScreenState;
use super::words;
use crate::games::brief::BriefDialog;
use crate::widgets::Button;

#[component]
pub fn RoleCard(state: ScreenState) -> impl IntoView {
    let sheet = state.sheet.get_value();
    let open = RwSignal::new(false);
    let no_deal = t!("brief-no-deal", points = words::points(&sheet, sheet.no_deal));
    let brief = if sheet.brief.trim().is_empty() { t!("no-brief") } else { sheet.brief.clone() };
    let [summary, whole] = [(); 2].map(|()| words::paragraphs(&brief).collect_view());
    let roles = t!("both-roles", yours = sheet.role(), name = state.name(), theirs = sheet.partners_role());
    view! {
        <section class="card role" aria-label=t!("your-role")>
            <p class="eyebrow">{t!("only-for-you")}</p>
            <div>
                <h2>{t!("your-role-is", role = sheet.role())}</h2>
                <p class="soft">{sheet.title.clone()}</p>
            </div>
            <div class="summary soft">{summary}</div>
            <Button class="quiet read-brief" on_press=move || open.set(true)>{t!("read-the-brief")}</Button>
            <BriefDialog open>
                <p><strong>{roles}</strong></p>
                {whole}
                <p>{no_deal}</p>
            </BriefDialog>
            <PreparationNotes state />
            // A wide screen shows this path in place of the one below the issues.
            {(!state.has_few_issues()).then(|| view! { <OfferPath state /> })}
        </section>
    }
}
