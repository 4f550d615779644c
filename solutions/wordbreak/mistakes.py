"""Mistakes that students make, each with the hint that its wrong answers get.

A hint is shown to anyone who gives those answers. It says what they show, and asks for a cause.
"""

import re
from math import inf, log

import reference

from autograder.release import edit, mistake

joins_any_letters = edit(
    task=1,
    title="Keeps a run of any letters whole.",
    hint="Chinese characters and accented letters join runs. Does your test for a letter or "
    "digit accept more than ASCII, as `isalnum` does?",
    old='r"[A-Za-z0-9]+|."',
    new=r'r"[\p{L}\p{N}]+|."',
)


@mistake(
    task=1,
    replaces="split_characters",
    hint=r"Chinese characters and underscores join runs. Do you use `\w`, which accepts both?",
)
def joins_word_characters(text: str) -> list[str]:
    """Keeps a run of letters, digits and underscores whole, in any script."""
    return re.findall(r"\w+|\S", text)


joins_underscores = edit(
    task=1,
    title="Lets an underscore join a run.",
    hint="An underscore joins a run. Is it among the characters that you allow there?",
    old='r"[A-Za-z0-9]+|."',
    new='r"[A-Za-z0-9_]+|."',
)


joins_any_digits = edit(
    task=1,
    title="Lets any digit join a run.",
    hint=r"A digit such as `２` joins a run. Do you use `\d` or `isdigit`, which accept more than "
    "ASCII?",
    old='r"[A-Za-z0-9]+|."',
    new=r'r"[A-Za-z\d]+|."',
)


loses_the_last_run = edit(
    task=1,
    title="Loses a run at the end of a chunk.",
    hint="A run of letters or digits is lost when white space or the end comes next. Is it added "
    "after the loop too?",
    old="CHARACTER.findall(chunk)]",
    new='CHARACTER.findall(regex.sub(r"[A-Za-z0-9]+$", "", chunk))]',
)


keeps_white_space = edit(
    task=1,
    title="Makes tokens of white space.",
    hint="White space comes back as tokens. Where should it be dropped?",
    old="[token for chunk in text.split() for token in CHARACTER.findall(chunk)]",
    new='regex.findall(r"(?s)[A-Za-z0-9]+|.", text)',
)


drops_only_spaces = edit(
    task=1,
    title="Takes only the space for white space.",
    hint="A space is dropped, but a tab or a line break becomes a token. Which characters count "
    "as white space?",
    old="[token for chunk in text.split() for token in CHARACTER.findall(chunk)]",
    new='regex.findall(r"[A-Za-z0-9]+|[^ ]", text)',
)


run_crosses_space = edit(
    task=1,
    title="Deletes white space before it looks for runs.",
    hint="A run goes on across white space. What should happen to a run when white space comes?",
    old="[token for chunk in text.split() for token in CHARACTER.findall(chunk)]",
    new='CHARACTER.findall("".join(text.split()))',
)


loses_last_run = edit(
    task=1,
    title="Loses a run at the end of the text.",
    hint="A run at the very end of the text is missing. What becomes of a run that nothing "
    "follows?",
    old="[token for chunk in text.split() for token in CHARACTER.findall(chunk)]",
    new=r'regex.findall(r"[A-Za-z0-9]+|\S", regex.sub(r"[A-Za-z0-9]+\Z", "", text))',
)


# This one comes first, since the next gives the same scores.
compares_strings = edit(
    task=2,
    title="Counts a word as right wherever it stands.",
    hint="A word counts as right in the wrong place, and a repeated word counts once. Do you "
    "compare the words, or their spans?",
    old="set(word_spans(predicted)) & set(word_spans(gold))",
    new="set(predicted) & set(gold)",
)


@mistake(
    task=2,
    replaces="word_spans",
    hint="A word whose letters also occur earlier gets that earlier place. Do you search the "
    "text for it, as `find` does?",
)
def finds_first_place(words: list[str]) -> list[tuple[int, int]]:
    """Looks each word up in the text."""
    text = "".join(words)
    return [(text.find(word), text.find(word) + len(word)) for word in words]


looks_word_up_in_gold = edit(
    task=2,
    title="Counts each predicted word that is anywhere in the gold.",
    hint="A word counts as right if the gold has it anywhere. Do you compare its place too?",
    old="len(set(word_spans(predicted)) & set(word_spans(gold)))",
    new="sum(word in gold for word in predicted)",
)


