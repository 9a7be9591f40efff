"""Cuarenta's cups and its daily deal."""

from game.events import Outcome
from scenes.system.language import N_, _
from scenes.table.occasions import BracketWords, Mark, Occasions, Town

_STAGES = (
    (N_("Quarter-finals"), N_("Quarter-final")),
    (N_("Semi-finals"), N_("Semi-final")),
    (N_("Final"), N_("Final")),
)


def _mark(outcome: Outcome) -> Mark:
    ours, theirs = outcome.scores
    score, won = f"{ours}–{theirs}", 0 in outcome.winners
    full = _("A win, {score}", score=score) if won else _("A loss, {score}", score=score)
    return Mark(score, full, (not won, theirs - ours))


OCCASIONS = Occasions(
    towns=(
        Town("ambato", N_("Ambato Cup"), N_("Among fruit and flowers, under the Tungurahua."), "classic"),
        Town("cuenca", N_("Cuenca Cup"), N_("By the river, beneath the blue domes."), "cuenca"),
        Town("quito", N_("Quito Cup"), N_("In December the whole city plays Cuarenta."), "quito"),
    ),
    brackets={
        "singles": BracketWords(
            N_("Singles"), N_("A knock-out of eight players. The final is a mesa."), _STAGES
        ),
        "pairs": BracketWords(
            N_("Pairs"), N_("A knock-out of four pairs. The final is a mesa."), _STAGES[1:]
        ),
    },
    unit=lambda options: N_("chicas") if options.length == "mesa" else N_("points"),
    daily_players=2,
    daily_options={},
    daily_about=N_("One chica, by the classic rules."),
    mark=_mark,
)
