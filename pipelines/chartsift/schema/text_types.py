"""Two string types, so that mypy rejects source text where de-identified text is expected."""

from typing import NewType

IdentifiableText = NewType("IdentifiableText", str)
# Only `chartsift.deid` creates values of this type.
DeidentifiedText = NewType("DeidentifiedText", str)
