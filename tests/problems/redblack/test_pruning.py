"""Each rule in cuts.py and signed_cuts.py, in positions judged by unpruned minimax."""

from functools import cache
from itertools import permutations
from random import Random

import pytest

from tests.oracles import BruteGame
from tests.samples import WEIGHTS, random_games
from treejudge.basics.case import Case
from treejudge.problems.redblack.cuts import PrunedCuts
from treejudge.problems.redblack.game import SIGN, Game, members
from treejudge.problems.redblack.signed_cuts import SignedCuts

MONOTONE = [kind for kind in WEIGHTS if kind != "negative"]


class Spot:
    """A position, with what each legal cut is worth to the mover."""

    def __init__(self, edges, game, standing, mover):
        self.edges, self.game, self.standing, self.mover = edges, game, standing, mover
        self.worth = {cut: mover * d for cut, d in game.outcomes(standing, mover).items()}
        self.value = mover * game.value(standing, mover)
        self.gain = self.value - self.balance(standing)

    def balance(self, branches):
        return sum(self.mover * self.game.colour[b] * self.game.weight[b] for b in branches)

    def limb(self, branch):
        return self.standing - self.game.after(self.standing, branch)

    def is_clean(self, cut):
        return self.limb(cut) & self.worth.keys() == {cut}

    def yield_of(self, cut):
        foes = self.limb(cut) - self.worth.keys()
        return self.game.weight[cut] - self.balance(foes)

    def is_safe(self, branch):
        below, colour = self.game.parent[branch], self.game.colour
        return below == 0 or (colour[below] == colour[branch] and self.is_safe(below))

    def take_of(self, cut):
        lost = filter(self.is_safe, self.limb(cut) & self.worth.keys())
        return self.yield_of(cut) - self.balance(lost)

    def trunks(self):
        return {base: self.limb(base) for base in self.standing if self.game.parent[base] == 0}

    def gain_without(self, branches):
        return Spot(self.edges, self.game, self.standing - branches, self.mover).gain

    def as_searched(self, kind):
        """The solver's cuts, and the position as it writes it."""
        cuts = (PrunedCuts if kind in MONOTONE else SignedCuts)(Game(Case.of(self.edges)))
        return cuts, sum(1 << branch for branch in self.standing), SIGN.index(self.mover)


@cache
def spots(kind):
    rng, found = Random(1), []
    for edges in random_games(kind, 250, 10):
        game = BruteGame(edges)
        standing = game.start
        while standing:
            found += [Spot(edges, game, standing, mover) for mover in SIGN]
            standing = game.after(standing, rng.choice(sorted(standing)))
    return found


def assert_dominance(kind, dominates):
    pairs = [
        (spot.worth[kept], spot.worth[dropped])
        for spot in spots(kind)
        for kept, dropped in permutations(spot.worth, 2)
        if dominates(spot, kept, dropped)
    ]
    assert len(pairs) > 100
    assert all(kept >= dropped for kept, dropped in pairs)


@pytest.mark.parametrize("kind", MONOTONE)
def test_a_clean_cut_is_never_worse_than_passing(kind):
    for spot in spots(kind):
        passing = spot.mover * spot.game.value(spot.standing, -spot.mover)
        assert all(spot.worth[cut] >= passing for cut in spot.worth if spot.is_clean(cut))


def test_with_negative_weights_passing_can_be_better():
    assert any(s.value < s.mover * s.game.value(s.standing, -s.mover) for s in spots("negative"))


@pytest.mark.parametrize("kind", WEIGHTS)
def test_rule_1_the_risks_bound_the_gain(kind):
    for spot in spots(kind):
        cuts, standing, side = spot.as_searched(kind)
        risks = cuts.risks(standing)
        assert -risks[side] <= spot.gain <= risks[1 - side]


@pytest.mark.parametrize("kind", MONOTONE)
def test_rule_2_a_trunk_of_one_colour_changes_no_gain(kind):
    for spot in spots(kind):
        for trunk in spot.trunks().values():
            if len({spot.game.colour[branch] for branch in trunk}) == 1:
                assert spot.gain == spot.gain_without(trunk)


@pytest.mark.parametrize("kind", MONOTONE)
def test_rule_3_a_heavier_clean_cut_beyond_a_leafs_parent(kind):
    def dominates(spot, cut, leaf):
        parent, weight = spot.game.parent[leaf], spot.game.weight
        beyond = spot.limb(parent) - {parent} if parent else spot.standing
        is_leaf = spot.limb(leaf) == {leaf}
        return is_leaf and cut in beyond and spot.is_clean(cut) and weight[cut] >= weight[leaf]

    assert_dominance(kind, dominates)


@pytest.mark.parametrize("kind", MONOTONE)
def test_rule_4_as_great_a_yield_further_out(kind):
    def dominates(spot, far, near):
        return far in spot.limb(near) and spot.yield_of(far) >= spot.yield_of(near)

    assert_dominance(kind, dominates)


@pytest.mark.parametrize("kind", MONOTONE)
def test_rule_5_as_great_a_take_as_the_base_has(kind):
    def dominates(spot, cut, base):
        return cut in spot.trunks().get(base, ()) and spot.take_of(cut) >= spot.take_of(base)

    assert_dominance(kind, dominates)


@pytest.mark.parametrize("kind", MONOTONE)
def test_rule_6_what_grows_beside_the_only_mixed_limb_changes_no_gain(kind):
    trimmed = 0
    for spot in spots(kind):
        colour = spot.game.colour
        for base, trunk in spot.trunks().items():
            others = {branch for branch in trunk if colour[branch] != colour[base]}
            for branch in trunk - others:
                if spot.game.parent[branch] == base and others <= spot.limb(branch):
                    beside = trunk - spot.limb(branch) - {base}
                    trimmed += bool(others and beside)
                    assert spot.gain == spot.gain_without(beside)
    assert trimmed > 5


@pytest.mark.parametrize("kind", WEIGHTS)
def test_the_heaviest_of_twin_leaves(kind):
    def dominates(spot, heavy, light):
        game, leaves = spot.game, spot.limb(heavy) | spot.limb(light) == {heavy, light}
        twins = leaves and game.parent[heavy] == game.parent[light]
        return twins and game.weight[heavy] >= game.weight[light]

    assert_dominance(kind, dominates)


@pytest.mark.parametrize("kind", WEIGHTS)
def test_together_the_rules_prune_and_keep_a_best_cut(kind):
    pruned = 0
    for spot in spots(kind):
        cuts, standing, side = spot.as_searched(kind)
        risks = cuts.risks(standing)
        if not any(risks):
            continue
        shares = []
        for take, limb, give in cuts.worth_trying(standing, side):
            left = cuts.risks(standing ^ limb)
            assert take + give + sum(left) == sum(risks)
            after = Spot(spot.edges, spot.game, spot.standing - set(members(limb)), -spot.mover)
            shares.append(take + left[side] - after.gain)
        assert max(shares) == risks[side] + spot.gain
        pruned += len(spot.worth) - len(shares)
    assert pruned > 50
