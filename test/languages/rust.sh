# shellcheck shell=bash source=test/languages/common.sh
source "$(dirname "$0")/common.sh"
need cargo
set_up rust
export CARGO_NET_OFFLINE=true CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=false
export CARGO_TARGET_DIR=$scratch/target

runs_heat cargo run --quiet --manifest-path package/Cargo.toml --example heat
RILL_BACKEND=cpu cargo test --quiet --manifest-path package/Cargo.toml --test arrays

cargo new --quiet --vcs none user
echo 'rill = { path = "../package" }' >>user/Cargo.toml
take_page rust user/src/main.rs
LD_LIBRARY_PATH=$prefix/$libdir prints_as_claimed cargo run --quiet --manifest-path user/Cargo.toml
