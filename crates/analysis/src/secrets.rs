//! Which games still have secrets from the people who played them. A log holds those secrets from the start.

use counteroffer_agents::{AgentSpec, Playable};
use counteroffer_engine::hidden_goals::HiddenGoals;
use counteroffer_engine::promises::{Form, Promises};
use counteroffer_log::{AnyRecord, Record};
use counteroffer_study::participation::Mode;
use counteroffer_study::{Origin, Session};

/// Why a game has not been revealed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrevealed {
    Unfinished,
    /// The game is over, but the player is first asked to judge a claim or to guess who the others were.
    Unanswered,
    /// A study chooses what its participant is shown and when, until it ends.
    StudyGoesOn,
}

/// Says why the game at this place has secrets yet, if it has.
pub fn unrevealed(session: &Session, place: usize) -> Option<Unrevealed> {
    let game = session.games.get(place)?;
    if session.header.study.as_ref().is_some_and(|own| own.mode == Mode::Live && own.ending.is_none()) {
        return Some(Unrevealed::StudyGoesOn);
    }
    if game.outcome().is_none() {
        return Some(Unrevealed::Unfinished);
    }
    let is_on_screen = [Origin::FreePlay, Origin::Retry, Origin::Story].contains(&session.header.origin)
        && place + 1 == session.games.len();
    let awaits_answer = || match game {
        AnyRecord::HiddenGoals(record) => awaits_judgement(record),
        AnyRecord::Promises(record) => awaits_guess(record),
        _ => false,
    };
    (is_on_screen && awaits_answer()).then_some(Unrevealed::Unanswered)
}

/// Says why a game may not be replayed, if it may not. A replay of an unfinished game shows one seat's view, which
/// tells a lone player nothing new. A study's file is the researcher's to look at, unlike the participant's own device.
pub fn bars_replay(session: &Session, place: usize, is_on_own_device: bool) -> Option<Unrevealed> {
    let people = session.games.get(place)?.seats().iter().filter(|seat| seat.agent.is_none()).count();
    unrevealed(session, place).filter(|reason| match reason {
        // Of a game on a host, only the organizer has an unfinished copy.
        Unrevealed::Unfinished => people > 1 && session.games[place].hosted().is_none(),
        Unrevealed::Unanswered => true,
        Unrevealed::StudyGoesOn => is_on_own_device,
    })
}

fn awaits_judgement(record: &Record<HiddenGoals>) -> bool {
    let specs = record.seats.iter().filter_map(|seat| seat.agent.as_ref()?.parse::<AgentSpec>().ok());
    let is_spot_the_liar = specs.filter_map(|spec| HiddenGoals::profile(&spec)).any(|agent| agent.starts_spot_the_liar);
    let has_claim = || {
        let claims = record.replay().ok()?.finished()?.reveal().claims;
        Some(claims.iter().any(|claim| Some(claim.by) != record.person()))
    };
    is_spot_the_liar && record.answers.is_empty() && has_claim() == Some(true)
}

fn awaits_guess(record: &Record<Promises>) -> bool {
    let has_one_person = record.seats.iter().filter(|seat| seat.agent.is_none()).count() == 1;
    record.scenario.terms.form == Form::Group && record.number == 0 && has_one_person && record.answers.is_empty()
}
