version: 1
fingerprint: c1eca8f60533eb84
interactions:
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-late-in-conversation-00000000000000000000/memories/list?limit=500&offset=0
      headers:
        x-memcontract-step: [start]
      body: null
    response:
      status:
        code: 404
        message: Not Found
      headers:
        content-type: [application/json]
      body:
        string: '{"detail":"Bank ''memcontract-late-in-conversation-00000000000000000000'' not found"}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-late-in-conversation-00000000000000000000/memories
      headers:
        x-memcontract-step: ['1.0']
      body: '{"items":[{"timestamp":"2026-03-10T09:00:00Z","content":"user: Hello!\nassistant: Hello. How can I help?\nuser: Can you plan a trip for me?\nassistant: Of course. Is there anything that I should know?\nuser: I travel with a folding wheelchair."}],"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"success":true,"bank_id":"memcontract-late-in-conversation-00000000000000000000","items_count":1,"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_ids":null,"usage":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-late-in-conversation-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
      headers:
        x-memcontract-step: ['1.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:29:19.606068+00:00","updated_at":"2026-12-25T06:29:19.606068+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":45,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"08bd5ce3-5346-4e09-8206-8fe70b8b6114","status":"pending","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-late-in-conversation-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
      headers:
        x-memcontract-step: ['1.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:29:19.606068+00:00","updated_at":"2026-12-25T06:29:19.606068+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":45,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"08bd5ce3-5346-4e09-8206-8fe70b8b6114","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-late-in-conversation-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
      headers:
        x-memcontract-step: ['1.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"completed","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:29:19.606068+00:00","updated_at":"2026-12-25T06:29:39.249707+00:00","completed_at":"2026-12-25T06:29:39.249707+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":45,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"08bd5ce3-5346-4e09-8206-8fe70b8b6114","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-late-in-conversation-00000000000000000000/operations?limit=100
      headers:
        x-memcontract-step: ['1.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"bank_id":"memcontract-late-in-conversation-00000000000000000000","total":2,"limit":100,"offset":0,"operations":[{"id":"08bd5ce3-5346-4e09-8206-8fe70b8b6114","task_type":"retain","operation_id":"08bd5ce3-5346-4e09-8206-8fe70b8b6114","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:29:19.606068+00:00","updated_at":"2026-12-25T06:29:39.249707+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:29:39.197520+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:29:19.606068+00:00","updated_at":"2026-12-25T06:29:39.249707+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null}]}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-late-in-conversation-00000000000000000000/memories/list?limit=500&offset=0
      headers:
        x-memcontract-step: ['1.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"items":[{"id":"4c4a3c17-d36c-413f-9f35-b1c09ddacf10","text":"User plans a trip | When: 2026-03-10T09:00:00+00:00 | Involving: user","context":"","date":"2026-03-10T09:00:00+00:00","fact_type":"experience","document_id":"573f455c-870e-40ae-90dc-5b9e2fc39197","mentioned_at":"2026-03-10T09:00:00+00:00","occurred_start":"2026-03-10T09:00:00+00:00","occurred_end":"2026-03-10T09:00:00+00:00","entities":"user","chunk_id":"memcontract-late-in-conversation-00000000000000000000_573f455c-870e-40ae-90dc-5b9e2fc39197_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:29:39.155006+00:00","source_memory_ids":[]}],"total":1,"limit":500,"offset":0}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-late-in-conversation-00000000000000000000/memories/recall
      headers:
        x-memcontract-step: ['2.0']
      body: '{"max_tokens":4096,"query":"What does the user travel with?"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"4c4a3c17-d36c-413f-9f35-b1c09ddacf10","text":"User plans a trip | When: 2026-03-10T09:00:00+00:00 | Involving: user","type":"experience","entities":["user"],"context":"","occurred_start":"2026-03-10T09:00:00+00:00","occurred_end":"2026-03-10T09:00:00+00:00","mentioned_at":"2026-03-10T09:00:00+00:00","document_id":"573f455c-870e-40ae-90dc-5b9e2fc39197","metadata":{},"chunk_id":"memcontract-late-in-conversation-00000000000000000000_573f455c-870e-40ae-90dc-5b9e2fc39197_0","tags":[],"source_fact_ids":null,"scores":{"final":0.9411530887267884,"reranker":null,"semantic":0.3083209579182248,"keyword":0.30000001192092896},"attachments":null}],"trace":null,"entities":{"user":{"entity_id":"f9a2c7d6-6f81-458f-86dc-ea19cb984329","canonical_name":"user","observations":[]}},"chunks":null,"source_facts":null,"source_facts_truncated":null}'
