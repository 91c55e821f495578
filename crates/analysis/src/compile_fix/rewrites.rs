//! Pattern-based rewrites of the code at a compile error.

use kata_source::lessons::ErrorContext;

use super::edit::{CandidateFix, replace_tokens};
use super::structural::find_conflicting_integer_types;

/// Each rule is a lesson id, a pattern at the error, and its replacement templates. `$x` is the code
/// that the error is about; `$W` is the expected type and `$F` the type that was found.
const REWRITE_RULES: &[(&str, &str, &[&str])] = &[
    ("recording-the-path", "&mut $a", &["$a.clone()"]),
    ("recording-the-path", "&$a", &["$a.clone()", "$a.to_vec()"]),
    ("recording-the-path", "*$a", &["$a.clone()"]),
    ("recording-the-path", "$x", &["$x.clone()", "$x.to_vec()"]),
    ("lending", "&mut $a", &["$a", "$a.clone()"]),
    ("lending", "&$a", &["&mut $a", "$a.to_vec()"]),
    ("lending", "$x", &["&mut $x", "&$x", "$x.to_vec()", "&mut $x.to_vec()"]),
    ("held-borrows", "*$m.entry($$k).or_insert_with(|| $$v)", &[MEMO_TEMPLATE]),
    ("held-borrows", "*$m.entry($$k).or_insert($$v)", &[MEMO_TEMPLATE]),
    ("held-borrows", "std::mem::swap(&mut $a[$$i], &mut $a[$$j])", &["$a.swap($i, $j)"]),
    ("held-borrows", "mem::swap(&mut $a[$$i], &mut $a[$$j])", &["$a.swap($i, $j)"]),
    ("held-borrows", "swap(&mut $a[$$i], &mut $a[$$j])", &["$a.swap($i, $j)"]),
    ("number-types", "$a..=$b", &["$a as usize..=$b as usize"]),
    ("number-types", "$a - $b", &["$a as $W - $b as $W"]),
    ("number-types", "$x", &["$x as $W", "($x as $W)"]),
    ("number-types", "&$a", &["&($a as $W)"]),
    ("number-types", "$a + $x", &["$a as $F + $x", "($a as $F + $x) as $W"]),
    ("number-types", "$a - $x", &["$a as $F - $x"]),
    ("number-types", "$$a..$$b", &["($a) as usize..($b) as usize"]),
    ("number-types", "$x", &["$x.iter().map(|&each| each as $W).collect()"]),
    ("negative-numbers", "($$a - $$b).abs()", &["$a.abs_diff($b)", "($a).abs_diff($b)"]),
    ("negative-numbers", "-1", &["usize::MAX", "u32::MAX", "u64::MAX"]),
    (
        "indexing-text",
        "$s[$$x]",
        &["$s.chars().nth($x).unwrap()", "($s.as_bytes()[$x] as char)", "$s.as_bytes()[$x]"],
    ),
    ("kinds-of-text", "$a + $b", &["format!(\"{}{}\", $a, $b)", "&format!(\"{}{}\", $a, $b)"]),
    ("kinds-of-text", "$a += $$x;", &["$a.push($x);", "$a.push_str(&$x);"]),
    (
        "kinds-of-text",
        "$x",
        &[
            "$x.to_string()",
            "&$x.to_string()",
            "$x as $W",
            "$x.iter().map(|each| each.to_string()).collect()",
        ],
    ),
    (
        "kinds-of-text",
        "$a.clone()",
        &["$a.iter().map(|row| row.iter().collect()).collect()", "$a.iter().collect()"],
    ),
    (
        "kinds-of-text",
        "$x",
        &["$x.iter().collect()", "$x.iter().map(|row| row.iter().collect()).collect()"],
    ),
    ("kinds-of-text", "$a.join(\"\")", &["$a.iter().collect::<String>()"]),
    ("kinds-of-text", "$a - $b", &["($a as usize - $b as usize)"]),
    ("kinds-of-text", "$a += $$b;", &["$a.push($b);", "$a.push_str(&$b);"]),
    ("recording-the-path", "$a.clone()", &["$a.to_vec()"]),
    (
        "unknown-types",
        "$x",
        &[
            "$x: u32",
            "$x: usize",
            "$x: i32",
            "$x: u64",
            "$x: Vec<_>",
            "$x: Vec<usize>",
            "$x: Vec<i32>",
            "$x: String",
        ],
    ),
    ("options", "$x", &["$x.unwrap()", "*$x.unwrap()"]),
    ("options", "$a.get($$i)", &["$a[$i]"]),
    ("options", "$a.last()", &["*$a.last().unwrap()", "$a.last().unwrap()"]),
    ("references", "$a += $$b;", &["*$a += $b;"]),
    ("references", "$a.iter()", &["$a.iter().cloned()"]),
    ("references", "$x", &["*$x", "$x.to_owned()"]),
    ("references", "$a == $b", &["*$a == $b", "$a == *$b"]),
    ("references", "$a != $b", &["*$a != $b", "$a != *$b"]),
    ("references", "$a.collect", &["$a.cloned().collect"]),
    ("missing-values", "return;", &["return false;", "return true;", "return None;", "return 0;"]),
    ("missing-values", "$a.clone().push($$b)", &["[&$a[..], &[$b]].concat()"]),
    ("iterators", "$a == $b", &["$a.eq($b)"]),
    (
        "iterators",
        "$x",
        &["$x.collect()", "$x.cloned().collect()", "$x.iter()", "$x.chars()", "0..$x"],
    ),
    ("iterators", "$a.map", &["$a.iter().map"]),
    ("iterators", "$a.enumerate", &["$a.iter().enumerate"]),
    ("run-time-lengths", "[$$a; $$x]", &["vec![$a; $x]"]),
    ("run-time-lengths", "&mut []", &["&mut vec![]"]),
    ("lifetimes", "&$a", &["$a.clone()", "$a.to_string()"]),
];
const MEMO_TEMPLATE: &str = "match $m.get(&$k) { Some(&known) => known, None => { let answer = $v; $m.insert($k, answer); answer } }";
/// How many tokens before the error a match may start.
const MAX_LOOKBEHIND_TOKENS: usize = 30;

