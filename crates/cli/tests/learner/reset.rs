//! `kata reset` never loses work.

use std::fs;
use std::process::Stdio;

use kata_course::files;
use kata_workspace_tests::ScratchCourse;
use pretty_assertions::assert_eq;

use crate::{assert_output, build_command, run_kata};

fn read_learner_file(course: &ScratchCourse, kata: &str) -> String {
    fs::read_to_string(course.learner_file(kata)).unwrap()
}

fn read_backups(course: &ScratchCourse) -> Vec<String> {
    let is_marker_or_staging = |name: &str| name == "draft" || name.ends_with(".restored");
    let backup_files =
        files::list_recursively(&course.root().join(".kata/backups"), &is_marker_or_staging);
    backup_files.unwrap_or_default().iter().map(|file| fs::read_to_string(file).unwrap()).collect()
}

#[test]
fn undo_restores_each_version_and_backs_up_later_edits() {
    let course = ScratchCourse::for_kata();
    let stub = read_learner_file(&course, "subsets");
    assert_output(&run_kata(&course, "reset --undo"), 2, "no reset to undo");
    assert_output(&run_kata(&course, "reset"), 2, "name the kata");
    for learner_code in ["first", "second"] {
        course.solve("subsets", learner_code);
        assert_output(
            &run_kata(&course, "reset subsets"),
            0,
            "your work is kept in .kata/backups/v1/",
        );
        assert_eq!(read_learner_file(&course, "subsets"), stub);
    }
    assert_output(&run_kata(&course, "reset subsets"), 0, "the stub already");
    fs::write(course.root().join(".kata/state.json"), "damaged").unwrap();

    course.solve("subsets", "written since");
    for learner_code in ["second", "written since", "first"] {
        assert_output(&run_kata(&course, "reset --undo"), 0, "what it replaced is kept in");
        assert_eq!(read_learner_file(&course, "subsets"), learner_code);
    }
    assert_output(&run_kata(&course, "reset --undo"), 2, "Every backup is still in .kata/backups");
    assert_eq!(read_backups(&course), ["first", "second", "written since"]);
}

#[test]
fn undo_restores_exact_bytes_for_all_katas_or_one_at_a_time() {
    let course = ScratchCourse::for_kata();
    let original_contents = course.contents();
    fs::write(course.learner_file("subsets"), b"\xef\xbb\xbfnot text: \xff\r\n").unwrap();
    course.solve("n-queens", "queens");
    let edited_contents = course.contents();
    for undos in [&["--undo"][..], &["--undo n-queens", "--undo subsets"]] {
        assert_output(&run_kata(&course, "reset --all"), 0, "reset --undo");
        assert!(course.contents() == original_contents);
        for undo in undos {
            assert!(course.contents() != edited_contents);
            assert_output(&run_kata(&course, &format!("reset {undo}")), 0, "is back");
        }
        assert!(course.contents() == edited_contents);
    }
    fs::remove_file(course.learner_file("n-queens")).unwrap();
    assert_output(&run_kata(&course, "reset n-queens"), 0, "is the stub again");
    assert!(read_learner_file(&course, "n-queens").contains("todo!"));
}

#[test]
fn concurrent_resets_create_one_backup() {
    let course = ScratchCourse::for_kata();
    course.solve("subsets", "mine");
    let spawn_reset =
        |_| build_command(&course, "reset --all").stdout(Stdio::null()).spawn().unwrap();
    for mut reset in (0..6).map(spawn_reset).collect::<Vec<_>>() {
        assert!(reset.wait().unwrap().success());
    }
    assert_eq!(read_backups(&course), ["mine"]);
}

#[test]
fn killed_reset_loses_no_file() {
    let course = ScratchCourse::for_kata();
    let katas = ["subsets", "n-queens"];
    let backups_directory = course.root().join(".kata/backups/v1");
    for round in 0..6 {
        katas.iter().for_each(|kata| course.solve(kata, &format!("{kata} {round}")));
        let _ = fs::remove_dir_all(backups_directory.join("draft"));
        let is_in_progress = || match round % 2 {
            0 => backups_directory.join("draft").exists(),
            _ => read_learner_file(&course, "subsets").contains("todo!"),
        };
        let mut reset =
            build_command(&course, "reset --all").stdout(Stdio::null()).spawn().unwrap();
        while !is_in_progress() && reset.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        reset.kill().unwrap();
        reset.wait().unwrap();

        assert_output(&run_kata(&course, "reset --all"), 0, "");
        let backups = read_backups(&course);
        assert!(
            katas.iter().all(|kata| backups.contains(&format!("{kata} {round}"))),
            "{backups:?}"
        );
    }
}

#[test]
fn reset_changes_nothing_if_the_backup_fails() {
    let course = ScratchCourse::for_kata();
    course.solve("subsets", "mine");
    fs::create_dir(course.root().join(".kata")).unwrap();
    fs::write(course.root().join(".kata/backups"), "a file in the way").unwrap();
    assert_output(&run_kata(&course, "reset subsets"), 2, "nothing was changed");
    assert_eq!(read_learner_file(&course, "subsets"), "mine");
}

#[cfg(unix)]
#[test]
fn reset_preserves_a_symlink_and_its_targets_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let course = ScratchCourse::for_kata();
    let (link, target) = (course.learner_file("subsets"), course.root().join("mine.rs"));
    let stub = fs::read_to_string(&link).unwrap();
    fs::write(&target, "// my work").unwrap();
    fs::set_permissions(&target, fs::Permissions::from_mode(0o600)).unwrap();
    fs::remove_file(&link).unwrap();
    symlink("../../../mine.rs", &link).unwrap();

    for (command, expected) in [("reset subsets", stub.as_str()), ("reset --undo", "// my work")] {
        assert_output(&run_kata(&course, command), 0, "exercises/subsets/src/lib.rs");
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&target).unwrap(), expected);
        assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
}
