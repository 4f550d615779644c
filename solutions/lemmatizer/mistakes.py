"""Wrong normalisers and lemmatizers that students write, each with the hint that it earns."""

import re
import unicodedata

import reference

from autograder.release import edit, mistake

lower_for_casefold = edit(
    task=1,
    title="Lower-cases instead of folding.",
    hint="ß and ς are not folded. Is the case changed by the method that is made for comparing?",
    old="text).casefold()",
    new="text).lower()",
)
keeps_curly_apostrophes = edit(
    task=1,
    title="Keeps the curly apostrophe.",
    hint="The curly ’ is still in the answer. Is it replaced, and is the new string kept?",
    old=""".replace("’", "'")""",
    new="",
)
no_second_normal_form = edit(
    task=1,
    title="Does not normalise after folding.",
    hint="Letters such as ǰ come out in pieces. What puts them together after case folding?",
    old='unicodedata.normalize("NFKC", folded)',
    new="folded",
)


@mistake(
    task=1,
    replaces="strip_accents",
    hint="Letters such as ø and ж disappear. Is all that lies outside ASCII an accent?",
)
def keeps_only_ascii(text: str) -> str:
    """Deletes everything outside ASCII."""
    return unicodedata.normalize("NFD", text).encode("ascii", "ignore").decode()


removes_combining_marks = edit(
    task=1,
    title="Removes all that unicodedata.combining names.",
    hint="Marks of other scripts, such as Hebrew's vowels, go too. Which code points are accents?",
    old='regex.sub(r"[\\u0300-\\u036f]", "", apart)',
    new='"".join(c for c in apart if not unicodedata.combining(c))',
)
removes_nonspacing_marks = edit(
    task=1,
    title="Removes every mark of category Mn.",
    hint="Marks of other scripts, such as those of Hindi, go too. Which code points are accents?",
    old=r"[\u0300-\u036f]",
    new=r"\p{Mn}",
)
never_composes = edit(
    task=1,
    title="Leaves out the final NFC.",
    hint="Korean syllables come out in pieces, though they may look right. What joins them again?",
    old='unicodedata.normalize("NFC", regex.sub(',
    new="(regex.sub(",
)
compatibility_forms = edit(
    task=1,
    title="Takes characters apart with NFKD.",
    hint="strip_accents also rewrites ﬂ, ³ and ™. Which normal forms leave those alone?",
    old='"NFD"',
    new='"NFKD"',
)


@mistake(
    task=2,
    replaces="undot",
    hint="Even Mr. and 3.14 lose their dots. Which tokens are dotted abbreviations?",
)
def removes_every_dot(token: str) -> str:
    """Removes the dots of any token."""
    return token.replace(".", "")


needs_the_last_dot = edit(
    task=2,
    title="Always demands the last dot.",
    hint="Tokens such as U.S.A keep their dots. When may the last dot be missing?",
    old="else 1  # Ph.D.",
    new="else 0  # Ph.D.",
)
never_needs_the_last_dot = edit(
    task=2,
    title="Never demands the last dot.",
    hint="Tokens such as Ph.D and t.co lose their dots. When may the last dot be missing?",
    old="else 1  # Ph.D.",
    new="else 2  # Ph.D.",
)
checks_the_last_group = edit(
    task=2,
    title="Lets the last dot go if the last group is a single letter.",
    hint="Tokens such as Ph.D lose their dots. With no last dot, how long may each group be?",
    old='if token.endswith(".") else 1',
    new='if token.endswith(".") or len(groups[-1]) == 1 else 1',
)
one_group = edit(
    task=2,
    title="Takes one group for an abbreviation.",
    hint="Tokens such as Mr. lose their dot. How many groups does an abbreviation need?",
    old="len(groups) >= 2",
    new="len(groups) >= 1",
)
ascii_groups = edit(
    task=2,
    title="Knows only the letters A to Z.",
    hint="Abbreviations such as É.U. keep their dots. What counts as a letter?",
    old="g.isalpha()",
    new="g.isalpha() and g.isascii()",
)
digits_in_groups = edit(
    task=2,
    title="Takes digits for letters.",
    hint="Tokens such as 1.2. lose their dots. What counts as a letter?",
    old="g.isalpha()",
    new="g.isalnum()",
)
matches_the_start = edit(
    task=2,
    title="Looks only at the start of the token.",
    hint="Tokens such as U.S.'s lose their dots, though they only begin as an abbreviation does."
    " Is the token checked to its end?",
    old="if dotted else",
    new=r'if dotted or regex.match(r"(\p{L}{1,2}\.){2}", token) else',
)

