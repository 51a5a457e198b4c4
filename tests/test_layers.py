"""Imports run one way: between the package's folders, and between any two of its modules."""

import ast
import re
from graphlib import CycleError, TopologicalSorter

import pytest

from tests.support import ROOT

# Each may import from those before it.
LAYERS = """
    support abi llvm mlir_ir runtime kernel_opt report rewrite input strategies patterns
    extension kernel_pipeline pipeline drivers execution frontend cli
""".split()  # noqa: SIM905

PACKAGE = ROOT / "lowering"
PATHS = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in sorted(PACKAGE.rglob("*.py"))
}


def module_of(name):
    """The module that a dotted name is, or lies in."""
    while name and name not in PATHS:
        name = name.rpartition(".")[0]
    return name


def names_in(code, package):
    """What the code imports anywhere, and what its strings name: in a program, or in a table of homes."""
    tree = ast.parse(code)
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            start = [package.rsplit(".", node.level - 1)[0]] if node.level else []
            yield from (".".join(filter(None, [*start, node.module, alias.name])) for alias in node.names)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in docstrings:
            # Our attributes in MLIR are named alike, and lie in no folder.
            yield from re.findall(rf"(?<![\w.-])lowering\.(?:{'|'.join(LAYERS)})\b[\w.]*", node.value)
            if "." in node.value:
                relative = f"{package}.{node.value.lstrip('.')}"
                home = relative if node.value.startswith(".") else relative.rpartition(".")[0]
                yield from {relative, home} & PATHS.keys() - {package}


def imports_of(module):
    path = PATHS[module]
    package = module if path.stem == "__init__" else module.rpartition(".")[0]
    names = set(names_in(path.read_text(), package)) - {"lowering.__version__"}
    return set(map(module_of, names)) - {"", module}


IMPORTS = {module: imports_of(module) for module in PATHS}


def layer(module):
    """The package itself names everything, so it comes last."""
    return len(LAYERS) if module == "lowering" else LAYERS.index(module.split(".")[1])


def test_folders_import_only_from_those_before_them():
    pairs = ((module, used) for module, imports in IMPORTS.items() for used in imports)
    assert [(module, used) for module, used in pairs if layer(used) > layer(module)] == []


def test_no_modules_import_each_other():
    try:
        TopologicalSorter(IMPORTS).prepare()
    except CycleError as error:
        pytest.fail(" imports ".join(reversed(error.args[1])), pytrace=False)


def test_only_one_folder_holds_the_addresses_of_mlir():
    raw = {"lowering.mlir_ir.capi", "lowering.mlir_ir.scanning"}
    assert {module.split(".")[1] for module, imports in IMPORTS.items() if imports & raw} == {"mlir_ir"}


def test_no_pattern_asks_whether_it_is_on_a_gpu():
    asking = re.compile(r"\.(is_gpu|is_amdgpu|gpu)\b(?!\")")
    assert [
        path.name for path in (PACKAGE / "patterns").rglob("*.py") if asking.search(path.read_text())
    ] == []


def test_few_modules_lie_loose():
    assert len({path.name for path in PACKAGE.glob("*.py")} - {"__init__.py"}) <= 3


@pytest.mark.parametrize(
    "code",
    [
        "def later():\n    import lowering.cli.run",
        "if TYPE_CHECKING:\n    from lowering.cli import run",
        "from .run import main",
        "from ..cli import run",
        "PROGRAM = 'import sys; from lowering.cli.run import main; main()'",
        "import_module('lowering.cli.run')",
        "HOMES = {'omp-run': 'run.main'}",
    ],
)
def test_no_way_of_importing_is_overlooked(code):
    assert "lowering.cli.run" in map(module_of, names_in(code, "lowering.cli"))
