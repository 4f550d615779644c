"""The short cases of Tasks 3 to 6, by the words of the handout's rule."""

from itertools import product
from random import Random
from string import ascii_letters, digits

from pattern_drawing import (  # type: ignore[import-not-found]
    CASE,
    DIGIT,
    ORDER,
    OTHER_SPACES,
    SPACE,
    SPAN,
    WHITE_SPACE,
    WORD_CHARACTERS,
    Cases,
    Templates,
    among_words,
    as_spans,
    figures,
    letters,
    nothing_found,
    pieces,
    with_other_numeral,
)

MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July", "August"),
    *("September", "October", "November", "December"),
)
CUT_MONTHS = [month[:3] for month in MONTHS if month != "May"]
SIGNS = "$€£"
UNITS = ("dollar", "dollars", "euro", "euros", "cent", "cents")
WEB_STARTS = ("http://", "https://", "www.")
CLOSING_MARKS = ".,;:!?)'"


def finder_cases(random: Random) -> dict[str, Cases]:
    makers = {"find_the": the, "find_prices": prices, "find_dates": dates}
    return {
        name: among_words(make, as_spans, random) | nothing_found(random)
        for name, make in (makers | {"find_addresses": addresses}).items()
    }


def found(*items: str) -> list[str]:
    return [f"⟦{item}⟧" for item in items]


def shifted(item: str) -> list[str]:
    """Texts whose places move if they are stripped, tidied or put in another letter case."""
    return [f"{before}⟦{item}⟧" for before in (" ", "\n\t  ", "İß e\u0301 ")]


def the(random: Random) -> Templates:
    word, touching = letters(random), WORD_CHARACTERS.replace("_", "")
    return {
        "in any mixture of capitals": [
            *found(*map("".join, product("tT", "hH", "eE"))),
            *("(⟦the⟧)", "'⟦The⟧'s", f"{word}/⟦the⟧.", "\n⟦the⟧\t", "she", "|he", "th e"),
            f"{word}'⟦the⟧'{word}",
        ],
        "a letter or digit of any script touches": [
            *("other", "Theology", "bathe", "thethe"),
            *(text for c in touching for text in (f"{c}the", f"the{c}")),
        ],
        "An underscore is neither": ["_⟦the⟧_", "_⟦The⟧", "⟦the⟧_", f"{word}_⟦the⟧_{word}"],
        "a single hyphen joins it": [
            *(f"{word}-the-{word}", "The-the"),
            *(text for c in touching for text in (f"{c}-the", f"the-{c}")),
        ],
        "A dash does not join": [
            *(f"{word}--⟦the⟧", f"⟦the⟧--{word}", f"{word}—⟦the⟧–{word}", "-⟦the⟧", "⟦The⟧-"),
            *(f"{word} - ⟦the⟧ - {word}", "_-⟦the⟧", "⟦the⟧-_", f"{word}–⟦the⟧—{word}"),
        ],
        SPAN: shifted("the"),
        ORDER: ["⟦the⟧ ⟦the⟧ ⟦the⟧", "⟦The⟧,⟦the⟧", f"⟦the⟧ {word}\n⟦The⟧ ⟦the⟧"],
    }


