//! A kata that an author wrote with an earlier release still builds and passes its tests.
//!
//! `released/` holds the unedited output of `kata new lamps` at commit bd6ed9b, with the answer key
//! and the snapshots that the same release recorded. Never update those files.

use std::fs;
use std::path::Path;

use kata_course::files;
use kata_workspace_tests::{ScratchCourse, printed};

#[test]
fn a_kata_from_the_released_scaffold_passes_with_its_recorded_key_and_snapshots() {
    let course = ScratchCourse::for_cargo();
    let fixture = Path::new("released");
    for path in files::list_recursively(fixture, &|_| false).unwrap() {
        let destination = course.root().join(path.strip_prefix(fixture).unwrap());
        files::write_atomically(&destination, &fs::read(path).unwrap()).unwrap();
    }
    let manifest_path = course.root().join("Cargo.toml");
    let manifest = fs::read_to_string(&manifest_path).unwrap();
    let members = "\nmembers = [\"exercises/lamps\", \"solutions/lamps\",";
    fs::write(manifest_path, manifest.replacen("\nmembers = [", members, 1)).unwrap();
    let teaching_solution = fs::read_to_string(fixture.join("solutions/lamps/src/lib.rs")).unwrap();
    course.solve("lamps", &teaching_solution);

    for (package, expected_test) in
        [("lamps", "every_case_passes ... ok"), ("lamps-solution", "is_caught_and_named ... ok")]
    {
        let mut cargo = course.command(env!("CARGO"));
        let output = cargo.args(["test", "--package", package]).output().unwrap();
        let text = printed(&output);
        assert!(output.status.success() && text.contains(expected_test), "{text}");
    }
}
