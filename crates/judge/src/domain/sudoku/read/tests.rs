//! Tests of the Sudoku file parser.

use super::super::make::solvable;
use super::super::write;
use super::*;
use crate::Rng;

const PUZZLE: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn parse_puzzles(text: &str) -> Vec<String> {
    let entries = read_all(text).unwrap_or_else(|message| panic!("{message}\n{text}"));
    entries.iter().map(|entry| write(&entry.board)).collect()
}

fn parse_error(text: &str) -> String {
    read_all(text).expect_err(text)
}

/// The nine rows, with `empty` for an empty cell and `separator` between cells.
fn rows(puzzle: &str, empty: &str, separator: &str) -> Vec<String> {
    let cells: Vec<String> = puzzle.chars().map(|c| c.to_string().replace('0', empty)).collect();
    cells.chunks(9).map(|row| row.join(separator)).collect()
}

fn draw_boxed(puzzle: &str, border: &str, side: &str, wall: &str) -> String {
    let row = |row: &String| {
        format!("{side} {} {wall} {} {wall} {} {side}\n", &row[..5], &row[6..11], &row[12..])
    };
    let lines: Vec<String> = rows(puzzle, ".", " ").iter().map(row).collect();
    lines.chunks(3).fold(format!("{border}\n"), |text, band| text + &band.concat() + border + "\n")
}

/// One puzzle in every form.
fn enumerate_formats(puzzle: &str) -> Vec<String> {
    let grid = rows(puzzle, ".", "").join("\n");
    let quoted = rows(puzzle, ".", "\",\"");
    let mut enumerate_formats = vec![
        format!("{puzzle}:1:{SOLUTION}"),
        format!("{puzzle}  ED=7.1/1.2/1.2 [3]"),
        format!("# 17 clues\n{puzzle} # hard"),
        format!("10,{puzzle},{SOLUTION}"),
        format!("quizzes,solutions\n{puzzle},{SOLUTION}"),
        format!("\"id\";\"solution\";\"puzzle\"\n7;\"{SOLUTION}\";\"{puzzle}\"\n;;"),
        format!("Grid 01\n{grid}"),
        grid.replace('\n', "\n# a note\n"),
        format!("```text\n{grid}\n```"),
        format!("Puzzle 123456789\n{grid}"),
        format!("#A Someone\n#D 2024-01-02\n[Puzzle]\n{grid}"),
        rows(puzzle, "0", "").join(" "),
        rows(puzzle, "", ",").join(","),
        rows(puzzle, "0", ",").join(",\n"),
        rows(puzzle, ".", "").join("\n\n"),
        draw_boxed(puzzle, "+-------+-------+-------+", "|", "|"),
        draw_boxed(puzzle, "*-----------*", "|", "|"),
        draw_boxed(puzzle, "------+-------+------", "", "|"),
        draw_boxed(puzzle, "*************************", "*", "*"),
        draw_boxed(puzzle, "├───────┼───────┼───────┤", "│", "│"),
        draw_boxed(puzzle, "", "", ""),
        format!("board = [[\"{}\"]]", quoted.join("\"],[\"")),
        format!("[\n  [\"{}\"]\n]", quoted.join("\"],\n  [\"")),
        format!("[\n[\n{}\n]\n]", rows(puzzle, "0", ",\n").join("\n],\n[\n")),
        format!("{:?}", rows(puzzle, ".", "")),
    ];
    for empty in [".", "0", "_", "x", "X", "*"] {
        enumerate_formats.push(rows(puzzle, empty, "").concat());
        enumerate_formats.extend(
            ["", " ", ", ", ";", "\t"].map(|separator| rows(puzzle, empty, separator).join("\n")),
        );
    }
    enumerate_formats
        .extend([",", ";", "\t"].map(|separator| rows(puzzle, "", separator).join("\n")));
    enumerate_formats
}

#[test]
fn every_format_gives_the_same_puzzle() {
    let rng = &mut Rng::with_seed(1);
    let random = [1, 30, 64, 75, 81].map(|blanks| write(&solvable(blanks, rng)));
    for puzzle in random.iter().map(String::as_str).chain([PUZZLE]) {
        for text in enumerate_formats(puzzle) {
            assert_eq!(parse_puzzles(&text), [puzzle], "{text}");
        }
    }
}

#[test]
fn file_may_have_several_puzzles_crlf_and_a_bom() {
    for text in enumerate_formats(PUZZLE) {
        let min_separator = if text.contains("\n\n") { "\n\n" } else { "\n" };
        let file = format!("\u{feff}\n{text}\n\n{text}{min_separator}{text}\n\n");
        let file = file.replace('\n', "  \r\n");
        assert_eq!(parse_puzzles(&file), [PUZZLE; 3], "{file}");
    }
}

