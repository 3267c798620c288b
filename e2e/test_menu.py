import pytest
from playwright.sync_api import expect

from e2e.looks import boxes, distance
from e2e.player import PHONE


def entries(player):
    player.button("Menu").click()
    return {
        group.get_by_role("heading").inner_text(): group.locator(
            ".control:visible"
        ).all_inner_texts()
        for group in player.page.locator("#menu").get_by_role("region").all()
    }


def test_the_menu_is_grouped_by_what_a_player_came_to_do(table):
    menu = entries(table)
    assert list(menu) == ["Play", "Get help", "Progress", "Settings and more"]
    for group, some in zip(
        menu.values(),
        [{"Choose deal"}, {"Teach me", "Keys"}, {"Statistics", "Today"}, {"Appearance"}],
        strict=True,
    ):
        assert some <= set(group)
    names = [name for group in menu.values() for name in group]
    assert len(names) == len(set(names))


def test_a_dialog_has_the_name_of_what_opens_it(table):
    table.button("Menu").click()
    openers = table.page.locator("#menu [data-opens]:visible").all_inner_texts()
    assert len(openers) > 5
    for name in openers:
        table.keys("Escape")
        table.from_menu(name)
        expect(table.page.get_by_role("dialog", name=name, exact=True)).to_be_visible()


def test_a_phone_hears_nothing_of_keys_and_a_tap_explains_solvable(visit):
    player = visit("?game=klondike&deal=1", solver=True, **PHONE)
    assert "Keys" not in entries(player)["Get help"]
    player.keys("Escape")
    player.touch(player.stat("solvable"))
    dialog = player.page.get_by_role("dialog", name="Solvable")
    expect(dialog).to_contain_text("The solver found a win")
    expect(dialog).to_contain_text("sees face-down cards")


@pytest.mark.parametrize("hand", [False, True], ids=["right", "left"])
def test_a_slow_second_tap_on_menu_stays_in_the_game(visit, hand):
    player = visit(**PHONE)
    player.from_menu("Settings")
    player.page.get_by_label("Left-handed").set_checked(hand)
    for size in [(390, 844), (640, 360), (844, 390)]:
        player.keys("Escape")
        player.resize(*size)
        [opener] = boxes(player.button("Menu"))
        player.touch("Menu")
        expect(player.page.locator("#menu")).to_be_visible()
        links = boxes(player.page.locator("#menu a"))
        assert all(distance(opener, link) > 0 for link in links), size


def test_solvable_is_explained_while_it_is_checking(table):
    expect(table.stat("solvable")).to_have_text("checking…")
    table.page.mouse.click(*table.spot(table.stat("solvable")))
    expect(table.page.get_by_role("dialog", name="Solvable")).to_contain_text("still searching")
