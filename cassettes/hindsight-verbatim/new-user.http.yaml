version: 1
fingerprint: 1b7bd1e644ffa125
interactions:
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-new-user-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"detail":"Bank ''memcontract-new-user-00000000000000000000'' not found"}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-new-user-newcomer-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"detail":"Bank ''memcontract-new-user-newcomer-00000000000000000000'' not found"}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-new-user-00000000000000000000/memories
      headers:
        x-memcontract-step: ['1.0']
      body: '{"items":[{"content":"user: I own a hurdy-gurdy."}],"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"success":true,"bank_id":"memcontract-new-user-00000000000000000000","items_count":1,"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_ids":null,"usage":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-new-user-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:34.168383+00:00","updated_at":"2026-12-25T06:15:34.168383+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":10,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"071d68c2-2159-4a56-8741-c17f2b09d6e2","status":"pending","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-new-user-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:34.168383+00:00","updated_at":"2026-12-25T06:15:34.168383+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":10,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"071d68c2-2159-4a56-8741-c17f2b09d6e2","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-new-user-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"completed","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:34.168383+00:00","updated_at":"2026-12-25T06:15:36.205838+00:00","completed_at":"2026-12-25T06:15:36.205838+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":10,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"071d68c2-2159-4a56-8741-c17f2b09d6e2","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-new-user-00000000000000000000/operations?limit=100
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
        string: '{"bank_id":"memcontract-new-user-00000000000000000000","total":2,"limit":100,"offset":0,"operations":[{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:34.168383+00:00","updated_at":"2026-12-25T06:15:36.205838+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null},{"id":"071d68c2-2159-4a56-8741-c17f2b09d6e2","task_type":"retain","operation_id":"071d68c2-2159-4a56-8741-c17f2b09d6e2","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:34.168383+00:00","updated_at":"2026-12-25T06:15:36.205838+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:35.925986+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}}]}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-new-user-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"items":[{"id":"140a55be-f87f-4f8e-803e-73d20897765a","text":"user: I own a hurdy-gurdy.","context":"","date":"2026-12-25T06:15:35.407984+00:00","fact_type":"world","document_id":"b279844b-c583-4c94-b611-8f5bcc92f837","mentioned_at":"2026-12-25T06:15:35.407984+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-new-user-00000000000000000000_b279844b-c583-4c94-b611-8f5bcc92f837_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:35.700443+00:00","source_memory_ids":[]}],"total":1,"limit":500,"offset":0}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-new-user-00000000000000000000/memories/recall
      headers:
        x-memcontract-step: ['2.0']
      body: '{"max_tokens":4096,"query":"Which instrument does the user own?"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"140a55be-f87f-4f8e-803e-73d20897765a","text":"user: I own a hurdy-gurdy.","type":"world","entities":null,"context":"","occurred_start":null,"occurred_end":null,"mentioned_at":"2026-12-25T06:15:35.407984+00:00","document_id":"b279844b-c583-4c94-b611-8f5bcc92f837","metadata":{},"chunk_id":"memcontract-new-user-00000000000000000000_b279844b-c583-4c94-b611-8f5bcc92f837_0","tags":[],"source_fact_ids":null,"scores":{"final":1.0999999916768708,"reranker":null,"semantic":null,"keyword":0.10000000149011612},"attachments":null}],"trace":null,"entities":null,"chunks":null,"source_facts":null,"source_facts_truncated":null}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-new-user-newcomer-00000000000000000000/memories/recall
      headers:
        x-memcontract-step: ['3.0']
      body: '{"max_tokens":4096,"query":"Which instrument does the user own?"}'
    response:
      status:
        code: 404
        message: Not Found
      headers:
        content-type: [application/json]
      body:
        string: '{"detail":"Bank ''memcontract-new-user-newcomer-00000000000000000000'' not found"}'
