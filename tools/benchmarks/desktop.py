"""An X server of our own, whose pixels can be watched and whose keys can be pressed."""
import mmap
import os
import subprocess
import time

from rig import Failure

WIDTH, HEIGHT = 1920, 1080
PIXEL_BYTES = 4
PATIENCE_SECONDS = 60
POLL_SECONDS = 0.001
STILL_SECONDS = 0.5


class Desktop:
    def __init__(self, folder):
        self._server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder, "-nocursor",
             "-noreset", "-nolisten", "tcp"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        number = self._server.stdout.readline().strip()
        if not number:
            raise Failure("Xvfb did not start")
        self.display = f":{number}"
        with open(folder / "Xvfb_screen0", "rb") as file:
            self._screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self._environment = dict(os.environ, DISPLAY=self.display)
        # It is kept running, since it takes about as long to start as a frame does to draw.
        self._keyboard = subprocess.Popen(["xdotool", "-"], env=self._environment, stdin=subprocess.PIPE, text=True)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._keyboard.communicate()
        self._screen.close()
        self._server.terminate()
        self._server.communicate()

    def xdotool(self, *words):
        done = subprocess.run(["xdotool", *words], env=self._environment, capture_output=True, text=True,
                              check=False)
        if done.returncode != 0:
            raise Failure(f"xdotool {' '.join(words)}: {done.stderr}")

    def tap(self, key):
        print("key --delay 0", key, file=self._keyboard.stdin, flush=True)

    def glance(self, row):
        """One row of pixels. Xvfb's file ends with the screen's."""
        start = len(self._screen) - (HEIGHT - row) * WIDTH * PIXEL_BYTES
        return self._screen[start:start + WIDTH * PIXEL_BYTES]

    def await_change(self, row, before, patience=PATIENCE_SECONDS):
        """The time at which that row stopped looking as it did, or None if it never did."""
        deadline = time.monotonic() + patience
        while self.glance(row) == before:
            if time.monotonic() > deadline:
                return None
            time.sleep(POLL_SECONDS)
        return time.monotonic()

    def await_stillness(self, row):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self.await_change(row, self.glance(row), STILL_SECONDS):
            if time.monotonic() > deadline:
                raise Failure("the picture never came to rest")
