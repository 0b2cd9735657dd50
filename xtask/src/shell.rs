//! Runs programs in the checkout, with the tools that were installed for it on the path.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the checkout")
}

/// Where missing tools are put. It is outside the checkout, so that every clone shares it.
pub fn cache() -> Result<PathBuf> {
    let folder = |variable: &str| env::var_os(variable).filter(|value| !value.is_empty()).map(PathBuf::from);
    let user_cache = || {
        folder("XDG_CACHE_HOME").or_else(|| folder("LOCALAPPDATA")).or_else(|| Some(env::home_dir()?.join(".cache")))
    };
    let cache = folder("COUNTEROFFER_CACHE").or_else(|| Some(user_cache()?.join("counteroffer")));
    Ok(std::path::absolute(cache.context("there is no home folder; set COUNTEROFFER_CACHE to a folder for tools")?)?)
}

pub fn announce(step: &str) {
    eprintln!("\n==> {step}");
}

#[derive(Clone, Default)]
pub struct Shell {
    /// These folders are searched before the user's own path, the newest first.
    tool_folders: Vec<PathBuf>,
}

impl Shell {
    pub fn with(&self, tool_folders: impl IntoIterator<Item = PathBuf>) -> Self {
        Self { tool_folders: tool_folders.into_iter().chain(self.tool_folders.iter().cloned()).collect() }
    }

    fn path(&self) -> OsString {
        let inherited = env::var_os("PATH").unwrap_or_default();
        env::join_paths(self.tool_folders.iter().cloned().chain(env::split_paths(&inherited))).unwrap_or(inherited)
    }

    pub fn find(&self, program: &str) -> Option<PathBuf> {
        which::which_in(program, Some(self.path()), root()).ok()
    }

    /// `line` is a program and its first arguments, split at spaces.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let program = words.next().unwrap_or_default();
        let mut command = Command::new(self.find(program).unwrap_or(program.into()));
        // `cargo run` names itself in CARGO, and the cargo on this path may be another.
        command.args(words).current_dir(root()).env("PATH", self.path()).env_remove("CARGO");
        command
    }

    pub fn run(&self, line: &str) -> Result<()> {
        run(&mut self.command(line))
    }

    /// What the command prints, if it succeeds.
    pub fn ask(&self, line: &str) -> Option<String> {
        let output = self.command(line).stderr(Stdio::null()).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into())
    }
}

pub fn run(command: &mut Command) -> Result<()> {
    let program = Path::new(command.get_program()).file_name().unwrap_or_default();
    let words: Vec<_> = std::iter::once(program).chain(command.get_args()).map(OsStr::to_string_lossy).collect();
    let line = words.join(" ");
    let status = command.status().with_context(|| format!("cannot start `{line}`"))?;
    ensure!(status.success(), "`{line}` failed");
    Ok(())
}
