class Tree:
    parents: dict[str, str]
    ROOT_DEPTH = 0

    def __init__(self, path: str) -> None:
        with open(path) as file:
            self.parents = dict(line.split() for line in file)
        self._depths: dict[str, int] = {}

    def graft(self, kind: str, parent: str) -> None:
        self.parents[kind] = parent

    def children(self, kind: str) -> list[str]:
        return [child for child, parent in self.parents.items() if parent == kind]

    def path(self, kind: str) -> list[str]:
        return [kind, *self._above(kind)]

    def _above(self, kind: str) -> list[str]:
        return self.path(self.parents[kind]) if kind in self.parents else []

    def depth(self, kind: str) -> int:
        return self._depths.setdefault(kind, self.ROOT_DEPTH + len(self.path(kind)) - 1)


def deeper(tree: Tree, first: str, second: str) -> str:
    return max(first, second, key=tree.depth)
