version: 1
fingerprint: 675f4505ebd88706
interactions:
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-system-prompt-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"detail":"Bank ''memcontract-system-prompt-00000000000000000000'' not found"}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-system-prompt-00000000000000000000/memories
      headers:
        x-memcontract-step: ['1.0']
      body: '{"items":[{"timestamp":"2026-03-10T09:00:00Z","content":"system: You are Quill, the helpdesk of the Lantern Library. Always be brief.\nuser: I prefer large-print books."}],"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"success":true,"bank_id":"memcontract-system-prompt-00000000000000000000","items_count":1,"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_ids":null,"usage":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-system-prompt-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:35:25.425836+00:00","updated_at":"2026-12-25T06:35:25.425836+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":27,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"73545069-8ecb-4481-865e-5b4fcac47147","status":"pending","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-system-prompt-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:35:25.425836+00:00","updated_at":"2026-12-25T06:35:25.425836+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":27,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"73545069-8ecb-4481-865e-5b4fcac47147","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-system-prompt-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"completed","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:35:25.425836+00:00","updated_at":"2026-12-25T06:35:48.295918+00:00","completed_at":"2026-12-25T06:35:48.295918+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":27,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"73545069-8ecb-4481-865e-5b4fcac47147","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-system-prompt-00000000000000000000/operations?limit=100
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
        string: '{"bank_id":"memcontract-system-prompt-00000000000000000000","total":2,"limit":100,"offset":0,"operations":[{"id":"73545069-8ecb-4481-865e-5b4fcac47147","task_type":"retain","operation_id":"73545069-8ecb-4481-865e-5b4fcac47147","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:35:25.425836+00:00","updated_at":"2026-12-25T06:35:48.295918+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:35:48.256598+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:35:25.425836+00:00","updated_at":"2026-12-25T06:35:48.295918+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null}]}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-system-prompt-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"items":[{"id":"6e0c1cd6-6d9b-456b-bc22-43640de31695","text":"User prefers large-print books | When: 2026-03-10T09:00:00+00:00 | Involving: user","context":"","date":"2026-03-10T09:00:00+00:00","fact_type":"experience","document_id":"be8d1261-2ac9-42a4-9fcd-5e5f7630da88","mentioned_at":"2026-03-10T09:00:00+00:00","occurred_start":"2026-03-10T09:00:00+00:00","occurred_end":"2026-03-10T09:00:00+00:00","entities":"Lantern Library, user","chunk_id":"memcontract-system-prompt-00000000000000000000_be8d1261-2ac9-42a4-9fcd-5e5f7630da88_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:35:48.221612+00:00","source_memory_ids":[]}],"total":1,"limit":500,"offset":0}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-system-prompt-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"items":[{"id":"6e0c1cd6-6d9b-456b-bc22-43640de31695","text":"User prefers large-print books | When: 2026-03-10T09:00:00+00:00 | Involving: user","context":"","date":"2026-03-10T09:00:00+00:00","fact_type":"experience","document_id":"be8d1261-2ac9-42a4-9fcd-5e5f7630da88","mentioned_at":"2026-03-10T09:00:00+00:00","occurred_start":"2026-03-10T09:00:00+00:00","occurred_end":"2026-03-10T09:00:00+00:00","entities":"Lantern Library, user","chunk_id":"memcontract-system-prompt-00000000000000000000_be8d1261-2ac9-42a4-9fcd-5e5f7630da88_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:35:48.221612+00:00","source_memory_ids":[]}],"total":1,"limit":500,"offset":0}'
