"""Mistakes that students make in the tokenizer assignment, each with its hint."""

import math
from collections import Counter

import reference
import regex

from autograder.release import edit, mistake

# Task 1


@mistake(
    task=1,
    replaces="find_tokens",
    hint="Punctuation is still stuck to the words. White space is not the only place to cut.",
)
def splits_at_white_space(text: str) -> list[str]:
    """Only splits at white space."""
    return text.split()


@mistake(
    task=1,
    replaces="find_tokens",
    hint="The empty strings come from a capturing group. What does findall return when the "
    "pattern has one?",
)
def capturing_group(text: str) -> list[str]:
    """Has a capturing group in the pattern that it gives to findall."""
    return regex.findall(r"\w+(-\w+)*|\S", text)


@mistake(
    task=1,
    replaces="find_tokens",
    hint="Line breaks and tabs are white space too, and two spaces have no token between them.",
)
def only_the_space(text: str) -> list[str]:
    """Takes only the space as white space."""
    chunks = text.split(" ")
    return [t for c in chunks for t in (reference.find_tokens(c) if c.split() == [c] else [c])]


@mistake(
    task=1,
    replaces="find_tokens",
    hint="Some tokenizers rewrite quotation marks. Here a token is an exact substring.",
)
def rewrites_quotes(text: str) -> list[str]:
    """Rewrites double quotes as the Penn Treebank does."""
    quotes = iter(["``", "''"] * len(text))
    return [next(quotes) if token == '"' else token for token in reference.find_tokens(text)]


@mistake(task=1, replaces="find_tokens", hint="Tokens keep their letter case; Task 6 folds it.")
def lower_cases(text: str) -> list[str]:
    """Lower-cases its tokens."""
    return [token.lower() for token in reference.find_tokens(text)]


@mistake(
    task=1,
    replaces="find_tokens",
    hint="Characters are lost: findall skips whatever no alternative matches. What catches the "
    "marks that you did not list?",
)
def no_catch_all(text: str) -> list[str]:
    """Lists the punctuation that it knows, and drops the rest."""
    return [t for t in reference.find_tokens(text) if not regex.fullmatch(r"[^\w!-/:-@\[\]]", t)]


@mistake(
    task=1,
    replaces="find_tokens",
    hint="Only some marks are kept. In a class, what does a hyphen between two characters mean?",
)
def hyphen_makes_a_range(text: str) -> list[str]:
    """Writes a class whose hyphen makes a range, and has no catch-all."""
    return [t for t in reference.find_tokens(text) if regex.search(r"""[][\w.,;"'?!():-_`]""", t)]


underscore_is_a_letter = edit(
    task=1,
    title="Takes the underscore as a letter.",
    hint=r"\w matches the underscore, which is punctuation here.",
    old=r"[[\p{L}\p{M}\p{N}]--",
    new=r"[[\p{L}\p{M}\p{N}_]--",
)
marks_are_not_letters = edit(
    task=1,
    title="Leaves combining marks out of words.",
    hint="An accent can be a character of its own. Which Unicode class is it in?",
    old=r"[[\p{L}\p{M}\p{N}]--",
    new=r"[[\p{L}\p{N}]--",
)
han_makes_words = edit(
    task=1,
    title="Joins Han characters into words.",
    hint="Unicode counts Han characters as letters, but each is a token of its own.",
    old=r"--\p{Han}]",
    new="]",
)
no_runs = edit(
    task=1,
    title="Makes each mark of a run a token.",
    hint="Three kinds of punctuation form runs, and a run is one token.",
    old=r"\.++ | -++ | [?!]++",
    new="[.?!-]",
)
mixed_runs = edit(
    task=1,
    title="Joins runs of different kinds.",
    hint="A run of dots ends where the hyphens begin. Does one class of yours hold both?",
    old=r"\.++ | -++ | [?!]++",
    new="[.?!-]++",
)

# Task 2


@mistake(
    task=2,
    replaces="find_tokens",
    hint="So far you have only words and single marks. Task 2 lists the tokens that hold "
    "punctuation; their alternatives must come before the one for a word.",
)
def words_or_marks(text: str) -> list[str]:
    """Knows only words, runs and single marks."""
    return regex.findall(rf"(?V1){reference.LETTER}+|\.+|-+|[?!]+|\S", text)


