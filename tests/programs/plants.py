"""A contestant's `plants` program. The tests set BUG, here or as the first argument."""

import sys

BUG = sys.argv[1] if sys.argv[1:] else None

numbers = map(int, sys.stdin.read().split())
cases = next(numbers)
saw_a_hub = False
for _ in range(1 if BUG == "one-case" else cases):
    n = next(numbers)
    near = [[] for _ in range(n)]
    for _ in range(n - 1):
        u, v = next(numbers), next(numbers)
        near[u].append(v)
        if BUG != "parent-first":
            near[v].append(u)

    order = [(0, -1, 0)]
    for u, parent, depth in order:
        order += [(v, u, depth + 1) for v in near[u] if v != parent]
    dp = [(0, 0)] * n
    for u, parent, _ in reversed(order):
        kids = [dp[v] for v in near[u] if v != parent]
        total = sum(kid[1] for kid in kids)
        gains = sorted([max(0, kid[1] - kid[0]) for kid in kids] + [0, 0])
        pair = gains[-1] + (0 if BUG == "split-pea-one-child" else gains[-2])
        star = 500 + sum(map(min, kids))
        if BUG == "starfruit-sums":
            star = 500 + min(total, sum(kid[0] for kid in kids))
        if BUG == "no-starfruit":
            star = 10**9
        dp[u] = (
            min(total, total + 100 - gains[-1], total + 175 - pair),
            min(total + 100, total + 175 - gains[-1], star),
        )

    answer = dp[0][0] if BUG == "open-root" else min(dp[0])
    if BUG == "not-reset":
        answer += saw_a_hub
        saw_a_hub |= max(map(len, near)) >= 3
    if BUG == "small-array" and n > 505:
        answer = 0
    if BUG == "too-deep" and order[-1][2] > 40:
        raise RecursionError("too deep")
    print(f"${answer}")
