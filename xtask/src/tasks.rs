//! The tasks that serve, build and measure.

use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;

use anyhow::{Context, Result};

use crate::browser::Node;
use crate::shell::{self, Shell, announce};
use crate::{python, released, server, site, toolchain};

/// The competition's domains have no license, so they are not in the checkout. This one is in `COUNTEROFFER_DATA`.
const ENERGY: &str = "anac/genius/Energy";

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

pub fn site() -> Result<()> {
    site::build()?;
    site::zip()?;
    announce(&format!("Wrote dist/ and {}", site::ZIP));
    // Without wasm-opt or esbuild the site is larger, so it is not held to its budget.
    let tools = toolchain::site()?;
    if toolchain::SHRINKERS.iter().all(|tool| tools.find(tool).is_some()) {
        site::download::check()?;
    }
    Ok(())
}

pub fn dist() -> Result<()> {
    site()?;
    announce("Building target/release/counteroffer");
    shell::run(site::build_into(&mut Shell::default().command("cargo build --release --package counteroffer --locked")))
}

pub fn host(flags: &[&str]) -> Result<()> {
    site::build()?;
    announce("Building and starting the host");
    let mut command = Shell::default().command("cargo run --release --package counteroffer --locked -- host");
    shell::run(site::build_into(&mut command).args(flags))
}

pub fn bench() -> Result<()> {
    dist()?;
    announce("Native benchmarks");
    Shell::default().run("cargo run --release --package counteroffer-lab --example bench")?;
    released::compare()?;
    bench_negmas(None)?;
    bench_host()?;
    python::bench()?;
    let mut bench = Node::set_up()?.with_chromium("npm run bench")?;
    announce("Benchmarks in Chromium");
    shell::run(&mut bench)
}

pub fn bench_negmas(folder: Option<&str>) -> Result<()> {
    announce("Contract beside NegMAS");
    let energy = || std::env::var_os("COUNTEROFFER_DATA").map(|data| Path::new(&data).join(ENERGY));
    let folder = folder.map(std::path::absolute).transpose()?.or_else(energy);
    shell::run(
        Shell::default().command("cargo run --release --package counteroffer-lab --example negmas --").args(folder),
    )
}

pub fn bench_host() -> Result<()> {
    announce("A host beside oTree");
    Shell::default().run("cargo bench --package counteroffer --bench host --locked")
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

pub fn reference() -> Result<()> {
    Shell::default().run("cargo run --quiet --package counteroffer-reference")?;
    announce("Wrote docs/protocol.md, docs/observations.md and the games' Python modules");
    Ok(())
}
