//! Multi-Issue on the Watch page.

use counteroffer_agents::multi_issue::Thought;
use counteroffer_engine::Seat;
use counteroffer_engine::multi_issue::{Issue, MultiIssue};
use leptos::prelude::*;

use super::grid::pictures_of;
use super::words::{self, good_name};
use crate::games::watch::{Moment, Watchable, tint};
use crate::widgets::GoodIcon;

impl Watchable for MultiIssue {
    const DEFAULT_AGENTS: &'static [&'static str] = &["bluffer", "builder"];
    const DEFAULT_SETTINGS: &'static [(&'static str, &'static str)] = &[("series", "random")];
    const NO_LIAR: &'static str =
        "Neither agent chooses to lie. Under \"Agents and rules\", seat bluffer or competitor.";

    fn scene(moment: &Moment<Self>) -> AnyView {
        let scenario = moment.scenario();
        let view = moment.referee.view(Seat::FIRST);
        let row = |(place, issue): (usize, &Issue)| {
            let cell = |seat: Seat| {
                let held = view.table.as_ref().map_or(0, |offer| offer.shares.share(place, seat));
                let good = &view.brief.goods[place];
                let pictures =
                    (0..pictures_of(good.units, held)).map(|_| view! { <GoodIcon good=good.clone() place /> });
                view! {
                    <td class=tint(seat)>
                        <span class="held">{pictures.collect_view()}</span>
                        <strong>{held}</strong>" × "{issue.values[seat.index()]}
                    </td>
                }
            };
            view! {
                <tr><th scope="row">{issue.units}" "{good_name(&view.brief, place)}</th>{Seat::BOTH.map(cell)}</tr>
            }
        };
        let on_table = view.table.as_ref().map_or([0; 2], |offer| scenario.payoffs(&offer.shares));
        let total = |title: String, points: [i32; 2]| {
            view! {
                <tr><th scope="row">{title}</th>{points.map(|points| view! { <td>{points}</td> })}</tr>
            }
        };
        let seconds = moment.referee.now() / 1_000;
        view! {
            <h2>{format!("{} at {}", t!("on-the-table"), crate::wording::clock_time(seconds))}</h2>
            <table class="working division" style=format!("--goods:{}", scenario.issues.len())>
                <thead>
                    <tr>
                        <th scope="col">"Units × value"</th>
                        {Seat::BOTH.map(|seat| view! { <th scope="col">{moment.name(seat)}</th> })}
                    </tr>
                </thead>
                <tbody>{scenario.issues.iter().enumerate().map(row).collect_view()}</tbody>
                <tfoot>{total("Points".into(), on_table)}{total(t!("no-deal"), scenario.no_deal())}</tfoot>
            </table>
        }
        .into_any()
    }

    fn beliefs(moment: &Moment<Self>, seat: Seat, thought: &Thought) -> AnyView {
        let brief = moment.scenario().brief(seat);
        let heading = format!("What it thinks {} wants most", moment.name(seat.other()));
        view! { <h3>{heading}</h3>{words::guess(thought, &brief)} }.into_any()
    }
}
