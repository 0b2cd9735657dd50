//! Talk and offers, put into words and pictures.

use counteroffer_agents::multi_issue::Thought;
use counteroffer_engine::multi_issue::{Action, Brief, Division, Good, Preference};
use leptos::prelude::*;

use crate::widgets::{GoodIcon, GoodName, has_picture};
use crate::wording::{self, illustrated};

/// Gives the screens a brief in the reader's language. A table of somebody's own may use one of our words in another
/// sense, so goods are translated only if they are all ours.
pub fn translated(brief: &Brief) -> Brief {
    let mut brief = brief.clone();
    if brief.goods.iter().all(|good| wording::is_ours(&good.name)) {
        brief.goods.iter_mut().for_each(|good| good.name = wording::translated(&good.name));
    }
    brief
}

pub fn story(brief: &Brief) -> Option<String> {
    let id = format!("story-{}", brief.story.as_ref()?);
    wording::has(&id).then(|| t!(&id))
}

/// The story if there is one, and the player's own points.
pub fn whole_brief(brief: &Brief) -> AnyView {
    let row = |(place, good): (usize, &Good)| {
        view! { <tr><th scope="row">{good_name(brief, place)}</th><td>{good.units}</td><td>{good.value}</td></tr> }
    };
    let headings = [t!("column-good"), t!("column-units"), t!("column-each")];
    view! {
        {story(brief).map(|story| view! { <p>{story}</p> })}
        <table class="working">
            <thead><tr>{headings.map(|heading| view! { <th scope="col">{heading}</th> })}</tr></thead>
            <tbody>{brief.goods.iter().enumerate().map(row).collect_view()}</tbody>
        </table>
        <p>{t!("brief-no-deal", points = brief.batna)}</p>
    }
    .into_any()
}

pub fn good_name(brief: &Brief, place: usize) -> AnyView {
    view! { <GoodName good=brief.goods[place].clone() place /> }.into_any()
}

/// Shows the units of each good as numbers with pictures. A good that has no picture of its own is named as well.
pub fn units(brief: &Brief, count: impl Fn(usize) -> u8) -> AnyView {
    let item = |place: usize| {
        let good = brief.goods[place].clone();
        let name = t!("good-count", count = count(place), good = &good.name);
        let caption = (!has_picture(&good)).then(|| good.name.clone());
        view! {
            <span class="good-name" role="img" aria-label=name.clone() title=name>
                {count(place)}
                <GoodIcon good place />
                {caption}
            </span>
        }
    };
    let items = Vec::from_iter((0..brief.goods.len()).filter(|&place| count(place) > 0).map(item));
    if items.is_empty() { t!("no-chips").into_any() } else { items.into_any() }
}

pub fn your_share(brief: &Brief, shares: &Division) -> AnyView {
    illustrated("you-get", vec![("goods", units(brief, |place| shares.share(place, brief.seat)))])
}

pub fn both_shares(brief: &Brief, shares: &Division, partner: String) -> AnyView {
    let theirs =
        vec![("name", partner.into_any()), ("goods", units(brief, |place| shares.share(place, brief.seat.other())))];
    view! {
        <p>{your_share(brief, shares)}</p>
        <p>{illustrated("they-get", theirs)}</p>
    }
    .into_any()
}

fn preference(verb: &str, preference: &Preference, brief: &Brief) -> AnyView {
    let goods =
        ["first", "second"].into_iter().zip(preference.issues()).map(|(slot, place)| (slot, good_name(brief, place)));
    illustrated(&format!("{verb}-{}", preference.relation.id()), goods.collect())
}

/// In its speaker's voice. `None` for an action that is not a sentence.
pub fn sentence(action: &Action, brief: &Brief) -> Option<AnyView> {
    let words = match action {
        Action::Tell(statement) => return Some(preference("tell", statement, brief)),
        Action::Ask(question) => return Some(preference("ask", question, brief)),
        Action::TellBatna { points } => t!("tell-batna", points = *points),
        Action::AskBatna => t!("ask-batna"),
        Action::Favor { favor } => t!(&format!("favor-{}", favor.id())),
        Action::Remark { remark } => t!(&format!("remark-{}", remark.id())),
        Action::Say { text } => text.clone(),
        Action::Accept { .. } => t!("did-accept"),
        Action::Reject { .. } => t!("did-reject"),
        Action::Sign { .. } => t!("did-sign"),
        Action::Offer { .. } | Action::Withdraw | Action::Mood { .. } | Action::Preparing => return None,
    };
    Some(words.into_any())
}

/// An agent's ranking of its partner's goods, how sure it is, and its floor if it is firm.
pub fn guess(Thought { ranking, rankings_left, estimate, floor }: &Thought, brief: &Brief) -> AnyView {
    let item = |&place: &u8| {
        let share = estimate.as_ref().map(|estimate| estimate.unit_shares[usize::from(place)]);
        view! { <li>{good_name(brief, place.into())}{share.map(|share| format!(" {}", wording::percent(share)))}</li> }
    };
    let certainty = match (estimate, rankings_left) {
        (Some(estimate), _) => t!("guess-estimated", percent = wording::percent(estimate.trust)),
        (None, 1) => t!("guess-sure"),
        (None, _) => t!("guess-unsure", count = *rankings_left),
    };
    view! {
        <ol class="ranking">{ranking.iter().map(item).collect_view()}</ol>
        <p class="soft">{certainty}</p>
        {floor.map(|floor| view! { <p class="soft">{t!("hidden-floor", floor = floor)}</p> })}
    }
    .into_any()
}
