"""The adapter for the toy heap: heapspec run --strict --command "python3 adapter.py"."""

import json
import sys
from typing import Any

from heap import NULL, Heap, Object

Message = dict[str, Any]
Reply = Message | str

WIDTH = {"boolean": 1, "byte": 1, "char": 2, "short": 2, "int": 4, "float": 4}  # The rest take 8.


class Adapter:
    """Each public method answers the request of its name."""

    def __init__(self) -> None:
        self._heap = Heap(limit=0)
        self._classes: list[Message] = []

    def _object(self, request: Message) -> Object:
        return self._heap.objects[self._heap.roots[request["object"]]]

    def _hold(self, number: int, request: Message) -> bool:
        """Root the object, if there is one."""
        if number != NULL:
            self._heap.roots[request["into"]] = number
        return number != NULL

    def describe(self, _: Message) -> Reply:
        levels, traits = ["graph", "reclaim", "weak"], ["limit", "precise", "cycles", "census"]
        return {"description": {"protocol": 1, "name": "toy", "levels": levels, "traits": traits}}

    def start(self, request: Message) -> Reply:
        self._heap = Heap(request["limit"])
        return "done"

    def define(self, request: Message) -> Reply:
        self._classes.append(request)
        return "done"

    def allocate(self, request: Message) -> Reply:
        shape = self._classes[request["class"]]
        size = 16 + 8 * len(shape["fields"]) + WIDTH.get(shape["element"], 8) * request["length"]
        return "done" if self._hold(self._heap.allocate(size), request) else "exhausted"

    def read(self, request: Message) -> Reply:
        it = self._object(request)
        return {"values": [it.references.get(i) or it.numbers.get(i, 0) for i in request["slots"]]}

    def write(self, request: Message) -> Reply:
        shape, numbers = self._classes[request["class"]], self._object(request).numbers
        for slot, bits in zip(request["slots"], request["values"], strict=True):
            kind = shape["element"] or shape["fields"][slot]["kind"]
            numbers[slot] = bits % 256 ** WIDTH.get(kind, 8)
        return "done"

    def load(self, request: Message) -> Reply:
        target = self._object(request).references.get(request["slot"], NULL)
        return {"answer": self._hold(target, request)}

    def store(self, request: Message) -> Reply:
        target = NULL if request["target"] is None else self._heap.roots[request["target"]]
        self._object(request).references[request["slot"]] = target
        return "done"

    def same(self, request: Message) -> Reply:
        return {"answer": self._heap.roots[request["left"]] == self._heap.roots[request["right"]]}

    def release(self, request: Message) -> Reply:
        del self._heap.roots[request["handle"]]
        return "done"

    def collect(self, _: Message) -> Reply:
        self._heap.collect()
        return "done"

    def census(self, _: Message) -> Reply:
        return {"number": len(self._heap.objects)}

    def weaken(self, request: Message) -> Reply:
        self._heap.weak_roots[request["into"]] = self._heap.roots[request["object"]]
        return "done"

    def upgrade(self, request: Message) -> Reply:
        return {"answer": self._hold(self._heap.weak_roots.get(request["weak"], NULL), request)}

    def flush(self, _: Message) -> Reply:
        return "done"


def main() -> None:
    adapter = Adapter()
    decode, encode = json.JSONDecoder().raw_decode, json.JSONEncoder().encode
    with open(sys.stdout.fileno(), "w") as replies:  # Buffered, whatever the environment says.
        for line in sys.stdin:
            [(operation, arguments)] = decode(line)[0].items()
            method = getattr(adapter, operation, None)
            reply = method(arguments) if method else {"unsupported": f"no {operation} here"}
            replies.write(encode(reply) + "\n")
            if operation == "flush" or reply == "exhausted":
                replies.flush()


if __name__ == "__main__":
    main()
