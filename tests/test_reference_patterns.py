"""The `patterns` reference against the worked examples and tools that know the same forms."""

import calendar
from datetime import date, datetime, timedelta
from email.headerregistry import Address
from itertools import groupby, product
from random import Random
from urllib.parse import urlunsplit

import pytest

from autograder.corpora.treebank import read_conllu
from solutions.patterns import patterns


def found(function, text):
    return [text[start:end] for start, end in function(text)]


def strings(alphabet, longest):
    for length in range(longest + 1):
        yield from map("".join, product(alphabet, repeat=length))


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("find_the", "The other theology, _the_ end", ["The", "the"]),
        ("find_the", "bathe theïne the2 over-the-top so--the", ["the"]),
        ("find_prices", "Pay €1,200.50.", ["€1,200.50"]),
        ("find_prices", "US$2.5 billion, or 3 million euros", ["$2.5 billion", "3 million euros"]),
        ("find_prices", "$5-$9, $5 millionaires", ["$5", "$9", "$5"]),
        ("find_prices", "$1,23; $1234,567; $3.999; $50k; $ 5", []),
        ("find_prices", "1,23 euros; B52 dollars; 2 centuries", []),
        ("find_dates", "Jan. 15th; 3rd Sep 1985", ["Jan. 15th", "3rd Sep 1985"]),
        ("find_dates", "2/31/85; May 5, 19855", ["2/31/85", "May 5"]),
        ("find_dates", "13/1/85; 1/15/198; 7/1/15/85; 1985-1-15; May 1985; may 5; 5 May", []),
        ("find_addresses", "ann@example.org.", ["ann@example.org"]),
        ("find_addresses", "ann@example.org2 ann@example.org.7 ann@home pens@3.50", []),
        ("find_addresses", "(www.example.org/?a=1,2).", ["www.example.org/?a=1,2"]),
        ("find_addresses", "http:// awww.no example.org", []),
    ],
)
def test_worked_spans(name, text, expected):
    assert found(getattr(patterns, name), text) == expected


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("find_bleats", "ba! abaa!! BAA!", ["baa!"]),
        ("find_numbers", "1,000 1.2.3", ["1", "000", "1.2", "3"]),
        ("is_course_code", "CS 124", True),
        ("is_course_code", "CS 124\n", False),
        ("first_words", "It's red\n too", ["It"]),
        ("find_pets", "dog's Cat catalog hotdogs", ["dog"]),
        ("find_quotations", '"yes" or "no" or "ma', ["yes", "no"]),
        ("swap_dates", "01/15/1985 a/01/15/1985", "15-01-1985 a/01/15/1985"),
        ("drop_repeats", "No no NO way, the theory", "No way, the theory"),
        ("reflect", "you know I like you.", "I know you like me."),
        ("reflect", "I'll say 'mine', you aren't", "I'll say 'yours', I aren't"),
        ("reflect", "İ was, ı", "İ was, ı"),  # re.IGNORECASE takes both for an i
        ("eliza", "I am sad about my Mother.", "Tell me more about your Mother."),
        ("eliza", "Well,  I need my notes!", "Why do you want your notes?"),
        ("eliza", "", "Please go on."),
    ],
)
def test_worked_answers(name, text, expected):
    assert getattr(patterns, name)(text) == expected


def test_times_agree_with_strptime():
    for hour, minute in product(range(30), range(70)):
        for text in (f"{hour}:{minute:02}", f"{hour:02}:{minute:02}"):
            try:
                parsed = datetime.strptime(text, "%H:%M")
            except ValueError:
                assert patterns.parse_time(text) is None
            else:
                assert patterns.parse_time(text) == (parsed.hour, parsed.minute)


def test_every_day_of_a_leap_year():
    for day in (date(1984, 1, 1) + timedelta(days) for days in range(366)):
        written = [f"{day:%m/%d/%Y}", f"{day:%m/%d/%y}", day.isoformat(), f"{day:%d %b %Y}"]
        written.append(f"{calendar.month_name[day.month]} {day.day}, {day.year}")
        assert found(patterns.find_dates, "; ".join(written)) == written
        assert patterns.swap_dates(written[0]) == f"{day:%d-%m-%Y}"


def test_amounts_as_python_formats_them():
    random = Random(0)
    for _ in range(500):
        amount = random.random() * 10 ** random.randint(0, 12)
        written = [f"${amount:,.2f}", f"£{amount:.0f}", f"{amount:,.1f} euros"]
        assert found(patterns.find_prices, f"{', '.join(written)}, ${amount:,.3f}") == written


def test_addresses_as_the_standard_library_writes_them():
    mail = Address("Ann Lee", "ann.lee+nlp", "cs-2.example.org")
    link = urlunsplit(("https", "example.org:8080", "/a/b.html", "q=1&r=2", "top"))
    assert found(patterns.find_addresses, f"{mail} ({link}).") == [mail.addr_spec, link]


def test_all_short_texts_agree_with_string_methods():
    for text in strings("a -.\n", 6):
        words = text.removesuffix(".").replace("-", " ").split(" ")
        assert patterns.is_phrase(text) == all(word.isalpha() for word in words)
        assert patterns.trim_lines(text) == "\n".join(s.rstrip(" ") for s in text.split("\n"))
    for words in product(["a", "A", "ab", "ba"], repeat=5):
        firsts = [next(copies) for _, copies in groupby(words, str.lower)]
        assert patterns.drop_repeats(" ".join(words)) == " ".join(firsts)


def test_the_agrees_with_a_treebank(shared_corpora):
    predicted, gold = set(), set()
    sentences = read_conllu(shared_corpora / "UD_English-EWT/en_ewt-ud-dev.conllu")
    for index, sentence in enumerate(sentences):
        text = sentence.text
        predicted |= {(index, *span) for span in patterns.find_the(text)}
        spans = [(word.start, word.end) for word in sentence.words]
        gold |= {(index, start, end) for start, end in spans if text[start:end].lower() == "the"}
    assert len(predicted & gold) > 0.99 * max(len(predicted), len(gold))
