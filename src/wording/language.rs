//! The bridge to `language.js`, which knows what the reader has asked for, and to `loader.js`, which fetches words.

use counteroffer_study::design::Reader;
use counteroffer_wording::Locale;
use js_sys::futures::JsFuture;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = counterofferLanguage)]
extern "C" {
    fn wishes() -> Vec<String>;

    /// Opens the dialog of languages, with these words. A choice draws the page again, as a change of its address does.
    #[wasm_bindgen(js_name = openPicker)]
    pub fn open_picker(title: &str, close: &str, fault: &str);

    /// Sets the page's language and direction, and puts the catalogue's words on the screens that outlive the app.
    #[wasm_bindgen(js_name = show)]
    pub fn set_on_page(tag: &str, catalogue: &str, is_right_to_left: bool);

    /// Replaces one message of those screens.
    pub fn reword(id: &str, words: &str);

    #[wasm_bindgen(js_name = isRightToLeft)]
    fn is_right_to_left(tag: &str) -> bool;

    /// Gives the tag of the site's catalogue for a language, which is English's if it has none.
    #[wasm_bindgen(js_name = catalogueFor)]
    pub fn catalogue_for(tag: &str) -> String;

    /// Gives the language that the link asks for in vain, or else nothing.
    pub fn missing() -> String;
}

#[wasm_bindgen(js_namespace = counterofferWords)]
extern "C" {
    #[wasm_bindgen(js_name = onScreen)]
    pub fn catalogue_on_screen() -> String;

    /// From now on each part brings its words from this catalogue.
    #[wasm_bindgen(js_name = putOnScreen)]
    pub fn put_on_screen(catalogue: &str);

    #[wasm_bindgen(js_name = areHere)]
    fn are_here(catalogue: &str, more: &str) -> bool;

    #[wasm_bindgen(js_name = load)]
    fn fetch_words(catalogue: &str, more: &str) -> js_sys::Promise;

    /// Gives the source of the catalogue's file that arrived in this place.
    pub fn file(catalogue: &str, place: usize) -> Option<String>;
}

/// How much of a catalogue a page needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// It needs the words of the parts that it has loaded.
    Parts,
    /// It needs the lessons too.
    Lessons,
    All,
}

pub fn reader() -> Reader {
    let mut wishes = wishes().into_iter().map(|tag| Some(tag).filter(|tag| !tag.is_empty()));
    let mut next = || wishes.next().flatten();
    Reader { linked: next(), picked: next(), of_browser: next() }
}

pub fn locale(tag: &str) -> Locale {
    Locale { tag: tag.into(), is_right_to_left: is_right_to_left(tag) }
}

/// Fetches a language's words, and is ready at once if they are here. `None` if they did not arrive.
pub async fn load(tag: String, extent: Extent) -> Option<()> {
    let catalogue = catalogue_for(&tag);
    let more = match extent {
        Extent::Parts => "main",
        Extent::Lessons => "lessons",
        Extent::All => "all",
    };
    if !are_here(&catalogue, more) {
        JsFuture::from(fetch_words(&catalogue, more)).await.ok()?;
    }
    Some(())
}

/// Joins the files of a language that have arrived.
pub fn source(tag: &str) -> String {
    let catalogue = catalogue_for(tag);
    (0..).map_while(|place| file(&catalogue, place)).collect()
}
