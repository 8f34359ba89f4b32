import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from tests.terminal.running.trials import on_posix, told, trial
from tests.terminal.waiting import PATIENCE, wait_until
from treejudge.judging.runs import OWN_FOLDER
from treejudge.terminal.running import process
from treejudge.terminal.running.errors import ProgramError
from treejudge.terminal.running.prepare import prepare

if os.name == "posix":
    from treejudge.terminal.running import posix, process_table

MEGABYTE = 2**20
SPAWN = """
import subprocess, sys, time
child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(600)"])
open(sys.argv[1], "w").write(str(child.pid))
input()
"""
FLOOD = "while True: sys.stdout.write('x' * 9999)"
SPIN = "import time\nwhile time.process_time() < 0.1: pass\n"


@pytest.fixture
def program(tmp_path):
    return lambda source, *arguments: prepare(
        [sys.executable, "-S", "-c", source, *map(str, arguments)], tmp_path
    )


@pytest.fixture
def run(program):
    return lambda *words, **limits: program(*words).run(trial("7\n" * 10**5, **limits))


@pytest.fixture(params=["as here", pytest.param("as on macOS", marks=on_posix)])
def _each_way_to_look(request, monkeypatch):
    if request.param == "as on macOS":
        monkeypatch.setattr(posix, "_rows", process_table.from_ps)


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_output_is_the_bytes_that_were_written(run):
    ran = run(
        "import os; input(); os.write(1, b'\\xca\\xf7\\r\\n'); os.write(2, b'x'); os._exit(3)"
    )
    assert (told(ran), ran.output, ran.errors, ran.status) == ("exit", b"\xca\xf7\r\n", "x", 3)


def test_a_message_is_read_in_the_systems_encoding(run, monkeypatch):
    monkeypatch.setattr("locale.getencoding", lambda: "cp936")
    assert run("import os; os.write(2, '数组越界\\r\\n!'.encode('gbk'))").errors == "数组越界\n!"


def test_rust_writes_utf_8_whatever_the_systems_encoding(program, monkeypatch):
    monkeypatch.setattr("locale.getencoding", lambda: "cp936")
    rust = program("import os; input(); os.write(2, bytes.fromhex('e6a091'))")
    rust.traits = rust.traits._replace(language="rust")
    assert rust.run(trial("1\n")).errors == "树"


def test_files_are_given_as_arguments(run):
    source = "import sys; print(*(open(name).read() for name in sys.argv[1:]))"
    assert run(source, files=[b"in", b"out"]).output.split() == [b"in", b"out"]


def test_a_file_in_its_own_folder_comes_back_though_it_runs_in_the_users(run):
    source = "import sys; open(sys.argv[2] + 'message.txt', 'w').write(sys.argv[1])"
    assert run(source, arguments=["7", OWN_FOLDER]).written == {"message.txt": b"7"}


def test_standard_error_may_be_only_counted_and_still_tells_of_a_crash(run):
    ran = run("import os; os.write(2, b'x' * 999 + b'\\n'); assert 0, 'no'", keeps_errors=False)
    assert (told(ran), ran.errors, ran.error_bytes > 1000) == ("crash; ASSERTION no", "", True)


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_a_flood_is_cut_off(run, stream, monkeypatch):
    monkeypatch.setattr(process, "_STDERR_BYTES", MEGABYTE)
    assert told(run("import sys\n" + FLOOD.replace("stdout", stream))) == "output"


def test_time_is_cpu_time_with_the_childrens(run):
    source = "import subprocess as s, sys, time; s.run([sys.executable, '-S', '-c', sys.argv[1]])\n"
    ran = run(source + "input(); time.sleep(0.3); print(time.process_time())", SPIN)
    assert 0.1 <= ran.seconds - float(ran.output) < 0.3


def test_a_busy_child_is_stopped(run):
    source = "import subprocess as s, sys; s.run([sys.executable, '-S', '-c', 'while True: pass'])"
    stopped = run(source, seconds=0.15)
    assert (told(stopped), stopped.seconds > 0.15) == ("time", True)


@pytest.mark.usefixtures("_each_way_to_look")
def test_a_program_that_only_waits_is_stopped(run, monkeypatch):
    monkeypatch.setattr(process, "_SPARE_WAITING_SECONDS", -PATIENCE + 0.05)
    assert told(run("import time\nwhile True: time.sleep(0.01)")) == "time"


