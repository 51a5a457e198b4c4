"""Asking Flang's or Clang's driver what it would run for a command line."""

import os
import re
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from lowering.abi.targets import NVPTX, architecture_of
from lowering.drivers.toolchain import start

EMBEDDED_CODE = "-fembed-offload-object="
LINKER = "--linker-path="

_WORD = r' "((?:[^"\\]|\\.)*)"'
_COMMAND = re.compile(rf"^(?:{_WORD})+\n", re.MULTILINE | re.DOTALL)
_BANNER = ("Target: ", "Thread model: ", "InstalledDir: ", "Build config: ", "Configuration file: ")
_CODE_ACTIONS = frozenset(("-emit-obj", "-S", "-emit-llvm", "-emit-llvm-bc"))
_NO_OPENMP_OPT = "-openmp-opt-disable"
_HOST_OUTPUT = "-fopenmp-host-ir-file-path"
_PACKAGERS = ("llvm-offload-binary", "clang-offload-packager")
_PREPROCESSED = "cpp-output"
_FULL_DEBUG_INFO = tuple(
    f"-debug-info-kind={kind}" for kind in ("standalone", "limited", "constructor", "unused-types")
)
_CLANGS_VERSION = 51
_OPENMP_SWITCHES = frozenset(("-fopenmp", "-fopenmp-simd"))


@dataclass(frozen=True)
class Job:
    """One command. A compiler's job ends in `-x LANGUAGE INPUT`."""

    words: tuple[str, ...]

    def value(self, option: str) -> str | None:
        """The word after the last `option`."""
        places = [index for index, word in enumerate(self.words[:-1]) if word == option]
        return self.words[places[-1] + 1] if places else None

    def without(self, *options: str) -> Self:
        """The job without each of `options` and the word after it."""
        kept = []
        words = iter(self.words)
        for word in words:
            if word in options:
                next(words, None)
            else:
                kept.append(word)
        return type(self)(tuple(kept))

    def without_words(self, *prefixes: str) -> Self:
        return type(self)(tuple(word for word in self.words if not word.startswith(prefixes)))

    def emitting_bitcode(self, path: str, *options: str) -> Self:
        """The front end's part of a compiler job, with some more options."""
        *words, x, language, source = self.without("-o").without_words("-flto=").words
        kept = ("-emit-llvm-bc" if word in _CODE_ACTIONS else word for word in words)
        return type(self)((*kept, *options, "-o", path, x, language, source))

    def preprocessing(self, path: str) -> Self:
        """Only the preprocessor's part of a job of Clang's, with no output but `path`."""
        *words, x, language, source = self._without_side_effects().without("-o").words
        kept = ("-E" if word in _CODE_ACTIONS else word for word in words)
        return type(self)((*kept, "-o", path, x, language, source))

    def reading_preprocessed(self, path: str) -> Self:
        """The rest of that job."""
        *words, x, language, _ = self._without_side_effects().without("-include", "-include-pch").words
        kind = language if language.endswith(_PREPROCESSED) else f"{language}-{_PREPROCESSED}"
        return type(self)((*words, x, kind, path))

    def checking_syntax(self) -> Self:
        """A job of Clang's that only prints all its errors, in the plain form."""
        plain = self.without("-o", "-ferror-limit", "-fdiagnostics-format", "-serialize-diagnostic-file")
        words = plain.without_words("-fcolor-diagnostics", "-fno-show-", "-fmessage-length", "-Wfatal").words
        return type(self)(tuple("-fsyntax-only" if word in _CODE_ACTIONS else word for word in words))

    def _without_side_effects(self) -> Self:
        first, second, *rest = self.without("-dependency-file").without_words("-H").words
        return type(self)((first, second, "-w", *rest))

    def as_plain_link(self) -> Self:
        """The system linker's part of a job of `clang-linker-wrapper`, without libomptarget."""
        start = next(index for index, word in enumerate(self.words) if word.startswith(LINKER))
        words = self.words[start].removeprefix(LINKER), *self.words[start + 1 :]
        return type(self)(tuple(word for word in words if word != "-lomptarget"))

    def writing_to(self, path: str) -> Self:
        pairs = zip(("", *self.words), self.words, strict=False)
        return type(self)(tuple(path if pair == ("-o", self.output) else pair[1] for pair in pairs))

    def starting_from(self, bitcode: str) -> Self:
        """The back end's part of a compiler job."""
        words = self.without("-x", "-mmlir", _HOST_OUTPUT).words[:-1]
        kept = (word for word in words if not word.startswith(("-fopenmp", "-save-temps")))
        return type(self)((*kept, "-x", "ir", bitcode))

    def without_openmp_opt(self) -> Self:
        """Foreign IR has the flags that switch OpenMPOpt on, in the back end or in an LTO link."""
        if self.is_compiler and self.value("-x") == "ir":
            return type(self)((*self.words[:2], "-mllvm", _NO_OPENMP_OPT, *self.words[2:]))
        if any(word.startswith("-plugin-opt=") for word in self.words):
            return type(self)((*self.words, f"-plugin-opt={_NO_OPENMP_OPT}"))
        return self

    @property
    def output(self) -> str | None:
        return self.value("--output-file") if self.program == "ptxas" else self.value("-o")

    @property
    def input(self) -> str:
        return self.words[-1]

    @property
    def is_compiler(self) -> bool:
        return self.words[1:2] in (("-fc1",), ("-cc1",))

    @property
    def translates_openmp(self) -> bool:
        """It makes code from a source, with OpenMP on."""
        return self.compiles_source and not _OPENMP_SWITCHES.isdisjoint(self.words)

    @property
    def openmp_version(self) -> int:
        """For a job of Clang's; 0 without OpenMP."""
        given = [word.partition("=")[2] for word in self.words if word.startswith("-fopenmp-version=")]
        version = int(given[-1]) if given and given[-1].isdigit() else _CLANGS_VERSION
        return version if "-fopenmp" in self.words else 0

    @property
    def compiles_source(self) -> bool:
        return self.is_compiler and self.value("-x") != "ir" and not _CODE_ACTIONS.isdisjoint(self.words)

    @property
    def is_assembler(self) -> bool:
        return self.words[1:2] == ("-cc1as",)

    @property
    def is_link(self) -> bool:
        return "--eh-frame-hdr" in self.words or "-static" in self.words

    @property
    def is_packager(self) -> bool:
        return self.program.startswith(_PACKAGERS)

    @property
    def packaged_file(self) -> str | None:
        found = (re.match(r"(?s)--image=file=(.*),triple=", word) for word in self.words)
        return next((match[1] for match in found if match), None)

    @property
    def embedded_code(self) -> str | None:
        return next(
            (word.removeprefix(EMBEDDED_CODE) for word in self.words if word.startswith(EMBEDDED_CODE)), None
        )

    @property
    def has_debug_info(self) -> bool:
        """That of variables, and not only of lines."""
        return any(word in _FULL_DEBUG_INFO for word in self.words)

    @property
    def is_for_debugger(self) -> bool:
        return self.has_debug_info and not self.level

    @property
    def host_output(self) -> str | None:
        """For the device side of a source, the output of the job for its host side."""
        return self.value(_HOST_OUTPUT)

    @property
    def launches_kernels(self) -> bool:
        return any(word.startswith("--offload-targets=") for word in self.words)

    @property
    def program(self) -> str:
        return os.path.basename(self.words[0])

    @property
    def architecture(self) -> str:
        return architecture_of(self.value("-triple") or "")

    @property
    def makes_nvptx_code(self) -> bool:
        compiles = self.is_compiler and not _CODE_ACTIONS.isdisjoint(self.words)
        return self.program == "ptxas" or (compiles and self.architecture == NVPTX.architecture)

    def reads(self, path: str) -> bool:
        """`path` is one of the words, or the value of an option in one."""
        return any(word == path or f"={path}," in f"{word}," for word in self.words)

    @property
    def level(self) -> int:
        """The last `-O`, with the letters that the drivers take."""
        levels = [word[2:] for word in self.words[:-1] if word.startswith("-O")]
        if not levels:
            return 0
        return min(int(levels[-1]), 3) if levels[-1].isdigit() else {"g": 1, "fast": 3}.get(levels[-1], 2)

    @property
    def front_end_arguments(self) -> list[str]:
        """What a compiler job says about the source, without its action, input and outputs."""
        words = self.without("-o", _HOST_OUTPUT).words[2:-1]
        return [word for word in words if word not in _CODE_ACTIONS and not word.startswith("-save-temps")]

    def __str__(self) -> str:
        return "".join(" " + quote(word, always=index == 0) for index, word in enumerate(self.words))


