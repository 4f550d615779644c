"""Mistakes that students make in the tokenizer assignment, each with its hint.

Anyone whose answers match is shown the hint, so it says what is seen and only asks about the cause.
"""

import math
from collections import Counter
from typing import Any

import reference
import regex

from autograder.release import edit, mistake

# Task 1


@mistake(
    task=1,
    replaces="find_tokens",
    hint="Punctuation is stuck to the words. Is white space the only place where you cut?",
)
def splits_at_white_space(text: str) -> list[str]:
    """Only splits at white space."""
    return text.split()


@mistake(
    task=1,
    replaces="find_tokens",
    hint="Empty strings come back in place of tokens. What does findall return when the pattern "
    "has a capturing group?",
)
def capturing_group(text: str) -> list[str]:
    """Has a capturing group in the pattern that it gives to findall."""
    joints = (regex.fullmatch(r"\w+([-'’&]\w+)+", token) for token in reference.find_tokens(text))
    return [joint[1] if joint else "" for joint in joints]


@mistake(
    task=1,
    replaces="find_tokens",
    hint=r"White space comes back as tokens. Can your last alternative match it, as \X and . do?",
)
def space_is_a_token(text: str) -> list[str]:
    """Has a last alternative that matches white space."""
    chunks = regex.findall(r"\r\n|\s|\S+", text)
    return [token for chunk in chunks for token in reference.find_tokens(chunk) or [chunk]]


@mistake(
    task=1,
    replaces="find_tokens",
    hint="Empty strings come back, for the white space too. Does the pattern have a capturing "
    "group? And can an alternative match white space?",
)
def capturing_group_and_spaces(text: str) -> list[str]:
    """Has a capturing group, and an alternative that matches white space."""
    chunks = regex.findall(r"\r\n|\s|\S+", text)
    tokens = [token for chunk in chunks for token in reference.find_tokens(chunk) or [chunk]]
    joints = (regex.fullmatch(r"\w+([-'’&]\w+)+", token) for token in tokens)
    return [joint[1] if joint else "" for joint in joints]


@mistake(
    task=1,
    replaces="find_tokens",
    hint="Words come apart into single letters. Can your alternative for a word match at all? "
    r'Without an r before the string, "\b" is a backspace.',
)
def words_never_match(text: str) -> list[str]:
    """Has an alternative for words that never matches."""
    tokens = reference.find_tokens(text)
    return [part for t in tokens for part in (t if regex.fullmatch(r"\w[\w'’&-]*", t) else [t])]


@mistake(
    task=1,
    replaces="find_tokens",
    hint="Some white space ends up in tokens. Do you look for any kind other than the space?",
)
def only_the_space(text: str) -> list[str]:
    """Takes only the space as white space."""
    chunks = regex.findall(r"[^\S ]|\S+", text)
    return [token for chunk in chunks for token in reference.find_tokens(chunk) or [chunk]]


@mistake(
    task=1,
    replaces="find_tokens",
    hint="Double quotation marks are rewritten. Some tokenizers do that, but ours must not.",
)
def rewrites_quotes(text: str) -> list[str]:
    """Rewrites double quotes as the Penn Treebank does."""
    quotes = iter(["``", "''"] * len(text))
    return [next(quotes) if token == '"' else token for token in reference.find_tokens(text)]


@mistake(
    task=1,
    replaces="find_tokens",
    hint="Capitals come back in lower case. Only Task 6 folds case.",
)
def lower_cases(text: str) -> list[str]:
    """Lower-cases its tokens."""
    return [token.lower() for token in reference.find_tokens(text)]


@mistake(
    task=1,
    replaces="find_tokens",
    hint="Some marks are lost, and findall skips whatever no alternative matches. What catches a "
    "mark that you did not list? And does a hyphen make a range in a class?",
)
def no_catch_all(text: str) -> list[str]:
    """Lists the punctuation that it knows, and drops the rest."""
    return [t for t in reference.find_tokens(text) if not regex.fullmatch(r"[^\w!-/:-@\[\]]", t)]


underscore_is_a_letter = edit(
    task=1,
    title="Takes the underscore as a letter.",
    hint=r"The underscore is taken as part of a word. Do you use \w, which matches it?",
    old=r"[[\p{L}\p{M}\p{N}]--",
    new=r"[[\p{L}\p{M}\p{N}_]--",
)


