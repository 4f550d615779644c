"""Regular expressions. README.md explains each task; run `pytest` to check your work.

Use `re` or `regex`. A span is `(start, end)`, so that `text[start:end]` is what was found.
Lists run from left to right, and are empty when nothing is found. You may add functions of your
own.
"""

import re


def spans(pattern: str, text: str, flags: int = 0) -> list[tuple[int, int]]:
    """Give the span of every match. This one is written for you, for Tasks 3 to 6."""
    return [match.span() for match in re.finditer(pattern, text, flags)]


def find_bleats(text: str) -> list[str]:
    """Find each `b` or `B` with two or more `a` and one `!` after it, wherever it stands.

    >>> find_bleats("ba! baa! Baaaa!! baa")
    ['baa!', 'Baaaa!']
    """
    raise NotImplementedError("Task 1")


def find_numbers(text: str) -> list[str]:
    """Find each run of the digits 0 to 9, with a dot and more digits if they follow.

    >>> find_numbers("v2 is -3.14, not 7.")
    ['2', '3.14', '7']
    """
    raise NotImplementedError("Task 1")


def is_course_code(text: str) -> bool:
    """Say whether the whole text is a course code.

    That is two to four capitals A to Z, an optional space, three digits and an optional capital.

    >>> is_course_code("CS 124"), is_course_code("LING180A"), is_course_code("CS 12")
    (True, True, False)
    """
    raise NotImplementedError("Task 1")


def first_words(text: str) -> list[str]:
    r"""Find the run of word characters at the very start of each line that has one.

    >>> first_words("One fish\n  two fish\nIt's red")
    ['One', 'It']
    """
    raise NotImplementedError("Task 1")


def find_pets(text: str) -> list[str]:
    """Find the whole words cat, cats, dog, dogs, puppy and puppies, in lower case only.

    >>> find_pets("cats, hotdogs and a puppy's catalog")
    ['cats', 'puppy']
    """
    raise NotImplementedError("Task 2")


def find_quotations(text: str) -> list[str]:
    """Find what stands between each pair of straight double quotes.

    It may be empty or hold line breaks. A last quote with no partner is ignored.

    >>> find_quotations('Say "yes" or "no", not "maybe')
    ['yes', 'no']
    """
    raise NotImplementedError("Task 2")


def parse_time(text: str) -> tuple[int, int] | None:
    """Give the hour and the minute if the whole text is a time, and otherwise None.

    The hour is 0 to 23, in one digit or two. The minute is 00 to 59, in two.

    >>> parse_time("9:05"), parse_time("24:00")
    ((9, 5), None)
    """
    raise NotImplementedError("Task 2")


def find_the(text: str) -> list[tuple[int, int]]:
    """Find the spans of the word "the", in any letter case.

    No letter or digit may touch it, or be joined to it by a single hyphen.

    >>> find_the("The other _the_ over-the-top")
    [(0, 3), (11, 14)]
    """
    raise NotImplementedError("Task 3")


def find_prices(text: str) -> list[tuple[int, int]]:
    """Find the spans of prices: a sign and an amount, or an amount and a unit.

    README.md says what an amount is. Part of a longer number is never one.

    >>> find_prices("$1,200.50, 3 million euros, $1,23")
    [(0, 9), (11, 26)]
    """
    raise NotImplementedError("Task 4")


def find_dates(text: str) -> list[tuple[int, int]]:
    """Find the spans of dates in the four forms that README.md lists.

    >>> find_dates("1/15/85, 1985-01-15, Jan. 15th, 15 January 1985")
    [(0, 7), (9, 19), (21, 30), (32, 47)]
    """
    raise NotImplementedError("Task 5")


def find_addresses(text: str) -> list[tuple[int, int]]:
    """Find the spans of e-mail and web addresses, as README.md defines them.

    Task 9 times this function too.

    >>> find_addresses("ann@example.org (www.example.org/a).")
    [(0, 15), (17, 34)]
    """
    raise NotImplementedError("Task 6")


def swap_dates(text: str) -> str:
    """Rewrite each MM/DD/YYYY as DD-MM-YYYY, unless a word character or a slash touches it.

    Only the number of digits matters, not their values.

    >>> swap_dates("Born 01/15/1985, not 1/15/1985.")
    'Born 15-01-1985, not 1/15/1985.'
    """
    raise NotImplementedError("Task 7")


def drop_repeats(text: str) -> str:
    """Keep only the first copy of a whole word that is repeated across white space.

    Copies may differ in case. Each later copy goes, with the white space before it.

    >>> drop_repeats("The the the theory is is fine, fine.")
    'The theory is fine, fine.'
    """
    raise NotImplementedError("Task 7")


def reflect(text: str) -> str:
    """Swap the first and the second person by the table in README.md, and keep all else.

    >>> reflect("You are sure my dog likes you")
    'I am sure your dog likes me'
    """
    raise NotImplementedError("Task 8")


def respond(text: str, rules: list[tuple[int, str, str]], fallback: str = "Please go on.") -> str:
    r"""Answer by the best of the rules, each a rank, a pattern and a template.

    Tidy the text, then search it, ignoring case. The highest rank wins, and then the earliest rule.
    In its template, \1 to \9 stand for the reflected groups. With no match, give the fallback.

    >>> respond("Well,  I lost my keys!", [(1, "i lost (.+)", r"Where did you see \1?")])
    'Where did you see your keys?'
    """
    raise NotImplementedError("Task 8")


def eliza(text: str) -> str:
    """Answer as `respond` does, with your own patterns for the six rules in README.md.

    >>> eliza("I need my coffee.")
    'Why do you want your coffee?'
    """
    raise NotImplementedError("Task 8")


def is_phrase(text: str) -> bool:
    """Say, in linear time, whether the whole text is a phrase.

    That is one or more words of the letters A to Z and a to z, with one space or one hyphen
    between each two, and an optional dot at the end.

    >>> is_phrase("A well-known fact."), is_phrase("two  spaces")
    (True, False)
    """
    raise NotImplementedError("Task 9")


def trim_lines(text: str) -> str:
    r"""Remove the spaces and tabs at the end of each line, the last one too, in linear time.

    >>> trim_lines(" a  b \t\n \nc ")
    ' a  b\n\nc'
    """
    raise NotImplementedError("Task 9")
