"""One person's play being gone over, a slice at a time."""

from game import Match
from game.bots import Thinking
from game.catalog import make_coach
from game.events import Outcome
from game.review import RETRIALS, Report, chances, items, retrials, review
from scenes.play.reviews import Reviews, Stint
from scenes.play.thinker import Thinker


class Study:
    """It begins with whatever was kept, and keeps each new finding as it comes."""

    def __init__(self, reviews: Reviews, match: Match, stint: Stint) -> None:
        self._reviews, self.match, self.stint = reviews, match, stint
        self.coach = make_coach(match.game)
        self.findings = reviews.recall(match, stint)
        self.items = items(match, self.findings.report.mistakes)
        self.percent, self._news = 0, False
        self._judging = Thinker(lambda hurry: self._judge())
        self._retrying = Thinker(
            lambda hurry: retrials(match, stint.seat, found=self._retried, so_far=self.findings.retrials)
        )

    @property
    def retried(self) -> bool:
        return len(self.findings.retrials) == RETRIALS

    def judge(self, seconds: float) -> bool:
        """Works on the decisions. True if there is something new to show."""
        self._news = False
        if not self.findings.finished:
            self._judging.advance(seconds)
        return self._news

    def retry(self, seconds: float) -> bool:
        """Works on whether the cards were bad. True if there is something new to show."""
        self._news = False
        if not self.retried:
            self._retrying.advance(seconds)
        return self._news

    def _judge(self) -> Thinking[Report]:
        findings, (seat, player, _since) = self.findings, self.stint
        if findings.chances is None:
            findings.chances = yield from chances(self.match, seat, self.coach)
            self._keep()
        report = yield from review(
            self.match, seat, self.coach, self._progress, self._found, player, findings.report
        )
        findings.finished = True
        self._found(report)
        return report

    def _progress(self, share: float) -> None:
        before, self.percent = self.percent, int(100 * share)
        self._news |= self.percent != before

    def _found(self, report: Report) -> None:
        self.findings.report, self.items = report, items(self.match, report.mistakes)
        self._keep()

    def _retried(self, outcomes: list[Outcome]) -> None:
        self.findings.retrials = outcomes
        self._keep()

    def _keep(self) -> None:
        self._reviews.keep(self.match, self.stint, self.findings)
        self._news = True
