"""Reads a spreadsheet's text, which Excel saves as Windows-1252 or Mac Roman unless told not to.

Any bytes are valid in both, so the reading with the likelier words wins. Libraries that detect
encodings need running text: on a class list they mostly take Müller in Mac Roman for MŸller.
"""

import re
from pathlib import Path

from autograder.decoding import WINDOWS, decode
from autograder.files import InputError, read_decoded

MAC = "Mac-Roman"
SAVE_AS = 'Save it as "CSV UTF-8".'
WORKBOOKS = {
    b"PK\x03\x04": "a workbook (.xlsx, .ods or .numbers) or a zip",
    b"\xd0\xcf\x11\xe0": "an Excel workbook",
    b"<?xml": "a workbook in XML",
    b"<html": "a web page",
}
MAX_WORDS = 5_000  # different ones with accents, which is plenty to judge by

_WORD = re.compile(rb"[A-Za-z\x80-\xff]+")
_SMALL, _CAPITAL = "ß-öø-ÿšžœ", "À-ÖØ-ÞŠŽŒŸ"
_LETTER = f"A-Za-z{_SMALL}{_CAPITAL}"
_JOINING = "’‘´–—…·•×°“”\xa0\xad"
_CONSONANT = "[b-df-hj-np-tv-xzB-DF-HJ-NP-TV-XZ]"
# Each pattern, and a misreading that it shows up.
_IMPOSSIBLE = {
    r"[\x80-\x9f\ufffd]": "a byte with no meaning",
    rf"[a-z{_SMALL}](?<!Mc)(?<!Mac)(?!(?<=^h)[ÁÉÍÓÚ])[{_CAPITAL}]": "JosŽ, but not Ó hÉilí",
    rf"[A-Z{_CAPITAL}][{_CAPITAL}][a-z]|[{_CAPITAL}][A-Z][a-z]{{2}}": "MŸller, OÕBrien",
    rf"^[A-Z]?[{_SMALL}](?<!ß)[A-Z]": "OíBrien",
    rf"[{_LETTER}][^{_LETTER}{_JOINING}]+[{_LETTER}]": "S¿ren",
    rf"^[^{_LETTER}{_JOINING}„‚«»¿¡µ][a-z]{{2}}|[a-z][£¥±¶¼¾¿¡‡ˆ˜¯¸]": "£ukasz",
    rf"[{_SMALL}{_CAPITAL}]{{4}}|^[{_SMALL}{_CAPITAL}]{{3}}$|^[^ -~\xa0]{{4,}}$": "Èâàí",
    rf"^ç{_CONSONANT}|^ÿ[a-z]": "çlvarez",
    r"ø[áí]|[áí][èø]|èe?k|iæ$|[a-zA-Z]ì[a-z]|õ$": "Dvoøák, Petroviæ",
}
_UNLIKELY = {
    rf"[^{_LETTER}{_JOINING}„«»€£§©®±²³½¿¡ªºµ]": "a rare sign",
    rf"^(?![ÀÈÉÓ])[{_CAPITAL}ßñóìîëïòù´”]$": "Ð for a dash",
    rf"^[…¡¿«»‘„‚·•–—’”][{_LETTER}]|^[ëìîïòêñ][a-z–]|^[äé][aeiou]|^[ÒÔÕ][a-ln-z]": "…mile, ìgoodî",
    r"[A-Z][…•–—‘’“”·]+$|[a-z][‘“•„§®©]|[A-Za-km-z]·|l·$|·[a-km-z]|[a-z]”[a-z]": "JOS…, Hern·ndez",
    r"[a-z]’(?:[ao]s?|n|[a-z]*ez|ci[ao])$|^[DR]’(?:az|os)$|^(?:Lu|Sol|Th?a)’s$": "Mar’a",
    r"[a-z]—n$|^[A-Z]—[a-z]|^[A-Z][a-z]*[aeiou]–(?:[ao]s?|[eo]z)$": "Ram—n, Pe–a",
    rf"{_CONSONANT}š{_CONSONANT}|^[A-Z]š|{_CONSONANT}Š|œ(?![ui])": "Bjšrn, Raœl",
    r"[aou]ö|ö[aeou]|[aeiou][ûíó][aeiou]|úu": "Miloö, cúur",
    r"í(?:t|ll|re|ve|d)$|(?<!Lu)(?<!Sol)(?<!Ta)(?<!Tha)ís$|sí$": "didnít",
    r"^(?:[cdjlmnst]|qu)í[aeiouÈh]": "líeau",
    rf"^[a-z]{{3,}}[ñó][a-z]{{3}}|{_CONSONANT}ñ": "goodóbut",
}
_TURKISH_OR_ICELANDIC, _NOT_TURKISH = re.compile("[ðþÝÞ]|ý[a-z]"), re.compile("[áíóúæ]")


