//! Printing that never stops the work when its reader has gone, as `head` does after a few lines.

use std::io::{self, ErrorKind, StdoutLock, Write};

/// Prints a line to standard error.
macro_rules! note {
    ($($words:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stderr(), $($words)*);
    }};
}

/// Prints a warning to standard error.
macro_rules! warning {
    ($($words:tt)*) => {
        $crate::terminal::note!("warning: {}", format_args!($($words)*))
    };
}

pub(crate) use {note, warning};

/// Standard output, which drops what nobody reads any more. Other faults, such as a full disk, are still errors.
pub struct Stdout(StdoutLock<'static>);

impl Stdout {
    pub fn new() -> Self {
        Self(io::stdout().lock())
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_unread(self.0.write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_unread(self.0.flush(), ())
    }
}

fn unless_unread<T>(result: io::Result<T>, success: T) -> io::Result<T> {
    match result {
        Err(fault) if fault.kind() == ErrorKind::BrokenPipe => Ok(success),
        other => other,
    }
}
