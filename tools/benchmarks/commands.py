"""The commands that need no window, each from its launch to its end; and a save and a load within `run`."""
import json
import os
import subprocess
import time
from pathlib import Path
from typing import NamedTuple

import targets
import worlds
from rig import Failure, announce, best
from tables import figure, print_table
from targets import Reading

GROWTH = 10
SAVES_PER_ROUND = 5
ROWS = ["`gen`", "`check`", "`draw`", "`draw --out`", "`shot`", "`autoplay`", "`run`, of the bot's whole game",
        "`save`, at its end", "`load`"]
GEN, CHECK, DRAW, DRAW_OUT, SHOT, AUTOPLAY, RUN, SAVE, LOAD = ROWS


class Column(NamedTuple):
    name: str
    world: Path
    floors: int = 0  # if it was generated
    has_goal: bool = True


def time_once(rig, arguments, input_path):
    # A child of ours would count our own memory as its peak, and one of `time` does not.
    memory = rig.folder / "memory"
    with open(input_path, "rb") as lines:
        began = time.monotonic()
        rig.output("time", "--format=%M", f"--output={memory}", rig.game, *arguments, stdin=lines,
                   stdout=subprocess.DEVNULL)
        return {"ms": (time.monotonic() - began) * 1000, "mib": int(memory.read_text()) / 1024}


def time_command(rig, *arguments, input_path=os.devnull):
    return best([time_once(rig, arguments, input_path) for _ in range(rig.effort.rounds)])


def time_answer(game, line):
    began = time.monotonic()
    print(line, file=game.stdin, flush=True)
    answer = game.stdout.readline()
    ms = (time.monotonic() - began) * 1000
    if not answer or "error" in json.loads(answer):
        raise Failure(f"run did not carry out \"{line}\": {answer}")
    return {"ms": ms}


def time_saves(rig, world, save):
    with subprocess.Popen([rig.game, "run", world, f"--load={save}"], cwd=rig.folder, env=rig.environment(),
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as game:
        game.stdout.readline()
        trials = range(SAVES_PER_ROUND * rig.effort.rounds)
        return {row: best([time_answer(game, f"{verb} {save.stem}.copy") for _ in trials])
                for row, verb in ((SAVE, "save"), (LOAD, "load"))}


def time_play(rig, world):
    played = worlds.playthrough(rig, world)
    seed = f"--seed={rig.seed}"
    turns = {"turns": played.commands.read_text().count("\n")}
    return {AUTOPLAY: time_command(rig, "autoplay", world, seed) | turns,
            RUN: time_command(rig, "run", world, seed, input_path=played.commands) | turns,
            **time_saves(rig, world, played.save)}


def time_column(rig, column):
    announce(f"Commands: {column.name}")
    world = column.world
    figures = {CHECK: time_command(rig, "check", world),
               DRAW: time_command(rig, "draw", world),
               DRAW_OUT: time_command(rig, "draw", world, "--out=maps.png"),
               SHOT: time_command(rig, "shot", world, "--out=shot.png", f"--size={rig.effort.sizes[0]}")}
    if column.floors:
        figures[GEN] = time_command(rig, *worlds.gen_options(rig, column.floors))
    return figures | (time_play(rig, world) if column.has_goal else {})


def cell(figures):
    if not figures:
        return ""
    return " / ".join(figure(figures[name]) for name in ("ms", "mib") if name in figures)


def growth_readings(usual, large, remark=""):
    for row in usual:
        # A game's size is its length, which does not follow the count of floors exactly.
        job = large[row]["turns"] / usual[row]["turns"] if "turns" in usual[row] else GROWTH
        for name, what in ("ms", "time"), ("mib", "memory"):
            if name in usual[row]:
                yield Reading(targets.GROWTH, f"{what} of {row}{remark}", large[row][name] / usual[row][name] / job)


def measure(rig):
    columns = [Column(f"{floors} floors of 32×32", worlds.generated(rig, floors), floors)
               for floors in (rig.effort.floors, GROWTH * rig.effort.floors)]
    if rig.effort.with_campaign:
        columns.append(Column("The campaign", worlds.CAMPAIGN))
    columns.append(Column("A maze of 1024×1024", worlds.walls(rig, "maze", rig.effort.vast_side), has_goal=False))
    results = [time_column(rig, column) for column in columns]
    turns = ["Commands in that game", *(f"{each[RUN]['turns']:,}" if RUN in each else "" for each in results)]
    print_table("Commands", ["ms / peak MiB", *(column.name for column in columns)],
                [*([row, *(cell(each.get(row)) for each in results)] for row in ROWS), turns])
    return growth_readings(*results[:2])
