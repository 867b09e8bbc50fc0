"""Every DSP and MSA builtin that clang knows compiles to instructions that we define."""

import os
import re
import subprocess
from pathlib import Path

import pytest

ASSAY = os.environ["ASSAY"]
CLANG = os.environ["ASSAY_CLANG"]
OBJDUMP = os.environ["ASSAY_OBJDUMP"]

O32 = ["--target=mipsel-linux-gnu", "-march=mips32r5", "-mfp64"]
N64 = ["--target=mips64el-linux-gnuabi64", "-march=mips64r5"]
COMMON = ["-mno-abicalls", "-fno-pic", "-ferror-limit=0", "-xc", "-"]
# LLVM cannot compile the DSP builtins for a 64-bit ABI, but MIPS64 runs 32-bit code.
FLAGS = {
    "mips32": {"__builtin_mips_": [*O32, "-mdspr2"], "__builtin_msa_": [*O32, "-mmsa"]},
    "mips64": {"__builtin_mips_": [*O32, "-mdspr2"], "__builtin_msa_": [*N64, "-mmsa"]},
}

# LLVM prefers an equivalent instruction for these, or they have none of their own.
STAND_INS = {
    "bclri_b": "andi_b",
    "bmz_v": "bmnz_v",
    "bmzi_b": "bmnzi_b",
    "bsel_v": "bmnz_v",
    "copy_u_d": "copy_s_d",
    "ldr_d": "lwr",
    "ldr_w": "lwr",
    "str_d": "swr",
    "str_w": "swr",
}
STAND_INS_32 = {
    "copy_s_d": "copy_s_w",
    "copy_u_d": "copy_s_w",
    "copy_u_w": "copy_s_w",
    "fill_d": "insert_w",
    "insert_d": "insert_w",
}


def run(*command, source="", check=True):
    result = subprocess.run(command, input=source, capture_output=True, text=True)
    assert result.returncode == 0 or not check, result.stderr[-2000:]
    return result


@pytest.fixture(scope="module")
def names():
    """No header lists the DSP builtins, so they come from the compiler's own table of names."""
    files = [CLANG, *re.findall(r"/\S*libclang-cpp\S*", run("ldd", CLANG).stdout)]
    pattern = re.compile(rb"__builtin_m(?:ips|sa)_\w+")
    return sorted({n.decode() for file in files for n in pattern.findall(Path(file).read_bytes())})


def signatures(clang, names):
    """The result and parameter types of each. A call declares it, even with no arguments."""
    calls = "void f(void) {" + "".join(f"{name}();" for name in names) + "}"
    dump = run(*clang, "-fsyntax-only", "-Xclang", "-ast-dump", source=calls, check=False).stdout
    found = {}
    for name, parameters in re.findall(r"used (__builtin_\w+) '.*\n((?:.*ParmVarDecl.*\n)*)", dump):
        found[name] = re.findall(r"'(.*)'", parameters)
    return found


def constant_for(stem):
    if re.match(r"msa_(ld|st)r?_", stem):
        return "8"  # An offset is a multiple of the element's size.
    if re.match(r"msa_(or|xor|bmz|bmnz)i_", stem):
        return "0x5a"  # LLVM has other instructions for a simpler mask.
    return "1"


def caller(name, parameters, with_constants):
    """One line of C that passes globals to the builtin, and keeps its result in another."""
    stem = name.removeprefix("__builtin_")
    line, arguments = "", []
    for i, kind in enumerate(parameters):
        line += f"typedef {kind} {stem}_t{i}; extern {stem}_t{i} {stem}_{i}; "
        is_number = re.fullmatch(r"(unsigned )?int", kind)
        arguments.append(constant_for(stem) if with_constants and is_number else f"{stem}_{i}")
    call = f"{name}({', '.join(arguments)})"
    if re.match(r"msa_(st|ctc)|mips_(cmpu?_|wrdsp)", stem):
        return f"{line}void {stem}(void) {{ {call}; }}\n"
    return f"{line}extern __typeof__({call}) {stem}_r; void {stem}(void) {{ {stem}_r = {call}; }}\n"


def compile_callers(clang, names, output):
    parameters = signatures(clang, names)
    assert sorted(parameters) == names
    source = "".join(caller(name, parameters[name], False) for name in names)
    errors = run(*clang, "-fsyntax-only", source=source, check=False).stderr
    need_constants = set(re.findall(r"argument to '(\w+)' must be a constant", errors))
    source = "".join(caller(name, parameters[name], name in need_constants) for name in names)
    run(*clang, "-O1", "-c", "-o", output, source=source)


def mnemonics_by_function(isa, path):
    """As assay decodes them."""
    listing = run(OBJDUMP, "-d", "-z", path).stdout
    functions = re.findall(r"<(\w+)>:\n((?: .*\n)+)", listing)
    words = [re.findall(r": ((?:\w\w ){3}\w\w)", body) for _, body in functions]
    hexes = [word.replace(" ", "") for body in words for word in body]
    text = run(ASSAY, "disasm", "--isa", isa, *hexes).stdout
    # LLVM 19 follows each bposge32 with the microMIPS bposge32c, which no MIPS32 core can run.
    text = re.sub(r"(bposge32 .*\n.*\n)\.long 0x4320....", r"\1bposge32", text)
    lines = iter(text.splitlines())
    return {
        name: {next(lines).split()[0] for _ in body}
        for (name, _), body in zip(functions, words, strict=True)
    }


def expected_mnemonics(isa, function):
    """The builtin's own instruction, its form with a variable amount, or what stands in for it."""
    name = function.split("_", 1)[1]
    stem, _, rest = name.partition("_")
    stand_ins = STAND_INS | (STAND_INS_32 if isa == "mips32" else {})
    return {name, f"{stem}v_{rest}".rstrip("_"), stand_ins.get(name, name)}


@pytest.mark.parametrize("isa", os.environ["ASSAY_ISAS"].split(","))
def test_every_builtin_compiles_to_our_instructions(isa, names, tmp_path):
    assert len(names) >= 669
    code = {}
    for prefix, flags in FLAGS[isa].items():
        extension = [name for name in names if name.startswith(prefix)]
        compile_callers([CLANG, *flags, *COMMON], extension, tmp_path / "f.o")
        code |= mnemonics_by_function(isa, tmp_path / "f.o")

    assert len(code) == len(names)
    assert [function for function, used in code.items() if ".long" in used] == []
    strays = {
        function: sorted(used)
        for function, used in code.items()
        if not expected_mnemonics(isa, function) & {one.replace(".", "_") for one in used}
    }
    assert strays == {}
