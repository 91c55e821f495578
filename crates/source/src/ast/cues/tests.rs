//! Tests each cue on code that has it, and on similar code that does not.

use kata_core::Cue::{self, *};

use super::detect_cues;

fn has_cue(code: &str, cue: Cue) -> bool {
    detect_cues(code).unwrap_or_else(|| panic!("cannot analyze {code}")).contains(&cue)
}

/// A recursive search whose loop contains `loop_body`.
fn wrap_in_search(loop_body: &str) -> String {
    format!(
        "fn go(at: usize, s: &mut State, mut own: Vec<u8>) -> bool {{
            if fits(s.path, s.used, s.sum, s.mask, s.board, s.seen, s.left) {{ return true; }}
            for i in 0..9 {{ {loop_body} }}
            false
        }}"
    )
}

fn wrap_in_function(body: &str) -> String {
    format!("pub fn solve(grid: &mut Grid, n: usize) {{ {body} }}")
}

#[test]
fn a_choice_is_reported_only_if_its_undo_is_missing() {
    let pairs = [
        ("s.path.push(i);", "s.path.pop();"),
        ("s.used[i] = true;", "s.used[i] = false;"),
        ("s.seen.insert(i);", "s.seen.remove(&i);"),
        ("s.board[at][i] = 'Q';", "s.board[at][i] = '.';"),
        ("s.mask |= 1 << i;", "s.mask ^= 1 << i;"),
        ("s.sum += i;", "s.sum -= i;"),
        ("s.left[i] -= 1;", "s.left[i] += 1;"),
        ("s.path.swap(at, i);", "s.path.swap(at, i);"),
        ("for k in 0..i { s.used[k] = true; }", "for k in 0..i { s.used[k] = false; }"),
        ("take(&mut s.used, i);", "free(&mut s.used, i);"),
    ];
    let helpers = "fn take(marks: &mut [bool], i: usize) { marks[i] = true; }
        fn free(flags: &mut [bool], i: usize) { flags[i] = false; }";
    for (choice, undo) in pairs {
        let with_undo = |undo| {
            wrap_in_search(&format!("{choice} go(at + 1, s, own.clone()); {undo}")) + helpers
        };
        assert!(has_cue(&with_undo(""), Lopsided) && !has_cue(&with_undo(""), Undoes), "{choice}");
        assert!(
            !has_cue(&with_undo(undo), Lopsided) && has_cue(&with_undo(undo), Undoes),
            "{undo}"
        );
    }
}

#[test]
fn counters_results_overwritten_elements_and_copies_need_no_undo() {
    for loop_body in [
        "s.calls += 1; go(at + 1, s, own);",
        "s.found.push(own.clone()); go(at + 1, s, own);",
        "s.path[at] = i; go(at + 1, s, own);",
        "let mut next = own.clone(); next.push(i); go(at + 1, s, next);",
        "s.path.truncate(at); s.path.push(i); go(at + 1, s, own);",
        "if i == 8 { s.path.push(i); continue; } go(at + 1, s, own);",
    ] {
        assert!(!has_cue(&wrap_in_search(loop_body), Lopsided), "{loop_body}");
    }
}

#[test]
fn each_cue_separates_a_positive_from_a_negative_example() {
    let call = "go(at + 1, s, own)";
    let short_circuiting_search = || wrap_in_search(&format!("if {call} {{ return true; }}"));
    let stateless_search = || wrap_in_search(&format!("if ok(i) {{ {call}; }}"));
    let unit_function = |parameter: &str, body: &str| format!("fn go({parameter}) {{ {body} }}");
    let cases = [
        (Searches, wrap_in_function("(0..n).map(f).sum()"), wrap_in_function("[1, 0, 0, 2][n]")),
        (Recurses, short_circuiting_search(), wrap_in_function("loop {}")),
        (
            Loops,
            short_circuiting_search(),
            unit_function("n: u8", "for _ in 0..n {} go(n); go(n);"),
        ),
        (LoopsOpenly, wrap_in_function("while n > 0 {}"), short_circuiting_search()),
        (
            StuckLoop,
            wrap_in_function("while i < n { f(i); }"),
            wrap_in_function("while i < n { f(i); i += 1; }"),
        ),
        (
            StuckLoop,
            wrap_in_function("while i < n { if bad { continue; } i += 1; }"),
            wrap_in_function("while i < n { if bad { i += 2; continue; } i += 1; }"),
        ),
        (Queues, wrap_in_function("open.pop_front();"), wrap_in_function("open.pop();")),
        (Mutates, wrap_in_search(&format!("own.push(i); {call};")), stateless_search()),
        (
            Undoes,
            wrap_in_function("loop { path.pop(); }"),
            wrap_in_function("while let Some(it) = open.pop() {}"),
        ),
        (
            UndoesAmiss,
            wrap_in_search(&format!("s.seen.insert(i + at); {call}; s.seen.remove(&i);")),
            wrap_in_search(&format!("s.seen.insert(i + at); {call}; s.seen.remove(&(i + at));")),
        ),
        (
            UndoesAmiss,
            wrap_in_search(&format!("s.used[i] = true; {call}; s.used[at] = false;")),
            wrap_in_search(&format!(
                "for k in 0..i {{ s.used[k] = true; }} {call}; for j in 0..i {{ s.used[j] = false; }}"
            )),
        ),
        (
            NeverPops,
            wrap_in_search(&format!("s.path.push(i); {call};")),
            wrap_in_search(&format!("s.seen.insert(i); {call};")),
        ),
        (Marks, wrap_in_function("used[n] = true;"), wrap_in_function("used[n] = 1;")),
        (Swaps, wrap_in_function("grid.swap(0, n);"), wrap_in_function("let swap = 1;")),
        (
            Remembers,
            wrap_in_search(&format!("let it = {call}; s.known.insert(at, it);")),
            wrap_in_search(&format!("s.seen.insert(at); {call}; s.seen.remove(&at);")),
        ),
        (ExitsEarly, short_circuiting_search(), stateless_search()),
        (
            ExitsEarly,
            unit_function("all: &mut V", "if all.len() > 0 { return; } all.push(f()); go(all);"),
            unit_function("all: &mut V", "if done() { return; } all.push(f()); go(all);"),
        ),
        (LeavesItsLoop, wrap_in_search(&format!("return {call};")), short_circuiting_search()),
        (
            LeavesItsLoop,
            wrap_in_search(&format!("if bad {{ break; }} {call};")),
            wrap_in_search(&format!("if {call} {{ ok = true; break; }}")),
        ),
        (
            DropsAResult,
            wrap_in_search(&format!("let _ = {call};")),
            wrap_in_search(&format!("found |= {call};")),
        ),
        (
            FallsThrough,
            unit_function("all: &mut V", "if done { all.push(path.clone()); } go(all);"),
            unit_function("all: &mut V", "if done { all.push(path.clone()); return; } go(all);"),
        ),
        (
            ChangesACopy,
            unit_function("mut all: Vec<Vec<u8>>", "all.push(path);"),
            unit_function("all: &mut Vec<Vec<u8>>", "all.push(path);"),
        ),
        (
            ChangesACopy,
            wrap_in_function("go(&mut all.clone());"),
            wrap_in_function("go(&mut all, path.clone());"),
        ),
        (
            CountsInACopy,
            unit_function("mut total: u64", "if done { total += 1; return; } go(total);"),
            unit_function("total: &mut u64", "if done { *total += 1; return; } go(total);"),
        ),
        (
            CopiesItsInput,
            wrap_in_function("go(*grid);"),
            wrap_in_function("let mut own = *grid; *grid = own;"),
        ),
        (CopiesItsInput, wrap_in_function("own[n] = grid[n];"), wrap_in_function("go(grid);")),
        (
            StartIndex,
            wrap_in_function("&rest[n + 1..];"),
            wrap_in_function("[&rest[..n], &rest[n + 1..]];"),
        ),
        (StartsAtOne, wrap_in_function("for i in 1..n {}"), wrap_in_function("for i in 11..n {}")),
        (StopsShort, wrap_in_function("for i in 0..n - 1 {}"), wrap_in_function("f(n - 1);")),
        (
            RunsThroughN,
            wrap_in_function("for i in 0..=n {}"),
            wrap_in_function("for i in 0..=n - 1 {}"),
        ),
        (
            Sorts,
            wrap_in_function("grid.sort_unstable();"),
            wrap_in_function("f(\".sort()\"); /* grid.sort(); */"),
        ),
        (Dedups, wrap_in_function("HashSet::new();"), "use std::collections::HashSet;".into()),
        (Divides, wrap_in_function("n / 2;"), wrap_in_function("f('/');")),
        (
            Bitmask,
            wrap_in_function("code >>= 1;"),
            wrap_in_function("let all: Vec<Vec<i32>>= vec![];"),
        ),
        (Parity, wrap_in_function("n % 2;"), wrap_in_function("n % 20;")),
        (
            Saturates,
            wrap_in_function("n.saturating_sub(2);"),
            wrap_in_function("n.checked_sub(2);"),
        ),
        (
            Narrows,
            wrap_in_function("vec![0u8; n];"),
            wrap_in_function("let letter: char = f(); letter as u8;"),
        ),
        (HasALimit, "const FAR: u32 = 1000;".into(), "const ALL: u32 = 0x3FE;".into()),
        (
            LimitsItsEffort,
            wrap_in_function("for _ in 0..300 {}"),
            wrap_in_function("sum += 1; sum % 1_000_007;"),
        ),
        (RollsDice, wrap_in_function("seed ^= seed << 13;"), wrap_in_function("mask ^= 1 << n;")),
        (ReadsStdin, wrap_in_function("io::stdin().lines();"), "fn main() { stdin(); }".into()),
    ];
    for (cue, positive, negative) in &cases {
        assert!(has_cue(positive, *cue), "{cue:?} is not detected in {positive}");
        assert!(!has_cue(negative, *cue), "{cue:?} is detected in {negative}");
    }
    let is_tested =
        |cue: &Cue| *cue == Lopsided || cases.iter().any(|(tested_cue, ..)| tested_cue == cue);
    assert!(Cue::ALL.iter().all(is_tested));
}

#[test]
fn test_modules_are_ignored() {
    assert_eq!(detect_cues("#[cfg(test)] mod tests { fn go() { go(1000); } }"), Some(Vec::new()));
}

#[test]
fn detection_returns_none_for_code_that_cannot_be_fully_analyzed() {
    let nested = wrap_in_function(&("(".repeat(20_000) + &")".repeat(20_000)));
    let chained = wrap_in_function(&("n + ".repeat(10_000) + "n"));
    for code in ["fn go( {", "macro_rules! undo { () => {} }", &nested, &chained] {
        assert_eq!(detect_cues(code), None);
    }
    assert!(has_cue(&wrap_in_function(&("n + ".repeat(450) + "n / 2")), Divides));
}
