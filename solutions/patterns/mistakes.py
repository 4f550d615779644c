"""Known mistakes, each with the hint that a student who makes it is shown.

A hint is shown to anyone whose answers match, so it says what happens and only asks about why.
"""

import re

import reference

from autograder.release import edit, mistake

NOT_RAW = 'Is your pattern a raw string? Without the r, "\\b" is a backspace.'
NUMERALS = "A numeral of another script, such as ५, is taken for a digit. What does `\\d` match?"
LINE_BREAK = "A line break at the very end is let through. Where else does `$` match?"

one_a_is_enough = edit(
    task=1,
    title="Takes a bleat with one a.",
    hint="`ba!` is taken for a bleat. How many `a` does your counter demand?",
    old="a{2,}!",
    new="a+!",
)

unescaped_dot = edit(
    task=1,
    title="Leaves the decimal point unescaped.",
    hint="Two numbers are joined across a character that is no dot. What does a bare `.` match?",
    old=r"[0-9]+(?:\.[0-9]+)?",
    new="[0-9]+(?:.[0-9]+)?",
)

captured_decimals = edit(
    task=1,
    title="Has a capturing group in findall for numbers.",
    hint="Only the decimals come back. What does `findall` give if the pattern has a group?",
    old=r"[0-9]+(?:\.[0-9]+)?",
    new=r"[0-9]+(\.[0-9]+)?",
)

number_keeps_dot = edit(
    task=1,
    title="Takes a dot with no digit after it.",
    hint="A dot with no digit after it is kept. Are the dot and its digits optional together?",
    old=r"[0-9]+(?:\.[0-9]+)?",
    new=r"[0-9]+\.?[0-9]*",
)

number_of_any_script = edit(
    task=1,
    title="Takes any numeral in a number.",
    hint=NUMERALS,
    old=r"[0-9]+(?:\.[0-9]+)?",
    new=r"\d+(?:\.\d+)?",
)

dollar_before_line_break = edit(
    task=1,
    title="Anchors a course code with $.",
    hint=LINE_BREAK,
    old='re.fullmatch(r"[A-Z]{2,4} ?[0-9]{3}[A-Z]?", text)',
    new='re.match(r"[A-Z]{2,4} ?[0-9]{3}[A-Z]?$", text)',
)

code_only_starts_text = edit(
    task=1,
    title="Checks only the start of a course code.",
    hint="A code with more text after it is accepted. Must your match reach the end?",
    old='fullmatch(r"[A-Z]{2,4}',
    new='match(r"[A-Z]{2,4}',
)

returns_the_match = edit(
    task=1,
    title="Returns the match, not a truth value.",
    hint="The answer is None where it should be False. Do you return the match itself?",
    old='bool(re.fullmatch(r"[A-Z]{2,4} ?[0-9]{3}[A-Z]?", text))',
    new='re.fullmatch(r"[A-Z]{2,4} ?[0-9]{3}[A-Z]?", text)',
)

code_of_any_script = edit(
    task=1,
    title="Takes any numeral in a course code.",
    hint=NUMERALS,
    old=" ?[0-9]{3}",
    new=r" ?\d{3}",
)

first_line_only = edit(
    task=1,
    title="Looks only at the first line.",
    hint="Only the first line gives a word. Where does `^` match, if no flag says otherwise?",
    old=r'r"^\w+", text, re.MULTILINE',
    new=r'r"^\w+", text',
)

ungrouped_alternatives = edit(
    task=2,
    title="Puts word boundaries around ungrouped alternatives.",
    hint="Pets are found inside longer words. Does each boundary apply to every alternative?",
    old=r"\b(?:cats?|dogs?|pupp(?:y|ies))\b",
    new=r"\bcats?|dogs?|pupp(?:y|ies)\b",
)

pets_not_raw = edit(
    task=2,
    title="Writes the pets' boundaries without r.",
    hint=f"No pet is ever found. {NOT_RAW}",
    old=r'r"\b(?:cats',
    new=r'"\b(?:cats',
)

