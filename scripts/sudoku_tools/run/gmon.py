"""gmon.out, the binary profile that a program writes."""
import struct
from collections import Counter

_HEADER_BYTES = 20
_HISTOGRAM, _ARC = 0, 1
_ONE_TO_ONE = 0x10000  # the scale at which a bin is two bytes wide


def _single(value: float) -> float:
    return float(struct.unpack("f", struct.pack("f", value))[0])


class Gmon:
    """A histogram of samples over the program's code, and a count for each arc."""

    def __init__(self, data: bytes, elf_header: bytes) -> None:
        """The program's header gives the word size and the byte order. Raises ValueError unless
        `data` is whole."""
        order, word = "<" if elf_header[5] == 1 else ">", "Q" if elf_header[4] == 2 else "I"
        histogram, arc = struct.Struct(f"{order}2{word}2I16x"), struct.Struct(f"{order}2{word}I")
        self._data, self._range = data, struct.Struct(f"{order}2{word}")
        self.calls: Counter[int] = Counter()  # by an address in the callee
        self.call_sites: set[int] = set()  # the addresses that those calls came from
        try:
            self._start, self.code_end, size, rate = histogram.unpack_from(data, _HEADER_BYTES + 1)
            at = _HEADER_BYTES + 1 + histogram.size
            self._bins = struct.unpack_from(f"{order}{size}H", data, at)
            at += 2 * size
            while data[at:at + 1] == bytes([_ARC]):
                site, callee, count = arc.unpack_from(data, at + 1)
                if self._start <= callee < self.code_end:  # gprof passes over a shared library's
                    self.call_sites.add(site)
                    self.calls[callee] += count
                at += 1 + arc.size
        except struct.error as error:
            raise ValueError from error
        if not (data.startswith(b"gmon") and data[_HEADER_BYTES] == _HISTOGRAM and at == len(data)
                and size and rate and self.code_end > self._start):
            raise ValueError
        # glibc maps addresses to bins by a whole-number scale, which it works out in single
        # precision. gprof instead divides the range evenly among the bins, and far into a large
        # program the two are several bytes apart: enough to land in another function.
        ratio = _single(_single(2 * size) / _single(self.code_end - self._start))
        self._scale = max(1, min(_ONE_TO_ONE, int(ratio * _ONE_TO_ONE)))

    def __bytes__(self) -> bytes:
        """With the range that the bins really cover, so that gprof finds their true width."""
        data = bytearray(self._data)
        end = self._start + len(self._bins) * 2 * _ONE_TO_ONE // self._scale
        self._range.pack_into(data, _HEADER_BYTES + 1, self._start, end)
        return bytes(data)

    def samples(self) -> dict[int, int]:
        """By address. A bin is about four bytes wide, and its middle stands for it."""
        width = 2 * _ONE_TO_ONE / self._scale
        return {self._start + int((index + 0.5) * width): count
                for index, count in enumerate(self._bins) if count}
