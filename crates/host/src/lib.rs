//! The optional server: it serves the site, and runs rooms for people on several devices.
//!
//! Each room is a task that owns a [`counteroffer_rooms::Room`]. One thread writes the database for all of them, a few
//! more keep the agents, and each connection is a task with an outbox that cannot grow.

mod agent_threads;
mod api;
pub mod client;
mod clock;
mod database;
mod directory;
mod keys;
mod limits;
mod outbox;
mod programs;
mod room_task;
mod site;
mod socket;

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result};
use axum::Router;
use axum::http::{HeaderValue, header};
use axum::routing::get;
use axum::serve::ListenerExt;
pub use clock::wall as now;
use counteroffer_messages::SOCKET_PATH;
pub use keys::KeyChoice;
pub use limits::{Limits, allow_many_open_files};
pub use site::Site;
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::Semaphore;
use tower_http::compression::predicate::{NotForContentType, Predicate};
use tower_http::compression::{CompressionLayer, DefaultPredicate};
use tower_http::set_header::SetResponseHeaderLayer;

use self::agent_threads::AgentThreads;
use self::database::Database;
use self::directory::Directory;
use self::keys::Keys;
use self::limits::RateLimit;
use self::programs::Programs;

/// So many connections may wait to be accepted, as when a lecture hall scans the code at once.
const BACKLOG: u32 = 1_024;

pub struct Options {
    pub address: SocketAddr,
    /// The database goes into this folder.
    pub data: PathBuf,
    pub site: Site,
    pub key: KeyChoice,
    /// Anybody who can reach the host may open a game among friends.
    pub allows_friends: bool,
    pub limits: Limits,
}

/// What all of a host's tasks share.
struct Shared {
    database: Database,
    directory: Directory,
    programs: Programs,
    agent_threads: AgentThreads,
    keys: Keys,
    site: Site,
    limits: Limits,
    allows_friends: bool,
    connections: Arc<Semaphore>,
    invitations: Mutex<RateLimit>,
    /// Other devices reach the host here, unless it listens only on loopback.
    network_address: Option<String>,
}

/// A host that is listening.
pub struct Host {
    listener: TcpListener,
    shared: Arc<Shared>,
    /// It begins with `http://` and ends with `/`.
    pub address: String,
    /// This key was made for this start. Only its hash is stored.
    pub new_key: Option<String>,
    pub database_file: PathBuf,
}

impl Host {
    pub async fn start(options: Options) -> Result<Self> {
        let Options { address, data, site, key, allows_friends, limits } = options;
        allow_many_open_files();
        let listener = listen(address).with_context(|| format!("cannot listen on {address}"))?;
        let address = listener.local_addr()?;
        let (database, database_file) = Database::open(&data, limits.disk_mb)?;
        let (keys, new_key) = Keys::load(&database, key).await?;
        let reachable = SocketAddr::new(reachable_ip(address.ip()), address.port());
        let shared = Arc::new(Shared {
            database,
            directory: Directory::default(),
            programs: Programs::default(),
            agent_threads: AgentThreads::start(),
            keys,
            site,
            allows_friends,
            connections: Semaphore::new(limits.connections).into(),
            invitations: RateLimit::for_invitations().into(),
            limits,
            network_address: (!reachable.ip().is_loopback()).then(|| format!("http://{reachable}/")),
        });
        Ok(Self { listener, shared, address: format!("http://{reachable}/"), new_key, database_file })
    }

    pub fn is_on_network(&self) -> bool {
        self.shared.network_address.is_some()
    }

    /// Serves until the process ends. All that is acknowledged is on disk, so it may be ended in any way.
    pub async fn serve(self) -> Result<()> {
        tokio::spawn(directory::delete_old_friendly_games(self.shared.clone()));
        // The program's own files are compressed already.
        let is_worth_it = DefaultPredicate::new().and(NotForContentType::const_new("application/octet-stream"));
        let no_sniffing = HeaderValue::from_static("nosniff");
        let router = Router::new()
            .route(&format!("/{SOCKET_PATH}"), get(socket::upgrade))
            .nest("/api", api::router())
            .route("/", get(site::page))
            .route("/{name}", get(site::file))
            .layer(CompressionLayer::new().compress_when(is_worth_it))
            .layer(SetResponseHeaderLayer::overriding(header::X_CONTENT_TYPE_OPTIONS, no_sniffing))
            .with_state(self.shared);
        Ok(axum::serve(self.listener.tap_io(|stream| drop(stream.set_nodelay(true))), router).await?)
    }
}

fn listen(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // A restart must get its port back at once. On Windows this setting would let two hosts share one.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// A host that listens on every address is found at that of this computer's network.
fn reachable_ip(bound: IpAddr) -> IpAddr {
    if !bound.is_unspecified() {
        return bound;
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let mut usable =
        interfaces.filter(|it| it.ip().is_ipv4() && it.is_oper_up() && !it.is_loopback() && !it.is_link_local());
    usable.next().map_or(IpAddr::from([127, 0, 0, 1]), |interface| interface.ip())
}

/// Gives bytes from the system's generator.
fn random<const COUNT: usize>() -> [u8; COUNT] {
    let mut bytes = [0; COUNT];
    getrandom::fill(&mut bytes).expect("the system gives random bytes");
    bytes
}

/// No lock here is held over anything that can leave its value half changed.
fn locked<T>(mutex: &Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