def prices(random: Random) -> Templates:
    one, two, three = (str(random.randint(10**size, 10 ** (size + 1) - 1)) for size in range(3))
    group = figures(random, 3)

    def either(*amounts: str) -> list[str]:
        return [text for amount in amounts for text in (f"${amount}", f"{amount} euros")]

    return {
        "An amount starts with plain digits": [
            *found(*either(one, three, one + group, digits, "0")),
            *found(*either(*(f"{start},{group}" for start in (one, two, three)))),
            *found(*either(f"{two},{group},000", f"{one},999,{group},{group}")),
            *found(*either(f"0,{group}", one + f",{group}" * 6)),
            *either(f"{one}{group},{group}", f"{two},{one}", f"{one},{two}", f"{one},{group}0"),
        ],
        "a dot and one or two digits": [
            *found(*either(f"{two}.{one}", f"{one}.{two}", "0.09", f"{one},{group}.90")),
            *(*either(f"{one}.{group}"), f"$.{two}", f"{one}. euros", f"⟦${one}⟧:{two}"),
        ],
        "the number must end there": [
            *(f"${two}{c}" for c in WORD_CHARACTERS.replace("7", "")),
            *(f"${one}.{two}k", f"${one},{group}k", f"${two}million"),
            *(f"${one}.{two}.{one}", f"${one}.{one},{group}", f"${one},{group},{two}"),
            *(f"⟦${two}⟧{end}" for end in (".", ",", f", {one}", ".x", ",x", "-", "%")),
            *(f"⟦${one}.{two}⟧.", f"⟦${one},{group}⟧,"),
        ],
        "the whole word million or billion": [
            *found(*either(f"{two} million", f"{one}.{two} billion", f"{one},{group} million")),
            *(f"⟦${two}⟧ {word}" for word in ("millionaires", "billions", "million_", "billioné")),
            *(f"⟦${two}⟧ trillion", f"⟦${one} million⟧ billion", f"{two} million"),
            *(f"{two} millions euros", f"⟦${two}⟧ zillion", f"⟦${two}⟧ million7"),
            f"⟦${two} million⟧.{one}",
        ],
        "directly after it an amount": [
            *found(*(sign + two for sign in SIGNS)),
            *(f"{sign} {two}" for sign in SIGNS),
            *(f"¥{two}", f"|{two}", f"{two}$", "$HOME", f"$-{two}"),
        ],
        "Anything may come before the sign": [
            f"{before}⟦{sign}{two}⟧"
            for before in ("US", "7", "_", "-", "7.", "$")
            for sign in SIGNS
        ],
        "an amount, a space, and a unit": [
            *found(*(f"{two} {unit}" for unit in UNITS)),
            *(f"{two} {word}" for word in ("centuries", "european", "dollarss", "cents_", "euroé")),
            *(f"{two}euros", f"{two} pounds", f"⟦{two} euro⟧'s", f"⟦{two} cents⟧."),
            *(f"{two} euros7", f"⟦{two} euros⟧,⟦{one} cents⟧"),
        ],
        "must start there": [
            *(f"{c}{two} dollars" for c in WORD_CHARACTERS.replace("7", "")),
            *(f"{one},{two} euros", f"{one}.{group} euros", f"{one}.{one}.{two} euros"),
            *(f"B{one},{group} euros", f"B{one}.{two} euros"),
            *(f"{before}⟦{two} cents⟧" for before in ("(", "x.", "x,", ".", "7-", "7, ", "¥")),
        ],
        "Where two prices would overlap": [
            *(f"⟦{sign}{two}⟧ dollars" for sign in SIGNS),
            f"⟦${one} million⟧ euros",
        ],
        DIGIT: [
            *either("५", "४२", f"{one}५", f"{one}.{one}५"),
            *(
                f"$५,{group}",
                f"{one},५०० euros",
                f"⟦${two}⟧.५",
                f"⟦${two}⟧,५००",
                f"५.⟦{two} euros⟧",
            ),
        ],
        SPACE: [t for gap in OTHER_SPACES for t in (f"⟦${two}⟧{gap}million", f"{two}{gap}euros")],
        CASE: [f"⟦${two}⟧ Million", f"⟦${two}⟧ BILLION", f"{two} Dollars", f"{two} EUROS"],
        SPAN: shifted(f"${two}"),
        ORDER: [f"⟦{two} euros⟧ or ⟦${one}⟧ or ⟦{two} euros⟧", f"⟦${two}⟧-⟦${two}⟧\n⟦£{one}⟧"],
    }


