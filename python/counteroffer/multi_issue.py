"""The actions, views and events of Multi-Issue.

`cargo xtask reference` generates this file from the Rust types.
"""

from __future__ import annotations

from typing import Literal, TypeAlias

from msgspec import Struct

from . import agent


class Offer(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="offer"):
    """An offer replaces the standing offer, with its signatures."""

    shares: Division


class Accept(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="accept"):
    """Accepting binds nobody."""

    offer: int


class Reject(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="reject"):
    """Rejecting removes the standing offer."""

    offer: int


class Sign(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="sign"):
    """Signing is final agreement to a full offer, by either side. The second signature makes the deal."""

    offer: int


class Withdraw(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="withdraw"):
    """Ends the game with no deal."""


class Tell(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="tell"):
    """States a preference, which need not be true."""

    relation: Relation
    issues: list[int]
    """A comparison has two issues. Best and worst have one if they are told, and none if they are asked."""


class Ask(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="ask"):
    """Asks for a preference of the partner's."""

    relation: Relation
    issues: list[int]
    """A comparison has two issues. Best and worst have one if they are told, and none if they are asked."""


class TellBatna(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="tell-batna"):
    """States what the speaker gets with no deal, which need not be true."""

    points: int


class AskBatna(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="ask-batna"):
    pass


class Favor(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="favor"):
    favor: FavorWord


class Remark(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="remark"):
    remark: RemarkWord


class Mood(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="mood"):
    mood: MoodWord


class Preparing(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="preparing"):
    """The sender shows that it is preparing an offer."""


class Say(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="say"):
    """A line of free text, such as a study's script has."""

    text: str


class View(Struct, frozen=True, omit_defaults=True):
    brief: Brief
    history: list[Event]
    """The history holds every event since the deal."""
    table: NumberedOffer | None = None
    """This is the standing offer, by either seat."""


class Brief(Struct, frozen=True, omit_defaults=True):
    """What one seat is told of a scenario."""

    seat: Seat
    goods: list[Good]
    batna: int
    """The seat gets this much with no deal."""
    story: str | None = None
    """This is the id of the story that goes with a shipped payoff table."""
    time_limit: int | None = None
    """The limit is `None` when the clock is off."""


class Good(Struct, frozen=True, omit_defaults=True):
    """An issue with only one seat's value."""

    name: str
    units: int
    value: int
    """One unit is worth this to the seat."""
    icon: str | None = None


class NumberedOffer(Struct, frozen=True, omit_defaults=True):
    """The standing offer, which the rules call the offer on the table."""

    number: int
    """Both seats' offers are counted together, from 1."""
    by: Seat
    shares: Division
    accepted: bool
    signed: list[bool]
    """The signatures are by seat."""


class Dealt(Struct, frozen=True, omit_defaults=True, tag_field="event", tag="dealt"):
    seat: Seat
    goods: list[Good]
    batna: int
    """The seat gets this much with no deal."""
    story: str | None = None
    """This is the id of the story that goes with a shipped payoff table."""
    time_limit: int | None = None
    """The limit is `None` when the clock is off."""


class Acted(Struct, frozen=True, omit_defaults=True, tag_field="event", tag="acted"):
    """Every action is public."""

    by: Seat
    action: Action


class OneMinuteLeft(Struct, frozen=True, omit_defaults=True, tag_field="event", tag="one-minute-left"):
    pass


class Ended(Struct, frozen=True, omit_defaults=True, tag_field="event", tag="ended"):
    ending: Ending
    by: Seat | None = None


class Aids(Struct, frozen=True, omit_defaults=True):
    no_deal: int
    """The seat gets this much with no deal."""
    on_table: OnTable | None = None
    """This is the standing offer, by either seat."""


class OnTable(Struct, frozen=True, omit_defaults=True):
    offer: int
    """This is the offer's number."""
    worth: int
    """This seat's share is worth this much to it."""
    may_sign: bool
    """The offer gives out every unit, and this seat has not signed it."""


Action: TypeAlias = (
    Offer | Accept | Reject | Sign | Withdraw | Tell | Ask | TellBatna | AskBatna | Favor | Remark | Mood | Preparing |
    Say
)

Division: TypeAlias = list[list[int]]
"""A division holds the units of each seat for each issue. What is left over is undecided."""

Relation: TypeAlias = Literal["best", "worst", "more", "less", "equal"]

FavorWord: TypeAlias = Literal["ask", "grant", "refuse", "return"]
"""A favor is a better deal in this game, in return for one in a later game."""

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

Event: TypeAlias = Dealt | Acted | OneMinuteLeft | Ended

Ending: TypeAlias = Literal["agreement", "withdrawal", "forfeit", "limit"]


class Turn(agent.Turn[View, Aids, Action], frozen=True):
    """All that one decision in Multi-Issue is made from."""

    game = "multi-issue"


class Agent(agent.Agent[Turn, Action, Event]):
    """An agent that plays Multi-Issue."""

    game = "multi-issue"
