"""Every Python block of the README and the docs, and every example, runs on its own.

The API reference names all that is public, with the signatures that the code has.
"""

import ast
import inspect
import pkgutil
import re
import sys
import textwrap

import pytest

import lowering
from lowering import extension, frontend
from tests.support import ROOT, succeed

BLOCK = re.compile(r"^( *)```python\n(.*?)^\1```", re.MULTILINE | re.DOTALL)
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
API_PAGES = [ROOT / "docs" / "reference" / f"{name}.md" for name in ("api", "frontend", "extension")]
API = "".join(page.read_text() for page in API_PAGES)
# A block of signatures starts with a comment that names their module or class.
SIGNATURES = re.compile(r"^```text\n# (lowering\S*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def blocks():
    for page in PAGES:
        text = page.read_text()
        for block in BLOCK.finditer(text):
            line = text.count("\n", 0, block.start()) + 1
            yield pytest.param(textwrap.dedent(block[2]), id=f"{page.name}:{line}")


@pytest.mark.parametrize("code", list(blocks()))
def test_block(code, tmp_path):
    (tmp_path / "block.py").write_text(code)
    succeed(sys.executable, "block.py", cwd=tmp_path)


@pytest.mark.parametrize(
    ("name", "runs"),
    [("struct_reduction", 1), ("custom_pattern", 2), ("array_language", 2), ("python_kernels", 2)],
)
def test_example(name, runs, tmp_path):
    output = succeed(sys.executable, ROOT / "examples" / f"{name}.py", cwd=tmp_path)
    assert output.count("agrees with NumPy") == runs


def test_the_reference_has_every_public_name():
    words = set(re.findall(r"\w+", " ".join(re.findall(r"```.*?```|`[^`]+`", API, re.DOTALL))))
    names = [
        name
        for package in (lowering, frontend, extension)
        for name in package.__all__
        if getattr(package, name)
    ]
    methods = [name for kind in (frontend.Builder, frontend.Module) for name in dir(kind) if name[0] != "_"]
    assert [name for name in (*names, *methods) if name not in words] == []


def test_the_reference_lists_every_module_that_a_page_imports():
    table = API[: API.index("\n## ")]
    public = set(re.findall(r"`(lowering[\w.]*)`", table))
    for name in public:
        pkgutil.resolve_name(name)
    files = [*PAGES, *(ROOT / "examples").glob("*.py")]
    imported = re.findall(r"^from (lowering\S*) import", "".join(f.read_text() for f in files), re.MULTILINE)
    assert set(imported) - public == set()


def signatures():
    for owner, block in SIGNATURES.findall(API):
        for line in filter(None, re.sub(r" *#.*|\n +", "", block).splitlines()):
            shown = ast.parse(f"def {line.removeprefix('with ')}: ...").body[0]
            yield pytest.param(owner, shown, line.startswith("with "), id=f"{owner}.{shown.name}")


def annotations(definition):
    """As they are written, by the parameter's name."""
    found = {node.arg: node.annotation for node in ast.walk(definition.args) if isinstance(node, ast.arg)}
    return {name: ast.unparse(type) for name, type in {**found, "return": definition.returns}.items() if type}


def parameters(function):
    found = inspect.signature(function).parameters.values()
    return [(each.name, each.kind, each.default) for each in found if each.name != "self"]


@pytest.mark.parametrize(("owner", "shown", "is_context"), list(signatures()))
def test_signature(owner, shown, is_context):
    function = getattr(pkgutil.resolve_name(owner), shown.name)
    written = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    assert annotations(shown).items() <= annotations(written).items()
    assert is_context == ("contextmanager" in map(ast.unparse, written.decorator_list))
    scope = {}
    exec(f"from __future__ import annotations\n{ast.unparse(shown)}", scope)
    assert parameters(scope[shown.name]) == parameters(function)


def test_the_pattern_classes_have_signatures():
    assert {"lowering.extension.Builder", "lowering.extension.Construct"} <= dict(
        SIGNATURES.findall(API)
    ).keys()
