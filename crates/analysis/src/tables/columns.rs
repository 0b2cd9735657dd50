//! Every column, declared once: its name, its unit, its meaning and how it is read.

use counteroffer_agents::script::without_script;
use counteroffer_engine::Ending;
use counteroffer_log::{BET, with_record};
use counteroffer_study::participation::EventKind;
use serde_json::json;

use super::cell::{self, Cell, count, number, text, truth};
use super::row::Row;
use crate::RerunState;
use crate::actions::SeatTotals;

pub(crate) struct Column {
    pub name: &'static str,
    pub unit: &'static str,
    pub meaning: &'static str,
    pub read: fn(&Row) -> Option<Cell>,
}

macro_rules! columns {
    ($($name:literal, $unit:literal, $meaning:literal, $read:expr;)*) => {
        &[$(Column { name: $name, unit: $unit, meaning: $meaning, read: $read }),*]
    };
}

pub(super) use columns;

pub(super) const WHO: &[Column] = columns! {
    "session", "text", "The session's id", |row| text(row.flagged.case.id());
    "participant", "text", "The recruiter's id, or its pseudonym", |row| text(row.flagged.participant.as_ref()?);
    "arm", "text", "The condition that was assigned, or within subjects their order",
        |row| text(row.flagged.case.arm()?);
    "excluded", "true or false", "It has a flag that was set to exclude", |row| truth(row.flagged.is_excluded);
};

pub(super) const SESSION: &[Column] = columns! {
    "flags", "text", "Its flags, with spaces between", |row| text(row.flagged.flag_list());
    "study", "text", "The study's name", |row| text(&row.study()?.name);
    "study_hash", "text", "The fingerprint of the study's version", |row| text(&row.study()?.hash);
    "mode", "text", "`live`, `preview`, `test` or `simulated`", |row| cell::json(&json!(row.study()?.mode));
    "assignment", "text", "How the arm was assigned",
        |row| cell::json(&json!(row.study()?.assignment.as_ref()?.method));
    "session_started", "UTC", "When the session began", |row| text(row.flagged.case.merged.session.header.started);
    "session_ending", "text", "`complete`, `no-consent`, `failed-check`, `screened-out`, `unusable-device`, `no-partner` or `absent`; empty for a dropout",
        |row| cell::json(&json!(row.study()?.ending));
    "last_step", "text", "The id of the last step that was reached", |row| text(&row.study()?.steps.last()?.step);
    "window_width", "px", "The window's width at the start", |row| number(row.study()?.window?[0]);
    "window_height", "px", "The same for its height", |row| number(row.study()?.window?[1]);
    "build", "text", "The fingerprint of the agents' and rules' code", |row| text(&row.study()?.build);
    "parameters", "text", "The recruiter's parameters, as JSON. Empty with pseudonyms",
        |row| row.private(json!(row.study()?.parameters).to_string());
    "copies", "count", "Files in which it was found", |row| count(row.flagged.case.merged.files.len());
    "fault", "text", "The first reason for the flag `altered` or `agent-differs`",
        |row| text(row.flagged.fault.as_ref()?);
};

pub(crate) const SESSION_MEASURES: &[Column] = columns! {
    "duration_s", "s", "From the first screen to the last that was reached", |row| number(row.flagged.case.seconds()?);
    "hidden_s", "s", "Time for which the tab was hidden", |row| number(row.flagged.case.hidden_seconds()?);
    "reloads", "count", "Times that the page was opened again",
        |row| events(row, |what| matches!(what, EventKind::Reload { .. }));
    "path_finder_uses", "count", "Uses of the path finder's controls",
        |row| events(row, |what| matches!(what, EventKind::PathFinder { .. }));
    "check_errors", "count", "Wrong answers in comprehension checks",
        |row| count(row.flagged.case.wrong_answers(true)?);
    "attention_errors", "count", "Failed attention checks", |row| count(row.flagged.case.wrong_answers(false)?);
    "bonus", "money", "What the rule of its own version of the study gives for the replayed points, and for any waiting",
        |row| number(row.set.bonus(&row.flagged.case)?.to_f64());
};

