//! An empty folder in which to run the command.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

pub struct TestFolder(pub TempDir);

impl TestFolder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_counteroffer"));
        command.args(line.split(' ')).current_dir(&self.0);
        command
    }

    /// Gives the exit status, and all that was printed.
    pub fn run(&self, line: &str) -> (i32, String) {
        let output = self.command(line).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    }

    #[track_caller]
    pub fn expect(&self, line: &str, status: i32, words: &str) {
        let (actual, printed) = self.run(line);
        assert!(actual == status && printed.contains(words), "`{line}` gave {actual}: {printed}");
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), contents).unwrap();
    }
}
