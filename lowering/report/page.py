"""The report as one page that needs no other file and no script."""

import os
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from importlib import resources
from typing import NamedTuple

from lowering.kernel_opt.remarks import Id, counted
from lowering.report import dot
from lowering.report.flow import Flow, Role, control_flow
from lowering.support.diagnostics import SourceLocation
from lowering.support.results import Findings, Kernel, Mode, Remark

_CONTEXT_LINES = 3
_LONGEST_LINE = 240
_MOST_PICTURES = 60
_MOST_BLOCKS = 500

_ABOUT_THE_MODE = (Id.MADE_SPMD, Id.ALREADY_SPMD)
_COSTS = (Id.STAYS_GENERIC, Id.STILL_GLOBALIZED, Id.CAPTURED, Id.HIDES_REGIONS, Id.UNRECOGNIZED)
_MEANINGS = {
    Mode.GENERIC: "One thread runs the sequential code, and wakes the others for each parallel region.",
    Mode.SPMD: "Every thread runs the kernel from its start.",
    Mode.GENERIC_SPMD: "Every thread runs the kernel; guards leave sequential side effects to one.",
    Mode.SINGLETON_SPMD: "One thread in each team runs the kernel, with no workers to manage.",
}


class _Note(NamedTuple):
    tag: str
    message: str
    location: SourceLocation | None
    is_bad_news: bool


def page(modules: Sequence[Findings]) -> str:
    return (
        '<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>OpenMP lowering report</title></head>\n<body>{fragment(modules)}</body></html>\n"
    )


def fragment(modules: Sequence[Findings]) -> str:
    """For use inside another page, such as a notebook's: its styles reach only itself."""
    style = resources.files(__package__).joinpath("page.css").read_text(encoding="utf-8")
    parts = [f'<div class="omp-report"><style>\n{style}</style>', "<h1>OpenMP lowering report</h1>"]
    parts += ["<h2>Kernels</h2>", *_kernels(modules)]
    if remarks := [part for module in modules for part in _remarks(module)]:
        parts += ["<h2>Remarks</h2>", *remarks]
    if functions := [function for module in modules for function in control_flow(module)]:
        parts += ["<h2>Control flow</h2>", _legend(), *_pictures(functions)]
    return "\n".join([*parts, "</div>"])


def _kernels(modules: Sequence[Findings]) -> Iterator[str]:
    rows = [_kernel(kernel, module.remarks) for module in modules for kernel in module.kernels]
    if rows:
        yield '<table class="kernels"><tr><th>Kernel</th><th>Before</th><th>After</th><th>Why</th></tr>'
        yield from [*rows, "</table>"]
    else:
        yield "<p>There are no device kernels here. They are in the device side of a program.</p>"


def _kernel(kernel: Kernel, remarks: Sequence[Remark]) -> str:
    own = (remark for remark in remarks if remark.function == kernel.name)
    reasons = kernel.reasons or [remark.message for remark in own if remark.id in _ABOUT_THE_MODE]
    why = "".join(f"<li>{escape(reason)}</li>" for reason in reasons)
    nesting = "may nest parallel regions" if kernel.may_nest else "no nested parallelism"
    modes = (
        f'<td><span class="mode {mode}">{mode}</span></td>' for mode in (kernel.initial_mode, kernel.mode)
    )
    return (
        f"<tr><td><code>{escape(kernel.name)}</code><small>{escape(str(kernel.location or ''))}</small></td>"
        f"{''.join(modes)}<td><ul>{why}</ul><small>{_MEANINGS[kernel.mode]}</small>"
        f"<small>{counted(kernel.guards, 'guard').capitalize()}; {nesting}.</small></td></tr>"
    )


def _remarks(module: Findings) -> Iterator[str]:
    notes = [_Note(each.severity, each.message, each.location, True) for each in module.diagnostics]
    notes += [_Note(each.id, each.message, each.location, each.id in _COSTS) for each in module.remarks]
    files: dict[str, dict[int, list[_Note]]] = defaultdict(lambda: defaultdict(list))
    for note in dict.fromkeys(notes):
        place = note.location or SourceLocation("Without a source location")
        files[place.file][place.line].append(note)
    for file, by_line in files.items():
        yield f'<h3>{escape(file)}</h3><table class="source">'
        yield from _listing(lines_of(file, module.sources), by_line)
        yield "</table>"


def _listing(lines: Sequence[str], notes: Mapping[int, Sequence[_Note]]) -> Iterator[str]:
    around = {line + step for line in notes for step in range(-_CONTEXT_LINES, _CONTEXT_LINES + 1)}
    previous = None
    for number in sorted({n for n in around if 1 <= n <= len(lines)} | set(notes)):
        if previous is not None and number > previous + 1:
            yield '<tr class="gap"><th>&#8942;</th><td></td></tr>'
        previous = number
        text = lines[number - 1].rstrip() if 1 <= number <= len(lines) else ""
        text = text if len(text) <= _LONGEST_LINE else text[:_LONGEST_LINE] + "..."
        remarks = "".join(
            f'<div class="remark{" costly" * note.is_bad_news}"><b>{escape(note.tag)}</b> '
            f"{escape(note.message)}</div>"
            for note in notes.get(number, ())
        )
        row = '<tr class="noted">' if remarks else "<tr>"
        yield f"{row}<th>{number or ''}</th><td><code>{escape(text)}</code>{remarks}</td></tr>"


def lines_of(file: str, sources: Mapping[str, str]) -> list[str]:
    if file in sources:
        return sources[file].split("\n")
    if not os.path.isfile(file):  # A notebook's cells are kept by `linecache`.
        import linecache

        return linecache.getlines(file) if file in linecache.cache else []
    try:
        with open(file, encoding="utf-8-sig", errors="replace") as stream:
            return list(stream)
    except OSError:
        return []


def _legend() -> str:
    keys = [f'<span style="background:{role.colour}">{role.caption}</span>' for role in Role]
    keys.append(f'<span style="border:2px solid {dot.SINGLE_THREAD_BORDER}">only one thread gets here</span>')
    return f'<p class="legend">{" ".join(keys)}</p>'


def _pictures(functions: Sequence[Flow]) -> Iterator[str]:
    drawn = [flow for flow in functions if len(flow.nodes) <= _MOST_BLOCKS][:_MOST_PICTURES]
    try:
        pictures = dot.pictures(drawn)
    except dot.NoPictures as problem:
        yield f'<p class="notice">{escape(str(problem))} A report named <code>.dot</code> has the graph.</p>'
        return
    yield '<div class="pictures">'
    for flow, picture in zip(drawn, pictures, strict=True):
        title = f"{'kernel' if flow.is_kernel else 'function'} <code>{escape(flow.function)}</code>"
        yield f"<details open><summary>{title}</summary>{picture}</details>"
    yield "</div>"
    if left_out := len(functions) - len(drawn):
        yield (
            f'<p class="notice">Not drawn: {counted(left_out, "function")}. A page holds {_MOST_PICTURES} '
            f"of up to {_MOST_BLOCKS} blocks; a report named <code>.dot</code> has them all.</p>"
        )
