//! What follows from the list of games, which is [`list_games!`](crate::list_games).

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Game;

macro_rules! define_game_kind {
    ($($game:ident in $module:ident),+) => {
        /// Names one of the games at run time.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum GameKind {
            $($game),+
        }

        impl GameKind {
            pub const ALL: [Self; [$(GameKind::$game),+].len()] = [$(Self::$game),+];
        }
    };
}
list_games!(define_game_kind);

impl GameKind {
    pub fn id(self) -> &'static str {
        crate::with_game!(self, G => G::ID)
    }
}

/// Evaluates an expression with a type name bound to the rules of a [`GameKind`].
#[macro_export]
macro_rules! with_game {
    ($kind:expr, $rules:ident => $body:expr) => {
        $crate::list_games!($crate::match_game, ($kind, $rules, $body))
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! match_game {
    (($kind:expr, $rules:ident, $body:expr) $($game:ident in $module:ident),+) => {
        match $kind {
            $($crate::GameKind::$game => {
                type $rules = $crate::$module::$game;
                $body
            })+
        }
    };
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for GameKind {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::ALL
            .into_iter()
            .find(|kind| kind.id().eq_ignore_ascii_case(text))
            .ok_or_else(|| format!("there is no game \"{text}\"; choose from {}", Self::ALL.map(Self::id).join(", ")))
    }
}