@mistake(
    task=1,
    replaces="find_tokens",
    hint="Words are cut at accents and vowel signs that are characters of their own. Which "
    "Unicode class are those in?",
)
def marks_are_not_letters(text: str) -> list[str]:
    """Leaves combining marks out of words."""
    tokens = reference.find_tokens(text)
    return [
        p for t in tokens for p in (regex.findall(r"\p{M}|\P{M}+", t) if t[0].isalpha() else [t])
    ]


han_makes_words = edit(
    task=1,
    title="Joins Han characters into words.",
    hint="Han characters are joined into words. Unicode counts them as letters: what keeps them "
    "out of yours?",
    old=r"--\p{Han}]",
    new="]",
)
han_after_a_letter = edit(
    task=1,
    title="Lets a word run on into Han characters.",
    hint="A Han character is joined to the word before it. Do you keep it out of every place in "
    "a word, or only the first?",
    old=r"(?=\d) )? {LETTER}++",
    new=r"(?=\d) )? (?: (?!\d){LETTER} [{LETTER}\p{{Han}}]*+ | {LETTER}++ )",
)
number_before_word = edit(
    task=1,
    title="Lets a number win over a word that starts with a digit.",
    hint="A word that starts with digits, such as 4th, is cut after them. Does an alternative for "
    "numbers match first?",
    old=r"\d++ (?:[.:]\d++)? (?=(?i:{UNITS})\b(?!-))",
    new=r"\d++ (?=[\p{{L}}'’&-])",
)
no_runs = edit(
    task=1,
    title="Makes each mark of a run a token.",
    hint="Runs such as ... and ?! come apart into single marks. Is a single mark matched first?",
    old=r"\.++ | -++ | [?!]++",
    new="[.?!-]",
)
mixed_runs = edit(
    task=1,
    title="Joins runs of different kinds.",
    hint="Dots, hyphens, ? and ! all join in one run. Does one class of yours hold them all?",
    old=r"\.++ | -++ | [?!]++",
    new="[.?!-]++",
)
dots_join_question_marks = edit(
    task=1,
    title="Joins dots to a run of ? and !.",
    hint="Dots join a run of ? and !. How many kinds of run are there?",
    old=r"\.++ | -++ | [?!]++",
    new="[.?!]++ | -++",
)

# Task 2


@mistake(
    task=2,
    replaces="find_tokens",
    hint="Most tokens that should stay whole are cut at their punctuation. Does each kind have an "
    "alternative that comes before the one for a plain word?",
)
def words_or_marks(text: str) -> list[str]:
    """Knows only words, runs and single marks."""
    return regex.findall(rf"(?V1){reference.LETTER}+|\.+|-+|[?!]+|\S", text)


