"""The line of Python that is using the builder, and errors that point at it."""

import ast
import inspect
import linecache
import sys
from collections.abc import Callable
from itertools import islice
from types import FrameType

from lowering.support.diagnostics import Diagnostic, LoweringError, SourceLocation

_CONTROL_FLOW = ("if_", "else_", "while_", "loop")


class FrontendError(LoweringError):
    """The builder was used wrongly. The diagnostic's location is the caller's line."""


def caller() -> SourceLocation:
    frame: FrameType = sys._getframe(1)
    while frame.f_back and _is_ours(frame.f_globals.get("__name__", "")):
        frame = frame.f_back
    column = next(islice(frame.f_code.co_positions(), frame.f_lasti // 2, None))[2]
    return SourceLocation(frame.f_code.co_filename, frame.f_lineno, 0 if column is None else column + 1)


def misuse(message: str, location: SourceLocation | None = None) -> FrontendError:
    place = location or caller()
    cell = {place.file: "".join(linecache.getlines(place.file))} if place.file in linecache.cache else None
    return FrontendError(Diagnostic(message, place), sources=cell)


def describe(thing: object) -> str:
    """For the end of a message that says what was expected."""
    if isinstance(thing, type):
        return f"the type {thing.__name__}"
    return repr(thing) if thing is None or isinstance(thing, int | float | str) else type(thing).__name__


def refuse_early_return(body: Callable[..., object]) -> None:
    """Python's `return` ends the building, so under `b.if_` it would take effect whatever the condition."""
    if not inspect.isfunction(body) or set(body.__code__.co_names).isdisjoint(_CONTROL_FLOW):
        return
    try:
        lines, first = inspect.getsourcelines(body)
        tree = ast.parse("".join(["if 1:\n", *(f" {line}" for line in lines)]))
    except (OSError, SyntaxError):  # Without its source, there is no telling.
        return
    definitions = [node for node in ast.iter_child_nodes(tree.body[0]) if isinstance(node, ast.FunctionDef)]
    pending: list[tuple[ast.AST, bool]] = [(node, False) for each in definitions for node in each.body]
    while pending:
        node, in_block = pending.pop()
        if isinstance(node, ast.Return) and in_block:
            place = SourceLocation(body.__code__.co_filename, first + node.lineno - 2, node.col_offset)
            raise misuse("the code being built cannot return from inside a block: use `b.return_`", place)
        if not isinstance(node, ast.FunctionDef):
            pending += ((child, in_block or _is_control_flow(node)) for child in ast.iter_child_nodes(node))


def _is_control_flow(node: ast.AST) -> bool:
    calls = (item.context_expr for item in node.items) if isinstance(node, ast.With) else ()
    return any(getattr(getattr(call, "func", None), "attr", None) in _CONTROL_FLOW for call in calls)


def _is_ours(module: str) -> bool:
    return module == "contextlib" or module.startswith(f"{__package__}.")
