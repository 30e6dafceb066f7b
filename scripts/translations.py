#!/usr/bin/env python3
"""translations.py [--check]: brings translations/*.ts and the score words up to date with the code and content.

With --check it changes nothing, and fails if a text is untranslated or a translation has lost a placeholder.
"""
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
BUILT_IN = ROOT / "resources/builtin"
SCORE_WORDS = ROOT / "resources/i18n/score-words.json"
LUPDATE = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"


class Word(NamedTuple):
    context: str
    source: str
    comment: str = ""
    suffix: str = ""


# What the games put into the title of a score table, beside the titles of built-in content.
OWN_SCORE_WORDS = {
    *(Word("Tricade", source) for source in ("Knight's Run", "two players", "%1% speed", "The Descent", "Classic",
                                             "assisted", "hinted", "Own rules",
                                             "%1, %2 changed", "Easy", "Normal", "Hard", "Two players", "Practice",
                                             "No fail", "Double %1")),
    *(Word("Tricade", source, suffix=" %1") for source in ("Beginner", "Easy", "Medium", "Hard", "Challenge")),
    Word("Tricade", "Edit", "a chart's difficulty", " %1")}


def content_texts() -> Iterator[tuple[str, str]]:
    """What shownText() may be asked for, each after the name of its field."""
    for path in BUILT_IN.rglob("*.tmx"):
        for item in ElementTree.parse(path).iter("property"):
            name, value = item.get("name", ""), item.get("value") or item.text or ""
            if name in ("title", "text", "hint", "speaker"):
                yield name, value
            elif name == "steps":
                yield from re.findall(r"^(say) \S+ (.+)$", value, re.MULTILINE)
                yield from re.findall(r"^(speak) [^:]+: (.+)$", value, re.MULTILINE)
    for path in BUILT_IN.rglob("*.json"):
        yield "name", json.loads(path.read_text()).get("title", "")
    for chapter in json.loads((BUILT_IN / "project.tricade").read_text())["chapters"]:
        if chapter["stages"][0]["file"].endswith(".board"):
            yield "name", chapter["title"]
    for path in BUILT_IN.rglob("*.board"):
        yield from re.findall(r"^(title|hint): (.+)$", path.read_text(), re.MULTILINE)
    for path in BUILT_IN.rglob("*.ssc"):
        yield from (("title", title) for title in re.findall(r"^#TITLE:(.+);$", path.read_text(), re.MULTILINE))


def update(files: list[Path], scratch: Path) -> list[str]:
    """Gives lupdate's warnings: each means a text that would be looked up under another context than it is filed in."""
    content = scratch / "content.cpp"
    content.write_text("".join(f'QT_TRANSLATE_NOOP("Content", {json.dumps(text, ensure_ascii=False)});\n'
                               for text in sorted({text for _, text in content_texts() if text})))
    command: list[str | Path] = [LUPDATE, "-silent", "-locations", "none", "-no-obsolete", "-I", ROOT,
                                 *(ROOT / folder for folder in ("app", "editors", "games")), content]
    english = [path for path in files if path.stem.endswith("_en")]
    subprocess.run([*command, "-pluralonly", "-ts", *english], check=True, capture_output=True)
    others = [path for path in files if path not in english]
    return subprocess.run([*command, "-ts", *others], check=True, capture_output=True, text=True).stderr.splitlines()


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%L?\d+", text))


def faults(path: Path) -> Iterator[str]:
    for message in ElementTree.parse(path).iter("message"):
        source, translation = message.findtext("source", ""), message.findall("translation")[0]
        forms = [form.text or "" for form in translation] or [translation.text or ""]
        if translation.get("type") == "unfinished" or not all(forms):
            yield f"{path.name}: untranslated: {source}"
        elif (any(placeholders(form) != placeholders(source) for form in forms)
              or ("%n" in source) != ("%n" in forms[-1])):
            yield f"{path.name}: placeholders differ: {source}"


def score_words(files: list[Path]) -> str:
    """Every spelling of each word that a stored score's title may hold, so that the app can tell which it is."""
    spellings: dict[Word, set[str]] = defaultdict(set)
    for path in files:
        for context in ElementTree.parse(path).iter("context"):
            for message in context.iter("message"):
                word = Word(context.findtext("name", ""), message.findtext("source", ""),
                            message.findtext("comment", ""))
                spellings[word] |= {word.source, message.findtext("translation") or word.source}
    titles = {Word("Content", text) for field, text in content_texts() if field == "title" and text}
    lines = [json.dumps({**word._asdict(), "spellings": sorted(spellings[word._replace(suffix="")])},
                        ensure_ascii=False) for word in sorted(OWN_SCORE_WORDS | titles)]
    return '{"words": [\n' + ",\n".join(lines) + "\n]}\n"


def main() -> int:
    checks_only = "--check" in sys.argv
    files = sorted((ROOT / "translations").glob("*.ts"))
    with tempfile.TemporaryDirectory() as scratch:
        if checks_only:
            files = [Path(shutil.copy(path, scratch)) for path in files]
        found = update(files, Path(scratch))
        found += [fault for path in files for fault in faults(path)]
        words = score_words(files)
    if words != SCORE_WORDS.read_text():
        if checks_only:
            found.append(f"{SCORE_WORDS.name}: out of date")
        else:
            SCORE_WORDS.write_text(words)
    print("\n".join(found) or "translations: complete")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
