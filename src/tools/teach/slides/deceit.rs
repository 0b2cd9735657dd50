//! The slide on lies and broken promises.

use counteroffer_classroom::{Debrief, Deceit};
use counteroffer_engine::GameKind;
use leptos::prelude::*;

use super::pieces::{part_of, tiles};

/// These are the ids of messages.
struct DeceitWords {
    title: &'static str,
    liars: &'static str,
    victims: &'static str,
    noticers: &'static str,
    doubted: &'static str,
}

fn deceit_words(debrief: &Debrief) -> DeceitWords {
    if debrief.game() == GameKind::Promises {
        DeceitWords {
            title: "slide-promises",
            liars: "tile-broke-a-promise",
            victims: "tile-were-not-paid",
            noticers: "tile-distrusted",
            doubted: "tile-kept-but-distrusted",
        }
    } else {
        DeceitWords {
            title: "slide-lies",
            liars: "tile-lied",
            victims: "tile-were-lied-to",
            noticers: "tile-noticed",
            doubted: "tile-doubted",
        }
    }
}

pub fn title(debrief: &Debrief) -> String {
    t!(deceit_words(debrief).title)
}

pub fn body(debrief: &Debrief) -> AnyView {
    let Deceit { liars, victims, noticers, truths: [truths, believed], lies: [answers, _] } = debrief.deceit();
    let words = deceit_words(debrief);
    let all = debrief.slips.len();
    let figures = [
        Some((part_of(liars, all), words.liars)),
        Some((part_of(victims, all), words.victims)),
        (answers > 0).then(|| (part_of(noticers, victims), words.noticers)),
        (truths > 0).then(|| (part_of(truths - believed, truths), words.doubted)),
    ];
    tiles(figures.into_iter().flatten().map(|(value, label)| (value, t!(label))).collect())
}
