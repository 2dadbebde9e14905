"""A world of mazes whose every size can be chosen. Each floor's way down is behind a lock and a gate of its own."""
import math
import random
from typing import NamedTuple


class Sizes(NamedTuple):
    floors: int
    cells: int  # this and the next two are for each floor
    actors: int
    scripts: int
    quests: int
    variables: int
    definitions: int  # of items, and as many of monsters
    notes: int
    commands: int

    @property
    def side(self):
        return math.isqrt(self.cells)


def walls(side, rng):
    """Each cell opens either west or south, so all lead to the corner at the start."""
    def cell(x, y):
        last = side - 1
        if (x, y) == (last, 0):
            return "+_"
        if x > 0 and (y == last or (x, y) == (last - 1, 0) or rng.random() < 0.5):
            return "._"
        return "|_" if y == last else "|."

    yield "<walls>"
    yield from ("".join(cell(x, y) for x in range(side)) for y in range(side))
    yield "</walls>"


def ways(sizes, floor):
    last = sizes.side - 1
    yield f"<start at='0,{last}' facing='east'/>"
    yield f"<key at='{last},{last}' name='key-{floor}'/>"
    yield f"<lock at='{last},0' side='west' key='key-{floor}'/>"
    yield f"<switch at='0,0' side='west' toggles='gate-{floor}'/>"
    yield f"<gate at='{last - 1},0' side='west' name='gate-{floor}'/>"
    if floor > 0:
        yield f"<stairs at='0,{last}' side='south' map='Floor {floor - 1}' to='{last},0'/>"
    if floor + 1 < sizes.floors:
        yield f"<stairs at='{last},0' side='east' map='Floor {floor + 1}' to='0,{last}'/>"
    else:
        yield f"<goal at='{last},0'/>"


def inner_cells(side):
    """Away from the top row, which holds the way down, and from the start in the bottom one."""
    return [f"{x},{y}" for y in range(1, side - 1) for x in range(side)]


def actors(sizes, floor, rng):
    for i, cell in enumerate(rng.sample(inner_cells(sizes.side), sizes.actors)):
        kind = "is='web'" if i % 5 else f"is='wanderer' front='monster-{rng.randrange(sizes.definitions)}'"
        yield f"<actor at='{cell}' name='actor-{floor}-{i}' {kind}/>"


def scripts(sizes, floor, rng):
    for i, cell in enumerate(rng.choices(inner_cells(sizes.side), k=sizes.scripts)):
        actor, variable, item = (rng.randrange(count) for count in (sizes.actors, sizes.variables, sizes.definitions))
        yield f"<script on='enter' at='{cell}'>" if i % 5 else "<script on='tick'>"
        yield f"  if actor('actor-{floor}-{actor}') and has_key('key-{floor}') and not is_open('gate-{floor}') then"
        yield f"    vars.count_{variable} = item_count('item-{item}') + roll(6)"
        yield "  end\n</script>"


def opening(sizes):
    yield f"<script on='enter' at='0,{sizes.side - 1}' runs='1'>"
    yield from (f"  vars.count_{i} = 0" for i in range(sizes.variables))
    yield f"  for i = 0, {sizes.definitions - 1}, 10 do give('item-' .. i) end\n</script>"


def quests(sizes, rng):
    for i in range(sizes.quests):
        yield f"<quest name='quest-{i}' title='Quest {i}'>"
        yield f"  <step var='count_{rng.randrange(sizes.variables)}'>Find the key.</step>"
        yield f"  <step has='key-{rng.randrange(sizes.floors)}'>Pull the lever.</step>"
        yield f"  <step open='gate-{rng.randrange(sizes.floors)}'>Go down.</step>"
        yield f"  <step seen='Floor {rng.randrange(sizes.floors)}' done='true'>It is done.</step>\n</quest>"


def definitions(sizes, rng):
    for i in range(sizes.definitions):
        yield f"<item name='item-{i}' base='iron-sword' price='{10 + i}'><traits might='{rng.randint(1, 9)}'/></item>"
        yield f"<monster name='monster-{i}' base='sump-rat'><drop item='item-{i}' chance='20'/></monster>"


def world(sizes, seed):
    rng = random.Random(seed)
    lines = ["<maps>"]
    for floor in range(sizes.floors):
        lines += [f"<map name='Floor {floor}' w='{sizes.side}' h='{sizes.side}'>", *walls(sizes.side, rng),
                  *ways(sizes, floor), *actors(sizes, floor, rng), *scripts(sizes, floor, rng),
                  *(opening(sizes) if floor == 0 else []), "</map>"]
    return "\n".join([*lines, *quests(sizes, rng), *definitions(sizes, rng), "</maps>\n"])
