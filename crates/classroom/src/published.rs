//! What people did in published studies, beside the same figure for a class.

use counteroffer_engine::GameKind;
use counteroffer_study::code::GameResult;

use super::{Debrief, GameBenchmark};

/// These are the responder's mean offered benefit over both players', from Table 1 of Gal et al. (2010).
pub const TASK_SHARE: f64 = 47.6 / (82.3 + 47.6);
pub const TABLE_SHARE: f64 = 36.0 / (98.0 + 36.0);

#[derive(Clone, Debug, PartialEq)]
pub struct PublishedFigure {
    pub label: &'static str,
    /// The class's figure is missing if its games give none.
    pub class: Option<f64>,
    pub published: f64,
    /// A share runs from 0 to 1. Any other figure is in points.
    pub is_share: bool,
}

/// These are a game's figures, with a sentence on their source.
type Figures = (Vec<PublishedFigure>, &'static str);
type FiguresOf = fn(&Debrief) -> Figures;

const PUBLISHED: &[(GameKind, FiguresOf)] = &[
    (GameKind::HiddenGoals, lie_detection),
    (GameKind::OneShot, offered_shares),
    (GameKind::Promises, mean_score),
    (GameKind::MultiIssue, deal_rates),
];

impl Debrief {
    /// Gives the figures and a sentence on their source. Both are empty for a game without published figures.
    pub fn published_figures(&self) -> Figures {
        let listed = PUBLISHED.iter().find(|(game, _)| *game == self.game());
        listed.map(|(_, figures)| figures(self)).unwrap_or_default()
    }
}

fn share(label: &'static str, class: Option<f64>, published: f64) -> PublishedFigure {
    PublishedFigure { label, class, published, is_share: true }
}

fn lie_detection(debrief: &Debrief) -> Figures {
    let ratio = |[all, some]: [usize; 2]| (all > 0).then(|| some as f64 / all as f64);
    let deceit = debrief.deceit();
    (
        vec![share("Lies caught", ratio(deceit.lies), 0.47), share("Truths believed", ratio(deceit.truths), 0.61)],
        "Nobody has published human figures for this game. These are from 206 studies of people judging other people \
         (Bond and DePaulo 2006).",
    )
}

fn offered_shares(debrief: &Debrief) -> Figures {
    (
        vec![
            share("Share offered, seen as a task", offered_share(debrief, false), TASK_SHARE),
            share("Share offered, seen as a table", offered_share(debrief, true), TABLE_SHARE),
        ],
        "The responder's share of the offered gain, with 16 people in each form, on other boards (Gal et al. 2010, Table 1).",
    )
}

fn offered_share(debrief: &Debrief, seen_as_table: bool) -> Option<f64> {
    let mean_gain = |side: usize| {
        debrief.mean(|benchmark: &GameBenchmark, game: &GameResult| {
            let is_table = benchmark.presentation.as_deref() == Some("table");
            if is_table == seen_as_table { Some(game.offered?[side].into()) } else { None }
        })
    };
    let own = mean_gain(0)?;
    let other = mean_gain(1)?;
    (own + other > 0.0).then(|| other / (own + other))
}

fn mean_score(debrief: &Debrief) -> Figures {
    let class = debrief.mean(|_, game| Some(game.score.into()));
    (
        vec![PublishedFigure { label: "Mean score in a game", class, published: 131.0, is_share: false }],
        "People on a board where each needed the other, in 50 games. PURB scored 163 there (Gal et al. 2010, Table 6). \
         Our board is a reconstruction.",
    )
}

fn deal_rates(debrief: &Debrief) -> Figures {
    (
        vec![
            share("Games with a deal", debrief.deal_rate(), 0.81),
            share("Deals that waste nothing", debrief.pareto_rate(), 0.77),
        ],
        "People dividing three goods by chat, on smaller tables than these (worked out from the data of Lewis et al. \
         2017).",
    )
}
