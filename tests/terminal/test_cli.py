import json
import os
import select
import signal
import subprocess
import sys

import pytest

from tests.pastes import ACCEPTED, REFUSED
from tests.samples import PLANTS, REDBLACK, TRAP, endless_game, game_input, plants_input
from tests.terminal.waiting import PATIENCE


def test_solve_holds_to_the_tables_of_pasted_input(cli):
    for problem, text, output, notice in ACCEPTED:
        status, out, err = cli("solve", problem, stdin=text)
        assert (status, out) == (0, output)
        assert notice in err if notice else not err
    for problem, text, _, words in REFUSED:
        status, out, err = cli("solve", problem, stdin=text)
        assert (status, out) == (2, "")
        assert words in err


def test_json_adds_the_solution(cli):
    [case] = json.loads(cli("solve", "redblack", "--json", stdin=REDBLACK)[1])["cases"]
    assert (case["answer"], case["output"]) == (300, "300")
    assert [cut["branch"] for cut in case["line"]] == [[2, 3], [1, 2], [0, 1]]
    _, case = json.loads(cli("solve", "plants", "--json", stdin=PLANTS)[1])["cases"]
    assert case["plan"] == [
        {"vertex": 1, "plant": "Split Pea", "reach": 2, "price": 175, "protects": [[1, 0], [1, 2]]}
    ]


def test_the_file_may_come_after_an_option(cli, tmp_path):
    (tmp_path / "in").write_text(PLANTS)
    assert cli("solve", "plants", "--plants", "all:1", tmp_path / "in")[:2] == (0, "$1\n$1\n")


def test_a_price_list(cli):
    assert cli("solve", "plants", "--plants", "all:1", stdin=plants_input(TRAP))[:2] == (0, "$2\n")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("solve chess", "invalid choice"),
        ("solve plants no-such-file", "no-such-file"),
        ("solve redblack --plants 1:1", "only to the problem plants"),
        ("solve plants --plants cheap", "price list"),
        ("gen redblack --size 65", "limit of 64"),
        ("stress plants", "needs your program"),
        ("stress plants --", "needs your program"),
        ("stress plants a.cpp -- ./a.out", "not both"),
        ("stress plants no-such.cpp", "no-such.cpp: there is no such file"),
        ("stress plants -- mine.cpp", "with no --"),
        ("stress plants --brute a b", "--brute is not needed"),
        ("stress plants a --format n=1..2;edges", "only to the problem tree"),
        ("stress plants a -o no-such/folder", "cannot be written"),
        ("stress tree a", "tree needs --format"),
        ("stress tree a --format n=1..2;edge", "edge"),
        ("stress tree a --format n=1..2;edges --tolerance 1e-6", "needs --brute"),
        ("stress tree a --format n=1..2;edges --brute a --tolerance tight", "tight"),
        ("gen tree --format no-such.txt", "no-such.txt: No such file"),
        ("gen tree --format n=1..9;edges --size 10", "10"),
        ("solve tree", "invalid choice"),
        ("solve plants - p.in", "unrecognized arguments: p.in"),
        ("--port 70000", "not a port"),
        ("sovle", "invalid choice"),
        ("solve plants a b", "unrecognized arguments: b"),
        ("stress plants -- ./no-such-program", "no-such-program"),
        ("stress plants --time-limit 0 -- x", "positive number"),
        ("serve --port 70000", "not a port"),
        ("check plants - -", "both"),
    ],
)
def test_bad_usage_exits_with_2(cli, arguments, words):
    status, out, err = cli(*arguments.split())
    assert (status, out) == (2, "")
    assert words in err


def test_gen_feeds_validate(cli):
    _, text, _ = cli("gen", "plants", "--shape", "hubs", "--size", 50, "--cases", 3, "--seed", 9)
    assert cli("validate", "plants", stdin=text) == (0, "valid: 3 cases\n", "")
    assert cli("validate", "plants", stdin=text + "\n")[0] == 1


def test_check(cli, tmp_path):
    (tmp_path / "in").write_text(plants_input([(0, 1)], TRAP))
    assert cli("check", "plants", tmp_path / "in", "-", stdin="$100\r\n$1000\r\n")[0] == 0
    status, out, err = cli("check", "plants", tmp_path / "in", "-", stdin="$100\n$1075\n")
    assert status == 1
    assert "case 1: accepted\ncase 2: wrong answer: expected $1000, got $1075\n" in out
    assert "Under a Starfruit" in err
    assert "only a guess" in err


