"""Known mistakes in sentence segmentation, each with its hint.

A hint goes to anyone whose answers match, so it says what the answers show and only asks why.
"""

import re

import reference

from autograder.release import edit, mistake


@mistake(
    task=1,
    replaces="naive_split",
    hint="The mark is lost at each cut. Does your split drop what its pattern matches?",
)
def eats_the_mark(text: str) -> list[str]:
    """Splits on the mark itself, and so loses it."""
    return [piece for piece in re.split(r"[.!?]\s+", text.strip()) if piece]


only_a_space_follows = edit(
    task=1,
    title="Cuts only where a space follows.",
    hint="There is no cut when a line break or a tab follows the mark. What counts as white space?",
    old=r'[piece for piece in re.split(r"(?<=[.!?])\s+"',
    new='[piece.strip() for piece in re.split(r"(?<=[.!?]) +"',
)


@mistake(
    task=1,
    replaces="naive_split",
    hint="White space at the ends of the text is kept, or makes an empty piece."
    " What should be left of it?",
)
def keeps_outer_space(text: str) -> list[str]:
    """Keeps outer white space and empty pieces."""
    return re.split(r"(?<=[.!?])\s+", text)


empty_text_is_a_piece = edit(
    task=1,
    title="Gives an empty piece for an empty text.",
    hint="A text that is empty or only white space gives an empty piece. What should it give?",
    old="text.strip()) if piece]",
    new="text.strip())]",
)


@mistake(
    task=2,
    replaces="boundaries",
    hint="Your offsets are the lengths of the sentences. From where should an offset count?",
)
def offsets_restart(paragraph: str, sentences: list[str]) -> set[int]:
    """Restarts the offsets in each sentence."""
    return {len(sentence) for sentence in sentences[:-1]}


@mistake(
    task=2,
    replaces="boundaries",
    hint="Your offsets are right only when one space lies between sentences and none before the"
    " first. Do you look where each one stands?",
)
def assumes_one_space(paragraph: str, sentences: list[str]) -> set[int]:
    """Adds up lengths as if one space lay between sentences."""
    return {len(" ".join(sentences[:count])) for count in range(1, len(sentences))}


@mistake(
    task=2,
    replaces="boundaries",
    hint="A sentence is found at an earlier place than its own. Where does each search start?",
)
def finds_the_first_copy(paragraph: str, sentences: list[str]) -> set[int]:
    """Searches for every sentence from the start."""
    ends = [paragraph.index(sentence) + len(sentence) for sentence in sentences]
    return set(ends[:-1])


@mistake(
    task=2,
    replaces="boundaries",
    hint="Each offset is one too small. Does `paragraph[:offset]` include the last character?",
)
def offset_of_the_mark(paragraph: str, sentences: list[str]) -> set[int]:
    """Gives the offset of the last character."""
    return {offset - 1 for offset in reference.boundaries(paragraph, sentences)}


scores_the_end = edit(
    task=2,
    title="Counts the end of the paragraph as a boundary.",
    hint="The end of the last sentence is in your answer. Does that sentence have a boundary?",
    old="set(ends[:-1])",
    new="set(ends)",
)

ignores_a_missing_sentence = edit(
    task=2,
    title="Carries on when a sentence is not found.",
    hint="A sentence that is not found raises no ValueError. What does your search give then?",
    old="paragraph.index(",
    new="paragraph.find(",
)


@mistake(
    task=2,
    replaces="boundaries",
    hint="There is no ValueError when only the last sentence is missing."
    " Do you look for that one too?",
)
def never_looks_for_the_last(paragraph: str, sentences: list[str]) -> set[int]:
    """Does not look for the last sentence."""
    return set(reference.boundaries(paragraph, [*sentences[:-1], ""]))


@mistake(
    task=3,
    replaces="word_gaps",
    hint="Every space counts as a gap, and no other white space does. Where does each word end?",
)
def every_space_a_gap(paragraph: str) -> set[int]:
    """Takes each space character as a gap."""
    return {offset for offset, character in enumerate(paragraph) if character == " "}


