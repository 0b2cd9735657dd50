//! A record of any game. This is the one place where the log erases the games' types.

use counteroffer_engine::{Game, GameKind, Outcome, Seat, list_games};
use serde::Serialize;

use crate::{Hosted, Line, Occupant, Record, Recorded};

macro_rules! define_any_record {
    ($($game:ident in $module:ident),+) => {
        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[serde(tag = "game", rename_all = "kebab-case")]
        pub enum AnyRecord {
            $($game(Record<counteroffer_engine::$module::$game>)),+
        }

        impl AnyRecord {
            pub fn kind(&self) -> GameKind {
                match self {
                    $(Self::$game(_) => GameKind::$game),+
                }
            }
        }
    };
}

list_games!(define_any_record);

/// Evaluates an expression with a name bound to the typed record inside an [`AnyRecord`].
#[macro_export]
macro_rules! with_record {
    ($any:expr, $record:ident => $body:expr) => {
        $crate::list_games!($crate::match_record, ($any, $record, $body))
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! match_record {
    (($any:expr, $record:ident, $body:expr) $($game:ident in $module:ident),+) => {
        match $any {
            $($crate::AnyRecord::$game($record) => $body),+
        }
    };
}

/// Writes the two methods of [`super::Recorded`] that differ only in the game's name.
macro_rules! erased_as {
    ($variant:ident) => {
        fn erase(record: $crate::Record<Self>) -> $crate::AnyRecord {
            $crate::AnyRecord::$variant(record)
        }

        fn recover(record: &$crate::AnyRecord) -> Option<&$crate::Record<Self>> {
            if let $crate::AnyRecord::$variant(record) = record { Some(record) } else { None }
        }
    };
}

impl AnyRecord {
    pub fn seats(&self) -> &[Occupant] {
        with_record!(self, record => &record.seats)
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        with_record!(self, record => record.outcome.as_ref())
    }

    /// See [`Game::decimals`].
    pub fn decimals(&self) -> u8 {
        fn decimals<G: Game>(record: &Record<G>) -> u8 {
            G::decimals(&record.scenario)
        }
        with_record!(self, record => decimals(record))
    }

    pub fn hosted(&self) -> Option<&Hosted> {
        with_record!(self, record => record.hosted.as_deref())
    }

    pub fn notes(&self) -> &[Line] {
        with_record!(self, record => &record.notes)
    }

    /// Names a seat's role, or else the seat itself.
    pub fn role(&self, seat: Seat) -> String {
        fn role<G: Recorded>(record: &Record<G>, seat: Seat) -> String {
            G::role(&record.scenario, seat)
        }
        with_record!(self, record => role(record, seat))
    }

    pub fn person(&self) -> Option<Seat> {
        with_record!(self, record => record.person())
    }
}
