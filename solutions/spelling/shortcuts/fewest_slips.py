"""Task 7's product with no rates, so that nothing is learned from the pairs."""

import reference


class Corrector(reference.Corrector):
    def learn(self, pairs: list[tuple[str, str]]) -> None:
        pass

    def correct(self, typo: str) -> str:
        def score(word: str) -> float:
            return float(self.counts[word] * reference.typo_probability(word, typo, {}))

        return typo if typo in self.counts else max(self.index.near(typo), key=score, default=typo)
