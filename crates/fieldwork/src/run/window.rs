//! A window that is narrower than the study allows. Turning a phone often mends that, so it is asked for first.

use counteroffer_log::Timestamp;
use counteroffer_study::design::ExitReason;

use super::{Screen, StudyRun};

impl StudyRun {
    /// Whether the window that the session has logged is too narrow.
    pub fn is_window_too_narrow(&self) -> bool {
        self.participation().window.is_some_and(|[width, _]| width < self.design().recruitment.least_width)
    }

    /// Begins the study once the window is wide enough. The size is in CSS pixels.
    pub fn window_resized(&mut self, size: [u32; 2], now: Timestamp) {
        if self.screen == Screen::TooNarrow {
            self.change(now, |participation| participation.window = Some(size));
            self.find_screen(now);
        }
    }

    /// Ends the study for someone who says that their window can be no wider.
    pub fn give_up_on_window(&mut self, now: Timestamp) {
        if self.screen == Screen::TooNarrow {
            self.end(ExitReason::UnusableDevice, now);
        }
    }
}
