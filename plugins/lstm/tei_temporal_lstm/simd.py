"""Sixteen floats as one value in Numba. LLVM maps them onto whatever vector unit the CPU has."""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic, models, overload, register_model

LANES = 16
_FLOATS = ir.VectorType(ir.FloatType(), LANES)
_INTEGERS = ir.VectorType(ir.IntType(32), LANES)


class _Lanes(types.Type):
    """The type of such a value, for Numba's inference."""

    def __init__(self) -> None:
        super().__init__("lanes")


lanes = _Lanes()


@register_model(_Lanes)
class _Model(models.PrimitiveModel):
    """Tells Numba to hold the lanes in an LLVM vector."""

    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _FLOATS)


def _pointer(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    """The address of `array[index]`, the call's first two arguments, as that of a vector."""
    data = context.make_array(signature.args[0])(context, builder, values[0]).data
    return builder.bitcast(builder.gep(data, [values[1]]), _FLOATS.as_pointer())


@intrinsic
def load(typing: Any, array: Any, index: Any) -> Any:
    """From a flat index of a contiguous float32 array, unchecked."""
    return lanes(array, types.intp), lambda c, b, s, v: b.load(_pointer(c, b, s, v), align=4)


@intrinsic
def store(typing: Any, array: Any, index: Any, value: Any) -> Any:
    """To a flat index of a contiguous float32 array, unchecked."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        builder.store(values[2], _pointer(context, builder, signature, values), align=4)
        return context.get_dummy_value()

    return types.void(array, types.intp, lanes), build


@intrinsic
def splat(typing: Any, number: Any) -> Any:
    """The same number in every lane."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        first = builder.insert_element(_FLOATS(ir.Undefined), values[0], ir.IntType(32)(0))
        return builder.shuffle_vector(first, first, _INTEGERS([0] * LANES))

    return lanes(types.float32), build


@intrinsic
def fma(typing: Any, a: Any, b: Any, c: Any) -> Any:
    """a · b + c in each lane, fused where the CPU can."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        kind = ir.FunctionType(_FLOATS, [_FLOATS] * 3)
        return builder.call(
            cgutils.get_or_insert_function(builder.module, kind, f"llvm.fmuladd.v{LANES}f32"),
            values,
        )

    return lanes(lanes, lanes, lanes), build


@intrinsic
def power_of_two(typing: Any, shifted: Any) -> Any:
    """2ⁿ, given n + 127 in the low bits of each float."""
    return lanes(lanes), lambda c, b, s, v: b.bitcast(
        b.shl(b.bitcast(v[0], _INTEGERS), _INTEGERS([23] * LANES)), _FLOATS
    )


def _binary(build: Callable[[Any, Any, Any], Any]) -> Any:
    """An intrinsic that combines two values lane by lane."""

    @intrinsic
    def operation(typing: Any, a: Any, b: Any) -> Any:
        return lanes(lanes, lanes), lambda context, builder, signature, values: build(
            builder, *values
        )

    return operation


def _reduction(build: Callable[[Any, Any, Any], Any]) -> Any:
    """An intrinsic that folds the lanes into one float, in a fixed order."""

    def halving(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        value = values[0]
        for half in (8, 4, 2, 1):
            turned = builder.shuffle_vector(
                value, value, _INTEGERS([(n + half) % LANES for n in range(LANES)])
            )
            value = build(builder, value, turned)
        return builder.extract_element(value, ir.IntType(32)(0))

    @intrinsic
    def operation(typing: Any, a: Any) -> Any:
        return types.float32(lanes), halving

    return operation


def _larger(builder: Any, a: Any, b: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", a, b), a, b)


def _as_operator(symbol: Any, operation: Any) -> None:
    """Let compiled code write the operation with Python's sign for it."""

    def implementation(a: Any, b: Any) -> Any:
        return operation(a, b)

    def choose(a: Any, b: Any) -> Any:
        return implementation if a == b == lanes else None

    overload(symbol)(choose)


maximum = _binary(_larger)
minimum = _binary(lambda builder, a, b: builder.select(builder.fcmp_ordered("<", a, b), a, b))
largest = _reduction(_larger)
total = _reduction(ir.IRBuilder.fadd)
_as_operator(operator.add, _binary(ir.IRBuilder.fadd))
_as_operator(operator.sub, _binary(ir.IRBuilder.fsub))
_as_operator(operator.mul, _binary(ir.IRBuilder.fmul))
_as_operator(operator.truediv, _binary(ir.IRBuilder.fdiv))
