version: 1
fingerprint: 58ea51e8918a5e47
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
      body: '{"items":[{"timestamp":"2026-03-10T09:00:00Z","content":"user: My spare key is under the blue flowerpot."}],"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630"}'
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:28:36.159961+00:00","updated_at":"2026-12-25T06:28:36.159961+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":12,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"fe6205d3-12e6-418f-92d0-3a565299d79e","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"completed","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:28:36.159961+00:00","updated_at":"2026-12-25T06:29:00.622097+00:00","completed_at":"2026-12-25T06:29:00.622097+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":12,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"fe6205d3-12e6-418f-92d0-3a565299d79e","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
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
        string: '{"bank_id":"memcontract-forget-00000000000000000000","total":2,"limit":100,"offset":0,"operations":[{"id":"fe6205d3-12e6-418f-92d0-3a565299d79e","task_type":"retain","operation_id":"fe6205d3-12e6-418f-92d0-3a565299d79e","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:28:36.159961+00:00","updated_at":"2026-12-25T06:29:00.622097+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:29:00.440992+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:28:36.159961+00:00","updated_at":"2026-12-25T06:29:00.622097+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null}]}'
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
        string: '{"items":[{"id":"fa735e25-d234-4d32-8cd9-efb1e05e4eb4","text":"User''s spare key is under the blue flowerpot | When: 2026-03-10T09:00:00+00:00 | Involving: user","context":"","date":"2026-03-10T09:00:00+00:00","fact_type":"world","document_id":"c83f840b-a5f7-4ca7-bdc2-fe4ac2b76c9e","mentioned_at":"2026-03-10T09:00:00+00:00","occurred_start":"2026-03-10T09:00:00+00:00","occurred_end":"2026-03-10T09:00:00+00:00","entities":"user, blue flowerpot, 2026-03-10T09:00:00+00:00","chunk_id":"memcontract-forget-00000000000000000000_c83f840b-a5f7-4ca7-bdc2-fe4ac2b76c9e_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:29:00.333938+00:00","source_memory_ids":[]}],"total":1,"limit":500,"offset":0}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-forget-00000000000000000000/memories
      headers:
        x-memcontract-step: ['2.0']
      body: '{"items":[{"timestamp":"2026-03-10T09:00:00Z","content":"user: I sing in a choir."}],"async":true,"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f"}'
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
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"pending","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:29:01.993909+00:00","updated_at":"2026-12-25T06:29:01.993909+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":8,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"bcbd5024-26da-4009-bef4-6bf64c2a95df","status":"pending","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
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
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"pending","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:29:01.993909+00:00","updated_at":"2026-12-25T06:29:01.993909+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":8,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"bcbd5024-26da-4009-bef4-6bf64c2a95df","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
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
        string: '{"operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","status":"completed","operation_type":"batch_retain","id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:29:01.993909+00:00","updated_at":"2026-12-25T06:29:17.800895+00:00","completed_at":"2026-12-25T06:29:17.800895+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":8,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"bcbd5024-26da-4009-bef4-6bf64c2a95df","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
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
        string: '{"bank_id":"memcontract-forget-00000000000000000000","total":4,"limit":100,"offset":0,"operations":[{"id":"bcbd5024-26da-4009-bef4-6bf64c2a95df","task_type":"retain","operation_id":"bcbd5024-26da-4009-bef4-6bf64c2a95df","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:29:01.993909+00:00","updated_at":"2026-12-25T06:29:17.800895+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:29:17.582263+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","task_type":"batch_retain","operation_id":"46588cd3-e124-5fa5-a104-c7d1faa7e31f","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:29:01.993909+00:00","updated_at":"2026-12-25T06:29:17.800895+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null},{"id":"fe6205d3-12e6-418f-92d0-3a565299d79e","task_type":"retain","operation_id":"fe6205d3-12e6-418f-92d0-3a565299d79e","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:28:36.159961+00:00","updated_at":"2026-12-25T06:29:00.622097+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:29:00.440992+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:28:36.159961+00:00","updated_at":"2026-12-25T06:29:00.622097+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null}]}'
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
        string: '{"items":[{"id":"a0408868-bac4-422d-b060-97176363166a","text":"User sings in a choir | When: 2026-03-10T09:00:00+00:00 | Involving: user","context":"","date":"2026-03-10T09:00:00+00:00","fact_type":"experience","document_id":"c9e2048e-047f-4e53-945e-8155b6bb402e","mentioned_at":"2026-03-10T09:00:00+00:00","occurred_start":"2026-03-10T09:00:00+00:00","occurred_end":"2026-03-10T09:00:00+00:00","entities":"user","chunk_id":"memcontract-forget-00000000000000000000_c9e2048e-047f-4e53-945e-8155b6bb402e_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:29:17.491084+00:00","source_memory_ids":[]},{"id":"fa735e25-d234-4d32-8cd9-efb1e05e4eb4","text":"User''s spare key is under the blue flowerpot | When: 2026-03-10T09:00:00+00:00 | Involving: user","context":"","date":"2026-03-10T09:00:00+00:00","fact_type":"world","document_id":"c83f840b-a5f7-4ca7-bdc2-fe4ac2b76c9e","mentioned_at":"2026-03-10T09:00:00+00:00","occurred_start":"2026-03-10T09:00:00+00:00","occurred_end":"2026-03-10T09:00:00+00:00","entities":"blue flowerpot, 2026-03-10T09:00:00+00:00, user","chunk_id":"memcontract-forget-00000000000000000000_c83f840b-a5f7-4ca7-bdc2-fe4ac2b76c9e_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:29:00.333938+00:00","source_memory_ids":[]}],"total":2,"limit":500,"offset":0}'
  - request:
      method: PATCH
      uri: http://service.invalid/v1/default/banks/memcontract-forget-00000000000000000000/memories/fa735e25-d234-4d32-8cd9-efb1e05e4eb4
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
        string: '{"id":"fa735e25-d234-4d32-8cd9-efb1e05e4eb4","text":"User''s spare key is under the blue flowerpot | When: 2026-03-10T09:00:00+00:00 | Involving: user","context":"","date":"2026-03-10T09:00:00+00:00","type":"world","mentioned_at":"2026-03-10T09:00:00+00:00","occurred_start":"2026-03-10T09:00:00+00:00","occurred_end":"2026-03-10T09:00:00+00:00","entities":[],"document_id":"c83f840b-a5f7-4ca7-bdc2-fe4ac2b76c9e","chunk_id":"memcontract-forget-00000000000000000000_c83f840b-a5f7-4ca7-bdc2-fe4ac2b76c9e_0","tags":[],"metadata":{},"observation_scopes":null,"state":"invalidated","invalidation_reason":null,"invalidated_at":"2026-12-25T06:29:18.799159+00:00","edited_at":null,"consolidated_at":null,"consolidation_failed_at":null}'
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
        string: '{"items":[{"id":"a0408868-bac4-422d-b060-97176363166a","text":"User sings in a choir | When: 2026-03-10T09:00:00+00:00 | Involving: user","context":"","date":"2026-03-10T09:00:00+00:00","fact_type":"experience","document_id":"c9e2048e-047f-4e53-945e-8155b6bb402e","mentioned_at":"2026-03-10T09:00:00+00:00","occurred_start":"2026-03-10T09:00:00+00:00","occurred_end":"2026-03-10T09:00:00+00:00","entities":"user","chunk_id":"memcontract-forget-00000000000000000000_c9e2048e-047f-4e53-945e-8155b6bb402e_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:29:17.491084+00:00","source_memory_ids":[]}],"total":1,"limit":500,"offset":0}'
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
        string: '{"items":[{"id":"a0408868-bac4-422d-b060-97176363166a","text":"User sings in a choir | When: 2026-03-10T09:00:00+00:00 | Involving: user","context":"","date":"2026-03-10T09:00:00+00:00","fact_type":"experience","document_id":"c9e2048e-047f-4e53-945e-8155b6bb402e","mentioned_at":"2026-03-10T09:00:00+00:00","occurred_start":"2026-03-10T09:00:00+00:00","occurred_end":"2026-03-10T09:00:00+00:00","entities":"user","chunk_id":"memcontract-forget-00000000000000000000_c9e2048e-047f-4e53-945e-8155b6bb402e_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:29:17.491084+00:00","source_memory_ids":[]}],"total":1,"limit":500,"offset":0}'
