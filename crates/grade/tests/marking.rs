//! Tests the points that correct, incorrect and hard-coded solutions earn.

use kata_core::{Family, Stage};
use kata_course::{CheckStatus, JudgeClient, Toolchain};
use kata_grade::{Grade, Grader, GraderOptions, HiddenTests};
use kata_workspace_tests::{mistake, real_course, teaching_solution};
use pretty_assertions::assert_eq;

fn build_client(kata: &str) -> JudgeClient {
    let course = real_course();
    JudgeClient::build(&Toolchain::detect(&course).unwrap(), course.find_kata(kata).unwrap())
        .unwrap()
}

/// The points of each of `solutions` under the default weights, with its grade.
fn grade_solutions<const N: usize>(kata: &str, solutions: [&str; N]) -> [(f64, Grade); N] {
    let client = build_client(kata);
    let hidden_tests = HiddenTests::generate(&client, 1).unwrap();
    let grader = Grader::new(client, hidden_tests, &GraderOptions::default()).unwrap();
    solutions.map(|code| {
        let grade = Grade::Marked(Box::new(grader.mark_code(code).unwrap()));
        assert!(
            grade.mark().unwrap().check_result.verdict().is_some(),
            "{}",
            grade.format_feedback(kata)
        );
        (grade.compute_points(grader.stage_points()).to_f64(), grade)
    })
}

/// A solution to subsets that evaluates `fault` if `condition` holds, and is otherwise correct.
fn create_faulty_subsets(condition: &str, fault: &str) -> String {
    format!(
        "mod correct {{ {} }}
         pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {{
             if {condition} {{ {fault} }} else {{ correct::subsets(items) }}
         }}",
        teaching_solution("subsets")
    )
}

#[test]
fn a_stage_that_fails_costs_its_own_points() {
    let [correct, fails_on_empty, fails_on_minimum, fails_on_largest, no_pop] = grade_solutions(
        "subsets",
        [
            &teaching_solution("subsets"),
            &create_faulty_subsets("items.is_empty()", "vec![]"),
            &create_faulty_subsets("items.contains(&i32::MIN)", "panic!()"),
            &create_faulty_subsets("items.len() == 12", "std::process::exit(0)"),
            &mistake("subsets", "no-pop"),
        ],
    );
    assert_eq!(
        [correct.0, fails_on_empty.0, fails_on_minimum.0, fails_on_largest.0, no_pop.0],
        [100.0, 90.0, 70.0, 80.0, 0.0]
    );
    assert_eq!(no_pop.1.mark().unwrap().mistake.as_ref().unwrap().0, Family::MissingUndo);
}

#[test]
fn hard_coded_visible_answers_earn_only_the_examples() {
    let cases = build_client("subsets").describe_kata().unwrap().cases;
    let visible: Vec<String> =
        cases.iter().map(|(_, input)| format!("vec!{}", input.json)).collect();
    let is_unknown = format!("![{}].contains(&items.to_vec())", visible.join(","));
    let [(points, grade)] =
        grade_solutions("subsets", [&create_faulty_subsets(&is_unknown, "vec![]")]);
    assert_eq!(points, 10.0);
    assert!(grade.format_feedback("subsets").contains("one of the extra inputs"));
}

#[test]
fn one_wrong_answer_to_a_hidden_input_costs_one_stage() {
    let hidden_tests =
        serde_json::to_value(HiddenTests::generate(&build_client("subsets"), 1).unwrap()).unwrap();
    let first_edge =
        hidden_tests["hidden"].as_array().unwrap().iter().find(|case| case[0] == "edges");
    let input = first_edge.unwrap()[1][0]["json"].as_str().unwrap();
    let [(points, _)] = grade_solutions(
        "subsets",
        [&create_faulty_subsets(&format!("items == {input}"), "vec![]")],
    );
    assert_eq!(points, 70.0);
}

