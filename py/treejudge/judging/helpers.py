"""What checkers and validators have in common: how they are run, and how they say no."""

import re

from ..basics.language import Text, excerpt
from ..basics.limits import MEGABYTE
from .endings import what_happened
from .faults import Kind
from .runs import Ending, Role, Run, Trial, as_text
from .setup import GIGABYTE

KATTIS_ACCEPTS = 42
KATTIS_REFUSES = 43
"""The exit statuses of the Kattis and ICPC problem package format."""

_SECONDS = 60.0
"""Their time is not judged, and Python in a browser is slow on the largest inputs."""
_QUOTED_LENGTH = 200
_SAYS_NO = re.compile(r"(?i)(?:wa|wrong|incorrect|invalid|illegal|答案错误|不合法|非法)\b")


def helper_trial(role: Role, text: str) -> Trial:
    return Trial(role, text, _SECONDS, 4 * GIGABYTE, MEGABYTE)


def exited_with(run: Run, *statuses: int) -> bool:
    return run.ending == Ending.EXIT and run.status in statuses and not run.faults


def is_refusal(run: Run) -> bool:
    """Whether it said no on purpose: by its status, or by an assertion."""
    if run.faults:
        return run.faults[-1].kind is Kind.ASSERTION
    return run.ending == Ending.EXIT and run.status != 0


def refusal_in_words(run: Run) -> Text | None:
    """For a run that exited with 0 but printed a refusal, as “WA: too long”. It follows a name."""
    en, zh = said(run)
    if not (exited_with(run, 0) and _SAYS_NO.match(en)):
        return None
    return Text(
        f"says “{en}” but exits with 0, which accepts. To refuse, exit with another status.",
        f"输出了“{zh}”，却以退出码 0 结束，这表示通过。要表示拒绝，须用其他退出码。",
    )


def said(run: Run) -> Text:
    """Its reason, or else how it ended."""
    if run.faults:
        return run.faults[-1].placed
    feedback = as_text(run.written.get("judgemessage.txt", b""))
    message = feedback.strip() or run.errors.strip() or run.text
    quoted = excerpt(" ".join(message.split()), _QUOTED_LENGTH)
    return Text(quoted, quoted) if quoted else what_happened(run)
