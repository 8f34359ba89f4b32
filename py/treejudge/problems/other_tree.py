"""An input that a built-in problem refuses may be the input of some other tree problem."""

from typing import NamedTuple

from ..basics import limits
from ..basics.errors import InputError
from ..basics.language import Text
from ..notation.syntax.parser import parse_format
from ..notation.trees.edges import Edges
from ..problem import Problem
from ..reading.diagnose.line_widths import problem_of_widths

_LONGEST = 3 * limits.MEGABYTE
"""A guess on a longer input would keep the user waiting for the error."""
_LONGEST_LOOKALIKE = 100_000
"""Lower, since an input with the problem's own line widths is most likely just mistyped."""


class Offer(NamedTuple):
    error: InputError
    notation: str | None = None
    """A format under which the input is a tree. It is shown beside the error."""


def offer_a_format(error: InputError, text: str, problem: Problem, *, chosen: bool) -> Offer:
    """`error` is what `problem`, which the user may have `chosen`, made of the tidied `text`."""
    is_settled = error.fix and (chosen or error.fix.problem)
    # One line of numbers under a size is as likely to be parents as to be an edge.
    is_lookalike = problem_of_widths(text, [problem]) and text.strip().count("\n") > 1
    if is_settled or len(text) > (_LONGEST_LOOKALIKE if is_lookalike else _LONGEST):
        return Offer(error)
    # Imported here, so that solving a valid input does not load the statement reader.
    from ..guessing import guess_format  # noqa: PLC0415

    try:
        guess = guess_format(text)
    except InputError:
        return Offer(error)
    # The first numbers of mistyped edges often pass for parents.
    has_edges = isinstance(parse_format(guess.notation).tree, Edges)
    if guess.is_loose or (is_lookalike and not has_edges):
        return Offer(error)

    if fix := error.fix:  # it can be either, so the button must say whose answer it leads to
        name, chinese = problem.name, problem.chinese_name or problem.name
        label = Text(f"{fix.label.en}, and solve as {name}", f"{fix.label.zh}，并按“{chinese}”求解")
        error = error.with_fix(fix._replace(label=label))
    return Offer(error, guess.notation)
