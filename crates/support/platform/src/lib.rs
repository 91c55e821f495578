//! The code that depends on the operating system or the machine: processes, standard streams, CPU
//! clocks and the machine's speed.
//!
//! `.ci/cross` type-checks this crate for Windows and macOS, and names the compiler version that it
//! must therefore build with.

mod speed;
mod supervised;
// Not `cfg_attr`, which cargo-mutants does not follow.
#[cfg(unix)]
#[path = "unix.rs"]
mod system;
#[cfg(windows)]
#[path = "windows.rs"]
mod system;
mod usage;

use std::env;
use std::path::PathBuf;

pub use speed::get_machine_scale;
pub use supervised::SupervisedChild;
#[cfg(target_os = "linux")]
pub use system::is_dumpable;
pub use system::{
    count_context_switches, get_process_cpu_time, is_abort, is_file_size_signal,
    is_killed_externally, kill_group, kill_own_group, measure_child, measure_child_tree,
    redirect_prints, redirect_stdout, start_own_group, take_standard_streams,
};
pub use usage::{ContextSwitches, ResourceUsage};

/// `$XDG_CACHE_HOME/kata`, or else `~/.cache/kata`; `None` if the user has no home directory.
pub fn get_cache_directory() -> Option<PathBuf> {
    let configured = env::var_os("XDG_CACHE_HOME").filter(|path| !path.is_empty());
    let parent = configured.map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cache")));
    Some(parent?.join("kata"))
}
