//! The pieces that every screen is built from. None knows any rules.

mod board;
mod chat;
mod chips;
mod controls;
mod dialog;
mod face;
mod frame;
mod goods;
mod language;
mod loading;
mod markdown;
mod needs_host;
mod pieces;
mod qr;
mod share;
mod trays;
mod tutorial;
mod voice;

pub use board::{BoardView, Flag, Trail};
pub use chat::{Bubble, ChatStrip, Emoticons, REMARKS, Side, TalkBubble, TalkButtons, latest_words};
pub use chips::{ChipCounter, ChipRow, Hand, Trade, exchanged};
pub use controls::{Button, Choice, CopyField, Countdown, DownloadButton, Figure, FileButton, Select, Stepper};
pub use dialog::Dialog;
pub use face::{Face, FaceStyle};
pub use frame::{Frame, FrameContext, Problem, SiteLinks, bring_into_view, focus_soon, rescue_focus};
pub use goods::{GoodIcon, GoodName, has_picture};
pub use language::{in_english, in_language, technical_cause};
pub use loading::{loading, when_loaded};
pub use markdown::{Markdown, prose};
pub use needs_host::{HowToGetAHost, NeedsHost};
pub use pieces::{Pieces, Token, steps_up_to};
pub use qr::Qr;
pub use share::Share;
pub use trays::{Held, Trays};
pub use tutorial::TutorialBanner;
pub use voice::{Cue, SeriesSoFar, Speaker, Voice, VoiceStyle};
