mod plot;
mod statistics;
