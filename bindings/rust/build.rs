//! Finds librill: in the folder that `RILL_LIB_DIR` names, or else through pkg-config.

use std::{env, process::Command};

fn folder_from_pkg_config() -> Option<String> {
    let mut command = Command::new("pkg-config");
    let output = command.args(["--variable=libdir", "rill"]).output().ok()?;
    let folder = String::from_utf8(output.stdout).ok()?;
    output.status.success().then(|| folder.trim().to_owned())
}

fn main() {
    println!("cargo:rerun-if-env-changed=RILL_LIB_DIR");
    println!("cargo:rerun-if-env-changed=PKG_CONFIG_PATH");
    let folder = env::var("RILL_LIB_DIR")
        .ok()
        .or_else(folder_from_pkg_config)
        .expect("librill was not found: set PKG_CONFIG_PATH or RILL_LIB_DIR");
    println!("cargo:rustc-link-search=native={folder}");
    println!("cargo:rustc-link-lib=rill");
    // Cargo passes this on only to the package's own programs. Others get DEP_RILL_LIBDIR.
    println!("cargo:rustc-link-arg=-Wl,-rpath,{folder}");
    println!("cargo:libdir={folder}");
}
