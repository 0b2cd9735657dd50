mod run;
mod studies;
mod uploads;
