from tests.guessing.judges import copied, luogu
from treejudge.page.format_preview import describe_format, describe_statement


def test_a_statement_is_described_in_both_languages():
    section = "第一行一个整数 $n$。\n第二行 $n-1$ 个整数，是各结点的父亲。"
    described = describe_statement(copied(luogu(section, r"$n \le 99$", "4/1 4 1"), "katex"))
    assert described["format"] == "time 1.5s; memory 125MB; n=2?..99; parents"
    assert described["samples"] == [{"input": "4\n1 4 1\n", "answer": "7\n"}]
    time, _, size = described["limits"]
    assert (time["name"], time["found"]) == (("time", "时间"), True)
    assert size == {"name": ("n", "n"), "value": "2?..99", "words": "n≤99", "found": False}


def test_each_range_with_a_mark_is_asked_for_where_it_stands():
    typed = (
        "cases 1..9?; total n 50?\nn=2?..9 q=1..9; edges 1..5?; q lines ? vertex | 2 vertex 1..n?"
    )
    asks = describe_format(typed, [])["asks"]
    assert [(ask["label"].en, ask["value"], typed[ask["start"] : ask["end"]]) for ask in asks] == [
        ("cases", "1..9", "1..9?"),
        ("sum of n", "50", "50?"),
        ("n", "2..9", "2?..9"),
        ("weights", "1..5", "1..5?"),
        ("word 3 of the query “2 vertex …”", "1..n", "1..n?"),
    ]


def test_the_sample_that_does_not_fit_is_named():
    samples = ["2\n1 2\n", "4\n1 2\n2 3\n3 4\n"]
    assert describe_format("n=2..9; edges", samples)["misfit"] is None
    assert describe_format("n=2..3; edges", samples)["misfit"].en.startswith("sample 2, ")


def test_a_sample_in_place_of_a_format_is_recognised():
    assert describe_format("2\n1 2\n", []) == {"isStatement": True}


def test_a_lone_answer_is_the_bound_that_was_not_found():
    asks = describe_format("n=2?..1e5 k=1?..9?; values 0..100?; edges", [])["asks"]
    assert ["7".join(ask["around"]) for ask in asks] == ["7..1e5", "1..7", "0..7"]


def test_sentences_are_located_as_javascript_counts():
    section = "第一行一个整数 $n$。\n第二行 $n-1$ 个整数，是各结点的父亲。"
    text = luogu(section, r"$2 \le n \le 99$。保证树很矮。", "4/1 4 1", story="给定一棵🌲。")
    last = describe_statement(text)["sentences"][-1]
    units = text.encode("utf-16-le")[2 * last["start"] : 2 * last["end"]]
    assert (units.decode("utf-16-le"), last["mark"]) == ("保证树很矮。", "unread")