def dates(random: Random) -> Templates:
    month, day, year = random.randint(10, 12), random.randint(13, 28), random.randint(1900, 2019)
    name, low = random.choice(["January", "April", "October"]), random.randint(1, 9)

    def in_digits(month: object = month, day: object = day, year: object = year) -> list[str]:
        return [f"{month}/{day}/{year}", f"{year}-{month:0>2}-{day:0>2}"]

    def in_words(name: str = name, day: object = day, year: object = year) -> list[str]:
        return [f"{name} {day}, {year}", f"{day} {name} {year}"]

    def all_forms(day: object = day, year: object = year) -> list[str]:
        return in_digits(month, day, year) + in_words(name, day, year)

    slashed, dashed, name_first, day_first = usual = all_forms()
    no_year = f"{name} {day}"
    return {
        "the year may also have two digits": [
            *found(slashed, f"{low}/{low}/{year}", f"{month}/{day}/{year % 100:02}"),
            *found(f"0{low}/0{low}/00", f"{low}/{day}/99"),
            *(slashed[:-1], slashed[:-3], slashed[:-5], *(slashed.replace("/", c) for c in "-.")),
            *(f"{month}{a}{day}{b}{year}" for a, b in ("/-", "-/", "/ ")),
        ],
        "The month and the day have two digits each": [
            *found(dashed, f"{year}-0{low}-0{low}"),
            *(f"{year}-{low}-{day}", f"{year}-{month}-{low}", f"{year}-{low}-{low}"),
            *(dashed[2:], dashed[:-3], dashed.replace("-", "/")),
        ],
        "The comma, space and year are optional": [
            *(*found(name_first, no_year), f"{name} {year}", name),
            *(f"⟦{no_year}⟧{end}" for end in (",", f" {year}", f",{year}", ", 85", f", {year}5")),
            f"⟦{no_year}⟧,, {year}",
        ],
        "The year is required": [
            *found(day_first, f"{low} {name} {year}"),
            *(f"{day} {name}", f"{day} {name}, {year}", f"{day}, {name} {year}"),
            f"{day} {name} 85",
        ],
        "No word character may touch a date": [
            *(c + date for date in usual for c in "xé_"),
            *(date + c for date in (slashed, dashed, no_year, day_first) for c in "xé_7"),
            f"7{name_first}",
            *(f"7{dashed}", f"⟦{no_year}⟧, {year}x", *(f"-⟦{date}⟧." for date in usual)),
        ],
        "No slash may touch": [
            *(f"/{slashed}", f"7/{slashed}", f"{slashed}/", f"{slashed}/7", f"{low}/{day}/85/7"),
            *(f"/⟦{date}⟧/" for date in usual[1:]),
        ],
        "A month is 1 to 12": [
            *found(*(text for m in range(1, 13) for text in in_digits(month=m))),
            *found(*(all_forms(d)[d % 4] for d in range(1, 32))),
            *found(*(text for d in (1, "01", "09", 10, 29, 30, 31) for text in all_forms(d))),
            *(text for m in (0, "00", 13, 20, "012") for text in in_digits(month=m)),
            *(text for d in (0, "00", 32, 40, "015") for text in all_forms(d)),
        ],
        "A year is any four digits": [
            *found(*(text for y in ("0000", 1066, 2345, 9999) for text in all_forms(year=y))),
            *(*in_digits(year=123), *in_digits(year=12345), f"{day} {name} 123"),
            f"⟦{no_year}⟧, 123",
        ],
        "Do not check the calendar": found(
            *in_digits(2, 30), *in_digits(4, 31), *in_words("February", 31)
        ),
        "A name is an English month": [
            *found(*(text for each in (*MONTHS, *CUT_MONTHS) for text in in_words(each))),
            *(t for each in ("Sept", "Janu", "Ja", "Mayor", "Monday") for t in in_words(each)),
            *(t for each in ("may", "jan", "MARCH", "DEC") for t in in_words(each)),
        ],
        "A name that was cut may take a dot": [
            *found(*(text for each in CUT_MONTHS for text in in_words(f"{each}."))),
            *(t for each in ("Jan..", "Feb,", "Marx") for t in in_words(each)),
            f"Oct.{day}",
        ],
        "A full name takes no dot": [
            *(text for each in MONTHS for text in in_words(f"{each}.")),
            *(f"May. {low}", f"May. {day}th", f"{low} May. {year}"),
        ],
        "a day may end in any of": [
            *found(*(t for end in ("st", "nd", "rd", "th") for t in in_words(day=f"{day}{end}"))),
            *found(f"{name} 1st", f"{name} 31st", f"{name} 0{low}th"),
            *(t for end in ("t", "sd", "TH", "thth") for t in in_words(day=f"{day}{end}")),
            *in_digits(day=f"{day}th"),
        ],
        "Where two dates would overlap": [
            *(f"⟦{no_year}⟧ June {year}", f"⟦{day_first}⟧-01-15", f"⟦{name} {low}⟧/{day}/{year}"),
            f"⟦{dashed}⟧ June {year}",
        ],
        DIGIT: [
            *(t for date in (slashed, dashed, no_year) for t in with_other_numeral(date)),
            *with_other_numeral(day_first),
            *(f"{low}/{day}/8५", f"⟦{no_year}⟧, 198५"),
        ],
        SPACE: [
            text
            for gap in OTHER_SPACES
            for text in (
                *(f"{name}{gap}{day}", f"⟦{no_year}⟧,{gap}{year}"),
                *(f"{day}{gap}{name} {year}", f"{day} {name}{gap}{year}"),
            )
        ],
        SPAN: shifted(no_year),
        ORDER: ["; ".join(found(*usual[::-1])), "\n".join(found(no_year, slashed, no_year))],
    }