captured_ending = edit(
    task=2,
    title="Has a capturing group in findall for pets.",
    hint="Only an ending, or an empty string, comes back. What does `findall` do with a group?",
    old="pupp(?:y|ies)",
    new="pupp(y|ies)",
)

greedy_quotation = edit(
    task=2,
    title="Runs from the first quote to the last.",
    hint="A quotation runs on past its closing quote. Is your counter greedy?",
    old='"([^"]*)"',
    new='"(.*)"',
)

quotation_on_one_line = edit(
    task=2,
    title="Misses a quotation with a line break.",
    hint="A quotation that holds a line break is missed. Which character does `.` not match?",
    old='"([^"]*)"',
    new='"(.*?)"',
)

no_empty_quotation = edit(
    task=2,
    title="Misses an empty quotation.",
    hint="An empty quotation is missed. Does your counter allow no characters at all?",
    old='"([^"]*)"',
    new='"([^"]+)"',
)

time_as_strings = edit(
    task=2,
    title="Gives the hour and the minute as strings.",
    hint="The hour and the minute come back as strings. What type does a group have?",
    old="(int(match[1]), int(match[2]))",
    new="(match[1], match[2])",
)

time_before_line_break = edit(
    task=2,
    title="Anchors a time with $.",
    hint=LINE_BREAK,
    old='fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])"',
    new='match(r"([01]?[0-9]|2[0-3]):([0-5][0-9])$"',
)

time_of_any_script = edit(
    task=2,
    title="Takes any numeral in a time.",
    hint=NUMERALS,
    old="([01]?[0-9]|2[0-3]):([0-5][0-9])",
    new=r"([01]?\d|2[0-3]):([0-5]\d)",
)

hour_too_late = edit(
    task=2,
    title="Takes 24 for an hour.",
    hint="An hour past 23 is accepted. Where does your range of hours end?",
    old="2[0-3]",
    new="2[0-4]",
)


@mistake(
    task=3,
    replaces="find_the",
    hint="The spans take in the word's neighbours. Does a class use them up? Try looking around.",
)
def consumes_neighbours(text: str) -> list[tuple[int, int]]:
    """Matches the neighbours of the word too."""
    return reference.spans(r"[^a-zA-Z][tT]he[^a-zA-Z]", text)


@mistake(
    task=3,
    replaces="find_the",
    hint=f"The word is never found. {NOT_RAW}",
)
def the_not_raw(text: str) -> list[tuple[int, int]]:
    """Writes the boundaries of the word without r."""
    return reference.spans("(?i)\bthe\b", text)


@mistake(
    task=3,
    replaces="find_the",
    hint=r"The word is missed beside an underscore. Do `\b` and `\w` take `_` for a letter?",
)
def underscore_touches(text: str) -> list[tuple[int, int]]:
    """Takes an underscore for a letter."""
    return reference.spans(r"(?i)(?<![^\W_]-)\bthe\b(?!-[^\W_])", text)


@mistake(
    task=3,
    replaces="find_the",
    hint="The word is missed beside a hyphen that joins it to nothing. What stands beyond it?",
)
def any_hyphen_joins(text: str) -> list[tuple[int, int]]:
    """Refuses the word beside any hyphen."""
    return reference.spans(r"(?i)(?<![^\W_])(?<!-)the(?![^\W_]|-)", text)


@mistake(
    task=3,
    replaces="find_the",
    hint="The word is found where a hyphen joins it to another. Do you look past the hyphen?",
)
def no_hyphen_joins(text: str) -> list[tuple[int, int]]:
    """Takes the word from a compound."""
    return reference.spans(r"(?i)(?<![^\W_])the(?![^\W_])", text)


small_he_only = edit(
    task=3,
    title="Allows a capital only for the t.",
    hint="`THE` and `tHe` are missed. Which of the three letters may be capitals?",
    old="[Tt][Hh][Ee]",
    new="[Tt]he",
)

part_of_a_number = edit(
    task=4,
    title="Takes the start of a malformed amount.",
    hint="The start of a longer number or word is taken. What must not come after an amount?",
    old=r"(?! \w | [.,][0-9] )",
    new="",
)

