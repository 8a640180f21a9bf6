"""The fork server's state: a run's imports and the package's hashes. It loads no model, which would start threads."""

import gc
from threading import RLock

from tqdm import tqdm

import chartsift.cli.main
import chartsift.cli.operations  # noqa: F401
from chartsift.runner.fingerprint import compute_fingerprint
from chartsift.settings import NlpSettings
from chartsift.stages.validate import import_suites
from memoization import memoize_package_hashes

import_suites()
memoize_package_hashes()
compute_fingerprint(NlpSettings())
# The default lock is a named semaphore, which a killed child would leak.
tqdm.set_lock(RLock())
gc.freeze()
