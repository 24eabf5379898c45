"""The DLL, as other programs see it."""

import re
import subprocess

import pytest
from program import BUILD, PLYBOARD, ROOT

DLL, EXE = BUILD / "libplyboard.dll", PLYBOARD.with_suffix(".exe")

# It uses no C library, as Microsoft's is not here. Its status is the number of first moves.
USER = """
#include <plyboard/plyboard.h>
int start(void)
{
    plb_position position;
    plb_position_start(&position, NULL);
    return (int)plb_position_count_moves(&position);
}
"""


def objdump(option, path):
    return subprocess.check_output(["x86_64-w64-mingw32-objdump", option, path], text=True)


def exports(path):
    names = objdump("-p", path).partition("[Ordinal/Name Pointer] Table")[2].partition("\n\n")[0]
    return re.findall(r"\] (\S+)", names)


def test_the_dll_exports_the_public_names_and_the_program_none():
    assert exports(DLL) == (ROOT / "packaging/symbols.txt").read_text().split()
    assert exports(EXE) == []


def test_the_dll_needs_only_the_c_library():
    assert set(re.findall(r"DLL Name: (\S+)", objdump("-p", DLL))) == {"KERNEL32.dll", "msvcrt.dll"}


def test_no_wide_vector_needs_more_alignment_than_windows_gives_the_stack():
    moves = re.findall(r"\t(vmov\w+) +(?=.*%[yz]mm).*\(", objdump("-d", DLL))
    assert "vmovdqu" in moves
    assert {move for move in moves if re.match("vmov(dqa|ap|nt)", move)} == set()


@pytest.mark.parametrize("language", ["c", "c++"])
def test_a_program_for_microsofts_abi_uses_it(tmp_path, language):
    source = USER.replace("int start", 'extern "C" int start') if language == "c++" else USER
    (tmp_path / "user").write_text(source)
    compile = f"clang-14 --target=x86_64-pc-windows-msvc -ffreestanding -Wall -Werror -x{language}"
    for command in (
        [*compile.split(), f"-I{ROOT}/include", "-c", "user", "-o", "user.obj"],
        ["lld-link-14", f"/def:{BUILD}/plyboard.def", "/machine:x64", "/out:plyboard.lib"],
        ["lld-link-14", "/entry:start", "/subsystem:console", "user.obj", "plyboard.lib"],
    ):
        subprocess.run(command, cwd=tmp_path, check=True)
    assert subprocess.run(["wine", "user.exe"], cwd=tmp_path).returncode == 20
