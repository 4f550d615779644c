from autograder.release import edit

no_u = edit(task=1, title="Leaves out u.", hint="Is u a vowel?", old='"aeiou"', new='"aeio"')
cased = edit(task=1, title="Minds case.", hint="And capitals?", old="word.lower()", new="word")
no_least = edit(task=2, title="Gives 0.", hint="No word has none.", old=", 1)", new=", 0)")
kinds = edit(
    task=2,
    title="Counts kinds of vowel.",
    hint="A vowel counts each time.",
    old="sum(vowels(word).values())",
    new="len(vowels(word))",
)
