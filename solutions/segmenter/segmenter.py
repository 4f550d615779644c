"""Sentence segmentation by rules, and the tools to score a segmenter.

One pattern finds each place where a sentence could end; the words on either side decide.
"""

import re
from collections.abc import Iterator

OPENING = "\"'“‘«‹([{"
CLOSING_QUOTES = "\"'”’»›"
CLOSING = CLOSING_QUOTES + ")]}"


def _dotted(words: str) -> frozenset[str]:
    return frozenset(word + "." for word in words.split())


# In each table the handout's words come first, and the lines below them are for real text.
NEVER_FINAL = _dotted(
    """Mr Mrs Ms Dr Prof Gov Sen Rep Gen Capt Rev e.g i.e al vs cf P.S
    Messrs Mme Mlle Drs Profs Sens Reps Pres Hon Fr Adm Brig Cmdr Col Cpl Lt Lieut Maj Pvt Sgt
    Supt Insp Det Amb Atty Msgr Mt MR MRS DR PROF GOV GEN CAPT mr mrs dr E.g I.e Cf viz v PS p.s"""
)
ABBREVIATIONS = _dotted(
    """etc Inc Ltd Co Corp Jr Sr St Ave Ph.D approx Jan Feb Aug Sept Oct Nov Dec Sat Sun
    Mar Apr Jun Jul Sep Mon Tue Tues Wed Thu Thur Thurs Fri Bros Esq Assn Assoc Asst Dept Univ
    Inst Natl Intl Govt INC LTD CORP PVT Pty Blvd Rd Ft Hwy Apt Ste Calif Fla Ariz Colo Conn Mich
    Minn Okla Tenn Wis Va Vt Ky Ga Md B.Sc M.Sc Ed.D Fig Figs Eq Vol Ch Sec Ref Tel Ext Approx
    inc ltd corp dept govt incl esp resp misc ed eds ft lb lbs oz sq tsp tbsp eg ie ibid ETC"""
)
BEFORE_NUMBER = _dotted(
    """no No
    NO nos Nos p pp c ca fig figs eq vol vols ch chap para Art Op op ext tel ref est Rs"""
)
OPENERS = frozenset(
    """A An The This That These There I You He She It We They And But If In When What However
    Those Here His Her Its Our Their My Your Some Many Most All Each Both Such Other Another Any
    Or So Yet As Because Although Though While Since After Before Once Unless For On At By With
    From To Of During Despite According Then Now Also Still Thus Therefore Meanwhile Instead
    Finally Later Who Why How Where Which Is Are Was Were Do Does Did Can Could Would Should
    Not No Yes Please Thanks Thank Let Just Even Only Maybe Perhaps Nobody Everyone""".split()
)

BLANK_LINE = re.compile(r"\n\s*\n")
# The look-behind lets a match start only at a run's first mark, which keeps long runs linear.
CANDIDATE = re.compile(rf"[.!?…](?<![.!?…]{{2}})[.!?…]*[{re.escape(CLOSING)}]*(?!\S)")
LETTERS = re.compile(r"[^\W\d_]*")
DOTTED_LETTERS = re.compile(r"(?:[^\W\d_]\.){2,}")
LIST_NUMBER = re.compile(r"\s*\d{1,2}(?:\.\d{1,2})*\.")
AFTER_MARK = re.compile(
    r"""((?:\s+(?:                      # what trails after a sentence and belongs to it:
            (?:\[(?:\d+|\.\.\.|…)\])+   #   a footnote mark, or the sign of an omission
          | [:;=]-?[()DPp/]+ | <3       #   a smiley
          | [.…,)\]”»]+ | ["']\Z        #   spaced dots, or a stray closer
        )(?!\S))*)
        \s*(\S*)                        # the next word
    """,
    re.VERBOSE,
)


def naive_split(text: str) -> list[str]:
    """Cut after every `.`, `!` or `?` that white space follows."""
    return [piece for piece in re.split(r"(?<=[.!?])\s+", text.strip()) if piece]


def boundaries(paragraph: str, sentences: list[str]) -> set[int]:
    """Give the offset just past each sentence but the last."""
    ends = []
    position = 0
    for sentence in sentences:
        position = paragraph.index(sentence, position) + len(sentence)
        ends.append(position)
    return set(ends[:-1])


