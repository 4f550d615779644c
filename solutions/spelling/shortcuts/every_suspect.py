"""Corrects every suspect."""

import reference


class Corrector(reference.Corrector):
    def proofread(self, text: str) -> list[tuple[int, int, str]]:
        spans = reference.suspects(text, self.counts)
        guesses = [(start, end, self.correct(text[start:end])) for start, end in spans]
        return [(start, end, word) for start, end, word in guesses if word != text[start:end]]
