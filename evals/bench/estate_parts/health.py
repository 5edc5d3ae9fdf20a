"""`wordpress-health` on 150 real sites over three hosts, against plain ssh and against wp doctor."""

import json
import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .common import Host, fresh, lab_hosts, median_seconds, report, wpdoctor
from .common import run as call

# As many as WPDoctor has at once on a host.
CHANNELS = 5
# Both contenders go through it, so it costs them the same.
LOGGING_SHELL = r"""
install -m 666 /dev/null /run/commands
printf '%s\n' '#!/bin/sh' 'printf "%s\0" "$2" >>/run/commands; eval "$2"' >/usr/local/bin/logging-shell
chmod 755 /usr/local/bin/logging-shell && usermod --shell /usr/local/bin/logging-shell wpdoctor
"""
AUTOLOADER = r"""mkdir -p /opt/doctor/vendor; cat >/opt/doctor/vendor/autoload.php <<'PHP'
<?php spl_autoload_register(function ($class) {
    $file = __DIR__ . '/../src/' . strtr(substr($class, strlen('WP_CLI\\Doctor\\')), '\\', '/') . '.php';
    if (str_starts_with($class, 'WP_CLI\\Doctor\\') && is_file($file)) require $file;
});
PHP"""


def by_ssh(hosts: list[Host], commands: list[list[str]], work: Path) -> float:
    def on_host(host: Host, lines: list[str]) -> None:
        ssh = [str(word) for word in host.ssh(work)]
        call(*ssh, "true")
        with ThreadPoolExecutor(CHANNELS) as channels:
            sent = list(channels.map(lambda line: subprocess.run([*ssh, line], input=b"", capture_output=True), lines))
        assert all(b"wpdoctor:stdout:" in each.stdout for each in sent)
        call(*ssh, "-O", "exit")

    with ThreadPoolExecutor(len(hosts)) as pool:
        return median_seconds(lambda: list(pool.map(on_host, hosts, commands)), 1)


def by_wp_doctor(hosts: list[Host], sites: list[dict], checkout: Path) -> float:
    """One site after another, as its owner, and on the host itself. It exits with 1 for any check that fails."""
    listed = re.findall(r"^([a-z-]+):", (checkout / "doctor.yml").read_text(), re.MULTILINE)
    # Without wordpress.org, that one ends the process before anything is printed.
    checks = " ".join(name for name in listed if name != "language-update")

    def loop() -> None:
        for host in hosts:
            check = f"wp --require=/opt/doctor/doctor-command.php doctor check {checks} --format=csv"
            paths = " ".join(site["path"] for site in sites if site["host"] == host.name)
            owner = '"$(stat -c %U "$path/wp-content")"'
            printed = host.shell(
                f'for path in {paths}; do runuser -u {owner} -- {check} --path="$path" </dev/null; done; true'
            )
            assert printed.count("autoload-options-size") == len(paths.split()), printed[-2000:]

    for host in hosts:
        host.copy(checkout, ["src", "doctor-command.php", "doctor.yml"], "/opt/doctor")
        host.shell(AUTOLOADER)
    return median_seconds(loop, 1)


def run(work: Path) -> None:
    data = fresh(work / "recorded")
    with lab_hosts(3, "fifty") as hosts:
        for host in hosts:
            host.add(data)
            host.shell(LOGGING_SHELL)
        ours = median_seconds(lambda: wpdoctor(data, "run", "wordpress-health", "--all"), 1)
        found, sites = (json.loads(wpdoctor(data, "--json", *words)) for words in [["report"], ["site", "list"]])
        commands = [host.shell("cat /run/commands").split("\0")[:-1] for host in hosts]
        ssh = by_ssh(hosts, commands, work)
        counts = {"sites": found["ended"], "unknown": len(found["unknown"]), "commands": sum(map(len, commands))}
        report("health against ssh", ours <= 1.25 * ssh, wpdoctor=ours, ssh=ssh, **counts)
        if checkout := os.environ.get("DOCTOR_COMMAND"):
            doctor = by_wp_doctor(hosts, sites, Path(checkout))
            report("health against wp doctor", ours * 3 <= doctor, wpdoctor=ours, wp_doctor=doctor)