stops_at_dot_or_comma = edit(
    task=4,
    title="Ends an amount before a dot or comma and a digit.",
    hint="An amount is cut short at a dot or comma. What if a digit comes after that mark?",
    old=r"(?! \w | [.,][0-9] )",
    new=r"(?! \w )",
)

tail_of_a_number = edit(
    task=4,
    title="Takes the end of a malformed amount.",
    hint="The last digits of a longer number are taken. What may stand before an amount?",
    old="(?<![0-9][.,]) ",
    new="",
)

start_of_millionaire = edit(
    task=4,
    title="Takes million from a longer word.",
    hint="`million` or `billion` is taken from a longer word. Must the word end there?",
    old=r"illion\b",
    new="illion",
)

start_of_century = edit(
    task=4,
    title="Takes a unit from a longer word.",
    hint="A unit is taken from a longer word, as in `centuries`. Must the word end there?",
    old=r"cent)s? \b",
    new="cent)s?",
)

two_decimals_only = edit(
    task=4,
    title="Demands two digits after the dot.",
    hint="An amount with one digit after its dot is missed. How many may there be?",
    old=r"\.[0-9]{1,2}",
    new=r"\.[0-9]{2}",
)


@mistake(
    task=4,
    replaces="find_prices",
    hint=NUMERALS,
)
def price_of_any_script(text: str) -> list[tuple[int, int]]:
    """Takes any numeral in a price."""
    return reference.spans(reference.PRICE.replace("[0-9]", r"\d"), text, re.VERBOSE)


any_month_number = edit(
    task=5,
    title="Takes any two digits as a month.",
    hint="A month such as 0 or 13 is accepted. Can you spell the range out by its digits?",
    old="(?: 1[0-2] | 0?[1-9] )",
    new="[0-9]{1,2}",
)

any_day_number = edit(
    task=5,
    title="Takes any two digits as a day.",
    hint="A day such as 0 or 32 is accepted. Can you spell the range out by its digits?",
    old="(?: 3[01] | [12][0-9] | 0?[1-9] )",
    new="[0-9]{1,2}",
)

may_with_dot = edit(
    task=5,
    title="Lets May take a dot.",
    hint="`May.` is taken for a month. Is `May` a name that was cut?",
    old="Apr|Jun|",
    new="Apr|May|Jun|",
)

slash_after_date = edit(
    task=5,
    title="Lets a slash follow a date.",
    hint="A date is found though a slash follows it. Do you check what comes after the year?",
    old=" (?!/)",
    new="",
)

single_braces = edit(
    task=5,
    title="Leaves the year's counter single in an f-string.",
    hint="Years of four digits are missed. In an f-string, what becomes of `{4}`?",
    old='YEAR = r"',
    new='YEAR = rf"',
)

dates_not_raw = edit(
    task=5,
    title="Writes a date's boundaries without r.",
    hint=f"No date is ever found. {NOT_RAW}",
    old='DATE = rf"',
    new='DATE = f"',
)


@mistake(
    task=5,
    replaces="find_dates",
    hint=NUMERALS,
)
def date_of_any_script(text: str) -> list[tuple[int, int]]:
    """Takes any numeral in a date."""
    return reference.spans(reference.DATE.replace("[0-9]", r"\d"), text, re.VERBOSE)


keeps_closing_mark = edit(
    task=6,
    title="Keeps the punctuation after a web address.",
    hint="A web address keeps the punctuation at its end. What may its last character be?",
    old=r"""[^\s<>".,;:!?)']""",
    new=r'[^\s<>"]',
)

host_cut_short = edit(
    task=6,
    title="Cuts a host short to make it fit.",
    hint="A host is cut short to make it fit. What must not come after it?",
    old=r"(?!\.?{LABEL})",
    new="",
)

host_cut_at_dot = edit(
    task=6,
    title="Cuts a host short at a dot.",
    hint="A host is cut short at a dot. What if a label character comes after that dot?",
    old=r"(?!\.?{LABEL})",
    new="(?!{LABEL})",
)

