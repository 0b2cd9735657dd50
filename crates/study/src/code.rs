//! A result code: one student's lesson in a few dozen letters. `docs/teach.md` gives the layout.
//!
//! Its checksum finds a slip of the finger or a changed score. It is no signature: with no server there is
//! no secret to sign with.

use std::fmt;
use std::sync::LazyLock;

use counteroffer_engine::{Ending, Points};
use counteroffer_log::{AnyRecord, Candor, Entry, Record, Recorded, with_record};
use data_encoding::{Encoding, Specification};
use sha2::{Digest, Sha256};

use crate::Session;
use crate::design::{ExitReason, QuestionKind, Study};
use crate::participation::Mode;

/// So many fit, with the longest nickname and the highest scores.
pub const MOST_GAMES: usize = 12;
/// Of a text that is searched for codes.
pub const MOST_BYTES: usize = 4 << 20;
/// The id of the question whose first option says that the student believed the agent, and whose second denies it.
pub const BELIEVED: &str = "believed";
const NICKNAME_BYTES: usize = 32;
/// The 1 is the version of the layout.
const PREFIX: &str = "CO1-";
const GROUP: usize = 5;
const CHECK_BYTES: usize = 4;
/// Crockford's base 32, which has no letters that look alike.
const SYMBOLS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// Of the line that a damaged code is on, which may tell who sent it.
const QUOTED_LETTERS: usize = 100;

static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    Specification { symbols: SYMBOLS.into(), ..Specification::new() }.encoding().expect("32 different symbols")
});

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// See [`class_of`].
    pub class: [u8; 3],
    /// From the session's id.
    pub student: [u8; 3],
    /// The place of the student's arm among the study's.
    pub arm: u8,
    /// It is from a simulated participant or a preview.
    pub is_simulated: bool,
    pub nickname: String,
    pub games: Vec<Played>,
}

/// Pairs are the student's, and then the partners' together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub score: Points,
    /// Over no deal, and before any cost of offers.
    pub gains: [Points; 2],
    pub is_deal: bool,
    pub candor: Candor,
    pub believed: Option<bool>,
    /// In One Shot, the gains of the student's offer, accepted or not.
    pub offered: Option<[Points; 2]>,
}

fn digest<const BYTES: usize>(bytes: impl AsRef<[u8]>) -> [u8; BYTES] {
    let digest = Sha256::digest(bytes);
    std::array::from_fn(|place| digest[place])
}

/// Any change to a study makes it another class.
pub fn class_of(study: &Study) -> [u8; 3] {
    digest(&study.hash)
}

impl Played {
    fn of<G: Recorded>(record: &Record<G>, believed: Option<bool>) -> Result<Self, String> {
        let referee = record.replay().map_err(|fault| fault.to_string())?;
        let (Some(seat), Some(finished), Some(outcome)) = (record.person(), referee.finished(), referee.outcome())
        else {
            return Err("outcome: the person has not finished it".into());
        };
        let gain = outcome.gains[seat.index()];
        let own = record.actions.iter().filter(|entry| entry.seat == seat);
        let only_offer = |entry: &Entry<G::Action>| {
            let facts = G::facts(&record.scenario, seat, &entry.action);
            facts.values.filter(|_| facts.is_equilibrium.is_some())
        };
        let offered = own.filter_map(only_offer).next();
        Ok(Self {
            score: outcome.scores[seat.index()],
            gains: [gain, outcome.gains.iter().sum::<Points>() - gain],
            is_deal: outcome.ending == Ending::Agreement,
            candor: Candor::of(record, finished, seat),
            believed,
            offered: offered.map(|[own, other]| {
                [own - outcome.no_deal[seat.index()], other - outcome.no_deal[seat.other().index()]]
            }),
        })
    }

    fn write(&self, bytes: &mut Vec<u8>) {
        let Candor { lied, was_told, was_lied_to } = self.candor;
        let flags = [
            self.is_deal,
            lied,
            was_told,
            was_lied_to,
            self.believed.is_some(),
            self.believed == Some(true),
            self.offered.is_some(),
        ];
        bytes.push(flags.into_iter().rev().fold(0, |byte, flag| byte << 1 | u8::from(flag)));
        for number in [self.score].into_iter().chain(self.gains).chain(self.offered.into_iter().flatten()) {
            // Zigzag, and then seven bits a byte from the lowest, as in Protocol Buffers.
            let mut rest = (number << 1 ^ number >> 31) as u32;
            while rest >= 0x80 {
                bytes.push(rest as u8 | 0x80);
                rest >>= 7;
            }
            bytes.push(rest as u8);
        }
    }

    fn read(flags: u8, bytes: &mut impl Iterator<Item = u8>) -> Option<Self> {
        let mut number = || {
            let mut zigzag = 0;
            // No score needs more than three bytes, and so no sum of scores can overflow.
            for shift in [0, 7, 14] {
                let byte = bytes.next()?;
                zigzag |= Points::from(byte & 0x7F) << shift;
                if byte < 0x80 {
                    return Some(zigzag >> 1 ^ -(zigzag & 1));
                }
            }
            None
        };
        let flag = |place: u8| flags >> place & 1 == 1;
        Some(Self {
            score: number()?,
            gains: [number()?, number()?],
            is_deal: flag(0),
            candor: Candor { lied: flag(1), was_told: flag(2), was_lied_to: flag(3) },
            believed: flag(4).then_some(flag(5)),
            offered: if flag(6) { Some([number()?, number()?]) } else { None },
        })
    }
}

