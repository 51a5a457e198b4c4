"""Puts a bad access into words: outside its variable, at a bad address, or of what has no value."""

import ctypes
from typing import Any

from lowering.abi.notes import without_section
from lowering.abi.offload import MapFlag
from lowering.execution.findings import FindingKind
from lowering.execution.vgpu.elements import c_element, c_section
from lowering.execution.vgpu.engine.layout import NULL_PAGES, Access, Kind
from lowering.execution.vgpu.wording import Finding, Scene, at, note, verb
from lowering.support.diagnostics import Diagnostic

_CHECK_SUBSCRIPTS = "check the subscripts against the array's bounds"


def _access(scene: Scene, finding: Finding) -> str:
    return f"{scene.who()} {verb(finding.more & Access.WRITE)}"


def _live_mappings(scene: Scene) -> list[Any]:
    return [block for block in scene.core.blocks() if block.kind == Kind.MAPPED and block.freed_at < 0]


def block_meant(scene: Scene, address: int) -> Any:
    """The mapped section whose variable would reach down to the address, or else the block around it."""
    for block in _live_mappings(scene):
        if scene.names.base(block) <= address < block.start:
            return block
    return scene.core.block_around(address)


def kind_of_bad_address(scene: Scene, finding: Finding) -> FindingKind:
    if block := finding.block:
        return FindingKind.USE_AFTER_FREE if block.freed_at >= 0 else FindingKind.OUT_OF_BOUNDS
    is_own = scene.core.stack_owner(finding.address) == scene.state.thread_id
    return FindingKind.OUT_OF_BOUNDS if is_own else FindingKind.BAD_ADDRESS


def outside_bounds(scene: Scene, finding: Finding) -> Diagnostic:
    assert finding.subscripts
    name, notes = finding.site.variable, [note(_CHECK_SUBSCRIPTS)]
    if finding.site.is_dummy and (actual := scene.names.variable(finding.block)) not in ("", name):
        notes.insert(0, note(f"in this call it stands for '{actual}', or for a part of it"))
    access = f"{_access(scene, finding)} {finding.subscripts.element} outside {finding.subscripts.bounds}"
    return at(finding.site, f"out-of-bounds access to '{name}': {access}", notes=notes)


def outside_local(scene: Scene, finding: Finding) -> Diagnostic:
    offset, site = ctypes.c_int64(finding.address).value, finding.site
    what = f"byte {offset} of its {finding.size}"
    if site.variable and site.strides:
        element = c_element(site.variable, offset, site.strides)
        what = f"{element} outside {c_section(site.variable, 0, finding.size, site.strides)}"
    name = f"'{site.variable}'" if site.variable else "a private variable"
    message = f"out-of-bounds access to {name}: {_access(scene, finding)} {what}"
    return at(site, message, notes=[note(_CHECK_SUBSCRIPTS)])


def bad_address(scene: Scene, finding: Finding) -> Diagnostic:
    address, site, access = finding.address, finding.site, _access(scene, finding)
    name = f"'{site.variable}'" if site.variable else ""
    what = scene.element(finding) or ("it" if name else hex(address))
    if finding.block:
        return _outside_block(scene, finding)
    if (owner := scene.core.stack_owner(address)) == scene.state.thread_id:
        return at(
            site, f"out-of-bounds access{f' to {name}' * bool(name)}: {access} past the end of its stack"
        )
    if owner is not None:
        access += f" {f'{name}, ' * bool(name)}a local variable of {scene.who(owner)}"
        cure = "a GPU thread's stack is its own: map the variable, or globalize it with __kmpc_alloc_shared"
        return at(site, f"access to another thread's stack: {access}", notes=[note(cure)])
    if address < NULL_PAGES:
        message = f"access through a null pointer{f', {name}' * bool(name)}: {access} {what}"
        return at(
            site, message, notes=[note("allocate or associate it, and map it, before the target region")]
        )
    for block in _live_mappings(scene):
        if 0 <= address - scene.names.origin(block).host < block.size:
            through = f" through {name}" * bool(name and name != scene.names.of(block))
            message = f"access to host memory{through}: {access} the host's copy of {scene.names.of(block)}"
            cure = "map the pointer too, after its target, or pass the device address (use_device_addr)"
            return at(site, message, notes=[*scene.provenance(block), note(cure)])
    cure = "map what the pointer or allocatable component points to, and check the subscripts"
    where = f"through {name}" if name else "or a wild address"
    return at(site, f"access to host memory {where}: {access} {what}", notes=[note(cure)])


