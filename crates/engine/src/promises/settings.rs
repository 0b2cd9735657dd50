//! What a link, a study or a command may change about the game.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Condition, FixedBoard, Phase};
use crate::setting::{self, BadSetting, Setting};
use crate::talk::vocabulary;
use crate::{Millis, Seat};

const WEIGHTS: RangeInclusive<u16> = 0..=1_000;
const PASS_LIMITS: RangeInclusive<u16> = 1..=10;
/// The search for a plan grows quickly with it.
const DETOURS: RangeInclusive<u16> = 0..=4;
const SECONDS: RangeInclusive<u16> = 0..=7_200;

const fn setting(key: &'static str, default: &'static str, meaning: &'static str) -> Setting {
    Setting { key, default, meaning }
}

pub(super) const SETTINGS: &[Setting] = &[
    setting("form", "group", "duel or group; duel if purb is seated"),
    setting("scoring", "gal", "gal, or talman to divide all but the goal's points by the board's rows plus columns"),
    setting("goal-points", "100", "points for reaching the goal"),
    setting("chip-points", "5", "points for each chip left over"),
    setting("distance-cost", "10", "points lost for each step that is left to the goal"),
    setting("move-cost", "0", "points lost for each step taken"),
    setting("pass-limit", "3", "passes in a row that end a duel, or freeze a player in a group"),
    setting("detour", "2", "how many steps longer than the distance a plan may be"),
    setting("talk-seconds", "0", "the time limit of each talk phase; 0 for none"),
    setting("transfer-seconds", "0", "the same for each transfer phase"),
    setting("move-seconds", "0", "the same for each move phase"),
    setting(
        "boards",
        "fixed",
        "fixed, generated, co-dependent, asymmetric, all-dep or one-self; generated if any of the last five settings is given",
    ),
    setting("first", "random", "the seat that talks first in the first round, or random"),
    setting("size", "6", "of a generated board: 6, 7 or 8"),
    setting("nearer", "0", "how much nearer than the greatest distance its players start, 0 to 4"),
    setting("in-line", "false", "they start in the goal's row or column"),
    setting("extra-chips", "2", "their chips beyond the distance"),
    setting(
        "conditions",
        "helpable",
        "independent, helpable, unhelpable or mixed: one for all seats, or one for each with + between",
    ),
];

vocabulary! {
    Form {
        Duel = "duel",
        Group = "group",
    }
}

vocabulary! {
    /// Whose form of score.
    Formula {
        Gal = "gal",
        Talman = "talman",
    }
}

/// The numbers in the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Terms {
    pub form: Form,
    pub scoring: Formula,
    pub goal_points: u16,
    pub chip_points: u16,
    pub distance_cost: u16,
    pub move_cost: u16,
    pub pass_limit: u16,
    pub detour: u16,
    pub talk_seconds: u16,
    pub transfer_seconds: u16,
    pub move_seconds: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Boards {
    /// The two made for this form and number of seats, in turn. Generated if there are none.
    Fixed,
    One(FixedBoard),
    Generated,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub terms: Terms,
    /// Follows from who is seated, so it has no key.
    pub seats: usize,
    boards: Option<Boards>,
    /// Some setting of the generator was given.
    is_generator_set: bool,
    pub(super) first: Option<Seat>,
    pub(super) size: u8,
    pub(super) nearer: u8,
    pub(super) in_line: bool,
    pub(super) extra_chips: u16,
    /// One for all seats, or one for each. `None` is drawn anew for each game.
    pub(super) conditions: Vec<Option<Condition>>,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            form: Form::Group,
            scoring: Formula::Gal,
            goal_points: 100,
            chip_points: 5,
            distance_cost: 10,
            move_cost: 0,
            pass_limit: 3,
            detour: 2,
            talk_seconds: 0,
            transfer_seconds: 0,
            move_seconds: 0,
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            terms: Terms::default(),
            seats: 4,
            boards: None,
            is_generator_set: false,
            first: None,
            size: 6,
            nearer: 0,
            in_line: false,
            extra_chips: 2,
            conditions: vec![Some(Condition::Helpable)],
        }
    }
}

