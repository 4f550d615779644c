def squeeze(word: str) -> str:
    """Shorten each run of three or more of one character to two.

    >>> squeeze("coooool")
    'cool'
    """
    raise NotImplementedError("Task 1")
