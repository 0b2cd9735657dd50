//! Finds or installs the Rust tools: what is installed first, then rustup, then conda-forge.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

use crate::shell::{self, Shell, announce, cache, root};

pub const WASM: &str = "wasm32-unknown-unknown";

/// conda-forge has a wasm library for only some compilers, and the two must match exactly.
const CONDA_RUST: &str = "1.96.0";

/// What a task needs of its compiler.
#[derive(Clone, Copy)]
pub struct Needs {
    pub wasm: bool,
    pub linters: bool,
}

/// A shell whose `cargo` meets these needs.
pub fn rust(needs: Needs) -> Result<Shell> {
    let has_wasm = |shell: &Shell| {
        shell
            .ask(&format!("rustc --print target-libdir --target {WASM}"))
            .is_some_and(|folder| Path::new(&folder).is_dir())
    };
    let has_linters =
        |shell: &Shell| shell.ask("cargo clippy --version").and(shell.ask("cargo fmt --version")).is_some();
    let suffices = |shell: &Shell| (!needs.wasm || has_wasm(shell)) && (!needs.linters || has_linters(shell));

    let own = Shell::default();
    let environment = format!("rust-{CONDA_RUST}");
    let from_conda = own.with(conda_folders(&environment)?);
    if let Some(shell) = [&own, &from_conda].into_iter().find(|shell| suffices(shell)) {
        return Ok(shell.clone());
    }

    let mut rustup_lines = Vec::new();
    if needs.wasm && !has_wasm(&own) {
        rustup_lines.push(format!("rustup target add {WASM}"));
    }
    if needs.linters && !has_linters(&own) {
        rustup_lines.push("rustup component add clippy rustfmt".into());
    }
    let by_rustup = |line: &String| {
        announce(&format!("Installing with `{line}`"));
        own.run(line).is_ok()
    };
    if own.find("rustup").is_some() && rustup_lines.iter().all(by_rustup) && suffices(&own) {
        return Ok(own);
    }
    let packages = format!("rust={CONDA_RUST} rust-std-{WASM}={CONDA_RUST}");
    match conda(&own, &environment, &packages)? {
        Some(shell) if suffices(&shell) => Ok(shell),
        _ => bail!(
            "Rust lacks a part that this task needs, and neither rustup nor conda-forge could supply it.\n\
             Install rustup (https://rustup.rs), run `{}`, and try again.\n\
             Where rustup cannot download, install micromamba and try again.",
            rustup_lines.join("` and `")
        ),
    }
}

/// The site works without these, but is larger.
pub const SHRINKERS: [&str; 2] = ["wasm-opt", "esbuild"];

/// A shell that can build the site: Rust for wasm, Trunk and wasm-bindgen, and the [`SHRINKERS`] if they can be had.
pub fn site() -> Result<Shell> {
    let mut shell = rust(Needs { wasm: true, linters: false })?;
    shell = match tool(&shell, "trunk", "trunk=0.21")? {
        Some(shell) => shell,
        // Trunk does not compile against the newest versions of its dependencies.
        None => cargo_install(&shell, "trunk --locked", "trunk", "0.21.14")?,
    };
    shell = tool(&shell, "wasm-opt", "binaryen")?.unwrap_or(shell);
    shell = tool(&shell, "esbuild", "esbuild")?.unwrap_or(shell);

    // Its version must be exactly that of the library in Cargo.lock.
    let version = locked_version("wasm-bindgen")?;
    if shell.ask("wasm-bindgen --version").is_none_or(|found| found.split(' ').nth(1) != Some(&version)) {
        shell = cargo_install(&shell, "wasm-bindgen-cli", "wasm-bindgen", &version)?;
    }
    Ok(shell)
}

/// `shell` is from [`site`]. It has all of Trunk's tools, so Trunk needs no network.
pub fn trunk(shell: &Shell, task: &str) -> Result<Command> {
    shell.run("cargo fetch --locked")?;
    // The hook in Trunk.toml runs this program.
    let shell = shell.with(std::env::current_exe()?.parent().map(PathBuf::from));
    let mut command = shell.command(&format!("trunk {task} --release --skip-version-check --offline"));
    // Trunk refuses NO_COLOR=1, the value that other programs expect.
    if std::env::var_os("NO_COLOR").is_some() {
        command.env("NO_COLOR", "true");
    }
    Ok(command)
}

/// A shell that has a program, from the path or else from a conda-forge package.
pub fn tool(shell: &Shell, program: &str, package: &str) -> Result<Option<Shell>> {
    let cached = shell.with(conda_folders(program)?);
    match [shell, &cached].into_iter().find(|shell| shell.find(program).is_some()) {
        Some(shell) => Ok(Some(shell.clone())),
        None => conda(shell, program, package),
    }
}

/// Installs packages into the cache. The result is `None` if there is no conda installer, or it fails.
fn conda(shell: &Shell, environment: &str, packages: &str) -> Result<Option<Shell>> {
    let Some(installer) = ["micromamba", "mamba", "conda"].into_iter().find(|name| shell.find(name).is_some()) else {
        return Ok(None);
    };
    let folder = cache()?.join(environment);
    announce(&format!("Installing {packages} from conda-forge into {}", folder.display()));
    let mut command = shell
        .command(&format!("{installer} create --yes --quiet --override-channels --channel conda-forge {packages}"));
    let installed = shell::run(command.arg("--prefix").arg(&folder)).is_ok();
    Ok(installed.then_some(shell.with(conda_folders(environment)?)))
}

/// Where conda puts programs, on Unix and on Windows.
fn conda_folders(environment: &str) -> Result<[PathBuf; 3]> {
    let folder = cache()?.join(environment);
    Ok([folder.join("bin"), folder.join("Library").join("bin"), folder])
}

/// `package` may be followed by flags.
fn cargo_install(shell: &Shell, package: &str, program: &str, version: &str) -> Result<Shell> {
    let folder = cache()?.join(format!("{program}-{version}"));
    let equipped = shell.with([folder.join("bin")]);
    if !equipped.find(program).is_some_and(|found| found.starts_with(&folder)) {
        announce(&format!("Installing {program} {version} into {} (a few minutes, once)", folder.display()));
        // Unoptimised, it builds in a fraction of the time and is still quick enough.
        let install = format!("cargo install {package} --version {version} --bin {program}");
        shell::run(Shell::default().command(&install).arg("--debug").arg("--root").arg(&folder))
            .with_context(|| format!("{program} could not be installed. Run `{install}` yourself, and try again"))?;
    }
    Ok(equipped)
}

fn locked_version(package: &str) -> Result<String> {
    let lock = std::fs::read_to_string(root().join("Cargo.lock")).context("cannot read Cargo.lock")?;
    let name = format!("name = \"{package}\"");
    let line = lock.lines().skip_while(|line| *line != name).nth(1);
    let version = line.and_then(|line| line.split('"').nth(1));
    version.map(Into::into).with_context(|| format!("Cargo.lock has no {package}"))
}
