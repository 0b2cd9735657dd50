"""A live page that stores each offer and sends it to both players. It checks no rules."""

import json

from otree.api import BaseConstants, BaseGroup, BasePlayer, BaseSubsession, ExtraModel, Page, models


class C(BaseConstants):
    NAME_IN_URL = "offers"
    PLAYERS_PER_GROUP = 2
    NUM_ROUNDS = 1


class Subsession(BaseSubsession):
    pass


class Group(BaseGroup):
    pass


class Player(BasePlayer):
    pass


class Offer(ExtraModel):
    player = models.Link(Player)
    text = models.LongStringField()


class Bargain(Page):
    @staticmethod
    def live_method(player: Player, offer: object) -> dict[int, object]:
        Offer.create(player=player, text=json.dumps(offer))
        # In oTree the key 0 means everyone in the group.
        return {0: offer}


page_sequence = [Bargain]
