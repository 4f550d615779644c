"""Every answer is known from how its word was made."""


def cut(split, random, reference):
    def frame():
        return "".join(random.choices("bcdfgklmnprst", k=6))

    def counted(letters):
        return [(frame() + letter * 2, {letter.lower(): 2}) for letter in letters * 2]

    def with_beats(count):
        return [(frame() + "aeiou"[n % 5] * (2 + n % 20), 2 + n % 20) for n in range(count)]

    return {
        "vowels": {"The vowels are": counted("aeiou"), "Letter case": counted("AEIOU")},
        "beats": {"for each vowel": with_beats(20), "Exactly one": [(frame(), 1) for _ in "12345"]},
        "shout": {
            "become capitals": [(word := frame(), word.upper()) for _ in range(2000)],
            "Anything else": [(word := frame().upper() + "!", word) for _ in range(10)],
        },
        "many": with_beats(5000),
    }
