"""A learner in every seat, for PettingZoo."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.utils import EzPickle
from numpy.typing import NDArray
from pettingzoo import AECEnv

from .. import _plan
from .._plan import Path, Setting
from .base import LEARNER, OneGame

MOST_PLAYERS = 4


class MultiAgentEnv(OneGame, AECEnv[str, dict[str, NDArray[Any]], SupportsIndex | None], EzPickle):
    """An episode is one game, and `player_0` has seat 0. An observation has `observation` and `action_mask`."""

    def __init__(
        self,
        game: str,
        *,
        players: int = 2,
        scenarios: Path | None = None,
        render_mode: str | None = None,
        **settings: Setting,
    ) -> None:
        """Only Promises takes more than two players. Each game is drawn from the file `scenarios`, if there is one."""
        EzPickle.__init__(self, game, players=players, scenarios=scenarios, render_mode=render_mode, **settings)
        self._set_render_mode(render_mode)
        self._open(
            game, [LEARNER] * _plan.whole_number("players", players, 2, MOST_PLAYERS), settings, scenarios, False
        )
        name = f"counteroffer_{self._game_id.replace('-', '_')}_v1"
        self.metadata = {"name": name, "render_modes": ["ansi", "human"], "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.action_spaces = {agent: self._action_space() for agent in self.possible_agents}
        self.observation_spaces = {agent: self._space_with_mask() for agent in self.possible_agents}

    def _space_with_mask(self) -> spaces.Space[Any]:
        mask = spaces.Box(0, 1, (len(self.action_names),), np.int8)
        return spaces.Dict({"observation": self._observation_space(), "action_mask": mask})

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        due = self._native.reset(self._seed_for_reset(seed))
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[due or 0]

    def step(self, action: SupportsIndex | None) -> None:
        if self.terminations[self.agent_selection]:
            return self._was_dead_step(action)
        if action is None:
            raise ValueError(f"{self.agent_selection} is still playing, so it needs an action")
        due = self._native.step(action)
        self.agent_selection = self.agents[due or 0]
        if due is None:
            info = self._last_info()
            self.rewards = {agent: self._native.reward(seat) for seat, agent in enumerate(self.agents)}
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {agent: info.copy() for agent in self.agents}
            self._accumulate_rewards()
        return None

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        observation, mask = self._native.observe(self.possible_agents.index(agent))
        return {"observation": observation, "action_mask": mask.view(np.int8)}

    def render(self) -> str | None:
        return self._rendered()

    def close(self) -> None:
        """Nothing is held open."""


env = MultiAgentEnv
