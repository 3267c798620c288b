"""One game's finished attempts. Every statistic is worked out from them, so two lists can be
merged."""

from collections.abc import Iterable
from itertools import count
from operator import itemgetter

from game.storage.records.packing import Fields, JoinedFields
from game.storage.records.results import History, Result, fields_of, result_in, values_in


class Records:
    """It holds one result for each attempt."""

    def __init__(self, results: Iterable[Result] = (), days: Iterable[str] = ()) -> None:
        self.days = set(days)  # daily deals won, whose results have been erased
        self.cards_home = 0  # in all the results together
        # Rows are only ever added. `_rows` says which of them stand.
        self._by_field = JoinedFields()
        self._rows: dict[str, int] = {}
        self._history: History | None = None
        self.add(results)

    def __len__(self) -> int:
        return len(self._rows)

    def get(self, attempt: str) -> Result | None:
        return self._at(self._rows[attempt]) if attempt in self._rows else None

    def history(self, leaving_out: Iterable[str] = ()) -> History:
        """The results, oldest first, but for those of some attempts."""
        if self._history is None:
            ended = values_in(self._by_field, "ended")
            rows = self._rows.values()
            # By attempt too, so that the order does not depend on which result came here first.
            in_order = sorted(zip(map(ended.__getitem__, rows), self._rows, rows, strict=True))
            self._history = History(self._by_field, list(map(itemgetter(2), in_order)))
        return self._history.without({self._rows[a] for a in leaving_out if a in self._rows})

    def in_any_order(self) -> History:
        """Quicker than the first `history`."""
        return self._history or History(self._by_field, list(self._rows.values()))

    def days_won(self) -> set[str]:
        return self.days.union(filter(None, self.in_any_order().of_wins("daily")))

    def add(self, results: Iterable[Result]) -> list[Result]:
        """Returns those that changed anything."""
        added: dict[str, Result] = {}
        for result in results:
            known = added.get(result.attempt) or self.get(result.attempt)
            if (joined := known.joined(result) if known else result) != known:
                added[result.attempt] = joined
        self.extend(fields_of(added.values()))
        return list(added.values())

    def extend(self, fields: Fields) -> None:
        """Like `add`, for many results of which no two share an attempt."""
        attempts = values_in(fields, "attempt")
        known = {attempt: self._rows[attempt] for attempt in self._rows.keys() & attempts}
        self._rows.update(zip(attempts, count(self._by_field.rows)))
        self._by_field.extend(fields)
        self.cards_home += sum(values_in(fields, "home"))
        for attempt, row in known.items():
            old, new = self._at(row), self._at(self._rows[attempt])
            joined = old.joined(new)
            self.cards_home += joined.home - old.home - new.home
            self._rows[attempt] = self._by_field.rows
            self._by_field.extend(fields_of([joined]))
        self._history = None

    def remove(self, attempts: Iterable[str]) -> None:
        for attempt in attempts:
            self.cards_home -= self._at(self._rows.pop(attempt)).home
        self._history = None

    def _at(self, row: int) -> Result:
        return result_in(*self._by_field.locate(row))
