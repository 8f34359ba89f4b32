"""A stage whose inputs are all known beforehand: the small ones, or those of a built-in problem."""

from collections.abc import Sequence

from ...generating.small_inputs import SmallInput
from ...judging.trusted import TRUSTED_SECONDS
from .stage import Stage, Test, Tests


class ListedInputs(Stage):
    def __init__(self, inputs: Sequence[SmallInput]) -> None:
        super().__init__()
        self._inputs = inputs

    def tests(self) -> Tests[None]:
        for done, (source, checks) in enumerate(self._inputs):
            self.progress = done / len(self._inputs)
            yield Test(source, checks, TRUSTED_SECONDS, spares_the_trusted=True)
