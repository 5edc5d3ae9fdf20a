"""The scheduler, the memory and the pages, with hosts that answer at once."""

import http.client
import json
import os
import socket
import sqlite3
import statistics
import subprocess
import time
from pathlib import Path

from .common import CHECKOUT, RELEASE, Word, fresh, median_seconds, report, wpdoctor

EVENTS = 1_000_000
LISTS = [
    "activity",
    "activity?workplan=WP-1",
    "tasks",
    "tasks?status=running",
    "workplans",
    "incidents",
    "audit",
    "sites",
    "overview",
]
PAGES = [
    "",
    "activity",
    "tasks",
    "workplans",
    "workplans/WP-1",
    "incidents",
    "audit",
    "sites",
    "hosts",
    "reports",
    "reports/WP-1",
]


def start(folder: Path, *words: Word) -> subprocess.Popen:
    return subprocess.Popen(
        [RELEASE / "examples/bench-engine", folder, CHECKOUT, *map(str, words)], stdout=subprocess.PIPE
    )


def measure(folder: Path, *words: Word) -> dict:
    """With the most memory that it held, in MB."""
    process = start(fresh(folder), *words)
    result, (_, _, usage) = json.loads(process.stdout.read()), os.wait4(process.pid, 0)
    assert result["status"] == "completed", result
    return {**result, "megabytes": round(usage.ru_maxrss * 1024 / 1e6)}


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def tasks(work: Path) -> None:
    rates = [
        round((done := measure(work / "tasks", "tasks", count))["tasks"] / done["seconds"])
        for count in [10_000, 100_000]
    ]
    report("tasks a second", min(rates) >= 1000 and rates[0] <= 1.5 * rates[1], at_10_000=rates[0], at_100_000=rates[1])


def idle(data: Path) -> None:
    serve = [RELEASE / "wpdoctor", "--data-dir", data, "serve", "--listen=127.0.0.1:0"]
    with subprocess.Popen(serve, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        time.sleep(10)
        resident = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6
        process.terminate()
    report("idle memory", resident <= 40, megabytes=round(resident))


def pages(data: Path, recorded: Path) -> None:
    """The events of the audit that is there are repeated, and then another audit runs."""
    with sqlite3.connect(data / "wpdoctor.db") as database:
        while (missing := EVENTS - database.execute("SELECT count(*) FROM activity").fetchone()[0]) > 0:
            database.execute("INSERT INTO activity SELECT NULL, at, plan, task, note FROM activity LIMIT ?", [missing])
    database.close()
    port, times = (
        free_port(),
        {path: [] for path in [f"/api/v1/{name}" for name in LISTS] + [f"/{name}" for name in PAGES]},
    )
    with start(data, "replay", 10, recorded, f"127.0.0.1:{port}") as process:
        client = http.client.HTTPConnection("127.0.0.1", port)
        while process.poll() is None:
            for path, taken in times.items():
                began = time.monotonic()
                try:
                    client.request("GET", path)
                    answer = client.getresponse()
                    answer.read()
                except ConnectionError:
                    client.close()
                    break
                assert answer.status == 200, (path, answer.status)
                taken.append((time.monotonic() - began) * 1000)
            time.sleep(0.1)

    def p95(taken: list[float]) -> int:
        return round(statistics.quantiles(taken, n=20, method="inclusive")[-1])

    everything = [each for taken in times.values() for each in taken]
    each = {path: p95(taken) for path, taken in times.items()}
    report("pages", p95(everything) <= 50, milliseconds=p95(everything), requests=len(everything), each=each)


def replay(work: Path) -> None:
    recorded, small, large = work / "recorded", work / "500", work / "5000"
    unknown = json.loads(wpdoctor(recorded, "--json", "report"))["unknown"]
    on_first_host = sum(each["target"]["host"] == "bench0" for each in unknown)
    for folder, hosts, most in [(small, 10, 100), (large, 100, 300)]:
        done = measure(folder, "replay", hosts, recorded)
        # With another bundle than the recording's, no command would be sent, and little would be measured.
        assert f" {on_first_host * hosts} unknown" in done["report"], done
        report(f"memory at {folder.name} sites", done["megabytes"] <= most, **done)
    listing = {
        folder.name: median_seconds(lambda folder=folder: wpdoctor(folder, "site", "list"), 9)
        for folder in [small, large]
    }
    report("site list", max(listing.values()) <= 0.1, **listing)
    idle(small)
    pages(small, recorded)
