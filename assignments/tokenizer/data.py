"""Cut gold tokens from the corpus, and generate the cases of each rule of the handout.

Both splits use every template and every member of every list. Only words and numbers differ.
"""

import string
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import cycle, product
from random import Random
from types import ModuleType
from typing import Any

import regex

from autograder.checks import Case
from autograder.corpora import Split

Rules = dict[str, list[Case]]  # by the words that name a rule in the handout

GOLD_CHARACTERS = 130_000
SPEED_CHARACTERS = 360_000
GROWTH = 8
MOST_GENRES = 6
BASELINE = regex.compile(r"\w+|[^\w\s]")

JOINT = regex.compile(
    r"""(?<=[\p{L}\p{M}\p{N}])(?=-[\p{L}\p{N}]) | (?<=[\p{L}\p{M}\p{N}]-)(?=[\p{L}\p{N}])
    | (?<=\p{Sc})(?=\d) | (?<=\d)(?=%)""",
    regex.VERBOSE,
)

# A template marks where it is cut: | always, ^ in treebank and moses style, ¹ in treebank style
# and ² in moses style. ␣ is a space. {name} is each member of that list in turn, or a random word
# (w, W, U), letter (a, A) or number (d, n, nnn). None uses what Task 4 says is not tested.
CUTS = {"keep": "|", "treebank": "|^¹", "moses": "|^²"}
FIELD = regex.compile(r"\{([\w'$]+)\}")
URL, MAIL = "https://{w}.example/{w}", "{w}@{w}.example"
TEXTS = {
    "promises": {
        "exact substring": '{W} {U} "|{w}|" “|{w}|” ‘|{w}|’ {w}é ﬁ{w} \u212b{w} {w}|…',
        "in exactly one token": "{w}|{mark} {w}␣{sign}␣{w} {w}␣very␣very",
        "White space is what": "{w}{space}{w} {space}{w}|,{space}",
    },
    "words": {
        "is a run of letters": "{w}{n} {A}{d}{a} {n}th {d}D {n}x{n} {nnn}{n} {foreign} {w}٤٢ {w}³",
        "mark stays in its word": "{w}e\u0301 {w}\u0308{w} {W}a\u0323\u0302|! {marked}",
        "Each Han (Chinese)": "{han}|{han} {W}|{han} 漢|{w} {w}|字|{w} {n}|年|{d}|月 {w}␣好|。",
        "Unicode calls it a letter": "{w}ʼs {w}nʼt ʼ{w} {w}ʼ",
    },
    "punctuation": {
        "A run of dots": "{w}|{run} {w}|{run}|{W} ...|{w} --|{w}",
        "Runs of different kinds": "{w}|{runs} {w}|.|--|{W} {w}|...|?|{W} {w}|,|... {w}|--|,"
        " {w}|…|. {w}|—|-|{w}",
        "Any other character": "{w}|{symbol}|{w} _|{w}|_ {W}|_|{n} ¿|{w}",
        "never join a run": "(|(|{w}|)|) [|[|{w}|]|] \"|\"|{w}|\"|\" '|'|{w}|'|' “|‘|{W}|!|’|”"
        ' {w}|?|"|) (|...|)|{w} {w}|.|] «|{w}|!|»',
    },
    "joined": {
        "between two words joins": "{w}{joiner}{w} {w}{joiner}{w}{joiner}{w} {W}-{w}-{w}-{w}"
        " {W}-{n} {n}-{w} {n}-{n} {A}&{A} O{'}{W} {w}é-é{w} {w}|{joiner} {joiner}|{w}"
        " {w}-{w}|--|{w} {w}|‘|{w} {w}|{'}|{'}|{w} {w}-{a}-{a}-{a}-{a}-{a}-{w}",
        "stays on a word that ends": "{w}s^{'} {U}S^{'} {W}s^{'}|, {w}s|\" {w}s|‘"
        " {w}s^'|' {w}z|' {w}x|’",
        "single quotation mark": "'|{w}|' ‘|{w}|’ '|{W}|.|' '|{w}s^'",
    },
    "numbers": {
        "between two digits joins": "{n}{point}{n} {d}{point}{nnn}{point}{nnn} {n},{nnn}.{n}"
        " {n}|{point} {n}|,|{w} {n}|:|{w} {n}|/|{w} {w}|,|{n} {w}|:|{n} {w}|/|{d}"
        " {n}.{n}|. {n}|..|{n} {n}|;|{n} {d}␣٣.١٤ {n}|.|{W} {n}|:|,|{n}",
        "A currency sign": "{$}{n} {$}{d},{nnn}.{n} (|${d}|) {n}|{$} {$}|{w} $␣{n} $٤٢ €|${n}",
        "joins a digit before it": "{n}% {d}.{n}% {nnn}%|, {n}%|{w} {n}%|{d} {w}|% %|{n} {n}␣%"
        " ٤٢% {n}%|%",
    },
    "abbreviations": {
        "Two or more single letters": "{A}.{A}. {A}.{A}.{A}.|, {a}.{a}. {a}.{a}.{a}.{a}."
        " I.{A}. {A}.I. É.{A}. {a}.é. {A}.{a}. {A}.{A}.{A}.{A}.{A}.{A}. {d}.{d}|.",
        "An initial: one capital": "{capital}. {A}.␣{W} {w}␣I|. I|.␣{W} x|. {U}|. {d}|.",
        "A whole word of the list": "{listed}. (|Inc.|)␣{w} etc.|,␣{w} mar|. {W}␣mar|. {w}|."
        " {w}al|. {w}etc|. {W}Co|. Dec{w}|. Mr␣{W} Dr|, PhxD|.",
        "and s after its dot": "{A}.{A}.^{'}s {A}.^{'}s Inc.^{'}s Jr.^{'}s '|{A}.{A}.|'",
        "no second dot": "{w}␣{A}.{A}. {w}␣{a}.{a}. {w}␣etc. {w}␣{A}.",
    },
    "addresses": {
        "A URL starts with": "{scheme}{w}.example {scheme}{w}.example:{n}/~{w}_é?{a}=%20&{a}#{w}"
        f" {URL}|{{stop}}|{{w}} {URL}|{{stop}} {URL}{{space}}{{w}} www␣{{w}} http␣{{w}}"
        f" {URL}{{kept}}{{w}} www{{w}}|/|{{w}}",
        "at the end of a URL": f"{URL}|{{end}} {URL}{{end}}{{w}} (|{URL}|)|. {URL}|... {URL}|?!"
        f" {URL}{{kept}} {{scheme}}{{w}}.example|,",
        "An e-mail address is": f"{MAIL} {{w}}{{link}}{MAIL} {{link}}|{MAIL} {MAIL}|{{link}}"
        f" {MAIL}|, {MAIL}|... <|{MAIL}|> é{MAIL} {{w}}@{{w}}-{{w}}.example {{w}}|@"
        f" {{w}}|...|{MAIL} {MAIL}|--|{{w}} {MAIL}|_|{{w}} {MAIL}|+|{{w}} {{w}}@é{{w}}.example"
        " {W}.{w}+{w}_{n}@{w}.{w}{d}.{w}.example",
    },
    "social": {
        "then any letters, digits": "{tag}{w} {tag}{W}_{n} {tag}{a} {tag}é{w}ж {tag}{w}|."
        " {tag}|{n} {tag}|_|{w} {tag}␣{w} {tag}{w}__{a}_",
        "straight after a word": "{w}|#|{w} {A}|#|{a} {n}|#|{w} {w}é|#|{w} (|{tag}{w}|)"
        " {w}e\u0301|#|{w} _|{tag}{w}",
        "An emoticon is": "{eyes}{mouth} {eyes}-{mouth} {w}|:) {w}|;-D :(|. :P|! {w}|:|D{w}"
        " ;|P{w} :|-|D{w} :|D{n} {w}|:|(|{n}|) ;|)|{w} :|(|é{w} :|)|٤ :)|_",
    },
    "emoji": {
        "keeps the marks and skin tone": "{emoji} {w}|{emoji}|{w} {emoji}|{emoji}",
        "glues emoji into one": "{glued} {w}|{glued}|! {glued}|{glued}",
        "A flag is two": "{flag} {w}|{flag}|{w} {flag}|🇮🇳",
    },
}
# These are single tokens to split_clitics, which ignores a |.
TOKENS = {
    "clitics": {
        "Token: I'm": "{w}^'{clitic} {a}^'{clitic} {W}{n}^'s {w}s^'s {w}-{w}^'s O'{W}^'s"
        " {w}é^'s {w}ж^'ll",
        "only after n": "{w}¹n²'t {W}¹n²'t {a}¹n²'t {w}n¹n²'t {w}'t {W}'t {a}o't",
        "an apostrophe after s": "{w}s^' {W}s^' {w}ss^' {w}|' {W}|'",
        "a host with dots": "{A}.{A}.^'s {a}.{a}.{a}.^'s {A}.^'s {A}.{A}.",
    },
    "spellings": {
        "Either apostrophe": "{w}^’{clitic} {w}¹n²’t {w}s^’",
        "any letter case will do": "{U}^'{CLITIC} {W}^'Ll {U}¹N²'T {w}¹N²'t {U}S^' {U}¹N²’T",
        "several clitics in a row": "{w}¹n²'t^'ve {w}^'d^'ve {w}^'ll^'ve {w}^’d^'ve"
        " {w}¹n²'t^'ve^'d {w}¹n²'t^'ve^'d^'ve",
    },
    "whole tokens": {
        "Only the table's clitics": "{w}'{clitic}{w} O'{CLITIC}{w} {w}n't{w} {w}'n {w}'all {w}'l"
        " {w}'e {w}'n'{w} {w}s {w}nʼt {w}ʼs",
        "Treebank style alone": "{fused} {Fused} {w}cannot {w}-gotta gonna{w} wanna{w} gonnas",
    },
}
LISTS = {
    name: members.split()
    for name, members in {
        "'": "' ’",
        "$": "$ £ € ¥ ₹ ₩ ¢",
        "mark": ". , ; : ! ? ) ]",
        "sign": "~ § → ∑ © ¶ & @ # % $",
        "foreign": "naïve Ångström São слово λόγος كتاب שלום 한국어 ひらがな",
        "marked": "किताबें தமிழ் বাংলা",
        "han": "进 赛 㐀 𠮷",
        "run": ".. ... ...... -- ----- ?? !!! ?! !?!? ???????",
        "runs": ".|-- ...|- --|... -|. .|? ...|?! ?|. !!|... --|? -|!! ?!|-- !|-",
        "symbol": "_ / , ; ~ * + = \\ ° • — – ` { } < >",
        "joiner": "- ' ’ &",
        "point": ". , : /",
        "capital": " ".join(string.ascii_uppercase.replace("I", "") + "ÉØЖΩ"),
        "listed": "Mr Mrs Ms Dr Prof St Jr Sr Gen Gov Sen Ph.D Inc Corp Ltd Co Ave etc vs al"
        " Jan Feb Mar Apr Aug Sept Oct Nov Dec",
        "scheme": "http:// https:// www.",
        "stop": '< > " “ ”',
        "end": ". , ; : ! ? ( ) [ ] ' ‘ ’",
        "kept": "/ = - _ # & % + * $ { }",
        "link": ". _ + -",
        "tag": "# @",
        "eyes": ": ;",
        "mouth": ") ( D P",
        "emoji": "🎉 🐍 👋🏿 ✌🏻 👏🏾 ☀\ufe0f ✈\ufe0f ☂\ufe0e ☝\ufe0f🏽",
        "glued": "👨\u200d👩\u200d👧 🧑🏽\u200d🚀 🏳\ufe0f\u200d🌈 🏃\u200d♀\ufe0f"
        " 👩\u200d👩\u200d👧\u200d👦",
        "flag": "🇯🇵 🇧🇷 🇰🇪",
        "clitic": "m s d ll re ve",
        "CLITIC": "M S D LL RE VE",
        "fused": "can¹not gon¹na wan¹na got¹ta",
        "Fused": "Can¹not Gon¹na WAN¹NA GOT¹TA can¹NOT",
    }.items()
} | {"space": ["  ", "\r\n", *"\t\n\r\f\xa0\u2003\u2009\u2028\u202f\u3000"]}

