"""Control flow in Graphviz's language, and Graphviz's pictures of it."""

import shutil
import subprocess
from collections.abc import Iterator, Sequence
from html import escape

from lowering.report.flow import Flow, Node, Role

SINGLE_THREAD_BORDER = "#6b30b8"

_MOST_CALLS = 4
_LONGEST_NAME = 120
_LAYOUT_SECONDS = 60
_STYLE = """\
  graph [fontname="Helvetica", fontsize=12, nodesep=0.3, ranksep=0.25, bgcolor="white"];
  node [shape=box, style="rounded,filled", color="#8a93a0", fontname="Helvetica", fontsize=10, height=0.3];
  edge [color="#59626e", arrowsize=0.6];"""


class NoPictures(Exception):
    """Graphviz is missing, or failed. The message is for the report's reader."""


def one_graph(functions: Sequence[Flow]) -> str:
    lines = ["digraph report {", _STYLE]
    for index, flow in enumerate(functions):
        lines += [f"  subgraph cluster_{index} {{", f"  label=<{_text(flow.function)}>;"]
        lines += [*_statements(flow, f"f{index}_"), "  }"]
    lines += ["  subgraph cluster_legend {", '  label="Legend";']
    lines += [f'  {role.name} [label="{role.caption}", fillcolor="{role.colour}"];' for role in Role]
    lines += [f"  {' -> '.join(role.name for role in Role)} [style=invis];", "  }", "}", ""]
    return "\n".join(lines)


def pictures(functions: Sequence[Flow]) -> list[str]:
    """An `<svg>` element for each function."""
    if not functions:
        return []
    if not (program := shutil.which("dot")):
        raise NoPictures("The pictures need Graphviz, and its `dot` was not found: install graphviz.")
    graphs = (
        "\n".join([f'digraph "" {{ id="flow{index}";', _STYLE, *_statements(flow, "b"), "}\n"])
        for index, flow in enumerate(functions)
    )
    try:
        done = subprocess.run(
            [program, "-Tsvg"], input="".join(graphs).encode(), capture_output=True, timeout=_LAYOUT_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise NoPictures(f"Graphviz did not finish the pictures in {_LAYOUT_SECONDS} seconds.") from None
    except OSError as error:
        raise NoPictures(f"Graphviz could not be started: {error.strerror}.") from None
    documents = done.stdout.decode(errors="replace").split("<svg")[1:]
    if done.returncode or len(documents) != len(functions):
        raise NoPictures(f"Graphviz failed: {done.stderr.decode(errors='replace').strip()}")
    return [f"<svg{document.partition('</svg>')[0]}</svg>" for document in documents]


def _statements(flow: Flow, prefix: str) -> Iterator[str]:
    for index, node in enumerate(flow.nodes):
        border = f', color="{SINGLE_THREAD_BORDER}", penwidth=2' if node.is_single_threaded else ""
        style = f'class="{node.role.name.lower()}", fillcolor="{node.role.colour}"{border}'
        yield f"  {prefix}{index} [label=<{_label(node)}>, {style}];"
        for successor in dict.fromkeys(node.successors):
            yield f"  {prefix}{index} -> {prefix}{successor};"


def _label(node: Node) -> str:
    calls = [f"{_text(name)}()" for name in node.calls[:_MOST_CALLS]]
    if len(node.calls) > _MOST_CALLS:
        calls.append(f"and {len(node.calls) - _MOST_CALLS} more")
    details = (f'<br/><font point-size="8" color="#404852">{call}</font>' for call in calls)
    return _text(node.label) + "".join(details)


def _text(name: str) -> str:
    """For an HTML label, in which Graphviz also expands escapes such as `\\N`."""
    shown = name if len(name) <= _LONGEST_NAME else name[:_LONGEST_NAME] + "..."
    return escape("".join(c if c.isprintable() else "?" for c in shown)).replace("\\", "\\\\")
