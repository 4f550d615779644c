"""Names every process for any word of several morphemes."""


def find_processes(words: list[list[str]], counts: dict[str, int]) -> list[set[str]]:
    return [{"inflection", "derivation", "compounding"} if word[1:] else set() for word in words]
