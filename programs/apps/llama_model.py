"""Writes a tiny Llama with random weights, and has llama.cpp evaluate it."""

import os
import subprocess
import sys
from pathlib import Path

import gguf
import numpy as np

WIDTH = 64
HIDDEN = 128
LAYERS = 2
HEADS = 2


def write_model(path: Path) -> None:
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_context_length(256)
    writer.add_embedding_length(WIDTH)
    writer.add_feed_forward_length(HIDDEN)
    writer.add_block_count(LAYERS)
    writer.add_head_count(HEADS)
    writer.add_head_count_kv(HEADS)
    writer.add_layer_norm_rms_eps(1e-5)

    kind = gguf.TokenType
    tokens = ["<unk>", "<s>", "</s>", *(f"<0x{byte:02X}>" for byte in range(256))]
    writer.add_tokenizer_model("llama")
    writer.add_token_list(tokens)
    writer.add_token_scores([0.0] * len(tokens))
    writer.add_token_types([kind.UNKNOWN, kind.CONTROL, kind.CONTROL, *[kind.BYTE] * 256])

    random = np.random.default_rng(1)
    formats = gguf.GGMLQuantizationType

    def matrix(name: str, rows: int, columns: int, stored_as: object = formats.F16) -> None:
        weights = gguf.quantize(random.normal(0, 0.2, (rows, columns)).astype("f4"), stored_as)
        writer.add_tensor(f"{name}.weight", weights, raw_dtype=stored_as)

    def norm(name: str) -> None:
        writer.add_tensor(f"{name}_norm.weight", np.ones(WIDTH, np.float32))

    matrix("token_embd", len(tokens), WIDTH)
    matrix("output", len(tokens), WIDTH)
    norm("output")
    for block in (f"blk.{layer}" for layer in range(LAYERS)):
        norm(f"{block}.attn")
        norm(f"{block}.ffn")
        for part in ("q", "k", "v", "output"):
            matrix(f"{block}.attn_{part}", WIDTH, WIDTH)
        # Quantised weights have shaders of their own, with 8- and 16-bit accesses.
        matrix(f"{block}.ffn_gate", HIDDEN, WIDTH, formats.Q4_0)
        matrix(f"{block}.ffn_up", HIDDEN, WIDTH, formats.Q4_0)
        matrix(f"{block}.ffn_down", WIDTH, HIDDEN, formats.Q4_0)

    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def main() -> None:
    model = Path("tiny.gguf")
    write_model(model)
    script = Path(__file__).with_name("llama_evaluate.mjs")
    # llama.cpp passes over a device that is a CPU unless it is named.
    environment = {"GGML_VK_VISIBLE_DEVICES": "0", **os.environ}
    subprocess.run(["node", script, sys.prefix, model], env=environment, check=True)


if __name__ == "__main__":
    main()
