//! End-to-end tests of `kata grade` and `kata pack`.

#[cfg(target_os = "linux")]
mod sandboxes;

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use kata_course::files::write_atomically;
use kata_course::{Sandbox, Toolchain};
use kata_workspace_tests::{mistake, printed, real_course, teaching_solution};
use pretty_assertions::assert_eq;
use tempfile::TempDir;

const KATA: &str = env!("CARGO_BIN_EXE_kata");

/// An instructor's working directory, outside any course.
struct Fixture(TempDir);

impl Fixture {
    fn with_files(files: &[(&str, &str)]) -> Self {
        // With the judge and the sandbox in the shared cache, no copy of the course has to call cargo.
        let toolchain = Toolchain::detect(&real_course()).unwrap();
        toolchain.build_judge().unwrap();
        let _ = Sandbox::with_landlock(&toolchain);
        let fixture = Self(tempfile::tempdir().unwrap());
        for (path, text) in files {
            fixture.write(path, text);
        }
        fixture
    }

    fn get_path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn write(&self, path: &str, text: &str) {
        write_atomically(&self.get_path(path), text.as_bytes()).unwrap();
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.get_path(path)).unwrap()
    }

    fn create_command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("XDG_CACHE_HOME", self.get_path("cache"));
        command.env("CARGO_TARGET_DIR", real_course().cache_directory().parent().unwrap());
        command
    }

    fn create_grade_command(&self, options: &[&str]) -> Command {
        let mut command = self.create_command(KATA);
        command.args(["grade", "class", "--out", "out"]).args(options);
        command
    }
}

fn run_successfully(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", printed(&output));
    printed(&output)
}

fn create_subsets_solution(body: &str) -> String {
    format!("pub fn subsets(_: &[i32]) -> Vec<Vec<i32>> {{ {body} }}")
}

