"""Whole frames of the game, as `cadanam bench` times them."""
import targets
import worlds
from rig import Failure, announce, best
from tables import figure, print_table
from targets import Reading

CORRIDORS = "Corridors: a maze of 64×64"
VAST = "A maze of 1024×1024"
WALKING = "Walking a campaign floor, with its actors"
STAIRS = "Taking stairs from district to district"
FRAMES_TO_THE_STAIRS = 100


def places(rig):
    return {
        CORRIDORS: [worlds.walls(rig, "maze", 64), "--screen=hud"],
        VAST: [worlds.walls(rig, "maze", rig.effort.vast_side), "--screen=hud"],
        "A hall of 64×64": [worlds.walls(rig, "open", 64), "--screen=hud"],
        "Streets under the sky": [worlds.walls(rig, "rooms", 22, "street"), "--screen=hud"],
        WALKING: [worlds.CAMPAIGN_FLOOR_OPTION, "--screen=walk"],
        "Walking into new chunks of the hall": [worlds.walls(rig, "open", 64), "--screen=walk", "--at=32,63"],
        STAIRS: [worlds.stairwell(rig), "--screen=walk"],
    }


def screens(rig):
    floor = worlds.generated(rig, 1)
    explored = [floor, f"--load={worlds.playthrough(rig, floor).save}"]
    return {
        "A battle": [worlds.battlefield(rig), "--screen=battle"],
        "The full map of an explored floor": [*explored, "--screen=map"],
        "The camp": [*explored, "--screen=camp"],
        "The menu": [*explored, "--screen=menu"],
    }


def time_case(rig, case, options, size):
    announce(f"{case}, {size}")
    frames = max(rig.effort.frames, FRAMES_TO_THE_STAIRS) if case == STAIRS else rig.effort.frames
    report = rig.bench(*options, frames=frames, size=size)
    if case == STAIRS and report["map_changes"] == 0:
        raise Failure("the party never reached the stairs")
    return report


def time_cases(rig, cases, size):
    rounds = [{case: time_case(rig, case, options, size) for case, options in cases.items()}
              for _ in range(rig.effort.frame_rounds)]
    return {case: best([each[case] for each in rounds]) for case in cases}


def cell(report):
    return " / ".join(figure(report[f"frame_ms_{name}"]) for name in ("median", "p99", "max"))


def measure(rig):
    cases = places(rig) | screens(rig)
    by_size = [time_cases(rig, cases, size) for size in rig.effort.sizes]
    usual = by_size[0]
    sizes = [f"{size.replace('x', '×')}: median / slowest 1% / slowest, ms" for size in rig.effort.sizes]
    print_table("Frames", ["With the HUD", *sizes, "Peak memory, MiB"],
                [[case, *(cell(each[case]) for each in by_size), figure(usual[case]["peak_rss_mb"])]
                 for case in cases])
    median = {case: report["frame_ms_median"] for case, report in usual.items()}
    for case in places(rig):
        yield Reading(targets.STEADY, case, usual[case]["frame_ms_p99"] / median[case])
    for case in screens(rig):
        yield Reading(targets.NO_HITCH, case, usual[case]["frame_ms_max"] / median[WALKING])
    yield Reading(targets.VAST_FRAME, VAST, median[VAST] / median[CORRIDORS])
