"""`lastprivate` and `linear` on a combined target construct also map their variables, since OpenMP 5.0.

Clang 22 passes a scalar by value all the same, so its last value is lost. In the IR, the launch and all of
the kernel would have to change. So we add the clause to the preprocessed source, where a directive is one
line without macros.
"""

import os
import re
from collections.abc import Iterator

from lowering.drivers.jobs import Job

_DIRECTIVE = re.compile(rb"^[ \t]*#[ \t]*pragma[ \t]+omp[ \t]+target\b.*", re.MULTILINE)
_NAME = rb"(?:[\w$\x80-\xff]|::)+"
_TOKEN = re.compile(_NAME + rb"|\S")
_ALREADY_SHARED = (b"map", b"has_device_addr", b"is_device_ptr")


def implies_maps(job: Job) -> bool:
    """A pipe cannot be read again, which also keeps Clang from compiling it for a device."""
    versions = [word for word in job.words if word.startswith("-fopenmp-version=")]
    return os.path.isfile(job.input) and not (versions and versions[-1].endswith(("=31", "=40", "=45")))


def with_implied_maps(text: bytes) -> bytes:
    return _DIRECTIVE.sub(lambda found: _mended(found[0]), text)


def _mended(directive: bytes) -> bytes:
    mapped, implied = set(), []
    for name, tokens in _clauses(directive):
        if name in _ALREADY_SHARED:
            mapped.update(_variables(_after_modifiers(tokens)))
        elif name == b"lastprivate":
            implied += _variables(_after_modifiers(tokens))
        elif name == b"linear":
            listed = tokens[: tokens.index(b":")] if b":" in tokens else tokens
            implied += _variables(listed[2:-1] if listed[1:2] == [b"("] else listed)
    missing = [name for name in dict.fromkeys(implied) if name not in mapped]
    return directive.rstrip() + b" map(tofrom: %s)" % b", ".join(missing) if missing else directive


def _clauses(directive: bytes) -> Iterator[tuple[bytes, list[bytes]]]:
    """Each name with the tokens in its parentheses, but for those of subscripts."""
    tokens = _TOKEN.findall(directive)
    depth = brackets = 0
    name, inside = b"", list[bytes]()
    for token in tokens:
        depth -= token == b")"
        brackets += (token == b"[") - (token == b"]")
        if depth and not brackets:
            inside.append(token)
        elif not depth and token == b")":
            yield name, inside
        elif not depth and token != b"(":
            name, inside = token, []
        depth += token == b"("


def _after_modifiers(tokens: list[bytes]) -> list[bytes]:
    return tokens[len(tokens) - tokens[::-1].index(b":") :] if b":" in tokens else tokens


def _variables(tokens: list[bytes]) -> list[bytes]:
    """The name with which each item of a list begins."""
    items = b" ".join(tokens).split(b",")
    return [found[0] for item in items if (found := re.search(_NAME, item))]
