mod advice;
mod jatos;
mod leaving_early;
mod run;
mod scripts;
mod studies;
mod survey;
mod uploads;
