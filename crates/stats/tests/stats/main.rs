mod designs;
mod plot;
mod statistics;
