#!/usr/bin/python3
"""render.py [--charts] [NAME...]: turns the scores here into the built-in songs and Classic's loop.

Prints each song's loudness, its peak, and how far its drums are from the grid. --charts leaves the sound alone.
"""

import re
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from charts import simfile_text
from score import DRUMS, read_score

HERE = Path(__file__).resolve().parent
RESOURCES = HERE.parent.parent
SOUND_FONT = "/usr/share/sounds/sf2/FluidR3_GM.sf2"
RATE = 48000
MIDI_TICKS_PER_SECOND = 2000
TAIL_SECONDS = 2
LOUDNESS = -15
SYNTHESISER_DELAY = RATE * 4 // 1000
RAW = ["-f", "f32le", "-ar", str(RATE), "-ac", "2"]


def run(*command, data=None):
    return subprocess.run([str(word) for word in command], input=data, capture_output=True, check=True)


def midi_file(score, voice):
    settings = score.voices[voice]
    channel = 9 if voice == "drums" else 0
    events = [(0, [0xC0 + channel, int(settings["program"])]), (0, [0xB0 + channel, 10, int(64 + settings["pan"])]),
              (0, [0xB0 + channel, 91, int(settings["reverb"])])]
    for note in (note for note in score.notes if note.voice == voice):
        start = score.seconds(note.tick)
        # A stop after the note is silence, so it adds nothing to the note's length.
        length = score.seconds(note.tick + note.length) - score.seconds(note.tick + 1)
        events.append((start, [0x90 + channel, note.pitch, note.velocity]))
        events.append((start + length * settings["gate"], [0x80 + channel, note.pitch, 0]))
    events.sort(key=lambda event: event[0])
    events.append((score.seconds(score.end) + TAIL_SECONDS, [0xFF, 0x2F, 0]))
    track, written = b"", 0
    for seconds, message in events:
        wait = round(seconds * MIDI_TICKS_PER_SECOND) - written
        written += wait
        track += bytes([0x80 | wait >> 14, 0x80 | (wait >> 7) & 0x7F, wait & 0x7F, *message])
    return b"MThd" + struct.pack(">IHHH", 6, 0, 1, MIDI_TICKS_PER_SECOND // 2) + b"MTrk" + struct.pack(">I", len(track)) + track


def render_voice(score, voice, frames):
    """The voice alone, at its level while it sounds."""
    with tempfile.TemporaryDirectory() as folder:
        midi, raw = Path(folder, "voice.mid"), Path(folder, "voice.raw")
        midi.write_bytes(midi_file(score, voice))
        run("fluidsynth", "-ni", "-r", RATE, "-T", "raw", "-O", "float", "-F", raw, "-o", "synth.dynamic-sample-loading=1",
            "-o", "synth.reverb.room-size=0.6", "-o", "synth.chorus.active=0", SOUND_FONT, midi)
        sound = np.fromfile(raw, np.float32).reshape(-1, 2)[SYNTHESISER_DELAY:][:frames]
    sound = np.pad(sound, ((0, frames - len(sound)), (0, 0)))
    power = (sound[:frames // RATE * RATE] ** 2).reshape(-1, RATE).mean(axis=1)
    return sound * 10 ** (score.voices[voice]["level"] / 20) / np.sqrt(power[power > power.max() / 30].mean())


def loudness_of(sound):
    report = run("ffmpeg", *RAW, "-i", "-", "-af", "ebur128", "-f", "null", "-", data=sound.astype(np.float32).tobytes())
    return float(re.findall(r"I: +(\S+) LUFS", report.stderr.decode())[-1])


def mastered(sound):
    """At the common loudness, with the few peaks above the knee rounded off to leave room for the encoder."""
    knee, ceiling = 0.5, 0.76
    sound = sound * 10 ** ((LOUDNESS - loudness_of(sound)) / 20)
    over = np.maximum(np.abs(sound) - knee, 0)
    return sound - np.sign(sound) * (over - (ceiling - knee) * np.tanh(over / (ceiling - knee)))


def drum_lateness(score, sound):
    """Milliseconds from the written kicks and snares to where the mean level around them rises fastest."""
    reach, smoothing = RATE // 25, RATE // 500
    level = np.abs(np.diff(sound[:, 0]))
    starts = [round(score.seconds(note.tick) * RATE) for note in score.notes
              if note.voice == "drums" and note.pitch in (DRUMS["kick"], DRUMS["snare"]) and note.tick > 0]
    total = np.cumsum(np.mean([level[start - reach:start + reach] for start in starts], axis=0))
    rise = total[2 * smoothing:] - 2 * total[smoothing:-smoothing] + total[:-2 * smoothing]
    return (rise.argmax() + smoothing - reach) * 1000 / RATE


def render_sound(score, target, loop):
    frames = round(score.seconds(score.end) * RATE)
    sound = sum(render_voice(score, voice, frames + TAIL_SECONDS * RATE) for voice in score.voices)
    if loop:
        sound[:TAIL_SECONDS * RATE] += sound[frames:]
        sound = sound[:frames]
    else:
        sound[-RATE:] *= np.linspace(1, 0, RATE)[:, None]
    run("oggenc", "--raw", "--raw-rate", RATE, "--serial", 1, "-q", 2, "-o", target, "-",
        data=(mastered(sound) * 32767).astype("<i2").tobytes())
    heard = np.frombuffer(run("ffmpeg", "-i", target, *RAW, "-").stdout, np.float32).reshape(-1, 2)
    print(f"{target.name}: {len(heard) / RATE:.1f} s, {loudness_of(heard):.1f} LUFS, "
          f"peak {20 * np.log10(np.abs(heard).max()):.1f} dBFS, drums {drum_lateness(score, heard):+.1f} ms")


def main():
    names = [word for word in sys.argv[1:] if word != "--charts"]
    for path in [HERE / f"{name}.score" for name in names] or sorted(HERE.glob("*.score")):
        score = read_score(path)
        loop = path.stem == "classic"
        folder = RESOURCES / "sounds/taptap" if loop else RESOURCES / "builtin/songs" / score.details["title"]
        name = "classic" if loop else score.details["title"]
        folder.mkdir(parents=True, exist_ok=True)
        if not loop:
            (folder / f"{name}.ssc").write_text(simfile_text(score, name))
            run("rsvg-convert", "-o", folder / "banner.png", path.with_suffix(".svg"))
        if "--charts" not in sys.argv:
            render_sound(score, folder / f"{name}.ogg", loop)


if __name__ == "__main__":
    main()
