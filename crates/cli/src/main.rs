fn main() -> std::process::ExitCode {
    counteroffer::run(std::env::args_os()).into()
}
