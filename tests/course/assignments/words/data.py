def cut(split, random, reference):
    sentences = split.sentences[:100]
    return {
        "texts": [sentence.text for sentence in sentences],
        "gold": [[(word.start, word.end) for word in sentence.words] for sentence in sentences],
        "secret": f"{'hidden' if split.hidden else 'public'}{random.randrange(10**12)}",
    }
