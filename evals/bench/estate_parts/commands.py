"""Forty trivial commands in a row, as whole processes: WPDoctor, Ansible, pyinfra and multiplexed ssh."""

import asyncio
import json
import os
import threading
import time
from pathlib import Path

from .common import Host, fresh, lab_hosts, median_seconds, report, wpdoctor
from .common import run as call

COMMANDS = 40
ROUND_TRIP = 0.05
PEERS = Path(os.environ.get("WPDOCTOR_LAB_CACHE", "/var/cache/wpdoctor-lab")) / "peers"


def overlay(folder: Path) -> Path:
    """On the whole default bundle. In `chain` each command takes the last one's answer, and in `apart` none does."""
    tool = {"summary": "Echo", "target": "host", "risk": "R0", "params": {"n": "integer"}, "returns": {"n": "integer"}}
    command = {"run": ["printf", '{"n": %s}', "{{ n }}"], "as": "plain"}
    playbooks = {
        "bundle": {"bundle": "bench", "version": "1.0.0", "extends": "default"},
        "adapters/tools": {"tools": {"echo": tool}},
        "adapters/echo": {
            "adapter": "echo",
            "summary": "Echo",
            "launchers": {"plain": [{"prefix": []}]},
            "commands": {"echo": command},
        },
    }
    for name in ["chain", "apart"]:
        numbers = [f"{{{{ s{n - 1}.n + 1 }}}}" if n and name == "chain" else n for n in range(COMMANDS)]
        steps = {f"s{n}": {"use": "echo", "with": {"n": number}} for n, number in enumerate(numbers)}
        wrong = {"severity": "critical", "when": f"s{COMMANDS - 1}.n != {COMMANDS - 1}", "say": "Wrong"}
        common = {"summary": "Count", "target": "host"}
        playbooks[f"skills/{name}"] = {
            "skill": name,
            **common,
            "role": "operator",
            "steps": steps,
            "findings": {name: wrong},
        }
        playbooks[f"operations/{name}"] = {"operation": name, **common, "risk": "R0", "diagnose": [name]}
    for path, playbook in playbooks.items():
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / f"{path}.yaml").write_text(json.dumps({"format": 1, **playbook}))
    return folder


def delaying_proxy(address: str) -> int:
    """Gives a port on loopback that leads to the host's sshd, half a round trip late in each direction."""

    async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        while data := await reader.read(65536):
            loop.call_at(time.monotonic() + ROUND_TRIP / 2, writer.write, data)
        loop.call_later(ROUND_TRIP, writer.close)

    async def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        from_host, to_host = await asyncio.open_connection(address, 22)
        await asyncio.gather(relay(reader, to_host), relay(from_host, writer), return_exceptions=True)

    loop = asyncio.new_event_loop()
    server = loop.run_until_complete(asyncio.start_server(serve, "127.0.0.1", 0))
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return server.sockets[0].getsockname()[1]


def by_wpdoctor(data: Path, bundle: Path, operation: str) -> float:
    def work() -> None:
        assert "is healthy" in wpdoctor(data, "--bundle", bundle, "run", operation, "--all")

    return median_seconds(work, 5)


def by_ssh(ssh: list) -> float:
    loop = f'for n in $(seq {COMMANDS}); do "$@" printf %s "$n" || exit; done; "$@" -O exit'
    return median_seconds(lambda: call("sh", "-c", loop, "-", *ssh), 5)


def by_peers(host: Host, work: Path) -> tuple[float, float]:
    if not (PEERS / "bin/pyinfra").exists():
        call("python3", "-m", "venv", PEERS)
        call(PEERS / "bin/pip", "install", "ansible-core==2.19.15", "pyinfra==3.10.0")
    # Ansible needs Python on the host, and the lab has none.
    python = Path("/usr/bin/python3").resolve().name
    host.copy(Path("/usr"), [f"bin/{python}", f"lib/{python}"], "/usr")
    tasks = [{"command": f"printf %s {n}"} for n in range(COMMANDS)]
    (work / "play.yaml").write_text(json.dumps([{"hosts": "all", "gather_facts": False, "tasks": tasks}]))
    (work / "deploy.py").write_text(
        f"from pyinfra.operations import server\nfor n in range({COMMANDS}):\n    server.shell(f'printf %s {{n}}')\n"
    )
    settings = {
        "PIPELINING": "1",
        "HOST_KEY_CHECKING": "0",
        "PYTHON_INTERPRETER": f"/usr/bin/{python}",
        "SSH_EXTRA_ARGS": "-oUserKnownHostsFile=/dev/null",
    }
    env = {
        **os.environ,
        "HOME": str(work),
        "LC_ALL": "C.UTF-8",
        **{f"ANSIBLE_{name}": value for name, value in settings.items()},
    }
    ansible = [
        PEERS / "bin/ansible-playbook",
        f"-i{host.address},",
        "-uwpdoctor",
        f"--private-key={host.key}",
        "play.yaml",
    ]
    pyinfra = [
        PEERS / "bin/pyinfra",
        "-y",
        host.address,
        "deploy.py",
        "--user=wpdoctor",
        f"--key={host.key}",
        "--data=ssh_strict_host_key_checking=off",
    ]
    return median_seconds(lambda: call(*ansible, cwd=work, env=env), 3), median_seconds(
        lambda: call(*pyinfra, cwd=work, env=env), 3
    )


def run(work: Path) -> None:
    work = fresh(work / "commands")
    bundle = overlay(fresh(work / "bundle"))
    with lab_hosts(1, "pools") as [host]:
        host.add(work / "near")
        ours, ssh = by_wpdoctor(work / "near", bundle, "chain"), by_ssh(host.ssh(work))
        ansible, pyinfra = by_peers(host, work)
        report("40 commands against ssh", ours <= ssh, wpdoctor=ours, ssh=ssh)
        report("40 commands against Ansible", ours * 20 <= ansible, wpdoctor=ours, ansible=ansible)
        report("40 commands against pyinfra", ours * 3 <= pyinfra, wpdoctor=ours, pyinfra=pyinfra)
        report(
            "loading the bundle",
            None,
            seconds=median_seconds(lambda: wpdoctor(work / "near", "--bundle", bundle, "mode"), 5),
        )

        port = delaying_proxy(host.address)
        host.add(work / "far", f"127.0.0.1:{port}")
        ours, apart = (by_wpdoctor(work / "far", bundle, name) for name in ["chain", "apart"])
        ssh = by_ssh(host.ssh(work, "127.0.0.1", port))
        report("40 commands at 50 ms", ours <= ssh and apart < ours, wpdoctor=ours, independent=apart, ssh=ssh)