@mistake(
    task=3,
    replaces="word_gaps",
    hint="Punctuation is left out of words, or makes a gap inside one. What is a word here?",
)
def words_of_letters(paragraph: str) -> set[int]:
    """Takes a word as a run of letters and digits."""
    return set([word.end() for word in re.finditer(r"\w+", paragraph)][:-1])


gap_after_the_last_word = edit(
    task=3,
    title="Takes white space at the end as a gap.",
    hint="White space after the last word makes a gap. Does another word follow it?",
    old="paragraph.rstrip()",
    new="paragraph",
)


@mistake(
    task=3,
    replaces="word_gaps",
    hint="Your gaps are right only when one character lies between words and none before the"
    " first. Do you look where each word stands?",
)
def words_one_space_apart(paragraph: str) -> set[int]:
    """Adds up the words as if one space lay between them."""
    return set(reference.word_gaps(" ".join(paragraph.split())))


swaps_the_errors = edit(
    task=3,
    title="Swaps false positives and false negatives.",
    hint="The second and third counts are swapped. Which error is predicted but not gold?",
    old="len(predicted - gold), len(gold - predicted)",
    new="len(gold - predicted), len(predicted - gold)",
)

subtracts_counts = edit(
    task=3,
    title="Gets true negatives by subtracting counts.",
    hint="The true negatives are too few when a boundary is at no gap."
    " Which gaps are in neither set?",
    old="len(true_negatives)",
    new="len(gaps) - len(predicted | gold)",
)

swaps_precision_and_recall = edit(
    task=4,
    title="Swaps precision and recall.",
    hint="Precision and recall are swapped. Which of them is a share of the predictions?",
    old="precision, recall = hits",
    new="recall, precision = hits",
)

arithmetic_mean = edit(
    task=4,
    title="Takes the plain average for F1.",
    hint="Your F1 is the plain average of precision and recall. What is the handout's formula?",
    old="2 * precision * recall / (precision + recall)",
    new="(precision + recall) / 2",
)

divides_by_zero = edit(
    task=4,
    title="Divides by zero.",
    hint="You divide by zero when a set is empty, and when no prediction is right."
    " Which denominators can be zero?",
    old="if not hits:",
    new="if False:",
)

f1_divides_by_zero = edit(
    task=4,
    title="Guards against empty sets, but not against no hits.",
    hint="You divide by zero when both sets have offsets but share none."
    " What is F1's denominator then?",
    old="if not hits:",
    new="if not predicted or not gold:",
)


negative_slice = edit(
    task=5,
    title="Lets the context start at a negative index.",
    hint="Near the start of the paragraph, the text before the `|` is wrong."
    " What does a negative index do in a slice?",
    old="max(0, offset - width)",
    new="offset - width",
)

in_set_order = edit(
    task=5,
    title="Lists the errors in a set's order.",
    hint="The right errors come out of order. Does a set keep its offsets sorted?",
    old="sorted(predicted ^ gold)",
    new="predicted ^ gold",
)

grouped_by_kind = edit(
    task=5,
    title="Lists all false positives first.",
    hint="All your false positives come before the false negatives."
    " In what order should the errors be?",
    old="sorted(predicted ^ gold)",
    new="sorted(predicted - gold) + sorted(gold - predicted)",
)

only_two_newlines = edit(
    task=6,
    title="Misses a blank line that holds white space.",
    hint="A blank line that holds a space, a tab or a `\\r` is missed."
    " What may stand between the two line breaks?",
    old=r'r"\n\s*\n"',
    new=r'r"\n\n"',
)

no_windows_blank_line = edit(
    task=6,
    title="Allows only spaces and tabs in a blank line.",
    hint="A blank line that holds a `\\r`, as on Windows, is missed. What counts as white space?",
    old=r'r"\n\s*\n"',
    new=r'r"\n[ \t]*\n"',
)

every_line_a_paragraph = edit(
    task=6,
    title="Cuts at every line break.",
    hint="A single line break cuts the text. How many make a blank line?",
    old=r'r"\n\s*\n"',
    new=r'r"\n"',
)


