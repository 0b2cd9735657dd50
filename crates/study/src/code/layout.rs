//! Writes a result code's bytes, and reads those of every released layout.

use std::fmt;
use std::sync::LazyLock;

use counteroffer_log::Candor;
use data_encoding::{Encoding, Specification};

use super::{ContractResult, GameResult, ResultCode, digest};

/// A code's prefix names the version of its layout. Every layout begins with the number of its bytes.
pub(super) struct Layout {
    pub prefix: &'static str,
    pub read: fn(&[u8]) -> Option<ResultCode>,
}

/// A code is written in the first layout that can hold it. The second adds Contract's details and larger numbers.
pub(super) const LAYOUTS: &[Layout] = &[
    Layout { prefix: "CO1", read: |bytes| read(bytes, Version::First) },
    Layout { prefix: "CO2", read: |bytes| read(bytes, Version::Second) },
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Version {
    First,
    Second,
}

/// A hyphen comes before each group of this many letters.
pub(super) const GROUP: usize = 5;
const CHECK_BYTES: usize = 4;
/// Crockford's base 32 has no letters that look alike.
const SYMBOLS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

pub(super) static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    Specification { symbols: SYMBOLS.into(), ..Specification::new() }.encoding().expect("32 different symbols")
});

impl fmt::Display for ResultCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = BASE32.encode(&to_bytes(self));
        let has_contract = self.games.iter().any(|game| game.contract.is_some());
        f.write_str(LAYOUTS[usize::from(has_contract)].prefix)?;
        for start in (0..symbols.len()).step_by(GROUP) {
            write!(f, "-{}", &symbols[start..symbols.len().min(start + GROUP)])?;
        }
        Ok(())
    }
}

fn to_bytes(result: &ResultCode) -> Vec<u8> {
    let arm = result.arm | u8::from(result.is_simulated) << 7;
    let nickname = result.nickname.as_bytes();
    let mut bytes = [&[0][..], &result.class, &result.student, &[arm, nickname.len() as u8], nickname].concat();
    result.games.iter().for_each(|game| game.write(&mut bytes));
    bytes[0] = (bytes.len() + CHECK_BYTES) as u8;
    bytes.extend(digest::<CHECK_BYTES>(&bytes));
    bytes
}

fn read(bytes: &[u8], version: Version) -> Option<ResultCode> {
    let (body, checksum) = bytes.split_last_chunk::<CHECK_BYTES>()?;
    if digest(body) != *checksum {
        return None;
    }
    let (&[_length], rest) = body.split_first_chunk()?;
    let (&class, rest) = rest.split_first_chunk()?;
    let (&student, rest) = rest.split_first_chunk()?;
    let (&[arm, nickname_bytes], rest) = rest.split_first_chunk()?;
    let (nickname, rest) = rest.split_at_checked(nickname_bytes.into())?;
    let mut rest = rest.iter().copied();
    let mut games = Vec::new();
    while let Some(flags) = rest.next() {
        games.push(GameResult::read(flags, &mut rest, version)?);
    }
    let nickname = str::from_utf8(nickname).ok()?.into();
    Some(ResultCode { class, student, arm: arm & 0x7F, is_simulated: arm >= 0x80, nickname, games })
}

/// The first flag is the lowest bit.
fn flag_byte(flags: [bool; 8]) -> u8 {
    flags.into_iter().rev().fold(0, |byte, flag| byte << 1 | u8::from(flag))
}

/// A number is zigzag-encoded and written seven bits a byte from the lowest, as in Protocol Buffers.
fn write_number(number: i32, bytes: &mut Vec<u8>) {
    let mut rest = (number << 1 ^ number >> 31) as u32;
    while rest >= 0x80 {
        bytes.push(rest as u8 | 0x80);
        rest >>= 7;
    }
    bytes.push(rest as u8);
}

fn read_number(bytes: &mut impl Iterator<Item = u8>, most_bytes: u32) -> Option<i32> {
    let mut zigzag = 0;
    for place in 0..most_bytes {
        let byte = bytes.next()?;
        zigzag |= u32::from(byte & 0x7F) << (7 * place);
        if byte < 0x80 {
            return Some((zigzag >> 1) as i32 ^ -((zigzag & 1) as i32));
        }
    }
    None
}

impl GameResult {
    fn write(&self, bytes: &mut Vec<u8>) {
        let Candor { lied, was_told, was_lied_to } = self.candor;
        bytes.push(flag_byte([
            self.is_deal,
            lied,
            was_told,
            was_lied_to,
            self.believed.is_some(),
            self.believed == Some(true),
            self.offered.is_some(),
            self.contract.is_some(),
        ]));
        let numbers = [self.score].into_iter().chain(self.gains).chain(self.offered.into_iter().flatten());
        numbers.for_each(|number| write_number(number, bytes));
        if let Some(details) = self.contract.map(ContractResult::to_numbers) {
            bytes.push(flag_byte(details.map(|number| number.is_some())));
            details.into_iter().flatten().for_each(|number| write_number(number, bytes));
        }
    }

    fn read(flags: u8, bytes: &mut impl Iterator<Item = u8>, version: Version) -> Option<Self> {
        let flag = |place: u8| flags >> place & 1 == 1;
        let is_contract = version == Version::Second && flag(7);
        // No score of the other games needs more than three bytes, and so no sum of them can overflow.
        let most_bytes = if is_contract { 5 } else { 3 };
        let mut number = || read_number(bytes, most_bytes);
        Some(Self {
            score: number()?,
            gains: [number()?, number()?],
            is_deal: flag(0),
            candor: Candor { lied: flag(1), was_told: flag(2), was_lied_to: flag(3) },
            believed: flag(4).then_some(flag(5)),
            offered: if flag(6) { Some([number()?, number()?]) } else { None },
            contract: if is_contract { Some(read_contract(bytes)?) } else { None },
        })
    }
}

fn read_contract(bytes: &mut impl Iterator<Item = u8>) -> Option<ContractResult> {
    let given = bytes.next()?;
    let mut numbers = [None; 8];
    for (_, number) in numbers.iter_mut().enumerate().filter(|(place, _)| given >> place & 1 == 1) {
        *number = Some(read_number(bytes, 5)?);
    }
    ContractResult::from_numbers(numbers)
}
