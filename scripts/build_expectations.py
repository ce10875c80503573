"""Build the language's expectations.npz: for each common word, the words that a language model expects next.

    python scripts/build_expectations.py

Run it with the project's Python. It downloads 3.4 GB, needs 10 GB of memory, and takes a quarter of an hour
on one core. Players need only its result.
"""

import json
import tempfile
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from pathlib import Path

import ml_dtypes  # noqa: F401  # teaches NumPy the weights' type; it comes with onnx
import numpy as np
from ctranslate2 import Generator
from ctranslate2.specs import Activation, TransformerDecoderModelSpec
from huggingface_hub import hf_hub_download
from safetensors import safe_open
from tokenizers import Tokenizer
from wordfreq import top_n_list

from voice_codenames.bots import entries, expectations
from voice_codenames.bots.models import Floats
from voice_codenames.words.referee import lexicon
from voice_codenames.words.referee.formation import inflected_from

REPOSITORY, REVISION = "HuggingFaceTB/SmolLM2-1.7B-Instruct", "31b70e2e869a7173562077fd711b654946d38674"
# What comes before the word, and after it.
ASSOCIATES = ("Word associations\n- bread: butter, loaf\n- fast: quick, food\n-", ":")
PHRASES = ("Two-word terms: ice cream, traffic jam,", "")  # asked only about the association table's words
PHRASE_WEIGHT = 0.5
COMMON = 22_000  # of the commonest words and names, those that are not inflections join the table's
KEPT = 400  # for each word
BATCH = 96


def fetch(name: str) -> str:
    return hf_hub_download(REPOSITORY, name, revision=REVISION)


TOKENIZER = Tokenizer.from_file(fetch("tokenizer.json")).compile()
TOKEN_IDS = json.loads(Path(fetch("tokenizer.json")).read_bytes())["model"]["vocab"]
TOKENS = sorted(TOKEN_IDS, key=TOKEN_IDS.get)


def tokens(text: str) -> list[str]:
    return [TOKENS[each] for each in TOKENIZER.encode(text, padding=None).ids]


@cache
def written(word: str) -> list[str]:
    """The word's tokens. The model knows "Egypt" far better than "egypt"."""
    forms = [word] if lexicon.is_ordinary(word) else [word, word.title()]
    return min((tokens(f" {form}") for form in forms), key=len)


def convert(folder: str) -> None:
    """Write the model for CTranslate2, in int8."""
    config = json.loads(Path(fetch("config.json")).read_bytes())
    spec = TransformerDecoderModelSpec.from_config(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        activation=Activation.SWISH,
        ffn_glu=True,
        rms_norm=True,
        rotary_dim=0,
        rotary_interleave=False,
        rotary_base=config["rope_theta"],
    )
    with safe_open(fetch("model.safetensors"), framework="numpy") as file:

        def weights(*names: str) -> Floats:
            return np.concatenate([file.get_tensor(f"model.{name}.weight") for name in names]).astype("f4")

        decoder = spec.decoder
        decoder.scale_embeddings = False
        decoder.embeddings.weight = decoder.projection.weight = weights("embed_tokens")
        decoder.layer_norm.gamma = weights("norm")
        for index, layer in enumerate(decoder.layer):
            stem, attention = f"layers.{index}", layer.self_attention
            attention.layer_norm.gamma = weights(f"{stem}.input_layernorm")
            attention.linear[0].weight = weights(*(f"{stem}.self_attn.{part}_proj" for part in "qkv"))
            attention.linear[1].weight = weights(f"{stem}.self_attn.o_proj")
            layer.ffn.layer_norm.gamma = weights(f"{stem}.post_attention_layernorm")
            layer.ffn.linear_0.weight = weights(f"{stem}.mlp.gate_proj")
            layer.ffn.linear_0_noact.weight = weights(f"{stem}.mlp.up_proj")
            layer.ffn.linear_1.weight = weights(f"{stem}.mlp.down_proj")
    spec.register_vocabulary(TOKENS)
    spec.config.bos_token = spec.config.eos_token = spec.config.unk_token = TOKENS[0]
    spec.config.layer_norm_epsilon = config["rms_norm_eps"]
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(folder)


def next_logits(model: Generator, words: list[str], before: str, after: str) -> Iterator[Floats]:
    """The model's logits for the token after each word. A batch holds words of one length."""
    for _, group in groupby(words, key=lambda word: len(written(word))):
        texts = [written(word) + tokens(after) for word in group]
        for start in range(0, len(texts), BATCH):
            results = model.generate_batch(
                texts[start : start + BATCH],
                static_prompt=tokens(before),
                max_length=1,
                return_logits_vocab=True,
                include_prompt_in_result=False,
            )
            yield from (np.array(result.logits[0][0]).ravel() for result in results)


def save(words: list[str], scores: Floats) -> None:
    """`scores` is an array of (word, one-token word). Keeps each word's best, with levels by rank."""
    best = np.argsort(-scores, axis=1)[:, :KEPT]
    by_rank = np.sqrt(np.log((KEPT + 1) / np.arange(1, KEPT + 1)))
    levels = np.ceil(expectations.TOP_LEVEL * by_rank / by_rank[0]).astype(np.uint8)
    np.savez_compressed(
        expectations.FILE,
        words=np.array(words),
        expectable=scores.shape[1],
        steps=np.diff(np.sort(best, axis=1), prepend=0).astype(np.uint16),
        levels=levels[np.argsort(best, axis=1)],
    )


def main() -> None:
    common = (word for word in top_n_list("en", COMMON) if word.isalpha() and len(word) > 2)
    known = {word for word in common if word.isascii() and not inflected_from(word)}
    words = sorted(known.union(entries.vocabulary()), key=lambda word: (len(written(word)), word))
    # One step of the model can name only the words of one token, which come first.
    columns = [TOKEN_IDS[written(word)[0]] for word in words if len(written(word)) == 1]
    with tempfile.TemporaryDirectory() as folder:
        convert(folder)
        model = Generator(folder, intra_threads=1)

    def ask(asked: list[str], prompt: tuple[str, str]) -> Floats:
        logits = np.array([each[columns] for each in next_logits(model, asked, *prompt)])
        return logits - logits.mean(axis=0)  # some words are expected everywhere

    scores = ask(words, ASSOCIATES)
    rows = np.flatnonzero(np.isin(words, entries.vocabulary()))
    scores[rows] += PHRASE_WEIGHT * ask([words[row] for row in rows], PHRASES)
    save(words, scores)


if __name__ == "__main__":
    main()
