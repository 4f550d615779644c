"""The short cases of Tasks 1, 2, 7 and 9, by the words of the handout's rule."""

from random import Random
from string import ascii_letters, ascii_uppercase, digits

from pattern_drawing import (  # type: ignore[import-not-found]
    CASE,
    DIGIT,
    LINES,
    MANY,
    NOT_LINE_BREAKS,
    ORDER,
    OTHER_SPACES,
    SPACE,
    WHITE_SPACE,
    WHOLE,
    WORD,
    WORD_CHARACTERS,
    Cases,
    Templates,
    among_words,
    answering,
    as_rewritten,
    as_strings,
    draw,
    figures,
    letters,
    nothing_found,
    pieces,
    read_all,
    repeatedly,
    with_other_numeral,
)

from autograder.checks import Case

PETS = ("cat", "cats", "dog", "dogs", "puppy", "puppies")


def small_pattern_cases(random: Random) -> dict[str, Cases]:
    return {
        "find_bleats": among_words(bleats, as_strings, random) | nothing_found(random),
        "find_numbers": among_words(numbers, as_strings, random) | nothing_found(random),
        "is_course_code": repeatedly(course_codes, random),
        "first_words": repeatedly(line_starts, random) | nothing_found(random),
        "find_pets": among_words(pets, as_strings, random) | nothing_found(random),
        "find_quotations": among_words(quotations, as_strings, random) | nothing_found(random),
        "parse_time": repeatedly(times, random),
        "swap_dates": among_words(swaps, as_rewritten, random),
        "drop_repeats": among_words(repeats, as_rewritten, random),
        "is_phrase": repeatedly(phrases, random),
        "trim_lines": repeatedly(ragged_lines, random),
    }


def bleats(random: Random) -> Templates:
    aaa, word = draw(random, "a", 3, 9), letters(random)
    return {
        "then two or more a": [
            *("⟦baa!⟧", "⟦Baa!⟧", f"⟦b{aaa}!⟧", f"⟦B{'a' * 70}!⟧", f"⟦B{aaa}!⟧!!", "b⟦baa!⟧"),
            *("ba!", "Ba!", "b!", "baba!", f"b{aaa}", "baa?", "baa !", "|aa!", ",aa!", "maa!"),
        ],
        "A bleat may stand anywhere": [
            *(f"{word}⟦baa!⟧", f"⟦b{aaa}!⟧{word}", "_⟦Baa!⟧_", "7⟦baa!⟧7", "(⟦baa!⟧)"),
        ],
        CASE: ["BAA!", "bAA!", "baA!", f"BA{aaa}!"],
        ORDER: [f"⟦b{aaa}!⟧ ⟦Baa!⟧ ⟦b{aaa}!⟧", f"⟦baa!⟧⟦baa!⟧\n⟦B{aaa}!⟧", "⟦baa!⟧ ba! ⟦Baa!⟧"],
    }


def numbers(random: Random) -> Templates:
    a, b, word = draw(random, digits, 2, 5), draw(random, digits, 2, 3), letters(random)
    return {
        "finds each run of digits": [
            *(f"⟦{a}⟧", f"⟦{a[0]}⟧", f"⟦{a}.{b}⟧", f"⟦{a[0]}.{b[0]}⟧", f"⟦{digits}.{digits}⟧"),
            *(f"⟦{a}⟧.", f".⟦{b}⟧", f"⟦{a}⟧..⟦{b}⟧", f"⟦{a}⟧.{word}"),
        ],
        "Nothing else around a number": [
            *(f"{word}⟦{a}⟧", f"⟦{a}⟧{word}", f"-⟦{a}.{b}⟧", f"+⟦{a}⟧%", f"⟦{a}.{b}⟧.⟦{b}⟧"),
            *(f"⟦{a}⟧{mark}⟦{b}⟧" for mark in ", e_:/-"),
        ],
        DIGIT: ["४२", f"⟦{a}⟧५", f"⟦{a}⟧.५", f"५.⟦{b}⟧", f"⟦{a}.{b}⟧५", f"⟦{a}⟧²"],
        ORDER: [f"⟦9{a}⟧ ⟦1{b}⟧ ⟦9{a}⟧", f"⟦{a}⟧; ⟦{a}.{b}⟧;\n⟦{b}⟧", f"⟦{a}.{b}⟧; ⟦{a}⟧; ⟦{a}⟧"],
    }