@dataclass(frozen=True)
class Plan:
    """The driver's answer. Without a `status` of 0, `messages` holds its errors."""

    jobs: tuple[Job, ...]
    status: int
    messages: str
    verbose_messages: str
    """`messages`, with the lines that `-v` adds."""


def plan(compiler: str, arguments: Sequence[str], folder: str) -> Plan:
    """The jobs for the compiler's `arguments`, with their temporary files in `folder`."""
    command = [compiler, "-###", *arguments]
    environment = {**os.environ, "TMPDIR": folder}
    with start(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, env=environment) as driver:
        text = os.fsdecode(driver.communicate()[1])
    jobs = tuple(
        Job(tuple(re.sub(r"(?s)\\(.)", r"\1", word) for word in re.findall(_WORD, found[0], re.DOTALL)))
        for found in _COMMAND.finditer(text)
    )
    lines = [line for line in _COMMAND.sub("", text).splitlines(keepends=True) if line != " (in-process)\n"]
    messages = [line for line in lines if not line.startswith(_BANNER) and "lang version " not in line]
    return Plan(jobs, driver.returncode, "".join(messages), "".join(lines))


def quote(word: str, always: bool = False) -> str:
    """A word as the drivers print it, and as their response files and the linker's take it."""
    if always or not word or re.search(r"""[\s"'\\$]""", word):
        return '"' + re.sub(r'(["\\$])', r"\\\1", word) + '"'
    return word
