import itertools
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from memcontract.adapters.base import Fact, Query, Settings
from memcontract.adapters.embeddings import Embedder, EmbeddingOptions
from memcontract.adapters.pgvector import PgvectorAdapter
from memcontract.base.errors import Refused, ServiceError
from tests.live.conftest import MANAGE
from tests.support.wire import SCOPE, WRITE_KEY, said

pytestmark = pytest.mark.live

TABLE = "CREATE TABLE memories (id serial PRIMARY KEY, user_id text, content text, embedding vector(384))"
TOPICS = [
    "is allergic to peanuts",
    "drives a diesel truck",
    "plays the violin",
    "has a mortgage with the bank",
    "supports a football club",
    "grows roses in the garden",
    "writes software in Python",
    "flies to Tokyo",
]


def configure(project, url, embeddings, target="", options=""):
    project.config(f"""
        [targets.table]
        adapter = "pgvector"
        base_url = "{url}"
        {target}
        [targets.table.options]
        table = "memories"
        embeddings = {{base_url = "{embeddings["base_url"]}", model = "{embeddings["model"]}"}}
        {options}
    """)


def connect(url, embeddings, **options):
    return PgvectorAdapter(Settings(base_url=url, options={"table": "memories", "embeddings": embeddings} | options))


def contents(database):
    return database.execute("SELECT * FROM memories ORDER BY id").fetchall()


@pytest.mark.parametrize(("durability", "findings"), [("", []), ("UNLOGGED", [("missing", 3)])])
def test_memories_survive_a_restart_unless_the_table_cannot(project, spare_postgres, embeddings, durability, findings):
    import psycopg

    url, name = spare_postgres
    with psycopg.connect(url) as database:
        database.execute(f"DROP TABLE IF EXISTS memories; {TABLE.replace('TABLE', f'{durability} TABLE')}")
        started, data = database.execute(
            "SELECT pg_postmaster_start_time(), current_setting('data_directory')"
        ).fetchone()
    # An immediate shutdown, after which PostgreSQL recovers as from a crash.
    crash = f"kill -QUIT $(head -n 1 '{data}/postmaster.pid'); '{MANAGE}' restart {name}"
    configure(project, url, embeddings, f'allow = ["restart"]\nrestart = {json.dumps(crash)}')
    steps = "steps: [add: fact, restart: service, {search: 'Which boat?', must_include: [Marigold]}]"
    project.case("boat", steps, fact="My boat is Marigold.")
    result = project.run("--live")
    assert (result.code, result.findings) == (len(findings), findings), result.text
    with psycopg.connect(url) as database:
        assert database.execute("SELECT pg_postmaster_start_time() > %s", [started]).fetchone() == (True,)
        assert contents(database) == []


def test_concurrent_writers_lose_nothing(database_url, embeddings):
    writers = [connect(database_url, embeddings, create_table=True) for _ in range(4)]
    texts = [f"Crate {number} is full." for number in range(96)]
    with ThreadPoolExecutor(24) as threads:
        runs = list(threads.map(lambda writer, text: writer.add(SCOPE, said(text)), itertools.cycle(writers), texts))
    stored = writers[0].list(SCOPE).memories
    assert sorted(memory.text for memory in stored) == sorted(texts)
    assert {memory.id for memory in stored} == {run.operations[0].id for run in runs}


def test_a_parallel_step_loses_nothing(project, database_url, embeddings):
    configure(project, database_url, embeddings, options="create_table = true")
    facts = {f"crate{number}": f"Crate {number} is full." for number in range(16)}
    steps = [{"parallel": [{"add": name} for name in facts]}, {"list": "all", "must_include": [*facts.values()]}]
    project.case("crates", json.dumps({"steps": steps}), **facts)
    assert project.run("--live").case["outcome"] == "passed"


def test_rollback_leaves_the_table_as_it_was_even_without_cleanup(database, database_url, embeddings):
    database.execute(f"{TABLE}; INSERT INTO memories (user_id, content) VALUES ('{SCOPE.user_id}', 'Rows')")
    before = contents(database)
    table = connect(database_url, embeddings, rollback=True)
    table.delete(SCOPE, "1")
    table.add(SCOPE, said("I sail."))
    with pytest.raises(Refused):
        table.add(SCOPE, said("A NUL: \0"))
    assert [memory.text for memory in table.list(SCOPE).memories] == ["I sail."]
    assert contents(database) == before
    table.close()
    assert contents(database) == before


