"""What a run has done so far, in a file: a program may end at any moment, by `exit` or by a signal."""

import json
import os
from dataclasses import dataclass, field
from typing import Any

from lowering.execution.device import Launch


class Journal:
    """The writing end. Without a path it records nothing."""

    def __init__(self, path: str | None) -> None:
        self._file = os.open(path or os.devnull, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)

    def launched(self, launch: Launch) -> None:
        fields = dict(vars(launch))
        details = fields.pop("details")
        self._write("launch", {**fields, **details})

    def found(self, finding: str) -> None:
        self._write("finding", finding)

    def failed(self, error: str) -> None:
        self._write("error", error)

    def _write(self, kind: str, value: object) -> None:
        os.write(self._file, json.dumps([kind, value]).encode() + b"\n")


@dataclass
class Events:
    launches: list[dict[str, Any]] = field(default_factory=list)
    findings: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


def read_journal(path: str) -> Events:
    events = Events()
    lists: dict[str, list[Any]] = {
        "launch": events.launches,
        "finding": events.findings,
        "error": events.errors,
    }
    if os.path.exists(path):
        with open(path, "rb") as stream:
            for line in stream:
                if line.endswith(b"\n"):  # A signal may have cut the last one short.
                    kind, value = json.loads(line)
                    lists[kind].append(value)
    return events