swaps_precision_and_recall = edit(
    task=2,
    title="Swaps precision and recall.",
    hint="Precision and recall are swapped. Which of them divides by the number of predicted "
    "words?",
    old="hits / len(predicted), hits / len(gold)",
    new="hits / len(gold), hits / len(predicted)",
)


divides_by_zero = edit(
    task=2,
    title="Divides by zero when nothing is right.",
    hint="With no right word, your function divides by zero. What should it return then?",
    old="if not hits:",
    new="if not gold:",
)


never_compares_texts = edit(
    task=2,
    title="Scores lists that spell different texts.",
    hint="Lists that spell different texts get a score. Do you compare the two texts?",
    old='"".join(predicted) != "".join(gold)',
    new="False",
)


compares_lengths = edit(
    task=2,
    title="Compares only the lengths of the texts.",
    hint="Different texts of the same length get a score. Do you compare their characters?",
    old='"".join(predicted) != "".join(gold)',
    new='len("".join(predicted)) != len("".join(gold))',
)


scores_an_empty_list = edit(
    task=2,
    title="Gives zeros whenever a list is empty.",
    hint="An empty list against one with words gets zeros, though they spell different texts. "
    "Which do you check first?",
    old='"".join(predicted) != "".join(gold)',
    new='predicted and gold and "".join(predicted) != "".join(gold)',
)


@mistake(
    task=3,
    replaces="max_match",
    hint="A word is missed when a shorter start of it is no word. Do you stop looking at the "
    "first miss?",
)
def stops_at_first_miss(text: str, lexicon: set[str]) -> list[str]:
    """Grows a word only while it stays in the lexicon."""
    words: list[str] = []
    for chunk in text.split():
        words.append(chunk[0])
        for character in chunk[1:]:
            if words[-1] + character in lexicon:
                words[-1] += character
            else:
                words.append(character)
    return words


@mistake(
    task=3,
    replaces="max_match",
    hint="A character that starts no word is missing from the answer. What does step 2 do with it?",
)
def drops_unknown_characters(text: str, lexicon: set[str]) -> list[str]:
    """Skips a character that starts no word."""
    return [word for word in reference.max_match(text, lexicon) if word in lexicon]


@mistake(
    task=3,
    replaces="max_match",
    hint="A word is matched across white space. Is each chunk matched alone?",
)
def matches_across_spaces(text: str, lexicon: set[str]) -> list[str]:
    """Deletes the white space before matching."""
    return list(reference.max_match("".join(text.split()), lexicon))


matches_whole_text = edit(
    task=3,
    title="Does not cut the text into chunks.",
    hint="White space comes back as words. Do you cut the text into chunks first?",
    old="list(_greedy(text.split(), set(lexicon)))",
    new="list(_greedy([text], set(lexicon)))",
)


cuts_only_at_spaces = edit(
    task=3,
    title="Cuts the text only at spaces.",
    hint="A space is dropped, but a tab or a line break becomes a word. Which characters count "
    "as white space?",
    old="list(_greedy(text.split(), set(lexicon)))",
    new='list(_greedy(text.split(" "), set(lexicon)))',
)


looks_a_fixed_way_ahead = edit(
    task=3,
    title="Finds no word of over 20 characters.",
    hint="Short words are found, but long ones are not. Is there a fixed limit on how far you "
    "look?",
    old="list(_greedy(text.split(), set(lexicon)))",
    new="list(_greedy(text.split(), {word for word in lexicon if len(word) <= 20}))",
)


needs_a_longest_word = edit(
    task=3,
    title="Fails on an empty lexicon.",
    hint="With an empty lexicon, your function raises ValueError. Do you take the `max` of "
    "nothing?",
    old="return list(_greedy(text.split(), set(lexicon)))",
    new="max(lexicon)\n    return list(_greedy(text.split(), set(lexicon)))",
)


stops_one_early = edit(
    task=3,
    title="Stops one character before the end.",
    hint="A chunk's last character is lost when it is a word alone. Does your loop stop one too "
    "early?",
    old="while start < len(run):",
    new="while start < len(run) - 1:",
)


