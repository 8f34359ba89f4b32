"""Checkers and validators of the Kattis convention, as real processes."""

CHECKER = """import os, sys
n = int(open(sys.argv[1]).read().split()[0])
with open(os.path.join(sys.argv[3], "judgemessage.txt"), "w") as feedback:
    vertex = int(input())
    feedback.write(f"there is no vertex {vertex}" * (vertex > n))
sys.exit(42 if 1 <= vertex <= n else 43)
"""
VALIDATOR = "import sys\nsys.exit(43 if input() == '3' else 42)\n"


def test_a_kattis_checker_and_validator_need_no_option(cli, write):
    status, out, err = cli(
        *("stress", "tree", "--format", "n=1..5; parents"),
        *("--checker", write("check.py", CHECKER), "--validator", write("valid.py", VALIDATOR)),
        write("mine.py", "n = int(input())\nprint(n + (n > 2))\n"),
    )
    assert (status, out.split()[0]) == (1, "4")
    assert "there is no vertex 5" in err
