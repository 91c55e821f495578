//! Finds the sites of a file that a `match` can replace, and maps text edits to them.

use std::cmp::{Ordering, Reverse};
use std::ops::Range;

use kata_source::ast::{Program, byte_range};
use kata_source::text_edit::{TextEdit, apply_edits};
use syn::visit::{self, Visit};
use syn::{Block, Expr, ImplItemFn, Item, Lit, Pat, Stmt, Type};

/// The syntactic category of a [`Site`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SiteKind {
    /// An empty range between two statements.
    Insertion,
    /// A statement that declares nothing.
    Statement,
    /// An expression that is only read.
    Value,
}

/// A byte range whose code can be wrapped in a `match` without changing its meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site {
    pub range: Range<usize>,
    pub kind: SiteKind,
}

/// The code that one mutant has at a site.
#[derive(Clone, Debug)]
pub struct SiteMutation {
    pub site: Site,
    pub code: String,
}

/// The blocks and values of a file, outside constant contexts.
#[derive(Default)]
pub struct SiteIndex {
    /// Each block precedes the blocks that it contains.
    blocks: Vec<BlockSpan>,
    values: Vec<Range<usize>>,
}

struct BlockSpan {
    /// The range between the braces.
    interior: Range<usize>,
    statements: Vec<StatementSpan>,
    has_tail_expression: bool,
}

struct StatementSpan {
    range: Range<usize>,
    /// Whether it declares no name, so that it can move into a block of its own.
    is_wrappable: bool,
}

impl Site {
    /// Whether `other` is nested in this site. An insertion at either boundary is outside it.
    pub fn contains(&self, other: &Self) -> bool {
        let is_at_boundary = [self.range.start, self.range.end].contains(&other.range.start);
        contains_range(&self.range, &other.range)
            && !(other.kind == SiteKind::Insertion && is_at_boundary)
    }
}

