"""What can go wrong inside a program. Runners name the kind; the words are here alone."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from ..basics.language import Text


class Kind(Enum):
    """Each value is the wording, with a {} for each argument. The page sends the name."""

    # Undefined behaviour, which a program may survive.
    ARRAY_INDEX = Text("index {0} is outside {1}", "下标 {0} 超出了 {1} 的范围")
    CONTAINER_INDEX = Text(
        "index {0} is outside a container of size {1}", "下标 {0} 超出了大小为 {1} 的容器"
    )
    PAST_ARRAY = Text("an access past the end of the array {0}", "访问越过了数组 {0} 的末尾")
    OUT_OF_BOUNDS = Text("an access outside an array or a container", "访问超出了数组或容器的范围")
    EMPTY_CONTAINER = Text("an element is taken from an empty container", "从空容器中取元素")
    LIBRARY_MISUSE = Text("the library is misused: {0}", "标准库用法有误：{0}")
    FREED_MEMORY = Text(
        "freed memory is used, as by a reference into a container that has changed since",
        "使用了已释放的内存，例如容器改变后仍在使用指向其中的引用",
    )
    NULL_POINTER = Text("a null pointer or an empty container is used", "使用了空指针或空容器")
    OVERFLOW = Text("overflow: {0} does not fit in {1}", "溢出：{0} 超出了 {1} 的范围")
    SHIFT = Text("a shift by {0} is outside the width of its type", "移位 {0} 位超出了类型的宽度")
    NO_RETURN = Text("this function ends without returning a value", "这个函数结束时没有返回值")
    OTHER_UNDEFINED = Text("undefined behaviour: {0}", "未定义行为：{0}")

    # Crashes.
    DIVISION = Text("division by zero", "除以零")
    BAD_ACCESS = Text(
        "invalid memory access: a bad index or pointer", "非法内存访问：下标越界或指针无效"
    )
    BAD_HEAP = Text(
        "the heap is damaged, probably by a write past the end of a vector",
        "堆已损坏，很可能是写 vector 时越界",
    )
    TRAP = Text(
        "illegal instruction: often a function that ends without returning its value",
        "非法指令：常见原因是函数结束时没有返回值",
    )
    ABORTED = Text("the program aborted", "程序异常中止")
    ASSERTION = Text("assertion failed: {0}", "断言失败：{0}")
    EXCEPTION = Text("{0} (uncaught)", "{0}（未捕获）")
    """In any thread, so the run may still end by EXIT with status 0."""
    SIGNAL = Text("it ended with {0}", "程序以 {0} 结束")

    # Where a run met a limit.
    STACK_OVERFLOW = Text(
        "stack overflow: the recursion is endless or too deep, or a local array is too large",
        "栈溢出：递归无穷或过深，或者局部数组太大",
    )
    OUT_OF_MEMORY = Text("out of memory", "内存不足")
    STILL_RUNNING = Text("it was still running here", "程序此时仍在这里运行")

    # Not the program's fault.
    KILLED = Text("the system ended it from outside", "程序被系统从外部终止")
    MISSING = Text("it needs {0}, which is not here", "程序需要 {0}，这里没有")
    NARROW_TYPE = Text(
        "it relies on a type that has 64 bits on a judge and 32 in the browser",
        "程序用到的类型在评测机上是 64 位，在浏览器中只有 32 位",
    )
    CANNOT_CATCH = Text(
        "an exception is thrown, and the browser cannot catch it", "抛出了异常，浏览器中无法捕获"
    )
    NO_CHECKS = Text("its checked build cannot run: {0}", "带检查的版本无法运行：{0}")

    WARNING = Text("the compiler warns: {0}", "编译器警告：{0}")

    @property
    def is_a_bug(self) -> bool:
        """Whether it is the program's own doing, however much time and memory it is given."""
        return self not in _CIRCUMSTANCES


_CIRCUMSTANCES = {
    *(Kind.STACK_OVERFLOW, Kind.OUT_OF_MEMORY, Kind.STILL_RUNNING, Kind.KILLED, Kind.MISSING),
    *(Kind.NARROW_TYPE, Kind.CANNOT_CATCH, Kind.NO_CHECKS, Kind.WARNING),
}


class Fault(NamedTuple):
    kind: Kind
    arguments: Sequence[str] = ()
    file: str = ""
    line: int | None = None
    source: str = ""
    """The text of that line."""

    @property
    def text(self) -> Text:
        return Text._make(wording.format(*self.arguments) for wording in self.kind.value)

    @property
    def placed(self) -> Text:
        """After its file and line, as a compiler would put it."""
        if self.line is None:
            return self.text
        return Text._make(f"{self.file}:{self.line}: {words}" for words in self.text)