def word_gaps(paragraph: str) -> set[int]:
    """Give the offset just past each word but the last."""
    return {gap.start() for gap in re.finditer(r"(?<=\S)\s", paragraph.rstrip())}


def confusion_counts(
    predicted: set[int], gold: set[int], gaps: set[int]
) -> tuple[int, int, int, int]:
    """Count true positives, false positives, false negatives and true negatives."""
    true_negatives = gaps - predicted - gold
    return len(predicted & gold), len(predicted - gold), len(gold - predicted), len(true_negatives)


def precision_recall_f1(predicted: set[int], gold: set[int]) -> tuple[float, float, float]:
    """Score predicted boundaries, with 0.0 where a denominator is zero."""
    hits = len(predicted & gold)
    if not hits:
        return 0.0, 0.0, 0.0
    precision, recall = hits / len(predicted), hits / len(gold)
    return precision, recall, 2 * precision * recall / (precision + recall)


def list_errors(
    paragraph: str, predicted: set[int], gold: set[int], width: int = 20
) -> list[tuple[str, str]]:
    """Show each wrong boundary in its context, from left to right."""
    errors = []
    for offset in sorted(predicted ^ gold):
        kind = "false positive" if offset in predicted else "false negative"
        left, right = paragraph[max(0, offset - width) : offset], paragraph[offset : offset + width]
        errors.append((kind, f"{left}|{right}"))
    return errors


def split_paragraphs(text: str) -> list[str]:
    """Cut at blank lines."""
    return [paragraph for piece in BLANK_LINE.split(text) if (paragraph := piece.strip())]


def candidate_ends(paragraph: str) -> list[int]:
    """Give the offset just past each run of marks, with its closers, that ends a word."""
    return [match.end() for match in CANDIDATE.finditer(paragraph)]


def dot_ends_sentence(word: str, next_word: str) -> bool:
    """Decide whether the single dot that ends `word` also ends a sentence."""
    word, next_word = word.lstrip(OPENING), next_word.lstrip(OPENING)
    if _is_initial(word):
        return False
    word = word.replace("—", "-").rpartition("-")[2].lstrip(OPENING)  # ex-Gov., non-U.S.
    if word in NEVER_FINAL:
        return False
    if word in BEFORE_NUMBER:
        return not next_word[:1].isdigit()
    if word in ABBREVIATIONS or DOTTED_LETTERS.fullmatch(word):
        return _is_opener(next_word)
    return True


def _is_initial(word: str) -> bool:
    return len(word) == 2 and word.isupper() and word != "I."


def _is_opener(word: str) -> bool:
    letters = LETTERS.match(word)
    return letters is not None and letters[0] in OPENERS


def _ends_sentence(word: str, next_word: str) -> bool:
    """Decide a candidate; `word` has its marks and closers."""
    bare = word.rstrip(CLOSING)
    ellipsis = bare.endswith(("..", "…"))
    quoted = word[len(bare) :].strip(")]}") != ""
    if (ellipsis or quoted) and next_word.lstrip(OPENING)[:1].islower():
        return False
    single_dot = bare.endswith(".") and not bare.endswith(("..", "!.", "?.", "…."))
    return not single_dot or dot_ends_sentence(bare, next_word)


def _sentences(paragraph: str) -> Iterator[str]:
    start = seen = 0  # where this sentence starts, and where the last candidate ended
    for end in candidate_ends(paragraph):
        if end <= seen or not (after := AFTER_MARK.match(paragraph, end)):
            continue
        trailer, next_word = after.groups()
        if not next_word:
            break
        word = paragraph[seen:end].rsplit(None, 1)[-1]
        if trailer.endswith((".", "…")):
            word += ".."  # spaced dots are an ellipsis
        numbers_item = seen == start and LIST_NUMBER.fullmatch(paragraph, start, end)
        seen = end + len(trailer)
        if not numbers_item and _ends_sentence(word, next_word):
            yield paragraph[start:seen].lstrip()
            start = seen
    yield paragraph[start:].lstrip()


def split_sentences(text: str) -> list[str]:
    """Cut a text into sentences, each an exact substring without outer white space."""
    return [sentence for paragraph in split_paragraphs(text) for sentence in _sentences(paragraph)]
