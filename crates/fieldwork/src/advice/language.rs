//! Advice on a study that is not in English.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use counteroffer_study::design::{Design, Problem, Study};
use counteroffer_wording::{ENGLISH, Language, text_id};

use crate::{MessageTable, TEMPLATES, used_messages};

static TEXTS_OF_TEMPLATES: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
    let templates = TEMPLATES.iter().filter_map(|(_, text)| Study::read(text).ok());
    templates.flat_map(|study| texts_of(&study.design)).map(|(_, text)| text).collect()
});

pub(super) fn advice(design: &Design) -> Vec<Problem> {
    let shipped = Language::of(&design.language);
    if shipped.is_some_and(|language| language.tag == ENGLISH) {
        return Vec::new();
    }
    let used = BTreeSet::from_iter(used_messages(design).into_iter().map(|(id, _)| id));
    let [all, left] = [used.len(), used.iter().filter(|&&id| !design.wording.contains_key(id)).count()];
    let how_many = format!("{left} of the {all} messages that it uses");
    let on_messages = match (MessageTable::starts_from(design), shipped) {
        (Some(Language { name_in_english, origin, .. }), _) => Problem::at(
            "/wording",
            format!("{how_many} are our {name_in_english}, which is {origin}; download the messages to check them"),
        ),
        (None, Some(Language { name_in_english, origin, .. })) => Problem::at(
            "/use_translation",
            format!("{how_many} are still English; switch this on for our {name_in_english}, which is {origin}"),
        ),
        (None, None) => {
            Problem::at("/wording", format!("{how_many} are still English; download the messages to translate them"))
        }
    };

    let is_left = |(_, text): &(String, String)| TEXTS_OF_TEMPLATES.contains(text) && !used.contains(&*text_id(text));
    let texts = Vec::from_iter(texts_of(design).into_iter().filter(is_left));
    let on_texts = texts.first().map(|(pointer, _)| {
        Problem::at(
            pointer,
            format!("this is still a template's English, as are {} of the study's texts in all", texts.len()),
        )
    });
    (left > 0).then_some(on_messages).into_iter().chain(on_texts).collect()
}

/// Lists the title and the words of the steps, each with its pointer.
fn texts_of(design: &Design) -> Vec<(String, String)> {
    let mut texts = vec![("/title".into(), design.title.clone())];
    for (place, step) in design.steps.iter().enumerate() {
        let mut own = step.kind.texts();
        for (number, question) in step.kind.questions().iter().enumerate() {
            let options = question.options().iter().enumerate();
            own.extend(options.map(|(index, option)| (format!("questions/{number}/options/{index}"), option.clone())));
        }
        texts.extend(own.into_iter().map(|(pointer, text)| (format!("/steps/{place}/{pointer}"), text)));
    }
    texts.retain(|(_, text): &(String, String)| text.contains(char::is_alphabetic));
    texts
}
