"""The texts that test each rule, as templates for data.py to fill.

A `|` marks each cut. `{0}`, `{1}` and `{2}` take the choices that follow the template, each of them
at least once. `{word}` and the other FILLERS are drawn at random. A `¦` stands for a real `|`,
which a pattern such as `[.|!|?]` takes for a mark.
"""

import re
import runpy
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from random import Random
from typing import Any

LEAST_TEXTS = 4  # from one template
MANY = 40  # more than re.UNICODE, which is 32 where it is passed as `maxsplit` by mistake

# The stub's tables are the ones that students are promised.
STUB = runpy.run_path(str(Path(__file__).with_name("segmenter.py")))
NEVER_FINAL, ABBREVIATIONS, OPENERS = (
    sorted(STUB[table]) for table in ("NEVER_FINAL", "ABBREVIATIONS", "OPENERS")
)
MARKS, OPENING, CLOSING_QUOTES, CLOSING = (
    STUB[table] for table in ("MARKS", "OPENING", "CLOSING_QUOTES", "CLOSING")
)

WORDS = re.findall(
    r"\w+",
    """river garden window market letter engine harbour village teacher morning bridge ticket
    kitchen valley journey painter blanket orchard lantern station winter basket meadow
    carried opened followed painted reached watched borrowed counted mended crossed gathered
    quiet narrow golden distant heavy gentle early crowded hollow bright under beside toward""",
)
# No segmenter would list these as openers, and none begins like one.
NAMES = ["Okafor", "Maria", "Lindgren", "Rossi", "Kumar", "Gruber", "Petra", "Duarte", "Zhang"]
NAMES += ["Kowalski", "Fatima", "Larsen", "Nguyen", "Osei", "Quiroga", "Ramirez", "Vargas", "Zofia"]
FILLERS = {
    "{word}": WORDS,
    "{name}": NAMES,
    "{opener}": OPENERS,
    "{short}": ABBREVIATIONS,
    "{number}": [str(number) for number in range(10, 100)],
}
FILLER = re.compile("|".join(map(re.escape, FILLERS)))

DOTTED = [
    "U.S.",
    "U.K.",
    "a.m.",
    "p.m.",
    "U.S.A.",
    "m.p.h.",
    "D.C.",
    "I.O.U.",
    "U.N.E.S.C.O.",
    "G.m.b.H.",
    "É.U.",
    "Ö.B.",
    "т.д.",
]
INSIDE_WORDS = ["3.14", "$12.40", "example.org", "a.b@example.com", "x.com/?q=a!b", "ended.Then"]
RUNS = ["?!", "!!!", "??", "...?", "…!", "!.", "..?", "…."]
ELLIPSES = ["..", "...", "....", "…", "?..", "!…"]
SPACES = ["  ", "\n", " \n", "\r\n", "\r", *"\t\f\v\x85\u00a0\u2003\u2028\u3000"]
EDGES = [" ", "  ", "\n", "\t", " \n ", "\u00a0"]
WIDE = " " * 3 * MANY
LONG_WORD = "example.org/" + "page/" * MANY
BLANK_LINES = ["\n\n", "\n\n\n", "\n \n", "\r\n\r\n", "\n\t\n", "\n  \t \n", " \n\n  ", "\n\n \n\n"]
LINE_BREAKS = ["\n", "\r\n", " \n ", "\n\t", "\n   ", "\r\r", "\n\r", "\f\f", "\u2028\u2028"]

# Each rule's words in the handout, and its templates.
Rules = dict[str, list[tuple[Any, ...]]]
WHITE_SPACE = "white space is what str.isspace() accepts"

