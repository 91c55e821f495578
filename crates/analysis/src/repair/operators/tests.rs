//! Checks that each operator proposes its edits where they apply. Nothing is compiled here.

use kata_core::is_same_code;
use kata_source::ast::Program;
use kata_source::text_edit::apply_edits;

use super::{DonorPool, propose_edits};

/// Asserts that one edit makes all the changes that `code` marks as `«before¦after»`.
#[track_caller]
fn assert_proposed(code: &str) {
    assert!(is_proposed("", code), "no edit makes the marked changes in:\n{code}");
}

/// Asserts that the edit that `code` marks is proposed with `donor`, and not without it.
#[track_caller]
fn assert_transplanted(donor: &str, code: &str) {
    assert!(is_proposed(donor, code) && !is_proposed("", code), "{code}");
}

fn is_proposed(donor: &str, code: &str) -> bool {
    let select_side = |index: usize| -> String {
        let segments = code.split(['«', '»']);
        segments.map(|segment| segment.split('¦').nth(index).unwrap_or(segment)).collect()
    };
    let (original, expected) = (select_side(0), select_side(1));
    let donors = DonorPool::from_sources([donor, &original]);
    let edits = propose_edits(&Program::parse(&original).unwrap(), &["solve".into()], &donors);
    let mut results = edits.iter().filter_map(|edit| apply_edits(&original, &edit.text_edits));
    results.any(|result| is_same_code(&result, &expected))
}

#[test]
fn a_method_is_replaced_by_its_opposite() {
    assert_proposed("fn f() { a.«min¦max»(b); }");
}

#[test]
fn inserts_undo_after_recursive_call() {
    assert_proposed("fn go() { path.push(x); go(); «¦path.pop();» }");
    assert_proposed(
        "fn go() { a.insert(i + j); b[i] = true; go(); «¦b[i] = false; a.remove(&(i + j));» }",
    );
    assert_proposed("fn go() { if used.insert(x) { go(); «¦used.remove(&x);» } }");
    assert_proposed("fn go() { let x = left.remove(i); go(); «¦left.insert(i, x);» }");
    assert_proposed("fn go() { *mask |= 1 << i; go(); «¦*mask &= !(1 << i);» }");
    assert_proposed("fn mark(on: bool) {} fn go() { mark(true); go(); «¦mark(false);» }");
    assert_proposed("const BLANK: char = '.'; fn go() { row[i] = 'Q'; go(); «¦row[i] = '.';» }");
}

#[test]
fn inserts_undo_before_early_exit() {
    assert_proposed(
        "fn go() -> bool { let was = g[i]; g[i] = 0; if go() { «¦g[i] = was;» return true; } g[i] = was; false }",
    );
    assert_proposed(
        "fn go() -> bool { seen[i] = true; «go() || go()¦let outcome = go() || go(); seen[i] = false; outcome» }",
    );
}

#[test]
fn moves_or_replaces_undo() {
    assert_proposed("fn go() { path.push(x); go(); «path.remove(0);¦path.pop();» }");
    assert_proposed(
        "fn go() { for x in xs { path.push(x); go(); «¦path.pop();» } «path.pop();¦» }",
    );
    assert_proposed(
        "fn go() -> bool { if a { for v in vs { c = v; if go() { return true; } } «¦c = 0;» } else if go() { return true; } «c = 0;¦» false }",
    );
    assert_proposed(
        "fn go() { a.push(1); b.push(1); «a.pop(); b.pop(); go();¦go(); a.pop(); b.pop();» }",
    );
}

#[test]
fn replaces_numbers_and_operators() {
    assert_proposed("fn index(name: u8) -> usize { name as usize «¦- 1» }");
    assert_proposed("fn flip() { pairs.map(|(a, b)| «(a, b)¦(b, a)»); }");
    assert_proposed("fn go(i: usize) { go(«i¦i + 1») }");
    assert_proposed("fn go(start: usize) { for i in «0¦start»..9 { go(i) } }");
    assert_proposed("fn go(start: usize) { for i in start..9 { go(«start¦i» + 1) } }");
    assert_proposed("fn go(xs: &[u8]) { for i in 0..9 { go(«xs¦&xs[i..]») } }");
    assert_proposed("fn go() { for digit in «0..¦1..=»9 {} }");
    assert_proposed("fn go() { for digit in 1«..¦..=»9 {} }");
    assert_proposed("fn ok() -> bool { y «>¦>=» 0 && x «>¦>=» 0 }");
    assert_proposed("fn ok() -> bool { «y as u8 <=¦(y as u8) <» n }");
    assert_proposed("fn ok() { let (top, left) = (r / 3 «¦* 3», c / 3 «¦* 3»); }");
    assert_proposed("fn ok() { a.insert(«r + c¦r - c»); b.insert(«r - c¦r + c»); }");
}

