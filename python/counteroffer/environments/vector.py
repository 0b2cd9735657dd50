"""Many games at once, stepped in Rust without the GIL."""

import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import vector
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from .. import _plan
from .._plan import Path, Setting
from .base import Arrays, Mask, Observation, around_learner

MOST_ENVIRONMENTS = 100_000
MOST_THREADS = 1_024


class VectorEnv(Arrays, vector.VectorEnv[Observation, Any, NDArray[Any]]):
    """A Gymnasium vector environment. The step after a game's last ignores its action, and begins the next game."""

    metadata = {"autoreset_mode": vector.AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        num_envs: int,
        opponent: str | Sequence[str] | None = None,
        *,
        seat: int = 0,
        scenarios: Path | None = None,
        remember: bool = False,
        threads: int | None = None,
        **settings: Setting,
    ) -> None:
        """The arguments are those of `gym_env`, but the opponents must be our own. `threads` is one for each core."""
        players = around_learner(opponent, seat)
        if not all(player is None or isinstance(player, str) for player in players):
            raise TypeError(
                "a vector environment runs without Python, so its opponents are ids; use gym_env for your own"
            )
        self.num_envs = _plan.whole_number("num_envs", num_envs, 1, MOST_ENVIRONMENTS)
        threads = _plan.whole_number("threads", (os.cpu_count() or 1) if threads is None else threads, 1, MOST_THREADS)
        self._open(game, players, settings, scenarios, remember)
        self._batch = self._native.batch(num_envs, threads)
        self._all = np.ones(num_envs, np.bool_)
        self.single_observation_space = self._observation_space()
        self.single_action_space = self._action_space()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """The environment with the number `n` plays as `gym_env` does with the seed plus `n`."""
        if options:
            raise ValueError(f"reset takes no options, and was given {', '.join(options)}")
        super().reset(seed=seed)
        observations, masks, _, _, _ = self._batch.reset(self._seed_for_reset(seed))
        return observations.reshape(self.num_envs, -1), self._info(masks)

    def step(self, actions: Any) -> tuple[Observation, NDArray[np.float64], Mask, Mask, dict[str, Any]]:
        numbers = np.asarray(actions).astype(np.int64, casting="same_kind").reshape(-1)
        observations, masks, rewards, endings, forfeits = self._batch.step(numbers)
        info = self._info(masks) | {"forfeit": forfeits, "_forfeit": endings.copy()}
        return observations.reshape(self.num_envs, -1), rewards, endings, np.zeros(self.num_envs, np.bool_), info

    def random_actions(self) -> NDArray[np.int64]:
        """Draws one of the allowed actions for each environment, with equal chances."""
        return self._batch.random_actions(self.np_random.bit_generator.random_raw())

    def _info(self, masks: Mask) -> dict[str, Any]:
        rows = masks.view(np.int8).reshape(self.num_envs, -1)
        return {"action_mask": rows, "_action_mask": self._all.copy()}

    def close_extras(self, **kwargs: Any) -> None:
        """The threads end with the batch."""
        self.__dict__.pop("_batch", None)


vector_env = VectorEnv
