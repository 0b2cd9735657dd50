//! Finds or installs what the browser tests need: Node.js, its packages, Chromium and Firefox.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{self, Shell, announce, root};
use crate::toolchain;

const CHROMIUM_NAMES: [&str; 6] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
];

const HEADLESS_SHELL: &str = "chromium-headless-shell";

const FIREFOX_NAMES: [&str; 4] = [
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    r"C:\Program Files\Mozilla Firefox\firefox.exe",
];

pub struct Node(Shell);

impl Node {
    pub fn set_up() -> Result<Self> {
        let shell = toolchain::tool(&Shell::default(), "npm", "nodejs=22")?
            .context("the browser tests need Node.js 20 or later. Install it (https://nodejs.org), and try again")?;
        let modified = |path: &str| root().join(path).metadata().and_then(|metadata| metadata.modified()).ok();
        if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
            announce("Installing the browser tests' packages into node_modules");
            shell.run("npm ci --no-audit --no-fund")?;
        }
        Ok(Self(shell))
    }

    pub fn run(&self, line: &str) -> Result<()> {
        self.0.run(line)
    }

    /// A command that has Chromium's path in `CHROMIUM`.
    pub fn with_chromium(&self, line: &str) -> Result<Command> {
        Ok(self.with_browser(line, self.chromium()?))
    }

    /// Gives a command whose `CHROMIUM` is the headless shell, if that can be had. It opens no windows, so it is quicker.
    pub fn with_headless_shell(&self, line: &str) -> Result<Command> {
        let shell = self.find_or_install("CHROMIUM", &[HEADLESS_SHELL], HEADLESS_SHELL);
        Ok(self.with_browser(line, shell.map_or_else(|| self.chromium(), Ok)?))
    }

    fn with_browser(&self, line: &str, chromium: PathBuf) -> Command {
        let mut command = self.0.command(line);
        command.env("CHROMIUM", chromium);
        command
    }

    pub fn firefox(&self) -> Result<PathBuf> {
        self.find_or_install("FIREFOX", &FIREFOX_NAMES, "firefox-esr")
            .context("the browser tests need Firefox. Install it, or set FIREFOX to its path, and try again")
    }

    /// Gives the program that the variable names, or one of these names, or the one from this Debian package.
    fn find_or_install(&self, variable: &str, names: &[&str], package: &str) -> Option<PathBuf> {
        let find = || names.iter().find_map(|name| self.0.find(name));
        std::env::var_os(variable).map(PathBuf::from).or_else(find).or_else(|| {
            self.install_as_root(package);
            find()
        })
    }

    /// A failure is ignored here, because the caller looks for the program afterwards.
    fn install_as_root(&self, package: &str) {
        if self.0.find("apt-get").is_some() && self.0.ask("id -u").as_deref() == Some("0") {
            announce(&format!("Installing {package} with apt-get"));
            let mut install = self.0.command(&format!("apt-get install --yes --no-install-recommends {package}"));
            let _ = self
                .0
                .run("apt-get update")
                .and_then(|()| shell::run(install.env("DEBIAN_FRONTEND", "noninteractive")));
        }
    }

    fn chromium(&self) -> Result<PathBuf> {
        let playwrights = || {
            let path = self.0.ask("node -p require('@playwright/test').chromium.executablePath()");
            path.map(PathBuf::from).filter(|path| path.is_file())
        };
        let found = self.find_or_install("CHROMIUM", &CHROMIUM_NAMES, "chromium").or_else(playwrights).or_else(|| {
            announce("Installing Playwright's own Chromium");
            let _ = self.0.run("npx playwright install chromium");
            playwrights()
        });
        found.context(
            "the browser tests need Chromium or Chrome. Install one, or set CHROMIUM to its path, and try again",
        )
    }
}
