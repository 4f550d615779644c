"""A class of thirty for tests/course, with what was planted in it and the scores that follow."""

import json
import re
from datetime import datetime, timedelta, timezone

from harness import REFERENCE, STUB
from layouts import Person

# Five ways to write each function's body. No two students have more than one of them in common.
SPLIT = [
    "return [found.group() for found in re.finditer(r'\\w+|\\S', text)]",
    "spaced = re.sub(r'([^\\w\\s])', r' \\1 ', text)\nreturn spaced.split()",
    "out = []\nfor chunk in text.split():\n    out += filter(None, re.split(r'(\\W)', chunk))\n"
    "return out",
    "pattern = re.compile(r'\\w+|\\S')\nat, got = 0, []\nwhile hit := pattern.search(text, at):\n"
    "    got.append(hit[0])\n    at = hit.end()\nreturn got",
    "pieces = re.split(r'(\\W)', text)\nreturn [piece for piece in pieces if piece.strip() != '']",
]
COUNT = [
    "return dict(collections.Counter(w.lower() if fold_case else w for w in words))",
    "if fold_case:\n    words = list(map(str.lower, words))\n"
    "return {word: words.count(word) for word in set(words)}",
    "seen = collections.defaultdict(int)\nfor w in words:\n    if fold_case:\n"
    "        w = w.lower()\n    seen[w] += 1\nreturn dict(seen)",
    "key = str.lower if fold_case else str\nruns = itertools.groupby(sorted(words, key=key), key)\n"
    "return {word: len(list(run)) for word, run in runs}",
    "table = {}\nfor i in range(len(words)):\n    try:\n"
    "        table[[words[i], words[i].lower()][fold_case]] += 1\n    except KeyError as new:\n"
    "        table[new.args[0]] = 1\nreturn table",
]
UNIQUE = [
    "return [word for at, word in enumerate(words) if word not in words[:at]]",
    "kept = []\nfor word in words:\n    if word not in kept:\n        kept.append(word)\n"
    "return kept",
    "if len(words) == 0:\n    return []\n"
    "return words[:1] + unique([w for w in words if w != words[0]])",
    "firsts = {words.index(word) for word in words}\nreturn [words[i] for i in sorted(firsts)]",
    "order = collections.OrderedDict()\nfor word in words:\n    order.setdefault(word)\n"
    "return [*order.keys()]",
]
MEAN = [
    "if words == []:\n    raise ValueError\nreturn len(''.join(words)) / float(len(words))",
    "try:\n    return sum(len(w) for w in words) / len(words)\nexcept ZeroDivisionError:\n"
    "    raise ValueError('empty') from None",
    "total = n = 0\nfor word in words:\n    total, n = total + len(word), n + 1\nif n:\n"
    "    return total / n\nraise ValueError(n)",
    "sizes = [len(word) for word in words]\nmax(sizes)\nreturn math.fsum(sizes) / len(sizes)",
    "if len(words) > 0:\n    return list(itertools.accumulate(map(len, words)))[-1] / len(words)\n"
    "else:\n    raise ValueError('none')",
]
HEADS = "split_words(text)|count_words(words, fold_case=False)|unique(words)|mean_length(words)"
NAMES = """Ada Byron|Łukasz Wójcik|Søren Holm|Elif Yıldız|José Álvarez|प्रिया शर्मा|Sam Lee|Sam Lee
|Jörg Müller|Mei Chen|Tom O'Neil|Ana Cruz-Diaz|Omar Haddad|Ivy Stone|Ken Ito|Lia Rossi|Max Weber
|Nia Obi|Oli Berg|Pia Lund|Quy Tran|Rex Hall|Sia Rao|Ted Moss|Uma Nair|Val Roy|Wes Cole|Xia Wu
|Yan Popov|Zed Amin""".replace("\n", "").split("|")

SORTS, NEVER_FOLDS, RESUBMITS = (1, 7, 13, 19), (2, 8, 14), (3, 9, 15)
NOTHING, UNTOUCHED = 28, 29
COPIES = {25: 4, 26: 10, 27: "solutions/words/words.py"}  # from whom
# Of 90. Each of the two mistakes fails every test of a task that is worth 25.
SCORES = [
    0 if n in (NOTHING, UNTOUCHED) else 65 if n in SORTS + NEVER_FOLDS else 90 for n in range(30)
]


def own_work(n, sorts=False):
    a, b = divmod(n, 5)
    bodies = [SPLIT[a], COUNT[b], UNIQUE[(a + b) % 5], MEAN[(a + 2 * b) % 5]]
    if sorts:
        bodies[2] = "return sorted(set(words))"
    if n in NEVER_FOLDS:
        bodies[1] = bodies[1].replace(".lower()", "").replace("str.lower", "str")
    functions = [
        f"def {head}:\n    " + body.replace("\n", "\n    ") + "\n"
        for head, body in zip(HEADS.split("|"), bodies, strict=True)
    ]
    return ["import collections, itertools, math, re\n", *functions]


def files_of(n):
    if n == 25:
        renamed = re.sub(r"\b(word|text|table|order|i)\b", r"my_\1", "\n".join(own_work(4)))
        return {"words.py": f"# All my own work.\n{renamed}"}
    if n == 26:
        imports, *functions = own_work(10)
        return {"words.py": "\n# Next.\n".join([imports, *reversed(functions)])}
    if n == 27:
        cells = [{"cell_type": "code", "source": code} for code in REFERENCE.split("\n\n\n")]
        return {"words.ipynb": json.dumps({"cells": cells, "nbformat": 4})}
    if n in (NOTHING, UNTOUCHED):
        return {"words.pdf": "%PDF-1.7"} if n == NOTHING else {"words.py": STUB}
    return {"words.py": "\n".join(own_work(n, n in SORTS))}


def person(n):
    time = datetime(2027, 2, 1, 9, tzinfo=timezone.utc) + timedelta(minutes=17 * n)
    first = (time - timedelta(days=1), {"words.py": "\n".join(own_work(n % 25, sorts=True))})
    attempts = [first] * (n in RESUBMITS) + [(time, files_of(n))]
    return Person(NAMES[n], f"00{700 + n}", f"user{n}@example.edu", 5100 + n, attempts)


PEOPLE = list(map(person, range(30)))
