"""Mistakes that students make, each with the hint that its wrong answers get.

A hint is shown to anyone who gives those answers. It says what they show, and asks for a cause.
"""

from autograder.release import edit, mistake

matches_the_start = edit(
    task=1,
    title="Matches only the start of an affix.",
    hint="A string is accepted when only its start has the right shape, so an interfix passes "
    "for a suffix. Does your pattern have to match to the very end?",
    old="pattern.fullmatch(affix)",
    new="pattern.match(affix)",
)


any_three_for_dots = edit(
    task=1,
    title="Lets any three characters stand for the dots.",
    hint="Any three characters pass for the dots of a circumfix. What does a bare `.` match in a "
    "regular expression?",
    old="-\\.\\.\\.-",
    new="-...-",
)


@mistake(
    task=1,
    replaces="affix_kind",
    hint="The five kinds are right, but strings that are no affix get a kind too. Do you check "
    "what lies between the hyphens or brackets, or only the two ends?",
)
def looks_only_at_the_ends(affix: str) -> str:
    """Judges an affix by its first and last characters."""
    if "-...-" in affix:
        return "circumfix"
    if affix.startswith("<") and affix.endswith(">"):
        return "infix"
    if affix.startswith("-"):
        return "interfix" if affix.endswith("-") else "suffix"
    if affix.endswith("-"):
        return "prefix"
    raise ValueError(affix)


any_letter_passes = edit(
    task=1,
    title="Accepts letters other than a to z.",
    hint="A string with a capital or an accented letter gets a kind. Which letters may an affix "
    "have, and which does your check accept?",
    old="pattern.fullmatch(affix)",
    new='pattern.fullmatch("".join("a" if c.isalpha() else c for c in affix))',
)


infix_after_one_letter = edit(
    task=1,
    title="Puts an infix after the first letter.",
    hint="An infix always lands after the first letter. What if the base starts with a vowel, or "
    "with two consonants?",
    old='"infix": vowel}',
    new='"infix": 1}',
)


infix_after_the_vowel = edit(
    task=1,
    title="Puts an infix after the first vowel.",
    hint="An infix lands one letter too late. On which side of the first vowel does it go?",
    old='"infix": vowel}',
    new='"infix": vowel + 1}',
)


infix_at_the_last_vowel = edit(
    task=1,
    title="Puts an infix before the last vowel.",
    hint="In a base with several vowels, an infix lands before the last. Does your search stop "
    "when it finds the first?",
    old="next((i for i, letter in enumerate(base) if letter in VOWELS), len(base))",
    new="max((i for i, letter in enumerate(base) if letter in VOWELS), default=len(base))",
)


y_is_a_vowel = edit(
    task=1,
    title="Takes y for a vowel.",
    hint="An infix lands before a `y`. Which five letters are the vowels here?",
    old='VOWELS = "aeiou"',
    new='VOWELS = "aeiouy"',
)


no_vowel_at_the_start = edit(
    task=1,
    title="Puts an infix first when there is no vowel.",
    hint="In a base with no vowel, the infix comes first. What place is left when your search "
    "finds nothing?",
    old="if letter in VOWELS), len(base))",
    new="if letter in VOWELS), 0)",
)


no_vowel_before_the_last_letter = edit(
    task=1,
    title="Puts an infix before the last letter when there is no vowel.",
    hint="In a base with no vowel, the infix lands before the last letter. What place is left when "
    "your search ends without finding one?",
    old="if letter in VOWELS), len(base))",
    new="if letter in VOWELS), len(base) - 1)",
)


ignores_a_second_base = edit(
    task=1,
    title="Accepts a second base with any affix.",
    hint="An affix that is no interfix accepts a second base. The number of bases can be wrong "
    "in two ways: do you check both?",
    old='(kind == "interfix") != bool(second)',
    new='kind == "interfix" and not second',
)


drops_a_second_base = edit(
    task=1,
    title="Drops a second base that does not belong.",
    hint="With an affix that is no interfix, a second base is left out and nothing is raised. "
    "Where do you look at `second` for the other four kinds?",
    old='    if (kind == "interfix") != bool(second):',
    new='    second = second if kind == "interfix" else ""\n'
    '    if (kind == "interfix") != bool(second):',
)


interfix_alone = edit(
    task=1,
    title="Accepts an interfix with one base.",
    hint="An interfix is attached although there is no second base. What should `attach` do then?",
    old='(kind == "interfix") != bool(second)',
    new='kind != "interfix" and second',
)


