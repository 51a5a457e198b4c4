"""A program as a tree of text, with what the shrinker must know to keep it valid."""

from dataclasses import dataclass, field

from tests.differential.fortran.data import Type, Variable

BARRIER = "!$omp barrier"


@dataclass
class Line:
    text: str
    is_needed: bool = False
    about: str = ""
    """It is printed only if the rest of its block names this variable."""
    is_serial: bool = False
    """It stands in for a clause in the build without OpenMP, and is in no other."""


@dataclass
class Group:
    opening: str
    body: list
    closing: str = ""
    is_needed: bool = False
    has_barrier: bool = False
    """Its neighbours rely on a barrier at its end."""


@dataclass
class Clause:
    text: str
    about: str = ""
    """It is printed only if the construct's body names this variable."""
    is_needed: bool = True


@dataclass
class Construct:
    name: str
    clauses: list[Clause] = field(default_factory=list)
    body: list = field(default_factory=list)
    ending: str = ""
    """The clauses of its end directive."""
    is_needed: bool = False

    def add(self, clause, variable, item=None):
        """Lists a variable, or an item that is a part of it, in a clause such as `private` or `map(to:`."""
        opening = f"{clause} " if "(" in clause else f"{clause}("
        self.clauses.append(Clause(f"{opening}{item or variable.name})", variable.name))

    def hint(self, text):
        """Adds a clause on which the answer does not depend."""
        self.clauses.append(Clause(text, is_needed=False))


@dataclass
class Procedure:
    name: str
    file: int
    variables: list[Variable] = field(default_factory=list)
    body: list = field(default_factory=list)
    result: Variable | None = None
    is_internal: bool = False
    is_declare_target: bool = False


@dataclass
class Call:
    procedure: Procedure
    arguments: list[tuple[Variable, str | None]]
    """Each dummy, and its actual argument unless that is absent. Those come last."""
    statement: str = "call {}"
    is_needed: bool = False


def does_work(statement):
    """Whether it holds more than directives and what sets up their variables."""
    if isinstance(statement, Call):
        return bool(statement.procedure.result) or any(map(does_work, statement.procedure.body))
    return not statement.is_needed if isinstance(statement, Line) else any(map(does_work, statement.body))


@dataclass
class Program:
    family: int
    """Programs of one family share their derived types, whose tables are slow to compile."""
    types: list[Type]
    globals: list[Variable]
    constants: dict[str, str]
    entry: Procedure
