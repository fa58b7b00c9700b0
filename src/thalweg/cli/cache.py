"""List or clear the disk cache of compiled code."""

import argparse
import time

from thalweg.runtime.system.disk_cache import Shelf, stored_files, sweep
from thalweg.runtime.system.settings import cache_folder


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=("list", "clear"), nargs="?", default="list")


def run(options: argparse.Namespace, parser: argparse.ArgumentParser) -> int:
    files = sorted(stored_files(), reverse=True)
    total = f"{len(files):,} entries, {sum(size for _, size, _ in files) / 2**20:.1f} MiB, in {cache_folder()}"
    if options.action == "clear":
        sweep(0)
        if left := stored_files():
            raise OSError(f"{len(left)} entries cannot be removed, such as {left[0][2]}")
        print(f"Removed {total}")
        return 0
    for used, size, file in files:
        moment = time.strftime("%Y-%m-%d %H:%M", time.localtime(used / 1e9))
        print(f"{moment} {size / 1024:8,.0f} KiB  {Shelf.name_of(file)}")
    print(total)
    return 0
