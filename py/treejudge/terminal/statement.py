"""`format`, and what the other commands say of a statement that they were given."""

from ..basics.errors import InputError
from ..basics.language import counted
from ..guessing import Statement, read_statement
from .files import read_text, tell, tell_all


def print_format(file: str) -> int:
    statement = read_statement(read_text(file))
    if not statement.notation:
        raise InputError(statement.notes[0])
    print(statement.notation, flush=True)
    for limit in statement.limits:
        origin = f"from “{limit.words}”" if limit.words else "not found"
        tell(f"limit: {limit.name} {limit.value}, {origin}")
    if statement.tolerance:
        tell(f"limit: --tolerance {statement.tolerance:g}, from “{statement.tolerance_words}”")
    for sentence in statement.unread:
        tell(f"not understood: “{sentence}”")
    tell_all("notice", statement.notes)
    if not all(limit.is_found for limit in statement.limits):
        tell("notice: A bound with a ? only covers the sample. Put the statement's in its place.")
    return 0


def tell_what_was_read(statement: Statement) -> None:
    """After another command's own output, since a misread format would explain much of that."""
    if statement.notation:
        tell(f"format: {statement.notation}")
    if unread := len(statement.unread):
        sentences = counted(unread, "sentence")
        tell(f"notice: The format leaves out {sentences}. `treejudge format` shows what was read.")
    tell_all("notice", statement.notes)
