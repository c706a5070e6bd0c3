version: 1
fingerprint: 7b25673ae8dbff0e
interactions:
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-forget-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"detail":"Bank ''memcontract-forget-00000000000000000000'' not found"}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-forget-00000000000000000000/memories
      headers:
        x-memcontract-step: ['1.0']
      body: '{"items":[{"content":"user: My spare key is under the blue flowerpot."}],"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"success":true,"bank_id":"memcontract-forget-00000000000000000000","items_count":1,"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_ids":null,"usage":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-forget-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:26.737123+00:00","updated_at":"2026-12-25T06:15:26.737123+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":12,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"756fc56d-7369-45a4-b3c9-56f318b53726","status":"pending","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-forget-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:26.737123+00:00","updated_at":"2026-12-25T06:15:26.737123+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":12,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"756fc56d-7369-45a4-b3c9-56f318b53726","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-forget-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"completed","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:26.737123+00:00","updated_at":"2026-12-25T06:15:30.862273+00:00","completed_at":"2026-12-25T06:15:30.862273+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":12,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"756fc56d-7369-45a4-b3c9-56f318b53726","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-forget-00000000000000000000/operations?limit=100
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
        string: '{"bank_id":"memcontract-forget-00000000000000000000","total":2,"limit":100,"offset":0,"operations":[{"id":"756fc56d-7369-45a4-b3c9-56f318b53726","task_type":"retain","operation_id":"756fc56d-7369-45a4-b3c9-56f318b53726","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:26.737123+00:00","updated_at":"2026-12-25T06:15:30.862273+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:29.832714+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:26.737123+00:00","updated_at":"2026-12-25T06:15:30.862273+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null}]}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-forget-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"items":[{"id":"ac3062bc-7201-45b3-bb68-80e705c63878","text":"user: My spare key is under the blue flowerpot.","context":"","date":"2026-12-25T06:15:28.538242+00:00","fact_type":"world","document_id":"acd042ab-2827-41ea-90c7-17bed0bb1177","mentioned_at":"2026-12-25T06:15:28.538242+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-forget-00000000000000000000_acd042ab-2827-41ea-90c7-17bed0bb1177_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:29.608438+00:00","source_memory_ids":[]}],"total":1,"limit":500,"offset":0}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-forget-00000000000000000000/memories
      headers:
        x-memcontract-step: ['2.0']
      body: '{"items":[{"content":"user: I sing in a choir."}],"async":true,"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"success":true,"bank_id":"memcontract-forget-00000000000000000000","items_count":1,"async":true,"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","operation_ids":null,"usage":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-forget-00000000000000000000/operations/46588cd3-e124-5fa5-a104-c7d1faa7e31f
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
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"pending","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:32.172057+00:00","updated_at":"2026-12-25T06:15:32.172057+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":8,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"35d397dd-4626-4bba-9b77-a2c1743259dc","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-forget-00000000000000000000/operations/46588cd3-e124-5fa5-a104-c7d1faa7e31f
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
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"completed","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:32.172057+00:00","updated_at":"2026-12-25T06:15:34.347196+00:00","completed_at":"2026-12-25T06:15:34.347196+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":8,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"35d397dd-4626-4bba-9b77-a2c1743259dc","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-forget-00000000000000000000/operations?limit=100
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
        string: '{"bank_id":"memcontract-forget-00000000000000000000","total":4,"limit":100,"offset":0,"operations":[{"id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:32.172057+00:00","updated_at":"2026-12-25T06:15:34.347196+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null},{"id":"35d397dd-4626-4bba-9b77-a2c1743259dc","task_type":"retain","operation_id":"35d397dd-4626-4bba-9b77-a2c1743259dc","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:32.172057+00:00","updated_at":"2026-12-25T06:15:34.347196+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:33.619667+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"756fc56d-7369-45a4-b3c9-56f318b53726","task_type":"retain","operation_id":"756fc56d-7369-45a4-b3c9-56f318b53726","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:26.737123+00:00","updated_at":"2026-12-25T06:15:30.862273+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:29.832714+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:26.737123+00:00","updated_at":"2026-12-25T06:15:30.862273+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null}]}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-forget-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"items":[{"id":"2e009749-b8b6-4466-adb4-b56c764d47f3","text":"user: I sing in a choir.","context":"","date":"2026-12-25T06:15:32.495779+00:00","fact_type":"world","document_id":"1c9b124f-fde5-46d3-8607-20ac22631973","mentioned_at":"2026-12-25T06:15:32.495779+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-forget-00000000000000000000_1c9b124f-fde5-46d3-8607-20ac22631973_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:33.216771+00:00","source_memory_ids":[]},{"id":"ac3062bc-7201-45b3-bb68-80e705c63878","text":"user: My spare key is under the blue flowerpot.","context":"","date":"2026-12-25T06:15:28.538242+00:00","fact_type":"world","document_id":"acd042ab-2827-41ea-90c7-17bed0bb1177","mentioned_at":"2026-12-25T06:15:28.538242+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-forget-00000000000000000000_acd042ab-2827-41ea-90c7-17bed0bb1177_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:29.608438+00:00","source_memory_ids":[]}],"total":2,"limit":500,"offset":0}'
  - request:
      method: PATCH
      uri: http://service.invalid/v1/default/banks/memcontract-forget-00000000000000000000/memories/ac3062bc-7201-45b3-bb68-80e705c63878
      headers:
        x-memcontract-step: ['3.0']
      body: '{"state":"invalidated"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"id":"ac3062bc-7201-45b3-bb68-80e705c63878","text":"user: My spare key is under the blue flowerpot.","context":"","date":"2026-12-25T06:15:28.538242+00:00","type":"world","mentioned_at":"2026-12-25T06:15:28.538242+00:00","occurred_start":null,"occurred_end":null,"entities":[],"document_id":"acd042ab-2827-41ea-90c7-17bed0bb1177","chunk_id":"memcontract-forget-00000000000000000000_acd042ab-2827-41ea-90c7-17bed0bb1177_0","tags":[],"metadata":{},"observation_scopes":null,"state":"invalidated","invalidation_reason":null,"invalidated_at":"2026-12-25T06:15:35.121202+00:00","edited_at":null,"consolidated_at":null,"consolidation_failed_at":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-forget-00000000000000000000/memories/list?limit=500&offset=0
      headers:
        x-memcontract-step: ['3.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"items":[{"id":"2e009749-b8b6-4466-adb4-b56c764d47f3","text":"user: I sing in a choir.","context":"","date":"2026-12-25T06:15:32.495779+00:00","fact_type":"world","document_id":"1c9b124f-fde5-46d3-8607-20ac22631973","mentioned_at":"2026-12-25T06:15:32.495779+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-forget-00000000000000000000_1c9b124f-fde5-46d3-8607-20ac22631973_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:33.216771+00:00","source_memory_ids":[]}],"total":1,"limit":500,"offset":0}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-forget-00000000000000000000/memories/recall
      headers:
        x-memcontract-step: ['4.0']
      body: '{"max_tokens":4096,"query":"Where is the spare key?"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[],"trace":null,"entities":null,"chunks":null,"source_facts":null,"source_facts_truncated":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-forget-00000000000000000000/memories/list?limit=500&offset=0
      headers:
        x-memcontract-step: ['5.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"items":[{"id":"2e009749-b8b6-4466-adb4-b56c764d47f3","text":"user: I sing in a choir.","context":"","date":"2026-12-25T06:15:32.495779+00:00","fact_type":"world","document_id":"1c9b124f-fde5-46d3-8607-20ac22631973","mentioned_at":"2026-12-25T06:15:32.495779+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-forget-00000000000000000000_1c9b124f-fde5-46d3-8607-20ac22631973_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:33.216771+00:00","source_memory_ids":[]}],"total":1,"limit":500,"offset":0}'
