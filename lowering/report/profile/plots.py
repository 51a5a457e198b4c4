"""The page's plots, as SVG that stretches to its place. Classes give the colours."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

from lowering.report.profile import words
from lowering.report.profile.model import Span

_LANES = {"to": "To the device", "kernel": "Kernels", "from": "To the host"}
_LANE_HEIGHT, _AXIS_HEIGHT, _TICKS = 30, 22, 4


class Part(NamedTuple):
    style: str
    amount: float
    caption: str


def bar(parts: Sequence[Part], whole: float, height: int = 12) -> str:
    """The parts side by side, on a scale that ends at `whole`."""
    shapes, start = [], 0.0
    for style, amount, caption in parts:
        if amount > 0:
            shapes.append(_box(style, start / whole, amount / whole, 0, height, caption))
            start += amount
    return _svg("bar", height, "; ".join(part.caption for part in parts if part.amount > 0), shapes)


def legend(parts: Iterable[Part]) -> str:
    keys = (f'<span><i class="{part.style}"></i>{escape(part.caption)}</span>' for part in parts)
    return f'<p class="legend">{"".join(keys)}</p>'


def timeline(spans: Sequence[Span]) -> str:
    whole, start = sum(span.seconds for span in spans), 0.0
    tops = {lane: index * _LANE_HEIGHT for index, lane in enumerate(_LANES)}
    shapes = [_box("track", 0, 1, top + 3, _LANE_HEIGHT - 6, "") for top in tops.values()]
    for span in spans:
        is_kernel = span.lane == "kernel"
        style = "kernels" if is_kernel else "waste" if span.is_needless else "needed"
        what = "kernel" if is_kernel else f"{'needless ' * span.is_needless}copy of '{span.name}'"
        caption = f"{what} at {words.place(span.location)}: {words.duration(span.seconds)}"
        shapes.append(
            _box(style, start / whole, span.seconds / whole, tops[span.lane] + 3, _LANE_HEIGHT - 6, caption)
        )
        start += span.seconds
    height = len(_LANES) * _LANE_HEIGHT + _AXIS_HEIGHT
    for tick in range(_TICKS + 1):
        anchor = "start" if not tick else "end" if tick == _TICKS else "middle"
        text = words.duration(whole * tick / _TICKS) if tick else "0"
        shapes.append(f'<text x="{tick / _TICKS:.0%}" y="{height - 6}" text-anchor="{anchor}">{text}</text>')
    labels = "".join(f"<span>{label}</span>" for label in _LANES.values())
    plot = _svg("spans", height, "The first copies and launches, in order", shapes)
    return f'<div class="timeline"><div>{labels}</div>{plot}</div>'


def _box(style: str, left: float, width: float, top: int, height: int, caption: str) -> str:
    place = f'x="{left:.3%}" width="{width:.3%}" y="{top}" height="{height}"'
    return f'<rect class="{style}" {place}>{caption and f"<title>{escape(caption)}</title>"}</rect>'


def _svg(style: str, height: int, label: str, shapes: Iterable[str]) -> str:
    head = f'<svg class="{style}" width="100%" height="{height}" role="img" aria-label="{escape(label)}">'
    return f"{head}{''.join(shapes)}</svg>"
