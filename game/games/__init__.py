"""The registry of games. Each family is a file here, which lists its `VARIANTS`."""

from importlib import import_module

from game.core.messages import _
from game.errors import InputError, quoted
from game.games.variant import Variant
from game.rules.game import Game

# In the order that Games shows them, the best known first.
_FAMILIES = (
    "freecell",
    "crescent",
    "klondike",
    "spider",
    "tripeaks",
    "pyramid",
    "hanoi",
    "yukon",
    "golf",
    "forty_thieves",
    "canfield",
    "scorpion",
    "spiderette",
    "easthaven",
    "russian",
    "simple_simon",
    "bakers_dozen",
    "castle",
    "black_hole",
)

VARIANTS: dict[str, Variant] = {
    variant.game.id: variant
    for family in _FAMILIES
    for variant in import_module(f"{__name__}.{family}").VARIANTS
}
GAMES = {game_id: variant.game for game_id, variant in VARIANTS.items()}
FAMILIES = {variant.family.id: variant.family for variant in VARIANTS.values()}
LISTED = {game_id: variant for game_id, variant in VARIANTS.items() if variant.is_listed}
BEST_KNOWN = list(FAMILIES.values())[:9]  # where there is no room for all, the rest fold away
DEFAULT_GAME = GAMES["freecell"]
WITH_SERIES = VARIANTS["freecell"]  # the one whose deals have a map in Progress


def find_game(game_id: str) -> Game:
    """The rules of the variant with this id."""
    try:
        return GAMES[game_id.strip().lower()]
    except KeyError:
        raise InputError(
            _(
                "There is no game called {name}. The games are {ids}.",
                name=quoted(game_id),
                ids=", ".join(GAMES),
            )
        ) from None


def variant_of(game: Game) -> Variant:
    return VARIANTS[game.id]
