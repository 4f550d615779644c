"""Lists all the errors of a tally by kind, for a student to read."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from autograder.checks.display import MARKS, escape
from autograder.checks.tallies import Error, Tally

Kinds = list[tuple[str, Counter[str]]]  # each kind, with the errors that each line stands for


def list_errors(tally: Tally) -> str:
    """The table of kinds comes last, since that is what stays on the screen."""
    false, missed = tally.errors() if tally.errors else without_kinds(tally)
    sides = [
        ("false positive", tally.predicted - tally.hits, f"your {tally.predicted:,}", false),
        ("false negative", tally.gold - tally.hits, f"the gold's {tally.gold:,}", missed),
    ]
    width = len(f"{max(count for _, count, _, _ in sides):,}")
    lists, table = [], []
    for noun, count, among, errors in sides:
        kinds = by_kind(errors)
        table.append(f"{count:,} {noun}{'s' * (count != 1)} among {among}")
        for kind, lines in kinds:
            title = f"{kind} ({lines.total():,})" if kind else ""
            lists += [f"{noun.capitalize()}s: {title}".rstrip()]
            lists += [f"  {f'{n:,} × ' * (n > 1)}{line}" for line, n in lines.most_common()] + [""]
            if kind:
                table.append(f"  {lines.total():>{width},}  {kind}")
        if (listed := sum(lines.total() for _, lines in kinds)) < count:
            table.append(f"  This test lists only {listed:,} of them.")
    return "\n".join(map(visible, lists + table))


def without_kinds(tally: Tally) -> tuple[list[Error], list[Error]]:
    return (
        [("", line, 1) for line in tally.false_positives],
        [("", line, 1) for line in tally.false_negatives],
    )


def by_kind(errors: Iterable[Error]) -> Kinds:
    kinds: dict[str, Counter[str]] = defaultdict(Counter)
    for kind, line, count in errors:
        kinds[kind][line] += count
    return sorted(kinds.items(), key=lambda item: (-item[1].total(), item[0]))


def visible(line: str) -> str:
    if not line.isprintable():
        line = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in line)
    return MARKS.sub(escape, line)