def test_check_goes_by_the_prices_in_force_and_says_so(cli, write):
    status, _, err = cli(
        "check", "plants", write("in", PLANTS), "-", "--plants", "all:1", stdin="$1\n$1\n"
    )
    assert status == 0
    assert "not the judge's" in err


@pytest.mark.parametrize(
    ("given", "printed", "error"),
    [
        ("1\n2\n0 7\n", b"$100\n", "error: a.in: case 1, line 3"),
        (PLANTS, b"\xff", "error: a.out: line 1"),
    ],
)
def test_check_says_which_file_is_at_fault(cli, write, given, printed, error):
    status, _, err = cli("check", "plants", write("a.in", given), write("a.out", printed))
    assert (status, err[: len(error)]) == (2, error)


def test_a_format_may_be_a_file_as_notepad_saves_it(cli, write):
    notation = "n=3..9\r\nvalues -5..5\r\nparents ordered\r\n"
    file = write("format.txt", notation.encode("utf-8-sig"))
    _, text, _ = cli("gen", "tree", "--format", file, "--size", 7)
    assert [len(line.split()) for line in text.splitlines()] == [1, 7, 6]
    assert cli("validate", "tree", "--format", notation, stdin=text)[:2] == (0, "valid: 1 case\n")
    assert cli("validate", "tree", "--format", notation.replace("9", "6"), stdin=text)[0] == 1
    assert cli("gen", "tree", "--format", write("bad.txt", "oops"))[2].startswith(
        "error: bad.txt: "
    )


def test_a_guessed_format_fits_its_sample(cli):
    sample = "4\n7 1 9 9\n1 2\n3 1\n3 4\n"
    status, notation, _ = cli("format", stdin=sample)
    assert (status, notation.count("\n")) == (0, 1)
    assert "values" in notation
    assert cli("validate", "tree", "--format", notation, stdin=sample)[0] == 0
    assert cli("format", stdin="no tree here\n")[:2] == (2, "")


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("solve plants <&-", (2, "", "error: standard input is closed\n")),
        ("gen plants >&-", (2, "", "error: standard output is closed\n")),
        ("solve plants p.in >&-", (2, "", "error: standard output is closed\n")),
        ("gen plants -o made.in >&-", (0, "", "")),
        ("solve plants no-such 2>&-", (2, "", "")),
        ("solve plants p.in 2>&-", (0, "$100\n$175\n", "")),
        ("solve plants p.in 1<p.in", (2, "", "error: [Errno 9] Bad file descriptor\n")),
        ("stress plants -- echo 1 <&- 2>&-", (1, "1\n2\n0 1\n", "")),
    ],
)
def test_a_closed_stream_gives_no_traceback(write, arguments, expected):
    write("p.in", PLANTS)
    command = ["sh", "-c", f'"$0" -m treejudge {arguments}', sys.executable]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=False)
    assert (done.returncode, done.stdout, done.stderr) == expected


def test_a_long_search_shows_bounds_on_a_terminal_and_keeps_finished_cases(tmp_path):
    (tmp_path / "in").write_text(REDBLACK + game_input(endless_game()))
    screen, terminal = pytest.importorskip("pty").openpty()
    command = [sys.executable, "-m", "treejudge", "solve", "redblack", tmp_path / "in"]
    solver = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal)
    os.close(terminal)
    shown = b""
    try:
        while b"case 2 - bounds so far" not in shown:
            assert select.select([screen], [], [], PATIENCE)[0], shown
            shown += os.read(screen, 1000)
        solver.send_signal(signal.SIGINT)
        assert solver.communicate(timeout=PATIENCE)[0] == b"300\n"
        assert solver.returncode == 130
    finally:
        solver.kill()
        os.close(screen)


@pytest.mark.parametrize(
    ("raised", "status", "is_traced"), [("KeyboardInterrupt", 130, False), ("KeyError", 70, True)]
)
def test_what_goes_wrong_while_starting_is_no_verdict(raised, status, is_traced):
    script = f"""import runpy, sys
def interrupt(event, arguments):
    if event == "import" and arguments[0].startswith(("treejudge.notation", "treejudge.api")):
        raise {raised}
sys.addaudithook(interrupt)
runpy.run_module("treejudge", run_name="__main__")"""
    command = [sys.executable, "-c", script, "solve", "plants"]
    done = subprocess.run(command, input="", capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, "Traceback" in done.stderr) == (status, is_traced)
