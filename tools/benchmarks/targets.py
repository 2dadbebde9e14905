"""The targets of docs/speed.md. A section yields a Reading for each case that bears on one."""
from typing import NamedTuple

from tables import print_table


class Target(NamedTuple):
    measure: str
    section: str
    bound: float
    is_floor: bool = False
    unit: str = "×"


class Reading(NamedTuple):
    target: Target
    case: str
    value: float


PLAIN = Target("Frame rate over the peer's, both plain", "peer", 4, is_floor=True)
LIT = Target("Frame rate over the peer's, both lit", "peer", 8, is_floor=True)
WHOLE = Target("Frame rate of the whole game over the peer's plain", "peer", 1.5, is_floor=True)
START = Target("Speed to the first frame over the peer's, small map", "peer", 2, is_floor=True)
VAST_START = Target("Speed to the first frame over the peer's, 1024×1024", "peer-large", 40, is_floor=True)
MEMORY = Target("Peak memory over the peer's, small map", "peer", 2 / 3)
VAST_MEMORY = Target("Peak memory over the peer's, 1024×1024", "peer-large", 1 / 4)
STEADY = Target("Slowest 1% of frames over the median, new chunks and maps included", "frames", 2)
NO_HITCH = Target("Slowest frame of a battle or a menu over the median of walking", "frames", 2)
VAST_FRAME = Target("Frame time on 1024×1024 over that on 64×64", "frames", 1.15)
STILL = Target("Share of a core, still screen", "window", 3, unit="%")
UNFOCUSED = Target("Share of a core, unfocused or hidden", "window", 1, unit="%")
KEY = Target("From a key to a new picture, in frames: the next is under two", "window", 2, unit="")
GROWTH = Target("Time or memory of a command, for each part of a job ten times the size", "commands", 1)

ALL = [PLAIN, LIT, WHOLE, START, VAST_START, MEMORY, VAST_MEMORY, STEADY, NO_HITCH, VAST_FRAME, STILL, UNFOCUSED,
       KEY, GROWTH]


def verdict(target, readings):
    def shown(value):
        return f"{round(value, 2):g}{target.unit}"

    row = [target.measure, f"{'At least' if target.is_floor else 'At most'} {shown(target.bound)}"]
    if not readings:
        return [*row, f"See `{target.section}`", "Not measured"]
    least, most = (shown(pick(each.value for each in readings)) for pick in (min, max))
    misses = [f"{each.case} ({shown(each.value)})" for each in readings
              if (each.value < target.bound if target.is_floor else each.value > target.bound)]
    return [*row, least if least == most else f"{least} to {most}", "No: " + "; ".join(misses) if misses else "Yes"]


def print_verdicts(readings):
    print_table("Targets", ["Measure", "Target", "Measured", "Met"],
                [verdict(target, [each for each in readings if each.target == target]) for target in ALL])
