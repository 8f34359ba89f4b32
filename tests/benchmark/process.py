import json
import subprocess
import sys
from typing import NamedTuple

# Through a small process of its own: a child's peak memory starts from its parent's.
_MEASURE = """
import json, resource, subprocess, sys, time
start = time.perf_counter()
output = subprocess.run(sys.argv[1:], stdout=subprocess.PIPE, check=True, text=True).stdout
seconds = time.perf_counter() - start
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(json.dumps([seconds, output, peak / 2 ** (20 if sys.platform == "darwin" else 10)]))
"""


class Timed(NamedTuple):
    seconds: float
    output: str
    megabytes: float = 0


def run_timed(command, input_file):
    with input_file.open("rb") as stdin:
        measure = [sys.executable, "-c", _MEASURE, *command]
        return Timed(
            *json.loads(subprocess.check_output(measure, stdin=stdin, stderr=subprocess.DEVNULL))
        )
