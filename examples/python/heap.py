"""A toy heap: mark and sweep over a table of numbered objects, with a limit and weak roots."""

from dataclasses import dataclass, field

NULL = 0


@dataclass(slots=True)
class Object:
    """The slots that have been set. Every other slot is zero, or null."""

    size: int
    references: dict[int, int] = field(default_factory=dict)
    numbers: dict[int, int] = field(default_factory=dict)


class Heap:
    """Objects are numbered from 1, and no number is used twice."""

    def __init__(self, limit: int) -> None:
        self.roots: dict[int, int] = {}
        self.weak_roots: dict[int, int] = {}
        self.objects: dict[int, Object] = {}
        self._room = limit
        self._newest = NULL

    def allocate(self, size: int) -> int:
        """Give a new object's number, or NULL if there is no room even after a collection."""
        if size > self._room:
            self.collect()
        if size > self._room:
            return NULL
        self._room -= size
        self._newest += 1
        self.objects[self._newest] = Object(size)
        return self._newest

    def collect(self) -> None:
        """Free all that the roots do not reach."""
        marked = {NULL}
        pending = list(self.roots.values())
        while pending:
            number = pending.pop()
            if number not in marked:
                marked.add(number)
                pending.extend(self.objects[number].references.values())
        self.weak_roots = {weak: to for weak, to in self.weak_roots.items() if to in marked}
        for number in self.objects.keys() - marked:
            self._room += self.objects.pop(number).size