#[test]
fn a_slow_search_with_the_visible_speed_answers_earns_no_speed_points() {
    let cases = build_client("count-ways").describe_kata().unwrap().cases;
    let visible = cases.iter().filter(|(stage, _)| *stage == Stage::Speed);
    let visible = Vec::from_iter(visible.map(|(_, input)| &input.written));
    let code = format!(
        r#"mod correct {{ {} }}
        pub fn count_ways(candidates: &[u32], target: u32) -> u64 {{
            let written = format!("{{candidates:?}} {{target}}").replace(", ", ",");
            if {visible:?}.contains(&written.as_str()) {{ return correct::count_ways(candidates, target); }}
            // It panics where an exponential search would time out, which is faster to test.
            let ways = correct::count_ways(candidates, target);
            assert!(ways < 1_000_000_000);
            ways
        }}"#,
        teaching_solution("count-ways")
    );
    let [(_, grade)] = grade_solutions("count-ways", [&code]);
    assert!(grade.mark().unwrap().fails_hidden_case);
    assert!(grade.passes_stage(Stage::Small) && !grade.passes_stage(Stage::Speed));
}

/// The headline of the failure in `stage`.
fn get_stage_failure(grade: &Grade, stage: Stage) -> &str {
    let mut stages = grade.mark().unwrap().stages.iter();
    stages.find(|(other, _)| *other == stage).unwrap().1.as_deref().unwrap()
}

#[test]
fn a_stage_names_its_own_failing_case_or_says_where_the_case_is_from() {
    let create_solution = |condition: &str| {
        format!(
            "mod correct {{ {} }}
             pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {{
                 if {condition} {{ vec![] }} else {{ correct::solve_n_queens(n) }}
             }}",
            teaching_solution("n-queens")
        )
    };
    let [(_, always_wrong), (_, wrong_below_eight)] =
        grade_solutions("n-queens", [&create_solution("true"), &create_solution("n < 8")]);
    assert_eq!(get_stage_failure(&always_wrong, Stage::Edges), "wrong answer for n = 8");
    assert_eq!(get_stage_failure(&always_wrong, Stage::Speed), "wrong answer for n = 9");
    let failure = get_stage_failure(&wrong_below_eight, Stage::Speed);
    assert!(failure.starts_with("its own cases pass") && failure.ends_with("n = 4"), "{failure}");

    let [(_, grade)] = grade_solutions("subsets", [&mistake("subsets", "no-pop")]);
    assert!(get_stage_failure(&grade, Stage::Speed).ends_with("(an extra input of this stage)"));
}

#[test]
fn a_compile_error_or_a_deadlock_is_the_students_own_failure() {
    let client = build_client("subsets");
    let hidden_tests = HiddenTests::generate(&client, 1).unwrap();
    let grader = Grader::new(client, hidden_tests, &GraderOptions::default()).unwrap();
    let get_status = |fault| {
        let code = create_faulty_subsets("items.is_empty()", fault);
        grader.mark_code(&code).unwrap().check_result.status()
    };
    for fault in [
        "compile_error!(\"internal compiler error: No space left on device (os error 28)\")",
        "compile_error!(\"linking with `cc` failed: signal: 9 (SIGKILL)\")",
        "extern crate missing; vec![]",
    ] {
        assert_eq!(get_status(fault), CheckStatus::CompileError, "{fault}");
    }
    assert_eq!(get_status("loop { std::thread::park() }"), CheckStatus::Failed);
}

#[test]
fn every_kata_generates_the_same_hard_inputs_from_the_same_seed() {
    for kata in real_course().katas() {
        let client = build_client(kata.name());
        for seed in [0, 987_654_321, u64::MAX] {
            let generate = || format!("{:?}", client.generate_hard_inputs(seed).unwrap());
            assert!(generate() == generate(), "{} with seed {seed}", kata.name());
        }
    }
}

#[test]
fn the_hard_cryptarithms_are_the_visible_ones_in_other_letters() {
    let normalize = |json: &str| {
        Vec::from_iter(json.chars().map(|c| if c.is_alphabetic() { json.find(c) } else { None }))
    };
    let client = build_client("cryptarithm");
    let cases = client.describe_kata().unwrap().cases;
    let visible = Vec::from_iter(cases.iter().filter(|(stage, _)| *stage == Stage::Speed));
    let hard_inputs = client.generate_hard_inputs(1).unwrap();
    assert_eq!(hard_inputs.len(), visible.len());
    for (hard, (_, visible)) in hard_inputs.iter().zip(visible) {
        assert_ne!(hard.json, visible.json);
        assert_eq!(normalize(&hard.json), normalize(&visible.json));
    }
}

