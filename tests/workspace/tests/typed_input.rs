//! Every kata reads its function's arguments as people paste them.

use kata_workspace_tests::{build_client, real_course};
use pretty_assertions::assert_eq;

const EASY_SUDOKU: &str =
    "530070000600195000098000060800060003400803001713924856961537284287419635345286179";

/// The kata, what is typed, and the same input in the kata's own written form.
const ACCEPTED_INPUTS: &[(&str, &str, &str)] = &[
    ("subsets", "Input: nums = [1,2,3]", "[1,2,3]"),
    ("subsets", "subsets(&[i32::MAX])", "[2147483647]"),
    ("subsets", "anything = 1 2", "[1,2]"),
    ("subsets-ii", "vec![7; 3]", "[7,7,7]"),
    ("permutations", "(1, 2)", "[1,2]"),
    ("permutations-ii", r#"{"items": [1, 1]}"#, "[1,1]"),
    ("combinations", "Input: k = 2, n = 4", "4 2"),
    ("combinations", "(4, 2)", "4 2"),
    ("phone-letters", r#"Input: digits = "23""#, "23"),
    ("phone-letters", "digits = 23", "23"),
    ("phone-letters", "''", ""),
    ("parentheses", "Input: n = 3\nOutput: [\"((()))\"]", "3"),
    ("combination-sum", "Input: candidates = [2,3,6,7], target = 7", "[2,3,6,7] 7"),
    ("combination-sum-ii", "[[2,2], 4]", "[2,2] 4"),
    ("count-ways", "amount = 5, coins = [1,2,5]", "[1,2,5] 5"),
    ("palindrome-partitioning", r#"Input: s = "aab""#, "aab"),
    ("palindrome-partitioning", "'aab'", "aab"),
    ("palindrome-partitioning", "a=a,", r#""a=a,""#),
    ("palindrome-partitioning", "1,", r#""1,""#),
    ("equal-sum-partition", "nums = [4,3,1], k = 2", "[4,3,1] 2"),
    ("equal-sum-partition", "matchsticks = [1,1,2,2,2]", "[1,1,2,2,2] 4"),
    ("queen-attacks", "attacks((0, 0), (1, 1))", "attacks (0,0) (1,1)"),
    ("queen-attacks", "is_safe(&[(0,0), (1,2)])", "is_safe (0,0) (1,2)"),
    ("queen-attacks", "(0,0) (1,2)", "is_safe (0,0) (1,2)"),
    ("n-queens", "Input: n = 4", "4"),
    ("n-queens-ii", "count_n_queens(8)", "8"),
    ("n-queens-first", "N=8", "8"),
    ("min-conflicts", "n = 1_000", "1000"),
    ("n-queens-bitmask", "blocked = [(0, 1)], n = 4", "4 (0,1)"),
    ("n-queens-bitmask", "n = 4 (0,1) (0,2)", "4 (0,1) (0,2)"),
    ("word-search", r#"Input: word = "AB", board = [["A","B"],["C","D"]]"#, "AB/CD AB"),
    ("word-search", "&mut [vec!['a'], vec!['b']], \"ab\"", "a/b ab"),
    ("all-paths", "Input: graph = [[1, 2], [2], []]", "[[1,2],[2],[]]"),
    ("restore-ip", r#"Input: s = "0000""#, "0000"),
    ("restore-ip", "010010", "010010"),
    ("add-operators", r#"Input: num = "105", target = -5"#, "105 -5"),
    ("add-operators", "005, 5", "005 5"),
    ("word-search-ii", r#"board = [["a","b"],["c","d"]], words = ["ab","ca"]"#, "ab/cd ab,ca"),
    ("word-search-ii", "ab/cd ab, ca", "ab/cd ab,ca"),
    ("word-break", r#"Input: wordDict = ["a","b"], s = "ab""#, "ab a,b"),
    ("graph-coloring", "[[1,2],[0,2],[0,1]]", "3: 0-1 0-2 1-2"),
    ("graph-coloring", "n = 3, edges = [[0,1],[1,2]]", "3: 0-1 1-2"),
    ("graph-coloring", "x seed 8\np edge 2 1\nn 1 5\nn 2 7\ne 1 2\nx density 1", "2: 0-1"),
    (
        "knapsack",
        "weights = [1,3,4], values = [15,20,30], capacity = 4",
        "[(1,15),(3,20),(4,30)] 4",
    ),
    ("knapsack", "[1,3], [15,20], 4", "[(1,15),(3,20)] 4"),
    ("knapsack", "capacity = 4, items = [(1, 15)]", "[(1,15)] 4"),
    ("knights-tour", "Input: m = 3, n = 4, r = 0, c = 1", "3x4 (0,1)"),
    ("knights-tour", "knights_tour(3, 4, (0, 1))", "3x4 (0,1)"),
    ("cryptarithm", r#"words = ["SEND","MORE"], result = "MONEY""#, "SEND+MORE=MONEY"),
    ("cryptarithm", "['a', 'a'], 'b', 3", "A+A=B base 3"),
    ("shortest-path", "[[False, True], [False, False]], (0, 0), (1, 1)", "S#/.G"),
    ("csp", "domains = [[1,2],[1,2]], constraints = [(1, 0, [(1, 2)])]", "1,2 1,2; 1 0: 1,2"),
    ("exact-cover", "options = [[0], [1]], items = 2", "2: [0] [1]"),
    ("sat", "satisfy(2, &[vec![1, -2], vec![]])", "2: [1,-2] []"),
];

/// The kata, what is typed, and the cause that the error must name.
const REJECTED_INPUTS: &[(&str, &str, &str)] = &[
    ("n-queens", "Input: n = 99", "from 1 to 12"),
    ("subsets", "nums = [1, 1]", "1 is there twice"),
    ("count-ways", "amount = 5, coin = [1]", "`candidates` is missing"),
    ("combination-sum", "candidates = [2,3, target = 7", "expected `,` or `]`"),
    ("palindrome-partitioning", r#"s = """#, "1 to 18 chars"),
    ("word-break", r#"s = "ab", wordDict = ["a,b"]"#, "a character that this kata does not take"),
    ("knapsack", "weights = [1,2], capacity = 4", "`values` is missing"),
    ("knapsack", "weights = [1,2], values = [3], capacity = 4", "2 weights and 1 value"),
    ("graph-coloring", "[[0,1],[1,2]]", "If these are edges"),
    ("graph-coloring", "n = 2, edges = [[1,2]]", "from 0 to 1"),
    ("exact-cover", "9000000000000, [[0,1],[0,1],[0,1],[0,1]]", "from 1 to 1000"),
    ("shortest-path", "[[0, 1]], (0, 0), (0, 1)", "the goal, (0,1), needs a free square"),
    ("all-paths", "[[1],[2],[1]]", "vertex 1 leads to itself"),
    ("all-paths", "[[2],[]]", "the last vertex is 1"),
    ("restore-ip", "1.2.3.4", "only the digits 0 to 9"),
    ("word-search-ii", "ab/c ab", "the first row has 2"),
    ("word-search", r#"board = [], word = "a""#, "each need a letter"),
];

#[test]
fn arguments_are_read_typed_or_from_a_file() {
    for (kata, typed, written) in ACCEPTED_INPUTS {
        let client = build_client(kata);
        let from_file = client.parse_inputs(format!("{typed}\n")).unwrap().remove(0);
        assert_eq!(client.parse_input(typed).unwrap().written, *written, "{kata}: {typed}");
        assert_eq!(from_file.written, *written, "{kata}: a file with {typed}");
    }
}

#[test]
fn a_sudoku_is_read_as_numbers_or_as_characters() {
    let digits: Vec<u8> = EASY_SUDOKU.bytes().map(|digit| digit - b'0').collect();
    let numbers = format!("{:?}", digits.chunks(9).collect::<Vec<_>>());
    let cells: Vec<String> = EASY_SUDOKU.replace('0', ".").chars().map(String::from).collect();
    let characters = format!("Input: board = {:?}", cells.chunks(9).collect::<Vec<_>>());
    assert_eq!(build_client("sudoku").parse_input(&characters).unwrap().written, EASY_SUDOKU);
    let counted =
        build_client("sudoku-propagation").parse_input(&format!("limit = 2, board = {numbers}"));
    assert_eq!(counted.unwrap().written, format!("{EASY_SUDOKU} limit 2"));
}

#[test]
fn bad_arguments_are_refused_with_their_cause() {
    for (kata, typed, cause) in REJECTED_INPUTS {
        let error = build_client(kata)
            .parse_input(typed)
            .map(|input| input.written)
            .unwrap_err()
            .to_string();
        assert!(error.contains(cause), "{kata}: {typed}: {error}");
    }
}

#[test]
fn every_case_s_written_form_still_means_that_case() {
    for kata in real_course().katas() {
        let client = build_client(kata.name());
        let cases = client.describe_kata().unwrap().cases;
        for (_, case) in cases.iter().step_by(cases.len().div_ceil(12)) {
            assert_eq!(
                client.parse_input(&case.written).unwrap().json,
                case.json,
                "{}",
                kata.name()
            );
        }
    }
}
