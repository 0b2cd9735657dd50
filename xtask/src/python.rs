//! Builds, checks and measures the Python package, with tools in a virtual environment of their own.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::shell::{self, Shell, announce, root};
use crate::{site, toolchain};

const REQUIREMENTS: &str = "python/requirements.txt";
const ENVIRONMENT: &str = "target/python";
const WHEELS: &str = "target/wheels";
/// The wheel of the checks is not optimised, so it is kept apart from the one to hand out.
const INSTALLED_WHEEL: &str = "target/installed-wheel";
const SOURCES: &str = "python/counteroffer python/benchmarks examples";
const INSTALL: &str = "python -m pip install --quiet --disable-pip-version-check";

pub fn python3() -> Result<Shell> {
    toolchain::tool(&Shell::default(), "python3", "python")?
        .context("this task needs Python 3. Install it, and try again")
}

/// A shell in the virtual environment, which has at least what these arguments of pip name.
fn with_packages(arguments: &str) -> Result<Shell> {
    let folder = root().join(ENVIRONMENT);
    let shell = Shell::default().with([folder.join("bin"), folder.join("Scripts")]);
    if !shell.find("pip").is_some_and(|pip| pip.starts_with(&folder)) {
        announce(&format!("Making a virtual environment in {ENVIRONMENT}"));
        let made = python3()?.run(&format!("python3 -m venv --clear {ENVIRONMENT}"));
        made.context("Python cannot make a virtual environment. On Debian, install python3-venv")?;
    }
    shell.run(&format!("{INSTALL} {arguments}"))?;
    Ok(shell)
}

fn with_all_packages() -> Result<Shell> {
    with_packages(&format!("--requirement {REQUIREMENTS}"))
}

pub fn lint() -> Result<()> {
    let shell = with_all_packages()?;
    shell.run("ruff check --no-cache python examples crates")?;
    shell.run("ruff format --no-cache --check python examples")?;
    shell.run(&format!("mypy {SOURCES}"))
}

/// Builds the wheel around the site that is in `dist`, with one of Cargo's profiles.
fn build(profile: &str, out: &str) -> Result<PathBuf> {
    let shell = with_packages(&format!("--constraint {REQUIREMENTS} maturin"))?;
    let folder = root().join(out);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    announce("Building the Python package");
    shell::run(site::build_into(&mut shell.command(&format!("maturin build --profile {profile} --out {out}"))))?;
    Ok(fs::read_dir(folder)?.next().context("maturin has made no wheel")??.path())
}

pub fn wheel() -> Result<()> {
    site::build()?;
    let wheel = build("release", WHEELS)?;
    announce(&format!("Wrote {}", wheel.display()));
    Ok(())
}

/// Builds the wheel, and installs it in the virtual environment.
pub fn install(profile: &str) -> Result<()> {
    let (wheel, shell) = (build(profile, INSTALLED_WHEEL)?, with_all_packages()?);
    shell::run(shell.command(&format!("{INSTALL} --force-reinstall --no-deps")).arg(wheel))
}

/// Tests the wheel that is installed.
pub fn test() -> Result<()> {
    with_all_packages()?.run("pytest --quiet")
}

pub fn bench() -> Result<()> {
    site::build()?;
    install("release")?;
    announce("The environments beside OpenSpiel");
    with_packages("open_spiel==2.0.2")?.run("python python/benchmarks/steps.py")
}
