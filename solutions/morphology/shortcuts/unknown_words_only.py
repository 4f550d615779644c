"""Takes the best cut into two known words, but only of a word that is not known itself."""


def split_compounds(words: list[str], counts: dict[str, int]) -> list[list[str]]:
    def best_cut(word: str) -> list[str]:
        cuts = ([word[:i], word[i:]] for i in range(3, len(word) - 2))
        known = (cut for cut in cuts if cut[0] in counts and cut[1] in counts)
        return max(known, key=lambda cut: counts[cut[0]] * counts[cut[1]], default=[word])

    return [[word] if word in counts else best_cut(word) for word in words]
