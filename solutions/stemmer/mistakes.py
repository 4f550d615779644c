"""Wrong stemmers that students write, each with the hint that it earns."""

from collections.abc import Iterable
from unittest.mock import patch

import reference

from autograder.release import edit, mistake

y_never_a_vowel = edit(
    task=1,
    title="Never takes y as a vowel.",
    hint="A y is sometimes a vowel. What must come before it?",
    old=' or (letter == "y" and kind == "c")',
    new="",
)
y_always_a_vowel = edit(
    task=1,
    title="Always takes y as a vowel.",
    hint="A y is not always a vowel. Look at the character before it.",
    old='(letter == "y" and kind == "c")',
    new='letter == "y"',
)
first_y_a_vowel = edit(
    task=1,
    title="Takes a y that starts a word as a vowel.",
    hint="No consonant comes before the first letter. Is a y there a vowel?",
    old='pattern, kind = [], "v"',
    new='pattern, kind = [], "c"',
)
y_after_y = edit(
    task=1,
    title="Takes every y after a y as a vowel.",
    hint="The letter before a y may itself be a y that counts as a vowel.",
    old='kind == "c")',
    new='pattern and word[len(pattern) - 1] not in "aeiou")',
)
accented_vowels = edit(
    task=1,
    title="Takes accented letters as vowels.",
    hint="Only five letters, and sometimes y, are vowels here. What does that make é?",
    old='letter in "aeiou" or',
    new='letter in "aeiouéü" or',
)


@mistake(task=1, replaces="measure", hint="m is not a length. Which places does it count?")
def length_for_measure(stem: str) -> int:
    """Uses the length for the measure."""
    return len(stem)


@mistake(task=1, replaces="measure", hint="Vowels at the very end of a stem add nothing to m.")
def counts_vowel_runs(stem: str) -> int:
    """Counts runs of vowels."""
    return reference.measure(stem + "t")


@mistake(task=2, replaces="has_vowel", hint="Use the vowels of Task 1, where a y can be one.")
def five_vowels(stem: str) -> bool:
    """Looks only for a, e, i, o and u."""
    return any(letter in "aeiou" for letter in stem)


@mistake(task=2, replaces="ends_double_consonant", hint="A double is the same letter twice.")
def any_two_consonants(stem: str) -> bool:
    """Takes any two consonants as a double."""
    return reference.letter_pattern(stem).endswith("cc") or reference.ends_double_consonant(stem)


@mistake(task=2, replaces="ends_double_consonant", hint="Is the doubled letter a consonant?")
def double_vowels(stem: str) -> bool:
    """Takes a double vowel as a double consonant."""
    return len(stem) > 1 and stem[-1] == stem[-2]


indexes_past_short_stem = edit(
    task=2,
    title="Indexes past the start of a short stem.",
    hint="A stem may have one character, or none. Check its length before you index it.",
    old="len(stem) > 1 and stem[-1]",
    new="stem[-1]",
)
cvc_with_wxy = edit(
    task=2,
    title="Lets w, x and y end consonant, vowel, consonant.",
    hint="Three consonants do not count in the last place. Which?",
    old=' and stem[-1] not in "wxy"',
    new="",
)


@mistake(task=3, replaces="longest_suffix", hint="A longer suffix may come later in the list.")
def first_suffix(word: str, suffixes: Iterable[str]) -> str:
    """Takes the first suffix that fits."""
    return next(filter(word.endswith, suffixes), "")


@mistake(task=3, replaces="longest_suffix", hint="A suffix must be at the very end of the word.")
def suffix_anywhere(word: str, suffixes: Iterable[str]) -> str:
    """Finds a suffix in the middle of the word."""
    fitting = [suffix for suffix in suffixes if suffix in word]
    return max(fitting, key=len, default="")


@mistake(task=4, replaces="step_1a", hint="Once a rule fits, the step is over, even for ss → ss.")
def two_plural_rules(word: str) -> str:
    """Goes on to a second rule in one step."""
    return reference.step_1a(word)[:-1] if word.endswith("ss") else reference.step_1a(word)


@mistake(task=4, replaces="step_1a", hint="Count how many letters ies → i takes away.")
def slice_off_by_one(word: str) -> str:
    """Cuts one letter too few from -ies."""
    return word[:-1] if word.endswith("ies") else reference.step_1a(word)


@mistake(task=4, replaces="step_1a", hint="What is word[:-n] when n is 0?")
def slice_to_minus_zero(word: str) -> str:
    """Slices to minus zero when no suffix fits."""
    suffix = reference.longest_suffix(word, reference.STEP_1A)
    return word[: -len(suffix)] + reference.STEP_1A.get(suffix, "")