joins_once = edit(
    task=2,
    title="Joins across one mark only.",
    hint="A token is cut at its second hyphen or other joining mark. How often may a join repeat?",
    old=r"(?=\d) ) {LETTER}++ )*+",
    new=r"(?=\d) ) {LETTER}++ )?",
)
curly_apostrophe_cuts = edit(
    task=2,
    title="Does not join words across a curly apostrophe.",
    hint="A word is cut at ’ but not at '. Do both count as apostrophes?",
    old=r"[-'’&\u2010",
    new=r"[-'&\u2010",
)
no_final_apostrophe = edit(
    task=2,
    title="Cuts the apostrophe off boys'.",
    hint="The apostrophe comes off a word that ends in s. Can a word of yours end in one?",
    old=" | (?<=[sS])['’]",
    new="",
)
digit_on_one_side = edit(
    task=2,
    title="Joins a word to a number across a comma.",
    hint="A mark joins a word to the number after it. Do you look for a digit on both sides?",
    old=r"(?<=\d)[.,:/]",
    new="[.,:/]",
)
short_alternative_first = edit(
    task=2,
    title="Lets a bare number win over a percentage.",
    hint="The % comes off its number. Does an alternative without the % match first?",
    old=r"(?<=\d)% | ",
    new="",
)
only_dollars = edit(
    task=2,
    title="Knows only the dollar sign.",
    hint="Currency signs other than $ come off their number. Which Unicode class has them all?",
    old=r"\p{{Sc}}(?=\d)",
    new=r"\$(?=\d)",
)
pronoun_is_an_initial = edit(
    task=2,
    title="Takes I as an initial.",
    hint="The word I keeps the dot after it. Which capital is never an initial?",
    old="(?!I)",
    new="",
)
ascii_initials = edit(
    task=2,
    title="Knows only the initials A to Z.",
    hint="An initial such as É. loses its dot. Do your capitals go beyond A to Z?",
    old=r"(?!I)\p{{Lu}}",
    new="[A-HJ-Z]",
)
list_never_matches = edit(
    task=2,
    title="Takes the dot off the listed abbreviations.",
    hint="The words of ABBREVIATIONS lose their dot. Are they tried before a plain word? If you "
    r"use \b, is there an r before the string?",
    old=r"\L<abbreviations> |",
    new=r"\x08\L<abbreviations> |",
)
abbreviations_in_any_case = edit(
    task=2,
    title="Matches abbreviations in any letter case.",
    hint="The verb mar keeps its dot, as if it were Mar. Do you ignore letter case in the list?",
    old=r"\L<abbreviations>",
    new=r"(?i:\L<abbreviations>)",
)
no_possessive = edit(
    task=2,
    title="Cuts 's off an abbreviation.",
    hint="The 's comes off an abbreviation, as in U.S.'s. What may follow the dot? If you use "
    r"\b there, is there an r before the string?",
    old=r"w/(?=\s) ) {POSSESSIVE}",
    new=r"w/(?=\s) )",
)
url_takes_punctuation = edit(
    task=2,
    title="Leaves the sentence's punctuation on a URL.",
    hint="A URL keeps the punctuation at its end. What may its last character be?",
    old=r"""“”'‘’.,;:!?()\[\]]""",
    new="“”]",
)
url_takes_quotes = edit(
    task=2,
    title="Runs a URL on past quotation marks and angle brackets.",
    hint="A URL runs on past a double quotation mark or an angle bracket. Is white space all "
    "that stops it?",
    old='<>"“”]*\n        [^\\s\\x1c-\\x1f<>"“”',
    new="]*\n        [^\\s\\x1c-\\x1f",
)
address_takes_punctuation = edit(
    task=2,
    title="Lets an e-mail address end in a dot.",
    hint="An e-mail address keeps a dot or hyphen at its end. Must a word follow each of those?",
    old="(?:[.-]{LETTER}++)*+",
    new="(?:[.-]{LETTER}*+)*+",
)
hashtag_after_a_word = edit(
    task=2,
    title="Starts a hashtag straight after a word.",
    hint="A hashtag is found straight after a word, as in C#m. Do you look at what is before it?",
    old=r"(?<!{LETTER})[\#@]",
    new=r"[\#@]",
)
hashtag_without_a_letter = edit(
    task=2,
    title="Takes #1 as a hashtag.",
    hint="A # or @ is joined to a digit after it. What must come first in a hashtag or mention?",
    old=r"(?=\p{{L}}){LETTER} [{LETTER}_]*+",
    new="[{LETTER}_]++",
)
emoticon_in_a_word = edit(
    task=2,
    title="Finds an emoticon at the start of a word.",
    hint="An emoticon is found although a letter or digit comes next. Do you look past its end?",
    old=r"\^ )(?!{LETTER})",
    new=r"\^ )",
)
emoji_come_apart = edit(
    task=2,
    title="Splits emoji at the joiner.",
    hint="An emoji comes apart at the invisible U+200D. What may follow that joiner?",
    old=r"{EMOJI}(?:\u200d{EMOJI})*+",
    new="{EMOJI}",
)
flags_come_apart = edit(
    task=2,
    title="Splits a flag in two.",
    hint="A flag comes apart into two characters. Are they in the class that you use for emoji?",
    old=r" | \p{{Regional_Indicator}}{{2}}",
    new="",
)

# Task 3

negation_at_the_apostrophe = edit(
    task=3,
    title="Splits n't at the apostrophe in treebank style.",
    hint="In treebank style n't is cut at its apostrophe, as in moses style. Where does the n go?",
    old="(n['’]t|",
    new="((?<=.n)['’]t|",
)
moses_splits_any_t = edit(
    task=3,
    title="Splits 't after any letter in moses style.",
    hint="In moses style 't comes off after any letter. Do you look at the one before it?",
    old="(?<=.n)['’]t",
    new="['’]t",
)
one_clitic = edit(
    task=3,
    title="Splits off only the last clitic.",
    hint="Only the last clitic comes off. Can what is left end in another?",
    old="while clitic :=",
    new="if clitic :=",
)
clitic_without_a_host = edit(
    task=3,
    title="Splits a clitic that has no host.",
    hint="A token that is only a clitic gives an empty piece. Do you check that a host is left?",
    old="CLITICS[clitics].match(token, 0, end)",
    new='regex.match(CLITICS[clitics].pattern.replace("(?<=.)", ""), token[:end])',
)