never_checks_a_guess = edit(
    task=2,
    title="Keeps guesses that do not give the word.",
    hint="Your set has affixes that do not give the word. Is each guess checked with `attach`?",
    old=" if attach(affix, base, second) == word}",
    new="}",
)


stops_at_one_affix = edit(
    task=2,
    title="Stops at the first affix that fits.",
    hint="Where several affixes give the word, you find only one. Do you return, or use `elif`, "
    "before all the guesses are tried?",
    old="return {affix for affix in guesses if attach(affix, base, second) == word}",
    new="return set(sorted(a for a in guesses if attach(a, base, second) == word)[-1:])",
)


no_infix_at_the_end = edit(
    task=2,
    title="Never guesses an infix at the end.",
    hint="An infix is missed when the base has no vowel. Do your slices reach the very end of "
    "the word?",
    old="for i in range(len(base) + 1)}",
    new="for i in range(len(base))}",
)


short_circumfix_missed = edit(
    task=2,
    title="Misses a circumfix that ends in one letter.",
    hint="A circumfix is missed when its second part is one letter. Where does your `range` stop?",
    old="for i in range(1, extra)}",
    new="for i in range(1, extra - 1)}",
)


empty_circumfix_part = edit(
    task=2,
    title="Guesses a circumfix with an empty part.",
    hint="`attach` refuses one of your guesses. Can a part of your circumfix be empty?",
    old="for i in range(1, extra)}",
    new="for i in range(extra)}",
)


nothing_added = edit(
    task=2,
    title="Guesses when nothing was added.",
    hint="When the word is exactly as long as its bases, a guess with no letters is tried. What "
    "should happen when no letter was added?",
    old="if extra <= 0:",
    new="if extra < 0:",
)


first_circumfix_only = edit(
    task=2,
    title="Looks for a circumfix only where the base first occurs.",
    hint="A circumfix is missed when the base occurs twice. Does `find` give you every place?",
    old="for i in range(1, extra)}",
    new="for i in [word.find(base)] if 0 < i < extra}",
)


names_no_process = edit(
    task=3,
    title="Gives a name to having no process.",
    hint="A word of one morpheme gets a name that is none of the three. Which set says that no "
    "process built it?",
    old="in found.items() if present}",
    new='in found.items() if present} or {"none"}',
)


unknown_root_raises = edit(
    task=4,
    title="Raises for an unknown root.",
    hint="A root that is not in `roots` raises `KeyError`. Which classes should it have?",
    old="set(roots.get(tree, ()))",
    new="set(roots[tree])",
)


root_taken_for_a_prefix = edit(
    task=4,
    title="Takes any string on the left for a prefix.",
    hint="A suffix that is attached straight to a root gives no class. When both sides of a pair "
    "are strings, how do you tell which is the affix?",
    old='isinstance(left, str) and left.endswith("-")',
    new="isinstance(left, str)",
)


ignores_what_it_takes = edit(
    task=4,
    title="Applies a rule to any base.",
    hint="A rule gives its class even when the base lacks the class that it takes. Do you check "
    "the base?",
    old="name == affix and takes in classes",
    new="name == affix",
)


one_rule_for_each_affix = edit(
    task=4,
    title="Keeps only an affix's last rule.",
    hint="Only the last rule of each affix is used. Did you put the rules in a dict, where a key "
    "has one value?",
    old="for name, takes, gives in rules if",
    new="for name, takes, gives in {r[0]: r for r in rules}.values() if",
)


first_rule_that_fits = edit(
    task=4,
    title="Stops at the first rule that fits.",
    hint="Where several rules fit, only the first gives its class. Do you return inside the loop?",
    old="{gives for name, takes, gives in rules if name == affix and takes in classes}",
    new="set([g for name, takes, g in rules if name == affix and takes in classes][:1])",
)


keeps_the_bases_classes = edit(
    task=4,
    title="Keeps the base's classes too.",
    hint="A pair still has its base's classes. Do you add to the base's set, where a new one is "
    "needed?",
    old="return {gives for name",
    new="return classes | {gives for name",
)


drops_the_hyphens = edit(
    task=4,
    title="Takes a prefix for the suffix with its letters.",
    hint="A prefix gets the rules of the suffix with the same letters. Do you strip the hyphens "
    "before you compare?",
    old="name == affix and",
    new='name.strip("-") == affix.strip("-") and',
)


