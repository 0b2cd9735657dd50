//! The parameters that give a One Shot agent its model of responders.

use counteroffer_engine::Rng;
use counteroffer_engine::one_shot::OneShot;
use counteroffer_engine::setting::{self, BadSetting};
use rand::RngExt;

use super::Model;
use super::model::SCALES;
use crate::{AgentSpec, Config, Parameter, Playable, Profile, Range};

const EACH_GAME: &str = "each-game";
const SESSION: &str = "session";

pub const MODEL: Parameter =
    Parameter::new("model", "m2", Range::Text, "the published m1 or m2; on the command line, also a file from `fit`");
pub const WEIGHTS: Parameter =
    Parameter::new("weights", "", Range::Text, "a model written out: PRIOR_W1_W2_W3_W4 for each type, with / between");
pub const SCALE: Parameter = Parameter::number("scale", "100", SCALES, "what the features are divided by");
pub const TYPE: Parameter = Parameter::new(
    "type",
    SESSION,
    Range::Text,
    "the type that it answers as: its number, or drawn once for the session, or anew each-game",
);

/// A build function of One Shot reads its agent's parameters from this.
#[derive(Clone, Debug)]
pub struct OneShotConfig {
    /// This holds every parameter that is not text.
    pub common: Config,
    pub model: Model,
    /// The place of the type that the agent answers as. Without one, it draws a type in each game.
    pub own_type: Option<usize>,
}

impl OneShotConfig {
    pub(super) fn read(profile: &Profile, parameters: &[(String, String)]) -> Result<Self, BadSetting> {
        let given = |parameter: &Parameter| {
            parameters.iter().find(|(key, _)| key == parameter.key()).map(|(_, value)| value.as_str())
        };
        let mut model = read_model(given(&MODEL), given(&WEIGHTS))?;
        let common = Config::read::<OneShot>(profile, parameters)?;
        model.scale = common.number(&SCALE);
        let own_type = read_type(given(&TYPE).unwrap_or(TYPE.setting.default), &model)?;
        Ok(Self { common, model, own_type })
    }

    /// Draws the type for a whole session into `spec`, unless the spec names one or asks for one in each game.
    pub(super) fn draw_type(&self, spec: &mut AgentSpec, rng: &mut Rng) {
        let wanted = spec.value(TYPE.key()).unwrap_or(TYPE.setting.default);
        if !self.common.profile().takes(TYPE.key()) || !wanted.eq_ignore_ascii_case(SESSION) {
            return;
        }
        let types = &self.model.types;
        let mut left = rng.random::<f64>() * types.iter().map(|kind| kind.prior).sum::<f64>();
        let drawn = types.iter().position(|kind| {
            left -= kind.prior;
            left < 0.0
        });
        spec.parameters.retain(|(key, _)| key != TYPE.key());
        spec.parameters.push((TYPE.key().into(), (drawn.unwrap_or(0) + 1).to_string()));
    }
}

fn read_model(name: Option<&str>, weights: Option<&str>) -> Result<Model, BadSetting> {
    let fault = |cause: String| BadSetting::Content { key: WEIGHTS.key().into(), cause };
    match (name, weights) {
        (Some(_), Some(_)) => Err(fault("give either this or model".into())),
        (None, Some(weights)) => weights.parse().map_err(fault),
        (name, None) => {
            let make = setting::choice(MODEL.key(), name.unwrap_or(MODEL.setting.default), &Model::PUBLISHED)?;
            Ok(make())
        }
    }
}

fn read_type(value: &str, model: &Model) -> Result<Option<usize>, BadSetting> {
    let numbers = Vec::from_iter((1..=model.types.len()).map(|number| number.to_string()));
    let mut choices = vec![(EACH_GAME, None), (SESSION, None)];
    choices.extend(numbers.iter().enumerate().map(|(place, number)| (number.as_str(), Some(place))));
    setting::choice(TYPE.key(), value, &choices)
}

type MakeModel = fn() -> Model;

impl Model {
    const PUBLISHED: [(&str, MakeModel); 2] = [("m1", Self::m1), ("m2", Self::m2)];

    /// Returns the path that `model=FILE` gives, if the agent takes a model file and has no `weights`.
    pub fn file_named_by(spec: &AgentSpec) -> Option<&str> {
        let value = spec.value(MODEL.key())?;
        let is_published = Self::PUBLISHED.iter().any(|(name, _)| name.eq_ignore_ascii_case(value));
        let takes_file = OneShot::profile(spec)?.takes_model_file;
        (takes_file && !is_published && !spec.has(WEIGHTS.key())).then_some(value)
    }

    /// Makes an agent use this model, in place of any that it names.
    pub fn install(&self, spec: &mut AgentSpec) {
        spec.parameters.retain(|(key, _)| key != MODEL.key() && key != WEIGHTS.key());
        spec.parameters.push((WEIGHTS.key().into(), self.to_string()));
        if self.scale != SCALE.default_number() && !spec.has(SCALE.key()) {
            spec.parameters.push((SCALE.key().into(), self.scale.to_string()));
        }
    }
}
