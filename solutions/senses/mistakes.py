"""Mistakes that students make, each with the hint that its wrong answers get.

A hint is shown to anyone who gives those answers. It says what they show, and asks for a cause.
"""

from typing import Any

from autograder.release import edit, mistake

splits_at_spaces_only = edit(
    task=1,
    title="Ends the key at one space.",
    hint="A tab or several spaces after a key are not taken as one gap. Do you give `split` a "
    "separator?",
    old="line.split(maxsplit=1)",
    new='line.split(" ", 1)',
)


keeps_one_word = edit(
    task=1,
    title="Keeps only the first word of a value.",
    hint="A value of several words is cut short. Do you split the line at every gap?",
    old="line.split(maxsplit=1)",
    new="line.split()",
)


squeezes_spaces = edit(
    task=1,
    title="Squeezes the spaces inside a value.",
    hint="Two spaces inside a value become one. Do you split the value up and join it again?",
    old="[]).append(value[0])",
    new='[]).append(" ".join(value[0].split()))',
)


keeps_the_last_value = edit(
    task=1,
    title="Keeps only the last value of a key.",
    hint="A key that comes twice keeps only its last value. Do you start a new list each time?",
    old="synset.setdefault(key, []).append(value[0])",
    new="synset[key] = value",
)


cuts_at_any_hash = edit(
    task=1,
    title="Takes any # for the start of a comment.",
    hint="A value loses its `#` and what follows. Where must a `#` stand to make a comment?",
    old="line = line.strip()",
    new='line = line.split("#")[0].strip()',
)


strips_only_the_end = edit(
    task=1,
    title="Leaves white space at the start of a line.",
    hint="An indented comment is not skipped. Do you look for the `#` before you strip the line?",
    old="line = line.strip()",
    new="line = line.rstrip()",
)


accepts_any_key = edit(
    task=1,
    title="Accepts an unknown key.",
    hint="A misspelt key is accepted. Do you check each key against `KEYS`?",
    old="if key not in KEYS:",
    new="if not key:",
)


accepts_a_repeated_name = edit(
    task=1,
    title="Lets a synset replace an earlier one of its name.",
    hint="A name that an earlier synset has is accepted. Do you look for it in your dict before "
    "you start a new synset?",
    old="if value[0] in synsets:",
    new="if False:",
)


skips_a_lone_key = edit(
    task=1,
    title="Skips a key with no value.",
    hint="A line with a key and no value raises nothing. What do you do when the split gives one "
    "piece?",
    old='raise ValueError(f"line {number}: {key} has no value")',
    new="continue",
)


fails_before_a_synset = edit(
    task=1,
    title="Does not check for a fact before the first synset.",
    hint="A fact before the first `synset` line does not raise `ValueError`. Do you check that "
    "there is a current synset?",
    old="elif synset is None:",
    new="elif False:",
)


looks_up_as_typed = edit(
    task=2,
    title="Looks a word up without lower-casing it.",
    hint="A word with capitals finds nothing. The index is in lower case: is the word that you"
    " look up?",
    old="self.index.get(word.lower(), ())",
    new="self.index.get(word, ())",
)


indexes_as_spelt = edit(
    task=2,
    title="Keeps capitals in the index.",
    hint="A synset is missed when the file spells its word with a capital. Does `__init__` "
    "lower-case the keys of the index?",
    old="self.index.setdefault(word.lower(), set())",
    new="self.index.setdefault(word, set())",
)


fails_on_unknown_words = edit(
    task=2,
    title="Raises KeyError for an unknown word.",
    hint="An unknown word raises an error. What should a word that is not in the index give?",
    old="self.index.get(word.lower(), ())",
    new="self.index[word.lower()]",
)


keeps_one_sense = edit(
    task=2,
    title="Keeps only a word's last sense.",
    hint="A word with several senses gets only the last in the file. Does `__init__` add to the "
    "set in `index`, or start a new one?",
    old="self.index.setdefault(word.lower(), set()).add(name)",
    new="self.index[word.lower()] = {name}",
)


