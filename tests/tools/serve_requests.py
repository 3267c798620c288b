"""Answers a test's requests, a line each, from inside Pyodide. See test_standard_library.py."""

import json
import sys
from collections import defaultdict

from game.api import Engine


class LastFinder:
    """Hears of every import that fails, even one whose error is caught."""

    missed = []  # noqa: RUF012

    @classmethod
    def find_spec(cls, name, path, target=None):
        cls.missed.append(name)


if __name__ == "__main__":
    sys.meta_path.append(LastFinder)
    engines = defaultdict(Engine)
    while line := sys.stdin.readline():
        engine, request = json.loads(line)
        print(json.dumps([engines[engine].handle(request), LastFinder.missed]), flush=True)