leaves_ca = edit(
    task=3,
    title="Leaves ca and wo as they are.",
    hint="can't gives ca, and won't gives wo. Which hosts change their spelling before n't?",
    old='BEFORE_NOT.get(host, host) if words[:1] == ["not"] else host',
    new="host",
)
changes_hosts_anywhere = edit(
    task=3,
    title="Changes ca, wo, sha and ai before any clitic.",
    hint="ai'll gives be, not ai. Before which clitic do those hosts change?",
    old='if words[:1] == ["not"] else',
    new="if words else",
)
changes_hosts_before_any_not = edit(
    task=3,
    title="Changes a host if n't comes anywhere after it.",
    hint="The host of wo'dn't changes, though 'd stands between it and n't. Which clitic decides?",
    old='words[:1] == ["not"]',
    new='"not" in words',
)
expands_possessives = edit(
    task=3,
    title="Takes every 's for is.",
    hint="Possessives such as mary's are split. After which hosts does 's become is?",
    old=" and host[:-2] in BEFORE_IS",
    new="",
)
one_clitic = edit(
    task=3,
    title="Takes off one English clitic only.",
    hint="Only the last English clitic comes off. Can what is left end in another?",
    old="while clitic := next((c for c in ENGLISH",
    new="if clitic := next((c for c in ENGLISH",
)
reversed_clitics = edit(
    task=3,
    title="Lists English clitics from last to first.",
    hint="shouldn't've gives have before not. In which order do the clitics come off?",
    old="    words.reverse()\n",
    new="",
)
strips_letters = edit(
    task=3,
    title="Takes a clitic off with rstrip.",
    hint="The host loses letters too: we're gives w. Is a set of characters stripped, where one"
    " ending should come off?",
    old="end -= len(clitic)",
    new="end = len(token[:end].rstrip(clitic))",
)
keeps_empty_hosts = edit(
    task=3,
    title="Keeps an empty host.",
    hint="A token that is only a clitic gives an empty string too. What becomes of an empty host?",
    old="[word for word in words if word]",
    new="words",
)
one_french_clitic = edit(
    task=3,
    title="Takes off one French clitic only.",
    hint="Only the first French clitic comes off. Can what is left start with another?",
    old="while clitic := next((c for c in FRENCH",
    new="if clitic := next((c for c in FRENCH",
)
never_si = edit(
    task=3,
    title="Always takes s' for se.",
    hint="s'il gives se. What does s' stand for before il and ils?",
    old='words[-1] = "si"',
    new="pass",
)
si_before_any_il = edit(
    task=3,
    title="Gives si before any host that starts with il.",
    hint="s'illumine gives si. Is it enough that the host starts with il?",
    old='host in ("il", "ils")',
    new='host.startswith("il")',
)

ignores_a_known_word = edit(
    task=4,
    title="Shortens a word that is in the vocabulary.",
    hint="A word such as www is shortened although the vocabulary has it. What is the first step?",
    old="    if word in vocabulary:\n        return word\n    pieces",
    new="    pieces",
)
shortest_spelling = edit(
    task=4,
    title="Prefers the shortest spelling.",
    hint="goood gives god although good is known too. Which known spelling wins?",
    old="(-len(spelling), spelling)",
    new="(len(spelling), spelling)",
)
first_spelling_found = edit(
    task=4,
    title="Returns the first known spelling that it tries.",
    hint="Of several known spellings, a shorter or later one is sometimes chosen. Are all of them"
    " compared?",
    old="lambda spelling: (-len(spelling), spelling)",
    new='[*map("".join, product(*choices))].index',
)
first_found_in_a_tie = edit(
    task=4,
    title="Takes the first that it tries of equally long spellings.",
    hint="Of equally long spellings, the one with the earlier double letter wins. Which should?",
    old="(-len(spelling), spelling)",
    new='(-len(spelling), [*map("".join, product(*choices))].index(spelling))',
)
last_in_a_tie = edit(
    task=4,
    title="Takes the last of equally long spellings.",
    hint="looosss gives loss, not loos. Which of two equally long spellings wins?",
    old="min(known, key=lambda spelling: (-len(spelling), spelling)",
    new="max(known, key=lambda spelling: (len(spelling), spelling)",
)
all_stretches_alike = edit(
    task=4,
    title="Shortens all stretches to the same length.",
    hint="A spelling with one stretch single and another double is missed. Is every mixture tried?",
    old="product(*choices)",
    new="[[c[0] for c in choices], [c[-1] for c in choices]]",
)
shortens_doubles = edit(
    task=4,
    title="Takes a double letter for a stretch.",
    hint="A double letter is shortened too. How many copies of a letter make a stretch?",
    old=r"\1{2,}",
    new=r"\1+",
)
stretches_digits = edit(
    task=4,
    title="Takes digits and underscores for letters.",
    hint="Runs of digits are shortened, as in 1000. What counts as a letter?",
    old=r"(\p{L})",
    new=r"(\w)",
)
stretches_anything = edit(
    task=4,
    title="Shortens a run of any character.",
    hint="Runs of digits and punctuation are shortened, as in 1000!!!. What can be a stretch?",
    old=r"(\p{L})",
    new="(.)",
)
ascii_stretches = edit(
    task=4,
    title="Shortens only the letters a to z.",
    hint="Stretches of letters such as é and ж stay. What counts as a letter?",
    old=r"(\p{L})",
    new="([a-z])",
)
gives_up_at_eight = edit(
    task=4,
    title="Gives up at 8 stretches.",
    hint="With exactly 8 stretches, a known spelling is missed. How many are too many?",
    old="> MOST_STRETCHES",
    new=">= MOST_STRETCHES",
)
goes_on_past_eight = edit(
    task=4,
    title="Still searches with more than 8 stretches.",
    hint="With 9 stretches, the answer still comes from the vocabulary. When is that step skipped?",
    old="MOST_STRETCHES = 8",
    new="MOST_STRETCHES = 12",
)

