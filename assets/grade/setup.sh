#!/usr/bin/env bash
# Gradescope runs this once, as it builds the image.
set -euo pipefail
source_folder="${AUTOGRADER:-/autograder}/source"
export PATH="$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"
export PAIRS_AND_PEGS_CACHE="${PAIRS_AND_PEGS_CACHE:-$source_folder/cache}"

if ! command -v cc >/dev/null || ! command -v curl >/dev/null; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq build-essential ca-certificates curl
fi
if ! command -v rustup >/dev/null; then
  curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path
fi

cd "$source_folder/marker"
cargo build --locked --features grade --bin pairs-and-pegs --target-dir target
mv target/debug/pairs-and-pegs "$source_folder/pairs-and-pegs"
rm -rf target
"$source_folder/pairs-and-pegs" grade --set-up {{options}}
