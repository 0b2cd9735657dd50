//! `counteroffer connect`: lends a program to a host as an agent, with one process for each series.

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use counteroffer_agents::Remote;
use counteroffer_engine::GameKind;
use counteroffer_host::client::{Client, socket_address};
use counteroffer_messages::program::{Answer, DECISION_MS, Reply, Task, ToProgram};
use counteroffer_messages::{FromHost, Goodbye, MOST_MESSAGE_BYTES, ToHost, too_long};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use crate::exec::Program;
use crate::terminal::warning;

const RECONNECT_AFTER: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Options {
    /// The host's address, such as http://127.0.0.1:8080/
    url: String,
    /// The key in the organizer's link
    #[arg(long, env = crate::host::KEY_VARIABLE, hide_env_values = true)]
    key: String,
    /// Links, lessons and studies then seat it as remote:NAME
    #[arg(long, value_parser = Remote::program_name)]
    name: String,
    /// The limit on processes at once. A further series waits, as if the agent were offline
    #[arg(long, value_name = "N", default_value_t = 100)]
    most_processes: usize,
    /// The program and its arguments
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<String>,
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<()> {
    socket_address(&options.url)?;
    // A command that cannot run is found now, and not by the first player.
    Program::try_out(&options.command).map_err(anyhow::Error::msg)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let mut client = connect(options).await.with_context(|| format!("cannot reach the host at {}", options.url))?;
        loop {
            let fault = serve(client, options, out).await?;
            warning!("the host is lost, because {fault:#}. Trying again");
            client = loop {
                tokio::time::sleep(RECONNECT_AFTER).await;
                if let Ok(client) = connect(options).await {
                    break client;
                }
            };
        }
    })
}

async fn connect(options: &Options) -> Result<Client<ToProgram>> {
    Client::connect(&options.url, &ToHost::Connect { name: options.name.clone(), key: options.key.clone() }).await
}

/// Gives the fault by which the connection was lost. An error is one that connecting again would not mend.
async fn serve(mut client: Client<ToProgram>, options: &Options, out: &mut impl Write) -> Result<anyhow::Error> {
    let mut processes: BTreeMap<String, mpsc::Sender<Task>> = BTreeMap::new();
    let (answers, mut answered) = unbounded_channel();
    loop {
        let message = tokio::select! {
            message = client.receive() => message.map(|(message, _)| Some(message)),
            Some(answer) = answered.recv() => client.send(&ToHost::Answer(answer)).await.map(|()| None),
        };
        match message {
            Err(fault) => return Ok(fault),
            Ok(Some(FromHost::News(ToProgram::Connected))) => {
                let (name, site) = (&options.name, options.url.split(['#', '?']).next().unwrap_or_default());
                writeln!(out, "Connected as remote:{name}. Ctrl+C stops it.")?;
                writeln!(
                    out,
                    "Your program starts when a game begins. Open the link of the game that it was written for:"
                )?;
                for game in GameKind::ALL {
                    writeln!(out, "  {site}#/play/{game}?agent=remote:{name}")?;
                }
                out.flush()?;
            }
            Ok(Some(FromHost::News(ToProgram::Task(task)))) => hand_on(task, &mut processes, options, &answers),
            Ok(Some(FromHost::Goodbye(Goodbye::WrongKey))) => bail!("the host does not know this key"),
            Ok(Some(FromHost::Goodbye(Goodbye::Elsewhere))) => {
                bail!("another program has connected as {}", options.name)
            }
            Ok(Some(FromHost::Goodbye(Goodbye::Busy))) => return Ok(anyhow!("it is at one of its limits")),
            Ok(Some(FromHost::Goodbye(Goodbye::TooFast))) => return Ok(anyhow!("it was sent messages too fast")),
            Ok(Some(FromHost::Goodbye(Goodbye::BadMessage(cause)))) => {
                return Ok(anyhow!("it refused a message: {}", cause.escape_debug()));
            }
            Ok(_) => {}
        }
    }
}

fn hand_on(
    task: Task,
    processes: &mut BTreeMap<String, mpsc::Sender<Task>>,
    options: &Options,
    answers: &UnboundedSender<Answer>,
) {
    let (series, question, is_last) = (task.series.clone(), task.question, task.is_last);
    if let Some(cause) = &task.fault {
        // The host's words may quote anything, and must not steer the terminal.
        warning!("a process has lost its seat, because {}", cause.replace(char::is_control, " "));
    }
    if task.is_first && (processes.remove(&series).is_some() || processes.len() < options.most_processes) {
        let (tasks, received) = mpsc::channel();
        let (command, answers) = (options.command.clone(), answers.clone());
        thread::spawn(move || play(&command, &received, &answers));
        processes.insert(series.clone(), tasks);
    }
    let is_taken = processes.get(&series).is_some_and(|process| process.send(task).is_ok());
    if let Some(question) = question.filter(|_| !is_taken) {
        let _ = answers.send(Answer { question, reply: Reply::Missing });
    }
    if is_last {
        processes.remove(&series);
    }
}

/// Runs one series' process, until the host has no more for it.
fn play(command: &[String], tasks: &mpsc::Receiver<Task>, answers: &UnboundedSender<Answer>) {
    let mut program = Program::start_words(command);
    for Task { lines, question, .. } in tasks {
        lines.into_iter().for_each(|line| program.iter().for_each(|program| program.write_line(line.clone())));
        let Some(question) = question else { continue };
        let timeout = Duration::from_millis(DECISION_MS);
        let line = program.as_mut().map_err(|cause| cause.clone());
        let line = line.and_then(|program| program.read_line(timeout).map_err(|fault| fault.in_words(timeout)));
        let mut answer = Answer { question, reply: line.map_or_else(Reply::Failed, Reply::Line) };
        if ToHost::Answer(answer.clone()).to_json().len() > MOST_MESSAGE_BYTES {
            answer.reply = Reply::Failed(format!("its answer cannot be sent: {}", too_long()));
        }
        let _ = answers.send(answer);
    }
}
