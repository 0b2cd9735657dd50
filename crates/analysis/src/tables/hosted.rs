//! The columns that only data from a host has.

use counteroffer_log::Takeover;

use super::cell::{count, number, text, truth};
use super::columns::{Column, columns};
use super::row::Row;

pub(super) const SESSION: &[Column] = columns! {
    "groups", "text", "The groups that the person was in, with spaces between", |row| {
        let games = row.flagged.case.merged.session.games.iter();
        let mut groups = Vec::from_iter(games.filter_map(|game| Some(game.hosted()?.group.as_str())));
        groups.dedup();
        text(groups.join(" "))
    };
    "waited_s", "s", "Time for which they were online and waiting for partners",
        |row| number(row.study()?.waited_ms? as f64 / 1000.0);
};

pub(super) const SEAT: &[Column] = columns! {
    "group", "text", "The players who shared the series. Their game has one row for each seat, however many of them have it",
        |row| text(&row.record()?.hosted()?.group);
    "group_game", "count", "The game's place in the group's series, from 1. With `group` it names a game",
        |row| number(crate::groups::key(row.record()?)?.1 + 1);
    "own_seat", "true or false", "The seat is that of the row's session. Otherwise it is an agent's, or that of a person who left or withdrew",
        |row| truth(row.record()?.hosted()?.own? == row.seat?);
};

pub(super) const GAME: &[Column] = columns! {
    "stand_in", "text", "The agent that took the seat when its player left", |row| text(&takeover(row)?.agent);
    "typed_lines", "count", "Lines of free text from this seat",
        |row| count(row.record()?.hosted()?.lines.iter().filter(|line| Some(line.seat) == row.seat).count());
};

pub(super) const ACTION: &[Column] = columns! {
    "by_stand_in", "true or false", "That agent made this move",
        |row| truth(takeover(row).is_some_and(|takeover| row.action.is_some_and(|action| action.place >= takeover.after)));
};

pub(super) const LINE: &[Column] = columns! {
    "typed_ms", "ms", "Game time at which the line was typed. After the game's end it stands still", |row| number(row.line?.at as f64);
    "text", "text", "The line as it was typed. Empty with pseudonyms", |row| row.private(row.line?.text.clone());
};

fn takeover<'a>(row: &Row<'a>) -> Option<&'a Takeover> {
    row.record()?.hosted()?.takeover_of(row.seat?)
}
