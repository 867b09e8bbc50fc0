#!/usr/bin/env python3
"""Runs clang-tidy once on each file, as the build or one of its examples compiles it."""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path


def sources_of(command: dict[str, str]) -> list[Path]:
    """The file that it compiles or, in a unity build, those that this one includes."""
    file = Path(command["directory"], command["file"]).resolve()
    if file.parent.name != "Unity":
        return [file]
    return [Path(name).resolve() for name in re.findall(r'#include "(.+)"', file.read_text())]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--jobs", type=int, required=True)
    parser.add_argument("files", type=Path, nargs="+")
    args = parser.parse_args()

    program = shutil.which("clang-tidy-22")
    if program is None:
        sys.exit("lint: there is no clang-tidy-22 on PATH; run make lint")
    database = args.build / "compile_commands.json"
    if not database.is_file():
        sys.exit(f"lint: there is no {database}; run make lint")
    databases = [database, *args.build.glob(f"installed/*/{database.name}")]
    # clang-tidy would check a file again for every target that compiles it.
    commands = {
        source: command
        for path in databases
        for command in reversed(json.loads(path.read_text()))
        for source in sources_of(command)
    }
    if unbuilt := [str(file) for file in args.files if file.resolve() not in commands]:
        sys.exit(f"lint: {args.build} does not compile, and so cannot check: {' '.join(unbuilt)}")
    needed = (commands[file.resolve()] for file in args.files)
    chosen = list({command["file"]: command for command in needed}.values())

    with tempfile.TemporaryDirectory() as folder:
        Path(folder, database.name).write_text(json.dumps(chosen))
        tidy = [str(Path(program).with_name("run-clang-tidy")), "-clang-tidy-binary", program]
        tidy += ["-quiet", "-hide-progress"]
        tidy += ["-config-file", ".clang-tidy"]  # The build folder may be outside the project.
        generated = re.escape(f"{args.build.resolve()}/")
        tidy.append(f"-exclude-header-filter=^{generated}|/env/(include|share)/")
        # The commands are for g++. Without carets, clang does not count the warnings it hid.
        flags = ["-Wno-unknown-warning-option", "-Wno-ignored-optimization-argument"]
        flags += ["-Wno-error", "-fno-caret-diagnostics"]
        extra = [f"-extra-arg={flag}" for flag in flags]
        # The examples would otherwise read the installed copies, as system headers.
        extra += [f"-extra-arg-before=-I{path.resolve()}" for path in Path().glob("*/*/include")]
        return subprocess.call([*tidy, "-p", folder, "-j", str(args.jobs), *extra])


if __name__ == "__main__":
    sys.exit(main())
