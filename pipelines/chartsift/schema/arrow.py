"""Derive Arrow types from type annotations, and convert values one column at a time."""

from collections.abc import Callable, Sequence
from dataclasses import fields, is_dataclass
from datetime import date
from enum import StrEnum
from itertools import accumulate, chain, pairwise
from types import NoneType, UnionType
from typing import Any, NamedTuple, NewType, Union, get_args, get_origin, get_type_hints

import pyarrow as pa

ARROW_TYPES = {str: pa.string(), int: pa.int32(), float: pa.float64(), bool: pa.bool_(), date: pa.date32()}


class ColumnCodec(NamedTuple):
    type: pa.DataType
    encode: Callable[[Sequence[Any]], pa.Array]
    decode: Callable[[pa.Array], list[Any]]


def get_field_types(record_class: type) -> dict[str, Any]:
    """Return the annotation of each field of a dataclass or a named tuple."""
    hints = get_type_hints(record_class)
    return {field.name: hints[field.name] for field in fields(record_class)} if is_dataclass(record_class) else hints


def build_codec(annotation: Any) -> ColumnCodec:
    """Support scalars, optional scalars, string enums, lists, dataclasses and named tuples."""
    if get_origin(annotation) in (Union, UnionType):
        [annotation] = set(get_args(annotation)) - {NoneType}
    if isinstance(annotation, NewType):
        return build_codec(annotation.__supertype__)
    if get_origin(annotation) is list:
        return _build_list_codec(build_codec(*get_args(annotation)))
    if arrow_type := ARROW_TYPES.get(annotation):
        return ColumnCodec(arrow_type, lambda values: pa.array(values, arrow_type), lambda array: array.to_pylist())
    if issubclass(annotation, StrEnum):
        members = {None: None, **{member.value: member for member in annotation}}
        return build_codec(str)._replace(decode=lambda array: [members[value] for value in array.to_pylist()])
    return _build_struct_codec(annotation)


def _build_list_codec(item_codec: ColumnCodec) -> ColumnCodec:
    def encode(values: Sequence[list[Any] | None]) -> pa.Array:
        lists = [value or () for value in values]
        offsets = pa.array(accumulate(map(len, lists), initial=0), pa.int32())
        return pa.ListArray.from_arrays(offsets, item_codec.encode(list(chain.from_iterable(lists))))

    def decode(array: pa.Array) -> list[list[Any]]:
        items = item_codec.decode(array.flatten())
        offsets = accumulate((length or 0 for length in array.value_lengths().to_pylist()), initial=0)
        return [items[start:end] for start, end in pairwise(offsets)]

    return ColumnCodec(pa.list_(item_codec.type), encode, decode)


def _build_struct_codec(record_class: type) -> ColumnCodec:
    codecs = {name: build_codec(annotation) for name, annotation in get_field_types(record_class).items()}
    struct_type = pa.struct({name: codec.type for name, codec in codecs.items()})
    empty_array = pa.array([], struct_type)

    def encode(records: Sequence[Any]) -> pa.Array:
        if not records:
            return empty_array
        columns = [codec.encode([getattr(record, name, None) for record in records]) for name, codec in codecs.items()]
        return pa.StructArray.from_arrays(columns, type=struct_type)

    def decode(array: pa.Array) -> list[Any]:
        columns = [codec.decode(array.field(name)) for name, codec in codecs.items()] if len(array) else []
        return [record_class(**dict(zip(codecs, row, strict=True))) for row in zip(*columns, strict=True)]

    return ColumnCodec(struct_type, encode, decode)
