"""Output into a pipe whose reader has gone."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import limiar


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports it as an invalid argument")
def test_a_closed_pipe_ends_it_quietly(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    environment = {**os.environ, "PYTHONPATH": str(Path(limiar.__file__).parents[1])}
    command = [sys.executable, "-m", "limiar", "--help", "--data-dir", str(tmp_path)]
    ended = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, env=environment, check=False)
    os.close(writer)
    assert (ended.returncode, b"Error" in ended.stderr) == (1, False)
