"""The user's checker, in either of the two usual conventions.

testlib:  checker INPUT OUTPUT ANSWER                  0 accepts, and another status refuses
Kattis:   checker INPUT ANSWER FEEDBACK_DIR < OUTPUT   42 accepts, and 43 refuses
"""

from collections.abc import Iterator
from functools import partial

from ..basics.language import Text, excerpt
from .endings import what_happened
from .helpers import (
    KATTIS_ACCEPTS,
    KATTIS_REFUSES,
    exited_with,
    helper_trial,
    is_refusal,
    refusal_in_words,
    said,
)
from .programs import BrokenProgramError, Programs
from .runs import OWN_FOLDER, Ending, Run, Running, as_text
from .tokens import Difference, is_number, is_plainly_malformed, with_each_word, words

_TESTLIB_FAIL = 3
"""The checker, or the trusted answer, is at fault."""
_MOST_TESTED_INPUTS = 30
"""The first inputs have one or two vertices, where a changed output may well be right too."""
_LEAST_TEST_SECONDS = 1.0
_TEST_SLOWDOWN = 5
"""A sound checker may loop on nonsense, so it gets only so many times its usual time."""
_OUT_OF_RANGE = ("1000003", "-2")
"""No vertex of a small tree, nor its count of anything. -1 often means "impossible"."""
_OPPOSITES = {"yes": "NO", "no": "YES"}


