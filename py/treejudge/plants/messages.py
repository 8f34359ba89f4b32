"""What `plants` says."""

from ..language import Text, excerpt


def plant_name(reach: int | None) -> Text:
    match reach:
        case None:
            return Text("Starfruit", "杨桃")
        case 1:
            return Text("Peashooter", "豌豆射手")
        case 2:
            return Text("Split Pea", "双向射手")
        case _:
            return Text(f"{reach}-way Pea", f"{reach} 向射手")


def bad_plant(entry: str, longest_reach: int, highest_price: int) -> Text:
    return Text(
        f"“{excerpt(entry)}” in the price list is not REACH:PRICE, such as 2:175 or all:500 "
        f"(a reach is 1 to {longest_reach:,} or all; a price is 0 to {highest_price:,})",
        f"价目表中的“{excerpt(entry)}”不符合“边数:价格”的格式，例如 2:175 或 all:500"
        f"（边数为 1 到 {longest_reach:,} 或 all，价格为 0 到 {highest_price:,}）",
    )


def too_many_plants(most: int) -> Text:
    return Text(
        f"the price list is past the limit of {most} plants",
        f"价目表超过了 {most} 种植物的上限",
    )


def no_such_vertex(vertex: int) -> Text:
    return Text(f"this case has no vertex {vertex}", f"这组数据中没有顶点 {vertex}")


def bad_pin(vertex: int) -> Text:
    return Text(
        f"the pins on vertex {vertex} do not fit each other or the price list",
        f"顶点 {vertex} 上的限定互相矛盾，或与价目表不符",
    )
