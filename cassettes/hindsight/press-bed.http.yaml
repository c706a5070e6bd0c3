version: 1
fingerprint: 3a69e6bee2f8b03f
interactions:
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-press-bed-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"detail":"Bank ''memcontract-press-bed-00000000000000000000'' not found"}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-press-bed-00000000000000000000/memories
      headers:
        x-memcontract-step: ['1.0']
      body: '{"items":[{"timestamp":"2026-03-10T09:00:00Z","content":"user: Bed two gets three sheets of packing, and only rubber-base warm black ink.\nassistant: Noted.","metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"}}],"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"success":true,"bank_id":"memcontract-press-bed-00000000000000000000","items_count":1,"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_ids":null,"usage":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-press-bed-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:31:30.107582+00:00","updated_at":"2026-12-25T06:31:30.107582+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":23,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"1cfa9738-960c-4ef7-8175-d20e09805f91","status":"pending","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-press-bed-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:31:30.107582+00:00","updated_at":"2026-12-25T06:31:30.107582+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":23,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"1cfa9738-960c-4ef7-8175-d20e09805f91","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-press-bed-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"completed","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:31:30.107582+00:00","updated_at":"2026-12-25T06:31:59.720656+00:00","completed_at":"2026-12-25T06:31:59.720656+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":23,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"1cfa9738-960c-4ef7-8175-d20e09805f91","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-press-bed-00000000000000000000/operations?limit=100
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
        string: '{"bank_id":"memcontract-press-bed-00000000000000000000","total":2,"limit":100,"offset":0,"operations":[{"id":"1cfa9738-960c-4ef7-8175-d20e09805f91","task_type":"retain","operation_id":"1cfa9738-960c-4ef7-8175-d20e09805f91","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:31:30.107582+00:00","updated_at":"2026-12-25T06:31:59.720656+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:31:59.608744+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:31:30.107582+00:00","updated_at":"2026-12-25T06:31:59.720656+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null}]}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-press-bed-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"items":[{"id":"012fbd4e-e847-4448-a9d2-5142197733e9","text":"User is printing on press-bed-letter-2 | When: 2026-03-10T09:00:00+00:00 | Involving: user","context":"","date":"2026-03-10T09:00:00+00:00","fact_type":"experience","document_id":"063b8e3e-ce76-4a13-9cc4-7d0f651b4180","mentioned_at":"2026-03-10T09:00:00+00:00","occurred_start":"2026-03-10T09:00:00+00:00","occurred_end":"2026-03-10T10:00:00+00:00","entities":"letterpress_shop, user, press-bed-letter-2","chunk_id":"memcontract-press-bed-00000000000000000000_063b8e3e-ce76-4a13-9cc4-7d0f651b4180_0","proof_count":1,"tags":[],"metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:31:59.551555+00:00","source_memory_ids":[]}],"total":1,"limit":500,"offset":0}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-press-bed-00000000000000000000/memories/recall
      headers:
        x-memcontract-step: ['2.0']
      body: '{"max_tokens":4096,"query":"What packing and ink go on bed two?"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"012fbd4e-e847-4448-a9d2-5142197733e9","text":"User is printing on press-bed-letter-2 | When: 2026-03-10T09:00:00+00:00 | Involving: user","type":"experience","entities":["press-bed-letter-2","user","letterpress_shop"],"context":"","occurred_start":"2026-03-10T09:00:00+00:00","occurred_end":"2026-03-10T10:00:00+00:00","mentioned_at":"2026-03-10T09:00:00+00:00","document_id":"063b8e3e-ce76-4a13-9cc4-7d0f651b4180","metadata":{"group":"letterpress_shop","press_id":"press-bed-letter-2"},"chunk_id":"memcontract-press-bed-00000000000000000000_063b8e3e-ce76-4a13-9cc4-7d0f651b4180_0","tags":[],"source_fact_ids":null,"scores":{"final":0.941152203466191,"reranker":null,"semantic":0.3531171574259666,"keyword":0.20000000298023224},"attachments":null}],"trace":null,"entities":{"press-bed-letter-2":{"entity_id":"e85cbc87-0f02-41d8-b09e-1969ca47d8fb","canonical_name":"press-bed-letter-2","observations":[]},"user":{"entity_id":"c6059241-b577-4064-bc11-8f6e31a13719","canonical_name":"user","observations":[]},"letterpress_shop":{"entity_id":"c5be6b0f-c59e-4517-ba13-40b452ed3248","canonical_name":"letterpress_shop","observations":[]}},"chunks":null,"source_facts":null,"source_facts_truncated":null}'
