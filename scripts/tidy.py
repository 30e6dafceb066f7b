#!/usr/bin/env python3
"""tidy.py BUILD [PATTERN]: runs clang-tidy on each batch of sources rebuilt since it last passed."""
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CONFIG = Path(__file__).resolve().parent.parent / ".clang-tidy"
GENERATED = re.compile(r"/resources/|_autogen/|/\.rcc/|/\.qt/|qmltyperegistrations|_init\.cpp$|Plugin\.cpp$")


def check(entry):
    compiled = Path(entry["directory"], re.search(r" -o (\S+)", entry["command"]).group(1))
    stamp = compiled.with_suffix(".tidy")
    if stamp.exists() and stamp.stat().st_mtime >= max(compiled.stat().st_mtime, CONFIG.stat().st_mtime):
        return True
    run = subprocess.run(
        ["clang-tidy-16", "--quiet", f"--config-file={CONFIG}", "-p", sys.argv[1], entry["file"]],
        capture_output=True, text=True, check=False)
    if run.returncode == 0:
        stamp.touch()
    else:
        print(run.stdout or run.stderr, flush=True)
    return run.returncode == 0


def main():
    pattern = sys.argv[2] if len(sys.argv) > 2 else ""
    entries = json.loads(Path(sys.argv[1], "compile_commands.json").read_text())
    entries = [e for e in entries if not GENERATED.search(e["file"]) and re.search(pattern, e["file"])]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(check, entries))
    print(f"clang-tidy: {sum(passed)} of {len(passed)} batches are clean")
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
