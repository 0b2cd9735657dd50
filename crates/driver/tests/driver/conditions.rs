//! What a study's condition forbids is refused, whoever asks.

use counteroffer_agents::{Decision, Standing};
use counteroffer_driver::{Allowed, ForPeople, Reply, Series, SeriesPlan, Timing, coach};
use counteroffer_engine::hidden_goals::{self, GOALS, HiddenGoals};
use counteroffer_engine::multi_issue::{self, MultiIssue, Remark};
use counteroffer_engine::promises::{self, Promises};
use counteroffer_engine::talk::{Mood, Speech, Talk};
use counteroffer_engine::{Ending, Game, Refusal, Seat, Seed};

use crate::stepping::{follow_hints, plan};

const NO_GOAL_MESSAGES: Allowed = Allowed { goal_messages: false, ..Allowed::ALL };
const NO_CHAT: Allowed = Allowed { chat: false, ..Allowed::ALL };

fn begun<G: ForPeople>(query: &str, allowed: Allowed) -> Series<G> {
    let mut series = Series::new(SeriesPlan { allowed, ..plan::<G>(query) }, Timing::Real);
    series.deal_next_game().unwrap();
    series
}

/// Counts what the person said of one kind, apart from replies.
fn said<G: ForPeople>(series: &Series<G>, speech: Speech) -> usize {
    let in_game = |record: &counteroffer_log::Record<G>| {
        let is_said = |(place, entry): &(usize, &counteroffer_log::Entry<G::Action>)| {
            Some(entry.seat) == record.person()
                && G::speech(&entry.action) == Some(speech)
                && !G::is_reply(&record.replay_to(*place).unwrap().view(entry.seat), &entry.action)
        };
        record.actions.iter().enumerate().filter(is_said).count()
    };
    series.records().map(in_game).sum()
}

#[test]
fn following_hints_sends_goal_messages_only_where_they_are_allowed() {
    let play =
        |allowed| follow_hints::<HiddenGoals>(SeriesPlan { allowed, ..plan::<HiddenGoals>("agent=tom1-silent") }, 40);
    assert!(said(&play(Allowed::ALL), Speech::GoalMessage) > 0);
    let series = play(NO_GOAL_MESSAGES);
    assert_eq!(said(&series, Speech::GoalMessage), 0);
    assert!(series.earlier().iter().any(|record| record.outcome.as_ref().unwrap().ending == Ending::Agreement));
}

#[test]
fn following_hints_without_chat_reaches_a_deal_with_no_talk() {
    for agent in ["builder", "draft", "competitor"] {
        let plan = plan::<MultiIssue>(&format!("agent={agent}&games=1"));
        let series = follow_hints::<MultiIssue>(SeriesPlan { allowed: NO_CHAT, ..plan }, 1_000);
        assert_eq!(said(&series, Speech::Chat), 0, "{agent}");
        assert_eq!(series.driver().unwrap().referee().outcome().unwrap().ending, Ending::Agreement, "{agent}");
    }
    let with_chat = follow_hints::<MultiIssue>(plan::<MultiIssue>("agent=builder&games=1"), 1_000);
    assert!(said(&with_chat, Speech::Chat) > 0);
}

#[test]
fn a_goal_message_is_refused_from_a_person_and_from_an_agent() {
    let offer = |series: &Series<HiddenGoals>| {
        let keep = series.driver().unwrap().referee().view(Seat::FIRST).my_chips();
        hidden_goals::Action::Offer { keep, message: Some(GOALS[0]) }
    };
    let mut series = begun::<HiddenGoals>("agent=tom0-silent", NO_GOAL_MESSAGES);
    let action = offer(&series);
    let driver = series.driver_mut().unwrap();
    assert_eq!(driver.act(Seat::FIRST, action), Err(Refusal::Forbidden(Speech::GoalMessage)));
    assert!(driver.record().actions.is_empty());
    assert_eq!(driver.act(Seat::FIRST, HiddenGoals::without_speech(&action).unwrap()), Ok(()));

    let mut series = begun::<HiddenGoals>("agent=tom0-silent&seat=second", NO_GOAL_MESSAGES);
    let decision = Decision::of([offer(&series)]);
    let driver = series.driver_mut().unwrap();
    driver.ask(Seat::FIRST);
    driver.reply(Seat::FIRST, Reply { decision, standing: Standing::Guest, compute_ms: None }).unwrap();
    assert!(driver.record().forfeit.as_ref().unwrap().reason.ends_with("has goal messages switched off"));
}

#[test]
fn chat_is_refused_in_each_game_that_has_it() {
    fn check<G: ForPeople>(action: G::Action) {
        let act = |allowed| begun::<G>("", allowed).driver_mut().unwrap().act(Seat::FIRST, action.clone());
        assert_eq!(act(Allowed::ALL), Ok(()));
        assert_eq!(act(NO_CHAT), Err(Refusal::Forbidden(Speech::Chat)));
    }
    check::<HiddenGoals>(hidden_goals::Action::Talk(Talk::Mood(Mood::Happy)));
    check::<Promises>(promises::Action::Mood { to: Seat::SECOND, mood: Mood::Happy });
    check::<MultiIssue>(multi_issue::Action::AskBatna);
    check::<MultiIssue>(multi_issue::Action::Remark { remark: Remark::Thanks });
}

#[test]
fn without_chat_an_agent_may_still_ask_and_a_person_may_answer_once() {
    let mut series = begun::<MultiIssue>("agent=builder", NO_CHAT);
    let driver = series.driver_mut().unwrap();
    let answer = multi_issue::Action::Remark { remark: Remark::Withhold };
    assert!(driver.act(Seat::FIRST, answer.clone()).is_err());
    driver.ask(Seat::SECOND);
    let decision = Decision::of([multi_issue::Action::AskBatna]);
    driver.reply(Seat::SECOND, Reply { decision, standing: Standing::Ours, compute_ms: None }).unwrap();
    assert_eq!(driver.act(Seat::FIRST, answer.clone()), Ok(()));
    assert_eq!(driver.act(Seat::FIRST, answer), Err(Refusal::Forbidden(Speech::Chat)));
}

#[test]
fn a_seat_without_hints_gets_none() {
    let series = begun::<HiddenGoals>("", Allowed { hints: false, ..Allowed::ALL });
    assert!(series.driver().unwrap().hint_prompt(Seat::FIRST).is_none());
}

#[test]
fn the_costliest_move_is_never_set_against_a_forbidden_one() {
    let better_moves = |allowed: Allowed| {
        let better = |board: u32| {
            let mut series = begun::<HiddenGoals>(&format!("agent=tom1-silent&board={board}"), allowed);
            let driver = series.driver_mut().unwrap();
            driver.act(Seat::FIRST, hidden_goals::Action::Withdraw).unwrap();
            coach::hindsight(&[driver.record().clone()], Seed(5), allowed, &|| 0.0).unwrap().map(|regret| regret.better)
        };
        Vec::from_iter((0..15).filter_map(better))
    };
    assert!(better_moves(Allowed::ALL).iter().any(|action| HiddenGoals::speech(action).is_some()));
    let silent = better_moves(NO_GOAL_MESSAGES);
    assert!(!silent.is_empty() && silent.iter().all(|action| HiddenGoals::speech(action).is_none()));
}