#[test]
fn blank_spreadsheet_lines_between_puzzles_are_skipped() {
    let sheet = format!("{}\n,,,,,,,,\n", rows(PUZZLE, "", ",").join("\n"));
    assert_eq!(
        parse_puzzles(&format!("Monday,,,,,,,,\n,,,,,,,,\n{}", sheet.repeat(9))),
        [PUZZLE; 9]
    );
}

#[test]
fn trailing_delimiters_are_dropped_only_if_unambiguous() {
    let rows = rows(PUZZLE, "", ";");
    assert_eq!(parse_puzzles(&(rows.join(";\n") + ";")), [PUZZLE]);
    assert!(parse_error(&format!(";{}", rows.join("\n;"))).starts_with("line 1: found 10 cells"));
    assert!(parse_error(&rows.join(";\n")).starts_with("line 1: found 10 cells"));
}

#[test]
fn a_wrong_number_of_cells_is_reported_with_its_line() {
    let format_expected_error = |line, cells| {
        format!("line {line}: found {cells} cells, but a row has 9 and a whole puzzle has 81")
    };
    assert_eq!(parse_error(&format!("{PUZZLE}\n\n{}", &PUZZLE[1..])), format_expected_error(3, 80));
    assert_eq!(
        parse_error(&format!("puzzle,solution\n{PUZZLE}1,{SOLUTION}")),
        format_expected_error(2, 82)
    );
    assert_eq!(
        parse_error(&format!("puzzle,solution\n{},{SOLUTION}", &PUZZLE[..30])),
        format_expected_error(2, 30)
    );
    assert_eq!(parse_error(&format!("{PUZZLE}{}", &PUZZLE[..9])), format_expected_error(1, 90));
    assert_eq!(parse_error("53..7....\n6..195.."), format_expected_error(2, 8));
    assert_eq!(parse_error("5,3,,,7,,,,,"), format_expected_error(1, 10));
    assert_eq!(parse_error("[[5,3,0,0,7,0,0,0,0],\n[6,0]]"), format_expected_error(2, 2));
}

#[test]
fn a_short_grid_never_borrows_rows_from_the_next() {
    let rows = rows(PUZZLE, ".", "");
    let (short, long) = (rows[..8].join("\n"), format!("{}\n{}", rows.join("\n"), rows[0]));
    for separator in ["\n\n", "\nGrid 02\n"] {
        assert_eq!(
            parse_error(&format!("Grid 01\n{short}{separator}{long}")),
            "line 2: the puzzle that starts here has 8 rows (72 cells), and it needs 9 rows (81 cells)"
        );
    }
    assert!(parse_error(&long).contains("10 rows (90 cells)"));
}

#[test]
fn a_stray_character_is_named_and_its_puzzle_is_not_skipped() {
    let mistyped = PUZZLE.replacen("00", "oo", 1);
    assert!(
        parse_error(&format!("{PUZZLE}\n{mistyped}")).starts_with("line 2: \"o\" is not a cell")
    );
    assert!(parse_error("5,3,,,NaN,,,,").starts_with("line 1: \"NaN\" is not a cell"));
    assert!(parse_error("5,3,,,17,,,,").starts_with("line 1: \"17\" is not a cell"));
    assert!(
        parse_error("puzzle,solution\n5.3E+80,5.3E+80").starts_with("line 2: \"E\" is not a cell")
    );
    assert!(parse_error("# nothing\n").starts_with("there is no puzzle"));
}

#[test]
fn clashing_givens_are_named() {
    let entry = read_one(&format!("\n{}", PUZZLE.replacen("530", "535", 1))).unwrap();
    assert_eq!(
        entry.without_clashes().unwrap_err(),
        "line 2: the givens clash: the 5s at (0,0) and (0,2) share a row (rows and columns count from 0)"
    );
}

#[test]
fn a_bracket_opens_a_list_before_cells_but_not_before_a_word() {
    assert_eq!(["[Puzzle]", "[x, 3,", "board = [[5,"].map(opens_a_list), [false, true, true]);
}

#[test]
fn trailing_delimiter_is_detected_only_with_a_filled_first_column() {
    let has_trailing_delimiter = |row| line::have_trailing_delimiters([row; 9].into_iter());
    assert_eq!(["5,3,,,7,,,,,", ",3,,,7,,,,,"].map(has_trailing_delimiter), [true, false]);
}

#[test]
fn empty_fields_after_a_full_first_row_are_cells() {
    let line = format!("{}{}", rows(SOLUTION, "", ",")[0], ",".repeat(72));
    assert_eq!(
        parse_puzzles(&line),
        parse_puzzles(&format!("{}{}", &SOLUTION[..9], "0".repeat(72)))
    );
}

#[test]
fn a_line_with_words_and_many_cells_is_not_skipped_as_a_title() {
    let titled = |cells| format!("Grid {}\n{PUZZLE}", "1 ".repeat(cells));
    assert_eq!(parse_puzzles(&titled(39)), parse_puzzles(PUZZLE));
    assert!(parse_error(&titled(40)).starts_with("line 1: "));
}
