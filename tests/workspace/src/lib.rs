//! Helpers for the tests of all crates: the course, its judge clients, and scratch copies of it.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use kata_course::{Course, JudgeClient, TEACHING_APPROACH, Toolchain, files};
use tempfile::TempDir;

/// The course that these tests belong to.
pub fn real_course() -> Course {
    Course::from_current_directory().expect("tests run inside the course")
}

/// The judge client for the kata called `kata`.
pub fn build_client(kata: &str) -> JudgeClient {
    let course = real_course();
    JudgeClient::build(&Toolchain::detect(&course).unwrap(), course.find_kata(kata).unwrap())
        .unwrap()
}

/// The text of a kata's teaching solution.
pub fn teaching_solution(kata: &str) -> String {
    let solution = real_course().find_kata(kata).unwrap().open_solution().unwrap();
    solution.read_approach(TEACHING_APPROACH).unwrap().text
}

/// The text of a catalogued mistake.
pub fn mistake(kata: &str, id: &str) -> String {
    let solution = real_course().find_kata(kata).unwrap().open_solution().unwrap();
    let mistakes = solution.read_catalogue().unwrap().mistakes;
    let mistake =
        mistakes.iter().find(|mistake| mistake.variant.id == id).expect("a catalogued id");
    solution.read_variant(&mistake.variant).unwrap().text
}

/// The output of a process, stdout first.
pub fn printed(output: &Output) -> String {
    String::from_utf8_lossy_owned([&output.stdout[..], &output.stderr].concat())
}

/// A copy of the course in which no kata is started. Its path has a space and an accent.
pub struct ScratchCourse {
    root: PathBuf,
    target: PathBuf,
    _temporary_directory: Option<TempDir>,
    _lock: Option<File>,
}

/// The modification times of copied files, by which cargo decides what to build again.
#[derive(Clone, Copy)]
enum ModificationTimes {
    /// For a copy that shares the real course's build, and must not make it stale.
    Preserved,
    /// For a copy with a build of its own, in which a test may have changed any file.
    Now,
}

impl ScratchCourse {
    /// A copy of its own, for the `kata` program. It shares the real course's cache, which is keyed by content.
    pub fn for_kata() -> Self {
        let course = real_course();
        let directory = tempfile::tempdir().unwrap();
        let target = course.cache_directory().parent().unwrap().to_owned();
        // With the judge in the cache, the copy has no need to call cargo.
        get_judge_directory(&course);
        Self {
            root: directory.path().join("my cöurse"),
            target,
            _temporary_directory: Some(directory),
            _lock: None,
        }
        .copy_files(ModificationTimes::Preserved)
    }

    /// The one copy in which cargo may run, held by one test at a time. It keeps its build between runs.
    pub fn for_cargo() -> Self {
        let course = real_course();
        let home = course.cache_directory().join("scratch-course");
        let target = home.join("target");
        fs::create_dir_all(target.join("kata")).unwrap();
        let lock = File::create(home.join("lock")).unwrap();
        lock.lock().unwrap();
        hard_link_directory(&get_judge_directory(&course), &target.join("kata"));
        Self {
            root: home.join("my cöurse"), target, _temporary_directory: None, _lock: Some(lock)
        }
        .copy_files(ModificationTimes::Now)
    }

    /// Files that are already up to date are not written, so that cargo need not build them again.
    fn copy_files(self, times: ModificationTimes) -> Self {
        let course = real_course();
        fs::create_dir_all(&self.root).unwrap();
        let mut stale_files = list_project_files(&self.root);
        for relative in list_project_files(course.root()) {
            let mut original = course.root().join(&relative);
            if let Some(kata) = course.katas().iter().find(|kata| kata.learner_file() == original) {
                original = kata.directory().join("stub.rs");
            }
            let (contents, copy) = (fs::read(&original).unwrap(), self.root.join(&relative));
            if fs::read(&copy).ok().as_ref() != Some(&contents) {
                fs::create_dir_all(copy.parent().unwrap()).unwrap();
                let mut copy = File::create(copy).unwrap();
                copy.write_all(&contents).unwrap();
                if let ModificationTimes::Preserved = times {
                    copy.set_modified(original.metadata().unwrap().modified().unwrap()).unwrap();
                }
            }
            stale_files.retain(|stale_file| *stale_file != relative);
        }
        for stale_file in stale_files {
            fs::remove_file(self.root.join(stale_file)).unwrap();
        }
        self
    }

    /// The directory of the root manifest.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The file that a learner edits.
    pub fn learner_file(&self, kata: &str) -> PathBuf {
        self.root.join("exercises").join(kata).join("src/lib.rs")
    }

    /// Saves `code` as the learner's solution.
    pub fn solve(&self, kata: &str, code: &str) {
        fs::write(self.learner_file(kata), code).unwrap();
    }

    /// A command that runs in the copy, without the environment variables of the run that started these tests.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(&self.root)
            .env("CARGO_TARGET_DIR", &self.target)
            .env("CARGO_TERM_COLOR", "never")
            .env_remove("CARGO_INCREMENTAL");
        for (name, _) in std::env::vars_os() {
            if ["INSTA_", "NEXTEST"].iter().any(|prefix| name.to_string_lossy().starts_with(prefix))
            {
                command.env_remove(name);
            }
        }
        command
    }

    /// Every file of the copy, with its contents.
    pub fn contents(&self) -> Vec<(PathBuf, Vec<u8>)> {
        let with_contents = |file: PathBuf| (file.clone(), fs::read(self.root.join(file)).unwrap());
        list_project_files(&self.root).into_iter().map(with_contents).collect()
    }
}

/// The judge's directory in the cache.
fn get_judge_directory(course: &Course) -> PathBuf {
    Toolchain::detect(course).unwrap().build_judge().unwrap().file.parent().unwrap().to_owned()
}

/// Gives `parent` a directory with the name of, and hard links to the files of, `directory`.
fn hard_link_directory(directory: &Path, parent: &Path) {
    let destination = parent.join(directory.file_name().unwrap());
    fs::create_dir_all(&destination).unwrap();
    for file in fs::read_dir(directory).unwrap().map(Result::unwrap) {
        let link = destination.join(file.file_name());
        if !link.exists() {
            fs::hard_link(file.path(), link).unwrap();
        }
    }
}

fn list_project_files(root: &Path) -> Vec<PathBuf> {
    let is_excluded = |name: &str| {
        [".git", ".kata", "target", "node_modules", "unseen"].contains(&name)
            || name.starts_with("mutants.out")
    };
    let all = files::list_recursively(root, &is_excluded).unwrap();
    all.iter().map(|file| file.strip_prefix(root).unwrap().to_owned()).collect()
}
