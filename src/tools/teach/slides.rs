//! What each slide of a debrief shows.

use std::collections::BTreeMap;
use std::sync::Arc;

use counteroffer_classroom::{Debrief, Deceit, LeaderboardRow, Lesson, PublishedFigure, ScenarioResults};
use counteroffer_engine::{GameKind, Points};
use counteroffer_stats::plot::{BoxPlot, DealPlot, Mark, Sample};
use counteroffer_stats::statistics;
use leptos::prelude::*;

use crate::persona::Persona;
use crate::widgets::{Button, Markdown};
use crate::wording::{decimal, percent};

/// The histogram of scores has about this many bins.
const BINS: Points = 10;
const LEADERS: usize = 8;
const TINTS: [&str; 4] = ["you", "them", "gold", "nash"];

pub struct Slide {
    pub title: String,
    pub body: Arc<dyn Fn() -> AnyView + Send + Sync>,
}

impl Slide {
    pub fn new(title: impl Into<String>, body: impl Fn() -> AnyView + Send + Sync + 'static) -> Self {
        Self { title: title.into(), body: Arc::new(body) }
    }
}

pub fn simulated_note(debrief: &Debrief) -> Option<String> {
    match debrief.slips.iter().filter(|result| result.is_simulated).count() {
        0 => None,
        count if count == debrief.slips.len() => Some("A simulated class".into()),
        count => Some(format!("Simulated: {count} of these {} students", debrief.slips.len())),
    }
}

pub fn of(debrief: &Arc<Debrief>, lesson: &'static Lesson) -> Vec<Slide> {
    let slide = |title: &str, body: fn(&Debrief) -> AnyView| {
        let debrief = debrief.clone();
        Slide::new(title, move || body(&debrief))
    };
    let mut slides = vec![slide("How the class did", overview)];
    for (place, ScenarioResults { number, .. }) in debrief.by_scenario().into_iter().enumerate() {
        let debrief = debrief.clone();
        slides.push(Slide::new(format!("Game {number}: every deal"), move || deals(&debrief, place)));
    }
    slides.push(slide("The spread of scores", spread));
    slides.extend((debrief.groups.len() > 1).then(|| slide("Group against group", groups)));
    // Nothing is hidden in One Shot, so nobody can deceive.
    if debrief.game() != GameKind::OneShot {
        slides.push(slide(deceit_words(debrief).title, deceit));
    }
    slides.extend((!debrief.agents().is_empty()).then(|| slide("The class beside the agents", agents)));
    if !debrief.published_figures().0.is_empty() {
        slides.push(slide("The class beside published figures", published));
    }
    slides.push(slide("Leaderboard", leaderboard));
    // A study that was not made from this lesson is only linked by way of it.
    let is_its_game =
        lesson.source()["steps"].as_array().into_iter().flatten().any(|step| step["game"] == debrief.game().id());
    slides.extend(is_its_game.then(|| {
        Slide::new("To discuss", || {
            view! { <Markdown text=lesson.section("Questions to discuss").into() /> }.into_any()
        })
    }));
    slides
}

fn tint(arm: usize) -> &'static str {
    TINTS[arm % TINTS.len()]
}

fn legend(debrief: &Debrief) -> AnyView {
    let entry = |(arm, name): (usize, &String)| view! { <li class=tint(arm)><span class="dot" />{name.clone()}</li> };
    (debrief.groups.len() > 1)
        .then(|| view! { <ul class="key">{debrief.groups.iter().enumerate().map(entry).collect_view()}</ul> })
        .into_any()
}

fn tiles(figures: Vec<(String, String)>) -> AnyView {
    let tile = |(value, label): (String, String)| view! { <li><strong>{value}</strong>" "{label}</li> };
    view! { <ul class="tiles">{figures.into_iter().map(tile).collect_view()}</ul> }.into_any()
}

