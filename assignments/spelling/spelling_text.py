"""Makes the text to proofread: the corpus's sentences, with misspellings, names and slang."""

import re
from collections import defaultdict
from random import Random
from types import ModuleType
from typing import Any

from autograder.corpora import InputError, Split, is_crude

SENTENCES = 500
ERRORS = 300
LEAST_ERRORS = 80
NAMES = 80  # to put in lower case
LONGEST_SENTENCE = 300  # characters
SHORTEST_ERROR = 4  # letters; treebanks also mark "u" and "pls", which are slang here
FARTHEST_MARKED = 2  # edits

# Model-written. Each split has every other word, so a list of the visible ones does not help.
SLANG = """
    lol omg btw tbh idk imo fyi brb smh ikr ngl irl nvm thx meh ugh nah yay aww hmm duh huh heh oof
    pfft psst argh woah whoa haha hehe lolz rofl imho iirc ttyl fwiw bruh yeet yolo fomo welp nope
    oops phew geez jeez gosh yikes dunno lemme gimme kinda sorta innit wowza yippee woohoo whoops
    hahaha yessir cheerio blimey crikey totes obvs alrighty anyhoo whatevs hooray mmhmm booyah
    huzzah sheesh gotcha wassup howdy yall yeah yass yeesh yowza yuck yummy zomg whee whew whoop
    woot wooo welps ouch oopsie okie okies dokey nada natch nuff noob newb nerdy nifty mate matey
    lols lulz legit kewl kthx jelly janky hella hiya heya hunh golly gawd gawsh fave faves feels
    emoji ditto dude dawg darn dang dangit derp deets defo drat chill cray cuppa comfy brill bestie
    bruv bleh blah bingo bonkers bummer boohoo awks arvo amirite afaik asap aight ahem adios ciao
    shucks simp slay snazzy soz spiffy stan swag tada tbqh teehee thang tldr toodles tsktsk vibes
    voila wack wanna gonna gotta outta oughta lotsa coulda woulda shoulda betcha dontcha whatcha
    hafta prolly probs preggo peeps pwned rando sesh selfie vacay veggie wifey hubby kiddo doggo
    cringe hangry inspo merch meme mkay nomnom oomph pshaw righto rizz sammich skint smol snark
"""

NAME = re.compile(r"(?<= )[A-Z][a-z]{3,}(?=[ ,.])")

Error = tuple[int, int, str]
Line = tuple[str, list[Error]]


def misspelled_text(
    split: Split,
    counts: dict[str, int],
    pairs: list[tuple[str, str]],
    random: Random,
    reference: ModuleType,
) -> dict[str, Any]:
    lines = [line for line in marked_lines(split) if is_fair(line, split, counts, reference)]
    random.shuffle(lines)
    lines = sorted(lines, key=lambda line: not line[1])[:SENTENCES]  # keeps the real errors
    marked = sum(len(errors) for _, errors in lines)
    typos = defaultdict(list)
    for typo, word in pairs:
        if len(typo) >= SHORTEST_ERROR:
            typos[word].append(typo)
    total = marked
    for number, (text, errors) in enumerate(lines):
        spans = reference.suspects(text, ())
        options = [(a, b, typo) for a, b in spans for typo in typos.get(text[a:b], ())]
        if options and not errors and total < ERRORS:
            start, end, typo = random.choice(options)
            typos[word := text[start:end]].remove(typo)  # so that no one typo weighs much
            lines[number] = text[:start] + typo + text[end:], [(start, start + len(typo), word)]
            total += 1
    if total < LEAST_ERRORS:
        raise InputError(
            f"spelling needs {LEAST_ERRORS} sentences of common English words in each split of "
            "the corpus. Use a larger one."
        )
    lines = with_slang(with_small_names(lines, split), split, counts, random)
    random.shuffle(lines)
    text, errors = joined(lines)
    return {"text": text, "errors": errors, "marked": marked}


def with_small_names(lines: list[Line], split: Split) -> list[Line]:
    """Puts names that no dictionary has in lower case, each once. No span moves."""
    done: set[str] = set()

    def lowered(match: re.Match[str]) -> str:
        name = match[0].lower()
        if name in split.counts or name in done or len(done) >= NAMES:
            return match[0]
        done.add(name)
        return name

    return [(NAME.sub(lowered, text), errors) for text, errors in lines]


def with_slang(
    lines: list[Line], split: Split, counts: dict[str, int], random: Random
) -> list[Line]:
    slang = [word for word in SLANG.split() if word not in counts][split.hidden :: 2]
    ends = dict(zip(random.sample(range(len(lines)), len(lines)), slang, strict=False))
    return [
        (f"{text} {ends[number]}" if number in ends else text, errors)
        for number, (text, errors) in enumerate(lines)
    ]


def marked_lines(split: Split) -> list[Line]:
    try:
        sentences = split.sentences
    except InputError:  # plain text will do, since the errors can all be planted
        pieces = re.split(r"(?<=[.!?])\s+|\n\n", split.prose[:400_000])
        return [(" ".join(piece.split()), []) for piece in pieces if piece.strip()]
    return [
        (s.text, [(w.start, w.end, w.correct) for w in s.words if w.correct is not None])
        for s in sentences
    ]


def is_fair(line: Line, split: Split, counts: dict[str, int], reference: ModuleType) -> bool:
    """Whether its errors are all of the handout's kind, and its other words need no larger list."""
    text, errors = line
    spans = reference.suspects(text, counts)
    return (
        len(text) <= LONGEST_SENTENCE
        and not any(text[start:end] in split.counts for start, end in spans)
        and all(
            (start, end) in spans
            and end - start >= SHORTEST_ERROR
            and word in counts
            and reference.swap_distance(text[start:end], word) <= FARTHEST_MARKED
            for start, end, word in errors
        )
        and not is_crude(text)
    )


def joined(lines: list[Line]) -> Line:
    errors, offset = [], 0
    for text, own in lines:
        errors += [(offset + start, offset + end, word) for start, end, word in own]
        offset += len(text) + 1
    return "\n".join(text for text, _ in lines), errors
