"""The inputs, made from the seed when they are first asked for. Each function gives a file in the rig's folder."""
import functools
import random
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from rig import TOOLS

CAMPAIGN = TOOLS.parent / "maps/campaign"
CAMPAIGN_FLOOR = CAMPAIGN / "02-debtors-ward.xml"
CAMPAIGN_FLOOR_OPTION = "--map=The Debtors’ Ward"
DISTRICTS = ["gaol", "cisterns", "thornwood", "salt", "mint", "counting"]
MONSTERS = ["oathless-soldier", "chain-brute", "latch-crab", "cell-wraith", "tipstaff", "iron-slime"]


def write(rig, name, text):
    path = rig.folder / name
    path.write_text(text, encoding="utf-8")
    return path


@functools.cache
def walls(rig, kind, side, theme="gaol"):
    """A maze, rooms or an open hall with nothing in it, which the peer can draw too."""
    text = rig.output(sys.executable, TOOLS / "peer-godot/make_map.py", kind, side, rig.seed)
    return write(rig, f"{kind}-{side}-{theme}.xml", text.replace("<map ", f'<map theme="{theme}" '))


@functools.cache
def battlefield(rig):
    """A hall in which the party starts facing five monsters."""
    foes = random.Random(rig.seed).choices(MONSTERS, k=5)
    fight = (f'<start at="11,11" facing="north"/>'
             f'<fight at="11,10" front="{" ".join(foes[:3])}" back="{" ".join(foes[3:])}"/></map>')
    return write(rig, "battlefield.xml", walls(rig, "open", 22).read_text().replace("</map>", fight))


@functools.cache
def stairwell(rig):
    """A short passage in each district's theme, with stairs at its end to the next."""
    themes = random.Random(rig.seed).sample(DISTRICTS, len(DISTRICTS))
    maps = (f'<map name="{theme}" theme="{theme}"><walls>|_._._._</walls><start at="0,0" facing="east"/>'
            f'<stairs at="3,0" map="{below}" to="0,0"/></map>' for theme, below in zip(themes, themes[1:] + themes))
    return write(rig, "stairwell.xml", f"<maps>{''.join(maps)}</maps>")


def gen_options(rig, floors):
    return ["gen", f"--seed={rig.seed}", "--size=32x32", f"--floors={floors}"]


@functools.cache
def generated(rig, floors):
    return write(rig, f"generated-{floors}.xml", rig.output(rig.game, *gen_options(rig, floors)))


class Playthrough(NamedTuple):
    commands: Path
    save: Path


def save_after(rig, world, commands, *options):
    save = rig.folder / f"{world.stem}.save"
    with write(rig, "saving.txt", f"{commands}save {save}\n").open() as lines:
        rig.output(rig.game, "run", world, *options, stdin=lines, stdout=subprocess.DEVNULL)
    return save


@functools.cache
def playthrough(rig, world):
    """The bot's game of that world, and a save from its end."""
    commands = rig.folder / f"{world.stem}.txt"
    rig.output(rig.game, "autoplay", world, f"--seed={rig.seed}", f"--record={commands}")
    return Playthrough(commands, save_after(rig, world, commands.read_text(), f"--seed={rig.seed}"))