NAIVE: Rules = {
    "cuts after every": [
        ("{name} {word}{0}| {name} {word}{1}| {word}{2}", ".!?", ".!?", ".!?"),
        ("{name} {word}{0}| {number} {word}.", ["?!", "...", "!!!", "…?"]),
        ("{0}| {name} {word}.", ["Dr.", "J.", "U.S.", "3.50.", "?", "."]),
        ("{name} {word}.|" + " Go!|" * MANY,),
    ],
    "cuts nowhere else": [
        ("{name} {0} {word}.| {name}.", INSIDE_WORDS),
        ("{word}{0} {name} {word}.", ["…", '."', "!”", "?)", ".'", ";", ":", ",", "\n\nThe"]),
        ("{word}{0} {name}.", "¦。"),
    ],
    "loses its outer white space": [
        ("{0}{name} {word}.|{1}{name}!", EDGES, EDGES),
        ("{name}{0}{word}.| {name} {word}{1}", EDGES, EDGES),
    ],
    "Text after the last cut": [("{name}{0}| {word} {word}", ".!?"), ("{name} {word}",)],
    "No piece is empty": [("{0}", ["", *EDGES]), ("{name} {word}{0}|{1}", ".!?", EDGES)],
    WHITE_SPACE: [("{name}{0}|{1}{word}.", ".!?", SPACES), ("{name}.\u200b{word}.",)],
}
BOUNDARIES: Rules = {
    "just past a sentence's last character": [
        ("{name} {word}{0}| {opener} {word}{1}| {number} {word}.", MARKS, MARKS),
        ("{0}| {name} {word}.", ["Dr. Lee left.", "(Why?)", "Été [1]", "a+b*c", "One\nline."]),
    ],
    "The last sentence has no boundary": [
        ("{name} {word}.| {opener} {word}{0}", ["", ".", "?", ". ", "!\n", ".  ", " ", "…"])
    ],
    "any amount of white space before a sentence": [
        ("{name} {word}.|{0}{opener} {word}!|{0}{number}.", ["", WIDE, *SPACES]),
        ("{0}{name} {word}.| {opener} {word}.", EDGES),
        ("{name}.|{opener}.|{word}",),
    ],
    "from where the one before it ended": [
        ("{0}.| {0}.| {0}.| {name}.", NAMES[:4]),
        ("{name} {0}.| {0}.| {word}!", WORDS[:4]),
        ("{0}!| {name}.| {0}!", NAMES[:4]),
        ("{name}?|?| {word}.",),
    ],
    "No sentences, or one": [("{0}", ["", " "]), ("{0}{name} {word}.{0}", ["", *EDGES])],
}
GAPS: Rules = {
    "just past each word but the last": [
        ("{name}| {word}| {word}| {word}",),
        ("{0}| {0}| a| {0}| I", WORDS[:4]),
        ("{0}", ["", "alone", "I"]),
        ("{name}| " + LONG_WORD + "| {word}",),
    ],
    "Punctuation is part of the word": [
        ("{name}| {0}| {word}.", [*INSIDE_WORDS, "(Dr.", "it's", "-", "café,", "“well-known”"])
    ],
    "at either end of the paragraph makes no gap": [
        ("{0}{name}| {word}| {word}", EDGES),
        ("{name}| {word}{0}", EDGES),
        ("{0}{1}{0}", EDGES, ["", "alone"]),
    ],
    "Several spaces in a row": [("{name}|{0}{word}| {word}", [" " * n for n in range(2, 10)])],
    WHITE_SPACE: [("{name}|{0}{word}| {word}", SPACES), ("{name}\u200b{word}| {word}",)],
}
PARAGRAPHS: Rules = {
    "cuts at each blank line": [
        ("{name} {word}.|{0}{name}|{0}{word} {word}.", BLANK_LINES),
        ("{name}|\n\n{word} {word}.",),
        ("{name}|\n" + WIDE + "\n{word}.",),
        ("{name} {word}" + "|\n\nGo." * MANY,),
        ("{name}|\n\n{0}|\n\n{word}.", ["I", "7", "***", "-"]),
    ],
    "A single line break is ordinary": [
        ("{name}{0}{word}{0}{word}.", LINE_BREAKS),
        ("{name}\n{word}.|\n\n{name}\n{word}.",),
    ],
    "Paragraphs are exact substrings": [
        ("{0}{name}{0}{word}.{0}", EDGES),
        ("{name}  {word}{0}|\n\n{0}{name}\t{word}.", [" ", "  ", "\t"]),
    ],
    "No paragraph is empty": [
        ("{0}", ["", " ", "\n", "\n\n", " \n\n\t"]),
        ("{0}{name} {word}.|{0}{word}.{0}", ["\n\n", "\n\n\n", "\n\n\n\n", "\n\n \n\n"]),
    ],
    WHITE_SPACE: [("{name}|\n{0}\n{word}.{0}", SPACES), ("{name}\n\u200b\n{word}.",)],
}
CANDIDATES: Rules = {
    "run of one or more marks": [
        ("{name} {word}{0}| {name}{1}| {word}", MARKS, MARKS),
        ("{name} {word}{0}| {word}", RUNS + ELLIPSES),
        ("{0}| {word} {0}| {0}| {name}", ["Dr.", "U.S.", "?!", ".", "so."]),
    ],
    "; and : are not marks": [
        ("{name}{0} {word}.| {name}", ";:,-¦。"),
        ("{name}{0} {word}", [";", ":", ")", "”", ""]),
        ("",),
    ],
    "the one at the very end is listed too": [
        ("{name}.| {word}{0}|", [*MARKS, "?!", "...", ".”", "!)"]),
        ("{0}{name} {word}.|{0}", EDGES),
    ],
}
CLOSERS: Rules = {
    "closing quotes and brackets that touch": [
        ("{name} {word}{0}{1}| {name}", MARKS, CLOSING),
        ("{word}{0}{1}{2}| {word}", ["!", "?!", "..."], CLOSING, CLOSING),
        ("{name} {word}{0}| {word}", ['?"!', '").', ".’”)]"]),
    ],
    "This quote does not touch": [
        ("{name} {word}.| {0}{1}", CLOSING, ["Why", " Why"]),
        ('{word}{0}| "{name}', MARKS),
        ("{0} {word}.|", CLOSING),
    ],
    "must be followed by white space": [
        ("{name} {0} {word}.| {name}", [*INSIDE_WORDS, "etc.,", "“go!”,", "(a.)b", "so...no"]),
        ("{word}.{0} {name}", "Xx7_,;:-*/%>([{“‘«‹¦"),
    ],
    WHITE_SPACE: [("{name}{0}|{1}{word}", MARKS, SPACES), ("{name}.\u200b{word}",)],
}