def course_codes(random: Random) -> Cases:
    caps, number = draw(random, ascii_uppercase, 5, 5), figures(random, 3)
    name, last = caps[:3], caps[4]
    code = f"{name} {number}"
    starts = [caps[:size] + gap for size in (2, 3, 4) for gap in ("", " ")]
    return {
        "two to four capitals": [
            *answering(True, *(start + number + end for start in starts for end in ("", last))),
            *answering(True, *(f"{two} {number}{two[0]}" for two in pieces(ascii_uppercase, 2))),
            *answering(True, f"{code}Z", *(name + three for three in pieces(digits + "00", 3))),
            *answering(False, *(caps[:n] + gap + number for n in (0, 1, 5) for gap in ("", " "))),
            *answering(False, "", name, code[:-1], code[:-2], f"{name}{number[1:]}{last}"),
            *answering(False, f"{code}7", f"{name}7{number}", f"{code}{last}X", f"{name}-{number}"),
            *answering(False, f"É{code[1:]}", f"{code}É", f"_{code[1:]}", f"{code}_"),
            *answering(False, *(name + mark + number for mark in "_.")),
        ],
        "Nothing may stand before or after the code": answering(
            False,
            f"{code}\n",
            f"{code}{last}\n",
            f"{code} ",
            f"{code}.",
            f"{code} {last}",
            f" {code}",
            f"\n{code}",
            f"see {code}",
            f"{code}\n{code}",
        ),
        CASE: answering(False, code.lower(), code.title(), code + last.lower()),
        SPACE: answering(False, *(name + gap + number for gap in OTHER_SPACES)),
        DIGIT: answering(False, *with_other_numeral(code)),
    }


def line_starts(random: Random) -> Cases:
    a, b = letters(random), letters(random, 5)
    return read_all(
        as_strings,
        {
            "at the very start of each line": [
                *(f"⟦{a}⟧", f"⟦{a[0]}⟧ {b}", f"⟦{a.title()}⟧'s {b}", f"⟦{a}⟧-{b}", f"⟦{a}⟧. {b}"),
                *(f"⟦{a}⟧ {b}\n⟦{b.upper()}⟧, {a}", f"\n⟦{a}⟧\n\n⟦{b}⟧\n", f"⟦{a}⟧’s"),
            ],
            "starts with anything else": [
                *(f"{mark}{a}" for mark in " \t('-"),
                *(f"⟦{a}⟧\n  {b}\n⟦{b}⟧", f"⟦{a}⟧\n#{b}"),
            ],
            WORD: [text for c in WORD_CHARACTERS for text in (f"⟦{c}{a}⟧", f"⟦{a}{c}{b}⟧ {a}")],
            LINES: [f"⟦{a}⟧\r\n⟦{b}⟧", *(f"⟦{a}⟧{mark}{b}" for mark in NOT_LINE_BREAKS)],
            ORDER: [f"⟦z{a}⟧\n⟦b{b}⟧\n⟦z{a}⟧", f"⟦{a}⟧\n⟦{a}⟧", f"⟦{b}⟧\n⟦{a}⟧\n⟦{a}⟧\n⟦{b}⟧"],
        },
    )


def pets(random: Random) -> Templates:
    word, pet = letters(random), random.choice(PETS)
    return {
        "finds the whole words": [
            *(f"⟦{each}⟧" for each in PETS),
            *("puppys", "puppie", "pupp", "pup", "ies", "puppyies", "catss", "dogss", "ca", "do"),
        ],
        WHOLE: [
            *(
                form
                for each in PETS
                for form in (f"hot{each}", f"{each}alog", f"⟦{each}⟧'s", f"{word}-⟦{each}⟧.")
            ),
            *(f"⟦{pet}⟧-{word}", f"'⟦{pet}⟧'"),
        ],
        WORD: [text for c in WORD_CHARACTERS for text in (c + pet, pet + c)],
        CASE: [*map(str.title, PETS), pet.upper(), "catS"],
        ORDER: [" ".join(f"⟦{each}⟧" for each in PETS[::-1]), f"⟦{pet}⟧ ⟦{pet}⟧\n⟦{pet}⟧"],
    }