name_starts_at_boundary = edit(
    task=6,
    title="Starts a name at a word boundary.",
    hint=r"A name loses a `.`, `+` or `-` at its start. Does `\b` mark where the run begins?",
    old="(?<!{NAME})",
    new=r"\b",
)

replacement_not_raw = edit(
    task=7,
    title="Writes the date's replacement without r.",
    hint="Control characters stand where the digits should. Is the replacement a raw string?",
    old=r'r"\2-\1-\3"',
    new=r'"\2-\1-\3"',
)

swaps_beside_slash = edit(
    task=7,
    title="Rewrites a date that a slash touches.",
    hint=r"A date that a slash touches is rewritten. Does `\b` keep a slash away?",
    old=r'r"(?<![\w/])([0-9]{2})/([0-9]{2})/([0-9]{4})(?![\w/])"',
    new=r'r"\b([0-9]{2})/([0-9]{2})/([0-9]{4})\b"',
)

swap_not_raw = edit(
    task=7,
    title="Writes the swapped date's boundaries without r.",
    hint=f"No date is ever rewritten. {NOT_RAW}",
    old=r'r"(?<![\w/])([0-9]{2})/([0-9]{2})/([0-9]{4})(?![\w/])"',
    new=r'"\b([0-9]{2})/([0-9]{2})/([0-9]{4})\b"',
)

swap_of_any_script = edit(
    task=7,
    title="Rewrites a date with any numerals.",
    hint=NUMERALS,
    old="([0-9]{2})/([0-9]{2})/([0-9]{4})",
    new=r"(\d\d)/(\d\d)/(\d{4})",
)

drops_both_copies = edit(
    task=7,
    title="Deletes both copies of a repeated word.",
    hint="Every copy goes, the first one too. What does your replacement put back?",
    old=r'+", r"\1", text',
    new='+", "", text',
)

flags_as_count = edit(
    task=7,
    title="Passes the flags as the count.",
    hint="Case matters, and only two repeats are mended. What is the fourth argument of `sub`?",
    old="text, flags=re.IGNORECASE)",
    new="text, re.IGNORECASE)",
)

copies_in_one_case = edit(
    task=7,
    title="Misses a copy in another case.",
    hint="A copy in another letter case stays. Does your pattern ignore case?",
    old="text, flags=re.IGNORECASE)",
    new="text)",
)

drops_one_copy = edit(
    task=7,
    title="Drops only one copy at a time.",
    hint="Of three copies, two stay. Can one match take in all the later copies?",
    old=r"\1\b)+",
    new=r"\1\b)",
)

copy_starts_a_word = edit(
    task=7,
    title="Takes the start of a longer word for a copy.",
    hint="The start of a longer word is taken for a copy. Must the copy end there?",
    old=r"\1\b)+",
    new=r"\1)+",
)

repeats_not_raw = edit(
    task=7,
    title="Writes the repeat's pattern without r.",
    hint=f"No repeat is ever dropped. {NOT_RAW}",
    old=r'r"\b(\w+)(?:\s+\1\b)+"',
    new=r'"\b(\\w+)(?:\\s+\1\b)+"',
)


@mistake(
    task=8,
    replaces="reflect",
    hint="Many words of the table come out unswapped. Are they swapped, and then swapped back?",
)
def swaps_back(text: str) -> str:
    """Applies the reflections one after another."""
    for old, new in reference.REFLECTIONS.items():
        text = re.sub(rf"(?i)\b{old}\b", new, text)
    return text


you_is_always_i = edit(
    task=8,
    title="Never turns you into me.",
    hint="`you` becomes `I` where it should be `me`. Do you look at what follows it?",
    old='return "me"',
    new='return "I"',
)

apostrophe_ends_word = edit(
    task=8,
    title="Ends a word at an apostrophe.",
    hint="Part of a word such as `I'll` is swapped. Is an inner apostrophe part of your word?",
    old=r"|\w+(?:'\w+)*",
    new=r"|i'm\b|you're\b|\w+",
)