/// Returns a fix for each template of the lesson `lesson_id` whose pattern matches at the error.
pub fn apply_rewrite_rules(context: &ErrorContext, lesson_id: &str) -> Vec<CandidateFix> {
    let code = context.code;
    let moved_value =
        context.labelled_tokens("moved here").filter(|_| lesson_id == "recording-the-path");
    let target = moved_value.unwrap_or(context.error_tokens.clone());
    let target_text = code.slice(target.clone());
    let (expected_type, found_type) =
        find_conflicting_integer_types(context).unwrap_or(("usize", "isize"));
    let rewrite = |pattern: &str, template: &str| {
        if pattern == "$x" {
            let operand = match code.is_operand(&target) {
                true => target_text.to_owned(),
                false => format!("({target_text})"),
            };
            return Some(replace_tokens(code, target.clone(), template.replace("$x", &operand)));
        }
        let lookbehind = if pattern.starts_with("$$") { 0 } else { MAX_LOOKBEHIND_TOKENS };
        let starts = target.start.saturating_sub(lookbehind)..target.start + 1;
        let matched = code.find_matches(pattern, starts).into_iter().rfind(|matched| {
            matched.tokens.end >= target.end
                && matched.capture("x").is_none_or(|capture| capture == target_text)
        })?;
        Some(replace_tokens(code, matched.tokens.clone(), matched.expand(template)))
    };
    let mut fixes = Vec::new();
    for (_, pattern, templates) in REWRITE_RULES.iter().filter(|(id, ..)| *id == lesson_id) {
        for template in *templates {
            let typed_template = template.replace("$W", expected_type).replace("$F", found_type);
            fixes.extend(rewrite(pattern, &typed_template).map(|edit| CandidateFix {
                strategy: format!("{pattern} {template}"),
                edits: vec![edit],
            }));
        }
    }
    fixes
}
