"""Moves and positions as text."""

import re

from game.core.cards import RANKS
from game.core.position import Move, Position
from game.rules.piles import Piles

FREECELL_MOVE = re.compile("(10|[1-9a-gk])(10|[1-9a-hk])(?:v([1-9a-d]))?")


class Notation(Piles):
    def target_name(self, move: Move) -> str:
        is_just_home = self.rules.notation == "freecell" and self.piles[move.target].home
        return "h" if is_just_home else self.piles[move.target].name

    def notation(self, position: Position, move: Move) -> str:
        if move.action:
            return move.action
        style, source = self.rules.notation, self.piles[move.source].name
        into_space = style != "uncounted" and not position.piles[move.target]
        is_counted = move.cards > 1 and (style == "counted" or into_space)
        if style == "freecell":
            return source + self.target_name(move) + (f"v{move.cards:x}" if is_counted else "")
        return f"{source}-{self.target_name(move)}" + (f"x{move.cards}" if is_counted else "")

    def source_name(self, notation: str) -> str:
        if self.rules.notation == "freecell":
            return "10" if notation.startswith("10") else notation[:1]
        return notation.partition("-")[0]

    def idle_step(self, position: Position, notation: str) -> Move | None:
        """fc-solve often shifts a column's only card to an empty column, which is no move here."""
        parts = FREECELL_MOVE.fullmatch(notation.lower())
        if self.rules.notation != "freecell" or not parts or parts[3]:
            return None
        move = Move(self.pile_index.get(parts[1], -1), self.pile_index.get(parts[2], -1))
        is_idle = self.only_changes_column(position, move) and position.piles[move.source]
        return move if is_idle else None

    def diagram(self, position: Position) -> str:
        """A line to a pile, or else in fc-solve's format."""
        faces = [[card.face for card in cards] for cards in position.piles]
        lines = [[f"{pile.name}:", *cards] for pile, cards in zip(self.piles, faces, strict=True)]
        if self.rules.notation == "freecell":
            tops = "0" + RANKS
            homes = (f"{self.piles[n].suit}-{tops[len(faces[n])]}" for n in self.foundation_piles)
            cells = ("".join(faces[cell]) or "-" for cell in self.cell_piles)
            columns = ([":", *faces[column]] for column in self.column_piles)
            lines = [["Foundations:", *homes], ["Freecells:", *cells], *columns]
        return "\n".join(map(" ".join, lines))