# The examples of the handout and the stub, which join the visible cases of their rules.
EXAMPLES = {
    "is a run of letters": "Beyoncé␣B52␣4th␣мир",
    "mark stays in its word": "e\u0301 हिन्दी",
    "Each Han (Chinese)": "姚|明|NBA",
    "Unicode calls it a letter": "donʼt",
    "A run of dots": "so|...␣what|?!",
    "Runs of different kinds": "earth|.|--|Thou",
    "Any other character": "_|am|_␣and|/|or␣~ Wait|...␣_|what|_|?!",
    "never join a run": '(|(|"|go|!|"|)|)',
    "between two words joins": "state-of-the-art COVID-19 O'Neill cap'n do¹n²'t AT&T"
    " well|--|no pre|-",
    "stays on a word that ends": "boys^' '|hello|'",
    "single quotation mark": "'|yes^'",
    "between two digits joins": "3.14 85,219 10:30 3/4 01/02/06 1999|. and|/|or no|,|7",
    "A currency sign": "$45.55 £5 €3,000 5|€ $|x",
    "joins a digit before it": "82% 3.5% x|%",
    "Two or more single letters": "U.S.A. m.p.h. e.g.",
    "An initial: one capital": "J. É. I|. x|. We␣chose␣plan␣B.",
    "A whole word of the list": "Mr. Ph.D. etc. mar|. final|."
    " Dr.␣O'Neill␣does¹n²'t␣owe␣AT&T␣$45.55|.",
    "and s after its dot": "U.S.^'s Inc.^’s",
    "no second dot": "in␣the␣U.S.",
    "A URL starts with": "https://example.org/a?b=1 <|www.example.org|>",
    "at the end of a URL": "www.example.org/a,b (|www.example.org/a|)|.",
    "An e-mail address is": "jo.li+nlp@cs.example.edu jo@example.org|.",
    "then any letters, digits": "#nlproc @jo_li2 #|1",
    "straight after a word": "C|#|m",
    "An emoticon is": ":-) ;) :D Re|:|Do",
    "keeps the marks and skin tone": "👍🏽 ❤\ufe0f 😀|😀",
    "glues emoji into one": "👩\u200d🔬",
    "A flag is two": "🇫🇷 🇫🇷|🇯🇵",
    "Token: I'm": "I^'m I^'ll",
    "only after n": "do¹n²'t ca¹n²'t wo¹n²'t",
    "an apostrophe after s": "boys^'",
    "a host with dots": "U.S.^'s",
    "any letter case will do": "DO¹N²’T",
    "several clitics in a row": "should¹n²'t^'ve",
    "Only the table's clitics": "O'Neill O'Malley cap'n o'clock",
    "Treebank style alone": "wannabe",
    "then split the clitics of each": "That␣U.S.A.␣poster-print␣costs␣$12.40|..."
    " I␣ca¹n²'t␣pay␣$45.55|! I␣ca¹n²'t␣go|. I^'m␣gon¹na␣go|.",
}
KEPT = "I'm don't can't won't boys' U.S.'s shouldn't've"
SENTENCES = "{W}^'s␣{w}|,␣{w}¹n²'t␣gon¹na␣{w}|! {W}s^'␣{w}␣can¹not␣{w}¹n²’t^’ve|."
# Types that careless code drops, or takes for one another.
ALIKE = "{w} {W} {w}. . , 7 s 's ’s {w}é {w}e\u0301 < UNK <unk>"
COUNTED = [
    "To be or not to be",
    "This document is about cats|. This document explains cats|.",
    "“|Oh|!|” said Lydia stoutly|, “|I am not afraid|; for though I _|am|_ the youngest|,"
    " I^'m the tallest|.|”",
]