links_one_way = edit(
    task=2,
    title="Follows a link only from the end that states it.",
    hint="A link is found only from the synset whose lines state it. Does `__init__` add the "
    "opposite link too?",
    old="self.links.setdefault((other, OPPOSITES[relation]), set()).add(name)",
    new="pass",
)


links_back_alike = edit(
    task=2,
    title="Links back by the same relation.",
    hint="A link leads back by the same relation, as if a bird were a kind of heron. Which "
    "relation does the way back have?",
    old="(other, OPPOSITES[relation])",
    new="(other, relation)",
)


overwrites_own_links = edit(
    task=2,
    title="Replaces the links that earlier synsets stated.",
    hint="A link that an earlier synset states is lost when this synset states one of that "
    "relation too. Does `__init__` add to the set in `links`, or replace it?",
    old="self.links.setdefault((name, relation), set()).add(other)",
    new="self.links[name, relation] = set(synset[relation])",
)


keeps_one_link_back = edit(
    task=2,
    title="Keeps only the last link back.",
    hint="Where several synsets state a link to the same one, some are missing on the way back. "
    "Does `__init__` add to the set in `links`, or start a new one?",
    old="self.links.setdefault((other, OPPOSITES[relation]), set()).add(name)",
    new="self.links[other, OPPOSITES[relation]] = {name}",
)


fails_without_links = edit(
    task=2,
    title="Raises KeyError where there is no link.",
    hint="A synset with no link of that relation raises an error. What should a pair that is "
    "not in `links` give?",
    old="self.links.get((name, relation), ())",
    new="self.links[name, relation]",
)


is_its_own_synonym = edit(
    task=3,
    title="Lists a word among its synonyms.",
    hint="The word is among its own synonyms. Where do you leave it out?",
    old=" for each in words if each.lower() != word.lower())",
    new=" for each in words)",
)


compares_with_case = edit(
    task=3,
    title="Leaves the word out only in the same case.",
    hint="The word is its own synonym when its case differs. Do you lower-case both sides when"
    " you compare?",
    old="each.lower() != word.lower()",
    new="each != word",
)


repeats_synonyms = edit(
    task=3,
    title="Lists a synonym once for each sense.",
    hint="A synonym that two senses share comes twice. Do you collect them in a list?",
    old='words = {each for name in self.senses(word) for each in self.synsets[name]["word"]}',
    new='words = [each for name in self.senses(word) for each in self.synsets[name]["word"]]',
)


drops_the_word_itself = edit(
    task=3,
    title="Leaves the word out of its related words.",
    hint="The word itself is missing from its related words. Which of the two methods leaves "
    "it out?",
    old='for name in names for each in self.synsets[name]["word"]})',
    new='for name in names for each in self.synsets[name]["word"]} - {word})',
)


forgets_instances = edit(
    task=4,
    title="Takes an instance for a root.",
    hint="An instance has no parents. Which two relations lead up?",
    old=', *self.related(name, "instance_hypernym")}',
    new="}",
)


repeats_a_parent = edit(
    task=4,
    title="Lists a parent of both kinds twice.",
    hint="A parent that is both a hypernym and an instance hypernym comes twice. Do you join the "
    "two as lists?",
    old='sorted({*self.related(name, "hypernym"), *self.related(name, "instance_hypernym")})',
    new='sorted(self.related(name, "hypernym") + self.related(name, "instance_hypernym"))',
)


climbs_one_parent = edit(
    task=4,
    title="Lists only the paths through the first parent.",
    hint="Paths through a second parent are missing. Do you return after the first?",
    old="for parent in self.parents(name) for path",
    new="for parent in self.parents(name)[:1] for path",
)


paths_run_upwards = edit(
    task=4,
    title="Starts each path at the synset.",
    hint="Your paths start at the synset. At which end does the root belong?",
    old="[*path, name] for path",
    new="[name, *path] for path",
)


paths_unsorted = edit(
    task=4,
    title="Leaves the paths in the order of the parents.",
    hint="The paths are right, but their order is not. Sorted parents do not make sorted "
    "paths: do you sort the list?",
    old="sorted([*path, name] for path in above or [[]])",
    new="[[*path, name] for path in above or [[]]]",
)


