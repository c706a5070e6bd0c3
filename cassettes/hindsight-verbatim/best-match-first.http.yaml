version: 1
fingerprint: 15126b7b0589749b
interactions:
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-best-match-first-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"detail":"Bank ''memcontract-best-match-first-00000000000000000000'' not found"}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-best-match-first-00000000000000000000/memories
      headers:
        x-memcontract-step: ['1.0']
      body: '{"items":[{"content":"user: My favourite tea is lapsang souchong."}],"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"success":true,"bank_id":"memcontract-best-match-first-00000000000000000000","items_count":1,"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_ids":null,"usage":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-best-match-first-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:26.800647+00:00","updated_at":"2026-12-25T06:15:26.800647+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":12,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"93f2faef-0884-498c-8a1a-d04ba148baed","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-best-match-first-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"completed","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:26.800647+00:00","updated_at":"2026-12-25T06:15:30.946166+00:00","completed_at":"2026-12-25T06:15:30.946166+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":12,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"93f2faef-0884-498c-8a1a-d04ba148baed","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-best-match-first-00000000000000000000/operations?limit=100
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
        string: '{"bank_id":"memcontract-best-match-first-00000000000000000000","total":2,"limit":100,"offset":0,"operations":[{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:26.800647+00:00","updated_at":"2026-12-25T06:15:30.946166+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null},{"id":"93f2faef-0884-498c-8a1a-d04ba148baed","task_type":"retain","operation_id":"93f2faef-0884-498c-8a1a-d04ba148baed","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:26.800647+00:00","updated_at":"2026-12-25T06:15:30.946166+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:29.880299+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}}]}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-best-match-first-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"items":[{"id":"d19a067e-cdbf-4523-92fd-6e796c126ecb","text":"user: My favourite tea is lapsang souchong.","context":"","date":"2026-12-25T06:15:28.722248+00:00","fact_type":"world","document_id":"b050d825-a482-415a-a204-ec64736e34d4","mentioned_at":"2026-12-25T06:15:28.722248+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-best-match-first-00000000000000000000_b050d825-a482-415a-a204-ec64736e34d4_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:29.624689+00:00","source_memory_ids":[]}],"total":1,"limit":500,"offset":0}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-best-match-first-00000000000000000000/memories
      headers:
        x-memcontract-step: ['2.0']
      body: '{"items":[{"content":"user: I drive a yellow van."}],"async":true,"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"success":true,"bank_id":"memcontract-best-match-first-00000000000000000000","items_count":1,"async":true,"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","operation_ids":null,"usage":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-best-match-first-00000000000000000000/operations/46588cd3-e124-5fa5-a104-c7d1faa7e31f
      headers:
        x-memcontract-step: ['2.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"pending","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:31.818761+00:00","updated_at":"2026-12-25T06:15:31.818761+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":8,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"f91513a7-f1e5-4ce0-b412-9a4f72b692b8","status":"pending","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-best-match-first-00000000000000000000/operations/46588cd3-e124-5fa5-a104-c7d1faa7e31f
      headers:
        x-memcontract-step: ['2.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"pending","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:31.818761+00:00","updated_at":"2026-12-25T06:15:31.818761+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":8,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"f91513a7-f1e5-4ce0-b412-9a4f72b692b8","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-best-match-first-00000000000000000000/operations/46588cd3-e124-5fa5-a104-c7d1faa7e31f
      headers:
        x-memcontract-step: ['2.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"completed","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:31.818761+00:00","updated_at":"2026-12-25T06:15:34.274417+00:00","completed_at":"2026-12-25T06:15:34.274417+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":8,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"f91513a7-f1e5-4ce0-b412-9a4f72b692b8","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-best-match-first-00000000000000000000/operations?limit=100
      headers:
        x-memcontract-step: ['2.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"bank_id":"memcontract-best-match-first-00000000000000000000","total":4,"limit":100,"offset":0,"operations":[{"id":"f91513a7-f1e5-4ce0-b412-9a4f72b692b8","task_type":"retain","operation_id":"f91513a7-f1e5-4ce0-b412-9a4f72b692b8","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:31.818761+00:00","updated_at":"2026-12-25T06:15:34.274417+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:33.590751+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:31.818761+00:00","updated_at":"2026-12-25T06:15:34.274417+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null},{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:26.800647+00:00","updated_at":"2026-12-25T06:15:30.946166+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null},{"id":"93f2faef-0884-498c-8a1a-d04ba148baed","task_type":"retain","operation_id":"93f2faef-0884-498c-8a1a-d04ba148baed","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:26.800647+00:00","updated_at":"2026-12-25T06:15:30.946166+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:29.880299+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}}]}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-best-match-first-00000000000000000000/memories/list?limit=500&offset=0
      headers:
        x-memcontract-step: ['2.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"items":[{"id":"5e445378-5e29-4c1d-9651-637e0bf7c994","text":"user: I drive a yellow van.","context":"","date":"2026-12-25T06:15:32.493895+00:00","fact_type":"world","document_id":"7d5b2edf-08dd-4c8a-9ab3-966ae89b5240","mentioned_at":"2026-12-25T06:15:32.493895+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-best-match-first-00000000000000000000_7d5b2edf-08dd-4c8a-9ab3-966ae89b5240_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:33.217163+00:00","source_memory_ids":[]},{"id":"d19a067e-cdbf-4523-92fd-6e796c126ecb","text":"user: My favourite tea is lapsang souchong.","context":"","date":"2026-12-25T06:15:28.722248+00:00","fact_type":"world","document_id":"b050d825-a482-415a-a204-ec64736e34d4","mentioned_at":"2026-12-25T06:15:28.722248+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-best-match-first-00000000000000000000_b050d825-a482-415a-a204-ec64736e34d4_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:29.624689+00:00","source_memory_ids":[]}],"total":2,"limit":500,"offset":0}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-best-match-first-00000000000000000000/memories/recall
      headers:
        x-memcontract-step: ['3.0']
      body: '{"max_tokens":4096,"query":"What is the user''s favourite tea?"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"d19a067e-cdbf-4523-92fd-6e796c126ecb","text":"user: My favourite tea is lapsang souchong.","type":"world","entities":null,"context":"","occurred_start":null,"occurred_end":null,"mentioned_at":"2026-12-25T06:15:28.722248+00:00","document_id":"b050d825-a482-415a-a204-ec64736e34d4","metadata":{},"chunk_id":"memcontract-best-match-first-00000000000000000000_b050d825-a482-415a-a204-ec64736e34d4_0","tags":[],"source_fact_ids":null,"scores":{"final":1.099999958966134,"reranker":null,"semantic":0.5864731319860748,"keyword":0.30000001192092896},"attachments":null},{"id":"5e445378-5e29-4c1d-9651-637e0bf7c994","text":"user: I drive a yellow van.","type":"world","entities":null,"context":"","occurred_start":null,"occurred_end":null,"mentioned_at":"2026-12-25T06:15:32.493895+00:00","document_id":"7d5b2edf-08dd-4c8a-9ab3-966ae89b5240","metadata":{},"chunk_id":"memcontract-best-match-first-00000000000000000000_7d5b2edf-08dd-4c8a-9ab3-966ae89b5240_0","tags":[],"source_fact_ids":null,"scores":{"final":0.1099999982885762,"reranker":null,"semantic":null,"keyword":0.10000000149011612},"attachments":null}],"trace":null,"entities":null,"chunks":null,"source_facts":null,"source_facts_truncated":null}'
