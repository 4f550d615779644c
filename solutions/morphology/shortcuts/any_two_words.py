"""Takes the first cut into two known words."""


def split_compounds(words: list[str], counts: dict[str, int]) -> list[list[str]]:
    def first_cut(word: str) -> list[str]:
        cuts = ([word[:i], word[i:]] for i in range(3, len(word) - 2))
        return next((cut for cut in cuts if cut[0] in counts and cut[1] in counts), [word])

    return list(map(first_cut, words))
