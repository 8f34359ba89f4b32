"""Answer a format's questions about a new case as a recipe says."""

from array import array
from collections.abc import Collection, Sequence
from functools import lru_cache
from random import Random

from ..basics.case import Case, Owner
from ..notation.cases.choices import Choices, FieldFacts, Labelling
from ..notation.fields.numbers import nearest
from ..problem import Problem
from .random_cases import LabelledTree, make_case
from .recipe import KINDS, LABELS, ROOTS, SHAPE, VERTICES, Decision, Recipe
from .shapes import SHAPES
from .values import STYLE_ODDS, STYLES, TARGETS
from .vertex_rules import VERTEX_RULES, Landmarks

_SHORT_LIST = 10
"""A list may be this long however many lines there are, so that small inputs have real lists."""
_COSTLY_SHUFFLE = 5000
"""From this many vertices, all trees of one size share a shuffle. Small ones gain from variety."""
_SHUFFLED_ODDS = 3
"""To one. Shuffled labels catch programs that take each parent to come before its child."""
_FAVOURITE_ODDS = 9
"""To one, for the kind that most queries have. The other kinds must still come up."""
_SPREAD_OUT_SHARE = 0.75
"""Of the columns of positions or letters, which show most when they are spread evenly."""


class RecipeChoices(Choices):
    def __init__(self, recipe: Recipe, tree: Landmarks, rng: Random) -> None:
        super().__init__(rng)
        self._options = recipe.options
        self._lines = recipe.size.lines
        self._vertex_rule = VERTEX_RULES[recipe.options.get(VERTICES, "anywhere")]
        self._tree = tree

    def labelling(self, size: int) -> Labelling:
        match self._options.get(LABELS) or self.rng.choice(
            ["down", *["shuffled"] * _SHUFFLED_ODDS]
        ):
            case "down":
                return Labelling.plain(size)
            case "up":
                return Labelling(range(size)[::-1], range(size - 1)[::-1], [True] * (size - 1))
        return Labelling.shuffled(size, self.rng) if size < _COSTLY_SHUFFLE else _kept_shuffle(size)

    def roots(self, size: int) -> Collection[int]:
        match self._options.get(ROOTS):
            case "one":
                return ()
            case "top":
                return [child for child, parent in enumerate(self._tree.parents, 1) if not parent]
        return super().roots(size)

    def second_tree(self, size: int) -> Sequence[int]:
        shape = self.rng.choice(["random", self._options.get(SHAPE, "deep")])
        return SHAPES[shape](size - 1, self.rng)

    def count(self, field: FieldFacts, allowed: Sequence[int]) -> int:
        size = len(self._tree.vertices)
        if option := self._options.get(Decision("count", field.name)):
            wanted = TARGETS[option].wanted(allowed, size)
        else:
            wanted = self.rng.choice(allowed) if allowed[-1] <= size else self._lines
        return nearest(allowed, min(wanted, self._lines))

    def number(self, field: FieldFacts, allowed: Sequence[int]) -> int:
        if option := self._options.get(Decision("number", field.name)):
            return nearest(allowed, TARGETS[option].wanted(allowed, len(self._tree.vertices)))
        return STYLES[self._any_style(field)].column(allowed, 1, self.rng)[0]

    def values(
        self, field: FieldFacts, allowed: Sequence[int], count: int, of: Owner
    ) -> Sequence[int]:
        style = self._options.get(Decision("values", of)) or self._any_style(field)
        return STYLES[style].column(allowed, count, self.rng)

    def lengths(self, field: FieldFacts, allowed: Sequence[int], count: int) -> Sequence[int]:  # noqa: ARG002
        """The fewer the lines, the longer their lists."""
        longest = nearest(allowed, max(_SHORT_LIST, 2 * self._lines // max(count, 1)))
        return self.rng.choices(allowed[: allowed.index(longest) + 1], k=count)

    def vertices(self, size: int, position: int, count: int) -> Sequence[int]:  # noqa: ARG002
        return self._vertex_rule.column(self._tree, position, count, self.rng)

    def vertex_set(self, size: int, count: int) -> Sequence[int]:  # noqa: ARG002
        return self._vertex_rule.distinct(self._tree, count, self.rng)

    def forms(self, allowed: Sequence[int], count: int) -> Sequence[int]:
        option = self._options.get(KINDS, "even")
        if option.isdigit() and (favourite := int(option) - 1) in allowed:
            allowed = [*allowed, *[favourite] * (_FAVOURITE_ODDS * len(allowed))]
        kinds = self.rng.choices(allowed, k=count)
        return sorted(kinds) if option == "blocks" else kinds

    def _any_style(self, field: FieldFacts) -> str:
        if not field.is_quantity and self.rng.random() < _SPREAD_OUT_SHARE:
            return "any"
        return self.rng.choice(STYLE_ODDS)


@lru_cache(maxsize=3)
def _kept_shuffle(size: int) -> Labelling:
    """Shuffling is a third of the cost of a large tree, and one shuffle serves every shape."""
    vertices, edges, flips = Labelling.shuffled(size, Random(size))
    return Labelling(array("i", vertices), array("i", edges), flips)


def random_case(
    problem: Problem, parents: Sequence[int], recipe: Recipe, cases: int, rng: Random
) -> Case:
    """One of this many cases, on a tree that is used only once."""
    parents = problem.format.fitted(parents)
    choices = RecipeChoices(recipe, Landmarks(parents), rng)
    tree = LabelledTree(problem.format, parents, choices)
    return make_case(problem.format, tree, choices, cases, problem.tests.edge_data)