impl Settings {
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<(), BadSetting> {
        self.is_generator_set |= ["size", "nearer", "in-line", "extra-chips", "conditions"].contains(&key);
        match key {
            "boards" => {
                let mut kinds = vec![("fixed", Boards::Fixed), ("generated", Boards::Generated)];
                kinds.extend(FixedBoard::ALL.iter().map(|&board| (board.id(), Boards::One(board))));
                self.boards = Some(setting::choice(key, value, &kinds)?);
            }
            "first" => {
                let [a, b, c, d] = [0, 1, 2, 3].map(|seat| Some(Seat(seat)));
                self.first = setting::choice(key, value, &[("random", None), ("0", a), ("1", b), ("2", c), ("3", d)])?;
            }
            "size" => self.size = setting::whole_number(key, value, 6..=8)?,
            "nearer" => self.nearer = setting::whole_number(key, value, 0..=4)?,
            "in-line" => self.in_line = setting::switch(key, value)?,
            "extra-chips" => self.extra_chips = setting::whole_number(key, value, 0..=6)?,
            "conditions" => {
                let mut kinds = Vec::from_iter(Condition::ALL.iter().map(|&kind| (kind.id(), Some(kind))));
                kinds.push(("mixed", None));
                // A link reads + as a space.
                let words = value.split(['+', ',', ' ']);
                self.conditions = words.map(|word| setting::choice(key, word, &kinds)).collect::<Result<_, _>>()?;
            }
            _ => self.terms.set(key, value)?,
        }
        Ok(())
    }

    pub(super) fn boards(&self) -> Boards {
        self.boards.unwrap_or(if self.is_generator_set { Boards::Generated } else { Boards::Fixed })
    }

    /// Whether the settings suit each other and the number of seats.
    pub fn check(&self) -> Result<(), String> {
        let seats = self.seats;
        self.terms.check_seats(seats)?;
        match (self.boards(), self.first, self.conditions.len()) {
            (Boards::Fixed | Boards::One(_), ..) if self.is_generator_set => {
                Err("size, nearer, in-line, extra-chips and conditions need boards=generated".into())
            }
            (Boards::One(board), ..) if board.seats() != seats => {
                Err(format!("the {} board is for {} players, not {seats}", board.id(), board.seats()))
            }
            (_, Some(first), _) if first.index() >= seats => {
                Err(format!("first is {first}, but the last seat is {}", seats - 1))
            }
            (.., count) if count != 1 && count != seats => {
                Err(format!("conditions lists {count} seats, but there are {seats}"))
            }
            _ => Ok(()),
        }
    }
}

impl Terms {
    pub fn time_limit(self, phase: Phase) -> Option<Millis> {
        let seconds = match phase {
            Phase::Talk { .. } => self.talk_seconds,
            Phase::Transfer => self.transfer_seconds,
            Phase::Move => self.move_seconds,
            Phase::Over => 0,
        };
        (seconds > 0).then(|| Millis::from(seconds) * 1_000)
    }

    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<(), BadSetting> {
        let number = |range| setting::whole_number(key, value, range);
        match key {
            "form" => self.form = setting::word(key, value, Form::ALL, Form::id)?,
            "scoring" => self.scoring = setting::word(key, value, Formula::ALL, Formula::id)?,
            "goal-points" => self.goal_points = number(WEIGHTS)?,
            "chip-points" => self.chip_points = number(WEIGHTS)?,
            "distance-cost" => self.distance_cost = number(WEIGHTS)?,
            "move-cost" => self.move_cost = number(WEIGHTS)?,
            "pass-limit" => self.pass_limit = number(PASS_LIMITS)?,
            "detour" => self.detour = number(DETOURS)?,
            "talk-seconds" => self.talk_seconds = number(SECONDS)?,
            "transfer-seconds" => self.transfer_seconds = number(SECONDS)?,
            "move-seconds" => self.move_seconds = number(SECONDS)?,
            _ => return Err(BadSetting::not_a_term(key, SETTINGS)),
        }
        Ok(())
    }

    pub(super) fn check_seats(self, seats: usize) -> Result<(), String> {
        match (self.form, seats) {
            (_, 2) | (Form::Group, 3 | 4) => Ok(()),
            (Form::Duel, _) => Err(format!("a duel is for 2 players, not {seats}")),
            (Form::Group, _) => Err(format!("a group game is for 2 to 4 players, not {seats}")),
        }
    }

    pub(super) fn check(self) -> Result<(), String> {
        setting::check_terms(&[
            ("goal_points", self.goal_points, WEIGHTS),
            ("chip_points", self.chip_points, WEIGHTS),
            ("distance_cost", self.distance_cost, WEIGHTS),
            ("move_cost", self.move_cost, WEIGHTS),
            ("pass_limit", self.pass_limit, PASS_LIMITS),
            ("detour", self.detour, DETOURS),
            ("talk_seconds", self.talk_seconds, SECONDS),
            ("transfer_seconds", self.transfer_seconds, SECONDS),
            ("move_seconds", self.move_seconds, SECONDS),
        ])
    }
}
