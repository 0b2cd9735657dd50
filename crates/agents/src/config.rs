//! One agent of a game, with the checked values of its parameters.

use counteroffer_engine::setting::{BadSetting, Setting};

use crate::{Parameter, Playable, Profile, Range};

/// The most parameters that an agent may have. The limit lets a [`Config`] be `Copy`.
pub(crate) const MOST_PARAMETERS: usize = 40;

/// A build function reads its agent's parameters from this. A parameter that the agent does not take has its default.
#[derive(Clone, Copy, Debug)]
pub struct Config {
    /// The agent's place in `Playable::AGENTS`.
    pub(crate) place: usize,
    profile: &'static Profile,
    values: [f64; MOST_PARAMETERS],
}

impl Config {
    pub(crate) fn read<G: Playable>(profile: &Profile, given: &[(String, String)]) -> Result<Self, BadSetting> {
        let Some(place) = G::AGENTS.iter().position(|own| own.id == profile.id) else {
            return Err(BadSetting::Content { key: profile.id.into(), cause: format!("{} has no such agent", G::ID) });
        };
        let mut config = Self { place, profile: &G::AGENTS[place], values: [0.0; MOST_PARAMETERS] };
        for Setting { key, default, .. } in config.profile.parameters {
            config.set(key, default)?;
        }
        for (key, value) in given {
            config.set(key, value)?;
        }
        Ok(config)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), BadSetting> {
        let index = self.index_of(key).ok_or_else(|| BadSetting::unknown(key, self.profile.parameters))?;
        self.values[index] = self.profile.ranges[index].read(key, value)?;
        Ok(())
    }

    fn index_of(&self, key: &str) -> Option<usize> {
        self.profile.parameters.iter().position(|setting| setting.key == key)
    }

    pub(crate) fn given(&self, key: &str) -> Option<f64> {
        self.index_of(key).map(|index| self.values[index])
    }

    pub fn profile(&self) -> &'static Profile {
        self.profile
    }

    pub fn number(&self, parameter: &Parameter) -> f64 {
        self.given(parameter.key()).unwrap_or_else(|| parameter.default_number())
    }

    pub fn whole_number(&self, parameter: &Parameter) -> u32 {
        self.number(parameter) as u32
    }

    pub fn is_on(&self, switch: &Parameter) -> bool {
        self.number(switch) != 0.0
    }

    /// Returns the chosen word as the parameter spells it, or nothing if the parameter takes no words.
    pub fn word(&self, parameter: &Parameter) -> &'static str {
        match parameter.range {
            Range::Words(words) => self.choice(parameter, words),
            _ => "",
        }
    }

    /// Returns the choice for each word of a list, or `None` if the list is empty.
    pub fn choices<T: Copy, const LENGTH: usize>(&self, parameter: &Parameter, choices: &[T]) -> Option<[T; LENGTH]> {
        let base = choices.len() as u64 + 1;
        let digits = self.number(parameter) as u64;
        (digits > 0)
            .then(|| std::array::from_fn(|place| choices[(digits / base.pow(place as u32) % base) as usize - 1]))
    }

    /// `choices` has an item for each of the parameter's words, in the same order.
    pub fn choice<T: Copy>(&self, parameter: &Parameter, choices: &[T]) -> T {
        choices[self.number(parameter) as usize]
    }
}
