def shout(word):
    return word.capitalize()
