//! The interface that katas and standalone programs share.

use std::borrow::Cow;
use std::fmt::Debug;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::leetcode::{self, LeetCodeProblem};
use crate::{Kata, Solution, stub};

/// What code is compiled and checked against: a [`Kata`], or the tests or calls of a
/// [standalone program](crate::standalone).
pub trait Target: Debug + Send + Sync {
    /// The name in messages and in cache entries.
    fn name(&self) -> &str;

    /// The file name under which a panic in a [batch](crate::WorkerBatch) is reported.
    fn learner_file_name(&self) -> String;

    /// The directory of the rules' `mod.rs`.
    fn rules_directory(&self) -> PathBuf;

    /// The path of the answer key.
    fn key_file(&self) -> PathBuf;

    /// The source that declares the functions that the judge calls.
    fn read_stub(&self) -> Result<String>;

    /// `text` with any code that the judge needs in order to call it. No line of `text` moves.
    fn adapt_source<'a>(&self, text: &'a str) -> Result<Cow<'a, str>>;

    /// The kata, if this is one.
    fn as_kata(&self) -> Option<&Kata> {
        None
    }

    /// User-supplied code that runs in every worker besides the checked source.
    fn harness_source(&self) -> String {
        String::new()
    }

    /// The environment variable that the judge server needs for this target, and its value.
    fn server_env_var(&self) -> Option<(&'static str, PathBuf)> {
        None
    }

    /// The kata, or an error if this is a standalone program.
    fn require_kata(&self) -> Result<&Kata> {
        self.as_kata().context("this needs a kata, and was given a standalone program")
    }

    /// The reference solution. It is an error if there is none.
    fn open_solution(&self) -> Result<Solution> {
        self.require_kata()?.open_solution()
    }

    /// The LeetCode problems whose signatures are recognized.
    fn read_leetcode_problems(&self) -> Result<Vec<LeetCodeProblem>> {
        self.as_kata().map_or(Ok(Vec::new()), Kata::read_leetcode_problems)
    }

    /// The signatures of the functions that the judge calls, in the stub's order.
    fn read_signatures(&self) -> Result<Vec<String>> {
        Ok(stub::parse_signatures(&self.read_stub()?))
    }

    /// The names of the functions that the judge calls, in the stub's order.
    fn read_function_names(&self) -> Result<Vec<String>> {
        Ok(stub::parse_function_names(&self.read_stub()?))
    }

    /// The names of the functions in `text` at which a search can start: the stub's, and LeetCode's.
    fn find_entry_points(&self, text: &str) -> Result<Vec<String>> {
        Ok(leetcode::find_entry_points(text, &self.read_stub()?, &self.read_leetcode_problems()?))
    }
}

impl Target for Kata {
    fn name(&self) -> &str {
        Kata::name(self)
    }

    fn learner_file_name(&self) -> String {
        Kata::learner_file_name(self)
    }

    fn rules_directory(&self) -> PathBuf {
        Kata::rules_directory(self)
    }

    fn key_file(&self) -> PathBuf {
        Kata::key_file(self)
    }

    fn read_stub(&self) -> Result<String> {
        Kata::read_stub(self)
    }

    fn adapt_source<'a>(&self, text: &'a str) -> Result<Cow<'a, str>> {
        Kata::adapt_source(self, text)
    }

    fn as_kata(&self) -> Option<&Kata> {
        Some(self)
    }
}
