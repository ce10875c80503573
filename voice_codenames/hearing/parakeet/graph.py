"""Writes an ONNX graph. Weights go to disk as they come, so a large model never sits in memory."""

from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import external_data_helper, helper, numpy_helper

Array = NDArray[Any]
Operand = str | Array | float | list[int]  # a tensor's name, or a constant

_OPSETS = {"": 18, "com.microsoft": 1}
_IR_VERSION = 9
_INLINE_BYTES = 1024  # shapes and axes must be in the graph itself
_INT8 = 127


class Graph:
    def __init__(self, path: Path) -> None:
        self._path, self._weights = path, path.with_suffix(".bin")
        self._names = (f"t{number}" for number in count())
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []

    def input(self, name: str, dtype: type, *shape: int | str) -> str:
        kind = helper.np_dtype_to_tensor_dtype(np.dtype(dtype))
        self._inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def __call__(self, operator: str, *operands: Operand, **attributes: Any) -> str:
        return self._node(operator, operands, 1, attributes)[0]

    def split(self, x: str, parts: int, axis: int = -1) -> list[str]:
        return self._node("Split", (x,), parts, {"axis": axis, "num_outputs": parts})

    def linear(self, x: str, weight: Array, bias: Array | None = None) -> str:
        """x @ weight.T + bias in int8, with a scale for each output channel and for each row of x.

        One scale for the whole of x, as in onnxruntime's own quantiser, lets a loud frame blur the others.
        """
        scales = np.abs(weight).max(axis=1) / _INT8 + 1e-12
        integers = np.round(weight / scales[:, None]).astype(np.int8).T
        step = self("Add", self("Div", self("ReduceMax", self("Abs", x), [-1]), float(_INT8)), 1e-12)
        zero = np.array(_INT8 + 1, np.uint8)
        rows = self("QuantizeLinear", self("Div", x, step), 1.0, zero)
        product = self("MatMulIntegerToFloat", rows, integers, 1.0, scales, zero, domain="com.microsoft")
        product = self("Mul", product, step)
        return product if bias is None else self("Add", product, bias)

    def save(self, *outputs: str) -> None:
        results = [helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(self._nodes, self._path.stem, self._inputs, results, self._constants)
        opsets = [helper.make_opsetid(*opset) for opset in _OPSETS.items()]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=_IR_VERSION)
        self._path.write_bytes(model.SerializeToString())

    def _node(
        self, operator: str, operands: tuple[Operand, ...], outputs: int, attributes: dict[str, Any]
    ) -> list[str]:
        inputs = [each if isinstance(each, str) else self._constant(each) for each in operands]
        names = [next(self._names) for _ in range(outputs)]
        self._nodes.append(helper.make_node(operator, inputs, names, **attributes))
        return names

    def _constant(self, value: Array | float | list[int]) -> str:
        if not isinstance(value, np.ndarray):
            value = np.array(value, np.float32 if isinstance(value, float) else np.int64)
        tensor = numpy_helper.from_array(value, next(self._names))
        if value.nbytes > _INLINE_BYTES:
            with self._weights.open("ab") as file:
                external_data_helper.set_external_data(tensor, self._weights.name, file.tell(), value.nbytes)
                file.write(tensor.raw_data)
            tensor.ClearField("raw_data")
            # Protobuf frees a cleared field only with its message.
            tensor = onnx.TensorProto.FromString(tensor.SerializeToString())
        self._constants.append(tensor)
        return str(tensor.name)
