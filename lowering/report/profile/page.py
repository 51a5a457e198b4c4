"""The profile as one page that needs no other file and no script."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from html import escape
from importlib import resources
from itertools import groupby

from lowering.report.page import lines_of
from lowering.report.profile import plots, words
from lowering.report.profile.model import LEADING_ADVICE, Advice, KernelProfile, Profile, Transfer
from lowering.report.profile.plots import Part
from lowering.report.profile.summary import overview, saving
from lowering.support.diagnostics import SourceLocation

_LONGEST_LINE = 200
_TRANSFERS_IN_VIEW = 15
_OPEN_KERNELS = 3
_MOST_SECTORS = 32
_TITLES = {
    "data-region": "Data goes back and forth",
    "map-type": "A map copies more than it needs to",
    "repeated-copy": "Copies that change nothing",
    "uncoalesced": "Threads reach memory out of order",
    "too-few-threads": "Too few threads have work",
    "colliding-atomics": "Atomic updates collide",
    "idle-lanes": "Lanes wait for each other",
    "generic-mode": "A kernel runs in generic mode",
    "low-occupancy": "Few warps fit on the card",
}

_Source = Callable[[SourceLocation | None], str]


def page(profile: Profile) -> str:
    style = resources.files(__package__).joinpath("page.css").read_text(encoding="utf-8")
    lines = cache(lambda file: lines_of(file, {}))

    def source(location: SourceLocation | None) -> str:
        found = lines(location.file)[location.line - 1 : location.line] if location else []
        text = "".join(found).strip()
        return escape(text if len(text) <= _LONGEST_LINE else text[:_LONGEST_LINE] + "...")

    name = escape(os.path.basename(profile.program))
    parts = [f"<header><h1>Profile of <code>{name}</code></h1><p>{escape(overview(profile))}.</p></header>"]
    if profile.timeline:
        parts += [*_all_advice(profile, source), *_time(profile)]
    parts += [*_transfers(profile.transfers), *_kernels(profile.kernels, source)]
    parts.append(
        "<footer>Counts come from the virtual GPU. Times are estimates for an H100, made from those "
        "counts: use them to rank changes, not to predict a run."
        + " These kernels ran unoptimized, for <code>--check</code>." * profile.is_checked
        + "</footer>"
    )
    body = "\n".join(parts)
    return (
        '<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>Profile of {name}</title><style>\n{style}</style></head>\n<body>{body}</body></html>\n"
    )


def _prose(text: str) -> str:
    """What stands between backquotes is code."""
    pieces = map(escape, text.split("`"))
    return "".join(f"<code>{piece}</code>" if index % 2 else piece for index, piece in enumerate(pieces))


def _place(location: SourceLocation | None) -> str:
    shown = words.line(location)
    return f'<span class="place" title="{escape(words.place(location))}">{escape(shown)}</span>'


def _all_advice(profile: Profile, source: _Source) -> Iterator[str]:
    yield "<h2>What to change first</h2>"
    cards = [_advice(number, each, profile, source) for number, each in enumerate(profile.advice, 1)]
    yield from cards[:LEADING_ADVICE] or ['<p class="card sound">Nothing stands out in this run.</p>']
    if rest := cards[LEADING_ADVICE:]:
        yield f'<details class="more"><summary>{len(rest)} more</summary>{"".join(rest)}</details>'


def _advice(number: int, advice: Advice, profile: Profile, source: _Source) -> str:
    line, directives = source(advice.location), escape("\n".join(advice.directives))
    problem = advice.problem[:1].upper() + advice.problem[1:]
    return (
        f'<article class="card advice"><b class="rank">{number}</b><div>'
        f"<h3>{_TITLES[advice.kind]} {_place(advice.location)}</h3>"
        f"{line and f'<pre>{line}</pre>'}<p>{_prose(problem)}.</p><p>{_prose(advice.remedy)}</p>"
        + (directives and f'<pre class="write">{directives}</pre>')
        + f'<p class="saving">{escape(saving(advice, profile))}</p></div></article>'
    )


def _time(profile: Profile) -> Iterator[str]:
    seconds = profile.seconds
    parts = [
        Part(style, amount, f"{caption}: {words.duration(amount)}, {words.share(amount, seconds.total)}")
        for style, amount, caption in (
            ("waste", seconds.needless_transfers, "Needless copies"),
            ("needed", seconds.needed_transfers, "Other copies"),
            ("launches", seconds.launches, "Starting kernels"),
            ("kernels", seconds.kernels, "Inside kernels"),
        )
    ]
    yield '<h2>Where the time would go</h2><section class="card">'
    yield plots.bar(parts, seconds.total, 28) + plots.legend(part for part in parts if part.amount)
    yield f"<h4>How the run begins</h4>{plots.timeline(profile.timeline)}</section>"


def _table(style: str, headings: str, rows: Iterable[str]) -> str:
    """`headings` has a `|` between them, and a `>` before those of numbers."""
    cells = (f'<th class="n">{h[1:]}</th>' if h[:1] == ">" else f"<th>{h}</th>" for h in headings.split("|"))
    return (
        f'<div class="scroll"><table class="{style}"><tr>{"".join(cells)}</tr>{"".join(rows)}</table></div>'
    )


def _transfers(transfers: Sequence[Transfer]) -> Iterator[str]:
    if not transfers:
        return
    ordered = sorted(transfers, key=lambda each: -each.seconds)
    rows = [_transfer(each, ordered[0].seconds) for each in ordered]
    headings = "Variable|Goes to|Directive|>Copies|>Needless|>Size|Time"
    yield '<h2>Transfers</h2><section class="card">'
    yield _table("transfers", headings, rows[:_TRANSFERS_IN_VIEW])
    if rest := rows[_TRANSFERS_IN_VIEW:]:
        yield f'<details class="more"><summary>{len(rest)} more</summary>'
        yield f"{_table('transfers', headings, rest)}</details>"
    yield plots.legend(
        [
            Part("waste", 0, "Needless: it brought nothing new, or nothing used it"),
            Part("needed", 0, "Needed"),
        ]
    )
    yield "</section>"


def _transfer(each: Transfer, longest: float) -> str:
    parts = [
        Part(
            "waste",
            each.needless_seconds,
            f"{each.nothing_new:,} brought nothing new, {each.unused:,} more were unused",
        ),
        Part("needed", each.seconds - each.needless_seconds, f"{each.count - each.needless:,} were needed"),
    ]
    side, size = "device" if each.direction == "to" else "host", words.size(each.bytes)
    remedy = f"<small>{_prose(each.remedy)}</small>" if each.remedy else ""
    return (
        f"<tr><td><code>{escape(each.variable)}</code></td><td>{side}</td>"
        f'<td>{_place(each.location)}{remedy}</td><td class="n">{each.count:,}</td>'
        f'<td class="n{" bad" * bool(each.needless)}">{each.needless:,}</td><td class="n">{size}</td>'
        f"{_plotted(words.duration(each.seconds), plots.bar(parts, longest))}</tr>"
    )


def _plotted(figure: str, plot: str) -> str:
    return f'<td class="plot"><div><span>{figure}</span>{plot}</div></td>'


def _kernels(kernels: Sequence[KernelProfile], source: _Source) -> Iterator[str]:
    if not kernels:
        return
    ordered = sorted(kernels, key=lambda kernel: -kernel.seconds)
    headings = "Kernel|Mode|>Launches|>Grid|>Idle lanes|Sectors for each request|Time"
    yield '<h2>Kernels</h2><section class="card">'
    yield _table(
        "kernels", headings, (_kernel_row(n, each, ordered[0].seconds) for n, each in enumerate(ordered))
    )
    yield plots.legend(
        [
            Part("needed", 0, "32-byte sectors that a warp's access needs"),
            Part("waste", 0, "Further sectors that it touches"),
            Part("launches", 0, "Starting the kernel"),
            Part("kernels", 0, "Inside it"),
        ]
    )
    yield "</section>"
    for number, kernel in enumerate(ordered):
        yield f'<details class="card kernel" id="kernel{number}"{" open" * (number < _OPEN_KERNELS)}>'
        yield f"<summary>{_place(kernel.location)} <code>{source(kernel.location)}</code></summary>"
        yield f"<dl>{''.join(f'<dt>{key}</dt><dd>{escape(text)}</dd>' for key, text in _facts(kernel))}</dl>"
        if kernel.accesses:
            headings = "Variable|Access|>Requests|>Stride|>Collisions|Sectors for each request"
            yield _table("accesses", headings, _accesses(kernel, source))
        yield "</details>"


def _kernel_row(number: int, kernel: KernelProfile, longest: float) -> str:
    starting = kernel.seconds - kernel.busy_seconds
    parts = [
        Part("kernels", kernel.busy_seconds, f"{words.duration(kernel.busy_seconds)} inside it"),
        Part("launches", starting, f"{words.duration(starting)} to start it"),
    ]
    return (
        f'<tr><td><a href="#kernel{number}">{_place(kernel.location)}</a></td>'
        f'<td><span class="mode {kernel.mode}">{kernel.mode}</span></td>'
        f'<td class="n">{kernel.launches:,}</td>'
        f'<td class="n">{kernel.teams:,} &times; {kernel.threads}</td>'
        f'<td class="n{" bad" * (kernel.idle_lanes > 0.5)}">{kernel.idle_lanes:.0%}</td>'
        f"{_sectors(kernel.sectors_per_request, kernel.ideal_sectors_per_request)}"
        f"{_plotted(words.duration(kernel.seconds), plots.bar(parts, longest))}</tr>"
    )


def _sectors(touched: float, ideal: float) -> str:
    parts = [
        Part("needed", ideal, f"{ideal:.1f} would do"),
        Part("waste", touched - ideal, f"{touched:.1f} are touched"),
    ]
    return _plotted(f"{touched:.1f}", plots.bar(parts, max(touched, _MOST_SECTORS)))


def _facts(kernel: KernelProfile) -> Iterator[tuple[str, str]]:
    yield "Mode", f"{kernel.mode}: {'; '.join(kernel.why)}"
    grid = f"{words.counted(kernel.teams, 'team')} of {words.counted(kernel.threads, 'thread')}"
    yield "Grid", f"{grid}, with {kernel.idle_lanes:.0%} of the lanes idle"
    if kernel.atomics:
        yield "Atomics", f"{kernel.atomics:,}, of which {kernel.colliding_atomics:,} collide within a warp"
    if machine := kernel.machine:
        spills = f" with {words.size(machine.spilled_bytes)} of spills" * bool(machine.spilled_bytes)
        memory = (
            f"{words.size(machine.stack_bytes)} of stack{spills}, {words.size(machine.shared_bytes)} shared"
        )
        limit = f", limited by {machine.occupancy_limited_by}" * (machine.occupancy < 1)
        yield (
            f"On {machine.architecture}",
            f"{machine.registers} registers, {memory}; {machine.occupancy:.0%} occupancy{limit}",
        )
    yield "Symbol", kernel.kernel


def _accesses(kernel: KernelProfile, source: _Source) -> Iterator[str]:
    for location, accesses in groupby(kernel.accesses, lambda access: access.location):
        yield f'<tr class="line"><td colspan="6">{_place(location)} <code>{source(location)}</code></td></tr>'
        for each in accesses:
            stride = "" if each.stride_bytes is None else f"{each.stride_bytes:,} bytes"
            collisions = f"{each.collisions:,}" if each.kind == "atomic" else ""
            yield (
                f"<tr><td><code>{escape(each.variable)}</code></td><td>{each.kind}</td>"
                f'<td class="n">{each.requests:,}</td><td class="n">{stride}</td>'
                f'<td class="n{" bad" * bool(each.collisions)}">{collisions}</td>'
                f"{_sectors(each.sectors_per_request, each.ideal_sectors_per_request)}</tr>"
            )
