"""`demilune play`"""

import argparse

from game.cli.server import serve
from game.core.messages import verbatim
from game.errors import InputError


def run(args: argparse.Namespace) -> None:
    if not (args.site / "index.html").is_file():
        raise InputError(
            verbatim(f"No site is built in {args.site}. In a checkout: python3 build.py serve")
        )
    serve(args.site, args.port, open_browser=not args.no_browser)
