//! The seccomp filter of a worker.
//!
//! It is an allowlist, because Landlock does not cover every call that changes a file: not those on
//! its mode, owner, times, extended attributes or flags. Nor can it cover calls that later kernels add.

use std::collections::BTreeMap;
use std::env;

use libc::*;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use crate::Result;

type Rules = BTreeMap<i64, Vec<SeccompRule>>;

/// Calls that only read, that need a descriptor open for writing, or whose paths Landlock checks.
#[rustfmt::skip]
const FILE_CALLS: &[c_long] = &[
    SYS_read, SYS_readv, SYS_pread64, SYS_preadv, SYS_write, SYS_writev, SYS_pwrite64, SYS_pwritev,
    SYS_copy_file_range, SYS_sendfile, SYS_splice, SYS_lseek, SYS_ftruncate, SYS_fsync, SYS_fdatasync,
    SYS_close, SYS_dup, SYS_dup3, SYS_fcntl, SYS_flock, SYS_pipe2, SYS_ppoll,
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_faccessat, SYS_faccessat2, SYS_readlinkat,
    SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir,
    SYS_mkdirat, SYS_unlinkat, SYS_renameat2, SYS_linkat, SYS_symlinkat,
];

/// Calls on the process's own memory, threads, signals and clocks. `execve` starts the worker.
#[rustfmt::skip]
const PROCESS_CALLS: &[c_long] = &[
    SYS_brk, SYS_mmap, SYS_mremap, SYS_munmap, SYS_mprotect, SYS_madvise,
    SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_sched_yield, SYS_sched_getaffinity,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack, SYS_restart_syscall,
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday,
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_getrandom, SYS_getrusage, SYS_sysinfo, SYS_uname, SYS_prctl,
    SYS_execve, SYS_exit, SYS_exit_group,
];

/// Older forms of the calls above, which the C library uses where they exist.
#[rustfmt::skip]
const ARCHITECTURE_CALLS: &[c_long] = cfg_select! {
    target_arch = "x86_64" => &[
        SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_dup2, SYS_pipe, SYS_poll, SYS_time,
        SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename, SYS_renameat, SYS_link, SYS_symlink, SYS_arch_prctl,
    ],
    target_arch = "aarch64" => &[SYS_renameat],
    _ => &[],
};

/// Makes every call that is not listed fail with `ENOSYS`, for root too. On that error alone, the
/// C library falls back from `clone3` to `clone`, whose flags a filter can read.
///
/// With `ignores_fchmod`, `fchmod` succeeds without effect: `fs::copy` fails if it does not.
pub fn restrict_system_calls(ignores_fchmod: bool) -> Result<()> {
    let unconditional = [FILE_CALLS, PROCESS_CALLS, ARCHITECTURE_CALLS].concat();
    let mut allowed: Rules = unconditional.into_iter().map(|call| (call, Vec::new())).collect();
    let own_id = std::process::id().cast_signed();
    allowed.extend([
        (SYS_clone, vec![match_argument(0, MaskedEq(CLONE_THREAD as u64), CLONE_THREAD)?]),
        // 0 is the caller's process group, or the caller.
        (SYS_kill, vec![match_argument(0, Eq, 0)?]),
        (SYS_prlimit64, vec![match_argument(0, Eq, 0)?]),
        (SYS_tgkill, vec![match_argument(0, Eq, own_id)?]),
        (SYS_openat, match_open_flags(2)?),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, match_open_flags(1)?),
    ]);
    if ignores_fchmod {
        let fchmod = Rules::from([(SYS_fchmod, Vec::new())]);
        apply_filter(fchmod.clone(), SeccompAction::Errno(0), SeccompAction::Allow)?;
        allowed.extend(fchmod);
    }
    apply_filter(allowed, SeccompAction::Allow, SeccompAction::Errno(ENOSYS as u32))
}

/// Matches any flags but `O_TRUNC` without write access, which Landlock checks only since Linux 6.2.
fn match_open_flags(index: u8) -> Result<Vec<SeccompRule>> {
    let patterns = [(O_TRUNC, 0), (O_ACCMODE, O_WRONLY), (O_ACCMODE, O_RDWR)];
    patterns
        .into_iter()
        .map(|(mask, value)| match_argument(index, MaskedEq(mask as u64), value))
        .collect()
}

fn match_argument(index: u8, operator: SeccompCmpOp, value: c_int) -> Result<SeccompRule> {
    let condition = SeccompCondition::new(index, SeccompCmpArgLen::Dword, operator, value as u64)?;
    Ok(SeccompRule::new(vec![condition])?)
}

fn apply_filter(rules: Rules, on_match: SeccompAction, otherwise: SeccompAction) -> Result<()> {
    let filter = SeccompFilter::new(rules, otherwise, on_match, env::consts::ARCH.try_into()?)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
