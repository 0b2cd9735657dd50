//! Compresses text for a link or a survey's field, with zlib and then base64. zlib's checksum finds a cut.
//!
//! It names miniz_oxide, and not flate2. The workbook crates switch flate2 to zlib-rs, which would then be in every
//! participant's download, and would pack the same study into another link.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use miniz_oxide::deflate::{CompressionLevel, compress_to_vec_zlib};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPacking {
    #[error("is cut short or changed; copy all of it again")]
    Damaged,
    #[error("unpacks to more than the limit of {} KiB", .0 / 1024)]
    TooLarge(usize),
}

pub fn pack(text: &str) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), CompressionLevel::BestCompression as u8))
}

pub fn unpack(packed: &str, most_bytes: usize) -> Result<String, BadPacking> {
    // base64 adds a third, and zlib at most an eighth.
    if packed.len() > 2 * most_bytes {
        return Err(BadPacking::TooLarge(most_bytes));
    }
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(packed.trim()).map_err(|_| BadPacking::Damaged)?;
    let text = decompress_to_vec_zlib_with_limit(&bytes, most_bytes).map_err(|fault| match fault.status {
        TINFLStatus::HasMoreOutput => BadPacking::TooLarge(most_bytes),
        _ => BadPacking::Damaged,
    })?;
    String::from_utf8(text).ok().filter(|text| !text.is_empty()).ok_or(BadPacking::Damaged)
}
