//! Input past a limit is refused in words that name the limit.

use counteroffer_analysis::input;
use counteroffer_classroom::{ClassLink, ClassResults};
use counteroffer_engine::multi_issue::payoff_table;
use counteroffer_fieldwork::{MessageTable, TEMPLATES};
use counteroffer_study::design::MOST_BYTES;
use counteroffer_study::{code, pack, packed};

const NESTING: &str = "limit of 127 levels";

#[track_caller]
fn names(fault: &impl ToString, limit: &str) {
    assert!(fault.to_string().contains(limit), "{}", fault.to_string());
}

fn nested(levels: usize) -> String {
    "[".repeat(levels) + &"]".repeat(levels)
}

fn session_fault(bytes: &[u8]) -> String {
    input::chunks("a", bytes, true)[0].sessions().remove(0).unwrap_err().cause
}

/// An archive whose one entry says that it unpacks to `size`.
fn declaring(size: u32) -> Vec<u8> {
    let mut zip = pack::archive(vec![("a.json".into(), vec![b' '; 1_000])]);
    // APPNOTE 4.3.7 and 4.3.12: the local and the central header.
    for (signature, offset) in [(b"PK\x03\x04", 22), (b"PK\x01\x02", 24)] {
        let place = zip.windows(4).position(|bytes| bytes == signature).unwrap() + offset;
        zip[place..place + 4].copy_from_slice(&size.to_le_bytes());
    }
    zip
}

#[test]
fn session_files() {
    names(&session_fault(nested(127).as_bytes()), "is not a Counteroffer session");
    names(&session_fault(nested(128).as_bytes()), NESTING);
    for log in [packed::pack(&" ".repeat((16 << 20) + 1)), "!".repeat((32 << 20) + 1)] {
        names(&session_fault(format!("counteroffer-log:{log}").as_bytes()), "limit of 16384 KiB");
    }
}

#[test]
fn archives_are_refused_before_they_are_unpacked() {
    names(&session_fault(&declaring((256 << 20) + 1)), "limit of 256 MiB");
    names(&session_fault(&declaring((512 << 20) + 1)), "limit of 512 MiB");
    let thirds = pack::archive(["a.zip", "b.zip", "c.zip"].map(|name| (name.into(), declaring(200 << 20))).into());
    names(&session_fault(&thirds), "limit of 512 MiB");
    names(&session_fault(&declaring(999)), "cannot be unzipped");
}

#[test]
fn study_files() {
    let titled = |length| format!(r#"{{"format":"counteroffer-study","version":1,"title":"{}"}}"#, "a".repeat(length));
    for text in [titled(MOST_BYTES), titled(9 * MOST_BYTES)] {
        names(&counteroffer_fieldwork::read(&text).unwrap_err()[0], "limit of 256 KiB");
    }
    names(&counteroffer_fieldwork::read(&nested(100_000)).unwrap_err()[0], NESTING);
}

/// A `!` is not base64, so a link of them is refused before it is decoded.
#[test]
fn study_and_class_links() {
    let class = |changes: &str| ClassLink::parse(&format!("class=pie-a&changes={changes}"));
    for (text, limit) in [(" ".repeat(MOST_BYTES + 1), "limit of 256 KiB"), (nested(128), NESTING)] {
        names(&counteroffer_fieldwork::unpack(&packed::pack(&text)).unwrap_err()[0], limit);
        names(&class(&packed::pack(&text)).unwrap().study().unwrap_err()[0], limit);
    }
    let long = "!".repeat(2 * MOST_BYTES + 1);
    names(&counteroffer_fieldwork::unpack(&long).unwrap_err()[0], "limit of 256 KiB");
    names(&class(&long).unwrap_err(), "limit of 512 KiB");
}

#[test]
fn payoff_tables() {
    names(&payoff_table::read(&",".repeat((8 << 20) + 1)).unwrap_err(), "8 MiB");
}

#[test]
fn result_codes() {
    names(&ClassResults::find(&"a".repeat(code::MOST_BYTES + 1)).remove(0).unwrap_err().cause, "limit of 4 MiB");
}

#[test]
fn message_tables() {
    let study = counteroffer_fieldwork::read(TEMPLATES[0].1).unwrap();
    let loaded = MessageTable::new(&study.design, "").load(&vec![b','; (4 << 20) + 1], study.source.clone());
    names(&loaded.unwrap_err(), "limit of 4 MiB");
}
