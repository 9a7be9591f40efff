"""Where a set-up begins, and what its rules are called afterwards."""

from game.options import OptionSet
from scenes.play.our_rules import RuleShelf
from scenes.play.plan import Plan
from scenes.shell.scene import Shell
from scenes.system.language import system_country
from scenes.table.front_end import AnyFrontEnd
from scenes.ui.text import LONGEST_NAME, printable


def last_plan(shell: Shell, front: AnyFrontEnd) -> Plan:
    """As it was last left. The first begins with the rules of the system's country."""
    stored, local = shell.storage.recall(f"{front.name}_setup"), front.words.rules.preset_of(system_country())
    plan = Plan.remembered(front.name, front.usual_players, stored, local)
    plan.seats = [shell.storage.household.up_to_date(seat) for seat in plan.seats]
    return plan


def rules_name(front: AnyFrontEnd, shelf: RuleShelf, preset: str, options: OptionSet) -> str:
    """The name that they are saved under, or else their preset's."""
    saved = printable(shelf.name_of(preset, options)[:LONGEST_NAME]).strip()
    return saved or front.words.rules.name(preset, options)


def is_new_to(shell: Shell, front: AnyFrontEnd) -> bool:
    """Nobody has played that game here, nor begun its tutorial."""
    return not getattr(shell.settings, f"{front.name}_tutorial_offered")


def note_acquaintance(shell: Shell, front: AnyFrontEnd) -> None:
    if is_new_to(shell, front):
        shell.change(**{f"{front.name}_tutorial_offered": True})
