from pathlib import Path

import pytest

from chartsift.errors import ChartsiftError
from chartsift.training.weak_labels.answer_cache import query_model
from chartsift.training.weak_labels.llm import NoAnswer, Prompt
from chartsift.training.weak_labels.server_llm import ServerModel, build_endpoint_url


def query_server(url, prompt_count):
    prompts = [Prompt((f"A mole of {size} mm.",), "lesion:", 1) for size in range(prompt_count)]
    return query_model(ServerModel(url, "local"), prompts, lambda answer: "Mole" in answer or None, Path("cache"))


def test_requests_are_retried_cached_and_resumed(chat_server):
    statuses = iter([503, *[200] * 8])
    chat_server.get_status = lambda request: next(statuses, 401)
    with pytest.raises(ChartsiftError, match="the server returned status 401"):
        query_server(chat_server.url, 20)
    chat_server.get_status, chat_server.requests = lambda request: 200, []
    assert query_server(chat_server.url, 20) == query_server(chat_server.url, 20) == [True] * 20
    assert len(chat_server.requests) == 12


@pytest.mark.parametrize("status", [400, 422])
def test_temperature_is_omitted_for_a_model_that_rejects_it(chat_server, caplog, status):
    chat_server.get_status = lambda request: status if "temperature" in request else 200
    assert query_server(chat_server.url, 20) == [True] * 20
    assert not any("temperature" in request for request in chat_server.requests[-12:])
    assert caplog.text.count("rejects `temperature`") == 1


def test_a_filtered_prompt_does_not_disable_temperature(chat_server):
    chat_server.get_status = lambda request: 400 if " 0 mm" in request["sentence"] else 200
    assert query_server(chat_server.url, 20) == [NoAnswer("status 400 (mock_error)"), *[True] * 19]
    assert all(request["temperature"] == 0 for request in chat_server.requests[-12:])


@pytest.mark.parametrize("path_suffix", ["", "/", "/chat/completions", "/chat/completions/"])
def test_query_string_is_preserved(chat_server, path_suffix):
    query_server(f"{chat_server.url}{path_suffix}?api-version=2024-10-21&route=a%2Fb/#fragment", 1)
    assert chat_server.requests[0]["path"] == "/v1/chat/completions?api-version=2024-10-21&route=a%2Fb/"


@pytest.mark.parametrize(
    "url", ["127.0.0.1:8000/s3cret", "http://127.0.0.1:s3cret/", "http://user:s3cret@127.0.0.1/v1"]
)
def test_invalid_url_is_refused_without_being_quoted(url):
    with pytest.raises(ChartsiftError, match="--server must") as error:
        build_endpoint_url(url)
    assert "s3cret" not in str(error.value)


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        ({"message": {"content": None}}, "null or empty content"),
        ({"message": {"content": " "}}, "null or empty content"),
        ({"message": {"refusal": "No."}}, "null or empty content"),
        ({"message": {"content": '"Mole", "Ul'}, "finish_reason": "length"}, "finish_reason `length`"),
        ({"message": {"content": "Please try later."}}, "an answer that is not in the examples' format"),
    ],
)
def test_unusable_answers_are_explained_and_not_cached(chat_server, choice, cause):
    create_valid_choice = chat_server.create_choice
    chat_server.create_choice = lambda request, content: choice
    with pytest.raises(ChartsiftError, match=cause):
        query_server(chat_server.url, 2)
    chat_server.create_choice = lambda request, content: (
        choice if " 0 mm" in request["sentence"] else create_valid_choice(request, content)
    )
    assert query_server(chat_server.url, 2) == [NoAnswer(cause), True]
    chat_server.create_choice, chat_server.requests = create_valid_choice, []
    assert query_server(chat_server.url, 2) == [True, True]
    assert len(chat_server.requests) == 1


def test_content_parts_are_joined(chat_server):
    parts = [{"type": "thinking", "thinking": []}, {"type": "text", "text": "Mo"}, {"type": "text", "text": "le"}]
    chat_server.create_choice = lambda request, content: {"message": {"content": parts}}
    assert query_server(chat_server.url, 1) == [True]


def test_redirect_is_not_followed(chat_server):
    chat_server.get_status = lambda request: 307
    with pytest.raises(ChartsiftError, match="the server returned status 307") as error:
        query_server(chat_server.url, 1)
    assert [request["path"] for request in chat_server.requests] == ["/v1/chat/completions"]
    assert "mole" not in str(error.value)
