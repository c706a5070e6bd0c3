"""The longer statements of the index. A `part` is one fragment of a record."""

TABLES = """
PRAGMA journal_mode = OFF;
CREATE TABLE part (record, position, conversation, trace, user, first, last, hit, speaks, asks, answers);
CREATE TABLE memory_call (record, position, PRIMARY KEY (record, position)) WITHOUT ROWID;
CREATE TABLE ending (digest INTEGER PRIMARY KEY, trace);
CREATE TABLE link (trace PRIMARY KEY, conversation) WITHOUT ROWID;
CREATE TABLE broken (line, cause, remedy, conversation, trace, user, list);
CREATE TABLE nameless (list PRIMARY KEY, trace) WITHOUT ROWID;
"""

GATHER_CONVERSATIONS = """
-- A "user" who only ever answers is the agent, whose messages belong to whoever asked.
UPDATE part SET trace = answers, user = NULL
WHERE answers IS NOT NULL AND trace NOT IN (SELECT trace FROM part WHERE asks AND conversation IS NULL);
UPDATE part
SET conversation = coalesce((SELECT conversation FROM link WHERE link.trace = part.trace), trace)
WHERE conversation IS NULL;
CREATE TABLE found AS
SELECT conversation AS id, coalesce(min(CASE WHEN asks THEN user END), min(user)) AS user,
       min(first) AS first, max(last) AS last, max(hit) AS hit, min(record) AS record
FROM part GROUP BY conversation HAVING max(speaks);
"""

STRAYS_TO_THEIR_USERS = """
-- A memory call that names only its user belongs to the conversation in which that user spoke last, or else next.
CREATE INDEX part_by_user ON part (user, record) WHERE speaks;
UPDATE part SET conversation = coalesce(
    (SELECT conversation FROM part AS said WHERE speaks AND user = part.user AND record < part.record
     ORDER BY record DESC),
    (SELECT conversation FROM part AS said WHERE speaks AND user = part.user ORDER BY record),
    conversation
)
WHERE (record, position) IN (SELECT * FROM memory_call) AND conversation NOT IN (SELECT id FROM found);
"""

FIRST_BROKEN_RECORDS = """
WITH placed AS (
    SELECT line, cause, remedy, coalesce(
        conversation,
        (SELECT conversation FROM link WHERE link.trace = broken.trace),
        (SELECT id FROM found WHERE id IN (broken.trace, broken.user)),
        (SELECT trace FROM nameless WHERE nameless.list = broken.list AND broken.user IS NULL),
        trace,
        'line ' || line
    ) AS name FROM broken
)
SELECT name, min(line), cause, remedy FROM placed
WHERE name IN (SELECT id FROM chosen) OR name NOT IN (SELECT id FROM found) GROUP BY name
"""