pair_ends_at_apostrophe = edit(
    task=8,
    title="Ends an entry of two words at an apostrophe.",
    hint="`you were` is swapped in `you were'nt`. Does a word end at an inner apostrophe?",
    old=r"(?!'?\w)",
    new=r"\b",
)

ignores_rank = edit(
    task=8,
    title="Takes the first rule that matches.",
    hint="The first rule that matches wins, though a later one outranks it. Do you compare them?",
    old="sorted(rules, key=lambda rule: -rule[0])",
    new="rules",
)

lowest_rank_wins = edit(
    task=8,
    title="Takes the rule of the lowest rank.",
    hint="The rule of the lowest rank wins. Which way do you sort or compare the ranks?",
    old="lambda rule: -rule[0]",
    new="lambda rule: rule[0]",
)

later_rule_wins = edit(
    task=8,
    title="Gives a tie to the later rule.",
    hint="A tie goes to the later rule. What does your comparison do with equal ranks?",
    old="sorted(rules, key=lambda rule: -rule[0])",
    new="sorted(rules[::-1], key=lambda rule: -rule[0])",
)

positive_ranks_only = edit(
    task=8,
    title="Passes over a negative rank.",
    hint="A rule with a negative rank never wins. Which rank does your search start from?",
    old="if match := re.search(pattern, tidy, re.IGNORECASE):",
    new="if _ >= 0 and (match := re.search(pattern, tidy, re.IGNORECASE)):",
)

group_is_none = edit(
    task=8,
    title="Reflects a group that took no part.",
    hint="A group that took no part in the match raises an error. What is its value?",
    old='(match[int(slot[1])] or "")',
    new="(match[int(slot[1])])",
)


@mistake(
    task=8,
    replaces="eliza",
    hint="A rule's words are found inside longer words. Does each pattern mark both its ends?",
)
def script_without_boundaries(text: str) -> str:
    """Finds a rule's words inside longer ones."""
    rules = [(rank, own.replace(r"\b", ""), reply) for rank, own, reply in reference.SCRIPT]
    return reference.respond(text, rules)


phrase_before_line_break = edit(
    task=9,
    title="Anchors a phrase with $.",
    hint=LINE_BREAK,
    old=r'fullmatch(r"[A-Za-z]+(?:[ -][A-Za-z]+)*\.?"',
    new=r'match(r"[A-Za-z]+(?:[ -][A-Za-z]+)*\.?$"',
)


@mistake(
    task=9,
    replaces="trim_lines",
    hint="White space other than spaces and tabs goes too. Do you say which characters to trim?",
)
def strips_all_white_space(text: str) -> str:
    """Strips all white space from each line's end."""
    return "\n".join(line.rstrip() for line in text.split("\n"))


trims_line_breaks = edit(
    task=9,
    title="Trims line breaks too.",
    hint=r"Line breaks are lost too. Which characters does `\s` match?",
    old=r"(?<![ \t])[ \t]+$",
    new=r"(?<!\s)\s+$",
)


@mistake(
    task=9,
    replaces="is_phrase",
    hint="Long texts take too long. Can your pattern cut one word into several repeats?",
    slow=True,
)
def nested_counters(text: str) -> bool:
    """Repeats a group whose separator is optional."""
    return bool(re.fullmatch(r"(?:[A-Za-z]+[ -]?)*[A-Za-z]\.?", text))


@mistake(
    task=9,
    replaces="trim_lines",
    hint="Long gaps take too long. Does a failed search start again at each blank of a run?",
    slow=True,
)
def restarts_inside_runs(text: str) -> str:
    """Tries again from every blank of a run."""
    return re.sub(r"(?m)[ \t]+$", "", text)


@mistake(
    task=9,
    replaces="find_addresses",
    hint="Long runs take too long. Can a match start in the middle of a run such as `ab.ab.ab`?",
    slow=True,
)
def restarts_inside_names(text: str) -> list[tuple[int, int]]:
    """Tries again from every character of a run."""
    pattern = reference.ADDRESS.replace(f"(?<!{reference.NAME})", "")
    return reference.spans(pattern, text, re.VERBOSE)
