version: 1
fingerprint: 4b7539f995a7f595
interactions:
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-dislike-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"detail":"Bank ''memcontract-dislike-00000000000000000000'' not found"}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-dislike-00000000000000000000/memories
      headers:
        x-memcontract-step: ['1.0']
      body: '{"items":[{"content":"user: I do not like coriander."}],"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"success":true,"bank_id":"memcontract-dislike-00000000000000000000","items_count":1,"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_ids":null,"usage":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-dislike-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:26.866221+00:00","updated_at":"2026-12-25T06:15:26.866221+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":8,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"f9f2a0b8-a936-4405-9aa6-5240297a9b59","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-dislike-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"completed","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:26.866221+00:00","updated_at":"2026-12-25T06:15:31.741185+00:00","completed_at":"2026-12-25T06:15:31.741185+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":8,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"f9f2a0b8-a936-4405-9aa6-5240297a9b59","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-dislike-00000000000000000000/operations?limit=100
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
        string: '{"bank_id":"memcontract-dislike-00000000000000000000","total":2,"limit":100,"offset":0,"operations":[{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:26.866221+00:00","updated_at":"2026-12-25T06:15:31.741185+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null},{"id":"f9f2a0b8-a936-4405-9aa6-5240297a9b59","task_type":"retain","operation_id":"f9f2a0b8-a936-4405-9aa6-5240297a9b59","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:26.866221+00:00","updated_at":"2026-12-25T06:15:31.741185+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:31.117992+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}}]}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-dislike-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"items":[{"id":"1fafacbf-45f1-44ad-bc5e-c7184d35d196","text":"user: I do not like coriander.","context":"","date":"2026-12-25T06:15:29.676676+00:00","fact_type":"world","document_id":"e68d7c8a-bc2b-4e2a-96cf-7c23f15edb09","mentioned_at":"2026-12-25T06:15:29.676676+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-dislike-00000000000000000000_e68d7c8a-bc2b-4e2a-96cf-7c23f15edb09_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:30.452787+00:00","source_memory_ids":[]}],"total":1,"limit":500,"offset":0}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-dislike-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"items":[{"id":"1fafacbf-45f1-44ad-bc5e-c7184d35d196","text":"user: I do not like coriander.","context":"","date":"2026-12-25T06:15:29.676676+00:00","fact_type":"world","document_id":"e68d7c8a-bc2b-4e2a-96cf-7c23f15edb09","mentioned_at":"2026-12-25T06:15:29.676676+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-dislike-00000000000000000000_e68d7c8a-bc2b-4e2a-96cf-7c23f15edb09_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:30.452787+00:00","source_memory_ids":[]}],"total":1,"limit":500,"offset":0}'
