//! A program with the paths that it needs, and the arguments that restrict it to those.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

use kata_core::WorkerCommand;

use super::mirror::Mirror;
use crate::Library;

const BUBBLEWRAP_FLAGS: &str = "--unshare-all --die-with-parent --new-session --cap-drop ALL";
/// Not the whole of `/usr`: a course or a class may be kept in `/usr/src` or `/usr/local`.
const SYSTEM_LIBRARY_PATHS: &str = "/lib /lib64 /usr/lib /usr/lib64 /etc/ld.so.cache";
const LINKER_PATHS: &str = "/bin /usr/bin /usr/libexec /etc/alternatives";
const DEVICE_PATHS: &str = "/dev/null /dev/urandom";

/// One run of rustc or of a worker in the sandbox.
pub struct Job<'a> {
    is_worker: bool,
    command: Vec<OsString>,
    environment: Vec<(&'static str, OsString)>,
    /// Paths that do not exist are skipped.
    readable: Vec<PathBuf>,
    writable: Vec<PathBuf>,
    mirror: Option<&'a Mirror>,
}

impl<'a> Job<'a> {
    /// A run of `rustc` that can write to `directory`, and read `sysroot` and `libraries`.
    pub fn for_compiler(
        rustc: &Command,
        directory: &Path,
        sysroot: &Path,
        libraries: &[&Library],
    ) -> Self {
        let mut readable =
            Vec::from_iter(split_paths(SYSTEM_LIBRARY_PATHS).chain(split_paths(LINKER_PATHS)));
        readable.extend(["bin", "lib", "lib64"].map(|subdirectory| sysroot.join(subdirectory)));
        for library in libraries {
            readable.extend(library.search_directories.iter().chain([&library.file]).cloned());
        }
        let command = [rustc.get_program()].into_iter().chain(rustc.get_args());
        Self {
            is_worker: false,
            command: command.map(OsString::from).collect(),
            environment: vec![("PATH", "/usr/bin:/bin".into()), ("TMPDIR", directory.into())],
            readable,
            writable: vec![directory.to_owned()],
            mirror: None,
        }
    }

    /// A worker that can write to `log_file`. With a `mirror` it can also write there, and read any file.
    pub fn for_worker(
        WorkerCommand { program, arguments }: WorkerCommand,
        log_file: Option<&Path>,
        mirror: Option<&'a Mirror>,
    ) -> Self {
        let arguments = arguments.into_iter().map(OsString::from);
        let writable = log_file.into_iter().chain(mirror.map(|mirror| mirror.directory.path()));
        Self {
            is_worker: true,
            command: [program.clone().into()].into_iter().chain(arguments).collect(),
            environment: vec![(WorkerCommand::ENV_VAR, "1".into())],
            readable: match mirror {
                Some(_) => vec!["/".into()],
                None => split_paths(SYSTEM_LIBRARY_PATHS).chain([program]).collect(),
            },
            writable: writable.map(Path::to_owned).collect(),
            mirror,
        }
    }

    /// Makes the job load the shared `library` before any other.
    pub fn preload_library(&mut self, library: &Path) {
        // `LD_PRELOAD` splits at spaces, which the directory's path may contain.
        let (directory, name) = (library.parent(), library.file_name());
        self.environment.push(("LD_LIBRARY_PATH", directory.unwrap_or(library).into()));
        self.environment.push(("LD_PRELOAD", name.unwrap_or_default().into()));
        self.readable.push(library.to_owned());
    }

    /// The arguments for an empty, read-only file system with no network and no other process, in
    /// which the job's paths are mounted. The last is the program to start there, `confine_program`.
    pub fn bubblewrap_arguments(&self, confine_program: &Path) -> Vec<OsString> {
        let mut arguments = Vec::from_iter(BUBBLEWRAP_FLAGS.split(' ').map(OsString::from));
        let mut mount =
            |option: &str, path: &Path| arguments.extend([option.into(), path.into(), path.into()]);
        self.readable.iter().for_each(|path| mount("--ro-bind-try", path));
        self.writable.iter().for_each(|path| mount("--bind", path));
        split_paths(DEVICE_PATHS).for_each(|path| mount("--dev-bind", &path));
        mount("--ro-bind", confine_program);
        // rustc finds its own libraries through /proc. Through it, safe code could rewrite itself.
        if !self.is_worker || self.mirror.is_some() {
            arguments.extend(["--proc", "/proc", "--remount-ro", "/proc"].map(OsString::from));
        }
        arguments.extend(["--remount-ro", "/", "--"].map(OsString::from));
        arguments.push(confine_program.into());
        arguments
    }

    /// The arguments of `kata-confine`, which runs the job as `user_id` if that is given.
    pub fn confine_arguments(&self, uses_landlock: bool, user_id: Option<u32>) -> Vec<OsString> {
        let mut arguments = vec![if self.is_worker { "worker" } else { "compiler" }.into()];
        let mut add_option = |option: &str, values: &[&OsStr]| {
            arguments.extend([option.as_ref()].iter().chain(values).map(OsString::from));
        };
        if uses_landlock {
            self.readable.iter().for_each(|path| add_option("--read", &[path.as_ref()]));
            let writable = split_paths(DEVICE_PATHS).chain(self.writable.clone());
            writable.for_each(|path| add_option("--write", &[path.as_ref()]));
        }
        if let Some(user_id) = user_id {
            add_option("--user", &[user_id.to_string().as_ref()]);
            self.writable.iter().for_each(|path| add_option("--chown", &[path.as_ref()]));
        }
        if let Some(Mirror { directory, named_paths }) = self.mirror {
            add_option("--mirror", &[directory.path().as_ref()]);
            named_paths.iter().for_each(|path| add_option("--named-path", &[path.as_ref()]));
        }
        self.environment
            .iter()
            .for_each(|(name, value)| add_option("--env", &[name.as_ref(), value]));
        add_option("--", &[]);
        [arguments, self.command.clone()].concat()
    }
}

fn split_paths(space_separated: &str) -> impl Iterator<Item = PathBuf> {
    space_separated.split(' ').map(PathBuf::from)
}
