"""Wrong stemmers that students write, each with the hint that it earns."""

from collections.abc import Iterable
from unittest.mock import patch

import reference

from autograder.release import edit, mistake

y_never_a_vowel = edit(
    task=1,
    title="Never takes y as a vowel.",
    hint="A y is never taken for a vowel. When is it one?",
    old=' or (letter == "y" and kind == "c")',
    new="",
)
y_always_a_vowel = edit(
    task=1,
    title="Always takes y as a vowel.",
    hint="Every y is taken for a vowel. What must come before one that is?",
    old='(letter == "y" and kind == "c")',
    new='letter == "y"',
)
first_y_a_vowel = edit(
    task=1,
    title="Takes a y that starts a word as a vowel.",
    hint="A y that starts a word is taken for a vowel. Does a consonant come before it?",
    old='pattern, kind = [], "v"',
    new='pattern, kind = [], "c"',
)
y_after_y = edit(
    task=1,
    title="Takes every y after a y as a vowel.",
    hint="Every y after a y is taken for a vowel. What if the earlier y is a vowel itself?",
    old='kind == "c")',
    new='pattern and word[len(pattern) - 1] not in "aeiou")',
)
u_left_out = edit(
    task=1,
    title="Leaves u out of the vowels.",
    hint="A u is taken for a consonant. Are all five vowels listed?",
    old='letter in "aeiou" or',
    new='letter in "aeio" or',
)
accented_vowels = edit(
    task=1,
    title="Takes accented letters as vowels.",
    hint="An accented letter is taken for a vowel. Which letters are the only vowels here?",
    old='letter in "aeiou" or',
    new='letter in "aeiouéü" or',
)


@mistake(
    task=1, replaces="measure", hint="The answer is the stem's length. Which places does m count?"
)
def length_for_measure(stem: str) -> int:
    """Uses the length for the measure."""
    return len(stem)


@mistake(
    task=1,
    replaces="measure",
    hint="m is one too high when the stem ends in a vowel. Does a consonant follow that one?",
)
def counts_vowel_runs(stem: str) -> int:
    """Counts runs of vowels."""
    return reference.measure(stem + "t")


counts_cv = edit(
    task=1,
    title="Counts the vowels that follow a consonant.",
    hint="The count is of vowels that follow a consonant. Which must come first?",
    old='.count("vc")',
    new='.count("cv")',
)


@mistake(
    task=2,
    replaces="has_vowel",
    hint="A stem whose only vowel is a y is said to have none. Which are the vowels of Task 1?",
)
def five_vowels(stem: str) -> bool:
    """Looks only for a, e, i, o and u."""
    return any(letter in "aeiou" for letter in stem)


@mistake(
    task=2,
    replaces="ends_double_consonant",
    hint="Two different consonants pass for a double. Are the last two characters compared?",
)
def any_two_consonants(stem: str) -> bool:
    """Takes any two consonants as a double."""
    return reference.letter_pattern(stem).endswith("cc") or reference.ends_double_consonant(stem)


@mistake(
    task=2,
    replaces="ends_double_consonant",
    hint="A doubled vowel passes too. Is the last character checked to be a consonant?",
)
def double_vowels(stem: str) -> bool:
    """Takes a double vowel as a double consonant."""
    return len(stem) > 1 and stem[-1] == stem[-2]


indexes_past_short_stem = edit(
    task=2,
    title="Indexes past the start of a short stem.",
    hint="A stem of under two characters raises IndexError. Is its length checked first?",
    old="len(stem) > 1 and stem[-1]",
    new="stem[-1]",
)
both_consonants = edit(
    task=2,
    title="Wants both letters of a double to be consonants.",
    hint="A final yy never counts as a double. Which of the two must be a consonant?",
    old='letter_pattern(stem)[-1] == "c"',
    new='letter_pattern(stem)[-2:] == "cc"',
)
cvc_is_whole_stem = edit(
    task=2,
    title="Wants the whole stem to be consonant, vowel, consonant.",
    hint="Only stems of three characters pass. Is it the whole pattern that matters, or its end?",
    old='letter_pattern(stem).endswith("cvc")',
    new='letter_pattern(stem) == "cvc"',
)
cvc_with_wxy = edit(
    task=2,
    title="Lets w, x and y end consonant, vowel, consonant.",
    hint="Stems that end in w, x or y pass. What does the handout say of the last consonant?",
    old=' and stem[-1] not in "wxy"',
    new="",
)


