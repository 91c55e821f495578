//! Tests how submitted files are listed, read and matched to katas.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use kata_grade::{ClassListing, Evidence, FileClassifier, SolutionFile, Submission};
use kata_workspace_tests::real_course;
use pretty_assertions::assert_eq;
use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const SUBSETS: &str = "pub fn subsets() {}\n";
const OTHER_SUBSETS: &str = "pub fn subsets() { loop {} }\n";
const QUEENS: &str = "pub fn solve_n_queens() {}\n";

/// A temporary directory of submissions.
struct SubmissionsDirectory(TempDir);

impl SubmissionsDirectory {
    fn with_files(files: &[(&str, &str)]) -> Self {
        let directory = Self(tempfile::tempdir().unwrap());
        for (path, text) in files {
            directory.write_file(path, text.as_bytes());
        }
        directory
    }

    fn write_file(&self, path: &str, contents: &[u8]) {
        let file = self.0.path().join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, contents).unwrap();
    }

    fn with_zip(self, path: &str, files: &[(&str, &str)]) -> Self {
        self.write_file(path, b"");
        let mut zip = ZipWriter::new(File::create(self.0.path().join(path)).unwrap());
        for (name, text) in files {
            zip.start_file(name, SimpleFileOptions::default()).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
        zip.finish().unwrap();
        self
    }

    /// Each student's name and submission, and the notes on the class.
    fn read_class(&self) -> (Vec<(String, Submission)>, Vec<String>) {
        let classifier = create_classifier();
        let class =
            ClassListing::read(self.0.path(), &self.0.path().join("out"), &classifier).unwrap();
        let submissions = class
            .students
            .into_iter()
            .map(|student| (student.name, Submission::read(&student.paths, &classifier)));
        (submissions.collect(), class.notes)
    }

    /// A line for each solution and each note.
    fn describe_class(&self) -> Vec<String> {
        let (submissions, mut lines) = self.read_class();
        for (name, Submission { solutions, notes }) in submissions {
            // The notes give the reason for every other kata that needs review.
            let solutions = solutions
                .iter()
                .filter(|(_, file)| matches!(file.evidence, Evidence::Stub | Evidence::Code));
            lines.extend(solutions.map(|(kata, file)| match &file.solution {
                SolutionFile::Found { path, .. } => format!("{name}: {kata} = {path}"),
                SolutionFile::NeedsReview(reason) => format!("{name}: {kata} ? {reason}"),
            }));
            lines.extend(notes.iter().map(|note| format!("{name}: {note}")));
        }
        lines
    }
}

fn create_classifier() -> FileClassifier {
    let course = real_course();
    FileClassifier::new(
        &course,
        &["subsets", "n-queens"].map(|name| course.find_kata(name).unwrap()),
    )
    .unwrap()
}

fn read_stub(kata: &str) -> String {
    real_course().find_kata(kata).unwrap().read_stub().unwrap()
}

#[test]
fn only_student_files_are_read_from_a_copy_of_the_course() {
    let files = [
        ("week 3/course/exercises/subsets/src/lib.rs", SUBSETS),
        ("week 3/course/exercises/subsets/stub.rs", &read_stub("subsets")),
        ("week 3/course/exercises/subsets/build.rs", "fn main() {}"),
        ("week 3/course/exercises/subsets/tests/suite.rs", OTHER_SUBSETS),
        ("week 3/course/solutions/n-queens/src/lib.rs", QUEENS),
        ("week 3/course/crates/judge/src/lib.rs", "pub fn judge() {}"),
        ("week 3/course/target/kata/lib.rs", OTHER_SUBSETS),
        ("__MACOSX/week 3/course/exercises/subsets/src/._lib.rs", "\0\x05"),
    ];
    let directory = SubmissionsDirectory::with_files(&[]).with_zip("Zoë Ng.zip", &files);
    for (path, text) in files {
        directory.write_file(&format!("José/{path}"), text.as_bytes());
    }
    assert_eq!(
        directory.describe_class(),
        [
            "José: subsets = week 3/course/exercises/subsets/src/lib.rs",
            "Zoë Ng: subsets = Zoë Ng.zip/week 3/course/exercises/subsets/src/lib.rs",
        ]
    );
}

