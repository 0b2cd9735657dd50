"""Shows a game as HTML, with no script and nothing to fetch, so that it also shows where a notebook is shared."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from typing import Any

from . import promises, words
from .game import Game, Move

COLORS = ["#56b4e9", "#e69f00", "#35b58c", "#f0e442", "#d98fb9", "#d5d9e0"]
SHAPES = "●▲■★◆ "
HIDDEN_GOALS_START = [2, 2]
LEGEND = (
    "Grey dots are possible deals, and the green line is the Pareto frontier. Points are before any cost of offers. "
    'The offers are <b class="first">seat 0&#39;s</b> and <b class="second">seat 1&#39;s</b>.'
)
STYLE = """
.counteroffer { background: #fff; color: #1c2330; padding: 12px; font: 14px system-ui, sans-serif }
.counteroffer .row { display: flex; flex-wrap: wrap; gap: 24px; align-items: flex-start; margin: 12px 0 }
.counteroffer .moves { max-height: 360px; overflow: auto; width: fit-content; max-width: 100% }
.counteroffer .case { max-width: min(100%, 720px); overflow: auto }
.counteroffer .case td { white-space: pre }
.counteroffer table { border-collapse: collapse; color: inherit; font: inherit; margin: 0 }
.counteroffer table tr, .counteroffer table tbody tr:nth-child(n) { background: none }
.counteroffer table td, .counteroffer table th { padding: 3px 10px; text-align: left; border-bottom: 1px solid #dde1e8 }
.counteroffer .board td { width: 48px; height: 44px; padding: 0; border: 2px solid #fff; text-align: center; font-size: 12px }
.counteroffer .plot .grid { stroke: #dde1e8 }
.counteroffer .plot .deal { fill: #aab2c0; opacity: 0.6 }
.counteroffer .plot .frontier { fill: none; stroke: #1a7f4b; stroke-width: 2 }
.counteroffer .plot .offer { r: 3.5px }
.counteroffer .first { fill: #2458c5; color: #2458c5 }
.counteroffer .second { fill: #b3400c; color: #b3400c }
.counteroffer .plot .label { stroke: #fff; stroke-width: 3; paint-order: stroke; font-weight: 600 }
.counteroffer figure { margin: 0; width: 340px; max-width: 100%; font-size: 12px }
.counteroffer .plot .axis, .counteroffer .plot .no-deal { fill: #5b6475 }
.counteroffer .plot .result { fill: #1c2330 }
"""


def page(game: Game) -> str:
    record = game.record
    scenario = record["scenario"]
    dealt = {"contract": _case, "multi-issue": _goods}.get(game.id, _board)(game, scenario)
    agents = [f"seat {seat} is {occupant['agent']}" for seat, occupant in enumerate(record["seats"])]
    plot = game._record.plot()
    figure = f"<figure>{plot}<figcaption>{LEGEND}</figcaption></figure>" if plot else ""
    return (
        f'<div class="counteroffer"><style>{STYLE}</style>'
        f"<b>{game.id}</b>: {escape(', '.join(agents))}. {escape(game.ending())}"
        f'<div class="row">{dealt}{figure}</div><div class="moves" tabindex="0">{_moves(game)}</div></div>'
    )


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def row(tag: str, cells: Sequence[object]) -> str:
        return "<tr>" + "".join(f"<{tag}>{escape(str(cell))}</{tag}>" for cell in cells) + "</tr>"

    return f"<table>{row('th', headings)}{''.join(row('td', cells) for cells in rows)}</table>"


def _moves(game: Game) -> str:
    moves = game.moves
    headings = ["Worth to seat 0", "To seat 1"] if any(move.worths for move in moves) else []

    def row(move: Move) -> list[object]:
        worths = map(game.points, move.worths) if move.worths else [""] * len(headings)
        return [move.seat, move.words + (" (That is false.)" if move.is_true is False else ""), *worths]

    if game.id == "promises":
        rounds = zip(_rounds(moves), moves, strict=True)
        return _table(["Round", "Seat", "Move"], ([number, *row(move)] for number, move in rounds))
    return _table(["Seat", "Move", *headings], map(row, moves))


def _rounds(moves: Iterable[Move]) -> Iterator[int]:
    """Gives the round of each move of Promises. A round ends when the pieces have moved, and talk may come at any time."""
    number, have_moved = 1, False
    for move in moves:
        if not isinstance(move.action, promises.Accuse | promises.Mood):
            is_step = isinstance(move.action, promises.Step | promises.Pass)
            number += have_moved and not is_step
            have_moved = is_step
        yield number


def _board(game: Game, scenario: dict[str, Any]) -> str:
    starts = scenario.get("starts", [HIDDEN_GOALS_START] * 2)
    goals = [(f"goal {seat}", goal) for seat, goal in enumerate(scenario.get("goals", []))] or [
        ("goal", scenario["goal"])
    ]

    def cell(place: list[int], color: int) -> str:
        seats = [f"seat {seat}" for seat, start in enumerate(starts) if start == place]
        labels = [name for name, goal in goals if goal == place] + seats
        inside = f"<b>{'<br>'.join(labels)}</b>" if labels else f'<span style="opacity: 0.4">{SHAPES[color]}</span>'
        return (
            f'<td style="background: {COLORS[color]}" title="{words.square(place)}, {words.color(color)}">{inside}</td>'
        )

    rows = [
        f"<tr><th>{row + 1}</th>{''.join(cell([row, column], color) for column, color in enumerate(colors))}</tr>"
        for row, colors in enumerate(scenario["board"])
    ]
    letters = "".join(
        f'<th style="text-align: center">{words.square([0, column])[0]}</th>'
        for column in range(len(scenario["board"][0]))
    )
    hands = _table(["Seat", "Was dealt"], enumerate(map(words.chips, scenario["chips"])))
    return f'<div><table class="board"><tr><th></th>{letters}</tr>{"".join(rows)}</table><br>{hands}</div>'


def _goods(game: Game, scenario: dict[str, Any]) -> str:
    rows = [[issue["name"], issue["units"], *issue["values"]] for issue in scenario["issues"]]
    return _table(["Good", "Units", "Value to seat 0", "To seat 1"], [*rows, ["No deal", "", *scenario["batnas"]]])


def _case(game: Game, scenario: dict[str, Any]) -> str:
    rows = []
    for issue, labels in zip(scenario["issues"], words.ContractWords.of(game.view(0)).labels, strict=True):
        listed = labels if "options" in issue["values"] else [labels[0], labels[-1]]
        pairs = zip(listed, *issue["points"], strict=True)
        rows.append(
            [issue["name"], *(f"{label}\n{game.points(one)} | {game.points(other)}" for label, one, other in pairs)]
        )
    rows.append(["No deal", " | ".join(game.points(role["no_deal"]) for role in scenario["roles"])])
    roles = escape(" | ".join(role["name"] for role in scenario["roles"]))
    return f'<div class="case" tabindex="0">Points of {roles}{_table([], rows)}</div>'
