//! Writes the agents' shipped counts to the file named. `cargo xtask counts` runs it.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let file = std::env::args_os().nth(1).ok_or("name the file to write")?;
    let rows: Vec<String> =
        counteroffer_lab::counts::warm_up()?.iter().map(serde_json::to_string).collect::<Result<_, _>>()?;
    Ok(std::fs::write(file, format!("[\n{}\n]\n", rows.join(",\n")))?)
}
