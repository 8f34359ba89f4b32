import subprocess
from pathlib import Path


def test_the_javascript_unit_tests_pass():
    files = sorted(Path(__file__).with_name("static").glob("*.test.js"))
    assert files
    result = subprocess.run(["node", "--test", *files], capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout
