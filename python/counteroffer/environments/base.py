"""What the three kinds of environment have in common."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .. import _native, _plan
from .._plan import Path, Player, Setting
from ..game import Game

Observation: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.bool_]
Opponents: TypeAlias = Player | Sequence[Player] | None

LEARNER = "learner"


def around_learner(opponent: Opponents, seat: int) -> list[Player | None]:
    others: list[Player | None] = list(opponent) if isinstance(opponent, list | tuple) else [opponent]  # type: ignore[list-item]
    if LEARNER in others:
        raise ValueError("an opponent is an agent; for a learner in every seat, use counteroffer.env")
    others.insert(_plan.whole_number("seat", seat, 0, len(others)), LEARNER)
    return others


class Arrays:
    """The layout of an environment's observations and actions."""

    action_names: list[str]
    """What each action does, by its number."""
    fields: dict[str, slice]
    """Where each field lies in an observation."""

    def _open(
        self,
        game: str,
        players: Sequence[Player | None],
        settings: Mapping[str, Setting],
        scenarios: Path | None,
        remember: bool,
    ) -> None:
        plan = _plan.plan(game, players, settings, scenarios)
        self._game_id = plan.game
        self._native = _native.Environment(plan, remember)
        self._is_seeded = False
        self.action_names = self._native.action_names()
        self.fields = {name: slice(start, stop) for name, start, stop in self._native.fields()}
        _plan.warn(self._native.warnings)

    def _observation_space(self) -> "spaces.Box[Any]":
        return spaces.Box(-1.0, 1.0, (max(field.stop for field in self.fields.values()),), np.float32)

    def _action_space(self) -> "spaces.Discrete[Any]":
        return spaces.Discrete(len(self.action_names))

    def _seed_for_reset(self, seed: int | None) -> int | None:
        """The first reset draws a seed if it is given none. A later one goes on with the same series."""
        if seed is None and not self._is_seeded:
            seed = secrets.randbits(63)
        seed = None if seed is None else _plan.seed(seed)
        self._is_seeded = True
        return seed


class OneGame(Arrays):
    render_mode: str | None

    @property
    def game(self) -> Game:
        """The present game with all its secrets, for you and not for a policy. It shows itself in a notebook."""
        return Game(self._native.record())

    def _set_render_mode(self, mode: str | None) -> None:
        if mode not in (None, "ansi", "human"):
            raise ValueError(f"render_mode is ansi or human, not {mode!r}")
        self.render_mode = mode

    def _rendered(self) -> str | None:
        return str(self.game) if self.render_mode == "ansi" else None

    def _last_info(self) -> dict[str, Any]:
        if self.render_mode == "human":
            print(self.game)
        ending, scores, gains, forfeit = self._native.ending()
        info = {"ending": ending, "scores": scores, "gains": gains}
        return info if forfeit is None else info | {"forfeit": forfeit}
