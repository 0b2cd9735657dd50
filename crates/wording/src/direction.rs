//! Keeps the pieces of a line in their order where scripts of both directions meet. See Unicode's annex 9.

const LEFT_TO_RIGHT: char = '\u{2066}';
const RIGHT_TO_LEFT: char = '\u{2067}';
const BY_FIRST_LETTER: char = '\u{2068}';
const END: char = '\u{2069}';

/// These blocks have Hebrew, Arabic and the scripts beside them.
pub(crate) fn is_from_the_right(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// Sets apart a value that may be in any script, such as a name. One without letters runs from the left, as `−50` must.
pub(crate) fn isolated(value: &str) -> String {
    format!("{BY_FIRST_LETTER}{value}{END}")
}

/// Makes each line of a message read in its language's direction, whatever surrounds it.
pub(crate) fn directed(message: &str, is_right_to_left: bool) -> String {
    let start = if is_right_to_left { RIGHT_TO_LEFT } else { LEFT_TO_RIGHT };
    let reads_alike_anywhere = |line: &str| line.chars().all(|letter| letter == ' ' || is_from_the_right(letter));
    let line = |line: &str| if reads_alike_anywhere(line) { line.into() } else { format!("{start}{line}{END}") };
    Vec::from_iter(message.lines().map(line)).join("\n")
}
