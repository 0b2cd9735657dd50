//! The site's program is compressed with LZMA, which a browser cannot undo by itself. `src/app/loader.js` runs this
//! module once for each file: it fills [`input`], calls [`unpack`], and reads [`output`].

#![expect(unsafe_code, reason = "the functions keep their names, and nothing else is linked with them")]

use std::cell::RefCell;
use std::io::{self, Read};

use lzma_rust2::LzmaReader;

const MOST_KB: u32 = 16 << 10;

thread_local! {
    /// It holds the input, and then the output.
    static BYTES: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// The dictionary is what the file was compressed against, and may be empty.
pub fn unpacked(file: &[u8], dictionary: &[u8]) -> io::Result<Vec<u8>> {
    let mut plain = Vec::new();
    LzmaReader::new_mem_limit(file, MOST_KB, Some(dictionary))?.read_to_end(&mut plain)?;
    Ok(plain)
}

/// Returns the address of room for a dictionary and a file, in that order.
#[unsafe(no_mangle)]
pub extern "C" fn input(length: usize) -> *mut u8 {
    BYTES.with_borrow_mut(|bytes| {
        bytes.resize(length, 0);
        bytes.as_mut_ptr()
    })
}

/// Returns the length of the output, which is 0 for a damaged file.
#[unsafe(no_mangle)]
pub extern "C" fn unpack(dictionary_length: usize) -> usize {
    BYTES.with_borrow_mut(|bytes| {
        let parts = bytes.split_at_checked(dictionary_length);
        *bytes = parts.and_then(|(dictionary, file)| unpacked(file, dictionary).ok()).unwrap_or_default();
        bytes.len()
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn output() -> *const u8 {
    BYTES.with_borrow(|bytes| bytes.as_ptr())
}
