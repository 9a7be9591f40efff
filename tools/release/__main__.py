"""Build the executable into dist/: for this system, unless another is asked for."""

import argparse
import subprocess
import sys

from tools.release import checks, toolchains


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser("python tools/run.py build", description=__doc__)
    other = parser.add_mutually_exclusive_group()
    other.add_argument("--portable", action="store_true", help="for old Linuxes too; needs micromamba")
    other.add_argument("--windows", action="store_true", help="for Windows; needs micromamba and Wine")
    parser.add_argument("--check", action="store_true", help="then check its size and run its self-test")
    asked = parser.parse_args(arguments)
    if (asked.portable or asked.windows) and sys.platform != "linux":
        parser.error("--portable and --windows are built on Linux")
    if sys.platform == "linux" and not asked.windows:
        toolchains.need(objdump="the package binutils", strip="the package binutils")
    if asked.windows:
        executable = toolchains.build_windows()
    else:
        executable = toolchains.build_portable() if asked.portable else toolchains.build_native()
    print(f"Built {checks.download(executable)}", flush=True)
    if asked.check:
        checks.check(executable, asked.portable)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except subprocess.SubprocessError as error:
        sys.exit(str(error))
