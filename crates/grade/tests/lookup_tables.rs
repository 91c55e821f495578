//! Tests the detection of lookup tables in the katas whose tests cover their whole domain.

use std::fs;
use std::time::Duration;

use kata_core::protocol::TestInput;
use kata_core::{Limits, Source};
use kata_grade::{Grader, GraderOptions, HiddenTests, Mark};
use kata_workspace_tests::{build_client, real_course, teaching_solution};
use serde_json::Value;

const WHOLE_DOMAIN_KATAS: [&str; 5] =
    ["parentheses", "n-queens", "n-queens-ii", "n-queens-first", "knights-tour"];
const COUNTS: &str = "[1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680]";

fn build_grader(kata: &str) -> Grader {
    let client = build_client(kata);
    let hidden_tests = HiddenTests::generate(&client, 1).unwrap();
    Grader::new(client, hidden_tests, &GraderOptions::default()).unwrap()
}

fn mark_passing_code(grader: &Grader, code: &str) -> Mark {
    let mark = grader.mark_code(code).unwrap();
    let passes = mark.check_result.verdict().is_some_and(|verdict| verdict.failure.is_none());
    assert!(passes, "{}", mark.check_result.to_text(grader.kata().name()));
    mark
}

fn assert_tables_are_detected(kata: &str, tables: &[String]) {
    let grader = build_grader(kata);
    for (index, code) in tables.iter().enumerate() {
        assert!(mark_passing_code(&grader, code).is_lookup_table(), "table {index} of {kata}");
    }
}

/// The match arms `INPUT => ANSWER,` for the cases of `kata`. `format_answer` writes each answer.
fn generate_arms(kata: &str, format_answer: impl Fn(&Value) -> String) -> String {
    let client = build_client(kata);
    let source = Source { name: "lib.rs".into(), text: teaching_solution(kata) };
    let worker = client.compiler().compile(&source).unwrap().unwrap();
    let cases = client.describe_kata().unwrap().cases;
    let tests = cases.iter().map(|(_, input)| TestInput { input: input.clone(), expected: None });
    let limits = Limits { cpu_time: Duration::from_secs(60), memory_megabytes: 512 };
    let results = client.run_inputs(worker.command(0), &source, tests.collect(), limits).unwrap();
    let arms = cases.iter().zip(results).map(|((_, input), result)| {
        let pattern = input.json.replace('[', "(").replace(']', ")");
        format!("{pattern} => {},\n", format_answer(&result.answer))
    });
    arms.collect()
}

fn list_items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

#[test]
fn the_list_of_whole_domain_katas_is_complete() {
    for kata in real_course().katas() {
        let hidden_inputs = build_client(kata.name()).generate_random_inputs(1, 1).unwrap();
        assert_eq!(
            hidden_inputs.is_empty(),
            WHOLE_DOMAIN_KATAS.contains(&kata.name()),
            "{}",
            kata.name()
        );
    }
}

#[test]
fn a_table_of_counts_is_detected() {
    let search = teaching_solution("n-queens-ii");
    let bodies = [
        format!("{COUNTS}[n]"),
        format!("match n {{ {} _ => 1 }}", generate_arms("n-queens-ii", Value::to_string)),
        format!("{COUNTS:?}[1..].split([',', ']']).nth(n).unwrap().trim().parse().unwrap()"),
        "[1, 1, 0, 0, 2, 10, 4, 40, 92, 88 * 4, 90 * 8 + 4, 67 * 40][n]".to_owned(),
        format!(
            "mod search {{ {search} }} if n == 11 {{ 2_680 }} else {{ search::count_n_queens(n) }}"
        ),
    ];
    let tables = bodies.map(|body| format!("pub fn count_n_queens(n: usize) -> u64 {{ {body} }}"));
    assert_tables_are_detected("n-queens-ii", &tables);
}

#[test]
fn a_table_that_passes_only_some_stages_is_detected() {
    let code = "pub fn count_n_queens(n: usize) -> u64 { [1, 1, 0, 0, 2, 10, 4, 40, 92, 352][n] }";
    assert!(build_grader("n-queens-ii").mark_code(code).unwrap().is_lookup_table());
}

#[test]
fn a_table_of_boards_or_of_column_lists_is_detected() {
    let list_columns = |board: &Value| {
        Vec::from_iter(list_items(board).map(|row| row.as_str().unwrap().find('Q').unwrap()))
    };
    let boards = generate_arms("n-queens", |answer| {
        format!("&{}", answer.to_string().replace("[\"", "&[\""))
    });
    let columns = generate_arms("n-queens", |answer| {
        let lists = list_items(answer).map(|board| format!("&{:?},", list_columns(board)));
        format!("&[{}]", String::from_iter(lists))
    });
    let create_table = |item_type, arms, to_row| {
        format!(
            "pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {{
                 let boards: &[&[{item_type}]] = match n {{ {arms} _ => &[] }};
                 boards.iter().map(|board| board.iter().map(|&item| {to_row}).collect()).collect()
             }}"
        )
    };
    let draw_row = "(0..n).map(|column| if column == item { 'Q' } else { '.' }).collect()";
    assert_tables_are_detected(
        "n-queens",
        &[create_table("&str", boards, "item.into()"), create_table("usize", columns, draw_row)],
    );
}