def test_a_lost_rollback_connection_is_not_taken_for_lost_memories(database, database_url, embeddings):
    table = connect(database_url, embeddings, rollback=True, create_table=True)
    table.add(SCOPE, said("I sail."))
    database.execute(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
        " WHERE datname = current_database() AND application_name = 'memcontract'"
    )
    for _ in range(2):
        with pytest.raises(ServiceError):
            table.list(SCOPE)


def test_too_few_probes_lose_memories(project, database, database_url, embeddings):
    texts = [f"Customer {number} {topic}." for topic in TOPICS for number in range(20)]
    database.execute(TABLE)
    # More users than the 100 that the statistics name: else the planner expects a new one to have no rows, and sorts.
    for text, vector in zip(texts, Embedder(EmbeddingOptions(**embeddings), Settings())(texts), strict=True):
        database.execute(
            "INSERT INTO memories (user_id, content, embedding) SELECT n, %s, %s FROM generate_series(1, 120) n",
            [text, str(vector)],
        )
    database.execute("CREATE INDEX nearest ON memories USING ivfflat (embedding vector_cosine_ops) WITH (lists = 40)")
    database.execute("ANALYZE memories")
    facts = [f"The customer {topic}." for topic in TOPICS]
    steps = [{"seed": facts}, {"search": "What is known about the customer?", "must_include": facts}]
    project.case("profile", json.dumps({"steps": steps}))

    def outcome(session):
        configure(project, database_url, embeddings, options=f"session = {session}")
        result = project.run("--live")
        return result.code, set(result.findings)

    assert outcome("{ivfflat.probes = 1}") == (1, {("missing", 2)})
    assert outcome("{ivfflat.probes = 40}") == (0, set())
    # With that many probes the planner may prefer an exact scan, so also make it use the index.
    assert outcome("{ivfflat.probes = 40, enable_seqscan = false}") == (0, set())


@pytest.mark.parametrize("distance", ["cosine", "inner_product", "l2", "l1"])
def test_a_teams_own_table(database, database_url, embeddings, distance):
    database.execute(
        'CREATE SCHEMA agent; CREATE TABLE agent."Notes"'
        ' (key text PRIMARY KEY, "user" text, "te""xt" text, v halfvec(384), extra json, tenant int NOT NULL)'
    )
    columns = {"id": "key", "user": "user", "text": 'te"xt', "embedding": "v", "metadata": "extra"}
    options = {"table": "agent.Notes", "columns": columns, "ids": "uuid", "values": {"tenant": 7}}
    table = connect(database_url, embeddings, distance=distance, **options)
    facts = [Fact(text="Plays the violin", metadata={"it's": 1}), Fact(text="Owns a '); DROP TABLE boat %s {id}")]
    table.seed(SCOPE, facts, WRITE_KEY)
    best, worst = table.search(SCOPE, Query(text="Which instrument?"))
    assert [best.text, worst.text] == [fact.text for fact in facts]
    assert table.search(SCOPE, Query(text="Which instrument?", threshold=(best.score + worst.score) / 2)) == [best]
    assert table.search(SCOPE, Query(text="Which instrument?", filters={"it's": 1})) == [best]


@pytest.mark.parametrize(
    ("table", "options", "message"),
    [
        (TABLE, {"session": {"ivfflat.probs": 3}}, "ivfflat.probs"),
        (TABLE, {"columns": {"text": "body"}}, '"body"'),
        (TABLE, {"table": "notes"}, '"notes" does not exist'),
        (TABLE.replace("384", "3"), {}, "expected 3 dimensions"),
    ],
)
def test_a_wrong_setting_is_an_error_and_no_refusal(database, database_url, embeddings, table, options, message):
    database.execute(table)
    with pytest.raises(ServiceError, match=message) as raised:
        connect(database_url, embeddings, **options).add(SCOPE, said("I sail."))
    assert (type(raised.value), raised.value.transient, raised.value.not_accepted) == (ServiceError, False, True)
