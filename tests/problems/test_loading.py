import subprocess
import sys

NOT_FOR_SOLVING = {
    *("lesson", "conflict", "mistakes", "what_to_try", "generating", "edits"),
    *("parser", "checks", "parents", "child_lists"),
}


def test_solving_loads_no_lesson_wrong_solver_fix_or_unused_clause():
    code = "import sys, treejudge; treejudge.solve('plants', '1 2 0 1'); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    modules = [module for module in done.stdout.split() if module.startswith("treejudge.")]
    loaded = {part for module in modules for part in module.split(".")}
    assert "automaton" in loaded
    assert not loaded & NOT_FOR_SOLVING