#[test]
fn replaces_and_inserts_exits() {
    assert_proposed("fn go() { for x in xs { if x > 1 { «break¦continue»; } } }");
    assert_proposed("fn go() { if done { out.push(x); «¦return;» } go(); }");
    assert_proposed(
        "fn go() -> bool { for x in xs { «return go();¦if go() { return true; }» } false }",
    );
    assert_proposed(
        "fn go() -> bool { for c in cs { if c == 0 { for d in ds { go(); } «¦return false;» } } true }",
    );
    assert_proposed(
        "fn go() -> Option<u8> { for x in xs { «return go();¦if let Some(answer) = go() { return Some(answer); }» } None }",
    );
    assert_proposed("fn go() -> u64 { let mut total = 0; «¦total +=» go(); total }");
}

#[test]
fn inserts_missing_checks_sorts_and_directions() {
    assert_proposed(
        "fn go() { for i in 0..n { if xs[i] == xs[i - 1] «¦&& !on[i - 1]» { continue; } on[i] = true; go(); } }",
    );
    assert_proposed(
        "fn solve(xs: &[u32]) { let «¦mut» ys = xs.to_vec(); «¦ys.sort();» for y in ys { if y > 9 { break; } } }",
    );
    assert_proposed(
        "fn go(sum: u32) { if sum == goal { return; } «¦if sum > goal { return; }» go(sum) }",
    );
    assert_proposed(
        "fn go() { for c in 0..9 { if a[c] «¦|| b[c]» { continue; } b[c] = true; go(); } }",
    );
    assert_proposed(
        "fn go() { for i in s..n { «¦if i > s && xs[i] == xs[i - 1] { continue; }» go(xs[i]); } }",
    );
    assert_proposed(
        "const STEPS: [(i32, i32); «2¦4»] = [«(0, 1), (1, 0)¦(-1, 0), (0, -1), (0, 1), (1, 0)»];",
    );
}

#[test]
fn fixes_underflow_globals_types_and_ownership() {
    assert_proposed("fn key() -> i32 { «(r - c) as i32¦r as i32 - c as i32» }");
    assert_proposed(
        "thread_local! { static N: Cell<u8> = Cell::new(0); } fn solve() { «¦N.take();» go() }",
    );
    assert_proposed("static mut N: u8 = 0; fn solve() { «¦unsafe { N = 0 };» go() }");
    assert_proposed("fn solve(n: usize) { let a = vec![false; «¦2 *» n]; }");
    assert_proposed(
        "fn solve(xs: &[u8]) -> bool { «¦if xs.is_empty() { return true; }» go(xs.len() - 1) }",
    );
    assert_proposed("fn go(mask: «u8¦u32») {}");
    assert_proposed("fn go(«mut b: B¦b: &mut B») { go(b) } fn solve(b: &mut B) { go(«*¦»b) }");
}

#[test]
fn deletes_statements_conditions_and_operands() {
    assert_proposed("fn go() { for x in xs { go(); «if found { return; }¦» } }");
    assert_proposed("fn go() { «if at_end {¦» out.push(x); «}¦» go(); }");
    assert_proposed("fn ok() -> bool { a «&& b¦» }");
}

#[test]
fn adds_and_regroups_terms() {
    assert_proposed("fn go(left: u32) { for &x in xs { if x <= left { go(left «¦- x») } } }");
    assert_proposed("fn ok() -> bool { «a[i - 1] == x && i > 0¦i > 0 && a[i - 1] == x» }");
    assert_proposed("fn key() -> usize { «r - c + n¦r + n - c» }");
    assert_proposed("fn go() { go(«¦(»a | q«¦)» << 1, «¦(»b | q«¦)» >> 1) }");
    assert_proposed("fn key(n: usize, r: usize, c: usize) -> usize { «r.abs_diff(c)¦r + n - c» }");
}

#[test]
fn reverses_lists_and_loops() {
    assert_proposed("fn go() { p.«push_front¦push_back»(x); go(); p.«pop_front¦pop_back»(); }");
    assert_proposed("fn fill() { for i in «0..n¦(0..n).rev()» {} }");
    assert_proposed("fn path() -> P { while more { p.push(x); } «¦p.reverse();» p }");
    assert_proposed("fn near() -> N { [(r, c + 1), (r + 1, c)«, (r + 1, c + 1), (r, c)¦»] }");
}

