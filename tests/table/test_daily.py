"""Daily deals: the table of them, their links, and the calendar."""

import json
import random
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.deals import daily
from game.deals.daily import daily_deal
from game.deals.winnable import winnable_deals
from game.games import GAMES
from game.solvers import solve
from game.storage.records.record_entries import plain_text
from tests.rules.golden_deals import DAILY_PINS, WITH_DAILIES, checksum_of_dailies
from tests.storage.test_storage import edited
from tests.support import Tab
from tools import dailies
from tools.fixtures.saved_data import days_from

DAY = "2027-01-01"
LINK = f"?game=hanoi&daily={DAY}"


def won(tab):
    game = GAMES[tab.view["game"]]
    return tab.play(solve(game, game.deal(int(tab.view["deal"]))).moves)


def calendar(tab, today=DAY, **day):
    found = tab.send("calendar", today=today, **day)["calendar"]
    return {name: part for name, part in found.items() if name not in ("drawing", "puzzle")}


def with_days(**days_by_game):
    return Tab(
        "", {f"results/{game}/0": plain_text([], days) for game, days in days_by_game.items()}
    )


@pytest.mark.parametrize("game", daily.choices())
def test_the_table_has_every_day_of_its_years(game):
    months = daily.choices()[game]
    for first in (date(year, month, 1) for year in daily.YEARS for month in range(1, 13)):
        chosen = months.get(daily.month_of(first), "").split()
        assert len(chosen) == daily.days_in_month(first), "python3 build.py dailies"


def test_a_deal_once_fixed_never_changes():
    now = {game_id: checksum_of_dailies(GAMES[game_id]) for game_id in WITH_DAILIES}
    assert now == json.loads(DAILY_PINS.read_bytes())


@pytest.mark.parametrize("game", WITH_DAILIES)
def test_daily_deals_can_be_won(game):
    game = GAMES[game]
    for day in random.Random(game.id).sample(days_from("2027-02-01", 1000), 2):
        assert dailies.is_won(game, daily_deal(game, date.fromisoformat(day)), 150_000)


def test_the_command_passes_over_deals_that_are_not_won():
    chosen = dailies.choose("tripeaks", "2027-03", dailies.POSITIONS)
    assert chosen == daily.choices()["tripeaks"]["2027-03"] and set(chosen.split()) != {"0"}


@given(st.dates())
def test_every_day_has_a_deal_from_the_table(day):
    game = GAMES["pyramid"]
    same_day = {str(day)[5:]}
    in_table = [d for d in days_from("2026-01-01", 1461) if d[5:] in same_day]
    assert daily_deal(game, day) in {daily_deal(game, date.fromisoformat(d)) for d in in_table}


def test_a_game_with_no_table_of_days_repeats_no_deal_within_a_year():
    game, days = GAMES["russian"], map(date.fromisoformat, days_from("2027-06-01", 366))
    deals = {daily_deal(game, day) for day in days}
    assert len(deals) == 366 and deals <= set(winnable_deals(game))


def test_the_command_stops_where_no_candidate_is_won(monkeypatch):
    monkeypatch.setattr(dailies, "MOST_CANDIDATES", 3)
    with pytest.raises(SystemExit, match="No candidate for 2030-01-01"):
        dailies.choose("tripeaks", "2030-01", 1)


def test_house_rules_have_no_daily_deal_so_today_offers_the_usual_game():
    assert "Golf, Wrap around has no daily deal." in str(Tab(f"?game=golf-wrap&daily={DAY}").reply)
    tab = Tab("?game=golf-wrap")
    assert tab.view["daily_game"] == "golf" and tab.send("calendar")["calendar"]["drawing"]
    assert tab.send("play_daily", day=DAY)["view"]["game"] == "golf"


@pytest.mark.parametrize("game", WITH_DAILIES)
def test_it_opens_with_no_solver_by_button_or_by_link(game):
    by_link, by_button = Tab(f"?game={game}&daily={DAY}"), Tab()
    by_button.send("play_daily", day=DAY, game=game)
    deal = daily_deal(GAMES[game], date.fromisoformat(DAY))
    for tab in (by_link, by_button):
        assert tab.view["address"] == f"?game={game}&deal={deal}&daily={DAY}"
        assert tab.view["status"] == f"The daily deal for {DAY}."


