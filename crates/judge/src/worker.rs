//! The worker: a child process that calls the function under test, and knows no expected answer.

mod child;
mod output;
mod parent;
mod wire;

#[cfg(feature = "server")]
pub use child::capture_stdout;
pub use child::{call_catching_panic, is_worker, serve_calls};
pub use parent::WorkerProcess;