one_hyphen = edit(
    task=2,
    title="Joins across one hyphen only.",
    hint="A word may have any number of hyphens. How often can your group repeat?",
    old=r"(?=\d) ) {LETTER}++ )*+",
    new=r"(?=\d) ) {LETTER}++ )?",
)
short_alternative_first = edit(
    task=2,
    title="Lets a bare number win over a percentage.",
    hint="The % came off. The first alternative that matches wins, even if a later one is longer.",
    old=r"(?<=\d)% | ",
    new="",
)
only_dollars = edit(
    task=2,
    title="Knows only the dollar sign.",
    hint="There are more currency signs than $, and Unicode has a class for them.",
    old=r"\p{{Sc}}(?=\d)",
    new=r"\$(?=\d)",
)
number_takes_the_dot = edit(
    task=2,
    title="Lets a number end in a dot.",
    hint="A dot belongs to a number only when a digit is on both sides of it.",
    old=r"(?<=\d)% | ",
    new=r"(?<=\d)[%.] | ",
)
pronoun_is_an_initial = edit(
    task=2,
    title="Takes I as an initial.",
    hint="One capital letter is usually a word and not an initial.",
    old="(?!I)",
    new="",
)
abbreviations_in_any_case = edit(
    task=2,
    title="Matches abbreviations in any letter case.",
    hint="Mar. is a month, but mar is a verb. Letter case matters in the list.",
    old=r"\L<abbreviations>",
    new=r"(?i:\L<abbreviations>)",
)
url_takes_punctuation = edit(
    task=2,
    title="Runs a URL up to white space.",
    hint="The punctuation after a URL belongs to the sentence. What may a URL end in?",
    old=r"""“”'‘’.,;:!?()\[\]]""",
    new="“”]",
)
emoticon_in_a_word = edit(
    task=2,
    title="Finds an emoticon at the start of a word.",
    hint="That D starts a word. What may follow an emoticon?",
    old=r"\^ )(?!{LETTER})",
    new=r"\^ )",
)
emoji_come_apart = edit(
    task=2,
    title="Splits emoji at the joiner.",
    hint="What looks like one emoji can be several, with the invisible U+200D between them.",
    old=r"{EMOJI}(?:\u200d{EMOJI})*+",
    new="{EMOJI}",
)

# Task 3

negation_at_the_apostrophe = edit(
    task=3,
    title="Splits n't at the apostrophe in treebank style.",
    hint="That is the moses style. Where does the treebank put the n?",
    old="(n['’]t|",
    new="((?<=.n)['’]t|",
)
one_clitic = edit(
    task=3,
    title="Splits off only the last clitic.",
    hint="What is left after one clitic comes off may end in another.",
    old="while clitic :=",
    new="if clitic :=",
)


@mistake(task=3, replaces="split_clitics", hint="Real text has two apostrophes, ' and ’.")
def straight_apostrophes(token: str, clitics: str = "treebank") -> list[str]:
    """Knows only the straight apostrophe."""
    return [token] if "’" in token else reference.split_clitics(token, clitics)


@mistake(task=3, replaces="split_clitics", hint="A clitic may be written in capitals.")
def lower_case_clitics(token: str, clitics: str = "treebank") -> list[str]:
    """Knows only lower-case clitics."""
    return [token] if token.isupper() else reference.split_clitics(token, clitics)


@mistake(
    task=3,
    replaces="split_clitics",
    hint="Not every apostrophe starts a clitic. Is it one of the list, and does it end the token?",
)
def every_apostrophe(token: str, clitics: str = "treebank") -> list[str]:
    """Splits at an apostrophe that starts no clitic."""
    pieces = reference.split_clitics(token, clitics)
    return pieces if len(pieces) > 1 or clitics == "keep" else regex.split("(?<=.)(?=')", token)


fused_in_moses = edit(
    task=3,
    title="Splits cannot in moses style.",
    hint="Only one style splits words that have no apostrophe.",
    old='clitics == "treebank" and (cut :=',
    new="(cut :=",
)

# Tasks 4 and 5

style_not_passed = edit(
    task=4,
    title="Ignores the style.",
    hint="These are the treebank's tokens. Does the style reach split_clitics?",
    old="+= split_clitics(token, clitics)",
    new="+= split_clitics(token)",
)
only_tokens_with_apostrophes = edit(
    task=4,
    title="Splits only tokens that hold an apostrophe.",
    hint="Some tokens are split although they have no apostrophe.",
    old=" or token.lower() in CUTS",
    new="",
)


@mistake(
    task=5,
    replaces="tokenize",
    slow=True,
    hint="Look for work that is done for each token and grows with the text: + on a list, or a "
    "slice of the text, makes a whole new copy.",
)
def copies_the_list(text: str, clitics: str = "treebank") -> list[str]:
    """Copies the list of tokens for each new one."""
    tokens: list[str] = []
    for token in reference.find_tokens(text):
        tokens = tokens + reference.split_clitics(token, clitics)
    return tokens


