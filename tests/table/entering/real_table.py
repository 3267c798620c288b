"""A player who has a real deck beside the screen."""

from game.games import GAMES
from tests.support import Tab


def lit_place(tab):
    """Its pile's index, and how far it is from that pile's top."""
    return next(
        (index, depth - len(pile["cards"]))
        for index, pile in enumerate(tab.view["piles"])
        for depth, card in enumerate(pile["cards"])
        if card["id"] == tab.view["pad"]["lit"]
    )


def free_keys(tab):
    return [key["face"] for key in tab.view["pad"]["keys"] if key["state"] == "free"]


def tap_in_deal(tab, position):
    """Returns how many taps it took."""
    tab.use("enter")
    taps = 0
    while tab.view["pad"]["lit"] is not None:
        index, depth = lit_place(tab)
        pile = position.piles[index] or next(cards for cards in position.piles[3:7] if cards)
        tab.send("put_card", face=pile[depth].face)
        taps += 1
        assert taps <= 104
    return taps


def tap_in_game_under_way(tab, game, position):
    """Only what can be seen: of a waste, its top card."""
    tab.use("enter")
    tab.use("draft_under_way")
    for _ in range(position.redeals):
        tab.use("draft_redeals")
    for index, (pile, cards) in enumerate(zip(game.piles, position.piles, strict=True)):
        faces = [card.face for card in cards]
        if pile.kind == "waste":
            faces = ["??"] * (len(cards) - 1) * (game.rules.home != "waste") + faces[-1:]
        elif pile.home:
            faces = faces[:1] * game.rules.deals_base + faces[-1:]
        if pile.kind == "out" or (pile.kind == "stock" and not game.rules.clears_tableau):
            continue
        for face in faces:
            tab.send("light", pile=game.piles[index].name)
            tab.send("put_card", face=face)


def entered(game_id, deal):
    tab = Tab(f"?game={game_id}&deal=1")
    tap_in_deal(tab, GAMES[game_id].deal(deal))
    tab.use("draft_play")
    return tab


def name_cards(tab, true_position):
    """A card may have left its place at the real table, in the run that it finished."""
    while tab.view["pad"]:
        index, _ = lit_place(tab)
        ids = [card["id"] for card in tab.view["piles"][index]["cards"]]
        cards = true_position.piles[index][ids.index(tab.view["pad"]["lit"]) :]
        face = cards[0].face if cards else "A" + tab.view["piles"][index]["cards"][-2]["face"][1]
        assert face in free_keys(tab)
        tab.send("name_card", face=face)
