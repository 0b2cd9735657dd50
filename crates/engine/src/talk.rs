//! Small talk as data. It is put into words only on screen.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A line of free text may have this many characters.
pub const MOST_LINE_LETTERS: usize = 500;

/// Checks a line of free text, which is the only talk that is logged as words.
pub fn check_line(text: &str) -> Result<(), String> {
    match text.chars().count() {
        1..=MOST_LINE_LETTERS => Ok(()),
        count => Err(format!("a line must have 1 to {MOST_LINE_LETTERS} characters, not {count}")),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "SmallTalk")]
pub enum Talk {
    Phrase(Phrase),
    Mood(Mood),
}

pub use crate::vocabulary;

vocabulary! {
    /// The five emoticons of IAGO (Mell and Gratch 2016).
    #[derive(JsonSchema)]
    Mood {
        Happy = "happy",
        Neutral = "neutral",
        Surprised = "surprised",
        Sad = "sad",
        Angry = "angry",
    }
}

vocabulary! {
    #[derive(JsonSchema)]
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

vocabulary! {
    /// The remarks of Multi-Issue and Contract.
    #[derive(JsonSchema)]
    Remark {
        BothWin = "both-win",
        Thanks = "thanks",
        Unfair = "unfair",
        HurryUp = "hurry-up",
        AskOffer = "ask-offer",
        DemandOffer = "demand-offer",
        PoliteThreat = "polite-threat",
        CurtThreat = "curt-threat",
        Withhold = "withhold",

        Hello = "hello",
        CurtHello = "curt-hello",
        TryThis = "try-this",
        CurtTryThis = "curt-try-this",
        YouFirst = "you-first",
        Contradiction = "contradiction",
        TimeIsShort = "time-is-short",
        Sacrifice = "sacrifice",
        CallInFavor = "call-in-favor",

        DraftInvitation = "draft-invitation",
        SecondInvitation = "second-invitation",
        ThirdInvitation = "third-invitation",
        MyPick = "my-pick",
        OneAtATime = "one-at-a-time",
        TakeItWhole = "take-it-whole",
        AlreadyTaken = "already-taken",
        DraftAgain = "draft-again",
        CannotDraft = "cannot-draft",
        FullDeal = "full-deal",
        OverToYou = "over-to-you",
        CostsTooMuch = "costs-too-much",
    }
}

impl Remark {
    /// Returns whether the remark asks the hearer to take turns claiming whole issues, and to go first.
    pub fn invites_a_draft(self) -> bool {
        matches!(self, Self::DraftInvitation | Self::SecondInvitation | Self::ThirdInvitation)
    }

    pub fn asks_for_an_offer(self) -> bool {
        matches!(self, Self::AskOffer | Self::DemandOffer)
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
