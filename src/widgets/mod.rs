//! The pieces that every screen is built from. None knows any rules.

mod board;
mod chat;
mod chips;
mod controls;
mod dialog;
mod face;
mod frame;
mod goods;
mod loading;
mod markdown;
mod needs_host;
mod pieces;
mod qr;
mod trays;
mod tutorial;

pub use board::{BoardView, Flag, Trail};
pub use chat::{Bubble, ChatStrip, Emoticons, REMARKS, Side, TalkBubble, TalkButtons};
pub use chips::{ChipCounter, ChipRow, Hand, Trade};
pub use controls::{Button, Choice, CopyField, Countdown, DownloadButton, Figure, FileButton, Select, Stepper};
pub use dialog::Dialog;
pub use face::Face;
pub use frame::{Frame, FrameContext, Problem, SiteLinks, bring_into_view, focus_soon, rescue_focus};
pub use goods::{GoodIcon, GoodName, has_picture};
pub use loading::{loading, when_loaded};
pub use markdown::{Markdown, prose};
pub use needs_host::{HowToGetAHost, NeedsHost};
pub use pieces::{Pieces, Token};
pub use qr::Qr;
pub use trays::{Held, Trays};
pub use tutorial::TutorialBanner;
