"""Puzzles as lines of text: equivalent copies of them, and a judge of answers."""
import math
import operator
import random
from pathlib import Path

_DIGITS = b"123456789"
_FULLY_SHUFFLED = 20_000


def cells(line: str) -> list[str]:
    return line.split(",") if "," in line else list(line)


def solves(puzzle: str, answer: str) -> bool:
    """Whether `answer` keeps the givens and the rules. Both are in the `line` format."""
    givens, grid = cells(puzzle), cells(answer)
    size = math.isqrt(len(grid))
    if len(givens) != len(grid) or size * size != len(grid) or len(set(grid) - {"."}) != size:
        return False
    if "." in grid or any(given not in (".", cell) for given, cell in zip(givens, grid)):
        return False
    height = max(rows for rows in range(1, math.isqrt(size) + 1) if size % rows == 0)
    width = size // height
    rows = [grid[start:start + size] for start in range(0, len(grid), size)]
    columns = [grid[start::size] for start in range(size)]
    boxes = [[cell for row in rows[top:top + height] for cell in row[left:left + width]]
             for top in range(0, size, height) for left in range(0, size, width)]
    return all(len(set(unit)) == size for unit in rows + columns + boxes)


def _relabelled(text: bytes, chance: random.Random) -> bytes:
    return text.translate(bytes.maketrans(_DIGITS, bytes(chance.sample(_DIGITS, 9))))


def _permuted(puzzle: bytes, chance: random.Random) -> bytes:
    rows, columns = ([3 * band + line for band in chance.sample(range(3), 3)
                      for line in chance.sample(range(3), 3)] for _ in range(2))
    down, across = chance.choice([(9, 1), (1, 9)])
    pick = operator.itemgetter(*[down * row + across * column
                                 for row in rows for column in columns])
    return _relabelled(bytes(pick(puzzle)), chance)


class Copies:
    """An endless, seeded list of 9x9 puzzles: the originals, then equivalent ones in turn.

    The first copies each get their own rows, columns and digits. Python is too slow to do that for
    millions, so later ones are that block again, with other digits each time round."""

    def __init__(self, originals: list[bytes], seed: int = 1, with_originals: bool = True) -> None:
        self._seed = seed
        self._chance = random.Random(seed)
        self._originals = self._chance.sample(originals, len(originals))
        self._block = list(self._originals) if with_originals else []
        self._block_size = len(originals) * math.ceil(_FULLY_SHUFFLED / len(originals))

    def write(self, path: Path, count: int) -> Path:
        """Writes the first `count`, one a line."""
        while len(self._block) < min(count, self._block_size):
            original = self._originals[len(self._block) % len(self._originals)]
            self._block.append(_permuted(original, self._chance))
        block = b"\n".join(self._block[:count]) + b"\n"
        chance = random.Random(self._seed + 1)
        with path.open("wb") as file:
            for start in range(0, count, self._block_size):
                part = block[:82 * (count - start)]
                file.write(_relabelled(part, chance) if start else part)
        return path
