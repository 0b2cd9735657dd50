"""One learner against agents, for Gymnasium."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils import EzPickle

from .._plan import Path, Setting
from .base import Mask, Observation, OneGame, Opponents, around_learner


class SingleAgentEnv(OneGame, gymnasium.Env[Observation, SupportsIndex], EzPickle):
    """An episode is one game. `info["action_mask"]` and `action_masks()` say which actions are allowed."""

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        opponent: Opponents = None,
        *,
        seat: int = 0,
        scenarios: Path | None = None,
        remember: bool = False,
        render_mode: str | None = None,
        **settings: Setting,
    ) -> None:
        """`opponent` is an agent, or in Promises a list of them. The default is the site's usual one.

        Each game is drawn from the file `scenarios`, if there is one. With `remember`, the opponents keep what they
        learn from one game to the next, until a reset with a seed.
        """
        options = {"seat": seat, "scenarios": scenarios, "remember": remember, "render_mode": render_mode}
        arguments = {"game": game, "opponent": opponent, **options, **settings}
        EzPickle.__init__(self, **arguments)
        self._set_render_mode(render_mode)
        self._open(game, around_learner(opponent, seat), settings, scenarios, remember)
        self.seat = seat
        self.observation_space = self._observation_space()
        self.action_space = self._action_space()
        self.spec = EnvSpec(f"counteroffer/{self._game_id}-v1", "counteroffer:gym_env", kwargs=arguments)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._native.reset(self._seed_for_reset(seed))
        observation, mask = self._native.observe(self.seat)
        return observation, {"action_mask": mask.view(np.int8)}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        is_over = self._native.step(action) is None
        observation, mask = self._native.observe(self.seat)
        info = {"action_mask": mask.view(np.int8)}
        if is_over:
            return observation, self._native.reward(self.seat), True, False, info | self._last_info()
        return observation, 0.0, False, False, info

    def action_masks(self) -> Mask:
        """This has the name that sb3-contrib's MaskablePPO looks for."""
        return self._native.observe(self.seat)[1]

    def render(self) -> Any:
        return self._rendered()


gym_env = SingleAgentEnv
