"""Sixteen numbers as one value in Numba. LLVM maps them onto whatever vector unit the CPU has."""

import math
import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import njit
from numba.core import cgutils, types
from numba.extending import intrinsic, models, overload, register_model

LANES = 16
LOG2_E = 1 / math.log(2)
REACH = 60  # `exp2` is flat beyond this, so that a product of two powers is still a float
_ROUNDER = 1.5 * 2**23  # adding it rounds to a whole number, which is left in the low bits
_EXPONENT_ROUNDER = _ROUNDER + 127  # the same, with the bias of a float's exponent
_SERIES = (0.69312419, 0.24024099, 0.05590643, 0.00958285)  # the minimax fit of 2ˣ − 1 within ±½
_FLOATS = ir.VectorType(ir.FloatType(), LANES)
_INTEGERS = ir.VectorType(ir.IntType(32), LANES)
_SHORTS = ir.VectorType(ir.IntType(16), LANES)


class _Lanes(types.Type):
    """The type of such a value, for Numba's inference."""

    def __init__(self, number: Any) -> None:
        super().__init__(f"lanes of {number}")


lanes, whole_lanes = _Lanes(types.float32), _Lanes(types.int32)


@register_model(_Lanes)
class _Model(models.PrimitiveModel):
    """Tells Numba to hold the lanes in an LLVM vector."""

    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _FLOATS if kind == lanes else _INTEGERS)


def _pointer(context: Any, builder: Any, signature: Any, values: Any, kind: Any = _FLOATS) -> Any:
    """The address of `array[index]`, the call's first two arguments, as that of a vector."""
    data = context.make_array(signature.args[0])(context, builder, values[0]).data
    return builder.bitcast(builder.gep(data, [values[1]]), kind.as_pointer())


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
def store_rounded(typing: Any, array: Any, index: Any, value: Any) -> Any:
    """The nearest whole numbers, to a flat index of a contiguous int16 array, unchecked."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        shifted = builder.fadd(values[2], _FLOATS([_ROUNDER] * LANES))
        rounded = builder.trunc(builder.bitcast(shifted, _INTEGERS), _SHORTS)
        builder.store(rounded, _pointer(context, builder, signature, values, _SHORTS), align=2)
        return context.get_dummy_value()

    return types.void(array, types.intp, lanes), build


@intrinsic
def zeros(typing: Any) -> Any:
    """Whole numbers, for `add_pairs` to start from."""
    return whole_lanes(), lambda *_: _INTEGERS([0] * LANES)


@intrinsic
def add_pairs(typing: Any, pairs: Any, index: Any, pair: Any, sums: Any) -> Any:
    """Add to each lane the dot product of its own two int16 with the same two. x86 has one
    instruction for it. A pair is held as an int32: `pairs` is an array of them, read unchecked.
    """

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        narrow, wide = (ir.VectorType(ir.IntType(bits), 2 * LANES) for bits in (16, 32))
        loaded = builder.load(_pointer(context, builder, signature, values, narrow), align=4)
        same = builder.bitcast(_repeated(builder, values[2], _INTEGERS), narrow)
        products = builder.mul(builder.sext(loaded, wide), builder.sext(same, wide))
        even, odd = (
            builder.shuffle_vector(products, products, _INTEGERS(list(range(n, 2 * LANES, 2))))
            for n in (0, 1)
        )
        return builder.add(values[3], builder.add(even, odd))

    return whole_lanes(pairs, types.intp, types.int32, whole_lanes), build


@intrinsic
def as_floats(typing: Any, whole: Any) -> Any:
    """The nearest float in each lane."""
    return lanes(whole_lanes), lambda c, builder, s, values: builder.sitofp(values[0], _FLOATS)


def _repeated(builder: Any, number: Any, kind: Any) -> Any:
    first = builder.insert_element(kind(ir.Undefined), number, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, _INTEGERS([0] * LANES))


@intrinsic
def splat(typing: Any, number: Any) -> Any:
    """The same number in every lane."""
    return lanes(types.float32), lambda c, builder, s, v: _repeated(builder, v[0], _FLOATS)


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
def _power_of_two(typing: Any, shifted: Any) -> Any:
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


@njit(inline="always")
def exp2(x: Any, plus: Any) -> Any:
    """2ˣ to one part in 300,000 (2ⁿ for the nearest whole n, times a series), and a term added."""
    x = minimum(maximum(x, splat(-REACH)), splat(REACH))
    shifted = x + splat(_EXPONENT_ROUNDER)
    rest = x - (shifted - splat(_EXPONENT_ROUNDER))
    series = fma(fma(splat(_SERIES[3]), rest, splat(_SERIES[2])), rest, splat(_SERIES[1]))
    series = fma(fma(series, rest, splat(_SERIES[0])), rest, splat(1))
    return fma(series, _power_of_two(shifted), plus)