#[test]
fn a_file_is_classified_by_its_name_or_its_functions() {
    let both = format!("{SUBSETS}{QUEENS}");
    let directory = SubmissionsDirectory::with_files(&[
        ("ada_N_Queens.rs", QUEENS),
        ("ada-subsets.rs", SUBSETS),
        ("bo.rs", &both),
        ("cy/solutions/Subsets.RS", "pub fn misnamed() {}"),
        ("di/src/lib.rs", "// pub fn subsets() {}\nfn solve_n_queens( {"),
        ("ed/subsets/src/lib.rs", &read_stub("subsets")),
        ("ed/mine.rs", SUBSETS),
        (".DS_Store", ""),
        ("out/report.html", ""),
    ])
    .with_zip("flo_123_assignsubmission_file/work.ZIP", &[("n-queens\\src\\lib.rs", QUEENS)]);
    assert_eq!(
        directory.describe_class(),
        [
            "ada: n-queens = ada_N_Queens.rs",
            "ada: subsets = ada-subsets.rs",
            "bo: n-queens = bo.rs",
            "bo: subsets = bo.rs",
            "cy: subsets = solutions/Subsets.RS",
            "di: n-queens = src/lib.rs",
            "ed: subsets = mine.rs",
            "flo_123_assignsubmission_file: n-queens = work.ZIP/n-queens/src/lib.rs",
        ]
    );
}

#[test]
fn ambiguous_files_are_reported() {
    let directory = SubmissionsDirectory::with_files(&[
        ("ada/final.rs", SUBSETS),
        ("ada/final2.rs", OTHER_SUBSETS),
        ("bo/subsets.rs", QUEENS),
        ("cy/homework.rs", "fn go() {}"),
        ("cy/subsets.rs.txt", SUBSETS),
        ("di/subsets/src/lib.rs", SUBSETS),
        ("di/subsets/src/old.rs", OTHER_SUBSETS),
        ("di/copy.rs", SUBSETS),
        ("ed/essay.pdf", ""),
        ("ed.rs", SUBSETS),
        ("flo.rar", ""),
        ("marks.csv", ""),
        ("gus/subsets/src/lib.rs", &read_stub("subsets")),
        ("gus/subsets/stub.rs", SUBSETS),
    ]);
    assert_eq!(
        directory.describe_class(),
        [
            "marks.csv is skipped: it is not a directory, a ZIP or a .rs file.",
            "ada: subsets ? Different files could be the solution: final.rs, final2.rs.",
            "bo: subsets.rs is named for subsets, but has the function of n-queens.",
            "cy: subsets.rs.txt may hold code, but only .rs files and ZIPs are read.",
            "cy: homework.rs is named for no kata, and has no kata's function.",
            "di: subsets = subsets/src/lib.rs",
            "di: subsets/src/old.rs may also be a solution to subsets; subsets/src/lib.rs was tested.",
            "ed: subsets = ed.rs",
            "flo: flo.rar may hold code, but only .rs files and ZIPs are read.",
            "gus: subsets/stub.rs was edited, but only src/lib.rs is graded.",
        ]
    );
}

#[test]
fn a_misnamed_function_does_not_match_another_kata() {
    let solve = "pub fn solve(mut size: usize,\n) -> Vec<Vec<String>> {}";
    let directory =
        SubmissionsDirectory::with_files(&[("ada/n-queens.rs", solve), ("bo/lib.rs", solve)]);
    let (course, expected) =
        (real_course(), ["ada: n-queens = n-queens.rs", "bo: n-queens = lib.rs"]);
    assert_eq!(directory.describe_class(), expected);

    let all_katas_classifier =
        FileClassifier::new(&course, &Vec::from_iter(course.katas())).unwrap();
    let ada = [directory.0.path().join("ada")];
    assert_eq!(
        Vec::from_iter(Submission::read(&ada, &all_katas_classifier).solutions.into_keys()),
        ["n-queens"]
    );
}

#[test]
fn a_private_leetcode_function_in_a_module_identifies_its_kata() {
    let code = "pub mod a { impl Solution { fn subsets(nums: &[i32]) -> Sets {} pub fn go() {} } }
        type Sets = Vec<Vec<i32>>;";
    let directory = SubmissionsDirectory::with_files(&[("bo.rs", code)]);
    let course = real_course();
    let classifier = FileClassifier::new(&course, &Vec::from_iter(course.katas())).unwrap();
    let submission = Submission::read(&[directory.0.path().join("bo.rs")], &classifier);
    assert_eq!(Vec::from_iter(submission.solutions.into_keys()), ["subsets"]);
}

