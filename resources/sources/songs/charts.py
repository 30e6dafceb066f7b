"""Writes a score's four charts. Every step is on a note that is heard, and the feet take turns."""

import random
from collections import defaultdict
from dataclasses import dataclass

from score import DRUMS, TICKS_PER_BAR, TICKS_PER_BEAT

LEFT, DOWN, UP, RIGHT = range(4)
DRUM_WEIGHTS = {DRUMS["crash"]: 4, DRUMS["kick"]: 1.2, DRUMS["snare"]: 1.5, DRUMS["clap"]: 1.5,
                DRUMS["tom"]: 1.5, DRUMS["lowtom"]: 1.5}


@dataclass
class Level:
    name: str
    steps_per_second: float
    shortest_gap: float  # seconds
    off_beat_cost: float
    jumps: bool
    hazards: bool


LEVELS = [Level("Beginner", 0.95, 0.62, 99, False, False), Level("Easy", 1.6, 0.33, 2.5, False, False),
          Level("Medium", 2.8, 0.13, 0.8, True, False), Level("Hard", 4.6, 0.085, 0.3, True, True)]


@dataclass
class Onset:
    tick: int
    weight: float = 0
    pitch: int = None  # of the voice that is followed
    length: int = 0
    accent: bool = False


def onsets_of(score, section):
    followed = section.lines["follow"].split()[0]
    onsets, counted = {}, set()
    for note in score.notes:
        if not section.start <= note.tick < section.start + section.bars * TICKS_PER_BAR:
            continue
        onset = onsets.setdefault(note.tick, Onset(note.tick))
        if note.voice == "drums":
            onset.weight += DRUM_WEIGHTS.get(note.pitch, 0.2) * note.velocity / 100
            onset.accent |= note.pitch == DRUMS["crash"]
        elif (note.voice, note.tick) not in counted:
            counted.add((note.voice, note.tick))
            onset.weight += 5 + min(2, note.length / TICKS_PER_BEAT) if note.voice == followed else 0.6
            if note.voice == followed:
                onset.pitch, onset.length = note.pitch, note.length
    return list(onsets.values())


def choose_steps(score, level):
    """The weightiest onsets of each bar but the first, which is left for finding the beat."""
    def worth(onset):
        off_beat = (onset.tick % TICKS_PER_BEAT != 0) + (onset.tick % 24 not in (0, 8))
        return onset.weight + (onset.tick % TICKS_PER_BAR == 0) - level.off_beat_cost * off_beat

    steps = []
    for section in score.sections:
        onsets = onsets_of(score, section)
        for start in range(max(section.start, TICKS_PER_BAR), section.start + section.bars * TICKS_PER_BAR, TICKS_PER_BAR):
            seconds = score.seconds(start + TICKS_PER_BAR) - score.seconds(start)
            wanted = len(steps) + max(1, round(level.steps_per_second * seconds * float(section.lines["follow"].split()[1])))
            for onset in sorted((o for o in onsets if start <= o.tick < start + TICKS_PER_BAR), key=worth, reverse=True):
                gap = min((abs(score.seconds(onset.tick) - score.seconds(step.tick)) for step in steps[-24:]), default=9)
                under_long_note = any(s.tick < onset.tick < s.tick + s.length and s.length >= 2 * TICKS_PER_BEAT
                                      for s in steps[-24:])
                if len(steps) < wanted and worth(onset) > 0 and gap >= level.shortest_gap:
                    if level.hazards or not under_long_note:
                        steps.append(onset)
    return sorted(steps, key=lambda step: step.tick)


