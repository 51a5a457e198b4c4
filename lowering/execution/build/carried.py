"""The device code that a linked program and its shared libraries carry, and the constructs that have none."""

import os
import re
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Self

from lowering.abi import carried
from lowering.abi.carried import DevicePart
from lowering.abi.device import KERNEL_PREFIX
from lowering.abi.offload import ENTRY_SECTION
from lowering.execution.build import elf
from lowering.support.diagnostics import Diagnostic, LoweringError, SourceLocation, file_error

_LISTED_LIBRARY = re.compile(r"^\t(?:.* => )?(.*/.*) \(0x[0-9a-f]+\)$", re.MULTILINE)
_OF_GCC = ("GOMP_target_ext", "GOMP_target_data_ext", "GOMP_target_update_ext", "GOMP_target_enter_exit_data")
_REMEDY = "compile it with omp-fc, omp-cc or omp-c++, and -fopenmp --offload-arch=vgpu"
_MOST_NAMED = 10


def carries_code(path: str) -> bool:
    with elf.opened(path) as file:
        return carried.CODE_SECTION in file.sections


def parts_in(section: bytes, name: str) -> list[DevicePart]:
    try:
        return list(carried.unpack(section))
    except ValueError as error:
        raise file_error(name, f"{error}: build it again") from None


class LinkedProgram(NamedTuple):
    files: dict[str, str]
    """The path of each, and its name in messages. The shared libraries come after the program."""
    parts: list[DevicePart]
    library_parts: list[DevicePart]
    """Those among `parts` that lie in shared libraries."""

    @classmethod
    def of(cls, path: str, folders: Sequence[str] = (), name: str | None = None) -> Self:
        """`folders` are searched for libraries, as well as the usual places."""
        files = {path: name or path} | {library: library for library in _libraries(path, folders)}
        found = []
        for each, shown in files.items():
            with elf.opened(each) as file:
                found.append(parts_in(file.section(carried.CODE_SECTION), shown))
        in_libraries = [part for parts in found[1:] for part in parts]
        return cls(files, [*found[0], *in_libraries], in_libraries)

    @classmethod
    def running(cls, parts: list[DevicePart]) -> Self:
        """The files that this process has loaded, which have brought these parts."""
        with open("/proc/self/maps", "rb") as maps:
            mapped = (line.rstrip(b"\n").split(maxsplit=5) for line in maps)
            paths = {os.fsdecode(fields[5]) for fields in mapped if len(fields) > 5 and b"x" in fields[1]}
        return cls(
            {path: path for path in sorted(paths) if os.path.isfile(path) and elf.is_elf(path)}, parts, []
        )

    def refuse_escapes(self, known_regions: Iterable[str] = ()) -> None:
        """Such a construct would run on the host, beside data that is on the device, and unchecked."""
        known = {*known_regions, *(region for part in self.parts for region in part.regions)}
        problems = [each for path, name in self.files.items() for each in _escapes(path, name, known)]
        if problems:
            *first, last = problems[:_MOST_NAMED]
            more = [f"{len(problems) - _MOST_NAMED} more have none"] * (len(problems) > _MOST_NAMED)
            notes = tuple(Diagnostic(text, None, "note") for text in (*more, _REMEDY))
            raise LoweringError(*first, Diagnostic(last.message, last.location, notes=notes))


def _escapes(path: str, name: str, known: set[str]) -> Iterator[Diagnostic]:
    lacks = "holds no device code for"
    with elf.opened(path) as file:
        places = list(filter(None, file.section(carried.HOST_ONLY_SECTION).split(b"\0")))
        for place in dict.fromkeys(places):
            message = f"this target construct would run on the host: {name} {lacks} it"
            yield Diagnostic(message, _location(os.fsdecode(place)))
        if places or not file.may_name(KERNEL_PREFIX, "GOMP_target", ENTRY_SECTION):
            return
        names, whole = file.names(), SourceLocation(name)
        regions = carried.regions_in(sorted(names.defined))
        for region in regions.keys() - known:
            yield Diagnostic(f"this {lacks} its target region {regions[region]}", whole)
        has_other_entries = ENTRY_SECTION in names.sections and not regions and not known
        if has_other_entries or any(each.partition("@")[0] in _OF_GCC for each in names.undefined):
            yield Diagnostic(f"this {lacks} its target regions", whole)


def _location(place: str) -> SourceLocation:
    found = re.fullmatch(r"(?s)(.*):(\d+):(\d+)", place)
    return SourceLocation(found[1], int(found[2]), int(found[3])) if found else SourceLocation(place)


def _libraries(path: str, folders: Sequence[str]) -> list[str]:
    """Those that the system would load with it, at any depth."""
    searched = os.pathsep.join(filter(None, (os.environ.get("LD_LIBRARY_PATH"), *folders)))
    try:
        listed = subprocess.run(
            ["ldd", os.path.abspath(path)],
            capture_output=True,
            env={**os.environ, "LD_LIBRARY_PATH": searched},
        )
    except OSError as error:
        raise LoweringError(f"cannot run ldd: {error.strerror}") from None
    return list(filter(os.path.isfile, _LISTED_LIBRARY.findall(os.fsdecode(listed.stdout))))
