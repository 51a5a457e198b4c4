"""`lastprivate` and `linear` on a combined target construct also map their variables, since OpenMP 5.0.

Clang 22 passes a scalar by value all the same, so its last value is lost. We add the clause. For a member
of a class that is not enough, so there we also write `target` as a directive of its own.
"""

import re
from collections.abc import Callable, Iterable

from lowering.drivers.clang_repairs.directives import NAME, Clause, Directive, replaced, split

_ALREADY_SHARED = (b"map", b"has_device_addr", b"is_device_ptr")
_ONLY_OF_TARGET = (
    *_ALREADY_SHARED,
    *b"device defaultmap depend nowait uses_allocators in_reduction dyn_groupprivate".split(),
    *(b"ompx_dyn_cgroup_mem", b"ompx_attribute"),
)
_THIS = re.compile(rb"this\s*->\s*")
_PROBE = b"omp-member"
_IS_MEMBER = re.compile(_PROBE + rb":(\d+):\d+: error: class member ")


def with_implied_maps(text: bytes, errors_of: Callable[[bytes], bytes] | None) -> bytes:
    """`errors_of` gives the compiler's messages for a source, and is None for a language without members."""
    with_members = _with_members(text, errors_of) if errors_of else set()
    count = 0

    def mend(directive: Directive) -> bytes | None:
        nonlocal count
        if not (items := _last_values(directive)):
            return None
        if (count := count + 1) in with_members or any(map(_THIS.match, items)):
            return b"".join(map(bytes, _apart(directive)))
        maps = _maps(directive, items)
        return bytes(directive._replace(clauses=(*directive.clauses, *maps))) if maps else None

    return replaced(text, mend)


def _with_members(text: bytes, errors_of: Callable[[bytes], bytes]) -> set[int]:
    """Which of the directives name a member, counting from 1. A lambda cannot capture one by its name."""
    count = 0

    def probe(directive: Directive) -> bytes | None:
        nonlocal count
        if not (items := _last_values(directive)):
            return None
        count += 1
        lambdas = b"".join(b"[&%s] {}, " % _variable(item).rpartition(b"::")[2] for item in items)
        return b'#line %d "%s"\nif (%s0); else' % (count, _PROBE, lambdas)

    probed = replaced(text, probe)
    return set(map(int, _IS_MEMBER.findall(errors_of(probed)))) if count else set()


def _last_values(directive: Directive) -> list[bytes]:
    if directive.names[:1] != (b"target",):
        return []
    items = _items(directive.named(b"lastprivate"))
    for clause in directive.named(b"linear"):
        listed = clause.parts(b":")[0]
        items += split(listed[listed.index(b"(") + 1 : -1] if listed.endswith(b")") else listed, b",")
    return items


def _maps(directive: Directive, items: Iterable[bytes]) -> list[Clause]:
    mapped = set(map(_variable, _items(directive.named(*_ALREADY_SHARED))))
    missing = {_variable(item): item for item in items if _variable(item) not in mapped}
    return [Clause(b"map", b"tofrom: " + b", ".join(missing.values()))] if missing else []


def _apart(combined: Directive) -> tuple[Directive, Directive]:
    """Deals the clauses out as OpenMP does."""
    results = [*_last_values(combined), *_items(combined.named(b"reduction"))]
    shared = set(map(_variable, (*results, *_items(combined.named(*_ALREADY_SHARED)))))
    outer, inner = _maps(combined, results), []
    for clause in combined.clauses:
        modifier = clause.parts(b":")[0] if clause.name == b"if" else None
        is_limit = clause.name == b"thread_limit" and b"teams" not in combined.names
        if clause.name in _ONLY_OF_TARGET or is_limit or modifier == b"target":
            outer.append(clause)
        elif clause.name == b"if" and modifier not in combined.names:
            outer.append(clause)
            inner += [clause] * (not {b"parallel", b"simd"}.isdisjoint(combined.names))
        elif clause.name == b"firstprivate":
            copied = [item for item in _items([clause]) if _variable(item) not in shared]
            outer += [Clause(clause.name, b", ".join(copied))] * bool(copied)
            inner += [clause] * (combined.names[1:] != (b"simd",))
        else:
            inner.append(clause)
    return (
        combined._replace(names=combined.names[:1], clauses=tuple(outer)),
        combined._replace(names=combined.names[1:], clauses=tuple(inner)),
    )


def _items(clauses: Iterable[Clause]) -> list[bytes]:
    return [item for clause in clauses for item in split(clause.parts(b":")[-1], b",")]


def _variable(item: bytes) -> bytes:
    """The name with which an item of a list begins."""
    found = re.search(NAME, _THIS.sub(b"", item))
    return found[0] if found else item