@mistake(
    task=3,
    replaces="split_clitics",
    hint="A clitic with ’ stays on its word. Do you look for both apostrophes?",
)
def straight_apostrophes(token: str, clitics: str = "treebank") -> list[str]:
    """Knows only the straight apostrophe."""
    return [token] if "’" in token else reference.split_clitics(token, clitics)


lower_case_clitics = edit(
    task=3,
    title="Knows only lower-case clitics.",
    hint="A clitic with a capital in it stays on its word. Does letter case matter to your test?",
    old="CLITICS[clitics].match(token, 0, end)",
    new='regex.match(CLITICS[clitics].pattern.replace("(?ir)", "(?r)"), token[:end])',
)
any_final_apostrophe = edit(
    task=3,
    title="Splits off a final apostrophe after any letter.",
    hint="A final apostrophe comes off after any letter. Which letter must be before it?",
    old="CLITICS[clitics].match(token, 0, end)",
    new='regex.match(CLITICS[clitics].pattern.replace("(?<=s)", ""), token[:end])',
)
lower_case_fused = edit(
    task=3,
    title="Splits cannot and gonna in lower case only.",
    hint="Cannot and Gonna stay whole when they have a capital. Do you compare them as written?",
    old="CUTS.get(token.lower())",
    new="CUTS.get(token)",
)
fused_in_moses = edit(
    task=3,
    title="Splits cannot in moses style.",
    hint="Words such as cannot are split in moses style too. Which style splits them?",
    old='clitics == "treebank" and (cut :=',
    new="(cut :=",
)

# Tasks 4 and 5

style_not_passed = edit(
    task=4,
    title="Ignores the style.",
    hint="Every style gives the treebank's tokens. Does the style reach split_clitics?",
    old="+= split_clitics(token, clitics)",
    new="+= split_clitics(token)",
)
only_tokens_with_apostrophes = edit(
    task=4,
    title="Splits only tokens that hold an apostrophe.",
    hint="Words such as cannot stay whole. Does a token with no apostrophe reach split_clitics?",
    old=" or token.lower() in CUTS",
    new="",
)


@mistake(
    task=4,
    replaces="tokenize",
    hint="The answer is a list of lists. Do you append each token's pieces as one item?",
)
def nested_lists(text: str, clitics: str = "treebank") -> list[Any]:
    """Returns a list of pieces for each token."""
    return [reference.split_clitics(token, clitics) for token in reference.find_tokens(text)]


@mistake(
    task=5,
    replaces="tokenize",
    slow=True,
    hint="This takes too long. Is some work done anew for each token, such as building a pattern, "
    "or copying the list so far or the rest of the text?",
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
    hint="Punctuation is missing from the types. Do you clean the tokens before you count them?",
)
def strips_punctuation(tokens: list[str], fold_case: bool = False) -> dict[str, int]:
    """Strips punctuation before counting."""
    stripped = [regex.sub(r"\p{P}", "", token) for token in tokens]
    return reference.count_tokens([token for token in stripped if token], fold_case)


always_folds = edit(
    task=6,
    title="Always folds case.",
    hint="Case is folded although fold_case is false. Do you look at it?",
    old=" if fold_case else tokens",
    new="",
)
lower_for_casefold = edit(
    task=6,
    title="Folds case with lower.",
    hint="Folding leaves ß and SS apart. Which string method does the handout name?",
    old="str.casefold",
    new="str.lower",
)


@mistake(
    task=6,
    replaces="most_common",
    hint="Types that tie stay in the dict's order. Which does the handout put first?",
)
def ties_in_dict_order(counts: dict[str, int], k: int) -> list[tuple[str, int]]:
    """Leaves ties in the dict's order."""
    return Counter(counts).most_common(k)


ties_reversed = edit(
    task=6,
    title="Puts ties in reverse order.",
    hint="Types that tie come in reverse order. Do you reverse the whole sort?",
    old="(-entry[1], entry[0]))",
    new="entry[::-1], reverse=True)",
)
ties_ignore_case = edit(
    task=6,
    title="Orders ties without regard to case.",
    hint="Types that tie are ordered without regard to case. Where does sorted put capitals?",
    old="entry[0]))",
    new="entry[0].lower()))",
)
divides_by_zero = edit(
    task=6,
    title="Divides by zero when there are no tokens.",
    hint="An empty list leads to a division by zero. What is the ratio for no tokens?",
    old="len(set(tokens)) / len(tokens) if tokens else 0.0",
    new="len(set(tokens)) / len(tokens)",
)

# Task 7

