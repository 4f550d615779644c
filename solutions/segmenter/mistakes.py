"""Known mistakes in sentence segmentation, each with its hint."""

import re

import reference

from autograder.release import edit, mistake


@mistake(
    task=1,
    replaces="naive_split",
    hint="A split drops whatever its pattern matches. The mark belongs to the piece before it.",
)
def eats_the_mark(text: str) -> list[str]:
    """Splits on the mark itself, and so loses it."""
    return [piece for piece in re.split(r"[.!?]\s+", text.strip()) if piece]


@mistake(
    task=1,
    replaces="naive_split",
    hint="There are three marks, and any white space may follow one.",
)
def only_dot_and_space(text: str) -> list[str]:
    """Cuts only at a dot and a space."""
    return [piece for piece in re.split(r"(?<=\.) +", text.strip()) if piece]


@mistake(
    task=1,
    replaces="naive_split",
    hint="What is left over when the text starts or ends with white space?",
)
def keeps_outer_space(text: str) -> list[str]:
    """Keeps outer white space and empty pieces."""
    return re.split(r"(?<=[.!?])\s+", text)


@mistake(
    task=2,
    replaces="boundaries",
    hint="An offset counts from the start of the paragraph, not of the sentence.",
)
def offsets_restart(paragraph: str, sentences: list[str]) -> set[int]:
    """Restarts the offsets in each sentence."""
    return {len(sentence) for sentence in sentences[:-1]}


@mistake(
    task=2,
    replaces="boundaries",
    hint="Sentences are not always one space apart. Find each in the paragraph.",
)
def assumes_one_space(paragraph: str, sentences: list[str]) -> set[int]:
    """Adds up lengths as if one space lay between sentences."""
    return {len(" ".join(sentences[:count])) for count in range(1, len(sentences))}


@mistake(
    task=2,
    replaces="boundaries",
    hint="A sentence may occur twice. Where should the search for it start?",
)
def finds_the_first_copy(paragraph: str, sentences: list[str]) -> set[int]:
    """Searches for every sentence from the start."""
    return {paragraph.index(sentence) + len(sentence) for sentence in sentences[:-1]}


@mistake(
    task=2, replaces="boundaries", hint="A boundary is just past the last character, not on it."
)
def offset_of_the_mark(paragraph: str, sentences: list[str]) -> set[int]:
    """Gives the offset of the last character."""
    return {offset - 1 for offset in reference.boundaries(paragraph, sentences)}


scores_the_end = edit(
    task=2,
    title="Counts the end of the paragraph as a boundary.",
    hint="The last sentence has no boundary.",
    old="set(ends[:-1])",
    new="set(ends)",
)

ignores_a_missing_sentence = edit(
    task=2,
    title="Carries on when a sentence is not found.",
    hint="Notice when a sentence is not found: `find` gives -1 and raises nothing.",
    old="paragraph.index(",
    new="paragraph.find(",
)


@mistake(
    task=3,
    replaces="word_gaps",
    hint="A gap is where a word ends and another follows, whatever white space lies between.",
)
def every_space_a_gap(paragraph: str) -> set[int]:
    """Takes each space character as a gap."""
    return {offset for offset, character in enumerate(paragraph) if character == " "}


swaps_the_errors = edit(
    task=3,
    title="Swaps false positives and false negatives.",
    hint="A false positive is predicted but not gold, and it comes second.",
    old="len(predicted - gold), len(gold - predicted)",
    new="len(gold - predicted), len(predicted - gold)",
)

subtracts_counts = edit(
    task=3,
    title="Gets true negatives by subtracting counts.",
    hint="A predicted boundary need not be at a gap. Which gaps are in neither set?",
    old="len(true_negatives)",
    new="len(gaps) - len(predicted | gold)",
)

swaps_precision_and_recall = edit(
    task=4,
    title="Swaps precision and recall.",
    hint="Precision asks how many of your predictions were right.",
    old="precision, recall = hits",
    new="recall, precision = hits",
)

