//! Windows. Each function is described beside its twin in `unix.rs`.

use std::fs::File;
use std::os::windows::io::{AsHandle, AsRawHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{env, io};

use windows_sys::Win32::Foundation::{FILETIME, STATUS_STACK_OVERFLOW};
use windows_sys::Win32::System::Console::{
    STD_ERROR_HANDLE, STD_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, GetCurrentProcess, GetCurrentThread, GetProcessTimes, GetThreadTimes,
    TerminateProcess,
};

use crate::usage::{ContextSwitches, ResourceUsage};

/// Keeps Ctrl-C in the console from reaching the command.
pub fn start_own_group(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// Kills the child. Programs that it started itself are not reached.
pub fn kill_group(child: &mut Child) {
    let _ = child.kill();
}

pub fn kill_own_group() -> ! {
    // SAFETY: the handle of the current process is always valid.
    unsafe { TerminateProcess(GetCurrentProcess(), 1) };
    std::process::abort()
}

pub fn is_abort(status: ExitStatus) -> bool {
    status.code() == Some(STATUS_STACK_OVERFLOW)
}

/// Windows reports a terminated process by an ordinary exit code.
pub fn is_killed_externally(_status: ExitStatus) -> bool {
    false
}

pub fn is_file_size_signal(_status: ExitStatus) -> bool {
    false
}

pub fn count_context_switches() -> ContextSwitches {
    ContextSwitches::default()
}

pub fn measure_child_tree(child: &Child) -> Option<ResourceUsage> {
    measure_child(child)
}

pub fn measure_child(child: &Child) -> Option<ResourceUsage> {
    let handle = child.as_raw_handle();
    // SAFETY: `child` owns the handle, and all four pointers are valid for writes.
    let cpu_time = sum_cpu_times(|[created, exited, kernel, user]| unsafe {
        GetProcessTimes(handle, created, exited, kernel, user);
    });
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    // SAFETY: `child` owns the handle, and `counters` has the given size.
    unsafe { K32GetProcessMemoryInfo(handle, &raw mut counters, size_of_val(&counters) as u32) };
    Some(ResourceUsage { cpu_time, resident_bytes: counters.WorkingSetSize as u64 })
}

pub fn get_process_cpu_time() -> Duration {
    // SAFETY: the handle is always valid, and all four pointers are valid for writes.
    sum_cpu_times(|[created, exited, kernel, user]| unsafe {
        GetProcessTimes(GetCurrentProcess(), created, exited, kernel, user);
    })
}

pub fn get_thread_cpu_time() -> Duration {
    // SAFETY: the handle is always valid, and all four pointers are valid for writes.
    sum_cpu_times(|[created, exited, kernel, user]| unsafe {
        GetThreadTimes(GetCurrentThread(), created, exited, kernel, user);
    })
}

/// The kernel time plus the user time that `read_times` writes.
fn sum_cpu_times(read_times: impl FnOnce(&mut [FILETIME; 4])) -> Duration {
    let mut times = [FILETIME::default(); 4];
    read_times(&mut times);
    let [_, _, kernel, user] = times;
    let ticks =
        |time: FILETIME| (u64::from(time.dwHighDateTime) << 32) | u64::from(time.dwLowDateTime);
    Duration::from_nanos((ticks(kernel) + ticks(user)) * 100)
}

pub fn identify_machine() -> String {
    format!("{:?}", ["COMPUTERNAME", "PROCESSOR_IDENTIFIER"].map(env::var_os))
}

pub fn take_standard_streams() -> io::Result<[File; 4]> {
    let stdin = io::stdin().as_handle().try_clone_to_owned()?;
    let stdout = io::stdout().as_handle().try_clone_to_owned()?;
    let stderr = io::stderr().as_handle().try_clone_to_owned()?;
    let null = File::options().read(true).write(true).open("NUL")?;
    replace(STD_INPUT_HANDLE, &null);
    Ok([stdin.into(), stdout.into(), stderr.into(), null])
}

pub fn redirect_prints(file: &File) {
    redirect_stdout(file);
    replace(STD_ERROR_HANDLE, file);
}

pub fn redirect_stdout(file: &impl AsRawHandle) {
    replace(STD_OUTPUT_HANDLE, file);
}

fn replace(stream: STD_HANDLE, file: &impl AsRawHandle) {
    // SAFETY: the worker keeps these files open until it ends.
    unsafe { SetStdHandle(stream, file.as_raw_handle()) };
}
