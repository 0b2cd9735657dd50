//! Serves a folder on this computer.

use std::fs::File;
use std::net::TcpListener;
use std::path::Path;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

pub fn serve(listener: TcpListener, folder: &Path) -> Result<()> {
    for request in Server::from_listener(listener, None).map_err(|fault| anyhow!(fault))?.incoming_requests() {
        let name = match request.url().split('?').next().unwrap_or_default().trim_start_matches('/') {
            "" => "index.html",
            name => name,
        };
        let kind = match name.rsplit('.').next() {
            Some("html") => "text/html",
            Some("css") => "text/css",
            Some("png") => "image/png",
            Some("svg") => "image/svg+xml",
            _ => "application/octet-stream",
        };
        let is_in_folder = !name.starts_with('.') && !name.contains(['/', '\\', ':']);
        let response = match is_in_folder.then(|| File::open(folder.join(name))) {
            Some(Ok(file)) => Response::from_file(file)
                .with_header(Header::from_bytes("Content-Type", kind).expect("it is ASCII"))
                .boxed(),
            _ => Response::empty(404).boxed(),
        };
        // A browser that has gone away is no fault.
        std::thread::spawn(|| request.respond(response));
    }
    Ok(())
}
