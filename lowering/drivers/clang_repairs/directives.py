"""Reading and replacing the OpenMP directives of a preprocessed source."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

NAME = rb"(?:[\w$\x80-\xff]|::)+"
_LINE = re.compile(rb"^[ \t]*#[ \t]*(?:pragma[ \t]+omp\b(.*)|(?:line[ \t]+)?(\d+)\b.*)", re.MULTILINE)
_TOKEN = re.compile(NAME + rb"""|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|->|\S""")
_CONSTRUCTS = frozenset(
    b"target data enter exit update teams distribute parallel for simd loop masked master taskloop".split()
)


class Clause(NamedTuple):
    name: bytes
    argument: bytes | None = None
    """What its parentheses hold."""

    def __bytes__(self) -> bytes:
        return self.name if self.argument is None else b"%s(%s)" % (self.name, self.argument)

    def parts(self, separator: bytes) -> list[bytes]:
        return split(self.argument or b"", separator)


class Directive(NamedTuple):
    names: tuple[bytes, ...]
    """Of the constructs that it combines."""
    clauses: tuple[Clause, ...]
    line: int

    def __bytes__(self) -> bytes:
        """On its own line, wherever it is put."""
        words = b" ".join((*self.names, *map(bytes, self.clauses)))
        return b"\n#line %d\n#pragma omp %s" % (self.line, words)

    def named(self, *names: bytes) -> list[Clause]:
        return [clause for clause in self.clauses if clause.name in names]

    def code(self, text: bytes) -> bytes:
        """C that counts as part of the directive's line."""
        return b"\n#line %d\n%s" % (self.line, text)


def replaced(text: bytes, mend: Callable[[Directive], bytes | None]) -> bytes:
    """`mend` gives what takes a directive's place, or None to keep it."""
    pieces, position = list[bytes](), 0
    for _, directive, place in located(text):
        if mended := mend(directive):
            pieces += text[position : place.start], mended
            position = place.stop
    return b"".join((*pieces, text[position:]))


def located(text: bytes) -> Iterator[tuple[bytes, Directive, range]]:
    """Each directive, with the name of its file and its place in `text`."""
    file, line, position = b"", 1, 0
    for found in _LINE.finditer(text):
        line, position = line + text.count(b"\n", position, found.start()), found.start()
        if found[2]:
            line, file = int(found[2]) - 1, found[0].partition(b'"')[2].rpartition(b'"')[0] or file
        else:
            yield file, _parsed(found[1], line), range(*found.span())


def split(text: bytes, separator: bytes) -> list[bytes]:
    """At each separator outside brackets."""
    cuts = [token.start() for token, depth in _tokens(text) if not depth and token[0] == separator]
    return [
        text[start + 1 : stop].strip() for start, stop in zip([-1, *cuts], [*cuts, len(text)], strict=True)
    ]


def _parsed(text: bytes, line: int) -> Directive:
    words, start = list[Clause](), 0
    for token in (token for token, depth in _tokens(text) if not depth):
        if token[0] == b"(":
            start = token.end()
        elif token[0] == b")" and words:
            words[-1] = Clause(words[-1].name, text[start : token.start()])
        elif token[0] != b",":
            words.append(Clause(token[0]))
    count = next((n for n, word in enumerate(words) if n and word.name not in _CONSTRUCTS), len(words))
    return Directive(tuple(map(bytes, words[:count])), tuple(words[count:]), line)


def _tokens(text: bytes) -> Iterator[tuple[re.Match[bytes], int]]:
    """Each with the number of brackets around it."""
    depth = 0
    for token in _TOKEN.finditer(text):
        depth -= token[0] in (b")", b"]", b"}")
        yield token, depth
        depth += token[0] in (b"(", b"[", b"{")
