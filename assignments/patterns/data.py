"""Builds texts around answers that are known beforehand: no expected value comes from a pattern.

Items and near misses are planted in the corpus's sentences. An item stands between ⟦ and ⟧
until `unmark` turns that into a span.
"""

import re
from collections.abc import Callable, Sequence
from random import Random
from string import ascii_lowercase, ascii_uppercase, digits
from types import ModuleType
from typing import Any

from support import unmark

from autograder.checks import Case
from autograder.corpora import Sentence, Split

SENTENCES = 600
CASES = 150
MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July", "August"),
    *("September", "October", "November", "December"),
)
FRAMES = ("{}", "{}", "{}", "{},", "{}.", "({})", '"{}"', "{};", "{}?", "<{}>")
# A sentence with any of these might hold an item of its own, or lengthen a planted one.
UNSAFE = re.compile(
    r"[\d$€£@]|http|www|illion|dollar|euro|cent|" + "|".join(month[:3] for month in MONTHS)
)
MIRRORED = (
    ("my {}", "your {}"),
    ("your {}", "my {}"),
    ("I am {}", "you are {}"),
    ("You are {}", "I am {}"),
    ("i was {}", "you were {}"),
    ("you were {}", "I was {}"),
    ("I'm {}", "you're {}"),
    ("you're {}", "I'm {}"),
    ("you {} me", "I {} you"),
    ("I {} you, too", "you {} me, too"),
    ("MY {} is yours", "your {} is mine"),
    ("mine, {} myself", "yours, {} yourself"),
    ("{} yourself", "{} myself"),
    ("you aren't {}", "I aren't {}"),
    ("I'll {} Amy's mystery", "I'll {} Amy's mystery"),
    ("these are {}", "these are {}"),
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
    if split.hidden:
        for name, make in (finders | {"the": the}).items():
            data[f"exact_{name}"] = [Case(*unmark(row_of(make, random))) for _ in range(CASES)]
        for case in SMALL_CASES:
            data[case.__name__] = [case(random) for _ in range(CASES)]
    return data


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


def row_of(make: Maker, random: Random) -> str:
    items = [random.choice(FRAMES).format(make(random)) for _ in range(random.randint(1, 3))]
    return f" {letters(random)} ".join(items)


def draw(random: Random, alphabet: Sequence[str], low: int, high: int) -> str:
    return "".join(random.choices(alphabet, k=random.randint(low, high)))


def letters(random: Random, length: int = 4) -> str:
    """Invent a word. It has no vowel and no w, so no rule of the handout names it."""
    return draw(random, "bcdfgklnprsvz", length, length)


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
            *(f"{sign}{broken}", f"{broken} {unit}", f"{sign}{amount}k", f"{sign} {amount}"),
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
            *("http://", f"http:/{domain}", f"awww.{page}", f"mailto:⟦{name}@{domain}⟧"),
            f"⟦{start}{domain}/{name}@{domain}⟧",
        ],
    )


def found_among(random: Random, parts: list[str]) -> Case:
    text, spans = unmark(random.choice([" ", "; ", "\n"]).join(random.choices(parts, k=4)))
    return Case(text, [text[start:end] for start, end in spans])


def bleats(random: Random) -> Case:
    bleat = random.choice("bB") + draw(random, "a", 2, 12)
    return found_among(random, [f"⟦{bleat}!⟧", f"a⟦{bleat}!⟧!", bleat, "ba!", "BAA!", "|aa!"])


def numbers(random: Random) -> Case:
    a, b = draw(random, digits, 1, 5), draw(random, digits, 1, 3)
    parts = [f"⟦{a}⟧.", f"-⟦{a}.{b}⟧", f"⟦{a}⟧,⟦{b}⟧", f"x.⟦{b}⟧", f"⟦{a}.{b}⟧.⟦{b}⟧", "४२"]
    return found_among(random, parts)


def one_part_wrong(random: Random, parts: list[tuple[str, list[str]]]) -> Case:
    """Join the right parts, or half of the time spoil one of them."""
    spoiled = random.randrange(2 * len(parts))
    chosen = [random.choice(bad) if i == spoiled else good for i, (good, bad) in enumerate(parts)]
    return Case("".join(chosen), spoiled >= len(parts))


def course_codes(random: Random) -> Case:
    return one_part_wrong(
        random,
        [
            (draw(random, ascii_uppercase, 2, 4), ["Q", "PHYSI", "Bio", "ÉCO", " EE", ""]),
            (random.choice(["", " "]), ["  ", "-", "\t"]),
            (draw(random, digits, 3, 3), ["42", "1010", "४२०"]),
            (draw(random, ascii_uppercase, 0, 1), ["b", "XY", "\n", " "]),
        ],
    )


def line_starts(random: Random) -> Case:
    word = letters(random) + random.choice(["", "é", "_2"])
    starts = [f"⟦{word}⟧", f"⟦{word}⟧'s on", f"⟦{word}⟧ up. Go", f" {word}", f"({word})", ""]
    text, spans = unmark("\n".join(random.choices(starts, k=4)))
    return Case(text, [text[start:end] for start, end in spans])


def pets(random: Random) -> Case:
    pet = random.choice(["cat", "cats", "dog", "dogs", "puppy", "puppies"])
    other = letters(random)
    parts = [f"⟦{pet}⟧", f"{other}-⟦{pet}⟧'s", other + pet, pet + other, pet.title(), f"{pet}_"]
    return found_among(random, [*parts, "puppys", "puppie", "ies"])


def quotations(random: Random) -> Case:
    pieces = [draw(random, "ab '\n", 0, 4) for _ in range(random.randint(1, 8))]
    return Case('"'.join(pieces), pieces[1:-1:2])


