"""Normalises tokens, finds English lemmas by rules and exceptions, and splits words into morphemes.

Nothing here knows a part of speech, so `saw` has the same lemma in every sentence.
"""

import unicodedata
from collections import Counter, defaultdict
from functools import cache, partial
from itertools import product

import regex

ENGLISH = {"n't": "not", "'re": "are", "'m": "am", "'ve": "have", "'ll": "will", "'d": "would"}
BEFORE_NOT = {"ca": "can", "wo": "will", "sha": "shall", "ai": "be"}
BEFORE_IS = ("he", "she", "it", "that", "there", "here", "what", "who", "where", "how")
FRENCH = {
    "l'": "le", "j'": "je", "d'": "de", "m'": "me", "t'": "te", "s'": "se", "n'": "ne",
    "c'": "ce", "qu'": "que", "jusqu'": "jusque", "lorsqu'": "lorsque", "puisqu'": "puisque",
}  # fmt: skip
RULES = (
    ("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"),
    ("ed", "e"), ("ed", ""), ("ied", "y"), ("ing", "e"), ("ing", ""), ("ying", "ie"),
    ("er", "e"), ("er", ""), ("ier", "y"), ("est", "e"), ("est", ""), ("iest", "y"),
)  # fmt: skip
MOST_STRETCHES = 8  # each one doubles the spellings to try


def fold(text: str) -> str:
    # Case folding can take a letter apart (ǰ), so the text is normalised again.
    folded = unicodedata.normalize("NFKC", text).casefold()
    return unicodedata.normalize("NFKC", folded).replace("’", "'")


def strip_accents(text: str) -> str:
    apart = unicodedata.normalize("NFD", text)
    return unicodedata.normalize("NFC", regex.sub(r"[\u0300-\u036f]", "", apart))


def undot(token: str) -> str:
    groups = token.removesuffix(".").split(".")
    longest = 2 if token.endswith(".") else 1  # Ph.D. and U.S are dotted, but go.to is not
    dotted = len(groups) >= 2 and all(g.isalpha() and len(g) <= longest for g in groups)
    return "".join(groups) if dotted else token


def expand_clitics(token: str, language: str = "en") -> list[str]:
    if language not in ("en", "fr"):
        raise ValueError(f"language must be 'en' or 'fr', not {language!r}")
    words = _expand_english(token) if language == "en" else _expand_french(token)
    return [word for word in words if word]


def _expand_english(token: str) -> list[str]:
    end, words = len(token), []
    while clitic := next((c for c in ENGLISH if token.endswith(c, 0, end)), ""):
        words.append(ENGLISH[clitic])
        end -= len(clitic)
    host = token[:end]
    words.reverse()
    if host == "let's":
        return ["let", "us", *words]
    if host.endswith("'s") and host[:-2] in BEFORE_IS:
        return [host[:-2], "is", *words]
    return [BEFORE_NOT.get(host, host) if words[:1] == ["not"] else host, *words]


def _expand_french(token: str) -> list[str]:
    start, words = 0, []
    while clitic := next((c for c in FRENCH if token.startswith(c, start)), ""):
        words.append(FRENCH[clitic])
        start += len(clitic)
    host = token[start:]
    if words[-1:] == ["se"] and host in ("il", "ils"):
        words[-1] = "si"
    return [*words, host]


def unstretch(word: str, vocabulary: set[str]) -> str:
    if word in vocabulary:
        return word
    pieces = regex.split(r"(\p{L})\1{2,}", word)  # every second piece is a stretched letter
    choices = [(piece * 2, piece) if i % 2 else (piece,) for i, piece in enumerate(pieces)]
    doubled = "".join(choice[0] for choice in choices)
    if len(pieces) // 2 > MOST_STRETCHES:
        return doubled
    known = vocabulary.intersection(map("".join, product(*choices)))
    return min(known, key=lambda spelling: (-len(spelling), spelling), default=doubled)


def find_stop_words(documents: list[list[str]], count: int) -> list[str]:
    spread = Counter(word for document in documents for word in set(map(str.casefold, document)))
    return sorted(spread, key=lambda word: (-spread[word], word))[:count]


def remove_stop_words(tokens: list[str], stop_words: list[str]) -> list[str]:
    stopped = set(map(str.casefold, stop_words))
    return [token for token in tokens if token.casefold() not in stopped]


def candidates(word: str) -> list[str]:
    found = [word[: -len(old)] + new for old, new in RULES if word.endswith(old) and word != old]
    if doubled := regex.fullmatch(r"(?s)(.*([b-df-hj-np-tv-z]))\2(?:ed|ing|er|est)", word):
        found.append(doubled[1])
    return found


