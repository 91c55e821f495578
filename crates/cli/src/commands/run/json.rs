//! The output of `kata run --json`: one line for each input.

use std::io::{self, Write};

use anyhow::Result;
use kata_core::protocol::InputResult;
use kata_core::{FailureKind, Input};
use serde::Serialize;
use serde_json::ser::Formatter;
use serde_json::{Serializer, Value};

#[derive(Serialize)]
struct ResultJson<'a> {
    input: &'a str,
    answer: &'a Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    failure: Option<FailureJson>,
}

#[derive(Serialize)]
struct FailureJson {
    kind: FailureKind,
    message: String,
}

/// Formats the `result` of one `input` as a line of JSON, without the newline.
pub fn format_result(kata_name: &str, input: &Input, result: &InputResult) -> Result<String> {
    let failure = result
        .failure
        .as_ref()
        .map(|failure| FailureJson { kind: failure.kind, message: failure.to_text(kata_name) });
    let mut line = Vec::new();
    ResultJson { input: &input.written, answer: &result.answer, failure }
        .serialize(&mut Serializer::with_formatter(&mut line, SpacedTopLevel::default()))?;
    Ok(String::from_utf8(line)?)
}

/// Writes compact JSON, with a space after each `:` and `,` of the outermost object.
#[derive(Default)]
struct SpacedTopLevel {
    /// The number of object values that enclose the current position.
    depth: usize,
}

impl Formatter for SpacedTopLevel {
    fn begin_object_key<W: Write + ?Sized>(
        &mut self,
        writer: &mut W,
        is_first: bool,
    ) -> io::Result<()> {
        match (is_first, self.depth) {
            (true, _) => Ok(()),
            (false, 0) => writer.write_all(b", "),
            (false, _) => writer.write_all(b","),
        }
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, writer: &mut W) -> io::Result<()> {
        self.depth += 1;
        writer.write_all(if self.depth == 1 { b": " } else { b":" })
    }

    fn end_object_value<W: Write + ?Sized>(&mut self, _: &mut W) -> io::Result<()> {
        self.depth -= 1;
        Ok(())
    }
}
