//! Tests of the token-level queries.

use proptest::prelude::*;

use super::*;

#[test]
fn generic_and_nested_functions_are_parsed() {
    let code = TokenizedCode::new(
        "// fn no() {}
        impl<'a> Search<'a> {
            fn go<F: Fn(u8) -> u8>(&mut self, mut seen: HashMap<u8, u8>, f: F) -> [u8; 2] where F: Copy {
                fn inner() { \"fn no() {}\"; }
            }
        }",
    );
    let [go, inner] = &code.functions()[..] else { panic!("{:?}", code.functions()) };
    assert_eq!((go.name, go.owner, go.return_type), ("go", Some("Search"), "[u8; 2]"));
    let parameters: Vec<_> =
        go.parameters.iter().map(|parameter| (parameter.name, parameter.type_text)).collect();
    assert_eq!(parameters, [("self", ""), ("seen", "HashMap<u8, u8>"), ("f", "F")]);
    assert_eq!((inner.name, inner.owner, inner.return_type), ("inner", None, ""));
}

#[test]
fn a_metavariable_matches_a_whole_operand_and_repeats_consistently() {
    let expand_matches = |text: &str, pattern: &str, template: &str| {
        let code = TokenizedCode::new(text);
        code.find_matches(pattern, code.indices())
            .iter()
            .map(|pattern_match| pattern_match.expand(template))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        expand_matches("1 + self.rows[0].size()", "$a.size()", "$a.len()"),
        ["self.rows[0].len()"]
    );
    assert_eq!(
        expand_matches("max(f(1, 2), $b - 1)", "max($$a, $$b)", "$b|$a"),
        ["$b - 1|f(1, 2)"]
    );
    assert_eq!(expand_matches("i = i + 1; i = j + 1", "$a = $a + 1", "$a"), ["i"]);
    assert_eq!(expand_matches("x.len(y)", "len($a)", ""), [""; 0]);
}

#[test]
fn a_variable_has_the_type_of_its_nearest_declaration() {
    let code = TokenizedCode::new(
        "fn f(a: u8, b: u8) { { let a: i8 = 0; } let b = 1; let mut c: Vec<u8>; here }",
    );
    let last_index = code.indices().end - 2;
    assert_eq!(
        ["a", "b", "c"].map(|name| code.declared_type(name, last_index)),
        [Some("u8"), None, Some("Vec<u8>")]
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn queries_do_not_panic_on_malformed_text(text in r#"(fn |impl |let |a|é|[(){}\[\]<>:;,.='"!]|->){0,30}"#) {
        let code = TokenizedCode::new(&text);
        for function in code.functions() {
            prop_assert!(code.slice(function.body).starts_with('{'), "{text}");
        }
        for index in code.indices() {
            prop_assert_eq!(code.tokens_in(&code.byte_range(index..index + 1)), index..index + 1);
            prop_assert!(code.statement_start(index) <= index);
            let _ = (code.enclosing_call(index), code.declared_type("a", index), code.match_at("$a($$b)", index));
        }
    }
}