def _outside_block(scene: Scene, finding: Finding) -> Diagnostic:
    block, site, access = finding.block, finding.site, _access(scene, finding)
    name, origin, notes = scene.names.of(block, site), scene.names.origin(block), scene.provenance(block)
    element = scene.element(finding)
    if block.freed_at >= 0:
        how, own = "unmapped" if origin.host else "freed", scene.names.variable(block)
        if own and name != f"'{own}'":
            name, element = f"'{own}'", element or f"it through {name}"
        if block.kind == Kind.MAPPED:
            notes.append(note("keep it on the device for as long as a pointer to it is used there"))
        else:
            notes.insert(0, note("it was freed here", scene.sites[block.freed_at]))
        return at(site, f"access to {name} after it was {how}: {access} {element or 'it'}", notes=notes)
    if origin.name != without_section(origin.name):
        notes.append(
            note(f"only {origin.name} is mapped: map all that the kernel uses, or check the subscripts")
        )
    else:
        notes.append(note("check the subscripts against the bounds that were mapped or allocated"))
    if element and (present := _present_part(scene, finding)):
        what = f"{element} outside {present}"
    else:
        gap = block.start - finding.address
        end = f"from {gap} bytes before the start" if gap > 0 else "past the end"
        what = f"{f'{element}, ' * bool(element)}{end} of the {block.usable} bytes on the device"
    return at(site, f"out-of-bounds access to {name}: {access} {what}", notes=notes)


def _present_part(scene: Scene, finding: Finding) -> str:
    block, size, names = finding.block, finding.size, scene.names
    offset = block.start - names.base(block)
    if finding.site.strides:
        return c_section(names.variable(block), offset, block.usable, finding.site.strides)
    if finding.subscripts and names.is_laid_out(block, finding.address, size, finding.subscripts):
        return finding.subscripts.section(offset // size, (offset + block.usable) // size - 1)
    return item if (item := names.origin(block).name) != without_section(item) else ""


def unwritten(scene: Scene, finding: Finding) -> Diagnostic:
    block, origin, cure = finding.block, scene.names.origin(finding.block), "give it a value first"
    name, access = (
        scene.names.of(block, finding.site),
        f"{scene.who()} reads {scene.element(finding) or 'it'}",
    )
    if block.kind >= Kind.GLOBALIZED and scene.names.variable(block, finding.site):
        return _without_value(finding, name, access)
    if block.kind == Kind.MAPPED and origin.host and not origin.map_type & MapFlag.TO:
        given, meant = ("from", "tofrom") if origin.map_type & MapFlag.FROM else ("alloc", "to")
        cure = f"map({given}) does not copy the host's values: use map({meant}), or `target update to`"
        if origin.map_type & MapFlag.PRIVATE:
            return _without_value(finding, name, access)
    return at(
        finding.site,
        f"read of {name} that nothing wrote: {access}",
        notes=[*scene.provenance(block), note(cure)],
    )


def no_value(scene: Scene, finding: Finding) -> Diagnostic:
    return _without_value(finding, f"'{finding.other_site.variable}'", f"{scene.who()} uses it")


def _without_value(finding: Finding, name: str, access: str) -> Diagnostic:
    cure = "a private or local variable starts with no value: set it first, or make it firstprivate"
    return at(finding.site, f"read of private {name} that has no value: {access}", notes=[note(cure)])
