"""Lab hosts, timing, and the record of what was measured."""

import json
import os
import shutil
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

CHECKOUT = Path(__file__).resolve().parents[3]
RELEASE = Path(os.environ.get("CARGO_TARGET_DIR", CHECKOUT / "target")) / "release"
MISSED: list[str] = []

Word = str | Path | int


def run(*words: Word, **options: Any) -> str:
    done = subprocess.run(
        [str(word) for word in words], capture_output=True, text=True, input=options.pop("input", ""), **options
    )
    if done.returncode:
        raise RuntimeError(f"{words[:6]} gave {done.returncode}: {done.stderr[-2000:]} {done.stdout[-2000:]}")
    return done.stdout


def wpdoctor(data: Path, *words: Word) -> str:
    return run(RELEASE / "wpdoctor", "--data-dir", data, *words)


def fresh(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def median_seconds(work: Callable[[], object], runs: int) -> float:
    def once() -> float:
        start = time.monotonic()
        work()
        return time.monotonic() - start

    return round(statistics.median(once() for _ in range(runs)), 3)


def report(name: str, is_met: bool | None, **figures: object) -> None:
    """`is_met` is None for a figure that has no target."""
    print(json.dumps({"what": name, "met": is_met, **figures}), flush=True)
    MISSED.extend([name] if is_met is False else [])


class Host:
    """A lab host, with WPDoctor's read-only account on it."""

    def __init__(self, name: str, layout: str) -> None:
        self.name = name
        self.facts = json.loads(run(CHECKOUT / "evals/lab/lab", "up", name, "--layout", layout))
        self.address, self.key = self.facts["address"], self.facts["key"]
        setup = ["host", "setup-script", "--access=readonly", "--user=wpdoctor", f"--public-key={self.key}.pub"]
        self.shell(run(RELEASE / "wpdoctor", *setup))

    def shell(self, script: str) -> str:
        return run(CHECKOUT / "evals/lab/lab", "shell", self.name, "sh", input=script)

    def copy(self, folder: Path, names: list[str], to: str) -> None:
        pipe = 'tar -C "$1" -c "${@:5}" | "$2" shell "$3" sh -c \'mkdir -p "$0" && tar -C "$0" -x\' "$4"'
        run("bash", "-o", "pipefail", "-c", pipe, "-", folder, CHECKOUT / "evals/lab/lab", self.name, to, *names)

    def add(self, data: Path, place: str | None = None) -> None:
        login = [f"wpdoctor@{place or self.address}", "--key", self.key, "--fingerprint", self.facts["fingerprint"]]
        wpdoctor(data, "host", "add", self.name, *login)

    def ssh(self, work: Path, address: str | None = None, port: int = 22) -> list[Word]:
        """Multiplexed. The first command opens the connection, and `-O exit` closes it."""
        options = [
            "ControlMaster=auto",
            "ControlPersist=60",
            f"ControlPath={work}/%h-%p",
            "StrictHostKeyChecking=no",
            "UserKnownHostsFile=/dev/null",
        ]
        return [
            "ssh",
            "-F/dev/null",
            *(f"-o{option}" for option in options),
            "-i",
            self.key,
            "-p",
            port,
            f"wpdoctor@{address or self.address}",
        ]


@contextmanager
def lab_hosts(count: int, layout: str) -> Iterator[list[Host]]:
    names = [f"bench{number}" for number in range(count)]
    try:
        yield [Host(name, layout) for name in names]
    finally:
        for name in names:
            run(CHECKOUT / "evals/lab/lab", "down", name)
