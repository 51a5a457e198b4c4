"""Making a failing program small, by steps that keep it valid and free of races.

Hypothesis shrinks the generator's choices, which takes thousands of runs; deleting parts takes dozens.
"""

from dataclasses import replace

from tests.differential import syntax as s
from tests.differential.evaluator import evaluate
from tests.differential.generator.teams import ends_with_barrier
from tests.differential.printer import to_mlir

_PLAIN_CONTROL = s.If | s.Repeat | s.Call | s.Local


def shrink(program, still_fails):
    return smallest(program, _variants, lambda candidate: _is_whole(candidate) and still_fails(candidate))


def smallest(program, variants, still_fails):
    """Follows `variants`, which gives the programs that are one step smaller, while the failure stays."""
    skipped, has_changed = 0, False
    while True:
        for index, candidate in enumerate(variants(program)):
            if index >= skipped and still_fails(candidate):
                program, skipped, has_changed = candidate, index, True
                break
        else:
            if not has_changed:
                return program
            skipped, has_changed = 0, False


def _is_whole(program):
    try:
        to_mlir(program)
        evaluate(program)
    except KeyError:  # It uses something whose definition is gone.
        return False
    return True


def _holds_barrier(statement):
    if isinstance(statement, _PLAIN_CONTROL):
        return any(map(_holds_barrier, statement.body))
    return ends_with_barrier(statement)


def _blocks(body):
    for index, statement in enumerate(body):
        if not getattr(statement, "is_needed", False):
            yield (*body[:index], *[s.BARRIER] * _holds_barrier(statement), *body[index + 1 :])
        if isinstance(statement, s.Call | s.Local):
            yield (*body[:index], *statement.body, *body[index + 1 :])
    if len(body) > 1 and s.BARRIER in body[-2:-1] and body[-1] == s.BARRIER:
        yield body[:-1]
    yield from _each(body)


def _each(items):
    for index, item in enumerate(items):
        yield from ((*items[:index], variant, *items[index + 1 :]) for variant in _variants(item))


def _variants(item):
    for name in ("body", "otherwise"):
        if isinstance(body := getattr(item, name, None), tuple):
            yield from (replace(item, **{name: smaller}) for smaller in _blocks(body))
    if hasattr(item, "directive"):
        yield from (replace(item, directive=directive) for directive in _variants(item.directive))
    if isinstance(item, s.Loop):
        yield from (replace(item, wrappers=wrappers) for wrappers in _each(item.wrappers))
        yield from [replace(item, tiles=())] * bool(item.tiles)
        yield from [replace(item, hides_bounds=False)] * item.hides_bounds
    if isinstance(item, s.Directive):
        for name in ("clauses", "privates", "reductions"):
            parts = getattr(item, name)
            for index, part in enumerate(parts):
                if not getattr(part, "is_needed", False):
                    yield replace(item, **{name: parts[:index] + parts[index + 1 :]})
    for name in ("value", "start"):
        if isinstance(getattr(item, name, None), s.Binary | s.Load | s.Digest | s.Query):
            yield replace(item, **{name: 7})