@mistake(
    task=6,
    replaces="split_paragraphs",
    hint="Your answer has empty paragraphs. What is left of a piece that is only white space?",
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
    hint="Your offset stands before the closing quotes and brackets. Where does the candidate end?",
)
def closer_goes_to_the_next(paragraph: str) -> list[int]:
    """Leaves the closing quote to the next sentence."""
    return _ends(rf"[.!?…]+(?={CLOSER}*(?!\S))", paragraph)


@mistake(
    task=7,
    replaces="candidate_ends",
    hint="A mark is missed when a closing quote or bracket follows it."
    " What may stand before the white space?",
)
def no_closers(paragraph: str) -> list[int]:
    """Misses a mark that a closer follows."""
    return _ends(r"[.!?…]+(?!\S)", paragraph)


only_one_closer = edit(
    task=7,
    title="Allows one closer at most.",
    hint="A mark is missed when several closers follow it, as in `!”)`. How many may there be?",
    old=r']*(?!\S)")',
    new=r']?(?!\S)")',
)


@mistake(
    task=7,
    replaces="candidate_ends",
    hint="A quote after white space is taken into the candidate. Does it touch the mark?",
)
def opener_taken_as_closer(paragraph: str) -> list[int]:
    """Takes an opening quote as a closer."""
    return _ends(rf'[.!?…]+{CLOSER}*(?: "|(?!\S))', paragraph)


@mistake(
    task=7,
    replaces="candidate_ends",
    hint="A run such as `?!` gives several offsets. How many candidates is it?",
)
def each_mark_of_a_run(paragraph: str) -> list[int]:
    """Takes each mark of a run as a candidate."""
    return _ends(rf"[.!?…]{CLOSER}*(?=[.!?…]|\s|$)", paragraph)


@mistake(
    task=7,
    replaces="candidate_ends",
    hint="A mark inside a word, as in `3.14`, counts as a candidate. What must follow one?",
)
def cuts_inside_words(paragraph: str) -> list[int]:
    """Cuts inside a word."""
    return _ends(rf"[.!?…]+{CLOSER}*", paragraph)


only_a_space_after = edit(
    task=7,
    title="Takes only a space as white space.",
    hint="A candidate is missed when a line break or a tab follows it. What counts as white space?",
    old=r']*(?!\S)")',
    new=']*(?![^ ])")',
)


@mistake(
    task=7,
    replaces="candidate_ends",
    hint="A candidate at the very end of the paragraph is missed. Must white space follow it?",
)
def misses_the_last_candidate(paragraph: str) -> list[int]:
    """Demands white space after the last candidate."""
    return [end for end in reference.candidate_ends(paragraph) if end < len(paragraph)]


cuts_after_titles = edit(
    task=8,
    title="Cuts after a title, `e.g.` or `al.`.",
    hint="A sentence ends after words of NEVER_FINAL, such as `Dr.`."
    " Do you look the word up, with its dot?",
    old="if word in NEVER_FINAL:",
    new="if False:",
)

pronoun_as_initial = edit(
    task=8,
    title="Takes the pronoun I as an initial.",
    hint="`I.` is taken for an initial, so the sentence goes on."
    " Which letter does rule 2 leave out?",
    old=' and word != "I."',
    new="",
)

any_letter_an_initial = edit(
    task=8,
    title="Takes a small letter as an initial.",
    hint="A small letter, as in `x.`, is taken for an initial."
    " What kind of letter does rule 2 ask for?",
    old="word.isupper()",
    new="word[0].isalpha()",
)

ascii_initials = edit(
    task=8,
    title="Knows only the initials A to Z.",
    hint="`É.` is not taken for an initial, though `J.` is. Are there capitals beyond A to Z?",
    old="word.isupper()",
    new='"A" <= word[0] <= "Z"',
)

no_never_ends = edit(
    task=8,
    title="Always takes `no.` as an abbreviation.",
    hint="`no.` does not end a sentence even before a word, as in `no. He`."
    " When does rule 3 go on?",
    old="return not next_word[:1].isdigit()",
    new="return False",
)

no_always_ends = edit(
    task=8,
    title="Never takes `no.` as an abbreviation.",
    hint="`no.` and `No.` end a sentence even before a digit. When does rule 3 go on?",
    old="return not next_word[:1].isdigit()",
    new="return True",
)

