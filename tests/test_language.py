"""Every message has both languages. static/language.test.js checks those of the page."""

import ast
import re
from pathlib import Path

import treejudge

CHINESE = re.compile("[\u4e00-\u9fff]")


def messages():
    for path in Path(treejudge.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "Text":
                yield f"{path.name}:{node.lineno}", node.args


def words(expression):
    constants = (n.value for n in ast.walk(expression) if isinstance(n, ast.Constant))
    return "".join(value for value in constants if isinstance(value, str))


def test_no_message_lacks_a_language():
    found = list(messages())
    assert len(found) > 50
    for place, (english, chinese) in found:
        assert not CHINESE.search(words(english)), place
        if re.search("[a-z]{2}", words(english)):
            assert CHINESE.search(words(chinese)), place
