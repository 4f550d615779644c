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
NEW_MARKS = ("++", "*+", "?+", "}+", "(?>")
TRANSLATED = "(?s:"  # starts what fnmatch.translate writes, which suits the Python that runs it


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


def hold_patterns_to_3_10(folder: str) -> None:
    """Those that code in `folder` compiles. A library's patterns are left alone."""
    if sys.version_info < (3, 11):
        return
    parser = vars(import_module("re._parser"))
    parse = parser["parse"]

    def parse_as_3_10(pattern: str, flags: int = 0, state: object = None) -> object:
        try:
            tree = parse(pattern, flags, state)
        except re.error as error:
            if not error.msg.startswith("global flags not at") or not isinstance(pattern, str):
                raise
            # There a flag such as (?i) may stand anywhere, and holds for the whole pattern.
            start, end = error.pos, pattern.index(")", error.pos) + 1
            return parse_as_3_10(pattern[start:end] + pattern[:start] + pattern[end:], flags, state)
        text = str(pattern)
        suspect = any(mark in text for mark in NEW_MARKS) and TRANSLATED not in text
        is_new = suspect and any(name in repr(tree) for name in ("POSSESSIVE", "ATOMIC_GROUP"))
        if is_new and caller_of_re().startswith(folder):
            raise re.error(
                "possessive quantifiers and atomic groups are not in the re module of the"
                " grader's Python 3.10; the regex package has them"
            )
        return tree

    parser["parse"] = parse_as_3_10


def caller_of_re() -> str:
    frame = sys._getframe(1)
    while frame.f_back and frame.f_globals.get("__name__", "").split(".")[0] in (
        "re",
        "autograder",
    ):
        frame = frame.f_back
    return frame.f_code.co_filename
