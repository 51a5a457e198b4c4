"""Imports between the package's folders run one way."""

import ast

from tests.support import ROOT

# Each may import from those before it.
LAYERS = """
    support abi llvm mlir_ir runtime kernel_opt rewrite
    input strategies patterns extension pipeline report drivers execution
    frontend cli
""".split()  # noqa: SIM905


def imported_parts(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names = [f"{node.module}.{alias.name}" for alias in node.names]
        else:
            continue
        yield from (name.split(".")[1] for name in names if name.startswith("lowering."))


def test_imports_run_one_way():
    package = ROOT / "lowering"
    backwards = []
    for path in sorted(set(package.rglob("*.py")) - {package / "__init__.py"}):
        own = LAYERS.index(path.relative_to(package).parts[0].removesuffix(".py"))
        backwards += [
            f"{path.name} imports {part}" for part in imported_parts(path) if part in LAYERS[own + 1 :]
        ]
    # A result draws itself in notebooks, and loads the renderer only then.
    assert set(backwards) == {"results.py imports report"}
