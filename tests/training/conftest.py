import json
import random
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from support import parse_marked_text, write_json_lines


class ChatHandler(BaseHTTPRequestHandler):
    """A mock chat completions API. It lists known words of the last sentence, and always invents "tumour"."""

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        sentence = body["messages"][-1]["content"]
        request = {**body, "path": self.path, "authorization": self.headers["Authorization"], "sentence": sentence}
        self.server.requests.append(request)
        answer = {
            "lesion": [word.title() for word in ("nodule", "plaque", "ulcer", "mole") if word in sentence] + ["tumour"],
            "site": [term for term in ("scalp", "left forearm", "shin", "chest") if term in sentence],
        }
        status, choice = self.server.get_status(request), self.server.create_choice(request, json.dumps(answer))
        error = {"code": "mock_error", "message": sentence}
        self.send_response(status)
        self.send_header("Location", "/elsewhere")
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [choice]} if status == 200 else {"error": error}).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def chat_server():
    with ThreadingHTTPServer(("127.0.0.1", 0), ChatHandler) as server:
        server.url, server.requests = f"http://127.0.0.1:{server.server_port}/v1", []
        server.get_status = lambda request: 200
        server.create_choice = lambda request, content: {"message": {"content": content}}
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def examples_path():
    sentences = [
        "Mr. Ignatius Okonkwo has a [cyst|lesion] on the [neck|site].",
        "He feels well.",
        "A [wart|lesion] was frozen.",
    ]
    return write_json_lines("examples.jsonl", map(parse_marked_text, sentences))


@pytest.fixture
def ward_texts():
    """The abbreviation "tbk" has the contexts of "tobacco", and a clinician's name occurs only with "tobacco"."""
    choose, texts = random.Random(0).choice, []
    for index in range(200):
        smoking = (
            f"{choose(['Denies', 'Current', 'Heavy'])} {choose(['tobacco', 'tbk'])} use {choose(['daily', 'today'])}."
        )
        symptom = (
            f"{choose(['Mild', 'Severe'])} {choose(['cough', 'rash', 'nausea'])} since {choose(['lunch', 'night'])}."
        )
        texts.append(f"{symptom} {smoking}" + " Dr Quillfeather gave a tobacco cessation leaflet." * (index % 10 == 0))
    return texts
