"""Build a CUDA extension with the toolkit that pip put into the isolated build environment."""

import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext


def ask(*question: str) -> list[str]:
    """With --python, the packages of this very interpreter come before any other toolkit."""
    command = ["cuda-config", f"--python={sys.executable}", "--print0", *question]
    return subprocess.check_output(command, text=True).split("\0")[:-1]


class BuildWithCuda(build_ext):
    def build_extension(self, extension: Extension) -> None:
        kernel = Path(self.build_temp) / "kernel.o"
        kernel.parent.mkdir(parents=True, exist_ok=True)
        nvcc = ask("--nvcc", "--nvcc-flags", "--cflags", "--for=nvcc")
        subprocess.run([*nvcc, "-Xcompiler=-fPIC", "-c", "kernel.cu", "-o", kernel], check=True)
        extension.extra_objects = [str(kernel)]
        extension.extra_compile_args = ask("--cflags", "--for=cc")
        # The build environment will be gone at run time, so the runtime is linked in.
        extension.extra_link_args = ask("--libs", "--cudart=static", "--for=cc")
        super().build_extension(extension)


setup(ext_modules=[Extension("demo", ["module.c"], language="c++")], cmdclass={"build_ext": BuildWithCuda})
