//! Code in LeetCode's form.

use std::fs;

use kata_analysis::{AnalysisDepth, analyze};
use kata_course::{CheckStatus, Toolchain};
use kata_source::tokens::TokenizedCode;
use kata_workspace_tests::{real_course, teaching_solution};

use crate::{build_client, collapse_whitespace, source};

const SUBSETS: &str = "pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
    let Some((&last, rest)) = nums.split_last() else { return vec![vec![]] };
    let subsets = SELFsubsets(rest.to_vec());
    subsets.iter().flat_map(|it| [it.clone(), [&it[..], &[last]].concat()]).collect()
}";

fn wrap_in_impl(function: &str) -> String {
    format!("impl Solution {{\n{}\n}}", function.replace("SELF", "Self::"))
}

fn check_code(kata: &str, code: &str) -> (CheckStatus, String) {
    let report = analyze(&build_client(kata), &source(code), AnalysisDepth::Verdict).unwrap();
    (report.status(), collapse_whitespace(report.to_message()))
}

#[test]
fn it_is_taken_with_or_without_the_struct_or_as_a_free_function() {
    let course = real_course();
    let kata = course.find_kata("subsets").unwrap();
    let with_struct = format!("struct Solution {{}}\n{}", wrap_in_impl(SUBSETS));
    for code in [wrap_in_impl(SUBSETS), with_struct, SUBSETS.replace("SELF", "")] {
        assert_eq!(check_code("subsets", &code).0, CheckStatus::Passed, "{code}");
        let adapted = kata.adapt_source(&code).unwrap();
        assert_eq!(kata.adapt_source(&adapted).unwrap(), adapted, "adapting twice adds nothing");
        assert!(kata.match_leetcode_problem(&adapted).unwrap().is_some());
    }
}

#[test]
fn errors_and_panics_are_at_the_learners_lines_and_in_their_names() {
    let (_, error) = check_code("subsets", &SUBSETS.replace("SELF", "").replace(".to_vec()", ""));
    assert!(error.contains("src/lib.rs:3:") && error.contains("= subsets(rest);"), "{error}");
    let (_, panic) =
        check_code("subsets", &wrap_in_impl(&SUBSETS.replace("&[last]", "&[rest[0]]")));
    assert!(panic.contains("src/lib.rs:5 "), "{panic}");
}

#[test]
fn only_code_that_is_correct_within_leetcodes_limits_is_told_so() {
    let no_empty_input = SUBSETS
        .replace(
            "SELFsubsets(rest.to_vec())",
            "if rest.is_empty() { vec![vec![]] } else { SELFsubsets(rest.to_vec()) }",
        )
        .replace("return vec![vec![]]", "return vec![]");
    let (status, message) = check_code("subsets", &wrap_in_impl(&no_empty_input));
    assert_eq!(status, CheckStatus::Failed);
    assert!(message.contains("right within the limits of LeetCode 78"), "{message}");
    assert!(
        message.contains("asks for `items` with a length of 0, where the site has 1 to 10"),
        "{message}"
    );
    let (_, wrong_there_too) =
        check_code("subsets", &wrap_in_impl(&no_empty_input.replace("&[last]", "&[last.abs()]")));
    assert!(!wrong_there_too.contains("LeetCode"), "{wrong_there_too}");
}

#[test]
fn a_count_of_32_bits_is_correct_within_the_limits_and_its_arguments_are_swapped() {
    let code = wrap_in_impl(
        "pub fn change(amount: i32, coins: Vec<i32>) -> i32 {
            let mut ways = vec![0_i32; amount as usize + 1];
            ways[0] = 1;
            for coin in coins.into_iter().map(|coin| coin as usize) {
                for sum in coin..ways.len() { ways[sum] = ways[sum].wrapping_add(ways[sum - coin]); }
            }
            ways[amount as usize]
        }",
    );
    let report = analyze(&build_client("count-ways"), &source(code), AnalysisDepth::Check).unwrap();
    let message = collapse_whitespace(report.to_message());
    assert!(
        message.contains("LeetCode 518") && message.contains("asks for an answer of"),
        "{message}"
    );
}

#[test]
fn a_sudoku_goes_to_leetcodes_board_and_back() {
    let function = "pub fn solve_sudoku(rows: &mut Vec<Vec<char>>) {
        let digit = |row: usize, col: usize| rows[row][col].to_digit(10).unwrap_or(0) as u8;
        let mut board = std::array::from_fn(|row| std::array::from_fn(|col| digit(row, col)));
        ours::solve_sudoku(&mut board);
        *rows = board.map(|row| row.map(|it| b\".123456789\"[it as usize] as char).to_vec()).to_vec();
    }";
    let code =
        format!("{}\nmod ours {{\n{}\n}}", wrap_in_impl(function), teaching_solution("sudoku"));
    assert_eq!(check_code("sudoku", &code).0, CheckStatus::Passed);
}

#[test]
fn a_form_that_cannot_give_our_answer_is_told_what_is_missing() {
    let code = wrap_in_impl("pub fn makesquare(matchsticks: Vec<i32>) -> bool { true }");
    let (_, message) = check_code("equal-sum-partition", &code);
    assert!(
        message.contains("LeetCode 473, which cannot") && message.contains("the groups"),
        "{message}"
    );
}

#[test]
fn every_stub_in_leetcodes_form_compiles_and_every_statement_gives_its_number() {
    let (course, mut stubs) = (real_course(), String::new());
    let page = fs::read_to_string(course.root().join("docs/leetcode.md")).unwrap();
    for (index, kata) in course.katas().iter().enumerate() {
        let statement = fs::read_to_string(kata.directory().join("README.md")).unwrap();
        let stub_code = kata.read_stub().unwrap();
        let stub_code = &TokenizedCode::new(&stub_code).functions()[0];
        for problem in kata.read_leetcode_problems().unwrap() {
            let number = problem.number.to_string();
            let mentions_number = |text: &str, with: &str| {
                text.lines().any(|item| item.contains(with) && item.contains(&number))
            };
            assert!(
                mentions_number(&statement, "LeetCode") && mentions_number(&page, kata.name()),
                "{}",
                kata.name()
            );
            assert!(
                problem
                    .limits
                    .names()
                    .all(|item| item == "answer" || stub_code.parameter(item).is_some()),
                "{}",
                kata.name()
            );
        }
        if let Some(stub) = kata.generate_leetcode_stub().unwrap() {
            assert!(kata.is_stub(&stub).unwrap());
            stubs += &format!("pub mod kata{index} {{\n{stub}}}\n");
        }
    }
    let toolchain = Toolchain::detect(&course).unwrap();
    let directory = toolchain.create_scratch_directory().unwrap();
    fs::write(directory.path().join("stubs.rs"), stubs).unwrap();
    let mut rustc = toolchain.rustc_command("stubs", &[]);
    rustc
        .args(["--crate-type=rlib", "--emit=metadata", "-Dwarnings"])
        .arg(directory.path().join("stubs.rs"));
    toolchain.run_build(rustc.arg("--out-dir").arg(directory.path()), "the stubs").unwrap();
}
