"""Corrects by count alone, and takes every long suspect for a misspelling."""

import reference

SHORTEST = 5  # letters


class Corrector(reference.Corrector):
    def learn(self, pairs: list[tuple[str, str]]) -> None:
        pass

    def correct(self, typo: str) -> str:
        return str(self.commonest(typo))

    def proofread(self, text: str) -> list[tuple[int, int, str]]:
        spans = [(a, b) for a, b in reference.suspects(text, self.counts) if b - a >= SHORTEST]
        guesses = [(start, end, self.commonest(text[start:end])) for start, end in spans]
        return [(start, end, word) for start, end, word in guesses if word != text[start:end]]
