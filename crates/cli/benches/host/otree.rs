//! Runs oTree's production server on loopback, with the live page in the folder `otree`.

use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use futures::future::try_join_all;
use futures::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::Message;

use crate::process::Process;

const PROJECT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/host/otree");
const FILES: [&str; 3] = ["settings.py", "offers/__init__.py", "offers/Bargain.html"];
/// oTree takes one message at a time, so a few pairs keep it busy. With 500 it would only take longer to set up.
const PAIRS: usize = 10;
const OFFERS: usize = 40;
/// This is what `otree prodserver` runs, without the second process that submits pages when their time is up.
const SERVE: &str = "import sys, otree.main; otree.main.setup()
from otree.cli.prodserver1of2 import run_asgi_server; run_asgi_server('127.0.0.1', sys.argv[1])";

pub struct OTree {
    pub version: String,
    port: u16,
    _server: Process,
    _folder: TempDir,
}

impl OTree {
    /// `OTREE_PYTHON` names a Python that has oTree. It gives `None` if oTree is not there.
    pub fn start() -> Result<Option<Self>> {
        let python = env::var("OTREE_PYTHON").unwrap_or("python3".into());
        let asked = Command::new(&python).args(["-c", "import otree; print(otree.__version__)"]).output();
        let Some(output) = asked.ok().filter(|output| output.status.success()) else {
            println!("oTree is left out. Run `pip install otree==6.0.15`, and set OTREE_PYTHON if need be");
            return Ok(None);
        };
        let folder = tempfile::tempdir()?;
        for name in ["offers", "_static"] {
            fs::create_dir(folder.path().join(name))?;
        }
        for file in FILES {
            fs::copy(PathBuf::from(PROJECT).join(file), folder.path().join(file))?;
        }
        let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.port();
        let mut command = Command::new(python);
        command.args(["-c", SERVE, &port.to_string()]).env("OTREE_PRODUCTION", "1").env_remove("DATABASE_URL");
        let mut server = Process(command.current_dir(&folder).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?);
        while TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_err() {
            ensure!(server.0.try_wait()?.is_none(), "oTree did not start");
            std::thread::sleep(Duration::from_millis(100));
        }
        let version = String::from_utf8(output.stdout)?.trim().into();
        Ok(Some(Self { version, port, _server: server, _folder: folder }))
    }

    /// Makes a session, brings its participants to the live page, and gives the addresses of their sockets.
    fn new_session(&self) -> Result<Vec<String>> {
        let (agent, place) =
            (ureq::Agent::config_builder().proxy(None).build().new_agent(), format!("127.0.0.1:{}", self.port));
        let get =
            |path: String| anyhow::Ok(agent.get(format!("http://{place}/{path}")).call()?.body_mut().read_to_string()?);
        let order = json!({ "session_config_name": "offers", "num_participants": 2 * PAIRS }).to_string();
        let made: Value =
            agent.post(format!("http://{place}/api/sessions")).send(order)?.body_mut().read_to_string()?.parse()?;
        let session = made["code"].as_str().context("oTree made no session")?;
        let about: Value = get(format!("api/sessions/{session}"))?.parse()?;
        let socket_of = |participant: &Value| {
            let code = participant["code"].as_str().context("a participant has no code")?;
            get(format!("InitializeParticipant/{code}"))?;
            Ok(format!(
                "ws://{place}/live?participant_code={code}&page_name=Bargain&page_index=1&session_code={session}"
            ))
        };
        about["participants"].as_array().context("the session has no participants")?.iter().map(socket_of).collect()
    }

    pub async fn actions_a_second(&self) -> Result<f64> {
        let mut sockets = Vec::new();
        for address in self.new_session()? {
            sockets.push(tokio_tungstenite::connect_async_with_config(address, None, true).await?.0);
        }
        let began = Instant::now();
        let games = sockets.chunks_mut(2).map(|pair| async {
            for turn in 0..OFFERS {
                pair[turn % 2]
                    .send(Message::text(json!({ "turn": turn, "keep": [0, 0, 0, 0, 0] }).to_string()))
                    .await?;
                for socket in &mut *pair {
                    let text = loop {
                        if let Message::Text(text) = socket.next().await.context("oTree has closed a socket")?? {
                            break text;
                        }
                    };
                    ensure!(text.parse::<Value>()?["live_method_payload"]["turn"] == turn, "oTree has answered {text}");
                }
            }
            Ok(())
        });
        try_join_all(games).await?;
        Ok((PAIRS * OFFERS) as f64 / began.elapsed().as_secs_f64())
    }
}
