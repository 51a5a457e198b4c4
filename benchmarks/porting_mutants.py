"""Takes each data, private, reduction and depend item out of a sound port in turn, and asks the checker.

python benchmarks/porting_mutants.py SOURCE [--ranks N] [--volatile REGEX] --build COMMAND [-- ARGUMENT ...]

In the build command, {source} is the mutant and {app} the executable. The output is what the program prints
without the checker, less the volatile lines, and the files that it writes.
"""

import argparse
import re
import shlex
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from timing import ours, print_table

_DIRECTIVE = re.compile(
    r"^[ \t]*(?:!\$omp|#\s*pragma omp) target\b(?:.*[&\\]\n)*.*$", re.MULTILINE | re.IGNORECASE
)
_NESTED = r"(?:[^()]|\((?:[^()]|\([^()]*\))*\))*"
_CLAUSE = re.compile(rf"\b(to|from|map|private|reduction|depend) *\(({_NESTED})\)", re.IGNORECASE)
_ITEM = re.compile(rf"(?:[^,(\[]|\({_NESTED}\)|\[[^]]*\])+")
_WEAKER = {"to": ["alloc"], "from": ["alloc"], "tofrom": ["to", "from"]}
_FINDING = re.compile(r"error: (.*) \[([a-z-]+)\]$", re.MULTILINE)


class Mutant(NamedTuple):
    kind: str
    variable: str
    line: int
    text: str


def _variants(name: str, content: str) -> Iterator[tuple[str, str, str]]:
    """The kind of mutant, its variable, and what takes the clause's place."""
    prefix, items = content.split(":", 1) if name in ("map", "reduction", "depend") else ("", content)
    items_, head = [item.strip() for item in _ITEM.findall(items)], f"{prefix}:" * bool(prefix)
    for item in items_:
        variable, others = re.split(r"[(\[]", item)[0], ",".join(each for each in items_ if each != item)
        rest = f"{name}({head}{others})" * bool(others)
        if name != "map":
            yield "update" if name in ("to", "from") else name, variable, rest
        for weaker in _WEAKER.get(prefix.strip().lower(), ()) if name == "map" else ():
            yield "map", variable, f"{rest} map({weaker}:{item})"


def mutants(text: str) -> Iterator[Mutant]:
    for directive in _DIRECTIVE.finditer(text):
        line, old = text.count("\n", 0, directive.start()) + 1, directive[0]
        for clause in _CLAUSE.finditer(old):
            for kind, variable, replacement in _variants(clause[1].lower(), clause[2]):
                new = old[: clause.start()] + replacement + old[clause.end() :]
                if kind == "update" and not replacement:
                    new = "\n" * old.count("\n")
                yield Mutant(kind, variable, line, text[: directive.start()] + new + text[directive.end() :])


def examine(text: str, given: argparse.Namespace) -> tuple[object, list[tuple[str, str]]] | None:
    """The output and the findings; None if it cannot be built."""
    with tempfile.TemporaryDirectory() as scratch:
        source, app, folder = Path(scratch, given.source.name), Path(scratch, "app"), Path(scratch, "run")
        source.write_text(text)
        folder.mkdir()
        build = [word.format(source=source, app=app) for word in shlex.split(given.build)]
        if subprocess.run(build, cwd=scratch, capture_output=True).returncode:
            return None

        def run(*command: object) -> subprocess.CompletedProcess[str]:
            launcher = ["mpirun", "-n", given.ranks] if given.ranks > 1 else []
            words = list(map(str, (*launcher, *command, *given.arguments)))
            return subprocess.run(words, cwd=folder, capture_output=True, text=True, errors="replace")

        plain = run(app)
        lines = [
            line for line in (plain.stdout + plain.stderr).splitlines() if not re.search(given.volatile, line)
        ]
        output = plain.returncode, lines, {path.name: path.read_bytes() for path in folder.iterdir()}
        return output, _FINDING.findall(run(ours("omp-run"), "--check", app, "--").stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("source", type=Path)
    parser.add_argument("--build", required=True)
    parser.add_argument("--ranks", type=int, default=1)
    parser.add_argument("--volatile", default="Time", help="lines that differ from run to run")
    parser.add_argument("--only", default="", help="a regular expression for the kinds of mutant")
    parser.add_argument("arguments", nargs="*")
    given = parser.parse_intermixed_args()
    if not (sound := examine(text := given.source.read_text(), given)):
        parser.error("the sound program cannot be built")
    print(f"the sound program has {len(sound[1])} findings", *sound[1], sep="\n", flush=True)
    counts = Counter[tuple[str, str]]()
    for mutant in (each for each in mutants(text) if re.search(given.only, each.kind)):
        output, findings = examine(mutant.text, given) or (None, [])
        # A dependence's item is often a mere token, so the finding names the data that races.
        is_named = any(
            kind == "nowait-race"
            if mutant.kind == "depend"
            else f"'{mutant.variable.lower()}'" in message.lower()
            for message, kind in findings
        )
        outcome = "refused" if output is None else "same" if output == sound[0] else "changed"
        counts.update([(mutant.kind, outcome), *[(mutant.kind, f"{outcome}, named")] * is_named])
        print(
            *mutant[:3],
            outcome,
            "named" if is_named else "NOT named",
            len(findings),
            findings[:1],
            flush=True,
        )
        if outcome == "changed" and not is_named:
            print(f"{output!r:.2000}\nand not\n{sound[0]!r:.2000}", flush=True)
    columns = ("changed", "changed, named", "same", "same, named", "refused")
    kinds = sorted({kind for kind, _ in counts})
    print_table(
        ["Taken out", *columns], [[kind, *(str(counts[kind, each]) for each in columns)] for kind in kinds]
    )


if __name__ == "__main__":
    main()