prefix_always_last = edit(
    task=5,
    title="Tries the suffix only when there is no prefix.",
    hint="You find only trees whose prefixes were attached last. Is the suffix tried even when "
    "there is a prefix?",
    old='    if last.startswith("-"):',
    new='    elif last.startswith("-"):',
)


suffix_always_last = edit(
    task=5,
    title="Tries the prefix only when there is no suffix.",
    hint="You find only trees whose suffixes were attached last. Is the prefix tried even when "
    "there is a suffix?",
    old='    if first.endswith("-"):',
    new='    if first.endswith("-") and not last.startswith("-"):',
)


keeps_every_tree = edit(
    task=5,
    title="Keeps trees that have no class.",
    hint="Trees that the rules forbid are in your set. Do you ask `tree_classes` about each?",
    old="{tree for tree in trees if tree_classes(tree, roots, rules)}",
    new="set(trees)",
)


keeps_an_unknown_root = edit(
    task=5,
    title="Keeps a root that has no class.",
    hint="A root that is not in `roots` comes back as a tree. Is a root alone checked as the "
    "other trees are?",
    old="trees if tree_classes(tree, roots, rules)}",
    new="trees if tree == first or tree_classes(tree, roots, rules)}",
)


unsorted_splits = edit(
    task=6,
    title="Leaves the splits in the order found.",
    hint="The splits are right, but their order is not. What does the handout ask for?",
    old="return sorted(splits)",
    new="return splits",
)


stops_at_a_whole_word = edit(
    task=6,
    title="Does not split a known word.",
    hint="A string that is itself a word is never split further. Do you return as soon as you "
    "find it in the lexicon?",
    old="    for end in range(1, len(compound)):",
    new="    for end in range(1, 0 if splits else len(compound)):",
)


link_without_hyphens = edit(
    task=6,
    title="Writes a link without hyphens.",
    hint="Your links look like words. How is a link written in a split?",
    old='[word, f"-{link}-"] if',
    new="[word, link] if",
)


always_needs_a_link = edit(
    task=6,
    title="Needs a link at every join.",
    hint='Words that meet with no link are never found. Is "no link" among the things that you '
    "try?",
    old='for link in ["", *links]:\n                if rest',
    new="for link in links:\n                if rest",
)


link_at_the_end = edit(
    task=6,
    title="Lets a link end a split.",
    hint="A split ends in a link. How many splits does your function give for an empty rest?",
    old="    splits = [[compound]] if compound in lexicon else []\n",
    new="    splits = [[compound]] if compound in lexicon else [] if compound else [[]]\n",
)


link_of_one_letter = edit(
    task=6,
    title="Moves one letter past any link.",
    hint="Splits go wrong after a link of several letters. How far do you move past a link?",
    old="rest[len(link) :]",
    new="rest[bool(link) :]",
)


link_never_checked = edit(
    task=6,
    title="Skips letters without looking at them.",
    hint="A split has a link whose letters are not in the compound. Do you check that the rest "
    "starts with it?",
    old="if rest.startswith(link):",
    new="if True:",
)


links_count_as_words = edit(
    task=7,
    title="Counts links as words.",
    hint="The shortest list wins, though it may have more words. Does `len` count the links too?",
    old="return len(split) - linking, linking, split",
    new="return len(split), linking, split",
)


shortest_list_wins = edit(
    task=7,
    title="Takes the first of the shortest lists.",
    hint="The first of the shortest lists wins, even where another split has fewer words. Do you "
    "count words and links apart?",
    old="key=cost, default=[])",
    new="key=len, default=[])",
)


ignores_links = edit(
    task=7,
    title="Does not prefer fewer links.",
    hint="Among splits with equally few words, one with more links wins. Is step 2 in your key?",
    old="return len(split) - linking, linking, split",
    new="return len(split) - linking, 0, split",
)


links_first = edit(
    task=7,
    title="Looks at links before words.",
    hint="A split with more words wins because it has fewer links. In which order does your key "
    "have the two numbers?",
    old="return len(split) - linking, linking, split",
    new="return linking, len(split) - linking, split",
)


no_split_raises = edit(
    task=7,
    title="Raises when there is no split.",
    hint="A compound with no split raises `ValueError`. What does `min` do with an empty list?",
    old="key=cost, default=[])",
    new="key=cost)",
)


counts_a_last_link = edit(
    task=8,
    title="Counts splits that end in a link.",
    hint="A split that ends in a link is counted, and so is the empty compound. How many ways "
    "are there when nothing is left?",
    old="ways = [0] * (size + 1)",
    new="ways = [0] * size + [1]",
)


