"""A series of games among agents, in this process."""

from __future__ import annotations

import html
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import msgspec

from . import _native, _plan
from ._plan import Path, Player, Setting
from .game import Game

if TYPE_CHECKING:
    from .tables import Tables

USUAL_GAMES = 100
MOST_GAMES = 1_000_000
MOST_WARNINGS = 3


@dataclass(frozen=True)
class SeatSummary:
    agent: str
    mean_score: float
    """The score is after any cost of offers."""
    mean_gain: float
    """The gain is against no deal, and before that cost."""


@dataclass(frozen=True)
class _Summary:
    agreement_rate: float
    pareto_rate: float
    seats: list[SeatSummary]


@dataclass(frozen=True, repr=False)
class MatchResult(_Summary):
    """`agreement_rate` is a share of the games, and `pareto_rate` a share of the deals."""

    games: list[Game]
    seed: int

    def save(self, path: Path) -> None:
        """Writes a session file, which the site's Data page replays. It never replaces a session that people played."""
        _native.save([game._record for game in self.games], self.seed, path)

    def tables(self) -> Tables:
        from .tables import Tables

        return Tables(_native.tables_of([game._record for game in self.games], self.seed))

    def __repr__(self) -> str:
        width = max(len("agent"), *(len(seat.agent) for seat in self.seats))
        rows = [
            f"{number:<4}  {seat.agent:<{width}}  {seat.mean_score:>10.1f}  {seat.mean_gain:>9.1f}"
            for number, seat in enumerate(self.seats)
        ]
        forfeits = sum(game.forfeit is not None for game in self.games)
        games = f"{len(self.games)} game{'' if len(self.games) == 1 else 's'}"
        heading = f"{games}: {self.agreement_rate:.1%} ended in a deal" + (
            f", and {forfeits} in a forfeit" if forfeits else ""
        )
        if self.agreement_rate:
            heading += f". {self.pareto_rate:.1%} of the deals were Pareto-optimal"
        return "\n".join([heading, f"seat  {'agent':<{width}}  mean score  mean gain", *rows])

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(repr(self))}</pre>"


def match(
    game: str,
    agents: Sequence[Player],
    games: int | None = None,
    seed: int = 0,
    *,
    scenarios: Path | None = None,
    warm_up: int | None = None,
    exec_timeout: float = _plan.EXEC_TIMEOUT,
    **settings: Setting,
) -> MatchResult:
    """Plays the games that `counteroffer match` would. The agents are by seat, and keep what they learn.

    Your own agents run in this process, so `breakpoint()` works in them, and their exceptions are raised here. One
    whose move the rules refuse forfeits that game, with a warning.

    `games` is 100, or one for each scenario in the file `scenarios`. With `warm_up`, our agents start untrained and
    first play so many unscored games. `counteroffer agents GAME` lists the agents and the settings.
    """
    if isinstance(agents, str):
        raise TypeError(f"agents is a list with one agent for each seat, such as {[agents, 'random']}")
    games = None if games is None else _plan.whole_number("games", games, 1, MOST_GAMES)
    warm_up = None if warm_up is None else _plan.whole_number("warm_up", warm_up, 0, MOST_GAMES)
    series = _native.Match(_plan.plan(game, agents, settings, scenarios, exec_timeout), _plan.seed(seed), warm_up)
    _plan.warn(series.warnings)
    played = [Game(series.play()) for _ in range(games or series.scenario_count or USUAL_GAMES)]
    forfeits = [(number, game.forfeit) for number, game in enumerate(played) if game.forfeit]
    _plan.warn(f"games[{number}]: seat {it.seat} forfeits: {it.reason}" for number, it in forfeits[:MOST_WARNINGS])
    summary = msgspec.json.decode(series.summary(), type=_Summary)
    return MatchResult(summary.agreement_rate, summary.pareto_rate, summary.seats, played, seed)