number_must_be_whole = edit(
    task=8,
    title="Demands that the whole next word is digits.",
    hint="`no.` ends a sentence before `7b` or `12,`. How much of the next word must be a digit?",
    old="next_word[:1].isdigit()",
    new="next_word.isdigit()",
)

indexes_an_empty_word = edit(
    task=8,
    title="Takes the first character of a next word that is only opening quotes.",
    hint="You get an IndexError when the next word is only an opening quote or bracket."
    " What is left once those are skipped?",
    old="next_word[:1].isdigit()",
    new="next_word[0].isdigit()",
)

abbreviation_never_ends = edit(
    task=8,
    title="Never ends a sentence at an abbreviation.",
    hint="An abbreviation does not end a sentence even before an opener, as in `U.S. She`."
    " Is the next word looked up?",
    old="return _is_opener(next_word)",
    new="return False",
)

any_capital_opens = edit(
    task=8,
    title="Takes any capitalised word as an opener.",
    hint="After an abbreviation, any word with a capital starts a sentence. Is a name in OPENERS?",
    old="return _is_opener(next_word)",
    new="return next_word[:1].isupper()",
)

no_dotted_letters = edit(
    task=8,
    title="Knows only the listed abbreviations.",
    hint="Letters with dots, such as `U.S.`, end a sentence before any word."
    " What does rule 4 cover besides its list?",
    old=" or DOTTED_LETTERS.fullmatch(word)",
    new="",
)

ascii_dotted_letters = edit(
    task=8,
    title="Knows dotted letters only from A to Z.",
    hint="`É.U.` is not taken for an abbreviation, though `U.S.` is."
    " Are there letters beyond A to Z?",
    old=r"(?:[^\W\d_]\.)",
    new=r"(?:[A-Za-z]\.)",
)

ignores_case = edit(
    task=8,
    title="Matches abbreviations without case.",
    hint="`sat.` is taken for the abbreviation `Sat.`."
    " Do you compare with the capitals as they are?",
    old="if word in ABBREVIATIONS or",
    new="if word in ABBREVIATIONS or word.capitalize() in ABBREVIATIONS or",
)

matches_a_suffix = edit(
    task=8,
    title="Matches the end of a word with the list.",
    hint="A word such as `final.` is taken for `al.`. Do you compare the whole word?",
    old="if word in NEVER_FINAL:",
    new="if word.endswith(tuple(NEVER_FINAL)):",
)

opener_by_prefix = edit(
    task=8,
    title="Takes a word that begins like an opener as one.",
    hint="A word such as `Theresa` is taken for an opener. Do you compare all its leading letters?",
    old="letters[0] in OPENERS",
    new="word.startswith(tuple(OPENERS))",
)

strips_the_opener = edit(
    task=8,
    title="Strips punctuation from the next word, and does not take its leading letters.",
    hint="An opener is missed when the word goes on, as in `It's`."
    " Where do its leading letters end?",
    old="letters[0] in OPENERS",
    new='word.rstrip(".,;:!?…" + CLOSING) in OPENERS',
)

opener_with_punctuation = edit(
    task=8,
    title="Looks up the next word with its punctuation.",
    hint="An opener is missed when more follows its letters, as in `It's` or `However,`."
    " Which part of the word do you look up?",
    old="letters[0] in OPENERS",
    new="word in OPENERS",
)


@mistake(
    task=8,
    replaces="dot_ends_sentence",
    hint="An opening quote or bracket before either word changes your answer. Do you skip them?",
)
def keeps_opening_quotes(word: str, next_word: str) -> bool:
    """Skips no opening quote or bracket."""
    if word[0] in reference.OPENING:
        return True
    return bool(
        reference.dot_ends_sentence(word, "#" if next_word[0] in reference.OPENING else next_word)
    )


keeps_the_next_words_quote = edit(
    task=8,
    title="Skips opening quotes only in the first word.",
    hint="An opening quote or bracket before the next word changes your answer."
    " Do you skip them in both words?",
    old="next_word.lstrip(OPENING)\n",
    new="next_word\n",
)


