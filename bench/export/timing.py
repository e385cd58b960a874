"""Times whole commands, and prints Markdown tables."""
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


@dataclass(order=True)
class Run:
    seconds: float
    peak_megabytes: float
    file_megabytes: float
    files: int

    def cells(self) -> list[str]:
        return [f"{self.seconds:.2f} s", f"{self.peak_megabytes:.0f} MB", f"{self.file_megabytes:.2f} MB"]


def run(command: list, display: str | None = None, writes: bool = True) -> Run:
    """Runs in an empty folder, and measures what it leaves there."""
    environment = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "WAYLAND_DISPLAY")}
    environment |= {"DISPLAY": display} if display else {}
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as log:
        start = time.perf_counter()
        # glslViewer takes the end of its input as the order to quit, so the pipe stays open.
        with subprocess.Popen(list(map(str, command)), cwd=folder, env=environment, stdin=subprocess.PIPE,
                              stdout=log, stderr=log) as child:
            _, status, usage = os.wait4(child.pid, 0)
            seconds = time.perf_counter() - start
        sizes = [file.stat().st_size for file in Path(folder).iterdir()]
        if status != 0 or (writes and not sizes):
            log.seek(0)
            sys.exit(f"failed: {' '.join(map(str, command))}\n{log.read().decode(errors='replace')}")
    return Run(seconds, usage.ru_maxrss * 1024 / 1e6, sum(sizes) / 1e6, len(sizes))


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_head(*titles: str) -> None:
    print_row(*titles)
    print_row(*["---"] * len(titles))
