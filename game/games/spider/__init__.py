from game.core.messages import _
from game.games.spider.advice import SpiderAdvice
from game.games.spider.lesson import lesson
from game.games.spider.presentation import SpiderPresentation
from game.games.spider.rules import Spider
from game.games.variant import HIDDEN, Family

__all__ = ["SPIDER", "Spider"]

SPIDER = Family[Spider](
    "spider",
    _("Spider"),
    HIDDEN,
    _("Two decks, ten columns and eight long runs."),
    SpiderPresentation,
    SpiderAdvice,
    lesson=lesson,
)
