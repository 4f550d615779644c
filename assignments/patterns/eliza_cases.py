"""The cases of Task 8, by the words of the handout's rule."""

from itertools import combinations, permutations
from random import Random
from string import ascii_uppercase

from pattern_drawing import (  # type: ignore[import-not-found]
    MANY,
    OTHER_SPACES,
    WHITE_SPACE,
    WORD_CHARACTERS,
    Cases,
    answering,
    as_rewritten,
    letters,
    read_all,
    repeatedly,
)

from autograder.checks import Case

# All of the table but a lone "you", which depends on what follows.
TABLE = (
    *("I→you", "me→you", "my→your", "mine→yours", "myself→yourself", "I'm→you're", "am→are"),
    *("I was→you were", "your→my", "yours→mine", "yourself→myself", "you're→I'm"),
    *("you are→I am", "you were→I was"),
)
RELATIVES = ("mother", "father", "sister", "brother")
MOODS = ("sad", "tired", "worried")
I_AM = ("I am", "I'm")
FALLBACK = "Please go on."
EXAMPLE = "Can you think of an example?"

# The rules of `respond` that `eliza` is held to as well.
TIDY = "Tidy the text"
SEARCH = "Search the tidy text"
RANK = "take the one with the highest rank"
TIE = "A tie goes to the earlier rule"
FILL = "Fill the template"
BACKSLASH = "A backslash that the user typed"


def eliza_cases(random: Random) -> dict[str, Cases]:
    makers = {"reflect": reflections, "respond": responses, "eliza": conversations}
    return {name: repeatedly(make, random) for name, make in makers.items()}


def reflections(random: Random) -> Cases:
    a, b = letters(random), letters(random, 5)
    entries = [entry.split("→") for entry in TABLE]
    return read_all(
        as_rewritten,
        {
            "swaps the two speakers": [
                text for entry in TABLE for text in (f"⟦{entry}⟧ {a}", f"{a} ⟦{entry}⟧")
            ],
            "Words are heard in any case": [
                *(f"⟦{heard.swapcase()}→{said}⟧ {a}" for heard, said in entries),
                *(
                    f"⟦{entry}⟧ {a}"
                    for entry in ("My→your", "You→I", "You are→I am", "I AM→you are")
                ),
                f"{a} ⟦YOU→me⟧",
            ],
            "All other text stays": [
                *("", f"{a} are {b}", f"{a} was, {b} were", f"{a.title()} ⟦my→your⟧ {b.upper()}"),
                *(f" {a}  ⟦my→your⟧\t{b}\n", f"(⟦my→your⟧ {a}), ⟦me→you⟧!", f"{a}-⟦mine→yours⟧."),
            ],
            "with any straight apostrophes": [
                *(f"{word} {a}" for word in ("I'll", "I'd've", "you'd", "mine's", "d'you", "I'mx")),
                *(f"{a} {word}" for word in ("Amy", "mystery", "youth", "name")),
                *(text for c in WORD_CHARACTERS for text in (f"{a} {c}my", f"my{c} {a}")),
                *(f"'⟦mine→yours⟧' {a}", f"{a} ⟦yours→mine⟧'", f"'⟦I'm→you're⟧ {a}'"),
                *(f"⟦I→you⟧’ll {a}", f"⟦my→your⟧''{a}", f"{a}'{b}'my", f"I've O'{a.title()}"),
            ],
            "An entry of two words, with one space": [
                *(f"{a} ⟦{entry}⟧." for entry in TABLE if " " in entry),
                *(f"{a} ⟦I→you⟧{gap}was" for gap in OTHER_SPACES),
                *(f"{a} ⟦you→me⟧{gap}are" for gap in OTHER_SPACES),
                f"{a} ⟦you→me⟧, were",
            ],
            "Both words of an entry": [
                *(f"⟦you→I⟧ {word} {a}" for word in ("aren't", "weren't", "are's", "were'nt")),
                *(f"⟦I→you⟧ {word} {a}" for word in ("wasn't", "was'nt")),
                *(f"bayou are {a}", f"d'you were {a}", f"{a} '⟦you are→I am⟧'"),
                *(f"⟦you→I⟧ are{c} {a}" for c in WORD_CHARACTERS),
                *(f"⟦I→you⟧ washed {a}", f"⟦you→I⟧ werewolf {a}"),
            ],
            "Outside an entry of two words": [
                *(f"⟦you→I⟧ {a}", f"{a} ⟦you→I⟧ {b}", f"⟦you→I⟧ {a} ⟦you→me⟧"),
                *(f"{a} ⟦you→I⟧ {c}" for c in WORD_CHARACTERS),
                *(f"{a} ⟦you→me⟧{end}" for end in ("", ".", " ", f", {b}", f" ({b})", f"-{b}")),
                *(f"{a} ⟦you→me⟧{gap}{b}" for gap in OTHER_SPACES),
                f"{a} ⟦you→me⟧ '{b}'",
            ],
            "No word is swapped twice": [
                *(f"⟦my→your⟧ {a} ⟦your→my⟧ {b}", f"⟦yours→mine⟧ {a} ⟦mine→yours⟧"),
                *(f"⟦I am→you are⟧ {a} ⟦you are→I am⟧", f"⟦me→you⟧ {a} " * MANY),
            ],
        },
    )


