"""Run a BERT-style token classifier in int8 on ONNX Runtime: the fast path on a CPU, which does not import torch.

The graph is built at load time from the same safetensors file that Transformers reads.
"""

import json
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from chartsift.models.batching import BatchOutput, TokenScreen

_WEIGHTS_FILE = "model.safetensors"
_INPUT_NAME = "embeddings"
_CONTRIB_DOMAIN, _INTEGER_PRODUCT_OPERATOR = "com.microsoft", "MatMulIntegerToFloat"
# Weights use 7 bits, because 8 overflow on processors without VNNI, and results must not depend on the machine.
_MAX_QUANTIZED_WEIGHT, _MAX_QUANTIZED_ACTIVATION = 63, 127
# Large enough to amortise fetching the weights, and small enough to stay in the processor's cache.
_BATCH_TOKENS = 256
# No output of GELU is below the negative of this.
_GELU_MAX_NEGATIVE_MAGNITUDE = 0.17


def is_supported_model(directory: Path) -> bool:
    if not all((directory / name).is_file() for name in ("config.json", "tokenizer.json", _WEIGHTS_FILE)):
        return False
    config = json.loads((directory / "config.json").read_bytes())
    with safe_open(directory / _WEIGHTS_FILE, "numpy") as file:
        tensor_names = file.keys()
        if "classifier.weight" not in tensor_names or file.get_slice("classifier.weight").get_dtype() == "BF16":
            return False
    return (
        config.get("model_type") in {"bert", "xlm-roberta"}
        and config.get("hidden_act") == "gelu"
        and config.get("position_embedding_type", "absolute") == "absolute"
        and "id2label" in config
    )


