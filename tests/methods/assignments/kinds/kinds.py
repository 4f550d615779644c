class Tree:
    parents: dict[str, str]

    def __init__(self, path: str) -> None:
        """Read the file."""
        raise NotImplementedError("Task 1")

    def graft(self, kind: str, parent: str) -> None:
        """Add a kind."""
        raise NotImplementedError("Task 1")

    def children(self, kind: str) -> list[str]:
        """In the file's order."""
        raise NotImplementedError("Task 1")

    def path(self, kind: str) -> list[str]:
        """From the kind to the root."""
        raise NotImplementedError("Task 2")

    def depth(self, kind: str) -> int:
        """The steps to the root."""
        raise NotImplementedError("Task 3")


def deeper(tree: Tree, first: str, second: str) -> str:
    """The first, if they tie."""
    raise NotImplementedError("Task 4")
