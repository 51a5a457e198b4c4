"""The directives in Flang's parse tree, for the few repairs whose fault leaves no trace in the module."""

import os
import subprocess
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lowering.drivers.toolchain import find_flang, start

PRIVATIZING = ("Private", "Firstprivate", "Lastprivate")

_INDENT = "| "
_NAME = "OmpDirectiveName -> llvm::omp::Directive = "


class Node(NamedTuple):
    """A line of Flang's listing: a chain of nodes with one child each, and the children of the last."""

    chain: tuple[str, ...]
    children: list["Node"]

    def walk(self) -> Iterator["Node"]:
        pending = [self]
        while pending:
            yield (node := pending.pop())
            pending += reversed(node.children)


class Clause(NamedTuple):
    kind: str
    """As Flang calls it, such as `Shared` or `Copyin`."""
    chains: list[tuple[str, ...]]

    @property
    def variables(self) -> list[str]:
        return [_name(chain) for chain in self.chains if chain[-3:-1] == ("Designator", "DataRef")]

    @property
    def common_blocks(self) -> list[str]:
        return [_name(chain) for chain in self.chains if chain[-2:-1] == ("OmpObject",)]


class Directive(NamedTuple):
    words: tuple[str, ...]
    clauses: list[Clause]
    node: Node
    enclosing: tuple["Directive", ...] = ()
    body: tuple[Node, ...] = ()

    def named(self, kind: str) -> list[Clause]:
        return [clause for clause in self.clauses if clause.kind == kind]

    def gives(self, sharing: str, variable: str) -> bool:
        """Whether it has a clause such as `Shared` with the variable, or else a `default` of that kind."""
        default = f"DataSharingAttribute = {sharing}"
        return any(variable in clause.variables for clause in self.named(sharing)) or any(
            default in chain for clause in self.named("Default") for chain in clause.chains
        )

    def privatizes(self, variable: str) -> bool:
        return any(self.gives(kind, variable) for kind in PRIVATIZING)

    def passes(self, variable: str, *procedures: str) -> bool:
        """Whether its body gives the whole variable to one of these procedures."""
        calls = (node for part in self.body for node in part.walk() if node.chain[-1] == "Call")
        return any(
            node.chain[-3:-1] == ("Designator", "DataRef") and _name(node.chain) == variable
            for call in calls
            if _name(call.children[0].chain) in procedures
            for argument in call.children[1:]
            for node in argument.children
        )

    def may_omit_a_bound(self, array: str) -> bool:
        """In a section of the array in its body. Which parts of a triplet are given does not show."""
        elements = (node for part in self.body for node in part.walk() if node.chain[-1] == "ArrayElement")
        return any(
            subscript.chain[-1] == "SubscriptTriplet" and len(subscript.children) < 2
            for element in elements
            if _name(element.children[0].chain) == array
            for subscript in element.children[1:]
        )


def read_directives(source: str, arguments: Sequence[str]) -> list[Directive]:
    """In the order of the source, each with the clauses of its `end`. The tree has no line numbers."""
    command = (find_flang(), "-fc1", *arguments, "-fdebug-dump-parse-tree-no-sema", source)
    with start(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as flang:
        listing = os.fsdecode(flang.communicate()[0])
    found: list[Directive] = []
    pending: list[tuple[Node, tuple[Directive, ...]]] = [(_tree(listing), ())]
    while pending:
        node, enclosing = pending.pop()
        if _is_directive(node) and not _is_end(node):
            found.append(_directive(node)._replace(enclosing=enclosing))
        elif node.children and _is_directive(begin := node.children[0]) and "Begin" in begin.chain[-1]:
            directive = _directive(begin)._replace(enclosing=enclosing, body=tuple(node.children[1:]))
            if _is_end(node.children[-1]):
                directive.clauses.extend(_directive(node.children[-1]).clauses)
            found.append(directive)
            pending += ((child, (*enclosing, directive)) for child in reversed(node.children[1:]))
        else:
            pending += ((child, enclosing) for child in reversed(node.children))
    return found


def _is_directive(node: Node) -> bool:
    return bool(node.children) and " -> ".join(node.children[0].chain).startswith(_NAME)


def _is_end(node: Node) -> bool:
    return _is_directive(node) and any(link.startswith("OmpEnd") for link in node.chain)


def _tree(listing: str) -> Node:
    path = [Node((), [])]
    for line in listing.splitlines():
        text = line.lstrip(_INDENT)
        del path[(len(line) - len(text)) // len(_INDENT) + 1 :]
        path[-1].children.append(node := Node(tuple(text.rstrip(" ->").split(" -> ")), []))
        path.append(node)
    return path[0]


def _directive(node: Node) -> Directive:
    """The items of a list follow each other as lines, and only the first names the list."""
    clauses: list[Clause] = []
    for child in node.children[1:]:
        if "OmpClause" in child.chain[:2]:
            clauses.append(Clause(child.chain[child.chain.index("OmpClause") + 1], []))
        if clauses:
            clauses[-1].chains.extend(each.chain for each in child.walk())
    return Directive(tuple(" -> ".join(node.children[0].chain).removeprefix(_NAME).split()), clauses, node)


def _name(chain: tuple[str, ...]) -> str:
    return chain[-1].removeprefix("Name = ").strip("'")
