"""The game beside tools/peer-godot, taking turns on the same maps."""
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import targets
import worlds
from rig import TOOLS, announce, best
from tables import figure, print_table
from targets import Reading

GODOT = shutil.which(os.environ.get("GODOT", "godot3"))
VAST_FRAMES = 24


class Bout(NamedTuple):
    """One run of the game, set against the peer in one of its looks."""
    name: str
    options: list
    peer_look: str
    target: targets.Target


class Ground(NamedTuple):
    name: str
    map: Path
    bouts: list


def version(rig):
    # Godot 3 prints it and then fails.
    done = subprocess.run([GODOT, "--version"], env=rig.environment(), capture_output=True, text=True, check=False)
    return done.stdout.strip()


def tours(name, path):
    return Ground(name, path, [Bout("plain", [path, "--look=plain"], "plain", targets.PLAIN),
                               Bout("lit", [path, "--look=lit"], "lit", targets.LIT),
                               Bout("lit with the HUD", [path, "--screen=hud"], "plain", targets.WHOLE)])


def small_grounds(rig):
    battlefield = worlds.battlefield(rig)
    return [
        tours("22×22 rooms", worlds.walls(rig, "rooms", 22)),
        tours("64×64 maze", worlds.walls(rig, "maze", 64)),
        tours("64×64 hall", worlds.walls(rig, "open", 64)),
        *(tours(path.name, path) for path in rig.own_maps),
        Ground("A campaign floor", worlds.CAMPAIGN_FLOOR,
               [Bout("walking", [worlds.CAMPAIGN_FLOOR_OPTION, "--screen=walk"], "plain", targets.WHOLE)]),
        Ground("22×22 hall", battlefield,
               [Bout("in battle", [battlefield, "--screen=battle"], "plain", targets.WHOLE)]),
    ]


def run_peer(rig, path, look, frames):
    return json.loads(rig.output(sys.executable, TOOLS / "peer-godot/run", path, f"--look={look}",
                                 f"--frames={frames}", f"--size={rig.effort.sizes[0]}"))


def compare(rig, ground, frames, rounds):
    """Yields each bout with the game's figures and the peer's."""
    ours = {bout.name: [] for bout in ground.bouts}
    theirs = {bout.peer_look: [] for bout in ground.bouts}
    for _ in range(rounds):
        for look, reports in theirs.items():
            announce(f"The peer: {ground.name}, {look}")
            reports.append(run_peer(rig, ground.map, look, frames))
            for bout in ground.bouts:
                if bout.peer_look == look:
                    ours[bout.name].append(rig.bench(*bout.options, frames=frames))
    for bout in ground.bouts:
        yield bout, best(ours[bout.name]), best(theirs[bout.peer_look])


def lead(ours, theirs, name):
    return theirs[name] / ours[name]


def memory_share(ours, theirs):
    return ours["peak_rss_mb"] / theirs["peak_rss_mb"]


def row(case, bout, ours, theirs):
    def pair(name):
        return f"{figure(ours[name])} / {figure(theirs[name])}"

    return [case, bout.peer_look, pair("frame_ms_median"), f"{lead(ours, theirs, 'frame_ms_median'):.1f}×",
            pair("frame_ms_p99"), pair("first_frame_ms"), f"{lead(ours, theirs, 'first_frame_ms'):.1f}×",
            pair("peak_rss_mb"), f"{memory_share(ours, theirs):.2f}"]


def contest(rig, title, grounds, frames, rounds, start_target, memory_target):
    for look in "plain", "lit":
        run_peer(rig, worlds.walls(rig, "rooms", 22), look, 2)  # to fill its shader cache
    results = [(f"{ground.name}, {bout.name}", bout, ours, theirs)
               for ground in grounds for bout, ours, theirs in compare(rig, ground, frames, rounds)]
    print_table(f"{title}: Cad Anam / Godot",
                ["Cad Anam", "Godot", "Median frame, ms", "Lead", "Slowest 1%, ms", "First frame, ms", "Lead",
                 "Peak memory, MiB", "Share"], [row(*result) for result in results])
    for case, bout, ours, theirs in results:
        yield Reading(bout.target, case, lead(ours, theirs, "frame_ms_median"))
        if bout.target != targets.WHOLE:
            yield Reading(start_target, case, lead(ours, theirs, "first_frame_ms"))
            yield Reading(memory_target, case, memory_share(ours, theirs))


def measure(rig):
    return contest(rig, "Beside the peer", small_grounds(rig), rig.effort.peer_frames, rig.effort.rounds,
                   targets.START, targets.MEMORY)


def measure_large(rig):
    """Once and in one look, since the peer is so long in starting."""
    vast = tours("1024×1024 maze", worlds.walls(rig, "maze", rig.effort.vast_side))
    return contest(rig, "Beside the peer on the largest map", [vast._replace(bouts=vast.bouts[:1])],
                   min(VAST_FRAMES, rig.effort.peer_frames), 1, targets.VAST_START, targets.VAST_MEMORY)