class Checker:
    def __init__(self, programs: Programs) -> None:
        self.doubt: Text | None = None
        """Set while it has accepted outputs, but has not been seen to refuse a wrong one."""
        self._programs = programs
        self._is_kattis: bool | None = None
        self._has_refused = self._refuses_empty_output = self._prints_its_decision = False
        self._tested: set[int] = set()
        """The hashes of the inputs on which it was given wrong outputs."""

    def difference(
        self, text: str, output: bytes, answer: bytes | None
    ) -> Running[Difference | None]:
        """Why the output is wrong, if it is. Raises BrokenProgramError if it cannot be believed."""
        run = yield from self._run(text, output, answer or b"")
        if self._accepts(run):
            yield from self._try_wrong_outputs(text, output, answer or b"", run)
            return None
        en, zh = said(run)
        # The empty file in place of an answer must not be why an output is refused.
        if answer is None and self._accepts((yield from self._run(text, output, output))):
            reason = Text(
                "compares with the right answer, and there is none. Add a trusted program.",
                "需要与正确答案比对，但目前没有答案。请添加对拍程序。",
            )
            raise _broken(reason, text, output)
        if run.status == _TESTLIB_FAIL and run.errors.startswith("FAIL"):
            reason = Text(
                f"says that it, or the trusted program, is wrong: {en}",
                f"认为它自己或对拍程序有错：{zh}",
            )
            raise _broken(reason, text, output)
        if answer is not None:
            yield from self._require_the_answer_to_pass(text, answer)
        # A crash is no decision, unless the output gave it nothing to read.
        unreadable = answer is not None and is_plainly_malformed(as_text(answer), as_text(output))
        if not (self._refuses(run) or (unreadable and run.ending == Ending.CRASH)):
            en, zh = what_happened(run)
            reason = Text(f"{en}, so it decided nothing.", f"{zh}，未能给出结论。")
            raise _broken(reason, text, output)
        return Difference(
            Text(f"the checker refuses the output: {en}", f"答案校验器拒绝了这份输出：{zh}")
        )

    def _require_the_answer_to_pass(self, text: str, answer: bytes) -> Running[None]:
        """A checker that refuses everything must not blame a right program."""
        run = yield from self._run(text, answer, answer)
        if not self._accepts(run):
            en, zh = said(run)
            reason = Text(
                f"refuses the trusted program's own output: {en}",
                f"拒绝了对拍程序自己的输出：{zh}",
            )
            raise _broken(reason, text, answer)

    def _try_wrong_outputs(
        self, text: str, accepted: bytes, answer: bytes, usual: Run
    ) -> Running[None]:
        """A checker that accepts everything must not pass a wrong program."""
        is_settled = self._has_refused or len(self._tested) >= _MOST_TESTED_INPUTS
        if is_settled or hash(text) in self._tested:
            return
        self._tested.add(hash(text))
        seconds = max(_LEAST_TEST_SECONDS, _TEST_SLOWDOWN * usual.seconds)
        passed, has_refused = [], False
        for wrong in _spoiled(as_text(accepted if accepted.strip() else answer.strip() or b"0")):
            run = yield from self._run(text, wrong, answer, seconds)
            has_refused |= self._refuses(run)
            if self._accepts(run):
                passed.append(wrong)
                # It may decide by what it prints, and exit otherwise only on nonsense.
                self._prints_its_decision |= _first_word(run) != _first_word(usual)
        # One that crashes on all of them at least lets no wrong output through.
        if not passed or (has_refused and not self._prints_its_decision):
            self._has_refused, self.doubt = True, None
            return
        bad, good = (excerpt(" ".join(words(as_text(each)))) for each in (passed[0], accepted))
        self.doubt = Text(
            f"The checker was not seen to refuse a wrong output: it takes “{bad}” as well as "
            f"“{good}”. To refuse one, it must exit with a status other than 0.",
            f"未见答案校验器拒绝过错误的输出：“{bad}”和“{good}”它都接受。"
            "要拒绝一份输出，它必须以非 0 的退出码结束。",
        )
        # Where nearly any output is right, a sound checker still refuses an empty one.
        if not self._refuses_empty_output:
            run = yield from self._run(text, b"", answer, seconds)
            self._refuses_empty_output = self._refuses(run)
        if len(self._tested) == _MOST_TESTED_INPUTS and not self._refuses_empty_output:
            reason = Text(
                "accepts plainly wrong outputs, such as this one. To refuse an output, it must "
                "exit with a status other than 0.",
                "接受了明显错误的输出，例如下面这份。要拒绝一份输出，它必须以非 0 的退出码结束。",
            )
            raise _broken(reason, text, passed[0])

    def _run(
        self, text: str, output: bytes, answer: bytes, seconds: float | None = None
    ) -> Running[Run]:
        """Until a run has shown which convention it follows, both are tried."""
        # A Kattis checker that finds nothing on its standard input might wait for ever.
        trial = helper_trial("checker", as_text(output))
        trial = trial._replace(seconds=seconds or trial.seconds)
        as_testlib = trial._replace(files=[text.encode(), output, answer])
        as_kattis = trial._replace(files=[text.encode(), answer], arguments=[OWN_FOLDER])
        run = yield from self._programs.run(as_kattis if self._is_kattis else as_testlib)
        if self._is_kattis is None and exited_with(run, 0):
            self._is_kattis = False
        elif self._is_kattis is None:
            other = yield from self._programs.run(as_kattis)
            if any(exited_with(each, KATTIS_ACCEPTS, KATTIS_REFUSES) for each in (run, other)):
                self._is_kattis, run = True, other
        if not self._is_kattis and (reason := refusal_in_words(run)):
            raise _broken(reason, text, output)
        return run

    def _accepts(self, run: Run) -> bool:
        return exited_with(run, KATTIS_ACCEPTS if self._is_kattis else 0)

    def _refuses(self, run: Run) -> bool:
        return exited_with(run, KATTIS_REFUSES) if self._is_kattis else is_refusal(run)


def _spoiled(output: str) -> Iterator[bytes]:
    """Outputs of the same shape, which a checker can read but should refuse."""

    def changed(word: str, number: str | None) -> str:
        if not is_number(word):
            return _OPPOSITES.get(word.lower(), word + "x")
        return number or word.translate(str.maketrans("0123456789", "1234567890"))

    for number in (*_OUT_OF_RANGE, None):
        yield with_each_word(output, partial(changed, number=number)).encode()


def _first_word(run: Run) -> list[str]:
    return [word for word in words(run.errors + run.text)[:1] if not is_number(word)]


def _broken(what: Text, text: str, output: bytes) -> BrokenProgramError:
    reason = Text(f"the checker {what.en}", f"答案校验器{what.zh}")
    return BrokenProgramError(reason, text, as_text(output))
