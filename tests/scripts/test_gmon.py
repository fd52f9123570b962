"""gmon.out files that are made up, so that every sample has a known place."""
import struct
import unittest

from sudoku_tools.run.gmon import Gmon

START = 0x400000


def gmon(code_bytes, samples, calls=()):
    """`samples` are by bin, and `calls` by address. The bins are counted as glibc does."""
    bins = [samples.get(index, 0) for index in range(-(-code_bytes // 16) * 4)]
    data = b"gmon" + bytes(17) + struct.pack(f"<2Q2I16x{len(bins)}H", START, START + code_bytes,
                                             len(bins), 100, *bins)
    data += b"".join(b"\1" + struct.pack("<2QI", START, START + at, count) for at, count in calls)
    return Gmon(data, b"\x7fELF\2\1")


class Histogram(unittest.TestCase):
    def test_bins_are_as_wide_as_glibc_made_them(self):
        # The scale rounds down to 32768, so bins are 4 bytes wide and overshoot the code by 12.
        large = gmon(800_004, {200_000: 7})
        self.assertEqual(large.seconds(), {START + 800_002: 0.07})
        self.assertEqual(struct.unpack_from("<2Q", bytes(large), 21), (START, START + 800_016))

    def settled(self, entry, calls_before, calls_after):
        """The samples by bin, when 50 fell in bin 10, which holds bytes 40 to 43."""
        profile = gmon(1600, {10: 50}, [(20, calls_before), (60, calls_after)])
        profile.settle_borders([START, START + entry])
        return {(address - START) // 4: round(100 * seconds)
                for address, seconds in profile.seconds().items()}

    def test_a_shared_bin_goes_to_the_side_with_far_more_calls(self):
        self.assertEqual(self.settled(42, 1, 10 ** 6), {11: 50})
        self.assertEqual(self.settled(42, 10 ** 6, 1), {9: 50})
        self.assertEqual(self.settled(42, 10 ** 6, 2 * 10 ** 6), {10: 50})

    def test_no_more_samples_move_than_the_calls_explain(self):
        self.assertEqual(self.settled(42, 1, 20), {10: 50})
        self.assertEqual(self.settled(42, 1, 30_000), {10: 47, 11: 3})

    def test_a_bin_that_starts_at_an_entry_is_not_shared(self):
        self.assertEqual(self.settled(40, 10 ** 6, 1), {10: 50})
