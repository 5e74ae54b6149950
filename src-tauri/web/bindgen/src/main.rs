//! Makes what a browser fetches out of what the linker wrote. See "The opening" in docs/web.md.
//!
//! It also stands in for `wasm-bindgen-cli`, which takes minutes to install and must have the very
//! version of the `wasm-bindgen` crate. Here `Cargo.lock` keeps the two together.

mod module;
mod opening;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail, ensure};
use wasm_bindgen_cli_support::Bindgen;

use self::module::Module;

fn main() -> Result<()> {
    let [_, linked, rehearsal, folder] = &std::env::args_os().map(PathBuf::from).collect::<Vec<_>>()[..]
    else {
        bail!("usage: pino-bindgen <module.wasm> <rehearsal.js> <folder>");
    };
    Bindgen::new().input_path(linked).out_name("engine").web(true)?.demangle(false).generate(folder)?;
    let (linked, bound) = (fs::read(linked)?, fs::read(folder.join("engine_bg.wasm"))?);
    let (linked, bound) = (Module::parse(&linked)?, Module::parse(&bound)?);
    let was_called = rehearse(&bound, rehearsal, folder)?;
    let opening = opening::cut(&bound, &linked, &was_called)?;
    let rest: Vec<u8> = opening.iter().zip(bound.bytes).map(|(opening, whole)| opening ^ whole).collect();
    fs::write(folder.join("opening"), opening)?;
    Ok(fs::write(folder.join("rest"), rest)?)
}

/// For each function, 1 if the rehearsal called it.
fn rehearse(module: &Module, script: &Path, folder: &Path) -> Result<Vec<u8>> {
    fs::write(folder.join("traced.wasm"), module.traced())?;
    ensure!(Command::new("node").args([script, folder]).status()?.success(), "the rehearsal failed");
    Ok(fs::read(folder.join("memory"))?)
}