@mistake(
    task=3,
    replaces="longest_suffix",
    hint="The answer is the first suffix that fits. What if a longer one comes later?",
)
def first_suffix(word: str, suffixes: Iterable[str]) -> str:
    """Takes the first suffix that fits."""
    return next(filter(word.endswith, suffixes), "")


@mistake(
    task=3,
    replaces="longest_suffix",
    hint="Letters at the start or in the middle of the word pass for a suffix. Where must one be?",
)
def suffix_anywhere(word: str, suffixes: Iterable[str]) -> str:
    """Finds a suffix in the middle of the word."""
    fitting = [suffix for suffix in suffixes if suffix in word]
    return max(fitting, key=len, default="")


@mistake(
    task=4,
    replaces="step_1a",
    hint="A final ss loses an s. Once ss → ss has fitted, does another rule get a turn?",
)
def two_plural_rules(word: str) -> str:
    """Goes on to a second rule in one step."""
    return reference.step_1a(word)[:-1] if word.endswith("ss") else reference.step_1a(word)


@mistake(
    task=4, replaces="step_1a", hint="-ies becomes -ie. How many letters does ies → i take away?"
)
def slice_off_by_one(word: str) -> str:
    """Cuts one letter too few from -ies."""
    return word[:-1] if word.endswith("ies") else reference.step_1a(word)


@mistake(
    task=4,
    replaces="step_1a",
    hint="A word with no suffix comes back empty. Is it a slice like word[:-n], with n = 0?",
)
def slice_to_minus_zero(word: str) -> str:
    """Slices to minus zero when no suffix fits."""
    suffix = reference.longest_suffix(word, reference.STEP_1A)
    return word[: -len(suffix)] + reference.STEP_1A.get(suffix, "")


step_1b_changes_nothing = edit(
    task=5,
    title="Returns every word unchanged from step 1b.",
    hint="step_1b changes no word at all. Is the new string the one that is returned?",
    old='if not word.endswith(("ed", "ing")):',
    new="if True:",
)
rstrip_for_suffix = edit(
    task=5,
    title="Removes a suffix with rstrip.",
    hint="Letters of the stem come off with the suffix."
    " Is it rstrip, which removes any run of the letters given?",
    old='word[:-2] if word.endswith("ed") else word[:-3]',
    new='word.rstrip("ed") if word.endswith("ed") else word.rstrip("ing")',
)
vowel_in_suffix = edit(
    task=5,
    title="Looks for the vowel in the whole word.",
    hint="-ed and -ing come off a stem with no vowel."
    " Is a vowel looked for, and without the suffix?",
    old="if has_vowel(stem) else",
    new="if has_vowel(word) else",
)
eed_measures_word = edit(
    task=5,
    title="Measures the whole word for -eed.",
    hint="-eed becomes -ee even when the stem has m = 0."
    " Is it the part before -eed that is measured?",
    old="measure(word[:-3])",
    new="measure(word)",
)
eed_falls_through = edit(
    task=5,
    title="Tries -ed when the rule for -eed fails.",
    hint="A word like feed loses -ed. If the condition for -eed fails, does -ed get a turn?",
    old='if word.endswith("eed"):',
    new='if word.endswith("eed") and measure(word[:-3]) > 0:',
)
no_e_after_at = edit(
    task=5,
    title="Adds no e after at, bl and iz.",
    hint="A stem that ends in at, bl or iz misses its e. Is the first row of the clean-up reached?",
    old='stem.endswith(("at", "bl", "iz"))',
    new="False",
)
clean_up_goes_on = edit(
    task=5,
    title="Adds an e after making a double single.",
    hint="A double is made single and then an e is added, so hopping gives hope."
    " How many rows apply?",
    old="else stem[:-1]",
    new="else _clean_up(stem[:-1])",
)
no_undoubling = edit(
    task=5,
    title="Leaves a double consonant.",
    hint="A double consonant stays after -ed or -ing has gone. What does the clean-up do with it?",
    old='stem if stem[-1] in "lsz" else stem[:-1]',
    new="stem",
)
undoubles_lsz = edit(
    task=5,
    title="Makes ll, ss and zz single.",
    hint="The clean-up makes ll, ss and zz single too. Which doubles stay?",
    old='stem if stem[-1] in "lsz" else stem[:-1]',
    new="stem[:-1]",
)
snowball_doubles = edit(
    task=5,
    title="Undoubles only the consonants on Snowball's list.",
    hint="Rare doubles such as kk and vv stay. Which three are the only ones that should?",
    old='stem[-1] in "lsz"',
    new='stem[-1] not in "bdfgmnprt"',
)
e_not_restored = edit(
    task=5,
    title="Does not put the e back on a short stem.",
    hint="A short stem, as in filing, gets no e. Is the last row of the clean-up reached?",
    old='stem + "e" if measure(stem) == 1 and ends_cvc(stem) else stem',
    new="stem",
)
e_on_long_stems = edit(
    task=5,
    title="Adds an e whatever the measure.",
    hint="Long stems get an e too, as in motoring. What exactly must m be?",
    old="measure(stem) == 1 and ends_cvc(stem)",
    new="ends_cvc(stem)",
)


