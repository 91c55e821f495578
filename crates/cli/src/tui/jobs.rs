//! Runs cancellable background jobs on threads.

use std::env;
use std::path::PathBuf;
use std::process::{Command, Output};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::Result;
use kata_course::{CancellationToken, Course, JudgeClient, Kata, Toolchain, process};

use crate::output;

/// How long quitting waits for jobs to kill their subprocesses and delete their temporary
/// directories.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_millis(300);

/// The handle of a job that sends events of type `Event`. Dropping it cancels the job and discards
/// its events, so a stale verdict cannot reach the screen.
pub struct Job<Event> {
    cancellation: CancellationToken,
    receiver: Receiver<Result<Event>>,
    pub started_at: Instant,
}

impl<Event> Job<Event> {
    /// Returns the next event of the job in `slot` without blocking. Clears `slot` once the job has
    /// ended.
    pub fn try_receive(slot: &mut Option<Self>) -> Option<Result<Event>> {
        let event = slot.as_ref()?.receiver.try_recv();
        if matches!(event, Err(TryRecvError::Disconnected)) {
            *slot = None;
        }
        event.ok()
    }
}

impl<Event> Drop for Job<Event> {
    fn drop(&mut self) {
        self.cancellation.cancel();
    }
}

/// Spawns jobs. Dropping it cancels all builds and waits briefly for the threads.
pub struct JobRunner {
    shared: Arc<SharedState>,
    threads: Vec<JoinHandle<()>>,
}

struct SharedState {
    course: Course,
    /// The path of this program. It is resolved at startup, since cargo may later replace the file,
    /// after which `current_exe` names a deleted one.
    executable: PathBuf,
    toolchain: OnceLock<Toolchain>,
    shutdown: CancellationToken,
}

impl JobRunner {
    /// Fails if the path of the running executable is unknown.
    pub fn new(course: &Course) -> Result<Self> {
        let shared = SharedState {
            course: course.clone(),
            executable: env::current_exe()?,
            toolchain: OnceLock::new(),
            shutdown: CancellationToken::default(),
        };
        Ok(Self { shared: Arc::new(shared), threads: Vec::new() })
    }

    /// Runs `task` on a new thread. If it fails, the error is the job's last event.
    pub fn spawn<Event: Send + 'static>(
        &mut self,
        task: impl FnOnce(&JobContext<Event>) -> Result<()> + Send + 'static,
    ) -> Job<Event> {
        let (sender, receiver) = mpsc::channel();
        let cancellation = CancellationToken::default();
        let context = JobContext {
            shared: Arc::clone(&self.shared),
            cancellation: cancellation.clone(),
            sender,
        };
        self.threads.retain(|thread| !thread.is_finished());
        self.threads.push(thread::spawn(move || {
            if let Err(error) = task(&context) {
                let _ = context.sender.send(Err(error));
            }
        }));
        Job { cancellation, receiver, started_at: Instant::now() }
    }
}

impl Drop for JobRunner {
    fn drop(&mut self) {
        self.shared.shutdown.cancel();
        let deadline = Instant::now() + SHUTDOWN_TIMEOUT;
        while !self.threads.iter().all(JoinHandle::is_finished) && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(2));
        }
    }
}

/// What a running job uses to reach the course, build the judge and send events.
pub struct JobContext<Event> {
    shared: Arc<SharedState>,
    /// Cancelled when the [`Job`] is dropped.
    pub cancellation: CancellationToken,
    sender: Sender<Result<Event>>,
}

impl<Event> JobContext<Event> {
    /// Returns the course that the watch screen shows.
    pub fn course(&self) -> &Course {
        &self.shared.course
    }

    /// Sends `event` to the UI thread, or discards it if the [`Job`] was dropped.
    pub fn send(&self, event: Event) {
        let _ = self.sender.send(Ok(event));
    }

    /// Runs `kata` with `arguments` in the course root, and captures its output. If this program
    /// was built without the commands, cargo builds and runs one that has them.
    pub fn run_subcommand(&self, arguments: &[String]) -> Result<Output> {
        let mut command = Command::new(&self.shared.executable);
        if !cfg!(feature = "commands") {
            command = process::cargo_command();
            command.arg("kata");
        }
        command
            .args(arguments)
            .current_dir(self.course().root())
            .env(output::NO_PROGRESS_ENV_VAR, "1");
        process::run(&mut command, String::new(), &self.cancellation, None)
    }

    /// Returns a client of the judge of `kata`. Only shutdown cancels the judge's build, since
    /// frequent saves could otherwise keep it from finishing.
    pub fn build_client(&self, kata: &Kata) -> Result<JudgeClient> {
        let toolchain = match self.shared.toolchain.get() {
            Some(toolchain) => toolchain,
            None => {
                let mut toolchain = Toolchain::detect(self.course())?;
                toolchain.cancellation = self.shared.shutdown.clone();
                self.shared.toolchain.get_or_init(|| toolchain)
            }
        };
        let mut client = JudgeClient::build(toolchain, kata)?;
        anyhow::ensure!(!self.cancellation.is_cancelled(), "cancelled");
        client.set_cancellation(self.cancellation.clone());
        Ok(client)
    }
}