def cut(split: Split, random: Random, reference: ModuleType) -> dict[str, Any]:
    # A word this long is on nobody's list of abbreviations. After s or n an apostrophe has rules.
    forms = {form for form, _, _ in split.lexicon if regex.fullmatch("[a-z]{7,12}(?<![sn])", form)}
    words = sorted(forms - reference.CUTS.keys())
    draw = Draw(random.sample(words, min(len(words), 3000)), random, examples=not split.hidden)
    gold = gold_sentences(split, random)
    return {
        **gold,
        "by_genre": compare_genres(gold),
        **token_cases(draw),
        **counting_cases(draw, reference),
        **law_cases(draw, reference),
        **vocabulary_cases(draw, reference),
        "workload": workload(SPEED_CHARACTERS, draw),
        "small_workload": workload(SPEED_CHARACTERS // GROWTH, draw).input,
    }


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


def gold_sentences(split: Split, random: Random) -> dict[str, Any]:
    sentences = list(split.sentences)
    if (size := sum(len(sentence.text) for sentence in sentences)) > GOLD_CHARACTERS:
        sentences = [s for s in sentences if random.random() < GOLD_CHARACTERS / size]
    return {
        "sentences": [sentence.text for sentence in sentences],
        "genres": [sentence.genre for sentence in sentences],
        "gold": [join_words(s.text, [(w.start, w.end) for w in s.words]) for s in sentences],
    }


def compare_genres(gold: dict[str, Any]) -> list[tuple[str, str, str, str]]:
    """The rows of the handout's table, for the genres that have the most sentences."""
    rows = []
    for genre, count in Counter(gold["genres"]).most_common(MOST_GENRES):
        labelled = zip(gold["sentences"], gold["gold"], gold["genres"], strict=True)
        own = [(text, set(spans)) for text, spans, its in labelled if its == genre]
        tokens = sum(len(spans) for _, spans in own)
        lower = sum(text[0].islower() for text, _ in own)
        found = sum(m.span() in spans for text, spans in own for m in BASELINE.finditer(text))
        name = regex.sub(r"[^\w .-]", " ", genre)  # it may be a file's name
        rows.append(
            (name, f"{tokens / count:.1f}", f"{lower / count:.0%}", f"{found / tokens:.3f}")
        )
    return rows


def expand(template: str) -> list[str]:
    """The template with each member of each list that it names."""
    texts = [template]
    for name in dict.fromkeys(FIELD.findall(template)):
        if name in LISTS:
            texts = [text.replace(f"{{{name}}}", each) for text in texts for each in LISTS[name]]
    return texts


def unmark(marked: str, style: str) -> Case:
    """A filled template's text, and its tokens in that style."""
    marked = marked.replace("␣", " ")
    pieces = "".join(" " if character in CUTS[style] else character for character in marked)
    no_marks = str.maketrans("", "", "|^¹²")
    return Case(marked.translate(no_marks), pieces.translate(no_marks).split())


class Draw:
    """Draws one split's inputs."""

    def __init__(self, words: list[str], random: Random, examples: bool) -> None:
        # After a colon, a d or p would bring Task 2's emoticons into the cases of other rules.
        self.words = [word for word in words if not word.startswith(("d", "p"))]
        self.random, self.has_examples = random, examples

    def examples(self, *inputs: Any) -> list[Any]:
        return list(inputs) if self.has_examples else []

    def fill(self, template: str) -> str:
        return FIELD.sub(lambda field: self.filling(field[1]), template)

    def filling(self, name: str) -> str:
        if name in ("a", "A"):
            letter = self.random.choice(string.ascii_lowercase.replace("i", ""))
            return letter if name == "a" else letter.upper()
        if digits := {"d": 1, "n": 2, "nnn": 3}.get(name):
            return str(self.random.randrange(10 ** (digits - 1), 10**digits))
        word = self.random.choice(self.words)
        return {"w": word, "W": word.capitalize(), "U": word.upper()}[name]

    def texts(self, rule: str, templates: str) -> list[str]:
        """Each template alone and between words. One with nothing random always has a word."""
        texts = self.examples(*EXAMPLES.get(rule, "").split())
        for variants in map(expand, templates.split()):
            is_random = FIELD.search(variants[0])
            places = [("", ""), ("{w} ", " {w}")] if is_random else [("{w} ", ""), ("", " {w}")]
            pairs = product(variants, places) if len(variants) < 3 else zip(variants, cycle(places))
            texts += [self.fill(before + text + after) for text, (before, after) in pairs]
        return texts

    def tokens(self, rule: str, templates: str) -> list[str]:
        """Each template alone, and twice if the rule has few."""
        variants = [variant for template in templates.split() for variant in expand(template)]
        tokens = map(self.fill, variants * (2 if len(variants) < 10 else 1))
        return [*self.examples(*EXAMPLES.get(rule, "").split()), *tokens]

    def deal(self, size: int, more: str = "") -> list[str]:
        """Shuffled tokens. One word comes twice, and is the {w}, {W} and {U} of `more`."""
        first, *others = self.random.sample(self.words, 2 + size // 3)
        tokens = f"{{w}} {{w}} {more}".format(
            w=first, W=first.capitalize(), U=first.upper()
        ).split()
        del tokens[size:]
        tokens += self.random.choices([first, *others], k=size - len(tokens))
        return self.random.sample(tokens, size)

    def counts(self, size: int) -> dict[str, int]:
        """No two tie, and one is 1."""
        counts = [1, *self.random.sample(range(2, 20 + size), size - 1)]
        return self.shuffled(zip(self.random.sample(self.words, size), counts, strict=True))

    def alike(self) -> list[str]:
        word = self.random.choice(self.words)
        types = ALIKE.format(w=word, W=word.capitalize()).split()
        return self.random.sample(types, len(types))

    def alike_counts(self) -> dict[str, int]:
        return {each: self.random.randint(1, 9) for each in self.alike()}

    def ties(self) -> list[dict[str, int]]:
        """Each has a commonest type, then four that tie, then a rare one."""
        tables = []
        for odd in ("{}", "{}", "Z{}", "Z{}", "Q{}", "é{}", "7{}", "'{}"):
            top, rare, last, *tied = self.random.sample(self.words, 6)
            tied[0] = f"a{tied[0]}"  # a capital comes before even this
            counts = dict.fromkeys([*tied, odd.format(last)], self.random.randint(2, 9))
            tables.append(self.shuffled([(top, 12), (rare, 1), *counts.items()]))
        return tables

    def shuffled(self, counts: Iterable[tuple[str, int]]) -> dict[str, int]:
        entries = list(counts)
        return dict(self.random.sample(entries, len(entries)))


def token_cases(draw: Draw) -> dict[str, Any]:
    """Tasks 1 to 4. Their tokens are known by construction."""

    def in_style(marked: dict[str, list[str]], style: str) -> Rules:
        return {rule: [unmark(text, style) for text in texts] for rule, texts in marked.items()}

    def with_style(marked: Iterable[str], style: str) -> list[Case]:
        return [Case((text, style), tokens) for text, tokens in (unmark(m, style) for m in marked)]

    def in_both_styles(marked: dict[str, list[str]]) -> Rules:
        return {
            rule: with_style(texts, "treebank") + with_style(texts, "moses")
            for rule, texts in marked.items()
        }

    def some(marked: dict[str, list[str]]) -> dict[str, list[str]]:
        """Every third. Counting from the end picks the same templates with or without examples."""
        return {rule: texts[::-3] for rule, texts in marked.items()}

    data: dict[str, Any] = {"parts": {}}
    for test, rules in TEXTS.items():
        texts = {rule: draw.texts(rule, templates) for rule, templates in rules.items()}
        data[test] = in_style(texts, "keep")
        data["parts"] |= in_style(some(texts), "treebank")
    blank = [Case("", []), Case("".join(draw.random.sample(LISTS["space"], 5)), [])]
    data["promises"]["White space is what"] += blank
    data["parts"]["White space is what"] += blank

    marked: dict[str, list[str]] = {}
    for test, rules in TOKENS.items():
        marked |= {rule: draw.tokens(rule, templates) for rule, templates in rules.items()}
        data[test] = in_both_styles({r: [t.replace("|", "") for t in marked[r]] for r in rules})
    hostless = [*expand("{'}{clitic}"), "'", "’", "'S"]
    data["whole tokens"]["A clitic needs a host"] = [
        *with_style([*hostless, "n't", "N’T"], "treebank"),
        *with_style(hostless[::2], "moses"),
    ]
    marked = some(marked)
    split = [text for texts in marked.values() for text in texts if set(text) & set("^¹²")]
    data["default"] = [unmark(text, "treebank") for text in split if "¹" in text]
    split += expand("{fused}") + draw.examples(*KEPT.split())
    data["keep"] = [unmark(text, "keep") for text in split]
    styles = ["", "Treebank", "tree", draw.fill("{w}")]
    tokens = [draw.fill(template) for template in ("{w}", "{w}'s", "{w}n't")]
    data["unknown styles"] = list(product(tokens, styles))

    rule = "then split the clitics of each"
    sentences = draw.texts(rule, SENTENCES) + draw.examples(*COUNTED)
    data["pipeline"] = in_both_styles(marked) | {"The default style": data["default"]}
    data["styles"] = in_both_styles({rule: sentences})
    data["styles"]["Keep style never splits"] = with_style(split + sentences, "keep")
    return data


def workload(characters: int, draw: Draw) -> Case:
    """Mostly plain words, with so many hard cases that a naive tokenizer cannot pass for right."""

    def rules_of(tests: dict[str, dict[str, str]]) -> list[list[str]]:
        rules = (templates.split() for test in tests.values() for templates in test.values())
        return [[text for template in rule for text in expand(template)] for rule in rules]

    texts, tokens = rules_of(TEXTS), rules_of(TOKENS)
    common = ["the", "of", "and", "to", "a", "in", "it", "was", "that", "she", "for", "on"]
    lines, random = list[str](), draw.random
    while characters > 0:
        chunks = [*random.choices(common, k=8), *random.choices(draw.words, k=3)]
        rules = [random.choice(texts), *random.choices(tokens, k=len(lines) % 2)]
        chunks += [draw.fill(random.choice(rule)) for rule in rules]
        random.shuffle(chunks)
        lines.append(" ".join(chunks))
        characters -= len(unmark(lines[-1], "treebank").input) + 1
    return unmark("\n".join(lines), "treebank")


def cases(function: Callable[..., Any], calls: Iterable[Any]) -> list[Case]:
    """With the reference's answers. A call that is not a tuple is the only argument."""
    return [Case.of(function, *(call if isinstance(call, tuple) else [call])) for call in calls]


def counting_cases(draw: Draw, reference: ModuleType) -> dict[str, Rules]:
    """Task 6."""
    count, commonest = reference.count_tokens, reference.most_common
    examples = draw.examples(*(unmark(text, "treebank").answer for text in COUNTED))
    plain = [[], *(draw.deal(size) for size in (1, 2, 3, 5, 6, 8, 12, 30))]
    marks = [draw.deal(7, each) for each in ("{w}'re {w}re", "{w}. .", ", , ?!", "7 #{w}") * 2]
    marks.insert(0, draw.alike())
    cased = [draw.deal(size, "{W} {U}") for size in range(4, 10)]
    cased += [*examples, *draw.examples(["To", "be", "to"], ["a", "rose", "a", "Rose"])]
    special = [draw.deal(5, each) for each in ("{w}ß {w}SS", "{w}ς {w}Σ", "ﬁ{w} FI{w}") * 3]
    special += draw.examples(["Straße", "STRASSE"])
    tops = [(draw.counts(size), k) for size in (1, 5) for k in (0, 1, 2, 4, 5, 9)]
    ties = [(counts, k) for counts in draw.ties() for k in (3, 6)]
    ties.append((dict.fromkeys([*draw.alike(), "<UNK>"], 2), 20))
    ties += draw.examples(({"ant": 1, "Zoo": 1}, 2), ({"to": 2, "or": 1, "be": 2}, 2))
    return {
        "count": {
            "maps each type to its count": cases(count, plain),
            "strips nothing": cases(count, marks + draw.examples(["we're", "were"])),
            "only if fold_case is true": cases(count, cased + [(t, False) for t in special[:3]]),
        },
        "fold": {
            "only if fold_case is true": [Case(t, count(t, True)) for t in [[], *cased, *marks]],
            "Case folding uses": [Case(tokens, count(tokens, True)) for tokens in special],
        },
        "most common": {
            "commonest types with their counts": cases(commonest, [({}, 3), *tops]),
            "Ties are in the order": cases(commonest, ties),
        },
        "ratio": {
            "types divided by tokens": cases(reference.type_token_ratio, plain + marks[:4] + cased)
        },
    }


def law_cases(draw: Draw, reference: ModuleType) -> dict[str, Any]:
    """Task 7."""

    def fits(function: Callable[..., Any], calls: Iterable[Any]) -> list[Case]:
        """Rounded, since the last digits vary with the platform."""
        found = cases(function, calls)
        return [Case(call, (round(a, 9) + 0.0, round(b, 9) + 0.0)) for call, (a, b) in found]

    def points(xs: Iterable[float]) -> list[tuple[float, float]]:
        return [(x, random.randint(1, 500) / 4) for x in xs]

    random, growth = draw.random, reference.vocabulary_growth
    whole: list[Any] = [(draw.deal(step * times), step) for step in (1, 2, 5) for times in (2, 3)]
    whole += [*(draw.deal(size) for size in (3, 4, 9)), draw.alike() * 2]
    ragged = [(draw.deal(size), step) for size in (5, 7, 11) for step in (2, 3, 4)]
    short = [(draw.deal(size), step) for size, step in [(1, 1), (1, 2), (3, 3), (4, 9)]]
    cased = [(draw.deal(size, "{W} {U}"), step) for size in (4, 6, 8) for step in (1, 2)]
    ragged += draw.examples((["a", "b", "a", "a", "c"], 2))
    on_a_line = [
        [(x, a * x**b) for x in (1, 4, 16)]
        for a, b in zip(random.sample(range(2, 50), 4), (2, 0.5, 0, -1), strict=True)
    ]
    on_a_line += draw.examples([(1, 3), (2, 12), (4, 48)])
    scattered = [points(random.sample(range(1, 40), size)) for size in (2, 2, 3, 4, 7, 12)]
    scattered += [points(xs) for xs in ([2, 2, 5], [3, 9, 3, 9], [0.25, 0.5, 6])]
    scattered.append([(x / 8, random.randint(1, 7) / 8) for x in (1, 2, 5)])
    scattered.append(scattered[2] + scattered[2][:1])  # a point that comes twice counts twice
    ranked = [draw.counts(size) for size in (2, 2, 3, 4, 5, 6, 9, 120)]
    ranked += [draw.alike_counts(), {str(n): random.randint(1, 9) for n in range(1_100)}]
    ranked += draw.examples({"of": 30, "the": 60, "and": 20})
    tied = [*draw.ties(), dict.fromkeys(draw.counts(3), 4)]
    tied += draw.examples({"a": 5, "b": 2, "c": 2})
    grown = whole + ragged + cased + draw.examples(["a", "b", "c", "d"])
    return {
        "growth": {
            "after every step tokens": cases(growth, whole),
            "and after the last token": cases(growth, ragged + short),
            "does not fold case": cases(growth, cased),
            "No tokens give no points": cases(growth, [[], ([], 1), ([], 3)]),
        },
        "power law": {"returns (a, b)": fits(reference.fit_power_law, on_a_line + scattered)},
        "zipf": {
            "from all the types": fits(reference.fit_zipf, ranked),
            "Ranks start at 1": fits(reference.fit_zipf, tied),
        },
        "heaps": {"returns (k, β)": fits(reference.fit_heaps, grown)},
        "no power law": [(points(xs),) for xs in ([], [3], [2, 2], [5, 5], [0.5, 0.5], [7, 7, 7])],
        "no zipf": [({},), *(({word: len(word)},) for word in draw.counts(3))],
        "no heaps": [([],), *short],
    }


def vocabulary_cases(draw: Draw, reference: ModuleType) -> dict[str, Rules]:
    """Task 8."""

    def text(known: int, more: str) -> tuple[list[str], list[str]]:
        """Tokens and a vocabulary. In `more`, {w} is one of its types; {W} and {x} are not."""
        other, *types = draw.random.sample(draw.words, 5)
        tokens = [*types[-known:], *draw.random.choices(types, k=known)] if known else []
        tokens += more.format(w=types[0], W=types[0].capitalize(), x=other).split()
        return draw.random.sample(tokens, len(tokens)), ["<UNK>", *types]

    build, encode = reference.build_vocabulary, reference.encode
    tops = [({}, 2), *((draw.counts(size), k) for size in (1, 5) for k in (0, 1, 2, 5, 9))]
    tops += [(counts, 3) for counts in draw.ties()]
    tops.append((draw.alike_counts(), 20))
    tops += draw.examples(({"to": 2, "be": 2, "or": 1, "not": 1}, 2))
    holding = [
        (draw.shuffled([*draw.counts(4).items(), ("<UNK>", count)]), k)
        for count in (99, 50, 1)
        for k in (0, 1, 2, 3, 9)
    ]
    known = [text(size, "") for size in (0, 1, 2, 3, 4, 4)]
    known += [text(size, "<UNK>") for size in (1, 2, 3)]
    alike = draw.alike()
    known.append((sorted(alike), ["<UNK>", *alike]))
    cased = [text(size, "{W} {w}") for size in (0, 1, 2, 3)]
    cased += [([word, word.upper()], ["<UNK>", word.upper()]) for word in draw.counts(2)]
    lacking = [text(size, each) for size in (1, 2, 3) for each in ("{x}", "{x} {x} ,", "{x} {x}")]
    lacking += [(draw.deal(3), ["<UNK>"]), *((alike, ["<UNK>", *alike[n::2]]) for n in (0, 1))]
    lacking += draw.examples(
        *((t.split(), ["<UNK>", "be", "to"]) for t in ("to do is to be", "to be or", "to be or or"))
    )
    ids = [(encode(tokens, vocabulary), vocabulary) for tokens, vocabulary in known + lacking]
    return {
        "vocabulary": {
            "commonest other types": cases(build, tops),
            "is listed once": cases(build, holding),
        },
        "encode": {
            "turns tokens into ids": cases(encode, known + cased),
            "the vocabulary lacks": cases(encode, lacking),
        },
        "decode": {"turns ids into types": cases(reference.decode, ids)},
        "unknown rate": {
            "the share of tokens": cases(reference.unknown_rate, known + cased + lacking)
        },
    }
