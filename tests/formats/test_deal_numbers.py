import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import InputError
from game.formats.deal_numbers import parse_deal
from tests.support import FREECELL


@pytest.mark.parametrize(
    "text", ["11982", " #11,982 ", "11 982", "11.982", "Deal #11982", "011982", "11\u202f982"]
)
def test_numbers_as_people_write_them(text):
    assert parse_deal(FREECELL, text) == 11982


@pytest.mark.parametrize(
    "text",
    [
        "١١٩٨٢",
        "١١٬٩٨٢",
        "۱۱۹۸۲",
        "＃１１，９８２",
        "一一九八二",
        "११९८२",
        "\u200f11982\u200e",
        "№ 11982",
    ],
)
def test_numbers_in_other_digits(text):
    assert parse_deal(FREECELL, text) == 11982


@pytest.mark.parametrize(
    "text", ["六百十七", "١٫٥", "", "0", "-1", "32001", "1.5", "1,2", "1e3", "x", "9" * 5000]
)
def test_other_text_is_told_the_range(text):
    with pytest.raises(InputError, match="from 1 to 32000"):
        parse_deal(FREECELL, text, extended=False)


def test_the_extended_range_ends_where_freecell_pros_does():
    assert parse_deal(FREECELL, "8,589,934,591") == 2**33 - 1
    with pytest.raises(InputError, match="8,589,934,591"):
        parse_deal(FREECELL, str(2**33))


@given(st.text() | st.text("0123456789#,. -"))
def test_any_text_is_a_deal_or_one_clear_line(text):
    try:
        assert 1 <= parse_deal(FREECELL, text) <= FREECELL.rules.last_extended_deal
    except InputError as error:
        assert str(error).isprintable() and len(str(error)) < 200
