"""Words as unit vectors, from the sentence model all-MiniLM-L6-v2."""

from itertools import groupby

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from tokenizers import Tokenizer

from sources import CACHE

MODEL = "Xenova/all-MiniLM-L6-v2"
BATCH = 128

Vectors = NDArray[np.float32]


def embed(texts: list[str]) -> Vectors:
    """One row for each text. The model runs only on those that the cache lacks."""
    file = CACHE / "vectors.npz"
    known: dict[str, NDArray[np.int16]] = {}
    if file.exists():
        with np.load(file) as stored:
            known = dict(zip(stored["texts"].tolist(), stored["vectors"], strict=True))
    if missing := sorted(set(texts) - known.keys()):
        known |= run_model(missing)
        CACHE.mkdir(parents=True, exist_ok=True)
        np.savez(file, texts=list(known), vectors=np.stack(list(known.values())))
    return unit(np.stack([known[text] for text in texts]).astype(np.float32))


def unit(vectors: Vectors) -> Vectors:
    scaled: Vectors = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return scaled


def run_model(texts: list[str]) -> dict[str, NDArray[np.int16]]:
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"), options)
    tokens = {text: [token for token in tokenizer.encode(text).ids if token] for text in texts}
    vectors: dict[str, NDArray[np.int16]] = {}
    # Texts of one length need no padding.
    by_length = sorted(texts, key=lambda text: len(tokens[text]))
    for _, group in groupby(by_length, key=lambda text: len(tokens[text])):
        alike = list(group)
        for start in range(0, len(alike), BATCH):
            batch = alike[start : start + BATCH]
            ids = np.array([tokens[text] for text in batch], np.int64)
            inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
            means = unit(session.run(None, inputs)[0].mean(axis=1))
            vectors.update(zip(batch, np.rint(means * 32767).astype(np.int16), strict=True))
    return vectors
