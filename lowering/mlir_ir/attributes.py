"""Reading attributes that the bindings expose only in printed form."""

from typing import Any

from mlir import ir

_OPENING, _CLOSING = "<([{", ">)]}"


def enum_name(attribute: ir.Attribute) -> str:
    """The case of an enum: `dynamic` for `#omp<schedulekind dynamic>`, `to|from` for a bit set."""
    return str(attribute).rstrip(">)}").replace("(", " ").replace("<", " ").rpartition(" ")[2]


def flag_names(attribute: ir.Attribute) -> list[str]:
    """Those of a printed `#dialect.name<first, second>`."""
    return str(attribute).partition("<")[2].rstrip(">").split(", ")


def symbol_text(attribute: Any) -> str:
    """The text of a string attribute, or the last name of a symbol reference."""
    value = attribute.value
    return str(value[-1] if isinstance(value, list) else value)


def fields(text: str) -> dict[str, str]:
    """The parameters of a printed `#dialect.name<key = value, ...>`."""
    found: dict[str, str] = {}
    key = ""
    for part in split_parameters(text[text.index("<") + 1 : text.rindex(">")]):
        name, equals, value = part.partition(" = ")
        if equals and name.isidentifier():
            key = name
            found[key] = value
        elif key:  # Lists are printed without brackets.
            found[key] += f", {part}"
    return found


def with_fields(text: str, values: dict[str, str]) -> str:
    """A printed attribute with its parameters replaced."""
    listed = ", ".join(f"{key} = {value}" for key, value in values.items())
    return f"{text[: text.index('<')]}<{listed}>"


def split_parameters(text: str) -> list[str]:
    """The parts between commas that are inside no brackets or quotes."""
    parts, start, depth, quoted, escaped = [], 0, 0, False, False
    for position, character in enumerate(text):
        if quoted:
            quoted, escaped = escaped or character != '"', character == "\\" and not escaped
        elif character == '"':
            quoted = True
        elif character in _OPENING:
            depth += 1
        elif character in _CLOSING:
            depth -= 1
        elif character == "," and depth == 0:
            parts.append(text[start:position].strip())
            start = position + 1
    return [*parts, text[start:].strip()]
