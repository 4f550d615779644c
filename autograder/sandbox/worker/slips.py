"""Finds Python that cannot do what its author meant, whatever the task."""

import ast
import re

from ..protocol.messages import Slip

MAKE_A_COPY = {"replace", "lower", "upper", "casefold", "strip", "lstrip", "rstrip", "sub"}
MAKE_A_COPY |= {"removeprefix", "removesuffix", "translate", "normalize", "split"}
IN_PLACE = {"sort", "reverse", "append", "extend", "insert"}
FLAGS = {"I", "IGNORECASE", "M", "MULTILINE", "S", "DOTALL", "X", "VERBOSE", "A", "ASCII"}
PLACE_OF_FLAGS = {"sub": 4, "subn": 4, "split": 3}
PLACE_OF_FLAGS |= dict.fromkeys(["match", "fullmatch", "search", "findall", "finditer"], 2)
REGEX_MODULES = {"re", "regex"}
TYPED_GROUP = re.compile(r"\\[1-7](?![0-7])")


def slip_at(node: ast.AST, source: str, defined: set[str]) -> Slip | None:
    """A function that the student has `defined` may do anything, whatever its name."""
    match node:
        case ast.Expr(ast.Call(ast.Attribute(attr=name))) if name in MAKE_A_COPY:
            return None if name in defined else Slip.RESULT_LOST
        case ast.Expr(ast.Call(ast.Name("sorted" | "reversed"))):
            return Slip.RESULT_LOST
        case ast.Assign(value=ast.Call(ast.Attribute(attr=name))) | ast.Return(
            ast.Call(ast.Attribute(attr=name))
        ) if name in IN_PLACE:
            return None if name in defined else Slip.NONE_KEPT
        case ast.BoolOp(ast.Or(), [ast.Compare(), *_, ast.Constant(str(text))]) if text:
            return Slip.ALWAYS_TRUE
        case ast.Constant(str(text)) if "\b" in text:
            is_typed = "\\b" in (ast.get_source_segment(source, node) or "")
            return Slip.BACKSPACE if is_typed else None
        case ast.Constant(str(text)) if re.search("[\x01-\x07]", text):
            is_typed = bool(TYPED_GROUP.search(ast.get_source_segment(source, node) or ""))
            return Slip.GROUP_NOT_RAW if is_typed else None
        case ast.JoinedStr(parts) if any(map(is_count, parts)):
            return Slip.COUNT_IN_F_STRING
        case ast.Call(ast.Attribute(owner, name), arguments) if name in PLACE_OF_FLAGS:
            # A compiled pattern's methods take no flags at all.
            room = PLACE_OF_FLAGS[name] if ast.unparse(owner) in REGEX_MODULES else len(arguments)
            return Slip.FLAGS_MISPLACED if any(map(is_flag, arguments[:room])) else None
        case ast.For(body=[first, *_] as body) if not isinstance(first, ast.Return):
            goes_on = any(isinstance(part, ast.Continue) for part in ast.walk(node))
            return Slip.ONE_ROUND if always_returns(body) and not goes_on else None
    return None


def is_flag(node: ast.AST) -> bool:
    match node:
        case ast.BinOp(left, ast.BitOr()):
            return is_flag(left)
        case ast.Attribute(ast.Name(module), name):
            return module in REGEX_MODULES and name in FLAGS
    return False


def is_count(part: ast.AST) -> bool:
    """Such as {4} or {1,2}."""
    match part:
        case ast.FormattedValue(
            ast.Constant(int()) | ast.Tuple([ast.Constant(int()), *_]), format_spec=None
        ):
            return True
    return False


def always_returns(block: list[ast.stmt]) -> bool:
    match block:
        case [*_, ast.If(_, body, otherwise)]:
            return always_returns(body) and always_returns(otherwise)
        case [*_, ast.Return()]:
            return True
    return False


def unused_parameters(function: ast.FunctionDef) -> list[tuple[int, str]]:
    """The position and name of each."""
    used = {node.id for node in ast.walk(function) if isinstance(node, ast.Name)}
    parameters = [*function.args.posonlyargs, *function.args.args, *function.args.kwonlyargs]
    unused = [(index, each.arg) for index, each in enumerate(parameters) if each.arg not in used]
    return [] if used & {"locals", "vars"} else unused