impl Slip {
    /// The error completes a sentence that begins with the session's name.
    pub fn of(session: &Session) -> Result<Self, String> {
        let own = session.header.study.as_ref().ok_or("is not from a lesson")?;
        let study = Study::from_source(own.design.clone())
            .ok()
            .filter(|study| study.design.is_lesson())
            .ok_or("is not from a lesson")?;
        if own.ending != Some(ExitReason::Complete) {
            return Err("is from a lesson that was not finished".into());
        }
        let believed = |game: usize| {
            let answer = own.answers.iter().find(|answer| answer.game == Some(game) && answer.question == BELIEVED)?;
            let step =
                study.design.steps.iter().find(|step| own.visit_of(game).is_some_and(|visit| visit.step == step.id))?;
            let question = step.kind.questions().into_iter().find(|question| question.id == BELIEVED)?;
            let QuestionKind::Choice(choice) = question.kind else { return None };
            choice.options.iter().take(2).position(|option| answer.value == *option).map(|place| place == 0)
        };
        let played = |(place, any): (usize, &AnyRecord)| {
            with_record!(any, record => Played::of(record, believed(place)))
                .map_err(|fault| format!("does not replay: games[{place}].{fault}"))
        };
        let nickname = own.participant.iter().flat_map(|name| name.chars()).filter(|letter| !letter.is_control());
        let fitting = nickname.scan(0, |bytes, letter| {
            *bytes += letter.len_utf8();
            (*bytes <= NICKNAME_BYTES).then_some(letter)
        });
        Ok(Self {
            class: class_of(&study),
            student: digest(&session.header.id),
            arm: study.design.arms().iter().position(|arm| *arm == own.arm(&study)).unwrap_or(0) as u8,
            is_simulated: own.mode != Mode::Live,
            nickname: fitting.collect(),
            games: session.counted_games().take(MOST_GAMES).map(played).collect::<Result<_, _>>()?,
        })
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (body, _) = bytes.split_last_chunk::<CHECK_BYTES>().filter(|(body, check)| digest(body) == **check)?;
        let (&[_, a, b, c, d, e, f, arm, name_bytes], rest) = body.split_first_chunk()?;
        let (nickname, rest) = rest.split_at_checked(name_bytes.into())?;
        let (mut rest, mut games) = (rest.iter().copied(), Vec::new());
        while let Some(flags) = rest.next() {
            games.push(Played::read(flags, &mut rest)?);
        }
        let nickname = str::from_utf8(nickname).ok()?.into();
        Some(Self { class: [a, b, c], student: [d, e, f], arm: arm & 0x7F, is_simulated: arm >= 0x80, nickname, games })
    }
}

/// The code.
impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let arm = self.arm | u8::from(self.is_simulated) << 7;
        let mut bytes =
            [&[0][..], &self.class, &self.student, &[arm, self.nickname.len() as u8], self.nickname.as_bytes()]
                .concat();
        self.games.iter().for_each(|game| game.write(&mut bytes));
        bytes[0] = (bytes.len() + CHECK_BYTES) as u8;
        bytes.extend(digest::<CHECK_BYTES>(&bytes));
        let symbols = BASE32.encode(&bytes);
        let groups = (0..symbols.len()).step_by(GROUP).map(|start| &symbols[start..symbols.len().min(start + GROUP)]);
        write!(f, "{PREFIX}{}", Vec::from_iter(groups).join("-"))
    }
}

/// As it would be in a code. `None` for what chats, mail and spreadsheets put in when they break a line.
fn plain(letter: char) -> Option<u8> {
    match letter.to_ascii_uppercase() {
        _ if letter.is_whitespace() => None,
        '>' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some(b'-'),
        'O' => Some(b'0'),
        'I' | 'L' => Some(b'1'),
        other => Some(u8::try_from(other).unwrap_or(b'?')),
    }
}

/// Every code in a text. For a damaged one it gives the start of its line.
pub fn find(text: &str) -> Vec<Result<Slip, String>> {
    let (mut letters, mut lines) = (Vec::new(), Vec::new());
    for line in text.lines() {
        lines.push((letters.len(), line.trim_start()));
        letters.extend(line.chars().filter_map(plain));
    }
    let prefix = Vec::from_iter(PREFIX.trim_end_matches('-').chars().filter_map(plain));
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(offset) = letters[at..].windows(prefix.len()).position(|window| window == prefix) {
        let start = at + offset;
        at = start + prefix.len();
        // The first byte says how long it is, and a hyphen for each symbol is more than any code has.
        let symbols = |count: usize| {
            Vec::from_iter(letters[at..].iter().take(2 * count).copied().filter(|&letter| letter != b'-').take(count))
        };
        let read = || {
            let length = BASE32.decode(&symbols(8)).ok()?.first().copied()?;
            Slip::from_bytes(&BASE32.decode(&symbols(BASE32.encode_len(length.into()))).ok()?)
        };
        let looks_like_one = letters[at..].iter().take(2 * GROUP + 3).filter(|&&letter| letter == b'-').count() == 3;
        match read() {
            Some(slip) => found.push(Ok(slip)),
            None if looks_like_one => {
                let (_, line) = lines[lines.partition_point(|&(first, _)| first <= start) - 1];
                found.push(Err(line.chars().take(QUOTED_LETTERS).collect()));
            }
            None => {}
        }
    }
    found
}