def responses(random: Random) -> Cases:
    a, b, c = letters(random), letters(random, 5), letters(random, 6)
    text = f"{a} {b} {c}"

    def one(text: str, pattern: str, template: str, answer: str) -> Case:
        return Case((text, [(1, pattern, template)]), answer)

    def echo(marked: str) -> Case:
        before, after = as_rewritten(marked)
        return one(before, "(?s)(.*)", r"<\1>", f"<{after}>")

    def ranked(*ranks: int) -> Case:
        """Every rule matches, but for one more that outranks them all."""
        rules = [(rank, word, word) for rank, word in zip(ranks, (b, a, c), strict=False)]
        return Case((text, [(999, "x", "x"), *rules]), rules[ranks.index(max(ranks))][2])

    def tied(first: str, second: str) -> Case:
        return Case((text, [(0, c, c), (2, first, first), (2, second, second)]), first)

    nine = (a + b)[:9]
    return {
        TIDY: [
            *(echo(f"{a}⟦{gap}→ ⟧{b}⟦{gap}→ ⟧{c}") for gap in WHITE_SPACE),
            *(echo(f"⟦{start}→⟧{a}") for start in (" ", "\t", "\n  ")),
            *(echo(f"{a}⟦{end}→⟧") for end in (*".!? \n", "...", "?!", " .", "! ", " . ! ?\t")),
            *(echo(kept) for kept in ("", f"{a}. {b}! {c}", f"{a},", f"{a}.)", f"...{a}", f"?{a}")),
            *(echo("⟦ ?! →⟧"), one(f" {a}\t{b}.", f"^{a} {b}$", c, c)),
            *(echo(a + last) for last in ascii_uppercase),
            *(echo(f"{a};"), echo(f"{a}:"), echo(f"{a}⟦\t→ ⟧" * MANY + b)),
        ],
        SEARCH: [
            *(one(text, pattern, c, c) for pattern in (a, b, f"{c}$", b[1:3], b.upper())),
            *(one(text.upper(), b, c, c), one(text, rf"{a}\W\S+", c, c)),
            *(one(text.title(), f"({b})", r"\1", b.title()), one(text, f"^{b}", c, FALLBACK)),
            *(one("", "^$", c, c), one("?", "x*", c, c)),
        ],
        RANK: [
            *(ranked(*ranks) for ranks in permutations((2, 9, 10))),
            ranked(-(10**12), -(10**11)),
            *(
                ranked(*ranks)
                for ranks in ([0], [-1], [-500], (-3, -2), (-2, -3), (-1, 0), (0, -1))
            ),
        ],
        TIE: [
            *(tied(*pair) for pair in permutations((a, b, c), 2)),
            *(ranked(0, 0, 0), ranked(-5, 3, 3)),
        ],
        "If none matches, return": [
            *(Case((text, []), FALLBACK), one(text, "x", a, FALLBACK), one("", a, b, FALLBACK)),
            *(Case((text, rules, f"My {c}?"), f"My {c}?") for rules in ([], [(1, "x", a)])),
            *(Case((text, [], ""), ""), Case((text, [(1, a, "")], c), "")),
        ],
        FILL: [
            one(text, r"(\w+) (\w+)", r"\2, \1, \2", f"{b}, {a}, {b}"),
            one(nine, "(.)" * 9, r"\9\8\7\6\5\4\3\2\1", nine[::-1]),
            one(f"x{a} x{b}", r"x(\w+)", r"\1", a),
            one(f"{a} {b}. {c}", f"{a}(.*) {c}", r"<\1>", f"< {b}.>"),
            one(f"you {a}", r"(you) (\w+)", r"\1 \2", f"me {a}"),
            one(f"{a} you are", "(you) (are)", r"\1 \2", "me are"),
            one(f"my {a} your", r"(my) \w+ (your)", r"\1 \2", "your my"),
            *(echo(f"{a} ⟦{entry}⟧") for entry in (*TABLE, f"You {b} you→I {b} me", "I'll→I'll")),
        ],
        "A group that took no part": [
            *(one(a, f"(x)?({a})", r"<\1>\2", f"<>{a}"), one(a, f"({a})|(x)", r"\1<\2>", f"{a}<>")),
            *(one(a, f"(x)?({a})", r"\2", a), one(a, f"{a}(x*)", rf"{b}\1", b)),
            one(a, f"(x)?{a}", rf"\1 {b} \1", f" {b} "),
        ],
        "The rest of the template": [
            one(a, f"({a})", rf"{start} \1", f"{start} {a}")
            for start in ("I see my", "You are", "Tell me,  {0} 5%")
        ],
        BACKSLASH: [
            *(echo(a + typed) for typed in (r"\n", r"\1", r"\d", "\\", r"\\", r"\g<0>")),
            one(rf"{a}\2 {b}\1", r"(\S+) (\S+)", r"\1 \2", rf"{a}\2 {b}\1"),
        ],
    }


