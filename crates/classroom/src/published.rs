//! What people did in published studies, beside the same figure for a class.

use counteroffer_engine::GameKind;

use super::Debrief;

/// From Table 1 of Gal et al. (2010): the responder's mean offered benefit over both players'.
pub const TASK_SHARE: f64 = 47.6 / (82.3 + 47.6);
pub const TABLE_SHARE: f64 = 36.0 / (98.0 + 36.0);

#[derive(Clone, Debug, PartialEq)]
pub struct Benchmark {
    pub label: &'static str,
    /// `None` if the class gives no such figure.
    pub class: Option<f64>,
    pub published: f64,
    /// From 0 to 1. Otherwise it is points.
    pub is_share: bool,
}

impl Debrief {
    /// With a sentence on their source.
    pub fn benchmarks(&self) -> (Vec<Benchmark>, &'static str) {
        let share = |label, class, published| Benchmark { label, class, published, is_share: true };
        let ratio = |[all, some]: [usize; 2]| (all > 0).then(|| some as f64 / all as f64);
        let offered = |is_table: bool| {
            let side = |side: usize| {
                self.mean(|field, game| {
                    game.offered
                        .filter(|_| (field.presentation.as_deref() == Some("table")) == is_table)
                        .map(|gains| gains[side].into())
                })
            };
            side(0).zip(side(1)).filter(|(own, other)| own + other > 0.0).map(|(own, other)| other / (own + other))
        };
        match self.game() {
            GameKind::HiddenGoals => (
                vec![
                    share("Lies caught", ratio(self.deceit().lies), 0.47),
                    share("Truths believed", ratio(self.deceit().truths), 0.61),
                ],
                "Nobody has published human figures for this game. These are from 206 studies of people judging other people (Bond and DePaulo 2006).",
            ),
            GameKind::OneShot => (
                vec![
                    share("Share offered, seen as a task", offered(false), TASK_SHARE),
                    share("Share offered, seen as a table", offered(true), TABLE_SHARE),
                ],
                "The responder's share of the offered gain, among 32 people on other boards (Gal et al. 2010, Table 1).",
            ),
            GameKind::Promises => (
                vec![Benchmark {
                    label: "Mean score in a game",
                    class: self.mean(|_, game| Some(game.score.into())),
                    published: 131.0,
                    is_share: false,
                }],
                "People on a board where each needed the other, in 50 games. PURB scored 163 there (Gal et al. 2010, Table 6). Our board is a reconstruction.",
            ),
            GameKind::MultiIssue => (
                vec![
                    share("Games with a deal", self.deal_rate(), 0.81),
                    share("Deals that waste nothing", self.pareto_rate(), 0.77),
                ],
                "People dividing three goods by chat, on smaller tables than these (worked out from the data of Lewis et al. 2017).",
            ),
        }
    }
}
