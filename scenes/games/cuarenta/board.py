"""Cuarenta's events, acted out on its table."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from game.cards import in_order
from game.cuarenta.events import Award, ChicaWon, Counted, FourShown, Played
from game.cuarenta.scoring import HALF_THE_DECK, is_stuck
from game.cuarenta.view import View
from game.events import NOBODY, Dealt, Event
from scenes.games.cuarenta import expert, words
from scenes.games.cuarenta.scoreboard import number_in
from scenes.games.cuarenta.tabletop import ASIDE, CATCH, TABLE, Tabletop, counted, pile
from scenes.system.language import _
from scenes.table.board import hand
from scenes.table.director import Beat, Script
from scenes.table.sprite import FLICK, FLY, SLAP


class CuarentaBoard(Tabletop):
    """A script for each event."""

    def tell(self, events: Sequence[Event]) -> Script:
        if self.sight.length == 0 and any(isinstance(event, Dealt) for event in events):
            # The first deal's rondas are in the match before they have been told.
            self._told = [event for event in self._told if isinstance(event, Dealt)]
        return super().tell(events)

    def opening_view(self) -> View:
        view = super().opening_view()
        awards = [event for event in self.telling if isinstance(event, Award)]
        owed = (sum(award.points for award in awards if award.side == side) for side in (0, 1))
        return replace(view, scores=tuple(a - b for a, b in zip(view.scores, owed, strict=True)))

    def deal(self, dealt: Dealt) -> Script:
        for seat in self.after(dealt.dealer):
            for card in dealt.hands[seat]:
                self.deal_card(card, hand(seat))
                yield Beat(0.12 / len(self.seats), "deal")
        yield Beat(0.3)

    def act(self, event: Event) -> Script:
        if isinstance(event, Counted):  # Before it is written down, which would give its result away.
            yield from self._count(event.piles)
        if public := event.seen_by(NOBODY):
            self._told.append(public)
        match event:
            case Played():
                yield from self._play(event)
            case Award():
                yield from self._award(event)
            case FourShown(seat):
                self.stage.arrange({hand(seat): self._with_four(self.stage.faces(hand(seat)), event)})
                self.announce(_("Four of a kind!"), _("{name} wins the chica", name=self.name(seat)))
                yield Beat(2, "fanfare")
            case Counted():
                yield Beat(0.5)
            case ChicaWon(side, by="four_caidas"):
                self.announce(_("Four caídas in a row!"), words.side_names(self.seats, side))
                yield Beat(2, "fanfare")
            case ChicaWon(side, zapatero, by="points"):
                losers = words.side_names(self.seats, 1 - side)
                if zapatero:
                    self.announce(words.zapatero_cry(losers), _("Under 10 points: {names}", names=losers))
                else:
                    self.announce("¡Cuarenta!", words.side_names(self.seats, side))
                yield Beat(1.4, "fanfare")

    def _play(self, played: Played) -> Script:
        stage, seat = self.stage, played.seat
        self._spots = expert.spots_of(self.sight.view)
        rest = self.sight.hands()[seat] if len(stage.zones[hand(seat)]) > 1 else ()
        table = [card for card in stage.faces(TABLE) if card]
        if not played.base:
            stage.arrange({hand(seat): rest, TABLE: in_order([*table, played.card])})
            yield Beat(0.26)
            yield Beat(0.1, "place")
            return
        self._row, self._struck = list(table), table.index(played.base[0])
        stage.arrange({hand(seat): rest, CATCH: [played.card]}, SLAP if played.caida else FLY)
        yield Beat(SLAP.seconds if played.caida else FLY.seconds)
        yield self._slap() if played.caida else Beat(0.18, "place")
        for cards in (played.base, *((card,) for card in played.run)):
            table = [card for card in table if card not in cards]
            stage.arrange({TABLE: table, CATCH: [*cards, *stage.faces(CATCH)]}, FLY._replace(arc=0))
            yield Beat(0.22, "deal")
        yield Beat(0.1)
        taken = {seat % 2: len(stage.zones[CATCH]), 1 - seat % 2: len(played.overlooked)}
        piles = {pile(side): (None,) * (len(stage.zones[pile(side)]) + more) for side, more in taken.items()}
        stage.arrange({CATCH: (), pile(seat % 2): piles[pile(seat % 2)]})
        yield Beat(0.34, "sweep")
        if played.overlooked:
            missed = _("{who:Overlooked!}", who=self.name(seat))
            self.announce(missed, _("The rest of the run goes to the other side"), quiet=True)
            yield Beat(0.6)
            stage.arrange({TABLE: [card for card in table if card not in played.overlooked], **piles})
            yield Beat(0.6, "sweep")
        self._row = []

    def _slap(self) -> Beat:
        self.effects.ring(self._table_poses(self._row)[self._struck][:2])
        if caida := self._caida:
            self._announce_award(words.award_title(caida), caida, caida.points)
        return Beat(0.34, "slap")

    @property
    def _caida(self) -> Award | None:
        """Of the play that is being told. Its award is the very next event."""
        match self.telling:
            case [Played(caida=True), Award() as award, *_]:
                return award
        return None

    @property
    def _limpia_with_caida(self) -> Award | None:
        match self.telling:
            case [Played(caida=True), _, Award("limpia") as award, *_] if award.unpaid != "limit":
                return award
        return None

    def _announce_award(self, title: str, award: Award, points: int) -> None:
        self.announce(title, words.earners(self.seats, award) + (f"  +{points}" if points else ""))

    def _award(self, award: Award) -> Script:
        """A caída has been called at its slap. With a limpia, the two are paid as one."""
        caida, title, points = self._caida, words.award_title(award), award.points
        if award.unpaid in ("limit", "short"):
            self.announce(title, words.blocked(award), quiet=True)
            yield Beat(1.6, "tick")
            return
        if award is caida and self._limpia_with_caida:
            return
        if caida and award is self._limpia_with_caida:
            title, points = "¡Caída y limpia!", points + caida.points
        if award is not caida:
            self._announce_award(title, award, points)
            yield Beat(0.5, "fanfare" if award.kind in ("limpia", "ronda", "four_of_a_kind") else "")
        if points:
            yield from self._pay(award.side, points)
            yield from self._warn_of_limits(award)

    def _pay(self, side: int, points: int) -> Script:
        self.effects.fly(
            f"+{points}",
            lambda: self.places["banner"].move(0, -60),
            lambda: number_in(self.score_box(side), self.large),
            0.5,
        )
        yield Beat(0.5)
        scores = list(self.view.scores)
        scores[side] += points
        self.view = replace(self.view, scores=tuple(scores))
        yield Beat(0.2, "points")

    def _count(self, piles: tuple[int, ...]) -> Script:
        """Both piles at once, card by card, and more slowly from the first that scores."""
        stage, backs = self.stage, (None,) * self.deck_size
        self.view = replace(self.view, phase="between")
        self._longest, self.caption = max(1, *piles), _("Counting the cards…")
        self.effects.hush()
        stage.arrange({TABLE: (), ASIDE: stage.faces(TABLE)})
        yield Beat(0.3)
        for number in [self._longest] if self.shell.still else range(1, self._longest + 1):
            for side, cards in enumerate(piles):
                told = min(number, cards)
                stage.arrange({pile(side): backs[told:cards], counted(side): backs[:told]}, FLICK)
            scoring = number >= HALF_THE_DECK
            yield Beat(0.13, "tick") if scoring else Beat(0.055, "deal" if number % 2 else "")
        self.caption = ""

    def _warn_of_limits(self, award: Award) -> Script:
        """Once a side has been paid all that the move earned, says so if little can pay it any more."""
        earned = [each for each in self.telling if isinstance(each, Award) and each.side == award.side]
        later = takewhile(lambda each: each is not award, reversed(earned))
        if any(each.points for each in later) or self.sight.view.winner is not None:
            return
        options, score = self.view.options, self.view.scores[award.side]
        before = score - sum(each.points for each in earned)
        if (line := words.still_scoring(options, score)) != words.still_scoring(options, before):
            self.announce(words.STUCK if is_stuck(score) else _("{n} points", n=score), line, quiet=True)
            yield Beat(1.5)