#[test]
fn feedback_contains_no_instructor_path() {
    let client = build_client("subsets");
    let cache = client.toolchain().course().cache_directory();
    let code = create_faulty_subsets("true", "panic!(\"{:?}\", std::env::args().next())");
    let [(_, grade)] = grade_solutions("subsets", [&code]);
    let message = grade.format_feedback("subsets");
    assert!(
        message.contains("Some(\"worker") && !message.contains(cache.to_str().unwrap()),
        "{message}"
    );
}

#[test]
fn a_constant_answer_fails_a_stage_with_one_case() {
    let always_eight = format!(
        "mod correct {{ {} }}
         pub fn solve_n_queens(_: usize) -> Vec<Vec<String>> {{ correct::solve_n_queens(8) }}",
        teaching_solution("n-queens")
    );
    assert_eq!(grade_solutions("n-queens", [&always_eight])[0].0, 0.0);
}

#[test]
fn constant_true_and_constant_false_earn_nothing() {
    let mut tested_kata_count = 0;
    for kata in real_course().katas() {
        let signatures = kata.read_signatures().unwrap();
        if signatures.iter().all(|signature| signature.ends_with("-> bool")) {
            let constant_functions = |answer| {
                signatures.iter().map(move |signature| format!("{signature} {{ {answer} }}"))
            };
            let [yes, no] =
                [true, false].map(|answer| constant_functions(answer).collect::<String>());
            let [yes, no] = grade_solutions(kata.name(), [&yes, &no]);
            assert_eq!([yes.0, no.0], [0.0, 0.0], "{}", kata.name());
            tested_kata_count += 1;
        }
    }
    assert!(tested_kata_count > 0);
}

#[test]
fn hidden_tests_depend_only_on_the_seed() {
    let client = build_client("subsets");
    let [first, again, other] = [1, 1, 2]
        .map(|seed| serde_json::to_string(&HiddenTests::generate(&client, seed).unwrap()).unwrap());
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn a_failed_challenge_case_costs_the_edge_stage_even_for_slow_code() {
    let file = real_course().find_kata("count-ways").unwrap().challenges_file();
    let groups = kata_core::challenge::read_groups(&file);
    let input =
        build_client("count-ways").parse_input(&groups[0].cases.last().unwrap().input).unwrap();
    let speed_cases = build_client("count-ways").describe_kata().unwrap().cases;
    let (_, speed_input) = speed_cases.iter().rfind(|(stage, _)| *stage == Stage::Speed).unwrap();
    let create_solution = |exiting_input: &str| {
        format!(
            "mod correct {{ {} }}
             pub fn count_ways(candidates: &[u32], target: u32) -> u64 {{
                 let json = format!(\"[{{candidates:?}},{{target}}]\").replace(' ', \"\");
                 if json == {exiting_input:?} {{ std::process::exit(0) }}
                 correct::count_ways(candidates, target) + u64::from(json == {:?})
             }}",
            teaching_solution("count-ways"),
            input.json
        )
    };
    let [(points, grade), (points_without_speed, _)] =
        grade_solutions("count-ways", [&create_solution(""), &create_solution(&speed_input.json)]);
    assert_eq!([points, points_without_speed], [70.0, 50.0]);
    assert!(get_stage_failure(&grade, Stage::Edges).ends_with("(a challenge case)"));
    let feedback = grade.format_feedback("count-ways");
    assert!(feedback.contains("challenge cases") && !feedback.contains("stored"), "{feedback}");
}

#[test]
fn the_failure_that_is_shown_for_leetcodes_form_does_not_change_the_points() {
    let file =
        real_course().root().join("tests/workspace/unseen/permutations-ii/concatenated-key.rs");
    // It fails the suite beyond LeetCode's limits, and a challenge case within them.
    let site_form = std::fs::read_to_string(file).unwrap();
    let kata_form = site_form.replace("pub fn permute_unique", "fn list_all")
        + "pub fn distinct_permutations(items: &[i32]) -> Vec<Vec<i32>> { list_all(items.to_vec()) }";
    let [(_, site_grade), (_, kata_grade)] =
        grade_solutions("permutations-ii", [&site_form, &kata_form]);
    assert!(site_grade.format_feedback("permutations-ii").contains("challenge cases"));
    assert_eq!(site_grade.mark().unwrap().stages, kata_grade.mark().unwrap().stages);
}
