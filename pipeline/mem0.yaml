llm:
  provider: openai
  config:
    model: SmolLM2-1.7B-Instruct
    temperature: 0
    max_tokens: 200   # room for four memories; the model sometimes repeats itself until it is stopped
    api_key: unused
    openai_base_url: ${MEMCONTRACT_CHAT_URL:-http://127.0.0.1:18402/v1}
embedder:
  provider: openai
  config:
    model: all-MiniLM-L6-v2
    api_key: unused
    openai_base_url: ${MEMCONTRACT_EMBEDDINGS_URL:-http://127.0.0.1:18401/v1}
vector_store:
  provider: pgvector
  config:
    connection_string: ${MEMCONTRACT_POSTGRES_URL:-postgresql://postgres@127.0.0.1:18400/postgres}
    collection_name: mem0
    embedding_model_dims: 384
