"""Puts actions into plain English, from nothing but what every seat knows."""

import functools
from dataclasses import dataclass
from typing import Any, Protocol

from . import _json, _native, contract, hidden_goals, multi_issue, one_shot, promises

ACCEPT = "I accept."
REJECT = "I reject that."
WITHDRAW = "I walk away."
ASK_LIMIT = "What would you get with no deal?"


class Speaker(Protocol):
    def sentence(self, action: Any, by: int) -> str: ...


def speaker(view: object) -> Speaker:
    match view:
        case contract.View():
            return ContractWords.of(view)
        case multi_issue.View():
            return MultiIssueWords.of(view)
    return TrailsWords()


@functools.cache
def _catalogue() -> dict[str, str]:
    return dict(_native.catalogue())


def color(number: int) -> str:
    return _catalogue()[f"color-{number}"].split()[0]


def chips(counts: list[int]) -> str:
    return ", ".join(f"{count} {color(number)}" for number, count in enumerate(counts) if count) or "nothing"


def square(place: list[int]) -> str:
    return f"{chr(ord('A') + place[1])}{place[0] + 1}"


def _mood(mood: object) -> str:
    return f"(looks {mood})"


class TrailsWords:
    def sentence(self, action: hidden_goals.Action | one_shot.Action | promises.Action, by: int) -> str:
        match action:
            case hidden_goals.Offer(keep, message):
                return f"I offer to keep {chips(keep)}." + (f" My goal is {square(message)}." if message else "")
            case hidden_goals.CallOut():
                return "Your claim is a lie."
            case hidden_goals.Talk(phrase, mood):
                return _catalogue()[f"phrase-{phrase}"] if phrase else _mood(mood)
            case one_shot.Offer(give, get):
                return f"I offer {chips(give)} for {chips(get)}."
            case hidden_goals.Accept() | one_shot.Accept():
                return ACCEPT
            case hidden_goals.Withdraw() | one_shot.Withdraw():
                return WITHDRAW
            case one_shot.Reject():
                return REJECT
            case promises.Offer(to, give, get) | promises.Counter(to, _, give, get):
                return f"To seat {to}: I offer {chips(give)} for {chips(get)}."
            case promises.Accept(to):
                return f"To seat {to}: {ACCEPT}"
            case promises.Reject(to):
                return f"To seat {to}: {REJECT}"
            case promises.Ignore(to):
                return f"(ignores seat {to})"
            case promises.Accuse(to, liar):
                return f"To seat {to}: Seat {liar} is a liar."
            case promises.Mood(to, mood):
                return f"To seat {to}: {_mood(mood)}"
            case promises.Send(parcels):
                sent = [f"{chips(parcel)} to seat {to}" for to, parcel in enumerate(parcels) if any(parcel)]
                return f"(sends {'; '.join(sent) or 'nothing'})"
            case promises.Step(place):
                return f"(steps to {square(place)})"
            case promises.Pass():
                return "(stays)"
            case promises.Done():
                return "(ends the turn)"


@dataclass(frozen=True)
class ContractWords:
    names: list[str]
    labels: list[list[str]]
    """These are the values of each issue, as a person reads them."""
    decimals: int
    is_price_only: bool

    @classmethod
    def of(cls, view: contract.View) -> "ContractWords":
        issues = view.sheet.issues
        labels = [_native.value_labels(_json.encode(issue.values)) for issue in issues]
        is_price_only = len(issues) == 1 and issues[0].values.number is not None
        return cls([issue.name for issue in issues], labels, view.sheet.decimals, is_price_only)

    def terms(self, package: list[int]) -> str:
        return "; ".join(f"{self.names[issue]}: {self.labels[issue][value]}" for issue, value in enumerate(package))

    def sentence(self, action: contract.Action, by: int) -> str:
        match action:
            case contract.Offer(package):
                return f"I offer {self.terms(package)}."
            case contract.Accept():
                return ACCEPT
            case contract.Withdraw():
                return WITHDRAW
            case contract.Tell(about, issue, value, points):
                name, label = self.names[issue or 0], self.labels[issue or 0][value or 0]
                return {
                    "most-important": f"{name} matters most to me.",
                    "least-important": f"{name} matters least to me.",
                    "best-value": f"For {name}, I like {label} best.",
                    "limit": f"With no deal I would get {_native.points_in_words(points or 0, self.decimals)} points.",
                    "price-limit": f"My limit is {label}.",
                }[about]
            case contract.Ask(about, issue):
                return {
                    "most-important": "What matters most to you?",
                    "least-important": "What matters least to you?",
                    "best-value": f"For {self.names[issue or 0]}, what do you like best?",
                    "limit": "What is your limit?" if self.is_price_only else ASK_LIMIT,
                }[about]
            case contract.Remark(remark):
                return _catalogue()[f"remark-{remark}"]
            case contract.Mood(mood):
                return _mood(mood)
            case contract.Say(text):
                return text


@dataclass(frozen=True)
class MultiIssueWords:
    names: list[str]
    units: list[int]

    @classmethod
    def of(cls, view: multi_issue.View) -> "MultiIssueWords":
        return cls([good.name for good in view.brief.goods], [good.units for good in view.brief.goods])

    def share(self, shares: list[list[int]], seat: int) -> str:
        goods = zip(self.names, shares, strict=True)
        # A good's name is a plural.
        held = [(units[seat], name) for name, units in goods if units[seat]]
        return ", ".join(f"1 of the {name}" if count == 1 else f"{count} {name}" for count, name in held) or "nothing"

    def sentence(self, action: multi_issue.Action, by: int) -> str:
        match action:
            case multi_issue.Offer(shares):
                return f"I offer that I get {self.share(shares, by)}, and you get {self.share(shares, 1 - by)}."
            case multi_issue.Accept():
                return ACCEPT
            case multi_issue.Reject():
                return REJECT
            case multi_issue.Sign():
                return "I sign the offer."
            case multi_issue.Withdraw():
                return WITHDRAW
            case multi_issue.Tell(relation, issues):
                return f"I like {self._preference(relation, issues)}."
            case multi_issue.Ask(relation, issues):
                return (
                    f"Do you like {self._preference(relation, issues)}?"
                    if issues
                    else f"What do you like {self._preference(relation, issues)}?"
                )
            case multi_issue.TellBatna(points):
                return f"With no deal I would get {points} points."
            case multi_issue.AskBatna():
                return ASK_LIMIT
            case multi_issue.Favor(favor):
                return _catalogue()[f"favor-{favor}"]
            case multi_issue.Remark(remark):
                return _catalogue()[f"remark-{remark}"]
            case multi_issue.Mood(mood):
                return _mood(mood)
            case multi_issue.Preparing():
                return "(prepares an offer)"
            case multi_issue.Say(text):
                return text

    def _preference(self, relation: str, issues: list[int]) -> str:
        degree = {"best": "best", "worst": "least", "more": "more than", "less": "less than", "equal": "as much as"}
        names = [self.names[issue] for issue in issues]
        return " ".join([*names[:1], degree[relation], *names[1:]])
