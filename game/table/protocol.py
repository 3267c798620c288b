"""What Python sends to the page. `build.py generate` writes the page's types from these, and
from the signatures of the handlers in `game.table.requests`."""

from dataclasses import dataclass, field
from typing import Literal, NewType, TypedDict

from game.coach.jobs import Job
from game.core.messages import NOTHING, Message
from game.look.layout import Layout
from game.look.presentation import Counter, Piece
from game.storage.records.statistics import Figures

# A handler's name under "type", and its arguments. `game.table.requests.request` makes one.
Request = NewType("Request", dict[str, object])
Entries = dict[str, str | None]
Settings = dict[str, bool | str]
Cue = Literal["move", "home", "slide", "shuffle", "deal", "refuse", "win"]
DailyState = Literal["begun", "won"]
ArrowKind = Literal["played", "blameless", "better"]
Gesture = Literal["send", "lift"]
ControlPlace = Literal[
    "bar",
    "wide",
    "menu",
    "choose",
    "stuck",
    "lesson",
    "share",
    "solver",
    "pad",
    "win",
    "challenge",
    "none",
]


class ClockReading(TypedDict):
    dealing: str
    ms: int


class Envelope(TypedDict, total=False):
    """What the page may add to any request. `today` is the player's own date."""

    stored: Entries
    clock: ClockReading
    dealing: str
    today: str


class Card(TypedDict):
    id: int
    face: str
    name: Message
    piece: Piece | None


class Pile(TypedDict):
    """`game.look.presentation.PileLook` explains most of these. A `count` other than 0 is
    written on it, and a `covered` pile lies under others. `implied` has the depths of the
    cards inside a run in suit, which a player can tell from its two ends."""

    name: str
    home: bool
    label: Message
    mark: str
    caption: Message
    action: str
    key: str
    vanishes: bool
    count: int
    covered: bool
    implied: list[int]
    stacks_up: bool
    cards: list[Card]


class Grab(TypedDict):
    """For a card that can be picked up: the move that a drop on each pile would be, and what a
    tap, a press of Enter and a screen reader's `choose` do. `tap_to` is the pile that they or a
    double click send it to, if there is one, and `keys` has the same for each shortcut. `home` is
    the only foundation that takes it, which a drop on any other finds."""

    drops: dict[str, str]
    tap: Gesture
    press: Gesture
    choose: Gesture
    tap_to: str
    home: str
    keys: dict[str, str]


class Outcome(TypedDict):
    """The ids of the cards that a move adds to each pile, and of those that it turns face down."""

    arrivals: dict[str, list[int]]
    turned_down: list[int]


@dataclass
class Control:
    """Using one opens the sheet named by `opens`, or else sends `request`. It stands wherever the
    page has a `data-holds` that names its `place`: a "wide" one is in the menu, and also in the bar
    if there is room. One that is `offered` stands by the status line as well."""

    id: str
    label: Message
    place: ControlPlace
    icon: str = ""
    keys: tuple[str, ...] = ()
    request: Request | None = None
    opens: str = ""
    enabled: bool = True
    badge: Message = NOTHING
    repeats: bool = False  # whether quick taps, or a key held down, keep using it
    streams: bool = False  # whether a finger held on it does
    offered: bool = False
    lit: bool = False  # whether it is switched on
    main: bool = False  # whether it is the thing to do next
    note: Message = NOTHING  # what it does, where a sheet has room to say
    cost: Message = NOTHING  # what it does to the player's record


class KeyHelp(TypedDict):
    key: str
    help: Message


class DealField(TypedDict):
    label: Message
    help: Message
    option: Message
    levels: list[str]
    has_series: bool


class Clock(TypedDict):
    ms: int
    ticking: bool


class Stretch(TypedDict):
    """The moves between two turns of a review's timeline."""

    kind: Literal["winnable", "undecided", "lost", "detour"]
    start: int
    end: int


class Arrow(TypedDict):
    """A move drawn on the board. One that carries no cards has a `label`, and perhaps no pile."""

    kind: ArrowKind
    cards: list[int]
    pile: str
    label: Message


class Legend(TypedDict):
    kind: Literal["winnable", "undecided", "lost", "detour", ArrowKind]
    label: Message


class ReviewView(TypedDict):
    """`turn` is the timeline's place, from 0 to `turns`, and `place` says it in words."""

    turn: int
    turns: int
    place: Message
    done: bool
    stretches: list[Stretch]
    legend: list[Legend]


@dataclass
class Comparison:
    label: Message
    ours: Message
    theirs: Message
    better: Literal["ours", "theirs", "neither"]


class ChallengeView(TypedDict):
    rows: list[Comparison]
    verdict: Message


class Key(TypedDict):
    face: str
    name: Message
    state: Literal["free", "placed", "gone"]


class Pad(TypedDict):
    """`lit` is the id of the card that a key names. In a draft, a tap on the board moves it."""

    keys: list[Key]
    lit: int | None
    is_draft: bool


class Share(TypedDict):
    """A bare deal has no `text`."""

    of: Literal["deal", "win", "puzzle"]
    text: Message
    address: str
    has_replay: bool