class Dancer:
    """Puts steps on arrows: up as the tune rises and down as it falls, never crossing the feet."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.feet = [LEFT, RIGHT]
        self.turn = 0
        self.history = []
        self.pitch = 0

    def step(self, pitch):
        rise = (pitch or self.pitch) - self.pitch
        self.pitch = pitch or self.pitch
        weights = {(LEFT, RIGHT)[self.turn]: 2.4, UP: 2.2 if rise > 0 else 1, DOWN: 2.2 if rise < 0 else 1}
        weights.pop(self.feet[1 - self.turn], None)
        for lane in weights:
            weights[lane] *= 0.3 ** self.history[-4:].count(lane)
        lane = self.random.choices(list(weights), list(weights.values()))[0]
        self.feet[self.turn] = lane
        self.turn = 1 - self.turn
        self.history.append(lane)
        return lane

    def jump(self):
        self.feet = list(self.random.choice([(LEFT, RIGHT)] * 3 + [(LEFT, UP), (DOWN, RIGHT), (DOWN, UP)]))
        return list(self.feet)


def place_steps(score, level, steps):
    rows = defaultdict(lambda: ["0"] * 4)
    dancer = Dancer(score.details["title"] + level.name)
    held_until, held_foot = -1, 0
    for index, step in enumerate(steps):
        before = score.seconds(step.tick) - score.seconds(steps[index - 1].tick) if index else 9
        following = steps[index + 1].tick if index + 1 < len(steps) else score.end + TICKS_PER_BAR
        after = score.seconds(following) - score.seconds(step.tick)
        holding = step.tick <= held_until
        if holding:
            dancer.turn = 1 - held_foot
        strong = step.accent or (level.hazards and step.weight > 9.4)
        last = index + 1 == len(steps) and level.name != "Beginner"
        jumps = not holding and (last or (level.jumps and strong and min(before, after) >= 0.17))
        lanes = dancer.jump() if jumps else [dancer.step(step.pitch)]
        end = step.tick + step.length - TICKS_PER_BEAT // 2
        if jumps or not level.hazards:
            end = min(end, following - TICKS_PER_BEAT // 2)
        is_long = not holding and score.seconds(end) - score.seconds(step.tick) >= 0.45
        is_roll = is_long and level.hazards and end - step.tick > 2 * TICKS_PER_BEAT and following > end and not jumps
        for lane in lanes:
            rows[step.tick][lane] = "4" if is_roll else "2" if is_long else "1"
            if is_long:
                rows[end][lane] = "3"
                held_until, held_foot = end, 1 - dancer.turn
        if level.hazards and jumps and not is_long and after > 0.6 and not last:
            for lane in set(range(4)) - set(lanes):
                rows[step.tick + TICKS_PER_BEAT // 2][lane] = "M"
    return rows


def measures_text(rows):
    measures = []
    for start in range(0, max(rows) + 1, TICKS_PER_BAR):
        ticks = [tick - start for tick in rows if start <= tick < start + TICKS_PER_BAR]
        step = next(step for step in (48, 24, 16, 12, 8, 6, 4, 3, 1) if all(tick % step == 0 for tick in ticks))
        measures.append("\n".join("".join(rows.get(start + tick, "0000")) for tick in range(0, TICKS_PER_BAR, step)))
    return "\n,\n".join(measures)


def simfile_text(score, name):
    def beat_list(entries):
        return ",".join(f"{tick / TICKS_PER_BEAT:.3f}={value}" for tick, value in entries)

    preview = next(section for section in score.sections if section.name == score.details["preview"])
    tags = {"VERSION": "0.83", "TITLE": score.details["title"], "ARTIST": "Tricade", "GENRE": score.details["genre"],
            "BANNER": "banner.png", "MUSIC": f"{name}.ogg", "OFFSET": "0.000",
            "SAMPLESTART": f"{score.seconds(preview.start):.3f}", "SAMPLELENGTH": "14.000",
            "BPMS": beat_list(score.tempos), "STOPS": beat_list(score.stops),
            "LABELS": beat_list((section.start, section.name.capitalize()) for section in score.sections)}
    text = "".join(f"#{tag}:{value};\n" for tag, value in tags.items())
    for level in LEVELS:
        steps = choose_steps(score, level)
        meter = max(1, round(2.1 * len(steps) / score.seconds(score.end) - 0.6))
        text += (f"\n#NOTEDATA:;\n#STEPSTYPE:dance-single;\n#DIFFICULTY:{level.name};\n#METER:{meter};\n"
                 f"#CREDIT:Tricade;\n#NOTES:\n{measures_text(place_steps(score, level, steps))}\n;\n")
    return text
