//! Compresses text for a link or a survey's field, with zlib and then base64. zlib's checksum finds a cut.

use std::io::{Read, Write};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPacking {
    #[error("is cut short or changed; copy all of it again")]
    Damaged,
    #[error("unpacks to more than the limit of {} KiB", .0 / 1024)]
    TooLarge(usize),
}

pub fn pack(text: &str) -> String {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    let bytes = encoder.write_all(text.as_bytes()).and_then(|()| encoder.finish());
    BASE64_URL_SAFE_NO_PAD.encode(bytes.expect("writing to memory"))
}

pub fn unpack(packed: &str, most_bytes: usize) -> Result<String, BadPacking> {
    // base64 adds a third, and zlib at most an eighth.
    if packed.len() > 2 * most_bytes {
        return Err(BadPacking::TooLarge(most_bytes));
    }
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(packed.trim()).map_err(|_| BadPacking::Damaged)?;
    let mut text = Vec::new();
    ZlibDecoder::new(&bytes[..]).take(most_bytes as u64 + 1).read_to_end(&mut text).map_err(|_| BadPacking::Damaged)?;
    if text.len() > most_bytes {
        return Err(BadPacking::TooLarge(most_bytes));
    }
    String::from_utf8(text).ok().filter(|text| !text.is_empty()).ok_or(BadPacking::Damaged)
}
