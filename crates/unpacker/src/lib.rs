//! The site's program is compressed with LZMA, which a browser cannot undo by itself. `src/app/loader.js` runs this
//! module once for each file: it fills [`input`], and calls [`unpack`].
//!
//! For the site it is built without the standard library, whose messages for a panic would be half of its size.

#![cfg_attr(not(feature = "std"), no_std)]
#![expect(unsafe_code, reason = "JavaScript calls the functions by name, and passes an address")]

extern crate alloc;

use alloc::vec;
use alloc::vec::Vec;
#[cfg(feature = "std")]
use std::io::Read;

use lzma_rust2::LzmaReader;
#[cfg(not(feature = "std"))]
use lzma_rust2::Read;

const MOST_KB: u32 = 16 << 10;

#[cfg(not(feature = "std"))]
#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

#[cfg(not(feature = "std"))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

/// The dictionary is what the file was compressed against, and may be empty. It gives `None` for a damaged file.
pub fn unpacked(file: &[u8], dictionary: &[u8]) -> Option<Vec<u8>> {
    // An LZMA file has its plain length in bytes 5 to 12.
    let length = u64::from_le_bytes(file.get(5..13)?.try_into().ok()?);
    let mut plain = vec![0; usize::try_from(length).ok().filter(|&length| length >> 10 < MOST_KB as usize)?];
    LzmaReader::new_mem_limit(file, MOST_KB, Some(dictionary)).ok()?.read_exact(&mut plain).ok()?;
    Some(plain)
}

/// Returns the address of room for a dictionary and a file, in that order. No memory is freed, as a module runs once.
#[unsafe(no_mangle)]
pub extern "C" fn input(length: usize) -> *mut u8 {
    vec![0; length].leak().as_mut_ptr()
}

/// Returns the address of the plain bytes, which is 0 for a damaged file.
///
/// # Safety
/// `address` must have come from [`input`] with this `length`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn unpack(address: *const u8, length: usize, dictionary_length: usize) -> *const u8 {
    // SAFETY: `input` has filled that much memory, and never frees it.
    let parts = unsafe { core::slice::from_raw_parts(address, length) }.split_at_checked(dictionary_length);
    parts
        .and_then(|(dictionary, file)| unpacked(file, dictionary))
        .map_or(core::ptr::null(), |plain| plain.leak().as_ptr())
}
