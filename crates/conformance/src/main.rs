//! `cargo xtask conformance DIR...`

use std::path::PathBuf;
use std::process::ExitCode;

/// This many mismatches are printed for each file. The rest are only counted.
const SHOWN: usize = 10;

fn main() -> ExitCode {
    let mut all_match = true;
    for folder in std::env::args_os().skip(1).map(PathBuf::from) {
        match counteroffer_conformance::check_folder(&folder) {
            Ok(reports) => {
                for report in reports {
                    println!("{report}");
                    report.faults.iter().take(SHOWN).for_each(|fault| println!("  {fault}"));
                    if report.faults.len() > SHOWN {
                        println!("  and {} more", report.faults.len() - SHOWN);
                    }
                    all_match &= report.faults.is_empty();
                }
            }
            Err(error) => {
                eprintln!("error: {error:#}");
                all_match = false;
            }
        }
    }
    ExitCode::from(u8::from(!all_match))
}