/// These come after the measures, so that every released column keeps its place.
pub(super) const SESSION_CHECKS: &[Column] = columns! {
    "rerun", "text",
        "`checked` if its agents were run again, or `not-checked` if another build played it. Empty without a rerun",
        |row| match row.flagged.case.rerun {
            RerunState::NotRun => None,
            RerunState::Checked => text("checked"),
            RerunState::NotChecked { .. } => text("not-checked"),
        };
    "paid_game", "count", "For a bonus that pays one game, its place among the games that count, from 1",
        |row| count(row.flagged.case.merged.session.paid_game(&row.design()?.bonus)? + 1);
    "language", "text", "The tag of the language that the participant was given last: the study's, their link's or a student's own",
        |row| text(row.study()?.language.as_deref().or(row.study()?.design["language"].as_str()).unwrap_or("en"));
};

pub(super) const WHERE: &[Column] = columns! {
    "step_number", "count", "The step's place in this participant's way through the study, from 1",
        |row| count(row.visit()?.number.saturating_add(1));
    "step", "text", "The step's id", |row| text(&row.visit()?.step);
    "step_type", "text", "Such as `games`, `practice`, `tutorial` or `survey`", |row| text(&row.visit()?.kind);
    "condition", "text", "The condition in force at that step", |row| text(row.condition()?);
    "game_number", "count", "The game's place in the session, from 1. For an answer, the game that it followed",
        |row| count(row.game?.saturating_add(1));
};

pub(super) const SEAT: &[Column] = columns! {
    "game", "text", "The rule set", |row| text(row.record()?.kind().id());
    "seat", "count", "From 0", |row| count(row.seat?.index());
    "player", "text", "`person`, or the agent's id with its parameters",
        |row| text(row.record()?.seats().get(row.seat?.index())?.agent.as_deref().map_or("person", without_script));
};

pub(super) const GAME: &[Column] = columns! {
    "started", "UTC", "When the game began", |row| text(with_record!(row.record()?, record => record.started)?);
    "screened", "true or false", "The scenario was picked so that a liar would lie",
        |row| truth(with_record!(row.record()?, record => record.screened));
    "presentation", "text", "In One Shot, `task`, `payoffs` or `table`", |row| text(row.seat_facts()?.presentation?);
    "dependency", "text",
        "Whether this seat could reach the goal alone: in One Shot `independent` or `dependent`, and in Promises `independent`, `helpable` or `unhelpable`",
        |row| text(row.seat_facts()?.dependency?);
    "verified", "true or false", "The game replays as logged", |row| truth(row.facts()?.verified);
    "ending", "text", "`agreement`, `withdrawal`, `limit` or `forfeit`; empty if unfinished",
        |row| text(row.outcome()?.ending.id());
    "paused_ms", "ms", "Time for which the game was hidden or closed",
        |row| number(with_record!(row.record()?, record => record.paused_millis()) as f64);
};

