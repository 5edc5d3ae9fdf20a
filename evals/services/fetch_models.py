"""Downloads the two models of the tests, and writes the chat model in llama.cpp's format.

Usage: fetch_models.py FOLDER EMBEDDINGS CHAT_MODEL
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

import gguf
import numpy
from huggingface_hub import hf_hub_download

EMBEDDING_FILES = [
    "onnx/model.onnx",
    "config.json",
    "tokenizer.json",
    "tokenizer_config.json",
    "special_tokens_map.json",
]


def tensors(file: Path) -> Iterator[tuple[str, numpy.ndarray]]:
    """Reads safetensors of bfloat16, which is the upper half of a float32 and which numpy lacks."""
    data = file.read_bytes()
    start = 8 + int.from_bytes(data[:8], "little")
    for name, entry in json.loads(data[8:start]).items():
        if name != "__metadata__":
            assert entry["dtype"] == "BF16", name
            halves = numpy.frombuffer(data[start + entry["data_offsets"][0] : start + entry["data_offsets"][1]], "<u2")
            yield name, (halves.astype("<u4") << 16).view("<f4").reshape(entry["shape"])


def interleaved(weights: numpy.ndarray, heads: int) -> numpy.ndarray:
    """llama.cpp rotates neighbouring rows of a head, where the published weights pair its two halves."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


def convert(model: str, target: Path) -> None:
    config, tokenizer, chat = (
        json.loads(Path(hf_hub_download(model, f"{name}.json")).read_text())
        for name in ["config", "tokenizer", "tokenizer_config"]
    )
    writer = gguf.GGUFWriter(target, "llama")
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])

    vocabulary, special = tokenizer["model"]["vocab"], {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    writer.add_token_merges(
        [pair if isinstance(pair, str) else " ".join(pair) for pair in tokenizer["model"]["merges"]]
    )
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_chat_template(chat["chat_template"])

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    rotated = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, weights in tensors(Path(hf_hub_download(model, "model.safetensors"))):
        heads = rotated.get(name.split(".")[-2])
        ordered = interleaved(weights, heads) if heads else weights
        writer.add_tensor(names.get_name(name, [".weight"]), ordered.astype("<f2") if ordered.ndim == 2 else ordered)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def main(folder: Path, embeddings: str, chat_model: str) -> None:
    for name in EMBEDDING_FILES:
        hf_hub_download(embeddings, name, local_dir=folder / "embeddings")
    convert(chat_model, folder / "chat.part")
    (folder / "chat.part").rename(folder / "chat.gguf")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], sys.argv[3])
