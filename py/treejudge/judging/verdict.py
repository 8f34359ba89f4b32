from enum import StrEnum

from ..basics.language import Text


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    NO_FAILURE = "no failure found"
    """Nothing went wrong, but too little was shown to accept."""
    CANNOT_RUN = "cannot run here"
    """It says nothing against the program."""
    WRONG_ANSWER = "wrong answer"
    FORMAT_FAULT = "format fault"
    RUNTIME_ERROR = "runtime error"
    TIME_LIMIT = "time limit"
    MEMORY_LIMIT = "memory limit"
    OUTPUT_LIMIT = "output limit"
    INPUT_NOT_READ = "input not read"
    """The output is wrong, but the program never looked at the test."""
    UNDEFINED = "undefined behaviour"
    """No output was seen to be wrong, but the checks caught a fault."""

    @property
    def is_against_the_program(self) -> bool:
        return self not in (Verdict.ACCEPTED, Verdict.NO_FAILURE, Verdict.CANNOT_RUN)

    @property
    def is_a_limit(self) -> bool:
        """Whether it rests on a measurement, which can differ from run to run."""
        return self in (Verdict.TIME_LIMIT, Verdict.MEMORY_LIMIT)

    @property
    def text(self) -> Text:
        return Text(self.value, _CHINESE[self])


_CHINESE = {
    Verdict.ACCEPTED: "通过",
    Verdict.NO_FAILURE: "未发现错误",
    Verdict.CANNOT_RUN: "无法在这里运行",
    Verdict.WRONG_ANSWER: "答案错误",
    Verdict.FORMAT_FAULT: "格式错误",
    Verdict.RUNTIME_ERROR: "运行错误",
    Verdict.TIME_LIMIT: "超时",
    Verdict.MEMORY_LIMIT: "内存超限",
    Verdict.OUTPUT_LIMIT: "输出超限",
    Verdict.INPUT_NOT_READ: "未读取输入",
    Verdict.UNDEFINED: "未定义行为",
}
