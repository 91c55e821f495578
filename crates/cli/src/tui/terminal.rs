//! Puts the terminal in raw mode on the alternate screen, and restores it on exit, signal or panic.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, panic, process};

use anyhow::{Context, Result};
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, DisableLineWrap, EnableLineWrap,
    EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{execute, queue};

use crate::render::{AnsiEncoder, Line};

/// The columns and rows of a terminal that reports no size.
const DEFAULT_SIZE: (u16, u16) = (80, 24);

/// Owns the screen until it is dropped. The mouse is not captured, so that text selection and links
/// work.
pub struct Terminal<'a> {
    encoder: AnsiEncoder<'a>,
    drawn_rows: Vec<String>,
    termination_flag: Arc<AtomicBool>,
}

impl<'a> Terminal<'a> {
    /// Enters the alternate screen, and installs the signal handlers and the panic hook. Links
    /// resolve against `course_root`.
    pub fn enter(course_root: &'a Path) -> Result<Self> {
        let termination_flag = Arc::default();
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, Arc::clone(&termination_flag))?;
        }
        let default_hook = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            // Restore first, or the panic message would be lost with the alternate screen. A panic
            // in a job also exits the process.
            restore_terminal();
            default_hook(panic);
            process::exit(crate::output::ERROR_EXIT_CODE.into());
        }));
        let has_color = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let encoder = AnsiEncoder { course_root, has_color };
        let terminal = Self { encoder, drawn_rows: Vec::new(), termination_flag };
        enter_raw_screen()?;
        Ok(terminal)
    }

    /// Restores the terminal while `action` runs, so that another program can use it.
    pub fn suspend_while<T>(&mut self, action: impl FnOnce() -> T) -> Result<T> {
        restore_terminal();
        let result = action();
        // A Ctrl-C during `action` was meant for the other program.
        self.termination_flag.store(false, Ordering::Relaxed);
        self.invalidate();
        enter_raw_screen().map(|()| result)
    }

    /// Whether a termination signal was received.
    pub fn is_termination_requested(&self) -> bool {
        self.termination_flag.load(Ordering::Relaxed)
    }

    /// Returns `(columns, rows)`.
    pub fn size(&self) -> (usize, usize) {
        let size = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
        let (columns, rows) = size.unwrap_or(DEFAULT_SIZE);
        (columns.into(), rows.into())
    }

    /// Redraws only the `rows` that changed, which avoids flicker and keeps the text selection.
    pub fn draw(&mut self, rows: &[Line]) -> io::Result<()> {
        let encoded_rows: Vec<String> = rows.iter().map(|row| self.encoder.encode(row)).collect();
        let mut buffer = Vec::new();
        queue!(buffer, BeginSynchronizedUpdate)?;
        for (row_index, row) in (0..).zip(&encoded_rows) {
            if self.drawn_rows.get(usize::from(row_index)) != Some(row) {
                queue!(buffer, MoveTo(0, row_index), Clear(ClearType::CurrentLine))?;
                buffer.extend(row.as_bytes());
            }
        }
        queue!(buffer, EndSynchronizedUpdate)?;
        self.drawn_rows = encoded_rows;
        io::stdout().write_all(&buffer)?;
        io::stdout().flush()
    }

    /// Makes the next [`draw`](Self::draw) redraw every row.
    pub fn invalidate(&mut self) {
        self.drawn_rows.clear();
    }
}

impl Drop for Terminal<'_> {
    fn drop(&mut self) {
        restore_terminal();
    }
}

fn enter_raw_screen() -> Result<()> {
    terminal::enable_raw_mode().context("cannot read keys from this terminal")?;
    execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, Hide)?;
    // Bracketed paste keeps pasted code from acting as keys. Older consoles do not support it.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

fn restore_terminal() {
    let _ = execute!(io::stdout(), DisableBracketedPaste);
    let _ = execute!(io::stdout(), EnableLineWrap, Show, LeaveAlternateScreen);
    let _ = terminal::disable_raw_mode();
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;
    use std::thread;

    use super::*;

    const CHILD_ENV_VAR: &str = "KATA_TEST_IS_ON_PTY";

    /// The test runs itself as a child process in a pseudo-terminal, and the child panics.
    #[test]
    fn panic_in_any_thread_restores_the_terminal_before_it_is_reported() {
        if env::var_os(CHILD_ENV_VAR).is_some() {
            let _terminal = Terminal::enter(Path::new("/")).unwrap();
            let _ = thread::spawn(|| panic!("job failed")).join();
            return;
        }
        let (mut pty, pts) = pty_process::blocking::open().unwrap();
        let mut child = pty_process::blocking::Command::new(env::current_exe().unwrap())
            .args(["panic_in_any_thread", "--nocapture"])
            .env(CHILD_ENV_VAR, "1")
            .spawn(pts)
            .unwrap();
        let mut output = Vec::new();
        let _ = pty.read_to_end(&mut output);
        let output = String::from_utf8_lossy(&output);
        let (_, after_restore) = output.split_once("\x1b[?1049l").expect(&output);
        // The terminal adds the `\r` only outside raw mode.
        assert!(after_restore.contains("job failed\r\n"), "{output:?}");
        assert_eq!(child.wait().unwrap().code(), Some(2));
    }
}
