#!/usr/bin/python3
"""Follows the kiosk guide in a Debian 12 virtual machine, and then mistreats the exhibit.

It needs root, on Debian 12 with qemu-system-x86 and mmdebstrap. .ci/run does not call it.
The bare system, the console's log and pictures of the screen are kept in FOLDER.
"""

import argparse
import csv
import json
import math
import re
import shlex
import shutil
import socket
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

GUIDE = (Path(__file__).parent.parent / "docs/kiosk-guide.md").read_text()
INSTALL = re.findall(r"```sh\n(.*?)```", GUIDE, re.S)[0]
LOCK_DOWN, PORTRAIT = re.findall(r"```xorg\n(.*?)```", GUIDE, re.S)
X_SETTINGS = re.findall(r"`(/etc/X11/\S+)`", GUIDE)[0]
COUNTS = re.findall(r"`(\S+/counts\.csv)`", GUIDE)[0]
EXHIBIT, DISPLAY = "mark1-kiosk", "mark1-kiosk-display"
WIDTH, HEIGHT = 1280, 720
PATIENCE = 600  # In seconds. An emulated processor is slow.


def run(*words: str | Path) -> str:
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, text=True).stdout


def require(holds: bool, claim: str) -> None:
    print(time.strftime("%T"), "ok:" if holds else "FAILED:", claim, flush=True)
    if not holds:
        raise SystemExit(1)


def wait_for(claim: str, holds: Callable[[], bool], pause: float = 3) -> None:
    start = time.monotonic()
    while not (held := holds()) and time.monotonic() < start + PATIENCE:
        time.sleep(pause)
    require(held, f"{claim}, after {time.monotonic() - start:.0f} s")


def make_disk(package: Path, folder: Path) -> None:
    """Debian's own packages are installed out here, at full speed. The machine has no network."""
    root = folder / "root"
    if not root.exists():
        run("mmdebstrap", "--variant=important", "--include=linux-image-amd64,dbus",
            "bookworm", root, "http://deb.debian.org/debian")
    from_guide = re.findall(r"apt-get install \S+\.deb (.*)", INSTALL)[0].split()
    needed = [run("dpkg-deb", "--field", package, "Depends").strip(), *from_guide, "xdotool"]
    run("chroot", root, "apt-get", "update")
    run("chroot", root, "env", "DEBIAN_FRONTEND=noninteractive",
        "apt-get", "satisfy", "-y", *needed)
    # Or apt would spend minutes on reading them in there.
    shutil.rmtree(root / "var/lib/apt/lists")
    run("chroot", root, "apt-get", "clean")
    (root / "etc/fstab").write_text("/dev/vda / ext4 errors=remount-ro 0 1\n")
    for earlier in root.glob("root/*.deb"):
        earlier.unlink()
    shutil.copy(package, root / "root")
    (folder / "disk").unlink(missing_ok=True)
    run("mke2fs", "-q", "-t", "ext4", "-d", root, folder / "disk", "4G")


class Computer:
    """A PC with an absolute pointer, and a root shell on its second serial port."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.qemu: subprocess.Popen[bytes] | None = None

    def power_on(self) -> None:
        self.shell, far_shell = socket.socketpair()
        monitor, far_monitor = socket.socketpair()
        with far_shell, far_monitor:
            self.qemu = subprocess.Popen([
                "qemu-system-x86_64", "-m", "2048", "-smp", "1", "-nic", "none", "-display", "none",
                "-kernel", "root/vmlinuz", "-initrd", "root/initrd.img",
                "-append", "root=/dev/vda ro console=ttyS0 quiet systemd.debug_shell=ttyS1",
                "-drive", "file=disk,format=raw,if=virtio",
                "-vga", "none", "-device", f"VGA,xres={WIDTH},yres={HEIGHT}",
                "-device", "qemu-xhci", "-device", "usb-tablet",
                "-chardev", "file,id=log,path=console.log,append=on", "-serial", "chardev:log",
                "-chardev", f"socket,id=shell,fd={far_shell.fileno()}", "-serial", "chardev:shell",
                "-chardev", f"socket,id=qmp,fd={far_monitor.fileno()}", "-mon", "qmp,mode=control",
            ], cwd=self.folder, pass_fds=[far_shell.fileno(), far_monitor.fileno()])
        self.shell.settimeout(PATIENCE)
        self.monitor = monitor.makefile("rw")
        self.ask_qemu("qmp_capabilities")
        self.read_until(r"# $")
        self.shell.sendall(b"stty -echo; exec env PS1='ready> ' PS2= PAGER=cat TERM=dumb sh\n")
        self.read_until(r"ready> $")

    def cut_power(self) -> None:
        if self.qemu:
            self.qemu.kill()
            self.qemu.wait()

    def ask_qemu(self, command: str, **arguments: Any) -> None:
        request = {"execute": command, "arguments": arguments}
        print(json.dumps(request), file=self.monitor, flush=True)
        while "return" not in (answer := json.loads(self.monitor.readline())):
            if "error" in answer:
                require(False, f"{command}: {answer}")

    def read_until(self, pattern: str) -> re.Match[str]:
        heard = b""
        while not (found := re.search(pattern, heard.decode(errors="replace"), re.S)):
            if not (more := self.shell.recv(4096)):
                require(False, "the machine is on")
            heard += more.replace(b"\r", b"")
        return found

    def do(self, commands: str) -> str:
        """If they ask "Do you want to continue?", the answer is yes."""
        line = f"echo y | bash -ec {shlex.quote(commands)}; echo status $?\n"
        self.shell.sendall(line.encode())
        output, status = self.read_until(r"^(.*)status (\d+)\nready> $").groups()
        if status != "0":
            require(False, f"{commands}\n{output}")
        return output.strip()

    def unit(self, name: str, field: str) -> str:
        return self.do(f"systemctl show --value -p {field} {name}")

    def add_x_settings(self, text: str) -> None:
        self.do(f"echo {shlex.quote(text)} >>{X_SETTINGS}")

    def photograph(self, name: str) -> int:
        """Returns the size of the picture's file, which is small if the screen is blank."""
        self.ask_qemu("screendump", filename=f"{name}.png", format="png")
        return (self.folder / f"{name}.png").stat().st_size

    def wait_for_exhibit(self, name: str) -> None:
        wait_for(f"{name}: the exhibit is on the screen", lambda: (
            self.photograph(name) > 30_000 and self.unit(EXHIBIT, "SubState") == "running"))

    def point(self, x: float, y: float) -> None:
        self.ask_qemu("input-send-event", events=[
            {"type": "abs", "data": {"axis": axis, "value": round(share * 0x7fff)}}
            for axis, share in (("x", x), ("y", y))])
        time.sleep(0.1)

    def press(self, down: bool) -> None:
        self.ask_qemu("input-send-event", events=[
            {"type": "btn", "data": {"button": "left", "down": down}}])

    def draw_circle(self) -> None:
        for step in range(25):
            angle = step * math.tau / 24
            self.point(0.5 + 0.09 * math.cos(angle), 0.5 + 0.16 * math.sin(angle))
            if step in (0, 24):
                self.press(step == 0)

    def visits(self) -> int:
        text = self.do(f"test ! -e {COUNTS}.damaged; test ! -e {COUNTS} || grep . {COUNTS}")
        return sum(int(day["visits"]) for day in csv.DictReader(text.splitlines()))