# Task 6


@mistake(
    task=6,
    replaces="count_tokens",
    hint="Count the tokens as they are: without its apostrophe, we're is another word.",
)
def strips_punctuation(tokens: list[str], fold_case: bool = False) -> dict[str, int]:
    """Strips punctuation before counting."""
    stripped = [regex.sub(r"\p{P}", "", token) for token in tokens]
    return reference.count_tokens([token for token in stripped if token], fold_case)


@mistake(task=6, replaces="count_tokens", hint="Fold case only when fold_case asks for it.")
def always_folds(tokens: list[str], fold_case: bool = False) -> dict[str, int]:
    """Always folds case."""
    return reference.count_tokens(tokens, True)


lower_for_casefold = edit(
    task=6,
    title="Folds case with lower.",
    hint="Lower-casing leaves ß and SS apart. Which string method does the handout name?",
    old="str.casefold",
    new="str.lower",
)


@mistake(task=6, replaces="most_common", hint="These types tie. Which does the handout put first?")
def ties_in_dict_order(counts: dict[str, int], k: int) -> list[tuple[str, int]]:
    """Leaves ties in the dict's order."""
    return Counter(counts).most_common(k)


@mistake(task=6, replaces="most_common", hint="Reversing the whole sort reverses the ties too.")
def ties_reversed(counts: dict[str, int], k: int) -> list[tuple[str, int]]:
    """Puts ties in reverse order."""
    return sorted(counts.items(), key=lambda entry: entry[::-1], reverse=True)[:k]


@mistake(task=6, replaces="type_token_ratio", hint="What is the ratio when there are no tokens?")
def divides_by_zero(tokens: list[str]) -> float:
    """Divides by zero when there are no tokens."""
    return len(set(tokens)) / len(tokens)


# Task 7

last_point_missing = edit(
    task=7,
    title="Drops the last point of the growth curve.",
    hint="The last token gets a point even if it does not complete a step.",
    old=" or read == len(tokens)",
    new="",
)


@mistake(
    task=7,
    replaces="fit_power_law",
    hint="The line's intercept is the logarithm of a, and not yet a.",
)
def returns_the_intercept(points: list[tuple[float, float]]) -> tuple[float, float]:
    """Returns log a."""
    a, b = reference.fit_power_law(points)
    return math.log(a), b


@mistake(
    task=7,
    replaces="fit_power_law",
    hint="That line goes through the first and the last point. Least squares uses them all.",
)
def fits_the_ends(points: list[tuple[float, float]]) -> tuple[float, float]:
    """Draws a line through the two end points."""
    return reference.fit_power_law(points[:1] + points[-1:])


zipf_sign = edit(
    task=7,
    title="Returns the slope as alpha.",
    hint="The line slopes down, yet alpha is positive: the law divides by rank**alpha.",
    old="c, -slope",
    new="c, slope",
)
zipf_unsorted = edit(
    task=7,
    title="Ranks types in the dict's order.",
    hint="Rank 1 is the commonest type, wherever it stands in the dict.",
    old="sorted(counts.values(), reverse=True)",
    new="list(counts.values())",
)
ranks_from_zero = edit(
    task=7,
    title="Starts ranks at 0.",
    hint="Zero has no logarithm. What is the first rank?",
    old="enumerate(ranked, start=1)",
    new="enumerate(ranked)",
)

# Task 8


@mistake(task=8, replaces="build_vocabulary", hint="<UNK> is not one of the k types.")
def unknown_counts_towards_k(counts: dict[str, int], k: int) -> list[str]:
    """Counts <UNK> among the k types."""
    return reference.build_vocabulary(counts, max(k - 1, 0))


unknown_twice = edit(
    task=8,
    title="Lists <UNK> twice.",
    hint="The counts may already hold <UNK>, and a type has only one id.",
    old="most_common(known, k)",
    new="most_common(counts, k)",
)


@mistake(task=8, replaces="encode", hint="An unknown token is not dropped: it has an id too.")
def drops_unknown_tokens(tokens: list[str], vocabulary: list[str]) -> list[int]:
    """Drops unknown tokens."""
    return [index for index in reference.encode(tokens, vocabulary) if index]


@mistake(task=8, replaces="unknown_rate", hint="The rate is over tokens, so repeats count.")
def rate_over_types(tokens: list[str], vocabulary: list[str]) -> float:
    """Gives the share of types that are unknown."""
    return reference.unknown_rate(sorted(set(tokens)), vocabulary)