def times(random: Random) -> Case:
    hour, minute = random.randint(0, 26), random.randint(0, 65)
    text = random.choice([f"{hour}:{minute:02}", f"{hour:02}:{minute:02}"])
    if random.random() < 0.3:
        spoiled = [f"{text}\n", f" {text}", f"{text}0", text[:-1], str(hour)]
        return Case(random.choice(spoiled), None)
    return Case(text, (hour, minute) if hour < 24 and minute < 60 else None)


def side_by_side(random: Random, pairs: list[tuple[str, str]]) -> Case:
    before, after = zip(*random.choices(pairs, k=3), strict=True)
    return Case("; ".join(before), "; ".join(after))


def swaps(random: Random) -> Case:
    month, day, year = (draw(random, digits, size, size) for size in (2, 2, 4))
    old, new = f"{month}/{day}/{year}", f"{day}-{month}-{year}"
    kept = [old[1:], old[:-2], f"{old}1", f"x{old}", f"/{old}", f"{old}/", new]
    changed = [(old, new), (f"({old})", f"({new})"), (f"{old} {old}.", f"{new} {new}.")]
    return side_by_side(random, changed * 2 + [(text, text) for text in kept])


def repeats(random: Random) -> Case:
    word, gap = letters(random) + random.choice(["", "é", "7"]), random.choice([" ", "  ", "\n"])
    kept = [f"{word} {word}s", f"a{word} {word}", f"{word}, {word}", word * 2, f"{word}{gap}a"]
    changed = [
        (gap.join([word] * random.randint(2, 5)), word),
        (f"{word.title()}{gap}{word}{gap}a", f"{word.title()}{gap}a"),
        (f"{word} {word.upper()} {word}s", f"{word} {word}s"),
    ]
    return side_by_side(random, changed * 2 + [(text, text) for text in kept])


def mirrored(random: Random) -> tuple[str, str]:
    said, heard = random.choice(MIRRORED)
    word = letters(random).title()
    return said.format(word), heard.format(word)


def reflections(random: Random) -> Case:
    return side_by_side(random, [mirrored(random) for _ in range(3)])


def responses(random: Random) -> Case:
    """Make rules of which some match, and choose among those by looking at each in turn."""
    key, (said, heard) = letters(random), mirrored(random)
    kinds = [
        (rf"{key} (.+)", r"You say \1, my friend?", f"You say {heard}, my friend?"),
        (rf"({key})(!)? (.+)$", r"\3|\2|\1|\3", f"{heard}||{key.upper()}|{heard}"),
        (rf"^so {key} ", "I {see}.", "I {see}."),
        (rf"^{key}", "Not at the start.", None),
        (r"[.!?]$|\s\s", "Not tidy.", None),
    ]
    rules, best, answer = [], -2, f"Go on, {key}."
    fallback = answer
    for number, (pattern, template, reply) in enumerate(random.choices(kinds, k=4)):
        rank = random.choice([-1, 0, 2, 10])
        rules.append((rank, pattern, f"{template} #{number}"))
        if reply and rank > best:
            best, answer = rank, f"{reply} #{number}"
    text = f" So\t{key.upper()}  {said}" + random.choice(["", ".", "?!", " ... ! \n"])
    return Case((text, rules, fallback), answer)


def conversations(random: Random) -> Case:
    word, am = letters(random), random.choice(["I am", "I'm", "i AM"])
    kin = random.choice(["mother", "father", "Sister", "brother"])
    mood, very = random.choice(["sad", "tired", "worried"]), random.choice(["", "very ", "so "])
    want, ever = random.choice(["need", "want"]), random.choice(["always", "Never"])
    turns = [
        (f"You {word} my work for me", f"What makes you think that I {word} your work for you?"),
        (f"Well, {am} {word} to you", f"How long have you been {word} to me?"),
        (f"{am} {mood}{word}", f"How long have you been {mood}{word}?"),
        (f"{am} sure I {want} my {word}", f"Why do you want your {word}?"),
        (f"{ever} again, I {want} {word}", f"Why do you want {word}?"),
        (f"You {ever} {word} me", "Can you think of an example?"),
        (f"I {want} {word}, {am} {very}{mood} now", f"I am sorry that you are {mood}."),
        (f"{am} {mood} about my {kin}'s {word}", f"Tell me more about your {kin}."),
        (f"Amy {kin} and my {kin}hood {word}", "Please go on."),
        (f"Ali {want} {word}, nevertheless", "Please go on."),
        (random.choice([f"So you {word} me", f"You {word} me a lot"]), "Please go on."),
    ]
    text, answer = random.choice(turns)
    return Case(text + random.choice(["", ".", "!!"]), answer)


def phrases(random: Random) -> Case:
    # Short, so that a slow pattern loses only the points for speed.
    return one_part_wrong(
        random,
        [
            (draw(random, ascii_lowercase, 1, 3).title(), ["", " a", "é", "a1", "a_"]),
            (random.choice(" -"), ["  ", "--", " -", ". ", "\t"]),
            (draw(random, ascii_lowercase, 1, 3) + random.choice(["", " B", "-c"]), ["", "7"]),
            (random.choice(["", "."]), ["..", " .", "\n", "!", "-"]),
        ],
    )


def ragged_lines(random: Random) -> Case:
    lines = [draw(random, "xy  \t\u00a0", 0, 6) for _ in range(4)]
    return Case("\n".join(lines), "\n".join(line.rstrip(" \t") for line in lines))


SMALL_CASES = (
    *(bleats, numbers, course_codes, line_starts, pets, quotations, times, swaps, repeats),
    *(reflections, responses, conversations, phrases, ragged_lines),
)