pub(crate) const GAME_MEASURES: &[Column] = columns! {
    "gain", "points", "Points over no deal, before the cost of offers", |row| row.points(|outcome| &outcome.gains);
    "score", "points", "Points, after the cost of offers", |row| row.points(|outcome| &outcome.scores);
    "no_deal", "points", "Points without bargaining", |row| row.points(|outcome| &outcome.no_deal);
    "joint_gain", "points", "All seats' gains together",
        |row| number(row.outcome()?.gains.iter().copied().map(f64::from).sum::<f64>());
    "agreement", "true or false", "The game had a deal", |row| truth(row.outcome()?.ending == Ending::Agreement);
    "pareto_optimal", "true or false", "No deal was better for one seat and no worse for any other",
        |row| truth(row.facts()?.pareto_optimal?);
    "nash_distance", "points",
        "The straight line from the outcome to the deal with the highest product of gains. Empty in Promises, and if no deal helps both",
        |row| number(row.facts()?.nash_distance?);
    "offers", "count", "Offers and counter-offers that this seat made", |row| number(row.totals()?.offers);
    "first_offer_gain", "points", "What this seat's first offer would have gained the other. Empty in Promises", |row| {
        number(row.totals()?.first_offer_value? - row.outcome()?.no_deal.get(row.seat?.other().index())?)
    };
    "concessions", "count", "Offers that were worth less to this seat than its offer before. Empty in Promises",
        |row| number(totals_with_worth(row)?.concessions);
    "conceded", "points", "What it gave up in those", |row| number(totals_with_worth(row)?.conceded);
    "mean_response_ms", "ms", "The mean of `response_ms` over this seat's moves",
        |row| number(row.totals()?.mean_response_ms?);
    "claims", "count", "Claims that this seat made", |row| number(row.totals()?.claims);
    "lies_told", "count", "Those that were false", |row| number(row.totals()?.lies_told);
    "lies_heard", "count", "False claims that reached this seat", |row| number(row.totals()?.lies_heard);
    "promises", "count", "In Promises, deals in which this seat promised chips",
        |row| number(row.seat_facts()?.promises?.0);
    "promises_kept", "count", "Those for which it sent them all", |row| number(row.seat_facts()?.promises?.1);
    "duration_ms", "ms", "Game time, without pauses",
        |row| number(with_record!(row.record()?, record => record.clock) as f64);
    "hints", "count", "Hints that this seat asked for. Asking again for the same advice counts once",
        |row| number(row.totals()?.hints);
    "hints_followed", "count", "Its actions that were what the hint before them advised",
        |row| number(row.totals()?.hints_followed);
    "lead", "points", "The score less the mean of the other seats' scores", |row| number(row.outcome()?.lead(row.seat?)?);
    "reached_goal", "true or false", "In Promises, its piece ended on the goal",
        |row| truth(row.seat_facts()?.reached_goal?);
    "accept_rate", "share", "In Promises, the share of the offers to this seat that it accepted", |row| {
        let exchanges = row.seat_facts()?.all_exchanges()?;
        ratio(exchanges.offers_accepted, exchanges.offers_heard)
    };
    "helpful_rate", "share", "In Promises, the share of its rounds of talk with a partner after which it sent chips", |row| {
        let exchanges = row.seat_facts()?.all_exchanges()?;
        ratio(exchanges.gave, exchanges.rounds)
    };
    "score_reliability", "share",
        "In a duel, the partner's best score with the promised chips that this seat sent, over that with all of them",
        |row| {
            let benefits = row.seat_facts()?.benefits?;
            ratio(benefits.score_delivered, benefits.score_promised)
        };
    "own_benefit", "points", "In a duel, what its mean offer would have added to its own best score", |row| {
        let benefits = row.seat_facts()?.benefits?;
        ratio(benefits.own, benefits.offers)
    };
    "other_benefit", "points", "The same for the partner's", |row| {
        let benefits = row.seat_facts()?.benefits?;
        ratio(benefits.other, benefits.offers)
    };
    "has_zone", "true or false", "In Contract, some deal was no worse than no deal for both",
        |row| truth(row.case_facts()?.has_zone);
    "frontier_distance", "share",
        "In Contract, the straight line from the deal to the nearest point of the Pareto frontier, with each seat's points as a share of the range of its scores",
        |row| number(row.case_facts()?.frontier_distance?);
    "price", "number", "In Contract, the agreed value of the first number issue on which the seats are opposed",
        |row| number(row.case_facts()?.price?);
    "first_price", "number", "That issue's value in this seat's first offer",
        |row| number(row.case_facts()?.first_price?);
    "compatible_found", "count", "In Contract, compatible issues on which the deal has the value that is best for both",
        |row| count(row.case_facts()?.compatible_found?);
    "target", "points", "In Contract, the score that the person aimed for, if they filled in the preparation form",
        |row| number(row.case_facts()?.target?);
    "limit", "points", "The worst score that they meant to take", |row| number(row.case_facts()?.limit?);
    "their_top_issue_right", "true or false", "They guessed which issue matters most to the other seat",
        |row| truth(row.case_facts()?.top_issue_guess.as_ref()?.1);
};

/// These of the measures are the same for every seat of a game.
pub(crate) const JOINT_MEASURES: [&str; 9] = [
    "joint_gain",
    "agreement",
    "pareto_optimal",
    "nash_distance",
    "duration_ms",
    "has_zone",
    "frontier_distance",
    "price",
    "compatible_found",
];

/// These come after the measures, so that every released column keeps its place.
pub(super) const CASE: &[Column] = columns! {
    "their_top_issue", "text", "The issue that they guessed", |row| text(&row.case_facts()?.top_issue_guess.as_ref()?.0);
    "case", "text", "In a finished game of Contract, the id of a shipped case, or the title of your own",
        |row| text(&row.case_facts()?.case);
    "role", "text", "This seat's role in that case", |row| text(&row.case_facts()?.role);
    "decimals", "count", "How many of the last digits of all its points were shown after the point. The tables have whole numbers",
        |row| number(row.case_facts()?.decimals);
    "compatible_issues", "count", "Its issues on which one value is best for both seats",
        |row| count(row.case_facts()?.compatible_issues);
    "deal", "text", "The agreed values, in the form of an offer's `detail`", |row| text(row.case_facts()?.deal.as_ref()?);
};