@mistake(
    task=5,
    replaces="step_1b",
    hint="Words that lost no suffix are cleaned up too. When does the clean-up run?",
)
def always_cleans_up(word: str) -> str:
    """Cleans up a word that lost no suffix."""
    answer = reference.step_1b(word)
    return reference._clean_up(word) if answer == word else answer


y_is_its_own_vowel = edit(
    task=6,
    title="Counts the final y as the stem's vowel.",
    hint="The y changes even with no vowel before it, as in sky. Is the y itself part of the stem?",
    old="has_vowel(word[:-1])",
    new="has_vowel(word)",
)
every_y_replaced = edit(
    task=6,
    title="Turns every y of the word into i.",
    hint="A y inside the word becomes i too. Is it str.replace, which changes every one?",
    old='word[:-1] + "i"',
    new='word.replace("y", "i")',
)
y_only_after_consonant = edit(
    task=6,
    title="Keeps a y that follows a vowel.",
    hint="A y right after a vowel stays, as in later versions. Does the handout's rule keep it?",
    old="has_vowel(word[:-1])",
    new='has_vowel(word[:-1]) and word[-2] not in "aeiou"',
)


def _replace_measuring_word(word: str, rules: dict[str, str]) -> str:
    suffix = reference.longest_suffix(word, rules)
    fits = suffix and reference.measure(word) > 0
    return word.removesuffix(suffix) + rules[suffix] if fits else word


@mistake(
    task=7,
    replaces="step_2",
    hint="Step 2 changes words whose stem has m = 0. Is the stem measured, without the suffix?",
)
def step_2_measures_word(word: str) -> str:
    """Tests step 2's condition on the whole word."""
    return _replace_measuring_word(word, reference.STEP_2)


@mistake(
    task=7,
    replaces="step_2",
    hint="When -ization fails its condition, -ation is replaced. Does a shorter suffix get a turn?",
)
def step_2_tries_shorter(word: str) -> str:
    """Tries -ation when -ization fails."""
    answer = reference.step_2(word)
    return word[:-3] + "e" if answer == word and word.endswith("ization") else answer


def _replace_everywhere(word: str, rules: dict[str, str]) -> str:
    suffix = reference.longest_suffix(word, rules)
    fits = suffix and reference.measure(word.removesuffix(suffix)) > 0
    return word.replace(suffix, rules[suffix]) if fits else word


