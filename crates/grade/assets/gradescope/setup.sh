#!/usr/bin/env bash
# Gradescope runs this once, to build its image.
# AUTOGRADER_ROOT stands in for /autograder, and KATA for a kata program that is already built.
set -euo pipefail
root="${AUTOGRADER_ROOT:-/autograder}"
export PATH="$HOME/.cargo/bin:$PATH"
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$root/build}"

# The compiler that packed this ZIP, so that code which compiles there compiles here.
rust_version="@RUST_VERSION@"
if [[ "$(rustc --version 2>/dev/null)" != *[\ -]"$rust_version"[\ .]* ]]; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y ca-certificates curl gcc libc6-dev
    curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs |
        sh -s -- -y --profile minimal --default-toolchain "$rust_version"
fi

if [ -n "${KATA:-}" ]; then
    ln -sf "$KATA" "$root/source/kata"
else
    cd "$root/source/course"
    cargo build --locked --package kata-cli --bin kata
    cp "$CARGO_TARGET_DIR/debug/kata" "$root/source/kata"
fi

# A first run builds the judge, the sandbox and the rules, so that no student waits for them.
# It also runs the machine check of every kata, and fails the build if one fails.
bash "$root/source/run_autograder"
rm "$root/results/results.json"
