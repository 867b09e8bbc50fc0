"""Division by frcpa and Newton's method must be exact. Rational arithmetic is the only judge."""

import os
import random
from fractions import Fraction

import pytest
from ia64 import FPSR, require_pass, vector

CASES = int(os.environ.get("ASSAY_DIVISIONS", "120"))
BIAS = 0xFFFF
NEAREST, DOWN, UP, TO_ZERO = range(4)
INEXACT = 1 << 18  # Of status field 0.


def refined(*steps):
    """f6 / f7 into f8. Only the last step rounds as the program asked."""
    return "frcpa.s0 f8, p6 = f6, f7;;\n" + "".join(f"(p6) {step};;\n" for step in steps)


SINGLE = refined(
    "fnma.s1 f9 = f7, f8, f1",
    "fma.s1 f9 = f9, f9, f9",
    "fma.s1 f8 = f9, f8, f8",
    "fmpy.s.s1 f10 = f6, f8",
    "fnma.s1 f11 = f7, f10, f6",
    "fma.s.s0 f8 = f11, f8, f10",
)
DOUBLE = refined(
    "fnma.s1 f9 = f7, f8, f1",
    *["fma.s1 f8 = f9, f8, f8", "fmpy.s1 f9 = f9, f9"] * 2,
    "fma.s1 f8 = f9, f8, f8",
    "fmpy.d.s1 f10 = f6, f8",
    "fnma.s1 f11 = f7, f10, f6",
    "fma.d.s0 f8 = f11, f8, f10",
)
EXTENDED = refined(
    "fmpy.s1 f10 = f6, f8",
    "fnma.s1 f9 = f7, f8, f1",
    "fma.s1 f8 = f9, f8, f8",
    "fmpy.s1 f9 = f9, f9",
    "fma.s1 f8 = f9, f8, f8",
    "fnma.s1 f9 = f7, f8, f1",
    "fma.s1 f8 = f9, f8, f8",
    "fnma.s1 f11 = f7, f10, f6",
    "fma.s1 f10 = f11, f8, f10",
    "fnma.s1 f9 = f7, f8, f1",
    "fma.s1 f8 = f9, f8, f8",
    "fnma.s1 f11 = f7, f10, f6",
    "fma.s0 f8 = f11, f8, f10",
)
INTEGER = """
    setf.sig f6 = r2; setf.sig f7 = r3;;
    {convert} f6 = f6; {convert} f7 = f7;;
    frcpa.s1 f8, p6 = f6, f7;;
    (p6) fmpy.s1 f10 = f6, f8; (p6) fnma.s1 f9 = f7, f8, f1;;
    (p6) fma.s1 f10 = f9, f10, f10; (p6) fma.s1 f8 = f9, f8, f8; (p6) fmpy.s1 f11 = f9, f9;;
    (p6) fma.s1 f10 = f11, f10, f10; (p6) fma.s1 f8 = f11, f8, f8;;
    (p6) fnma.s1 f11 = f7, f10, f6;;
    (p6) fma.s1 f8 = f11, f8, f10;;
    {back}.trunc.s1 f8 = f8;;
    getf.sig r8 = f8;;
"""
ALL = (1 << 82) - 1
SCRATCH = {"f9": ALL, "f10": ALL, "f11": ALL, "pr": 1 << 6, "ar_fpsr": 0x3F << 26}
OPERANDS = {"f6": ALL, "f7": ALL, "f8": ALL}


def draw_bits(rng, count):
    """Uniform bits, or long runs of equal ones, which put a quotient beside a rounding boundary."""
    if rng.random() < 0.5:
        return rng.getrandbits(count)
    bits = -rng.getrandbits(1)
    for _ in range(rng.randrange(4)):
        bits ^= (1 << rng.randrange(count)) - 1
    return bits % (1 << count)


def register(negative, exponent, significand, precision):
    return negative << 81 | (exponent + BIAS) << 64 | significand << (64 - precision)


def rounded_quotient(a, b, negative, precision, mode):
    """Of two significands: the quotient's exponent and significand, and whether it is inexact."""
    exponent = 0 if a >= b else -1
    scaled = Fraction(a, b) * 2 ** (precision - 1 - exponent)
    significand = int(scaled)
    if mode == NEAREST:
        significand = round(scaled)
    elif mode == (DOWN if negative else UP):
        significand += scaled != significand
    carry = significand >> precision
    return exponent + carry, significand >> carry, scaled.denominator != 1


@pytest.mark.parametrize(
    ("code", "precision", "reach"),
    [(SINGLE, 24, 60), (DOUBLE, 53, 500), (EXTENDED, 64, 8000)],
    ids=["single", "double", "extended"],
)
def test_the_quotient_is_correctly_rounded(code, precision, reach):
    rng = random.Random(precision)
    cases = []
    for _ in range(CASES):
        a, b = (1 << (precision - 1) | draw_bits(rng, precision - 1) for _ in range(2))
        a_power, b_power = rng.randint(-reach, reach), rng.randint(-reach, reach)
        a_negative, b_negative, mode = rng.getrandbits(1), rng.getrandbits(1), rng.randrange(4)
        negative = a_negative ^ b_negative
        exponent, significand, inexact = rounded_quotient(a, b, negative, precision, mode)
        fpsr = FPSR | mode << 10
        initial = {
            "f6": register(a_negative, a_power, a, precision),
            "f7": register(b_negative, b_power, b, precision),
            "ar_fpsr": fpsr,
        }
        final = {
            "f8": register(negative, exponent + a_power - b_power, significand, precision),
            "ar_fpsr": fpsr | inexact * INEXACT,
        }
        cases.append(vector(code, initial, final, ignore=SCRATCH))
    require_pass(cases)


@pytest.mark.parametrize("signed", [False, True], ids=["unsigned", "signed"])
def test_the_integer_quotient_is_exact(signed):
    rng = random.Random(signed)
    steps = ("fcvt.xf", "fcvt.fx") if signed else ("fcvt.xuf.s1", "fcvt.fxu")
    code = INTEGER.format(convert=steps[0], back=steps[1])
    cases = []
    for _ in range(CASES):
        width = 64 - signed
        b = max(1, draw_bits(rng, rng.randint(1, width)))
        a = draw_bits(rng, width)
        # A multiple of the divisor, or one short of it, is where an estimate truncates wrongly.
        if rng.random() < 0.5:
            a = max(0, a - a % b - rng.getrandbits(1))
        a_sign, b_sign = (rng.choice([1, -1]) if signed else 1 for _ in range(2))
        initial = {"r2": a_sign * a % 2**64, "r3": b_sign * b % 2**64}
        final = {"r8": a_sign * b_sign * (a // b) % 2**64}
        cases.append(vector(code, initial, final, ignore=SCRATCH | OPERANDS))
    require_pass(cases)
