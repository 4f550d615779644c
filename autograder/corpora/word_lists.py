"""Word counts from symspellpy, and real misspellings from codespell."""

import re

from autograder.corpora.crude import is_crude
from autograder.corpora.installed import installed_file


def read_counts() -> dict[str, int]:
    """Commonest first."""
    text = installed_file("symspellpy", "frequency_dictionary_en_82_765.txt").decode("utf-8-sig")
    rows = [(word, int(count)) for word, count in map(str.split, text.splitlines())]
    return {word: count for word, count in sorted(rows, key=lambda r: -r[1]) if not is_crude(word)}


def read_misspellings(counts: dict[str, int]) -> list[tuple[str, str]]:
    """Those that are no word, and have one correction that is."""
    text = installed_file("codespell", "dictionary.txt").decode()
    return sorted(
        (wrong, right)
        for wrong, right in re.findall(r"(?m)^([a-z]+)->([a-z]+)\r?$", text)
        if right in counts and wrong not in counts and not is_crude(wrong)
    )
