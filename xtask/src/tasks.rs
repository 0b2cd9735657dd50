//! What each task runs.

use std::net::{Ipv4Addr, TcpListener};

use anyhow::{Context, Result};

use crate::browser::Node;
use crate::shell::{self, Shell, announce};
use crate::toolchain::{self, Needs, WASM};
use crate::{server, site};

pub const TEST_PARTS: [&str; 3] = ["lint", "rust", "browser"];

pub fn serve(port: Option<u16>) -> Result<()> {
    let listen = |port: u16| TcpListener::bind((Ipv4Addr::LOCALHOST, port)).ok();
    let free_port = || match port {
        Some(port) => listen(port).with_context(|| format!("port {port} is in use; choose another")),
        None => (8080..8180).find_map(listen).context("ports 8080 to 8179 are in use; choose another with --port"),
    };
    free_port()?;
    site::build()?;
    let listener = free_port()?;
    announce(&format!("Counteroffer is at http://{}/ (Ctrl+C stops it)", listener.local_addr()?));
    server::serve(listener, &site::folder())
}

pub fn watch() -> Result<()> {
    shell::run(&mut toolchain::trunk(&toolchain::site()?, "serve")?)
}

pub fn test(parts: &[&str]) -> Result<()> {
    let wanted = |part: &str| parts.is_empty() || parts.contains(&part);
    if wanted("lint") {
        lint()?;
    }
    // Much of the site's build uses one core, so the Rust tests run beside it.
    std::thread::scope(|scope| {
        let site = scope.spawn(|| if wanted("browser") { site::build() } else { Ok(()) });
        if wanted("rust") {
            rust_tests()?;
        }
        site.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })?;
    if wanted("browser") {
        // The browser tests use the command line that the Rust tests build, which saves a release build.
        Shell::default().run("cargo test --workspace --locked --no-run --quiet")?;
        let node = Node::set_up()?;
        let mut tests = node.with_chromium("npm test")?;
        tests.env("FIREFOX", node.firefox()?);
        announce("Browser tests");
        shell::run(&mut tests)?;
    }
    announce("All checks passed");
    Ok(())
}

fn rust_tests() -> Result<()> {
    let shell = toolchain::tool(&Shell::default(), "python3", "python")?;
    announce("Rust tests");
    shell
        .context("the tests of outside agents need Python 3. Install it, and try again")?
        .run("cargo test --workspace --locked")
}

fn lint() -> Result<()> {
    let native = toolchain::rust(Needs { wasm: false, linters: true })?;
    announce("rustfmt and clippy");
    native.run("cargo fmt --all --check")?;
    native.run("cargo clippy --workspace --all-targets --locked -- -D warnings")?;

    let wasm = toolchain::rust(Needs { wasm: true, linters: true })?;
    announce("clippy for WebAssembly");
    wasm.run(&format!(
        "cargo clippy -p counteroffer-page -p counteroffer-app --features split --target {WASM} --locked -- -D warnings"
    ))?;

    let node = Node::set_up()?;
    announce("Linters for TypeScript, JavaScript and CSS");
    node.run("npm run lint")?;

    announce("Linters for the example scripts and the workflow");
    for (program, packages, arguments) in [
        ("ruff", "ruff", "check --no-cache examples"),
        (
            "mypy",
            "mypy pandas-stubs matplotlib-base",
            "--strict --cache-dir target/mypy examples/analysis examples/agents",
        ),
        ("actionlint", "actionlint", ".github/workflows/pages.yml"),
        ("Rscript", "r-base r-lintr", "xtask/lint.R"),
    ] {
        let shell = toolchain::tool(&Shell::default(), program, packages)?;
        shell.with_context(|| format!("install {packages}, and try again"))?.run(&format!("{program} {arguments}"))?;
    }
    Ok(())
}

pub fn site() -> Result<()> {
    site::build()?;
    site::zip()?;
    announce(&format!("Wrote dist/ and {}", site::ZIP));
    Ok(())
}

pub fn dist() -> Result<()> {
    site()?;
    announce("Building target/release/counteroffer");
    Shell::default().run("cargo build --release --package counteroffer --locked")
}

pub fn bench() -> Result<()> {
    dist()?;
    announce("Native benchmarks");
    Shell::default().run("cargo run --release --package counteroffer-lab --example bench")?;
    let mut bench = Node::set_up()?.with_chromium("npm run bench")?;
    announce("Benchmarks in Chromium");
    shell::run(&mut bench)
}

pub fn conformance(folders: &[&str]) -> Result<()> {
    let folders = folders.iter().map(std::path::absolute).collect::<Result<Vec<_>, _>>()?;
    let mut command = Shell::default().command("cargo run --quiet --package counteroffer-conformance --");
    shell::run(command.args(folders)).ok().context("the conformance check failed")
}

pub fn counts() -> Result<()> {
    let file = "crates/agents/data/hidden-goals-counts.json";
    Shell::default().run(&format!("cargo run --package counteroffer-lab --example counts -- {file}"))?;
    announce(&format!("Wrote {file}"));
    Ok(())
}
