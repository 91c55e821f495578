//! Linux and macOS.

use std::ffi::CStr;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::os::fd::{AsFd, AsRawFd, RawFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use crate::usage::{ContextSwitches, ResourceUsage};

/// Makes the command lead a process group, so that [`kill_group`] reaches all that it starts.
pub fn start_own_group(command: &mut Command) {
    command.process_group(0);
}

/// Kills a child that has not been waited for yet, and all that it started.
pub fn kill_group(child: &mut Child) {
    // SAFETY: takes no pointers. An unreaped child's id cannot have been reused.
    unsafe { libc::killpg(child.id().cast_signed(), libc::SIGKILL) };
    let _ = child.kill();
}

/// Ends this process and its group at once, without allocating.
pub fn kill_own_group() -> ! {
    // SAFETY: neither call takes pointers.
    unsafe {
        libc::kill(0, libc::SIGKILL);
        libc::_exit(1)
    }
}

/// Whether the process ended as Rust ends one whose stack overflowed.
pub fn is_abort(status: ExitStatus) -> bool {
    // A sandbox passes a signal on as an exit code, the way shells do.
    let signal = status.signal().or(status.code().map(|code| code - 128));
    matches!(signal, Some(libc::SIGABRT | libc::SIGSEGV | libc::SIGBUS))
}

/// Whether the process was ended by a signal that only another process or the kernel's
/// out-of-memory killer sends.
pub fn is_killed_externally(status: ExitStatus) -> bool {
    let signal = status.signal().or(status.code().map(|code| code - 128));
    matches!(signal, Some(libc::SIGKILL | libc::SIGTERM | libc::SIGINT | libc::SIGHUP))
}

/// Whether the process was ended for exceeding its limit on the size of a file.
pub fn is_file_size_signal(status: ExitStatus) -> bool {
    status.signal().or(status.code().map(|code| code - 128)) == Some(libc::SIGXFSZ)
}

/// The context switches of this process's other threads.
#[cfg(target_os = "linux")]
pub fn count_context_switches() -> ContextSwitches {
    // SAFETY: zeroes are a valid `rusage`, and the pointer is valid for writes.
    let [thread, process] = [libc::RUSAGE_THREAD, libc::RUSAGE_SELF].map(|scope| unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(scope, &raw mut usage);
        usage
    });
    ContextSwitches {
        voluntary: (process.ru_nvcsw - thread.ru_nvcsw) as u64,
        involuntary: (process.ru_nivcsw - thread.ru_nivcsw) as u64,
        major_faults: (process.ru_majflt - thread.ru_majflt) as u64,
    }
}

/// Zeroes: only Linux counts context switches by thread.
#[cfg(not(target_os = "linux"))]
pub fn count_context_switches() -> ContextSwitches {
    ContextSwitches::default()
}

/// The usage of `child` so far, without the processes that it started.
pub fn measure_child(child: &Child) -> Option<ResourceUsage> {
    measure_process(child.id())
}

/// Like [`measure_child`]. On Linux it includes the processes that `child` started.
pub fn measure_child_tree(child: &Child) -> Option<ResourceUsage> {
    measure_process_tree(child.id())
}

fn measure_process_tree(process_id: u32) -> Option<ResourceUsage> {
    let mut usage = measure_process(process_id)?;
    let children = fs::read_to_string(format!("/proc/{process_id}/task/{process_id}/children"));
    let children = children.unwrap_or_default();
    for child in children.split_whitespace().filter_map(|id| measure_process_tree(id.parse().ok()?))
    {
        usage.cpu_time += child.cpu_time;
        usage.resident_bytes += child.resident_bytes;
    }
    Some(usage)
}

#[cfg(not(target_os = "macos"))]
fn measure_process(process_id: u32) -> Option<ResourceUsage> {
    let stat = fs::read_to_string(format!("/proc/{process_id}/stat")).ok()?;
    // proc_pid_stat(5) numbers the fields from 1. The second, the name, can contain spaces.
    let fields = Vec::from_iter(stat.rsplit_once(')')?.1.split_whitespace());
    let read_field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    // SAFETY: takes no pointers.
    let read_setting = |name| unsafe { libc::sysconf(name) }.max(1) as u64;
    let tick_count = read_field(14)? + read_field(15)?;
    Some(ResourceUsage {
        cpu_time: Duration::from_millis(tick_count * 1000 / read_setting(libc::_SC_CLK_TCK)),
        resident_bytes: read_field(24)? * read_setting(libc::_SC_PAGESIZE),
    })
}

