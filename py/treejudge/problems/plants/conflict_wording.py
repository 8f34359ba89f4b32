"""Say in words why pins conflict."""

from collections.abc import Sequence

from ...basics.language import Text, counted

_LISTED = 6


def describe_pin(vertex: int, plant: Text | None, *, forced: bool) -> Text:
    if plant is None:
        return Text(f"nothing on {vertex}", f"{vertex} 上不种")
    if forced:
        return Text(f"{plant.en} on {vertex}", f"{vertex} 上种{plant.zh}")
    return Text(f"no {plant.en} on {vertex}", f"{vertex} 上不种{plant.zh}")


def describe_conflict(
    pins: Sequence[Text], vertex: int, neighbours: Sequence[int], *, busy: bool
) -> Text:
    """The vertex reaches one edge too few. If `busy`, some neighbours have plants, all in use."""
    which = _listed(pins)
    opening = Text(f"These pins conflict: {which.en}. ", f"这些限定互相矛盾：{which.zh}。")
    if len(neighbours) == 1:
        edge = f"{vertex}–{neighbours[0]}"
        return Text(
            f"{opening.en}The edge {edge} has no plant at either end.",
            f"{opening.zh}边 {edge} 的两端都没有植物。",
        )
    ends = _listed([Text(str(end), str(end)) for end in neighbours])
    count = len(neighbours)
    why = (
        Text("have no reach to spare", "已没有余力")
        if busy
        else Text("have no plant", "都没有植物")
    )
    return Text(
        f"{opening.en}Vertices {ends.en} {why.en}, so {vertex} must protect {count:,} edges, "
        f"and its plant reaches at most {counted(count - 1, 'edge')}.",
        f"{opening.zh}顶点 {ends.zh} {why.zh}，所以 {vertex} 必须保护 {count:,} 条边，"
        f"而它的植物最多保护 {count - 1:,} 条。",
    )


def _listed(items: Sequence[Text]) -> Text:
    """Two or more."""
    english, chinese = map(list, zip(*items[:_LISTED], strict=True))
    if len(items) > _LISTED:
        more = len(items) - _LISTED
        return Text(f"{', '.join(english)} and {more:,} more", f"{'、'.join(chinese)} 等")
    return Text(
        f"{', '.join(english[:-1])} and {english[-1]}",
        f"{'、'.join(chinese[:-1])} 和 {chinese[-1]}",
    )
