"""Wrong normalisers and lemmatizers that students write, each with the hint that it earns."""

import reference

from autograder.release import edit, mistake

lower_for_casefold = edit(
    task=1,
    title="Lower-cases instead of folding.",
    hint="str.lower leaves ß alone. Which method is made for comparing text?",
    old="text).casefold()",
    new="text).lower()",
)
keeps_curly_apostrophes = edit(
    task=1,
    title="Keeps the curly apostrophe.",
    hint="No normal form straightens ’. That is a step of its own.",
    old=""".replace("’", "'")""",
    new="",
)


@mistake(task=1, replaces="strip_accents", hint="Not all that is outside ASCII is an accent.")
def keeps_only_ascii(text: str) -> str:
    """Deletes everything outside ASCII."""
    return reference.strip_accents(text).encode("ascii", "ignore").decode()


@mistake(task=2, replaces="undot", hint="Check the shape of the whole token before removing dots.")
def removes_every_dot(token: str) -> str:
    """Removes the dots of any token."""
    return token.replace(".", "")


leaves_ca = edit(
    task=3,
    title="Leaves ca and wo as they are.",
    hint="Four hosts change their spelling before n't.",
    old='BEFORE_NOT.get(host, host) if words[:1] == ["not"] else host',
    new="host",
)
expands_possessives = edit(
    task=3,
    title="Takes every 's for is.",
    hint="'s may be a possessive. After which hosts does it become is?",
    old=" and host[:-2] in BEFORE_IS",
    new="",
)
one_clitic = edit(
    task=3,
    title="Takes off one English clitic only.",
    hint="What is left when a clitic comes off may end in another.",
    old="while clitic := next((c for c in ENGLISH",
    new="if clitic := next((c for c in ENGLISH",
)
shortest_spelling = edit(
    task=4,
    title="Prefers the shortest spelling.",
    hint="Several spellings are in the vocabulary. Which does the handout say wins?",
    old="(-len(spelling), spelling)",
    new="(len(spelling), spelling)",
)
shortens_doubles = edit(
    task=4,
    title="Takes a double letter for a stretch.",
    hint="How many copies of a letter make a stretch?",
    old=r"\1{2,}",
    new=r"\1+",
)
counts_tokens = edit(
    task=5,
    title="Counts occurrences instead of documents.",
    hint="A word counts once for a document, however often it occurs there.",
    old="set(map(str.casefold, document))",
    new="map(str.casefold, document)",
)
rules_before_word = edit(
    task=6,
    title="Tries the rules before the word itself.",
    hint="This word is in the vocabulary as it stands. Does it need a rule?",
    old="[word, *candidates(word)]",
    new="[*candidates(word), word]",
)
vocabulary_before_exceptions = edit(
    task=6,
    title="Looks in the vocabulary before the exceptions.",
    hint="This word is in both the vocabulary and the exceptions. Which comes first?",
    old="if word in exceptions:",
    new="if word in exceptions and word not in vocabulary:",
)
drops_own_lemmas = edit(
    task=7,
    title="Never lists a form that is its own lemma.",
    hint="A form that is its own lemma needs an entry too, if the rules would change it.",
    old="if lemma != look_up(form, vocabulary, {})",
    new="if form != lemma != look_up(form, vocabulary, {})",
)