misses_longest_word = edit(
    task=3,
    title="Never tries the lexicon's greatest length.",
    hint="The longest words of the lexicon are never found. Does your range of lengths stop one "
    "short?",
    old="list(_greedy(text.split(), set(lexicon)))",
    new="list(_greedy(text.split(), {w for w in lexicon if len(w) < max(map(len, lexicon))}))",
)


answers_last_first = edit(
    task=4,
    title="Returns the words last first.",
    hint="The words are right, but come last first. In which order should they be returned?",
    old="in reversed(mirrored)",
    new="in mirrored",
)


@mistake(
    task=4,
    replaces="backward_match",
    hint="Each chunk's words are right, but the chunks come last first. Do you reverse the whole"
    " answer, or each chunk's words?",
)
def chunks_last_first(text: str, lexicon: set[str]) -> list[str]:
    """Returns the chunks last first."""
    return list(reference.backward_match(" ".join(text.split()[::-1]), lexicon))


@mistake(
    task=4,
    replaces="backward_match",
    hint="Within a chunk, the words come last first. You find them from the right, but in which "
    "order should they be returned?",
)
def each_chunk_last_first(text: str, lexicon: set[str]) -> list[str]:
    """Returns each chunk's words last first."""
    return [w for chunk in text.split() for w in reference.backward_match(chunk, lexicon)[::-1]]


backward_needs_a_longest_word = edit(
    task=4,
    title="Fails on an empty lexicon.",
    hint="With an empty lexicon, your function raises ValueError. Do you take the `max` of "
    "nothing?",
    old="mirrored = max_match(",
    new="max(lexicon)\n    mirrored = max_match(",
)


@mistake(
    task=5,
    replaces="join_phrases",
    hint="Where several phrases start at one token, the first in the list wins. Which should?",
)
def takes_first_phrase(tokens: list[str], phrases: list[str]) -> list[str]:
    """Takes the first phrase in the list that fits."""
    joined = []
    while tokens:
        fitting = (p for p in phrases if tokens[: len(p.split())] == p.split())
        joined.append(next(fitting, tokens[0]))
        tokens = tokens[len(joined[-1].split()) :]
    return joined


@mistake(
    task=5,
    replaces="join_phrases",
    hint="Where several phrases start at one token, the last in the list wins. Which should?",
)
def takes_last_phrase(tokens: list[str], phrases: list[str]) -> list[str]:
    """Takes the last phrase in the list that fits."""
    joined = []
    while tokens:
        fitting = [p for p in phrases if tokens[: len(p.split())] == p.split()]
        joined.append(fitting[-1] if fitting else tokens[0])
        tokens = tokens[len(joined[-1].split()) :]
    return joined


@mistake(
    task=5,
    replaces="join_phrases",
    hint="Phrases are joined in the list's order, even inside longer tokens. Do you replace them"
    " in one string, instead of going through the tokens from the left?",
)
def replaces_in_one_string(tokens: list[str], phrases: list[str]) -> list[str]:
    """Replaces each phrase in turn in one string."""
    text = " ".join(tokens)
    for phrase in phrases:
        text = text.replace(phrase, phrase.replace(" ", "_"))
    return [token.replace("_", " ") for token in text.split()]


misses_longest_phrase = edit(
    task=5,
    title="Never tries the greatest length of a phrase.",
    hint="The longest phrases in the list are never joined. Does your range of lengths stop one "
    "short?",
    old="for phrase in phrases}",
    new="for phrase in phrases}\n"
    "    entries = {entry for entry in entries if len(entry) < max(map(len, entries))}",
)


needs_a_longest_phrase = edit(
    task=5,
    title="Fails when there are no phrases.",
    hint="With no phrases, your function raises ValueError. Do you take the `max` of nothing?",
    old="entries = {tuple(",
    new="max(phrases)\n    entries = {tuple(",
)


divides_by_types = edit(
    task=6,
    title="Divides by the number of different words.",
    hint="Each count is divided by the number of words in the lexicon. What is the total?",
    old="total = sum(counts.values()) or 1",
    new="total = len(counts) or 1",
)


total_of_zero = edit(
    task=6,
    title="Divides by a total of 0.",
    hint="With no counts, `log_probability` divides by zero. What is the total then?",
    old="total = sum(counts.values()) or 1",
    new="total = sum(counts.values())",
)