def look_up(word: str, vocabulary: set[str], exceptions: dict[str, str]) -> str:
    if word in exceptions:
        return exceptions[word]
    return next((lemma for lemma in [word, *candidates(word)] if lemma in vocabulary), word)


def learn_exceptions(pairs: list[tuple[str, str]], vocabulary: set[str]) -> dict[str, str]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for form, lemma in pairs:
        counts[form][lemma] += 1
    usual = {form: max(lemmas, key=lemmas.__getitem__) for form, lemmas in counts.items()}
    return {form: lemma for form, lemma in usual.items() if lemma != look_up(form, vocabulary, {})}


IRREGULAR = """be am is are was were been being 'm 're, have has had having 've, do does did done,
will 'll wo, would 'd, can ca, not n't, i me, he him, we us, they them, a an, this these,
that those, go goes went gone, become became, begin began begun, break broke broken, bring brought,
build built, buy bought, catch caught, choose chose chosen, come came, draw drew drawn,
drink drank, drive drove driven, eat ate eaten, fall fell fallen, feed fed, feel felt, fight fought,
find found, fly flew flown, forget forgot forgotten, get got gotten, give gave given,
grow grew grown, hang hung, hear heard, hide hid hidden, hold held, keep kept, know knew known,
lay laid, lead led, leave left, lose lost, make made, mean meant, meet met, pay paid, ride rode,
rise risen, run ran, say said, see saw seen, seek sought, sell sold, send sent, shake shook,
show shown, sing sang sung, sit sat, sleep slept, speak spoke spoken, spend spent, stand stood,
steal stole stolen, take took taken, teach taught, tell told, think thought, throw threw thrown,
understand understood, wake woke, wear wore worn, win won, write wrote written, child children,
foot feet, tooth teeth, mouse mice, good better best, bad worse worst"""
LEMMAS = {form: group.split()[0] for group in IRREGULAR.split(",") for form in group.split()[1:]}
UNCHANGING = regex.compile(
    r"(?:some|any|no|every)?thing|during|(?:our|your|their|her)s|\w+selves|always|perhaps|\w+wards"
)
# For words that the vocabulary cannot settle. (?r) matches from the end, and the first rule wins.
GUESSES = [
    (regex.compile(f"(?r){ending}"), new)
    for ending, new in {
        r"(?<=..)ie[sd]": "y",
        r"(?<=ss|[cs]h|x|zz)es": "",
        r"(?<=\w\w[^\W\dsui])s": "",
        r"eed": "eed",
        r".(?<=.[aeiou](?:bb|dd|gg|mm|nn|pp|rr|tt))(?:ed|ing)": "",  # stopped
        r"(?<=^[^aeiou]+[aeiou][^aeiouwxy])(?:ed|ing)": "e",  # hoped
        r"(?<=.(?:[cuvz]|[^s]s|[^n]g|[^aeioulr]l|[iu]at|[^aeiou](?:at|[aiou]d|[aiu]r|in|ut)))"
        r"(?:ed|ing)": "e",  # danced, rotated
        r"(?<=[aeiouy].+)(?:ed|ing)": "",
    }.items()
]


def lemmatize(tokens: list[str], vocabulary: set[str], exceptions: dict[str, str]) -> list[str]:
    regular_lemma = cache(partial(_regular_lemma, vocabulary))  # for this call only
    lemmas: list[str] = []
    for token in tokens:
        word, before = fold(token), lemmas[-1] if lemmas else "."
        if word == "'s":
            lemma = "be" if before in BEFORE_IS else "we" if before == "let" else word
        elif token == "US":  # folding would make the country a pronoun
            lemma = word
        elif word in exceptions or word in LEMMAS or UNCHANGING.fullmatch(word):
            lemma = exceptions.get(word, LEMMAS.get(word, word))
        else:
            lemma = regular_lemma(word, token.istitle(), before.isalpha(), before in ("be", "have"))
        lemmas.append(lemma)
    return lemmas


def _regular_lemma(
    vocabulary: set[str], word: str, capital: bool, after_word: bool, after_auxiliary: bool
) -> str:
    # The vocabulary lists `reading` as a noun, but in `is reading` it is a verb.
    verb = word.endswith(("ing", "ed")) and after_auxiliary
    if word in vocabulary and not verb:
        return word
    guess = next((word[: m.start()] + new for rule, new in GUESSES if (m := rule.match(word))), "")
    # A single letter is no stem: `per` is not a form of `p`.
    known = [lemma for lemma in candidates(word) if lemma in vocabulary and len(lemma) > 1]
    if known and (guess or word.endswith(("er", "est", "men")) and not capital):
        return guess if guess in known else known[0]
    is_name = capital and after_word
    return word if not guess or is_name or word in vocabulary else guess


