"""A language model on an OpenAI-compatible server."""

import logging
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from typing import Any

import urllib3
from urllib3.exceptions import HTTPError, LocationParseError

from chartsift.errors import ChartsiftError, describe_error
from chartsift.training.weak_labels.llm import BATCH_SIZE, NoAnswer, Prompt

logger = logging.getLogger("chartsift")

_ENDPOINT_PATH = "/chat/completions"
_TIMEOUT_SECONDS = 120
# These can apply to one prompt only, as a content filter's do.
_REJECTION_STATUSES = {400, 413, 422}
_INCOMPLETE_FINISH_REASONS = ("length", "content_filter")
_RETRY_POLICY = urllib3.Retry(
    5, backoff_factor=0.5, status_forcelist=(408, 429, 500, 502, 503, 504), allowed_methods=None, raise_on_status=False
)


class ServerModel:
    def __init__(self, base_url: str, model_name: str, api_key: str | None = None) -> None:
        self._model_name, self._url = model_name, build_endpoint_url(base_url)
        self.cache_key = f"{model_name} at {self._url}"
        headers = {"Authorization": f"Bearer {api_key}"} if api_key else {}
        self._pool = urllib3.PoolManager(
            headers=headers, retries=_RETRY_POLICY, timeout=_TIMEOUT_SECONDS, maxsize=BATCH_SIZE
        )
        # urllib3's retry warnings quote the query string, which can hold a key.
        logging.getLogger("urllib3.connectionpool").setLevel(logging.ERROR)
        # None until a request succeeds.
        self._supports_temperature: bool | None = None

    def generate_answers(self, prompts: Sequence[Prompt]) -> Iterator[str | NoAnswer]:
        was_support_unknown = self._supports_temperature is None
        with ThreadPoolExecutor(BATCH_SIZE) as executor:
            yield from executor.map(self._request_answer, prompts)
        if was_support_unknown and self._supports_temperature is False:
            logger.warning("The model rejects `temperature`, so it runs at its default, and its answers can vary.")

    def _request_answer(self, prompt: Prompt) -> str | NoAnswer:
        supports_temperature = self._supports_temperature
        sends_temperature = supports_temperature is not False
        response = self._post_prompt(prompt, sends_temperature)
        # Reasoning models reject `temperature`, and servers word that error differently, so retry without it.
        if response.status in _REJECTION_STATUSES and supports_temperature is None:
            sends_temperature = False
            response = self._post_prompt(prompt, sends_temperature)
        if response.status in _REJECTION_STATUSES:
            return NoAnswer(_describe_status(response))
        if response.status != HTTPStatus.OK:
            raise ChartsiftError(
                f"the server returned {_describe_status(response)}; check --server, --llm and CHARTSIFT_LLM_KEY"
            )
        self._supports_temperature = self._supports_temperature or sends_temperature
        try:
            return _parse_choice(response.json()["choices"][0])
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise ChartsiftError(f"the server's response is not a chat completion: {describe_error(error)}") from None

    def _post_prompt(self, prompt: Prompt, sends_temperature: bool) -> urllib3.BaseHTTPResponse:
        body: dict[str, Any] = {"model": self._model_name, "messages": prompt.to_messages()}
        if sends_temperature:
            body["temperature"] = 0
        try:
            # A redirect would send the text to a server that the user did not name.
            return self._pool.request("POST", self._url, json=body, redirect=False)
        except HTTPError as error:
            cause = type(getattr(error, "reason", None) or error).__name__
            raise ChartsiftError(f"the server did not respond ({cause}); run the same command to resume") from None


def build_endpoint_url(base_url: str) -> str:
    """Append the endpoint to the URL's path, and keep its query string. Errors omit the URL, which can hold a key."""
    try:
        url = urllib3.util.parse_url(base_url.strip())
    except LocationParseError:
        url = urllib3.util.Url()
    if url.scheme not in {"http", "https"} or not url.host:
        raise ChartsiftError("--server must be an HTTP or HTTPS URL, such as http://localhost:8000/v1")
    if url.auth:
        raise ChartsiftError("--server must not contain a user name or password; set CHARTSIFT_LLM_KEY to the API key")
    path = (url.path or "").rstrip("/").removesuffix(_ENDPOINT_PATH) + _ENDPOINT_PATH
    return url._replace(path=path, fragment=None).url


def _parse_choice(choice: dict[str, Any]) -> str | NoAnswer:
    if (finish_reason := choice.get("finish_reason")) in _INCOMPLETE_FINISH_REASONS:
        return NoAnswer(f"finish_reason `{finish_reason}`")
    content = choice["message"].get("content") or ""
    if isinstance(content, list):
        content = "".join(part["text"] for part in content if part["type"] == "text")
    return str(content) if content.strip() else NoAnswer("null or empty content")


def _describe_status(response: urllib3.BaseHTTPResponse) -> str:
    """Include the error's code, but not its message, which can quote the prompt or the key."""
    error_code = re.search(rb'"code":\s*"([a-zA-Z_]{1,40})"', response.data)
    return f"status {response.status}" + (f" ({error_code[1].decode()})" if error_code else "")
