"""The real window, timed from outside by when its pixels change. Always under Xvfb, so always in software."""
import os
import statistics
import subprocess
import time
from pathlib import Path

import targets
import worlds
from rig import Failure, announce, best
from tables import figure, print_table
from targets import Reading

TRIALS_PER_ROUND = 3


class Window:
    """The game, from its launch until its first picture is on the screen."""

    def __init__(self, rig, *arguments, home="home"):
        self.desktop = rig.desktop
        size = rig.effort.sizes[0]
        # Between the minimap and the cards, where the view is.
        self.row = int(size.partition("x")[2]) // 2
        self.desktop.await_stillness(self.row)
        self.command = [rig.game, *arguments, f"--size={size}"]
        self.environment = rig.environment(home, self.desktop.display)
        self.process = None
        self.launch_ms = None

    def __enter__(self):
        try:
            self.launch_ms = self.ms_to_change(self._launch)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        if self.process:
            self.process.kill()
            self.process.wait()

    def _launch(self):
        self.process = subprocess.Popen(self.command, env=self.environment, stdin=subprocess.DEVNULL)

    def ms_to_change(self, deed):
        before = self.desktop.glance(self.row)
        began = time.monotonic()
        deed()
        changed = self.desktop.await_change(self.row, before)
        if not changed:
            raise Failure(f"the window of {' '.join(map(str, self.command))} did not change")
        return (changed - began) * 1000

    def median_ms_to_change(self, deeds):
        def from_rest(deed):
            self.desktop.await_stillness(self.row)
            return self.ms_to_change(deed)

        return statistics.median(from_rest(deed) for deed in deeds)

    def peak_mib(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024

    def _processor_seconds(self):
        # See proc(5). These are utime and stime, counted from the end of the name.
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def percent_of_core(self, seconds):
        self.desktop.await_stillness(self.row)
        before = self._processor_seconds()
        time.sleep(seconds)
        return 100 * (self._processor_seconds() - before) / seconds

    def tell(self, verb):
        self.desktop.xdotool("search", "--sync", "--onlyvisible", "--name", "Cad Anam", verb, "--sync")

    def lose_focus(self):
        self.desktop.xdotool("search", "--maxdepth", "0", "--name", "", "windowfocus")


def launch(rig, arguments, home="home"):
    with Window(rig, *arguments, home=home) as window:
        return {"ms": window.launch_ms, "mib": window.peak_mib()}


def launch_rows(rig):
    announce("Launching")
    first = best([launch(rig, [], home=f"new-home-{number}") for number in range(rig.effort.rounds)])
    yield ["Launch to the title, the very first time", figure(first["ms"]), figure(first["mib"])]
    launch(rig, [])  # to write the settings, as a first start does
    for name, arguments in {
        "Launch to the title": [],
        "Launch into the campaign": ["play"],
        "Launch into a map of 22×22": ["play", worlds.walls(rig, "rooms", 22)],
        "Launch into a map of 1024×1024": ["play", worlds.walls(rig, "maze", rig.effort.vast_side)],
    }.items():
        figures = best([launch(rig, arguments) for _ in range(rig.effort.rounds)])
        yield [name, figure(figures["ms"]), figure(figures["mib"])]


def reload_row(rig, name, world):
    """Each save gives the party's map the other of two themes, and so a picture that cannot be mistaken."""
    announce(name)
    text = world.read_text(encoding="utf-8")
    path = worlds.write(rig, "edited.xml", text)
    versions = [text.replace('theme="gaol"', 'theme="debtors-ward"'), text]

    def save(number):
        return lambda: path.write_text(versions[number % 2], encoding="utf-8")

    with Window(rig, "play", path) as window:
        ms = window.median_ms_to_change(save(number) for number in range(TRIALS_PER_ROUND * rig.effort.rounds))
        return [name, figure(ms), figure(window.peak_mib())]


def play_a_little(rig):
    """The wait for a turn to show, and the shares of a core in each kind of idleness."""
    announce("Idling")
    with Window(rig, "play", worlds.CAMPAIGN_FLOOR_OPTION) as window:
        window.tell("windowfocus")
        key_ms = window.median_ms_to_change([lambda: rig.desktop.tap("e")] * TRIALS_PER_ROUND * rig.effort.rounds)
        still = window.percent_of_core(rig.effort.idle_seconds)
        window.lose_focus()
        unfocused = window.percent_of_core(rig.effort.idle_seconds)
        window.tell("windowunmap")
        return key_ms, still, unfocused, window.percent_of_core(rig.effort.idle_seconds)


def measure(rig):
    rows = [*launch_rows(rig),
            reload_row(rig, "Reload on save, 22×22", worlds.walls(rig, "rooms", 22)),
            reload_row(rig, "Reload on save, 1024×1024", worlds.walls(rig, "maze", rig.effort.vast_side))]
    key_ms, still, unfocused, hidden = play_a_little(rig)
    frame_ms = rig.bench(worlds.CAMPAIGN_FLOOR_OPTION, "--screen=walk", frames=rig.effort.peer_frames,
                         display=rig.desktop.display)["frame_ms_median"]
    rows.append([f"A key press, where a frame takes {figure(frame_ms)} ms", figure(key_ms), ""])
    print_table("The window", ["Until the picture shows it", "ms", "Peak memory, MiB"], rows)
    idling = [Reading(targets.STILL, "Still, with music", still),
              Reading(targets.UNFOCUSED, "Unfocused", unfocused),
              Reading(targets.UNFOCUSED, "Hidden", hidden)]
    print_table("At rest", ["The window", "Share of a core"], [[each.case, f"{each.value:.2f}%"] for each in idling])
    return [*idling, Reading(targets.KEY, "A turn", key_ms / frame_ms)]
