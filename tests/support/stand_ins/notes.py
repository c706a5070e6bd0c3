"""An in-house service with a wire format of its own, and the options that describe it to the `http` adapter."""

from itertools import count

from tests.support.stand_ins.base import StandIn, find, ranked, require
from tests.support.wire import KEY

OPTIONS = {
    "headers": {"X-Api-Key": "{{api_key}}"},
    "consistent_reads": True,
    "memory": {"id": "number", "text": "note", "owner": "customer", "metadata": "labels", "score": "score"},
    "add": {
        "request": "POST /customers/{{user_id}}/chats",
        "body": {"turns": "{{ messages[].{by: role, said: content} }}", "labels": "{{metadata}}"},
        "run_id": "job",
    },
    "seed": {
        "request": "POST /customers/{{user_id}}/notes",
        "body": {"note": "{{text}}", "labels": "{{metadata}}"},
        "created": "number",
    },
    "poll": {"request": "GET /jobs/{{run_id}}", "status": "state", "running": "busy", "created": "notes"},
    "search": {
        "request": "GET /customers/{{user_id}}/search",
        "query": {"q": "{{query}}", "n": "{{limit}}"},
        "memories": "@",
    },
    "list": {
        "request": "GET /customers/{{user_id}}/notes",
        "query": {"skip": "{{offset}}", "take": "{{page_size}}"},
        "memories": "data",
    },
    "update": {"request": "PUT /notes/{{id}}", "body": {"note": "{{text}}"}},
    "delete": {"request": "DELETE /notes/{{id}}"},
}


class NotesStandIn(StandIn):
    authorization = ("X-Api-Key", KEY)
    routes = (
        ("POST", "/customers/*/chats", "chat"),
        ("POST", "/customers/*/notes", "note"),
        ("GET", "/customers/*/notes", "list"),
        ("GET", "/customers/*/search", "search"),
        ("GET", "/jobs/*", "job"),
        ("PUT", "/notes/*", "update"),
        ("DELETE", "/notes/*", "delete"),
    )
    most_in_a_page = 40

    def __init__(self):
        super().__init__()
        self.notes, self.jobs, self.numbers = {}, {}, count(1)

    def note(self, body, params, customer):
        number = next(self.numbers)
        self.notes[str(number)] = {"number": number, "customer": customer, **body}
        return {"number": number}

    def chat(self, body, params, customer):
        require(body["turns"])
        said = [{"note": turn["said"], "labels": body.get("labels")} for turn in body["turns"] if turn["by"] == "user"]
        done = {"state": "DONE", "notes": [self.note(note, params, customer)["number"] for note in said]}
        job = next(self.numbers)
        self.jobs[str(job)] = [{"state": "busy"}, done]
        return {"job": job}

    def job(self, body, params, job):
        states = find(self.jobs, job)
        return states.pop(0) if len(states) > 1 else states[0]

    def of(self, customer):
        return [note for note in self.notes.values() if note["customer"] == customer]

    def list(self, body, params, customer):
        return {"data": self.of(customer)[int(params["skip"]) :][: min(int(params["take"]), self.most_in_a_page)]}

    def search(self, body, params, customer):
        return ranked(self.of(customer), "note", params["q"])[: int(params["n"])]

    def update(self, body, params, number):
        find(self.notes, number).update(body)

    def delete(self, body, params, number):
        del self.notes[str(find(self.notes, number)["number"])]