#[test]
fn modules_are_inlined_and_leetcode_signatures_are_recognized() {
    let leetcode_solution =
        "impl Solution { pub fn permute_unique(nums: Vec<i32>) -> Vec<Vec<i32>> {} }";
    let directory = SubmissionsDirectory::with_files(&[("bo.rs", leetcode_solution)]).with_zip(
        "ada.zip",
        &[("src/lib.rs", "mod search; pub use search::*;"), ("src/search/mod.rs", SUBSETS)],
    );
    assert_eq!(directory.describe_class(), ["ada: subsets = ada.zip/src/lib.rs"]);
    assert!(
        matches!(&directory.read_class().0[0].1.solutions["subsets"].solution, SolutionFile::Found { code, .. } if code.contains(SUBSETS))
    );

    let course = real_course();
    let all_katas_classifier =
        FileClassifier::new(&course, &Vec::from_iter(course.katas())).unwrap();
    let bo = [directory.0.path().join("bo.rs")];
    assert_eq!(
        Vec::from_iter(Submission::read(&bo, &all_katas_classifier).solutions.into_keys()),
        ["permutations-ii"]
    );
}

#[test]
fn encodings_and_line_endings_are_normalized() {
    let windows_text = format!("\u{feff}{}", SUBSETS.replace('\n', "\r\n"));
    let directory = SubmissionsDirectory::with_files(&[("ada.rs", &windows_text)])
        .with_zip("bo.zip", &[("lib.rs", &windows_text)]);
    directory.write_file(
        "cy.rs",
        &windows_text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    let get_code =
        |(_, submission): &(String, Submission)| match &submission.solutions["subsets"].solution {
            SolutionFile::Found { code, .. } => code.clone(),
            SolutionFile::NeedsReview(reason) => reason.clone(),
        };
    assert_eq!(directory.read_class().0.iter().map(get_code).collect::<Vec<_>>(), [SUBSETS; 3]);
}

#[test]
fn zip_paths_and_sizes_are_validated() {
    let too_large = " ".repeat((1 << 20) + 1);
    let directory = SubmissionsDirectory::with_files(&[("cy.zip", "not a ZIP")])
        .with_zip(
            "ada.zip",
            &[("../subsets.rs", SUBSETS), ("/subsets.rs", SUBSETS), ("q.rs", QUEENS)],
        )
        .with_zip("bo.zip", &[("subsets.rs", &too_large)]);
    for number in 0..32 {
        directory.write_file(&format!("di/{number}.rs"), too_large.as_bytes());
    }
    assert_eq!(
        directory.describe_class(),
        [
            "ada: n-queens = ada.zip/q.rs",
            "ada: ada.zip/../subsets.rs points outside its ZIP, and is not read.",
            "ada: ada.zip//subsets.rs points outside its ZIP, and is not read.",
            "bo: subsets ? bo.zip/subsets.rs cannot be read: it is larger than the limit of 1 MB.",
            "cy: cy.zip cannot be read: invalid Zip archive: Could not find EOCD.",
            "di: Nothing was read: its source and text files come to more than the limit of 32 MB.",
        ]
    );
}

#[test]
fn directory_depth_is_limited_and_ignored_directories_are_not_entered() {
    let nested_path = |directory: &str, depth| format!("{directory}/{}lib.rs", "a/".repeat(depth));
    let directory = SubmissionsDirectory::with_files(&[
        (&nested_path("ada", 31), SUBSETS),
        (&nested_path("bo", 32), SUBSETS),
        (&nested_path("cy/target", 32), OTHER_SUBSETS),
        ("cy/week/lib.rs", SUBSETS),
    ]);
    assert_eq!(
        directory.describe_class(),
        [
            &format!("ada: subsets = {}lib.rs", "a/".repeat(31)),
            "bo: Nothing was read: its directories nest over 32 deep.",
            "cy: subsets = week/lib.rs",
        ]
    );
}

#[cfg(unix)]
#[test]
fn a_link_to_another_students_work_is_not_followed() {
    let directory =
        SubmissionsDirectory::with_files(&[("ada/subsets.rs", SUBSETS), ("bo/README", "")]);
    for (link, target) in [("bo/subsets.rs", "../ada/subsets.rs"), ("cy", "ada")] {
        std::os::unix::fs::symlink(target, directory.0.path().join(link)).unwrap();
    }
    assert_eq!(
        directory.describe_class(),
        [
            "cy is a link, and links are not followed.",
            "ada: subsets = subsets.rs",
            "bo: subsets.rs is a link, and links are not followed.",
        ]
    );
}

#[test]
fn invalid_class_paths_are_rejected_with_a_remedy() {
    let directory = SubmissionsDirectory::with_files(&[("class.zip", ""), ("one/Cargo.toml", "")]);
    fs::create_dir(directory.0.path().join("empty")).unwrap();
    for (path, remedy) in [
        ("class.zip", "unpack it"),
        ("one", "Put it in a directory"),
        ("empty", "holds no submission"),
    ] {
        let error = ClassListing::read(
            &directory.0.path().join(path),
            Path::new("out"),
            &create_classifier(),
        )
        .unwrap_err();
        assert!(error.to_string().contains(remedy), "{error}");
    }
}
