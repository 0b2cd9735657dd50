//! Edits text and WebAssembly that another program generated, and fails if they are not as expected.

use anyhow::{Context, Result, ensure};
use wasm_encoder::{Module, RawSection, Section};
use wasmparser::{Parser, Payload};

/// Copies a module. `rewrite` is shown each section, and must give a replacement for exactly one.
pub fn replace_section<S: Section>(
    original: &[u8],
    mut rewrite: impl FnMut(Payload) -> Result<Option<S>>,
) -> Result<Vec<u8>> {
    let (mut module, mut count) = (Module::new(), 0);
    for payload in Parser::new(0).parse_all(original) {
        let payload = payload?;
        let Some((id, range)) = payload.as_section() else { continue };
        let replacement = rewrite(payload)?;
        count += usize::from(replacement.is_some());
        match replacement {
            Some(section) => module.section(&section),
            None => module.section(&RawSection { id, data: &original[range.start as usize..range.end as usize] }),
        };
    }
    ensure!(count == 1, "the generated module has the section {count} times, and not once");
    Ok(module.finish())
}

pub fn replace_all(text: &str, old: &str, new: &str) -> Result<String> {
    ensure!(text.contains(old), "`{}` is not in the generated text", shortened(old));
    Ok(text.replace(old, new))
}

pub fn replace_once(text: &str, old: &str, new: &str) -> Result<String> {
    let count = text.matches(old).count();
    ensure!(count == 1, "`{}` is in the generated text {count} times, and not once", shortened(old));
    Ok(text.replace(old, new))
}

/// Replaces all from the first `start` to the `end` that follows it, with both of those.
pub fn replace_span(text: &str, [start, end]: [&str; 2], new: &str) -> Result<String> {
    let around = text.split_once(start).and_then(|(before, rest)| Some([before, new, rest.split_once(end)?.1]));
    let missing = || format!("`{}` and then `{}` are not in the generated text", shortened(start), shortened(end));
    Ok(around.with_context(missing)?.concat())
}

fn shortened(text: &str) -> String {
    text.chars().take(60).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_patch_that_would_do_nothing_or_too_much_fails() {
        assert_eq!(replace_all("a b a", "a", "c").unwrap(), "c b c");
        assert_eq!(replace_once("a b a", "b", "c").unwrap(), "a c a");
        assert_eq!(replace_all("a", "b", "c").unwrap_err().to_string(), "`b` is not in the generated text");
        assert!(replace_once("a", "b", "c").unwrap_err().to_string().contains("0 times"));
        assert!(replace_once("a b a", "a", "c").unwrap_err().to_string().contains("2 times"));
    }
}
