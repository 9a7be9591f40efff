"""Why a play at Cuarenta is advised, in a sentence that compares it with another."""

from dataclasses import replace

from game.bots import Fact, Reason
from game.cards import ACE, RANK_NAMES, Card
from game.cuarenta.moves import Play
from scenes.system.language import N_, _
from scenes.words.cards import card_name, card_names
from scenes.words.lists import any_of
from scenes.words.reasons import worded

SENTENCES = {
    "only_move": N_("There is no other play."),
    "same_move": N_("It is the play that the coach would make."),
    "wins": N_("It takes you to 40 and wins the chica."),
    "fourth_caida": N_("It is your side's fourth caída in a row, and wins the chica."),
    "caida": N_("A caída: {points} points more than {other}."),
    "limpia": N_("A limpia: {points} points more than {other}."),
    "caida_y_limpia": N_("Caída y limpia: {points} points more than {other}."),
    "whole_run": N_("The run goes on with {cards}: what you overlook goes to the other side."),
    "ending_decides": N_(
        "Your rival holds {hand}. With best play this wins the chica, and {other} loses it."
    ),
    "ending_wins": N_(
        "Your rival holds {hand}. With best play this wins the chica now, and {other} does not."
    ),
    "ending_saves": N_(
        "Your rival holds {hand}. This keeps you in the chica, and {other} loses it to best play."
    ),
    "ending_points": N_(
        "Your rival holds {hand}. With best play the hand ends {ours}–{theirs}, and after "
        "{other}, {other_ours}–{other_theirs}."
    ),
    "ending_same": N_(
        "Your rival holds {hand}. With best play it ends {ours}–{theirs}, and {other} is no worse."
    ),
    "takes_safely": N_("It leaves nothing for a caída, while {threats} could fall on the {card}."),
    "no_caida": N_("Nobody can match the {card}, while {other} risks a caída from {threats}."),
    "passed": N_("The next player let a caída on this rank go by, so the {card} is safer than {other}."),
    "fewer_matches": N_("Only {matches} could fall on the {card}, while {other} risks {threats}."),
    "can_wait": N_(
        "No unseen card can take {cards} from this table, so that capture with the {card} can wait."
    ),
    "keeps_for_last": N_("It keeps the {card} for the deal's last play, which no caída can follow."),
    "leads_pair": N_(
        "If the {card} stays on the table, your {twin} takes it later. After {other} you would hold no twin."
    ),
    "keeps_safe": N_(
        "It spends the {spent} and keeps the {card}, which has fewer matches unseen, as a "
        "safer card for later."
    ),
    "keeps_capture": N_(
        "It saves the {card} for later: taking {cards} then is a turn with no risk of a caída."
    ),
    "no_limpia": N_("It allows no limpia, while after {other} any {rank} clears the table."),
    "fewer_limpias": N_(
        "Fewer unseen cards can make a limpia: {count}, against {other_count} after {other}."
    ),
    "over_twenty": N_("It brings your pile to {count} cards, over half the deck, which {other} does not."),
    "more_cards": N_("It takes more cards than {other}: {count} more for your pile."),
    "smaller_catch": N_("After {other}, any {rank} takes {cards}. This leaves less to take."),
    "sets_up": N_(
        "Your {card} can take {cards} next, if the table stays. After {other} you would have less to take."
    ),
    "fewer_takers": N_(
        "Fewer unseen cards can take from this table: {count}, against {other_count} after {other}."
    ),
    "keeps_for_caida": N_("Your {card} stays ready to make a caída on {matches}, which {other} gives up."),
    "sets_up_limpia": N_(
        "If the table stays, your {card} clears it next. After {other}, none of your cards would."
    ),
    "no_sums": N_("The {card} cannot be part of a sum, while {other} helps to make one."),
    "keeps_sums": N_(
        "It keeps the {card}, which has more ways to capture than the {spent}: {count} against {other_count}."
    ),
    "waits": N_("Over the rest of the deal, waiting comes out ahead of {other} now."),
    "best_chances": N_("Over the rest of the deal, it comes out ahead of {other}."),
}


def explain(reason: Reason) -> str:
    facts = {name: _in_words(name, fact) for name, fact in reason.facts.items()}
    return worded(SENTENCES, replace(reason, facts=facts))


def _in_words(name: str, fact: Fact) -> Fact:
    match name, fact:
        case "other", Play(card, ()):
            return _("leaving the {card}", card=card_name(card))
        case "other", Play(taken=taken):
            return _("taking {cards}", cards=card_names(taken))
        case "rank", int(rank):
            return _("ace") if rank == ACE else RANK_NAMES[rank]
        case "threats" | "matches", (*cards,) if cards:
            return any_of(card_name(card) for card in cards if isinstance(card, Card))
    return fact
