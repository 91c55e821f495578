//! Runs a program in a pseudo-terminal, and emulates its screen.

use std::io::{Read, Write};
use std::num::NonZero;
use std::os::fd::{AsFd, OwnedFd};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::Pty;

use crate::collapse_whitespace;

/// Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(300);

/// Polls `condition` until it holds. Returns false on timeout.
pub fn wait_until(mut condition: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + TIMEOUT;
    while !condition() {
        if Instant::now() > deadline {
            return false;
        }
        thread::sleep(Duration::from_millis(5));
    }
    true
}

fn to_nonzero(number: u16) -> NonZero<u16> {
    NonZero::new(number).unwrap()
}

/// A child process and its screen. Dropping it kills the process.
pub struct Terminal {
    pty: Arc<Pty>,
    parser: Arc<Mutex<vt100::Parser>>,
    child: Child,
    /// Kept open, so that the terminal's settings can be read after the process exits.
    device: OwnedFd,
}

impl Terminal {
    pub fn spawn(command: &Command, columns: u16, rows: u16) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new(rows, columns)).unwrap();
        let mut pty_command = pty_process::blocking::Command::new(command.get_program())
            .args(command.get_args())
            .current_dir(command.get_current_dir().unwrap())
            .env("TERM", "xterm-256color");
        for (name, value) in command.get_envs() {
            pty_command = match value {
                Some(value) => pty_command.env(name, value),
                None => pty_command.env_remove(name),
            };
        }
        let device = pts.as_fd().try_clone_to_owned().unwrap();
        let child = pty_command.spawn(pts).unwrap();
        let pty = Arc::new(pty);
        let parser =
            Arc::new(Mutex::new(vt100::Parser::new(to_nonzero(rows), to_nonzero(columns), 0)));
        let (output, screen) = (Arc::clone(&pty), Arc::clone(&parser));
        thread::spawn(move || {
            let mut bytes = [0; 1 << 14];
            while let Ok(count @ 1..) = (&*output).read(&mut bytes) {
                screen.lock().unwrap().process(&bytes[..count]);
            }
        });
        Self { pty, parser, child, device }
    }

    pub fn screen(&self) -> vt100::Screen {
        self.parser.lock().unwrap().screen().clone()
    }

    pub fn text(&self) -> String {
        self.screen().contents()
    }

    pub fn has_color(&self) -> bool {
        let screen = self.screen();
        let (rows, columns) = screen.size();
        let cells =
            (0..rows.get()).flat_map(|row| (0..columns.get()).map(move |column| (row, column)));
        cells
            .filter_map(|(row, column)| screen.cell(row, column))
            .any(|cell| cell.fgcolor() != vt100::Color::Default)
    }

    /// Waits until the screen contains `expected`, with whitespace collapsed.
    #[track_caller]
    pub fn wait_for_text(&self, expected: &str) -> &Self {
        let is_shown = wait_until(|| collapse_whitespace(&self.text()).contains(expected));
        assert!(is_shown, "{expected:?} never appeared on:\n{}", self.text());
        self
    }

    pub fn send_keys(&self, keys: &str) -> &Self {
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&self, columns: u16, rows: u16) -> &Self {
        let mut parser = self.parser.lock().unwrap();
        parser.screen_mut().set_size(to_nonzero(rows), to_nonzero(columns));
        self.pty.resize(Size::new(rows, columns)).unwrap();
        self
    }

    pub fn process_id(&self) -> u32 {
        self.child.id()
    }

    /// Waits for the process to exit, and asserts that it restored the terminal.
    #[track_caller]
    pub fn wait_for_exit(mut self) -> ExitStatus {
        assert!(wait_until(|| self.child.try_wait().unwrap().is_some()), "{}", self.text());
        assert!(wait_until(|| !self.screen().alternate_screen() && !self.screen().hide_cursor()));
        let settings =
            Command::new("stty").arg("-a").stdin(self.device.try_clone().unwrap()).output();
        let settings = collapse_whitespace(&String::from_utf8(settings.unwrap().stdout).unwrap());
        assert!(settings.contains(" icanon ") && settings.contains(" echo "), "{settings}");
        self.child.wait().unwrap()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
