"""gmon.out, the binary profile that a program writes."""
import bisect
import struct
from collections import Counter

_HEADER_BYTES = 20
_HISTOGRAM, _ARC = 0, 1
_FAR_MORE_CALLS = 10
_CALLS_FOR_A_SAMPLE = 10_000  # fewer cannot spend a sample's time in a few bytes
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
            self._start, self.code_end, size, self._rate = histogram.unpack_from(
                data, _HEADER_BYTES + 1)
            self._layout = struct.Struct(f"{order}{size}H")
            self._offset = _HEADER_BYTES + 1 + histogram.size
            self._bins = list(self._layout.unpack_from(data, self._offset))
            at = self._offset + self._layout.size
            while data[at:at + 1] == bytes([_ARC]):
                site, callee, count = arc.unpack_from(data, at + 1)
                self.call_sites.add(site)
                self.calls[callee] += count
                at += 1 + arc.size
        except struct.error as error:
            raise ValueError from error
        if not (data.startswith(b"gmon") and data[_HEADER_BYTES] == _HISTOGRAM and at == len(data)
                and size and self._rate and self.code_end > self._start):
            raise ValueError
        # glibc maps addresses to bins by a whole-number scale, which it works out in single
        # precision. gprof instead divides the range evenly among the bins, and far into a large
        # program the two are several bytes apart: enough to land in another function.
        ratio = _single(_single(self._layout.size) / _single(self.code_end - self._start))
        self._scale = max(1, min(_ONE_TO_ONE, int(ratio * _ONE_TO_ONE)))

    def __bytes__(self) -> bytes:
        """With the range that the bins really cover, so that gprof finds their true width."""
        data = bytearray(self._data)
        end = self._start + len(self._bins) * 2 * _ONE_TO_ONE // self._scale
        self._range.pack_into(data, _HEADER_BYTES + 1, self._start, end)
        self._layout.pack_into(data, self._offset, *self._bins)
        return bytes(data)

    def seconds(self) -> dict[int, float]:
        """By address. A bin is about four bytes wide, and its middle stands for it."""
        width = 2 * _ONE_TO_ONE / self._scale
        return {self._start + int((index + 0.5) * width): count / self._rate
                for index, count in enumerate(self._bins) if count}

    def _bin_of(self, address: int) -> int:
        return int((address - self._start) // 2 * self._scale // _ONE_TO_ONE)

    def settle_borders(self, entries: list[int]) -> None:
        """One bin can hold the end of a function and the entry of the next. gprof divides it by
        bytes, so a function that hardly runs gets the time of a small, hot neighbour. Those bytes
        run once a call, so give the bin to the side that has far more calls, by moving its samples
        one bin further in, as many as those calls can account for. `entries` are the functions'
        addresses, in order."""
        calls: Counter[int] = Counter()
        for address, count in self.calls.items():
            calls[bisect.bisect(entries, address) - 1] += count
        for index, entry in enumerate(entries):
            before, after, border = calls[index - 1], calls[index], self._bin_of(entry)
            step = (after > _FAR_MORE_CALLS * before) - (before > _FAR_MORE_CALLS * after)
            is_shared = self._bin_of(entry - 1) == border
            if step and is_shared and 0 < border < len(self._bins) - 1:
                moved = min(self._bins[border], 0xFFFF - self._bins[border + step],
                            max(before, after) // _CALLS_FOR_A_SAMPLE)
                self._bins[border] -= moved
                self._bins[border + step] += moved