pub(super) const AFTERWARDS: &[Column] = columns! {
    "bet_result", "text", "In a study with `bet` on, whether the participant's bet was `right`, `wrong` or `skipped`",
        |row| text(with_record!(row.record()?, record => record.answers.get(BET)?));
};

pub(super) const ACTION: &[Column] = columns! {
    "action_number", "count", "The action's place in the game, from 1", |row| count(row.action?.place + 1);
    "at_ms", "ms", "Game time since the game began, without pauses", |row| number(row.action?.at as f64);
    "action", "text", "The action's `type`, with `phrase` or `mood` in place of `talk`",
        |row| text(row.action?.facts.kind);
    "to", "count", "In Promises, the seat that was spoken to", |row| count(row.action?.facts.to?.index());
    "detail", "text", "An offer's terms, or what was said, sent or stepped on. Each game's page gives the form",
        |row| text(row.action?.facts.detail.as_ref()?);
    "sender_value", "points", "An offer's worth to its sender, before the cost of offers",
        |row| number(row.action?.facts.values?[0]);
    "receiver_value", "points", "The same for its receiver", |row| number(row.action?.facts.values?[1]);
    "equilibrium", "true or false", "In One Shot, the offer has the payoffs of the Nash equilibrium offer",
        |row| truth(row.action?.facts.is_equilibrium?);
    "claim", "text", "What the sender stated: its goal, a preference or its BATNA",
        |row| text(&row.action?.facts.claim.as_ref()?.0);
    "claim_true", "true or false", "The statement was true",
        |row| truth(row.action?.facts.claim.as_ref()?.1);
    "compute_ms", "ms", "Real time that an agent took to decide", |row| number(row.action?.compute_ms?);
    "response_ms", "ms", "Game time since any seat's last move, or since the game began. Empty for small talk",
        |row| number(row.action?.response_ms? as f64);
    "concession", "points", "How much less an offer is worth to its sender than its offer before. Negative if it asks for more",
        |row| number(row.action?.concession?);
    "hint", "text", "The last hint that this seat had since its move before: the action as JSON, or `wait`",
        |row| text(&row.action?.hint.as_ref()?.advised);
    "hint_followed", "true or false", "This action is the one that the hint advised",
        |row| truth(row.action?.hint.as_ref()?.is_followed);
    "by_shortcut", "true or false", "A shortcut, such as \"Finish the game\", made this move for the person",
        |row| truth(row.action?.is_by_shortcut);
};

pub(super) const ANSWER: &[Column] = columns! {
    "question", "text", "The question's id", |row| text(&row.answer?.question);
    "attempt", "count", "The try at a comprehension check, and otherwise 1", |row| number(row.answer?.attempt);
    "value", "text", "The answer; empty if it was left blank. Several choices and a ranking are a JSON list", |row| row.answer_value();
    "number", "number", "The same, if it is a number", |row| number(row.answer?.value.as_f64()?);
    "correct", "true or false", "Whether a check was answered rightly", |row| truth(row.answer?.correct?);
    "answer_ms", "ms", "From when the screen appeared to the answer's last change",
        |row| number(row.answer?.millis? as f64);
    "item_position", "count", "The place on the screen of an item of a shuffled matrix, from 1",
        |row| number(row.answer?.position?);
    "option_order", "text", "Shuffled options as they were shown, each by its number in the study, with spaces between",
        |row| row.answer.filter(|answer| !answer.order.is_empty()).and_then(|answer| {
            text(Vec::from_iter(answer.order.iter().map(u32::to_string)).join(" "))
        });
};

fn ratio(part: impl Into<f64>, whole: impl Into<f64>) -> Option<Cell> {
    let whole = Some(whole.into()).filter(|&whole| whole > 0.0)?;
    number(part.into() / whole)
}

fn events(row: &Row, counts: fn(&EventKind) -> bool) -> Option<Cell> {
    count(row.study()?.events.iter().filter(|event| counts(&event.what)).count())
}

/// There are none if the game's offers have no worth.
fn totals_with_worth<'a>(row: &Row<'a>) -> Option<&'a SeatTotals> {
    row.totals().filter(|_| row.seat_facts().is_none_or(|facts| facts.promises.is_none()))
}

pub(super) const NOTE: &[Column] = columns! {
    "noted_ms", "ms", "Game time at which an outside agent wrote the note", |row| number(row.line?.at as f64);
    "note", "text", "The note as it was written. Empty with pseudonyms", |row| row.private(row.line?.text.clone());
};
