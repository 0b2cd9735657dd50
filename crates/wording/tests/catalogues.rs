//! Holds every catalogue to the English one, and tries the words of each.

use std::collections::{BTreeMap, BTreeSet};

use counteroffer_wording::{
    CATALOGUE, ENGLISH_FILES, LANGUAGES, Language, Locale, Words, check, is_text_id, messages, messages_in, text_id,
};

fn words_with(catalogue: &str, language: &str, own: &[(&str, &str)]) -> Words {
    let locale = |tag: &str| Locale { tag: tag.into(), is_right_to_left: tag == "he" };
    let own = own.iter().map(|&(id, words)| (id.into(), words.into())).collect();
    let mut words = Words::new(locale(catalogue), locale(language), &own);
    words.add(Language::of(catalogue).unwrap().source());
    words
}

fn words(tag: &str) -> Words {
    words_with(tag, tag, &[])
}

#[test]
fn every_catalogue_has_every_message_in_the_same_file_with_the_same_variables() {
    for language in LANGUAGES {
        let ids = |files: &[(&'static str, &'static str)]| {
            let of_file = |&(name, source)| messages_in(source).into_iter().map(move |(id, _)| (name, id));
            Vec::from_iter(files.iter().flat_map(of_file))
        };
        let [english, own] = [ENGLISH_FILES, language.files()].map(ids);
        let [english_set, own_set] = [&english, &own].map(BTreeSet::from_iter);
        assert_eq!(
            english_set.symmetric_difference(&own_set).count(),
            0,
            "{}: {:?}",
            language.tag,
            &english_set ^ &own_set
        );
        assert_eq!(
            BTreeSet::from_iter(own.iter().map(|(_, id)| id)).len(),
            own.len(),
            "{} repeats an id",
            language.tag
        );

        // If each may replace the other, neither has a variable that the other lacks.
        let source = language.source();
        for (replacing, original) in [(&*source, CATALOGUE), (CATALOGUE, &*source)] {
            let replacements =
                BTreeMap::from_iter(messages_in(replacing).into_iter().map(|(id, words)| (id.into(), words)));
            assert_eq!(check(&replacements, original), [], "{}", language.tag);
        }
    }
}

#[test]
fn each_translation_says_who_wrote_it_and_has_a_glossary() {
    let translations = Vec::from_iter(LANGUAGES.iter().filter(|language| language.tag != "en"));
    for tag in ["de", "es", "he", "zh-Hans"] {
        let origin = translations.iter().find(|language| language.tag == tag).unwrap().origin;
        assert_eq!(origin, "model-written, and not checked by native speakers");
    }
    for language in translations {
        let path = format!("{}/../../wording/{}/glossary.md", env!("CARGO_MANIFEST_DIR"), language.tag);
        assert!(std::fs::read_to_string(path).unwrap().to_lowercase().contains("offer"), "{}", language.tag);
    }
}

#[test]
fn a_texts_id_is_made_from_its_english() {
    let texts = Vec::from_iter(messages().into_iter().filter(|(id, _)| is_text_id(id)));
    assert!(texts.len() > 200);
    for (id, text) in texts {
        assert_eq!(text_id(&text), id, "{text}");
    }
    assert_eq!(["Apples", "Apples!", "Pears"].map(|text| words("de").translated(text)), ["Äpfel", "Apples!", "Pears"]);
}

#[test]
fn numbers_and_money_follow_the_language() {
    let written = |tag| {
        let words = words(tag);
        [words.number("−1,250.5"), words.money("€", "9,500"), words.text("percent", vec![("number", 12.5.into())])]
    };
    assert_eq!(written("en"), ["−1,250.5", "€9,500", "12.5%"]);
    assert_eq!(written("de"), ["−1.250,5", "9.500\u{a0}€", "12,5\u{a0}%"]);
    assert_eq!(written("zh-Hans"), written("en"));
    assert_eq!(["en", "de"].map(|tag| words(tag).money("$", "−2.50")), ["−$2.50", "−2,50\u{a0}$"]);
}

#[test]
fn a_message_that_falls_back_to_english_takes_english_plurals() {
    // Russian counts 21 as one, French counts 0 as one, and Chinese has no such form.
    let own = [("path-steps", "{ $count ->\n[one] a\n*[other] b\n}")];
    for (language, count, own_form, english) in
        [("ru", 21, "a", "21 chips left over"), ("fr", 0, "a", "0 chips left over"), ("zh", 1, "b", "1 chip left over")]
    {
        let words = words_with("en", language, &own);
        assert_eq!(
            ["path-steps", "chips-left"].map(|id| words.text(id, vec![("count", count.into())])),
            [own_form, english]
        );
    }
}

#[test]
fn a_studys_words_stay_over_a_file_that_comes_later_and_may_refer_to_it() {
    let own = [("one".into(), "Ours, and { two }".into())].into();
    let mut words = Words::new(Locale::default(), Locale::left_to_right("de"), &own);
    words.add("one = One\ntwo = Two\n".into());
    assert_eq!(["one", "two", "three"].map(|id| words.text(id, Vec::new())), ["Ours, and Two", "Two", "three"]);
}

#[test]
fn names_and_signed_numbers_are_isolated_where_directions_meet() {
    let visible = |text: String| {
        text.replace('\u{2066}', "L(").replace('\u{2067}', "R(").replace('\u{2068}', "(").replace('\u{2069}', ")")
    };
    let hebrew = words_with("en", "he", &[("cell", "לך { $yours }, ל־{ $name } { $theirs }"), ("accept", "קבלה")]);
    let arguments = |name: &'static str| vec![("yours", (-5).into()), ("name", name.into()), ("theirs", 7.into())];
    assert_eq!(visible(hebrew.text("cell", arguments("Kim"))), "R(לך (-5), ל־(Kim) 7)");
    assert_eq!(visible(hebrew.text("accept", Vec::new())), "קבלה");
    assert_eq!(visible(hebrew.text("walk-title", Vec::new())), "L(Walk away?)");
    assert_eq!(["+50", "50"].map(|number| visible(hebrew.number(number))), ["(+50)", "50"]);
    assert_eq!(
        ["Kim", "דנה"].map(|name| visible(words("en").text("cell", arguments(name)))),
        ["You -5, Kim 7", "You -5, (דנה) 7"]
    );
}
