"""Values derived from the site's secret: pseudonyms, date shifts and digests. Stored outputs depend on each formula."""

import hmac
import secrets
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path

from chartsift.errors import ChartsiftError
from chartsift.io.atomic import atomic_write

_MIN_LENGTH, _MIN_DISTINCT_CHARACTERS = 24, 8
MAX_SHIFT_DAYS = 365


class Key:
    def __init__(self, secret: str) -> None:
        secret = secret.strip()
        is_periodic = secret in (secret + secret)[1:-1]
        if len(secret) < _MIN_LENGTH or len(set(secret)) < _MIN_DISTINCT_CHARACTERS or is_periodic:
            raise ChartsiftError(
                f"the key is weak: give {_MIN_LENGTH} or more random characters, as from `openssl rand -hex 32`"
            )
        self._keyed_hmac = hmac.new(secret.encode(), digestmod="sha256")

    def digest(self, purpose: str, value: str) -> str:
        mac = self._keyed_hmac.copy()
        mac.update(f"{purpose}\0{value}".encode(errors="surrogatepass"))
        return mac.digest()[:16].hex()

    def derive_integer(self, purpose: str, value: str, modulus: int) -> int:
        return int(self.digest(purpose, value), 16) % modulus

    def derive_date_shift(self, patient_id: str) -> int:
        """Return days from -365 to -1, so that a date always moves, and never into the future."""
        return -1 - self.derive_integer("shift", patient_id, MAX_SHIFT_DAYS)

    def derive_calendar_offset(self, patient_id: str) -> int:
        """Return days from -182 to 182, independent of the date shift.

        A value that is computed from a note's calendar year would change on the true 1 January, and the shifted date of
        that change would reveal the shift. With this offset, it changes on a day that only the key determines.
        """
        return self.derive_integer("calendar", patient_id, 365) - 182

    def mask_time(self, context: str, microseconds: int) -> int:
        """Add a keyed offset, so that the time is comparable only with others of the same `context`."""
        return microseconds + self.derive_integer("time", context, 1 << 62)


def get_key_path() -> Path:
    return user_data_path("chartsift") / "key"


def load_local_key() -> Key:
    """Return the key of this user on this machine, generating it on first use."""
    path = get_key_path()
    if not path.exists():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            if not path.exists():
                with atomic_write(path, mode=0o600) as file:
                    file.write(secrets.token_hex(32) + "\n")
    return Key(path.read_text(encoding="utf-8"))