@pytest.mark.parametrize("link", [LINK, f"{LINK}.", Tab(LINK).view["address"] + ")"])
def test_a_win_by_link_counts(link):
    tab = won(Tab(link).reloaded())
    assert "The day is won" in tab.reply["bests"]
    assert {"label": "Days in a row", "value": "1", "note": ""} in tab.reply["figures"]
    assert calendar(tab) == {"won": [DAY], "streak": 1, "medals": [], "games": {"hanoi": "won"}}
    assert tab.reloaded().view["status"].startswith("You won")


@pytest.mark.parametrize("undone", [False, True])
@pytest.mark.parametrize("by_link", [False, True])
def test_a_deal_that_was_won_by_its_number_can_be_won_as_the_daily(undone, by_link):
    tab = won(Tab(f"?game=hanoi&deal={Tab(LINK).view['deal']}"))
    if undone:
        tab.send("undo")
    assert calendar(tab)["won"] == []
    if by_link:
        tab = Tab(LINK, tab.storage)
    else:
        tab.send("play_daily", day=DAY)
    assert calendar(won(tab))["won"] == [DAY]


@pytest.mark.parametrize("day", [DAY, "2027-01", ""])
def test_another_deal_cannot_be_passed_off_as_the_daily(day):
    tab = won(Tab(f"?game=hanoi&deal=3&daily={day}"))
    assert (tab.results(), calendar(tab)["won"]) == ([(3, True)], [])


@pytest.mark.parametrize("day", ["2027-02-30", "20270101", "2027-W01-1", "today", "", "0000-01-01"])
def test_a_wrong_day_is_named_and_leaves_the_game_as_it_was(day):
    before = Tab().play("1a")
    tab = Tab(f"?daily={day}", before.storage)
    assert tab.piles == before.piles and f"“{day}” is not a day" in tab.view["status"]


def test_another_games_daily_gives_nothing_up_and_shows_as_begun():
    tab = Tab().play("1a")
    tab.send("play_daily", day=DAY, game="klondike")
    tab.play("draw")
    assert calendar(tab)["games"] == {"klondike": "begun"}
    assert calendar(tab, day="2026-12-31")["games"] == {}
    tab.send("resume", game="freecell")
    assert (tab.view["moves"], tab.results()) == (1, [])


def test_any_games_deal_wins_the_day_and_a_full_month_earns_a_medal():
    february = days_from("2028-02-01", 29)
    tab = with_days(spider=february[:10], pyramid=[*february[8:28], "2028-02-31", "junk"])
    assert calendar(tab, "2028-02-29")["streak"] == 28
    assert calendar(tab, "2028-02-29", day="2028-02-09")["games"].keys() == {"spider", "pyramid"}
    assert calendar(tab)["medals"] == []
    tab.import_file(with_days(hanoi=february[28:]).send("export")["file"])
    assert calendar(tab, "2028-03-01")["streak"] == 29
    assert calendar(tab)["medals"] == ["2028-02"]


def test_a_day_that_is_cut_short_is_said_not_to_count():
    assert "will not count" in Tab(Tab(LINK).view["address"][:-1]).view["status"]


def test_a_day_won_ahead_does_not_shorten_the_streak():
    tab = with_days(hanoi=["2026-12-27", "2026-12-28", "2026-12-31"])
    assert calendar(tab, "2026-12-29")["streak"] == 2


def test_a_daily_game_begun_with_another_deal_still_wins_its_day():
    ((key, text),) = Tab("?game=hanoi&deal=3").storage.items()
    tab = Tab("", {key: edited(text, daily=DAY)}).reloaded()
    assert (tab.view["address"], tab.view["status"]) == ("?game=hanoi&deal=3", "")
    assert calendar(won(tab))["won"] == [DAY]
