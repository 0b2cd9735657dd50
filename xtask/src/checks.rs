//! `cargo xtask check` and `cargo xtask test`.

use std::fs;

use anyhow::{Context, Result};

use crate::browser::Node;
use crate::shell::{self, Shell, announce, root};
use crate::stages::Stages;
use crate::toolchain::{self, Needs, WASM};
use crate::{python, site};

pub const PARTS: [&str; 4] = ["lint", "rust", "python", "browser"];

pub fn quick() -> Result<()> {
    Stages::timed(|stages| {
        stages.run("rustfmt", rustfmt)?;
        stages.run("clippy", clippy)?;
        stages.run("Rust tests", rust_tests)
    })
}

/// Runs these parts, or all of them if none is named.
pub fn all(parts: &[&str]) -> Result<()> {
    let wanted = |part: &str| parts.is_empty() || parts.contains(&part);
    Stages::timed(|stages| {
        if wanted("lint") {
            stages.run("rustfmt", rustfmt)?;
            stages.run("clippy", clippy)?;
            stages.run("clippy for WebAssembly", clippy_for_wasm)?;
        }
        // Much of each of these stages uses one core, so they run beside the Rust tests.
        let site_and_linters = || -> Result<()> {
            if wanted("browser") || wanted("python") {
                stages.run("The site, beside the Rust tests", site::build)?;
            }
            if wanted("lint") {
                stages.run("Linters for TypeScript, JavaScript and CSS", || Node::set_up()?.run("npm run lint"))?;
                stages.run("Linters for Python", python::lint)?;
                stages.run("Linters for workflows and R", other_linters)?;
            }
            Ok(())
        };
        std::thread::scope(|scope| {
            let others = scope.spawn(site_and_linters);
            if wanted("rust") {
                stages.run("Rust tests", rust_tests)?;
            }
            others.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })?;
        // One browser test plays an agent of the installed wheel. The Rust tests' profile builds it minutes sooner.
        if wanted("browser") || wanted("python") {
            stages.run("The Python package", || python::install("dev"))?;
        }
        if wanted("python") {
            stages.run("Python tests", python::test)?;
        }
        if wanted("browser") {
            stages.run("Download sizes", site::download::check)?;
            if !wanted("rust") {
                stages.run("The command line", command_line)?;
            }
            stages.run("Browser tests", browser_tests)?;
        }
        Ok(())
    })?;
    announce("All checks passed");
    Ok(())
}

fn rustfmt() -> Result<()> {
    toolchain::rust(Needs { wasm: false, linters: true })?.run("cargo fmt --all --check")
}

fn clippy() -> Result<()> {
    let shell = toolchain::rust(Needs { wasm: false, linters: true })?;
    shell.run("cargo clippy --workspace --all-targets --locked -- -D warnings")
}

fn clippy_for_wasm() -> Result<()> {
    toolchain::rust(Needs { wasm: true, linters: true })?.run(&format!(
        "cargo clippy -p counteroffer-page -p counteroffer-app --features split --target {WASM} --locked -- -D warnings"
    ))
}

fn rust_tests() -> Result<()> {
    // The tests of outside agents start Python programs.
    python::python3()?.run("cargo test --locked")
}

/// The browser tests use the command line that the Rust tests build, so this builds it in the same way.
fn command_line() -> Result<()> {
    Shell::default().run("cargo test --locked --no-run --quiet --test cli")
}

fn browser_tests() -> Result<()> {
    let node = Node::set_up()?;
    let mut tests = node.with_headless_shell("npm test")?;
    shell::run(tests.env("FIREFOX", node.firefox()?))
}

fn other_linters() -> Result<()> {
    let linter = |program: &str, packages: &str| {
        let shell = toolchain::tool(&Shell::default(), program, packages)?;
        shell.with_context(|| format!("install {packages}, and try again"))
    };
    let workflows = fs::read_dir(root().join(".github").join("workflows"))?;
    let workflows = workflows.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    shell::run(linter("actionlint", "actionlint")?.command("actionlint").args(workflows))?;
    linter("Rscript", "r-base r-lintr")?.run("Rscript xtask/lint.R")
}
