"""Each limit that the manual states, with a call of the game that is of any size in that respect."""
from collections import namedtuple

from inputs import MIB, Call, each, feature, maps, ogg, padded, png, room, rules, save, script, spread, world

# `past` is for a limit that is not exact, and `words` for a refusal that does not have `most` in it.
Limit = namedtuple("Limit", "name most far call words past", defaults=(None, None))
LONG = 30000  # near the most that a tag holds
HUGE = 10 ** 30
TEBIBYTE = 1 << 40


def text(name, most, call, far=LONG):
    return Limit(name, most, far, lambda size: call("x" * size))


def number(name, most, call):
    return Limit(name, most, HUGE, call)


def files_of_size(size, head):
    """Files of 4 MiB and a last one, of that size with a world's one room."""
    size -= len(maps(room()))
    sizes = [4 * MIB] * (size // (4 * MIB) - 1) + [4 * MIB + size % (4 * MIB)]
    whole = padded(head, 4 * MIB)
    return {f"f{i}.xml": 4 * MIB if size > 512 * MIB else whole if part == 4 * MIB else padded(head, part)
            for i, part in enumerate(sizes)}


def covering(cells):
    wholes, rest = divmod(cells, 1000 * 1000)
    areas = ["0,0-999,999"] * wholes + ["0,0"] * rest
    return feature("".join(f'<paint at="{area}" floor="cobbles-1"/>' for area in areas), width=1000, height=1000)


def pictures(count):
    return {f"p{i}.png": png(1, 1) for i in range(count)}


def sources(size):
    sizes = [256 << 10] * (size // (256 << 10)) + [size % (256 << 10)]
    tags = "".join(f'<script on="tick" name="s{i}" file="{part}.lua"/>' for i, part in enumerate(sizes) if part)
    return feature(tags, {f"{part}.lua": ";" * part for part in set(sizes)})


def chain(length):
    source = f'vars.n = (vars.n or 0) + 1 if vars.n ~= {length} then send("Room", "1,0") end'
    return world(room(f'<script at="1,0" on="enter" to="1,0">{source}</script>'), commands="east\n")


def route(lines):
    """With no display, a route that is accepted gets as far as the window."""
    return Call(["play", "w", "--route", "r"], {"w/a.xml": maps(room()), "r": "use\n" * lines})


def option(*arguments):
    return lambda value: Call([*arguments, str(value)], {"w/a.xml": maps(room('<goal at="1,0"/>'))})


FILES = [
    Limit("file: bytes", 32 * MIB, TEBIBYTE, lambda n: world(room(), {"b.xml": padded("<rules/>", n)}), "32 MiB"),
    Limit("file: elements and attributes", 500000, 3000000,
          lambda n: world(room(), {"b.xml": f"<rules><x>{'<e/>' * (n - 2)}</x></rules>"})),
    Limit("file: different names", 9990, 490000, lambda n: rules(f"<x>{each('<e#/>', n)}</x>"), "10000", 11000),
    Limit("file: nesting", 32, 4000000, lambda n: rules("<x>" * (n - 1) + "</x>" * (n - 1))),
    Limit("tag: attributes", 64, 2000000, lambda n: rules("<x " + each('a#="" ', n) + "/>")),
    Limit("tag: bytes", 32000, 30 * MIB, lambda n: rules(f'<x a="{"x" * (n - 9)}"/>')),
    Limit("world: files", 2000, 20000, lambda n: world(room(), {f"f{i}.xml": "<rules/>" for i in range(n - 1)})),
    Limit("world: bytes", 256 * MIB, 4096 * MIB, lambda n: world(room(), files_of_size(n, "<rules/>")), "256 MiB"),
    Limit("save: bytes", 32 * MIB, TEBIBYTE, save, "32 MiB"),
]

MAPS = [
    Limit("map: side", 1024, 3900, lambda n: feature("", width=n, height=n)),
    Limit("map: width", 1024, 15000000, lambda n: feature("", width=n)),
    Limit("map: height", 1024, 6000000, lambda n: feature("", height=n)),
    text("map: name", 200, lambda x: feature("", name=x)),
    text("map: subtitle", 200, lambda x: feature("", attributes=f'subtitle="{x}"')),
    text("feature: text", 300, lambda x: feature(f'<sign at="0,0" side="north" text="{x}"/>')),
    number("feature: damage", 1000000, lambda n: feature(f'<trap at="1,0" damage="{n}"/>')),
    Limit("world: maps", 1000, 100000, lambda n: world(each(room(name="M#"), n))),
    Limit("world: keys and gates", 4000, 200000, lambda n: world(room(), spread('<key at="@" name="k#"/>', n, 5000))),
    Limit("world: features", 250000, 2000000, lambda n: world(room(), spread('<spinner at="@"/>', n, 10000))),
    Limit("world: cells under features", 5000000, 10 ** 11, covering),
    Limit("map: actors", 5000, 100000, lambda n: world(room(), spread('<actor at="@" is="pot"/>', n, n))),
    Limit("world: actors", 30000, 240000, lambda n: world(room(), spread('<actor at="@" is="pot"/>', n, 5000))),
    *(number(f"actor: {name}", most, lambda n, name=name: rules(f'<actor name="a" base="pot" {name}="{n}"/>'))
      for name, most in (("range", 32), ("speed", 4), ("lure", 12), ("sight", 10))),
]

LOOKS = [
    Limit("surface: variants", 8, 2500, lambda n: feature(f'<paint at="0,0" floor="{"cobbles-1 " * n}"/>')),
    Limit("map: surfaces", 48, 1500,
          lambda n: feature(each('<paint at="0,0" floor="p#.png"/>', n - 11), pictures(n))),
    Limit("world: pictures", 2000, 20000,
          lambda n: world(room(), {**spread('<paint at="@" floor="p#.png"/>', n, 30, 10), **pictures(n)})),
    Limit("world: themes", 200, 200000, lambda n: rules(each('<theme name="t#"/>', n))),
    number("prop: size", 400, lambda n: feature(f'<prop at="1,0" picture="well" size="{n}"/>')),
    Limit("picture: bytes", 32 * MIB, TEBIBYTE,
          lambda n: feature('<paint at="0,0" floor="p.png"/>', {"p.png": png(1, 1, n)}, "check"), "32 MiB"),
    Limit("picture: side", 8192, 2000000000,
          lambda n: feature('<paint at="0,0" floor="p.png"/>', {"p.png": png(n, n)}, "check")),
    Limit("sound: bytes", 16 * MIB, TEBIBYTE,
          lambda n: feature('<script on="tick">sound("s.ogg")</script>', {"s.ogg": ogg(n)}, "check"), "16 MiB"),
    Limit("sound: path", 64, 4000,
          lambda n: feature(f'<script on="tick">sound("{"s" * (n - 4)}.ogg")</script>', {"s" * 60 + ".ogg": ogg()})),
]


def monster(children):
    return rules(f'<monster name="m" picture="sump-rat"><traits hp="1"/>{children}</monster>')


def hero(attributes="", children=""):
    return rules(f'<class name="c" portrait="red-hair" {attributes}><first hp="1"/>{children}</class>'
                 + each('<ability name="a#"><damage/></ability>', 33))


def rule_files(size):
    call = world(room(), files_of_size(size + len(maps(room())), '<rules><status name="s"/></rules>'))
    return call._replace(files={path: content.replace('"s"/>', f'"{chr(97 + i // 26)}{chr(97 + i % 26)}"/>', 1)
                                .replace("x-->", "-->", 1) if "/f" in path else content
                                for i, (path, content) in enumerate(call.files.items())})


RULES = [
    text("rule: name", 40, lambda x: rules(f'<status name="{x}"/>')),
    text("rule: title", 40, lambda x: rules(f'<status name="s" title="{x}"/>')),
    text("rule: text", 300, lambda x: rules(f'<status name="s" text="{x}"/>')),
    Limit("ability: effects", 12, 400000, lambda n: rules(f'<ability name="a">{"<damage/>" * n}</ability>')),
    number("effect: bonus", 1000, lambda n: rules(f'<ability name="a"><damage bonus="{n}" per="foe"/></ability>')),
    Limit("class: kinds of gear", 32, 5000, lambda n: hero(f'gear="{each("k#", n, " ")}"')),
    Limit("class: lessons", 32, 200000, lambda n: hero(children=each('<learn ability="a#"/>', n))),
    number("class: talent", 3, lambda n: hero(children=f'<talents hp="{n}"/>')),
    Limit("monster: moves", 32, 200000, lambda n: monster('<move ability="attack"/>' * n)),
    Limit("monster: drops", 8, 200000, lambda n: monster('<drop item="salve"/>' * n)),
    text("monster: cry", 100, lambda x: monster(f'<move ability="attack" cry="{x}"/>')),
    Limit("table: bands", 200, 200000,
          lambda n: rules('<encounter-table name="t">' + '<band front="sump-rat"/>' * n + "</encounter-table>")),
    Limit("fight: monsters in a row", 4, 3000, lambda n: feature(f'<fight at="1,0" front="{"sump-rat " * n}"/>')),
    Limit("shop: wares", 500, 200000, lambda n: rules(
        '<shop name="s">' + each('<ware item="i#"/>', n) + "</shop>" + each('<item name="i#" base="salve"/>', 501))),
    Limit("party: members", 6, 100000,
          lambda n: rules("<party>" + each('<member name="M#" class="priest"/>', n) + "</party>")),
    text("member: name", 14, lambda x: rules(f'<party><member name="{x}" class="priest"/></party>')),
    number("member: level", 50, lambda n: rules(f'<party><member name="A" class="priest" level="{n}"/></party>')),
    Limit("world: definitions", 20000, 240000, lambda n: rules(each('<status name="s#"/>', n))),
    Limit("world: bytes of rules", 16 * MIB, 200 * MIB, rule_files, "16 MiB"),
]

STORY = [
    Limit("world: quests", 500, 100000, lambda n: rules(each('<quest name="q#" title="Q"><step>Go</step></quest>', n))),
    Limit("quest: steps", 100, 400000, lambda n: rules(f'<quest name="q" title="Q">{"<step>Go</step>" * n}</quest>')),
    text("quest: title", 40, lambda x: rules(f'<quest name="q" title="{x}"><step>Go</step></quest>')),
    text("step: text", 300, lambda x: rules(f'<quest name="q" title="Q"><step>{x}</step></quest>'), 30 * MIB),
    Limit("step: names", 32, 10000, lambda n: world(
        room('<key at="1,0" name="k"/>') + f'<quest name="q" title="Q"><step has="{"k " * n}">Go</step></quest>')),
    text("goal: title", 40, lambda x: feature(f'<goal at="1,0" title="{x}"/>')),
    text("scene: title", 64, lambda x: script(f'scene("{x}", "Text")'), 4000),
    text("scene: text", 600, lambda x: script(f'scene("Title", "{x}")'), 4000),
    Limit("world: pictures of scenes", 500, 5000, lambda n: feature(
        '<script at="1,0" on="use">' + each('scene("A", "B", "p#.png")\n', n) + "</script>", pictures(n))),
]

SCRIPTS = [
    text("script: prompt", 30, lambda x: feature(f'<script at="0,0" on="use" prompt="{x}">;</script>')),
    text("say: text", 600, lambda x: script(f'say("{x}")'), 4000),
    text("ask: a choice", 80, lambda x: script(f'ask("Well?", "{x}", "No")'), 4000),
    Limit("ask: choices", 8, 200, lambda n: script('ask("Well?"' + ', "Yes"' * n + ")"), "takes 9"),
    Limit("run: steps", 199000, 2 ** 62, lambda n: script(f"for i = 1, {n} do end"), "200000", 200001),
    Limit("run: bytes", 8 * MIB - 99999, TEBIBYTE, lambda n: script(
        f'local s = ("x"):rep(1000) local t = {{}} for i = 1, {n // 2030} do t[i % 2] = s .. s end'), "8 MiB", 8 * MIB + 99999),
    Limit("run: depth of calls", 175, 10 ** 9,
          lambda n: script(f"local function f(n) if n > 0 then f(n - 1) end end f({n})"), "180", 200),
    Limit("run: verbs", 8000, 10 ** 9, lambda n: script(f"for i = 1, {n} do turn() end"), "200000", 10001),
    Limit("run: waits", 250, 10 ** 9,
          lambda n: script(f'for i = 1, {n} do say("On") end', "use\n" + "choose 1\n" * 250)),
    Limit("string: bytes", 4096, 10 ** 9,
          lambda n: script(f'local s = ("x"):rep({n} // 64):rep(64) .. ("x"):rep({n} % 64)'), past=4110),
    Limit("command: steps", 10, 10000, lambda n: feature(
        each('<script on="tick" name="s#">for i = 1, 190000 do end</script>', n)), "2000000", 12),
    Limit("command: scripts in a row", 16, 10 ** 9, chain),
    Limit("variables: count", 4000, 10 ** 9, lambda n: script(f'for i = 1, {n} do vars["v" .. i] = 1 end')),
    text("variables: name", 64, lambda x: script(f"vars.{x} = 1"), 4000),
    text("variables: string", 600, lambda x: script(f'vars.v = "{x}"'), 4000),
    Limit("script: bytes", 256 << 10, TEBIBYTE, lambda n: feature(
        '<script on="tick" file="s.lua"/>', {"s.lua": ";" * n if n < MIB else n}), "256 KiB"),
    Limit("world: scripts", 20000, 240000,
          lambda n: world(room(), spread('<script at="@" on="enter">tell("A")</script>', n, 5000))),
    Limit("world: bytes of scripts", 16 * MIB, 16384 * MIB, sources, "16 MiB", 16 * MIB + (256 << 10) + 1),
]

COMMANDS = [
    Limit("route: lines", 5000000, 50000000, route),
    Limit("run: a line", 4096, 200 * MIB, lambda n: world(room(), commands="wait".ljust(n) + "\n")),
    Limit("--size", 8192, HUGE, lambda n: option("shot", "w", "--out", "o.png", "--no-hud", "--size")(f"{n}x64")),
    number("--floors", 50, option("gen", "--size", "12x12", "--floors")),
    number("--depth", 999, option("gen", "--depth")),
    number("--runs", 10000, option("autoplay", "w", "--runs")),
]

LIMITS = FILES + MAPS + LOOKS + RULES + STORY + SCRIPTS + COMMANDS
