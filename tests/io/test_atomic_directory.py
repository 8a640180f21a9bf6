import pytest

from chartsift.io.atomic import atomic_directory


def write_and_fail(path, file_name):
    with atomic_directory(path, "key", lambda directory: (directory / "checkpoint").exists()) as directory:
        (directory / file_name).touch()
        raise KeyboardInterrupt


@pytest.mark.parametrize(("file_name", "expected_names"), [("checkpoint", ["checkpoint", "new"]), ("other", ["new"])])
def test_failure_preserves_the_old_directory_and_only_resumable_state(tmp_path, file_name, expected_names):
    path = tmp_path / "models/model"
    path.mkdir(parents=True)
    (path / "old").touch()
    with pytest.raises(KeyboardInterrupt):
        write_and_fail(path, file_name)
    assert [child.name for child in path.iterdir()] == ["old"]

    with atomic_directory(path, "key", lambda _: False) as directory:
        (directory / "new").touch()
    assert sorted(child.name for child in path.iterdir()) == expected_names
    assert list(path.parent.iterdir()) == [path]
    assert path.stat().st_mode & 0o777 == 0o700
