from autograder.release import edit, mistake


@mistake(task=3, replaces="unique", hint="Which order does the stub ask for?")
def sorts(words):
    """Sorts the words."""
    return sorted(set(words))


never_folds = edit(
    task=2, title="Ignores fold_case.", hint="Look at fold_case.", old="word.lower()", new="word"
)