depth_counts_synsets = edit(
    task=4,
    title="Gives a root the depth 1.",
    hint="Each depth is 1 too great. Do you count a path's synsets, or its links?",
    old="default=-1)\n        return self.depths",
    new="default=0)\n        return self.depths",
)


depth_is_shortest = edit(
    task=4,
    title="Measures the shortest path.",
    hint="A synset with several paths gets the length of its shortest. Which one does `depth` "
    "measure?",
    old="1 + max(map(self.depth",
    new="1 + min(map(self.depth",
)


ancestors_without_itself = edit(
    task=4,
    title="Leaves a synset out of its ancestors.",
    hint="The synset itself is missing from its ancestors. How many links away is it?",
    old="        return steps\n",
    new="        return {above: count for above, count in steps.items() if count}\n",
)


ancestors_overwritten = edit(
    task=4,
    title="Lets a later way to an ancestor replace an earlier one.",
    hint="An ancestor with two ways up to it gets too many links. Can a longer way overwrite a"
    " shorter one?",
    old="if parent not in steps:",
    new="if True:",
)


parents_by_kind = edit(
    task=4,
    title="Sorts the two kinds of parent apart.",
    hint="The hypernyms come first and the instance hypernyms after them. Do you join the two "
    "kinds, each name once, before you sort?",
    old='sorted({*self.related(name, "hypernym"), *self.related(name, "instance_hypernym")})',
    new='self.related(name, "hypernym") + self.related(name, "instance_hypernym")',
)


depth_first = edit(
    task=4,
    title="Searches the ancestors depth first.",
    hint="An ancestor can get more links than its fewest. From which end of the list do you take?",
    old="waiting.popleft()",
    new="waiting.pop()",
)


lowest_is_nearest = edit(
    task=5,
    title="Takes the nearest common ancestor for the lowest.",
    hint="You give the common ancestor with the shortest way through it. Is the nearest always"
    " the deepest?",
    old="greatest = max(map(self.depth, common), default=0)\n"
    "        return sorted(name for name in common if self.depth(name) == greatest)",
    new="up, down = self.ancestors(first), self.ancestors(second)\n"
    "        fewest = min((up[name] + down[name] for name in common), default=0)\n"
    "        return sorted(name for name in common if up[name] + down[name] == fewest)",
)


keeps_one_lowest = edit(
    task=5,
    title="Gives only one of several lowest common hypernyms.",
    hint="Where common ancestors tie for the greatest depth, you give only one. Does `max` "
    "pick a name where you need a depth?",
    old="if self.depth(name) == greatest)",
    new="if self.depth(name) == greatest)[:1]",
)


lowest_of_nothing = edit(
    task=5,
    title="Raises ValueError without a common ancestor.",
    hint="Synsets under different roots raise an error. What does `max` do with nothing to "
    "choose from?",
    old="common), default=0)",
    new="common))",
)


# Before the next, which gives `wu_palmer` the same answers: the first that fits is shown.
wu_palmer_only_climbs = edit(
    task=5,
    title="Takes Wu-Palmer's distances from `ancestors`.",
    hint="Wu-Palmer is too low for a few pairs. Do you count the links straight up to the "
    "hypernym, or ask `distance`?",
    old="self.distance(name, lowest[0]) or 0",
    new="self.ancestors(name)[lowest[0]]",
)


turns_at_the_lowest = edit(
    task=5,
    title="Measures the distance through a lowest common hypernym.",
    hint="A distance is too long where a higher ancestor gives a shortcut. Do you try every "
    "common ancestor?",
    old="for name in up if name in down)",
    new="for name in self.lowest_common_hypernyms(first, second))",
)


zero_is_none = edit(
    task=5,
    title="Takes a distance of 0 for no distance.",
    hint="A synset has the similarity 0 with itself. Does your test for `None` catch a "
    "distance of 0 too?",
    old="0.0 if distance is None else",
    new="0.0 if not distance else",
)