allows_impossible_words = edit(
    task=6,
    title="Gives a long unknown word the count 0.5.",
    hint="An unknown word of several characters gets a probability. Which unknown words have the"
    " count 0.5?",
    old="any(len(word) > 1 and word not in counts for word in words)",
    new="False",
)


unknown_counts_once = edit(
    task=6,
    title="Gives an unknown character the count 1.",
    hint="An unknown character weighs as much as a word seen once. What is its count?",
    old="UNKNOWN_COUNT = 0.5",
    new="UNKNOWN_COUNT = 1",
)


table_starts_at_zero = edit(
    task=6,
    title="Starts every position of the table at 0.",
    hint="Each chunk comes back whole. No log probability is above 0, so can any path beat what "
    "`best` holds at first?",
    old="[0.0] + [-inf] * len(chunk)",
    new="[0.0] * (len(chunk) + 1)",
)


fewest_words = edit(
    task=6,
    title="Looks for the fewest words.",
    hint="Your answers have the fewest words, even where more words are more probable. Does each"
    " word's count reach its score?",
    old="yield start + size, log(counts.get(word, UNKNOWN_COUNT) / total)",
    new="yield start + size, -1.0",
)


@mistake(
    task=6,
    replaces="viterbi",
    hint="An unknown string of several characters comes back as one word. Which unknown words "
    "are possible?",
)
def allows_any_string(text: str, counts: dict[str, int]) -> list[str]:
    """Lets any string be a word."""
    total = sum(counts.values()) or 1

    def edges(chunk: str, start: int) -> list[tuple[int, float]]:
        ends = range(start + 1, len(chunk) + 1)
        return [(end, log(counts.get(chunk[start:end], 0.5) / total)) for end in ends]

    return [word for chunk in text.split() for word in reference._best_path(chunk, edges)]


path_last_first = edit(
    task=6,
    title="Returns each chunk's words last first.",
    hint="Within a chunk, the words come last first. In which order does following `back` give "
    "them?",
    old="return words[::-1]",
    new="return words",
)


search_needs_a_longest_word = edit(
    task=6,
    title="Fails when there are no counts.",
    hint="With no counts, `viterbi` raises ValueError. Do you take the `max` of nothing, or the "
    "logarithm of a total of 0?",
    old="total, sizes = sum(counts.values()) or 1, _sizes(counts)",
    new="max(counts)\n    total, sizes = sum(counts.values()) or 1, _sizes(counts)",
)


search_divides_by_types = edit(
    task=6,
    title="Searches with the number of different words as the total.",
    hint="`viterbi` chooses as if each count were divided by the number of words in the lexicon."
    " What is the total?",
    old="total, sizes = sum(counts.values()) or 1, _sizes(counts)",
    new="total, sizes = len(counts) or 1, _sizes(counts)",
)


search_misses_longest_word = edit(
    task=6,
    title="Never tries the lexicon's greatest length.",
    hint="The longest words of the lexicon are never chosen. Does your range of starts stop one "
    "short?",
    old="total, sizes = sum(counts.values()) or 1, _sizes(counts)",
    new="total, sizes = sum(counts.values()) or 1, _sizes(counts)[1:] or [1]",
)


search_divides_by_zero = edit(
    task=6,
    title="Searches with a total of 0.",
    hint="With no counts, `viterbi` divides by zero. What is the total then?",
    old="total, sizes = sum(counts.values()) or 1, _sizes(counts)",
    new="total, sizes = sum(counts.values()), _sizes(counts)",
)


@mistake(
    task=6,
    replaces="viterbi",
    hint="A word is found across white space. Is each chunk searched alone?",
)
def searches_across_spaces(text: str, counts: dict[str, int]) -> list[str]:
    """Deletes the white space before it searches."""
    return list(reference.viterbi("".join(text.split()), counts))


@mistake(
    task=6,
    replaces="viterbi",
    hint="White space comes back as words. Do you cut the text into chunks first?",
)
def searches_whole_text(text: str, counts: dict[str, int]) -> list[str]:
    """Does not cut the text into chunks."""
    pieces = re.findall(r"\S+|\s", text)
    return [word for piece in pieces for word in reference.viterbi(piece, counts) or [piece]]


