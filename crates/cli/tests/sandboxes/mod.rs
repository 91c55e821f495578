//! Runs a command with some sandbox mechanisms made unavailable.

use std::collections::BTreeMap;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Output};
use std::{env, thread};

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

/// Runs `command` with a `bwrap` that fails as it does under Ubuntu's AppArmor policy.
pub fn run_without_bubblewrap(command: &mut Command) -> Output {
    let directory = tempfile::tempdir().unwrap();
    let program = directory.path().join("bwrap");
    let script = "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2\nexit 1\n";
    fs::write(&program, script).unwrap();
    fs::set_permissions(program, Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", directory.path().display(), env::var("PATH").unwrap());
    command.env("PATH", path).output().unwrap()
}

/// Runs `command` without bubblewrap, Landlock or the permission to change user.
pub fn run_without_sandbox(command: &mut Command) -> Output {
    let system_calls = [libc::SYS_landlock_create_ruleset, libc::SYS_setgroups];
    let rules = BTreeMap::from(system_calls.map(|call| (call, Vec::new())));
    let (error, architecture) = (SeccompAction::Errno(libc::ENOSYS as u32), env::consts::ARCH);
    let filter =
        SeccompFilter::new(rules, SeccompAction::Allow, error, architecture.try_into().unwrap());
    let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
    // A seccomp filter applies only to the calling thread and the processes that it spawns.
    let run = || {
        seccompiler::apply_filter(&filter).unwrap();
        run_without_bubblewrap(command)
    };
    thread::scope(|scope| scope.spawn(run).join().unwrap())
}