arithmetic_mean = edit(
    task=4,
    title="Takes the plain average for F1.",
    hint="F1 is the harmonic mean, not the plain average.",
    old="2 * precision * recall / (precision + recall)",
    new="(precision + recall) / 2",
)

divides_by_zero = edit(
    task=4,
    title="Divides by zero.",
    hint="Each of the three denominators can be zero.",
    old="if not hits:",
    new="if False:",
)


@mistake(
    task=4,
    replaces="precision_recall_f1",
    hint="Return the scores as they are; round only to print.",
)
def rounds(predicted: set[int], gold: set[int]) -> tuple[float, ...]:
    """Rounds the scores."""
    return tuple(round(score, 2) for score in reference.precision_recall_f1(predicted, gold))


negative_slice = edit(
    task=5,
    title="Lets the context start at a negative index.",
    hint="Near the start, where does your slice begin? A negative index counts from the end.",
    old="max(0, offset - width)",
    new="offset - width",
)

grouped_by_kind = edit(
    task=5,
    title="Lists all false positives first.",
    hint="Errors go in order of offset, whatever their kind.",
    old="sorted(predicted ^ gold)",
    new="sorted(predicted - gold) + sorted(gold - predicted)",
)

swaps_the_kinds = edit(
    task=5,
    title="Swaps the names of the errors.",
    hint="A boundary that was predicted and is not gold is a false positive.",
    old="if offset in predicted else",
    new="if offset in gold else",
)

only_two_newlines = edit(
    task=6,
    title="Misses a blank line that holds white space.",
    hint="A blank line may hold spaces, tabs or a carriage return.",
    old=r'r"\n\s*\n"',
    new=r'r"\n\n"',
)

every_line_a_paragraph = edit(
    task=6,
    title="Cuts at every line break.",
    hint="A single line break is ordinary white space.",
    old=r'r"\n\s*\n"',
    new=r'r"\n"',
)


@mistake(
    task=6,
    replaces="split_paragraphs",
    hint="A text may start or end with a blank line. No paragraph is empty.",
)
def keeps_empty_paragraphs(text: str) -> list[str]:
    """Keeps empty paragraphs."""
    return [piece.strip() for piece in reference.BLANK_LINE.split(text)]


CLOSER = f"[{re.escape(reference.CLOSING)}]"


def _ends(pattern: str, paragraph: str) -> list[int]:
    return [match.end() for match in re.finditer(pattern, paragraph)]


@mistake(
    task=7,
    replaces="candidate_ends",
    hint="A closing quote or bracket belongs to the sentence that it closes.",
)
def closer_goes_to_the_next(paragraph: str) -> list[int]:
    """Leaves the closing quote to the next sentence."""
    return _ends(rf"[.!?…]+(?={CLOSER}*(?!\S))", paragraph)


@mistake(
    task=7,
    replaces="candidate_ends",
    hint="Closing quotes and brackets may stand between the mark and the white space.",
)
def no_closers(paragraph: str) -> list[int]:
    """Misses a mark that a closer follows."""
    return _ends(r"[.!?…]+(?!\S)", paragraph)


@mistake(
    task=7,
    replaces="candidate_ends",
    hint="A quote after white space opens the next sentence. A closer touches the mark.",
)
def opener_taken_as_closer(paragraph: str) -> list[int]:
    """Takes an opening quote as a closer."""
    return _ends(rf'[.!?…]+{CLOSER}*(?: "|(?!\S))', paragraph)


@mistake(task=7, replaces="candidate_ends", hint="A run of marks such as `?!` is one candidate.")
def each_mark_of_a_run(paragraph: str) -> list[int]:
    """Takes each mark of a run as a candidate."""
    return _ends(rf"[.!?…]{CLOSER}*(?=[.!?…]|\s|$)", paragraph)


