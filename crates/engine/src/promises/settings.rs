//! What a link, a study or a command may change about the game.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Condition, FixedBoard, Phase, SocialWeight, talman_scenarios};
use crate::setting::{self, BadSetting, Declared, Words};
use crate::talk::vocabulary;
use crate::{Millis, Seat};

const WEIGHTS: RangeInclusive<u16> = 0..=1_000;
/// The search for a plan grows quickly with it.
const DETOURS: RangeInclusive<u16> = 0..=4;
const SECONDS: RangeInclusive<u16> = 0..=7_200;
const BOARDS: &str = "boards";

crate::settings! {
    pub(super) const SETTINGS;
    Terms {
        form: "form" = "group" in Words(Form::ALL, Form::id), "duel or group; duel if purb is seated";
        scoring: "scoring" = "gal" in Words(Formula::ALL, Formula::id),
            "gal, or talman to divide all but the goal's points by the board's rows plus columns";
        goal_points: "goal-points" = "100" in WEIGHTS, "points for reaching the goal";
        chip_points: "chip-points" = "5" in WEIGHTS, "points for each chip left over";
        distance_cost: "distance-cost" = "10" in WEIGHTS, "points lost for each step that is left to the goal";
        move_cost: "move-cost" = "0" in WEIGHTS, "points lost for each step taken";
        pass_limit: "pass-limit" = "3" in 1..=10, "passes in a row that end a duel, or freeze a player in a group";
        detour: "detour" = "2" in DETOURS, "how many steps longer than the distance a plan may be";
        talk_seconds: "talk-seconds" = "0" in SECONDS, "the time limit of each talk phase; 0 for none";
        transfer_seconds: "transfer-seconds" = "0" in SECONDS, "the same for each transfer phase";
        move_seconds: "move-seconds" = "0" in SECONDS, "the same for each move phase";
        re_offers: "re-offers" = "0" in 0..=4,
            "further offers that a player may make to one partner in its turn, each after a refusal; 2 allows three";
        social_weight: "social-weight" = "0" in SocialWeight::read,
            "from 0 to 1: the mean of the others' scores, times this, is added to each score";
    }
    Settings {
        boards: BOARDS = "fixed" in read_boards,
            "fixed, generated, co-dependent, asymmetric, all-dep or one-self; generated if any of the last six \
             settings is given";
        first_board: "first-board" = "1" in 1..=2, "which of the two fixed boards a series begins on: 1 or 2";
        first: "first" = "random" in read_first, "the seat that talks first in the first round, or random";
        ..{ terms: Terms::default(), seats: 4, generator: Generator::default(), given: Given::default() }
    }
    Generator {
        size: "size" = "6" in 6..=8, "of a generated board: 6, 7 or 8";
        nearer: "nearer" = "0" in 0..=4, "how much nearer than the greatest distance its players start, 0 to 4";
        in_line: "in-line" = "false" in setting::switch, "they start in the goal's row or column";
        extra_chips: "extra-chips" = "2" in 0..=6, "their chips beyond the distance";
        conditions: "conditions" = "helpable" in read_conditions,
            "independent, helpable, unhelpable or mixed: one for all seats, or one for each with + between";
        talman_scenario: "talman-scenario" = "0" in 0..=talman_scenarios::COUNT,
            "1 to 30: a two-player scenario of the thesis's appendix A, in place of the five settings before";
    }
}

vocabulary! {
    #[derive(JsonSchema)]
    Form {
        Duel = "duel",
        Group = "group",
    }
}

vocabulary! {
    /// Says whether scores follow the formula of Gal et al. or that of Talman.
    #[derive(JsonSchema)]
    Formula {
        Gal = "gal",
        Talman = "talman",
    }
}

/// The numbers in the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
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
    #[serde(skip_serializing_if = "is_off")]
    pub re_offers: u16,
    #[serde(skip_serializing_if = "SocialWeight::is_off")]
    pub social_weight: SocialWeight,
}

fn is_off(count: &u16) -> bool {
    *count == 0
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
    boards: Boards,
    pub(super) first_board: usize,
    pub(super) first: Option<Seat>,
    pub(super) generator: Generator,
    given: Given,
}

/// The settings of generated boards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Generator {
    pub size: u8,
    pub nearer: u8,
    pub in_line: bool,
    pub extra_chips: u16,
    /// There is one condition for all seats, or one for each. `None` is drawn anew for each game.
    pub conditions: Vec<Option<Condition>>,
    /// It is 0 unless the board is to be one of the thesis's scenarios.
    pub talman_scenario: usize,
}

/// Records which settings were given, since a setting of the generator changes the default of `boards`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Given {
    boards: bool,
    generator: bool,
}

fn read_boards(key: &str, value: &str) -> Result<Boards, BadSetting> {
    let mut kinds = vec![("fixed", Boards::Fixed), ("generated", Boards::Generated)];
    kinds.extend(FixedBoard::ALL.iter().map(|&board| (board.id(), Boards::One(board))));
    setting::choice(key, value, &kinds)
}

fn read_first(key: &str, value: &str) -> Result<Option<Seat>, BadSetting> {
    let seat = |number| Some(Seat(number));
    setting::choice(key, value, &[("random", None), ("0", seat(0)), ("1", seat(1)), ("2", seat(2)), ("3", seat(3))])
}

fn read_conditions(key: &str, value: &str) -> Result<Vec<Option<Condition>>, BadSetting> {
    let mut kinds = Vec::from_iter(Condition::ALL.iter().map(|&kind| (kind.id(), Some(kind))));
    kinds.push(("mixed", None));
    // A link reads + as a space.
    value.split(['+', ',', ' ']).map(|word| setting::choice(key, word, &kinds)).collect()
}

impl Settings {
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<(), BadSetting> {
        if self.generator.apply(key, value)? {
            self.given.generator = true;
        } else if self.apply(key, value)? {
            self.given.boards |= key == BOARDS;
        } else {
            self.terms.set(key, value)?;
        }
        Ok(())
    }

    pub(super) fn boards(&self) -> Boards {
        if self.given.generator && !self.given.boards { Boards::Generated } else { self.boards }
    }

    /// Whether the settings suit each other and the number of seats.
    pub fn check(&self) -> Result<(), String> {
        let seats = self.seats;
        self.terms.check_seats(seats)?;
        let talman_scenario = self.generator.talman_scenario;
        if talman_scenario > 0
            && (seats != 2 || self.generator != Generator { talman_scenario, ..Generator::default() })
        {
            return Err("talman-scenario is for 2 players, and sets all else about the board itself".into());
        }
        match (self.boards(), self.first, self.generator.conditions.len()) {
            (Boards::Fixed | Boards::One(_), ..) if self.given.generator => {
                Err("size, nearer, in-line, extra-chips, conditions and talman-scenario need boards=generated".into())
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
        if self.apply(key, value)? { Ok(()) } else { Err(BadSetting::not_a_term(key, SETTINGS)) }
    }

    pub(super) fn check_seats(self, seats: usize) -> Result<(), String> {
        match (self.form, seats) {
            (_, 2) | (Form::Group, 3 | 4) => Ok(()),
            (Form::Duel, _) => Err(format!("a duel is for 2 players, not {seats}")),
            (Form::Group, _) => Err(format!("a group game is for 2 to 4 players, not {seats}")),
        }
    }

    pub(super) fn check(self) -> Result<(), String> {
        self.check_ranges("terms").map_err(|fault| fault.0)
    }
}
