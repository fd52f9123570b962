"""Joining the changes in a team's file with those made on the wiki."""
import random
import unittest

from sudoku_tools.team.merge import Clash, merge


def edited(base, side, chance):
    """Some lines are deleted, rewritten or followed by a new one. A blank line is a dot."""
    lines = []
    for line in base:
        lines += chance.choices([[line], [], [f"{line} by {side}"], [line, f"{side} {len(lines)}"]],
                                [12, 1, line != ".", 1])[0]
    return lines


class Merging(unittest.TestCase):
    def test_no_change_of_either_side_is_lost(self):
        chance, clashes = random.Random(1), 0
        for _ in range(2000):
            base = [chance.choice([".", f"line {number}", f"line {number}"]) for number in range(9)]
            ours, theirs = edited(base, "us", chance), edited(base, "them", chance)
            merged = merge(base, ours, theirs)
            if isinstance(merged, Clash):
                self.assertNotIn(merged.gone, ours + theirs)
                clashes += 1
                continue
            result = [(ours if is_ours else theirs)[index] for is_ours, index in merged]
            deleted = set(base) - (set(ours) & set(theirs))
            self.assertEqual(sorted(line for line in result if line != "."),
                             sorted({*ours, *theirs} - deleted - {"."}), (base, ours, theirs))
            for side in (ours, theirs):
                order = [result.index(line) for line in side if line != "." and line in result]
                self.assertEqual(order, sorted(order), (base, ours, theirs))
        self.assertTrue(0 < clashes < 200, clashes)

    def test_a_file_that_has_not_changed_changes_nothing(self):
        chance = random.Random(2)
        for _ in range(500):
            base = [chance.choice([".", "same", f"line {number}"]) for number in range(9)]
            theirs = chance.sample(edited(base, "them", chance), 4)
            for ours in (base, theirs):
                self.assertEqual([(ours if is_ours else theirs)[index]
                                  for is_ours, index in merge(base, ours, theirs)], theirs)
