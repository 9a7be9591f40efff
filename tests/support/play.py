"""Random matches, and twins of them that differ only in what one seat cannot know.

Every `rng` is a seeded `random.Random`.
"""

from game import Match
from game.carioca.options import CONTRACTS
from game.catalog import GAMES
from game.cuarenta.captures import RANKS
from game.record import Identity

TABLES = [(game, players) for game, rules in GAMES.items() for players in rules.player_counts]
MOST_MOVES = 20_000


def random_options(game, rng):
    choices = GAMES[game].presets["classic"].choices()
    options = {name: rng.choice(values) for name, values in choices.items() if values}
    if game == "carioca":
        # Random play seldom opens a long contract, so every match has a short one too.
        options["contracts"] = list(dict.fromkeys([rng.choice(CONTRACTS[:2]), rng.choice(CONTRACTS)]))
    return options


def random_match(game, players, rng, seats=None):
    preset = rng.choice(list(GAMES[game].presets))
    return Match.new(game, players, preset, random_options(game, rng), rng.randrange(10**9), seats)


def random_move(match, rng):
    """The text of a legal move. It leans towards laying down, or few rounds would ever be closed."""
    moves = [str(move) for move in match.moves()]
    keen = [move for move in moves if not move.startswith(("discard", "take"))]
    move = rng.choice(keen if keen and rng.random() < 0.8 else moves)
    if " x " in move and match.options.runs == "by_hand" and rng.random() < 0.3:
        return _overlooking(move)
    return move


def _overlooking(move):
    order = "A234567JQK"
    card, *_, highest = move.split()
    return move.rpartition(" ")[0] if order.index(highest[0]) > order.index(card[0]) else move


def play_on(match, rng, moves=MOST_MOVES):
    """Make that many random moves, or fewer if the match ends."""
    for _ in range(moves):
        if match.outcome:
            break
        match.play(random_move(match, rng))
    return match


def restarted(match):
    """The same position with no past, which is what to compare a `shuffle_unknown` with."""
    return _twin(match, match.position())


def shuffle_unknown(match, seat, rng, keep=()):
    """A match, with no past, that `seat` cannot tell from this one.

    A `seat` of None is an onlooker. Cards named in `keep` stay where they are.
    """
    position = match.position()
    turned_up = match.game == "carioca" and match.phase in ("between", "over")
    others = [] if turned_up else [other for other in range(match.players) if other != seat]
    hands, stock = [hand.split() for hand in position["hands"]], position["stock"].split()
    places = [(stock, place) for place in range(len(stock))]
    for other in others:
        places += [(hands[other], place) for place in _unseen_places(position, other)]
    places = [(cards, place) for cards, place in places if cards[place] not in keep]
    shuffled = rng.sample([cards[place] for cards, place in places], len(places))
    for (cards, place), card in zip(places, shuffled, strict=True):
        cards[place] = card
    position |= {"hands": [" ".join(hand) for hand in hands], "stock": " ".join(stock)}
    if match.game == "cuarenta":
        _change_secret_rondas(position, others, rng)
    return _twin(match, position)


def _twin(match, position):
    """All have one id, which is public and varies the table talk."""
    twin = Match.from_position(position, match.seed, match.seats)
    twin.identity = Identity("twin")
    return twin


def _unseen_places(position, seat):
    """All but the discards that the seat was seen to take, and a four of a kind that it has shown."""
    seen = position["known"][seat].split() if "known" in position else []
    seen += position["four"]["cards"].split() if position.get("four") else []
    for place, card in enumerate(position["hands"][seat].split()):
        if card in seen:
            seen.remove(card)
        else:
            yield place


def _change_secret_rondas(position, others, rng):
    """A ronda's rank is secret, and so is the whole of one that was not announced."""
    for other in others:
        position["rondas"][other] = rng.choice(RANKS if position["announced"][other] else (None, *RANKS))
    position["claims"] = [
        claim for claim in position["claims"] if (claim - 1) % len(position["hands"]) not in others
    ]
    position["awards"] = [
        award
        for award in position["awards"]
        if not (award["seat"] in others and award["kind"] in ("ronda", "four_of_a_kind") and award["limit"])
    ]
