//! The limits that keep one client from costing the others. `docs/host.md` lists them.

use std::time::Instant;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub connections: usize,
    /// Classes and studies may be this many, and so may games among friends.
    pub rooms: u32,
    pub disk_mb: u64,
}

/// A bucket of tokens that fills at a steady rate.
pub struct RateLimit {
    per_second: f64,
    burst: f64,
    left: f64,
    counted_at: Instant,
}

impl RateLimit {
    fn new(per_second: f64, burst: f64) -> Self {
        Self { per_second, burst, left: burst, counted_at: Instant::now() }
    }

    /// It is for each connection, since a whole class may share one address.
    pub fn for_person() -> Self {
        Self::new(30.0, 120.0)
    }

    /// One connected agent may play all the groups of a room.
    pub fn for_program() -> Self {
        Self::new(2_000.0, 10_000.0)
    }

    pub fn for_invitations() -> Self {
        Self::new(2.0, 300.0)
    }

    pub fn allows_one(&mut self) -> bool {
        let elapsed = std::mem::replace(&mut self.counted_at, Instant::now()).elapsed();
        self.left = (self.left + self.per_second * elapsed.as_secs_f64()).min(self.burst);
        let is_allowed = self.left >= 1.0;
        self.left -= f64::from(is_allowed);
        is_allowed
    }
}

/// Each connection is an open file, and a shell often allows only 256 or 1,024 until a program asks for more.
pub fn allow_many_open_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        // macOS refuses more than this, whatever its hard limit says.
        const MOST_ON_MACOS: u64 = 10_240;
        let limit = getrlimit(Resource::Nofile);
        let raise = |current| setrlimit(Resource::Nofile, Rlimit { current, ..limit });
        let _ = raise(limit.maximum).or_else(|_| raise(limit.current.max(Some(MOST_ON_MACOS))));
    }
}
