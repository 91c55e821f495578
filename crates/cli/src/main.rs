//! The entry point of `kata`. The code is in the library, which cargo can compile in parallel with
//! the code generation of its dependencies.

fn main() -> std::process::ExitCode {
    kata_cli::run()
}
