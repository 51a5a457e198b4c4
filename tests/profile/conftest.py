import json
from pathlib import Path

import pytest

from tests.support import require, run, succeed

PROGRAMS = Path(__file__).parent / "programs"


class Profiled:
    """A run's profile, whose entries are found by the comment above their directive."""

    def __init__(self, program, source, folder, *options, **settings):
        path = folder / "profile.json"
        self.result = run("omp-run", f"--profile={path}", program, *options, **settings)
        (written,) = folder.glob("profile*.json")
        self.name, self.json = written.name, json.loads(written.read_text())
        self._source, self._lines = source, [line.strip() for line in source.read_text().splitlines()]

    def line(self, comment):
        return 2 + next(n for n, line in enumerate(self._lines) if line in (f"! {comment}", f"// {comment}"))

    def at(self, key, comment, span=1):
        """The entries whose location lies within `span` lines from the directive."""
        first = self.line(comment)
        places = tuple(f"{self._source}:{line}:" for line in range(first, first + span))
        return [each for each in self.json[key] if f"{each['location']}:".startswith(places)]

    def kernel(self, comment):
        (found,) = self.at("kernels", comment)
        return found

    def copies(self, comment):
        found = self.at("transfers", comment)
        return {(each["variable"], each["direction"]): (each["count"], each["needless"]) for each in found}


@pytest.fixture(scope="session")
def profiled(tmp_path_factory):
    def profile(name, *options, program=None, **settings):
        require("clang-22" if name.endswith(".c") else "flang-22")
        source = PROGRAMS / name
        return Profiled(program or source, source, tmp_path_factory.mktemp("profile"), *options, **settings)

    return profile


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """Builds an executable for the virtual GPU."""

    def build(compiler, name):
        require("clang-22" if name.endswith(".c") else "flang-22")
        folder = tmp_path_factory.mktemp("built")
        options = "-fopenmp", "-fopenmp-version=52", "-O2", "--offload-arch=vgpu"
        succeed(compiler, *options, PROGRAMS / name, "-o", "program", cwd=folder)
        return folder / "program"

    return build
