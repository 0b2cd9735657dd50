//! Finds or installs what the browser tests need: Node.js, its packages, Chromium and Firefox.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, bail};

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
        let mut command = self.0.command(line);
        command.env("CHROMIUM", self.chromium()?);
        Ok(command)
    }

    pub fn firefox(&self) -> Result<PathBuf> {
        let find = || {
            let named = std::env::var_os("FIREFOX").map(PathBuf::from);
            named.or_else(|| FIREFOX_NAMES.into_iter().find_map(|name| self.0.find(name)))
        };
        if find().is_none() {
            self.install_as_root("firefox-esr");
        }
        find().context("the browser tests need Firefox. Install it, or set FIREFOX to its path, and try again")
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
        if let Some(found) = self.find_chromium() {
            return Ok(found);
        }
        self.install_as_root("chromium");
        if self.find_chromium().is_none() {
            announce("Installing Playwright's own Chromium");
            let _ = self.0.run("npx playwright install chromium");
        }
        match self.find_chromium() {
            Some(found) => Ok(found),
            None => bail!(
                "the browser tests need Chromium or Chrome. Install one, or set CHROMIUM to its path, and try again"
            ),
        }
    }

    fn find_chromium(&self) -> Option<PathBuf> {
        let playwrights =
            || self.0.ask("node -p require('@playwright/test').chromium.executablePath()").map(PathBuf::from);
        std::env::var_os("CHROMIUM")
            .map(PathBuf::from)
            .or_else(|| CHROMIUM_NAMES.into_iter().find_map(|name| self.0.find(name)))
            .or_else(|| playwrights().filter(|path| path.is_file()))
    }
}