PREFIXES = """aero anti auto be bi bio co counter cyber de dis electro en endo extra fore geo hetero
homo hydro hyper hypo im immuno in inter intra iso macro mega meta micro mid mis mono multi nano neo
neuro non out over para peri photo poly post pre pseudo psycho radio re semi sub super tele thermo
trans tri ultra un under up"""
SUFFIXES = """s ed ing er est eth able age al ally ance ant ary ate ation dom ectomy ee en ence ess
ful graphy hood ial ian ible ic ical ify ion ise ish ism ist itis ity ive ization ize less let like
logy ly ment meter ness oid or osis ous ship some ward wise y"""
AFFIXES = frozenset(PREFIXES.split()), frozenset(SUFFIXES.split())
LONGEST_WORD = 40  # a longer one stays whole, which bounds the search's time and recursion
SHORTEST_PREFIX = min(map(len, PREFIXES.split()))
SHORTEST_ROOT = 3  # shorter ones turn up by chance: `only` is not `on ly`

# The costs of an analysis. The exact sizes are rules of thumb.
KNOWN_LETTER = 1  # the unit: a letter of a root that is in the vocabulary
UNKNOWN_LETTER = 1.2  # dearer, so that less of the word is left unexplained
PREFIX_LETTER = 0.8  # cheaper, so that even a known word is split: `un happy`
SUFFIX_LETTER = 0.6  # cheaper still, so that a suffix of one letter is worth its PER_SUFFIX
PER_SUFFIX = 0.3  # one long suffix beats two short ones: `ally`, not `al ly`
PER_UNKNOWN_ROOT = 3  # more than a short affix saves: `silence` is not `sil ence`
PER_EXTRA_ROOT = 2  # a compound costs less than an unknown root, but more than a known one


def split_morphemes(words: list[str], vocabulary: set[str]) -> list[list[str]]:
    """The cheapest analysis wins. A letter costs least in an affix and most in an unknown root."""
    prefixes, suffixes = AFFIXES

    @cache
    def cheapest(word: str) -> tuple[float, list[str]]:
        known, unknown = KNOWN_LETTER * len(word), PER_UNKNOWN_ROOT + UNKNOWN_LETTER * len(word)
        options = [(known if word in vocabulary else unknown, [word])]
        for cut in range(SHORTEST_PREFIX, len(word)):
            left, right = word[:cut], word[cut:]
            may_be_root = cut >= SHORTEST_ROOT
            may_begin = left in prefixes or (may_be_root and left in vocabulary)
            if may_begin and len(right) >= SHORTEST_ROOT:
                cost, parts = cheapest(right)
                if left in prefixes:
                    cost += PREFIX_LETTER * cut
                else:
                    cost += PER_EXTRA_ROOT + KNOWN_LETTER * cut
                options.append((cost, [left, *parts]))
            suffix = "s" if right == "es" and left.endswith((*"sxzhoi",)) else right
            if may_be_root and suffix in suffixes and not (right == "s" and left.endswith("s")):
                for stem in _respellings(left, right):
                    cost, parts = cheapest(stem)
                    cost = cost + PER_SUFFIX + SUFFIX_LETTER * len(right)
                    # A known stem pays for its letters as written: the e of `bake` is free.
                    cost = cost + KNOWN_LETTER * len(left) - KNOWN_LETTER * len(stem)
                    options.append((cost, [*parts, suffix]))
        return min(options, key=lambda option: option[0])

    return [list(cheapest(word)[1]) if len(word) <= LONGEST_WORD else [word] for word in words]


def _respellings(stem: str, suffix: str) -> list[str]:
    """What the stem may have been before the suffix changed it."""
    if stem.endswith("i"):
        return [stem[:-1] + "y", stem]
    if stem.endswith("bil"):
        return [stem[:-2] + "le", stem]
    if suffix[0] not in "aeiouy":
        return [stem]
    if stem[-1] == stem[-2]:
        return [stem, stem[:-1]]
    with_e = [stem + "e", stem]
    return with_e if regex.search("[^aeiou][aeiou][^aeiouwxy]$", stem) else with_e[::-1]
