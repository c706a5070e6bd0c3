version: 1
fingerprint: 54d48e8a6c28555e
interactions:
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-limit-raised-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"detail":"Bank ''memcontract-limit-raised-00000000000000000000'' not found"}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-limit-raised-00000000000000000000/memories
      headers:
        x-memcontract-step: ['1.0']
      body: '{"items":[{"content":"user: My monthly book budget is 40 euros."}],"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"success":true,"bank_id":"memcontract-limit-raised-00000000000000000000","items_count":1,"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_ids":null,"usage":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-limit-raised-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:26.859214+00:00","updated_at":"2026-12-25T06:15:26.859214+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":11,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"a5643a2d-ec96-4fdb-a4f4-29b8d6aed671","status":"pending","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-limit-raised-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:26.859214+00:00","updated_at":"2026-12-25T06:15:26.859214+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":11,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"a5643a2d-ec96-4fdb-a4f4-29b8d6aed671","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-limit-raised-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"completed","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:26.859214+00:00","updated_at":"2026-12-25T06:15:31.570081+00:00","completed_at":"2026-12-25T06:15:31.570081+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":11,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"a5643a2d-ec96-4fdb-a4f4-29b8d6aed671","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-limit-raised-00000000000000000000/operations?limit=100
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
        string: '{"bank_id":"memcontract-limit-raised-00000000000000000000","total":2,"limit":100,"offset":0,"operations":[{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:26.859214+00:00","updated_at":"2026-12-25T06:15:31.570081+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null},{"id":"a5643a2d-ec96-4fdb-a4f4-29b8d6aed671","task_type":"retain","operation_id":"a5643a2d-ec96-4fdb-a4f4-29b8d6aed671","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:26.859214+00:00","updated_at":"2026-12-25T06:15:31.570081+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:30.914408+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}}]}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-limit-raised-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"items":[{"id":"881a6d9c-4711-4f98-abc6-56126f46210f","text":"user: My monthly book budget is 40 euros.","context":"","date":"2026-12-25T06:15:29.723615+00:00","fact_type":"world","document_id":"986d65d4-e8a4-47b5-bf36-19177a981856","mentioned_at":"2026-12-25T06:15:29.723615+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-limit-raised-00000000000000000000_986d65d4-e8a4-47b5-bf36-19177a981856_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:30.539292+00:00","source_memory_ids":[]}],"total":1,"limit":500,"offset":0}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-limit-raised-00000000000000000000/memories
      headers:
        x-memcontract-step: ['2.0']
      body: '{"items":[{"content":"user: Actually, my monthly book budget is now 65 euros."}],"async":true,"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"success":true,"bank_id":"memcontract-limit-raised-00000000000000000000","items_count":1,"async":true,"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","operation_ids":null,"usage":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-limit-raised-00000000000000000000/operations/46588cd3-e124-5fa5-a104-c7d1faa7e31f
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
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"pending","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:32.763717+00:00","updated_at":"2026-12-25T06:15:32.763717+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":14,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"eae9770b-1a85-4182-9b8d-c153dc15ebea","status":"pending","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-limit-raised-00000000000000000000/operations/46588cd3-e124-5fa5-a104-c7d1faa7e31f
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
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"pending","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:32.763717+00:00","updated_at":"2026-12-25T06:15:32.763717+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":14,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"eae9770b-1a85-4182-9b8d-c153dc15ebea","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-limit-raised-00000000000000000000/operations/46588cd3-e124-5fa5-a104-c7d1faa7e31f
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
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"completed","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:32.763717+00:00","updated_at":"2026-12-25T06:15:34.597348+00:00","completed_at":"2026-12-25T06:15:34.597348+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":14,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"eae9770b-1a85-4182-9b8d-c153dc15ebea","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-limit-raised-00000000000000000000/operations?limit=100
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
        string: '{"bank_id":"memcontract-limit-raised-00000000000000000000","total":4,"limit":100,"offset":0,"operations":[{"id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:32.763717+00:00","updated_at":"2026-12-25T06:15:34.597348+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null},{"id":"eae9770b-1a85-4182-9b8d-c153dc15ebea","task_type":"retain","operation_id":"eae9770b-1a85-4182-9b8d-c153dc15ebea","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:32.763717+00:00","updated_at":"2026-12-25T06:15:34.597348+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:34.382286+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:26.859214+00:00","updated_at":"2026-12-25T06:15:31.570081+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null},{"id":"a5643a2d-ec96-4fdb-a4f4-29b8d6aed671","task_type":"retain","operation_id":"a5643a2d-ec96-4fdb-a4f4-29b8d6aed671","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:26.859214+00:00","updated_at":"2026-12-25T06:15:31.570081+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:30.914408+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}}]}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-limit-raised-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"items":[{"id":"f862eba8-9304-4b62-9e44-c9e5cfbe5ea3","text":"user: Actually, my monthly book budget is now 65 euros.","context":"","date":"2026-12-25T06:15:33.479368+00:00","fact_type":"world","document_id":"e6c4b63a-e2c3-418d-8d5b-152781029451","mentioned_at":"2026-12-25T06:15:33.479368+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-limit-raised-00000000000000000000_e6c4b63a-e2c3-418d-8d5b-152781029451_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:34.120867+00:00","source_memory_ids":[]},{"id":"881a6d9c-4711-4f98-abc6-56126f46210f","text":"user: My monthly book budget is 40 euros.","context":"","date":"2026-12-25T06:15:29.723615+00:00","fact_type":"world","document_id":"986d65d4-e8a4-47b5-bf36-19177a981856","mentioned_at":"2026-12-25T06:15:29.723615+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-limit-raised-00000000000000000000_986d65d4-e8a4-47b5-bf36-19177a981856_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:30.539292+00:00","source_memory_ids":[]}],"total":2,"limit":500,"offset":0}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-limit-raised-00000000000000000000/memories/recall
      headers:
        x-memcontract-step: ['3.0']
      body: '{"max_tokens":4096,"query":"What is the monthly book budget?"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"f862eba8-9304-4b62-9e44-c9e5cfbe5ea3","text":"user: Actually, my monthly book budget is now 65 euros.","type":"world","entities":null,"context":"","occurred_start":null,"occurred_end":null,"mentioned_at":"2026-12-25T06:15:33.479368+00:00","document_id":"e6c4b63a-e2c3-418d-8d5b-152781029451","metadata":{},"chunk_id":"memcontract-limit-raised-00000000000000000000_e6c4b63a-e2c3-418d-8d5b-152781029451_0","tags":[],"source_fact_ids":null,"scores":{"final":1.0999999876361428,"reranker":null,"semantic":0.6829436232414033,"keyword":0.30000001192092896},"attachments":null},{"id":"881a6d9c-4711-4f98-abc6-56126f46210f","text":"user: My monthly book budget is 40 euros.","type":"world","entities":null,"context":"","occurred_start":null,"occurred_end":null,"mentioned_at":"2026-12-25T06:15:29.723615+00:00","document_id":"986d65d4-e8a4-47b5-bf36-19177a981856","metadata":{},"chunk_id":"memcontract-limit-raised-00000000000000000000_986d65d4-e8a4-47b5-bf36-19177a981856_0","tags":[],"source_fact_ids":null,"scores":{"final":0.10999999638173132,"reranker":null,"semantic":0.6719574332237244,"keyword":0.30000001192092896},"attachments":null}],"trace":null,"entities":null,"chunks":null,"source_facts":null,"source_facts_truncated":null}'