def quotations(random: Random) -> Templates:
    a, b = letters(random), letters(random, 5)
    return {
        "pairs up straight double quotes": [
            *(f'"⟦{a}⟧"', f'"⟦{a}⟧" or "⟦{b}⟧"', f'"⟦{a}⟧""⟦{b}⟧"', f'{a}"⟦ {b} ⟧"{a}'),
            *(f'"⟦{a.title()}, it\'s é7!⟧"', f"'{a}'", f"“{a}”", f'"⟦“{a}”⟧"', f'"⟦{a}\\⟧" {b}'),
            *(f'"⟦{a}\t{b}  {a}⟧"', f'"⟦{" ".join([a, b] * MANY)}⟧"'),
        ],
        "A quotation may be empty": [
            *('"⟦⟧"', f'"⟦⟧" {a} "⟦{b}⟧"', '"⟦⟧""⟦⟧"'),
            *(f'"⟦{a}\n{b}⟧"', '"⟦\n⟧"', f'"⟦{a}\n\n{b}\n⟧" {a} "⟦{b}⟧"'),
        ],
        "A quote left over": [f'"{a}', f'{a}"', f'"⟦{a}⟧" "{b}', f'"⟦{a}⟧" {b} "⟦{b}⟧""'],
        ORDER: [f'"⟦z{a}⟧" "⟦b{b}⟧" "⟦z{a}⟧"', f'"⟦{a}⟧"\n"⟦{a}⟧"', f'"⟦{b}⟧", "⟦{a}⟧", "⟦{b}⟧"'],
    }


def times(random: Random) -> Cases:
    def with_hour(hour: str, is_valid: bool = True) -> Case:
        minute = random.randint(0, 59)
        return Case(f"{hour}:{minute:02}", (int(hour), minute) if is_valid else None)

    def with_minute(minute: str, is_valid: bool = True) -> Case:
        hour = random.randint(0, 23)
        return Case(f"{hour}:{minute}", (hour, int(minute)) if is_valid else None)

    time = with_hour(str(random.randint(10, 19))).input
    short, late = time[1:], f"21{time[2:]}"
    return {
        "an hour, a colon and a minute": answering(
            None,
            "",
            time[:2],
            f"{time}\n",
            f"{short}\n",
            f"{late}\n",
            f" {time}",
            f"{time} ",
            f"{short} pm",
            f"at {time}",
            f"{time}:00",
            f"+{short}",
            f"\n{time}",
            *(time.replace(":", mark) for mark in (".", "", ": ", "::")),
        ),
        "The hour is 0 to 23": [
            *(with_hour(f"{hour:02}") for hour in range(24)),
            *(with_hour(str(hour)) for hour in range(10)),
            *(with_hour(h, False) for h in "24 24 24 25 29 30 31 99 009 012 123 -1".split()),
            with_hour("", False),
            *answering((0, 0), "0:00", "00:00"),
            *(Case("23:59", (23, 59)), Case("24:00", None)),
        ],
        "The minute is 00 to 59": [
            *(with_minute(f"{minute:02}") for minute in (0, 9, 11, 22, 33, 44, 55, 16, 27, 38, 59)),
            *(with_minute(m, False) for m in ["", *"60 60 60 61 70 99 0 5 9 005 300".split()]),
        ],
        DIGIT: answering(
            None, *(t for own in (short, time, late) for t in with_other_numeral(own))
        ),
    }


def swaps(random: Random) -> Templates:
    def swapped(month: str, day: str, year: str) -> str:
        return f"⟦{month}/{day}/{year}→{day}-{month}-{year}⟧"

    month, day, year = f"0{random.randint(1, 9)}", str(random.randint(13, 28)), figures(random, 4)
    old, date, other = f"{month}/{day}/{year}", swapped(month, day, year), swapped(day, month, year)
    return {
        "turns 01/15/1985 into": [
            *(date, f"{date}.", f"({date})", f"{date}-{other}", f"{date}\n{date}"),
            *(f"{date} {other} {date}, {other}", f" {date}  \t", f".{date}"),
            " ".join([date] * MANY),
        ],
        "rewrites exactly two digits": [
            *(other, swapped("00", "99", "0000"), swapped("99", "00", "9999")),
            *(old[1:], f"{month}/5/{year}", old[:-1], old[:-2], f"{month}/1{day}/{year}"),
            *(old.replace("/", mark) for mark in "-."),
        ],
        "A date is not rewritten if": [
            *(text for c in WORD_CHARACTERS for text in (c + old, old + c)),
            *(f"/{old}", f"{old}/", f"a/{old}", f"{old}/7", f"7/{old}", f"{old}/a"),
        ],
        DIGIT: list(with_other_numeral(old)),
    }