def read_sheet(path: Path) -> str:
    """As `files.read_text`, for what a spreadsheet has saved."""
    if path.is_dir() and path.suffix == ".numbers":
        raise InputError(f"{path}: this is a Numbers workbook, not a CSV file. {SAVE_AS}")
    causes = {start: f"this is {it}, not a CSV file. {SAVE_AS}" for start, it in WORKBOOKS.items()}
    content, text, encoding = read_decoded(path, causes)
    if encoding == WINDOWS and _code_page(path, content) == MAC:
        return decode(content.decode(MAC).encode())[0]
    return text


def _code_page(path: Path, content: bytes) -> str:
    found = (word[0] for word in _WORD.finditer(content))
    words = list(dict.fromkeys(word[:100] for word in found if not word.isascii()))[:MAX_WORDS]
    readings = {page: [word.decode(page, "replace") for word in words] for page in (WINDOWS, MAC)}
    impossible = {page: _impossible(each) for page, each in readings.items()}
    doubts = {
        page: (
            len(impossible[page]),
            sum(bool(re.search("|".join(_UNLIKELY), word)) for word in each),
        )
        for page, each in readings.items()
    }
    # Only a Mac ends its lines with a carriage return alone.
    mac_lines = content.count(b"\r") > 2 * content.count(b"\r\n") and b"\r\r\n" not in content
    page = min(doubts, key=lambda page: (doubts[page][0], mac_lines and page != MAC, doubts[page]))
    differing = [i for i in range(len(words)) if readings[WINDOWS][i] != readings[MAC][i]]
    if impossible[page]:
        index = impossible[page][0]
        cause = f"the encoding is not UTF-8, UTF-16, {WINDOWS} or Mac Roman, since it gives"
        cause += f" {readings[page][index]!r}"
    elif doubts[WINDOWS] == doubts[MAC] and differing and not mac_lines:
        index = differing[0]
        cause = f"the encoding is in doubt: {readings[WINDOWS][index]!r} in {WINDOWS} is"
        cause += f" {readings[MAC][index]!r} in Mac Roman"
    else:
        return page
    line = len(content[: content.find(words[index]) + 1].splitlines())
    raise InputError(f"{path}, line {line}: {cause}. {SAVE_AS}")


def _impossible(words: list[str]) -> list[int]:
    """The places of those that no language of Western Europe would write."""
    turkish = not any(map(_NOT_TURKISH.search, words))  # Windows-1254 has ğışİŞ for ðýþÝÞ.
    # Chinese names come out as pairs of signs, with no plain letter among them.
    pairs = [i for i, word in enumerate(words) if re.fullmatch(r"[^A-Za-z\xa0]{2,}", word)]
    if len(pairs) > max(2, len(words) / 2):
        return pairs
    return [
        index
        for index, word in enumerate(words)
        if re.search("|".join(_IMPOSSIBLE), word)
        or (turkish and _TURKISH_OR_ICELANDIC.search(word))
    ]