keeps_one_way = edit(
    task=8,
    title="Overwrites the number of ways.",
    hint="Your numbers are never above 1, and often 0. Is each way added to the others, or does "
    "it replace them?",
    old="ways[start] += ways",
    new="ways[start] = ways",
)


longest_word_missed = edit(
    task=8,
    title="Never tries the longest word before another.",
    hint="The lexicon's longest words are missed, unless they come last. Does your `range` reach "
    "that length?",
    old="start + longest + 1, size",
    new="start + longest, size",
)


counts_only_short_links = edit(
    task=8,
    title="Counts only links of one letter.",
    hint="A split with a link of several letters is not counted. How many letters of the compound "
    "do you compare with a link?",
    old="if compound.startswith(link, end):",
    new='if link in ("", compound[end]):',
)


empty_lexicon_raises = edit(
    task=8,
    title="Raises for an empty lexicon.",
    hint="An empty lexicon raises `ValueError`. What does `max` do with nothing?",
    old="max(map(len, lexicon), default=0)",
    new="max(map(len, lexicon))",
)


@mistake(
    task=8,
    replaces="count_splits",
    slow=True,
    hint="The numbers are right, but take too long. Is the number for each position worked out "
    "only once, and kept as a number and not as a list of splits?",
)
def remembers_nothing(compound: str, lexicon: set[str], links: list[str]) -> int:
    """Counts by recursion alone."""

    def ways(rest: str) -> int:
        return (rest in lexicon) + sum(
            ways(rest[len(word + link) :])
            for word in lexicon
            for link in ["", *links]
            if rest.startswith(word + link)
        )

    return ways(compound)


drops_whole_words = edit(
    task=9,
    title="Gives no parts for a word that stays whole.",
    hint="A word that is not cut gets an empty list. What are the parts of a word that stays "
    "whole?",
    old="    if best <= LEAST_WEIGHT:\n        return [word]",
    new="    if best <= LEAST_WEIGHT:\n        return []",
)


counts_every_piece = edit(
    task=10,
    title="Counts pieces with no letter or digit.",
    hint="Punctuation and empty pieces count as morphemes. Which pieces count?",
    old='sum(any(map(str.isalnum, piece)) for piece in outside.split("-"))',
    new='len(outside.split("-"))',
)


piece_must_be_all_letters = edit(
    task=10,
    title="Drops a piece with punctuation in it.",
    hint="A piece such as `s.` is not counted. Must all of its characters be letters or digits, "
    "or just one?",
    old="any(map(str.isalnum, piece))",
    new="piece.isalnum()",
)


digits_do_not_count = edit(
    task=10,
    title="Drops a piece that has only digits.",
    hint="A piece such as `42` is not counted. Which characters, besides letters, make a piece "
    "count?",
    old="str.isalnum",
    new="str.isalpha",
)


infix_cuts_its_piece = edit(
    task=10,
    title="Lets an infix cut its piece in two.",
    hint="The letters on the two sides of an infix count as two morphemes. Are they not one root?",
    old='r"<[^<>]*>", "", token',
    new='r"<[^<>]*>", "-", token',
)


ignores_infixes = edit(
    task=10,
    title="Does not count infixes.",
    hint="An infix adds nothing to your count. How is it marked, if not by hyphens?",
    old="return infixes + sum(",
    new="return sum(",
)


punctuation_is_a_word = edit(
    task=10,
    title="Counts punctuation as words.",
    hint="A token such as `.` is counted as a word. Which tokens belong in the divisor?",
    old="sum(size > 0 for size in sizes)",
    new="len(sizes)",
)


divides_by_zero = edit(
    task=10,
    title="Divides by zero.",
    hint="A text with no words raises `ZeroDivisionError`. What should it give?",
    old=" / words if words else 0.0",
    new=" / words",
)


cuts_only_at_spaces = edit(
    task=10,
    title="Cuts a text only at spaces.",
    hint='Words with a tab or a line break between them count as one. How does `split(" ")` '
    "differ from `split()`?",
    old="in text.split()]",
    new='in text.split(" ")]',
)


each_word_once = edit(
    task=10,
    title="Counts a repeated word once.",
    hint="A word that occurs twice counts once. Do you keep the tokens in a set or a dict?",
    old="for token in text.split()]",
    new="for token in set(text.split())]",
)
