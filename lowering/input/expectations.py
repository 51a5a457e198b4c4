"""`--verify-diagnostics`: comparing errors with the `expected-error` comments of the input."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lowering.input.source import Source
from lowering.support.diagnostics import Diagnostic, LoweringError, SourceLocation

_COMMENT = re.compile(
    r"expected-(?P<severity>error|warning|remark|note)(?P<regex>-re)?"
    r" *(?:@(?P<where>[+-]\d+|above|below|unknown))? *\{\{(?P<text>.*)\}\}\s*$"
)


@dataclass(frozen=True)
class _Expectation:
    severity: str
    text: str
    pattern: str
    line: int | None
    written_at: int

    def matches(self, diagnostic: Diagnostic) -> bool:
        line = diagnostic.location.line if diagnostic.location else 0
        is_here = diagnostic.severity == self.severity and self.line in (None, line)
        return is_here and re.search(self.pattern, diagnostic.message) is not None


def unmet_expectations(source: Source, diagnostics: Sequence[Diagnostic]) -> LoweringError | None:
    """An error for each diagnostic that no comment expects, and each comment that none satisfies."""
    expectations = list(_expectations(source))
    produced = [each for diagnostic in diagnostics for each in (diagnostic, *diagnostic.notes)]
    problems = [
        Diagnostic(f"unexpected {diagnostic.severity}: {diagnostic.message}", diagnostic.location)
        for diagnostic in produced
        if not any(expectation.matches(diagnostic) for expectation in expectations)
    ]
    problems += [
        Diagnostic(
            f'expected {e.severity} "{e.text}" was not produced', SourceLocation(source.name, e.written_at, 1)
        )
        for e in expectations
        if not any(map(e.matches, produced))
    ]
    return LoweringError(*problems, sources=source.texts) if problems else None


def _expectations(source: Source) -> Iterator[_Expectation]:
    comments = [_COMMENT.search(line) for line in source.texts.get(source.name, "").split("\n")]
    for index, comment in enumerate(comments):
        if comment is None:
            continue
        where, text, target = comment["where"], comment["text"], index
        if where in ("above", "below"):
            while 0 <= target < len(comments) and comments[target]:
                target += 1 if where == "below" else -1
        elif where not in (None, "unknown"):
            target += int(where)
        # With `-re`, the parts inside further double braces are regular expressions.
        parts = re.split(r"\{\{(.*?)\}\}", text) if comment["regex"] else [text]
        pattern = "".join(f"(?:{part})" if i % 2 else re.escape(part) for i, part in enumerate(parts))
        try:
            re.compile(pattern)
        except re.error as error:
            place = SourceLocation(source.name, index + 1, 1)
            raise LoweringError(Diagnostic(f"invalid regular expression: {error}", place)) from None
        yield _Expectation(
            comment["severity"], text, pattern, None if where == "unknown" else target + 1, index + 1
        )
