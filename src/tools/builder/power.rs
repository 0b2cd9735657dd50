//! The sample that the launch check suggests.

use counteroffer_fieldwork::power::{self, Goal, MEDIUM_EFFECT};
use counteroffer_study::design::Study;
use counteroffer_study::typed_number;
use leptos::prelude::*;

use super::fields::LANGUAGE;

#[component]
pub fn Power(study: Signal<Study>) -> impl IntoView {
    let typed = RwSignal::new(MEDIUM_EFFECT.to_string());
    let lines = Memo::new(move |_| {
        let effect = typed_number::value(&typed.get(), LANGUAGE).as_f64().unwrap_or(f64::NAN);
        let samples = study.with(|study| power::samples(&study.design, Goal::usual(effect)));
        samples.map_or_else(
            |cause| vec![format!("No sample can be given: {cause}.")],
            |all| all.iter().map(|it| it.words()).collect(),
        )
    });
    let is_wanted = move || study.with(|study| study.design.conditions.len() > 1 && !study.design.is_lesson());
    view! {
        <Show when=is_wanted>
            <h3>"Sample size"</h3>
            <label class="field">
                "Effect to find, in standard deviations"
                <input type="text" class="short" inputmode="decimal" bind:value=typed />
            </label>
            <ul class="samples" aria-label="People needed">
                {move || lines.get().into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}
            </ul>
            <p class="soft">
                "That gives 80% power at the 5% level, before dropouts. The effect d is over the spread among people, \
                 and dz over the spread of each person’s difference."
            </p>
        </Show>
    }
}
