//! `counteroffer host`: serves the site, and runs games for people on several devices.

use std::io::Write;
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use counteroffer_host::{Host, KeyChoice, Limits, Site};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::terminal::warning;

const USUAL_PORTS: Range<u16> = 8080..8180;
/// A key is never a flag here, since any user of the computer can read a command's flags.
pub const KEY_VARIABLE: &str = "COUNTEROFFER_KEY";
/// This is the margin around a QR code, in modules.
const QUIET_ZONE: i32 = 2;

#[derive(clap::Args)]
#[command(after_help = "With COUNTEROFFER_KEY set, that is the only key, and none is printed.")]
pub struct Options {
    /// The default is 8080, or the next that is free. With 0 the system picks one
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Give 0.0.0.0 to let in other devices on your network
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1")]
    bind: IpAddr,
    /// The folder of the database
    #[arg(long, value_name = "DIR", default_value = "counteroffer-data")]
    data: PathBuf,
    /// Serve the site in this folder, and not the one that is built in
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Do not let visitors open games among friends, or against connected agents by a link
    #[arg(long)]
    no_friends: bool,
    /// Stop the keys of earlier starts from working
    #[arg(long)]
    forget_keys: bool,
    /// The limit on open connections
    #[arg(long, value_name = "N", default_value_t = 5_000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    most_connections: u32,
    /// The limit on classes and studies, and the same again on games among friends
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    most_rooms: u32,
    /// The limit on the database's size, in MiB
    #[arg(long, value_name = "N", default_value_t = 4_096, value_parser = clap::value_parser!(u64).range(1..=4_000_000))]
    most_disk_mb: u64,
}

pub fn run(options: Options, out: &mut impl Write) -> Result<()> {
    let is_free = |&port: &u16| TcpListener::bind((options.bind, port)).is_ok();
    let port = options.port.or_else(|| USUAL_PORTS.clone().find(is_free)).unwrap_or(USUAL_PORTS.start);
    let key = match std::env::var(KEY_VARIABLE) {
        Ok(_) if options.forget_keys => {
            bail!("--forget-keys does nothing while {KEY_VARIABLE} is set; unset it for one start")
        }
        Ok(key) => KeyChoice::Given(key.trim().into()),
        Err(_) if options.forget_keys => KeyChoice::Replace,
        Err(_) => KeyChoice::Add,
    };
    let limits = Limits {
        connections: options.most_connections as usize,
        rooms: options.most_rooms,
        disk_mb: options.most_disk_mb,
    };
    tokio::runtime::Runtime::new()?.block_on(async {
        let site = options.site.clone().map_or(Site::BuiltIn(crate::site::BUILT_IN), Site::Folder);
        if !site.has_page().await {
            let folder = options.site.as_ref().map(|folder| folder.display().to_string());
            ensure!(
                folder.is_none(),
                "{} has no index.html; give --site the folder of the site",
                folder.unwrap_or_default()
            );
            warning!("this program has no site built in. Give it --site dist, or build it with `cargo xtask dist`");
        }
        let address = SocketAddr::new(options.bind, port);
        let allows_friends = !options.no_friends;
        let host =
            Host::start(counteroffer_host::Options { address, data: options.data, site, key, allows_friends, limits });
        let host = host.await?;
        introduce(&host, out)?;
        host.serve().await
    })
}

fn introduce(host: &Host, out: &mut impl Write) -> Result<()> {
    let address = &host.address;
    writeln!(out, "Counteroffer is at {address}")?;
    match &host.new_key {
        Some(key) => writeln!(out, "The organizer's link, to keep to yourself: {address}#/host?key={key}")?,
        None => writeln!(out, "The organizer's page is {address}#/host, with the key in {KEY_VARIABLE}")?,
    }
    writeln!(out, "The data is in {}\n\n{}", host.database_file.display(), qr_code(address)?)?;
    if !host.is_on_network() {
        writeln!(out, "Only this computer can reach that address. To let phones in, start again with --bind 0.0.0.0")?;
    }
    writeln!(out, "Ctrl+C stops the host, and loses nothing.")?;
    Ok(out.flush()?)
}

/// Draws two modules in each character. The light ones are drawn, which suits a dark terminal.
fn qr_code(text: &str) -> Result<String> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).context("the address is too long for a QR code")?;
    let places = -QUIET_ZONE..code.size() + QUIET_ZONE;
    let pair =
        |x, y| ['█', '▄', '▀', ' '][usize::from(code.get_module(x, y)) + 2 * usize::from(code.get_module(x, y + 1))];
    Ok(places.clone().step_by(2).map(|y| String::from_iter(places.clone().map(|x| pair(x, y)).chain(['\n']))).collect())
}
