mod advice;
mod jatos;
mod leaving_early;
mod run;
mod studies;
mod survey;
mod uploads;
