"""Exercises: the blanks of a case, the marking of what was put in them, and the key."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..basics.data import Data
from ..problem import Lesson
from ..problems.plants.lesson import PlantsLesson
from ..problems.redblack.lesson import GameLesson
from ..reading.tidy import plain_characters

MOST_VERTICES = 41
"""More would not fit on a sheet."""

_ENTRY = re.compile(r"(?:\$?[+-]?|[+-]\$)(?:[0-9]{1,30}|[0-9]{1,3}(?:[,， ][0-9]{3}){1,9})")


class Blank(NamedTuple):
    vertex: int
    kind: str
    answer: int
    working: str

    @property
    def name(self) -> str:
        return f"{self.kind} {self.vertex}"


class Exercise:
    def __init__(self, lesson: Lesson, blanks: Sequence[Blank]) -> None:
        self.rooted = lesson.rooted
        self._lesson = lesson
        self._blanks = blanks

    def describe(self, vertices: Sequence[int]) -> Data:
        blanks = [{"name": b.name, "vertex": b.vertex, "kind": b.kind} for b in self._blanks]
        exercise = {"blanks": blanks, "mostVertices": MOST_VERTICES}
        return self._lesson.describe(vertices) | {"exercise": exercise}

    def ask(self, question: Data) -> Data:
        """`{"entries": {name: text}}` to mark those that are filled in; `{}` for the key."""
        if "entries" not in question:
            return {b.name: {"answer": str(b.answer), "working": b.working} for b in self._blanks}
        entries = question["entries"]
        typed = ((b, plain_characters(entries.get(b.name, "")).strip()) for b in self._blanks)
        marks = {blank.name: _mark(entry, blank.answer) for blank, entry in typed if entry}
        return {"entries": entries, "marks": marks}


def _mark(entry: str, answer: int) -> str:
    if not _ENTRY.fullmatch(entry):
        return "unreadable"
    return "right" if int(re.sub("[$,， ]", "", entry)) == answer else "wrong"


def plants_exercise(lesson: PlantsLesson) -> Exercise:
    """The two costs of each vertex, from the leaves up."""
    blanks = []
    for vertex in lesson.steps.postorder if lesson.rooted.size <= MOST_VERTICES else ():
        working = lesson.ask({"vertex": vertex})
        for kind in ("open", "covered"):
            won = next(row for row in working[kind]["options"] if row["outcome"] == "won")
            blanks.append(Blank(vertex, kind, won["total"], " + ".join(map(str, won["terms"]))))
    return Exercise(lesson, blanks)


def game_exercise(lesson: GameLesson) -> Exercise:
    """The final D after each of Red's opening cuts, and then that of the game."""
    if lesson.rooted.size > MOST_VERTICES:
        return Exercise(lesson, [])
    game, search = lesson.game, lesson.search
    blanks = []
    for cut in game.legal_cuts(game.start):
        points, rest = game.points(cut), search.value(game.after(game.start, cut))
        working = f"{points} {'−' if rest < 0 else '+'} {abs(rest)}"
        blanks.append(Blank(cut, "cut", points + rest, working))
    finals = ", ".join(str(blank.answer) for blank in blanks)
    whole = Blank(0, "game", search.value(game.start), finals and f"max({finals})")
    return Exercise(lesson, [*blanks, whole])
