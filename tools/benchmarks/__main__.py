"""Times what players and modders do, and prints Markdown tables. See docs/speed.md."""
import argparse
import dataclasses
import os
import platform
import shutil
import signal
import sys
import tempfile
from pathlib import Path

import commands
import frames
import growth
import peer
import targets
import window
from desktop import Desktop
from rig import QUICK, TOOLS, USUAL, Failure, Rig
from tables import print_table

SECTIONS = {
    "frames": frames.measure,
    "window": window.measure,
    "commands": commands.measure,
    "growth": growth.measure,
    "peer": peer.measure,
    "peer-large": peer.measure_large,
}
PROGRAMS = ["time", "Xvfb", "xdotool"]
SKIPPED = 77  # as CTest has it


def parse_arguments():
    parser = argparse.ArgumentParser(prog="tools/bench", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION",
                        help=f"{', '.join(SECTIONS)}; left out, frames, window, commands and, with Godot 3, peer")
    parser.add_argument("--seed", type=int, default=1, help="decides the maps (1)")
    parser.add_argument("--map", type=Path, action="append", default=[], metavar="FILE",
                        help="compare with the peer on this map too; may be repeated")
    parser.add_argument("--frames", type=int, metavar="N", help="in each timed run")
    parser.add_argument("--rounds", type=int, metavar="N", help="how often to take each figure")
    parser.add_argument("--quick", action="store_true", help="tiny inputs, only to see that it works")
    parser.add_argument("--game", type=Path, default=TOOLS.parent / "build/cadanam", metavar="PROGRAM",
                        help="time this build")
    arguments = parser.parse_intermixed_args()
    for name in arguments.sections:
        if name not in SECTIONS:
            parser.error(f'there is no section called "{name}"; try {", ".join(SECTIONS)}')
    for name, least in ("seed", 0), ("frames", 2), ("rounds", 1):
        if getattr(arguments, name) is not None and getattr(arguments, name) < least:
            parser.error(f"--{name} takes a number from {least} up")
    for path in arguments.game, *arguments.map:
        if not path.is_file():
            parser.error(f"there is no file {path}")
    if not arguments.sections:
        arguments.sections = ["frames", "window", "commands"] + (["peer"] if peer.GODOT else [])
    if not peer.GODOT and (arguments.map or any(name.startswith("peer") for name in arguments.sections)):
        parser.error("the peer needs Godot 3: install godot3, or name the program in GODOT")
    return arguments


def effort_of(arguments):
    effort = QUICK if arguments.quick else USUAL
    if arguments.frames:
        effort = dataclasses.replace(effort, frames=arguments.frames, peer_frames=arguments.frames)
    if arguments.rounds:
        effort = dataclasses.replace(effort, rounds=arguments.rounds, frame_rounds=arguments.rounds)
    return effort


def processor():
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return f"{next(names, platform.machine())}, {len(os.sched_getaffinity(0))} threads"


def print_setting(rig):
    load = os.getloadavg()[0]
    # These also fill the shader cache, so that no timed start pays for that.
    rig.bench("--look=plain", frames=2)
    probe = rig.bench("--screen=hud", frames=2)
    print_table("Setting", ["", ""], [
        ["Processor", f"{processor()}, at a load of {load:.1f} beforehand"],
        ["System", platform.freedesktop_os_release()["PRETTY_NAME"]],
        ["Renderer", f"{probe['renderer']}, {'under Xvfb' if rig.display == rig.desktop.display else 'on screen'}"],
        ["Game", f"{rig.output(rig.game, '--version').strip()}, whose usual quality here is `{probe['quality']}`"],
        ["Peer", f"Stock Godot {peer.version(rig)}, GLES2" if peer.GODOT else "Godot 3 is not installed"],
        ["Seed", rig.seed],
    ])


def main():
    arguments = parse_arguments()
    if missing := [name for name in PROGRAMS if not shutil.which(name)]:
        print(f"bench: these programs are needed: {', '.join(missing)}", file=sys.stderr)
        sys.exit(SKIPPED)
    # Unwinding is what stops the X server and removes the inputs.
    signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    with tempfile.TemporaryDirectory(prefix="cadanam-bench-") as folder, Desktop(Path(folder)) as desktop:
        rig = Rig(arguments.game.resolve(), Path(folder), desktop, effort_of(arguments), arguments.seed,
                  [path.resolve() for path in arguments.map])
        if arguments.quick:
            print("A quick run: the inputs are smaller than their names say, and the figures mean nothing.\n")
        print_setting(rig)
        readings = [reading for name in arguments.sections for reading in SECTIONS[name](rig)]
    targets.print_verdicts(readings)


try:
    main()
except (Failure, OSError) as error:
    sys.exit(f"bench: {error}")
except KeyboardInterrupt:
    sys.exit(128 + signal.SIGINT)
