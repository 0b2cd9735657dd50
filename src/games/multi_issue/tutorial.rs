//! The tutorial's guide. Each instruction follows from the state of the game.

use counteroffer_engine::multi_issue::{Action, Division, Relation, View};
use leptos::prelude::*;

use super::state::ScreenState;
use crate::widgets::TutorialBanner;

const STEPS: usize = 6;

/// Its number, the class of the control that it points at, its message, and the good that it names.
type Instruction = (usize, &'static str, &'static str, usize);

fn instruction(view: &View, draft: &Division, mine: usize) -> Instruction {
    let brief = &view.brief;
    let me = view.brief.seat;
    let theirs = view.actions().find_map(|(by, action)| match action {
        Action::Tell(statement) if by != me && statement.relation == Relation::Best => statement.issues().pop(),
        _ => None,
    });
    let holds_all = |place: usize, seat| draft.share(place, seat) == brief.goods[place].units;
    match (&view.table, theirs) {
        (Some(offer), _) if view.signable().is_some() && (offer.by != me || offer.accepted) => {
            (6, "their-offer", if view.is_ready_to_sign() { "lesson-sign" } else { "lesson-accept-and-sign" }, 0)
        }
        (Some(offer), _) if offer.shares == *draft && offer.by == me => (5, "nothing", "lesson-offer-sent", 0),
        (Some(offer), _) if offer.shares == *draft => (4, "goods", "lesson-try-again", 0),
        (None, _) if !holds_all(mine, me) => (1, "goods", "lesson-take-all", mine),
        (None, None) => (2, "builder", "lesson-find-out", 0),
        (None, Some(theirs)) if !holds_all(theirs, me.other()) => (3, "goods", "lesson-give-all", theirs),
        _ if !brief.is_full(draft) => (4, "goods", "lesson-share-rest", 0),
        _ => (5, "send", "lesson-send", 0),
    }
}

#[component]
pub fn TutorialGuide(state: ScreenState) -> impl IntoView {
    let instruction =
        Memo::new(move |_| state.view.with(|view| instruction(view, &state.draft.get(), state.favorite())));
    let words = move || {
        let (_, _, id, good) = instruction.get();
        t!(id, name = state.name(), good = state.brief.with_value(|brief| brief.goods[good].name.clone()))
    };
    view! {
        <TutorialBanner step=Signal::derive(move || (instruction.get().0, instruction.get().1)) count=STEPS>
            {words}
        </TutorialBanner>
    }
}

#[cfg(test)]
mod tests {
    use counteroffer_engine::multi_issue::{MultiIssue, Settings};
    use counteroffer_engine::{Game, Referee, Seat, Seating, Seed, Stream};

    use super::*;

    #[test]
    fn the_last_instruction_names_the_button_that_is_on_screen() {
        let scenario = MultiIssue::deal(&Settings::default(), 0, &mut Seed(1).rng(Stream::Assignment)).unwrap();
        let shares = Division(scenario.issues.iter().map(|issue| [issue.units, 0]).collect());
        let mut referee = Referee::<MultiIssue>::start(scenario, &Seating::in_order(2, 0)).unwrap();
        let mut words_after = |seat, action| {
            referee.submit(0, seat, &action).unwrap();
            t!(instruction(&referee.view(Seat::FIRST), &shares, 0).2)
        };
        let their_offer = words_after(Seat::SECOND, Action::Offer { shares: shares.clone() });
        assert!(their_offer.contains("press “Accept”"), "{their_offer}");
        let accepted = words_after(Seat::FIRST, Action::Accept { offer: 1 });
        assert!(accepted.contains("press “Sign”"), "{accepted}");
    }
}