class View(TypedDict):
    """`answers` is every address that leads to this view. While a playback goes on, `tick_ms` is
    the time until its next move. While `refusing`, the status is a refusal, and while `lost` it
    says what happened. `stats` names the figures that are shown, and `unfinished` is how many games
    My games opens with. A move in `grabs` that is not among the `outcomes` carries its cards to the
    pile that they are dropped on. A game that `needs_pad` will have one again and again."""

    game: str
    title: Message
    daily_game: str
    how_to: Message
    links: dict[str, str]
    deal: Message
    level: Message
    address: str
    answers: list[str]
    dealing: str
    attempt: str
    in_progress: bool
    moves: int
    clock: Clock
    best_ms: int | None
    solvable: Message
    solvable_help: Message
    winnable: Message | None
    tick_ms: int | None
    caveat: Message
    counters: list[Counter]
    stats: list[str]
    status: Message
    lost: bool
    refusing: bool
    piles: list[Pile]
    grabs: dict[int, Grab]
    outcomes: dict[str, Outcome]
    layouts: tuple[Layout, ...]
    controls: list[Control]
    pad: Pad | None
    needs_pad: bool
    arrows: list[Arrow]
    review: ReviewView | None
    challenge: ChallengeView | None
    share: Share
    unfinished: int
    jumps: list[KeyHelp]
    shortcuts: list[KeyHelp]
    deal_field: DealField
    settings: Settings


class Highlight(TypedDict):
    """What to light up for a hint: the cards that move, their place, and any that it is for."""

    move: str
    cards: list[int]
    pile: str
    marked: list[int]
    seconds: int


class PastGame(TypedDict):
    attempt: str
    deal: int
    won: bool
    elapsed_ms: int
    moves: int
    home: int
    ended: int
    score: int | None
    clean: bool | None
    resumes: bool  # whether its deal leads to a game in progress, and not to a fresh one


class KindOfWins(TypedDict):
    name: Message
    best_ms: int | None
    average_ms: int | None
    fewest_moves: int | None
    average_moves: int | None


class Glance(TypedDict):
    game: str
    title: Message
    played: int
    won: int
    win_rate: int | None


class Drawing(TypedDict):
    """A table, as the view box and the contents of an SVG."""

    box: str
    shapes: str


class HabitView(TypedDict):
    """The `drawing` is of the latest `position` in which it showed, in the deal that is `where`."""

    name: Message
    count: Message
    where: Message
    drawing: Drawing
    game: str
    position: str


class Statistics(Figures):
    """One game's, after a `glance` at each that has been played. `recent` is one page of the
    history, oldest first, and `place` says which in words. Wins can be compared only within one of
    the `kinds` of deal, and most games have a single kind with no name."""

    game: str
    title: Message
    glance: list[Glance]
    habits: list[HabitView]
    keeps_score: bool
    clears_cards: bool
    bankroll: Message | None
    kinds: list[KindOfWins]
    recent: list[PastGame]
    page: int
    last_page: int
    place: Message


class PuzzleOfDay(TypedDict):
    """`mistakes` offers the player's own, if any are due."""

    title: Message
    note: Message
    solved: bool
    drawing: Drawing
    mistakes: Message


class Calendar(TypedDict):
    """`won` is days and `medals` is months. `games` is one day's, less the untried, and `drawing`
    is that day's deal of the view's `daily_game`."""

    won: list[str]
    streak: int
    medals: list[str]
    games: dict[str, DailyState]
    drawing: Drawing
    puzzle: PuzzleOfDay


class DealMap(TypedDict):
    """`marks` has a letter for each deal from 1: w(on), l(ost), b(egun), or a dot if untried."""

    marks: str
    first_unsolved: int | None


@dataclass
class Figure:
    label: Message
    value: Message
    note: Message = NOTHING


class ListedGame(TypedDict):
    key: str
    name: Message
    facts: list[Message]
    played: int  # when, in milliseconds since 1970, if that is known
    resumes: bool
    discard_cost: Message


class GameList(TypedDict):
    """`discard_all` says what discarding the whole list would do, if that is offered. A list
    that is `aside` waits until the player asks for more."""

    title: Message
    note: Message
    aside: bool
    games: list[ListedGame]
    discard_all: Message
    discard_cost: Message


@dataclass
class Entry:
    """What some text would be if it were entered. It has `readings` if it can mean several boards,
    and `reading` is None while the player has yet to pick one. Every second one of its `pieces`
    is a slip."""

    status: Message
    drawing: Drawing | None = None
    readings: list[Message] = field(default_factory=list)
    reading: int | None = None
    kind: Literal["board", "solution"] | None = None
    pieces: list[str] = field(default_factory=list)
    example: str = ""


class Texts(TypedDict):
    position: str
    game: str


class WrittenSolution(TypedDict):
    text: str
    why_not: Message


class Step(TypedDict):
    """The cards that one move shifts or turns, in the order in which they come to lie. If the
    `carried` cards do not stay where they are put, `via` names that pile."""

    cards: list[int]
    carried: list[int]
    via: str


class Events(TypedDict, total=False):
    """These reach the page once. `steps` are a turn's, made or `undone`, and
    `heading`, `figures` and `bests` are present on a win."""

    announcement: Message
    refusal: Message
    cue: Cue
    steps: list[Step]
    undone: bool
    hint: Highlight
    file: str
    entry: Entry
    texts: Texts
    solution: WrittenSolution
    imported: Message
    link: str
    my_games: list[GameList]
    drawing: Drawing
    calendar: Calendar
    deal_map: DealMap
    deal_history: Message
    heading: Message
    figures: list[Figure]
    bests: list[Message]
    clean: bool
    statistics: Statistics


class Reply(Events):
    view: View
    jobs: list[Job]
    writes: Entries
    warnings: list[Message]