def conversations(random: Random) -> Cases:
    a, b = letters(random), letters(random, 5)
    think, how_long = "What makes you think that I {} you?", "How long have you been {}?"
    why, sorry, more = (
        "Why do you want {}?",
        "I am sorry that you are {}.",
        "Tell me more about your {}.",
    )
    # One remark for each rule, from the lowest rank to the highest.
    turns = [
        Case(f"you {a} me", think.format(a)),
        Case(f"I am {a}", how_long.format(a)),
        Case(f"I need {a}", why.format(a)),
        Case(f"never {a}", EXAMPLE),
        Case(f"{a} I am sad", sorry.format("sad")),
        Case(f"{a} my sister", more.format("sister")),
    ]
    # In each pair the later rule wins, if its remark comes last.
    rivals = [pair for pair in combinations(turns[1:], 2) if pair != (turns[2], turns[3])]
    return {
        "What makes you think": [
            *(Case(f"you {x} me", think.format(x)) for x in (a, f"{a}, {b}", a[0], f"({a})")),
            Case(f"you {a} me {b} me", think.format(f"{a} you {b}")),
            *answering(FALLBACK, f"so you {a} me", f"you {a} me {b}", f"{a} you {b} me {a}"),
        ],
        "How long have you been": [
            Case(f"{start}{am} {x}", how_long.format(x))
            for am in I_AM
            for start, x in (("", a), (f"{b}, ", a), ("", f"{a}, {b}. {a}"), ("", f"({a})"))
        ],
        "Why do you want X": [
            Case(f"{start}I {verb} {x}", why.format(x))
            for verb in ("need", "want")
            for start, x in (("", a), (f"{b}, ", a), ("", f"{a}, {b}. {a}"), ("", f"({a})"))
        ],
        "Can you think of an example": answering(
            EXAMPLE,
            *(t for w in ("always", "never") for t in (f"{w} {a}", f"{a} {w}", f"{a} ({w}), {b}")),
        ),
        "I am sorry that you are": [
            *(
                Case(f"{a} {am} {very}{mood}{end}", sorry.format(mood))
                for am, end in zip(I_AM, ("", f", {b}"), strict=True)
                for very in ("", "very ", "so ")
                for mood in MOODS
            ),
            *(
                Case(f"I am {x} {a}", how_long.format(f"{x} {a}"))
                for x in ("not sad", "very very sad", "so very tired", "sosad", "happy")
            ),
            *answering(FALLBACK, *(f"{a} is {mood}" for mood in MOODS)),
        ],
        "Tell me more about your X": [
            *(Case(f"my {kin} {a}", more.format(kin)) for kin in RELATIVES),
            *(Case(f"{a} my {kin}", more.format(kin)) for kin in RELATIVES),
            *answering(FALLBACK, f"my {a} mother", f"my aunt {a}", f"{a} father", f"{a} brother"),
        ],
        "with the fallback": answering(FALLBACK, "", "?", a, f"{a} {b}."),
        "All the words of a rule are whole words": [
            Case(f"my mother's {a}", more.format("mother")),
            *(Case(f"I am {x}{a}", how_long.format(x + a)) for x in MOODS),
            *answering(FALLBACK, f"your {a} me", f"you {a} home", f"I amble {a}", f"I needed {a}"),
            *answering(FALLBACK, *(f"Ali{x} {a}" for x in (" am", "'m", " want", " am sad"))),
            *answering(FALLBACK, f"nevertheless {a}", f"whenever {a}", f"{a}always", f"always{a}"),
            *answering(FALLBACK, f"Amy mother {a}", *(f"my {kin}hood {a}" for kin in RELATIVES)),
            *answering(FALLBACK, f"{a} never_", f"{a} énever", f"my, father {a}"),
            *answering(FALLBACK, f"Im {a}", f"Im sad {a}", f"mymother {a}", f"my sisters {a}"),
        ],
        "X is at least one character": [
            *answering(FALLBACK, "you me", *(f"{a} {x}" for x in (*I_AM, "I need", "I want ."))),
            *(Case(f"{a} I am x", how_long.format("x")), Case(f"{a} I need x", why.format("x"))),
        ],
        RANK: [
            *(Case(f"{low.input}, {high.input}", high.answer) for low, high in rivals),
            *(Case(f"{high.input}, {turns[1].input}", high.answer) for high in turns[3:]),
            *(Case(f"you {high.input} me", high.answer) for high in turns[3:]),
            Case(f"you {b} I am {a} me", how_long.format(f"{a} you")),
            Case(f"you {b} I need {a} me", why.format(f"{a} you")),
        ],
        TIE: [
            *(Case(f"{word} {b}, I need {a}", why.format(a)) for word in ("always", "never")),
            Case(f"I want {a} always", why.format(f"{a} always")),
        ],
        TIDY: [
            Case(start + text.replace(" ", gap) + end, answer)
            for text, answer in turns
            for start, gap, end in ((" ", " ", "."), ("", " \t", ""), ("", " ", " ?!\n"))
        ],
        SEARCH: [
            Case(text.swapcase(), answer.replace(x, x.upper()))
            for (text, answer), x in zip(turns, (a, a, a, a, "sad", "sister"), strict=True)
        ],
        FILL: [
            Case(f"you {a} my {b} me", think.format(f"{a} your {b}")),
            Case(f"I am {a} to you", how_long.format(f"{a} to me")),
            Case(f"I need your {a}", why.format(f"my {a}")),
            Case(f"I want {a} you are", why.format(f"{a} I am")),
            Case(f"I'm {a} and I'm {b}", how_long.format(f"{a} and you're {b}")),
            Case(f"my father {a} my mother", more.format("father")),
            Case(f"I want {a} I need {b}", why.format(f"{a} you need {b}")),
            Case(f"I'm tired {a} I am sad", sorry.format("tired")),
        ],
        BACKSLASH: [Case(f"I need {a}{x}", why.format(a + x)) for x in (r"\n", r"\1", r"\d")],
    }
