//! The occasions to speak that several games share.

use counteroffer_engine::talk::{Mood, Remark};

use crate::widgets::Cue;

pub fn to_a_mood(mood: Mood) -> Cue {
    Cue::After(match mood {
        Mood::Happy => "says-to-a-smile",
        Mood::Sad | Mood::Angry => "says-to-a-frown",
        Mood::Neutral | Mood::Surprised => "says-to-a-look",
    })
}

/// The player's remark gets an answer, and the agent's own is put in its own words.
pub fn of_remark(remark: Remark, is_players: bool) -> Cue {
    if is_players {
        return Cue::After(match remark {
            Remark::BothWin => "says-to-both-win",
            Remark::Thanks => "says-to-thanks",
            Remark::Unfair => "says-to-unfair",
            Remark::HurryUp | Remark::DemandOffer => "says-to-hurry",
            Remark::AskOffer => "says-to-a-request",
            Remark::PoliteThreat | Remark::CurtThreat => "says-to-a-threat",
            _ => "says-to-a-look",
        });
    }
    Cue::Instead(match remark {
        Remark::OverToYou | Remark::HurryUp => "says-your-turn".into(),
        Remark::TryThis | Remark::CurtTryThis => "says-no".into(),
        Remark::CostsTooMuch => "says-lowball".into(),
        Remark::DraftInvitation => "says-take-turns".into(),
        Remark::Withhold => "says-not-telling".into(),
        _ => format!("remark-{}", remark.id()),
    })
}
