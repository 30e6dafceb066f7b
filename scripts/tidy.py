#!/usr/bin/env python3
"""tidy.py BUILD [PATTERN]: runs clang-tidy on each library and program rebuilt since it last passed.

Most of clang-tidy's time goes on parsing Qt's headers, so all the batches of one target are checked as one file.
"""
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

CONFIG = Path(__file__).resolve().parent.parent / ".clang-tidy"
GENERATED = re.compile(r"/resources/|_autogen/|/\.rcc/|/\.qt/|qmltyperegistrations|_init\.cpp$|Plugin\.cpp$")


@dataclass
class Unit:
    """Sources that are checked together, by way of `file`, which includes them."""
    file: Path
    flags: list[str]
    sources: list[str] = field(default_factory=list)
    objects: list[Path] = field(default_factory=list)


def find_units(build: Path, pattern: str) -> list[Unit]:
    units: dict[Path, Unit] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        if GENERATED.search(entry["file"]) or not re.search(pattern, entry["file"]):
            continue
        words = shlex.split(entry["command"])
        output = words.index("-o")
        compiled = Path(entry["directory"], words[output + 1])
        file = compiled.with_name("tidy.cxx") if compiled.parent.name == "Unity" else compiled.with_suffix(".tidy.cxx")
        unit = units.setdefault(file, Unit(file, words[1:output]))
        unit.sources.append(entry["file"])
        unit.objects.append(compiled)
    # The largest first, so that no core is left alone with one at the end.
    return sorted(units.values(), key=lambda unit: -len(unit.sources))


def check(unit: Unit) -> bool:
    stamp = unit.file.with_suffix(".passed")
    if stamp.exists() and all(stamp.stat().st_mtime >= path.stat().st_mtime for path in [*unit.objects, CONFIG]):
        return True
    unit.file.write_text("".join(f'#include "{source}"\n' for source in unit.sources))
    # Clang reports what GCC 12's own library deprecates and uses. The build reports what our code does.
    flags = [*unit.flags, "-Wno-deprecated-declarations"]
    run = subprocess.run(["clang-tidy-22", "--quiet", f"--config-file={CONFIG}", str(unit.file), "--", *flags],
                         capture_output=True, text=True, check=False)
    if run.returncode == 0:
        stamp.touch()
    else:
        print(run.stdout or run.stderr, flush=True)
    return run.returncode == 0


def main() -> int:
    units = find_units(Path(sys.argv[1]), sys.argv[2] if len(sys.argv) > 2 else "")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(check, units))
    print(f"clang-tidy: {sum(passed)} of {len(passed)} targets are clean")
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