rstrip_for_suffix = edit(
    task=5,
    title="Removes a suffix with rstrip.",
    hint="Too much came off. rstrip removes any run of the letters given, not a suffix.",
    old='word[:-2] if word.endswith("ed") else word[:-3]',
    new='word.rstrip("ed") if word.endswith("ed") else word.rstrip("ing")',
)
vowel_in_suffix = edit(
    task=5,
    title="Looks for the vowel in the whole word.",
    hint="The vowel must be in the stem. The one in -ed or -ing does not count.",
    old="if has_vowel(stem) else",
    new="if has_vowel(word) else",
)
eed_measures_word = edit(
    task=5,
    title="Measures the whole word for -eed.",
    hint="Measure what comes before -eed, not the whole word.",
    old="measure(word[:-3])",
    new="measure(word)",
)
eed_falls_through = edit(
    task=5,
    title="Tries -ed when the rule for -eed fails.",
    hint="This word's longest suffix is -eed. If its condition fails, does -ed get a turn?",
    old='if word.endswith("eed"):',
    new='if word.endswith("eed") and measure(word[:-3]) > 0:',
)
no_undoubling = edit(
    task=5,
    title="Leaves a double consonant.",
    hint="Removing -ed or -ing can leave a double consonant. See the clean-up table.",
    old='stem if stem[-1] in "lsz" else stem[:-1]',
    new="stem",
)
undoubles_lsz = edit(
    task=5,
    title="Makes ll, ss and zz single.",
    hint="Three double consonants stay double in the clean-up. Which?",
    old='stem if stem[-1] in "lsz" else stem[:-1]',
    new="stem[:-1]",
)
snowball_doubles = edit(
    task=5,
    title="Undoubles only the consonants on Snowball's list.",
    hint="Here every double consonant but ll, ss and zz is made single, rare ones too.",
    old='stem[-1] in "lsz"',
    new='stem[-1] not in "bdfgmnprt"',
)
e_not_restored = edit(
    task=5,
    title="Does not put the e back on a short stem.",
    hint="A short stem gets its e back. See the last row of the clean-up table.",
    old='stem + "e" if measure(stem) == 1 and ends_cvc(stem) else stem',
    new="stem",
)
e_on_long_stems = edit(
    task=5,
    title="Adds an e whatever the measure.",
    hint="Ending consonant, vowel, consonant is not enough for an e. What must m be?",
    old="measure(stem) == 1 and ends_cvc(stem)",
    new="ends_cvc(stem)",
)


@mistake(task=5, replaces="step_1b", hint="Clean up only if -ed or -ing has just been removed.")
def always_cleans_up(word: str) -> str:
    """Cleans up a word that lost no suffix."""
    answer = reference.step_1b(word)
    return reference._clean_up(word) if answer == word else answer


y_is_its_own_vowel = edit(
    task=6,
    title="Counts the final y as the stem's vowel.",
    hint="The final y is the suffix. Look for a vowel in what comes before it.",
    old="has_vowel(word[:-1])",
    new="has_vowel(word)",
)
y_only_after_consonant = edit(
    task=6,
    title="Keeps a y that follows a vowel.",
    hint="Later versions keep a y after a vowel. The 1980 rule does not.",
    old="has_vowel(word[:-1])",
    new='has_vowel(word[:-1]) and word[-2] not in "aeiou"',
)


def _replace_measuring_word(word: str, rules: dict[str, str]) -> str:
    suffix = reference.longest_suffix(word, rules)
    fits = suffix and reference.measure(word) > 0
    return word.removesuffix(suffix) + rules[suffix] if fits else word


@mistake(task=7, replaces="step_2", hint="Measure the stem before the suffix, not the whole word.")
def step_2_measures_word(word: str) -> str:
    """Tests step 2's condition on the whole word."""
    return _replace_measuring_word(word, reference.STEP_2)


@mistake(task=7, replaces="step_2", hint="When the longest suffix fails, the step is over.")
def step_2_tries_shorter(word: str) -> str:
    """Tries -tional when -ational fails."""
    answer = reference.step_2(word)
    return word[:-2] if answer == word and word.endswith("ational") else answer


later_rules = edit(
    task=7,
    title="Uses the rules of Porter's later programs.",
    hint="That rule is from a later version of the algorithm. Use the handout's table.",
    old='"abli": "able"',
    new='"bli": "ble", "logi": "log"',
)


