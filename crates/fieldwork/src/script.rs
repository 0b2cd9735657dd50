//! Hands a study's script to the agent that follows it.

use counteroffer_agents::AgentSpec;
use counteroffer_agents::script::{self, BadScript, ScriptPart, ScriptText};
use counteroffer_study::design::Script;
use serde_json::{Map, Value};

pub(crate) fn is_scripted(spec: &AgentSpec) -> bool {
    spec.id == script::ID
}

pub(crate) fn has(script: &Script, part: ScriptPart) -> bool {
    match part {
        ScriptPart::Offers => script.offers.is_some(),
        ScriptPart::Moods => script.moods.is_some(),
        ScriptPart::Lines => script.lines.is_some(),
        ScriptPart::Delays => script.delays.is_some(),
        ScriptPart::Accept => script.accept.is_some(),
    }
}

/// The issues are all those that any offer names.
pub fn script_text(script: &Script) -> ScriptText {
    let offers = script.offers.as_deref().unwrap_or_default();
    let mut issues: Vec<String> = Vec::new();
    for name in offers.iter().flat_map(Map::keys) {
        if !issues.contains(name) {
            issues.push(name.clone());
        }
    }
    let cells = |offer: &Map<String, Value>| {
        issues.iter().map(|issue| offer.get(issue).and_then(Value::as_str).unwrap_or_default().into()).collect()
    };
    ScriptText {
        offers: offers.iter().map(cells).collect(),
        issues,
        moods: script.moods.clone().unwrap_or_default(),
        lines: script.lines.clone().unwrap_or_default(),
        delays: script.delays.clone().unwrap_or_default(),
        accept: script.accept.clone().unwrap_or_default(),
    }
}

/// Writes the script into a scripted agent's parameters, and checks all that needs no scenario. Any other agent
/// stays as it is, so that one condition of a scripted study can have a real opponent.
pub(crate) fn given_to(mut spec: AgentSpec, script: &Script) -> Result<AgentSpec, BadScript> {
    if is_scripted(&spec) {
        script_text(script).install(&mut spec)?;
        if !spec.has(ScriptPart::Offers.key()) {
            return Err(ScriptPart::Offers.fault(None, "the agent scripted needs an offer for at least one round"));
        }
        script::Script::read(ScriptText::of(&spec))?;
    }
    Ok(spec)
}
