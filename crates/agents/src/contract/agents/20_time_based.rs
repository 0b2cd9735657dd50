//! The time-dependent tactics, after Faratin, Sierra and Jennings (1998).

use counteroffer_engine::Points;
use counteroffer_engine::contract::Contract;

use super::Declaration;
use crate::contract::negotiator::{Strategy, negotiator};
use crate::contract::situation::Situation;
use crate::hidden_goals::parameters::MOODS;
use crate::parameter::parameters;
use crate::{Agent, Appearance, Config, Parameter, Profile, Start, hair};

const OPENING: Parameter = Parameter::number(
    "opening",
    "1",
    0.0..=1.0,
    "its first demand, as a share of the way from no deal to its best score; 0.8 against a person",
);

const fn exponent(default: &'static str) -> Parameter {
    Parameter::number("e", default, 0.01..=100.0, "below 1 it concedes late, and above 1 early")
}

const fn profile(id: &'static str, description: &'static str, appearance: Appearance) -> Profile {
    Profile {
        appearance,
        is_trustworthy: true,
        may_be_mystery: true,
        // No person opens at the very end of a price's scale.
        against_a_person: &[("opening", "0.8")],
        ..Profile::new(id, description, "After Faratin, Sierra and Jennings (1998)")
    }
}

pub const AGENTS: &[Declaration] = &[
    Declaration {
        profile: profile("boulware", "Holds out, and concedes near the end.", Appearance::new(5, hair::FRINGE, 142))
            .with_parameters(parameters!(&[exponent("0.2"), OPENING, MOODS])),
        build,
    },
    Declaration {
        profile: profile("linear", "Concedes as much in every round.", Appearance::new(185, hair::PARTED, 143))
            .with_parameters(parameters!(&[exponent("1"), OPENING, MOODS])),
        build,
    },
    Declaration {
        profile: profile("conceder", "Concedes most at the start.", Appearance::new(100, hair::SWEPT, 144))
            .with_parameters(parameters!(&[exponent("2"), OPENING, MOODS])),
        build,
    },
];

fn build(config: &Config, _: Start) -> Box<dyn Agent<Contract>> {
    let (power, opening) = (1.0 / config.number(&exponent("1")), config.number(&OPENING));
    negotiator(Some(config), move |_| TimeBased { power, opening })
}

struct TimeBased {
    power: f64,
    opening: f64,
}

impl Strategy for TimeBased {
    const PRINCIPLE: &'static str = "why-time-based";

    fn demand(&self, situation: &Situation, progress: f64) -> Points {
        situation.keeping(self.opening * (1.0 - raised(progress, self.power)))
    }
}

/// A whole power, such as Boulware's 5, is much quicker to multiply out.
fn raised(base: f64, power: f64) -> f64 {
    let whole = power as u8;
    if f64::from(whole) == power { (0..whole).map(|_| base).product() } else { libm::pow(base, power) }
}
