"""Tells crude words. Dictionaries have everything, and failures show their words to students."""

import re

# Crude wherever they stand in a word.
CRUDE_STEMS = re.compile("fuck|shit|cunt|nigg|fagg|whore|slut|bitch|wank|porn|dildo|asshole|retard")
_STEMS = re.compile(
    f"{CRUDE_STEMS.pattern}|masturb|blowjob|handjob|gangbang|cocksuck|cumshot|dickhead|arsehole"
    "|bollock|fellat|cunniling|orgasm|sodom|pa?edophil|nympho|hentai|bukkake|jizz|scumbag"
    "|douchebag|goddam|whoring|scumfac"
)
# Harmless inside other words, such as "class" and "grape".
_WORDS = """
    arse bimbo boner bugger chinaman clit coolie coon crap crappy dago darkey darkie darky fag fart
    gook honky hussy incest injun jap kike kraut milf mulatto negress negro negroid orgies orgy
    paki pickaninny pimp piss poof poofter rape raped raping rapist redskin shagged shagging
    shemale spic squaw titties titty tranny turd twat wetback wog wop xxx yid
"""
# These have a polite sense too, as in "a horny shell".
_DOUBTFUL_WORDS = """
    anal ass bastard boob booby chink cock cum dick dyke gyp hooker horny jackass mongoloid prick
    pussies pussy shag smut spastic spunk tit
"""
_POLITE = re.compile(r"retard(ant|ation|ing)|snigg|niggl|swank|mishit|cushit|\bspic(e|ing)")


def _forms(words: str) -> frozenset[str]:
    return frozenset(word + ending for word in words.split() for ending in ("", "s", "es", "ing"))


_FORMS, _DOUBTFUL_FORMS = _forms(_WORDS) | {"pissed"}, _forms(_DOUBTFUL_WORDS)


def is_crude(text: str) -> bool:
    """Whether it may hold an obscenity or a slur. No list is whole, so a rare one can pass."""
    return _holds(text.lower(), _FORMS, _DOUBTFUL_FORMS)


def is_surely_crude(text: str) -> bool:
    """For edited text, where a word that has a polite sense is meant in that sense."""
    return _holds(re.sub(r"\bretards?\b", " ", text.lower()), _FORMS)


def _holds(text: str, *lists: frozenset[str]) -> bool:
    words = re.findall("[a-z]+", text)
    if not (_STEMS.search(text) or any(not forms.isdisjoint(words) for forms in lists)):
        return False
    return not _POLITE.search(text) or _holds(_POLITE.sub(" ", text), *lists)
