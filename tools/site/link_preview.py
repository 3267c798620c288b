"""What a chat app needs to show a link with a picture: the picture, and the site's address."""

from argparse import ArgumentTypeError
from typing import NamedTuple
from urllib.parse import urlsplit


class LinkPicture(NamedTuple):
    name: str
    width: int
    height: int


LINK_PICTURE = LinkPicture("link-picture.png", 1200, 630)


def public_url(text: str) -> str:
    """The address of the site's folder, ending in a slash."""
    parts = urlsplit(text.strip())
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.query or parts.fragment:
        raise ArgumentTypeError(f"{text!r} is not an address like https://example.org/solitaire/")
    return parts.geturl().removesuffix("/index.html").rstrip("/") + "/"
