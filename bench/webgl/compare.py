#!/usr/bin/python3
"""Draws every shader under a folder with noiselab and with WebGL in headless Chromium, and compares the pixels.

Needs Chromium and Pillow. Both sides should draw on one driver: sine hashes differ between drivers.
"""
import argparse
import collections
import http.server
import json
import os
import queue
import random
import shutil
import signal
import subprocess
import tempfile
import threading
from pathlib import Path

from PIL import Image, ImageChops

import hosts

SUFFIXES = {".frag", ".glsl", ".fs", ".json"}
# Two pictures are the same when this share of their pixels is within this many 8-bit steps.
SHARE, STEPS = 0.99, 2
SECONDS = 40


class Browser:
    """A page that asks a local server for one job after another."""

    def __init__(self, scratch: Path, angle: str):
        self.scratch, self.angle, self.process = scratch, angle, None

    def start(self):
        jobs, results, folder = queue.Queue(), queue.Queue(), self.scratch

        class Handler(http.server.SimpleHTTPRequestHandler):
            def __init__(self, *arguments):
                super().__init__(*arguments, directory=folder)

            def do_POST(self):
                if result := json.loads(self.rfile.read(int(self.headers["Content-Length"]))):
                    results.put(result)
                job = jobs.get()
                self.send_response(200)
                self.end_headers()
                self.wfile.write(json.dumps(job).encode())

            def log_message(self, *_):
                pass

        self.jobs, self.results = jobs, results
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        command = ["chromium", "--headless", "--disable-quic", "--no-first-run", "--disable-background-networking",
                   "--disable-component-update", "--disable-sync", "--ignore-gpu-blocklist", "--enable-gpu",
                   "--disable-gpu-watchdog", f"--use-angle={self.angle}",
                   f"--user-data-dir={tempfile.mkdtemp(dir=folder)}", *["--no-sandbox"] * (os.geteuid() == 0),
                   f"http://127.0.0.1:{server.server_port}/page.html"]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                                        start_new_session=True)

    def stop(self):
        if self.process:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
        self.process = None

    def draw(self, job: dict) -> dict:
        if not self.process:
            self.start()
        self.jobs.put(job)
        try:
            return self.results.get(timeout=SECONDS)
        except queue.Empty:
            self.stop()
            return {"error": "timed out"}


def reference_for(shader: Path, options, browser: Browser) -> dict:
    try:
        return browser.draw(hosts.job_for(shader, options.include))
    except (hosts.NoReference, ValueError, KeyError, RecursionError) as reason:
        return {"error": str(reason)}


def render(shader: Path, pictured: list[str], options, scratch: Path) -> subprocess.CompletedProcess:
    """Gives every sampler the picture that the browser had: an export finds it under the stock picture's name."""
    flags = [f"-I{folder}" for folder in options.include]
    if shader.suffix == ".json" and pictured:
        for wire in (wire for one in hosts.render_passes(shader) for wire in one["inputs"]):
            if name := Path(wire.get("filepath") or wire.get("src") or "").name:
                shutil.copy(scratch / "picture.png", scratch / "exports" / name)
        shader = shutil.copy(shader, scratch / "exports")
    else:
        flags += [f"--texture={name}={scratch}/picture.png" for name in pictured]
    command = [options.program, "render", shader, "-o", scratch / "ours.png", f"--size={hosts.WIDTH}x{hosts.HEIGHT}",
               f"--fps={hosts.FPS}", f"--time={hosts.LAST_FRAME / hosts.FPS}", *flags]
    try:
        return subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=SECONDS)
    except subprocess.TimeoutExpired:
        return subprocess.CompletedProcess(command, 1, stderr="error: timed out")


def judge(shader: Path, options, browser: Browser, scratch: Path) -> tuple[str, str]:
    reference = reference_for(shader, options, browser)
    run = render(shader, reference.get("pictured", []), options, scratch)
    complaint = next((line for line in run.stderr.splitlines() if "error:" in line), f"exit {run.returncode}")
    if "error" in reference:
        why = reference["error"].strip().split("\n")[0]
        return ("only noiselab draws", why) if run.returncode == 0 else ("neither draws", f"{why} | {complaint}")
    if run.returncode != 0:
        return "only WebGL draws", complaint
    ours = Image.open(scratch / "ours.png").convert("RGB")
    theirs = Image.frombytes("RGBA", ours.size, bytes(reference["pixels"])).convert("RGB")
    theirs = theirs.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    close = [max(pixel) <= STEPS for pixel in ImageChops.difference(ours, theirs).getdata()]
    share = sum(close) / len(close)
    if share >= SHARE:
        flat = len(set(theirs.getdata())) == 1
        return "same, but one flat colour" if flat else "same", reference["renderer"]
    if options.keep:
        ours.save(options.keep / f"{shader.stem}-noiselab.png")
        theirs.save(options.keep / f"{shader.stem}-webgl.png")
    return "differs", f"{share:.1%} of the pixels agree"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--program", type=Path, default="build/noiselab")
    parser.add_argument("--angle", default="gl", help="Chromium's WebGL backend; gl is the system's own driver")
    parser.add_argument("--keep", type=Path, help="a folder for the pictures that differ")
    parser.add_argument("-I", dest="include", type=Path, action="append", default=[])
    options = parser.parse_args()

    counts = collections.Counter()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        scratch = Path(name)
        (scratch / "exports").mkdir()
        shutil.copy(Path(__file__).with_name("page.html"), scratch)
        blotches = Image.frombytes("RGB", (8, 8), random.Random(1).randbytes(8 * 8 * 3))
        blotches.resize((hosts.PICTURE_EDGE,) * 2, Image.Resampling.BICUBIC).save(scratch / "picture.png")
        browser = Browser(scratch, options.angle)
        try:
            for shader in sorted(path for path in options.folder.rglob("*") if path.suffix in SUFFIXES):
                verdict, detail = judge(shader, options, browser, scratch)
                counts[verdict] += 1
                print(verdict, shader.relative_to(options.folder), detail, sep="\t", flush=True)
        finally:
            browser.stop()
    for verdict, count in counts.most_common():
        print(f"{count:5} {verdict}")


if __name__ == "__main__":
    main()
