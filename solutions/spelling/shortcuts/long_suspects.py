"""Corrects every suspect that is long enough to be an error, and weighs nothing."""

import reference


class Corrector(reference.Corrector):
    def proofread(self, text: str) -> list[tuple[int, int, str]]:
        spans = [(a, b) for a, b in reference.suspects(text, self.counts) if b - a >= 4]
        guesses = [(start, end, self.correct(text[start:end])) for start, end in spans]
        return [(start, end, word) for start, end, word in guesses if word != text[start:end]]