#[test]
fn inserts_mark_for_unmatched_undo() {
    assert_proposed("fn go() { «¦seen[i] = true;» go(); seen[i] = false; }");
}

#[test]
fn writes_memo_and_extends_its_key() {
    assert_proposed(
        "fn go() -> u8 { if let Some(&n) = memo.get(&key) { return n; } «go() + go()¦let outcome = go() + go(); memo.insert(key, outcome); outcome» }",
    );
    assert_proposed(
        "fn go(i: usize, n: u8, m: &mut HashMap<«u8¦(u8, usize)», u8>) { m.get(&«n¦(n, i)»); m.insert(«n¦(n, i)», go()); }",
    );
    assert_proposed(
        "fn go() -> bool { if dead[i] { return false; } go(); «¦dead[i] = true;» false }",
    );
}

#[test]
fn inserts_missing_marks_calls_and_undo_loops() {
    assert_proposed("fn solve() { if !seen[a] { «¦seen[a] = true;» queue.push(a); } }");
    assert_proposed(
        "fn ok(c: u8) -> bool {} fn go() { for c in cs { «¦if !ok(c) { continue; }» go(); } }",
    );
    assert_proposed(
        "fn go() { for &x in o { on[x] = true; } go(); «¦for &x in o { on[x] = false; }» }",
    );
}

#[test]
fn changes_literals_and_types_anywhere() {
    assert_proposed("const FAR: u32 = «1000¦1000000»;");
    assert_proposed("fn go(all: [u8; «50¦51»]) {} fn solve() { go([0; «50¦51»]) }");
    assert_proposed("fn same(s: &str) -> bool { s.«bytes¦chars»().eq(s.«bytes¦chars»().rev()) }");
    assert_proposed("type Sum = «u16¦u32»;");
    assert_proposed("const STEPS: [(i8, i8); 4] = [(0, 1), (1, 0), (0, -1), «(1, 0)¦(-1, 0)»];");
    assert_transplanted("const KEYS: &str = \"pqrs\";", "fn keys() -> &str { «\"pqr\"¦\"pqrs\"» }");
}

#[test]
fn swaps_terms_branches_and_bindings() {
    assert_proposed("fn go() { let s = format!(«\"{b}{a}\"¦\"{a}{b}\"»); }");
    assert_proposed("fn go() { let s = format!(\"{} {}\", «b, a¦a, b»); }");
    assert_proposed("fn go() { [«rest, first¦first, rest»].concat(); }");
    assert_proposed("fn ok() -> bool { qs.any(|(back, q)| q.abs_diff(c) == back «¦+ 1») }");
    assert_proposed(
        "fn solve(xs: &[u8]) { let mut ys = xs.to_vec(); «¦ys.sort();» ys.chunk_by(same) }",
    );
    assert_proposed("fn go(k: usize) { for i in 0«..=k - 1¦..k» {} }");
    assert_proposed("fn go(k: usize, n: usize) { if k «== n - 1¦+ 1 == n» {} }");
    assert_proposed("fn sign(n: i8) -> i8 { if n > 0 { «n¦-n» } else { «-n¦n» } }");
    assert_proposed("fn go() { if a { go(); } «else¦» if b { go(); } }");
    assert_proposed("fn go() { let mut any = false; for x in xs { «let¦» any = go(); } }");
}

const DONOR: &str = "fn extend(rising: &[u32], start: usize, left: u32, path: &mut Vec<u32>) {
    if left == 0 { return; }
    for i in start..rising.len() {
        if rising[i] > left { break; }
        path.push(rising[i]);
        extend(rising, i + 1, left - rising[i], path);
        path.pop();
    }
}
fn heads(words: &[&str]) { words.iter().filter(|word| word.len() > 1).map(first); }";

#[test]
fn transplants_code_with_variables_matched_by_usage() {
    let format_search = |guard: &str, remainder: &str| {
        format!(
            "fn go(bag: &mut Vec<u32>, c: &[u32], need: u32, from: usize) {{
                if need == 0 {{ return; }}
                for k in from..c.len() {{ {guard} bag.push(c[k]); go(bag, c, {remainder}, k + 1); bag.pop(); }}
            }}"
        )
    };
    assert_transplanted(DONOR, &format_search("«¦if c[k] > need { break; }»", "need - c[k]"));
    assert_transplanted(
        DONOR,
        &format_search("if k > 9 «¦|| c[k] > need» { continue; }", "need - c[k]"),
    );
    assert_transplanted(
        DONOR,
        "fn lead(rows: &[Row]) { rows.iter()«¦.filter(|word| word.len() > 1)».map(top); }",
    );
    assert_proposed(
        "fn go(order: &[usize], at: usize) { weigh(order[at]); load.push(«at¦order[at]»); }",
    );
}