@mistake(
    task=6,
    replaces="viterbi",
    hint="Short texts come out right, but very improbable ones do not. Do you multiply "
    "probabilities, which can become 0.0?",
)
def multiplies_probabilities(text: str, counts: dict[str, int]) -> list[str]:
    """Multiplies probabilities until they underflow."""
    total, longest, words = sum(counts.values()) or 1, max(map(len, counts), default=1), []
    for chunk in text.split():
        best: list[tuple[float, int]] = [(1.0, 0)]
        for end in range(1, len(chunk) + 1):
            best.append(
                max(
                    (best[start][0] * counts.get(chunk[start:end], 0.5) / total, start)
                    for start in range(max(end - longest, 0), end)
                    if start == end - 1 or chunk[start:end] in counts
                )
            )
        words += follow_back(chunk, best)
    return words


loses_case = edit(
    task=7,
    title="Returns a hashtag's words in lower case.",
    hint="The words come back in lower case. Which form of the part do you cut?",
    old="[part[start:end] for start, end in word_spans(found)]",
    new="found",
)


searches_with_capitals = edit(
    task=7,
    title="Looks a part up with its capitals.",
    hint="A word with a capital falls into pieces. Which form of the part do you look up in the "
    "counts?",
    old="viterbi(part.lower(), counts)",
    new="viterbi(part, counts)",
)


cuts_before_every_capital = edit(
    task=7,
    title="Cuts before every capital.",
    hint="Capitals that stand together are cut apart. What must come before a capital, for a cut?",
    old="[A-Z]+[a-z]*|[a-z]+",
    new="[A-Z][a-z]*|[a-z]+",
)


cuts_before_last_capital = edit(
    task=7,
    title="Cuts before the last of several capitals.",
    hint="`ABCde` is cut before its last capital. What must come before a capital, for a cut?",
    old="[A-Z]+[a-z]*|[a-z]+",
    new="[A-Z]+(?![a-z])|[A-Z]?[a-z]+",
)


cuts_after_capitals = edit(
    task=7,
    title="Cuts after a run of capitals.",
    hint="`ABCde` is cut after its capitals. Does step 2 cut between a capital and a small "
    "letter that follows it?",
    old="[A-Z]+[a-z]*|[a-z]+",
    new="[A-Z]?[a-z]+|[A-Z]+",
)


checks_only_the_sign = edit(
    task=7,
    title="Accepts whatever starts with #.",
    hint="A tag with a space or a mark in it is accepted. Do you check all that follows the `#`?",
    old='regex.fullmatch(r"#[A-Za-z0-9_]*", tag)',
    new='tag.startswith("#")',
)


accepts_any_letters = edit(
    task=7,
    title="Accepts letters and digits that are not ASCII.",
    hint=r"A tag with a letter such as `é` is accepted. Do you use `\w` or `isalnum`, which "
    "accept more than ASCII?",
    old='regex.fullmatch(r"#[A-Za-z0-9_]*", tag)',
    new=r'regex.fullmatch(r"#[\p{L}\p{N}_]*", tag)',
)


accepts_a_last_line_break = edit(
    task=7,
    title="Accepts a line break at the end.",
    hint="A tag that ends in a line break is accepted. Does your pattern end in `$`, which also "
    "matches before one?",
    old='regex.fullmatch(r"#[A-Za-z0-9_]*", tag)',
    new='regex.match(r"#[A-Za-z0-9_]*$", tag)',
)


@mistake(
    task=9,
    replaces="viterbi",
    slow=True,
    hint="The answers are right, but take too long. Check the three points of Task 9: how far "
    "back do you look, what do you work out again and again, and what do you copy?",
)
def tries_every_start(text: str, counts: dict[str, int]) -> list[str]:
    """Looks up every substring of a chunk."""
    total, words = sum(counts.values()) or 1, []
    for chunk in text.split():
        best = [(0.0, 0)] + [(-inf, 0)] * len(chunk)
        for end in range(1, len(chunk) + 1):
            for start in range(end):
                if (word := chunk[start:end]) in counts or len(word) == 1:
                    score = best[start][0] + log(counts.get(word, 0.5) / total)
                    best[end] = max(best[end], (score, start))
        words += follow_back(chunk, best)
    return words


def follow_back(chunk: str, best: list[tuple[float, int]]) -> list[str]:
    words, end = [], len(chunk)
    while end:
        words.append(chunk[best[end][1] : end])
        end = best[end][1]
    return words[::-1]
