//! A line of progress on stderr.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

/// The minimum time between two lines, if stderr is not a terminal.
const LOG_INTERVAL: Duration = Duration::from_secs(3);

/// On a terminal, one line that each update overwrites. Dropping it erases the line.
#[derive(Default)]
pub struct ProgressLine {
    displayed_width: usize,
    last_logged_at: Option<Instant>,
}

impl ProgressLine {
    /// Replaces the line with `text`. Without a terminal, prints `text` unless the previous line
    /// was printed within [`LOG_INTERVAL`].
    pub fn show(&mut self, text: &str) {
        if io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "\r{text:<0$}", self.displayed_width);
            self.displayed_width = text.len();
        } else if self.last_logged_at.is_none_or(|instant| instant.elapsed() > LOG_INTERVAL) {
            let _ = writeln!(io::stderr(), "{text}");
            self.last_logged_at = Some(Instant::now());
        }
    }

    /// Shows `N of TOTAL ...`, but only on a terminal and if `total_count` is more than 1.
    pub fn show_count(&mut self, completed_count: usize, total_count: usize) {
        if total_count > 1 && io::stderr().is_terminal() {
            self.show(&format!("{completed_count} of {total_count} ..."));
        }
    }

    /// Prints `text` on a line that is not overwritten.
    pub fn print_permanently(&mut self, text: &str) {
        self.clear();
        let _ = writeln!(io::stderr(), "{text}");
    }

    /// Erases the line.
    pub fn clear(&mut self) {
        let width = std::mem::take(&mut self.displayed_width);
        if width > 0 {
            let _ = write!(io::stderr(), "\r{:width$}\r", "");
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        self.clear();
    }
}
