version: 1
fingerprint: 44ec144ee719feb9
interactions:
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-suggestion-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"detail":"Bank ''memcontract-suggestion-00000000000000000000'' not found"}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-suggestion-00000000000000000000/memories
      headers:
        x-memcontract-step: ['1.0']
      body: '{"items":[{"content":"user: I have a bad left knee. Which sport should I try?\nassistant: You could try archery."}],"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"success":true,"bank_id":"memcontract-suggestion-00000000000000000000","items_count":1,"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_ids":null,"usage":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-suggestion-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:41.850349+00:00","updated_at":"2026-12-25T06:15:41.850349+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":23,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"2015e984-aa73-4bd5-a98c-349af7637c7f","status":"pending","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-suggestion-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:41.850349+00:00","updated_at":"2026-12-25T06:15:41.850349+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":23,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"2015e984-aa73-4bd5-a98c-349af7637c7f","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-suggestion-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"completed","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:41.850349+00:00","updated_at":"2026-12-25T06:15:46.262150+00:00","completed_at":"2026-12-25T06:15:46.262150+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":23,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"2015e984-aa73-4bd5-a98c-349af7637c7f","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-suggestion-00000000000000000000/operations?limit=100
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
        string: '{"bank_id":"memcontract-suggestion-00000000000000000000","total":2,"limit":100,"offset":0,"operations":[{"id":"2015e984-aa73-4bd5-a98c-349af7637c7f","task_type":"retain","operation_id":"2015e984-aa73-4bd5-a98c-349af7637c7f","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:41.850349+00:00","updated_at":"2026-12-25T06:15:46.262150+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:45.426492+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:41.850349+00:00","updated_at":"2026-12-25T06:15:46.262150+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null}]}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-suggestion-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"items":[{"id":"43fee862-6741-4777-b039-24e6e00466da","text":"user: I have a bad left knee. Which sport should I try?\nassistant: You could try archery.","context":"","date":"2026-12-25T06:15:44.026899+00:00","fact_type":"world","document_id":"0f1a3748-ed93-4f77-99b7-81034b2b9745","mentioned_at":"2026-12-25T06:15:44.026899+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-suggestion-00000000000000000000_0f1a3748-ed93-4f77-99b7-81034b2b9745_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:45.083413+00:00","source_memory_ids":[]}],"total":1,"limit":500,"offset":0}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-suggestion-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"items":[{"id":"43fee862-6741-4777-b039-24e6e00466da","text":"user: I have a bad left knee. Which sport should I try?\nassistant: You could try archery.","context":"","date":"2026-12-25T06:15:44.026899+00:00","fact_type":"world","document_id":"0f1a3748-ed93-4f77-99b7-81034b2b9745","mentioned_at":"2026-12-25T06:15:44.026899+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-suggestion-00000000000000000000_0f1a3748-ed93-4f77-99b7-81034b2b9745_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:45.083413+00:00","source_memory_ids":[]}],"total":1,"limit":500,"offset":0}'
