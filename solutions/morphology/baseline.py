"""Each scored function's baseline: no compounds at all, and compounds everywhere."""

import reference


def find_processes(words: list[list[str]], counts: dict[str, int]) -> list[set[str]]:
    def processes(morphemes: list[str]) -> set[str]:
        inflected = len(morphemes) > 1 and morphemes[-1] in reference.INFLECTIONS
        found = {"inflection": inflected, "derivation": len(morphemes) - inflected > 1}
        return {process for process, present in found.items() if present}

    return list(map(processes, words))


def split_compounds(words: list[str], counts: dict[str, int]) -> list[list[str]]:
    def best_cut(word: str) -> list[str]:
        cuts = ([word[:i], word[i:]] for i in range(3, len(word) - 2))
        known = (cut for cut in cuts if cut[0] in counts and cut[1] in counts)
        return max(known, key=lambda cut: counts[cut[0]] * counts[cut[1]], default=[word])

    return list(map(best_cut, words))
