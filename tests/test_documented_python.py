"""Every Python block of the README and the docs, and every example, runs on its own."""

import re
import sys
import textwrap

import pytest

import lowering
from lowering import extension, frontend
from tests.support import ROOT, succeed

BLOCK = re.compile(r"^( *)```python\n(.*?)^\1```", re.MULTILINE | re.DOTALL)


def blocks():
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]:
        text = page.read_text()
        for block in BLOCK.finditer(text):
            line = text.count("\n", 0, block.start()) + 1
            yield pytest.param(textwrap.dedent(block[2]), id=f"{page.name}:{line}")


@pytest.mark.parametrize("code", list(blocks()))
def test_block(code, tmp_path):
    (tmp_path / "block.py").write_text(code)
    succeed(sys.executable, "block.py", cwd=tmp_path)


@pytest.mark.parametrize(
    ("name", "runs"), [("struct_reduction", 1), ("custom_pattern", 2), ("array_language", 2)]
)
def test_example(name, runs, tmp_path):
    output = succeed(sys.executable, ROOT / "examples" / f"{name}.py", cwd=tmp_path)
    assert output.count("agrees with NumPy") == runs


def test_the_reference_has_every_public_name():
    words = set(re.findall(r"\w+", " ".join(re.findall(r"`[^`]+`", (ROOT / "docs" / "api.md").read_text()))))
    names = [
        name
        for package in (lowering, frontend, extension)
        for name in package.__all__
        if getattr(package, name)
    ]
    methods = [name for kind in (frontend.Builder, frontend.Module) for name in dir(kind) if name[0] != "_"]
    assert [name for name in (*names, *methods) if name not in words] == []