@mistake(
    task=7,
    replaces="step_2",
    hint="Step 2 also changes the suffix's letters inside the word. Is it str.replace?",
)
def step_2_replaces_everywhere(word: str) -> str:
    """Replaces step 2's suffix wherever it occurs."""
    return _replace_everywhere(word, reference.STEP_2)


later_rules = edit(
    task=7,
    title="Uses the rules of Porter's later programs.",
    hint="-bli and -logi are replaced, as in later versions. Are they in the handout's table?",
    old='"abli": "able"',
    new='"bli": "ble", "logi": "log"',
)


@mistake(
    task=8,
    replaces="step_3",
    hint="Step 3 changes words whose stem has m = 0. Is the stem measured, without the suffix?",
)
def step_3_measures_word(word: str) -> str:
    """Tests step 3's condition on the whole word."""
    return _replace_measuring_word(word, reference.STEP_3)


@mistake(
    task=8,
    replaces="step_3",
    hint="Two suffixes come off one word. How many rules may a step apply?",
)
def step_3_twice(word: str) -> str:
    """Applies a second rule to the result of the first."""
    return reference.step_3(reference.step_3(word))


@mistake(
    task=8,
    replaces="step_3",
    hint="Step 3 also changes the suffix's letters inside the word. Is it str.replace?",
)
def step_3_replaces_everywhere(word: str) -> str:
    """Replaces step 3's suffix wherever it occurs."""
    return _replace_everywhere(word, reference.STEP_3)


step_4_measures_word = edit(
    task=9,
    title="Tests step 4's condition on the whole word.",
    hint="A suffix comes off a stem that is too short. Is the stem measured, without the suffix?",
    old="allowed and measure(stem) > 1",
    new="allowed and measure(word) > 1",
)
step_4_short_stems = edit(
    task=9,
    title="Uses m > 0 in step 4.",
    hint="A suffix comes off a stem with m = 1. What does step 4 ask of m?",
    old="allowed and measure(stem) > 1",
    new="allowed and measure(stem) > 0",
)


@mistake(
    task=9,
    replaces="step_4",
    hint="When -ement or -ment fails its condition, a shorter suffix comes off."
    " Does it get a turn?",
)
def step_4_tries_shorter(word: str) -> str:
    """Tries -ment and -ent when -ement fails."""
    for suffix in ("ement", "ment", "ent"):
        if word.endswith(suffix) and reference.measure(word.removesuffix(suffix)) > 1:
            return word.removesuffix(suffix)
    return reference.step_4(word)


ion_after_anything = edit(
    task=9,
    title="Removes -ion after any letter.",
    hint="-ion comes off after any letter. What must its stem end in?",
    old='suffix != "ion" or stem.endswith(("s", "t"))',
    new="True",
)
sion_and_tion = edit(
    task=9,
    title="Takes -sion and -tion as the suffixes.",
    hint="The s or t before -ion is treated as part of the suffix. Which side does it belong to?",
    old='"ent", "ion",',
    new='"ent", "sion", "tion",',
)
e_off_short_words = edit(
    task=10,
    title="Removes the e from every stem with m = 1.",
    hint="The e comes off every stem with m = 1, as in rate. Is ends_cvc asked, and of the stem?",
    old="(m == 1 and not ends_cvc(stem))",
    new="m == 1",
)
e_only_off_long_words = edit(
    task=10,
    title="Removes the e only when m > 1.",
    hint="The e never comes off a stem with m = 1, as in cease. What is step 5a's second case?",
    old=" or (m == 1 and not ends_cvc(stem))",
    new="",
)
ll_measured_without = edit(
    task=10,
    title="Measures the word without its ll.",
    hint="ll stays in a word with m = 2, such as controll."
    " What does step 5b measure, and against what?",
    old="measure(word) > 1",
    new="measure(word[:-2]) > 1",
)
any_double_at_the_end = edit(
    task=10,
    title="Makes any final double consonant single.",
    hint="Other doubles are made single too. Which is the only one that step 5b is about?",
    old='word.endswith("ll")',
    new="ends_double_consonant(word)",
)
keeps_capitals = edit(
    task=11,
    title="Keeps capitals.",
    hint="Capitals stay in the answer. Is the word lower-cased, and the result kept?",
    old="word = word.lower()\n    if len(word)",
    new="if len(word)",
)
short_words_keep_capitals = edit(
    task=11,
    title="Returns a short word before lower-casing it.",
    hint="Only words of one or two characters keep their capitals."
    " Which comes first, the case or the length?",
    old="word = word.lower()\n    if len(word) <= 2:\n        return word\n",
    new="if len(word) <= 2:\n        return word\n    word = word.lower()\n",
)
skips_step_1c = edit(
    task=11,
    title="Leaves out step 1c.",
    hint="A final y never becomes i. Are all eight steps run?",
    old="step_1c(step_1b(step_1a(word)))",
    new="step_1b(step_1a(word))",
)
stems_short_words = edit(
    task=11,
    title="Stems words of one or two letters.",
    hint="Words of one or two characters are stemmed too. Do they go through the steps?",
    old="len(word) <= 2",
    new="False",
)
skips_three_letters = edit(
    task=11,
    title="Leaves words of three letters alone.",
    hint="Words of three characters are left alone. How short is too short?",
    old="len(word) <= 2",
    new="len(word) <= 3",
)