@on_posix
def test_queuing_for_a_core_is_not_waiting(run, monkeypatch):
    monkeypatch.setattr(process, "_SPARE_WAITING_SECONDS", -PATIENCE + 0.05)
    assert told(run(SPIN + "input()")) == "exit"


def test_memory_is_what_was_touched_however_briefly_and_none_of_ours(run):
    ours = b"x" * 100 * MEGABYTE
    source = "import mmap; input(); untouched = mmap.mmap(-1, 2**28); b'x' * %d * 2**20"
    least, most = (run(source % size).memory_bytes for size in (0, 40))
    assert least < 25 * MEGABYTE < len(ours)
    assert 35 * MEGABYTE < most - least < 45 * MEGABYTE


@pytest.mark.usefixtures("_each_way_to_look")
def test_a_program_is_stopped_at_its_memory_limit(run):
    source = "import time; kept = b'x' * 2**26; time.sleep(600)"
    assert told(run(source, memory_bytes=2**25)) == "memory"


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the linker sets it")
def test_a_command_gets_a_judges_stack(run):
    theirs = run("import resource as r; print(r.getrlimit(r.RLIMIT_STACK)[0])").output
    assert int(theirs) == 512 * MEGABYTE


def test_a_command_that_ignores_its_input_is_known(run):
    assert not run("print(0)").read_input


@on_posix
def test_reading_by_another_name_counts(run):
    assert run("print(len(open('/dev/stdin').read()))").read_input


def test_a_command_may_be_one_string(tmp_path):
    quoted = prepare(f'"{sys.executable}" -S -c "print(input() * 2)"', tmp_path)
    assert (quoted.traits.language, quoted.run(trial("4")).output.strip()) == ("command", b"44")


@pytest.mark.parametrize(
    ("named", "words"),
    [("none-such B", "none-such was not found"), ("my none.cpp", "there is no such file")],
)
def test_what_is_missing_is_named(tmp_path, named, words):
    with pytest.raises(ProgramError, match=words):
        prepare(named, tmp_path)


@on_posix
def test_a_file_that_the_system_cannot_start_is_named(write, tmp_path):
    write("mine", "#!/none/such").chmod(0o755)
    with pytest.raises(ProgramError, match="mine cannot be started"):
        prepare("mine", tmp_path).run(trial(""))


@pytest.mark.parametrize(("then", "ending"), [(FLOOD, "output"), ("", "exit")])
def test_no_child_is_left_behind(run, tmp_path, then, ending):
    assert told(run(SPAWN + then, tmp_path / "pid")) == ending
    wait_until(lambda: has_ended(int((tmp_path / "pid").read_text())))


def test_programs_run_side_by_side(program):
    def outputs(number):
        echo = program("print(input())")
        return {int(echo.run(trial(f"{number}\n")).output) for _ in range(3)}

    with ThreadPoolExecutor() as pool:
        assert list(pool.map(outputs, range(3))) == [{0}, {1}, {2}]


@on_posix
def test_ctrl_c_just_as_a_program_starts_leaves_nothing(program, monkeypatch):
    started = []

    def interrupt(pid, _):
        started.append(pid)
        raise KeyboardInterrupt

    monkeypatch.setattr("treejudge.terminal.running.posix.Process", interrupt)
    with pytest.raises(KeyboardInterrupt):
        program("import time; time.sleep(600)").run(trial(""))
    wait_until(lambda: has_ended(started[0]))


@on_posix
@pytest.mark.slow
@pytest.mark.parametrize(("ending", "status"), [("SIGINT", 130), ("SIGTERM", 130), ("SIGKILL", -9)])
def test_ending_treejudge_ends_the_program(tmp_path, ending, status):
    pid = tmp_path / "pid"
    sleeper = [sys.executable, "-c", SPAWN + "time.sleep(600)", pid]
    command = [sys.executable, "-m", "treejudge", "stress", "plants", "--time-limit", "600"]
    stress = subprocess.Popen(
        [*command, "--", *sleeper], env=os.environ | {"TMPDIR": str(tmp_path)}
    )
    try:
        wait_until(lambda: pid.exists() and pid.read_text())
    finally:
        stress.send_signal(signal.Signals[ending])
    assert stress.wait(PATIENCE) == status
    wait_until(lambda: has_ended(int(pid.read_text())))
