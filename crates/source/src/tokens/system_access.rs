//! Decides whether code can access files, processes or the network.
//!
//! Safe code that uses only `std` accesses them through a few modules. Their names must occur as
//! tokens, because a declarative macro cannot construct an identifier. So the tokens are enough to
//! rule out access.

use super::TokenizedCode;

/// The items of `std::process` that cannot start a process.
const HARMLESS_PROCESS_ITEMS: [&str; 5] = ["exit", "abort", "id", "ExitCode", "Termination"];

impl<'a> TokenizedCode<'a> {
    /// The first token through which the code might access files, processes or the network, such as
    /// `fs` or `unsafe`. `None` means that it has no such access.
    pub fn find_system_access(&self) -> Option<&'a str> {
        let get_token = |index: usize| self.token(index).trim_prefix("r#");
        let has_token = |token: &str| self.indices().any(|index| get_token(index) == token);
        let mut is_in_import = false;
        for index in self.indices() {
            let starts_path = || self.token(index + 1) == ":" && self.token(index + 2) == ":";
            let is_macro_call = || self.token(index + 1) == "!" && self.token(index + 2) != "=";
            // A variable may have one of these names. A macro can put any of its arguments in a path.
            let may_be_item =
                || is_in_import || starts_path() || is_macro_call() || has_token("macro_rules");
            let token = get_token(index);
            let has_access = match token {
                "unsafe" | "extern" | "global_asm" => true,
                "fs" | "net" | "os" | "include" => may_be_item(),
                "process" => {
                    let is_harmless =
                        starts_path() && HARMLESS_PROCESS_ITEMS.contains(&self.token(index + 3));
                    !is_harmless && has_token("Command") && may_be_item()
                }
                // An out-of-line module has tokens that cannot be checked here.
                "mod" => self.token(index + 2) != "{",
                _ => false,
            };
            if has_access {
                return Some(token);
            }
            is_in_import = token == "use" || is_in_import && token != ";";
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_system_access_is_found() {
        for (text, expected) in [
            ("std::fs::write(a, b);", "fs"),
            ("use std::{env, fs as disk};", "fs"),
            ("use std::*; fn f() { r#fs /* gap */ ::remove_file(a); }", "fs"),
            ("macro_rules! call { ($m:ident) => { std::$m::write(a, b) } } call!(fs);", "fs"),
            ("use std::net::*;", "net"),
            ("std::os::unix::net::UnixStream::connect(a)", "os"),
            ("std::process::Command::new(a)", "process"),
            ("use std::process::*; fn f() { Command::new(a); }", "process"),
            ("use std::process as p; fn f() { p::Command::new(a); }", "process"),
            ("unsafe extern \"C\" { safe fn fork(); }", "unsafe"),
            ("extern crate libc;", "extern"),
            ("std::arch::global_asm!(\"\");", "global_asm"),
            ("include!(\"/other.rs\");", "include"),
            ("use std::include as paste;", "include"),
            ("#[path = \"/other.rs\"] mod other;", "mod"),
        ] {
            assert_eq!(TokenizedCode::new(text).find_system_access(), Some(expected), "{text}");
        }
    }

    #[test]
    fn variables_comments_strings_and_exits_are_not_system_access() {
        for text in [
            "use std::io; fn f(fs: u8, net: i32, include: bool) { let os = include != true; }",
            "// std::fs::write\nconst HELP: &str = \"unsafe std::net::\";",
            "use std::process; fn f() { process::exit(1) }",
            "enum Command { Quit } fn process(_: Command) { std::process::exit(0) }",
            "mod inline { const INPUT: &str = include_str!(\"input.txt\"); }",
        ] {
            assert_eq!(TokenizedCode::new(text).find_system_access(), None, "{text}");
        }
    }
}
