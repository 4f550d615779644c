import statistics
from collections import Counter

import regex


def split_words(text):
    return regex.findall(r"\w+|\S", text)


def count_words(words, fold_case=False):
    return Counter(map(str.lower, words) if fold_case else words)


def unique(words):
    return sorted(set(words), key=words.index)


def mean_length(words):
    return statistics.mean(map(len, words))