def repeats(random: Random) -> Templates:
    a, b = letters(random), letters(random, 5)
    again = f"⟦ {a}→⟧"
    return {
        "typed two or more times": [
            *(a + again * count for count in (1, 2, 3, 6, MANY)),
            ", ".join([a + again] * MANY),
            *(f"{a}{again} {b}⟦ {b}→⟧ {a}{again} {b}⟦ {b}→⟧", f"{a[0]}⟦ {a[0]}→⟧", f"{a} {b} {a}"),
        ],
        "The copies may differ": [
            *(f"{a.title()}{again}", f"{a}⟦ {a.upper()}→⟧", f"É{a}⟦ é{a}→⟧"),
            f"{a.upper()}⟦ {a.title()}→⟧",
        ],
        "Any white space may stand between": [
            *(f"{a}⟦{gap}{a}→⟧" for gap in WHITE_SPACE),
            *(a + mark + a for mark in (", ", ". ", "-", " - ", "")),
        ],
        "a whole run of word characters": [
            *(f"{a} {a}{b}", f"{b}{a} {a}", f"{a}{b} {a}", f"{b}-{a}{again}", f"{a}{again}'s"),
            *(f"{a}{c}⟦ {a}{c}→⟧" for c in WORD_CHARACTERS),
            *(f"{c}⟦ {c}→⟧" for c in WORD_CHARACTERS),
            *(text for c in WORD_CHARACTERS for text in (f"{a} {a}{c}", f"{c}{a} {a}")),
        ],
        "The first copy stays": [
            *(f"{b}\t{a}{again}  {b}", f"{a}{again}\n{b.upper()}", f" ({a}{again}). "),
            f"{a}{again} {a}s",
        ],
    }


def phrases(random: Random) -> Cases:
    """The texts are short, so that a slow pattern loses only the points for speed."""
    a, b = letters(random, 3), letters(random, 3).title()
    return {
        "one or more words of the letters": [
            *answering(True, a, b.upper(), *(a[:2] + own for own in pieces(ascii_letters, 7))),
            *answering(True, a[0], f"{a[0]} {b[0]}", f"{a} azAZ"),
            *answering(False, "", *(t for c in "7_éı'^" for t in (a + c, f"{a} {b}{c}{a[0]}"))),
        ],
        "One space or one hyphen stands": [
            *answering(True, f"{a} {b}", f"{a}-{b}", f"{a} {b}-x y", f"x-{a}-{b} y"),
            *answering(False, *(a + gap + b for gap in ("--", " -", "- ", ". ", ".", ",", "+"))),
        ],
        "One dot may end the phrase": [
            *answering(True, f"{a}.", f"{a} {b}.", f"{a}-{b}."),
            *answering(False, *(a + end for end in ("..", " .", "-.", "!", "?", "-", " ", ". "))),
            *answering(False, f"{a}\n", f"{a}.\n", f"{a} {b}\n", ".", *(c + a for c in " -.\n")),
        ],
        SPACE: answering(False, *(a + gap + b for gap in OTHER_SPACES)),
    }


def ragged_lines(random: Random) -> Cases:
    a, b = letters(random), letters(random, 5)
    return read_all(
        as_rewritten,
        {
            "from the end of every line": [
                *(f"{a}⟦{end}→⟧" for end in (" ", "\t", " \t  ")),
                *(f"{a}⟦{end}→⟧\n{b}" for end in (" ", "\t", "\t \t")),
                *(f"{a}⟦ →⟧\n" * MANY + f"{b}⟦ →⟧", f"{a}\n⟦  →⟧\n{b}", "⟦ \t→⟧", ""),
            ],
            "All other characters stay": [
                *(f" {a}  {b}", f"{a}\n\t{b}\t{a}", f"{a}\n", f"\n\n{a}\n\n\n{b}", f"{a}⟦ →⟧\n\n"),
                *(f"{a} \u00a0⟦ →⟧\n{b}", f"{a}\u00a0", f"{a}\u2003", f"{a}t\\|,"),
                *(f"{a}\f", f"{a}\v\n{b}"),
            ],
            LINES: [f"{a} \r\n{b}", *(f"{a} {mark}{b}" for mark in NOT_LINE_BREAKS)],
        },
    )