# From here to JOINTS a template is two words. Those of Task 8 serve Task 9 too.
TITLES: Rules = {
    "If the word is: in NEVER_FINAL": [
        ("{0} {name}", NEVER_FINAL),
        ("{0} {opener}", NEVER_FINAL),
        ("{0} {1}", ["Dr.", "e.g.", "al.", "vs."], ["river", "12"]),
    ],
    "an initial: one capital letter": [
        ("{0}. {name}", "ABCDEFGHJKLMNOPQRSTUVWXYZÉÖЖΩ"),
        ("{0}. {1}", "AJÉ", ["The", "He", "river", "12"]),
        ("I.| {0}", ["He", "Maria", "river", "The"]),
        ("{0}.| {name}", ["x", "q", "z", "é", "ж", "語", "OK", "TV", "Bo", "%", "+"]),
    ],
    "anything else": [
        ("{word}.| {0}", ["Maria", "The", "river", "12"]),
        ("{0}| {name}", ["1999.", "3.50.", "example.org.", "Paris.", "NASA.", "(yes)."]),
    ],
}
NUMBERS: Rules = {
    "unless the next word starts with a digit": [
        ("{0} {1}{number}", ["no.", "No."], "0123456789"),
        ("{0} {number}{1}", ["no.", "No."], ["b", ",", "-4", ")", "th", "/5"]),
        ("{0} {1}", ["no.", "No."], "07"),
        *(
            (f"{no}| {after}",)
            for no in ("no.", "No.")
            for after in ("{opener}", "{name}", "{word}")
        ),
        ("{0}| {1}{number}", ["no.", "No."], "BK$#"),
        ("no.| {0}", ["five"]),
        ("{0}| {number}", ["casino.", "piano.", "not.", "note.", "nO."]),
    ],
}
SHORT_FORMS: Rules = {
    "If the word is: in ABBREVIATIONS": [
        ("{0}| {opener}", ABBREVIATIONS),
        ("{0} {name}", ABBREVIATIONS),
        ("{short} {0}", ["river", "early", "12", "1998", "&"]),
    ],
    "two or more single letters": [
        ("{0}| {opener}", DOTTED),
        ("{0} {name}", DOTTED),
        ("{0} {1}", DOTTED[:4], ["river", "12"]),
        ("{0}| {name}", ["4.2.", "b.7.", "x._.", "x.%.", "ab.cd.", "main.c.", "U.S.Army."]),
    ],
}
WHOLE_WORDS: Rules = {
    "is an opener if its leading letters": [
        ("{short}| {0}", OPENERS),
        ("{short}| {opener}{0}", [",", "'s", "’d", "…", "4", "_end", "-frame", ":", ")"]),
        ("{short} {0}", ["Theresa", "Helena", "Wendell", "Butler", "Ito", "Inès", "Aïda", "4A"]),
    ],
    "Compare whole words, capitals included": [
        ("{0}| {name}", ["sat.", "sun.", "SAT.", "Al."]),
        ("{0}| {1}", ["sat.", "sun.", "SAT.", "SUN."], ["river", "12"]),
        ("{0}| {name}", ["final.", "metal.", "PepsiCo.", "zinc.", "items.", "Drive.", "Janet."]),
        ("{short} {0}", ["the", "it", "and", "in", "we", "IT"]),
    ],
}
OPENINGS: Rules = {
    "at the start of both words": [
        ("{0}{1} {name}", [*OPENING, '("', "[“‘"], ["Dr.", "J.", "U.S.", "etc."]),
        ("{short}| {0}{opener}", [*OPENING, '("', "[“‘"]),
        ("{0}no. {number}", "([“"),
        ("No. {0}{number}", "([“"),
        ("{0}{1}| {0}{name}", "([“«", ["I.", "river."]),
        ("{short} {0}", ["(Maria", "“river", "«", "("]),
        ("no.| {0}", "«([“"),
        ("{0}J.| {name}", "#@$"),
    ],
}
DOTS = {
    "titles": TITLES,
    "numbers": NUMBERS,
    "abbreviations": SHORT_FORMS,
    "whole_words": WHOLE_WORDS,
    "openings": OPENINGS,
}
ENDS: Rules = {
    "every candidate ends a sentence": [
        ("{word}{0}| {name}", [*MARKS, *RUNS]),
        ("{word}{0}| {word}", [".", "!", "?", "?!", "!!!"]),
        ("{word}{0}| {number}", ".!?"),
    ],
    "closing quotes and brackets that touch": [
        ("{word}{0}{1}| {name}", MARKS, [*CLOSING, "”)", ")’”"]),
        ("{word}.| {0}{name}", OPENING),
    ],
    "must be followed by white space": [("{0} {name}", [*INSIDE_WORDS, "etc.,", "“go!”,"])],
    "; and : are not marks": [("{word}{0} {name}", ";:"), ("{word}{0} {opener}", ";:")],
}
LOWER_CASE: Rules = {
    "goes on if the next word starts in lower case": [
        *(("{word}" + mark + "{0} {word}", CLOSING_QUOTES) for mark in ".!?"),
        ("{word}{0}| {name}", ['."', "!”", "?’", "..."]),
        ("{word}{0} {1}", ["?”", '!"', "..."], ["élan", "жук", "iPhone", "eBay", "x2"]),
        ("{word}{0}| {1}", ["?”", "..."], ["Émile", "Жук", "I", "McKay", "語"]),
    ],
    "quote may be any of the candidate's closers": [
        ("{word}{0}{1}{2} {word}", ".!?", CLOSING_QUOTES, ")]}"),
        ("{word}{0}{2}{1} {word}", ".!?", CLOSING_QUOTES, ")]}"),
        ("{word}{0})”] {word}", ".!?"),
        ("{word}{0})]))” {word}", ".!?"),
        ("{word}{0}{1}| {word}", ".!?", [*")]}", "))"]),
        ("{0}{word}{1}| {word}", "\"'“«", ['".', "'s.", "”?", "!)"]),
    ],
    "An ellipsis is a run that ends in": [
        ("{word}{0} {word}", ELLIPSES),
        ("{word}{0}{1} {word}", ["...", "…"], ")]}"),
        ("{word}{0}| {name}", ELLIPSES),
        ("{word}{0}| {word}", ["...?", "…!", "..?", "….", "...so."]),
    ],
    "To see the next word's case": [
        ("{word}{0} {1}{word}", ["?”", "..."], [*OPENING, '("']),
        ("{word}{0}| {1}{name}", ["?”", "..."], '"“(['),
        ("{word}{0}| {1}", ["?”", "..."], ["12", "5th", "3rd", "$5", "#tag", "«", "("]),
    ],
}
SINGLE_DOTS: Rules = {
    "goes on if the run is a single dot": [
        ("{0} {name}", ["Dr.", "J.", "etc.", "U.S."]),
        ("{0}{1}| {name}", ["Dr", "J", "etc", "U.S"], ["?", "!", ".?", "..", "...", "…", "?."]),
        ("{0}| {name}", ["U.S.!", "etc.?", "U.S..", "Dr!.", "J…."]),
    ],
    "without the closers after its dot": [
        ("{0}{1} {name}", ["U.S.", "etc.", "Dr.", "J."], [*CLOSING, "”)"]),
        ("{short}{0} {word}", ")]}"),
        ("{short}{0}| {opener}", ")]”'"),
        ("{0}| {name}", ["(U.S.).", "“etc.”.", "(Dr)."]),
    ],
}
JOINTS = {"ends": ENDS, "lower_case": LOWER_CASE, "single_dots": SINGLE_DOTS}

