//! The offers and answers of the series' earlier games.

use counteroffer_engine::one_shot::{Event, PROPOSER, Presentation, Trade};
use counteroffer_engine::{Ending, News, Seat};
use leptos::prelude::*;

use super::state::ScreenState;
use crate::widgets::{self, Button, ReadingDialog, Side};

pub fn ending_in_words(ending: Ending, by: Option<Seat>, me: Seat, name: String) -> String {
    let id = match (ending, by.map(|by| (by, Side::of(by, me)))) {
        (Ending::Agreement, Some((_, Side::You))) => "you-accepted",
        (Ending::Agreement, _) => "they-accepted",
        (_, None) => "time-ran-out",
        (_, Some((PROPOSER, Side::You))) => "you-walked-away",
        (_, Some((PROPOSER, Side::Them))) => "made-no-offer",
        (_, Some((_, Side::You))) => "you-rejected",
        (_, Some((_, Side::Them))) => "they-rejected",
    };
    t!(id, name = name)
}

fn lines(state: ScreenState) -> Vec<AnyView> {
    let mut lines = Vec::new();
    let mut me = state.me;
    let mut number = 0;
    let mut dealt = None;
    let mut offer = None::<Trade>;
    for notice in state.earlier.get_value() {
        match notice.news {
            News::Seated { seat, .. } => (me, number, offer) = (seat, number + 1, None),
            News::Event(Event::Dealt(scenario)) => dealt = Some(scenario),
            News::Event(Event::Offered(trade)) => offer = Some(trade),
            News::Event(Event::Ended { ending, by }) => {
                let terms = offer.zip(dealt.take()).map(|(trade, scenario)| match state.presentation {
                    Presentation::Table => {
                        let [yours, theirs] = me.mine_first(scenario.payoffs(trade));
                        t!("cell", yours = yours, theirs = theirs, name = state.name()).into_any()
                    }
                    _ => view! {
                        <widgets::Trade
                            wording="you-give-and-get"
                            from=scenario.chips[me.index()]
                            to=scenario.hands(trade)[me.index()]
                        />
                    }
                    .into_any(),
                });
                let ending = ending_in_words(ending, by, me, state.name());
                lines.push(
                    view! {
                        <li>
                            <span class="soft">{t!("game-number", number = number)}</span>
                            <p>{terms}</p>
                            <p>{ending}</p>
                        </li>
                    }
                    .into_any(),
                );
            }
        }
    }
    lines.reverse();
    lines
}

#[component]
pub fn History(state: ScreenState) -> impl IntoView {
    let open = RwSignal::new(false);
    state.earlier.with_value(|earlier| !earlier.is_empty()).then(|| {
        view! {
            <Button class="pill" on_press=move || open.set(true)>
                {t!("earlier-games")}
            </Button>
            <ReadingDialog title=t!("earlier-games") open>
                <div class="ledger" role="group" aria-label=t!("earlier-games") tabindex="0">
                    <ul>{move || open.get().then(|| lines(state))}</ul>
                </div>
            </ReadingDialog>
        }
    })
}
