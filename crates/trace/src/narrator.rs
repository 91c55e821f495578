//! Runs a kata's `trace.rs` as a program, for tools that do not link the kata's types.
//!
//! The program reads one [`NarrationRequest`] from stdin, and prints a `Vec<NarrationResult>` as
//! JSON.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Limits, Recorder, Recording, record};

/// The inputs to record, and how to record them.
#[derive(Debug, Serialize, Deserialize)]
pub struct NarrationRequest {
    /// Each input as JSON; `None` selects the narration's own examples.
    pub inputs: Option<Vec<String>>,
    /// The limits of each recording.
    pub limits: Limits,
    /// Whether to omit the steps from the response.
    pub answers_only: bool,
}

/// The outcome of one input.
#[derive(Debug, Serialize, Deserialize)]
pub struct NarrationResult {
    /// The input as JSON.
    pub input: String,
    /// The recorded search.
    pub recording: Recording,
    /// The answer as JSON; `None` if a limit stopped the search.
    pub answer: Option<String>,
}

/// The `main` of a narrator program. `examples` and `narrate` are the exports of `trace.rs`.
pub fn serve<Input: Serialize + DeserializeOwned, Answer: Serialize>(
    examples: fn() -> Vec<Input>,
    narrate: fn(&mut Recorder, Input) -> Answer,
) {
    serve_json(&|| examples().iter().map(to_json).collect(), &|recorder, input| {
        let input =
            serde_json::from_str(input).expect("`narrate` takes the input of the kata's rules");
        to_json(&narrate(recorder, input))
    });
}

/// Not generic, so that it is compiled once and not for each kata.
#[inline(never)]
fn serve_json(examples: &dyn Fn() -> Vec<String>, narrate: &dyn Fn(&mut Recorder, &str) -> String) {
    let line = io::stdin().lines().map_while(Result::ok).next().unwrap_or_default();
    let request: NarrationRequest =
        serde_json::from_str(&line).expect("stdin holds a `NarrationRequest` as JSON");
    let narrate_input = |input: String| {
        let (mut recording, answer) = record(request.limits, |recorder| narrate(recorder, &input));
        if request.answers_only {
            recording.steps = Vec::new();
        }
        NarrationResult { input, recording, answer }
    };
    let response: Vec<NarrationResult> =
        request.inputs.unwrap_or_else(examples).into_iter().map(narrate_input).collect();
    println!("{}", to_json(&response));
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the value serializes to JSON")
}

/// Parses the `stdout` of a narrator program.
#[inline] // Defers code generation to the crates that call it.
pub fn parse_response(stdout: &[u8]) -> serde_json::Result<Vec<NarrationResult>> {
    serde_json::from_slice(stdout)
}
