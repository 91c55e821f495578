//! Detects a change that passes only because it prevents the faulty code from running.
//!
//! Coverage is measured with a probe, a panic inserted at the start of a block: if the file passes
//! with the probe, the block never runs.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::Result;
use kata_source::ast::{Body, MacroArguments, Program, byte_range};
use kata_source::text_edit::{TextEdit, apply_edits};
use syn::{Block, Expr};

use crate::repair::scorer::{Score, Scorer};

const PROBE: &str = " if true { panic!(\"trap\") }";

/// A function, a loop or a branch with side effects, in the original file.
#[derive(Clone)]
pub struct CodeBlock {
    /// The whole function or expression, including its header.
    pub range: Range<usize>,
    /// The enclosing function.
    pub function_range: Range<usize>,
    /// The offset just after its opening brace.
    body_start: usize,
    is_loop: bool,
}

/// Checks changes of one file for disabled blocks.
pub struct DisabledBlockDetector<'a> {
    text: &'a str,
    blocks: Vec<CodeBlock>,
    /// The `body_start` of each block that an earlier change was confirmed to disable.
    confirmed: HashSet<usize>,
}

impl<'a> DisabledBlockDetector<'a> {
    /// Creates a detector for the original file `text`.
    pub fn new(text: &'a str) -> Self {
        let blocks =
            Program::parse(text).map(|program| collect_blocks(&program)).unwrap_or_default();
        Self { text, blocks, confirmed: HashSet::new() }
    }

    /// Returns a loop that `change` deletes, or a block that runs in the original file and never
    /// runs after `change`. `original_score` is the score that `scorer` gives the original file.
    pub fn find_disabled_block(
        &mut self,
        scorer: &dyn Scorer,
        change: &[TextEdit],
        original_score: Score,
    ) -> Result<Option<CodeBlock>> {
        let is_replaced = |block: &CodeBlock| {
            change.iter().any(|TextEdit { range, .. }| {
                range.start < block.body_start && block.body_start <= range.end
            })
        };
        let is_moved = |block: &CodeBlock| {
            let header = self.text[block.range.start..block.body_start].trim();
            change.iter().any(|text_edit| text_edit.text.contains(header))
        };
        let is_deleted_loop =
            |block: &&CodeBlock| block.is_loop && is_replaced(block) && !is_moved(block);
        if let Some(block) = self.blocks.iter().find(is_deleted_loop) {
            return Ok(Some(block.clone()));
        }
        let remaining: Vec<&CodeBlock> =
            self.blocks.iter().filter(|block| !is_replaced(block)).collect();
        let insert_probe = |block: &CodeBlock| TextEdit::insert(block.body_start, PROBE);
        let probed_changes: Vec<Vec<TextEdit>> =
            remaining.iter().map(|block| [&[insert_probe(block)], change].concat()).collect();
        let scores = scorer.score_all(self.text, &probed_changes, 0.0)?;
        for ((block, probed_change), score) in remaining.into_iter().zip(probed_changes).zip(scores)
        {
            if !score.is_some_and(|score| score.is_perfect()) {
                continue;
            }
            if self.confirmed.contains(&block.body_start) {
                return Ok(Some(block.clone()));
            }
            let probed_original =
                scorer.score_all(self.text, &[vec![insert_probe(block)]], 1.0)?[0];
            let runs_in_original = probed_original
                .is_some_and(|score| score.behavior_hash != original_score.behavior_hash);
            // The block may still run on the large cases, which only the full suite has.
            if runs_in_original
                && scorer
                    .passes_suite(&apply_edits(self.text, &probed_change).unwrap_or_default())?
            {
                self.confirmed.insert(block.body_start);
                return Ok(Some(block.clone()));
            }
        }
        Ok(None)
    }
}

fn collect_blocks(program: &Program) -> Vec<CodeBlock> {
    let (functions, macros) = (program.functions(), MacroArguments::default());
    let mut blocks = Vec::new();
    for function in &functions {
        let body = Body::new(program, &functions, function, &macros);
        let function_range = byte_range(function.signature).start..byte_range(function.body).end;
        let new_block = |range, block: &Block, is_loop| CodeBlock {
            range,
            function_range: function_range.clone(),
            body_start: byte_range(block).start + 1,
            is_loop,
        };
        blocks.push(new_block(function_range.clone(), function.body, false));
        for expression in &body.expressions {
            let range = expression.range.clone();
            // A branch that only exits is a defensive check, which correct code may never reach.
            let has_side_effect = |block| {
                body.statements_in(block).iter().any(|statement| statement.is_side_effect())
            };
            blocks.push(match expression.node {
                Expr::ForLoop(for_loop) => new_block(range, &for_loop.body, true),
                Expr::While(while_loop) => new_block(range, &while_loop.body, true),
                Expr::If(branch) if has_side_effect(&branch.then_branch) => {
                    new_block(range, &branch.then_branch, false)
                }
                _ => continue,
            });
        }
    }
    blocks
}
