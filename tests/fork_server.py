"""Run a script in a process that is forked from a server, and so skips about ten seconds of imports."""

import multiprocessing
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["fork_server_preload"])


def run_forked(script, *arguments, **variables):
    """Behave as `python -c script *arguments`, with `variables` added to the environment and the output captured."""
    argv = ["chartsift", *map(str, arguments)]
    readers, writers = zip(*(_CONTEXT.Pipe(duplex=False) for _ in range(2)), strict=True)
    process = _CONTEXT.Process(target=_execute_script, args=(script, argv, os.environ | variables, writers))
    process.start()
    for writer in writers:
        writer.close()
    with ThreadPoolExecutor(len(readers)) as executor:
        stdout, stderr = executor.map(_read_pipe, readers)
    process.join()
    return subprocess.CompletedProcess(argv, process.exitcode, stdout, stderr)


def _read_pipe(reader):
    with reader, open(reader.fileno(), encoding="utf-8", closefd=False) as file:
        return file.read()


def _execute_script(script, argv, environment, writers):
    for descriptor, writer in enumerate(writers, 1):
        os.dup2(writer.fileno(), descriptor)
        writer.close()
    # The inherited streams have cached that their files are seekable, which a pipe is not.
    sys.stdout, sys.stderr = (os.fdopen(descriptor, "w", encoding="utf-8", closefd=False) for descriptor in (1, 2))
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = argv
    exec(script, {"__name__": "__main__"})