def addresses(random: Random) -> Templates:
    name, word = letters(random), letters(random, 5)
    host = f"{word}.org"
    mail, web, every = f"{name}@{host}", f"http://{host}", pieces(ascii_letters, 13)
    return {
        "is a name, @ and a host": [
            *(f"⟦{mail}⟧", f"<⟦{mail}⟧>", f"mailto:⟦{mail}⟧", f"{word}@⟦{mail}⟧"),
            *(f"{name}@", f"{name}@@{host}", f"{name} @{host}", f"{name}@ {host}"),
        ],
        "The letters of an e-mail address": [
            *found(*(f"{each}@{each}.{each}" for each in every)),
            *(f"é⟦{mail}⟧", f"{word}ж⟦{mail}⟧", f"⟦{mail}⟧é", f"{name}é@{host}", f"{name}@é{host}"),
        ],
        "The name is the whole run": [
            *found(*(t for c in "._+-" for t in (c + mail, word + c + mail, f"{name}{c}@{host}"))),
            *found(f"{digits}@{host}", f"x@{host}", f"{word}..{mail}", f"{word * 14}@{host}"),
            *(f"@{host}", *(f"{word}{c}⟦{mail}⟧" for c in "%,'/=")),
        ],
        "two or more labels": [
            *found(f"{name}@mail.{host}", f"{name}@a.b.c.d.e.f.{host}"),
            *(f"{name}@{word}", f"{name}@{word}..org", f"{name}@.{host}", f"{name}@{word},org"),
        ],
        "A label is a run of": [
            *found(
                *(f"{name}@{label}.org" for label in ("cs-2", digits, "-x-", "x", f"x.7-{word}"))
            ),
            *(f"{name}@x_{host}", f"{name}@x+{host}", f"⟦{name}@{word * 14}.org⟧"),
        ],
        "The last label must be": [
            *found(f"{name}@{word}.uk", f"{name}@{word}.museum", f"{name}@{word}.COM"),
            f"⟦{name}@{word}.{word * 5}⟧",
            *(f"{name}@{word}.{last}" for last in ("x", "50", "7up", "x-y", "x7")),
        ],
        "The host is never cut short": [
            *(mail + end for end in ("2", "-", "-x", ".7", ".x", ".-", ".uk2")),
            *(f"⟦{mail}⟧{end}" for end in (".", "..x", "_", ",x", "._")),
        ],
        "A web address starts with": [
            *found(*(start + host for start in (*WEB_STARTS, "https://www."))),
            *(start + host for start in ("", "ftp://", "http:/", "httpss://", "ww.", "wwwx")),
            *(c + start + host for c in "xé_7" for start in WEB_STARTS),
            *(f"{c}⟦{start}{host}⟧" for c in "(-." for start in WEB_STARTS),
        ],
        "A web address runs up to": [
            *(f"⟦{web}/x⟧{end}{name}" for end in (*WHITE_SPACE, "<", ">", '"')),
            *(f"⟦www.{host}⟧{end}{name}" for end in '\n<>"'),
            *found(f"{web}:8080/~{name}#top", f"{web}/?q=é&n=[1]%20", f"www.{host}/A_(b)/{{c}}|d"),
            f"⟦{web}/“{name}”x⟧",
        ],
        "at the end of a web address": [
            *(f"⟦{start}{host}⟧{mark}" for mark in CLOSING_MARKS for start in WEB_STARTS[1:]),
            *(f"⟦{web}⟧{end}" for end in (").", "...", "?!'", CLOSING_MARKS, ".>", ',"')),
            *found(*(f"{web}/x{mark}y" for mark in CLOSING_MARKS), *(web + c for c in "/-=(]_")),
            *found(*(f"{web}/x{c}" for c in "}’”*+#&")),
        ],
        "Something must remain": [
            *(start + end for start in WEB_STARTS for end in ("", ".", ")!")),
            *found(*(start + name[0] for start in WEB_STARTS)),
        ],
        "Where two addresses would overlap": [
            *found(f"www.{host}/{mail}", f"http://{mail}/x", f"{web}/?to={web}"),
            *(f"⟦{name}@www.{host}⟧/x", f"⟦x.www.{mail}⟧"),
        ],
        DIGIT: [f"५⟦{mail}⟧", f"{name}५@{host}", f"{name}@५{host}", f"⟦{mail}⟧५"],
        CASE: [start + host for start in ("HTTP://", "Https://", "WWW.")],
        SPAN: shifted(mail),
        ORDER: [f"⟦{web}⟧ ⟦{mail}⟧ ⟦{web}⟧", f"⟦{mail}⟧,⟦{mail}⟧\n⟦www.{host}⟧"],
    }