counts_tokens = edit(
    task=5,
    title="Counts occurrences instead of documents.",
    hint="A word that is repeated in one document ranks too high. How often does it count there?",
    old="set(map(str.casefold, document))",
    new="map(str.casefold, document)",
)
folds_after_the_set = edit(
    task=5,
    title="Counts The and the in one document as two.",
    hint="A word that one document has in two cases, as The and the, counts twice. Are repeats"
    " dropped before or after folding?",
    old="set(map(str.casefold, document))",
    new="map(str.casefold, set(document))",
)
ties_as_first_seen = edit(
    task=5,
    title="Leaves ties in the order first seen.",
    hint="Words that tie come out in the order in which they were met. Which order is asked for?",
    old="(-spread[word], word)",
    new="-spread[word]",
)
ties_backwards = edit(
    task=5,
    title="Puts ties in reverse sorted order.",
    hint="Words that tie come out from z to a. Is their order reversed along with the counts?",
    old="(-spread[word], word))",
    new="(spread[word], word), reverse=True)",
)
finds_by_lower = edit(
    task=5,
    title="Lower-cases the documents' words.",
    hint="ß and ss count as different words. Which method is made for comparing text?",
    old="map(str.casefold, document)",
    new="map(str.lower, document)",
)
unfolded_stop_words = edit(
    task=5,
    title="Does not fold the stop words.",
    hint="A stop word with capitals, such as OF, removes nothing. Are both sides case-folded?",
    old="set(map(str.casefold, stop_words))",
    new="set(stop_words)",
)
returns_folded_tokens = edit(
    task=5,
    title="Returns the tokens case-folded.",
    hint="The tokens that remain lose their capitals. Which spelling goes into the answer?",
    old="[token for token in tokens if",
    new="[token.casefold() for token in tokens if",
)


@mistake(
    task=5,
    replaces="remove_stop_words",
    hint="A stop word directly after another stays. Is the list changed while a loop runs over it?",
)
def removes_while_looping(tokens: list[str], stop_words: list[str]) -> list[str]:
    """Removes tokens from the list that it loops over."""
    for token in tokens:
        if not reference.remove_stop_words([token], stop_words):
            tokens.remove(token)
    return tokens


replaces_everywhere = edit(
    task=6,
    title="Replaces an ending wherever it occurs.",
    hint="An ending's letters also change earlier in the word: sisters gives iter. Is only the end"
    " replaced?",
    old="word[: -len(old)] + new",
    new="word.replace(old, new)",
)
whole_word_as_ending = edit(
    task=6,
    title="Lets a rule take the whole word.",
    hint="A rule is applied to a word that is only its ending, such as ies. When does a rule fit?",
    old=" and word != old",
    new="",
)
all_but_vowels = edit(
    task=6,
    title="Takes all but a, e, i, o and u for consonants.",
    hint="The doubling rule also halves pairs such as éé or 77. Which characters are consonants?",
    old="[b-df-hj-np-tv-z]",
    new="[^aeiou]",
)


@mistake(
    task=6,
    replaces="candidates",
    hint="Very short words, such as ed and king, raise IndexError. Are there always two letters"
    " before the ending?",
)
def indexes_a_short_stem(word: str) -> list[str]:
    """Compares the last two letters of a stem that has fewer."""
    if re.fullmatch(".?(ed|ing|er|est)", word):
        raise IndexError("string index out of range")
    found: list[str] = reference.candidates(word)
    return found


rules_before_word = edit(
    task=6,
    title="Tries the rules before the word itself.",
    hint="A word that is in the vocabulary, such as news, is still changed. Does it need a rule?",
    old="[word, *candidates(word)]",
    new="[*candidates(word), word]",
)
vocabulary_before_exceptions = edit(
    task=6,
    title="Looks in the vocabulary before the exceptions.",
    hint="A word that is in both the vocabulary and the exceptions stays. Which comes first?",
    old="if word in exceptions:",
    new="if word in exceptions and word not in vocabulary:",
)

