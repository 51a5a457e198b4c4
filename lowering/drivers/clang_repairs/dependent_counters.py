"""Clang 22 gives a wrong last value to a collapsed loop's counter if its bounds use an outer counter.

It takes the widest of the inner loops for the last one, and the outer counter's value after its own loop.
"""

import os
import re
from collections.abc import Iterator

from lowering.drivers.clang_repairs.directives import NAME, Directive, located, split
from lowering.support.diagnostics import Diagnostic, LoweringError, SourceLocation

_NEXT_LOOP = re.compile(rb"\bfor\s*\(([^;]*?)=([^;]*);([^;]*);([^;{]*?)\)")
_MEMBER = re.compile(rb"(?:\.|->)\s*" + NAME)
_PROBLEM = (
    "Clang 22 gives '{}' a wrong last value, since its bounds use an outer counter; compute it after the loop"
)


def refuse_dependent_counters(text: bytes) -> None:
    problems = [
        Diagnostic(_PROBLEM.format(os.fsdecode(name)), SourceLocation(os.fsdecode(file), directive.line, 1))
        for file, directive, place in located(text)
        for name in _wrong_counters(directive, text, place.stop)
    ]
    if problems:
        raise LoweringError(*problems)


def _wrong_counters(directive: Directive, text: bytes, position: int) -> Iterator[bytes]:
    lists = (clause.parts(b":")[-1] for clause in directive.named(b"lastprivate"))
    wanted = {item for listed in lists for item in split(listed, b",")}
    counts = ((clause.argument or b"").strip(b"() ") for clause in directive.named(b"collapse"))
    depth = next((int(count) if count.isdigit() else 2 for count in counts), 0)
    outer: set[bytes] = set()
    rising: set[bytes] = set()
    for _ in range(depth if wanted else 0):
        if not (loop := _NEXT_LOOP.search(text, position)) or not (names := re.findall(NAME, loop[1])):
            return
        counter, position, test = names[-1], loop.end(), b"".join(loop[3].split())
        is_rising = b"++" in loop[4]
        # In a plain triangle the last inner loop is the widest.
        is_triangle = is_rising and any(
            test in (counter + b"<" + each, counter + b"<=" + each) for each in rising
        )
        bounds = re.findall(NAME, _MEMBER.sub(b" ", loop[2] if is_triangle else loop[2] + b" " + loop[3]))
        if counter in wanted and not outer.isdisjoint(bounds):
            yield counter
        outer.add(counter)
        if is_rising:
            rising.add(counter)
