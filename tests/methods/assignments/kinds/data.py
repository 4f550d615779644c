def files(public):
    return {"small.txt": "animal thing\ndog animal\npug dog\ncat animal\n"}


def cut(split, random, reference):
    assert reference.Tree("small.txt").depth("pug") == 3
    return {"root": "being" if split.hidden else "entity"}
