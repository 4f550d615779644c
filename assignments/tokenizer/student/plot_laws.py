"""Plot Zipf's and Heaps' laws with your tokenizer.py, and compare two texts on equal samples.

Give two text files, or none to use the two largest genres of the public data.
"""

import argparse
import codecs
import importlib
import json
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

PUBLIC_DATA = Path(__file__).parent / "grader" / "public.json"
MIN_TOKENS = 100
MAX_BYTES = 50_000_000
VOCABULARY_SIZE = 500
GROWTH_POINTS = 100

Samples = list[tuple[str, list[str]]]


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        sys.exit(f"{path}: {error.strerror}")
    if len(raw) > MAX_BYTES:
        sys.exit(f"{path}: over the limit of {MAX_BYTES // 1_000_000} MB")
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = raw.decode("utf-16" if wide else "utf-8-sig")
        if "\0" not in text:
            return text
    except UnicodeDecodeError:
        pass
    sys.exit(f"{path}: not UTF-8 text. Save it as plain text in UTF-8 and try again.")


def largest_genres() -> list[tuple[str, str]]:
    data = json.loads(read_text(PUBLIC_DATA))
    genres: dict[str, list[str]] = {}
    for genre, sentence in zip(data["genres"], data["sentences"], strict=True):
        genres.setdefault(genre, []).append(sentence)
    if len(genres) < 2:
        sys.exit("The public data has only one genre. Give two text files instead.")
    texts = [(genre, "\n".join(sentences)) for genre, sentences in genres.items()]
    return sorted(texts, key=lambda named: -len(named[1]))[:2]


def equal_samples(student: ModuleType, texts: list[tuple[str, str]]) -> Samples:
    samples = [(name, student.tokenize(text)) for name, text in texts]
    shortest, size = min(((name, len(tokens)) for name, tokens in samples), key=lambda s: s[1])
    if size < MIN_TOKENS:
        sys.exit(f"{shortest}: only {size} tokens, and a fit needs {MIN_TOKENS} or more")
    return [(name, [token.casefold() for token in tokens[:size]]) for name, tokens in samples]


def draw(axes: Any, points: list[tuple[int, int]], a: float, b: float, label: str) -> None:
    xs, ys = zip(*points, strict=True)
    (dots,) = axes.loglog(xs, ys, ".", markersize=4, label=label.replace("$", r"\$"))
    axes.loglog(xs, [a * x**b for x in xs], color=dots.get_color(), linewidth=1)
    axes.legend()


def compare(student: ModuleType, samples: Samples, figure: Any) -> None:
    zipf, heaps = figure.subplots(1, 2)
    zipf.set(title="Zipf's law", xlabel="rank", ylabel="count")
    heaps.set(title="Heaps' law", xlabel="tokens read", ylabel="types seen")
    for name, tokens in samples:
        counts = student.count_tokens(tokens)
        ranked = student.most_common(counts, len(counts))
        step = len(tokens) // GROWTH_POINTS
        c, alpha = student.fit_zipf(counts)
        k, beta = student.fit_heaps(tokens, step)
        by_rank = [(rank, count) for rank, (_, count) in enumerate(ranked, start=1)]
        draw(zipf, by_rank, c, -alpha, f"α = {alpha:.2f}, {name}")
        draw(heaps, student.vocabulary_growth(tokens, step), k, beta, f"β = {beta:.2f}, {name}")
        print(f"{name}: the first {len(tokens)} tokens, case folded")
        print(f"  types      {len(counts)}, ratio {student.type_token_ratio(tokens):.3f}")
        print(f"  commonest  {' '.join(token for token, _ in ranked[:10])}")
        print(f"  Zipf       c = {c:.1f}, alpha = {alpha:.3f}")
        print(f"  Heaps      k = {k:.2f}, beta = {beta:.3f}")


def print_unknown_rates(student: ModuleType, samples: Samples) -> None:
    for source, seen in samples:
        vocabulary = student.build_vocabulary(student.count_tokens(seen), VOCABULARY_SIZE)
        print(f"Unknown rate with the {len(vocabulary) - 1} commonest types of {source}")
        for name, tokens in samples:
            print(f"  {student.unknown_rate(tokens, vocabulary):.1%} on {name}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE")
    files = parser.parse_args().files
    if len(files) not in (0, 2):
        parser.error("give two text files, or none")
    try:
        from matplotlib.figure import Figure
    except ImportError:
        sys.exit("The plot needs matplotlib: python -m pip install matplotlib")
    texts = [(str(path), read_text(path)) for path in files] or largest_genres()
    student = importlib.import_module("tokenizer")
    figure = Figure(figsize=(11, 4.5), layout="constrained")
    try:
        samples = equal_samples(student, texts)
        compare(student, samples, figure)
        try:
            figure.savefig("laws.png", dpi=120)
        except OSError as error:
            sys.exit(f"laws.png: {error.strerror}")
        print("Wrote laws.png")
        print_unknown_rates(student, samples)
    except NotImplementedError as task:
        sys.exit(f"To go on, finish {task} in tokenizer.py.")


if __name__ == "__main__":
    main()