class OnnxBackend:
    device = "cpu"

    def __init__(self, directory: Path) -> None:
        config = json.loads((directory / "config.json").read_bytes())
        weights = {_normalize_name(name): tensor for name, tensor in load_file(directory / _WEIGHTS_FILE).items()}
        self.tokenizer = Tokenizer.from_file(str(directory / "tokenizer.json"))
        self.labels = [config["id2label"][str(column)] for column in range(len(config["id2label"]))]
        first_position = 0 if config["model_type"] == "bert" else config["pad_token_id"] + 1
        self._word_embeddings = weights["embeddings.word_embeddings.weight"]
        self._position_embeddings = weights["embeddings.position_embeddings.weight"][first_position:].astype(np.float32)
        self._position_embeddings += weights["embeddings.token_type_embeddings.weight"][0]
        self.max_length = len(self._position_embeddings)
        self._session = _create_session(_GraphBuilder(weights, config).build_model())

    def compute_logits(self, sequences: Sequence[Sequence[int]], screen: TokenScreen) -> Iterator[BatchOutput]:
        """Batch only sequences of equal length. Without padding, a sequence's logits do not depend on its batch."""
        indexes_by_length: dict[int, list[int]] = {}
        for index, sequence in enumerate(sequences):
            indexes_by_length.setdefault(len(sequence), []).append(index)
        for length, indexes in indexes_by_length.items():
            batch_count = -(-len(indexes) * length // _BATCH_TOKENS)
            for batch in filter(None, (indexes[first::batch_count] for first in range(batch_count))):
                token_ids = [sequences[index] for index in batch]
                embeddings = self._word_embeddings[token_ids] + self._position_embeddings[:length]
                [logits] = self._session.run(None, {_INPUT_NAME: embeddings})
                yield BatchOutput(batch, logits, screen(logits))


def _normalize_name(tensor_name: str) -> str:
    """Drop the architecture's prefix. Original BERT checkpoints name the LayerNorm parameters gamma and beta."""
    return re.sub(r"^(ro)?berta?\.", "", tensor_name).replace(".gamma", ".weight").replace(".beta", ".bias")


def _create_session(serialized_model: bytes) -> Any:
    # ONNX Runtime reads this variable on import. The call covers a process that has already imported it.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    # Spark gives each worker one core through this variable.
    thread_count = int(os.environ.get("OMP_NUM_THREADS", "0").partition(",")[0] or 0)
    # Given 0, ONNX Runtime pins a thread to each core, even outside this process's CPU set.
    options.intra_op_num_threads = thread_count or len(os.sched_getaffinity(0))
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # Almost every batch has a new shape, so a memory plan for it would not be reused.
    options.enable_mem_pattern = False
    # These fused operators are slower than their separate nodes, SkipLayerNormalization by many times.
    return onnxruntime.InferenceSession(
        serialized_model,
        options,
        ["CPUExecutionProvider"],
        disabled_optimizers=["SkipLayerNormFusion", "BiasGeluFusion"],
    )


class _Quantized(NamedTuple):
    """The names of a tensor of integers and of its scale."""

    values: str
    scale: str


class _GraphBuilder:
    """Each `_add_` method appends to the graph, and returns the name of the resulting tensor.

    Activations have the shape (batch * sequence, width), except in attention. `QuantizeLinear` can then apply each
    token's scale itself.
    """

    def __init__(self, weights: Mapping[str, NDArray[Any]], config: Mapping[str, Any]) -> None:
        self._weights, self._config = weights, config
        self._nodes: list[Any] = []
        self._constants: list[TensorProto] = []
        self._unit_scale = self._add_constant(np.array(1 / _MAX_QUANTIZED_ACTIVATION, np.float32))
        self._zero_point = self._add_constant(np.array(_MAX_QUANTIZED_ACTIVATION + 1, np.uint8))
        self._last_axis = self._add_constant(np.array([-1]))
        self._batch_shape = self._add_node("Shape", [_INPUT_NAME])
        self._flat_shape = self._add_constant(np.array([-1, config["hidden_size"]]))
        self._embeddings = self._add_node("Reshape", [_INPUT_NAME, self._flat_shape])
        token_count = self._add_node("Shape", [self._embeddings], end=1)
        self._token_zero_points = self._add_node("Expand", [self._zero_point, token_count])

    def build_model(self) -> bytes:
        hidden = self._add_layer_norm(self._embeddings, "embeddings")
        for layer_index in range(self._config["num_hidden_layers"]):
            hidden = self._add_encoder_layer(hidden, f"encoder.layer.{layer_index}")
        classifier = self._add_constant(self._get_parameter("classifier.weight").T)
        product = self._add_node("MatMul", [self._add_node("Reshape", [hidden, self._batch_shape]), classifier])
        logits = self._add_bias(product, self._get_parameter("classifier.bias"))
        graph_input, graph_output = (
            helper.make_tensor_value_info(name, TensorProto.FLOAT, ["batch", "sequence", None])
            for name in (_INPUT_NAME, logits)
        )
        graph = helper.make_graph(self._nodes, "token_classifier", [graph_input], [graph_output], self._constants)
        opsets = [helper.make_opsetid("", 23), helper.make_opsetid(_CONTRIB_DOMAIN, 1)]
        return bytes(helper.make_model(graph, opset_imports=opsets, ir_version=10).SerializeToString())

    def _add_encoder_layer(self, hidden: str, layer: str) -> str:
        name = f"{layer}.attention.output"
        # A token's attention weights sum to 1, so the values' bias can be added after the output projection.
        value_bias = self._get_parameter(f"{layer}.attention.self.value.bias")
        bias = self._get_parameter(f"{name}.dense.bias") + self._get_parameter(f"{name}.dense.weight") @ value_bias
        attention = self._add_quantization(self._add_attention(hidden, f"{layer}.attention.self"))
        output = self._add_bias(self._add_product(attention, f"{name}.dense"), bias)
        hidden = self._add_layer_norm(self._add_node("Add", [output, hidden]), name)

        intermediate = self._add_dense(self._add_quantization(hidden), f"{layer}.intermediate.dense")
        activation = self._add_quantization(self._add_node("Gelu", [intermediate]), _GELU_MAX_NEGATIVE_MAGNITUDE)
        output = self._add_dense(activation, f"{layer}.output.dense")
        return self._add_layer_norm(self._add_node("Add", [output, hidden]), f"{layer}.output")

    def _add_attention(self, hidden: str, name: str) -> str:
        """Omit the values' bias, and the keys', which softmax cancels."""
        quantized, head_count = self._add_quantization(hidden), self._config["num_attention_heads"]
        projections = [
            self._add_dense(quantized, f"{name}.query"),
            self._add_product(quantized, f"{name}.key"),
            self._add_product(quantized, f"{name}.value"),
        ]
        inputs = [self._add_node("Reshape", [projection, self._batch_shape]) for projection in projections]
        attention = self._add_node("Attention", inputs, q_num_heads=head_count, kv_num_heads=head_count)
        return self._add_node("Reshape", [attention, self._flat_shape])

    def _add_node(self, operator: str, inputs: Sequence[str], **attributes: Any) -> str:
        output = f"value{len(self._nodes)}"
        domain = _CONTRIB_DOMAIN if operator == _INTEGER_PRODUCT_OPERATOR else ""
        self._nodes.append(helper.make_node(operator, inputs, [output], domain=domain, **attributes))
        return output

    def _add_constant(self, array: NDArray[Any]) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(array.copy(order="C"), name))
        return name

    def _get_parameter(self, name: str) -> NDArray[np.float32]:
        return self._weights[name].astype(np.float32)

    def _add_quantization(self, values: str, max_negative_magnitude: float | None = None) -> _Quantized:
        """Use one scale for each token. One scale for a whole sentence has three times the error.

        A known `max_negative_magnitude` saves a pass over `values`.
        """
        magnitudes = values if max_negative_magnitude else self._add_node("Abs", [values])
        max_magnitude = self._add_node("ReduceMax", [magnitudes, self._last_axis], keepdims=0)
        if max_negative_magnitude:
            lower_bound = self._add_constant(np.array(max_negative_magnitude, np.float32))
            max_magnitude = self._add_node("Max", [max_magnitude, lower_bound])
        scale = self._add_node("Mul", [max_magnitude, self._unit_scale])
        return _Quantized(
            self._add_node("QuantizeLinear", [values, scale, self._token_zero_points], axis=0),
            self._add_node("Unsqueeze", [scale, self._last_axis]),
        )

    def _add_product(self, inputs: _Quantized, name: str) -> str:
        weight = self._get_parameter(f"{name}.weight")
        scale = np.abs(weight).max(axis=1).clip(1e-8) / _MAX_QUANTIZED_WEIGHT
        quantized_weight = self._add_constant(np.rint(weight / scale[:, None]).astype(np.int8).T)
        return self._add_node(
            _INTEGER_PRODUCT_OPERATOR,
            [inputs.values, quantized_weight, inputs.scale, self._add_constant(scale), self._zero_point],
        )

    def _add_bias(self, values: str, bias: NDArray[np.float32]) -> str:
        return self._add_node("Add", [values, self._add_constant(bias)])

    def _add_dense(self, inputs: _Quantized, name: str) -> str:
        return self._add_bias(self._add_product(inputs, name), self._get_parameter(f"{name}.bias"))

    def _add_layer_norm(self, values: str, name: str) -> str:
        parameters = [
            self._add_constant(self._get_parameter(f"{name}.LayerNorm.{parameter}")) for parameter in ("weight", "bias")
        ]
        return self._add_node("LayerNormalization", [values, *parameters], epsilon=self._config["layer_norm_eps"])
