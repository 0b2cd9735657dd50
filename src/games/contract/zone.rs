//! The zone of agreement: the prices that each side could take, and where they overlap.

use std::ops::RangeInclusive;

use counteroffer_engine::Seat;
use counteroffer_engine::contract::{Analysis, Package, Scenario};
use leptos::prelude::*;

use super::translation;
use crate::widgets::Side;

/// Draws nothing for a scenario without a price. The scenario must have passed its check.
#[component]
pub fn ZonePicture(
    scenario: Scenario,
    /// It is marked, and settles the other issues. Without it, they are as in the deal with the most points in all.
    #[prop(default = None)]
    deal: Option<Package>,
    /// This seat has the player's color.
    #[prop(default = Seat::FIRST)]
    seat: Seat,
    /// The names are by seat, and are the roles' unless given.
    #[prop(optional)]
    names: Option<[String; 2]>,
) -> impl IntoView {
    let place = scenario.price_issue()?;
    let (issue, names) = (&scenario.issues[place], names.unwrap_or(scenario.roles.clone().map(|role| role.name)));
    let zone = scenario.zone(place, &deal.unwrap_or_else(|| Analysis::of(&scenario).most_joint().package));
    let last = issue.values.count() - 1;
    let label = |value: u16| translation::label(&issue.values, value);
    let share = |value: u16| f64::from(value) / f64::from(last);
    let span = |class: &'static str, values: &RangeInclusive<u16>| {
        view! { <span class=class style=format!("--from:{};--to:{}", share(*values.start()), share(*values.end())) /> }
    };
    let side = |of: Seat| {
        let (name, acceptable) = (&names[of.index()], zone.acceptable[of.index()].as_ref());
        let words = match acceptable.map(|values| (*values.start(), *values.end())) {
            None => t!("takes-no-price", name = name),
            Some((0, highest)) if highest == last => t!("takes-any-price", name = name),
            Some((0, highest)) => t!("takes-up-to", name = name, value = label(highest)),
            Some((lowest, _)) => t!("takes-at-least", name = name, value = label(lowest)),
        };
        view! {
            <div class=Side::of(of, seat).class()>
                <p>{words}</p>
                <div class="track">{acceptable.map(|values| span("acceptable", values))}</div>
            </div>
        }
    };
    let agreement = zone.agreement();
    let heading = match &agreement {
        Some(values) => t!("zone-runs", first = label(*values.start()), last = label(*values.end())),
        None => t!("no-zone-of-agreement"),
    };
    let condition = (scenario.issues.len() > 1)
        .then(|| t!(if deal.is_some() { "zone-given-deal" } else { "zone-given-best" }, issue = &issue.name));
    let deal_mark = |package: Package| {
        let style = format!("--at:{}", share(package[place]));
        view! {
            <span class="deal-mark" style=style.clone() />
            <p class="deal-value" style=style>{t!("deal-at", value = label(package[place]))}</p>
        }
    };
    Some(view! {
        <figure class="zone">
            <figcaption><strong>{heading}</strong>" "<span class="soft">{condition}</span></figcaption>
            <div class="zone-bars" class:with-deal=deal.is_some()>
                {agreement.as_ref().map(|values| span("overlap", values))}
                {deal.map(deal_mark)}
                {[seat, seat.other()].map(side)}
            </div>
            <p class="slider-ends"><span>{label(0)}</span><span>{label(last)}</span></p>
        </figure>
    })
}
