"""Points at a line of the student's code, in a file or in a notebook's cell."""

import os

from autograder.decoding import CELL_MARK

MAX_FRAMES = 4


def name_line(path: str, source: str, number: int) -> str:
    lines = source.split("\n")[:number]
    if source.startswith(CELL_MARK):
        mark = max((i for i, line in enumerate(lines) if line.startswith(CELL_MARK)), default=0)
        return f"cell {lines[mark].removeprefix(CELL_MARK)}, line {number - mark - 1}"
    return f"{os.path.basename(path)}, line {number}"


def show_line(path: str, source: str, number: int, function: str = "<module>") -> str:
    text = "".join(source.split("\n")[number - 1 : number]).strip()[:160]
    within = "" if function == "<module>" else f", in {function}"
    return f"{name_line(path, source, number)}{within}\n    {text}"


def show_frames(frames: list[tuple[str, int, str]], sources: dict[str, str]) -> str:
    """The last few of the student's own frames, outermost first; recursion shows once."""
    own = dict.fromkeys(frame for frame in reversed(frames) if frame[0] in sources and frame[1] > 0)
    last = reversed(list(own)[:MAX_FRAMES])
    return "\n".join(show_line(path, sources[path], line, name) for path, line, name in last)
