"""Memoize two pure functions that otherwise take most of the time of a run on a few notes."""

from functools import cache

from chartsift.resources import PACKAGE_DIRECTORY
from chartsift.runner import fingerprint
from chartsift.stages.validate import import_suites


def memoize_package_hashes():
    """Hash each file in `PACKAGE_DIRECTORY` once. A test's own rules and models are still hashed on every call."""
    hash_file, hash_file_once = fingerprint._hash_file, cache(fingerprint._hash_file)
    fingerprint._hash_file = lambda path: (hash_file_once if PACKAGE_DIRECTORY in path.parents else hash_file)(path)


def memoize_validation():
    """Run Great Expectations once for each distinct table content and list of expectations."""
    import_suites()
    from chartsift.validation import suites

    run_suite, results = suites._run_suite, {}

    def run_suite_once(batch_definition, table_name, frame, expectations):
        key = repr([table_name, frame.dtypes.to_dict(), frame.to_dict("split"), list(map(vars, expectations))])
        if key not in results:
            results[key] = run_suite(batch_definition, table_name, frame, expectations)
        return list(results[key])

    suites._run_suite = run_suite_once
