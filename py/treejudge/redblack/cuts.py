"""The cuts worth trying in a position, and what is at stake in it.

The search keeps score by what *falls*. If no branch ever fell, each would be scored by its
owner and D would be the balance of all weights. So a cut *gains* the mover the foe's weight
that it brings down, less their own, and a finished game has nothing left to gain.

    limb    a branch with all that still stands beyond it
    trunk   a limb that grows from the ground
    clean   said of a cut that brings down none of the mover's own branches
    risk    the most that a side can still be made to lose

With no negative weight, nobody minds having to move: a side with a branch has a clean cut,
and that is never worse than passing, since it keeps every other plan and only takes options
from the foe. Rules 1 to 4 rest on that. Rule 5 holds for any weights.

1. A side risks only the branches that stand beyond a foe's branch. Clean cuts save the rest.
2. A trunk of one colour is dropped: cutting it cleanly is just a way to pass.
3. A leaf is not tried if a clean cut at least as heavy grows from the leaf's own parent
   node or beyond. Make that cut instead; if the plan later calls for it, the leaf still
   stands, because whatever fells the leaf would have felled that branch too.
4. A branch is not tried if one of the mover's branches beyond it has as great a *yield*:
   its weight plus the foe's weight that it fells. Cut that one, and give up the rest of the
   limb to the foe. A trunk's own weight is left out of its yield, for it cannot fall.
5. Of the mover's leaves on one node, only the heaviest is tried: they differ in nothing else.

tests/redblack/test_pruning.py holds each rule against the unpruned search.
"""

from .game import Game

Cut = tuple[int, int, int, int, int, int, int]
"""Rank (lowest first), limb, gain, the mover's and the foe's risk that go with the limb,
the branches that keep its trunk two-coloured, and a mask of everything but that trunk."""

_Limb = tuple[Cut | None, int, int, int, int, int, int]
"""The cut at its base unless rule 4 bars it; then, for the base's owner and for the foe,
the weight, the risk and the greatest yield in the limb."""


class Cuts:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._monotone = min(game.weight) >= 0
        self._limbs: dict[int, _Limb] = {}
        self._by_trunk: tuple[dict[int, list[Cut]], ...] = ({}, {})

        nodes = len(game.parent)
        self._children: list[list[int]] = [[] for _ in range(nodes)]
        self._base = [0] * nodes
        """The branch from the ground that carries each branch; 0 if trunks are not told apart."""
        self._risk = [0] * nodes
        """What a branch's owner loses if it falls. When negative, it is the foe's loss."""
        self._trace_from_the_ground()

        self._candidates: tuple[dict[int, list[tuple[int, int, int, int]]], ...] = ({}, {})
        """By side and trunk, heaviest first: branch, its bit, its limb, and its rivals."""
        self._list_candidates()

    def stakes(self, standing: int) -> tuple[int, list[int]]:
        """The standing branches that still matter, and the risk of each side."""
        game, risks = self._game, [0, 0]
        for base in self._children[0]:
            trunk = standing & game.limb[base]
            side = game.owner[base]
            if self._monotone and not trunk & game.owned[1 - side]:
                standing ^= trunk  # rule 2
            elif trunk:
                _, _, _, own_risk, foe_risk, _, _ = self._limbs.get(trunk) or self._weigh(
                    base, trunk
                )
                risks[side] += own_risk
                risks[1 - side] += foe_risk
        return standing, risks

    def worth_trying(self, standing: int, side: int) -> list[Cut]:
        """Most promising first."""
        known = self._by_trunk[side]
        cuts: list[Cut] = []
        for whole, candidates in self._candidates[side].items():
            if trunk := standing & whole:
                found = known.get(trunk)
                if found is None:
                    found = known[trunk] = self._sift(trunk, side, candidates)
                cuts += found
        cuts.sort()
        return cuts

    def forget(self) -> None:
        self._limbs.clear()
        for known in self._by_trunk:
            known.clear()

    def _sift(
        self, trunk: int, side: int, candidates: list[tuple[int, int, int, int]]
    ) -> list[Cut]:
        limbs = self._limbs
        # Without rule 3, only another leaf can stand in for a leaf.
        spoilers = self._game.owned[side] if self._monotone else -1
        cuts = []
        stand_ins = 0
        for branch, bit, whole, rivals in candidates:
            if trunk & bit:
                limb = trunk & whole
                if limb == bit and stand_ins & rivals:
                    continue  # rules 3 and 5
                if limb & spoilers == bit:
                    stand_ins |= bit
                cut = (limbs.get(limb) or self._weigh(branch, limb))[0]
                if cut:
                    cuts.append(cut)
        return cuts

    def _weigh(self, branch: int, limb: int) -> _Limb:
        game, limbs = self._game, self._limbs
        owner, wholes = game.owner, game.limb
        side = owner[branch]
        own = foe = own_risk = foe_risk = own_yield = foe_yield = 0
        for child in self._children[branch]:
            if twig := limb & wholes[child]:
                if owner[child] == side:
                    _, a, b, c, d, e, f = limbs.get(twig) or self._weigh(child, twig)
                else:
                    _, b, a, d, c, f, e = limbs.get(twig) or self._weigh(child, twig)
                own, foe, own_risk, foe_risk = own + a, foe + b, own_risk + c, foe_risk + d
                if e > own_yield:
                    own_yield = e
                if f > foe_yield:
                    foe_yield = f

        weight, risk, base = game.weight[branch], self._risk[branch], self._base[branch]
        # Only an ordering: what the cut saves and fells, less what it throws away.
        rank = 2 * (own - foe - risk) - own_risk
        if risk > 0:
            own_risk += risk
        elif risk:
            foe_risk -= risk

        cut: Cut | None = None
        if not self._monotone:
            cut = (rank, limb, foe - own, own_risk, foe_risk, -1, -1)
        elif not own or own_yield < (foe if branch == base else foe + weight):  # rule 4
            contested = wholes[base] & game.owned[1 - owner[base]]
            cut = (rank, limb, foe - own, own_risk, foe_risk, contested, ~wholes[base])
        if foe + weight > own_yield:
            own_yield = foe + weight
        limbs[limb] = weighed = (cut, own + weight, foe, own_risk, foe_risk, own_yield, foe_yield)
        return weighed

    def _trace_from_the_ground(self) -> None:
        game, children, base, risk = self._game, self._children, self._base, self._risk
        parent, owner, weight, monotone = game.parent, game.owner, game.weight, self._monotone
        mixed = [False] * len(parent)  # both colours lie on the way up to the branch
        for branch in reversed(game.upward):
            below = parent[branch]
            children[below].append(branch)
            if monotone:
                base[branch] = base[below] or branch
            if below and (mixed[below] or owner[below] != owner[branch] or not monotone):
                mixed[branch] = True
                risk[branch] = weight[branch]  # rule 1

    def _list_candidates(self) -> None:
        game, base = self._game, self._base
        parent, owner, limb = game.parent, game.owner, game.limb
        rivals = limb
        if not self._monotone:
            rivals = [sum(1 << child for child in family) for family in self._children]
        for branch in sorted(game.upward, key=game.weight.__getitem__, reverse=True):
            candidate = (branch, 1 << branch, limb[branch], rivals[parent[branch]])
            self._candidates[owner[branch]].setdefault(limb[base[branch]], []).append(candidate)
