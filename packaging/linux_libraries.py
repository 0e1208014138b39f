"""The system libraries that Qt needs on Linux and that its wheels do not bring."""

import ctypes
import os
import shlex
import shutil
import subprocess
import sys

MANAGERS = {
    "apt-get": ["install", "-y", "--no-install-recommends"],
    "dnf": ["install", "-y"],
    "pacman": ["-S", "--needed", "--noconfirm"],
}
# Each library, and its package under each of those managers.
LIBRARIES = {
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb", "libx11"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb", "libxcb"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb", "libxcb"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb", "libxcb"),
}


def ensure() -> None:
    """Installs what is missing, or exits with the command that would."""
    missing = [library for library in LIBRARIES if not loads(library)]
    if not missing:
        return
    lack = f"Qt needs these libraries: {', '.join(missing)}."
    manager = next((name for name in MANAGERS if shutil.which(name)), None)
    if manager is None:
        sys.exit(f"{lack} Install them with your system's package manager.")
    commands = install_commands(manager, missing)
    if os.getuid() != 0:
        commands = [["sudo", *command] for command in commands]
    advice = f"{lack} Install them with:\n  {' && '.join(map(shlex.join, commands))}"
    if not may_install():
        sys.exit(advice)
    print(f"{lack} Installing them.", file=sys.stderr)
    # Only the last command decides: one unreachable source fails `apt-get update` but not the install.
    statuses = [subprocess.call(command, stdout=sys.stderr) for command in commands]
    if statuses[-1]:
        sys.exit(advice)


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def may_install() -> bool:
    """Whether this is root, or someone whom sudo lets through without a password."""
    if os.getuid() == 0:
        return True
    probe = ["sudo", "--non-interactive", "true"]
    return bool(shutil.which("sudo")) and subprocess.call(probe, stderr=subprocess.DEVNULL) == 0


def install_commands(manager: str, libraries: list[str]) -> list[list[str]]:
    column = list(MANAGERS).index(manager)
    install = [manager, *MANAGERS[manager], *sorted({LIBRARIES[library][column] for library in libraries})]
    return [[manager, "update"], install] if manager == "apt-get" else [install]
