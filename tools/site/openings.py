"""Opening deals as the page draws them, for a newcomer to see while Python is on its way."""

import hashlib
import json
from pathlib import Path
from typing import Any

from game.api import Engine
from game.deals.winnable import winnable_deals
from game.games import BEST_KNOWN, DEFAULT_GAME, FAMILIES, LISTED
from game.games.variant import Variant
from game.rules.game import Game
from tools.text.languages import Language

FOLDER = "openings"
# Each deal adds to the size of the site, so only the games in the first choice have several.
DEALS_IN_A_FAMILY = 3


def _view(game: Game, deal: int, *more_addresses: str) -> dict[str, Any]:
    request: dict[str, object] = {"type": "open", "query": f"?game={game.id}&deal={deal}"}
    view: dict[str, Any] = json.loads(Engine().handle(json.dumps(request)))["view"]
    with_mouse = json.loads(Engine().handle(json.dumps(request | {"mouse": True})))["view"]
    moved = {part: with_mouse[part] for part in ("layouts", "settings")}
    bare = [f"?deal={deal}"] if game is DEFAULT_GAME else []
    answers = [view["address"], *bare, *more_addresses]
    return view | {"answers": answers, "dealing": "", "attempt": "", "with_mouse": moved}


def _views(variant: Variant) -> list[dict[str, Any]]:
    """Easy deals, or at least winnable ones, and those that links most often name."""
    game = variant.game
    kind = winnable_deals(game, "easy") or winnable_deals(game)
    is_offered_first = game.id in FAMILIES and variant.family in BEST_KNOWN
    firsts = game.deal_sequence[:1] or kind[: DEALS_IN_A_FAMILY if is_offered_first else 1]
    names = ["game", "family"] if game.id in FAMILIES else ["game"]
    any_deal = [f"?{name}={game.id}{new}" for name in names for new in ("", "&new")]
    views = [_view(game, deal, *any_deal) for deal in firsts]
    return views + [_view(game, deal) for deal in (variant.series.famous if variant.series else ())]


def _by_part(views: list[dict[str, Any]]) -> dict[str, dict[int, Any]]:
    """Each part of a view, by the number of each view in which it changes. In whole views, like
    parts would be too far apart for gzip."""
    return {
        part: {
            n: view[part]
            for n, view in enumerate(views)
            if not n or view[part] != views[n - 1][part]
        }
        for part in views[0]
    }


def write_openings(site: Path, language: Language) -> dict[str, str]:
    """The language must be in use. Returns the address of each game's file, and under "" the
    default game's. A family shares one, since its views are so alike."""
    folder = f"languages/{language.tag}/{FOLDER}" if language.is_translation else FOLDER
    (site / folder).mkdir(parents=True)
    addresses: dict[str, str] = {}
    for family in FAMILIES.values():
        variants = [variant for variant in LISTED.values() if variant.family is family]
        views = [view for variant in variants for view in _views(variant)]
        text = json.dumps(_by_part(views), ensure_ascii=False, separators=(",", ":")).encode()
        address = f"{folder}/{family.id}-{hashlib.sha256(text).hexdigest()[:12]}.json"
        (site / address).write_bytes(text)
        addresses |= {variant.game.id: address for variant in variants}
    return addresses | {"": addresses[DEFAULT_GAME.id]}