#[test]
fn excludes_needless_sorts_rng_code_and_tests() {
    let needless_sort =
        "fn solve(xs: &[u32]) { let «¦mut» ys = xs.to_vec(); «¦ys.sort();» add(&ys) }";
    let excluded = [
        "fn next(x: &mut u64) -> u64 { *x ^= *x << «13¦14»; *x }",
        "fn next(x: u64) -> u64 { x.wrapping_mul(69069) + «1¦2» }",
        "fn solve() { let mut seed = «7¦8»; }",
        "#[test] fn small() { solve(«30¦60») }",
    ];
    for code in excluded.into_iter().chain([needless_sort]) {
        assert!(!is_proposed("", code), "{code}");
    }
    assert_proposed("fn solve() { let mut size = «7¦8»; }");
}

#[test]
fn continues_after_failed_or_skipped_choice() {
    assert_proposed(
        "fn go() -> Option<u8> { for c in 0..n { let a = «go()?¦match go() { Some(it) => it, None => continue }»; } }",
    );
    assert_proposed(
        "fn solve() { loop { if a { work.push(1); } «else¦» if b { work.push(2); } } }",
    );
    assert_proposed("fn go() { while i < n { if taken { «¦i += 1;» continue; } go(); i += 1; } }");
    assert_proposed("fn go() -> u64 { let «¦mut» sum = 0; for c in 0..n { «¦sum +=» go(); } sum }");
}

#[test]
fn restricts_and_inserts_conditions() {
    assert_proposed("fn go() { for len in 1..=n { if «¦len > 1 &&» is_zero { break; } go(); } }");
    assert_proposed("fn go() { if is_open «¦&& left[u] & bit != 0» { left[u] &= !bit; } go(); }");
    assert_proposed(
        "fn go() { for x in o { if a[x] { return; } «¦} for x in o {» a[x] = true; } go(); }",
    );
    assert_proposed("fn go(rest: &str) { if n == 4 «¦&& rest.is_empty()» { keep(); } go(rest); }");
    assert_proposed("fn go(sum: u8) -> bool { if n == 4 { return «true¦sum == 0»; } go(sum) }");
    assert_proposed("fn ok(dx: i32, dy: i32) -> bool { dx«¦.abs()» == dy }");
    assert_proposed("fn go(sum: i64, n: i64) { go(sum - n, «¦-»n); }");
    assert_proposed(
        "fn go(top: u8, wanted: u8) { «¦if top < wanted { return; }» go(top - 1, wanted); }",
    );
    assert_proposed(
        "fn go(s: &str) { for i in 1..n { «¦if !s.is_char_boundary(i) { continue; }» go(s); } }",
    );
    assert_proposed(
        "fn go() { for i in k..n { if «a[i] == a[i - 1]¦a[k..i].contains(&a[i])» { continue; } go(); } }",
    );
}

#[test]
fn replaces_index_with_item_and_hoists_seed() {
    assert_proposed(
        "fn solve() { let order = x; order.sort(); for i in 0..n { load.push(«i¦order[i]»); } }",
    );
    assert_proposed(
        "fn solve() { «loop { let mut rng = Dice(1);¦let mut rng = Dice(1); loop {» try_once(); } }",
    );
}

#[test]
fn does_not_move_rng_step() {
    let code = "fn solve() { «x ^= x << 7; if a { b(); }¦if a { b(); } x ^= x << 7;» }";
    assert!(!is_proposed("", code) && is_proposed("", &code.replace("x << 7", "y")));
}

#[test]
fn fixes_output_format() {
    assert_proposed(
        "fn go() -> Vec<Vec<u8>> { for mut way in go() { way.«push(¦insert(0, »x); } }",
    );
    assert_proposed(
        "fn go(all: &mut Vec<String>) { all.push(s«¦.trim_matches('.').to_string()»); go(format!(\"{s}.\")); }",
    );
    assert_proposed(
        "fn solve() -> Vec<usize> { order.sort(); best«¦.iter().map(|&i| order[i]).collect()» }",
    );
}

#[test]
fn updates_counter_accumulator_and_saved_length() {
    assert_proposed(
        "fn go() { let «¦mut »free = 7; while free != 0 { go(); «¦free &= free - 1;» } }",
    );
    assert_proposed("fn go(mut sum: u64) -> u64 { «¦sum =» go(sum); sum }");
    assert_proposed(
        "fn go() { «¦let before = s.len();» s.push_str(p); go(); s.«pop()¦truncate(before)»; }",
    );
}
