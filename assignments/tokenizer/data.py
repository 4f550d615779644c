"""Cut gold tokens from the corpus, and generate cases whose tokens are known by construction."""

import string
from collections.abc import Iterable
from random import Random
from types import ModuleType
from typing import Any

import regex

from autograder.checks import Case
from autograder.corpora import Split

GOLD_CHARACTERS = 130_000
SPEED_CHARACTERS = 360_000
GROWTH = 8

JOINT = regex.compile(
    r"""(?<=[\p{L}\p{M}\p{N}])(?=-[\p{L}\p{N}]) | (?<=[\p{L}\p{M}\p{N}]-)(?=[\p{L}\p{N}])
    | (?<=\p{Sc})(?=\d) | (?<=\d)(?=%)""",
    regex.VERBOSE,
)

# In a template | is a cut, ^ a cut that only the treebank style makes, and {x} a random filling.
# Each uses only rules that the handout states.
TEMPLATES = {
    "punctuation": "{w}|{mark} {W}|,|{w} _|{w}|_|{w} {w}{n} {n}{w} {symbol}|{w}|{symbol}"
    ' [|(|{w}|)|)|] “|‘|{W}|!|’|” "|"|{w}|,|, {w}|/|{W}',
    "runs": "{w}|{dots}|{W} {w}|{dashes}|{w} {W}|{cries} {w}|.|{dashes}|{W} {w}|{cries}|{dots}"
    ' {w}|{cries}|"|) {dashes}|{cries} {w}|..|{w} {w}|!! {w}|??',
    "scripts": "{foreign}|{mark} {han}|{han}|{han} {W}|{han}|{w} {han}|{n}|{han}|。"
    " {w}\u0301{w} {w}\u0308|! «|{foreign}|» {w}ʼs ¿|{foreign}|?",
    "joined": "{w}-{w} {W}-{w}-{w}-{w}|, {W}-{n} {A}&{A} O{'}{W} {w}^{'}ll {w}s^{'}"
    " {A}{A}S^{'} {w}|- -|{w} {W}|& {w}-{w}|--|{w} '|{w}y|' ‘|{w}-{w}y|’ {foreign}-{w}",
    "numbers": "{$}{n}.{n} {$}{n},{nnn}|. {n}%|, {n}.{n}% {n}-{n}% {n},{nnn},{nnn} {n}:{n}"
    " {n}/{n} {n}/{n}/{n}|. {n}|.|{W} {w}|,|{n} {w}|/|{n} {n}|:|{w} {n}|{$} {$}|{w} {w}|%"
    " {n}%|{w} {$}{n}-{w} (|{$}{n}|)",
    "abbreviations": "{A}.{A}. {A}.{A}.{A}.|, {a}.{a}.{a}. {A}. Ø. I|. {w}|. {W}|. {short}."
    " (|{short}.|) {short}.|, {short}.^{'}s {A}.{A}.^{'}s {A}.^{'}s {w}al|. {w}etc|."
    " y|. mar|.",
    "addresses": '{url} {url}|{stop} (|{url}|)|. <|{url}|> “|{url}|” "|{url}|" [|{url}|]'
    " '|{url}|' {url}|... {mail} {mail}|{stop} <|{mail}|>",
    "social": "#{w} #{W}_{n}|! @{w}_{w}|: (|@{W}{n}|) #|{n} {w}|#|{w} @|, {face} {w}|{face}"
    " {face}|. {w}|:|D{w} {w}|;|P{w} {w}|:|(|{n}|)",
    "emoji": "{emoji} {w}|{emoji} {emoji}|{emoji} {emoji}|{w} {emoji}|!",
    "clitics": "{W}^{'}s {w}^{'}ll|, {w}^{'}d^{'}ve {w}^{'}re|? {w}s^{'} {w}^n{'}t|. O{'}{W}"
    " {w}-{w}^{'}s {A}.{A}.^{'}s can^not|! Gon^na wan^na got^ta|... '|{w}s^' I^{'}m",
}
CHOICES = {
    "'": "' ’",
    "$": "$ £ € ¥ ₹",
    "mark": ", ; ! ? ) ] ” …",
    "stop": ". , ; : ! ? ’",
    "symbol": "~ * + = \\ § ° • — ` { } < >",
    "foreign": "naïve Ångström São слово λόγος كتاب שלום किताबें தமிழ் 한국어 ひらがな",
    "han": "进 入 总 决 赛 漢 字 𠮷",
    "face": ":) :( ;) :-( ;-) :D :-D :P ;-P",
    "emoji": "🎉 🐍 👋🏿 ✌🏻 ☀\ufe0f 🇯🇵 🇧🇷 👨\u200d👩\u200d👧 🧑🏽\u200d🚀 🏳\ufe0f\u200d🌈",
    "short": "Mr Mrs Ms Dr Prof St Jr Sr Gen Gov Sen Ph.D Inc Corp Ltd Co Ave etc vs al"
    " Jan Feb Mar Apr Aug Sept Oct Nov Dec",
    "url": "http://{w}.example/{w} https://{w}.example:{n}/{w}_{w}?{a}={n}&{a}={n}#{w}"
    " www.{w}.example/~{w}/ https://{w}.example/{w},{w}!{w}",
    "mail": "{w}@{w}.example {w}.{w}@{w}-{w}.{w}.example {w}_{n}+{w}@{w}.example"
    " {W}-{w}@{w}.example",
}
SPACES = [" ", " ", " ", "  ", "\t", "\n", "\r\n", "\xa0", "\u2003", "\u3000"]