@mistake(
    task=11,
    replaces="stem",
    hint="Characters that are not letters are lost. Should anything be stripped from the word?",
)
def drops_marks(word: str) -> str:
    """Drops characters that are not letters."""
    return reference.stem("".join(filter(str.isalpha, word)))


@mistake(
    task=11,
    replaces="stem",
    hint="The answer is the stem of the stem. How often does a word go through the steps?",
)
def stems_twice(word: str) -> str:
    """Stems the stem."""
    return reference.stem(reference.stem(word))


@mistake(
    task=12,
    replaces="letter_pattern",
    hint="A long run of y's overflows the stack."
    " Does judging a y call itself on the letter before?",
)
def recursive_y(word: str) -> str:
    """Recurses on the letter before a y."""

    def is_vowel(place: int) -> bool:
        if word[place] == "y":
            return place > 0 and not is_vowel(place - 1)
        return word[place] in "aeiou"

    return "".join("v" if is_vowel(place) else "c" for place in range(len(word)))


@mistake(
    task=12,
    replaces="stem",
    slow=True,
    hint="stem is too slow."
    " Does a y send you back over earlier letters? Is a stem measured before a suffix fits?",
)
def looks_back_from_each_y(word: str) -> str:
    """Walks back over the whole run to classify each y."""
    with patch.object(reference, "letter_pattern", _pattern_by_looking_back):
        return reference.stem(word)


def _pattern_by_looking_back(word: str) -> str:
    def is_vowel(place: int) -> bool:
        flipped = False
        while place > 0 and word[place] == "y":
            place, flipped = place - 1, not flipped
        return (word[place] in "aeiou") != flipped

    return "".join("v" if is_vowel(place) else "c" for place in range(len(word)))


conflate_keeps_capitals = edit(
    task=13,
    title="Lets letter case change the key.",
    hint="This key still has a capital in it. Is the word lower-cased first?",
    old="word = word.lower()\n    prefix",
    new="prefix",
)


@mistake(
    task=13,
    replaces="conflate",
    hint="This key has lost a suffix that makes a new lemma. Are only inflections removed?",
)
def removes_derivations(word: str) -> str:
    """Removes derivational suffixes, as Porter does."""
    return reference.stem(reference.LEMMAS.get(word, word))


@mistake(
    task=13,
    replaces="conflate",
    hint="This irregular form is left as it is. Can any rule about endings reach it?",
)
def no_irregular_forms(word: str) -> str:
    """Uses Porter's steps for inflection, and knows no irregular forms."""
    word = reference.step_1c(reference.step_1b(reference.step_1a(word.lower())))
    return reference.step_5b(reference.step_5a(word))
