version: 1
fingerprint: de93a15b45b7214d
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
      body: '{"items":[{"content":"user: Hello!\nassistant: Hello. How can I help?\nuser: Can you plan a trip for me?\nassistant: Of course. Is there anything that I should know?\nuser: I travel with a folding wheelchair."}],"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630"}'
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:26.951057+00:00","updated_at":"2026-12-25T06:15:26.951057+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":45,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"146b9157-f73d-44ab-8d76-fcf406095592","status":"pending","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:26.951057+00:00","updated_at":"2026-12-25T06:15:26.951057+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":45,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"146b9157-f73d-44ab-8d76-fcf406095592","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"completed","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:26.951057+00:00","updated_at":"2026-12-25T06:15:26.951057+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":45,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"146b9157-f73d-44ab-8d76-fcf406095592","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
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
        string: '{"bank_id":"memcontract-late-in-conversation-00000000000000000000","total":2,"limit":100,"offset":0,"operations":[{"id":"146b9157-f73d-44ab-8d76-fcf406095592","task_type":"retain","operation_id":"146b9157-f73d-44ab-8d76-fcf406095592","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:26.951057+00:00","updated_at":"2026-12-25T06:15:32.149705+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:31.327379+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:26.951057+00:00","updated_at":"2026-12-25T06:15:32.298777+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null}]}'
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
        string: '{"items":[{"id":"05532e38-053e-445d-b936-95b2d0c4ee62","text":"user: Hello!\nassistant: Hello. How can I help?\nuser: Can you plan a trip for me?\nassistant: Of course. Is there anything that I should know?\nuser: I travel with a folding wheelchair.","context":"","date":"2026-12-25T06:15:30.445717+00:00","fact_type":"world","document_id":"b4f9b0ab-8a19-4f0f-b800-e1a90be25b09","mentioned_at":"2026-12-25T06:15:30.445717+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-late-in-conversation-00000000000000000000_b4f9b0ab-8a19-4f0f-b800-e1a90be25b09_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:31.133024+00:00","source_memory_ids":[]}],"total":1,"limit":500,"offset":0}'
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
        string: '{"results":[{"id":"05532e38-053e-445d-b936-95b2d0c4ee62","text":"user: Hello!\nassistant: Hello. How can I help?\nuser: Can you plan a trip for me?\nassistant: Of course. Is there anything that I should know?\nuser: I travel with a folding wheelchair.","type":"world","entities":null,"context":"","occurred_start":null,"occurred_end":null,"mentioned_at":"2026-12-25T06:15:30.445717+00:00","document_id":"b4f9b0ab-8a19-4f0f-b800-e1a90be25b09","metadata":{},"chunk_id":"memcontract-late-in-conversation-00000000000000000000_b4f9b0ab-8a19-4f0f-b800-e1a90be25b09_0","tags":[],"source_fact_ids":null,"scores":{"final":1.09999998186335,"reranker":null,"semantic":0.4145718238609768,"keyword":0.4000000059604645},"attachments":null}],"trace":null,"entities":null,"chunks":null,"source_facts":null,"source_facts_truncated":null}'
