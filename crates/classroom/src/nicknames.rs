//! Tells apart the students who chose the same nickname.

use std::collections::BTreeMap;

use counteroffer_study::code::ResultCode;

/// So many symbols of a code's end are shown. They are from its checksum, so they differ between students.
const SHOWN_SYMBOLS: usize = 4;

/// Gives each result's nickname. One that is shared is followed by the end of the result's code, which the student
/// has on their own screen.
pub fn distinct_names(results: &[ResultCode]) -> Vec<String> {
    let plain = |result: &ResultCode| String::from_iter(result.nickname.to_lowercase().split_whitespace());
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for result in results {
        *counts.entry(plain(result)).or_default() += 1;
    }
    let name = |result: &ResultCode| {
        if counts[&plain(result)] == 1 {
            return result.nickname.clone();
        }
        let code = result.to_string();
        let mut symbols = code.rmatch_indices(|letter| letter != '-');
        let start = symbols.nth(SHOWN_SYMBOLS - 1).map_or(0, |(place, _)| place);
        format!("{} (…{})", result.nickname, &code[start..])
    };
    results.iter().map(name).collect()
}