/// Each row is a label, a value, how it is written, and a class.
fn bars(rows: Vec<(String, f64, String, &'static str)>, full: f64) -> AnyView {
    let full = rows.iter().map(|row| row.1).fold(full, f64::max);
    let row = |(label, value, written, class): (String, f64, String, &'static str)| {
        let style = format!("--length:{:.1}%", 100.0 * value.max(0.0) / full);
        view! {
            <tr class=class>
                <th scope="row">{label}</th>
                <td><span class="length" style=style /></td>
                <td>{written}</td>
            </tr>
        }
    };
    view! { <table class="bars"><tbody>{rows.into_iter().map(row).collect_view()}</tbody></table> }.into_any()
}

fn overview(debrief: &Debrief) -> AnyView {
    let figures = [
        Some((debrief.slips.len().to_string(), if debrief.slips.len() == 1 { "student" } else { "students" })),
        debrief.deal_rate().map(|rate| (percent(rate), "of games had a deal")),
        debrief.mean_gain().map(|gain| (decimal(gain), "points gained in a game, over no deal")),
        debrief.pareto_rate().map(|rate| (percent(rate), "of deals wasted nothing")),
    ];
    tiles(figures.into_iter().flatten().map(|(value, label)| (value, label.into())).collect())
}

fn deals(debrief: &Debrief, place: usize) -> AnyView {
    let ScenarioResults { field: benchmark, results, .. } = debrief.by_scenario().swap_remove(place);
    let mut crowds: BTreeMap<_, BTreeMap<_, u32>> = BTreeMap::new();
    for &(arm, game) in &results {
        *crowds.entry(benchmark.payoffs(game.gains)).or_default().entry(tint(arm)).or_default() += 1;
    }
    let deals = results.iter().filter(|(_, game)| game.is_deal).count();
    let optimal = results.iter().filter(|(_, game)| benchmark.is_optimal(game) == Some(true)).count();
    let spoken =
        crowds.iter().map(|([own, other], groups)| format!("{} at {own} and {other}", groups.values().sum::<u32>()));
    let plot = DealPlot {
        description: format!("Where the class ended: {}.", Vec::from_iter(spoken).join("; ")),
        axis_titles: ["The student’s points".into(), "The agent’s points".into()],
        marks: vec![Mark { at: benchmark.no_deal, class: "no-deal", label: t!("no-deal") }],
        crowds,
        ..benchmark.space.clone().map(DealPlot::from).unwrap_or_default()
    };
    view! {
        <div class="halves">
            // The plot escapes all the text that it is given.
            <div class="plot-frame" inner_html=plot.to_string() />
            <div class="points">
                <p><strong>{format!("{deals} of {}", results.len())}</strong>" made a deal."</p>
                {benchmark.space.is_some().then(|| view! {
                    <p>
                        <strong>{optimal}</strong>
                        " of those reached the solid line, where neither side can gain unless the other loses."
                    </p>
                })}
                {legend(debrief)}
            </div>
        </div>
    }
    .into_any()
}

fn spread(debrief: &Debrief) -> AnyView {
    let rows = debrief.leaderboard();
    let (Some(best), Some(worst)) = (rows.first(), rows.last()) else { return ().into_any() };
    let steps =
        std::iter::successors(Some(1), |decade| Some(decade * 10)).flat_map(|decade| [decade, 2 * decade, 5 * decade]);
    let width = steps.into_iter().find(|width| width * BINS > best.score - worst.score).unwrap_or(1);
    let bin = |bin: Points| Vec::from_iter(rows.iter().filter(|row| row.score.div_euclid(width) == bin));
    let bins = worst.score.div_euclid(width)..=best.score.div_euclid(width);
    let tallest = bins.clone().map(|place| bin(place).len()).max().unwrap_or(1);
    let column = |place: Points| {
        let blocks = (0..debrief.groups.len()).map(|arm| (arm, bin(place).iter().filter(|row| row.arm == arm).count()));
        let block = |(arm, count): (usize, usize)| {
            view! {
                <span class=tint(arm) style=format!("height:{:.1}%", 100.0 * count as f64 / tallest as f64)>
                    {count}
                </span>
            }
        };
        view! {
            <li>
                <div>{blocks.filter(|&(_, count)| count > 0).map(block).collect_view()}</div>
                {format!("{}+", place * width)}
            </li>
        }
    };
    let median = statistics::summary(&Vec::from_iter(rows.iter().map(|row| row.score.into())))
        .map(|summary| decimal(summary.quartiles[1]));
    view! {
        <ol class="histogram" aria-label="Students by total score">{bins.map(column).collect_view()}</ol>
        <div class="caption">
            <p>
                {format!("Total scores ran from {} to {}. ", worst.score, best.score)}
                {format!("The middle was {}.", median.unwrap_or_default())}
            </p>
            {legend(debrief)}
        </div>
    }
    .into_any()
}

fn groups(debrief: &Debrief) -> AnyView {
    let (axis, by_arm) = debrief.contrast();
    let sample = |(name, values): (&String, &Vec<f64>)| {
        let summary = statistics::summary(values)?;
        Some(Sample {
            label: name.clone(),
            values: values.clone(),
            quartiles: summary.quartiles,
            mean: summary.mean,
            interval: summary.interval,
        })
    };
    let samples = Vec::from_iter(debrief.groups.iter().zip(&by_arm).filter_map(sample));
    let values = Vec::from_iter(samples.iter().map(|sample| &sample.values[..]));
    let test = if let [first, second] = values[..] {
        statistics::welch(first, second)
    } else {
        statistics::kruskal_wallis(&values)
    };
    let verdict = match test {
        None => "There are too few results to say more.".into(),
        Some(test) if test.p < 0.05 => {
            format!("Chance alone would seldom give such a gap (p {}).", statistics::p_relation(test.p))
        }
        Some(test) => format!("Chance alone could give such a gap (p {}).", statistics::p_relation(test.p)),
    };
    let means = samples.iter().map(|Sample { label, mean, values, .. }| {
        view! {
            <p><strong>{decimal(*mean)}</strong>{format!(" for {label} (n = {})", values.len())}</p>
        }
    });
    let means = means.collect_view();
    let plot = BoxPlot { description: format!("{axis}, by group"), axis: axis.into(), samples };
    // The plot escapes all the text that it is given.
    view! {
        <div class="halves wide-plot">
            <div class="plot-frame" inner_html=plot.to_string() />
            <div class="points">{means}<p>{verdict}</p></div>
        </div>
    }
    .into_any()
}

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
            noticers: "of those had not trusted the agent",
            doubted: "games in which the agent kept its word were met with distrust",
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

fn deceit(debrief: &Debrief) -> AnyView {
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

fn agents(debrief: &Debrief) -> AnyView {
    let agent = |(id, gain): (&str, f64)| {
        (format!("{}: {}", Persona::of(id).name(), Persona::of(id).words("term")), gain, decimal(gain), "plain")
    };
    let class = debrief.mean_gain().map(|gain| ("This class".into(), gain, decimal(gain), "you"));
    let mut rows = Vec::from_iter(class.into_iter().chain(debrief.agents().into_iter().map(agent)));
    rows.sort_by(|a, b| b.1.total_cmp(&a.1));
    view! {
        {bars(rows, 1.0)}
        <p class="caption">
            "Points gained in a game. Each agent took the students’ seat, on the same scenarios and against the same \
             opponents."
        </p>
    }
    .into_any()
}

fn published(debrief: &Debrief) -> AnyView {
    let (figures, source) = debrief.published_figures();
    let rows = |&PublishedFigure { label, class, published, is_share }: &PublishedFigure| {
        let written = |value: f64| if is_share { percent(value) } else { decimal(value) };
        let own = (format!("{label}: this class"), class.unwrap_or(0.0), class.map_or("–".into(), written), "you");
        [own, ("published".into(), published, written(published), "plain")]
    };
    view! { {bars(figures.iter().flat_map(rows).collect(), 1.0)}<p class="caption">{source}</p> }.into_any()
}

fn leaderboard(debrief: &Debrief) -> AnyView {
    let caution = "The groups did not face the same task, so compare within a group.";
    let shows_names = RwSignal::new(false);
    let row = |LeaderboardRow { rank, nickname, arm, score }: LeaderboardRow| {
        let name = move || if shows_names.get() { nickname.clone() } else { "• • •".into() };
        view! {
            <tr class=tint(arm)>
                <td>{rank}</td>
                <th scope="row"><bdi>{name}</bdi></th>
                <td><span class="dot" />{debrief.groups[arm].clone()}</td>
                <td>{score}</td>
            </tr>
        }
    };
    view! {
        <table class="leaders">
            <tbody>{debrief.leaderboard().into_iter().take(LEADERS).map(row).collect_view()}</tbody>
        </table>
        <div class="caption">
            <p>
                {(debrief.groups.len() > 1).then_some(caution)}
            </p>
            <Button on_press=move || shows_names.update(|shows| *shows = !*shows)>
                {move || if shows_names.get() { "Hide the names" } else { "Show the names" }}
            </Button>
        </div>
    }
    .into_any()
}