@mistake(
    task=7,
    replaces="candidate_ends",
    hint="What must follow a candidate? Look at the dots in an address or a number.",
)
def cuts_inside_words(paragraph: str) -> list[int]:
    """Cuts inside a word."""
    return _ends(rf"[.!?…]+{CLOSER}*", paragraph)


@mistake(task=7, replaces="candidate_ends", hint="The one character `…` is a mark too.")
def no_ellipsis_character(paragraph: str) -> list[int]:
    """Does not know the ellipsis character."""
    return _ends(rf"[.!?]+{CLOSER}*(?!\S)", paragraph)


@mistake(task=7, replaces="candidate_ends", hint="A sentence never ends at `;` or `:`.")
def colons_are_marks(paragraph: str) -> list[int]:
    """Takes colons and semicolons as marks."""
    return _ends(rf"[.!?…;:]+{CLOSER}*(?!\S)", paragraph)


@mistake(
    task=7,
    replaces="candidate_ends",
    hint="A candidate may also stand at the very end of the paragraph.",
)
def misses_the_last_candidate(paragraph: str) -> list[int]:
    """Demands white space after the last candidate."""
    return [end for end in reference.candidate_ends(paragraph) if end < len(paragraph)]


cuts_after_titles = edit(
    task=8,
    title="Cuts after a title, `e.g.` or `al.`.",
    hint="A word in NEVER_FINAL ends no sentence, whatever follows. Look it up with its dot.",
    old="if word in NEVER_FINAL:",
    new="if False:",
)

pronoun_as_initial = edit(
    task=8,
    title="Takes the pronoun I as an initial.",
    hint="One capital letter is a whole English word, and not an initial.",
    old=' and word != "I."',
    new="",
)

any_letter_an_initial = edit(
    task=8,
    title="Takes a small letter as an initial.",
    hint="An initial is a capital.",
    old="word.isupper()",
    new="word[0].isalpha()",
)

ascii_initials = edit(
    task=8,
    title="Knows only the initials A to Z.",
    hint="Capitals are not only A to Z.",
    old="word.isupper()",
    new='"A" <= word[0] <= "Z"',
)

no_never_ends = edit(
    task=8,
    title="Always takes `no.` as an abbreviation.",
    hint="`no.` is an ordinary word unless a digit follows.",
    old="return not next_word[:1].isdigit()",
    new="return False",
)

no_always_ends = edit(
    task=8,
    title="Never takes `no.` as an abbreviation.",
    hint="Before a digit, `no.` and `No.` stand for number.",
    old="return not next_word[:1].isdigit()",
    new="return True",
)

abbreviation_never_ends = edit(
    task=8,
    title="Never ends a sentence at an abbreviation.",
    hint="One dot can end both an abbreviation and a sentence. Look at the next word.",
    old="return _is_opener(next_word)",
    new="return False",
)

any_capital_opens = edit(
    task=8,
    title="Takes any capitalised word as an opener.",
    hint="Names have capitals too. After an abbreviation, only an opener starts a sentence.",
    old="return _is_opener(next_word)",
    new="return next_word[:1].isupper()",
)

no_dotted_letters = edit(
    task=8,
    title="Knows only the listed abbreviations.",
    hint="Single letters with dots, such as `U.S.`, are an abbreviation though no list has them.",
    old=" or DOTTED_LETTERS.fullmatch(word)",
    new="",
)

ignores_case = edit(
    task=8,
    title="Matches abbreviations without case.",
    hint="Capitals matter: `Sat.` is an abbreviation, and `sat.` is a verb.",
    old="if word in ABBREVIATIONS or",
    new="if word in ABBREVIATIONS or word.capitalize() in ABBREVIATIONS or",
)

matches_a_suffix = edit(
    task=8,
    title="Matches the end of a word with the list.",
    hint="Compare the whole word: many ordinary words end in `al.`.",
    old="if word in NEVER_FINAL:",
    new="if word.endswith(tuple(NEVER_FINAL)):",
)

