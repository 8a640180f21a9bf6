"""Pass parsed documents from `prepare` to `derive` when both run in one process."""

from chartsift.languages.pack import LanguagePack
from chartsift.nlp.document import Document


class DocumentCache:
    """Holds one batch. A miss, as under Airflow, where each stage is a task, only costs a second parse."""

    def __init__(self) -> None:
        self._documents: dict[tuple[str, str], Document] = {}

    def clear(self) -> None:
        self._documents.clear()

    def add(self, document: Document) -> None:
        self._documents[document.pack.code, document.text] = document

    def take(self, text: str, pack: LanguagePack) -> Document:
        return self._documents.pop((pack.code, text), None) or Document(text, pack)
