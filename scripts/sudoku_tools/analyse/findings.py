"""What one run shows: where its time goes, and what is worth parallelising."""
import math
from dataclasses import dataclass

from ..model import Function, Profile, Run, SourceLine
from ..names import is_in_c_library, is_main, is_profiler, is_start_up
from .coverage import Coverage, coverage, lacks_timer
from .own_code import OwnCode, Shared, own_code

FEW_SAMPLES = 20  # fewer than these can rank functions only if one is far ahead
_LEAST_SAMPLES = 8
_CORES = (2, 4, 8, math.inf)
_MANY_CALLS = 100


@dataclass
class Part:
    """A function, and a share of the sampled time."""
    name: str
    share: float


@dataclass
class HotSpot(Part):
    calls: int
    charged: float  # the part of `share` that is library code and lambdas that it calls
    is_first: bool  # False if a row that cannot be a hot spot has more time
    rival: Part | None  # the next function, if the samples cannot tell them apart
    inlined_into: str | None
    is_own: bool


@dataclass
class Candidate(Part):
    """The deepest of the program's own functions that holds most of the time, with its callees."""
    share_of_work: float  # without the profiler's own rows; the p of Amdahl's law
    is_recursive: bool
    loop_in: str | None  # the caller that calls it over and over
    parts: list[Part]  # its largest callees, if its time is spread over them
    bounds: dict[float, float | None]  # Amdahl's, by cores; empty where they would mislead


@dataclass
class Findings:
    own: Profile  # as OwnCode describes it
    library: set[str]  # likewise
    coverage: Coverage | None
    lacks_timer: bool
    hot_spot: HotSpot | None
    candidate: Candidate | None
    charged_share: float  # library code and lambdas, now in the self time of their callers
    profiler_share: float  # counting calls, where the profile has rows for that
    untraced: list[Part]  # library code with no known caller
    uncounted: list[Part]  # other rows with time but no calls
    rows: list[Function]  # those worth showing
    shared: Shared | None  # if the hot spot rests on how this is divided among its callers

    @property
    def untraced_share(self) -> float:
        return sum(part.share for part in self.untraced)

    @property
    def may_miss_hot_spot(self) -> bool:
        """Whether the entries that a call graph lacks could hold a hotter function. A flat profile
        is sorted by self time, so its end can be cut off without that risk."""
        listed = self.own.share(sum(each.self_seconds for each in self.own.functions))
        return bool(self.own.arcs and self.hot_spot and 1 - listed > self.hot_spot.share)

    @property
    def can_rank(self) -> bool:
        """Whether there are enough samples to say where the time goes."""
        is_far_ahead = self.hot_spot is not None and self.hot_spot.rival is None
        return self.own.samples >= (_LEAST_SAMPLES if is_far_ahead else FEW_SAMPLES)


def amdahl_bound(share: float, samples: int, cores: float = math.inf) -> float | None:
    """The gain if `share` of the time were split among `cores`. With unlimited cores it rests on
    the other samples alone, and is None if they are too few."""
    if cores == math.inf and (1 - share) * samples < 2.5:
        return None
    return 1 / (1 - share + share / cores)


def _differ(one: float, other: float) -> bool:
    """Whether two counts of samples differ by more than chance: n is uncertain by about √n."""
    return abs(one - other) > 2 * math.sqrt(one + other)


def _parts(profile: Profile, functions: list[Function]) -> list[Part]:
    return [Part(each.name, profile.share(each.self_seconds)) for each in functions
            if each.self_seconds]


def _profiler_seconds(profile: Profile) -> float:
    return sum(each.self_seconds for each in profile.functions if is_profiler(each.name))


def _share_of_work(profile: Profile, seconds: float) -> float:
    """`seconds` as a share of the time that the program would also take without -pg."""
    work = profile.seconds - _profiler_seconds(profile)
    return min(1, seconds / work) if work > 0 else 0


def _can_lead(function: Function, code: OwnCode) -> bool:
    """Whether a function can be named as the hot spot. Library code can only if it has over a third
    of the time and no counted calls. With counted calls it is a template, whose time belongs to a
    caller that only a call graph could name."""
    if is_profiler(function.name) or is_start_up(function.name):
        return False
    return function.name not in code.library or (
        not function.calls and code.profile.share(function.self_seconds) > 1 / 3)


def _hot_spot(code: OwnCode, lines: list[SourceLine]) -> HotSpot | None:
    own = code.profile
    timed = [each for each in own.functions if each.self_seconds]
    if not timed or not own.seconds:
        return None
    ranked = [each for each in timed if _can_lead(each, code)] or timed
    hot, *others = ranked
    close = [each for each in others[:1] if not _differ(hot.self_seconds / own.sample_seconds,
                                                        each.self_seconds / own.sample_seconds)]
    return HotSpot(hot.name, own.share(hot.self_seconds), hot.all_calls,
                   own.share(code.charged.get(hot.name, 0)),
                   hot.self_seconds == timed[0].self_seconds, next(iter(_parts(own, close)), None),
                   next((line.inlined_into for line in lines if line.function == hot.name), None),
                   hot.name not in code.library)