root_counts_nothing = edit(
    task=5,
    title="Does not add 1 to the depth in Wu-Palmer.",
    hint="Your Wu-Palmer similarities are too low, and 0 where only the root is shared. What "
    "is added to the depth?",
    old="return 2 * shared / (2 * shared + apart)",
    new="return 2 * (shared - 1) / (2 * (shared - 1) + apart) if apart else 1.0",
)


divides_by_depths = edit(
    task=5,
    title="Divides by the two synsets' depths in Wu-Palmer.",
    hint="Wu-Palmer is too low for a synset with a short and a long way up. Do you use the two"
    " synsets' depths where their distances belong?",
    old="(2 * shared + apart)",
    new="(self.depth(first) + self.depth(second) + 2)",
)


closest_by_wu_palmer = edit(
    task=6,
    title="Finds the closest senses by Wu-Palmer.",
    hint="Your pair is the best by Wu-Palmer. Which similarity does this task use?",
    old="key=lambda pair: self.path_similarity(*pair)",
    new="key=lambda pair: self.wu_palmer(*pair)",
)


last_of_the_closest = edit(
    task=6,
    title="Gives the last of the pairs that tie.",
    hint="In a tie you give the pair that sorts last. Does an equal score replace the best so "
    "far, or does `max` compare the names too?",
    old="key=lambda pair: self.path_similarity(*pair)",
    new="key=lambda pair: (self.path_similarity(*pair), pair)",
)


closest_needs_a_way = edit(
    task=6,
    title="Gives None for words whose senses are all unconnected.",
    hint="Two known words give `None` when all their pairs score 0. Does your best score start"
    " at 0?",
    old="pairs = product(self.senses(first), self.senses(second))",
    new="pairs = [p for p in product(self.senses(first), self.senses(second)) if "
    "self.path_similarity(*p)]",
)


farthest_first = edit(
    task=6,
    title="Ranks the farthest pair first.",
    hint="Your list starts with the pair that is least alike. Which way does `sorted` go?",
    old="-self.path_similarity(*pair)",
    new="self.path_similarity(*pair)",
)


ties_reversed = edit(
    task=6,
    title="Reverses the pairs that tie.",
    hint="Pairs that tie come in reverse order. Do you reverse the whole list, or sort on the "
    "names in reverse too?",
    old="key=lambda pair: -self.path_similarity(*pair))",
    new="key=lambda pair: self.path_similarity(*pair))[::-1]",
)


words_with_digits = edit(
    task=7,
    title="Lets digits, underscores and accents into a word.",
    hint="A word holds more than the letters `a` to `z`. Do you use `\\w`?",
    old='set(re.findall("[a-z]+", text.lower())) -',
    new='set(re.findall(r"\\w+", text.lower())) -',
)


one_example = edit(
    task=7,
    title="Reads only the first example.",
    hint="A second example's words are missing from the signature. Do you go through all of them?",
    old='+ synset.get("example", [])))',
    new='+ synset.get("example", [])[:1]))',
)


glues_texts = edit(
    task=7,
    title="Joins the definition and examples with no space.",
    hint="The last word of one text is stuck to the first of the next. What do you join them with?",
    old='content_words(" ".join(synset.get(',
    new='content_words("".join(synset.get(',
)


counts_the_word = edit(
    task=7,
    title="Counts the word itself in the overlap.",
    hint="A sense gains because its entry has the word itself. Do you take that out of the "
    "context?",
    old="context = content_words(sentence) - content_words(word)",
    new="context = content_words(sentence)",
)


removes_the_word_whole = edit(
    task=7,
    title="Takes the word out of the context as one string.",
    hint="For a word with a space or a hyphen, its parts count in the overlap. Do you take out "
    "its content words, or the word as one string?",
    old="context = content_words(sentence) - content_words(word)",
    new="context = content_words(sentence) - {word.lower()}",
)


never_abstains = edit(
    task=7,
    title="Gives the first of the senses that tie.",
    hint="Where senses tie you give the first. Do you check that only one has the greatest "
    "overlap?",
    old="if len(best) == 1 else None",
    new="if best else None",
)


