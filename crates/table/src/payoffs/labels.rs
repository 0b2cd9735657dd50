//! What a row's name says about it: that it is a total, or gives the points for no deal.
//!
//! Each list has commas between its phrases.

use super::setting::BATNA_NAMES;
use crate::column::{narrow, words};

/// These name a row that is worked out from the goods.
const TOTALS: &str = "total,totals,subtotal,subtotals,grandtotal,overall,altogether,average,avg,mean,median,max,maximum,\
                      min,minimum,gesamt,gesamtsumme,insgesamt,zwischensumme,totaal,totale,totalt,totales,итого,всего,\
                      合計,合计,総計,总计,總計,小計,小计,합계,총계";
/// These may name a total, but also a good such as a sum of money.
const SUMS: &str = "sum,sums,summe,somme,suma,soma,somma,som,summa,сумма,σ,all,combined,everything";
const NO_DEALS: &str = "batna,batnas,no deal,nodeal,no agreement,non agreement,no settlement,without deal,\
                        without a deal,without agreement,without an agreement,failure to agree,best alternative,\
                        outside option,disagreement point,keine einigung,kein deal,geen deal,sin acuerdo,pas d accord";
/// A name with one of these in it may be that of the points for no deal.
const FALLBACKS: &str = "walk away,walkaway,fallback,fall back,impasse,disagreement,deadlock,status quo,no contract,\
                         no sale,no trade,not agree,not agreed,don t agree,reservation value,reservation price,\
                         reservation point,outside offer,alternative offer,competing offer,plan b,watna,mesore,\
                         fail,fails,break down,breaks down,falls through,nobody agrees,time runs out";
/// These may name the points for no deal only when they stand alone, as "Hotel reservation" does not.
const BARE_FALLBACKS: &str = "reservation,reserve,alternative,default,threat,resistance,bottom line,breakdown,outside,\
                              backup,timeout";
/// These words add nothing to the meaning of a name.
const FILLERS: &str = "grand,sub,general,général,of,the,if,for,per,all,round,game,point,points,pts,value,values,score,\
                       scores,payoff,payoffs,price,option,possible,available,units,items,issues,goods,my,your,\
                       their,our";

/// How surely a name has a meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    None,
    Possible,
    Sure,
}

pub struct Label {
    words: Vec<String>,
}

impl Label {
    pub fn of(name: &str) -> Self {
        Self { words: words(&String::from_iter(name.chars().map(narrow))) }
    }

    pub fn total(&self) -> Likeness {
        if self.is_only(TOTALS) {
            Likeness::Sure
        } else if self.mentions(TOTALS) || self.mentions(SUMS) {
            Likeness::Possible
        } else {
            Likeness::None
        }
    }

    pub fn no_deal(&self) -> Likeness {
        if self.is_plain_batna() || self.mentions(NO_DEALS) {
            Likeness::Sure
        } else if self.mentions(FALLBACKS) || self.is_only(BARE_FALLBACKS) {
            Likeness::Possible
        } else {
            Likeness::None
        }
    }

    /// Such a row gives the BATNAs whatever else it holds.
    pub fn is_plain_batna(&self) -> bool {
        BATNA_NAMES.contains(&self.words.concat().as_str())
    }

    fn mentions(&self, phrases: &str) -> bool {
        let name = format!(" {} ", self.words.join(" "));
        phrases.split(',').any(|phrase| name.contains(&format!(" {phrase} ")))
    }

    /// Says whether the name is one of the phrases, but for fillers and numbers.
    fn is_only(&self, phrases: &str) -> bool {
        let has_meaning = |word: &&str| {
            !FILLERS.split(',').any(|filler| filler == *word) && !word.bytes().all(|digit| digit.is_ascii_digit())
        };
        let rest = Vec::from_iter(self.words.iter().map(String::as_str).filter(has_meaning)).join(" ");
        phrases.split(',').any(|phrase| phrase == rest)
    }
}
