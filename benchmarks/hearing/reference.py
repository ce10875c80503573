"""Our int8 Parakeet beside NVIDIA's weights run by transformers, in float32, on the same clips.

    pip install torch transformers librosa    # in an environment of its own
    python -m benchmarks.hearing.reference OTHER_PYTHON [SET ...]

It gives the cosine between the two encoders' frames, and how the transcripts compare.
"""

import pickle
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from benchmarks.hearing import corpus
from benchmarks.hearing.measure import studio_options
from benchmarks.hearing.sound import Studio
from voice_codenames.hearing import engines
from voice_codenames.hearing.engine import RATE
from voice_codenames.hearing.models import PARAKEET
from voice_codenames.words.text import letters

MARGIN = 0.3
REFERENCE = """
import pickle, sys, torch
from transformers import AutoProcessor, ParakeetForTDT

repository, revision, path = sys.argv[1:]
processor = AutoProcessor.from_pretrained(repository, revision=revision)
model = ParakeetForTDT.from_pretrained(repository, revision=revision).eval()
results = []
with torch.inference_mode():
    for samples in pickle.load(open(path, "rb")):
        inputs = processor(torch.tensor(samples).numpy(), sampling_rate=16000, return_tensors="pt")
        frames = model.encoder_projector(model.encoder(**inputs).last_hidden_state)[0]
        tokens = model.generate(**inputs, return_dict_in_generate=True).sequences
        results.append((frames.tolist(), processor.batch_decode(tokens, skip_special_tokens=True)[0]))
pickle.dump(results, open(path, "wb"))
"""


def reference(python: str, clips: list[np.ndarray]) -> list[tuple[list, str]]:
    with tempfile.TemporaryDirectory() as folder:
        path, source = Path(folder) / "clips", PARAKEET.source
        path.write_bytes(pickle.dumps([clip.tolist() for clip in clips]))
        subprocess.run(
            [python, "-c", REFERENCE, source.repository, source.revision, path], check=True, timeout=3600
        )
        return pickle.loads(path.read_bytes())


def main() -> None:
    parser = studio_options(__doc__)
    parser.add_argument("python", help="an interpreter that has transformers")
    parser.add_argument("sets", nargs="*", metavar="SET", default=["guess-18", "clue-18", "free"])
    parser.add_argument("--cases", type=int, default=20)
    options = parser.parse_args()
    studio, model = Studio(recordings=options.recordings), engines.open_recogniser("parakeet")
    made = [corpus.make(studio, name, options.seed, n) for name in options.sets for n in range(options.cases)]
    clips = [x[int((corpus.BEFORE - MARGIN) * RATE) : int((case.ended + MARGIN) * RATE)] for case, x in made]
    cosines, texts = [], []
    for (case, _), clip, (frames, theirs) in zip(made, clips, reference(options.python, clips), strict=True):
        mine = model.encode(clip)
        frames = np.array(frames)[: len(mine)]
        cosines += list(
            (mine * frames).sum(1) / np.linalg.norm(mine, axis=1) / np.linalg.norm(frames, axis=1)
        )
        texts.append([*map(letters, (case.text, " ".join(x.text for x in model.decode(clip).words), theirs))])
    said, ours, theirs = np.array(texts).T
    print(f"cosine of the frames: median {np.median(cosines):.4f}, mean {np.mean(cosines):.4f}")
    print(f"of {len(said)} transcripts, {sum(ours == theirs)} have the same letters")
    print(f"wholly right: ours {sum(ours == said)}, the reference {sum(theirs == said)}")


if __name__ == "__main__":
    main()