@mistake(
    task=9,
    replaces="split_sentences",
    hint="A last sentence that has no mark is lost. What happens to the text after the last cut?",
)
def drops_the_last(text: str) -> list[str]:
    """Drops an unfinished last sentence."""
    sentences = reference.split_sentences(text)
    finished = not sentences or sentences[-1].rstrip(reference.CLOSING).endswith(tuple(".!?…"))
    return sentences if finished else sentences[:-1]


@mistake(
    task=9,
    replaces="split_sentences",
    hint="White space inside a sentence becomes one space. Is each sentence a slice of the text?",
)
def rewrites_white_space(text: str) -> list[str]:
    """Joins each sentence's words with single spaces."""
    return [" ".join(sentence.split()) for sentence in reference.split_sentences(text)]


ignores_blank_lines = edit(
    task=9,
    title="Runs on across a blank line.",
    hint="A sentence runs on across a blank line. Is the text cut into paragraphs first?",
    old="in split_paragraphs(text) for",
    new="in filter(None, [text.strip()]) for",
)

demands_a_capital = edit(
    task=9,
    title="Demands a capital next.",
    hint="No sentence of yours ends before lower case, as in `ok. see you`."
    " After which candidates does case matter?",
    old="(ellipsis or quoted) and ",
    new="",
)

cuts_after_every_quote = edit(
    task=9,
    title="Cuts between a quotation and who said it.",
    hint='You cut after a closing quote even before lower case, as in `"Why?" he`.'
    " What does exception 1 say?",
    old="(ellipsis or quoted)",
    new="ellipsis",
)

cuts_after_every_ellipsis = edit(
    task=9,
    title="Cuts after every ellipsis.",
    hint="You cut after an ellipsis even before lower case, as in `Well... maybe`."
    " What does exception 1 say?",
    old="(ellipsis or quoted)",
    new="quoted",
)

bracket_as_quote = edit(
    task=9,
    title="Treats a closing bracket like a closing quote.",
    hint="After a closing bracket alone, your sentence goes on in lower case."
    " Which closers are quotes?",
    old='.strip(")]}")',
    new="",
)

only_the_last_closer = edit(
    task=9,
    title="Looks for the quote only in the last closer.",
    hint="You cut before lower case when a bracket follows the quote, as in `(“Go!”) he`."
    " Which of the closers do you look at?",
    old='word[len(bare) :].strip(")]}") != ""',
    new="word[-1] in CLOSING_QUOTES",
)

ellipsis_anywhere = edit(
    task=9,
    title="Takes any run with dots in it as an ellipsis.",
    hint="A run such as `...?` is taken for an ellipsis. How must the run end?",
    old='ellipsis = bare.endswith(("..", "…"))',
    new='ellipsis = ".." in bare or "…" in bare',
)

case_of_the_opening_quote = edit(
    task=9,
    title="Does not skip the next word's opening quotes.",
    hint="After a quote or an ellipsis, you cut before a lower-case word such as `(maybe`."
    " Which character's case do you test?",
    old="next_word.lstrip(OPENING)[:1].islower()",
    new="next_word[:1].islower()",
)

digit_as_lower_case = edit(
    task=9,
    title="Takes all that is not a capital as lower case.",
    hint="After a quote or an ellipsis, your sentence goes on before a digit."
    " Is a digit lower case?",
    old="next_word.lstrip(OPENING)[:1].islower()",
    new="not next_word.lstrip(OPENING)[:1].isupper()",
)

passes_the_closers = edit(
    task=9,
    title="Looks up a word with its closers still on.",
    hint="You cut after an abbreviation that has a closer, as in `U.S.) last`."
    " Which word does `dot_ends_sentence` get?",
    old="dot_ends_sentence(bare, next_word)",
    new="dot_ends_sentence(word, next_word)",
)


@mistake(
    task=11,
    replaces="split_sentences",
    slow=True,
    hint="Your answers come too slowly on long paragraphs. Does the work at each candidate grow"
    " with the paragraph, as a slice or a split of it does?",
)
def rereads_the_paragraph(text: str) -> list[str]:
    """Splits everything before each candidate to find one word."""
    for paragraph in reference.split_paragraphs(text):
        for end in reference.candidate_ends(paragraph):
            paragraph[:end].split()
    return list(reference.split_sentences(text))
