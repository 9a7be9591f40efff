"""Why `hard` would make one move at Carioca and not another."""

from game.bots import Reason
from scenes.system.language import N_
from scenes.words.reasons import worded

SENTENCES = {
    "deal": N_("The round is over, and it is your turn to deal."),
    "one_pile": N_("The other pile is empty."),
    "must_draw": N_("At this table, one who has opened may not take the discard."),
    "forced": N_("No other move is allowed."),
    "take_closes": N_("With the {card} you can close this turn."),
    "take_opens": N_("The {card} completes your contract."),
    "take_nearer": N_("With the {card} you are {missing} short of the contract, instead of {before}."),
    "take_lays": N_("With the {card} you can lay down more."),
    "take_fits": N_("The {card} fits a meld on the table, so you can add it once you may."),
    "take_widens": N_(
        "With the {card} in place of the {other}, the cards that help you go from {fewer} to {outs}."
    ),
    "take_pairs": N_("The {card} goes with your {cards}."),
    "take_light": N_("The {card} in place of the {other} makes your hand {points} lighter."),
    "take_better": N_("It is likely to do more for you than a card from the stock."),
    "fits_nothing": N_("The {card} fits no meld on the table. Unseen cards that do: {outs}."),
    "sheds_nothing": N_("The {card} would not let you lay down anything more."),
    "no_nearer": N_("The {card} brings you no nearer the contract. Unseen cards that would: {outs}."),
    "only_begins": N_("The {card} would only begin a meld. Unseen cards that help as much or more: {outs}."),
    "too_late": N_(
        "The round looks about to end. Even with the {card} you are {missing} short, "
        "and it costs {points} points."
    ),
    "better_odds": N_("A card from the stock is likely to do more for you than the discard."),
    "closes": N_("You can get rid of all your cards and close this turn."),
    "closes_this_way": N_("This way you can close this turn. The other way leaves you holding {count}."),
    "opens": N_("Opening takes {points} points out of your hand. Waiting risks them all."),
    "sheds": N_("It takes {points} points out of your hand."),
    "wins_joker": N_("It puts a joker in your hand."),
    "lays_more": N_("This way you can lay down {count} more this turn."),
    "lays_dearer": N_("This way lays down as many cards, and leaves your hand {points} lighter."),
    "makes_room": N_("This way the table has a place for your {cards}."),
    "saves_joker": N_("This way you keep a joker in hand, for when you need it."),
    "keeps_together": N_("This way you keep the {other}, which goes with your {cards}."),
    "opens_table": N_("This way more of the unseen cards fit the table: {outs} against {others}."),
    "shuts_table": N_("This way fewer unseen cards fit the table for the others: {outs} against {others}."),
    "lays_better": N_("It looks like the better way to lay down."),
    "waits": N_("Opening now would leave you holding {count}, and let the others add to your melds."),
    "gives_no_room": N_("Laying down {laid} now would give the others a place for {cards}."),
    "idle_joker": N_("You have no place for this joker, and it would cost you {points} points."),
    "breaks": N_("You can spare the {card}. Throwing the {other} would set you back to {missing} short."),
    "unmakes": N_("You can spare the {card}. Without the {other} you could no longer open."),
    "feeds": N_("The next player could add the {other} to the table, but not the {card}."),
    "other_fits": N_("The {other} fits a meld on the table, and the {card} does not."),
    "more_outs": N_(
        "Cards that would still help you: {outs} without the {card}, but {fewer} without the {other}."
    ),
    "wanted": N_("The next player took {cards}, and may want the {other} more than the {card}."),
    "lonely": N_("The {card} goes with nothing in your hand. The {other} goes with {cards}."),
    "fewer_mates": N_("The {other} goes with more of your cards than the {card} does: {cards}."),
    "dearer": N_("If another closes, the {card} costs you {points} points and the {other} only {fewer}."),
    "longer_pattern": N_(
        "Towards the contract you hold {count} with the {other}, but only {fewer} with the {card}."
    ),
    "turned_down": N_(
        "The next player did not want the {refused}, so the {card} looks safer than the {other}."
    ),
    "scarcer": N_("Unseen cards of the same rank: {count} for the {card}, but {more} for the {other}."),
    "least_use": N_("It looks like the card that you can best do without."),
}


def explain(reason: Reason) -> str:
    return worded(SENTENCES, reason)
