"""Tries each limit that the manual states: at it, just past it and far past it, under a cap on memory."""
import argparse
import os
import re
import resource
import subprocess
import sys
import tempfile
from collections import namedtuple
from pathlib import Path

from limits import LIMITS

MIB = 1 << 20
PATIENCE_SECONDS = 60
Outcome = namedtuple("Outcome", "status complaint seconds mib")


def confine(cap_mib):
    resource.setrlimit(resource.RLIMIT_CPU, (PATIENCE_SECONDS, PATIENCE_SECONDS))
    if cap_mib:
        resource.setrlimit(resource.RLIMIT_AS, (cap_mib * MIB, cap_mib * MIB))


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        if isinstance(content, int):
            file.truncate(content)
        else:
            file.write(content.encode() if isinstance(content, str) else content)


def attempt(options, call):
    with tempfile.TemporaryDirectory(prefix="cadanam-limits-") as name:
        folder = Path(name)
        for path, content in {"input": "", **call.files}.items():
            write(folder / path, content)
        measure = ["time", "--quiet", "--format=%U %S %M", "--output=usage"]
        with (folder / "input").open() as commands:
            done = subprocess.run([*measure, options.game, *call.arguments], cwd=folder, stdin=commands,
                                  capture_output=True, text=True, errors="replace", check=False,
                                  env={**os.environ, "HOME": name, "XDG_DATA_HOME": name, "XDG_CONFIG_HOME": name,
                                       "DISPLAY": "", "WAYLAND_DISPLAY": "", "ALSOFT_DRIVERS": "null"},
                                  preexec_fn=lambda: confine(options.cap))
        user, system, kib = map(float, (folder / "usage").read_text().split())
    complaints = re.findall(r"(?m)^.*(?:error: |\.xml:\d+: |cadanam: |\[silent\]).*", done.stderr + done.stdout)
    complaints += re.findall(r'"error":"(.*?)"[,}]', done.stdout)
    complaint = complaints[0] if complaints else done.stderr[:200] if done.returncode else ""
    return Outcome(done.returncode, complaint, user + system, kib / 1024)


def is_acceptance(limit, outcome):
    if limit.name.startswith("route"):
        return outcome.status == 1 and "window" in outcome.complaint
    return outcome.status == 0 and not outcome.complaint


def is_refusal(limit, outcome):
    """It must name the limit, and not be a crash."""
    words = limit.words or rf"\b{limit.most}\b"
    return outcome.status in (0, 1, 2) and re.search(words, outcome.complaint.replace(",", ""))


def try_limit(options, limit):
    """Returns the outcome at the limit, those past it, and whether all are as they should be."""
    at, *past = (attempt(options, limit.call(size)) for size in (limit.most, limit.past or limit.most + 1, limit.far))
    faults = [f"at the limit: {at}"] if not is_acceptance(limit, at) else []
    faults += [f"past the limit: {outcome}" for outcome in past if not is_refusal(limit, outcome)]
    print(f"{limit.name:44}{limit.most:>12,}{at.seconds:7.2f} s{at.mib:5.0f} MiB"
          f"{max(outcome.seconds for outcome in past):7.2f} s{max(outcome.mib for outcome in past):5.0f} MiB", flush=True)
    for line in faults + [outcome.complaint for outcome in past if options.messages]:
        print(f"    {'FAILED ' if line in faults else ''}{line[:300]}")
    return at, past, not faults


def main():
    parser = argparse.ArgumentParser(prog="tools/limits", description=__doc__)
    parser.add_argument("words", nargs="*", help="only the limits whose names hold one of these")
    parser.add_argument("--game", type=os.path.abspath, required=True, help="the program to try")
    parser.add_argument("--cap", type=int, default=512, help="MiB of address space; 0 for none (default: 512)")
    parser.add_argument("--messages", action="store_true", help="show each refusal")
    options = parser.parse_args()
    limits = [limit for limit in LIMITS if any(word in limit.name for word in options.words or [""])]
    if not limits:
        parser.error("no limit has such a name")
    print(f"{'Limit':44}{'Most':>12}{'Accepted in':>18}{'Refused in':>18}")
    accepted, refused, held = zip(*(try_limit(options, limit) for limit in limits))
    print(f"{sum(held)} of {len(limits)} limits hold. Cap: {options.cap or 'no'} MiB. In processor time:")
    for verb, outcomes in ("acceptance", accepted), ("refusal", sum(refused, [])):
        print(f"  the slowest {verb} took {max(outcome.seconds for outcome in outcomes):.2f} s, "
              f"and the largest {max(outcome.mib for outcome in outcomes):.0f} MiB")
    return 0 if all(held) else 1


sys.exit(main())
