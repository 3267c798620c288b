"""What chat apps and search engines read. They run no scripts, so nor do these tests."""

import struct
from argparse import ArgumentTypeError
from html.parser import HTMLParser
from urllib.parse import urljoin

import pytest

from game.games import FAMILIES
from tools.site.assemble import build_site
from tools.site.link_preview import public_url

URL = "https://example.org/cards/"


def tags(page):
    found, parser = {}, HTMLParser()

    def note(tag, attributes):
        given = dict(attributes)
        name = given.get("property") or given.get("name") or given.get("rel")
        found[name] = given.get("content") or given.get("href")

    parser.handle_starttag = note
    parser.feed(page.read_text("utf-8").partition("</head>")[0])
    return found


def test_with_no_address_pages_have_a_title_a_picture_and_their_own_description(site):
    pages = [site / "index.html", *site.glob("guides/*.html")]
    read = list(map(tags, pages))
    for name in ("description", "og:description", "og:title"):
        assert len({page[name] for page in read}) == 1 + 2 * len(FAMILIES)
    for path, page in zip(pages, read, strict=True):
        assert 50 <= len(page["description"]) <= 160 and "canonical" not in page
        size = struct.unpack(">II", (path.parent / page["og:image"]).read_bytes()[16:24])
        assert size == (int(page["og:image:width"]), int(page["og:image:height"]))
    assert f'"url": "{read[0]["og:image"]}"' not in (site / "sw.js").read_text("utf-8")


def test_with_an_address_the_picture_is_absolute_and_a_deal_link_stays_itself(tmp_path):
    build_site(tmp_path, url=URL)
    table, guide = tags(tmp_path / "index.html"), tags(tmp_path / "guides/spider.html")
    assert table["og:image"] == guide["og:image"] == urljoin(URL, "link-picture.png")
    assert guide["og:url"] == guide["canonical"] == urljoin(URL, "guides/spider.html")
    assert not table.keys() & {"og:url", "canonical"}


@pytest.mark.parametrize("typed", [URL, URL[:-1], f" {URL}index.html "])
def test_the_address_is_read_as_people_type_it(typed):
    assert public_url(typed) == URL


@pytest.mark.parametrize("typed", ["example.org", "", "ftp://example.org", f"{URL}?deal=1"])
def test_a_wrong_address_is_refused(typed):
    with pytest.raises(ArgumentTypeError, match="is not an address"):
        public_url(typed)
