"""A stand-in for OpenAI's chat completions, which refuses what its API reference says that it refuses.

Run as a program, it prints its address, hears every line as a question, and words every message alike.
"""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "sk-test-7f3a"
MODEL = "stand-in"
PARAMETERS = {"model", "messages", "response_format", "max_completion_tokens", "max_tokens", "temperature", "seed"}
KEYWORDS = {
    "type",
    "enum",
    "properties",
    "required",
    "additionalProperties",
    "items",
    "maxItems",
    "anyOf",
    "description",
}


def fault_in_schema(schema):
    if unknown := set(schema) - KEYWORDS:
        return f"{unknown} is not permitted"
    if "type" not in schema and "anyOf" not in schema:
        return "a schema must have a type"
    properties = schema.get("properties", {})
    is_closed = schema.get("additionalProperties") is False and sorted(schema.get("required", [])) == sorted(properties)
    if schema.get("type") == "object" and not is_closed:
        return "an object must require every property, and allow no other"
    inner = [*properties.values(), *schema.get("anyOf", []), *filter(None, [schema.get("items")])]
    return next(filter(None, map(fault_in_schema, inner)), None)


def fault_in_request(request):
    if unknown := set(request) - PARAMETERS:
        return f"Unrecognized request argument supplied: {unknown}"
    roles = {"system", "developer", "user", "assistant"}
    if not request["messages"] or not all(
        it["role"] in roles and isinstance(it["content"], str) for it in request["messages"]
    ):
        return "Invalid messages"
    if wanted := request.get("response_format", {}).get("json_schema"):
        if not re.fullmatch(r"[\w-]{1,64}", wanted["name"], re.ASCII) or wanted["schema"].get("type") != "object":
            return "Invalid json_schema"
        return fault_in_schema(wanted["schema"])
    return None


def purpose(request):
    return request["response_format"]["json_schema"]["name"]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        if self.path != "/v1/chat/completions" or request["model"] != MODEL:
            return self.refuse(404, "The model does not exist")
        if self.headers["Authorization"] != f"Bearer {KEY}":
            return self.refuse(401, "Incorrect API key provided")
        if fault := fault_in_request(request):
            return self.refuse(400, fault)
        answer = self.server.answer(request)
        if callable(answer):
            return answer(self)
        message = {"role": "assistant", "content": answer if isinstance(answer, str | None) else json.dumps(answer)}
        choices = [{"index": 0, "message": message, "finish_reason": "stop"}]
        return self.send(
            200, json.dumps({"id": "1", "object": "chat.completion", "created": 0, "model": MODEL, "choices": choices})
        )

    def refuse(self, status, message, **headers):
        self.send(
            status, json.dumps({"error": {"message": message, "type": "error", "param": None, "code": None}}), headers
        )

    def send(self, status, body, headers=None):
        self.send_response(status)
        for name, value in {
            "Content-Type": "application/json",
            "Content-Length": len(body.encode()),
            **(headers or {}),
        }.items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


class ModelServer(ThreadingHTTPServer):
    def __init__(self, answer=None):
        """`answer` takes a request. It gives the model's content, or a function that responds by itself."""
        super().__init__(("127.0.0.1", 0), Handler)
        self.answer, self.requests, self.closing = answer, [], threading.Event()
        self.address = f"http://127.0.0.1:{self.server_port}/v1"


def plain_answer(request):
    if purpose(request) == "understand":
        return {"acts": [{"act": "ask-most", "issue": None, "detail": None}]}
    return {"text": "Well, " + request["messages"][-1]["content"].rpartition("The message to say: ")[2][:200]}


if __name__ == "__main__":
    server = ModelServer(plain_answer)
    print(server.address, flush=True)
    server.serve_forever()
