"""What a Fortran fixture says about how it is built."""

import shlex

_FLAGS = "! flags:"
CHECK_BUT_OLD_COPIES = ("--check", "--ignore=stale-data")
"""For a program that shows which copy of its data it has."""
_STALE = "reads an old copy on purpose"


def flags_of(source):
    """The options on the lines of a fixture that start with `! flags:`. They go after a test's own."""
    lines = (line for line in source.read_text().splitlines() if line.startswith(_FLAGS))
    return tuple(word for line in lines for word in shlex.split(line.removeprefix(_FLAGS)))


def ignored_by(source):
    """The kinds of finding that a fixture is known to have."""
    return ("stale-data",) * (_STALE in source.read_text())
