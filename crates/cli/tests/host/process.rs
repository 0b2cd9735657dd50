//! Starts, asks and kills a host.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use counteroffer_study::{Session, read};
use serde_json::{Value, json};
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_counteroffer");

/// A process that is killed when the test ends.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Host {
    process: Option<Process>,
    pub address: String,
    pub key: String,
    /// These are the lines that it printed as it started.
    pub printed: Vec<String>,
    pub folder: TempDir,
}

impl Host {
    pub fn start(flags: &[&str]) -> Self {
        Self::start_in(tempfile::tempdir().unwrap(), flags)
    }

    pub fn start_in(folder: TempDir, flags: &[&str]) -> Self {
        counteroffer_host::allow_many_open_files();
        std::fs::create_dir(folder.path().join("site")).unwrap();
        std::fs::write(folder.path().join("site/index.html"), "<title>Counteroffer</title>").unwrap();
        let mut host = Self { process: None, address: "0".into(), key: String::new(), printed: Vec::new(), folder };
        host.restart(flags);
        host
    }

    /// On Unix this is SIGKILL.
    pub fn kill(&mut self) {
        self.process = None;
    }

    /// Starts it again on the same port and the same data. The first key stays the one that the test uses.
    pub fn restart(&mut self, flags: &[&str]) {
        self.kill();
        let port = self.address.trim_end_matches('/').rsplit(':').next().unwrap();
        let mut command = Command::new(PROGRAM);
        command.args(["host", "--site", "site", "--port", port]).args(flags).current_dir(self.folder.path());
        let mut child = command.env_remove("COUNTEROFFER_KEY").stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        self.process = Some(Process(child));
        self.printed = lines.take_while(|line| !line.starts_with("Ctrl+C")).collect();
        self.address = self.printed[0][self.printed[0].find("http://").unwrap()..].into();
        if self.key.is_empty() {
            self.key = self.printed[1].split_once("key=").unwrap().1.into();
        }
    }

    #[allow(dead_code, reason = "the benchmark uses it")]
    pub fn process_id(&self) -> u32 {
        self.process.as_ref().unwrap().0.id()
    }

    pub fn data(&self) -> PathBuf {
        self.folder.path().join("counteroffer-data")
    }

    /// Says whether this text is anywhere in the database's files, even in their free space.
    pub fn has_on_disk(&self, text: &str) -> bool {
        let holds =
            |path: &Path| std::fs::read(path).unwrap().windows(text.len()).any(|bytes| bytes == text.as_bytes());
        std::fs::read_dir(self.data()).unwrap().any(|entry| holds(&entry.unwrap().path()))
    }

    /// Gives the reply's status and text.
    pub fn request(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &str) -> (u16, String) {
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).max_redirects(0);
        let mut request = ureq::http::Request::builder().method(method).uri(format!("{}{path}", self.address));
        for &(name, value) in headers {
            request = request.header(name, value);
        }
        let mut reply = config.build().new_agent().run(request.body(body).unwrap()).unwrap();
        let place = reply.headers().get("location").map(|place| place.to_str().unwrap().to_owned());
        let text = reply.body_mut().with_config().limit(u64::MAX).read_to_string().unwrap();
        (reply.status().as_u16(), place.unwrap_or(text))
    }

    pub fn as_organizer(&self, method: &str, path: &str, body: &str) -> (u16, String) {
        self.request(method, &format!("api/{path}"), &[("Authorization", &format!("Bearer {}", self.key))], body)
    }

    /// Gives the room's code.
    pub fn open(&self, study: &Value) -> String {
        code_in(self.as_organizer("POST", "rooms", &study.to_string()))
    }

    pub fn try_to_invite(&self, game: &str, query: &str) -> (u16, String) {
        self.request("POST", "api/invitations", &[], &json!({ "game": game, "query": query }).to_string())
    }

    pub fn invite(&self, game: &str, query: &str) -> String {
        code_in(self.try_to_invite(game, query))
    }

    /// Every game of every session must replay.
    pub fn sessions(&self, room: &str) -> Vec<Session> {
        let (status, file) = self.as_organizer("GET", &format!("rooms/{room}/sessions"), "");
        assert_eq!(status, 200, "{file}");
        let sessions = if file == "[]" { Vec::new() } else { read::each_session(&file) };
        let sessions = Vec::from_iter(sessions.into_iter().map(Result::unwrap));
        sessions.iter().for_each(|session| assert_eq!(session.verify(), []));
        sessions
    }

    /// Runs `counteroffer export` on a room's sessions, and gives the folder.
    pub fn export(&self, room: &str, flags: &[&str]) -> PathBuf {
        let folder = self.folder.path();
        std::fs::write(folder.join("sessions.json"), serde_json::to_string(&self.sessions(room)).unwrap()).unwrap();
        let mut command = Command::new(PROGRAM);
        let output = command
            .args(["export", "sessions.json", "--out", "export"])
            .args(flags)
            .current_dir(folder)
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        folder.join("export")
    }
}

fn code_in((status, text): (u16, String)) -> String {
    assert_eq!(status, 200, "{text}");
    text.parse::<Value>().unwrap()["room"].as_str().unwrap().into()
}

/// Makes a study of these steps, with a debrief and a finish after them.
pub fn study(steps: Value) -> Value {
    let mut steps = steps.as_array().unwrap().clone();
    steps.push(json!({ "id": "debrief", "type": "debrief", "text": "What it was about." }));
    steps.push(json!({ "id": "finish", "type": "finish", "text": "Thank you." }));
    json!({
        "format": "counteroffer-study", "version": 1, "name": "pairs", "title": "Pairs", "steps": steps,
        "recruitment": { "source": "typed" },
    })
}

/// A step in which two people bargain over the used car, under these rules for remote seats.
pub fn car(rules: Value) -> Value {
    let setup = json!({ "agents": ["remote"], "delay_ms": 0, "settings": { "case": "used-car", "opener": 0 }, "remote": rules });
    json!({ "id": "car", "type": "games", "game": "contract", "setup": setup })
}

pub fn lesson(steps: Value) -> Value {
    let mut lesson = study(steps);
    lesson["recruitment"]["source"] = "nickname".into();
    lesson["sinks"] = json!([{ "type": "code" }]);
    lesson
}
