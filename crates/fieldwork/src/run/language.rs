//! The language in which a participant reads a study's texts.

use counteroffer_log::Timestamp;
use counteroffer_study::Money;
use counteroffer_study::design::PageLanguage;
use counteroffer_wording::{ENGLISH, Language, Locale, Words};

use super::StudyRun;

/// This private-use character holds the place of a number in a pattern.
const NUMBER_PLACE: &str = "\u{E002}";
/// These files of a catalogue have the numbers' marks and the lessons' pages.
const FILES_USED: [&str; 3] = ["site", "class", "room"];

/// What a run takes from a catalogue. It is plain data, since a host moves its runs between threads.
#[derive(Clone, Debug)]
pub(super) struct Translation {
    /// Each of a lesson's pages has its English, and then its translation.
    pages: Vec<[String; 2]>,
    decimal_mark: String,
    number_pattern: String,
    money_pattern: String,
}

impl StudyRun {
    pub fn language(&self) -> PageLanguage {
        self.design().page_language(self.participation().language.as_deref())
    }

    /// Logs another language, if this is a lesson whose students may choose.
    pub fn switch_language(&mut self, language: Option<String>, now: Timestamp) {
        if self.language().may_choose && self.participation().language != language {
            self.change(now, |participation| participation.language = language);
        }
    }

    /// From now on a lesson's pages, and the numbers in any study's texts, are as these words have them.
    pub fn translate(&mut self, words: &Words) {
        let design = self.design();
        let pages = design.steps.iter().filter_map(|step| step.kind.text()).filter(|_| design.is_lesson());
        self.translation = Some(Translation {
            pages: pages.map(|page| [page.into(), words.translated(page)]).collect(),
            decimal_mark: words.decimal_mark(),
            number_pattern: words.number(NUMBER_PLACE),
            money_pattern: words.money(&design.bonus.currency, NUMBER_PLACE),
        });
    }

    /// Does that with the catalogue that is built in. A page must not call it, or it downloads every language.
    pub fn translate_on_host(&mut self) {
        self.translation = None;
        let (PageLanguage { tag, catalogue, .. }, design) = (self.language(), self.design());
        if self.participation().language.is_some() || !design.wording.is_empty() {
            let mut words = Words::new(Locale::left_to_right(&catalogue), Locale::left_to_right(&tag), &design.wording);
            let files = Language::of(&catalogue).or(Language::of(ENGLISH)).map_or(&[][..], Language::files);
            files
                .iter()
                .filter(|(name, _)| FILES_USED.contains(name))
                .for_each(|&(_, source)| words.add(source.into()));
            self.translate(&words);
        }
    }

    pub(super) fn page_as_read<'a>(&'a self, page: &'a str) -> &'a str {
        let mut pages = self.translation.iter().flat_map(|translation| &translation.pages);
        pages.find(|[english, _]| english == page).map_or(page, |[_, translated]| translated)
    }

    /// The number is written as in JSON.
    pub(super) fn number_as_read(&self, number: String) -> String {
        self.translation.as_ref().map(|it| it.filled(&it.number_pattern, &number)).unwrap_or(number)
    }

    pub(super) fn money_as_read(&self, amount: Money) -> String {
        match &self.translation {
            Some(translation) => translation.filled(&translation.money_pattern, &amount.to_string()),
            None => format!("{}{amount}", self.design().bonus.currency),
        }
    }
}

impl Translation {
    fn filled(&self, pattern: &str, number: &str) -> String {
        pattern.replace(NUMBER_PLACE, &number.replace('.', &self.decimal_mark))
    }
}