#[test]
fn a_faulty_submission_affects_only_its_own_marks() {
    let prints_forever = "loop { println!(\"</pre><script>\\u{1}\") }";
    let fixture = Fixture::with_files(&[
        ("class/Zoë/subsets/src/lib.rs", &teaching_solution("subsets")),
        ("class/Zoë/queens.rs", &mistake("n-queens", "column-not-freed")),
        ("class/=1+1 & co.rs", &mistake("subsets", "no-pop")),
        ("class/broken.rs", &create_subsets_solution("oops")),
        ("class/floods.rs", &create_subsets_solution(prints_forever)),
        ("class/two/a.rs", &create_subsets_solution("vec![]")),
        ("class/two/b.rs", &create_subsets_solution("todo!()")),
    ]);
    run_successfully(
        fixture
            .create_grade_command(&["--seed", "987654321", "--katas", "subsets,n-queens"])
            .env("KATA_TIME_SCALE", "0.1"),
    );
    assert_eq!(
        fixture.read("out/grades.csv"),
        "\u{feff}student,subsets,n-queens,total,out_of,percent,notes
'=1+1 & co,0,0,0,200,0,
broken,0,0,0,200,0,subsets: does not compile.
floods,0,0,0,200,0,
two,,0,,200,,\"subsets: needs review. Different files could be the solution: a.rs, b.rs.\"
Zoë,100,0,100,200,50,
"
    );

    let report = fixture.read("out/report.html");
    let first_family = report.split("<ol").nth(1).unwrap().split("</li>").next().unwrap();
    for part in ["href=\"mistakes.html#missing-undo\"", "2 of 5 students", "feedback/Zoë.html"] {
        assert!(first_family.contains(part), "{part} is not in {first_family}");
    }
    assert!(fixture.read("out/mistakes.html").contains("id=\"missing-undo\""));
    assert!(fixture.read("out/feedback/broken.html").contains("error[E0425]"));
    let page = fixture.read("out/feedback/1-1-co.html");
    assert!(page.contains("never taken off the path") && !page.contains("987654321"));

    let junit = fixture.read("out/junit.xml");
    assert!(junit.contains(
        r#"<testsuite name="=1+1 &amp; co" tests="2" skipped="0" errors="0" failures="2">"#
    ));
    assert!(junit.contains(r#"<testcase name="subsets" classname="Zoë"/>"#));
    let start = "<testsuites name=\"katas\" tests=\"10\" skipped=\"0\" failures=\"8\" errors=\"1\">\n    <testsuite ";
    assert!(
        junit.contains(start) && junit.ends_with("    </testsuite>\n</testsuites>\n"),
        "{junit}"
    );
    for text in [junit, fixture.read("out/feedback/floods.html")] {
        assert!(text.contains("no answer in time") && text.contains("&lt;script&gt;"));
        assert!(!text.contains("<script>") && !text.contains('\u{1}'));
    }
}

#[test]
fn a_killed_run_resumes_and_judges_only_what_has_changed() {
    let correct = teaching_solution("subsets");
    let wrong_on_no_items =
        correct.replacen("{\n", "{\nif items.is_empty() { return vec![]; }\n", 1);
    let fixture = Fixture::with_files(&[
        ("class/ada.rs", &wrong_on_no_items),
        ("class/bo.rs", &create_subsets_solution("loop { std::thread::park() }")),
    ]);
    let mut run =
        fixture.create_grade_command(&["--jobs", "1"]).stderr(Stdio::piped()).spawn().unwrap();
    let mut progress = BufReader::new(run.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(progress.any(|line| line == "[1/2]    90%  ada"));
    run.kill().unwrap();
    run.wait().unwrap();

    fixture.write("class/bo.rs", &correct);
    let options = ["--weights", "examples=90", "--book", "https://example.org/book/"];
    assert!(
        run_successfully(&mut fixture.create_grade_command(&options))
            .contains("Reused 1 test result,")
    );
    assert!(fixture.read("out/grades.csv").ends_with("\nada,50,50,100,50,\nbo,100,100,100,100,\n"));
    assert!(
        fixture.read("out/report.html").contains("href=\"https://example.org/book/mistakes.html#")
    );
    assert!(
        !run_successfully(&mut fixture.create_grade_command(&["--seed", "1"])).contains("Reused")
    );
}

#[test]
fn a_download_fills_the_gradebook_and_the_options_persist() {
    let correct = teaching_solution("subsets");
    let fails_speed = correct.replacen("{\n", "{\nassert!(items.len() != 12);\n", 1);
    let fails_an_example = correct.replacen("{\n", "{\nassert!(!items.is_empty());\n", 1);
    let fixture = Fixture::with_files(&[
        ("class/looida_41_701_lib.rs", &fails_speed),
        ("class/luoye_42_702_lib.rs", &fails_an_example),
        (
            "export.csv",
            "Student,ID,Section,Lab (7)\nPoints Possible,,,10\nIda Loo,41,A,\nOye Lu,42,A,\nAl,43,A,\n",
        ),
        ("out/settings.toml", "partial_credit = true"),
        ("oye.rs", &correct),
    ]);
    let options = "--weights speed=0 --gradebook export.csv --column lab --export-code";
    let output_text =
        run_successfully(&mut fixture.create_grade_command(&Vec::from_iter(options.split(' '))));
    assert!(
        output_text.contains("from Canvas")
            && output_text.contains("no matching submission: Al (43)"),
        "{output_text}"
    );
    // Two of the three examples have items.
    assert!(fixture.read("out/gradebook.csv").ends_with("Ida Loo,41,A,10\nOye Lu,42,A,9.58\n"));
    let page = fixture.read("out/feedback/looida-41.html");
    assert!(page.contains(">passed<") && page.contains("does not count"), "{page}");
    assert!(
        fixture.read("out/code/subsets/info.csv").contains("students/luoye-42/lib.rs,luoye (42)")
    );

    run_successfully(fixture.create_command(KATA).args([
        "grade",
        "oye.rs",
        "--out",
        "out",
        "--student",
        "42",
    ]));
    assert!(fixture.read("out/gradebook.csv").ends_with("Ida Loo,41,A,10\nOye Lu,42,A,10\n"));
    assert_eq!(fixture.read("out/code/subsets/students/luoye-42/lib.rs"), correct);
}

#[test]
fn options_given_with_one_student_change_no_other_and_reviews_come_last() {
    let fixture = Fixture::with_files(&[
        ("class/ada/subsets.rs", &mistake("subsets", "no-pop")),
        ("class/ada/q.rs", &teaching_solution("n-queens")),
        ("class/bo/q.rs", &teaching_solution("n-queens")),
        ("class/bo/subsets.docx", ""),
        ("fixed.rs", &teaching_solution("subsets")),
    ]);
    let regrade = |options: &str| {
        let mut command = fixture.create_command(KATA);
        command.args("grade fixed.rs --out out --student ada".split(' ')).args(options.split(' '));
        command.env("KATA_TIME_SCALE", "2").output().unwrap()
    };
    run_successfully(
        fixture.create_grade_command(&["--katas", "subsets,n-queens"]).env("KATA_TIME_SCALE", "2"),
    );
    for options in ["--weights speed=0", "--seed 1", "--why"] {
        assert!(printed(&regrade(options)).contains("would change the whole class"), "{options}");
    }
    let stdout = String::from_utf8(regrade("--katas subsets").stdout).unwrap();
    let (_, ending) = stdout.split_once("junit.xml\n").unwrap();
    assert!(
        ending.contains("bo, subsets: subsets.docx")
            && ending.contains("--out out FILE.rs --student bo"),
        "{stdout}"
    );
    assert!(fixture.read("out/grades.csv").contains("\nada,100,100,200,200,100,"));

    let output = fixture.create_grade_command(&[]).env_remove("KATA_TIME_SCALE").output().unwrap();
    assert!(
        printed(&output).contains("the last run had KATA_TIME_SCALE=2"),
        "{}",
        printed(&output)
    );
}

#[test]
fn a_packed_submission_is_graded_with_its_modules() {
    let course = kata_workspace_tests::ScratchCourse::for_kata();
    let fixture = Fixture::with_files(&[]);
    let pack = || {
        course
            .command(KATA)
            .args(["pack", "--out"])
            .arg(fixture.get_path("class/ada.zip"))
            .output()
            .unwrap()
    };
    assert!(printed(&pack()).contains("nothing to pack"));
    course.solve("subsets", "mod search;\npub use search::subsets;\n");
    fs::write(
        course.learner_file("subsets").with_file_name("search.rs"),
        teaching_solution("subsets"),
    )
    .unwrap();
    assert!(printed(&pack()).contains("with 1 kata: subsets."));
    run_successfully(&mut fixture.create_grade_command(&[]));
    assert!(fixture.read("out/grades.csv").ends_with("\nada,100,100,100,100,\n"));
}

#[test]
fn why_points_at_the_line_and_changes_no_grade() {
    let fixture = Fixture::with_files(&[("class/ada.rs", &mistake("subsets", "no-pop"))]);
    run_successfully(&mut fixture.create_grade_command(&[]));
    let (grades, heading) =
        (fixture.read("out/grades.csv"), "One small change makes every case pass");
    assert!(!fixture.read("out/feedback/ada.html").contains(heading));

    // The search has a wall-clock limit, which a busy machine must not reach.
    run_successfully(fixture.create_grade_command(&["--why"]).env("KATA_TIME_SCALE", "10"));
    let page = fixture.read("out/feedback/ada.html");
    assert!(page.contains(heading) && page.contains("<span class=\"marked\">"), "{page}");
    assert!(!page.contains("pop()"), "the page must not reveal the edit");
    assert!(fixture.read("out/junit.xml").contains(heading));
    assert_eq!(fixture.read("out/grades.csv"), grades);
}

#[cfg(target_os = "linux")]
#[test]
fn landlock_replaces_a_bubblewrap_that_does_not_work() {
    let fixture = Fixture::with_files(&[("class/ada.rs", &teaching_solution("subsets"))]);
    let output_text =
        printed(&sandboxes::run_without_bubblewrap(&mut fixture.create_grade_command(&[])));
    assert!(
        output_text.contains("does not work here") && output_text.contains("AppArmor"),
        "{output_text}"
    );
    let has_landlock = Sandbox::with_landlock(&Toolchain::detect(&real_course()).unwrap()).is_ok();
    assert_eq!(output_text.contains("the sandbox is Landlock"), has_landlock, "{output_text}");
    assert_eq!(output_text.contains("100%  ada"), has_landlock, "{output_text}");
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_sandbox_no_code_runs_unless_each_run_allows_it() {
    let fixture = Fixture::with_files(&[]);
    let marker = fixture.get_path("marker");
    fixture.write(
        "class/ada.rs",
        &create_subsets_solution(&format!("std::fs::write({marker:?}, \"\").unwrap(); vec![]")),
    );
    let assert_refused = || {
        let output = sandboxes::run_without_sandbox(&mut fixture.create_grade_command(&[]));
        let text = printed(&output);
        assert_eq!(output.status.code(), Some(2), "{text}");
        assert!(
            ["bubblewrap", "dev container", "--no-sandbox"]
                .iter()
                .all(|expected| text.contains(expected)),
            "{text}"
        );
    };
    assert_refused();
    assert!(!marker.exists() && !fixture.get_path("out").exists());

    assert!(
        sandboxes::run_without_sandbox(&mut fixture.create_grade_command(&["--no-sandbox"]))
            .status
            .success()
    );
    assert!(marker.exists() && fixture.read("out/report.html").contains("without a sandbox"));
    assert_refused();
}

#[test]
fn a_students_copy_of_the_course_is_neither_built_nor_trusted() {
    let fixture = Fixture::with_files(&[]);
    run_successfully(fixture.create_command(KATA).args(["init", "class/ada"]));
    let marker = fixture.get_path("marker");
    let (copy, outputs) = (fixture.get_path("class/ada"), fixture.get_path("out"));
    let build_script = format!("fn main() {{ std::fs::write({marker:?}, \"\").unwrap() }}");
    fixture.write("class/ada/crates/judge/build.rs", &build_script);
    fixture.write("class/ada/crates/judge/src/unused.rs", "// Changes the judge's digest.");
    fixture.write(
        "class/ada/exercises/subsets/tests/rules/mod.rs",
        "compile_error!(\"the student's\");",
    );
    fixture.write("class/ada/exercises/subsets/src/lib.rs", &teaching_solution("subsets"));
    fixture.write("other/bo.rs", &teaching_solution("subsets"));
    let grade_from_copy = |arguments: &[&str]| {
        let mut command = fixture.create_command(KATA);
        command.current_dir(&copy).args(["grade", "--out"]).arg(&outputs).args(arguments);
        printed(&command.output().unwrap())
    };

    for (arguments, expected) in [
        (&["../../other"][..], "If the course is your own, add: --course"),
        (&["..", "--course", "."], "is part of the submissions"),
        (&[".."], "100%  ada"),
        // The output directory now remembers where the submissions are.
        (&[], "100%  ada"),
        (&["--course", "."], "is part of the submissions"),
    ] {
        let text = grade_from_copy(arguments);
        assert!(text.contains(expected) && !marker.exists(), "{text}");
    }
}

#[test]
fn the_course_option_selects_the_tests() {
    let course = kata_workspace_tests::ScratchCourse::for_kata();
    fs::write(
        course.root().join("exercises/subsets/tests/rules/mod.rs"),
        "compile_error!(\"my rules\");",
    )
    .unwrap();
    let fixture = Fixture::with_files(&[("class/ada.rs", &teaching_solution("subsets"))]);
    let output = fixture
        .create_grade_command(&["--course", course.root().to_str().unwrap()])
        .output()
        .unwrap();
    assert!(printed(&output).contains("my rules"), "{}", printed(&output));
}

#[test]
fn a_zip_replaces_only_an_earlier_one_from_the_same_command() {
    let course = kata_workspace_tests::ScratchCourse::for_kata();
    course.solve("subsets", &teaching_solution("subsets"));
    let fixture = Fixture::with_files(&[]);
    let mut pack = course.command(KATA);
    pack.args(["pack", "--out"]).arg(fixture.get_path("hand-in.zip"));
    let mut gradescope = fixture.create_command(KATA);
    gradescope.args(["grade", "--gradescope", "--katas", "subsets"]);
    let mut commands = [(pack, "hand-in.zip"), (gradescope, "autograder.zip")];
    for (command, _) in &mut commands {
        run_successfully(command);
        run_successfully(command);
    }

    // Each now finds a valid ZIP that is not its own.
    let archives =
        ["autograder.zip", "hand-in.zip"].map(|name| fs::read(fixture.get_path(name)).unwrap());
    for ((command, name), archive) in commands.iter_mut().zip(archives) {
        fs::write(fixture.get_path(name), &archive).unwrap();
        assert!(printed(&command.output().unwrap()).contains("left alone"));
        assert!(fs::read(fixture.get_path(name)).unwrap() == archive);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_gradescope_scripts_grade_a_submission_without_the_solutions() {
    use std::fs::File;

    use kata_course::files::list_recursively;
    use serde_json::Value;

    let fixture = Fixture::with_files(&[]);
    run_successfully(
        fixture
            .create_command(KATA)
            .args("grade --gradescope --katas n-queens,subsets,n-queens-ii".split(' ')),
    );
    let mut zip =
        zip::ZipArchive::new(File::open(fixture.get_path("autograder.zip")).unwrap()).unwrap();
    zip.extract(fixture.get_path("root/source")).unwrap();
    assert!(!fixture.get_path("root/source/course/solutions").exists());

    // The ZIP's judge lacks only its tests. With them back it is the one that is already built.
    let course = real_course();
    let directories = ["crates/judge/src", "crates/core/src", "crates/support/platform/src"];
    for file in directories
        .map(|code| list_recursively(&course.root().join(code), &|_| false).unwrap())
        .concat()
    {
        let copy =
            fixture.get_path("root/source/course").join(file.strip_prefix(course.root()).unwrap());
        write_atomically(&copy, &fs::read(file).unwrap()).unwrap();
    }
    let run_script = |name: &str| {
        let mut shell = fixture.create_command("bash");
        shell.arg(fixture.get_path("root/source").join(name));
        run_successfully(shell.env("AUTOGRADER_ROOT", fixture.get_path("root")).env("KATA", KATA))
    };
    let version = run_successfully(fixture.create_command("rustc").arg("--version"));
    let pinned = format!("rust_version=\"{}\"", version.split(' ').nth(1).unwrap());
    assert!(fixture.read("root/source/setup.sh").contains(&pinned));
    run_script("setup.sh");
    fixture.write("root/submission/my work/lib.rs", &teaching_solution("subsets"));
    fixture.write("root/submission/queens.rs", &mistake("n-queens", "column-not-freed"));
    fixture.write(
        "root/submission/count.rs",
        "pub fn count_n_queens(n: usize) -> u64 { [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680][n] }",
    );
    run_script("run_autograder");

    let read_results =
        || serde_json::from_str::<Value>(&fixture.read("root/results/results.json")).unwrap();
    let format_test = |test: &Value| {
        let fields =
            ["name", "status", "score", "max_score", "visibility"].map(|key| test[key].to_string());
        fields.join(" ").replace('"', "")
    };
    assert_eq!(read_results()["score"], 100.0);
    assert_eq!(
        read_results()["tests"].as_array().unwrap().iter().map(format_test).collect::<Vec<_>>(),
        [
            "subsets: visible cases passed null null visible",
            "subsets passed 100.0 100.0 after_due_date",
            "n-queens: visible cases failed null null visible",
            "n-queens failed 0.0 100.0 after_due_date",
            "n-queens-ii: NEEDS REVIEW failed null null visible",
        ]
    );
    assert!(read_results()["tests"][2]["output"].as_str().unwrap().contains("known mistake"));
    assert!(read_results()["output"].as_str().unwrap().starts_with("NEEDS REVIEW"));
    assert_eq!(read_results()["extra_data"]["needs_review"], serde_json::json!(["n-queens-ii"]));
    fs::remove_file(fixture.get_path("root/submission/count.rs")).unwrap();
    fs::remove_file(fixture.get_path("root/submission/queens.rs")).unwrap();

    // A failure on a hidden or a challenge case shows only in the delayed test.
    let packed_manifest = fixture.read("root/source/exam.json");
    let hidden_cases =
        &serde_json::from_str::<Value>(&packed_manifest).unwrap()["papers"][0][0]["hidden"];
    let groups =
        kata_core::challenge::read_groups(&course.find_kata("subsets").unwrap().challenges_file());
    for input in
        [hidden_cases[9][1][0]["json"].as_str().unwrap(), &groups[0].cases.last().unwrap().input]
    {
        let fault = format!("{{\nif items == {input} {{ return vec![]; }}\n");
        fixture.write(
            "root/submission/my work/lib.rs",
            &teaching_solution("subsets").replacen("{\n", &fault, 1),
        );
        assert_eq!(run_script("run_autograder"), "");
        let results = read_results();
        assert_eq!(results["tests"][0]["output"], "subsets: the visible cases pass");
        assert_eq!([&results["tests"][1]["status"], &results["output"]], ["failed", ""]);
    }

    // A missing solution may be in a file that cannot be read.
    fixture.write("root/submission/rest.zip", "PK truncated");
    run_script("run_autograder");
    let needs_review = read_results()["extra_data"]["needs_review"].clone();
    assert_eq!(needs_review, serde_json::json!(["n-queens", "n-queens-ii"]));

    // On a machine that fails the teaching solution, neither script leaves a score.
    let broken_manifest =
        packed_manifest.replacen("-> Vec<Vec<i32>> {", "-> Vec<Vec<i32>> { secret_code();", 1);
    fixture.write("root/source/exam.json", &broken_manifest);
    for script in ["run_autograder", "setup.sh"] {
        let mut shell = fixture.create_command("bash");
        shell.arg(fixture.get_path("root/source").join(script)).env("KATA", KATA);
        let output = shell.env("AUTOGRADER_ROOT", fixture.get_path("root")).output().unwrap();
        let text = printed(&output);
        assert!(!output.status.success() && text.contains("machine check failed"), "{text}");
        assert!(
            !text.contains("secret_code();")
                && !fixture.get_path("root/results/results.json").exists()
        );
        let _ = fs::remove_dir_all(fixture.get_path("root/submission"));
    }
    fixture.write("root/source/exam.json", &packed_manifest);

    let manifest = fixture.get_path("root/source/exam.json");
    let reads_manifest = format!("panic!(\"reads: {{}}\", std::fs::read({manifest:?}).is_ok())");
    fixture.write("root/submission/my work/lib.rs", &create_subsets_solution(&reads_manifest));
    fixture.write("root/submission/queens.rs", "");
    run_script("run_autograder");
    assert!(
        read_results()["tests"][0]["output"].as_str().unwrap().contains("reads: false"),
        "{}",
        read_results()
    );

    let run_without_sandbox = || {
        let mut shell = fixture.create_command("bash");
        shell
            .arg(fixture.get_path("root/source/run_autograder"))
            .env("AUTOGRADER_ROOT", fixture.get_path("root"));
        printed(&sandboxes::run_without_sandbox(&mut shell))
    };
    assert!(
        run_without_sandbox().contains("nothing was graded")
            && !fixture.get_path("root/results/results.json").exists()
    );
    let unsandboxed_manifest =
        fixture.read("root/source/exam.json").replace("sandbox\":false", "sandbox\":true");
    fixture.write("root/source/exam.json", &unsandboxed_manifest);
    run_without_sandbox();
    assert!(read_results()["tests"][0]["output"].as_str().unwrap().contains("reads: true"));

    let zero_timeout_manifest =
        fixture.read("root/source/exam.json").replace("\"seconds\":510.0", "\"seconds\":0.0");
    fixture.write("root/source/exam.json", &zero_timeout_manifest);
    run_script("run_autograder");
    assert!(
        read_results()["tests"][0]["output"].as_str().unwrap().contains("ran out of time"),
        "{}",
        read_results()
    );
}
