"""The commands that draw no frame, on a made-up world, and then with each of its sizes ten times as large."""
import random
import re

import mazes
import worlds
from commands import GROWTH, cell, growth_readings, time_command
from rig import announce
from tables import print_table

ROWS = {"floors": "Floors, {0.floors:,}", "cells": "Cells, {0.side}×{0.side}", "actors": "Actors, {0.actors:,} a floor",
        "scripts": "Scripts, {0.scripts:,} a floor", "quests": "Quests, {0.quests:,}",
        "variables": "Variables, {0.variables:,}", "definitions": "Items and monsters, {0.definitions:,} of each",
        "notes": "Notes, {0.notes:,}", "commands": "Commands, {0.commands:,}"}
PEACEFUL = "--no-encounters"


def with_notes(save, count):
    """They are written on the last floor."""
    notes = "".join(f'<jotting x="{i % 100}" y="{i // 100}" note="Note {i}"/>\n' for i in range(count))
    before, end, after = re.sub(r'check="[0-9a-f]+"', 'check="none"', save).rpartition("</map>")
    return before + notes + end + after


def time_world(rig, name, sizes):
    announce(f"Growth: {name}")
    world = rig.folder / name
    (world / "tests").mkdir(parents=True, exist_ok=True)
    worlds.write(rig, world / "world.xml", mazes.world(sizes, rig.seed))
    rig.output(rig.game, "check", "--strict", world, f"--route={world / 'route.txt'}")
    steps = "".join(random.Random(rig.seed).choices(["north\n", "east\n", "south\n", "west\n"], k=sizes.commands))
    game = (world / "route.txt").read_text() + steps
    worlds.write(rig, world / "tests/all.txt", f"options {PEACEFUL}\n{game}")
    played = worlds.save_after(rig, world, game, PEACEFUL).read_text(encoding="utf-8")
    late = worlds.write(rig, "late.save", with_notes(played, sizes.notes))
    return {"Load": time_command(rig, "run", world),
            "`check`": time_command(rig, "check", world),
            "`run`": time_command(rig, "run", world, PEACEFUL, input_path=worlds.write(rig, "steps.txt", steps)),
            **{f"`{command}`": time_command(rig, command, world) for command in ("test", "autoplay", "draw")},
            "Load and save": time_command(rig, "run", world, f"--load={late}",
                                          input_path=worlds.write(rig, "again.txt", "save again.save\n"))}


def measure(rig):
    usual = time_world(rig, "usual", rig.effort.mazes)
    rows = [["Nothing: the usual world", *map(cell, usual.values())]]
    readings = []
    for name, heading in ROWS.items():
        sizes = rig.effort.mazes._replace(**{name: GROWTH * getattr(rig.effort.mazes, name)})
        large = time_world(rig, name, sizes)
        rows.append([heading.format(sizes), *map(cell, large.values())])
        readings += growth_readings(usual, large, f", with more {name}")
    print_table("Growth", ["ms / peak MiB, with ten times the", *usual], rows)
    return readings