LAYOUT: Rules = {
    "Sentences are exact substrings": [
        ("{0}{name}{0}{word}.|{0}{name} {word}!{0}", EDGES),
        ("{0}{1}| {0}{1}| {0}{1}", NAMES[:4], ".!?"),
        ("{0}", ["", " ", "\n\n", " \n\n\t", "?"]),
    ],
    "The end of a paragraph always ends": [
        ("{name} {word}.| {name} {word}{0}", ["", ",", ":", " Dr.", "?”", "..."]),
        ("{name} {0}|\n\n{word} {word}.", ["Dr.", "U.S.", "J.", "“why?”", "so...", "and", "list:"]),
    ],
    "cuts at each blank line": [("{name}|{0}{word}.| {name}.{0}", BLANK_LINES)],
    "A single line break is ordinary": [("{name}{0}{name} {word}.| {name}.", LINE_BREAKS)],
    WHITE_SPACE: [
        ("{name}{0}Dr.{0}{name} {word}.|{0}{name}.", SPACES),
        ("{name} {word}?”{0}{word} etc.|{0}{opener}{0}{word}.", SPACES),
    ],
    "from the word on either side": [
        ("{0} {name}.| {0} {name}.|\n\n{0} {name}", ["Dr.", "J.", "U.S.", "(Mr."]),
        ("{name} {0} {1} {name}.", ["Dr.", "J.", "Prof."], ["K.", "R.", "St."]),
        ("{name} {word} {0}", ["etc.| It", "U.S.| We.", "no. 5", "so... on", "why?” he"]),
        ("{name} so...{0}{word} etc.|{0}{opener} {word}.", [WIDE]),
    ],
}


def fill(random: Random, template: str, *slots: Sequence[str]) -> list[str]:
    """Write texts from a template, until each slot has had every one of its choices."""
    columns = [cycle(random.sample(slot, len(slot))) for slot in slots]
    texts = [
        FILLER.sub(lambda filler: random.choice(FILLERS[filler[0]]), template).format(
            *map(next, columns)
        )
        for _ in range(max([LEAST_TEXTS, *map(len, slots)]))
    ]
    return list(dict.fromkeys(texts))
