//! The build script. It asks the linker to put the code that start-up never runs in one place.
//!
//! Linux maps a program's code in runs of 64 KB around each page that is touched. With hot and cold
//! functions mixed, opening the menu makes nearly all of it resident.

use std::path::PathBuf;
use std::{env, fs, io};

/// Parts of mangled function names. A wrong entry costs a little memory and nothing else.
const COLD: &[&str] = &[
    "clap_",
    "toml_",
    "serde_json",
    "gimli",
    "addr2line",
    "miniz_oxide",
    "rustc_demangle",
    "backtrace",
    "5slice4sort",
    "hashbrown",
    "fmt..Debug",
    "inarow2ai",
    "inarow..ai",
    "inarow5plain",
    "line_loop",
    "7history",
    "10statistics",
    "8document",
    "7gomocup",
    "5batch",
    "4text2zh",
];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/build.rs");
    let variable = |name| env::var(name).unwrap_or_default();
    // Both default linkers read this script, but one that the user has chosen might not.
    let has_default_linker =
        variable("RUSTC_LINKER").is_empty() && variable("CARGO_ENCODED_RUSTFLAGS").is_empty();
    if has_default_linker
        && variable("TARGET").ends_with("linux-gnu")
        && variable("PROFILE") == "release"
    {
        let patterns: Vec<_> = COLD.iter().map(|name| format!(".text.*{name}*")).collect();
        let script = PathBuf::from(variable("OUT_DIR")).join("cold.ld");
        fs::write(
            &script,
            format!(
                "SECTIONS {{ .text.cold : {{ *({}) }} }} INSERT AFTER .text;\n",
                patterns.join(" ")
            ),
        )?;
        println!("cargo::rustc-link-arg-bins=-T{}", script.display());
    }
    Ok(())
}
