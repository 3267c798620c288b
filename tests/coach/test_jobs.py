import gc

from game.coach.agenda import QUICK_LIMIT, Agenda
from game.coach.jobs import job
from game.coach.questions import Question
from game.solvers import leftovers
from tests.support import FREECELL


def quick_work(*deals):
    agenda = Agenda()
    agenda.replace([job(str(n), FREECELL, Question("win", FREECELL.deal(n))) for n in deals])
    slices = [agenda.work(quick=True)]
    while slices[-1]["busy"]:
        slices.append(agenda.work(quick=True))
    return [each["finding"] for each in slices if each["finding"]], slices[-1]["gave_up"]


def test_the_tables_python_answers_short_searches_and_holds_nothing_of_a_long_one():
    (finding,), gave_up = quick_work(1)
    assert (finding["status"], gave_up) == ("solved", False) and finding["positions"] < QUICK_LIMIT
    assert quick_work(11982, 1) == ([], True)
    assert gc.isenabled() and not leftovers.waiting