def install(pc: Computer) -> None:
    pc.power_on()
    pc.do("systemctl is-system-running --wait || true")
    edits = "s/^# pin =/pin = 1960/; s/^idle-seconds = 60/idle-seconds = 10/"
    said = pc.do(f"cd /root\neditor() {{ sed -i '{edits}' $1; }}\n{INSTALL}")
    require("The settings are good" in said and "no PIN" not in said, "the guide's commands work")
    pc.wait_for_exhibit("installed")
    pc.add_x_settings(LOCK_DOWN)
    pc.do("sync")
    pc.cut_power()


def visit(pc: Computer, name: str = "visit") -> None:
    before = pc.visits()
    pc.draw_circle()
    time.sleep(2)
    pc.photograph(name)
    wait_for(f"{name}: it is counted", lambda: pc.visits() == before + 1, pause=0.2)


def ten_minutes(pc: Computer) -> None:
    process = pc.unit(EXHIBIT, "MainPID")
    time.sleep(600)
    pc.wait_for_exhibit("ten-minutes")
    require(pc.unit(EXHIBIT, "MainPID") == process and pc.unit(EXHIBIT, "NRestarts") == "0",
            "it has run for ten minutes with no restart")


def failures(pc: Computer) -> None:
    for name, unit, signal in (("frozen-program", EXHIBIT, "STOP"), ("killed-x", DISPLAY, "KILL"),
                               ("frozen-x", DISPLAY, "STOP")):
        process = pc.unit(unit, "MainPID")
        pc.do(f"kill -{signal} {process}")
        wait_for(f"{name}: it is replaced",
                 lambda: pc.unit(unit, "MainPID") not in ("0", process))
        pc.wait_for_exhibit(name)
        pc.do(f"test ! -e /proc/{process}")


def power_cuts(pc: Computer) -> None:
    for number, moment in enumerate(("after a visit", "as a visit is counted", "during a visit",
                                     "while it starts", "as a visit is counted"), 1):
        fewest = most = pc.visits()
        if moment == "during a visit":
            pc.draw_circle()
        elif moment == "while it starts":
            pc.do("sync")
            pc.cut_power()
            pc.power_on()
        else:
            visit(pc, f"before-cut-{number}")
            most += 1
        if moment == "after a visit":
            time.sleep(2)
            fewest += 1
        pc.cut_power()
        pc.power_on()
        pc.wait_for_exhibit(f"after-cut-{number}")
        kept = pc.visits()
        require(fewest <= kept <= most,
                f"a power cut {moment} leaves {kept} of {most} visits in the counts")


def portrait(pc: Computer) -> None:
    output = re.findall(r"(\S+) connected", pc.do("DISPLAY=:0 xrandr"))[0]
    pc.add_x_settings(PORTRAIT.replace("HDMI-1", output))
    pc.do(f"systemctl restart {EXHIBIT}")
    pc.wait_for_exhibit("portrait")
    pc.point(0.75, 0.125)
    x, y = map(int, re.findall(r"\d+", pc.do("DISPLAY=:0 xdotool getmouselocation"))[:2])
    require(math.dist((x, y), (HEIGHT * 0.125, WIDTH * 0.25)) < 3,
            "the pointer is turned with the picture")
    visit(pc, "portrait-visit")


def main() -> None:
    trials: dict[str, Callable[[Computer], None]] = {
        "visit": visit, "ten-minutes": ten_minutes, "failures": failures, "power-cuts": power_cuts,
        "portrait": portrait}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package", type=Path, metavar="DEB")
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--only", nargs="+", choices=trials, default=trials)
    arguments = parser.parse_args()
    arguments.folder.mkdir(exist_ok=True)
    make_disk(arguments.package, arguments.folder)
    pc = Computer(arguments.folder)
    try:
        install(pc)
        pc.power_on()
        pc.wait_for_exhibit("power-on")
        for name, trial in trials.items():
            if name in arguments.only:
                trial(pc)
    except SystemExit:
        print(pc.do("journalctl --boot --lines=40"))
        raise
    finally:
        pc.cut_power()


if __name__ == "__main__":
    main()
