"""What every section works with: the game, a scratch folder, a display, and how hard to try."""
import json
import os
import shlex
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from mazes import Sizes

TOOLS = Path(__file__).resolve().parent.parent


class Failure(Exception):
    """Something could not be measured."""


@dataclass(frozen=True)
class Effort:
    sizes: tuple  # of the picture; the targets are for the first
    frames: int
    frame_rounds: int
    peer_frames: int
    rounds: int
    floors: int  # of the usual world; the large one has ten times as many
    vast_side: int
    idle_seconds: float
    with_campaign: bool  # whether the commands are timed on the whole of it
    mazes: Sizes  # of the usual world of `growth`


USUAL = Effort(sizes=("1280x720", "1920x1080"), frames=240, frame_rounds=1, peer_frames=120, rounds=2, floors=2,
               vast_side=1024, idle_seconds=4, with_campaign=True,
               mazes=Sizes(floors=18, cells=1024, actors=40, scripts=20, quests=40, variables=200, definitions=200,
                           notes=1000, commands=2000))
QUICK = Effort(sizes=("160x90",), frames=6, frame_rounds=1, peer_frames=6, rounds=1, floors=1,
               vast_side=96, idle_seconds=0.2, with_campaign=False,
               mazes=Sizes(floors=1, cells=36, actors=1, scripts=2, quests=1, variables=2, definitions=2, notes=2,
                           commands=5))


def best(rounds):
    """The least of each figure, since other work on the machine only ever adds to one."""
    return {name: min(each[name] for each in rounds) for name in rounds[0]}


def announce(what):
    if sys.stderr.isatty():
        print(f"{what}\x1b[K", end="\r", file=sys.stderr, flush=True)


class Rig:
    def __init__(self, game, folder, desktop, effort, seed, own_maps):
        self.game = game
        self.folder = folder
        self.desktop = desktop
        self.effort = effort
        self.seed = seed
        self.own_maps = own_maps
        self.display = os.environ.get("DISPLAY") or desktop.display

    def environment(self, home="home", display=None):
        """Keeps the user's settings, saves and caches out of it. Sound is mixed, and goes nowhere."""
        folders = {f"XDG_{kind}_HOME": str(self.folder / home / kind) for kind in ("CONFIG", "DATA", "CACHE")}
        for folder in folders.values():
            os.makedirs(folder, exist_ok=True)
        return dict(os.environ, **folders, DISPLAY=display or self.display, ALSOFT_DRIVERS="null")

    def output(self, *command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, display=None):
        command = [str(word) for word in command]
        done = subprocess.run(command, cwd=self.folder, env=self.environment(display=display), stdin=stdin,
                              stdout=stdout, stderr=subprocess.PIPE, encoding="utf-8", errors="replace", check=False)
        if done.returncode != 0:
            raise Failure(f"{shlex.join(command)} ended with status {done.returncode}\n{done.stderr[-2000:]}")
        return done.stdout

    def bench(self, *options, frames, size=None, display=None):
        size = size or self.effort.sizes[0]
        return json.loads(self.output(self.game, "bench", *options, f"--frames={frames}", f"--size={size}",
                                      display=display))
