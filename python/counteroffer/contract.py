"""The actions, views and events of Contract.

`cargo xtask reference` generates this file from the Rust types.
"""

from __future__ import annotations

from typing import Literal, TypeAlias

from msgspec import Struct

from . import agent


class Offer(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="offer"):
    """Proposes a value for every issue."""

    package: Package


class Accept(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="accept"):
    """Takes the partner's latest offer by its `number`, which ends the game."""

    offer: int


class Withdraw(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="withdraw"):
    """Ends the game with no deal."""


class Tell(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="tell"):
    """States something about the speaker's own sheet, which need not be true."""

    about: Literal["most-important", "least-important", "best-value", "limit", "price-limit"]
    """`most-important` has `issue`. `least-important` has `issue`. `best-value` has `issue` and `value`. `limit` has
    `points`. The speaker gets this much with no deal. `price-limit` has `value`. This is the worst price that the
    speaker can take. It can be said only where the one issue is a number."""
    issue: int | None = None
    value: int | None = None
    points: int | None = None


class Ask(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="ask"):
    """Asks about the partner's sheet."""

    about: Literal["most-important", "least-important", "best-value", "limit"]
    """`most-important` has no other field. `least-important` has no other field. `best-value` has `issue`. `limit` has
    no other field."""
    issue: int | None = None


class Remark(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="remark"):
    remark: RemarkWord


class Mood(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="mood"):
    mood: MoodWord


class Say(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="say"):
    """This is free text, such as a line of a study's script."""

    text: str


class View(Struct, frozen=True, omit_defaults=True):
    sheet: Sheet
    history: list[Event]
    """The history holds every event since the deal."""
    table: NumberedOffer | None = None
    """This is the latest offer, by either seat."""


class Sheet(Struct, frozen=True, omit_defaults=True):
    """What one seat is told of a case."""

    seat: Seat
    title: str
    roles: list[str]
    """The roles' names are by seat."""
    brief: str
    """This is the seat's secret brief. It may be empty."""
    issues: list[SheetIssue]
    no_deal: int
    """The seat gets this much with no deal."""
    decimals: int
    """So many of the last digits of all points are shown after the point."""
    rounds: int
    """Each seat may make this many offers."""
    opener: Seat
    """This seat makes the first offer."""
    time_limit: int | None = None
    """The limit is `None` when the clock is off."""


class SheetIssue(Struct, frozen=True, omit_defaults=True):
    """An issue with only one seat's points."""

    name: str
    values: Values
    points: list[int]
    """These are the points of each option, or of the two ends of a number."""


class Values(Struct, frozen=True, omit_defaults=True):
    """An issue has either options or a scale of numbers. Everywhere else, a value is given by its place among these,
    from 0."""

    options: list[str] | None = None
    number: Scale | None = None


class Scale(Struct, frozen=True, omit_defaults=True):
    """The numbers from `first` up to `last`, by `step`."""

    first: int
    last: int
    step: int
    decimals: int
    """So many of the last digits of those three come after the point."""
    unit: str
    """A currency sign at its start goes before the number, and the rest after it, as in `$ an hour`."""


class NumberedOffer(Struct, frozen=True, omit_defaults=True):
    number: int
    """Both seats' offers are counted together, from 1."""
    by: Seat
    package: Package


class Dealt(Struct, frozen=True, omit_defaults=True, tag_field="event", tag="dealt"):
    seat: Seat
    title: str
    roles: list[str]
    """The roles' names are by seat."""
    brief: str
    """This is the seat's secret brief. It may be empty."""
    issues: list[SheetIssue]
    no_deal: int
    """The seat gets this much with no deal."""
    decimals: int
    """So many of the last digits of all points are shown after the point."""
    rounds: int
    """Each seat may make this many offers."""
    opener: Seat
    """This seat makes the first offer."""
    time_limit: int | None = None
    """The limit is `None` when the clock is off."""


class Acted(Struct, frozen=True, omit_defaults=True, tag_field="event", tag="acted"):
    """Every action is public."""

    by: Seat
    action: Action


class Ended(Struct, frozen=True, omit_defaults=True, tag_field="event", tag="ended"):
    ending: Ending
    by: Seat | None = None


class Aids(Struct, frozen=True, omit_defaults=True):
    no_deal: int
    """The seat gets this much with no deal."""
    may_offer: bool
    """It is false out of turn, and after the final offer."""
    round: int
    """Rounds are counted from 1."""
    points: list[list[int]]
    """These are the seat's points for each value of each issue. A package is worth their sum."""
    on_table: OnTable | None = None
    """The seat could accept this offer now."""


class OnTable(Struct, frozen=True, omit_defaults=True):
    offer: int
    """This is the offer's number."""
    worth: int
    """The package is worth this much to this seat."""


Action: TypeAlias = Offer | Accept | Withdraw | Tell | Ask | Remark | Mood | Say
"""The first three are moves, which wait for the seat's turn. The rest are talk, which is allowed at any time."""

Package: TypeAlias = list[int]
"""A package gives each issue's value by its place among that issue's values, from 0."""

RemarkWord: TypeAlias = (
    Literal["both-win", "thanks", "unfair", "hurry-up", "ask-offer", "demand-offer", "polite-threat", "curt-threat",
    "withhold", "hello", "curt-hello", "try-this", "curt-try-this", "you-first", "contradiction", "time-is-short",
    "sacrifice", "call-in-favor", "draft-invitation", "second-invitation", "third-invitation", "my-pick",
    "one-at-a-time", "take-it-whole", "already-taken", "draft-again", "cannot-draft", "full-deal", "over-to-you",
    "costs-too-much"]
)
"""The remarks of Multi-Issue and Contract."""

MoodWord: TypeAlias = Literal["happy", "neutral", "surprised", "sad", "angry"]
"""The five emoticons of IAGO (Mell and Gratch 2016)."""

Seat: TypeAlias = int
"""Seats are counted from 0."""

Event: TypeAlias = Dealt | Acted | Ended

Ending: TypeAlias = Literal["agreement", "withdrawal", "forfeit", "limit"]


class Turn(agent.Turn[View, Aids, Action], frozen=True):
    """All that one decision in Contract is made from."""

    game = "contract"


class Agent(agent.Agent[Turn, Action, Event]):
    """An agent that plays Contract."""

    game = "contract"
