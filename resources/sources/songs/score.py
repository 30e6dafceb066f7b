"""Reads a .score file into timed notes.

A score is a header, then sections in playing order. Each line is a word and its value.

    title, genre     The song's details.
    voice NAME ...   A General MIDI `program`, its `level` in dB, `pan`, `reverb`, the `octave` of its chord
                     tones, and the part of each step that sounds (`gate`). "drums" is the kit.
    section NAME BARS [like OTHER]
    tempo BPM        From this section on.
    stop BEAT SECS   A silence after that beat of the section.
    chords ...       Bars are divided by "|" and shared evenly by what is in them. Lines repeat to fill a section.
    follow VOICE N   The voice that the charts follow here, and how busy they are: 1 is the usual.
    VOICE ...        A melody (a4 c#5 bb3), or a pattern without spaces in tones of the chord: 1 3 5 7 8, T and W
                     for the tenth and twelfth, L for the fifth below, A for a semitone under the next root,
                     C for the whole chord and P for a power chord. "-" sustains and "." rests.
    DRUM ...         A pattern of X (loud), x and o (soft).
"""

import re
from dataclasses import dataclass, field
from pathlib import Path

TICKS_PER_BEAT = 48
TICKS_PER_BAR = 4 * TICKS_PER_BEAT
DRUMS = {"kick": 36, "rim": 37, "snare": 38, "clap": 39, "pedal": 44, "hat": 42, "open": 46, "lowtom": 43,
         "tom": 47, "crash": 49, "ride": 51, "tambourine": 54, "shaker": 70, "tick": 76, "tock": 77}
DRUM_VELOCITIES = {"X": 118, "x": 92, "o": 58}
CHORD_KINDS = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "maj7": (0, 4, 7, 11),
               "6": (0, 4, 7, 9), "dim": (0, 3, 6, 9), "m7b5": (0, 3, 6, 10), "sus": (0, 5, 7)}
VOICE_DEFAULTS = {"program": 0, "level": -24, "pan": 0, "reverb": 40, "octave": 4, "gate": 0.92}


@dataclass
class Note:
    voice: str
    tick: int
    length: int
    pitch: int
    velocity: int


@dataclass
class Section:
    name: str
    start: int
    bars: int
    lines: dict


@dataclass
class Score:
    details: dict = field(default_factory=dict)
    voices: dict = field(default_factory=dict)
    sections: list = field(default_factory=list)
    tempos: list = field(default_factory=list)
    stops: list = field(default_factory=list)
    notes: list = field(default_factory=list)

    @property
    def end(self):
        return self.sections[-1].start + self.sections[-1].bars * TICKS_PER_BAR if self.sections else 0

    def seconds(self, tick):
        ends = [start for start, _ in self.tempos[1:]] + [tick]
        moving = sum(max(0, min(tick, end) - start) / TICKS_PER_BEAT * 60 / bpm
                     for (start, bpm), end in zip(self.tempos, ends))
        return moving + sum(length for start, length in self.stops if start < tick)


def pitch_class(name):
    return "c d ef g a b".index(name[0].lower()) + {"#": 1, "b": -1, "": 0}[name[1:]]


def steps_of(line, section):
    """(tick, length, symbol) for each step that starts a sound."""
    bars = line.split("|")
    steps = []
    for bar in range(section.bars):
        text = bars[bar % len(bars)].strip()
        symbols = text.split() if " " in text or re.match("[a-gA-G][#b]?[0-9a-z]*$", text) else list(text)
        length, remainder = divmod(TICKS_PER_BAR, len(symbols))
        if remainder:
            raise ValueError(f"{section.name}: the bar '{text}' has {len(symbols)} steps")
        for index, symbol in enumerate(symbols):
            if symbol == "-":
                steps[-1][1] += length
            else:
                steps.append([section.start + bar * TICKS_PER_BAR + index * length, length, symbol])
    return [step for step in steps if step[2] != "."]


def chord_at(chords, tick):
    name = next((symbol for start, _, symbol in reversed(chords) if start <= tick))
    root, kind = re.match("([A-G][#b]?)(.*)", name).groups()
    return pitch_class(root), CHORD_KINDS[kind]


def pitches_of(symbol, tick, length, chords, octave):
    if melody := re.fullmatch("([a-g][#b]?)([0-9])", symbol):
        return [pitch_class(melody[1]) + 12 * (int(melody[2]) + 1)]
    lowest = 12 * (octave + 1) - 4

    def placed(tone):
        return lowest + (tone - lowest) % 12

    root, tones = chord_at(chords, tick)
    if symbol == "C":
        return [placed(root + tone) for tone in tones]
    if symbol == "A":
        return [placed(chord_at(chords, tick + length)[0]) - 1]
    above = {"1": [0], "3": [tones[1]], "5": [tones[2]], "7": [(tones + (12,))[3]], "8": [12],
             "T": [12 + tones[1]], "W": [12 + tones[2]], "L": [tones[2] - 12], "P": [0, 7, 12]}
    return [placed(root) + interval for interval in above[symbol]]


def add_notes(score, section):
    chords = steps_of(section.lines["chords"], section)
    for name, line in section.lines.items():
        for tick, length, symbol in steps_of(line, section) if name in DRUMS or name in score.voices else []:
            if name in DRUMS:
                score.notes.append(Note("drums", tick, 6, DRUMS[name], DRUM_VELOCITIES[symbol]))
                continue
            velocity = 104 if tick % (2 * TICKS_PER_BEAT) == 0 else 96 if tick % 24 == 0 else 88
            for pitch in pitches_of(symbol, tick, length, chords, int(score.voices[name]["octave"])):
                score.notes.append(Note(name, tick, length, pitch, velocity))


def read_score(path):
    score = Score()
    for line in Path(path).read_text().replace("|\n ", "| ").splitlines():
        word, _, value = line.partition(" ")
        value = value.strip()
        parts = value.split()
        if not word or word == "#":
            continue
        if word == "voice":
            settings = dict(setting.split("=") for setting in parts[1:])
            score.voices[parts[0]] = VOICE_DEFAULTS | {key: float(number) for key, number in settings.items()}
        elif word == "section":
            model = next(s.lines for s in score.sections if s.name == parts[3]) if len(parts) > 2 else {}
            score.sections.append(Section(parts[0], score.end, int(parts[1]), dict(model)))
        elif word == "tempo":
            score.tempos.append((score.sections[-1].start, float(value)))
        elif word == "stop":
            score.stops.append((score.sections[-1].start + int(float(parts[0]) * TICKS_PER_BEAT), float(parts[1])))
        elif score.sections:
            score.sections[-1].lines[word] = value
        else:
            score.details[word] = value
    for section in score.sections:
        add_notes(score, section)
    return score
