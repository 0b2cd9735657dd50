//! The slide on lies and broken promises.

use counteroffer_classroom::{Debrief, Deceit};
use counteroffer_engine::GameKind;
use leptos::prelude::*;

use super::pieces::tiles;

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
            title: "Who broke a promise, and who saw it coming",
            liars: "broke a promise",
            victims: "were not paid as promised",
            noticers: "of those had not trusted their partner",
            doubted: "games in which a promise was kept were met with distrust",
        }
    } else {
        DeceitWords {
            title: "Who lied, and who noticed",
            liars: "lied",
            victims: "were lied to",
            noticers: "of those noticed",
            doubted: "truthful games were doubted",
        }
    }
}

pub fn title(debrief: &Debrief) -> &'static str {
    deceit_words(debrief).title
}

pub fn body(debrief: &Debrief) -> AnyView {
    let Deceit { liars, victims, noticers, truths: [truths, believed], lies: [answers, _] } = debrief.deceit();
    let words = deceit_words(debrief);
    let all = debrief.slips.len();
    let figures = [
        Some((format!("{liars} of {all}"), words.liars)),
        Some((format!("{victims} of {all}"), words.victims)),
        (answers > 0).then(|| (format!("{noticers} of {victims}"), words.noticers)),
        (truths > 0).then(|| (format!("{} of {truths}", truths - believed), words.doubted)),
    ];
    tiles(figures.into_iter().flatten().map(|(value, label)| (value, label.into())).collect())
}
