"""What `init --adapter http` writes."""

STARTER = """\
# As written, this describes `memcontract serve`. Change the requests and paths to those of your service.
base_url = "${MEMORY_URL:-http://127.0.0.1:8765}"
# api_key_env = "MEMORY_API_KEY"

[targets.NAME.options.memory]
id = "id"
text = "content"
owner = "user_id"

[targets.NAME.options.add]
request = "POST /v1/memories"
body = {user_id = "{{user_id}}", input = {conversation = {messages = "{{messages}}"}}}
run_id = "run_id"

[targets.NAME.options.seed]
request = "POST /v1/memories"
body.user_id = "{{user_id}}"
body.input.pre_extracted.items = "{{ facts[].{content: text, topic: 'UserKnowledge'} }}"
run_id = "run_id"

[targets.NAME.options.poll]
request = "GET /v1/runs/{{run_id}}"
status = "status"
created = "committed_operations.created[].memory_id"
updated = "committed_operations.updated[].memory_id"
deleted = "committed_operations.deleted[].memory_id"

[targets.NAME.options.search]
request = "POST /v1/memories/search"
body.user_id = "{{user_id}}"
body.query = "{{query}}"
body.retrieval_config = {retrieval_type = "hybrid", limit = "{{limit}}"}
memories = "memories"

[targets.NAME.options.list]
request = "POST /v1/memories/list"
body = {user_id = "{{user_id}}", limit = "{{page_size}}"}
memories = "memories"

[targets.NAME.options.delete]
request = "DELETE /v1/memories/{{id}}"
query = {user_id = "{{user_id}}"}
"""
