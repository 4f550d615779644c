def words_in(folder):
    return [word for path in sorted(folder.glob("*.txt")) for word in path.read_text().split()]
