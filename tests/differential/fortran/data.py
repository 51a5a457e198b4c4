"""Types, variables, and the parts of variables that statements name.

In a name that the linker sees, `@` stands for the program's number in its pack.
"""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Type:
    kind: str
    size: int = 0
    """The kind parameter, or the length of a string."""
    name: str = ""
    components: tuple["Variable", ...] = ()

    def __str__(self):
        return f"type({self.name})" if self.components else f"{self.kind}({self.size})"

    @property
    def is_deep(self):
        return any(c.storage or c.type.is_deep for c in self.components)

    @property
    def is_numeric_or_logical(self):
        return self.kind not in ("character", "derived")


INTEGER = Type("integer", 4)
INTRINSIC_TYPES = {
    Type("integer", 4): 8,
    Type("integer", 8): 3,
    Type("integer", 2): 1,
    Type("integer", 1): 2,
    Type("real", 4): 3,
    Type("real", 8): 5,
    Type("complex", 4): 1,
    Type("complex", 8): 1,
    Type("logical", 4): 1,
    Type("logical", 1): 1,
    Type("character", 3): 2,
    Type("character", 5): 1,
}
"""Each with how often it is chosen."""


@dataclass(frozen=True)
class Axis:
    first: int
    count: int
    step: int = 1

    @property
    def last(self):
        return self.first + (self.count - 1) * self.step

    def __str__(self):
        return f"{self.first}:{self.last}" + f":{self.step}" * (self.step != 1)

    def at(self, position):
        """The subscript at a position from 0, which is a number or an expression."""
        if isinstance(position, int):
            return str(self.first + position * self.step)
        scaled = position if abs(self.step) == 1 else f"{abs(self.step)}*({position})"
        if self.step < 0:
            return f"{self.first}-({scaled})"
        return f"{scaled}{self.first:+}" if self.first else scaled

    def part(self, start, count, step=1):
        return Axis(self.first + start * self.step, count, self.step * step)


@dataclass(frozen=True)
class Variable:
    name: str
    type: Type
    axes: tuple[Axis, ...] = ()
    storage: str = ""
    """`allocatable`, `pointer`, `parameter` or nothing."""
    home: str = "local"
    """`local`, `block`, `dummy`, `module`, `common`, or `copy` for what a clause made private."""
    attributes: tuple[str, ...] = ()
    spelled_type: str = ""
    spelled_shape: str = ""
    is_contiguous: bool = True
    is_threadprivate: bool = False
    is_always_mapped: bool = False
    """It is, or is a part of, a `declare target` variable."""

    @property
    def is_global(self):
        return self.home in ("module", "common")

    @property
    def common_block(self):
        return f"/c@_{self.name}/"

    def declaration(self):
        is_deferred = self.storage in ("allocatable", "pointer")
        shape = self.spelled_shape or ",".join(":" if is_deferred else str(axis) for axis in self.axes)
        words = filter(None, (self.spelled_type or str(self.type), self.storage, *self.attributes))
        return f"{', '.join(words)} :: {self.name}" + f"({shape})" * bool(shape)

    def whole(self):
        return Place(self, self.type, self.name, self.axes, self.axes, self.storage)


@dataclass(frozen=True)
class Place:
    """`head(subscripts)tail`. A subscript is an `Axis` while it ranges, and then a text."""

    variable: Variable
    type: Type
    head: str
    declared: tuple[Axis, ...]
    subscripts: tuple[Axis | str, ...]
    head_storage: str = ""
    tail: str = ""
    is_fixed: bool = True
    """No subscript names a variable."""

    def __str__(self):
        if self.is_all_of_head:
            return self.head
        return f"{self.head}({','.join(map(str, self.subscripts))}){self.tail}"

    @property
    def axes(self):
        return tuple(s for s in self.subscripts if isinstance(s, Axis))

    @property
    def shape(self):
        return tuple(axis.count for axis in self.axes)

    @property
    def is_all_of_head(self):
        return self.subscripts == self.declared and not self.tail

    @property
    def is_whole(self):
        return self.is_all_of_head and self.head == self.variable.name

    @property
    def storage(self):
        return self.head_storage if self.is_all_of_head else ""

    @property
    def is_contiguous(self):
        if not self.axes:
            return True
        if self.tail or (self.head == self.variable.name and not self.variable.is_contiguous):
            return False
        *full, last = self.subscripts[: len(self.axes)]
        return tuple(full) == self.declared[: len(full)] and isinstance(last, Axis) and last.step == 1

    def narrowed(self, dimension, to):
        """With that one of the ranging subscripts replaced by an `Axis`, or fixed at a position."""
        index = [i for i, s in enumerate(self.subscripts) if isinstance(s, Axis)][dimension]
        subscript = to if isinstance(to, Axis) else self.subscripts[index].at(to)
        subscripts = (*self.subscripts[:index], subscript, *self.subscripts[index + 1 :])
        return replace(self, subscripts=subscripts, is_fixed=self.is_fixed and not isinstance(to, str))

    def components(self):
        """For an array, only those that Fortran lets one name in all elements at once."""
        if self.axes:
            simple = (c for c in self.type.components if not c.axes and not c.storage)
            return [replace(self, type=c.type, tail=f"{self.tail}%{c.name}") for c in simple]
        return [
            Place(self.variable, c.type, f"{self}%{c.name}", c.axes, c.axes, c.storage, "", self.is_fixed)
            for c in self.type.components
        ]

    def walk(self):
        """Itself and all its components, outermost first, with arrays of derived types by element."""
        yield self
        if self.type.components and self.axes:
            for position in range(self.shape[-1]):
                yield from self.narrowed(-1, position).walk()
        else:
            for component in self.components():
                yield from component.walk()