/// Orders sites as their `match` expressions start in the schema.
impl Ord for Site {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |site: &Self| {
            (site.range.start, site.kind != SiteKind::Insertion, Reverse(site.range.end), site.kind)
        };
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Site {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl SiteIndex {
    /// Indexes `program`.
    pub fn new(program: &Program) -> Self {
        let mut index = Self::default();
        index.visit_file(&program.file);
        index
    }

    /// Expresses `change`, an edit of the indexed `text`, as mutations of disjoint sites.
    /// Returns `None` if part of it lies outside every site, or declares a name that later code needs.
    pub fn to_mutations(&self, text: &str, change: &[TextEdit]) -> Option<Vec<SiteMutation>> {
        let mut parts = Vec::new();
        for text_edit in change {
            parts.extend(self.split_by_site(text, text_edit)?);
        }
        let mut outermost_sites: Vec<&Site> = parts.iter().map(|(site, _)| site).collect();
        outermost_sites.sort();
        outermost_sites.dedup_by(|inner, outer| inner == outer || outer.contains(inner));
        let mutate = |site: &Site| {
            let relative_edits: Vec<TextEdit> = (parts.iter())
                .filter(|(part_site, _)| part_site == site || site.contains(part_site))
                .map(|(_, TextEdit { range, text })| {
                    TextEdit::replace(
                        range.start - site.range.start..range.end - site.range.start,
                        text,
                    )
                })
                .collect();
            let code = apply_edits(&text[site.range.clone()], &relative_edits)?;
            let block: Block = syn::parse_str(&format!("{{ {code} }}")).ok()?;
            let declares_name =
                block.stmts.iter().any(|statement| matches!(statement, Stmt::Local(_)));
            let ends_with_result =
                matches!(block.stmts.last(), Some(Stmt::Expr(Expr::Path(_) | Expr::Return(_), _)));
            // A new variable would go out of scope at the end of its match arm.
            (!declares_name || ends_with_result).then(|| SiteMutation { site: site.clone(), code })
        };
        outermost_sites.into_iter().map(mutate).collect()
    }

    /// Splits `text_edit` into edits that each lie within one site.
    fn split_by_site(&self, text: &str, text_edit: &TextEdit) -> Option<Vec<(Site, TextEdit)>> {
        let range = &text_edit.range;
        let block = self.blocks.iter().rfind(|block| contains_range(&block.interior, range))?;
        let is_whole_statement = text_edit.text.trim_end().ends_with([';', '}']);
        let is_affected = |statement: &&StatementSpan| match range.is_empty() && !is_whole_statement
        {
            true => contains_range(&statement.range, range),
            false => statement.range.start < range.end && range.start < statement.range.end,
        };
        let affected: Vec<_> = block.statements.iter().filter(is_affected).collect();
        let new_site = |range: &Range<usize>, kind| Site { range: range.clone(), kind };
        match affected[..] {
            [] => {
                let is_at_end =
                    block.statements.last().is_some_and(|last| last.range.end <= range.start);
                let is_insertion = range.is_empty()
                    && is_whole_statement
                    && !(is_at_end && block.has_tail_expression);
                is_insertion
                    .then(|| vec![(new_site(range, SiteKind::Insertion), text_edit.clone())])
            }
            [statement] if contains_range(&statement.range, range) => {
                let value_site = (self.values.iter())
                    .filter(|value| {
                        contains_range(&statement.range, value) && contains_range(value, range)
                    })
                    .min_by_key(|value| value.len())
                    .map(|value| new_site(value, SiteKind::Value));
                let statement_site =
                    statement.is_wrappable.then(|| new_site(&statement.range, SiteKind::Statement));
                Some(vec![(value_site.or(statement_site)?, text_edit.clone())])
            }
            // The first statement gets the new text, and the others become empty.
            _ => {
                let first_start = affected[0].range.start;
                let to_part = |statement: &&StatementSpan| {
                    let code =
                        if statement.range.start == first_start { &text_edit.text } else { "" };
                    let part = TextEdit::replace(statement.range.clone(), code);
                    let is_replaceable =
                        statement.is_wrappable && contains_range(range, &statement.range);
                    is_replaceable.then(|| (new_site(&statement.range, SiteKind::Statement), part))
                };
                let starts_at_statement = text.get(range.start..first_start)?.trim().is_empty();
                affected.iter().map(to_part).collect::<Option<_>>().filter(|_| starts_at_statement)
            }
        }
    }

    fn add_value(&mut self, value: &Expr) {
        // A mutation of one of these usually has a different type, which a `match` cannot unify.
        let has_unique_type = matches!(value, Expr::Closure(_) | Expr::Array(_) | Expr::Range(_));
        // The types of `0` and `Vec::new()` are inferred from later code, and a mutation would fix them.
        let has_inferred_type = match value {
            Expr::Lit(literal) => matches!(literal.lit, Lit::Int(_)),
            Expr::Call(call) => call.args.is_empty(),
            Expr::Macro(call) => call.mac.tokens.is_empty(),
            _ => false,
        };
        if !has_unique_type && !has_inferred_type && !has_let_binding(value) {
            self.values.push(byte_range(value));
        }
    }
}

impl Visit<'_> for SiteIndex {
    fn visit_type(&mut self, _: &Type) {}

    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Const(_) | Item::Static(_) => {}
            Item::Fn(function) if function.sig.constness.is_some() => {}
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_impl_item_fn(&mut self, method: &ImplItemFn) {
        if method.sig.constness.is_none() {
            self.visit_block(&method.block);
        }
    }

    fn visit_block(&mut self, block: &Block) {
        let range = byte_range(block);
        let to_span = |statement: &Stmt| StatementSpan {
            range: byte_range(statement),
            is_wrappable: matches!(statement, Stmt::Expr(..) | Stmt::Macro(_)),
        };
        let has_tail_expression = matches!(block.stmts.last(), Some(Stmt::Expr(last, None))
            if !matches!(last, Expr::ForLoop(_) | Expr::While(_) | Expr::If(_) | Expr::Match(_)));
        self.blocks.push(BlockSpan {
            interior: range.start + 1..range.end - 1,
            statements: block.stmts.iter().map(to_span).collect(),
            has_tail_expression,
        });
        visit::visit_block(self, block);
    }

    fn visit_local(&mut self, local: &syn::Local) {
        if let (Pat::Ident(_) | Pat::Type(_) | Pat::Tuple(_), Some(init)) =
            (&local.pat, &local.init)
        {
            self.add_value(&init.expr);
        }
        visit::visit_local(self, local);
    }

    fn visit_expr(&mut self, node: &Expr) {
        match node {
            Expr::If(branch) => self.add_value(&branch.cond),
            Expr::While(while_loop) => self.add_value(&while_loop.cond),
            Expr::Closure(closure) if !matches!(*closure.body, Expr::Block(_)) => {
                self.add_value(&closure.body);
            }
            Expr::Range(range) => {
                range.start.iter().chain(&range.end).for_each(|bound| self.add_value(bound))
            }
            _ => {}
        }
        visit::visit_expr(self, node);
    }
}

/// Whether `condition` contains a `let`, whose variables must stay in scope for the branch.
fn has_let_binding(condition: &Expr) -> bool {
    match condition {
        Expr::Binary(chain) => has_let_binding(&chain.left) || has_let_binding(&chain.right),
        _ => matches!(condition, Expr::Let(_)),
    }
}

fn contains_range(outer: &Range<usize>, inner: &Range<usize>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}
