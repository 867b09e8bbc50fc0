#!/usr/bin/env python3
"""Runs clang-tidy once on each of the given files that the build compiles."""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--jobs", type=int, required=True)
    parser.add_argument("files", type=Path, nargs="+")
    args = parser.parse_args()

    database = args.build / "compile_commands.json"
    if not database.is_file():
        sys.exit(f"lint: there is no {database}; run make lint")
    # clang-tidy would check a file again for every target that compiles it.
    commands = {
        Path(command["directory"], command["file"]).resolve(): command
        for command in reversed(json.loads(database.read_text()))
    }
    chosen = []
    for file in args.files:
        if file.resolve() in commands:
            chosen.append(commands[file.resolve()])
        else:
            print(f"lint: {file} is not in {database}, so it is not checked", flush=True)
    if not chosen:
        sys.exit("lint: clang-tidy has no file to check")

    with tempfile.TemporaryDirectory() as folder:
        Path(folder, database.name).write_text(json.dumps(chosen))
        tidy = ["run-clang-tidy-19", "-clang-tidy-binary", "clang-tidy-19", "-quiet"]
        generated = re.escape(f"{args.build.resolve()}/")
        tidy.append(f"-exclude-header-filter=^{generated}|/env/(include|share)/")
        # The commands are for g++. Without carets, clang does not count the warnings it hid.
        flags = ["-Wno-unknown-warning-option", "-Wno-ignored-optimization-argument"]
        flags += ["-Wno-error", "-fno-caret-diagnostics"]
        extra = [f"-extra-arg={flag}" for flag in flags]
        return subprocess.call([*tidy, "-p", folder, "-j", str(args.jobs), *extra])


if __name__ == "__main__":
    sys.exit(main())
