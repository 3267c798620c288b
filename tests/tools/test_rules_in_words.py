from game.games import FAMILIES, GAMES
from tests.records import UNLISTED
from tools.text import guides
from tools.text.rules_in_words import rules_in_words


def words(rules):
    return " ".join(map(str, rules_in_words(rules)))


def test_games_that_are_played_differently_read_differently():
    names = {*FAMILIES, "bakers", "eight-off", "klondike-3", "vegas", "golf-wrap"} - {"hanoi"}
    games = [GAMES[name] for name in names]
    games += (game for game in UNLISTED.values() if game.id != "five-cells")
    assert len({words(game.rules) for game in games}) == len(games)


def test_a_game_with_only_advice_gets_a_whole_guide():
    pages = guides.render("golf", lambda english: english)
    assert [page.title for page in pages.values()] == ["How to play Golf", "Golf questions"]
    for part in ("<svg", "A king and an ace are not neighbours.", "Spend 2s and queens"):
        assert part in pages["golf"].content
    assert not any("{" in page.content + page.description for page in pages.values())
