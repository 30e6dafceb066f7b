#!/usr/bin/env python3
"""translations.py [--check]: brings translations/*.ts up to date with the code and the built-in content.

With --check it changes nothing, and fails if a text is untranslated or a translation has lost a placeholder.
"""
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
BUILT_IN = ROOT / "resources/builtin"
LUPDATE = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"


def content_texts():
    """What shownText() may be asked for."""
    for path in BUILT_IN.rglob("*.tmx"):
        for item in ElementTree.parse(path).iter("property"):
            value = item.get("value") or item.text or ""
            if item.get("name") in ("title", "text", "hint"):
                yield value
            elif item.get("name") == "steps":
                yield from re.findall(r"^say \S+ (.+)$", value, re.MULTILINE)
    for path in BUILT_IN.rglob("*.json"):
        yield json.loads(path.read_text()).get("title")
    for path in BUILT_IN.rglob("*.board"):
        yield from re.findall(r"^(?:title|hint): (.+)$", path.read_text(), re.MULTILINE)
    for path in BUILT_IN.rglob("*.ssc"):
        yield from re.findall(r"^#TITLE:(.+);$", path.read_text(), re.MULTILINE)


def update(files, scratch):
    """Gives lupdate's warnings: each means a text that would be looked up under another context than it is filed under."""
    content = scratch / "content.cpp"
    content.write_text("".join(f'QT_TRANSLATE_NOOP("Content", {json.dumps(text, ensure_ascii=False)});\n'
                               for text in sorted(set(filter(None, content_texts())))))
    command = [LUPDATE, "-silent", "-locations", "none", "-no-obsolete", "-I", ROOT,
               *(ROOT / folder for folder in ("app", "editors", "games")), content]
    english = [path for path in files if path.stem.endswith("_en")]
    subprocess.run([*command, "-pluralonly", "-ts", *english], check=True, capture_output=True)
    others = [path for path in files if path not in english]
    return subprocess.run([*command, "-ts", *others], check=True, capture_output=True, text=True).stderr.splitlines()


def placeholders(text):
    return set(re.findall(r"%L?\d+", text))


def faults(path):
    for message in ElementTree.parse(path).iter("message"):
        source, translation = message.findtext("source"), message.find("translation")
        forms = [form.text or "" for form in translation] or [translation.text or ""]
        if translation.get("type") == "unfinished" or not all(forms):
            yield f"{path.name}: untranslated: {source}"
        elif any(placeholders(form) != placeholders(source) for form in forms) or ("%n" in source) != ("%n" in forms[-1]):
            yield f"{path.name}: placeholders differ: {source}"


def main():
    files = sorted((ROOT / "translations").glob("*.ts"))
    with tempfile.TemporaryDirectory() as scratch:
        if "--check" in sys.argv:
            files = [Path(shutil.copy(path, scratch)) for path in files]
        found = update(files, Path(scratch))
        found += [fault for path in files for fault in faults(path)]
    print("\n".join(found) or "translations: complete")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
