//! `cargo xtask`: the project's tasks. Each installs what it needs.

mod browser;
mod checks;
mod python;
mod released;
mod server;
mod shell;
mod site;
mod stages;
mod tasks;
mod toolchain;

use std::process::ExitCode;

const USAGE: &str = "\
Usage: cargo xtask TASK

  serve [--port N]     build the site, and serve it on this computer
  host [FLAG]...       build the site and the program, and run `counteroffer host` with these flags
  watch                serve it in one piece with Trunk, which rebuilds it on every change
  check                run the quick checks: rustfmt, clippy and the Rust tests
  test [PART]...       run all checks, or only: lint, rust, python, browser
  site                 build dist/ and counteroffer-site.zip
  dist                 the same, and target/release/counteroffer with the site in it
  wheel                build the Python package, with the site in it, into target/wheels
  styles               gather and minify the style sheets into target/style, as every build does
  words                pack the catalogues of wording/ into target/words, as every build does
  bench                measure the agents and the page, natively and in Chromium
  bench released       only time the agents against the released commit, which it builds in target/released
  bench negmas [DIR]   only time Contract, beside NegMAS if that is installed. DIR is a GENIUS domain
  bench host           only measure a host, beside oTree if that is installed
  bench python         only time the environments, beside OpenSpiel
  conformance DIR...   replay other programs' records through the rules and agents
  counts               regenerate the agents' shipped counts
  reference            regenerate the protocol's field reference and its Python types

Tools that are missing go into your cache folder, or into $COUNTEROFFER_CACHE.";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let result = match arguments[..] {
        ["serve"] => tasks::serve(None),
        ["serve", "--port", port] if port.parse::<u16>().is_ok() => tasks::serve(port.parse().ok()),
        ["host", ref flags @ ..] => tasks::host(flags),
        ["check"] => checks::quick(),
        ["test", ref parts @ ..] if parts.iter().all(|part| checks::PARTS.contains(part)) => checks::all(parts),
        ["watch"] => tasks::watch(),
        ["site"] => tasks::site(),
        ["dist"] => tasks::dist(),
        ["wheel"] => python::wheel(),
        ["styles"] => site::styles::write(),
        ["words"] => site::words::write(),
        ["bench"] => tasks::bench(),
        ["bench", "released"] => released::compare(),
        ["bench", "host"] => tasks::bench_host(),
        ["bench", "python"] => python::bench(),
        ["bench", "negmas"] => tasks::bench_negmas(None),
        ["bench", "negmas", folder] => tasks::bench_negmas(Some(folder)),
        ["conformance", ref folders @ ..] if !folders.is_empty() => tasks::conformance(folders),
        ["counts"] => tasks::counts(),
        ["reference"] => tasks::reference(),
        ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    result.map_or_else(
        |error| {
            eprintln!("\nerror: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
