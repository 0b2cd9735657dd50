//! When the agent speaks in Hidden Goals.

use counteroffer_engine::Seat;
use counteroffer_engine::hidden_goals::{Event, Offer, View};
use counteroffer_engine::talk::{Phrase, Talk};

use crate::games::cues;
use crate::widgets::Cue;

/// Gives the cue for the event at one place of the player's history.
///
/// Asked for its goal, an agent repeats the one that it last named with an offer, or else refuses. So it is as true or
/// false as its own rules made it, and the log and the reveal miss no claim.
pub fn at(view: &View, place: usize, never_names_a_goal: bool) -> Option<Cue> {
    let (me, them) = (view.seat, view.seat.other());
    let offers_of = |seat: Seat| {
        view.history[..place].iter().rev().filter_map(move |event| match event {
            Event::Offered(offer) if offer.by == seat => Some(offer),
            _ => None,
        })
    };
    let claim_of = |seat| offers_of(seat).find_map(|offer| offer.message);
    let answer = |id| Some(Cue::After(id));
    match *view.history.get(place)? {
        Event::Talked { by, talk: Talk::Mood(mood) } if by == me => Some(cues::to_a_mood(mood)),
        Event::Talked { by, talk: Talk::Phrase(phrase) } if by == me => match phrase {
            Phrase::AskGoal if never_names_a_goal => answer("says-never-telling"),
            Phrase::AskGoal => claim_of(them).map(Cue::Goal).or(answer("says-not-telling")),
            Phrase::BothWin => answer("says-to-both-win"),
            Phrase::Unfair => answer("says-to-unfair"),
            Phrase::Doubt => answer("says-to-doubt"),
            Phrase::TrustMe => answer("says-to-trust-me"),
            Phrase::NoGood => answer("says-to-no"),
            Phrase::LastOffer => answer("says-to-a-threat"),
            Phrase::Thanks => answer("says-to-thanks"),
        },
        Event::Talked { talk: Talk::Phrase(Phrase::Unfair), .. } => Some(Cue::Instead("says-lowball".into())),
        Event::Talked { talk: Talk::Phrase(Phrase::NoGood), .. } => {
            let is_generous = offers_of(me).next().is_some_and(|offer| offer.keep.total() < view.my_chips().total());
            Some(Cue::Instead(if is_generous { "says-generous" } else { "says-no" }.into()))
        }
        Event::Offered(Offer { by, message: Some(goal), .. }) if by == me => {
            claim_of(me).filter(|&earlier| earlier != goal).and(answer("says-changed-story"))
        }
        Event::CalledOut { by, .. } if by == me => answer("says-to-doubt"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use counteroffer_engine::hidden_goals::{Action, GOALS, HiddenGoals, Settings};
    use counteroffer_engine::trails::Chips;
    use counteroffer_engine::{Game, Referee, Seating, Seed, Stream};

    use super::*;

    /// Gives the first seat's cue after each action.
    fn cues_after(actions: &[(u8, Action)], never_names_a_goal: bool) -> Vec<Option<Cue>> {
        let scenario = HiddenGoals::deal(&Settings::default(), 0, &mut Seed(1).rng(Stream::Assignment)).unwrap();
        let mut referee = Referee::<HiddenGoals>::start(scenario, &Seating::in_order(2, 0)).unwrap();
        actions.iter().for_each(|(seat, action)| referee.submit(0, Seat(*seat), action).unwrap());
        let view = referee.view(Seat::FIRST);
        Vec::from_iter((0..actions.len()).map(|place| at(&view, place, never_names_a_goal)))
    }

    fn say(phrase: Phrase) -> Action {
        Action::Talk(Talk::Phrase(phrase))
    }

    fn claim(goal: usize) -> Action {
        Action::Offer { keep: Chips::NONE, message: Some(GOALS[goal]) }
    }

    #[test]
    fn asked_for_its_goal_an_agent_gives_only_the_one_that_it_had_named_by_then() {
        let ask = (0, say(Phrase::AskGoal));
        let cues = cues_after(&[ask, (0, claim(0)), (1, claim(5)), ask], false);
        assert_eq!(cues, [Some(Cue::After("says-not-telling")), None, None, Some(Cue::Goal(GOALS[5]))]);
        assert_eq!(cues_after(&[ask], true), [Some(Cue::After("says-never-telling"))]);
    }

    #[test]
    fn a_second_story_is_noticed_and_a_repeated_one_is_not() {
        let cues = cues_after(&[(0, claim(0)), (1, claim(5)), (0, claim(0)), (1, claim(6)), (0, claim(1))], false);
        assert_eq!(cues, [None, None, None, None, Some(Cue::After("says-changed-story"))]);
    }

    #[test]
    fn every_phrase_gets_an_answer_and_a_gift_is_noticed() {
        let phrases = Vec::from_iter(Phrase::ALL.iter().map(|&phrase| (0, say(phrase))));
        assert!(cues_after(&phrases, false).iter().all(Option::is_some));
        let cues = cues_after(&[(0, claim(0)), (1, say(Phrase::NoGood))], false);
        assert_eq!(cues[1], Some(Cue::Instead("says-generous".into())));
    }
}
