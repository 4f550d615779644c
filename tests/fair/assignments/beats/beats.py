def letters(word: str) -> list[str]:
    """This one is given."""
    return list(word)


def vowels(word: str) -> dict[str, int]:
    """How often each vowel occurs."""
    raise NotImplementedError("Task 1")


def beats(word: str) -> int:
    """The number of beats."""
    raise NotImplementedError("Task 2")


def shout(word: str) -> str:
    """In capitals."""
    raise NotImplementedError("Task 3")
