"""The recipes that make sense under one format, and making their inputs."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property
from itertools import cycle, islice
from random import Random

from ..basics.case import Case
from ..basics.language import Text
from ..notation.bounds.bound import SIZE
from ..notation.fields.numbers import nearest
from ..problem import Problem
from .open_decisions import OpenDecisions
from .random_cases import LabelledTree, make_case
from .recipe import (
    CASES,
    LABELS,
    ROOTS,
    SHAPE,
    Decision,
    Recipe,
    Size,
    in_words,
)
from .recipe_choices import RecipeChoices
from .shapes import SHAPES
from .vertex_rules import Landmarks

_SEVERAL = 3
"""The least count of large cases: one before, one after, and one between two others."""
_SMALL_CASE = 8
"""However many cases there are, each gets this many vertices if it can, to have some shape."""
_LARGE_SHARE = 0.9
"""Of the size, for the large case before many tiny ones. The rest of a total is left for those."""
_MOST_CASES = 100_000
_MOST_VERTICES = 1_000_000
"""In all the cases of one input. More would take seconds to make."""
_MOST_UNCOUNTED_CASES = 10
"""Where neither a count nor a total says how many there may be."""
_DIFFERENT_CASES = 50
"""Further cases repeat these, since making 100,000 different ones takes many seconds."""
_PLAIN_SHARE = 0.2
"""Of random decisions. An input with every option extreme is often easy again."""
_ONE_CASE_SHARE = 0.8
"""Of random recipes. Many cases are each too small to have a hard shape."""
_SHAPE_ODDS = (
    *SHAPES,
    *("path", "star", "broom", "root-broom", "caterpillar", "two-arms", "binary") * 3,
)
"""Half of all random recipes have one of the shapes that juries rely on."""

_STANDARD = (
    ("thorny", "shuffled", "far", "any", "root"),
    ("random", "shuffled", "anywhere", "any", "log"),
    ("path", "down", "mixed", "highest", "half"),
    ("star", "shuffled", "hub", "high", "two"),
    ("two-arms", "up", "mixed", "ends", "quarter"),
    ("deep", "shuffled", "anywhere", "lowest", "highest"),
    ("broom", "shuffled", "leaves", "low-high", "half"),
    ("binary", "shuffled", "mixed", "small", "log"),
    ("caterpillar", "down", "deepest", "rising", "middle"),
    ("root-broom", "up", "same", "high-low", "quarter"),
    ("many-arms", "shuffled", "leaves", "tied", "root"),
    ("staircase", "shuffled", "far", "any", "root"),
    ("long-binary", "shuffled", "top", "falling", "root"),
    ("dumbbell", "shuffled", "far", "mixed", "highest"),
    ("spider", "down", "mixed", "any", "lowest"),
    ("forks", "shuffled", "down", "modest", "two"),
)
"""Shape, labels, vertices, values and named numbers. The earlier ones catch more bugs."""


class RecipeBook:
    def __init__(self, problem: Problem, seed: int) -> None:
        self._problem = problem
        self._format = problem.format
        self._seed = seed
        self._latest_tree: tuple[object, LabelledTree, Landmarks] | None = None
        """With what it was made from. The next recipe often differs only in its data."""

    @property
    def options(self) -> dict[Decision, Sequence[str]]:
        """For each decision that this format leaves open. The first option is the plain one."""
        return self._open.options

    @property
    def has_lines(self) -> bool:
        return self._open.most_lines > 0

    @cached_property
    def largest(self) -> Size:
        vertices = self._format.sizes()[-1]
        return Size(vertices, max(vertices, self._open.most_lines))

    def recipe(self, **by_kind: str) -> Recipe:
        """The plain recipe at the largest size, but for each kind of decision that is given."""
        options = {
            decision: wanted
            if (wanted := by_kind.get(decision.kind, "")) in offered
            else offered[0]
            for decision, offered in self.options.items()
        }
        return Recipe(options, self.largest, self._seed)

    def standard(self) -> list[Recipe]:
        """Fixed recipes that suit most problems."""
        kinds = ("shape", "labels", "vertices", "values", "number")
        return [self.recipe(**dict(zip(kinds, row, strict=True))) for row in _STANDARD]

    def of_each_shape(self) -> list[Recipe]:
        """With queries and values that are hard on most shapes."""
        return [
            self.recipe(shape=shape, vertices="mixed", values="even", number=number)
            for shape, number in zip(SHAPES, cycle(("half", "root", "highest")))
        ]

    def with_many_cases(self) -> list[Recipe]:
        return [self.recipe(cases=option) for option in self.options.get(CASES, ())[1:]]

    def random(self, rng: Random) -> Recipe:
        options = {
            decision: offered[0] if rng.random() < _PLAIN_SHARE else rng.choice(offered)
            for decision, offered in self.options.items()
        }
        options[SHAPE] = rng.choice(_SHAPE_ODDS)
        if CASES in options and rng.random() < _ONE_CASE_SHARE:
            options[CASES] = "one"
        return Recipe(options, self.largest, self._seed)

    def in_words(self, recipe: Recipe) -> Text:
        """Its shape, and whatever else is not plain."""
        return in_words(
            {
                decision: option
                for decision, option in recipe.options.items()
                if decision == SHAPE or option != self.options[decision][0]
            }
        )

    def make(self, recipe: Recipe) -> list[Case]:
        count, size = self._cases(recipe)
        if recipe.options.get(CASES) != "uneven":
            return self._alike(recipe.at(size), count)
        # What a large case leaves behind can make every later one slow to clear.
        large = self.make(recipe.but(CASES, "one").at(recipe.size.times(_LARGE_SHARE)))
        tiny = self._alike(recipe.at(Size(nearest(self._format.sizes(count), 2), 1)), count)
        room = bisect_left(
            range(1, count + 1), True, key=lambda more: not self._format.allows(large + tiny[:more])
        )
        return large + tiny[:room]

    def _alike(self, recipe: Recipe, count: int) -> list[Case]:
        rng, cases = Random(recipe.seed), []
        for index in range(min(count, _DIFFERENT_CASES)):
            tree, landmarks = self._tree(recipe, index)
            choices = RecipeChoices(recipe, landmarks, rng)
            edge_data = self._problem.tests.edge_data
            cases.append(make_case(self._format, tree, choices, count, edge_data))
        return list(islice(cycle(cases), count))

    def _cases(self, recipe: Recipe) -> tuple[int, Size]:
        """How many, and the size of each."""
        format, (vertices, lines), largest = self._format, recipe.size, self.largest.vertices
        counts, option = format.possible_counts, recipe.options.get(CASES, "one")
        if option == "one":
            return counts[0], Size(nearest(format.sizes(counts[0]), vertices), lines)
        if option == "several":
            count = nearest(counts, max(_SEVERAL, format.totals.get(SIZE, 0) // largest))
        else:
            count = nearest(counts, _MOST_CASES if format.counted else _MOST_UNCOUNTED_CASES)
        # Statements that set no total rarely mean every case to be of the largest size.
        total = min(format.totals.get(SIZE, largest), _MOST_VERTICES)
        sizes, share = format.sizes(count), vertices / largest
        each = nearest(sizes, max(_SMALL_CASE, total // count))
        if count > _DIFFERENT_CASES:
            count = nearest(counts, round(count * share))
        else:
            each = nearest(sizes, max(round(each * share), min(each, vertices, _SMALL_CASE)))
        return count, Size(each, max(1, lines * each // vertices))

    def _tree(self, recipe: Recipe, index: int) -> tuple[LabelledTree, Landmarks]:
        shape, vertices = recipe.options[SHAPE], recipe.size.vertices
        labels, roots = recipe.options[LABELS], recipe.options.get(ROOTS)
        key = (shape, labels, roots, vertices, recipe.seed, index)
        if self._latest_tree is None or self._latest_tree[0] != key:
            rng = Random(f"{recipe.seed} {index}")
            parents = self._format.fitted(SHAPES[shape](vertices - 1, rng))
            landmarks = Landmarks(parents)
            tree = LabelledTree(self._format, parents, RecipeChoices(recipe, landmarks, rng))
            self._latest_tree = key, tree, landmarks
        return self._latest_tree[1:]

    @cached_property
    def _open(self) -> OpenDecisions:
        return OpenDecisions(self._problem)
