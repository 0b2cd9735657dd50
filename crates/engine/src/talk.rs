//! Small talk as data. It is put into words only on screen.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Talk {
    Phrase(Phrase),
    Mood(Mood),
}

/// Defines an enum whose every variant has one id, for files, settings and the catalogue.
#[macro_export]
macro_rules! vocabulary {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $id:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum $name {
            $(#[serde(rename = $id)] $variant),+
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),+];
            /// The ids are in the order of `ALL`.
            pub const IDS: &[&str] = &[$($id),+];

            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id),+
                }
            }
        }
    };
}
pub use vocabulary;

vocabulary! {
    /// The five emoticons of IAGO (Mell and Gratch 2016).
    Mood {
        Happy = "happy",
        Neutral = "neutral",
        Surprised = "surprised",
        Sad = "sad",
        Angry = "angry",
    }
}

vocabulary! {
    Phrase {
        BothWin = "both-win",
        Unfair = "unfair",
        Doubt = "doubt",
        TrustMe = "trust-me",
        AskGoal = "ask-goal",
        NoGood = "no-good",
        LastOffer = "last-offer",
        Thanks = "thanks",
    }
}

/// A kind of talk that a study's condition can switch off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speech {
    /// An offer names a goal.
    GoalMessage,
    /// This is all other talk: phrases, moods, accusations, statements and questions.
    Chat,
}

impl std::fmt::Display for Speech {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::GoalMessage => "goal messages",
            Self::Chat => "chat",
        })
    }
}