last_point_missing = edit(
    task=7,
    title="Drops the last point of the growth curve.",
    hint="The last point is missing. What happens to tokens that do not complete a step?",
    old=" or read == len(tokens)",
    new="",
)
last_point_twice = edit(
    task=7,
    title="Gives the last point of the growth curve twice.",
    hint="The last point comes twice. Do you add it even when a step has just ended there?",
    old="    return points\n",
    new="    return points + points[-1:] * (len(tokens) % step == 0)\n",
)


@mistake(
    task=7,
    replaces="fit_power_law",
    hint="The first number is the logarithm of a. Is that the line's intercept?",
)
def returns_the_intercept(points: list[tuple[float, float]]) -> tuple[float, float]:
    """Returns log a."""
    a, b = reference.fit_power_law(points)
    return math.log(a), b


@mistake(
    task=7,
    replaces="fit_power_law",
    hint="Points that all have one x lead to a division by zero. Do you count the different "
    "values of x first?",
)
def same_x_divides_by_zero(points: list[tuple[float, float]]) -> tuple[float, float]:
    """Counts the points, and not the different values of x."""
    if len(points) > 1 and len({x for x, _ in points}) == 1:
        raise ZeroDivisionError("float division by zero")
    a, b = reference.fit_power_law(points)
    return a, b


points_not_checked = edit(
    task=7,
    title="Never checks that the points can be fitted.",
    hint="Points that cannot be fitted lead to a division by zero. Do you check them first?",
    old='ValueError("a fit needs',
    new='ZeroDivisionError("a fit needs',
)
zipf_sign = edit(
    task=7,
    title="Returns the slope as alpha.",
    hint="Alpha has the wrong sign. Is it the line's slope, if the law divides by rank**alpha?",
    old="c, -slope",
    new="c, slope",
)
zipf_unsorted = edit(
    task=7,
    title="Ranks types in the dict's order.",
    hint="This is the fit for ranks in the dict's order. Which type has rank 1?",
    old="sorted(counts.values(), reverse=True)",
    new="list(counts.values())",
)
ranks_from_zero = edit(
    task=7,
    title="Starts ranks at 0.",
    hint="Good counts raise ValueError. Is your first rank 0, which has no logarithm?",
    old="enumerate(ranked, start=1)",
    new="enumerate(ranked)",
)
step_not_passed = edit(
    task=7,
    title="Fits Heaps' law with a step of 1.",
    hint="Every step gives the fit for a step of 1. Does it reach vocabulary_growth?",
    old="*vocabulary_growth(tokens, step)",
    new="*vocabulary_growth(tokens)",
)

# Task 8

unknown_counts_towards_k = edit(
    task=8,
    title="Counts <UNK> among the k types.",
    hint="The list has only k - 1 types after <UNK>. Do you count <UNK> as one of the k?",
    old="most_common(known, k)",
    new="most_common(known, max(k - 1, 0))",
)
unknown_twice = edit(
    task=8,
    title="Lists <UNK> twice.",
    hint="<UNK> is listed twice. What if the counts already hold it?",
    old="most_common(known, k)",
    new="most_common(counts, k)",
)
unknown_dropped_late = edit(
    task=8,
    title="Drops <UNK> only after taking the k commonest.",
    hint="The list is one type short when <UNK> is among the commonest. Do you leave it out "
    "before or after you take k?",
    old="most_common(known, k)",
    new="most_common(counts, k) if token != UNKNOWN",
)
drops_unknown_tokens = edit(
    task=8,
    title="Drops unknown tokens.",
    hint="Unknown tokens are left out of the ids. Which id do they have?",
    old="ids.get(token, 0) for token in tokens",
    new="ids[token] for token in tokens if token in ids",
)
decode_returns_nothing = edit(
    task=8,
    title="Returns nothing from decode.",
    hint="The answer is always None. Is a return missing?",
    old="return [vocabulary[index]",
    new="[vocabulary[index]",
)


@mistake(
    task=8,
    replaces="unknown_rate",
    hint="This is the share of types that are unknown. Does a token count each time it comes?",
)
def rate_over_types(tokens: list[str], vocabulary: list[str]) -> float:
    """Gives the share of types that are unknown."""
    return reference.unknown_rate(sorted(set(tokens)), vocabulary)


rate_divides_by_zero = edit(
    task=8,
    title="Divides by zero for the unknown rate of no tokens.",
    hint="An empty list leads to a division by zero. What is the rate for no tokens?",
    old=".count(0) / len(tokens) if tokens else 0.0",
    new=".count(0) / len(tokens)",
)