/// The resident bytes include those that are compressed.
#[cfg(target_os = "macos")]
fn measure_process(process_id: u32) -> Option<ResourceUsage> {
    unsafe extern "C" {
        /// Writes the numerator and denominator of the nanoseconds per tick. `libc` deprecates its binding.
        fn mach_timebase_info(ratio: *mut [u32; 2]) -> libc::c_int;
    }
    let mut ratio = [1, 1];
    // SAFETY: zeroes are a valid `rusage_info_v0`, which is the layout of `RUSAGE_INFO_V0`, and both
    // pointers are valid for writes.
    let (result, usage) = unsafe {
        let mut usage: libc::rusage_info_v0 = std::mem::zeroed();
        mach_timebase_info(&raw mut ratio);
        let id = process_id.cast_signed();
        (libc::proc_pid_rusage(id, libc::RUSAGE_INFO_V0, (&raw mut usage).cast()), usage)
    };
    let tick_count = usage.ri_user_time + usage.ri_system_time;
    let nanoseconds = (tick_count * u64::from(ratio[0])).checked_div(u64::from(ratio[1]))?;
    let cpu_time = Duration::from_nanos(nanoseconds);
    (result == 0).then_some(ResourceUsage { cpu_time, resident_bytes: usage.ri_phys_footprint })
}

/// The CPU time of this process, over all its threads.
pub fn get_process_cpu_time() -> Duration {
    read_clock(libc::CLOCK_PROCESS_CPUTIME_ID)
}

/// The CPU time of the calling thread.
pub fn get_thread_cpu_time() -> Duration {
    read_clock(libc::CLOCK_THREAD_CPUTIME_ID)
}

fn read_clock(clock: libc::clockid_t) -> Duration {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: `time` is a valid place to write to.
    unsafe { libc::clock_gettime(clock, &raw mut time) };
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

/// The host name and, where Linux reports it, the CPU model: a virtual machine can keep the one
/// and change the other.
pub fn identify_machine() -> String {
    let mut buffer = [0_u8; 256];
    // SAFETY: the length is within the buffer, and leaves its last byte zero.
    unsafe { libc::gethostname(buffer.as_mut_ptr().cast(), buffer.len() - 1) };
    let host_name = CStr::from_bytes_until_nul(&buffer).unwrap_or_default();
    let cpu_model = File::open("/proc/cpuinfo").ok().and_then(|file| {
        BufReader::new(file)
            .lines()
            .map_while(Result::ok)
            .find(|line| line.starts_with("model name"))
    });
    format!("{host_name:?} {cpu_model:?}")
}

/// Takes stdin, stdout and stderr for private use, and leaves stdin at its end.
/// Also returns a file that swallows what is written to it.
pub fn take_standard_streams() -> io::Result<[File; 4]> {
    let no_core_dump = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the pointer is valid for the call.
    unsafe { libc::setrlimit(libc::RLIMIT_CORE, &raw const no_core_dump) };
    // That limit does not stop a crash handler to which Linux pipes the dump.
    #[cfg(target_os = "linux")]
    // SAFETY: takes no pointers.
    unsafe {
        libc::prctl(libc::PR_SET_DUMPABLE, 0 as libc::c_ulong)
    };
    let stdin = io::stdin().as_fd().try_clone_to_owned()?;
    let stdout = io::stdout().as_fd().try_clone_to_owned()?;
    let stderr = io::stderr().as_fd().try_clone_to_owned()?;
    let null = File::options().read(true).write(true).open("/dev/null")?;
    replace(libc::STDIN_FILENO, &null);
    Ok([stdin.into(), stdout.into(), stderr.into(), null])
}

/// Whether a crash of this process can start a crash handler. [`take_standard_streams`] prevents it.
#[cfg(target_os = "linux")]
pub fn is_dumpable() -> bool {
    // SAFETY: takes no pointers.
    unsafe { libc::prctl(libc::PR_GET_DUMPABLE) != 0 }
}

/// Sends `println!` and `eprintln!` to `file`, which must stay open.
pub fn redirect_prints(file: &File) {
    redirect_stdout(file);
    replace(libc::STDERR_FILENO, file);
}

/// Sends `println!` alone to `file`, which must stay open.
pub fn redirect_stdout(file: &impl AsRawFd) {
    replace(libc::STDOUT_FILENO, file);
}

fn replace(stream: RawFd, file: &impl AsRawFd) {
    // SAFETY: both descriptors are open, and `stream` stays open throughout.
    unsafe { libc::dup2(file.as_raw_fd(), stream) };
}