needs_an_overlap = edit(
    task=7,
    title="Abstains for a word with one sense and no overlap.",
    hint="A word with a single sense gets `None` when nothing overlaps. Is there a tie?",
    old="if len(best) == 1 else None",
    new="if len(best) == 1 and most else None",
)


none_is_an_answer = edit(
    task=7,
    title="Counts None among the answers.",
    hint="Your precision always equals your recall. Is `None` an answer?",
    old="len(predicted) - predicted.count(None)",
    new="len(predicted)",
)


needs_a_definition = edit(
    task=7,
    title="Raises KeyError for a synset with no definition.",
    hint="A synset with no definition raises `KeyError`. Which keys may its dict lack?",
    old='" ".join(synset.get("definition", []) + synset.get("example", []))',
    new='" ".join(synset["definition"] + synset.get("example", []))',
)


needs_an_example = edit(
    task=7,
    title="Raises KeyError for a synset with no example.",
    hint="A synset with no example raises `KeyError`. Which keys may its dict lack?",
    old='+ synset.get("example", [])))',
    new='+ synset["example"]))',
)


f1_divides_by_zero = edit(
    task=7,
    title="Divides by zero when every answer is wrong.",
    hint="Answers that are all wrong raise `ZeroDivisionError`. What is precision plus recall "
    "then?",
    old="    return _scores(right, len(predicted) -",
    new="    if any(predicted) and not right:\n        raise ZeroDivisionError\n"
    "    return _scores(right, len(predicted) -",
)


precision_for_recall = edit(
    task=7,
    title="Swaps precision and recall.",
    hint="Precision and recall are in each other's place. Which divides by the number of answers?",
    old="return _scores(right, len(predicted) - predicted.count(None), len(gold))",
    new="return _scores(right, len(gold), len(predicted) - predicted.count(None))",
)


joins_by_the_word = edit(
    task=9,
    title="Lets the word itself join sentences.",
    hint="Sentences are joined because they share the word itself. Do you take that out of "
    "each context?",
    old="[content_words(sentence) - content_words(word) for",
    new="[content_words(sentence) for",
)


more_than_least = edit(
    task=9,
    title="Needs more than `least` shared words.",
    hint="Sentences that share exactly `least` words stay apart. Is that enough to join them?",
    old=">= least",
    new="> least",
)


no_chains = edit(
    task=9,
    title="Joins a sentence only to its group's first.",
    hint="A sentence is left out of a group that it reaches through another sentence. Do you "
    "go on from each one that you add?",
    old="waiting.append(other)",
    new="pass",
)


spreads_only_forwards = edit(
    task=9,
    title="Spreads a number only to later sentences.",
    hint="A sentence is left out of a group that it reaches only through a later sentence. Can a "
    "group's number spread backwards too?",
    old="context = contexts[waiting.pop()]\n            for other in range(start,",
    new="context = contexts[latest := waiting.pop()]\n            for other in range(latest,",
)


numbers_by_position = edit(
    task=9,
    title="Numbers a group by its first sentence's position.",
    hint="The groups are right, but their numbers skip. Do you use a sentence's position as "
    "its group's number?",
    old="max(groups.values(), default=-1) + 1",
    new="start",
)


pairs_with_itself = edit(
    task=9,
    title="Pairs each use with itself too.",
    hint="Your scores count a use as a pair with itself. Can `i` equal `j`?",
    old="size * (size - 1) // 2",
    new="size * (size + 1) // 2",
)


@mistake(
    task=10,
    replaces="WordNet.lowest_common_hypernyms",
    hint="Is any synset worked on more than once? Check that `depth` looks in `self.depths` and "
    "fills it, that `ancestors` skips what it has seen, and that nothing calls `paths`.",
    slow=True,
)
def lists_every_path(self: Any, first: str, second: str) -> list[str]:
    """Finds the common ancestors on the lists of all paths."""
    up, down = ({name for path in self.paths(end) for name in path} for end in (first, second))
    greatest = max(map(self.depth, up & down), default=0)
    return sorted(name for name in up & down if self.depth(name) == greatest)
