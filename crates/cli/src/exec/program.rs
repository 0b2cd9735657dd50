//! A child process that is spoken to in lines, and that can never block its parent.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use counteroffer_study::text::Decoded;

use crate::interrupt::Cleanup;

const MOST_LINE_BYTES: u64 = 1 << 20;
/// A program has this long to end by itself once its input has closed.
const GRACE: Duration = Duration::from_secs(1);

pub struct Program {
    child: Child,
    /// Dropping the sender closes the program's input.
    input: Option<Sender<String>>,
    output: Receiver<Vec<u8>>,
    /// Ends whatever the program has started, such as the agent behind a shell script.
    _process_group: Cleanup,
}

pub enum NoAnswer {
    TimedOut,
    Other(String),
}

impl NoAnswer {
    pub fn in_words(self, timeout: Duration) -> String {
        match self {
            Self::Other(cause) => cause,
            Self::TimedOut => {
                format!(
                    "it did not answer within {} s; it must flush its output after each line",
                    timeout.as_secs_f64()
                )
            }
        }
    }
}

impl Program {
    /// The command is split as a POSIX shell would split it, but no shell runs. Its standard error is ours.
    pub fn start(command: &str) -> Result<Self, String> {
        Self::start_words(&shlex::split(command).ok_or("the command has an unclosed quote")?)
    }

    pub fn start_words(words: &[String]) -> Result<Self, String> {
        let (name, arguments) = words.split_first().ok_or("the command is empty")?;
        let mut command = Command::new(name);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let started = Cleanup::after(|| {
            let child = command.spawn()?;
            let leader = child.id();
            Ok((child, move || kill_process_group(leader)))
        });
        let (mut child, process_group) = started.map_err(|fault| format!("cannot start {name}: {fault}"))?;
        let (Some(mut stdin), Some(stdout)) = (child.stdin.take(), child.stdout.take()) else {
            return Err("it has no standard input or output".into());
        };

        let (input, to_write) = mpsc::channel::<String>();
        thread::spawn(move || to_write.into_iter().try_for_each(|line| stdin.write_all(line.as_bytes())));
        // The channel holds one line, so that a program that only talks cannot fill the memory.
        let (lines, output) = mpsc::sync_channel(1);
        thread::spawn(move || {
            let mut stdout = BufReader::new(stdout);
            loop {
                let mut line = Vec::new();
                let read = stdout.by_ref().take(MOST_LINE_BYTES + 1).read_until(b'\n', &mut line);
                if !read.is_ok_and(|count| count > 0) || lines.send(line).is_err() {
                    break;
                }
            }
        });
        Ok(Self { child, input: Some(input), output, _process_group: process_group })
    }

    /// Starts a command and ends it again, to find one that cannot start or that ends before it is told anything.
    pub fn try_out(words: &[String]) -> Result<(), String> {
        let mut program = Self::start_words(words)?;
        let ended = program.wait();
        program.kill();
        ended.map_or(Ok(()), |status| Err(format!("{} ended as soon as it began ({status})", words.join(" "))))
    }

    /// A program that has ended is noticed when its next line is read.
    pub fn write_line(&self, line: String) {
        if let Some(input) = &self.input {
            let _ = input.send(line + "\n");
        }
    }

    /// Reads the program's next line that is not blank.
    pub fn read_line(&mut self, timeout: Duration) -> Result<String, NoAnswer> {
        let deadline = Instant::now() + timeout;
        loop {
            let left = deadline.checked_duration_since(Instant::now()).ok_or(NoAnswer::TimedOut)?;
            let line = self.output.recv_timeout(left).map_err(|fault| match fault {
                RecvTimeoutError::Timeout => NoAnswer::TimedOut,
                RecvTimeoutError::Disconnected => NoAnswer::Other(match self.wait() {
                    Some(status) => format!("it ended without an answer ({status})"),
                    None => "it closed its output without an answer".into(),
                }),
            })?;
            if line.len() as u64 > MOST_LINE_BYTES {
                return Err(NoAnswer::Other(format!("its answer is longer than {} MiB", MOST_LINE_BYTES >> 20)));
            }
            match Decoded::of(&line).text.trim() {
                "" => {}
                line => return Ok(line.into()),
            }
        }
    }

    pub fn kill(mut self) {
        let _ = self.child.kill();
    }

    fn wait(&mut self) -> Option<std::process::ExitStatus> {
        let began = Instant::now();
        loop {
            match self.child.try_wait() {
                Ok(None) if began.elapsed() < GRACE => thread::sleep(Duration::from_millis(1)),
                ended => return ended.ok().flatten(),
            }
        }
    }
}

#[cfg(unix)]
fn kill_process_group(leader: u32) {
    use rustix::process::{self, Pid, Signal};
    if let Some(leader) = i32::try_from(leader).ok().and_then(Pid::from_raw) {
        // It fails if every member has ended already.
        let _ = process::kill_process_group(leader, Signal::KILL);
    }
}

/// Windows has no process groups that can be ended as one, so only the program itself is ended there.
#[cfg(not(unix))]
fn kill_process_group(_leader: u32) {}

impl Drop for Program {
    fn drop(&mut self) {
        self.input = None;
        if self.wait().is_none() {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}
