"""Finds the tests of a unittest suite. The build and the judge both do it this way."""

import sys
import unittest
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from autograder.model.tests import SUITE


@contextmanager
def importable(folder: Path, modules: Mapping[str, ModuleType]) -> Iterator[None]:
    """Its files are imported anew, as `helpers` or `tests.helpers`, and forgotten afterwards."""
    path, before = list(sys.path), dict(sys.modules)
    start = folder / "__init__.py"
    spec = spec_from_file_location(SUITE, start) if start.exists() else ModuleSpec(SUITE, None)
    assert spec
    spec.submodule_search_locations = [str(folder)]
    sys.modules.update({SUITE: module_from_spec(spec), **modules})
    sys.path.insert(0, str(folder))
    try:
        if start.exists() and spec.loader:
            spec.loader.exec_module(sys.modules[SUITE])
        yield
    finally:
        sys.path[:] = path
        for name, module in list(sys.modules.items()):
            is_new = name not in before and isinstance(module, ModuleType)
            is_own = is_new and str(vars(module).get("__file__")).startswith(str(folder))
            if is_own or name in modules or name.partition(".")[0] == SUITE:
                del sys.modules[name]
                sys.modules.update({name: before[name]} if name in before else {})


def cases_in(module: str) -> dict[str, unittest.TestCase]:
    """By class and method, in the order that unittest runs them."""
    suite = unittest.TestLoader().loadTestsFromModule(import_module(f"{SUITE}.{module}"))
    return {f"{type(case).__name__}.{case._testMethodName}": case for case in flattened(suite)}


def flattened(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for part in suite:
        yield from flattened(part) if isinstance(part, unittest.TestSuite) else [part]
