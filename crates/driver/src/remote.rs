//! The seats that only a host can fill. A plan has a stand-in in each, which also says what form the game takes.

use counteroffer_agents::{AgentSpec, Remote};

/// Who takes the seats of a series' players from 1, where that is not the plan's own agent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RemoteSeats(Vec<Option<Remote>>);

impl RemoteSeats {
    pub fn of(agents: &[AgentSpec]) -> Self {
        Self(agents.iter().map(AgentSpec::remote).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }

    pub fn of_player(&self, player: u8) -> Option<&Remote> {
        self.0.get(usize::from(player).checked_sub(1)?)?.as_ref()
    }

    /// Counts the people of the series, with player 0.
    pub fn people(&self) -> usize {
        1 + self.0.iter().filter(|remote| **remote == Some(Remote::Person)).count()
    }

    pub fn programs(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|remote| if let Some(Remote::Program(name)) = remote { Some(&**name) } else { None })
    }

    /// The first player who is remote. Their stand-in also takes over from player 0.
    pub fn first_player(&self) -> Option<u8> {
        (1..).zip(&self.0).find_map(|(player, remote)| remote.as_ref().and(Some(player)))
    }
}

/// Puts the first of the candidates with which `check` passes into every remote seat. If there is none, it gives the
/// fault of the last, which suits the most games and so has the least to do with that fault.
pub fn with_stand_ins<T, Fault>(
    agents: &[AgentSpec],
    candidates: &[AgentSpec],
    check: impl Fn(Vec<AgentSpec>) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let mut fault = None;
    for stand_in in candidates.iter().filter(|_| !RemoteSeats::of(agents).is_empty()) {
        let seated = agents.iter().map(|spec| if spec.remote().is_some() { stand_in } else { spec });
        match check(seated.cloned().collect()) {
            Ok(checked) => return Ok(checked),
            Err(latest) => fault = Some(latest),
        }
    }
    fault.map_or_else(|| check(agents.into()), Err)
}