def join_words(text: str, words: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    """Turn the (start, end) spans of a treebank's words into those of our gold tokens.

    Words that touch are joined across a hyphen between letters or digits, between a currency
    sign and a digit, and between a digit and %.
    """
    tokens: list[tuple[int, int]] = []
    for start, end in words:
        if tokens and tokens[-1][1] == start and JOINT.match(text, start):
            start = tokens.pop()[0]
        tokens.append((start, end))
    return tokens


def cut(split: Split, random: Random, reference: ModuleType) -> dict[str, Any]:
    # A word this long is on nobody's list of abbreviations, so a dot after it stands alone.
    forms = {form for form, _, _ in split.lexicon if regex.fullmatch("[a-z]{7,12}", form)}
    words = random.sample(sorted(forms - reference.CUTS.keys()), 3000)
    data = gold_sentences(split, random)
    data["workload"] = workload(SPEED_CHARACTERS, words, random)
    if split.hidden:
        data["small_workload"] = workload(SPEED_CHARACTERS // GROWTH, words, random)
        marked = {kind: marked_texts(kind, words, random) for kind in TEMPLATES}
        data["cases"] = {kind: [unmark(text, "keep") for text in marked[kind]] for kind in marked}
        data["cases"]["treebank"] = [unmark(text, "treebank") for text in marked["clitics"]]
        data["abbreviations"] = CHOICES["short"].split()
        data["words"] = words[:20]
        data |= counted_tokens(words, random, reference)
    return data


def gold_sentences(split: Split, random: Random) -> dict[str, Any]:
    sentences = list(split.sentences)
    if (size := sum(len(sentence.text) for sentence in sentences)) > GOLD_CHARACTERS:
        sentences = [s for s in sentences if random.random() < GOLD_CHARACTERS / size]
    return {
        "sentences": [sentence.text for sentence in sentences],
        "genres": [sentence.genre for sentence in sentences],
        "gold": [join_words(s.text, [(w.start, w.end) for w in s.words]) for s in sentences],
    }


def fill(template: str, words: list[str], random: Random) -> str:
    def filling(field: regex.Match[str]) -> str:
        match field[1]:
            case "w":
                return random.choice(words)
            case "W":
                return random.choice(words).capitalize()
            case "a":
                return random.choice(string.ascii_lowercase)
            case "A":
                return random.choice(string.ascii_uppercase.replace("I", ""))
            case "n":
                return str(random.randrange(1, 100))
            case "nnn":
                return str(random.randrange(100, 1000))
            case "dots" | "dashes" | "cries" as run:
                marks = {"dots": ".", "dashes": "-", "cries": "?!"}[run]
                return "".join(random.choices(marks, k=random.randint(2, 6)))
        return fill(random.choice(CHOICES[field[1]].split()), words, random)

    return regex.sub(r"\{([\w'$]+)\}", filling, template)


def unmark(marked: str, style: str) -> Case:
    """A filled template's text, and its tokens in the keep or the treebank style."""
    tokens = marked.replace("|", " ").replace("^", {"keep": "", "treebank": " "}[style]).split()
    return Case(marked.replace("|", "").replace("^", ""), tokens)


def marked_texts(kind: str, words: list[str], random: Random) -> list[str]:
    """Short texts that use each template of a kind three times."""
    return [
        fill(f"{{w}}{random.choice(SPACES)}{template}{end}", words, random)
        for template in TEMPLATES[kind].split()
        for end in ("", " {w}", random.choice(SPACES))
    ]


def workload(characters: int, words: list[str], random: Random) -> dict[str, Any]:
    """Mostly plain words, with so many hard cases that a naive tokenizer cannot pass for right."""
    templates = " ".join(TEMPLATES.values()).split()
    common = ["the", "of", "and", "to", "a", "in", "it", "was", "that", "she", "for", "on"]
    lines = []
    while characters > 0:
        chunks = [*random.choices(common, k=8), *random.choices(words, k=3)]
        chunks.append(fill(random.choice(templates), words, random))
        random.shuffle(chunks)
        lines.append(" ".join(chunks))
        characters -= len(unmark(lines[-1], "treebank").input) + 1
    text, tokens = unmark("\n".join(lines), "treebank")
    return {"text": text, "tokens": tokens}


def counted_tokens(words: list[str], random: Random, reference: ModuleType) -> dict[str, Any]:
    """Tokens dealt out from known counts, many of which tie."""
    types = [*words[:24], *(word.upper() for word in words[:8]), ",", "n't", "?!", "7", "été"]
    random.shuffle(types)
    counts = {token: 1 + random.randint(15, 25) // rank for rank, token in enumerate(types, 1)}
    counts = dict(random.sample(list(counts.items()), len(counts)))
    tokens = [token for token, count in counts.items() for _ in range(count)]
    random.shuffle(tokens)
    points = [(random.randint(1, 500) / 4, random.randint(1, 500) / 4) for _ in range(12)]

    def rounded(fit: tuple[float, float]) -> tuple[float, ...]:
        return tuple(round(value, 9) for value in fit)  # the last digits vary with the platform

    return {
        "tokens": tokens,
        "counts": counts,
        "ranked": sorted(sorted(counts), key=counts.__getitem__, reverse=True),
        "points": points,
        "power_law": rounded(reference.fit_power_law(points)),
        "zipf": rounded(reference.fit_zipf(counts)),
        "heaps": {step: rounded(reference.fit_heaps(tokens, step)) for step in (1, 7, 25)},
    }
