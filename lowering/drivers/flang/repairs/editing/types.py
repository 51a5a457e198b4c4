"""The structure of Flang's types, which the bindings hold only as text."""

import re
from typing import NamedTuple

from lowering.mlir_ir.attributes import split_parameters

_HEAD = re.compile(r"(?:!\w+\.)?(\w*)")
_EXTENTS = re.compile(r"(?:(?:\d+|\?|\*)[x:])*")
_ADDRESSES = ("ref", "ptr", "heap", "llvm_ptr")
_DESCRIPTORS = ("box", "class")


class FirType(NamedTuple):
    text: str

    def __str__(self) -> str:
        return self.text

    @property
    def kind(self) -> str:
        """Such as `ref`, `ptr`, `heap`, `box`, `class`, `array`, `char`, `type`, `logical` or `i32`."""
        found = _HEAD.match(self.text)
        assert found is not None
        return found[1]

    @property
    def is_address(self) -> bool:
        return self.kind in _ADDRESSES

    @property
    def is_descriptor(self) -> bool:
        return self.kind in _DESCRIPTORS

    @property
    def is_number(self) -> bool:
        """An integer, real, complex or logical scalar."""
        return self.kind in ("index", "complex", "logical") or self.kind.lstrip("ubif").isdigit()

    @property
    def has_fixed_size(self) -> bool:
        return None not in self.shape and (self.element.kind != "char" or self.element.length is not None)

    @property
    def has_allocatables(self) -> bool:
        """Of a derived type: among its components, at any depth."""
        parts = self.components.values() if self.kind == "type" else ()
        return any(
            part.inner.kind == "heap"
            if part.is_descriptor
            else not part.is_address and part.element.has_allocatables
            for part in parts
        )

    @property
    def inner(self) -> "FirType":
        """What an address points at, a descriptor describes, or an array holds."""
        first = self._parameters[0]
        return FirType(first[len(self._extents) :] if self.kind in ("array", "expr") else first)

    @property
    def data(self) -> "FirType":
        """The array or scalar behind every address and descriptor."""
        return self.inner.data if self.is_address or self.is_descriptor else self

    @property
    def element(self) -> "FirType":
        data = self.data
        return data.inner if data.kind == "array" else data

    @property
    def shape(self) -> tuple[int | None, ...]:
        """Of an array; None for an extent that is known only at run time. A scalar has none."""
        extents = re.split("[x:]", self._extents)[:-1] if self.kind in ("array", "expr") else []
        return tuple(int(extent) if extent.isdigit() else None for extent in extents)

    @property
    def is_assumed_rank(self) -> bool:
        return self.kind == "array" and self._extents.startswith("*")

    @property
    def length(self) -> int | None:
        """Of a string; None if it is known only at run time."""
        length = [*self._parameters, "1"][1]
        return int(length) if length.isdigit() else None

    @property
    def name(self) -> str:
        """Of a derived type."""
        return re.split("[{(,>]", self.text.partition("<")[2], maxsplit=1)[0]

    @property
    def components(self) -> dict[str, "FirType"]:
        """Of a derived type. Inside itself a recursive type is only named, and has none."""
        start = self.text.find("{")
        listed = self.text[start + 1 : self.text.rindex("}")] if start >= 0 else ""
        pairs = (part.partition(":") for part in split_parameters(listed.replace("->", "\0")) if part)
        return {name: FirType(type.replace("\0", "->")) for name, _, type in pairs}

    @property
    def _parameters(self) -> list[str]:
        inside = self.text[self.text.index("<") + 1 : -1]
        return [part.replace("\0", "->") for part in split_parameters(inside.replace("->", "\0"))]

    @property
    def _extents(self) -> str:
        found = _EXTENTS.match(self.text, self.text.index("<") + 1)
        assert found is not None
        return found[0]
