"""The games that stand for all in a browser. The contract tests cover every record in Python."""

# Each of these has a layout or gestures of its own.
FIRST = ["freecell", "crescent", "klondike", "spider", "tripeaks", "pyramid", "hanoi"]
# A reserve, columns in two rows, and columns over a waste.
EACH_LAYOUT = [*FIRST, "canfield", "bakers-dozen", "black-hole"]
