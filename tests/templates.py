"""Watching and forcing the copying of parallel regions from templates, in this process."""

from contextlib import contextmanager
from unittest.mock import patch

from lowering.patterns import module, repeats
from lowering.rewrite import native
from lowering.rewrite.template import Template


@contextmanager
def templates_for_all():
    with patch.object(module, "MANY_REGIONS", 1), patch.object(repeats, "SMALLEST_GROUP", 1):
        yield


def no_templates():
    return patch.object(module, "MANY_REGIONS", float("inf"))


@contextmanager
def copied_groups():
    """Gives a dictionary that fills with the functions whose regions each template replaced."""
    groups, replace = {}, Template.replace

    def record(template, skeleton):
        groups.setdefault(template, []).append(native.symbol_name(native.parent_op(skeleton.directives[0])))
        replace(template, skeleton)

    with patch.object(Template, "replace", record):
        yield groups
