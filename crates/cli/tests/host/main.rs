//! The host, as a real process on loopback. The rows are those of "What can go wrong" in `docs/host.md`.

mod classes;
mod connected_agents;
mod crashes;
mod fixtures;
mod friends;
mod guards;
mod people;
mod process;
mod secrets;
mod studies;