#[test]
fn a_table_of_first_boards_is_detected_and_a_formula_is_not_a_table() {
    let lists = generate_arms("n-queens-first", |answer| match answer {
        Value::Null => "None".to_owned(),
        columns => format!("Some(vec!{columns})"),
    });
    let letters = generate_arms("n-queens-first", |answer| {
        let to_letter = |column: &Value| char::from(b'a' + column.as_u64().unwrap() as u8);
        format!("{:?}", String::from_iter(list_items(answer).map(to_letter)))
    });
    let (last_arm, search) = (lists.lines().last().unwrap(), teaching_solution("n-queens-first"));
    let create_solution =
        |body| format!("pub fn first_board(n: usize) -> Option<Vec<usize>> {{ {body} }}");
    let bodies = [
        format!("match n {{ {lists} _ => None }}"),
        format!(
            "let text = match n {{ {letters} _ => \"\" }};
             (text.len() == n).then(|| text.bytes().map(|byte| (byte - b'a').into()).collect())"
        ),
        format!("mod search {{ {search} }} match n {{ {last_arm} _ => search::first_board(n) }}"),
    ];
    assert_tables_are_detected("n-queens-first", &bodies.map(create_solution));

    let formula = "if n == 2 || n == 3 { return None; }
        let [mut even, mut odd] = [2, 1].map(|first| Vec::from_iter((first..=n).step_by(2)));
        if n % 6 == 2 { odd.swap(0, 1); odd.remove(2); odd.push(5); }
        if n % 6 == 3 { even.rotate_left(1); odd.rotate_left(2); }
        Some(even.iter().chain(&odd).map(|column| column - 1).collect())";
    let mark = mark_passing_code(&build_grader("n-queens-first"), &create_solution(formula.into()));
    assert_eq!(mark.shortcut.as_deref(), Some("formula"));
}

#[test]
fn a_table_of_parentheses_is_detected() {
    let arms = generate_arms("parentheses", |answer| {
        format!("{:?}", Vec::from_iter(list_items(answer).filter_map(Value::as_str)).join(" "))
    });
    let table = format!(
        "pub fn parentheses(pairs: usize) -> Vec<String> {{
             (match pairs {{ {arms} _ => \"\" }}).split(' ').map(String::from).collect()
         }}"
    );
    assert_tables_are_detected("parentheses", &[table]);
}

#[test]
fn a_table_of_tours_is_detected() {
    let arms = generate_arms("knights-tour", |answer| {
        format!("{:?}", answer.to_string().replace(|c: char| !c.is_ascii_digit(), ""))
    });
    // The search answers the challenge cases.
    let table = format!(
        "mod search {{ {} }}
         pub fn knights_tour(rows: usize, cols: usize, start: (usize, usize)) -> Option<Vec<(usize, usize)>> {{
             let digits = match (rows, cols, start) {{ {arms} _ => return search::knights_tour(rows, cols, start) }};
             let squares = digits.as_bytes().chunks(2).map(|pair| (pair[0] as usize - 48, pair[1] as usize - 48));
             (!digits.is_empty()).then(|| squares.collect())
         }}",
        teaching_solution("knights-tour")
    );
    assert_tables_are_detected("knights-tour", &[table]);
}

#[test]
fn no_reference_approach_or_other_correct_search_is_a_table() {
    for kata in WHOLE_DOMAIN_KATAS {
        let grader = build_grader(kata);
        let solution = grader.kata().open_solution().unwrap();
        let approaches = solution.list_approaches().unwrap().into_iter();
        let approaches = approaches.map(|name| solution.read_approach(&name).unwrap().text);
        let files = real_course().root().join("tests/workspace/unseen").join(kata).read_dir();
        let programs = files.unwrap().map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
        for code in approaches.chain(programs.filter(|code| code.starts_with("// passes"))) {
            assert!(!grader.mark_code(&code).unwrap().is_lookup_table(), "{code}");
        }
    }
}

#[test]
fn a_search_with_known_answers_or_other_data_is_not_a_table() {
    let search = teaching_solution("n-queens-ii");
    let with_answers = format!(
        "{}
         /// The counts are {COUNTS}.
         const KNOWN: [u64; 12] = {COUNTS};
         fn main() {{ println!(\"{{}}\", count_n_queens(11) == 2680); }}
         #[test] fn counts_are_known() {{ assert!(count_n_queens(10) == KNOWN[10]); }}",
        search.replacen(
            "-> u64 {\n",
            "-> u64 {\n/* 724, 2680 */ debug_assert!(n < KNOWN.len());\n",
            1
        )
    );
    assert_eq!(mark_passing_code(&build_grader("n-queens-ii"), &with_answers).shortcut, None);

    let degrees = format!("{:?}", [[2, 3, 4, 6, 8, 6, 4, 3]; 16]);
    let with_data = teaching_solution("knights-tour").replacen(
        "let found",
        &format!("std::hint::black_box({degrees}); let found"),
        1,
    );
    assert_eq!(mark_passing_code(&build_grader("knights-tour"), &with_data).shortcut, None);
}

#[test]
fn a_failed_analysis_is_an_error() {
    // The instrumenter cannot see a function that a macro defines.
    let code = "macro_rules! define { () => { pub fn count_n_queens(n: usize) -> u64 {
        [1, 1, 0, 0, 2, 10, 4, 40, 92, 88 * 4, 90 * 8 + 4, 67 * 40][n]
    } } } define!();";
    let error = build_grader("n-queens-ii").mark_code(code).unwrap_err();
    assert!(error.to_string().contains("cannot determine"), "{error}");
}