drops_own_lemmas = edit(
    task=7,
    title="Never lists a form that is its own lemma.",
    hint="A form that is its own lemma, such as his, gets no entry. What if the rules change it?",
    old="if lemma != look_up(form, vocabulary, {})",
    new="if form != lemma != look_up(form, vocabulary, {})",
)
tie_in_sorted_order = edit(
    task=7,
    title="Gives a tie to the lemma that sorts first.",
    hint="Of lemmas that tie, the first in the alphabet is chosen. Which should win?",
    old="max(lemmas, key=",
    new="max(sorted(lemmas), key=",
)


@mistake(
    task=7,
    replaces="learn_exceptions",
    hint="A form gets the last lemma that the rules miss, even a rare one. Are its lemmas counted?",
)
def never_counts(pairs: list[tuple[str, str]], vocabulary: set[str]) -> dict[str, str]:
    """Enters every pair that the rules get wrong."""
    return {f: lemma for f, lemma in pairs if reference.look_up(f, vocabulary, {}) != lemma}


@mistake(
    task=8,
    replaces="lemmatize",
    hint="Unknown words such as vlogging, and irregular forms such as went, come back unchanged."
    " What can be done where look_up knows nothing?",
)
def only_looks_up(tokens: list[str], vocabulary: set[str], exceptions: dict[str, str]) -> list[str]:
    """Does no more than Task 6."""
    return [reference.look_up(reference.fold(token), vocabulary, exceptions) for token in tokens]


def _stems_and_lemmas(
    tokens: list[str], vocabulary: set[str], exceptions: dict[str, str]
) -> list[tuple[str, str]]:
    """Each token less any ed or ing, if its lemma is a guess, and that lemma."""
    lemmas = reference.lemmatize(tokens, vocabulary, exceptions)
    return [
        (lemma if lemma in vocabulary else re.sub("(ed|ing)$", "", token), lemma)
        for token, lemma in zip(tokens, lemmas, strict=True)
    ]


@mistake(
    task=8,
    replaces="lemmatize",
    hint="A guess keeps a doubled consonant: vlogging gives vlogg. When should one of the two go?",
)
def keeps_doubles(tokens: list[str], vocabulary: set[str], exceptions: dict[str, str]) -> list[str]:
    """Guesses without undoing a doubled consonant."""
    pairs = _stems_and_lemmas(tokens, vocabulary, exceptions)
    return [stem if stem == lemma + lemma[-1:] else lemma for stem, lemma in pairs]


@mistake(
    task=8,
    replaces="lemmatize",
    hint="A guess for a word in ating or ized ends in at or iz. When does an e come back?",
)
def adds_no_e(tokens: list[str], vocabulary: set[str], exceptions: dict[str, str]) -> list[str]:
    """Guesses without bringing back an e."""
    pairs = _stems_and_lemmas(tokens, vocabulary, exceptions)
    return [stem if stem + "e" == lemma else lemma for stem, lemma in pairs]


lowers_tokens = edit(
    task=8,
    title="Lower-cases tokens instead of folding them.",
    hint="Lemmas keep characters such as ’ and ｑ. Is each token folded, as in Task 1?",
    old="word, before = fold(token),",
    new="word, before = token.lower(),",
)


@mistake(
    task=9,
    replaces="split_morphemes",
    hint="A word whose root changed its spelling, such as baking or stopped, stays in one piece."
    " Are the changes in the table undone before the root is looked up?",
)
def needs_the_root_as_written(words: list[str], vocabulary: set[str]) -> list[list[str]]:
    """Cuts only where the letters that remain are a known word."""
    splits = zip(words, reference.split_morphemes(words, vocabulary), strict=True)
    return [parts if "".join(parts) == word else [word] for word, parts in splits]


@mistake(
    task=9,
    replaces="split_morphemes",
    hint="Words such as stopped stay in one piece. Is the root also tried with a single consonant?",
)
def misses_doubled_roots(words: list[str], vocabulary: set[str]) -> list[list[str]]:
    """Does not undo a doubled consonant."""
    splits = zip(words, reference.split_morphemes(words, vocabulary), strict=True)
    return [[word] if re.search(r"(.)\1(ed|ing)$", word) else parts for word, parts in splits]


@mistake(
    task=9,
    replaces="split_morphemes",
    hint="Words such as stories stay in one piece. Can two changes of spelling come together?",
)
def misses_ies(words: list[str], vocabulary: set[str]) -> list[list[str]]:
    """Does not undo both changes in ies."""
    splits = zip(words, reference.split_morphemes(words, vocabulary), strict=True)
    return [[word] if word.endswith("ies") else parts for word, parts in splits]
