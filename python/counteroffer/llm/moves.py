"""Tells a model its seat's secrets, and reads its move as an action that the rules will take."""

from typing import Any

import msgspec

from .. import _native, contract, multi_issue, words
from ..agent import Turn
from .model import BadAnswer, strict_object
from .talker import MOST_LISTED_VALUES, find, listed, one_line


class _Move(msgspec.Struct):
    move: str
    terms: dict[str, str | int | float] | None = None
    text: str | None = None


class Moves:
    """The moves of one turn. A subclass knows one game."""

    names: list[str]
    allowed: list[str]
    term_schemas: list[dict[str, Any]]

    def brief(self) -> str:
        raise NotImplementedError

    def action(self, move: str, terms: list[object]) -> Any:
        raise NotImplementedError

    def schema(self) -> dict[str, Any]:
        terms = strict_object(**dict(zip(self.names, self.term_schemas, strict=True)))
        move = {"type": "string", "enum": self.allowed}
        return strict_object(move=move, terms={"anyOf": [terms, {"type": "null"}]}, text={"type": "string"})

    def read(self, text: str) -> tuple[list[Any], str]:
        """Gives the actions, and what is to be typed with them."""
        answer = msgspec.json.decode(text, type=_Move)
        move = self.allowed[find(answer.move, self.allowed, "the move")]
        given = (answer.terms or {}) if move == "offer" else {}
        terms = {find(name, self.names, "a name in terms"): value for name, value in given.items()}
        if move == "offer" and len(terms) < len(self.names):
            raise BadAnswer(f"the terms of an offer must have each of: {', '.join(self.names)}")
        actions = [] if move == "wait" else [self.action(move, [terms[issue] for issue in sorted(terms)])]
        return actions, one_line(answer.text or "")


def of(turn: Turn) -> Moves:
    if isinstance(turn, contract.Turn):
        return ContractMoves(turn)
    assert isinstance(turn, multi_issue.Turn)
    return MultiIssueMoves(turn)


class ContractMoves(Moves):
    def __init__(self, turn: contract.Turn) -> None:
        self.turn, self.public = turn, words.ContractWords.of(turn.view)
        self.names = self.public.names
        moves = {
            "offer": turn.aids.may_offer,
            "accept": turn.aids.on_table,
            "walk-away": turn.awaited,
            "wait": not turn.awaited,
        }
        self.allowed = [move for move, is_allowed in moves.items() if is_allowed]
        self.term_schemas = [
            {"type": "string", **({"enum": labels} if len(labels) <= MOST_LISTED_VALUES else {})}
            for labels in self.public.labels
        ]

    def _points(self, points: int) -> str:
        return _native.points_in_words(points, self.public.decimals)

    def brief(self) -> str:
        sheet, aids = self.turn.view.sheet, self.turn.aids
        lines = [f"You are {sheet.roles[sheet.seat]}, and your partner is {sheet.roles[1 - sheet.seat]}. {sheet.brief}"]
        lines.append(
            "An offer has one value for each issue in its `terms`. Your points for each value are in brackets:"
        )
        for issue, labels, points in zip(sheet.issues, self.public.labels, aids.points, strict=True):
            values = [f"{label} ({self._points(worth)})" for label, worth in zip(labels, points, strict=True)]
            lines.append(
                f"- {issue.name}: {listed(values, MOST_LISTED_VALUES if issue.values.number else len(values))}"
            )
        lines.append(
            f"With no deal you get {self._points(aids.no_deal)}. This is round {aids.round} of {sheet.rounds}."
        )
        if aids.on_table:
            lines.append(f"The partner's latest offer is worth {self._points(aids.on_table.worth)} to you.")
        return "\n".join(lines)

    def action(self, move: str, terms: list[object]) -> contract.Action:
        if move == "offer":
            return contract.Offer([find(*term) for term in zip(terms, self.public.labels, self.names, strict=True)])
        on_table = self.turn.aids.on_table
        return contract.Accept(on_table.offer) if move == "accept" and on_table else contract.Withdraw()


class MultiIssueMoves(Moves):
    def __init__(self, turn: multi_issue.Turn) -> None:
        self.turn, self.goods = turn, turn.view.brief.goods
        self.names = [good.name for good in self.goods]
        table, on_table = turn.view.table, turn.aids.on_table
        is_partners = table is not None and table.by != turn.view.brief.seat
        may_accept = table and on_table and (on_table.may_sign or (is_partners and not table.accepted))
        moves = {"offer": True, "accept": may_accept, "reject": is_partners, "walk-away": True, "wait": True}
        self.allowed = [move for move, is_allowed in moves.items() if is_allowed]
        self.term_schemas = [{"type": "integer", "enum": list(range(good.units + 1))} for good in self.goods]

    def brief(self) -> str:
        brief, on_table = self.turn.view.brief, self.turn.aids.on_table
        lines = ["You divide goods with a partner. The `terms` of an offer are the units that you keep of each good."]
        lines += [f"- {good.name}: {good.units} units, each worth {good.value} to you" for good in self.goods]
        lines.append(f"With no deal you get {brief.batna}.")
        if brief.time_limit:
            lines.append(f"{(brief.time_limit - self.turn.now) // 1000} seconds are left.")
        if on_table:
            lines.append(f"The offer on the table is worth {on_table.worth} to you.")
        return "\n".join(lines)

    def action(self, move: str, terms: list[object]) -> multi_issue.Action:
        on_table = self.turn.aids.on_table
        if move == "offer":
            shares = []
            for term, good in zip(terms, self.goods, strict=True):
                kept = find(term, [str(units) for units in range(good.units + 1)], good.name)
                shares.append(
                    [kept, good.units - kept] if self.turn.view.brief.seat == 0 else [good.units - kept, kept]
                )
            return multi_issue.Offer(shares)
        if move == "walk-away" or not on_table:
            return multi_issue.Withdraw()
        if move == "reject":
            return multi_issue.Reject(on_table.offer)
        return multi_issue.Sign(on_table.offer) if on_table.may_sign else multi_issue.Accept(on_table.offer)
