//! Mutant schemata: one copy of a file that contains many mutants, selected at run time by an argument.

mod sites;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use kata_core::WorkerCommand;
use sites::{Site, SiteKind};
pub use sites::{SiteIndex, SiteMutation};

/// Appended to each schema. It returns the index of the selected mutant.
const SELECTOR_SOURCE: &str = "
#[inline]
fn kata_pick() -> usize {
    static PICK: ::std::sync::LazyLock<usize> =
        ::std::sync::LazyLock::new(|| ::std::env::args().nth(1).unwrap().parse().unwrap());
    *PICK
}
";

/// A mutant that can be part of a [`Schema`].
#[derive(Clone)]
pub struct SchemaMutant {
    /// The number that selects it.
    pub index: usize,
    pub mutations: Vec<SiteMutation>,
}

/// The source of a file in which each mutated site is a `match` on the selected mutant.
pub struct Schema {
    pub text: String,
    /// The lines of each generated match arm, with the index of its mutant.
    arm_lines: Vec<(RangeInclusive<usize>, usize)>,
    /// The number of the last line of `text`.
    current_line: usize,
}

/// The index of a mutant, and its code for one site.
type Arm<'a> = (usize, &'a str);

impl Schema {
    /// Generates the schema of `text` that contains all of `mutants`.
    pub fn new(text: &str, mutants: &[SchemaMutant]) -> Self {
        // The key order puts each site before the sites that it contains.
        let mut arms = BTreeMap::<&Site, Vec<Arm>>::new();
        for mutant in mutants {
            for mutation in &mutant.mutations {
                arms.entry(&mutation.site).or_default().push((mutant.index, &mutation.code));
            }
        }
        let mut schema = Self::without_mutants("");
        let (mut open_sites, mut cursor) = (Vec::<&Site>::new(), 0);
        for next in arms.keys().map(Some).chain([None]) {
            while let Some(site) =
                open_sites.pop_if(|site| next.is_none_or(|next| !site.contains(next)))
            {
                schema.append(&text[cursor..site.range.end]);
                schema.close_match(site, &arms[site]);
                cursor = site.range.end;
            }
            let start = next.map_or(text.len(), |site| site.range.start);
            schema.append(&text[cursor..start]);
            cursor = start;
            if let Some(&site) = next {
                schema.open_match(site, &arms[site]);
                open_sites.push(site);
            }
        }
        schema.append(SELECTOR_SOURCE);
        schema
    }

    /// Wraps `text` unchanged.
    pub fn without_mutants(text: &str) -> Self {
        Self { text: text.to_owned(), arm_lines: Vec::new(), current_line: 1 }
    }

    /// Returns `command`, which runs a compiled schema, with the argument that selects mutant `index`.
    pub fn select_mutant(mut command: WorkerCommand, index: usize) -> WorkerCommand {
        // The worker's own argument must remain the last.
        command.arguments.insert(command.arguments.len() - 1, index.to_string());
        command
    }

    /// Returns the index of the mutant whose code is at `line`, or `None` for the original code.
    pub fn find_mutant_at(&self, line: usize) -> Option<usize> {
        self.arm_lines.iter().find(|(lines, _)| lines.contains(&line)).map(|&(_, index)| index)
    }

    /// Starts the arm for the original code. It is the first, so that rustc reports a type mismatch
    /// in the mutant's arm.
    fn open_match(&mut self, site: &Site, arms: &[Arm]) {
        let indices: Vec<String> = arms.iter().map(|(index, _)| index.to_string()).collect();
        self.append(&format!(
            "{}match crate::kata_pick() {{ kata_pick if !matches!(kata_pick, {}) => {{",
            if site.kind == SiteKind::Value { "(" } else { "\n" },
            indices.join(" | ")
        ));
    }

    /// Ends the arm for the original code, and appends `arms`, each on lines of its own.
    fn close_match(&mut self, site: &Site, arms: &[Arm]) {
        self.append("}\n");
        for &(index, code) in arms {
            let first_line = self.current_line;
            self.append(&format!("{index} => {{ {code} }}"));
            self.arm_lines.push((first_line..=self.current_line, index));
            self.append("\n");
        }
        self.append(match site.kind {
            SiteKind::Insertion => "_ => loop {} };\n",
            SiteKind::Statement => "_ => loop {} }\n",
            SiteKind::Value => "_ => loop {} })",
        });
    }

    fn append(&mut self, code: &str) {
        self.text += code;
        self.current_line += code.matches('\n').count();
    }
}

#[cfg(test)]
mod tests {
    use kata_source::ast::Program;
    use kata_source::text_edit::TextEdit;

    use super::*;

    const TEXT: &str = "const N: u8 = 1;
fn go(n: u8) -> bool {
    let m = n + 2;
    for i in 0..n {
        if i < m { go(i); }
    }
    true
}";

    fn replace_first(old: &str, new: &str) -> TextEdit {
        let start = TEXT.find(old).unwrap();
        TextEdit::replace(start..start + old.len(), new)
    }

    fn to_mutations(change: &[TextEdit]) -> Option<Vec<SiteMutation>> {
        SiteIndex::new(&Program::parse(TEXT).unwrap()).to_mutations(TEXT, change)
    }

    fn get_arm_code(change: &[TextEdit]) -> Option<Vec<String>> {
        Some(to_mutations(change)?.into_iter().map(|mutation| mutation.code).collect())
    }

    #[test]
    fn change_uses_the_smallest_enclosing_site() {
        assert_eq!(get_arm_code(&[replace_first("<", "<=")]).unwrap(), ["i <= m"]);
        assert_eq!(
            get_arm_code(&[replace_first("2", "3"), replace_first("true", "false")]).unwrap(),
            ["n + 3", "false"]
        );
        assert_eq!(get_arm_code(&[replace_first(" go(i); ", "")]).unwrap(), [""]);
        let nested = get_arm_code(&[replace_first("..", "..="), replace_first("<", ">")]).unwrap();
        assert_eq!(nested, ["for i in 0..=n {\n        if i > m { go(i); }\n    }"]);
    }

    #[test]
    fn change_of_a_constant_or_binding_has_no_site() {
        assert_eq!(get_arm_code(&[replace_first("1", "2")]), None);
        assert_eq!(get_arm_code(&[replace_first("let m", "let mut m")]), None);
        assert_eq!(
            get_arm_code(&[TextEdit::insert(TEXT.find("for").unwrap(), "let n = m;\n")]),
            None
        );
    }

    #[test]
    fn nested_sites_parse_and_lines_map_to_their_mutants() {
        let after_call = TextEdit::insert(TEXT.find("; }").unwrap() + 1, "\nundo();");
        let text_edits = [
            replace_first("..", "..="),
            replace_first("<", ">"),
            replace_first("(i)", "(m)"),
            after_call,
        ];
        let mutants: Vec<_> = (text_edits.into_iter().enumerate())
            .map(|(index, text_edit)| SchemaMutant {
                index,
                mutations: to_mutations(&[text_edit]).unwrap(),
            })
            .collect();
        let schema = Schema::new(TEXT, &mutants);
        assert!(Program::parse(&schema.text).is_ok(), "{}", schema.text);
        let find_mutant = |code| {
            schema.find_mutant_at(
                1 + schema.text.lines().position(|line| line.contains(code)).unwrap(),
            )
        };
        let indices = ["..=", "i > m", "go(m)", "undo", "let m"].map(find_mutant);
        assert_eq!(indices, [Some(0), Some(1), Some(2), Some(3), None]);
    }
}
