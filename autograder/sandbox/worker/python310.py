"""Brings a newer Python closer to 3.10, which Gradescope's image has, for student code alone."""

import re
import sys
from importlib import import_module
from types import ModuleType

NEW_MODULES = {"annotationlib", "compression", "profiling", "tomllib"} & sys.stdlib_module_names
NEW_NAMES = {
    "datetime": {"UTC"},
    "enum": {"StrEnum", "verify"},
    "heapq": {"heapify_max", "heappop_max", "heappush_max", "heappushpop_max", "heapreplace_max"},
    "itertools": {"batched"},
    "math": {"cbrt", "exp2", "fma", "sumprod"},
    "operator": {"call"},
    "re": {"NOFLAG", "PatternError"},
}


def without_new_names(module: ModuleType) -> ModuleType:
    """A stand-in for the module; the library itself goes on using the real one."""
    hidden = NEW_NAMES.get(module.__name__, set()) & set(vars(module))
    if not hidden:
        return module

    def look_up(name: str) -> object:
        if name in hidden:
            raise AttributeError(f"{module.__name__}.{name} is newer than the grader's Python 3.10")
        return getattr(module, name)

    stand_in = ModuleType(module.__name__)
    public = getattr(module, "__all__", [name for name in vars(module) if name[0] != "_"])
    vars(stand_in).update({name: item for name, item in vars(module).items() if name not in hidden})
    vars(stand_in).update(__getattr__=look_up, __all__=[n for n in public if n not in hidden])
    return stand_in


def allow_flags_anywhere() -> None:
    """It only accepts a pattern that would be an error, so no library can feel it."""
    if sys.version_info < (3, 11):
        return
    parser = import_module("re._parser")

    def parse_as_3_10(pattern: str, flags: int = 0, state: object = None) -> object:
        """There a flag such as (?i) may stand anywhere, and holds for the whole pattern."""
        try:
            return parse(pattern, flags, state)
        except re.error as error:
            if not error.msg.startswith("global flags not at") or not isinstance(pattern, str):
                raise
            start, end = error.pos, pattern.index(")", error.pos) + 1
        return parse_as_3_10(pattern[start:end] + pattern[:start] + pattern[end:], flags, state)

    parse, vars(parser)["parse"] = parser.parse, parse_as_3_10
