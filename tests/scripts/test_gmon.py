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
        self.assertEqual(large.samples(), {START + 800_002: 7})
        self.assertEqual(struct.unpack_from("<2Q", bytes(large), 21), (START, START + 800_016))

    def test_calls_into_a_shared_library_are_not_the_programs(self):
        self.assertEqual(gmon(1600, {}, [(20, 3), (9000, 5)]).calls, {START + 20: 3})
