"""Cuts the tests' data. No expected value comes from a pattern: each is known beforehand.

The short cases come from the modules beside this one. Here, items and near misses are planted in
the corpus's sentences. An item stands between ⟦ and ⟧ until `unmark` turns that into a span.
"""

import re
from collections.abc import Callable
from random import Random
from string import digits
from types import ModuleType
from typing import Any

from eliza_cases import eliza_cases  # type: ignore[import-not-found]
from finder_cases import MONTHS, finder_cases  # type: ignore[import-not-found]
from pattern_drawing import draw, letters  # type: ignore[import-not-found]
from small_pattern_cases import small_pattern_cases  # type: ignore[import-not-found]
from support import unmark

from autograder.corpora import Sentence, Split

SENTENCES = 400
FRAMES = ("{}", "{}", "{}", "{},", "{}.", "({})", '"{}"', "{};", "{}?", "<{}>")
# A sentence with any of these might hold an item of its own, or lengthen a planted one.
UNSAFE = re.compile(
    r"[\d$€£@]|http|www|illion|dollar|euro|cent|" + "|".join(month[:3] for month in MONTHS)
)

Maker = Callable[[Random], str]


def cut(split: Split, random: Random, reference: ModuleType) -> dict[str, Any]:
    usable = [s for s in split.sentences if not {"⟦", "⟧"} & set(s.text)]
    carriers = [s.text for s in usable if len(s.text) < 200 and not UNSAFE.search(s.text)]
    finders = {"prices": price, "dates": date, "addresses": address}
    data: dict[str, Any] = {"word": letters(random, 5 if split.hidden else 4)}
    for name, make in finders.items():
        hosts = random.choices(carriers or ["We saw it there today."], k=SENTENCES)
        data[name] = [unmark(plant(host, make, random)) for host in hosts]
    sample = random.sample(usable, min(len(usable), SENTENCES))
    data["the"] = [unmark(plant(mark_the(sentence), the, random)) for sentence in sample]
    return data | small_pattern_cases(random) | finder_cases(random) | eliza_cases(random)


def mark_the(sentence: Sentence) -> str:
    text = sentence.text
    for word in reversed(sentence.words):
        if (form := text[word.start : word.end]).lower() == "the":
            text = f"{text[: word.start]}⟦{form}⟧{text[word.end :]}"
    return text


def plant(sentence: str, make: Maker, random: Random) -> str:
    words = sentence.split(" ")
    words.insert(random.randint(0, len(words)), random.choice(FRAMES).format(make(random)))
    return " ".join(words)


def hit_or_miss(random: Random, items: list[str], near_misses: list[str]) -> str:
    return f"⟦{random.choice(items)}⟧" if random.random() < 0.6 else random.choice(near_misses)


def the(random: Random) -> str:
    word, other = random.choice(["the", "the", "The", "THE", "tHe"]), letters(random)
    hits = [f"_⟦{word}⟧_", f"{other}--⟦{word}⟧", f"⟦{word}⟧--{other}", f"⟦{word}⟧ ⟦the⟧"]
    hits += [f"'⟦{word}⟧'", f"{other}/⟦{word}⟧", f"-⟦{word}⟧-"]
    misses = ["other", "theology", "bathe", "Thebes", f"{word}ïne", f"é{word}", f"{word}2"]
    misses += [f"4{word}", f"{other}-{word}", f"{word}-{other}", f"9-{word}"]
    return random.choice(hits + misses)


def price(random: Random) -> str:
    small, sign = random.randint(1, 999), random.choice("$$€£")
    large = random.randint(1_000, 10 ** random.randint(4, 8))
    amount = random.choice([str(small), str(small), str(large), f"{large:,}"])
    amount += random.choice(["", "." + draw(random, digits, 1, 2)])
    scale = random.choice(["", "", "", " million", " billion"])
    unit = random.choice(["dollar", "euro", "cent"]) + random.choice(["", "s", "s"])
    broken = random.choice(
        [f"{small},{draw(random, digits, 1, 2)}", f"{large},000", f"{small}.{large}"]
    )
    return hit_or_miss(
        random,
        [f"{sign}{amount}{scale}", f"{sign}{amount}{scale}", f"{amount}{scale} {unit}"],
        [
            *(f"{sign}{broken}", f"{broken} {unit}") * 4,
            *(f"{sign}{amount}k", f"{sign} {amount}"),
            *(f"{amount}{scale}", f"{amount} centuries", f"B{amount} {unit}", f"{sign}HOME"),
            *(f"US⟦{sign}{amount}⟧", f"⟦{sign}{amount}⟧ millionaires"),
            f"⟦{sign}{small}⟧-⟦{sign}{amount}⟧",
        ],
    )


def date(random: Random) -> str:
    month, day, year = random.randint(1, 12), random.randint(1, 31), random.randint(1800, 2099)
    full = MONTHS[month - 1]
    name = random.choice([full, full, full[:3], full if full == "May" else full[:3] + "."])
    suffix = "th" if 10 < day < 20 else {1: "st", 2: "nd", 3: "rd"}.get(day % 10, "th")
    nth = random.choice([str(day), f"{day:02}", f"{day}{suffix}"])
    slashed = random.choice([f"{month}/{day}", f"{month:02}/{day:02}"])
    bad_month, bad_day = random.choice([0, 13, 20]), random.choice([0, 32, 45])
    return hit_or_miss(
        random,
        [
            *(f"{slashed}/{year}", f"{slashed}/{year % 100:02}", f"{year}-{month:02}-{day:02}"),
            *(f"{name} {nth}, {year}", f"{name} {nth}", f"{nth} {name} {year}"),
        ],
        [
            *(f"{bad_month}/{day}/{year}", f"{month}/{bad_day}/{year}", slashed),
            *(f"{slashed}/{year // 10}", f"7/{slashed}/{year}", f"{slashed}/{year}/7"),
            *(f"{year}-{bad_month:02}-{day:02}", f"{year}-{month:02}-{bad_day:02}"),
            *(f"{year}-{month % 9 + 1}-{day:02}", f"A{year}-{month:02}-{day:02}"),
            *(f"{name} {year}", f"{name} {bad_day}", f"{name.lower()} {nth}", f"Mayor {day}"),
            *(f"{bad_day} {name} {year}", f"⟦{name} {nth}⟧, {year}5"),
        ],
    )


def address(random: Random) -> str:
    name = letters(random) + random.choice(["", ".Lee", "_99", "+news", "-k.j"])
    host = random.choice(["", "mail.", "cs-2.", "A.b."]) + "example"
    domain = host + random.choice([".org", ".com", ".net", ".COM"])
    start = random.choice(["http://", "https://", "https://www.", "www."])
    page = letters(random)
    path = random.choice(["", "/", f"/{page}.html", f"/?q={page}&n=1,2", f":8080/~{page}#top"])
    return hit_or_miss(
        random,
        [f"{name}@{domain}", f"{start}{domain}{path}"],
        [
            *(f"@{name}", f"{name}@", f"{name}@{page}", f"{name}@{host}.x", f"{page}@3.50"),
            *(f"{name}@{domain}2", f"{name}@{domain}.7", f"{name}@example..org", domain),
            *(f"{name}@{domain}-2", f"{name}@.{domain}", f"{name}@{page}_{domain}"),
            *(f"⟦{start}{domain}/{page}_({page})=⟧", f"⟦{name}@{domain}⟧_"),
            *("http://", f"http:/{domain}", f"awww.{page}", f"mailto:⟦{name}@{domain}⟧"),
            f"⟦{start}{domain}/{name}@{domain}⟧",
        ],
    )