def _shared(code: OwnCode, hot: HotSpot | None) -> Shared | None:
    """The largest library function that was divided among its callers by a guess, if it is large
    enough to decide which of them is the hot spot."""
    largest = max(code.shared, key=lambda each: each.seconds, default=None)
    if largest and hot and code.profile.share(largest.seconds) > hot.share / 2:
        return largest
    return None


def _can_bound(share: float, code: OwnCode, seen: Coverage | None) -> bool:
    """Whether Amdahl's law can be applied to `share`. It cannot if much of the run has no samples,
    or is library code with no known caller, since that time may be the candidate's too."""
    if seen and seen.hides_work:
        return False
    unowned = sum(each.self_seconds for each in code.profile.functions
                  if each.name in code.library and not is_profiler(each.name))
    return min(_share_of_work(code.profile, unowned), 1 - share) < 0.3


def _candidate(code: OwnCode, seen: Coverage | None) -> Candidate | None:
    own = code.profile
    shares = {each.name: own.share(each.total_seconds or each.self_seconds)
              for each in own.functions if each.name not in code.library}
    functions = [each for each in own.functions if shares.get(each.name)]
    if _profiler_seconds(own):  # the C library is in the profile, on BSD even with its calls
        functions = [each for each in functions if not is_in_c_library(each.name)]
    # The members of a cycle all call each other, so none is deeper than the one where it starts.
    starts = {each.cycle: each for each in sorted(functions, key=lambda each: shares[each.name])}
    functions = [each for each in functions if not each.cycle or each is starts[each.cycle]]
    work = {name: _share_of_work(own, share * own.seconds) for name, share in shares.items()}
    if not functions:
        return None
    if most := [each for each in functions if work[each.name] > 0.5]:
        # Without a call graph all are equally deep, and a callee has less time than its caller.
        best = max(most, key=lambda each: (code.depth[each.name], -round(shares[each.name], 2)))
    else:
        best = max(functions, key=lambda each: (not is_main(each.name), shares[each.name],
                                                code.depth[each.name]))
    share = shares[best.name]
    loops = [arc for arc in own.arcs if arc.callee == best.name and arc.calls >= _MANY_CALLS
             and arc.caller in shares and code.depth[arc.caller] < code.depth[best.name]]
    callees = sorted((Part(arc.callee, shares[arc.callee]) for arc in own.arcs
                      if arc.caller == best.name != arc.callee
                      and 0.1 <= shares.get(arc.callee, 0) <= share), key=lambda part: -part.share)
    return Candidate(
        best.name, share, work[best.name], bool(best.recursive_calls or best.cycle),
        max(loops, key=lambda arc: arc.calls).caller if loops else None,
        callees[:3] if callees[1:] and own.share(best.self_seconds) < share / 2 else [],
        {cores: amdahl_bound(work[best.name], own.samples, cores) for cores in _CORES}
        if _can_bound(work[best.name], code, seen) else {})


def _rows(code: OwnCode, repeat: int) -> list[Function]:
    """A row needs time, or calls that stand out. With few samples, calls are all there is."""
    own = code.profile
    most_calls = max((each.all_calls for each in own.functions if each.name not in code.library),
                     default=0)
    least_calls = repeat if own.samples < FEW_SAMPLES else max(_MANY_CALLS, most_calls / 100)

    def matters(function: Function) -> bool:
        if function.name in code.library:
            return own.share(function.self_seconds) >= 0.01
        return (own.share(function.total_seconds or function.self_seconds) >= 0.001
                or function.all_calls >= least_calls or is_main(function.name))

    return list(filter(matters, own.functions)) or own.functions


def findings(run: Run) -> Findings:
    code, seen = own_code(run.profile, run.lines, run.static), coverage(run)
    own = code.profile
    others = [each for each in own.functions if not is_profiler(each.name)]
    untraced = [each for each in others if each.name in code.library and not is_start_up(each.name)]
    # A function that is inlined, or starts a thread, has no counted call either, yet did run.
    ran = {*(arc.caller for arc in run.profile.arcs), *code.charged,
           *(line.function for line in run.lines if line.inlined_into)}
    uncounted = [each for each in others
                 if each.calls is None and each.name not in ran and not is_main(each.name)
                 and (is_start_up(each.name) or each.name not in code.library)]
    hot = _hot_spot(code, run.lines)
    return Findings(own, code.library, seen, lacks_timer(run), hot, _candidate(code, seen),
                    own.share(sum(code.charged.values())),
                    own.share(_profiler_seconds(own)), _parts(own, untraced),
                    _parts(own, uncounted), _rows(code, run.repeat), _shared(code, hot))