opener_by_prefix = edit(
    task=8,
    title="Takes a word that begins like an opener as one.",
    hint="All the leading letters must make up the opener: `Theresa` is not `The`.",
    old="letters[0] in OPENERS",
    new="word.startswith(tuple(OPENERS))",
)

opener_with_punctuation = edit(
    task=8,
    title="Looks up the next word with its punctuation.",
    hint="Only the letters at the start of the next word decide whether it is an opener.",
    old="letters[0] in OPENERS",
    new="word in OPENERS",
)


keeps_opening_quotes = edit(
    task=8,
    title="Does not skip the next word's opening quotes.",
    hint="Skip opening quotes and brackets at the start of both words.",
    old="word.lstrip(OPENING), next_word.lstrip(OPENING)",
    new="word, next_word",
)


@mistake(task=9, replaces="split_sentences", hint="Text after the last mark is a sentence too.")
def drops_the_last(text: str) -> list[str]:
    """Drops an unfinished last sentence."""
    sentences = reference.split_sentences(text)
    finished = not sentences or sentences[-1].rstrip(reference.CLOSING).endswith(tuple(".!?…"))
    return sentences if finished else sentences[:-1]


@mistake(
    task=9,
    replaces="split_sentences",
    hint="A sentence is an exact substring. Slice the text; do not join its words again.",
)
def rewrites_white_space(text: str) -> list[str]:
    """Joins each sentence's words with single spaces."""
    return [" ".join(sentence.split()) for sentence in reference.split_sentences(text)]


@mistake(
    task=9, replaces="split_sentences", hint="The marks are part of the sentence that they end."
)
def drops_the_marks(text: str) -> list[str]:
    """Loses the mark at each cut."""
    sentences = reference.split_sentences(text)
    return [sentence.rstrip(".!?") for sentence in sentences[:-1]] + sentences[-1:]


ignores_blank_lines = edit(
    task=9,
    title="Runs on across a blank line.",
    hint="A blank line ends a sentence, with or without a mark.",
    old="in split_paragraphs(text) for",
    new="in filter(None, [text.strip()]) for",
)

demands_a_capital = edit(
    task=9,
    title="Demands a capital next.",
    hint="A sentence may start in lower case, except after a closing quote or an ellipsis.",
    old="(ellipsis or quoted) and ",
    new="",
)

cuts_after_every_quote = edit(
    task=9,
    title="Cuts between a quotation and who said it.",
    hint="After a closing quote, lower case means that the sentence goes on.",
    old="(ellipsis or quoted)",
    new="ellipsis",
)

cuts_after_every_ellipsis = edit(
    task=9,
    title="Cuts after every ellipsis.",
    hint="After an ellipsis, lower case means that the sentence goes on.",
    old="(ellipsis or quoted)",
    new="quoted",
)

bracket_as_quote = edit(
    task=9,
    title="Treats a closing bracket like a closing quote.",
    hint="Only a closing quote lets a sentence go on in lower case; a bracket does not.",
    old='.strip(")]}")',
    new="",
)

ellipsis_anywhere = edit(
    task=9,
    title="Takes any run with dots in it as an ellipsis.",
    hint="A run is an ellipsis only if it ends like one: `...?` is a question.",
    old='ellipsis = bare.endswith(("..", "…"))',
    new='ellipsis = ".." in bare or "…" in bare',
)

passes_the_closers = edit(
    task=9,
    title="Looks up a word with its closers still on.",
    hint="Take the closers off the word before asking what its dot means.",
    old="dot_ends_sentence(bare, next_word)",
    new="dot_ends_sentence(word, next_word)",
)


@mistake(
    task=11,
    replaces="split_sentences",
    slow=True,
    hint="Do you slice or split the paragraph at each candidate? You need only two words.",
)
def rereads_the_paragraph(text: str) -> list[str]:
    """Splits everything before each candidate to find one word."""
    for paragraph in reference.split_paragraphs(text):
        for end in reference.candidate_ends(paragraph):
            paragraph[:end].split()
    return list(reference.split_sentences(text))