@mistake(task=8, replaces="step_3", hint="The suffix is not part of what step 3 measures.")
def step_3_measures_word(word: str) -> str:
    """Tests step 3's condition on the whole word."""
    return _replace_measuring_word(word, reference.STEP_3)


@mistake(task=8, replaces="step_3", hint="Two suffixes came off. A step applies one rule at most.")
def step_3_twice(word: str) -> str:
    """Applies a second rule to the result of the first."""
    return reference.step_3(reference.step_3(word))


step_4_short_stems = edit(
    task=9,
    title="Uses m > 0 in step 4.",
    hint="Step 4 needs a longer stem than steps 2 and 3 do, measured without the suffix.",
    old="allowed and measure(stem) > 1",
    new="allowed and measure(stem) > 0",
)


@mistake(task=9, replaces="step_4", hint="If the longest suffix fails, no shorter one gets a turn.")
def step_4_tries_shorter(word: str) -> str:
    """Tries -ment and -ent when -ement fails."""
    for suffix in ("ement", "ment", "ent"):
        if word.endswith(suffix) and reference.measure(word.removesuffix(suffix)) > 1:
            return word.removesuffix(suffix)
    return reference.step_4(word)


ion_after_anything = edit(
    task=9,
    title="Removes -ion after any letter.",
    hint="-ion has a second condition. What must the stem end in?",
    old='suffix != "ion" or stem.endswith(("s", "t"))',
    new="True",
)
sion_and_tion = edit(
    task=9,
    title="Takes -sion and -tion as the suffixes.",
    hint="The s or t before -ion belongs to the stem: it is measured, and it stays.",
    old='"ent", "ion",',
    new='"ent", "sion", "tion",',
)
e_off_short_words = edit(
    task=10,
    title="Removes the e from every stem with m = 1.",
    hint="With m = 1, the e stays after one kind of stem. Which?",
    old="(m == 1 and not ends_cvc(stem))",
    new="m == 1",
)
e_only_off_long_words = edit(
    task=10,
    title="Removes the e only when m > 1.",
    hint="Step 5a has a second case, for m = 1.",
    old=" or (m == 1 and not ends_cvc(stem))",
    new="",
)
ll_measured_without = edit(
    task=10,
    title="Measures the word without its ll.",
    hint="Unlike the other steps, 5b measures the whole word.",
    old="measure(word) > 1",
    new="measure(word[:-2]) > 1",
)
any_double_at_the_end = edit(
    task=10,
    title="Makes any final double consonant single.",
    hint="Step 5b is about one double letter only.",
    old='word.endswith("ll")',
    new="ends_double_consonant(word)",
)
keeps_capitals = edit(
    task=11,
    title="Keeps capitals.",
    hint="Stems are in lower case, and so are the suffixes that the steps look for.",
    old="word = word.lower()\n    if len(word)",
    new="if len(word)",
)
stems_short_words = edit(
    task=11,
    title="Stems words of one or two letters.",
    hint="Very short words do not go through the steps.",
    old="len(word) <= 2",
    new="False",
)
skips_three_letters = edit(
    task=11,
    title="Leaves words of three letters alone.",
    hint="A word of three characters is long enough to be stemmed.",
    old="len(word) <= 2",
    new="len(word) <= 3",
)


@mistake(task=11, replaces="stem", hint="Characters that are not letters stay, as consonants.")
def drops_marks(word: str) -> str:
    """Drops characters that are not letters."""
    return reference.stem("".join(filter(str.isalpha, word)))


@mistake(task=11, replaces="stem", hint="A word goes through the steps only once.")
def stems_twice(word: str) -> str:
    """Stems the stem."""
    return reference.stem(reference.stem(word))


@mistake(
    task=12,
    replaces="letter_pattern",
    hint="A long run of y's overflows the stack. Go left to right and remember the last answer.",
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
    hint="Time stem('y' * 5000). Does each letter send you back over the letters before it?",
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
    hint="This key still has a capital in it.",
    old="word = word.lower()\n    prefix",
    new="prefix",
)


@mistake(task=13, replaces="conflate", hint="-ize makes a new lemma. Remove inflections only.")
def removes_derivations(word: str) -> str:
    """Removes derivational suffixes, as Porter does."""
    return reference.stem(reference.LEMMAS.get(word, word))


no_irregular_forms = edit(
    task=13,
    title="Knows no irregular forms.",
    hint="No rule about endings reaches this form. It needs a table.",
    old="LEMMAS.get(word[cut:], word[cut:])",
    new="word[cut:]",
)
